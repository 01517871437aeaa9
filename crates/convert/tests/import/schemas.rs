//! OpenAPI's bodies and schemas.

use std::fmt::Write;

use serde_json::json;
use toolbooth_convert::import::Note;

use crate::Imported;
use crate::openapi::document;

fn body(schema: &str, schemas: &str) -> Imported {
    let paths =
        format!("paths: {{/a: {{post: {{requestBody: {{content: {{application/json: {{schema: {schema}}}}}}}}}}}}}");
    document(&format!("{paths}\ncomponents: {{schemas: {{{schemas}}}}}"))
}

#[test]
fn no_argument_of_a_composed_body_is_lost() {
    let imported = body(
        "{allOf: [{$ref: '#/components/schemas/Pay'}, {properties: {note: {type: string}}}]}",
        "Pay: {required: [sum], properties: {sum: {type: number}}, oneOf: [
           {required: [kind, card], properties: {kind: {enum: [card]}, card: {type: string}}},
           {required: [kind, iban], properties: {kind: {enum: [bank]}, iban: {type: string}}}]}",
    );
    let arguments = json!({ "sum": 1, "note": "n", "kind": "bank", "card": "c", "iban": "i" });
    assert!(imported.sent(0, arguments.clone()).ends_with(&arguments.to_string()));
    assert_eq!(imported.schema(0)["required"], json!(["sum", "kind"]));
}

#[test]
fn a_body_that_has_no_fields_is_one_argument() {
    for (schema, value) in [
        ("{type: array, items: {type: integer}}", json!([1, 2])),
        ("{type: string}", json!("a")),
        ("{additionalProperties: {type: string}}", json!({ "a": "b" })),
        ("{oneOf: [{type: array}, {properties: {a: {}}}]}", json!({ "a": 1 })),
    ] {
        assert!(body(schema, "").sent(0, json!({ "body": value })).ends_with(&format!("json | {value}")), "{schema}");
    }
}

#[test]
fn keywords_take_their_current_form() {
    let imported = body(
        "{required: [id], properties: {
           id: {type: string, readOnly: true},
           size: {type: string, nullable: true, enum: [1, L]},
           sum: {type: number, minimum: 0, exclusiveMinimum: true, required: true},
           code: {type: string, pattern: '(['}}}",
        "",
    );
    let expected = json!({
        "size": { "type": ["string", "null"], "enum": ["1", "L", null] },
        "sum": { "type": "number", "exclusiveMinimum": 0 },
        "code": { "type": "string" },
    });
    assert_eq!((&imported.schema(0)["properties"], &imported.schema(0)["required"]), (&expected, &json!(["sum"])));
    assert_eq!(imported.notes(0), ["pattern_left_out"]);
}

#[test]
fn a_keyword_of_the_wrong_type_is_noted() {
    let left_out = |name: &str, keyword: &str| Note::KeywordLeftOut { name: name.into(), keyword: keyword.into() };
    for (keyword, value) in [
        ("maximum", "many"),
        ("exclusiveMinimum", "none"),
        ("minLength", "-1"),
        ("multipleOf", "0"),
        ("enum", "'a, b'"),
        ("pattern", "12"),
        ("required", "id"),
        ("items", "string"),
    ] {
        let imported = body(&format!("{{properties: {{size: {{type: number, {keyword}: {value}}}}}}}"), "");
        assert_eq!(imported.schema(0)["properties"]["size"], json!({ "type": "number" }), "{keyword}");
        assert_eq!(imported.plan.rows[0].notes, [left_out("size", keyword)]);
    }
    let imported = body("{required: size, properties: {size: {maximum: null, properties: []}}}", "");
    assert_eq!((&imported.schema(0)["required"], imported.notes(0).len()), (&json!(["size"]), 0));
    let quoted = body("{properties: {size: {type: number, maximum: '50'}}}", "");
    assert_eq!((&quoted.schema(0)["properties"]["size"]["maximum"], quoted.notes(0).len()), (&json!(50), 0));
}

#[test]
fn a_cycle_is_cut_and_still_takes_deep_values() {
    let imported =
        body("{$ref: '#/components/schemas/N'}", "N: {properties: {next: {$ref: '#/components/schemas/N'}}}");
    assert_eq!(imported.notes(0), ["cycle_cut"]);
    let deep = json!({ "next": { "next": { "next": { "next": {} } } } });
    assert!(imported.sent(0, deep.clone()).ends_with(&deep.to_string()));
}

#[test]
fn a_schema_that_multiplies_stays_small() {
    let mut schemas = String::new();
    for level in 0..12 {
        let fields = (0..10).map(|field| format!("f{field}: {{$ref: '#/components/schemas/L{}'}}", level + 1));
        write!(schemas, "L{level}: {{properties: {{{}}}}}, ", fields.collect::<Vec<_>>().join(", ")).unwrap();
    }
    let imported = body("{$ref: '#/components/schemas/L0'}", &schemas);
    assert_eq!((imported.notes(0), imported.action(0).dynamic_params.len()), (vec!["schema_cut".into(); 10], 10));
    assert!(imported.schema(0).to_string().len() < 50_000);
}

#[test]
fn a_form_follows_its_encoding() {
    let imported = document(
        "
paths:
  /a:
    post:
      requestBody:
        content:
          application/x-www-form-urlencoded:
            encoding: {expand: {style: deepObject}, to: {style: deepObject}}
            schema: {properties: {expand: {type: array}, to: {anyOf: [{type: object}, {enum: ['']}]}}}",
    );
    let sent = imported.sent(0, json!({ "expand": ["a"], "to": { "city": "Le Port" } }));
    assert!(sent.ends_with("urlencoded | expand%5B%5D=a&to%5Bcity%5D=Le%20Port"), "{sent}");
}
