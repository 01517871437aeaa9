//! The way from the root of a document to one of its nodes.

use serde_json::Value;

use super::{index_step, key_step};

#[derive(Debug, Clone, Copy)]
pub enum TrailStep<'a> {
    Key(&'a str),
    Index(usize),
}

#[derive(Debug, Default)]
pub struct Trail<'a>(Vec<TrailStep<'a>>);

/// The children of a node, each with the step that leads to it.
pub fn steps_from(node: &Value) -> impl Iterator<Item = (TrailStep<'_>, &Value)> {
    let items = node.as_array().into_iter().flatten().enumerate().map(|(index, item)| (TrailStep::Index(index), item));
    items.chain(node.as_object().into_iter().flatten().map(|(key, field)| (TrailStep::Key(key), field)))
}

impl<'a> TrailStep<'a> {
    pub fn key(self) -> Option<&'a str> {
        match self {
            Self::Key(key) => Some(key),
            Self::Index(_) => None,
        }
    }
}

impl<'a> Trail<'a> {
    pub fn push(&mut self, step: TrailStep<'a>) {
        self.0.push(step);
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(|step| step.key())
    }

    /// `$.data[2].id`.
    pub fn path(&self) -> String {
        self.write(index_step)
    }

    /// `$.data[*].id`.
    pub fn path_in_every_item(&self) -> String {
        self.write(|_| "[*]".into())
    }

    fn write(&self, item: fn(usize) -> String) -> String {
        self.0.iter().fold("$".into(), |path, step| match *step {
            TrailStep::Key(key) => path + &key_step(key),
            TrailStep::Index(index) => path + &item(index),
        })
    }
}
