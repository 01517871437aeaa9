//! The values that a phone call has hidden so far.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use indexmap::map::Entry;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::finder::Finder;
use super::needles::Needles;
use super::{Leak, LeakPlace, Masks, bare};
use crate::json;

/// A shorter value is too often there by chance.
pub(super) const SHORTEST_ANYWHERE: usize = 4;
/// Together they keep the state small. An argument that is forgotten can only make the studio stricter.
const MOST_ARGUMENTS: usize = 128;
const LONGEST_ARGUMENT: usize = 256;

/// Where a value is looked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// In any text, if it is long enough.
    Anywhere,
    /// Under a key that it was found or sent with, and in a quoted URL.
    Key,
}

/// Cheap to clone.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HiddenValues {
    pub(super) anywhere: Arc<Anywhere>,
    pub(super) keyed: Arc<IndexMap<String, Arc<Keyed>>>,
    /// The model's latest arguments, as bare keys and values. What it sent itself cannot leak to it.
    pub(super) from_model: VecDeque<Arc<(String, String)>>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Anywhere {
    /// The variable of each value.
    pub values: IndexMap<String, String>,
    #[serde(skip)]
    needles: OnceLock<Arc<Needles>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Keyed {
    pub variable: String,
    /// Bare.
    pub keys: Vec<String>,
}

impl Anywhere {
    pub fn needles(&self) -> &Needles {
        self.needles.get_or_init(|| Needles::new(self.values.keys()).into())
    }
}

impl HiddenValues {
    pub fn is_empty(&self) -> bool {
        self.anywhere.values.is_empty() && self.keyed.is_empty()
    }

    pub(crate) fn follow(&mut self, variable: &str, text: &str, key: &str, reach: Reach) {
        let text = text.trim();
        if reach == Reach::Anywhere && text.chars().nth(SHORTEST_ANYWHERE - 1).is_some() {
            self.follow_anywhere(variable, text);
        } else if !text.is_empty() {
            let key = bare(key);
            if self.keyed.get(text).is_none_or(|known| !known.keys.contains(&key)) {
                let keyed = Arc::make_mut(&mut self.keyed);
                // The values of a long list share their variable and their key.
                let last =
                    keyed.last().map(|(_, last)| last).filter(|it| it.variable == variable && it.keys == [&*key]);
                let alike = last.cloned();
                match keyed.entry(text.into()) {
                    Entry::Occupied(known) => Arc::make_mut(known.into_mut()).keys.push(key),
                    Entry::Vacant(new) => {
                        new.insert(
                            alike.unwrap_or_else(|| Keyed { variable: variable.into(), keys: vec![key] }.into()),
                        );
                    }
                }
            }
        }
    }

    /// However short it is.
    pub(crate) fn follow_anywhere(&mut self, variable: &str, text: &str) {
        if !self.anywhere.values.contains_key(text) {
            let anywhere = Arc::make_mut(&mut self.anywhere);
            anywhere.values.insert(text.into(), variable.into());
            anywhere.needles = OnceLock::new();
        }
    }

    /// Each value with its variable, and the keys that it is known under.
    pub(crate) fn all(&self) -> impl Iterator<Item = (&str, &str, &[String])> {
        let anywhere = self.anywhere.values.iter().map(|(text, variable)| (&**text, &**variable, &[][..]));
        anywhere.chain(self.keyed.iter().map(|(text, known)| (&**text, &*known.variable, &*known.keys)))
    }

    /// Follows all that `other` does.
    pub(crate) fn merge(&mut self, other: &Self) {
        other.anywhere.values.iter().for_each(|(text, variable)| self.follow_anywhere(variable, text));
        for (text, known) in other.keyed.iter() {
            for key in &known.keys {
                self.follow(&known.variable, text, key, Reach::Key);
            }
        }
    }

    /// A request has sent `text` under `key`, which is where an echo of it would stand.
    pub(crate) fn note_sent(&mut self, key: &str, text: &str) {
        if let Some(variable) = self.keyed.get(text.trim()).map(|known| known.variable.clone()) {
            self.follow(&variable, text, key, Reach::Key);
        }
    }

    pub(crate) fn note_argument(&mut self, key: &str, value: &Value) {
        match (value, json::scalar_text(value)) {
            (Value::Object(fields), _) => fields.iter().for_each(|(key, field)| self.note_argument(key, field)),
            (_, None) => json::children(value).for_each(|item| self.note_argument(key, item)),
            (_, Some(text)) => {
                let inside = self.anywhere.needles().find(text).into_iter();
                let inside = inside.filter_map(|(_, index)| Some(bare(self.anywhere.values.get_index(index)?.0)));
                for known in inside.chain((text.len() <= LONGEST_ARGUMENT).then(|| bare(text))).collect::<Vec<_>>() {
                    self.remember_argument((bare(key), known));
                }
            }
        }
    }

    fn remember_argument(&mut self, argument: (String, String)) {
        self.from_model.retain(|earlier| **earlier != argument);
        if self.from_model.len() == MOST_ARGUMENTS {
            self.from_model.pop_front();
        }
        self.from_model.push_back(argument.into());
    }

    /// The same values, as if the model had sent none of them.
    pub(crate) fn without_exceptions(&self) -> Self {
        Self { from_model: VecDeque::new(), ..self.clone() }
    }

    pub(crate) fn leaks_in(&self, text: &str, place: LeakPlace) -> Vec<Leak> {
        Masks::of_text(self, text, "", place).echoes.iter().filter_map(|echo| echo.unmasked(false).ok()).collect()
    }

    /// `text`, with `[hidden]` for each of these values.
    pub fn mask<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let hits = Finder::new(self).in_text(text);
        if hits.is_empty() { text.into() } else { super::finder::masked(text, &hits).into() }
    }
}
