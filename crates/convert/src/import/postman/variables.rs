//! A collection's `{{variables}}`. One that has no value stays a hole.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use indexmap::IndexMap;
use serde_json::Value;
use toolbooth_core::secret::{Carrier, Secret, real};
use toolbooth_core::template::Template;
use toolbooth_core::{Message, Result, json, limits, names};

use super::generated;
use crate::import::keys::Keys;
use crate::import::{Lenient, first};

/// How many times a value is read again for variables of its own.
const NESTING: usize = 4;
/// A longer value is not searched for the shape of a secret, since that is done at each use.
const LONGEST_KEY: usize = 4096;

#[derive(Default)]
pub struct Variables<'a> {
    /// Every list met, by its address.
    lists: IndexMap<*const Value, HashMap<&'a str, &'a Value>>,
    /// Those that the current request sees, the outermost first.
    in_scope: Vec<usize>,
    /// Values that quote each other can grow out of all proportion.
    written: Cell<usize>,
    /// The secret ones that a request sends beside its sign-in.
    pub keys: RefCell<Keys>,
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

    /// Makes keys of the secrets.
    pub fn fill_request(&self, text: &str) -> String {
        self.with_keys(&self.fill_public(text))
    }

    /// Also leaves the ids as holes, since they differ from call to call.
    pub fn fill_path(&self, text: &str) -> String {
        let is_id = |variable: &Value| names::snake_case(name(variable)).rsplit('_').next() == Some("id");
        self.with_keys(&self.fill_if(text, NESTING, &|variable| !is_secret(variable) && !is_id(variable)))
    }

    pub fn holds_secret(&self, text: &str) -> bool {
        Template::new(text).holes().filter_map(|name| self.get(name)).any(is_secret)
    }

    pub fn secrets(&self) -> impl Iterator<Item = Secret> {
        let all = self.lists.values().flat_map(HashMap::values);
        all.filter(|variable| is_secret(variable)).filter_map(|variable| real(variable["value"].text()))
    }

    pub fn check_size(&self) -> Result<()> {
        if self.written.get() > limits::FILE_BYTES { Err(Message::expands_past(limits::FILE_BYTES)) } else { Ok(()) }
    }

    fn with_keys(&self, text: &str) -> String {
        Template::new(text).fill(|name| {
            let secret = real(&self.fill(self.get(name).filter(|variable| is_secret(variable))?["value"].text()));
            Some(self.keys.borrow_mut().hold(name, secret))
        })
    }

    fn get(&self, name: &str) -> Option<&'a Value> {
        self.in_scope.iter().rev().find_map(|list| self.lists[*list].get(name).copied())
    }

    fn fill_if(&self, text: &str, nesting: usize, is_wanted: &dyn Fn(&Value) -> bool) -> String {
        Template::new(text).fill(|name| {
            let Some(variable) = self.get(name) else { return generated::counterpart(name) };
            let variable = Some(variable).filter(|variable| nesting > 0 && is_wanted(variable))?;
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
    let (carrier, value) = (Carrier::Field(name(variable)), variable["value"].text());
    variable["type"] == "secret"
        || carrier.is_named_as_secret()
        || value.len() <= LONGEST_KEY && carrier.is_secret(value)
}
