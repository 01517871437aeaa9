//! Follows a parsed JSONPath through an answer, within a limit of work.
//!
//! `jsonpath-rust` parses paths, and does their slices, patterns and extensions. Its own walk cannot be stopped, copies
//! a node's whole path at each step and compares numbers as floats, so the walk is done here.

use jsonpath_rust::parser::model::{JpQuery, Segment, Selector};
use jsonpath_rust::query::{JsonPathEvalContext, js_path_process};
use serde_json::Value;

use crate::json;

/// What any answer is given, however small.
const FREE_STEPS: usize = 1_000_000;
/// How many times a larger answer may be gone through.
const PASSES: usize = 16;

pub(crate) struct TooCostly;

pub(crate) type Searched<T> = Result<T, TooCostly>;

/// One allowance of work, which a list shares with its fields.
pub(crate) struct Search<'a> {
    steps_left: usize,
    /// Weighed only once the free steps are spent, which few paths do.
    unweighed: Option<&'a Value>,
    pub patterns: JsonPathEvalContext,
}

impl<'a> Search<'a> {
    pub fn new(answer: &'a Value) -> Self {
        Self { steps_left: FREE_STEPS, unweighed: Some(answer), patterns: JsonPathEvalContext::with_regex_cache() }
    }

    pub fn spend(&mut self, steps: usize) -> Searched<()> {
        if steps > self.steps_left {
            self.steps_left += PASSES * self.unweighed.take().map_or(0, json::weight);
        }
        self.steps_left = self.steps_left.checked_sub(steps).ok_or(TooCostly)?;
        Ok(())
    }

    /// `root` is what `$` means in a filter.
    pub fn follow(&mut self, segments: &[Segment], start: &'a Value, root: &'a Value) -> Searched<Vec<&'a Value>> {
        segments.iter().try_fold(vec![start], |nodes, segment| {
            self.spend(1)?;
            let mut found = Vec::new();
            nodes.into_iter().try_for_each(|node| self.segment(segment, node, root, &mut found))?;
            Ok(found)
        })
    }

    fn segment(
        &mut self,
        segment: &Segment,
        node: &'a Value,
        root: &'a Value,
        found: &mut Vec<&'a Value>,
    ) -> Searched<()> {
        match segment {
            Segment::Selector(selector) => self.select(selector, node, root, found),
            Segment::Selectors(selectors) => selectors.iter().try_for_each(|each| self.select(each, node, root, found)),
            Segment::Descendant(inner) => {
                self.segment(inner, node, root, found)?;
                json::children(node).try_for_each(|child| self.segment(segment, child, root, found))
            }
        }
    }

    fn select(
        &mut self,
        selector: &Selector,
        node: &'a Value,
        root: &'a Value,
        found: &mut Vec<&'a Value>,
    ) -> Searched<()> {
        let before = found.len();
        match selector {
            Selector::Name(key) => found.extend(node.get(key)),
            Selector::Index(index) => found.extend(item(node, *index)),
            Selector::Wildcard => found.extend(json::children(node)),
            Selector::Slice(..) => {
                let slice = JpQuery::new(vec![Segment::Selector(selector.clone())]);
                found.extend(js_path_process(&slice, node).into_iter().flatten().map(|item| item.val));
            }
            Selector::Filter(filter) => {
                for child in json::children(node) {
                    if self.passes(filter, child, root)? {
                        found.push(child);
                    }
                }
            }
        }
        self.spend(1 + found.len() - before)
    }
}

/// A negative index counts from the end.
pub(super) fn item(node: &Value, index: i64) -> Option<&Value> {
    let (items, distance) = (node.as_array()?, usize::try_from(index.unsigned_abs()).ok()?);
    items.get(if index < 0 { items.len().checked_sub(distance)? } else { distance })
}
