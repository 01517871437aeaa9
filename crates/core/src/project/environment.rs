use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Extra, is_default};
use crate::secret::Carrier;
use crate::template::{ENV_PREFIX, Template};
use crate::{Message, Result};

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
        let resolved = Template::new(text).fill(|hole| {
            let name = hole.strip_prefix(ENV_PREFIX)?;
            let value = environment.and_then(|environment| environment.values.get(name));
            if value.is_none() {
                unset.get_or_insert_with(|| Message::UnsetEnvValue { name: name.into() });
            }
            value
        });
        unset.map_or(Ok(resolved), Err)
    }

    /// For a prompt or a sentence. A value that is missing, or that holds a secret, stays a hole.
    pub fn in_prose(environment: Option<&Self>, text: &str) -> String {
        Template::new(text).fill(|hole| {
            let (name, value) = environment?.values.get_key_value(hole.strip_prefix(ENV_PREFIX)?)?;
            let has_credential = Template::new(value).credentials().next().is_some();
            (!has_credential && Carrier::Field(name).secrets_in(value).is_empty()).then_some(value)
        })
    }
}
