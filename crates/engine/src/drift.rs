//! Asks the APIs again what the saved responses asked them.

use indexmap::{IndexMap, IndexSet};
use serde_json::Value;
use toolbooth_convert::export::Scope;
use toolbooth_core::call::{self, Exchange, Input};
use toolbooth_core::drift::{self, Change};
use toolbooth_core::personal::{PersonalValues, Replacement};
use toolbooth_core::project::{Extra, SavedResponse};
use toolbooth_core::state::CallState;
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::{Message, Result};
use toolbooth_editor::arguments::TestInput;

use crate::{Engine, OpenProject, Via, personal};

/// What the saved responses do not have.
pub struct Supplies<'a> {
    /// It has the variables.
    pub state: CallState,
    /// Texts for the arguments that are missing, or are stand-ins.
    pub arguments: &'a IndexMap<String, String>,
}

/// What one tool's API answers today.
pub struct Probe {
    pub tool: String,
    pub not_checked: Option<Message>,
    pub(crate) state: CallState,
    /// Each after the `when` that it was asked with.
    answers: Vec<(Extra, Exchange)>,
}

/// A live answer, and the saved response that it stands for.
pub(crate) struct Comparison<'a> {
    pub exchange: &'a Exchange,
    pub saved: &'a SavedResponse,
    pub changes: Vec<Change>,
}

/// Those that can be compared, then those that have no saved success.
pub fn drift_tools<'a>(
    open: &'a OpenProject,
    only: Option<&[String]>,
    with_writes: bool,
) -> Result<(Vec<&'a Tool>, Vec<&'a Tool>)> {
    let scope = Scope::new(open.project(), only)?;
    let is_asked = |tool: &&Tool| {
        scope.has_tool(&tool.reference) && tool.plan().is_some() && (with_writes || !tool.method().writes())
    };
    Ok(open.toolbox().tools().filter(is_asked).partition(|tool| successes(tool).next().is_some()))
}

fn successes(tool: &Tool) -> impl Iterator<Item = &SavedResponse> {
    tool.saved_responses.iter().filter(|response| !response.is_failure())
}

impl Probe {
    pub fn changes(&self, toolbox: &Toolbox) -> Vec<Change> {
        let mut all = IndexMap::<_, Change>::new();
        for change in self.comparisons(toolbox).into_iter().flat_map(|comparison| comparison.changes) {
            let known = all
                .entry((change.path.clone(), change.to.clone(), change.kind as u8))
                .or_insert_with(|| change.clone());
            if !known.is_breaking() {
                *known = change;
            }
        }
        all.into_values().collect()
    }

    /// Of several saved responses with one `when`, one that ends as the live answer does, and that shows a break.
    pub(crate) fn comparisons<'a>(&'a self, toolbox: &'a Toolbox) -> Vec<Comparison<'a>> {
        let Ok(tool) = toolbox.tool(&self.tool) else { return Vec::new() };
        let nearest = |(when, exchange): &'a (Extra, Exchange)| {
            let live = exchange.answer()?;
            let all = successes(tool).filter(|saved| saved.when == *when);
            let all =
                all.map(|saved| Comparison { exchange, saved, changes: drift::changes(toolbox, tool, saved, live) });
            let has_worked = call::conclude(tool, &self.state, exchange).has_worked;
            all.min_by_key(|it| {
                (call::succeeds(tool, it.saved) != has_worked, !it.changes.iter().any(Change::is_breaking))
            })
        };
        self.answers.iter().filter_map(nearest).collect()
    }
}

impl Engine {
    /// A response whose arguments cannot be sent only counts when no other can be.
    pub async fn probe(&self, open: &OpenProject, tool: &Tool, supplies: &Supplies<'_>) -> Probe {
        let (state, mut unsent) = (supplies.state.clone(), None);
        let mut probe = Probe { tool: tool.reference.clone(), not_checked: None, state, answers: Vec::new() };
        let mut asked = Vec::new();
        for saved in successes(tool) {
            if asked.contains(&&saved.when) {
                continue;
            }
            asked.push(&saved.when);
            let exchange = match input(tool, saved, supplies) {
                Ok(input) => self.call(open, tool, &probe.state, input, Via::Network).await,
                Err(cause) => Err(cause),
            };
            let cause = exchange.as_ref().map(|it| self.record(open, tool, &probe.state, it).causes.into_iter().next());
            match (cause.map_err(Clone::clone), exchange) {
                (_, Ok(exchange)) if exchange.answer().is_some_and(|answer| (200..300).contains(&answer.status)) => {
                    probe.answers.push((saved.when.clone(), exchange));
                }
                (Ok(cause), Ok(exchange)) if exchange.request.is_some() => {
                    probe.not_checked = probe.not_checked.or(cause);
                }
                (cause, _) => unsent = unsent.or(cause.unwrap_or_else(Some)),
            }
        }
        probe.not_checked = probe.not_checked.or(unsent.filter(|_| probe.answers.is_empty()));
        probe
    }

    /// Puts the live answers in place of the saved ones, with stand-ins for the personal values that no path of `keep`
    /// finds. Gives what it replaced, and each tool that it left alone with the reason.
    pub fn record_again(&self, open: &OpenProject, probes: &[Probe], keep: &[String]) -> Result<Updated> {
        let (mut updated, mut responses) = (Updated::default(), Vec::new());
        for probe in probes {
            let (tool, comparisons) = (open.toolbox().tool(&probe.tool)?, probe.comparisons(open.toolbox()));
            // Its value could not be told from the others, and would be written as it is.
            if let Some(variable) = comparisons
                .iter()
                .flat_map(|it| &it.changes)
                .find_map(|it| it.unhidden.first().or(it.may_hold.as_ref()))
            {
                updated.left.push((probe.tool.clone(), Message::DriftKeepsHidden { variable: variable.clone() }));
                continue;
            }
            for Comparison { exchange, saved, .. } in comparisons {
                let trace = call::conclude(tool, &probe.state, exchange);
                if !trace.has_worked && call::succeeds(tool, saved) {
                    updated.left.push((probe.tool.clone(), Message::DriftKeepsSuccess { name: saved.name.clone() }));
                    continue;
                }
                let Some(mut live) = exchange.to_saved_response() else { continue };
                if personal::is_real(exchange) {
                    let values = PersonalValues::of_call(tool, &trace);
                    let documents: Vec<_> = exchange.answer_for(tool).and_then(|it| it.json()).into_iter().collect();
                    let written = values.ids_at(&["$".into()], &[&Value::from(saved.when.clone())])?;
                    let stand_ins = self.stand_ins(&values, &[values.ids_at(keep, &documents)?, written].concat());
                    stand_ins.response(&mut live);
                    updated.replacements.extend(stand_ins.replacements());
                }
                let SavedResponse { status, body, content_type, .. } = live;
                responses.push((&probe.tool, SavedResponse { status, body, content_type, ..saved.clone() }));
            }
        }
        updated.responses = responses.len();
        self.edit(open, |project| {
            for (tool, new) in responses {
                let old = project.shared_mut(tool)?.saved_responses.iter_mut().find(|old| old.name == new.name);
                *old.ok_or(Message::FileChanged)? = new;
            }
            Ok(())
        })?;
        Ok(updated)
    }
}

#[derive(Default)]
pub struct Updated {
    pub responses: usize,
    pub replacements: Vec<Replacement>,
    pub left: Vec<(String, Message)>,
}

/// The caller check is for a phone call, and there is none.
fn input(tool: &Tool, saved: &SavedResponse, supplies: &Supplies<'_>) -> Result<Input> {
    let (mut arguments, invented) = (saved.when.clone(), saved.invented_arguments().collect::<IndexSet<_>>());
    let values = supplies.arguments.iter().map(|(name, text)| (name.clone(), text.clone())).collect();
    let given = TestInput { values, ..TestInput::default() }.read(tool)?.arguments;
    for (name, value) in given.as_object().into_iter().flatten() {
        if invented.contains(name) || !arguments.contains_key(name) {
            arguments.insert(name.clone(), value.clone());
        }
    }
    if let Some(name) = invented.into_iter().find(|name| given.get(name).is_none()) {
        return Err(Message::DriftStandIn { name: name.clone() });
    }
    let is_unset = |name: &&str| !supplies.state.variables.contains_key(*name);
    let missing = tool.parameters.required().find(|name| !arguments.contains_key(*name));
    match missing.or_else(|| tool.needed_variables().into_iter().find(is_unset)) {
        Some(name) => Err(Message::DriftNeedsValue { name: name.into() }),
        None => Ok(Input { skip_caller_check: true, ..Input::new(arguments.into()) }),
    }
}
