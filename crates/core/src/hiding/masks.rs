//! The echoes of hidden values in what one call would give the model, each with the text that masks it.

use std::collections::HashMap;

use serde_json::Value;

use super::finder::{Cause, Finder, Hit, masked};
use super::{HIDDEN, HiddenNodes, HiddenValues, Leak, LeakPlace, Miss};
use crate::json::{self, address};
use crate::path::{self, Trail};
use crate::wire::url;
use crate::{Message, segment};

const LONGEST_QUOTE: usize = 80;

#[derive(Default)]
pub(crate) struct Masks {
    /// By the address of the node.
    values: HashMap<usize, String>,
    /// By the address of the node that the key names.
    keys: HashMap<usize, String>,
    /// For a body that is not JSON, or the studio's own words.
    pub text: Option<String>,
    pub url: Option<String>,
    pub echoes: Vec<Echo>,
}

pub(crate) struct Echo {
    /// The address of the node that has it, if one does.
    pub node: Option<usize>,
    cause: Cause,
    place: LeakPlace,
    quote: Vec<segment::Segment>,
}

struct Walk<'a> {
    finder: Finder<'a>,
    hidden: &'a HiddenNodes,
    is_error: bool,
    /// The path of the request, when it holds a hidden value.
    telling_path: Option<&'a str>,
    masks: Masks,
}

impl Masks {
    /// `address` is the URL of the request, which an answer may quote.
    pub fn of_json(values: &HiddenValues, hidden: &HiddenNodes, root: &Value, is_error: bool, address: &str) -> Self {
        let mut finder = Finder::new(values);
        finder.missed_keys = &hidden.missed_keys;
        if finder.has_nothing_to_find() {
            return Self::default();
        }
        let telling_path = telling_path(finder, address);
        let mut walk = Walk { finder, hidden, is_error, telling_path, masks: Self::default() };
        walk.node(root, "", &mut Trail::default());
        walk.masks
    }

    pub fn of_text(values: &HiddenValues, text: &str, address: &str, place: LeakPlace) -> Self {
        let (finder, mut masks) = (Finder::new(values), Self::default());
        if !finder.has_nothing_to_find() {
            let mut hits = finder.in_text(text);
            hits.extend(in_quoted_path(finder, text, telling_path(finder, address)));
            masks.text = masks.note(None, text, &hits, || place);
        }
        masks
    }

    /// Adds the URL that an error quotes.
    pub fn with_url(mut self, values: &HiddenValues, address: &str) -> Self {
        if !values.is_empty() {
            self.url = self.note(None, address, &Finder::new(values).in_url(address), || LeakPlace::Url);
        }
        self
    }

    /// Adds the fields that the missed rows were probably meant to hide.
    pub fn with_renamed(mut self, misses: &[Miss<'_>]) -> Self {
        for Miss { row, likely } in misses {
            let cause = Cause::Renamed { variable: row.mapping.variable.clone(), path: row.mapping.path.clone() };
            for (node, place) in likely {
                if self.values.insert(address(node), HIDDEN.into()).is_none_or(|mask| mask != HIDDEN) {
                    let quote = vec![segment::Segment::marked(json::cut(&json::text(node), LONGEST_QUOTE))];
                    self.echoes.push(Echo {
                        node: Some(address(node)),
                        cause: cause.clone(),
                        place: place.clone(),
                        quote,
                    });
                }
            }
        }
        self
    }

    /// Whether the key of a row that found nothing stands where no path reaches.
    pub fn has_missed_key(&self) -> bool {
        self.echoes.iter().any(|echo| matches!(echo.cause, Cause::Key(_)))
    }

    pub fn is_empty(&self) -> bool {
        self.echoes.is_empty()
    }

    pub(super) fn touch_json(&self) -> bool {
        !self.values.is_empty() || !self.keys.is_empty()
    }

    pub(super) fn value(&self, node: &Value) -> Option<&str> {
        self.values.get(&address(node)).map(String::as_str)
    }

    pub(super) fn key(&self, node: &Value) -> Option<&str> {
        self.keys.get(&address(node)).map(String::as_str)
    }

    /// Gives the masked text, if there is a hit.
    fn note(
        &mut self,
        node: Option<&Value>,
        text: &str,
        hits: &[Hit],
        at: impl FnOnce() -> LeakPlace,
    ) -> Option<String> {
        hits.first()?;
        let (place, first) = (at(), self.echoes.len());
        for Hit { range, cause } in hits {
            if self.echoes[first..].iter().all(|echo| echo.cause != *cause) {
                let quote = segment::excerpt(text, range.clone());
                self.echoes.push(Echo { node: node.map(address), cause: cause.clone(), place: place.clone(), quote });
            }
        }
        Some(masked(text, hits))
    }
}

impl Echo {
    /// What it is where nothing masks it: a leak, or else a warning that the platform may show something.
    pub fn unmasked(&self, row_can_hide: bool) -> Result<Leak, Message> {
        let leak =
            |variable| Leak { quote: self.quote.clone(), row_can_hide, ..Leak::at(variable, self.place.clone()) };
        match (&self.cause, &self.place) {
            (Cause::Value(variable), _) => Ok(leak(variable)),
            (Cause::Renamed { variable, path }, _) => Ok(Leak { missed_path: Some(path.clone()), ..leak(variable) }),
            (Cause::Key(key), LeakPlace::Field { every, .. }) => {
                Err(Message::HiddenKeyElsewhere { key: key.clone(), field: every.clone() })
            }
            (Cause::Key(_), _) => Err(Message::CannotHideInText),
        }
    }
}

impl<'a> Walk<'a> {
    fn node(&mut self, node: &'a Value, key: &'a str, trail: &mut Trail<'a>) {
        if self.hidden.contains(node) {
            return;
        }
        if let Some(text) = json::scalar_text(node) {
            let mut hits = self.finder.in_field(key, text);
            hits.extend(in_quoted_path(self.finder, text, self.telling_path));
            let mask = self.masks.note(Some(node), text, &hits, || field(trail));
            self.masks.values.extend(mask.map(|mask| (address(node), mask)));
        }
        for (step, child) in path::steps_from(node) {
            if let Some(name) = step.key().filter(|_| !self.hidden.contains(child)) {
                // Only a row on the object around it can take a key away.
                let mask = self.masks.note(Some(node), name, &self.finder.in_text(name), || field(trail));
                self.masks.keys.extend(mask.map(|mask| (address(child), mask)));
            }
            trail.push(step);
            self.node(child, step.key().unwrap_or(key), trail);
            self.missed_key(step.key(), child, trail);
            trail.pop();
        }
    }

    fn missed_key(&mut self, key: Option<&str>, node: &Value, trail: &Trail<'_>) {
        let is_missed = |key: &&str| self.is_error && self.finder.missed_keys.contains(&super::bare(key));
        let is_told = !self.hidden.contains(node) && !node.is_null() && !node.is_boolean();
        if let Some(key) = key.filter(is_missed).filter(|_| is_told && self.masks.value(node) != Some(HIDDEN)) {
            let (node, cause) = (address(node), Cause::Key(key.into()));
            self.masks.echoes.push(Echo { node: Some(node), cause, place: field(trail), quote: Vec::new() });
            self.masks.values.insert(node, HIDDEN.into());
        }
    }
}

fn field(trail: &Trail<'_>) -> LeakPlace {
    LeakPlace::Field { path: trail.path(), every: trail.path_in_every_item() }
}

fn telling_path<'a>(finder: Finder<'_>, address: &'a str) -> Option<&'a str> {
    let path = url::after_origin(address).split('?').next()?;
    (!finder.in_url(path).is_empty()).then_some(path)
}

/// Many servers quote the path of the request in their errors.
fn in_quoted_path(finder: Finder<'_>, text: &str, path: Option<&str>) -> Vec<Hit> {
    let quotes = path.into_iter().flat_map(|path| text.match_indices(path));
    let moved = |(start, path)| {
        let hits = finder.in_url(path).into_iter();
        hits.map(move |hit| Hit { range: start + hit.range.start..start + hit.range.end, ..hit })
    };
    quotes.flat_map(moved).collect()
}
