//! Gathers the personal values of real calls.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::Regex;
use serde_json::Value;

use super::kinds::{self, PersonalKind};
use crate::call::{Exchange, Trace};
use crate::conversation::{Conversation, Entry, Event, ToolStep};
use crate::hiding::{Unescaped, bare};
use crate::path::Path;
use crate::schema::Parameters;
use crate::state::CallState;
use crate::tool::{RequestPlan, Tool};
use crate::variables::Variables;
use crate::{Message, Result, json, secret};

/// `<name>value<`, or `name=value`.
static NAMED_TEXT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"<(?:\w+:)?([\w.-]+)[^<>]*>([^<>]+)|(\w+)=(?:"([^"]+)|([^&\s"]+))"#).expect("a valid pattern")
});
static QUOTED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"'[^']*'|"[^"]*""#).expect("a valid pattern"));

#[derive(Default)]
pub struct PersonalValues<'a> {
    /// By their bare form.
    pub(super) found: IndexMap<String, Found<'a>>,
    /// The bare forms of what the project already has in writing. A stand-in for one would no longer match it.
    pub(super) written: HashSet<String>,
    kinds_of_keys: HashMap<String, Option<PersonalKind>>,
}

pub(super) struct Found<'a> {
    pub kind: PersonalKind,
    pub text: String,
    /// The key or the variable that it was first met under.
    pub field: String,
    /// Bare.
    pub keys: HashSet<String>,
    /// Of the tool that got it as this argument, which a stand-in has to suit too.
    pub argument: Option<(&'a Parameters, String, Value)>,
}

/// Whether anything in `value`, which stands under `key`, is personal.
pub fn looks_personal(key: &str, value: &Value) -> bool {
    let mut values = PersonalValues::default();
    values.take(value, key, None);
    !values.found.is_empty()
}

/// The caller's line before a wrong guess, after the parameter's name. The true value is somewhere in it, and nothing
/// tells where, unless a call was sent with it.
fn misheard<'s>(conversation: &Conversation, step: &'s ToolStep) -> Option<(&'s str, &'s str)> {
    let name = step.causes.iter().find_map(|cause| match cause {
        Message::CallerDidNotSay { name, .. }
        | Message::CallerSaidOther { name, .. }
        | Message::CallerSaidPart { name, .. }
        | Message::CallerSaidLonger { name, .. } => Some(name),
        _ => None,
    })?;
    let is_guarded =
        |other: &&ToolStep| other.exchange.as_ref().is_some_and(|it| it.request.is_some() && !it.evidence.is_empty());
    let mut sent = conversation.steps().filter(is_guarded);
    let is_known = sent.any(|other| other.call.tool == step.call.tool || other.after_turn == step.after_turn);
    Some((name.as_str(), step.after_turn.as_deref().filter(|_| !is_known)?))
}

impl<'a> PersonalValues<'a> {
    pub fn of_call(tool: &'a Tool, trace: &Trace<'_>) -> Self {
        let mut values = Self::default();
        values.take_call(tool, trace.exchange, &trace.variables);
        values.take_state(&trace.state);
        values
    }

    /// Nothing, unless an exchange `is_real`. The project already has the entries before `first`.
    pub fn of_phone_call(conversation: &'a Conversation, first: usize, is_real: impl Fn(&Exchange) -> bool) -> Self {
        let mut values = Self::default();
        if !conversation.steps().filter_map(|step| step.exchange.as_deref()).any(&is_real) {
            return values;
        }
        for (index, entry) in conversation.entries().iter().enumerate() {
            entry.text().inspect(|line| values.take_text("", line));
            match entry {
                Entry::Refused { call, .. } if index < first => values.note_written(&call.arguments),
                Entry::Refused { call, .. } => match conversation.toolbox().tool(&call.tool) {
                    Ok(tool) => values.take_arguments(tool, &call.arguments),
                    Err(_) => values.take(&call.arguments, "", None),
                },
                _ => {}
            }
            let Entry::Called { call, exchange } = entry else { continue };
            let done = conversation.events()[conversation.anchor(index)].step();
            let Some((tool, done)) = conversation.toolbox().tool(&call.tool).ok().zip(done) else { continue };
            let is_invented = exchange.request.is_some() && !is_real(exchange);
            if is_invented || index < first {
                values.note_written(&call.arguments);
            }
            if is_invented {
                exchange.answer_for(tool).and_then(|answer| answer.json()).inspect(|root| values.note_written(root));
            } else {
                values.take_call(tool, exchange, &done.variables);
                values.take(done.model.value(), "", None);
                if let Some((name, line)) = misheard(conversation, done).filter(|_| index >= first) {
                    values.add(PersonalKind::Guarded, name, line);
                }
            }
        }
        values.take_state(conversation.state());
        values
    }

    /// Adds what readings made of these values, such as a code digit by digit.
    pub fn with_readings(mut self, conversation: &Conversation) -> Self {
        let lines = conversation.events().iter().filter_map(|event| match event {
            Event::Line(line) => Some(&line.spoken),
            event => event.step()?.spoken.as_ref(),
        });
        for part in lines.flat_map(|spoken| &spoken.parts) {
            if part.unread.iter().any(|unread| self.found.values().any(|found| unread.text().contains(&found.text))) {
                self.add(PersonalKind::Hidden, "", part.value.text());
            }
        }
        self
    }

    /// The ids of the values that `paths` find in one of the `documents`, or that were met under such a name.
    pub fn ids_at(&self, paths: &[String], documents: &[&Value]) -> Result<Vec<String>> {
        let named = self.found.iter().filter(|(_, found)| paths.contains(&found.field));
        let mut kept = Self { written: named.map(|(id, _)| id.clone()).collect(), ..Self::default() };
        for path in paths {
            let path = Path::parse_in_item(path)?;
            documents.iter().flat_map(|root| path.find(root)).for_each(|node| kept.note_written(node));
        }
        Ok(kept.written.into_iter().collect())
    }

    fn take_arguments(&mut self, tool: &'a Tool, arguments: &Value) {
        self.note_literals(tool);
        for (name, value) in arguments.as_object().into_iter().flatten() {
            self.take(value, name, tool.guarded.contains(name).then_some(PersonalKind::Guarded));
            if let Some(found) = json::scalar_text(value).and_then(|text| self.found.get_mut(&bare(text))) {
                found.argument = Some((&tool.parameters, name.clone(), value.clone()));
                let slots = tool.plan().into_iter().flat_map(RequestPlan::slots);
                found.keys.extend(slots.filter(|slot| slot.name == *name).map(|slot| bare(&slot.wire_name)));
            }
        }
    }

    fn take_call(&mut self, tool: &'a Tool, exchange: &Exchange, variables: &Variables) {
        self.take_arguments(tool, &exchange.input.arguments);
        if let Some(answer) = exchange.answer_for(tool) {
            let text = answer.json().is_none().then(|| answer.text.as_str().into());
            let root = answer.json().or(text.as_ref()).expect("it is JSON or a text");
            for (name, text) in secret::in_answer(root) {
                self.add(PersonalKind::Secret, &name, text);
            }
            self.take(root, "", None);
        }
        // A clean-up gives a value another form, and a variable's name may say more than the API's key.
        for row in tool.rows.iter().filter(|row| row.mapping.items.is_none()) {
            let Some(variable) = variables.get(&row.mapping.variable).filter(|it| !it.text().starts_with(['{', '[']))
            else {
                continue;
            };
            let kind = self.kind_of(row.key()).or(self.kind_of(&row.mapping.variable));
            kind.inspect(|kind| self.add(*kind, row.key(), variable.text()));
        }
    }

    fn take_state(&mut self, state: &CallState) {
        for (text, variable, keys) in state.hidden.all() {
            self.add(PersonalKind::Hidden, variable, text);
            self.found.get_mut(&bare(text)).into_iter().for_each(|found| found.keys.extend(keys.iter().cloned()));
        }
        state.caller_number.as_ref().inspect(|number| self.add(PersonalKind::Phone, "callerNumber", number));
    }

    /// `around` is the kind that all of `node` has.
    fn take(&mut self, node: &Value, key: &str, around: Option<PersonalKind>) {
        let own = self.kind_of(key);
        match (node, json::scalar_text(node)) {
            (Value::Object(fields), _) => fields.iter().for_each(|(inner, field)| {
                self.take_text("", inner);
                self.take(field, inner, own.or(around));
            }),
            (_, None) => json::children(node).for_each(|item| self.take(item, key, around)),
            (_, Some(text)) => {
                if node.is_string() {
                    self.take_text(key, text);
                }
                if let Some(kind) = own.into_iter().chain(around).find(|kind| kind.suits(text)) {
                    self.add(kind, key, text);
                }
            }
        }
    }

    fn take_text(&mut self, key: &str, text: &str) {
        if let Some(inner) =
            Some(text).filter(|it| it.starts_with(['{', '['])).and_then(|it| json::parse::<Value>(it).ok())
        {
            return self.take(&inner, key, None);
        }
        let unescaped = Unescaped::new(text);
        let text = unescaped.as_ref().map_or(text, |inner| &inner.text);
        kinds::by_form(text).for_each(|(kind, found)| self.add(kind, key, found));
        for pair in text.contains(['<', '=']).then(|| NAMED_TEXT.captures_iter(text)).into_iter().flatten() {
            let parts: Vec<_> = pair.iter().skip(1).flatten().map(|part| part.as_str()).collect();
            self.kind_of(parts[0]).inspect(|kind| self.add(*kind, parts[0], parts[1]));
        }
    }

    fn add(&mut self, kind: PersonalKind, field: &str, text: &str) {
        let (text, form) = (text.trim(), bare(text));
        if !form.is_empty() && kind.suits(text) {
            let new = || Found { kind, text: text.into(), field: field.into(), keys: HashSet::new(), argument: None };
            let found = self.found.entry(form).or_insert_with(new);
            found.kind = found.kind.min(kind);
            found.keys.insert(bare(field));
            if found.field.is_empty() {
                found.field = field.into();
            }
        }
    }

    fn kind_of(&mut self, key: &str) -> Option<PersonalKind> {
        if let Some(known) = self.kinds_of_keys.get(key) {
            return *known;
        }
        *self.kinds_of_keys.entry(key.into()).or_insert(PersonalKind::of_key(key))
    }

    /// The choices of its parameters, and the texts that its paths filter by.
    fn note_literals(&mut self, tool: &Tool) {
        let mut pending = vec![tool.parameters.schema()];
        while let Some(node) = pending.pop() {
            ["enum", "const"]
                .into_iter()
                .filter_map(|key| node.get(key))
                .for_each(|choices| self.note_written(choices));
            pending.extend(json::children(node));
        }
        let quoted = tool.rows.iter().flat_map(|row| QUOTED.find_iter(&row.mapping.path));
        self.written.extend(quoted.map(|text| bare(text.as_str())));
    }

    fn note_written(&mut self, node: &Value) {
        self.written.extend(json::scalar_text(node).map(bare));
        json::children(node).for_each(|child| self.note_written(child));
    }
}
