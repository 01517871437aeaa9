//! What differs between two states of a project, in the things that a user would name.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toolbooth_core::project::{
    Action, Credential, Entered, Environment, Function, Node, Project, Renamed, Scenario, Service,
};
use toolbooth_core::tree::{self, Change};
use ts_rs::TS;

const NAMED_IN_SUMMARY: usize = 3;

/// How a version came to be. The database stores these names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "VersionCause")]
pub enum Cause {
    /// The file as the studio first found it.
    First,
    Edited,
    Restored,
    /// Another program wrote it.
    Elsewhere,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ItemKind {
    Project,
    Function,
    Service,
    Action,
    Node,
    Scenario,
    Environment,
    Credential,
    /// The stored secret of a credential.
    Secret,
    /// What is marked as entered on the dashboard.
    Entered,
    /// Where the nodes are on the canvas.
    Positions,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ItemChangeKind {
    Added,
    Changed,
    Renamed,
    Removed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ItemName {
    pub kind: ItemKind,
    pub name: String,
    pub fate: ItemChangeKind,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "VersionSummary")]
pub struct Summary {
    pub cause: Cause,
    /// The first few.
    pub items: Vec<ItemName>,
    pub count: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct ItemChange {
    pub item: ItemName,
    /// Empty unless it was changed.
    pub fields: Vec<Change>,
}

#[derive(PartialEq, Serialize)]
#[serde(untagged)]
enum Content<'a> {
    Own(Value),
    Function(&'a Function),
    Action(&'a Action),
    Node(&'a Node),
    Scenario(&'a Scenario),
    Environment(&'a Environment),
    Credential(&'a Credential),
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    kind: ItemKind,
    id: String,
    /// Its id has passed to another, so it matches nothing in the later state.
    is_displaced: bool,
}

/// The title and the content of each.
type Items<'a> = IndexMap<Key, (&'a str, Content<'a>)>;

impl Summary {
    /// Without `renamed`, it goes by what the two states tell.
    pub fn new(cause: Cause, before: &Project, after: &Project, renamed: Option<&Renamed>) -> Self {
        let (before, after) = both_items(before, after, renamed);
        let mut names: Vec<_> = differences(&before, &after).map(|(name, _)| name).collect();
        let count = names.len();
        // What else a deletion touches matters less than what is gone.
        names.sort_by_key(|name| name.fate == ItemChangeKind::Changed);
        names.truncate(NAMED_IN_SUMMARY);
        Self { cause, items: names, count }
    }

    /// Of a change that leaves the file as it is.
    pub fn of_secret(credential: &str, fate: ItemChangeKind) -> Self {
        Self {
            cause: Cause::Edited,
            items: vec![ItemName { kind: ItemKind::Secret, name: credential.into(), fate }],
            count: 1,
        }
    }
}

pub fn compare(before: &Project, after: &Project) -> Vec<ItemChange> {
    let (before, after) = both_items(before, after, None);
    let change = |(item, both): (_, Option<_>)| ItemChange {
        item,
        fields: both.map(|(before, after)| tree::changes(before, after)).unwrap_or_default(),
    };
    differences(&before, &after).map(change).collect()
}

fn differences<'a>(
    before: &'a Items<'a>,
    after: &'a Items<'a>,
) -> impl Iterator<Item = (ItemName, Option<(&'a Content<'a>, &'a Content<'a>)>)> {
    let keys = before.keys().chain(after.keys().filter(|key| !before.contains_key(*key)));
    keys.filter_map(|key| {
        let (name, fate, both) = match (before.get(key), after.get(key)) {
            (Some((was, old)), Some((name, new))) if was != name => (name, ItemChangeKind::Renamed, Some((old, new))),
            (Some((_, old)), Some((name, new))) if old != new => (name, ItemChangeKind::Changed, Some((old, new))),
            (Some((name, _)), None) => (name, ItemChangeKind::Removed, None),
            (None, Some((name, _))) => (name, ItemChangeKind::Added, None),
            _ => return None,
        };
        Some((ItemName { kind: key.kind, name: (*name).into(), fate }, both))
    })
}

/// What was renamed is under its new name in both.
fn both_items<'a>(before: &'a Project, after: &'a Project, known: Option<&Renamed>) -> (Items<'a>, Items<'a>) {
    let scenarios = tree::renames(&before.scenarios, &after.scenarios);
    let renamed = known.cloned().unwrap_or_else(|| Renamed::between(before, after));
    let back = renamed.reversed();
    let follow = |(Key { kind, id, .. }, item)| {
        let both_ways = |step: for<'n> fn(&'n Renamed, &'n str) -> &'n str| {
            let new = step(&renamed, &id);
            (new, step(&back, new) != id)
        };
        let (new, is_displaced) = match kind {
            ItemKind::Function | ItemKind::Action => both_ways(Renamed::tool),
            ItemKind::Service => both_ways(Renamed::service),
            ItemKind::Node => both_ways(Renamed::node),
            ItemKind::Environment => both_ways(Renamed::environment),
            ItemKind::Scenario => (scenarios.get(&id).unwrap_or(&id).as_str(), false),
            ItemKind::Project | ItemKind::Credential | ItemKind::Secret | ItemKind::Entered | ItemKind::Positions => {
                (id.as_str(), false)
            }
        };
        (Key { kind, id: new.into(), is_displaced }, item)
    };
    let mut entered = before.entered.clone();
    entered.follow(&renamed);
    // A position that went with its node's name, or with its node, is no change of its own.
    let positions = before.positions.iter().map(|(node, position)| (renamed.node(node), position));
    let positions: BTreeMap<_, _> = positions.filter(|(node, _)| after.node(node).is_ok()).collect();
    let before = items(before, &entered, json!(positions)).into_iter().map(follow).collect();
    (before, items(after, &after.entered, json!(after.positions)))
}

fn items<'a>(project: &'a Project, entered: &Entered, positions: Value) -> Items<'a> {
    let mut items = Items::new();
    let mut add = |kind, id: &str, title, content| {
        items.insert(Key { kind, id: id.into(), is_displaced: false }, (title, content))
    };
    let Project { name, language, id, runs_on, time_zone, region, caller_words, .. } = project;
    let details = json!({ "name": name, "language": language, "id": id, "runsOn": runs_on, "timeZone": time_zone, "region": region, "callerWords": caller_words });
    add(ItemKind::Project, "", project.name.as_str(), Content::Own(details));
    for function in &project.functions {
        add(ItemKind::Function, &function.name, &function.name, Content::Function(function));
    }
    for service in &project.web_services {
        add(ItemKind::Service, &service.id, service.title(), Content::Own(without_actions(service)));
        for action in &service.actions {
            add(ItemKind::Action, &format!("{}.{}", service.id, action.id), action.title(), Content::Action(action));
        }
    }
    for node in &project.agents {
        add(ItemKind::Node, &node.name, &node.name, Content::Node(node));
    }
    for scenario in &project.scenarios {
        add(ItemKind::Scenario, &scenario.name, &scenario.name, Content::Scenario(scenario));
    }
    for environment in &project.environments {
        add(ItemKind::Environment, &environment.name, &environment.name, Content::Environment(environment));
    }
    for credential in &project.credentials {
        add(ItemKind::Credential, &credential.id, credential.title(), Content::Credential(credential));
    }
    add(ItemKind::Entered, "", "", Content::Own(json!(entered)));
    add(ItemKind::Positions, "", "", Content::Own(positions));
    items
}

pub fn without_actions(service: &Service) -> Value {
    json!(Service { actions: Vec::new(), ..service.clone() })
}
