use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Condition, Extra, Mapping, Review, Reviews, SavedResponse, is_default};

/// The keys that end a Function tool and an action alike. A key that both kinds gain goes here.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct SharedKeys {
    /// On a Function tool, this and the next three need the gateway.
    #[serde(skip_serializing_if = "is_default")]
    pub only_if_caller_asks: bool,
    /// True when left out.
    #[serde(skip_serializing_if = "is_on")]
    pub keep_full_response: Option<bool>,
    /// In an action, `ID_response` when left out.
    #[serde(skip_serializing_if = "is_default")]
    pub output_variable: String,
    #[serde(skip_serializing_if = "is_default")]
    pub mappings: Vec<Mapping>,
    /// Turns the answer into JSON before anything reads it. It needs the gateway.
    #[serde(skip_serializing_if = "is_default")]
    pub parse: Option<AnswerFormat>,
    /// A 2xx is a failure when one of these holds, which needs the gateway. An empty list says that no 2xx is one.
    #[serde(skip_serializing_if = "is_default")]
    pub fail_when: Option<Vec<Condition>>,
    /// The gateway sends each call of it, even a write that repeats the last one.
    #[serde(skip_serializing_if = "is_default")]
    pub repeatable: bool,
    /// Where the gateway can only speak through the model, it gives it even a sentence with a hidden value.
    #[serde(skip_serializing_if = "is_default")]
    pub speak_through_model: bool,
    /// Spoken after a success. In a Function tool it is a sample of the agent's reply, where `{{response.a.b}}` reads
    /// the answer.
    #[serde(skip_serializing_if = "is_default")]
    pub say: String,
    #[serde(skip_serializing_if = "is_default")]
    pub say_on_failure: String,
    /// The first that holds is spoken, in place of the two above.
    #[serde(skip_serializing_if = "is_default")]
    pub say_when: Vec<Case>,
    /// Fills the silence of a slow call.
    #[serde(skip_serializing_if = "is_default")]
    pub say_while_waiting: String,
    #[serde(skip_serializing_if = "is_default")]
    pub review: Reviews,
    #[serde(skip_serializing_if = "is_default")]
    pub saved_responses: Vec<SavedResponse>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Case {
    pub when: Condition,
    pub say: String,
    #[serde(skip_serializing_if = "is_default")]
    pub review: Review,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum AnswerFormat {
    Xml,
}

#[expect(clippy::ref_option, clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_on(switch: &Option<bool>) -> bool {
    *switch != Some(false)
}

impl SharedKeys {
    pub fn keeps_full_response(&self) -> bool {
        is_on(&self.keep_full_response)
    }

    /// Each sentence, after the name of its field.
    pub fn sentences_mut(&mut self) -> impl Iterator<Item = (String, &mut String)> {
        let Self { say, say_on_failure, say_when, say_while_waiting, .. } = self;
        let fixed = [("say", say), ("sayOnFailure", say_on_failure), ("sayWhileWaiting", say_while_waiting)];
        let cases = say_when.iter_mut().enumerate().map(|(at, case)| (format!("sayWhen.{at}.say"), &mut case.say));
        fixed.into_iter().map(|(field, text)| (field.into(), text)).chain(cases)
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.fail_when.iter().flatten().chain(self.say_when.iter().map(|case| &case.when))
    }

    pub(crate) fn conditions_mut(&mut self) -> impl Iterator<Item = &mut Condition> {
        self.fail_when.iter_mut().flatten().chain(self.say_when.iter_mut().map(|case| &mut case.when))
    }
}
