//! Printing, for people or for scripts.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::{Serialize, Serializer};
use serde_json::json;
use toolbooth_core::call::ModelView;
use toolbooth_core::personal::Replacement;
use toolbooth_core::{Message, Problem, Severity, json, limits};

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

/// Why a command could not run.
pub struct Failure {
    /// The file, flag or tool that it is about.
    about: Option<String>,
    cause: Box<Message>,
}

#[derive(Serialize)]
pub struct Coded {
    code: String,
    message: String,
}

#[derive(Serialize)]
pub struct ProblemLine<'a> {
    severity: Severity,
    code: String,
    tool: Option<String>,
    message: String,
    field: &'a str,
    fix: Option<&'a str>,
}

impl Output {
    pub fn print<T: Serialize>(self, for_scripts: impl FnOnce() -> T, for_people: impl FnOnce() -> Vec<String>) {
        let mut out = BufWriter::new(io::stdout().lock());
        let written = if self.json {
            serde_json::to_writer_pretty(Escaping(&mut out), &for_scripts()).map_err(io::Error::from)
        } else {
            out.write_all(printable(&for_people().join("\n")).as_bytes())
        };
        // A reader that has seen enough, such as `head`, is no error.
        let _ = written.and_then(|()| writeln!(out));
    }

    /// For people, on standard error.
    pub fn note(text: &str) {
        eprintln!("{}", printable(text));
    }

    pub fn fail(self, failure: &Failure) {
        let message = failure.to_string();
        Self::note(&format!("error: {message}"));
        if self.json {
            self.print(|| json!({ "error": Coded { code: failure.cause.code(), message } }), Vec::new);
        }
    }
}

/// An API's text must not drive the terminal.
fn printable(text: &str) -> String {
    text.replace("\r\n", "\n").replace(drives_terminal, "\u{fffd}")
}

/// For JSON, which only escapes the first 32 characters by itself. Its writer never splits a character.
struct Escaping<W>(W);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        let mut rest = str::from_utf8(piece).map_err(io::Error::other)?;
        while let Some((at, sign)) = rest.char_indices().find(|(_, sign)| drives_terminal(*sign)) {
            write!(self.0, "{}\\u{:04x}", &rest[..at], u32::from(sign))?;
            rest = &rest[at + sign.len_utf8()..];
        }
        self.0.write_all(rest.as_bytes()).map(|()| piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// What the model gets. A long one stays on one line, since indenting can make it a hundred times as long.
pub struct Model<'a>(pub &'a ModelView);

impl Serialize for Model<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.text().len() < limits::LONG_ANSWER_BYTES {
            self.0.value().serialize(serializer)
        } else {
            self.0.to_raw().serialize(serializer)
        }
    }
}

fn drives_terminal(c: char) -> bool {
    c.is_control() && !matches!(c, '\n' | '\t') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Failure {
    pub fn about(about: impl Display, cause: Message) -> Self {
        Self { about: Some(about.to_string()), cause: cause.into() }
    }

    pub fn in_file(path: &Path, cause: Message) -> Self {
        match cause {
            Message::FileNotFound { .. }
            | Message::FileTooLarge { .. }
            | Message::CannotRead { .. }
            | Message::InFile { .. } => cause.into(),
            _ => Self::about(path.display(), cause),
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.about.iter().try_for_each(|about| write!(f, "{about}: "))?;
        self.cause.fmt(f)
    }
}

impl From<Message> for Failure {
    fn from(cause: Message) -> Self {
        Self { about: None, cause: cause.into() }
    }
}

impl Coded {
    pub fn all(messages: &[Message]) -> Vec<Self> {
        messages.iter().map(|message| Self { code: message.code(), message: message.to_string() }).collect()
    }
}

impl<'a> ProblemLine<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self {
            severity: problem.severity,
            code: problem.message.code(),
            tool: problem.subject.as_ref().map(ToString::to_string),
            message: problem.message.to_string(),
            field: &problem.field,
            fix: problem.fix.as_deref(),
        }
    }

    /// `warning: crm.find (path): ...`
    pub fn text(&self) -> String {
        let severity = json::text(&json!(self.severity)).into_owned();
        let field = if self.field.is_empty() { String::new() } else { format!(" ({})", self.field) };
        let fix = self.fix.map(|fix| format!(" Try: {fix}")).unwrap_or_default();
        format!("{severity}: {}{field}: {}{fix}", self.tool.as_deref().unwrap_or("project"), self.message)
    }
}

/// The real values are left out, since a CI log is kept too.
pub fn replaced(replacements: &[Replacement]) -> Vec<String> {
    let line = |it: &Replacement| {
        format!(
            "replaced {} ({}) with {}",
            if it.field.is_empty() { "a text" } else { &it.field },
            json::text(&json!(it.kind)),
            it.stand_in
        )
    };
    replacements.iter().map(line).collect()
}

/// `1 error`, `2 errors`.
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[test]
fn no_text_drives_the_terminal_and_json_keeps_its_value() {
    let text = "é\u{9b}2J\u{202e}\n";
    assert_eq!(printable(text), "é\u{fffd}2J\u{fffd}\n");
    let mut written = Vec::new();
    serde_json::to_writer(Escaping(&mut written), text).unwrap();
    assert_eq!(written, r#""é\u009b2J\u202e\n""#.as_bytes());
}
