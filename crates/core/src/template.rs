//! Text with `{{name}}` holes. A filled-in value is never read again for holes.

use std::sync::LazyLock;

use regex::Regex;

pub const ENV_PREFIX: &str = "env.";

static HOLE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{\{\s*([^{}\s]+)\s*\}\}").expect("a valid pattern"));

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Piece<'a> {
    Text(&'a str),
    Hole { name: &'a str, source: &'a str },
}

pub fn pieces(template: &str) -> Vec<Piece<'_>> {
    if !template.contains("{{") {
        return vec![Piece::Text(template)];
    }
    let mut pieces = Vec::new();
    let mut done = 0;
    for hole in HOLE.find_iter(template) {
        let source = hole.as_str();
        pieces.push(Piece::Text(&template[done..hole.start()]));
        pieces.push(Piece::Hole { name: source.trim_matches(['{', '}']).trim(), source });
        done = hole.end();
    }
    pieces.push(Piece::Text(&template[done..]));
    pieces
}

pub fn holes(template: &str) -> impl Iterator<Item = &str> {
    pieces(template).into_iter().filter_map(|piece| match piece {
        Piece::Hole { name, .. } => Some(name),
        Piece::Text(_) => None,
    })
}

/// The holes that are variables, and not environment values.
pub fn variables(template: &str) -> impl Iterator<Item = &str> {
    holes(template).filter(|name| !name.starts_with(ENV_PREFIX))
}

/// Fills the holes that `lookup` has a value for, and leaves the others as they were written.
pub fn fill<V: AsRef<str>>(template: &str, mut lookup: impl FnMut(&str) -> Option<V>) -> String {
    let mut filled = String::with_capacity(template.len());
    for piece in pieces(template) {
        match piece {
            Piece::Text(text) => filled.push_str(text),
            Piece::Hole { name, source } => filled.push_str(lookup(name).as_ref().map_or(source, V::as_ref)),
        }
    }
    filled
}

pub fn hole(name: &str) -> String {
    format!("{{{{{name}}}}}")
}
