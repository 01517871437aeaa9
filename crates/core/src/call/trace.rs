//! The second half of a call: from an exchange to what the model and the caller get, and to the next state.

use std::collections::HashSet;

use serde_json::Value;

use super::holes::Holes;
use super::verdict::{Material, Verdict};
use super::{Answer, Basis, Exchange, ModelView, Spoken, failure};
use crate::hiding::{self, Echo, HiddenValues, Leak, LeakPlace, Masks, Sight};
use crate::mapping::Mapped;
use crate::project::Outcome;
use crate::reading::{Reader, Sentence};
use crate::state::CallState;
use crate::tool::{Envelope, Occasion, Tool};
use crate::variables::{Variable, Variables};
use crate::{Message, limits};

/// Past these, mending the first ones comes first.
const MOST_LEAKS: usize = 8;

pub struct Trace<'a> {
    pub exchange: &'a Exchange,
    /// As the tool reads it.
    pub answer: Option<&'a Answer>,
    pub outcome: Outcome,
    /// False also for a failure that the platform takes for a success.
    pub has_worked: bool,
    /// Why the outcome is not ok.
    pub causes: Vec<Message>,
    /// What the model gets where the tools run, leaks included.
    pub model: ModelView,
    /// The same with every echo masked, for a model that the studio itself talks to.
    pub masked: ModelView,
    /// Each is among the warnings too.
    pub leaks: Vec<Leak>,
    pub mapped: Mapped<'a>,
    /// What this call set.
    pub variables: Variables,
    /// The phone call, as this tool call leaves it.
    pub state: CallState,
    /// Which sentence is due.
    pub occasion: Option<Occasion>,
    pub spoken: Option<Spoken>,
    /// What filled the silence, if it was too long.
    pub waiting: Option<Spoken>,
    pub warnings: Vec<Message>,
}

pub fn conclude<'a>(tool: &Tool, before: &CallState, exchange: &'a Exchange) -> Trace<'a> {
    trace(tool, before, exchange, true)
}

/// The same without the warnings that take another look at the answer, which nobody reads while a caller waits.
pub fn conclude_for_caller<'a>(tool: &Tool, before: &CallState, exchange: &'a Exchange) -> Trace<'a> {
    trace(tool, before, exchange, false)
}

fn trace<'a>(tool: &Tool, before: &CallState, exchange: &'a Exchange, advises: bool) -> Trace<'a> {
    let verdict = Verdict::new(tool, exchange);
    let (has_worked, Verdict { outcome, causes, material, doubt }) = (verdict.has_worked(), verdict);
    let (mut state, mut warnings) = (before.clone(), exchange.notes.clone());
    warnings.extend(doubt.map(|key| Message::FailureInSuccess { key: key.into() }));
    warnings.extend(material.warnings(tool, exchange));

    let root = material.answer().and_then(Answer::json);
    let mapped = match material {
        Material::Success(_) => {
            Mapped::new(&tool.rows, root, Reader { settings: &tool.settings, now: before.now }, &mut warnings)
        }
        _ => Mapped::of_error(&tool.rows, root),
    };
    let hidden_texts = root.map(|root| mapped.follow(&tool.rows, root, &mut state.hidden)).unwrap_or_default();
    note_request(&mut state, tool, exchange, outcome);

    let success = root.filter(|_| outcome == Outcome::Ok);
    warnings.extend(success.filter(|_| advises).into_iter().flat_map(|root| failure::first_pages(tool, &mapped, root)));
    let misses = success.map(|root| hiding::misses(tool, &mapped.hidden, root)).unwrap_or_default();
    let masks = find_echoes(tool, &material, &mapped, &state.hidden, exchange.url()).with_renamed(&misses);
    let view = |masks: &Masks| ModelView::new(tool, &material, &mapped, masks, exchange.url());
    let (masked, mut variables) = view(&masks);
    let mut model = masked.clone();
    let mut leaks = Vec::new();
    if !tool.settings.runs_on.is_gateway() {
        if !masks.is_empty() {
            let (unmasked, with_echoes) = view(&Masks::default());
            let with_mask = |(name, variable): (String, Variable)| {
                let variable = variable.with_mask(variables[&name].text_for_model());
                (name, variable)
            };
            (model, variables) = (unmasked, with_echoes.into_iter().map(with_mask).collect());
        }
        leaks = unmasked_echoes(tool, &masks.echoes, &mapped, model.basis(), &mut warnings);
        leaks.extend(beyond_the_platform(tool, &variables));
        if outcome == Outcome::Failed && mapped.hidden.count() > 0 {
            warnings.push(Message::HiddenInErrorBody);
        }
    }
    warnings.extend(leaks.iter().map(Leak::message));
    if exchange.is_live() && matches!(model.basis(), Basis::Whole | Basis::Fallback) && !masks.has_missed_key() {
        let unexplained = misses.iter().filter(|miss| miss.likely.is_empty()).map(|miss| &miss.row.mapping);
        warnings.extend(
            unexplained.map(|row| Message::HiddenRowMissed { variable: row.variable.clone(), path: row.path.clone() }),
        );
    }
    let sight = Sight { hidden: &mapped.hidden, masks: &masks };
    let handed_out = advises.then(|| masked.sign_in(material.answer(), sight)).flatten();
    if advises {
        let lookalikes = masked.lookalikes(material.answer(), sight, hidden_texts);
        warnings.extend(lookalikes.into_iter().map(|field| Message::HiddenTextElsewhere { field }));
        warnings.extend(size_and_secret(tool, exchange, &model));
    }
    if outcome == Outcome::Ok {
        // A row that found nothing also unsets what an earlier call left under its name.
        tool.variables().for_each(|name| _ = state.variables.shift_remove(&name));
        state.variables.extend(variables.clone());
    }
    let mut trace = Trace {
        exchange,
        answer: exchange.answer_for(tool),
        outcome,
        has_worked,
        causes,
        model,
        masked,
        leaks,
        mapped,
        variables,
        state,
        occasion: None,
        spoken: None,
        waiting: None,
        warnings,
    };
    trace.speak(tool, before);
    trace.warnings.extend(handed_out.map(|name| Message::SecretInAnswer { name }));
    let mut seen = HashSet::new();
    trace.warnings.retain(|warning| seen.insert(warning.clone()));
    trace
}

fn size_and_secret(tool: &Tool, exchange: &Exchange, model: &ModelView) -> impl Iterator<Item = Message> {
    let (bytes, answer) = (model.text().len(), exchange.answer());
    let is_over =
        tool.settings.runs_on.is_gateway() && answer.is_some_and(|it| it.text.len() > limits::SERVED_ANSWER_BYTES);
    let all = [
        (bytes >= limits::LONG_ANSWER_BYTES).then_some(Message::LongAnswer { kilobytes: bytes / 1000 }),
        is_over.then_some(Message::AnswerOverGatewayLimit),
        answer.is_some_and(|answer| answer.echoed_secret).then_some(Message::SecretEchoed),
    ];
    all.into_iter().flatten()
}

/// What the state keeps of the request. Its variables are still those that the request was made from.
fn note_request(state: &mut CallState, tool: &Tool, exchange: &Exchange, outcome: Outcome) {
    let arguments = &exchange.input.arguments;
    state.credentials.extend(exchange.credentials.iter().cloned());
    state.hidden.note_argument("", arguments);
    if let Some(plan) = tool.plan() {
        for slot in plan.slots().iter().filter(|slot| slot.wire_name != slot.name) {
            state.hidden.note_argument(&slot.wire_name, &arguments[&slot.name]);
        }
        for (key, name) in plan.named_variables() {
            state.variables.get(name).inspect(|variable| state.hidden.note_sent(key, variable.text()));
        }
    }
    if outcome == Outcome::Ok {
        state.note_success(tool, arguments);
    }
}

fn find_echoes(tool: &Tool, material: &Material<'_>, mapped: &Mapped<'_>, values: &HiddenValues, url: &str) -> Masks {
    let is_refusal = matches!(material, Material::Refusal(_));
    let of_text = |text: &str| Masks::of_text(values, text, url, LeakPlace::Text);
    let masks = match material {
        _ if material.withheld(tool).is_some() => Masks::default(),
        Material::Success(answer) | Material::Refusal(answer) => match answer.json() {
            Some(root) => Masks::of_json(values, &mapped.hidden, root, is_refusal, url),
            None => of_text(&answer.text),
        },
        Material::Explanation { text, .. } | Material::Template(text) => of_text(text),
    };
    if is_refusal && tool.conventions.envelope == Envelope::Instructive { masks.with_url(values, url) } else { masks }
}

/// The leaks among the echoes that reach the model. The others become warnings.
fn unmasked_echoes(
    tool: &Tool,
    echoes: &[Echo],
    mapped: &Mapped<'_>,
    basis: Basis,
    warnings: &mut Vec<Message>,
) -> Vec<Leak> {
    let kept = (!echoes.is_empty() && matches!(basis, Basis::Mapped | Basis::Empty)).then(|| mapped.kept_nodes());
    let is_reached = |echo: &&Echo| kept.as_ref().zip(echo.node).is_none_or(|(kept, node)| kept.contains(&node));
    let (mut leaks, mut doubts) = (indexmap::IndexMap::new(), indexmap::IndexSet::new());
    for echo in echoes.iter().filter(is_reached) {
        match echo.unmasked(tool.conventions.takes_rows) {
            Ok(leak) => _ = leaks.entry(leak.identity()).or_insert(leak),
            Err(doubt) => _ = doubts.insert(doubt),
        }
    }
    warnings.extend(doubts.into_iter().take(MOST_LEAKS));
    leaks.into_values().take(MOST_LEAKS).collect()
}

fn beyond_the_platform(tool: &Tool, variables: &Variables) -> Vec<Leak> {
    let found = tool.hidden_in_vain().filter(|(row, _)| variables.contains_key(&row.variable));
    found.map(|(row, platform)| Leak::at(&row.variable, LeakPlace::Platform(platform))).collect()
}

impl Trace<'_> {
    /// `sentence` with the values that this call has on that occasion.
    pub fn filled(&self, tool: &Tool, before: &CallState, occasion: Occasion, sentence: &Sentence) -> Spoken {
        let holes = Holes { tool, before, arguments: &self.exchange.input.arguments };
        let is_answered = occasion != Occasion::Waiting;
        let state = if is_answered { &self.state } else { before };
        Spoken::render(sentence, Reader { settings: &tool.settings, now: before.now }, |name| {
            if !tool.conventions.speaks_as_model {
                return holes.read(state, name).ok();
            }
            let read = |view: &ModelView| {
                holes.read_as_model(
                    state,
                    if is_answered { view.value_beside(self.answer) } else { &Value::Null },
                    name,
                )
            };
            let value = read(&self.model)?;
            Some(match read(&self.masked).filter(|masked| *masked != value) {
                Some(masked) => value.with_mask(masked.text()),
                None => value,
            })
        })
    }

    fn speak(&mut self, tool: &Tool, before: &CallState) {
        let outcome = if self.outcome == Outcome::Ok && !self.has_worked { Outcome::Failed } else { self.outcome };
        self.occasion = failure::with_facts(tool, outcome, self.answer, |facts| tool.speech.occasion(facts));
        let is_slow = self.exchange.duration_ms() > limits::SILENCE_BUDGET_MS.into();
        let filled = [is_slow.then_some(Occasion::Waiting), self.occasion].map(|occasion| {
            occasion.map(|occasion| self.filled(tool, before, occasion, tool.speech.sentence(occasion)))
        });
        self.warnings.extend(filled.iter().flatten().flat_map(Spoken::faults));
        let is_held_back = |spoken: &Spoken| tool.settings.runs_on.is_gateway() && !spoken.unset.is_empty();
        [self.waiting, self.spoken] = filled.map(|spoken| spoken.filter(|it| !it.is_silent() && !is_held_back(it)));
    }
}
