use serde_json::{Value, json};

use crate::{Imported, import, read};

fn collection(items: &Value) -> Imported {
    let variables = json!([
        { "key": "host", "value": "shop.test" },
        { "key": "baseUrl", "value": "https://{{host}}/v1" },
        { "key": "orderId", "value": "7" },
        { "key": "pass", "value": "canary-1", "type": "secret" },
    ]);
    let auth = json!({ "type": "bearer", "bearer": [{ "key": "token", "value": "{{pass}}" }] });
    import(&json!({ "info": { "name": "Shop" }, "variable": variables, "auth": auth, "item": items }).to_string())
}

#[test]
fn auth_is_inherited_until_a_folder_stops_it() {
    let request = json!({ "name": "List", "request": "{{baseUrl}}/a" });
    let imported = collection(&json!([request, { "name": "Open", "auth": { "type": "noauth" }, "item": [request] }]));
    assert_eq!(imported.sent(0, json!({})), "GET https://shop.test/v1/a | authorization: Bearer canary-1");
    assert_eq!(imported.sent(1, json!({})), "GET https://shop.test/v1/a");
    assert_eq!(imported.plan.rows[1].reference, "shop_public.open_list");
}

#[test]
fn variables_and_path_segments_become_parameters() {
    let url = json!({
        "host": ["{{baseUrl}}"],
        "path": ["orders", "{{orderId}}", "lines", ":line"],
        "variable": [{ "key": "line", "value": "2" }],
        "query": [{ "key": "q", "value": "a%20b" }, { "key": "page", "value": "1", "disabled": true }],
    });
    let options = json!({ "raw": { "language": "json" } });
    let body = json!({ "mode": "raw", "options": options, "raw": "{ \"count\": {{count}}, // how many\n \"url\": \"http://{{host}}\", }" });
    let header =
        json!([{ "key": "X-Tenant", "value": "{{tenant}}" }, { "key": "X-Off", "value": "1", "disabled": true }]);
    let imported = collection(&json!([{ "request": { "method": "PUT", "url": url, "header": header, "body": body } }]));
    assert_eq!(imported.examples(0), json!({ "orderId": "7", "line": "2", "q": "a b", "url": "http://shop.test" }));
    let sent = imported.sent(0, json!({ "orderId": "8", "line": "1", "page": "3", "X-Tenant": "t", "count": 5 }));
    let headers = "authorization: Bearer canary-1 | x-tenant: t | content-type: application/json";
    assert_eq!(sent, format!(r#"PUT https://shop.test/v1/orders/8/lines/1?page=3 | {headers} | {{"count":5}}"#));
}

#[test]
fn an_unknown_server_asks_for_the_base_url() {
    let imported = collection(&json!([{ "request": "{{elsewhere}}/a?b=c" }]));
    assert_eq!((imported.notes(0), &*imported.action(0).path), (vec!["no_base_url".into()], "/a"));
}

#[test]
fn an_example_answer_is_saved_without_its_secrets() {
    let response = json!({ "name": "Refused", "code": 401, "body": r#"{"error":"bad canary-1","token":"canary-2"}"# });
    let imported = collection(&json!([{ "request": "{{baseUrl}}/a", "response": [response] }]));
    let saved = &imported.action(0).shared.saved_responses[0];
    assert_eq!((saved.status, &*saved.body), (401, r#"{"error":"bad [redacted]","token":"[redacted]"}"#));
}

#[test]
fn variables_that_multiply_are_refused() {
    let value = format!("{}{}", "{{a}}".repeat(200), "x".repeat(500_000));
    let source =
        json!({ "info": {}, "variable": [{ "key": "a", "value": value }], "item": [{ "request": "a.test/{{a}}" }] });
    assert_eq!(read(&source.to_string()).unwrap_err().code(), "expands_too_far");
}
