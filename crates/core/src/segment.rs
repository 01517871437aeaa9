//! Text with some of its words marked.

use std::ops::Range;

use serde::Serialize;
use ts_rs::TS;

/// How much of a text an excerpt keeps on each side, in bytes.
const CONTEXT: usize = 60;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Segment {
    pub text: String,
    /// It came from a variable, matched a value, or differs from what was expected.
    pub marked: bool,
}

impl Segment {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), marked: false }
    }

    pub fn marked(text: impl Into<String>) -> Self {
        Self { text: text.into(), marked: true }
    }
}

/// The part of `text` at `range`, marked, between the words around it.
pub fn excerpt(text: &str, range: Range<usize>) -> Vec<Segment> {
    let start = text.ceil_char_boundary(range.start.saturating_sub(CONTEXT));
    let middle = text.floor_char_boundary(range.end.min(range.start + 2 * CONTEXT));
    let end = if middle < range.end { middle } else { text.floor_char_boundary(range.end + CONTEXT) };
    let dots = |is_cut| if is_cut { "…" } else { "" };
    let all = [
        Segment::plain([dots(start > 0), &text[start..range.start]].concat()),
        Segment::marked(&text[range.start..middle]),
        Segment::plain([&text[middle..end], dots(end < text.len())].concat()),
    ];
    all.into_iter().filter(|segment| !segment.text.is_empty()).collect()
}
