//! What was marked as entered on the dashboard. Each form is filed under the name that the project has for it now,
//! while its fields keep the name that the dashboard knows.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Extra, Renamed, Renames, is_default};

/// By `label`, `section.label` or `section.row.label`.
pub type EnteredFields = BTreeMap<String, Value>;

/// By environment. A project with none has the one key `""`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Entered(BTreeMap<String, EnteredForms>);

/// By `functions.NAME`, `webServices.ID`, `webServices.ID.ACTION` or `agents.NAME`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct EnteredForms(pub BTreeMap<String, EnteredForm>);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct EnteredForm {
    /// A switch that is off is left out. Empty for a form that is still to enter.
    pub fields: EnteredFields,
    /// Of a tool: what each node says about it. Marks of different tools then touch different lines.
    #[serde(skip_serializing_if = "is_default")]
    pub nodes: BTreeMap<String, EnteredFields>,
    #[serde(flatten)]
    pub extra: Extra,
}

impl Entered {
    pub fn of(&self, environment: Option<&str>) -> Option<&EnteredForms> {
        self.0.get(environment.unwrap_or_default())
    }

    pub fn set(&mut self, environment: Option<&str>, forms: EnteredForms) {
        self.0.insert(environment.unwrap_or_default().into(), forms);
    }

    pub fn environments(&self) -> impl Iterator<Item = Option<&str>> {
        self.0.keys().map(|name| Some(name.as_str()).filter(|name| !name.is_empty()))
    }

    /// A move to no environment is a deletion.
    pub fn move_environments<'a>(&mut self, moves: impl IntoIterator<Item = (Option<&'a str>, Option<&'a str>)>) {
        let take = |(old, new): (Option<&str>, Option<&str>)| {
            let forms = self.0.remove(old.unwrap_or_default())?;
            Some((new?.to_owned(), forms))
        };
        let taken: Vec<_> = moves.into_iter().filter_map(take).collect();
        self.0.extend(taken);
    }

    pub fn follow(&mut self, renamed: &Renamed) {
        move_keys(&mut self.0, &renamed.environments);
        self.0.values_mut().for_each(|forms| forms.follow(renamed));
    }
}

impl EnteredForms {
    pub const FUNCTIONS: &str = "functions.";
    pub const WEB_SERVICES: &str = "webServices.";
    pub const AGENTS: &str = "agents.";
    /// Begins the keys of a link's fields, which then name the node that it leads to.
    const LINK: &str = "link.";

    pub fn follow(&mut self, Renamed { tools, services, nodes, .. }: &Renamed) {
        let mut moves = Renames::new();
        for (old, new) in services {
            // With its actions, also those that the project has since lost.
            let service = format!("{}{old}", Self::WEB_SERVICES);
            for key in self.0.keys() {
                let action = key.strip_prefix(&service).filter(|rest| rest.is_empty() || rest.starts_with('.'));
                moves.extend(action.map(|action| (key.clone(), format!("{}{new}{action}", Self::WEB_SERVICES))));
            }
        }
        for (old, new) in tools {
            let group = if old.contains('.') { Self::WEB_SERVICES } else { Self::FUNCTIONS };
            moves.insert(format!("{group}{old}"), format!("{group}{new}"));
        }
        moves.extend(nodes.iter().map(|(old, new)| (Self::AGENTS.to_owned() + old, Self::AGENTS.to_owned() + new)));
        move_keys(&mut self.0, &moves);
        for form in self.0.values_mut() {
            move_keys(&mut form.nodes, nodes);
            let of_link = |key: &String| {
                let (node, label) = key.strip_prefix(Self::LINK)?.rsplit_once('.')?;
                Some((key.clone(), format!("{}{}.{label}", Self::LINK, nodes.get(node)?)))
            };
            let links = form.fields.keys().filter_map(of_link).collect();
            move_keys(&mut form.fields, &links);
        }
    }
}

/// What stands in the way is still on the dashboard, to be deleted there, so it takes a key that has come free.
fn move_keys<T>(map: &mut BTreeMap<String, T>, moves: &Renames) {
    let taken: Vec<_> = moves.iter().filter_map(|(old, new)| Some((new, map.remove(old)?))).collect();
    let sources: BTreeMap<_, _> = moves.iter().map(|(old, new)| (new, old)).collect();
    let place = |(new, value): (&String, T)| Some((new.clone(), map.insert(new.clone(), value)?));
    let displaced: Vec<_> = taken.into_iter().filter_map(place).collect();
    for (key, value) in displaced {
        let earlier_keys = std::iter::successors(Some(&key), |key| sources.get(key).copied());
        let free = earlier_keys.take(moves.len() + 1).find(|key| !map.contains_key(*key)).cloned();
        map.extend(free.map(|key| (key, value)));
    }
}
