//! The answers that every tool should be heard with, made up from one that was saved.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolbooth_core::call::{self, Answer};
use toolbooth_core::json;
use toolbooth_core::path::{Found, Path};
use toolbooth_core::project::SavedResponse;
use toolbooth_core::tool::{MappingRow, Tool};
use ts_rs::TS;

const OUTAGE_STATUS: u16 = 503;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Case {
    None,
    One,
    Ten,
    Outage,
}

impl Case {
    /// The cases that no saved response of the tool shows yet, each with a nameless response that does.
    pub fn missing(tool: &Tool) -> Vec<(Self, SavedResponse)> {
        let all = [Self::None, Self::One, Self::Ten, Self::Outage].into_iter();
        all.filter(|case| !case.is_saved(tool)).filter_map(|case| Some((case, case.response(tool)?))).collect()
    }

    /// It has the `when` of an earlier response, so that arguments go on selecting that one.
    pub fn response(self, tool: &Tool) -> Option<SavedResponse> {
        let Some(wanted) = self.items() else {
            let when = tool.saved_responses.first()?.when.clone();
            return Some(SavedResponse { status: OUTAGE_STATUS, when, ..SavedResponse::default() });
        };
        let path = list_path(tool)?;
        successes(tool).find_map(|(saved, answer)| {
            let list = path.find_list(&answer);
            let resized = resized(&answer, &list, wanted);
            let fits = !list.arrays.is_empty() && path.find_list(&resized).items.len() == wanted;
            fits.then(|| SavedResponse { name: String::new(), body: resized.to_string(), ..saved.clone() })
        })
    }

    /// The variables that a made-up `response` leaves as they were, and that may follow from its list, such as a sum.
    pub fn stale_variables(self, tool: &Tool, response: &SavedResponse) -> Vec<String> {
        let (Some(items), Ok(answer)) = (self.items(), json::parse::<Value>(&response.body)) else { return Vec::new() };
        let in_list = list_path(tool).map(|path| path.find_list(&answer).items).unwrap_or_default();
        let may_depend = |row: &&MappingRow| {
            let Some(value) = row.path.as_ref().and_then(|path| path.find(&answer).first().copied()) else {
                return false;
            };
            let is_recomputed =
                names_a_tally(row.key()) && *value == items || in_list.iter().any(|item| holds(item, value));
            !is_recomputed && (value.is_number() || names_a_sum(row.key()) || names_a_sum(&row.mapping.variable))
        };
        let scalars = tool.rows.iter().filter(|row| row.mapping.items.is_none());
        scalars.filter(may_depend).map(|row| row.mapping.variable.clone()).collect()
    }

    fn items(self) -> Option<usize> {
        match self {
            Self::None => Some(0),
            Self::One => Some(1),
            Self::Ten => Some(10),
            Self::Outage => None,
        }
    }

    fn is_saved(self, tool: &Tool) -> bool {
        let Some(wanted) = self.items() else {
            return tool.saved_responses.iter().any(|saved| !saved.has_answer() || saved.status >= 500);
        };
        let shows = |items: usize| items == wanted || (self == Self::Ten && items > wanted);
        list_path(tool)
            .is_some_and(|path| successes(tool).any(|(_, answer)| shows(path.find_list(&answer).items.len())))
    }
}

/// The list that the message speaks of, or else the first.
fn list_path(tool: &Tool) -> Option<&Path> {
    let lists = tool.rows.iter().filter(|row| row.mapping.items.is_some());
    lists.min_by_key(|list| !list.mapping.variables().any(|name| tool.speech.speaks(&name)))?.path.as_ref()
}

fn successes(tool: &Tool) -> impl Iterator<Item = (&SavedResponse, Value)> {
    let successful = tool.saved_responses.iter().filter(|saved| call::succeeds(tool, saved));
    successful.filter_map(|saved| Some((saved, Answer::saved(saved).read_by(tool).json()?.clone())))
}

/// A copy of `node` whose list has `wanted` items, which repeat those that it had.
fn resized(node: &Value, list: &Found<'_>, wanted: usize) -> Value {
    if let Some(position) = list.arrays.iter().position(|array| std::ptr::eq(*array, node)) {
        return list.items.iter().copied().cycle().take(if position == 0 { wanted } else { 0 }).cloned().collect();
    }
    match node {
        Value::Array(items) => items.iter().map(|item| resized(item, list, wanted)).collect(),
        Value::Object(fields) => {
            let field = |(key, value): (&String, &Value)| {
                let is_tally = names_a_tally(key) && *value == list.items.len();
                (key.clone(), if is_tally { wanted.into() } else { resized(value, list, wanted) })
            };
            Value::Object(fields.iter().map(field).collect())
        }
        scalar => scalar.clone(),
    }
}

fn holds(outer: &Value, node: &Value) -> bool {
    std::ptr::eq(outer, node) || json::children(outer).any(|child| holds(child, node))
}

fn names_a_sum(key: &str) -> bool {
    const WORDS: [&str; 9] = ["total", "sum", "amount", "balance", "due", "somme", "montant", "solde", "saldo"];
    toolbooth_core::names::snake_case(key).split('_').any(|word| WORDS.contains(&word))
}

fn names_a_tally(key: &str) -> bool {
    toolbooth_core::names::snake_case(key).split('_').any(|word| matches!(word, "count" | "total" | "nombre" | "nb"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use toolbooth_core::project::{Action, Project, Service, StoredTool};

    use super::*;

    fn missing(path: &str, responses: &Value) -> Vec<(Case, SavedResponse)> {
        let mappings = json!([{ "path": path, "variable": "orders", "items": [] }]);
        let action: Action =
            serde_json::from_value(json!({ "mappings": mappings, "savedResponses": responses })).unwrap();
        Case::missing(&Tool::compile(&Project::default(), StoredTool::Action(&Service::default(), &action), None))
    }

    fn cases(path: &str, responses: &Value) -> Vec<Case> {
        missing(path, responses).into_iter().map(|(case, _)| case).collect()
    }

    #[test]
    fn one_answer_gives_every_case_and_its_tally_follows() {
        let body = r#"{"total":2,"floor":2,"data":["a","b"]}"#;
        let made = missing("$.data[*]", &json!([{ "body": body, "when": { "id": 1 } }]));
        assert_eq!(made[0].1.body, r#"{"total":0,"floor":2,"data":[]}"#);
        assert_eq!(made[1].1.body, r#"{"total":1,"floor":2,"data":["a"]}"#);
        assert_eq!(made[2].1.body.matches(r#""a","b""#).count(), 5);
        assert_eq!(made[3].1.status, 503);
        assert!(made.iter().all(|(_, response)| response.when["id"] == 1));
    }

    #[test]
    fn a_sum_is_marked_as_not_recomputed() {
        let row = |path: &str, variable: &str| json!({ "path": path, "variable": variable });
        let list = json!({ "path": "$.bills[*]", "variable": "bills", "items": [] });
        let body = json!({ "name": "Awa", "count": 2, "owed": 56000, "bills": [{ "sum": 6000 }, { "sum": 50000 }] });
        let rows = [
            list,
            row("$.name", "name"),
            row("$.count", "count"),
            row("$.owed", "owed"),
            row("$.bills[0].sum", "first"),
        ];
        let action = json!({ "mappings": rows, "savedResponses": [{ "body": body.to_string() }] });
        let action: Action = serde_json::from_value(action).unwrap();
        let tool = Tool::compile(&Project::default(), StoredTool::Action(&Service::default(), &action), None);
        let stale = |(case, response): (Case, _)| case.stale_variables(&tool, &response).join(" ");
        assert_eq!(Case::missing(&tool).into_iter().map(stale).collect::<Vec<_>>(), ["owed", "owed", "owed", ""]);
    }

    #[test]
    fn a_filtered_list_repeats_only_what_passes() {
        let made = missing("$[?@.open == true]", &json!([{ "body": r#"[{"open":false},{"open":true}]"# }]));
        assert_eq!((made[1].0, made[1].1.body.matches("true").count()), (Case::Ten, 10));
    }

    #[test]
    fn what_is_saved_or_cannot_be_made_is_left_out() {
        assert_eq!(cases("$", &json!([{ "body": "[1]" }, { "timeout": true }])), [Case::None, Case::Ten]);
        assert_eq!(cases("$", &json!([{ "body": "[]" }])), [Case::Outage]);
        assert_eq!(cases("$.gone", &json!([{ "body": "{}" }, { "body": "not JSON" }])), [Case::Outage]);
        assert_eq!(cases("$", &json!([])), []);
    }
}
