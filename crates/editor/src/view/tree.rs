//! The answer as the rows of a tree. Only what is unfolded is sent.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolbooth_core::call::{Answer, Trace};
use toolbooth_core::hiding::HiddenNodes;
use toolbooth_core::json::address;
use toolbooth_core::mapping::Row;
use toolbooth_core::project::Outcome;
use toolbooth_core::tool::Tool;
use ts_rs::TS;

use super::preview;

/// How many children a container shows at first, and adds at each "more".
const PAGE: usize = 100;

#[derive(Debug, Clone, Default, Deserialize, TS)]
pub struct TreeState {
    /// JSON pointers of the nodes that are folded or unfolded against their default.
    pub toggled: Vec<String>,
    /// A container's pointer, once for each further page.
    pub more: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum NodeKind {
    Object,
    Array,
    String,
    Number,
    Boolean,
    Null,
    /// Stands for the children of `pointer` that are not shown yet.
    More,
}

/// What a click on a node adds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Maps {
    Value,
    List,
    ItemField,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TreeRow {
    pub pointer: String,
    pub depth: usize,
    pub key: String,
    pub kind: NodeKind,
    /// A scalar, as JSON text.
    pub text: String,
    pub count: usize,
    pub open: bool,
    pub hidden: bool,
    pub mapped_to: Option<String>,
    pub maps: Option<Maps>,
}

struct Walk<'a> {
    state: &'a TreeState,
    hidden: &'a HiddenNodes,
    can_map: bool,
    /// The variable or the label of each mapped node, by address.
    names: HashMap<usize, &'a str>,
    items: HashSet<usize>,
    rows: Vec<TreeRow>,
}

pub(super) fn rows(tool: &Tool, trace: &Trace<'_>, state: &TreeState) -> Vec<TreeRow> {
    let Some(root) = trace.answer.and_then(Answer::json) else { return Vec::new() };
    let mut walk = Walk {
        state,
        hidden: &trace.mapped.hidden,
        can_map: tool.conventions.takes_rows && trace.outcome == Outcome::Ok,
        names: HashMap::new(),
        items: HashSet::new(),
        rows: Vec::new(),
    };
    for (mapping, row) in tool.rows.iter().map(|row| &row.mapping).zip(&trace.mapped.rows) {
        let variable = mapping.variable.as_str();
        match row {
            Row::Value(cell) => walk.names.extend(cell.iter().map(|cell| (address(cell.node), variable))),
            Row::List(list) => {
                walk.names.extend(list.arrays.iter().map(|array| (address(array), variable)));
                for item in &list.items {
                    walk.items.insert(address(item.whole.node));
                    for (field, cell) in mapping.items.iter().flatten().zip(&item.fields) {
                        walk.names.extend(cell.iter().map(|cell| (address(cell.node), field.label())));
                    }
                }
            }
        }
    }
    match root {
        // An array at the root needs a row of its own to be clicked.
        Value::Array(_) => walk.node("$", root, "", 0, true, false),
        _ => walk.children(root, "", 0, false),
    }
    walk.rows
}

impl Walk<'_> {
    fn node(&mut self, key: &str, node: &Value, pointer: &str, depth: usize, starts_open: bool, in_item: bool) {
        let in_item = in_item || self.items.contains(&address(node));
        let (kind, count) = describe(node);
        let open = count > 0 && starts_open != self.state.toggled.iter().any(|toggled| toggled == pointer);
        let mapped_to = self.names.get(&address(node)).map(|name| (*name).to_owned());
        let maps = match kind {
            NodeKind::Object => None,
            _ if !self.can_map || mapped_to.is_some() || self.items.contains(&address(node)) => None,
            NodeKind::Array => Some(Maps::List),
            _ if in_item => Some(Maps::ItemField),
            _ => Some(Maps::Value),
        };
        self.rows.push(TreeRow {
            pointer: pointer.into(),
            depth,
            key: preview(key),
            kind,
            text: if matches!(kind, NodeKind::Object | NodeKind::Array) {
                String::new()
            } else {
                preview(&node.to_string())
            },
            count,
            open,
            hidden: self.hidden.contains(node),
            mapped_to,
            maps,
        });
        if open {
            self.children(node, pointer, depth + 1, in_item);
        }
    }

    fn children(&mut self, parent: &Value, pointer: &str, depth: usize, in_item: bool) {
        let shown = PAGE * (1 + self.state.more.iter().filter(|more| *more == pointer).count());
        for (index, item) in parent.as_array().into_iter().flatten().enumerate().take(shown) {
            self.node(&index.to_string(), item, &format!("{pointer}/{index}"), depth, index == 0, in_item);
        }
        for (key, field) in parent.as_object().into_iter().flatten().take(shown) {
            let starts_open = if field.is_array() { depth < 2 } else { depth < 3 };
            let step = key.replace('~', "~0").replace('/', "~1");
            self.node(key, field, &format!("{pointer}/{step}"), depth, starts_open, in_item);
        }
        let left = describe(parent).1.saturating_sub(shown);
        if left > 0 {
            self.rows.push(TreeRow {
                pointer: pointer.into(),
                depth,
                key: String::new(),
                kind: NodeKind::More,
                text: String::new(),
                count: left,
                open: false,
                hidden: false,
                mapped_to: None,
                maps: None,
            });
        }
    }
}

fn describe(node: &Value) -> (NodeKind, usize) {
    match node {
        Value::Object(fields) => (NodeKind::Object, fields.len()),
        Value::Array(items) => (NodeKind::Array, items.len()),
        Value::String(_) => (NodeKind::String, 0),
        Value::Number(_) => (NodeKind::Number, 0),
        Value::Bool(_) => (NodeKind::Boolean, 0),
        Value::Null => (NodeKind::Null, 0),
    }
}
