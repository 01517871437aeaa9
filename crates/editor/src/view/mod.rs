//! A call as the window shows it.

mod checks;
mod differences;
mod facts;
mod leaks;
mod phone_call;
mod responses;
mod stages;
mod tree;

use serde::Serialize;
use serde_json::Value;
use toolbooth_core::call::Answer;
use toolbooth_core::json;
use toolbooth_core::request::Shown;
use toolbooth_core::segment::Segment;
use toolbooth_core::wire::Header;
use ts_rs::TS;

pub use checks::{CheckPlace, CheckView};
pub use differences::Difference;
pub use facts::Fact;
pub(crate) use facts::words;
pub use leaks::{LeakFix, LeakPlaceKind, LeakView, Leaking, VariableView, Visibility};
pub use phone_call::{EventView, MoveChoice, StepView, ToolChoice};
pub use responses::ResponseRow;
pub use stages::{LiveRow, LiveValue, ModelPane, TraceView};
pub use tree::{Maps, NodeKind, TreeRow, TreeState};

/// More text than this would slow every keystroke, and nobody reads it.
const LONGEST_EXCERPT: usize = 40_000;
const LONGEST_PREVIEW: usize = 200;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Excerpt {
    pub text: String,
    pub json: bool,
    /// The size of the whole, before any indenting.
    pub bytes: usize,
    pub cut: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct AnswerView {
    pub status: u16,
    pub reason: String,
    pub headers: Vec<Header>,
    pub body: Excerpt,
}

impl Excerpt {
    /// `parsed` is what `text` holds, when that is JSON.
    pub fn new(text: &str, parsed: Option<&Value>) -> Self {
        let indented = parsed.map(|value| json::pretty_start(value, (LONGEST_EXCERPT + 2) * char::MAX_LEN_UTF8));
        let whole = indented.as_deref().unwrap_or(text);
        let shown = json::cut(whole, LONGEST_EXCERPT);
        Self { text: shown.into(), json: parsed.is_some(), bytes: text.len(), cut: shown.len() < whole.len() }
    }

    pub fn of_text(text: &str) -> Self {
        Self::new(text, json::parse(text).ok().as_ref())
    }
}

impl AnswerView {
    pub fn new(answer: &Answer) -> Self {
        Self {
            status: answer.status,
            reason: Answer::reason_of(answer.status).into(),
            headers: answer.headers.clone(),
            body: Excerpt::new(&answer.text, answer.json()),
        }
    }
}

/// The request, with a JSON body indented.
pub fn request_view(request: &Shown) -> Shown {
    Shown { body: request.body.as_deref().map(|body| Excerpt::of_text(body).text), ..request.clone() }
}

pub(crate) fn shortened(mut segments: Vec<Segment>) -> Vec<Segment> {
    for segment in &mut segments {
        segment.text.truncate(json::cut(&segment.text, LONGEST_EXCERPT).len());
    }
    segments
}

/// The start of a text, for a row.
pub fn preview(text: &str) -> String {
    let start = json::cut(text, LONGEST_PREVIEW);
    if start.len() < text.len() { format!("{start}…") } else { start.into() }
}
