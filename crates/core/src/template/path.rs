//! An action's path, with its `{parameter}` and `{{variable}}` holes.

use super::{Piece, Template};

#[derive(Debug, Clone)]
pub struct PathTemplate(Template);

pub enum PathPart<'a> {
    Text(&'a str),
    Parameter(&'a str),
    Hole(&'a str),
}

impl PathTemplate {
    pub fn new(path: &str) -> Self {
        Self(Template::new(path.trim()))
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// The path, with each `{parameter}` under the name that `rename` gives it.
    pub fn with_parameters(&self, rename: impl Fn(&str) -> String) -> String {
        let written = |part| match part {
            PathPart::Text(text) => text.into(),
            PathPart::Parameter(name) => format!("{{{}}}", rename(name)),
            PathPart::Hole(name) => super::hole(name),
        };
        self.parts().into_iter().map(written).collect()
    }

    pub fn parts(&self) -> Vec<PathPart<'_>> {
        let mut parts = Vec::new();
        for piece in self.0.pieces() {
            match piece {
                Piece::Hole { name, .. } => parts.push(PathPart::Hole(name)),
                Piece::Text(mut rest) => {
                    while let Some((before, (name, after))) =
                        rest.split_once('{').and_then(|(before, inside)| Some((before, inside.split_once('}')?)))
                    {
                        parts.extend([PathPart::Text(before), PathPart::Parameter(name)]);
                        rest = after;
                    }
                    parts.push(PathPart::Text(rest));
                }
            }
        }
        parts
    }

    pub fn parameters(&self) -> impl Iterator<Item = &str> {
        self.parts().into_iter().filter_map(|part| match part {
            PathPart::Parameter(name) => Some(name),
            PathPart::Text(_) | PathPart::Hole(_) => None,
        })
    }
}
