//! What a 2xx can hide: a failure, or the rest of a list.

use std::cell::LazyCell;

use jiff::Timestamp;
use serde_json::Value;

use super::Answer;
use crate::hiding::Sight;
use crate::mapping::{List, Mapped, Row};
use crate::project::Outcome;
use crate::reading::Reader;
use crate::tool::{Facts, MappingRow, Tool};
use crate::variables::Variable;
use crate::{Message, json, names};

/// Where APIs put what they say of paging, besides the top and the side of the list.
const PAGING_HOLDERS: [&str; 7] =
    ["meta", "metadata", "pagination", "paging", "page_info", "links", "response_metadata"];
const MORE: [&str; 4] = ["has_more", "has_next", "has_next_page", "more"];
const NEXT: [&str; 7] =
    ["next", "next_page", "next_cursor", "next_page_token", "next_url", "next_link", "odata_next_link"];
const TOTALS: [&str; 6] = ["total", "count", "total_count", "total_items", "total_results", "total_elements"];

/// Asks `question` of a call. The variables of a 2xx are there even when it failed, so that a case can say why.
pub(super) fn with_facts<T>(
    tool: &Tool,
    outcome: Outcome,
    answer: Option<&Answer>,
    question: impl FnOnce(&Facts<'_>) -> T,
) -> T {
    let variables = LazyCell::new(|| {
        let root = answer.filter(|answer| answer.is_success())?.json();
        let reader = Reader { settings: &tool.settings, now: Timestamp::UNIX_EPOCH };
        Some(Mapped::new(&tool.rows, root, reader, &mut Vec::new()).values(&tool.rows, Sight::clear()).variables)
    });
    let variable = |name: &str| variables.as_ref()?.get(name).map(Variable::value);
    question(&Facts {
        outcome,
        status: answer.map(|it| it.status),
        answer: answer.and_then(Answer::json),
        variable: &variable,
    })
}

/// The first of the tool's conditions that holds.
pub(super) fn stated(tool: &Tool, answer: &Answer) -> Option<Message> {
    let rules = tool.fail_when.as_ref()?;
    let rule = with_facts(tool, Outcome::Ok, Some(answer), |facts| rules.iter().find(|rule| rule.holds(facts)))?;
    Some(Message::FailedByCondition { status: answer.status_line(), condition: rule.condition.to_string() })
}

/// The key that makes the answer look like a failure, in a tool that does not say what one is.
pub(super) fn apparent(tool: &Tool, answer: &Answer) -> Option<&'static str> {
    let mut top = answer.json().filter(|_| tool.fail_when.is_none())?;
    if tool.xml_lists.is_some() && answer.text.trim_start().starts_with('<') {
        // What XML says is inside its root, or inside the body of a SOAP envelope.
        let holder = top.pointer("/Envelope/Body").unwrap_or(top);
        if let Some(root) = ["Fault", "error", "errors"].into_iter().find(|root| holder.get(root).is_some()) {
            return Some(root);
        }
        top = json::children(holder).next()?;
    }
    let is_false = |key: &&str| json::text(&top[key]) == "false";
    let is_set = |key: &&str| !matches!(&*json::text(&top[key]), "" | "[]" | "{}" | "0" | "false");
    ["ok", "success"].into_iter().find(is_false).or_else(|| ["error", "errors"].into_iter().find(is_set))
}

pub(super) fn first_pages(tool: &Tool, mapped: &Mapped<'_>, root: &Value) -> Vec<Message> {
    let warning = |(row, found): (&MappingRow, &Row<'_>)| {
        let Row::List(list) = found else { return None };
        let key = sign_of_more(list, root)?;
        Some(Message::FirstPageOnly { variable: row.mapping.variable.clone(), key: key.into() })
    };
    tool.rows.iter().zip(&mapped.rows).filter_map(warning).collect()
}

fn sign_of_more<'a>(list: &List<'_>, root: &'a Value) -> Option<&'a str> {
    let [array] = list.arrays[..] else { return None };
    let fields =
        |node: &'a Value| node.as_object().into_iter().flatten().map(|(key, it)| (key, names::snake_case(key), it));
    let has_list = |node: &Value| json::children(node).any(|child| std::ptr::eq(child, array));
    let inner =
        fields(root).filter(|(_, name, it)| PAGING_HOLDERS.contains(&name.as_str()) || it.is_object() && has_list(it));
    let mut said = fields(root).chain(inner.flat_map(|(.., holder)| fields(holder)));
    let tells_of_more = |(_, name, value): &(_, String, &Value)| match name.as_str() {
        name if MORE.contains(&name) => **value == true,
        name if NEXT.contains(&name) => **value != false && !json::text(value).is_empty(),
        name => TOTALS.contains(&name) && is_larger_tally(value, array),
    };
    said.find(tells_of_more).map(|(key, ..)| key.as_str())
}

/// A total may also be the sum of the items' amounts.
fn is_larger_tally(total: &Value, array: &Value) -> bool {
    let sum_of = |key: &String| json::children(array).map(|item| item[key].as_f64()).sum::<Option<f64>>();
    let mut keys = array[0].as_object().into_iter().flat_map(|first| first.keys());
    let is_larger = total.as_u64().is_some_and(|total| total > json::children(array).count() as u64);
    is_larger && !keys.any(|key| sum_of(key).zip(total.as_f64()).is_some_and(|(sum, total)| (sum - total).abs() < 0.5))
}
