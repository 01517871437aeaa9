use serde::{Deserialize, Serialize};
use toolbooth_core::project::SharedKeys;
use ts_rs::TS;

use super::{Faults, SavedResponseForm};

/// The fields that a Function tool's form and an action's have alike.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SharedForm {
    pub say: String,
    pub say_on_failure: String,
    pub saved_responses: Vec<SavedResponseForm>,
}

impl SharedForm {
    pub(super) fn new(SharedKeys { say, say_on_failure, saved_responses }: &SharedKeys) -> Self {
        let saved_responses = saved_responses.iter().map(SavedResponseForm::new).collect();
        Self { say: say.clone(), say_on_failure: say_on_failure.clone(), saved_responses }
    }

    pub(super) fn read(&self, faults: &mut Faults) -> SharedKeys {
        SharedKeys {
            say: self.say.clone(),
            say_on_failure: self.say_on_failure.clone(),
            saved_responses: SavedResponseForm::read_all(&self.saved_responses, faults),
        }
    }
}
