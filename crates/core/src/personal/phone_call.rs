//! A real phone call, played again with stand-ins.

use std::sync::Arc;

use serde_json::Value;
use toolbooth_caller::Span;

use super::{Replacement, Replacer};
use crate::call::{self, Ending, Exchange, Input};
use crate::conversation::{Conversation, Entry, ToolStep};
use crate::state::{Role, Turn};
use crate::template::CallValue;
use crate::{Message, Result};

/// How often one line may repeat a value.
const MOST_MENTIONS: usize = 8;
/// A value is said within three caller turns, with the agent's between them.
const TURNS_OF_A_VALUE: usize = 8;

/// Gives the words in which the caller last said a value.
type Said<'a> = dyn Fn(&Value, &[Turn]) -> Option<Vec<Span>> + 'a;

impl Replacer {
    /// The lines before `first` stay as they are. Fails unless each tool call ends as it did.
    pub fn phone_call(&self, real: &Conversation, first: usize) -> Result<Conversation> {
        let mut start = real.start().restarted();
        start.caller_number = real
            .start()
            .caller_number
            .as_ref()
            .map(|number| if first == 0 { self.text(number) } else { number.clone() });
        let mut entries = real.entries().to_vec();
        let (settings, now) = (real.toolbox().settings(), real.toolbox().settings().local(start.now)?);
        self.lines(&mut entries[first..], &|value, turns| {
            call::last_said(value, turns, settings, &now).ok().map(|it| it.spans)
        });
        let mut played = Conversation::new(real.toolbox().clone(), start);
        for mut entry in entries {
            match &mut entry {
                Entry::Caller { given, .. } => self.arguments(given),
                Entry::Called { call, exchange } => {
                    let before = call.arguments.clone();
                    self.json(&mut call.arguments);
                    let arguments = call.arguments.as_object().into_iter().flatten();
                    call.stand_ins = arguments
                        .filter(|(name, value)| before[name] != **value)
                        .map(|(name, _)| name.clone())
                        .collect();
                    let reads_number = real.toolbox().tool(&call.tool)?.reads(CallValue::CallerNumber);
                    if reads_number && played.start().caller_number != real.start().caller_number {
                        call.stand_ins.push(CallValue::CallerNumber.name().into());
                    }
                    *exchange =
                        self.exchange(&played, &call.tool, Input::new(call.arguments.clone()), exchange)?.into();
                }
                Entry::Refused { call, .. } => self.json(&mut call.arguments),
                Entry::Enter { .. } | Entry::Agent { .. } | Entry::Model { .. } => {}
            }
            played.push(entry);
        }
        let verdict = |step: &ToolStep| {
            (step.outcome, step.exchange.as_ref().map(|it| it.request.is_some()), step.leaks.is_empty())
        };
        let changed = real.steps().zip(played.steps()).find(|(real, played)| verdict(real) != verdict(played));
        match changed.map(|(step, _)| step.call.tool.clone()) {
            Some(tool) => Err(Message::StandInsChangeCall { tool }),
            None => Ok(played),
        }
    }

    fn exchange(&self, played: &Conversation, tool: &str, input: Input, real: &Exchange) -> Result<Exchange> {
        let (tool, state) = (played.toolbox().tool(tool)?, played.state());
        if let Some(name) = &real.saved_response {
            return call::answer_from_saved(tool, state, input, Some(name));
        }
        let ending =
            real.answer().map_or_else(|| real.ending.clone(), |it| Ending::Answered(Arc::new(self.answer(it))));
        Ok(Exchange { duration: real.duration, ..call::answer_with(tool, state, input, ending)? })
    }

    /// An argument is also replaced where it is said in words, and where the agent reads it back.
    fn lines(&self, entries: &mut [Entry], said: &Said<'_>) {
        let mut lines: Vec<_> = entries.iter_mut().filter(|entry| entry.text().is_some()).collect();
        let turn = |entry: &&mut Entry| Turn {
            role: if matches!(entry, Entry::Caller { .. }) { Role::Caller } else { Role::Agent },
            text: self.text(entry.text().unwrap_or_default()).into(),
        };
        let mut turns: Vec<_> = lines.iter().map(turn).collect();
        for last in 0..turns.len() {
            let role = std::mem::replace(&mut turns[last].role, Role::Caller);
            let first = if role == Role::Caller { last.saturating_sub(TURNS_OF_A_VALUE) } else { last };
            self.in_words(&mut turns[first..=last], said);
            turns[last].role = role;
        }
        lines.iter_mut().zip(turns).for_each(|(entry, turn)| entry.set_text(turn.text.to_string()));
    }

    fn in_words(&self, turns: &mut [Turn], said: &Said<'_>) {
        for (at, value) in &self.arguments {
            let Replacement { stand_in, .. } = &self.all[*at];
            for _ in 0..MOST_MENTIONS {
                let Some(spans) = said(value, turns) else { break };
                // A value that ran through several turns is now all in the last of them.
                for (index, span) in spans.into_iter().rev().enumerate() {
                    let mut text = turns[span.turn].text.to_string();
                    text.replace_range(span.bytes, if index == 0 { stand_in } else { "…" });
                    turns[span.turn].text = text.into();
                }
                self.used.borrow_mut().insert(*at);
            }
        }
    }
}
