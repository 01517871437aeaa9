//! Writing Liquid templates, in which the user's text stays text.

use toolbooth_core::path::Step;
use toolbooth_core::template::Template;
use toolbooth_core::template::{self, Piece};

/// A text with `{{variable}}` holes. `rename` gives each variable's name in Liquid.
pub fn template(text: &str, mut rename: impl FnMut(&str) -> String) -> String {
    let piece = |piece| match piece {
        Piece::Text(text) => literal(text),
        Piece::Hole { name, .. } => output(&rename(name)),
    };
    Template::new(text).pieces().map(piece).collect()
}

pub fn output(expression: &str) -> String {
    template::hole(expression)
}

/// `$.data[0]['first-name']`. None when a key could end its quotes or the tag.
pub fn path(steps: &[Step]) -> Option<String> {
    let step = |step: &Step| match step {
        Step::Index(index) => Some(format!("[{index}]")),
        Step::Key(key) if is_identifier(key) => Some(format!(".{key}")),
        Step::Key(key) if !key.contains(['\'', '\\', '{', '}']) => Some(format!("['{key}']")),
        _ => None,
    };
    steps.iter().try_fold("$".to_owned(), |path, each| Some(path + &step(each)?))
}

pub fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Words that Liquid reads as values or operators, never as variables.
pub fn is_reserved(name: &str) -> bool {
    matches!(name, "true" | "false" | "nil" | "null" | "empty" | "blank" | "and" | "or" | "not" | "contains")
}

/// Unlike a `raw` block, which the text could close, a quoted brace is always safe.
fn literal(text: &str) -> String {
    let could_open_a_tag = text.contains("{{") || text.contains("{%") || text.ends_with('{');
    if could_open_a_tag { text.replace('{', "{{ '{' }}") } else { text.into() }
}
