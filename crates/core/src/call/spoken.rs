//! A template with its holes filled, as the caller hears it and as the model gets it.

use std::fmt;

use crate::Message;
use crate::project::Environment;
use crate::reading::{Reader, Sentence};
use crate::segment::Segment;
use crate::state::CallState;
use crate::template::Piece;
use crate::tool::Toolbox;
use crate::variables::Variable;

/// It prints as the caller hears it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Spoken {
    pub(crate) parts: Vec<Part>,
    /// The variables that it wanted and that were not set. They say nothing.
    pub unset: Vec<String>,
    /// Those that do not suit their readings. They are said as they are.
    pub unsuited: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Part {
    /// None for the template's own words.
    pub variable: Option<String>,
    pub value: Variable,
    /// The value before its reading, if it had one.
    pub unread: Option<Variable>,
}

impl Spoken {
    /// A text in which `{{...}}` means nothing.
    pub fn literal(text: &str) -> Self {
        Self { parts: vec![Part { variable: None, value: Variable::visible(text), unread: None }], ..Self::default() }
    }

    /// A text that belongs to no tool.
    pub fn new(text: &str, state: &CallState, toolbox: &Toolbox) -> Self {
        let (sentence, settings) =
            (Sentence::new(Environment::in_prose(toolbox.environment(), text)), toolbox.settings());
        Self::render(&sentence, Reader { settings, now: state.now }, |name| state.read(settings, name).ok())
    }

    pub(super) fn render(sentence: &Sentence, reader: Reader<'_>, lookup: impl Fn(&str) -> Option<Variable>) -> Self {
        let mut spoken = Self::default();
        for (piece, reading) in sentence.read_pieces() {
            match piece {
                Piece::Text("") => {}
                Piece::Text(text) => spoken.parts.append(&mut Self::literal(text).parts),
                Piece::Hole { name, .. } => match lookup(name) {
                    Some(value) => {
                        let read = reading.and_then(|reading| value.read_as(reading, reader));
                        spoken.unsuited.extend((reading.is_some() && read.is_none()).then(|| name.into()));
                        let unread = read.is_some().then(|| value.clone());
                        spoken.parts.push(Part { variable: Some(name.into()), value: read.unwrap_or(value), unread });
                    }
                    None => spoken.unset.push(name.into()),
                },
            }
        }
        spoken
    }

    /// The warnings about its values.
    pub fn faults(&self) -> impl Iterator<Item = Message> {
        let unset = self.unset.iter().map(|name| Message::SpokenVariableUnset { name: name.clone() });
        unset.chain(self.unsuited.iter().map(|name| Message::ReadingUnsuited { name: name.clone() }))
    }

    pub fn is_silent(&self) -> bool {
        self.parts.iter().all(|part| part.value.text().trim().is_empty())
    }

    /// Whether a model could not say it.
    pub fn holds_hidden(&self) -> bool {
        self.parts.iter().any(|part| part.value.text() != part.value.masked_text())
    }

    pub fn segments(&self) -> Vec<Segment> {
        self.segments_of(Variable::text)
    }

    /// As a prompt has it where the tools run: without what is hidden.
    pub fn segments_for_model(&self) -> Vec<Segment> {
        self.segments_of(Variable::text_for_model)
    }

    /// For a model that the studio itself talks to.
    pub fn masked_text(&self) -> String {
        self.parts.iter().map(|part| part.value.masked_text()).collect()
    }

    fn segments_of(&self, text: fn(&Variable) -> &str) -> Vec<Segment> {
        let parts = self.parts.iter().filter(|part| !text(&part.value).is_empty());
        parts.map(|part| Segment { text: text(&part.value).into(), marked: part.variable.is_some() }).collect()
    }
}

impl fmt::Display for Spoken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts.iter().try_for_each(|part| f.write_str(part.value.text()))
    }
}
