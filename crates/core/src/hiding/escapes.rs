//! A text with one layer of percent and JSON escapes taken off, which still knows where its parts came from.

use std::ops::Range;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;

static ESCAPES: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"%[0-7][[:xdigit:]]|(?:%[89a-fA-F][[:xdigit:]])+|(?:\\u[[:xdigit:]]{4})+|\\["\\/bfnrt]"#;
    Regex::new(pattern).expect("a valid pattern")
});

pub(crate) struct Unescaped {
    pub text: String,
    /// Each escape: where it stands now, and where it stood.
    escapes: Vec<(Range<usize>, Range<usize>)>,
}

impl Unescaped {
    /// None when there is nothing to take off.
    pub fn new(source: &str) -> Option<Self> {
        if !source.contains(['%', '\\']) {
            return None;
        }
        let (mut text, mut escapes, mut done) = (String::new(), Vec::new(), 0);
        for escape in ESCAPES.find_iter(source) {
            text.push_str(&source[done..escape.start()]);
            let start = text.len();
            if escape.as_str().starts_with('%') {
                text.push_str(&percent_decode_str(escape.as_str()).decode_utf8_lossy());
            } else {
                let read = serde_json::from_str::<String>(&format!("\"{}\"", escape.as_str()));
                text.push_str(read.as_deref().unwrap_or("\u{fffd}"));
            }
            escapes.push((start..text.len(), escape.range()));
            done = escape.end();
        }
        text.push_str(&source[done..]);
        (!escapes.is_empty()).then_some(Self { text, escapes })
    }

    /// Where a part of it stood. An escape that the part only touches counts whole.
    pub fn source_of(&self, part: &Range<usize>) -> Range<usize> {
        let last_before =
            |position| self.escapes[..self.escapes.partition_point(|(now, _)| now.start < position)].last();
        let start = match last_before(part.start) {
            Some((now, then)) if part.start < now.end => then.start,
            Some((now, then)) => then.end + part.start - now.end,
            None => part.start,
        };
        start..last_before(part.end).map_or(part.end, |(now, then)| then.end + part.end.saturating_sub(now.end))
    }
}
