//! No hidden node reaches the model, whatever the answer, the rows, the switch and the status.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{answered, concluded, seeded, with_action};

const KEYS: [&str; 4] = ["a", "b", "c", "it's-d"];

#[derive(Debug, Clone)]
enum Step {
    Key(&'static str),
    Index(usize),
    Any,
    Descendant(&'static str),
}

#[derive(Debug, Clone)]
struct Row {
    steps: Vec<Step>,
    hidden: bool,
    fields: Option<Vec<Vec<Step>>>,
    cleaned: bool,
}

fn shape() -> impl Strategy<Value = Value> {
    let key = || prop::sample::select(&KEYS[..]);
    Just(Value::Null).prop_recursive(4, 60, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((key(), inner), 1..5).prop_map(Value::from_iter),
        ]
    })
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let key = || prop::sample::select(&KEYS[..]);
    let step = prop_oneof![
        key().prop_map(Step::Key),
        (0..2_usize).prop_map(Step::Index),
        Just(Step::Any),
        key().prop_map(Step::Descendant)
    ];
    prop::collection::vec(step, 0..3)
}

fn row() -> impl Strategy<Value = Row> {
    (steps(), any::<bool>(), prop::option::of(prop::collection::vec(steps(), 0..3)), any::<bool>())
        .prop_map(|(steps, hidden, fields, cleaned)| Row { steps, hidden, fields, cleaned })
}

/// Gives each leaf a text of its own, which no clean-up used here changes.
fn label(node: &mut Value, next: &mut usize) {
    match node {
        Value::Array(items) => items.iter_mut().for_each(|item| label(item, next)),
        Value::Object(fields) => fields.values_mut().for_each(|field| label(field, next)),
        leaf => {
            *next += 1;
            *leaf = format!("<{next}>").into();
        }
    }
}

fn path(steps: &[Step]) -> String {
    steps.iter().fold("$".into(), |path, step| match step {
        Step::Key(key) => format!("{path}[\"{key}\"]"),
        Step::Index(index) => format!("{path}[{index}]"),
        Step::Any => format!("{path}[*]"),
        Step::Descendant(key) => format!("{path}..[\"{key}\"]"),
    })
}

fn children(node: &Value) -> Vec<&Value> {
    toolbooth_core::json::children(node).collect()
}

fn descendants(node: &Value) -> Vec<&Value> {
    std::iter::once(node).chain(children(node).into_iter().flat_map(descendants)).collect()
}

/// The test's own reading of a path, so that it does not trust the code under test.
fn select<'a>(root: &'a Value, steps: &[Step]) -> Vec<&'a Value> {
    steps.iter().fold(vec![root], |nodes, step| {
        let next = |node: &'a Value| match step {
            Step::Key(key) => Vec::from_iter(node.get(key)),
            Step::Index(index) => Vec::from_iter(node.get(index)),
            Step::Any => children(node),
            Step::Descendant(key) => descendants(node).into_iter().filter_map(|inner| inner.get(key)).collect(),
        };
        nodes.into_iter().flat_map(next).collect()
    })
}

fn leaves(node: &Value) -> Vec<&str> {
    descendants(node).into_iter().filter_map(Value::as_str).collect()
}

fn mapping((index, row): (usize, &Row)) -> Value {
    let cleanup = row.cleaned.then_some("lowercase");
    let field = |(index, steps): (usize, &Vec<Step>)| json!({ "path": path(steps), "label": format!("f{index}"), "cleanup": cleanup });
    let items = row.fields.as_ref().map(|fields| fields.iter().enumerate().map(field).collect::<Value>());
    json!({ "path": path(&row.steps), "variable": format!("v{index}"), "hideFromModel": row.hidden, "cleanup": cleanup, "items": items })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_hidden_node_reaches_the_model(
        mut answer in shape(),
        rows in prop::collection::vec(row(), 1..5),
        keep_full in any::<bool>(),
        status in prop::sample::select(&[200_u16, 200, 400, 503][..]),
    ) {
        label(&mut answer, &mut 0);
        let mappings: Value = rows.iter().enumerate().map(mapping).collect();
        let project = with_action(&json!({ "mappings": mappings, "keepFullResponse": keep_full }));
        let exchange = answered(status, &answer.to_string());
        let trace = concluded(&project, &exchange);

        let in_prompts: String = trace.variables.values().map(toolbooth_core::variables::Variable::text_for_model).collect();
        let seen = trace.model.text().to_owned() + &in_prompts;
        let matched = rows.iter().filter(|row| row.hidden).flat_map(|row| select(&answer, &row.steps));
        let hidden: Vec<_> = matched.flat_map(leaves).collect();
        for leaf in leaves(&answer) {
            if hidden.contains(&leaf) {
                prop_assert!(!seen.contains(leaf), "{leaf} is in {seen}");
            } else if keep_full && status == 200 {
                prop_assert!(trace.model.text().contains(leaf), "{leaf} was lost");
            }
        }
    }
}
