//! A collection's `{{variables}}`. One that has no value stays a hole.

use std::cell::Cell;
use std::collections::HashMap;

use indexmap::IndexMap;
use serde_json::Value;
use toolbooth_core::secret::Secret;
use toolbooth_core::template::Template;
use toolbooth_core::{Message, Result, json, limits, names};

use crate::import::{Lenient, first, secrets};

/// How many times a value is read again for variables of its own.
const NESTING: usize = 4;

#[derive(Default)]
pub struct Variables<'a> {
    /// Every list met, by its address.
    lists: IndexMap<*const Value, HashMap<&'a str, &'a Value>>,
    /// Those that the current request sees, the outermost first.
    in_scope: Vec<usize>,
    /// Values that quote each other can grow out of all proportion.
    written: Cell<usize>,
}

impl<'a> Variables<'a> {
    pub fn enter(&mut self, scopes: &[&'a Value]) {
        self.in_scope.clear();
        for list in scopes.iter().filter(|list| list.is_array()) {
            let entry = self.lists.entry(std::ptr::from_ref(*list));
            self.in_scope.push(entry.index());
            let enabled = list.items().iter().filter(|variable| variable["disabled"] != true);
            entry.or_insert_with(|| enabled.map(|variable| (name(variable), variable)).collect());
        }
    }

    pub fn fill(&self, text: &str) -> String {
        self.fill_if(text, NESTING, &|_| true)
    }

    /// Leaves the secrets as holes.
    pub fn fill_public(&self, text: &str) -> String {
        self.fill_if(text, NESTING, &|variable| !is_secret(variable))
    }

    /// Also leaves the ids, which differ from call to call.
    pub fn fill_path(&self, text: &str) -> String {
        let is_id = |variable: &Value| names::snake_case(name(variable)).rsplit('_').next() == Some("id");
        self.fill_if(text, NESTING, &|variable| !is_secret(variable) && !is_id(variable))
    }

    pub fn holds_secret(&self, text: &str) -> bool {
        Template::new(text).holes().filter_map(|name| self.get(name)).any(is_secret)
    }

    pub fn secrets(&self) -> impl Iterator<Item = Secret> {
        let all = self.lists.values().flat_map(HashMap::values);
        all.filter(|variable| is_secret(variable)).filter_map(|variable| secrets::real(variable["value"].text()))
    }

    pub fn check_size(&self) -> Result<()> {
        if self.written.get() > limits::FILE_BYTES { Err(Message::expands_past(limits::FILE_BYTES)) } else { Ok(()) }
    }

    fn get(&self, name: &str) -> Option<&'a Value> {
        self.in_scope.iter().rev().find_map(|list| self.lists[*list].get(name).copied())
    }

    fn fill_if(&self, text: &str, nesting: usize, is_wanted: &dyn Fn(&Value) -> bool) -> String {
        Template::new(text).fill(|name| {
            let variable = self.get(name).filter(|variable| nesting > 0 && is_wanted(variable))?;
            let value = json::text(&variable["value"]);
            self.written.update(|written| written + value.len());
            (!value.is_empty() && self.check_size().is_ok()).then(|| self.fill_if(&value, nesting - 1, is_wanted))
        })
    }
}

fn name(variable: &Value) -> &str {
    first([variable["key"].text(), variable["id"].text()])
}

fn is_secret(variable: &Value) -> bool {
    variable["type"] == "secret" || secrets::is_secret_field(name(variable))
}
