//! Makes a tool follow the fields that its API has renamed or moved.

use regex::{NoExpand, Regex};
use serde_json::{Map, Value};

use super::Change;
use super::shape::{self, Place};
use crate::json;
use crate::path::{self, Path, Step};
use crate::project::{Mapping, SharedKeys};

struct Move<'a> {
    from: &'a [Option<String>],
    to: &'a [Option<String>],
}

impl SharedKeys {
    /// Its paths read the new fields, and its saved responses have them. The model gets the same names as before.
    pub fn follow(&mut self, changes: &[Change]) {
        for (from, to) in changes.iter().filter_map(|change| change.moving.as_ref()) {
            let moved = Move { from, to };
            self.mappings.iter_mut().for_each(|row| moved.in_row(row));
            self.conditions_mut().filter_map(|it| it.path.as_mut()).for_each(|text| moved.in_path(text));
            for response in self.saved_responses.iter_mut().filter(|response| !response.is_failure()) {
                let Ok(before) = json::parse::<Value>(&response.body) else { continue };
                let mut body = before.clone();
                moved.in_answer(&mut body);
                if body != before {
                    response.body =
                        if response.body.contains('\n') { json::pretty(&body) } else { json::compact(&body) };
                }
            }
        }
    }
}

impl Move<'_> {
    fn in_row(&self, row: &mut Mapping) {
        let mut item = Path::parse(&row.path).map(|path| place_of(&path.steps())).unwrap_or_default();
        item.extend((item.last() != Some(&None)).then_some(None));
        let inside = self.from.strip_prefix(&item[..]).zip(self.to.strip_prefix(&item[..]));
        for (field, (from, to)) in row.items.iter_mut().flatten().zip(inside.into_iter().cycle()) {
            let (label, before) = (field.label().to_owned(), field.path.clone());
            Move { from, to }.in_path(&mut field.path);
            if field.path != before && field.label() != label {
                field.label = label;
            }
        }
        self.in_path(&mut row.path);
    }

    fn in_path(&self, text: &mut String) {
        let Ok(steps) = Path::parse_in_item(text).map(|path| path.steps()) else { return };
        if steps.contains(&Step::Other) {
            return self.in_filter(text);
        }
        if !place_of(&steps).starts_with(self.from) {
            return;
        }
        let (moved, rest) = steps.split_at(self.from.len());
        // The same items of the same lists.
        let mut items = moved.iter().zip(self.from).filter(|(_, key)| key.is_none()).map(|(step, _)| step.clone());
        let start = self.to.iter().filter_map(|key| key.clone().map(Step::Key).or_else(|| items.next()));
        let written = start.chain(rest.iter().cloned()).map(|step| match step {
            Step::Key(key) => path::key_step(&key),
            Step::Index(index) => format!("[{index}]"),
            Step::Wildcard | Step::Other => "[*]".into(),
        });
        *text = format!("${}", written.collect::<String>());
    }

    /// Such a path cannot be written again from its steps, so only a key is replaced.
    fn in_filter(&self, text: &mut String) {
        if let (Some((Some(old), parent)), Some((Some(new), new_parent))) =
            (self.from.split_last(), self.to.split_last())
            && parent == new_parent
            && let Ok(step) = Regex::new(&format!(r#"\.{0}\b|\[['"]{0}['"]\]"#, regex::escape(old)))
        {
            *text = step.replace_all(text, NoExpand(&path::key_step(new))).into_owned();
        }
    }

    fn in_answer(&self, node: &mut Value) {
        match (self.from, self.to) {
            ([key, from @ ..], [same, to @ ..]) if key == same => {
                let inner: Vec<_> = match key {
                    Some(key) => node.get_mut(key).into_iter().collect(),
                    None => json::children_mut(node).collect(),
                };
                for child in inner {
                    Move { from, to }.in_answer(child);
                }
            }
            _ => _ = self.across(node),
        }
    }

    fn across(&self, node: &mut Value) -> Option<()> {
        let keys = |place: &[Option<String>]| place.iter().cloned().collect::<Option<Vec<_>>>();
        let (from, to) = keys(self.from).zip(keys(self.to))?;
        let ((old, outer), (new, new_outer)) = from.split_last().zip(to.split_last())?;
        let parent = outer.iter().try_fold(&mut *node, |node, key| node.get_mut(key))?.as_object_mut()?;
        let position = parent.keys().position(|key| key == old)?;
        let value = parent.shift_remove(old)?;
        if parent.is_empty() && outer.len() == 1 {
            node.as_object_mut()?.shift_remove(&outer[0]);
        }
        let mut parent = node.as_object_mut()?;
        for key in new_outer {
            parent = parent.entry(key).or_insert(Map::new().into()).as_object_mut()?;
        }
        parent.shift_remove(new);
        parent.shift_insert(position.min(parent.len()), new.clone(), value);
        Some(())
    }
}

fn place_of(steps: &[Step]) -> Place {
    steps.iter().map(|step| if let Step::Key(key) = step { shape::step(key) } else { None }).collect()
}
