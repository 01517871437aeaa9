//! The dashboard's JSON, tool definitions, and what is none of the formats.

use std::fmt::Write;

use serde_json::json;
use toolbooth_convert::export::{Options, Target};
use toolbooth_convert::import::{Destination, Note, Paste};
use toolbooth_core::project::{Project, Templated};

use crate::{import, import_into, read};

#[test]
fn the_dashboard_export_imports_back() {
    let mut example =
        Project::from_bytes(include_bytes!("../../../../examples/repair-shop.en.toolbooth.json")).unwrap();
    // The platform has no saved responses.
    example.functions[0].shared.saved_responses.clear();
    example.web_services[0].actions.iter_mut().for_each(|action| action.shared.saved_responses.clear());
    let environment = example.environments.first();
    let export = Target::Dashboard.export(&example, Options { environment, ..Options::default() }).unwrap();
    let mut copy = Project { format_version: 1, ..Project::default() };
    for file in export.files.iter().filter(|file| file.text.starts_with('{')) {
        copy = import_into(copy, &file.text, &Destination::default()).project;
    }
    assert_eq!(copy.functions[0], example.functions[0].resolved(environment).unwrap());
    assert_eq!(copy.web_services[0].actions, example.web_services[0].actions);
    assert_eq!(copy.web_services[0].auth, example.web_services[0].connection().resolved(environment).unwrap().auth);
}

#[test]
fn a_service_may_have_only_its_auth_type() {
    let service = |kind| {
        let actions = json!([{ "name": "Find it", "method": "get", "path": "/a", "description": null }]);
        import(&json!({ "name": "CRM", "baseUrl": "https://a.test/", "auth_type": kind, "token": "canary", "actions": actions }).to_string())
    };
    assert_eq!(service("bearer").sent(0, json!({})), "GET https://a.test/a | authorization: Bearer canary");
    assert_eq!(service("none").plan.rows[0].reference, "crm.find_it");
    for kind in ["basic", "api_key", "oauth2"] {
        assert_eq!(service(kind).notes(0), ["sign_in_incomplete"]);
    }
}

#[test]
fn bare_actions_go_to_the_chosen_service() {
    let project = import("curl https://a.test/first").project;
    let destination = Destination { service: "a_test".into(), ..Destination::default() };
    let imported = import_into(project, r#"{"id":"second","method":"GET","path":"/b"}"#, &destination);
    assert_eq!(imported.sent(0, json!({})), "GET https://a.test/b");
    assert_eq!(import(r#"[{"id":"a","method":"GET","path":"/a"}]"#).notes(0), ["no_base_url"]);
}

#[test]
fn tool_definitions_become_function_tools() {
    let schema = json!({ "type": "object", "properties": { "city": { "enum": ["Paris"] } }, "required": ["city"] });
    let tools = json!([
        { "type": "function", "function": { "name": "getWeather", "description": "Sky", "parameters": schema } },
        { "type": "function", "name": "hang_up", "strict": true },
        { "name": "count", "input_schema": { "properties": { "n": { "type": "int" } } } },
        { "type": "web_search" },
    ]);
    let imported = import(&json!({ "model": "any", "tools": tools }).to_string());
    assert_eq!(imported.applied.added, ["get_weather", "hang_up", "count"]);
    assert_eq!(imported.schema(0), schema);
    assert_eq!(imported.schema(2)["properties"], json!({ "n": { "type": "integer" } }));
    assert_eq!((imported.notes(2), imported.plan.notes.len()), (vec!["schema_repaired".into()], 1));
}

#[test]
fn a_source_may_come_in_a_code_fence() {
    for source in ["curl a.test/a", r#"{"method":"GET","path":"/a"}"#, "openapi: 3.0.0\npaths: {/a: {get: {}}}"] {
        assert_eq!(import(&format!("```text\r\n{source}\r\n```\r\n")).action(0).path, "/a");
    }
}

#[test]
fn yaml_aliases_and_merges_are_read() {
    let imported =
        import("openapi: 3.0.0\nx-a: &a {summary: A, operationId: a}\npaths: {/a: {get: {operationId: b, <<: *a}}}");
    assert_eq!((&*imported.action(0).id, &*imported.action(0).name), ("b", "A"));
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    let mut laughs = format!("a0: &a0 {}\n", "x".repeat(10_000));
    for level in 1..10 {
        writeln!(laughs, "a{level}: &a{level} [{}]", format!("*a{}, ", level - 1).repeat(10)).unwrap();
    }
    for (source, code) in [
        ("", "nothing_to_import"),
        ("Dear Ann: see: this", "not_importable"),
        (r#"{"name":"app","description":"An app","version":"1"}"#, "not_importable"),
        (r#"{"openapi":"#, "invalid_json"),
        ("openapi: 3.0.0\npaths: a: b", "invalid_yaml"),
        ("openapi: 3.0.0\npaths: {}", "nothing_to_import"),
        ("swaggerVersion: '1.2'", "unsupported_version"),
        (r#"{"method":"GET","path":"/","dynamicParams":3}"#, "unexpected_value"),
        (&laughs, "expands_too_far"),
        (&"[".repeat(100_000), "too_deep"),
        (&format!("a: {}", "[".repeat(100_000)), "too_deep"),
        (&"- ".repeat(100_000), "too_deep"),
    ] {
        assert_eq!(read(source).unwrap_err().code(), code, "{source:.40}");
    }
}

#[test]
fn an_operation_with_an_unknown_method_is_left_out_with_the_cause() {
    let sources = [
        "curl -X PURGE a.test/a\ncurl a.test/b",
        "openapi: 3.0.0\npaths: {/a: {purge: {responses: {}}}, /b: {get: {}}}",
        r#"{"info":{},"item":[{"request":{"method":"PURGE","url":"a.test/a"}},{"request":"a.test/b"}]}"#,
        r#"[{"method":"PURGE","path":"/a"},{"method":"GET","path":"/b"}]"#,
    ];
    for source in sources {
        let imported = import(source);
        assert_eq!((imported.plan.rows.len(), &*imported.action(0).path), (1, "/b"));
        assert_eq!(imported.plan.notes, [Note::MethodUnsupported { method: "PURGE".into(), path: "/a".into() }]);
    }
    let refusal = read("curl -X PURGE a.test/a").unwrap_err();
    assert!(refusal.to_string().contains("PURGE /a was left out"), "{refusal}");
    assert_eq!(Paste::read("curl -X PURGE a.test/a").unwrap_err(), refusal);
}
