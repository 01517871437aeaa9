//! Environments, and the fields that read them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Action, Connection, Extra, Function, Pair, is_default};
use crate::template::{self, ENV_PREFIX};
use crate::{Message, Result, json};

/// Values for `{{env.name}}`. Each environment also has its own secrets.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Environment {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub values: IndexMap<String, String>,
    #[serde(flatten)]
    pub extra: Extra,
}

impl Environment {
    /// Fills every `{{env.name}}`, and leaves variables as they are.
    pub fn resolve(environment: Option<&Self>, text: &str) -> Result<String> {
        let mut unset = None;
        let resolved = template::fill(text, |hole| {
            let name = hole.strip_prefix(ENV_PREFIX)?;
            let value = environment.and_then(|environment| environment.values.get(name));
            if value.is_none() {
                unset.get_or_insert_with(|| Message::UnsetEnvValue { name: name.into() });
            }
            value
        });
        unset.map_or(Ok(resolved), Err)
    }
}

/// Has fields that go into a request and may hold `{{...}}`.
pub trait Templated: Clone {
    /// Visits each such text, with the name of its field.
    fn visit_templates(&mut self, visit: &mut dyn FnMut(&str, &mut String));

    /// A copy as the platform would hold it, with the environment's values written in.
    fn resolved(&self, environment: Option<&Environment>) -> Result<Self> {
        let mut copy = self.clone();
        let mut outcome = Ok(());
        copy.visit_templates(&mut |_, text| match Environment::resolve(environment, text) {
            Ok(resolved) => *text = resolved,
            Err(unset) => outcome = outcome.clone().and(Err(unset)),
        });
        outcome.map(|()| copy)
    }
}

impl Templated for Function {
    fn visit_templates(&mut self, visit: &mut dyn FnMut(&str, &mut String)) {
        visit("endpointUrl", &mut self.endpoint_url);
        visit_pairs("headers", &mut self.headers, visit);
    }
}

impl Templated for Connection {
    fn visit_templates(&mut self, visit: &mut dyn FnMut(&str, &mut String)) {
        visit("baseUrl", &mut self.base_url);
        visit_pairs("headers", &mut self.headers, visit);
        self.auth.visit_templates(visit);
    }
}

impl Templated for Action {
    fn visit_templates(&mut self, visit: &mut dyn FnMut(&str, &mut String)) {
        visit("path", &mut self.path);
        visit_pairs("headers", &mut self.headers, visit);
        for (index, fixed) in self.fixed_params.iter_mut().enumerate() {
            let field = format!("fixedParams.{index}.value");
            json::visit_texts(&mut fixed.value, &mut |text| visit(&field, text));
        }
    }
}

pub(super) fn visit_pairs(field: &str, pairs: &mut [Pair], visit: &mut dyn FnMut(&str, &mut String)) {
    for (index, pair) in pairs.iter_mut().enumerate() {
        visit(&format!("{field}.{index}.value"), &mut pair.value);
    }
}
