//! An action's path, with its `{parameter}` and `{{variable}}` holes.

use crate::template::{self, Piece};

pub enum Part<'a> {
    Text(&'a str),
    Parameter(&'a str),
    Variable(&'a str),
}

pub fn parts(path: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    for piece in template::pieces(path.trim()) {
        match piece {
            Piece::Hole { name, .. } => parts.push(Part::Variable(name)),
            Piece::Text(mut rest) => {
                while let Some((before, (name, after))) =
                    rest.split_once('{').and_then(|(before, inside)| Some((before, inside.split_once('}')?)))
                {
                    parts.extend([Part::Text(before), Part::Parameter(name)]);
                    rest = after;
                }
                parts.push(Part::Text(rest));
            }
        }
    }
    parts
}

pub fn placeholders(path: &str) -> impl Iterator<Item = &str> {
    parts(path).into_iter().filter_map(|part| match part {
        Part::Parameter(name) => Some(name),
        Part::Text(_) | Part::Variable(_) => None,
    })
}
