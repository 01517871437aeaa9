//! How an API's answer has changed since it was saved, and what that breaks.

mod follow;
mod shape;

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

pub use shape::Kind;

use crate::call::Answer;
use crate::hiding::{self, HiddenNodes};
use crate::json;
use crate::path::{self, Path};
use crate::project::{Feature, Purpose, SavedResponse};
use crate::template::Template;
use crate::tool::{MappingRow, Tool, Toolbox};
use shape::{Difference, Place};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ApiChange")]
pub struct Change {
    pub kind: Kind,
    pub path: String,
    pub to: Option<String>,
    /// Variables.
    pub breaks: Vec<String>,
    /// Those among them whose value now reaches the model, or may.
    pub unhidden: Vec<String>,
    /// The failure conditions and the cases that no longer work.
    pub conditions: Vec<String>,
    /// Those that speak a broken variable, anywhere in the project.
    pub sentences: Vec<String>,
    /// Of a retyped field, before and after.
    pub types: Option<[String; 2]>,
    /// Of a new field: a hidden variable that has no value in this answer, and may have moved there.
    #[serde(skip)]
    pub may_hold: Option<String>,
    #[serde(skip)]
    moving: Option<(Place, Place)>,
}

/// A path of a tool, and what it finds in each of the two answers.
struct Reader<'a> {
    text: &'a str,
    role: Role,
    found: [HashSet<&'a Place>; 2],
}

enum Role {
    Variable(String),
    Hidden(String),
    Condition(String),
}

impl Change {
    pub fn is_breaking(&self) -> bool {
        !self.breaks.is_empty() || !self.conditions.is_empty()
    }
}

/// An answer that is not JSON is one text.
pub fn changes(toolbox: &Toolbox, tool: &Tool, saved: &SavedResponse, live: &Answer) -> Vec<Change> {
    let (saved, text) = (Answer::saved(saved), Value::from(""));
    let roots = [&saved, live].map(|answer| answer.read_by(tool).json().unwrap_or(&text));
    let differences = shape::differences(roots[0], roots[1]);
    if differences.is_empty() {
        return Vec::new();
    }
    let places = roots.map(places);
    let readers = readers(tool, roots, &places);
    let is_empty = |row: &&MappingRow| row.path.iter().flat_map(|path| path.find(roots[1])).all(Value::is_null);
    let emptied = tool.rows.iter().filter(|row| row.mapping.hide_from_model).find(is_empty);
    // A saved response that came from a platform's record has no hidden field to compare.
    let mut misses = hiding::misses(tool, &HiddenNodes::new(&tool.rows, roots[1]), roots[1]);
    misses.retain(|miss| miss.row.path.iter().all(|path| path.find(roots[0]).is_empty()));
    let change = |difference: Difference| {
        let (mut breaks, mut unhidden, mut conditions) = (IndexSet::new(), IndexSet::new(), IndexSet::new());
        for reader in readers.iter().filter(|reader| reader.is_broken_by(&difference)) {
            match &reader.role {
                Role::Variable(name) => _ = breaks.insert(name.clone()),
                Role::Condition(text) => _ = conditions.insert(text.clone()),
                Role::Hidden(name) => {
                    breaks.insert(name.clone());
                    unhidden
                        .extend((difference.kind != Kind::Retyped || reader.found[1].is_empty()).then(|| name.clone()));
                }
            }
        }
        let hides_it = |reader: &Reader<'_>| {
            matches!(reader.role, Role::Hidden(_)) && reader.found[1].iter().any(|it| it.starts_with(&difference.place))
        };
        let is_new = difference.kind == Kind::Added && !readers.iter().any(hides_it);
        for miss in misses.iter().filter(|_| is_new) {
            let mut likely = miss.likely.iter().map(|(node, _)| &places[1][&json::address(node)]);
            if miss.likely.is_empty() || likely.any(|place| place.starts_with(&difference.place)) {
                breaks.insert(miss.row.mapping.variable.clone());
                unhidden.insert(miss.row.mapping.variable.clone());
            }
        }
        Change {
            may_hold: emptied.filter(|_| is_new).map(|row| row.mapping.variable.clone()),
            kind: difference.kind,
            path: shape::path_of(&difference.place),
            to: difference.moving.as_ref().map(|(_, to)| shape::path_of(to)),
            sentences: sentences(toolbox, &breaks),
            breaks: breaks.into_iter().collect(),
            unhidden: unhidden.into_iter().collect(),
            conditions: conditions.into_iter().collect(),
            types: difference.types,
            moving: difference.moving,
        }
    };
    differences.into_iter().map(change).collect()
}

/// By the address of each node.
fn places(root: &Value) -> HashMap<usize, Place> {
    let (mut all, mut pending) = (HashMap::new(), vec![(root, Place::new())]);
    while let Some((node, place)) = pending.pop() {
        let under = |key: Option<&str>| place.iter().cloned().chain([key.and_then(shape::step)]).collect();
        pending.extend(path::steps_from(node).map(|(step, child)| (child, under(step.key()))));
        all.insert(json::address(node), place);
    }
    all
}

fn readers<'a>(tool: &'a Tool, roots: [&Value; 2], places: &'a [HashMap<usize, Place>; 2]) -> Vec<Reader<'a>> {
    let mut all = Vec::new();
    let mut add = |text, role, find: &dyn Fn(&Value) -> Vec<&Value>| {
        let found = [0, 1].map(|at| find(roots[at]).iter().map(|node| &places[at][&json::address(node)]).collect());
        all.push(Reader { text, role, found });
    };
    for (row, path) in tool.rows.iter().filter_map(|row| Some((row, row.path.as_ref()?))) {
        let (mapping, name) = (&row.mapping, || row.mapping.variable.clone());
        let role = || if mapping.hide_from_model { Role::Hidden(name()) } else { Role::Variable(name()) };
        add(&mapping.path, role(), &|root| path.find(root));
        for (field, inner) in mapping.items.iter().flatten().zip(&row.item_paths) {
            let Some(inner) = inner else { continue };
            add(&field.path, Role::Variable(name()), &|root| {
                path.find_list(root).items.into_iter().flat_map(|item| inner.find(item)).collect()
            });
        }
    }
    let cases = tool.speech.cases.iter().map(|(rule, _)| rule);
    for condition in tool.fail_when.iter().flatten().chain(cases).map(|rule| &rule.condition) {
        let Some((text, path)) = condition.path.as_ref().and_then(|it| Some((it, Path::parse(it).ok()?))) else {
            continue;
        };
        add(text, Role::Condition(condition.to_string()), &|root| path.find(root));
    }
    // Such a tool's sentences read the answer itself.
    for used in tool.features.iter().filter(|_| tool.conventions.speaks_as_model) {
        if let Feature::Reads { name, purpose: Purpose::Speech } = &used.feature
            && let Ok(path) = Path::parse_in_item(name)
            && tool.variables().all(|own| own != *name)
        {
            add(name, Role::Variable(name.clone()), &|root| path.find(root));
        }
    }
    all
}

impl Reader<'_> {
    fn is_broken_by(&self, Difference { kind, place, moving, .. }: &Difference) -> bool {
        let [before, after] = &self.found;
        let reads_it = before.iter().any(|found| found.starts_with(place));
        let is_lost = !before.is_empty() && after.is_empty();
        let filters_by_it =
            self.text.contains('?') && place.last().into_iter().flatten().any(|key| self.text.contains(key));
        let covers = |found: &HashSet<&Place>, place: &Place| found.iter().any(|outer| place.starts_with(outer));
        let has_escaped = matches!(self.role, Role::Hidden(_))
            && covers(before, place)
            && moving.as_ref().is_some_and(|(_, to)| !covers(after, to));
        match kind {
            Kind::Added => false,
            Kind::Retyped => reads_it || is_lost && filters_by_it,
            Kind::Removed | Kind::Renamed => has_escaped || is_lost && (reads_it || filters_by_it),
        }
    }
}

fn sentences(toolbox: &Toolbox, variables: &IndexSet<String>) -> Vec<String> {
    if variables.is_empty() {
        return Vec::new();
    }
    let of_tools = toolbox.tools().flat_map(|tool| tool.speech.occasions().map(|it| tool.speech.sentence(it).as_str()));
    let is_broken =
        |name: &str| variables.contains(name) || name.strip_suffix("_count").is_some_and(|it| variables.contains(it));
    let all = of_tools.chain(toolbox.project().agents.iter().map(|node| node.transition.as_str()));
    all.filter(|text| Template::new(*text).holes().any(is_broken)).map(String::from).collect()
}
