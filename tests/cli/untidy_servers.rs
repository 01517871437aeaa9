//! Values that are easily damaged on their way out, and what real servers send back.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use toolbooth_tests::{Api, Reply, SECRET, binary, crm, files_holding};

use crate::codings::{CODINGS, encoder};
use crate::{Ran, Terminal};

const CALL: [&str; 4] = ["call", "p.json", "crm.act", "--json"];

async fn answered(api: &Api, reply: Reply, action: &Value) -> Value {
    api.on("/x", [reply]);
    Terminal::new(&crm(&api.url, &json!({}), action)).run(&CALL).await.json()
}

async fn with_oauth(api: &Api, token_reply: Reply) -> Value {
    api.on("/token", [token_reply]);
    let auth = json!({ "type": "oauth2", "tokenUrl": format!("{}/token", api.url), "clientId": "desk:1", "credential": "key", "scope": " " });
    let terminal = Terminal::new(&crm(&api.url, &json!({ "auth": auth }), &json!({})));
    let mut command = terminal.command(binary("toolbooth"));
    Ran::from(command.env("TOOLBOOTH_SECRET_KEY", "a+b c%/=").args(CALL).output().await.unwrap()).json()
}

#[tokio::test]
async fn a_token_request_encodes_its_client_and_leaves_out_a_blank_scope() {
    let api = Api::start().await;
    with_oauth(&api, Reply::new(200, "access_token=t0ken")).await;
    let sent = &api.at("/token")[0];
    assert_eq!(sent.header("authorization"), format!("Basic {}", BASE64_STANDARD.encode("desk%3A1:a%2Bb+c%25%2F%3D")));
    assert_eq!(sent.body, "grant_type=client_credentials");
}

#[tokio::test]
async fn a_token_reply_is_read_in_each_of_its_usual_forms() {
    for reply in [
        Reply::new(200, r#"{"access_token":"t0ken","token_type":"bearer","expires_in":"900"}"#),
        Reply::new(200, r#"{"access_token":"t0ken","token_type":"BEARER"}"#),
        Reply::new(201, "\u{feff}{\"access_token\":\"t0ken\",\"expires_in\":899.5,\"scope\":null,\"error\":null}"),
        Reply::new(200, r#"{"access_token":"t0ken","expires_in":1e19}"#),
        Reply::new(200, r#"{"access_token":"t0ken","expires_in":-1}"#),
        Reply::new(200, "access_token=t0ken&expires_in=900\r\n")
            .header("content-type", "application/x-www-form-urlencoded"),
    ] {
        let api = Api::start().await;
        assert_eq!(with_oauth(&api, reply).await["outcome"], "ok");
        assert_eq!(api.at("/x")[0].header("authorization"), "Bearer t0ken");
    }
}

#[tokio::test]
async fn a_refused_token_names_the_step_quotes_the_server_and_suggests_other_modes() {
    let api = Api::start().await;
    for status in [200, 400, 401] {
        let trace =
            with_oauth(&api, Reply::new(status, r#"{"error":"invalid_client","error_description":"unknown desk"}"#))
                .await;
        assert_eq!(
            [&trace["causes"][0]["code"], &trace["warnings"][0]["code"]],
            ["token_step_failed", "try_raw_or_body_auth"]
        );
        assert!(trace["model"]["error"].as_str().unwrap().contains("invalid_client: unknown desk"));
    }
    assert_eq!(api.at("/x").len(), 0);
}

#[tokio::test]
async fn values_arrive_unchanged_in_a_path_a_query_and_a_body() {
    let api = Api::start().await;
    let params = json!([{ "name": "id" }, { "name": "tel", "in": "query" }, { "name": "team", "in": "query" }, { "name": "note" }]);
    let terminal = Terminal::new(&crm(
        &api.url,
        &json!({}),
        &json!({ "method": "POST", "path": "/o/{id}", "dynamicParams": params }),
    ));
    let note = "a \"b\"\r\n'c' \\n \\";
    let arguments = json!({ "id": "24/117?b", "tel": "+12025550142", "team": "R&D #4", "note": note }).to_string();
    terminal.run(&["call", "p.json", "crm.act", "--args", &arguments]).await;
    let sent = &api.received()[0];
    assert_eq!(sent.uri, "/o/24%2F117%3Fb?tel=%2B12025550142&team=R%26D%20%234");
    assert_eq!(sent.json(), json!({ "note": note }));
}

#[tokio::test]
async fn numbers_keep_their_digits_on_the_wire_on_screen_and_in_files() {
    for number in ["8123456789012345679", "123456789012345678901234", "19.90"] {
        let (api, object) = (Api::start().await, format!(r#"{{"n":{number}}}"#));
        api.on("/x", [Reply::new(200, object.clone())]);
        let action = json!({
            "method": "POST", "dynamicParams": [{ "name": "n", "type": "number" }], "say": "<{{n}}>",
            "fixedParams": [{ "name": "q", "in": "query", "value": number.parse::<serde_json::Number>().unwrap() }],
            "mappings": [{ "path": "$.n", "variable": "n" }],
        });
        let terminal = Terminal::new(&crm(&api.url, &json!({}), &action));
        // An import writes the whole project again, so the call below reads what was saved.
        fs::write(terminal.path("source"), "curl a.test/b").unwrap();
        assert_eq!(terminal.run(&["import", "source", "--into", "p.json"]).await.status, 0);

        let trace = terminal.run(&["call", "p.json", "crm.act", "--json", "--args", &object]).await.json();
        let sent = &api.received()[0];
        assert_eq!((sent.uri.to_string(), &sent.body), (format!("/x?q={number}"), &object));
        assert_eq!((trace["model"].to_string(), &trace["spoken"]), (object.clone(), &json!(format!("<{number}>"))));
        assert_ne!(files_holding(&terminal.path("home"), &object).len(), 0);
    }
}

#[tokio::test]
async fn each_coding_that_is_asked_for_is_read_with_any_charset() {
    let (api, text) = (Api::start().await, r#"{"city":"Thiès"}"#);
    let bodies = [
        ("application/json", format!("\u{feff}{text}").into_bytes()),
        ("application/json; charset=\"Windows-1252\"", b"{\"city\":\"Thi\xe8s\"}".to_vec()),
        ("application/json;charset=UTF-16BE", text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ];
    for (coding, (label, body)) in CODINGS.into_iter().flat_map(|coding| bodies.iter().map(move |body| (coding, body)))
    {
        let mut encoded = Vec::new();
        encoder(coding, &mut encoded).write_all(body).unwrap();
        let reply = Reply::new(200, encoded).header("content-type", label).header("content-encoding", coding);
        assert_eq!(answered(&api, reply, &json!({})).await["model"], json!({ "city": "Thiès" }), "{coding} {label}");
    }
    assert!(api.received()[0].header("accept-encoding").split(',').all(|coding| CODINGS.contains(&coding.trim())));
}

#[tokio::test]
async fn an_answer_with_no_bytes_is_a_success() {
    let api = Api::start().await;
    let labelled = |status, coding| Reply::new(status, "").header("content-encoding", coding);
    let replies = [200, 204].into_iter().flat_map(|status| CODINGS.map(|coding| labelled(status, coding)));
    for reply in replies.chain([Reply::new(200, ""), Reply::new(204, ""), Reply::new(201, "\r\n")]) {
        let trace = answered(&api, reply.clone(), &json!({})).await;
        assert_eq!((&trace["outcome"], &trace["model"]), (&json!("ok"), &json!({ "status": "OK" })), "{reply:?}");
    }
}

#[tokio::test]
async fn zero_false_and_an_empty_list_are_found() {
    let rows = json!([{ "path": "$.balance", "variable": "balance" }, { "path": "$.late", "variable": "late" }, { "path": "$.data[*]", "variable": "data", "items": [] }]);
    let reply = Reply::new(200, r#"{"balance":0,"late":false,"data":[]}"#);
    let trace = answered(&Api::start().await, reply, &json!({ "mappings": rows, "keepFullResponse": false })).await;
    assert_eq!(trace["model"], json!({ "balance": 0, "late": false, "data": [], "data_count": 0 }));
    assert_eq!(trace["warnings"], json!([]));
}

#[tokio::test]
async fn a_long_error_page_is_a_network_failure_cut_between_characters() {
    let page = format!("<html>{}", "€😀".repeat(12_000));
    let reply = Reply::new(503, page.clone()).header("content-type", "text/html");
    let trace = answered(&Api::start().await, reply, &json!({})).await;
    let (start, quoted) = trace["model"]["error"].as_str().unwrap().split_once("response_body: ").unwrap();
    assert!(start.starts_with("Server error '503") && page.starts_with(quoted));
    assert_eq!((&trace["model"]["error_type"], quoted.chars().count()), (&json!("network"), 1000));
    assert_eq!(trace["response"]["body"], page);
}

#[tokio::test]
async fn a_key_echoed_across_the_cut_is_redacted_first() {
    let api = Api::start().await;
    let auth = json!({ "type": "apiKey", "name": "api_key", "in": "query", "credential": "key" });
    for echo in [SECRET, "canary%2B7%2Fx%3DZq"] {
        api.on(
            "/x",
            [Reply::new(400, format!("{}?api_key={echo}", " ".repeat(983))).header("content-type", "text/plain")],
        );
        let terminal = Terminal::new(&crm(&api.url, &json!({ "auth": auth }), &json!({})));
        let ran = terminal.run(&CALL).await;
        assert!(ran.json()["model"]["error"].as_str().unwrap().ends_with("?api_key=[redacte"));
        assert!(!ran.out.contains("canary") && files_holding(terminal.0.path(), "canary").is_empty());
    }
}
