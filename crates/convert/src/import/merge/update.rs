//! A tool after an update: the merge of what was last imported, the user's tool and the source's.
//!
//! With no baseline the merge starts from nothing. What one side alone has is kept, and all else that differs is asked.

use std::collections::{HashMap, HashSet};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use toolbooth_core::project::{Action, Function, Pair, Renames, SavedResponse};
use toolbooth_core::tree::{self, Conflict, Merged, Side};
use toolbooth_core::{Result, json};

use super::params::Lineup;
use crate::import::first;

pub type Settle<'a> = &'a dyn Fn(&Conflict) -> Side;

pub struct Update<T> {
    pub tool: T,
    pub conflicts: Vec<Conflict>,
    /// The parameters of an action that the source renamed.
    pub renames: Renames,
}

pub fn action(base: Option<&Action>, mine: &Action, theirs: &Action, settle: Settle<'_>) -> Result<Update<Action>> {
    if mine == theirs {
        return Ok(Update { tool: mine.clone(), conflicts: Vec::new(), renames: Renames::new() });
    }
    let saved_responses =
        responses(base.map(|it| &it.shared.saved_responses), [mine, theirs].map(|it| &it.shared.saved_responses));
    let (mut base, mut own, mut theirs) = (base.cloned(), mine.clone(), theirs.clone());
    if base.is_none() {
        theirs.name = first([mine.name.as_str(), &theirs.name]).into();
    }
    for side in base.iter_mut().chain([&mut own, &mut theirs]) {
        side.id.clone_from(&mine.id);
        side.shared.saved_responses.clear();
        respell(&mut side.headers, &mine.headers);
    }
    let lineup = Lineup::new(base, own, theirs);
    let [base, own, theirs] = lineup.trees();
    let Merged { value, mut conflicts } = tree::merge(&base, &own, &theirs, settle)?;
    let (mut tool, renames) = lineup.action(value, &mut |conflict| settle(conflicts.push_mut(conflict)))?;
    tool.shared.saved_responses = saved_responses;
    Ok(Update { tool, conflicts, renames })
}

pub fn function(
    base: Option<&Function>,
    mine: &Function,
    theirs: &Function,
    settle: Settle<'_>,
) -> Result<Update<Function>> {
    let saved_responses =
        responses(base.map(|it| &it.shared.saved_responses), [mine, theirs].map(|it| &it.shared.saved_responses));
    let tree_of = |side: &Function| {
        let mut side = Function { name: mine.name.clone(), ..side.clone() };
        // The source's is only a name for its secret.
        side.credential = side.credential.map(|id| mine.credential.clone().unwrap_or(id));
        side.shared.saved_responses.clear();
        respell(&mut side.headers, &mine.headers);
        json!(side)
    };
    let base = base.map_or_else(|| json!({}), tree_of);
    let Merged { value, conflicts } = tree::merge(&base, &tree_of(mine), &tree_of(theirs), settle)?;
    let mut tool: Function = typed(&value)?;
    tool.shared.saved_responses = saved_responses;
    Ok(Update { tool, conflicts, renames: Renames::new() })
}

pub fn typed<T: DeserializeOwned>(tree: &Value) -> Result<T> {
    json::parse(&json::compact(tree))
}

/// The case of a header's name tells nothing apart.
fn respell(headers: &mut [Pair], mine: &[Pair]) {
    let spellings: HashMap<_, _> = mine.iter().map(|it| (it.name.to_ascii_lowercase(), &it.name)).collect();
    for header in headers {
        if let Some(name) = spellings.get(&header.name.to_ascii_lowercase()) {
            header.name.clone_from(name);
        }
    }
}

/// Scenarios rely on those that are there, so the source only adds those that it did not have before.
fn responses(base: Option<&Vec<SavedResponse>>, [mine, theirs]: [&Vec<SavedResponse>; 2]) -> Vec<SavedResponse> {
    let names: HashSet<_> = base.into_iter().flatten().chain(mine).map(|response| &response.name).collect();
    mine.iter().chain(theirs.iter().filter(|response| !names.contains(&response.name))).cloned().collect()
}
