use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{SavedResponse, is_default};

/// The keys that end a Function tool and an action alike. A key that both kinds gain goes here.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct SharedKeys {
    /// Spoken after a success. In a Function tool it is a sample of the agent's reply, where `{{response.a.b}}` reads
    /// the answer.
    #[serde(skip_serializing_if = "is_default")]
    pub say: String,
    #[serde(skip_serializing_if = "is_default")]
    pub say_on_failure: String,
    #[serde(skip_serializing_if = "is_default")]
    pub saved_responses: Vec<SavedResponse>,
}

impl SharedKeys {
    /// Each sentence, with the name of its field.
    pub(super) fn sentences(&mut self) -> [(&'static str, &mut String); 2] {
        let Self { say, say_on_failure, saved_responses: _ } = self;
        [("say", say), ("sayOnFailure", say_on_failure)]
    }
}
