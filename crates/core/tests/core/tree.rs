use proptest::prelude::*;
use serde_json::{Value, json};
use toolbooth_core::tree::{Side, changes, merge, renames};

use crate::seeded;

/// The result with mine for each conflict, and the places of the conflicts.
fn merged(base: &Value, mine: &Value, theirs: &Value) -> (Value, Vec<String>) {
    let merged = merge(base, mine, theirs, |_| Side::Mine).unwrap();
    (merged.value, merged.conflicts.into_iter().map(|conflict| conflict.field).collect())
}

fn row(name: &str, description: &str) -> Value {
    json!({ "name": name, "in": "query", "required": true, "description": description })
}

#[test]
fn rows_are_followed_by_name_and_through_a_rename() {
    let (before, after) = ([row("a", "x"), row("b", "y")], [row("b", "z"), row("c", "x")]);
    let fields: Vec<_> = changes(&json!(before), &json!(after)).into_iter().map(|change| change.field).collect();
    assert_eq!(fields, ["c.name", "b.description"]);
    assert_eq!(renames(&before, &after), [("a".into(), "c".into())].into());
    assert!(
        renames(&[json!({ "variable": "a", "path": "$.a" })], &[json!({ "variable": "b", "path": "$.b" })]).is_empty()
    );
}

#[test]
fn what_only_one_side_changed_is_kept() {
    let base = json!({ "say": "Hi", "rows": [row("a", "x"), row("b", "y")], "tools": ["t", "u"] });
    let mine = json!({ "say": "Hello", "rows": [row("renamed", "x"), row("b", "y")], "tools": ["u", "v"], "headers": [{ "name": "m" }] });
    let theirs = json!({ "say": "Hi", "rows": [row("a", "new"), { "name": "added" }], "tools": ["w", "t", "u"], "headers": [{ "name": "t" }] });
    let expected = json!({
        "say": "Hello", "rows": [row("renamed", "new"), { "name": "added" }], "tools": ["w", "u", "v"], "headers": [{ "name": "t" }, { "name": "m" }],
    });
    assert_eq!(merged(&base, &mine, &theirs), (expected, vec![]));
}

#[test]
fn a_field_that_both_changed_is_a_conflict_and_nothing_else_is() {
    let cases = [
        (json!({ "a": 1, "b": 1 }), json!({ "a": 2, "b": 1 }), json!({ "a": 3, "b": 2 }), "a"),
        (json!([row("a", "x")]), json!([]), json!([row("a", "y")]), "a"),
        (json!([]), json!([row("a", "x")]), json!([row("a", "y")]), "a.description"),
        (json!({ "value": ["a"] }), json!({ "value": ["a", "b"] }), json!({ "value": ["a", "c"] }), "value"),
        (
            json!({ "auth": { "type": "basic" } }),
            json!({ "auth": { "type": "basic", "username": "a" } }),
            json!({ "auth": { "type": "bearer" } }),
            "auth",
        ),
        (json!([{ "caller": "a" }]), json!([{ "caller": "b" }]), json!([{ "caller": "a" }, { "agent": "c" }]), ""),
    ];
    for (base, mine, theirs, field) in cases {
        assert_eq!(merged(&base, &mine, &theirs).1, [field], "{base} {mine} {theirs}");
    }
    let settled =
        merge(&json!({ "a": 1, "b": 1 }), &json!({ "a": 2, "b": 2 }), &json!({ "a": 3, "b": 1 }), |_| Side::Theirs);
    assert_eq!(settled.unwrap().value, json!({ "a": 3, "b": 2 }));
}

#[test]
fn a_field_called_type_is_merged_like_any_other() {
    let fields = |kind: &str, size: &str| json!({ "type": { "title": kind }, "size": { "title": size } });
    assert_eq!(merged(&fields("a", "a"), &fields("b", "a"), &fields("a", "c")), (fields("b", "c"), vec![]));
}

fn rows() -> impl Strategy<Value = Value> {
    let rows = proptest::collection::btree_map("[a-e]", (0..3, 0..2, 0..2), 0..5);
    let list = |rows: std::collections::BTreeMap<_, _>| {
        rows.into_iter().map(|(name, (x, y, z))| json!({ "name": name, "x": x, "y": y, "z": z })).collect::<Vec<_>>()
    };
    rows.prop_map(list).prop_shuffle().prop_map(Value::from)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_merge_has_each_name_once_and_loses_no_new_row(base in rows(), mine in rows(), theirs in rows()) {
        let names = |rows: &Value| rows.as_array().unwrap().iter().map(|row| row["name"].to_string()).collect::<Vec<_>>();
        let (value, conflicts) = merged(&base, &mine, &theirs);
        let all = names(&value);
        prop_assert_eq!(all.iter().collect::<std::collections::HashSet<_>>().len(), all.len(), "{}", value);
        if conflicts.is_empty() {
            let new = names(&mine).into_iter().chain(names(&theirs)).filter(|name| !names(&base).contains(name));
            prop_assert_eq!(new.filter(|name| !all.contains(name)).count(), 0, "{}", value);
        }
        prop_assert_eq!(merged(&base, &mine, &base), (mine.clone(), vec![]));
        prop_assert_eq!(merged(&base, &base, &theirs), (theirs, vec![]));
    }
}
