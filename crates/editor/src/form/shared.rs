use serde::{Deserialize, Serialize};
use toolbooth_core::project::{AnswerFormat, Case, Review, Reviews, SharedKeys};
use ts_rs::TS;

use super::{ConditionForm, Faults, MappingForm, SavedResponseForm, extra, filled, rest};

/// The fields that a Function tool's form and an action's have alike.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of the form")]
pub struct SharedForm {
    pub only_if_caller_asks: bool,
    pub keep_full_response: bool,
    pub output_variable: String,
    pub mappings: Vec<MappingForm>,
    pub is_xml: bool,
    pub fail_when: Vec<ConditionForm>,
    /// With no condition: whether every 2xx is a success, whatever it looks like.
    pub never_fails: bool,
    pub repeatable: bool,
    pub speak_through_model: bool,
    pub say: String,
    pub say_on_failure: String,
    pub say_when: Vec<CaseForm>,
    pub say_while_waiting: String,
    #[ts(type = "unknown")]
    pub review: Reviews,
    pub saved_responses: Vec<SavedResponseForm>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct CaseForm {
    pub when: ConditionForm,
    pub say: String,
    #[ts(type = "unknown")]
    pub review: Review,
    pub rest: String,
}

impl Default for SharedForm {
    fn default() -> Self {
        Self::new(&SharedKeys::default())
    }
}

impl SharedForm {
    pub(super) fn new(keys: &SharedKeys) -> Self {
        let case = |case: &Case| CaseForm {
            when: ConditionForm::new(&case.when),
            say: case.say.clone(),
            review: case.review.clone(),
            rest: rest(&case.extra),
        };
        Self {
            only_if_caller_asks: keys.only_if_caller_asks,
            keep_full_response: keys.keeps_full_response(),
            output_variable: keys.output_variable.clone(),
            mappings: MappingForm::all(&keys.mappings),
            is_xml: keys.parse == Some(AnswerFormat::Xml),
            fail_when: keys.fail_when.iter().flatten().map(ConditionForm::new).collect(),
            never_fails: keys.fail_when.as_ref().is_some_and(Vec::is_empty),
            repeatable: keys.repeatable,
            speak_through_model: keys.speak_through_model,
            say: keys.say.clone(),
            say_on_failure: keys.say_on_failure.clone(),
            say_when: keys.say_when.iter().map(case).collect(),
            say_while_waiting: keys.say_while_waiting.clone(),
            review: keys.review.clone(),
            saved_responses: keys.saved_responses.iter().map(SavedResponseForm::new).collect(),
        }
    }

    pub(super) fn read(&self, faults: &mut Faults) -> SharedKeys {
        let conditions = filled(&self.fail_when, |form| form.name.is_empty());
        let conditions: Vec<_> = conditions.map(|(at, form)| form.read(&format!("failWhen.{at}"), faults)).collect();
        let case = |(at, form): (usize, &CaseForm)| Case {
            when: form.when.read(&format!("sayWhen.{at}.when"), faults),
            say: form.say.clone(),
            review: form.review.clone(),
            extra: extra(&form.rest),
        };
        let say_when =
            filled(&self.say_when, |form| form.when.name.is_empty() && form.say.is_empty()).map(case).collect();
        SharedKeys {
            only_if_caller_asks: self.only_if_caller_asks,
            keep_full_response: (!self.keep_full_response).then_some(false),
            output_variable: self.output_variable.trim().into(),
            mappings: MappingForm::read_all(&self.mappings),
            parse: self.is_xml.then_some(AnswerFormat::Xml),
            fail_when: (self.never_fails || !conditions.is_empty()).then_some(conditions),
            repeatable: self.repeatable,
            speak_through_model: self.speak_through_model,
            say: self.say.clone(),
            say_on_failure: self.say_on_failure.clone(),
            say_when,
            say_while_waiting: self.say_while_waiting.clone(),
            review: self.review.clone(),
            saved_responses: SavedResponseForm::read_all(&self.saved_responses, faults),
        }
    }
}
