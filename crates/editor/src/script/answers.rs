//! A tool, heard with each answer that is saved or can be made up from one.

use toolbooth_core::call::{self, Input, Trace};
use toolbooth_core::json;
use toolbooth_core::project::{Condition, SavedResponse, SharedKeys};
use toolbooth_core::tool::{Occasion, Tool};

use super::hearing::{Hearing, ValueChoices};
use super::{Label, Place, Row, Script, Section};
use crate::cases::Case;

pub(super) struct Answers<'a> {
    pub script: &'a Script<'a>,
    pub tool: &'a Tool,
    pub all: Vec<Answered<'a>>,
    /// A success, for the sentences that no answer reaches.
    spare: Trace<'a>,
}

pub(super) struct Answered<'a> {
    pub label: Label,
    pub is_simulated: bool,
    pub trace: Trace<'a>,
}

impl Answers<'_> {
    pub fn with<T>(script: &Script<'_>, tool: &Tool, read: impl FnOnce(&Answers<'_>) -> T) -> T {
        let exchange = |response: &SavedResponse| call::preview(tool, &script.state, &Input::default(), response);
        let saved = tool.saved_responses.iter().map(|it| (Label::Named(it.name.clone()), false, exchange(it)));
        let simulated = Case::missing(tool).into_iter().map(|(case, it)| (case.into(), true, exchange(&it)));
        let exchanges: Vec<_> = saved.chain(simulated).collect();
        let success = tool.saved_responses.iter().find(|response| call::succeeds(tool, response));
        let spare = exchange(success.unwrap_or(&SavedResponse::default()));
        let all = exchanges.iter().map(|(label, is_simulated, exchange)| Answered {
            label: label.clone(),
            is_simulated: *is_simulated,
            trace: call::conclude(tool, &script.state, exchange),
        });
        read(&Answers { script, tool, all: all.collect(), spare: call::conclude(tool, &script.state, &spare) })
    }

    pub fn section(&self, mut keys: SharedKeys) -> Section {
        let mut occasions: Vec<_> = self.tool.speech.occasions().collect();
        // As a call goes: what went well, what did not, and last the wait.
        occasions.sort_by_key(|occasion| match occasion {
            Occasion::Case(at) if self.tool.speech.cases[*at].0.condition.variable.is_some() => 0,
            Occasion::Success => 1,
            Occasion::Case(_) => 2,
            Occasion::Failure => 3,
            Occasion::Waiting => 4,
        });
        let row = |occasion: Occasion| {
            let (text, review) = occasion.within(&mut keys)?;
            let place = Place::Tool { tool: self.tool.reference.clone(), occasion, text: text.clone() };
            Some(Row::new(place, self.label(occasion), review, &self.hearings(occasion)))
        };
        Section {
            title: self.tool.title.clone(),
            is_word_for_word: self.tool.settings.runs_on.is_gateway(),
            rows: occasions.into_iter().filter_map(row).collect(),
            offers: self.offers(),
        }
    }

    /// Only a success sets the tool's variables.
    pub fn values(&self, place: &Place) -> Vec<ValueChoices> {
        let (hearing, has_worked) = self.hearing_at(place);
        let successes = self.all.iter().filter(|it| it.trace.has_worked && !it.is_simulated);
        let others: Vec<_> = successes.map(|it| self.hearing(&it.trace, Occasion::Success)).collect();
        hearing.values(self.tool.variables().filter(|_| has_worked), place.text(), &others)
    }

    /// Also tells whether the call has worked there.
    pub fn hearing_at(&self, place: &Place) -> (Hearing<'_>, bool) {
        let occasion = match place {
            Place::Tool { occasion, .. } => *occasion,
            _ => Occasion::Success,
        };
        let hearing = self.hearings(occasion).remove(0).2;
        if let Place::NewCase { when, .. } = place {
            let shown = self.all.iter().find(|it| {
                it.trace.variables.get(&when.name).is_some_and(|it| it.text() == when.value.trim_matches('"'))
            });
            return (shown.map_or(hearing, |it| self.hearing(&it.trace, occasion)), shown.is_some());
        }
        let is_answered = !matches!(occasion, Occasion::Waiting | Occasion::Failure);
        let has_worked = is_answered && hearing.call.is_some_and(|call| call.1.has_worked);
        (hearing, has_worked)
    }

    pub fn hearing<'h>(&'h self, trace: &'h Trace<'h>, occasion: Occasion) -> Hearing<'h> {
        Hearing { script: self.script, call: Some((self.tool, trace, occasion)) }
    }

    fn hearings(&self, occasion: Occasion) -> Vec<(Label, bool, Hearing<'_>)> {
        let reaching = self.all.iter().filter(|it| it.trace.occasion == Some(occasion));
        let all: Vec<_> =
            reaching.map(|it| (it.label.clone(), it.is_simulated, self.hearing(&it.trace, occasion))).collect();
        let spare = (Label::Success, occasion != Occasion::Waiting, self.hearing(&self.spare, occasion));
        if all.is_empty() { vec![spare] } else { all }
    }

    fn label(&self, occasion: Occasion) -> Label {
        let cases = &self.tool.speech.cases;
        match occasion {
            Occasion::Waiting => Label::Waiting,
            Occasion::Failure => Label::Failure,
            Occasion::Success if cases.iter().any(|(rule, _)| label_of(&rule.condition) == Label::One) => {
                Label::Several
            }
            Occasion::Success => Label::Success,
            Occasion::Case(at) => match label_of(&cases[at].0.condition) {
                // A saved response has a name that someone chose.
                label @ (Label::Named(_) | Label::Refused) => {
                    let reaching = self.all.iter().find(|it| it.trace.occasion == Some(occasion) && !it.is_simulated);
                    reaching.map_or(label, |it| it.label.clone())
                }
                label => label,
            },
        }
    }
}

fn label_of(condition: &Condition) -> Label {
    let is_count = condition.variable.as_ref().is_some_and(|name| name.ends_with("_count"));
    match (condition.status, condition.equals.as_ref().map(json::text).as_deref()) {
        (Some(404), _) => Label::NotFound,
        (Some(400..500), _) => Label::Refused,
        (_, Some("0")) if is_count => Label::None,
        (_, Some("1")) if is_count => Label::One,
        (_, Some(value)) => Label::Named(value.into()),
        _ if condition.empty => Label::None,
        _ => Label::Named(condition.to_string()),
    }
}

impl From<Case> for Label {
    fn from(case: Case) -> Self {
        match case {
            Case::None => Self::None,
            Case::One => Self::One,
            Case::Ten => Self::Ten,
            Case::Outage => Self::Failure,
        }
    }
}
