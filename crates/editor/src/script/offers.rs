//! The cases that a tool can meet, and has no sentence for.

use serde::Serialize;
use serde_json::Value;
use toolbooth_core::call::Trace;
use toolbooth_core::names;
use toolbooth_core::project::Condition;
use toolbooth_core::template::Piece;
use toolbooth_core::tool::{MappingRow, Occasion};
use ts_rs::TS;

use super::answers::{Answered, Answers};
use super::{Label, Place};
use crate::form::ConditionForm;

const STATUS_WORDS: [&str; 5] = ["status", "state", "statut", "etat", "estado"];
/// To a caller, these are an outage like any other.
const NOT_OF_THE_CALLER: [u16; 4] = [401, 403, 408, 429];

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScriptOffer")]
pub struct Offer {
    pub label: Label,
    pub place: Place,
    /// What the caller hears for want of it, when that is a bad sentence.
    pub heard_instead: Option<String>,
}

impl Answers<'_> {
    pub(super) fn offers(&self) -> Vec<Offer> {
        let (tool, speech) = (|| self.tool.reference.clone(), &self.tool.speech);
        let mut known: Vec<_> = speech.cases.iter().map(|(rule, _)| rule.condition.clone()).collect();
        let not_found = (Label::NotFound, Condition { status: Some(404), ..Condition::default() }, None);
        let met = self.all.iter().flat_map(|answered| {
            let cases = match answered.trace.occasion {
                Some(Occasion::Success) => self.of_success(&answered.trace),
                Some(Occasion::Failure) => Vec::from_iter(refusal(answered).map(|(label, when)| (label, when, true))),
                _ => Vec::new(),
            };
            let heard = || answered.trace.spoken.as_ref().map(ToString::to_string);
            cases.into_iter().map(move |(label, when, is_bad)| (label, when, heard().filter(|_| is_bad)))
        });
        let mut offers = Vec::new();
        for (label, when, heard_instead) in met.chain([not_found]) {
            if !known.contains(&when) {
                offers.push(Offer {
                    label,
                    place: Place::NewCase { tool: tool(), when: ConditionForm::new(&when) },
                    heard_instead,
                });
                known.push(when);
            }
        }
        let usual = [
            (Occasion::Success, Label::Success),
            (Occasion::Failure, Label::Failure),
            (Occasion::Waiting, Label::Waiting),
        ];
        for (occasion, label) in usual.into_iter().filter(|(occasion, _)| speech.occasions().all(|it| it != *occasion))
        {
            let text = speech.sentence(occasion).as_str().into();
            offers.push(Offer { label, place: Place::Tool { tool: tool(), occasion, text }, heard_instead: None });
        }
        offers
    }

    /// Each with whether the usual sentence sounds wrong in it.
    fn of_success(&self, trace: &Trace<'_>) -> Vec<(Label, Condition, bool)> {
        let when = |name: String, value: Value| Condition {
            variable: Some(name),
            equals: Some(value),
            ..Condition::default()
        };
        let sentence = &self.tool.speech.success;
        let says_bare = |wanted: &str| {
            sentence
                .pieces()
                .any(|it| matches!(it, Piece::Hole { name, .. } if name == wanted) && it.reading().is_none())
        };
        let case = |row: &MappingRow| {
            let (name, count) = (&row.mapping.variable, row.mapping.count_variable());
            if row.mapping.items.is_none() {
                let is_status = names::plain_words(name).split('_').any(|word| STATUS_WORDS.contains(&word));
                let value = trace.variables.get(name).filter(|value| is_status && !value.is_hidden())?;
                return Some((Label::Named(value.text().into()), when(name.clone(), value.value()), false));
            }
            match trace.variables.get(&count)?.text() {
                "0" => {
                    let is_bad = says_bare(&count) || sentence.variables().any(|it| it == name);
                    Some((Label::None, when(count, 0.into()), is_bad))
                }
                "1" => Some((Label::One, when(count, 1.into()), false)),
                _ => None,
            }
        };
        self.tool.rows.iter().filter_map(case).collect()
    }
}

/// What tells a refusal from an outage: the code in its body, or else its status.
fn refusal(Answered { label, trace, .. }: &Answered<'_>) -> Option<(Label, Condition)> {
    let answer = trace.answer.filter(|answer| answer.status < 500 && !NOT_OF_THE_CALLER.contains(&answer.status))?;
    if !answer.is_success() {
        let label = if answer.status == 404 { Label::NotFound } else { label.clone() };
        return Some((label, Condition { status: Some(answer.status), ..Condition::default() }));
    }
    let root = answer.json()?;
    let key = ["code", "error", "reason", "status", "state"].into_iter().find(|key| root[key].is_string())?;
    Some((
        label.clone(),
        Condition { path: Some(format!("$.{key}")), equals: Some(root[key].clone()), ..Condition::default() },
    ))
}
