//! curl's own variables: `--variable` sets them, and `--expand-NAME` reads them.

use std::collections::{HashMap, HashSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use toolbooth_core::template::{self, Piece, Template};
use toolbooth_core::wire::encode;
use toolbooth_core::{json, limits};

#[derive(Default)]
pub struct Variables {
    /// None for one that comes from a file or from the environment.
    values: HashMap<String, Option<String>>,
    /// Those of them that were read.
    pub unknowns: HashSet<String>,
    /// Variables that quote each other can grow out of all proportion.
    expanded_bytes: usize,
}

impl Variables {
    /// `name=text`, `name@file` or `%NAME`. False for another form.
    pub fn set(&mut self, definition: &str) -> bool {
        let (name, rest) = definition.split_at(definition.find(['=', '@']).unwrap_or(definition.len()));
        let value = rest.strip_prefix('=').filter(|_| !name.starts_with('%'));
        let name = name.trim_start_matches('%');
        self.values.insert(name.into(), value.map(str::to_owned));
        is_name(name)
    }

    /// None when the result cannot be known. `of_shell` holds the holes that are not curl's.
    pub fn expand(&mut self, text: &str, of_shell: &HashSet<String>) -> Option<String> {
        let mut expanded = String::new();
        for piece in Template::new(text).pieces() {
            match piece {
                Piece::Text(text) => expanded.push_str(text),
                Piece::Hole { source, .. } if expanded.ends_with('\\') => {
                    expanded.pop();
                    expanded.push_str(source);
                }
                Piece::Hole { name, source } => {
                    let mut parts = name.split(':');
                    let name = parts.next()?;
                    match self.values.get(name).cloned() {
                        None if !is_name(name) || of_shell.contains(name) => expanded.push_str(source),
                        Some(None) if parts.all(|function| matches!(function, "trim" | "json" | "url")) => {
                            self.unknowns.insert(name.into());
                            expanded.push_str(&template::hole(name));
                        }
                        Some(None) => return None,
                        // One that was never set is empty.
                        value => {
                            let value = self.counted(value.flatten().unwrap_or_default())?;
                            let value = parts.try_fold(value, |value, name| self.counted(apply(name, &value)?))?;
                            expanded.push_str(&value);
                        }
                    }
                }
            }
        }
        Some(expanded)
    }

    fn counted(&mut self, value: String) -> Option<String> {
        self.expanded_bytes += value.len();
        (self.expanded_bytes <= limits::FILE_BYTES / 64).then_some(value)
    }
}

fn is_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn apply(function: &str, value: &str) -> Option<String> {
    Some(match function {
        "trim" => value.trim().into(),
        "url" => encode(value),
        "json" => json::compact(&value).strip_prefix('"')?.strip_suffix('"')?.into(),
        "b64" if !Template::new(value).has_holes() => BASE64_STANDARD.encode(value),
        "64dec" => String::from_utf8(BASE64_STANDARD.decode(value).ok()?).ok()?,
        _ => return None,
    })
}
