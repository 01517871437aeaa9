//! The shapes of two answers, and how they differ. Values only help to tell a renamed field from a new one.

use std::collections::{BTreeSet, HashSet, VecDeque};

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::hiding::{are_alike, bare};
use crate::{json, names, path};

/// A field that is gone is looked for among this many new ones, and this many are looked for.
const MOST_CANDIDATES: usize = 300;
/// A shorter value is too common to show where a field has moved.
const SHORTEST_TELLING: usize = 3;

/// The keys that lead to a field. None stands for every item of a list.
pub type Place = Vec<Option<String>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "DriftKind")]
pub enum Kind {
    Added,
    Removed,
    Renamed,
    Retyped,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Difference {
    pub kind: Kind,
    /// In the earlier answer, or in the later one for a field that was added.
    pub place: Place,
    /// Where a renamed field stands once the earlier renames are made, and where it goes.
    pub moving: Option<(Place, Place)>,
    /// Of a retyped field, before and after.
    pub types: Option<[String; 2]>,
}

/// All the items of a list have one.
#[derive(Default)]
struct Shape<'a> {
    /// Null is none.
    types: BTreeSet<&'static str>,
    sample: Option<&'a str>,
    /// How many values it stands for, and how many of them are objects.
    count: usize,
    objects: usize,
    fields: IndexMap<&'a str, Shape<'a>>,
    items: Option<Box<Shape<'a>>>,
}

#[derive(Clone)]
struct Field<'s> {
    shape: &'s Shape<'s>,
    place: Place,
    /// In the terms of the later answer.
    now: Place,
}

#[derive(Default)]
struct Comparison<'s> {
    found: Vec<Difference>,
    gone: VecDeque<Field<'s>>,
    come: Vec<Field<'s>>,
    taken: HashSet<Place>,
}

pub fn differences(before: &Value, after: &Value) -> Vec<Difference> {
    let (mut old, mut new) = (Shape::default(), Shape::default());
    old.take(before);
    new.take(after);
    let mut comparison = Comparison::default();
    comparison.compare(&Field::root(&old), &Field::root(&new));
    comparison.finish()
}

pub fn path_of(place: &[Option<String>]) -> String {
    place.iter().fold("$".into(), |path, key| path + &key.as_deref().map_or_else(|| "[*]".into(), path::key_step))
}

/// A date or a number as a key is data, and its object is a list.
pub fn step(key: &str) -> Option<String> {
    (!key.starts_with(|first: char| first.is_ascii_digit())).then(|| key.into())
}

impl<'a> Shape<'a> {
    fn take(&mut self, value: &'a Value) {
        self.count += 1;
        self.types.extend((!value.is_null()).then(|| json::type_name(value)));
        self.sample = self.sample.or(json::scalar_text(value));
        self.objects += usize::from(value.is_object());
        for (at, child) in path::steps_from(value) {
            match at.key().filter(|key| step(key).is_some()) {
                Some(key) => self.fields.entry(key).or_default().take(child),
                None => self.items.get_or_insert_default().take(child),
            }
        }
    }

    fn suits(&self, other: &Self) -> bool {
        self.types.is_empty() || other.types.is_subset(&self.types)
    }
}

impl<'s> Field<'s> {
    fn root(shape: &'s Shape<'s>) -> Self {
        Self { shape, place: Place::new(), now: Place::new() }
    }

    /// `parent` is where this field stands in the later answer.
    fn child(&self, parent: &Place, key: Option<&str>, shape: &'s Shape<'s>) -> Self {
        let under = |place: &Place| place.iter().cloned().chain([key.map(String::from)]).collect();
        Self { shape, place: under(&self.place), now: under(parent) }
    }

    fn children(&self) -> Vec<Self> {
        let fields = self.shape.fields.iter().map(|(key, shape)| self.child(&self.now, Some(key), shape));
        let items = self.shape.items.iter().flat_map(|items| self.child(&self.now, None, items).children());
        fields.chain(items).collect()
    }

    fn with_descendants(fields: &[Self]) -> Vec<Self> {
        let (mut all, mut next) = (fields[..fields.len().min(MOST_CANDIDATES)].to_vec(), 0);
        while next < all.len() && all.len() < MOST_CANDIDATES {
            all.extend(all[next].children());
            next += 1;
        }
        all
    }

    /// None unless `new` could be this field under another name, or in another place.
    fn likeness(&self, new: &Self) -> Option<usize> {
        let depth = |field: &Self| field.now.iter().filter(|key| key.is_none()).count();
        let ((Some(key), parent), (Some(new_key), new_parent)) = (self.now.split_last()?, new.now.split_last()?) else {
            return None;
        };
        let (old_shape, is_sibling) = (self.shape, parent == new_parent);
        let is_same_key = bare(key) == bare(new_key);
        if depth(self) != depth(new) || !is_same_key && !old_shape.suits(new.shape) {
            return None;
        }
        let [words, new_words] = [key, new_key].map(|key| names::plain_words(key));
        let is_alike = is_sibling && (are_alike(&words, &new_words) || are_alike(&new_words, &words));
        let sample = old_shape.sample.filter(|it| it.len() >= if is_sibling { 1 } else { SHORTEST_TELLING });
        let keys =
            |shape: &'s Shape<'s>| shape.items.as_deref().unwrap_or(shape).fields.keys().collect::<BTreeSet<_>>();
        let has_same_content = sample.is_some() && sample == new.shape.sample
            || !keys(old_shape).is_empty() && keys(old_shape) == keys(new.shape);
        let signs = 4 * usize::from(is_same_key) + 2 * usize::from(is_alike) + 2 * usize::from(has_same_content);
        (signs > 0).then_some(signs + usize::from(is_sibling))
    }
}

impl<'s> Comparison<'s> {
    fn compare(&mut self, old: &Field<'s>, new: &Field<'s>) {
        if !old.shape.suits(new.shape) {
            let types = [old, new].map(|field| field.shape.types.iter().copied().collect::<Vec<_>>().join(", "));
            self.found.push(Difference { types: Some(types), ..difference(Kind::Retyped, &old.place) });
        }
        if let Some((items, new_items)) = old.shape.items.as_ref().zip(new.shape.items.as_ref()) {
            self.compare(&old.child(&new.now, None, items), &new.child(&new.now, None, new_items));
        }
        if old.shape.objects == 0 || new.shape.objects == 0 {
            return;
        }
        for (key, shape) in &old.shape.fields {
            let field = old.child(&new.now, Some(key), shape);
            match new.shape.fields.get(key) {
                Some(same) => self.compare(&field, &new.child(&new.now, Some(key), same)),
                // One that only some items had may be lacking in all of these.
                None if shape.count < old.shape.objects => {}
                None => self.gone.push_back(field),
            }
        }
        let added = new.shape.fields.iter().filter(|(key, _)| !old.shape.fields.contains_key(*key));
        self.come.extend(added.map(|(key, shape)| new.child(&new.now, Some(key), shape)));
    }

    /// The new field that is most like `old`, unless one that is still to be looked for is more like it.
    fn successor(&self, old: &Field<'s>, candidates: &[Field<'s>]) -> Option<Field<'s>> {
        let free = candidates.iter().filter(|new| !self.taken.contains(&new.now));
        let (likeness, best) = free.filter_map(|new| Some((old.likeness(new)?, new))).rev().max_by_key(|it| it.0)?;
        let mut rivals = self.gone.iter().take(MOST_CANDIDATES);
        rivals.all(|rival| rival.likeness(best) <= Some(likeness)).then(|| best.clone())
    }

    fn finish(mut self) -> Vec<Difference> {
        let mut looked_for = 0;
        while let Some(old) = self.gone.pop_front() {
            looked_for += 1;
            let candidates =
                if looked_for > MOST_CANDIDATES { Vec::new() } else { Field::with_descendants(&self.come) };
            let has_moved = |inner: &Field<'s>| self.successor(inner, &candidates).is_some();
            if let Some(new) = self.successor(&old, &candidates) {
                let moving = Some((old.now.clone(), new.now.clone()));
                self.found.push(Difference { moving, ..difference(Kind::Renamed, &old.place) });
                self.taken.insert(new.now.clone());
                self.compare(&old, &new);
            } else if !candidates.is_empty() && Field::with_descendants(&old.children()).iter().any(has_moved) {
                self.gone.extend(old.children());
            } else {
                self.found.push(difference(Kind::Removed, &old.place));
            }
        }
        let is_new = |field: &&Field<'s>| self.taken.iter().all(|taken| !taken.starts_with(&field.now));
        let added = self.come.iter().filter(is_new).map(|field| difference(Kind::Added, &field.now));
        self.found.iter().cloned().chain(added).collect()
    }
}

fn difference(kind: Kind, place: &Place) -> Difference {
    Difference { kind, place: place.clone(), moving: None, types: None }
}
