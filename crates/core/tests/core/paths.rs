use proptest::prelude::*;
use serde_json::{Value, json};
use toolbooth_core::Message;
use toolbooth_core::path::Path;

use crate::{answered, concluded, seeded, with_action};

fn found(path: &str, answer: &str) -> String {
    let answer: Value = serde_json::from_str(answer).unwrap();
    json!(Path::parse(path).unwrap().find(&answer)).to_string()
}

#[test]
fn a_filter_compares_numbers_by_their_digits() {
    let ids = "[8123456789012345678,8123456789012345679,123456789012345678901234,123456789012345678901235]";
    for (path, answer, expected) in [
        ("$[?@ == 8123456789012345679]", ids, "[8123456789012345679]"),
        ("$[?@<8123456789012345679]", ids, "[8123456789012345678]"),
        ("$[?@ == $[0]]", ids, "[8123456789012345678]"),
        ("$[?123456789012345678901234 == @]", ids, "[123456789012345678901234]"),
        ("$[?@ > 123456789012345678901234]", ids, "[123456789012345678901235]"),
        ("$[?@ == 19.9]", r#"[19.90,19.900000000000000001,"19.9"]"#, "[19.90]"),
        ("$[?@ == 1e2]", "[100,100.0,1000,0.1]", "[100,100.0]"),
        ("$[?@ >= 0]", "[-0.0,0,-0.00000000000000000001,0.05]", "[-0.0,0,0.05]"),
        ("$[?@ < -8123456789012345678]", "[-8123456789012345678,-8123456789012345679]", "[-8123456789012345679]"),
        ("$[?@ == '= 8123456789012345679']", r#"["= 8123456789012345679"]"#, r#"["= 8123456789012345679"]"#),
        ("$[?@.k8123456789012345679 == 1]", r#"[{"k8123456789012345679":1}]"#, r#"[{"k8123456789012345679":1}]"#),
        ("$[?@.a == @.b].n", r#"[{"n":1,"a":[{"x":1.0}],"b":[{"x":1}]},{"n":2,"a":[1],"b":[2]}]"#, "[1]"),
    ] {
        assert_eq!(found(path, answer), expected, "{path}");
    }
}

#[test]
fn selectors_and_functions_follow_the_standard() {
    let items = r#"[{"a":1,"b":"Zoé","c":[]},{"a":2,"b":"Al","c":[{"d":null}]},{"a":3}]"#;
    for (path, expected) in [
        ("$[*]['a','b']", r#"[1,"Zoé",2,"Al",3]"#),
        ("$[-1,0,7,-7].a", "[3,1]"),
        ("$[::-2].a", "[3,1]"),
        ("$..d", "[null]"),
        ("$[?count(@.c[*]) == 0].a", "[1,3]"),
        ("$[?@.c[?@.d == null]].a", "[2]"),
        ("$[?@[?@ == 'Al']].a", "[2]"),
        ("$[?!@.b || @.b < 'B' && !(@.a != 2)].a", "[2,3]"),
        ("$[?length(@.b) == 3].a", "[1]"),
        ("$[?match(@.b, 'A.') || search(@.b, 'é')].a", "[1,2]"),
        ("$[?!match(@.b, 'A')].a", "[1,2,3]"),
        ("$[?value(@..d) == null].a", "[2]"),
        ("$[?@.x == @.y && @.a <= $[1].a].a", "[1,2]"),
        ("$[?in(@.c[0], $[1].c)].a", "[2]"),
    ] {
        assert_eq!(found(path, items), expected, "{path}");
    }
}

#[test]
fn an_ill_typed_filter_is_refused_wherever_it_stands() {
    let ill_typed = [
        "length(@.a)",
        "!count(@..*)",
        "value(@.a)",
        "length(@.*) < 3",
        "length(@[1, 2]) < 3",
        "length(@..a) < 3",
        "length(@[0:1]) < 3",
        "length(match(@.a, 'b')) == 1",
        "count(length(@.a)) == 1",
        "value(1) == 1",
        "match(@.*, 'a')",
        "search(@.a, $..b)",
        "match(@.a, 'b') == true",
    ];
    let well_typed =
        ["length(@['a'][0]) == 1", "length(value(@..a)) > count($.*)", "match(value(@.*), $.b)", "length('a') == 1"];
    for place in ["$[?#]", "$..[0, ?@.a && (#)]", "$[?@[?#]]", "$[?count(@[?#]) > 0]"] {
        for path in ill_typed.map(|filter| place.replace('#', filter)) {
            assert_eq!(Path::parse(&path).err(), Some(Message::InvalidPath { path }));
        }
        for path in well_typed.map(|filter| place.replace('#', filter)) {
            assert!(Path::parse(&path).is_ok(), "{path}");
        }
    }
}

#[test]
fn a_path_that_takes_too_much_work_is_stopped_and_named() {
    let deep = format!("{}\"4417\"{}", r#"{"a":"#.repeat(100), "}".repeat(100));
    let descents = format!("${}", "..a".repeat(12));
    let copies = format!("${}", "['a','a','a','a']".repeat(9));
    let filters = "$..[?@..[?@..[?@..[?@..[?$..a]]]]]";
    for (costly, row) in [
        (&*descents, json!({ "path": descents })),
        (filters, json!({ "path": filters })),
        (&copies, json!({ "path": copies, "items": [] })),
        (&descents, json!({ "path": "$.*", "items": [{ "path": descents }] })),
        (&descents, json!({ "path": descents, "hideFromModel": true })),
    ] {
        let project = with_action(&json!({ "mappings": [crate::merged(json!({ "variable": "v" }), &row)] }));
        let exchange = answered(200, &deep);
        let trace = concluded(&project, &exchange);
        assert_eq!(trace.warnings, [Message::PathTooCostly { path: costly.into() }]);
        assert_eq!(trace.model.text().contains("4417"), row["hideFromModel"] != true, "{row}");
    }
}

#[test]
fn a_large_answer_is_allowed_more_work() {
    let answer = json!(vec![json!({ "a": [1] }); 400_000]);
    assert_eq!(Path::parse("$..[?@.a[0] == 1].a").unwrap().find(&answer).len(), 400_000);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn neighbouring_integers_of_any_length_keep_their_order(number in any::<i128>(), shift in 0..127_u32) {
        let number: i128 = (number >> shift) / 2_i128;
        let answer = format!("[{},{number},{}]", number - 1, number + 1);
        for (sign, expected) in [("<", number - 1), ("==", number), (">", number + 1)] {
            prop_assert_eq!(found(&format!("$[?@ {sign} {number}]"), &answer), format!("[{expected}]"));
        }
    }
}
