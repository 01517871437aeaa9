//! Hidden rows that find nothing in a success. The API may have renamed or moved what they hide.

use serde_json::Value;

use super::{HiddenNodes, LeakPlace};
use crate::path::{self, Step, Trail};
use crate::project::SavedResponse;
use crate::tool::{MappingRow, Tool};
use crate::{json, names};

/// Keys that say too little by themselves to be like another.
const COMMON_KEYS: [&str; 10] = ["id", "code", "name", "number", "key", "type", "value", "date", "nom", "numero"];
const KEYS_OF_ERRORS: [&str; 5] = ["error", "errors", "message", "detail", "fault"];
const LEAST_LIKENESS: f64 = 0.8;

pub(crate) struct Miss<'a> {
    pub row: &'a MappingRow,
    /// The fields whose key is spelt like the row's.
    pub likely: Vec<(&'a Value, LeakPlace)>,
}

/// Those that nothing explains: no empty list, no other row, and no failure that the row is there for.
pub(crate) fn misses<'a>(tool: &'a Tool, hidden: &HiddenNodes, root: &'a Value) -> Vec<Miss<'a>> {
    let miss = |row: &'a MappingRow| {
        let steps = row.path.as_ref()?.steps();
        if leads_to_nothing(&steps, root) || is_for_failures(row, &steps, &tool.saved_responses) {
            return None;
        }
        let mut likely = Vec::new();
        Wanted::new(row, &steps).find(root, &mut Trail::default(), &mut likely);
        let visible = tool.rows.iter().filter(|other| !other.mapping.hide_from_model).filter_map(|it| it.path.as_ref());
        let shown: Vec<_> = visible.flat_map(|path| path.find(root)).map(json::address).collect();
        likely.retain(|(node, _)| !shown.contains(&json::address(node)));
        let is_any_there = !likely.is_empty();
        likely.retain(|(node, _)| !hidden.contains(node) && !is_blank(node) && !node.is_boolean());
        (!is_any_there || !likely.is_empty()).then_some(Miss { row, likely })
    };
    hidden.missed_rows.iter().filter_map(|index| miss(&tool.rows[*index])).collect()
}

fn is_blank(node: &Value) -> bool {
    node.is_null() || node == "" || json::is_container(node) && json::children(node).next().is_none()
}

/// Whether the answer has the shape that the path expects, up to a place where it has nothing.
fn leads_to_nothing(steps: &[Step], node: &Value) -> bool {
    let Some((step, rest)) = steps.split_first().filter(|_| !is_blank(node)) else { return is_blank(node) };
    let has_rest = |item| {
        let mut keys = rest.iter().map_while(|step| if let Step::Key(key) = step { Some(key) } else { None });
        keys.try_fold(item, Value::get).is_some()
    };
    match (step, node) {
        (Step::Key(key), _) => node.get(key).is_some_and(|field| leads_to_nothing(rest, field)),
        (Step::Index(index), Value::Array(items)) => {
            usize::try_from(*index).ok().and_then(|at| items.get(at)).is_none_or(|item| leads_to_nothing(rest, item))
        }
        (Step::Wildcard, _) => json::is_container(node) && json::children(node).all(|it| leads_to_nothing(rest, it)),
        (Step::Other, Value::Array(items)) => !rest.is_empty() && items.iter().any(has_rest),
        _ => false,
    }
}

fn is_for_failures(row: &MappingRow, steps: &[Step], saved: &[SavedResponse]) -> bool {
    let is_in = |failure: bool| {
        let bodies = saved.iter().filter(|it| it.is_failure() == failure).filter_map(|it| json::parse(&it.body).ok());
        bodies.zip(row.path.iter().cycle()).any(|(body, path)| !path.find(&body).is_empty())
    };
    let is_named_so = matches!(steps.first(), Some(Step::Key(key)) if KEYS_OF_ERRORS.contains(&key.as_str()));
    (is_named_so || is_in(true)) && !is_in(false)
}

/// The keys of a row's path, as plain words.
struct Wanted {
    parents: Vec<String>,
    key: String,
}

impl Wanted {
    fn new(row: &MappingRow, steps: &[Step]) -> Self {
        let keys = steps.iter().filter_map(|step| if let Step::Key(key) = step { Some(key) } else { None });
        let parents = keys.filter(|key| *key != row.key()).map(|key| names::plain_words(key));
        Self { parents: parents.collect(), key: names::plain_words(row.key()) }
    }

    fn find<'a>(&self, node: &'a Value, trail: &mut Trail<'a>, found: &mut Vec<(&'a Value, LeakPlace)>) {
        for (step, child) in path::steps_from(node) {
            trail.push(step);
            if step.key().is_some_and(|key| self.is_like(&names::plain_words(key), trail)) {
                found.push((child, LeakPlace::Field { path: trail.path(), every: trail.path_in_every_item() }));
            } else {
                self.find(child, trail, found);
            }
            trail.pop();
        }
    }

    fn is_like(&self, key: &str, trail: &Trail<'_>) -> bool {
        let parent = self.parents.last();
        if COMMON_KEYS.contains(&self.key.as_str()) {
            let is_under = |parent: &String| trail.keys().any(|other| are_alike(parent, &names::plain_words(other)));
            return key == self.key && parent.is_none_or(is_under)
                || parent.is_some_and(|parent| are_alike(&format!("{parent}_{}", self.key), key));
        }
        !self.key.is_empty() && are_alike(&self.key, key)
    }
}

/// `pin` and `pin_code`, or `birthdate` and `birth_date`. A key that only lost words, as `patient` for `patient_id`, names
/// something else.
pub(crate) fn are_alike(one: &str, other: &str) -> bool {
    let holds = |whole: &str, part: &str| {
        !COMMON_KEYS.contains(&part) && part.split('_').all(|word| whole.split('_').any(|each| each == word))
    };
    let (joined, other_joined) = (one.replace('_', ""), other.replace('_', ""));
    let is_near = joined.len().abs_diff(other_joined.len()) <= joined.len() / 4
        && strsim::normalized_damerau_levenshtein(&joined, &other_joined) >= LEAST_LIKENESS;
    is_near || holds(other, one)
}
