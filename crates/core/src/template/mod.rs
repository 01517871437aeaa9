//! Text with `{{name}}` holes. A filled-in value is never read again for holes.

mod path;

use std::convert::Infallible;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

pub use path::{PathPart, PathTemplate};

pub const ENV_PREFIX: &str = "env.";
pub const ARGUMENT_PREFIX: &str = "args.";
pub const CREDENTIAL_PREFIX: &str = "credential.";

/// What may follow the bar in `{{visit | dateTime}}`, one sample of each. With any other word, the braces are plain text.
pub const READINGS: [&str; 14] = [
    "date",
    "time",
    "dateTime",
    r#"money("EUR")"#,
    r#"cents("EUR")"#,
    "round(1)",
    "digits",
    "spell",
    "pairs",
    "phone",
    r##"count("none", "one", "#")"##,
    r#"list("{field}", 3)"#,
    r#"words(READY="ready")"#,
    "plain",
];

/// The quoted arguments of a reading may hold braces.
static HOLE: LazyLock<Regex> = LazyLock::new(|| {
    let (names, arguments) = (READINGS.map(reading_name).join("|"), r#"\((?:"(?:[^"\\]|\\.)*"|[^{}"])*\)"#);
    let reading = format!(r"\|\s*(?:{names})\s*(?:{arguments}\s*)?");
    Regex::new(&format!(r"\{{\{{\s*[^{{}}\s|]+\s*(?:{reading})?\}}\}}")).expect("a valid pattern")
});

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Template {
    text: String,
    holes: Vec<Range<usize>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Piece<'a> {
    Text(&'a str),
    Hole { name: &'a str, source: &'a str },
}

/// Where a hole gets its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Supplier<'a> {
    Environment(&'a str),
    Credential(&'a str),
    Argument(&'a str),
    Call(CallValue),
    Variable,
}

/// What the phone call itself knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CallValue {
    Now,
    Today,
    CallerNumber,
    Id,
    /// An idempotency key.
    Key,
}

impl Template {
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        // Most texts have no hole, and a command that meets none is spared compiling the pattern.
        let holes = if text.contains("{{") { HOLE.find_iter(&text).map(|hole| hole.range()).collect() } else { vec![] };
        Self { text, holes }
    }

    /// As it was written.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn has_holes(&self) -> bool {
        !self.holes.is_empty()
    }

    /// A text, even an empty one, stands on each side of every hole.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let mut done = 0;
        let up_to_last = self.holes.iter().flat_map(move |hole| {
            let (before, source) = (&self.text[done..hole.start], &self.text[hole.clone()]);
            done = hole.end;
            let name = source.trim_matches(['{', '}']).split('|').next().unwrap_or_default().trim();
            [Piece::Text(before), Piece::Hole { name, source }]
        });
        up_to_last.chain([Piece::Text(&self.text[self.holes.last().map_or(0, |last| last.end)..])])
    }

    pub fn holes(&self) -> impl Iterator<Item = &str> {
        self.pieces().filter_map(|piece| match piece {
            Piece::Hole { name, .. } => Some(name),
            Piece::Text(_) => None,
        })
    }

    /// The holes that only a phone call can fill.
    pub fn open_holes(&self) -> impl Iterator<Item = &str> {
        self.holes().filter(|name| !matches!(Supplier::of(name), Supplier::Environment(_) | Supplier::Credential(_)))
    }

    /// The ids of the credentials whose secrets it takes.
    pub fn credentials(&self) -> impl Iterator<Item = &str> {
        self.holes().filter_map(|name| name.strip_prefix(CREDENTIAL_PREFIX))
    }

    /// The hole that is all of it, if one is.
    pub fn sole_hole(&self) -> Option<&str> {
        self.holes().next().filter(|_| self.holes[0].len() == self.text.len())
    }

    pub fn sole_credential(&self) -> Option<&str> {
        self.sole_hole()?.strip_prefix(CREDENTIAL_PREFIX)
    }

    /// Like [`Self::fill`], for the holes of credentials. `lookup` gets their ids.
    pub fn fill_credentials<V: AsRef<str>>(&self, mut lookup: impl FnMut(&str) -> Option<V>) -> String {
        self.fill(|name| lookup(name.strip_prefix(CREDENTIAL_PREFIX)?))
    }

    /// The holes that a tool's answer fills.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.holes().filter(|name| Supplier::of(name) == Supplier::Variable)
    }

    /// Fills the holes that `lookup` has a value for, and leaves the others as they were written.
    pub fn fill<V: AsRef<str>>(&self, mut lookup: impl FnMut(&str) -> Option<V>) -> String {
        let Ok(filled) = self.write::<V, Infallible>(|name| Ok(lookup(name)));
        filled
    }

    /// Fills every hole, or fails on the first that has no value.
    pub fn try_fill<V: AsRef<str>, E>(&self, mut lookup: impl FnMut(&str) -> Result<V, E>) -> Result<String, E> {
        self.write(|name| lookup(name).map(Some))
    }

    fn write<V: AsRef<str>, E>(&self, mut lookup: impl FnMut(&str) -> Result<Option<V>, E>) -> Result<String, E> {
        let mut filled = String::with_capacity(self.text.len());
        for piece in self.pieces() {
            match piece {
                Piece::Text(text) => filled.push_str(text),
                Piece::Hole { name, source } => filled.push_str(lookup(name)?.as_ref().map_or(source, V::as_ref)),
            }
        }
        Ok(filled)
    }
}

impl<'a> Piece<'a> {
    /// What follows the bar in `{{visit | dateTime}}`.
    pub fn reading(self) -> Option<&'a str> {
        let Self::Hole { source, .. } = self else { return None };
        source.trim_end_matches('}').split_once('|').map(|(_, reading)| reading.trim())
    }
}

impl<'a> Supplier<'a> {
    pub fn of(name: &'a str) -> Self {
        let call = || CallValue::ALL.into_iter().find(|value| value.name() == name).map(Self::Call);
        let argument = || name.strip_prefix(ARGUMENT_PREFIX).map(Self::Argument);
        let credential = || name.strip_prefix(CREDENTIAL_PREFIX).map(Self::Credential);
        name.strip_prefix(ENV_PREFIX)
            .map(Self::Environment)
            .or_else(credential)
            .or_else(argument)
            .or_else(call)
            .unwrap_or(Self::Variable)
    }

    pub fn needs_gateway(self) -> bool {
        matches!(self, Self::Argument(_) | Self::Call(_))
    }
}

impl CallValue {
    pub const ALL: [Self; 5] = [Self::Now, Self::Today, Self::CallerNumber, Self::Id, Self::Key];

    pub fn name(self) -> &'static str {
        match self {
            Self::Now => "call.now",
            Self::Today => "call.today",
            Self::CallerNumber => "call.callerNumber",
            Self::Id => "call.id",
            Self::Key => "call.key",
        }
    }
}

pub fn reading_name(reading: &str) -> &str {
    reading.split('(').next().unwrap_or_default().trim()
}

pub fn hole(name: &str) -> String {
    format!("{{{{{name}}}}}")
}

pub fn credential_hole(id: &str) -> String {
    hole(&format!("{CREDENTIAL_PREFIX}{id}"))
}
