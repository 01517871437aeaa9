//! The parameters of an action in a merge. Each has a name for the model, one for the API and maybe a place in the
//! path, and either side can change any of them. So they are lined up first, and merged under one label each.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value, json};
use toolbooth_core::project::{Action, Location, Param, Renames};
use toolbooth_core::template::PathTemplate;
use toolbooth_core::tree::{self, Conflict, Side};
use toolbooth_core::{Result, names};

use super::pairs::Pairs;
use super::update::typed;
use crate::import::ids::Ids;

const BASE: usize = 0;
const MINE: usize = 1;
const THEIRS: usize = 2;
const KEY: &str = "dynamicParams";

pub struct Lineup {
    /// With no baseline, the base is a copy of mine that only tells the names.
    sides: [Action; 3],
    has_base: bool,
    lines: Vec<Line>,
}

/// One parameter.
struct Line {
    label: String,
    /// Its index on each side that has it.
    at: [Option<usize>; 3],
    /// What the model is to call it, if the source's row is taken.
    name: String,
}

/// What tells a parameter from the others of its action, the surest first.
type Signs = [Option<String>; 6];

impl Lineup {
    pub fn new(base: Option<Action>, mine: Action, theirs: Action) -> Self {
        let has_base = base.is_some();
        let base = base.unwrap_or_else(|| mine.clone());
        let (mut to_mine, mut to_theirs) = (pair(&base, &mine), pair(&base, &theirs));
        if has_base {
            guess(&mut to_mine, &base, &mine, |_| true);
            // A safeguard is not trusted to one guess among several.
            let is_alone = to_theirs.single_left().len() == 1 && to_theirs.single_right().len() == 1;
            let is_guarded = |at| to_mine.right_of(at).is_some_and(|at| mine.dynamic_params[at].must_come_from_caller);
            guess(&mut to_theirs, &base, &theirs, |at| is_alone || !is_guarded(at));
            // Both sides may have made one rename, as after an import that left a conflict open.
            borrow(&mut to_mine, &mine, &to_theirs, &theirs);
            borrow(&mut to_theirs, &theirs, &to_mine, &mine);
        }
        let mut added = Pairs::new(mine.dynamic_params.len(), theirs.dynamic_params.len());
        added.by(
            |at| to_mine.left_of(at).is_none().then(|| mine.dynamic_params[at].wire_name()),
            |at| to_theirs.left_of(at).is_none().then(|| theirs.dynamic_params[at].wire_name()),
        );
        let of_mine = (0..mine.dynamic_params.len()).map(|at| {
            let before = to_mine.left_of(at);
            [before, Some(at), before.map_or(added.right_of(at), |before| to_theirs.right_of(before))]
        });
        let removed = to_mine.single_left().into_iter().map(|at| [Some(at), None, to_theirs.right_of(at)]);
        let new = to_theirs.single_right().into_iter().filter(|at| added.left_of(*at).is_none());
        let rows: Vec<_> = of_mine.chain(removed).chain(new.map(|at| [None, None, Some(at)])).collect();

        let mut lineup = Self { sides: [base, mine, theirs], has_base, lines: Vec::new() };
        lineup.label(rows);
        lineup.leave_fixed_ones();
        lineup
    }

    /// The base, mine and theirs, with their parameters as the members of an object.
    pub fn trees(&self) -> [Value; 3] {
        [BASE, MINE, THEIRS].map(|side| {
            let mut tree = json!({});
            if side != BASE || self.has_base {
                tree = json!(Action {
                    dynamic_params: Vec::new(),
                    path: self.labelled_path(side),
                    ..self.sides[side].clone()
                });
            }
            let mut lines: Vec<_> = self.lines.iter().collect();
            lines.sort_by_key(|line| line.at[side]);
            let rows = lines.into_iter().filter_map(|line| Some((line.label.clone(), self.row(line, side)?)));
            tree[KEY] = rows.collect::<Map<_, _>>().into();
            tree
        })
    }

    /// The action that a merge of the trees stands for, and the parameters of mine that it renames.
    pub fn action(&self, mut merged: Value, ask: &mut dyn FnMut(Conflict) -> Side) -> Result<(Action, Renames)> {
        let rows = merged.as_object_mut().and_then(|members| members.shift_remove(KEY)).unwrap_or_default();
        let (mut action, mut renames) = (typed::<Action>(&merged)?, Renames::new());
        let lines: HashMap<_, _> = self.lines.iter().map(|line| (&line.label, line)).collect();
        let (heirs, own_path) = (self.possible_heirs(), PathTemplate::new(&self.sides[MINE].path));
        let (in_own_path, mut spellings) = (own_path.parameters().collect::<HashSet<_>>(), HashMap::new());
        for (label, row) in rows.as_object().into_iter().flatten() {
            let (mut param, own) = (typed::<Param>(row)?, self.param(lines[label], MINE));
            if param.wire_name == param.name && own.is_none_or(|own| own.wire_name != param.name) {
                param.wire_name.clear();
            }
            if heirs.contains(label) {
                let field = format!("{KEY}.{label}.mustComeFromCaller");
                param.must_come_from_caller =
                    ask(Conflict { field, mine: Some("true".into()), theirs: None }) == Side::Mine;
            }
            let goes_by_name = own.is_some_and(|own| own.name != own.wire_name() && in_own_path.contains(&*own.name));
            spellings.insert(label.as_str(), if goes_by_name { &param.name } else { param.wire_name() }.to_owned());
            renames.extend(own.filter(|own| own.name != param.name).map(|own| (own.name.clone(), param.name.clone())));
            action.dynamic_params.push(param);
        }
        let path = PathTemplate::new(&action.path).with_parameters(|it| spellings.get(it).map_or(it, |it| it).into());
        action.path =
            if path == own_path.with_parameters(str::to_owned) { self.sides[MINE].path.clone() } else { path };
        Ok((action, renames))
    }

    /// Mine come first in `rows`, so that their names are their labels.
    fn label(&mut self, rows: Vec<[Option<usize>; 3]>) {
        let mut taken = Ids::default();
        for at in rows {
            let named =
                [MINE, BASE, THEIRS].into_iter().find_map(|side| Some(&self.sides[side].dynamic_params[at[side]?]));
            let label = taken.take_as_is(named.map_or("", |param| &param.name));
            self.lines.push(Line { name: label.clone(), label, at });
        }
        for index in 0..self.lines.len() {
            let [Some(base), mine, Some(theirs)] = [BASE, MINE, THEIRS].map(|it| self.param(&self.lines[index], it))
            else {
                continue;
            };
            let is_users_name = if self.has_base {
                mine.is_some_and(|mine| mine.name != base.name)
            } else {
                !base.wire_name.is_empty() || base.wire_name() == theirs.wire_name()
            };
            if !is_users_name && !taken.has(&theirs.name) {
                self.lines[index].name = taken.take_as_is(&theirs.name);
            }
        }
    }

    /// What the user took away from the model stays fixed, under the name that the API now has for it.
    fn leave_fixed_ones(&mut self) {
        let locators = self.sides.each_ref().map(Action::locator);
        let fixed = self.sides[MINE].fixed_params.iter().enumerate();
        let fixed: HashMap<_, _> =
            fixed.map(|(at, it)| ((locators[MINE](it.location, [&it.name; 2]) as u8, it.name.clone()), at)).collect();
        for line in std::mem::take(&mut self.lines) {
            let as_fixed = |side: usize| {
                let param = self.param(&line, side).filter(|_| line.at[MINE].is_none())?;
                let place = locators[side](param.location, [&param.name, param.wire_name()]);
                fixed.get(&(place as u8, param.wire_name().to_owned()))
            };
            match (as_fixed(THEIRS).or(as_fixed(BASE)), self.param(&line, THEIRS)) {
                (Some(at), Some(theirs)) => self.sides[MINE].fixed_params[*at].name = theirs.wire_name().into(),
                _ => self.lines.push(line),
            }
        }
    }

    /// When a guarded parameter is gone from the source, one of the new ones may be it under another name.
    fn possible_heirs(&self) -> HashSet<&String> {
        let left_behind = self.lines.iter().filter(|line| line.at[BASE].is_some() && line.at[THEIRS].is_none());
        let guarded = left_behind.filter_map(|line| self.param(line, MINE));
        let guarded = guarded.filter(|it| it.must_come_from_caller && !it.is_confirmation(self.sides[MINE].method));
        let kinds: HashSet<_> = guarded.map(|param| param.kind as u8).collect();
        let is_open = |line: &&Line| {
            line.at[BASE].is_none() && self.param(line, MINE).is_none_or(|own| own.must_come_from_caller)
        };
        let new = self.lines.iter().filter(is_open).filter_map(|line| Some((&line.label, self.param(line, THEIRS)?)));
        let new = new.filter(|(_, param)| !kinds.is_empty() && !param.must_come_from_caller);
        let (alike, others): (Vec<_>, Vec<_>) = new.partition(|(_, param)| kinds.contains(&(param.kind as u8)));
        if alike.is_empty() { others } else { alike }.into_iter().map(|(label, _)| label).collect()
    }

    fn row(&self, line: &Line, side: usize) -> Option<Value> {
        let param = self.param(line, side)?;
        if side == BASE && !self.has_base {
            // A confirmation is the user's for sure. Of any other that the source lacks, only the user knows.
            let is_own = line.at[THEIRS].is_none() && param.is_confirmation(self.sides[MINE].method);
            return (!is_own).then(|| json!({ "name": param.name, "wireName": param.wire_name() }));
        }
        let mut row = Param { wire_name: param.wire_name().into(), ..param.clone() };
        if side == THEIRS {
            row.name.clone_from(&line.name);
            // The API never sees the name of a place in the path.
            let is_in_path =
                self.sides[THEIRS].locator()(param.location, [&param.name, param.wire_name()]) == Location::Path;
            if let Some(own) = self.param(line, MINE).filter(|own| is_in_path && own.name == line.name) {
                row.wire_name = own.wire_name().into();
            }
        }
        Some(json!(row))
    }

    fn labelled_path(&self, side: usize) -> String {
        let params = || self.lines.iter().filter_map(|line| Some((self.param(line, side)?, line.label.as_str())));
        let locate = self.sides[side].locator();
        let in_path = params().filter(|(it, _)| locate(it.location, [&it.name, it.wire_name()]) == Location::Path);
        let labels: HashMap<_, _> =
            in_path.flat_map(|(param, label)| [(param.name.as_str(), label), (param.wire_name(), label)]).collect();
        PathTemplate::new(&self.sides[side].path).with_parameters(|name| (*labels.get(name).unwrap_or(&name)).into())
    }

    fn param(&self, line: &Line, side: usize) -> Option<&Param> {
        line.at[side].map(|at| &self.sides[side].dynamic_params[at])
    }
}

/// The parameters that two states of an action have in common.
pub fn pair(before: &Action, after: &Action) -> Pairs {
    let [before, after] = [before, after].map(signs);
    let mut pairs = Pairs::new(before.len(), after.len());
    for sign in 0..Signs::default().len() {
        pairs.by(|at| before[at][sign].as_ref(), |at| after[at][sign].as_ref());
    }
    pairs
}

fn signs(action: &Action) -> Vec<Signs> {
    let (locate, path) = (action.locator(), PathTemplate::new(&action.path));
    let places: Vec<_> = path.parameters().collect();
    let mut descriptions = HashMap::<_, usize>::new();
    action.dynamic_params.iter().for_each(|param| *descriptions.entry(&param.description).or_default() += 1);
    let signs = |param: &Param| {
        let both = [param.name.as_str(), param.wire_name()];
        let location = locate(param.location, both);
        let place = places.iter().position(|name| location == Location::Path && both.contains(name));
        [
            Some(format!("{location:?} {}", param.wire_name())),
            Some(param.wire_name().into()),
            Some(param.name.clone()),
            Some(names::snake_case(param.wire_name())).filter(|name| !name.is_empty()),
            place.map(|place| format!("{place} of {}", places.len())),
            Some(&param.description).filter(|text| !text.is_empty() && descriptions[text] == 1).cloned(),
        ]
    };
    action.dynamic_params.iter().map(signs).collect()
}

/// Pairs those that are left by how much they have in common.
fn guess(pairs: &mut Pairs, before: &Action, after: &Action, may_guess: impl Fn(usize) -> bool) {
    let (before, after) = (&before.dynamic_params, &after.dynamic_params);
    let gone: Vec<_> = pairs.single_left().into_iter().filter(|at| may_guess(*at)).map(|at| &before[at]).collect();
    let new: Vec<_> = pairs.single_right().into_iter().map(|at| &after[at]).collect();
    let renames = tree::renames(&gone, &new);
    pairs.by(|at| renames.get(&before[at].name), |at| Some(&after[at].name));
}

/// Pairs those that are left by the name that the API has for them on the `other` side.
fn borrow(pairs: &mut Pairs, side: &Action, of_other: &Pairs, other: &Action) {
    let wire_name = |at| Some(other.dynamic_params[of_other.right_of(at)?].wire_name());
    pairs.by(wire_name, |at| Some(side.dynamic_params[at].wire_name()));
}
