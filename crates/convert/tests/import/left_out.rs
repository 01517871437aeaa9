//! Untidy and unusual sources: an operation is sent as its source has it, or it is left out with its cause.

use serde_json::{Value, json};
use toolbooth_convert::import::Note;

use crate::openapi::document;
use crate::{Imported, import};

/// The source has two operations, and only one may remain.
#[track_caller]
fn assert_left_out(imported: &Imported, cause: &str) {
    let notes: Vec<_> = imported.plan.notes.iter().map(Note::to_string).collect();
    assert!(imported.plan.rows.len() == 1 && notes.iter().any(|note| note.contains(cause)), "{cause}: {notes:?}");
}

fn with_path(item: &str) -> Imported {
    document(&format!("paths:\n  /plain: {{get: {{}}}}\n  {item}"))
}

fn with_parameter(parameter: &str) -> Imported {
    let path = if parameter.contains("in: path") { "/a/{v}" } else { "/a" };
    with_path(&format!("'{path}': {{get: {{parameters: [{{name: v, {parameter}}}]}}}}"))
}

fn with_request(request: &Value) -> Imported {
    let items = json!([{ "request": "https://shop.test/plain" }, { "request": request }]);
    import(&json!({ "info": { "name": "Shop" }, "item": items }).to_string())
}

fn with_oauth(settings: &Value) -> Imported {
    let mut oauth2 = json!({ "grant_type": "client_credentials", "accessTokenUrl": "https://id.test/token" });
    oauth2.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
    with_request(&json!({ "url": "https://shop.test/a", "auth": { "type": "oauth2", "oauth2": oauth2 } }))
}

#[test]
fn a_command_that_no_tool_can_send() {
    for (rest, cause) in [
        ("--heder 'A: b'", "no option --heder"),
        ("--digest -u ann:canary", "--digest"),
        ("-H @headers.txt", "from a file"),
        ("--resolve a.test:443:10.0.0.1", "--resolve"),
        ("-d n=1 -r 0-9", "--range"),
        ("-d n=1 -H Content-Type:", "no Content-Type"),
        ("-H X-Name: Ann", "neither an option nor a URL"),
        ("-H 'Authorization: Bearer canary-1' -H 'Authorization: Bearer canary-2'", "two values"),
        ("-X", "has no value"),
    ] {
        assert_left_out(&import(&format!("curl https://a.test/plain\ncurl https://a.test/a {rest}")), cause);
    }
    assert_left_out(&import("curl https://a.test/plain\ncurl 'https://a.test/page/[1-5]'"), "series of URLs");
}

#[test]
fn a_slip_with_one_reading_is_read() {
    let imported = with_parameter("in: Query, required: 'true', schema: {type: interger}");
    assert_eq!(imported.schema(1)["required"], json!(["v"]));
    assert_eq!(imported.schema(1)["properties"]["v"]["type"], "integer");
}

#[test]
fn an_operation_that_is_mistyped_past_reading() {
    assert_left_out(&with_path("/a: {psot: {responses: {}}}"), "PSOT");
    assert_left_out(&with_path("/a: {get: {paramters: [{name: v, in: query}]}}"), "“parameters”");
    assert_left_out(&with_parameter("in: url"), "“url”");
    assert_left_out(&with_parameter("in: query, required: maybe"), "maybe");
    assert_left_out(&with_parameter("in: query, schema: {type: money}"), "money");
    assert_left_out(&with_parameter("in: query, schema: {$ref: 'common.yaml#/Code'}"), "common.yaml");
    assert_left_out(&with_path("/a: {$ref: 'paths/a.yaml'}"), "paths/a.yaml");
}

#[test]
fn a_style_is_sent_as_the_standard_says() {
    let list = "schema: {type: array, items: {type: string}}";
    let either = "schema: {oneOf: [{type: string}, {type: array, items: {type: string}}]}";
    for (parameter, value, end) in [
        (format!("in: query, explode: false, {either}"), json!(["x", "y"]), "/a?v=x,y"),
        (format!("in: query, explode: false, {either}"), json!("x"), "/a?v=x"),
        (format!("in: path, style: matrix, {list}"), json!(["x", "y"]), "/a/;v=x,y"),
        (format!("in: path, style: label, explode: true, {list}"), json!("x.y"), "/a/.x.y"),
        ("in: query, allowReserved: true, schema: {type: integer}".into(), json!(7), "/a?v=7"),
    ] {
        assert_eq!(with_parameter(&parameter).sent(1, json!({ "v": value })), format!("GET https://shop.test/v1{end}"));
    }
    assert_left_out(&with_parameter(&format!("in: path, style: matrix, explode: true, {list}")), "matrix");
    assert_left_out(&with_parameter("in: query, allowReserved: true, schema: {type: string}"), "allowReserved");
}

#[test]
fn a_form_field_that_is_a_document_is_sent_as_one() {
    let imported = with_path(
        "/a:
    post:
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {properties: {meta: {type: object, properties: {n: {type: integer}}}}}
            encoding: {meta: {contentType: application/json}}",
    );
    assert!(imported.sent(1, json!({ "meta": r#"{"n":1}"# })).ends_with("| meta=%7B%22n%22%3A1%7D"));
    assert!(imported.action(1).dynamic_params[0].description.starts_with("JSON text"));
}

#[test]
fn the_first_items_of_a_list_keep_their_own_type() {
    let list = "{type: array, prefixItems: [{type: string}], items: {type: integer}}";
    let content = format!("{{application/json: {{schema: {{properties: {{v: {list}}}}}}}}}");
    let tool = with_path(&format!("/a: {{post: {{requestBody: {{content: {content}}}}}}}")).tool(1);
    assert_eq!(tool.parameters.faults(&json!({ "v": ["a", 1, 2] })), []);
    assert_ne!(tool.parameters.faults(&json!({ "v": ["a", true] })), []);
}

#[test]
fn a_collections_token_request_keeps_its_settings() {
    let extra = json!([{ "key": "tenant", "value": "acme", "enabled": true, "send_as": "request_body" }]);
    let imported = with_oauth(&json!({ "tokenRequestParams": extra }));
    let auth = imported.project.web_services.iter().map(|it| json!(it.auth)).find(|it| it["tokenUrl"].is_string());
    assert_eq!(auth.unwrap()["extraParams"], json!([{ "name": "tenant", "value": "acme" }]));
    assert_left_out(&with_oauth(&json!({ "addTokenTo": "queryParams" })), "addTokenTo");
}

#[test]
fn a_value_that_postman_makes_up_is_never_asked_of_the_model() {
    let with_header = |value: &str| {
        with_request(&json!({ "url": "https://shop.test/a", "header": [{ "key": "X-Request", "value": value }] }))
    };
    let imported = with_header("{{$guid}}");
    assert!(imported.action(1).dynamic_params.is_empty() && imported.action(1).headers.is_empty());
    assert_eq!(imported.notes(1), ["only_on_gateway"]);
    assert_left_out(&with_header("{{$randomInt}}"), "$randomInt");
}
