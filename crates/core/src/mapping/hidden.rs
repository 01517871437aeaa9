//! The nodes of an answer that the model must not get.
//!
//! Nodes are told apart by address, so hiding shifts no index and costs one pass.

use std::collections::HashSet;

use aho_corasick::AhoCorasick;
use serde_json::Value;

use super::path::{self, Path};
use super::search::Search;
use crate::json;
use crate::project::Mapping;

/// The shorter a hidden text, the more often it is there by chance, so the closer the match has to be.
const SHORTEST_INSIDE_TEXT: usize = 4;
const SHORTEST_AS_WORD: usize = 3;
const SHORTEST_ECHO: usize = 2;
const MOST_ECHOES: usize = 5;

/// Identifies a node within one answer.
pub fn address(node: &Value) -> usize {
    std::ptr::from_ref(node).addr()
}

#[derive(Default)]
pub struct Hidden<'a> {
    /// What the paths matched, and everything inside it.
    addresses: HashSet<usize>,
    scalars: Vec<&'a Value>,
    matches: usize,
}

impl<'a> Hidden<'a> {
    pub fn of(mappings: &[Mapping], root: &'a Value) -> Self {
        let mut hidden = Self::default();
        let paths = mappings.iter().filter(|row| row.hide_from_model).filter_map(|row| Path::parse(&row.path).ok());
        // What a path that was stopped would have hidden is not known, so all of the answer is.
        for node in paths.flat_map(|path| path.search(root, &mut Search::new(root)).unwrap_or(vec![root])) {
            hidden.matches += usize::from(!hidden.contains(node));
            hidden.insert(node);
        }
        hidden
    }

    fn insert(&mut self, node: &'a Value) {
        if self.addresses.insert(address(node)) {
            if node.is_string() || node.is_number() {
                self.scalars.push(node);
            }
            json::children(node).for_each(|child| self.insert(child));
        }
    }

    /// How many nodes the paths matched.
    pub fn count(&self) -> usize {
        self.matches
    }

    pub fn contains(&self, node: &Value) -> bool {
        self.addresses.contains(&address(node))
    }

    /// A copy of `node` without what is hidden. None when it is hidden itself.
    pub fn strip(&self, node: &Value) -> Option<Value> {
        Some(match node {
            _ if self.matches == 0 => node.clone(),
            _ if self.contains(node) => return None,
            Value::Array(items) => items.iter().filter_map(|item| self.strip(item)).collect(),
            Value::Object(fields) => fields.iter().filter_map(|(key, field)| Some((key, self.strip(field)?))).collect(),
            scalar => scalar.clone(),
        })
    }

    /// The fields of `views` that still hold the text of a hidden value, as it came or as it was `cleaned`.
    pub(crate) fn echoes(&self, views: &[&Value], cleaned: &[&str]) -> Vec<String> {
        let texts = self.scalars.iter().filter_map(|node| scalar_text(node)).chain(cleaned.iter().copied());
        let whole: HashSet<_> = texts.filter(|text| text.trim().len() >= SHORTEST_ECHO).collect();
        if whole.is_empty() {
            return Vec::new();
        }
        let inside = AhoCorasick::new(whole.iter().filter(|text| text.len() >= SHORTEST_INSIDE_TEXT)).ok();
        let is_echo = |text: &str| {
            let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() >= SHORTEST_AS_WORD);
            whole.contains(text)
                || inside.as_ref().is_some_and(|search| search.is_match(text))
                || words.any(|word| whole.contains(word))
        };
        let mut fields = Vec::new();
        for view in views {
            find_fields(view, &mut Vec::new(), &is_echo, &mut fields);
        }
        fields
    }
}

fn scalar_text(node: &Value) -> Option<&str> {
    node.as_str().or_else(|| Some(node.as_number()?.as_str()))
}

enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

fn find_fields<'a>(node: &'a Value, trail: &mut Vec<Step<'a>>, is_echo: &dyn Fn(&str) -> bool, out: &mut Vec<String>) {
    if out.len() == MOST_ECHOES {
        return;
    }
    let key_echoes = matches!(trail.last(), Some(Step::Key(key)) if key.len() >= SHORTEST_INSIDE_TEXT && is_echo(key));
    if key_echoes || scalar_text(node).is_some_and(is_echo) {
        let steps = trail.iter().map(|step| match step {
            Step::Key(key) => path::key_step(key),
            Step::Index(index) => path::index_step(*index),
        });
        return out.push(format!("${}", steps.collect::<String>()));
    }
    let items = node.as_array().into_iter().flatten().enumerate().map(|(index, item)| (Step::Index(index), item));
    let fields = node.as_object().into_iter().flatten().map(|(key, field)| (Step::Key(key), field));
    for (step, child) in items.chain(fields) {
        trail.push(step);
        find_fields(child, trail, is_echo, out);
        trail.pop();
    }
}
