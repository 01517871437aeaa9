//! A secret goes to a credential wherever the source has it, and the request stays the source's.

use serde_json::{Value, json};
use toolbooth_convert::import::{Destination, Key, Paste, Status};
use toolbooth_core::project::{Action, Credential, Function, Project, Service};

use crate::curl::check;
use crate::{Imported, import, import_into};

const KEY: &str = "canary0123456789abcdef";
const FORM: &str = "content-type: application/x-www-form-urlencoded";
const JSON: &str = "content-type: application/json";

fn secrets(imported: &Imported) -> Vec<(&str, Option<&str>)> {
    let needs = imported.applied.needs.iter();
    needs
        .map(|need| (need.credential.as_str(), need.secret.as_ref().map(toolbooth_core::secret::Secret::expose)))
        .collect()
}

#[test]
fn a_second_key_is_sent_too() {
    let bearer = "-H 'Authorization: Bearer canary-1'";
    let signed = "authorization: Bearer canary-1";
    check(
        &format!("curl a.test -H 'apikey: canary-2' {bearer}"),
        &format!("GET https://a.test/ | {signed} | apikey: canary-2"),
    );
    check(
        &format!("curl a.test -H 'apikey: canary-1' {bearer}"),
        &format!("GET https://a.test/ | {signed} | apikey: canary-1"),
    );
    check(
        &format!("curl a.test -b s=canary-2 {bearer}"),
        &format!("GET https://a.test/ | {signed} | cookie: s=canary-2"),
    );
    check(&format!("curl a.test?key=canary%2F2 {bearer}"), &format!("GET https://a.test/?key=canary%2F2 | {signed}"));
    check(
        &format!("curl a.test -H \"apikey: $KEY\" {bearer}"),
        &format!("GET https://a.test/ | {signed} | apikey: SECRET"),
    );
    check(&format!("curl a.test -u ann:canary-2 {bearer}"), &format!("GET https://a.test/ | {signed}"));
    check("curl 'a.test?key=canary-1&token=canary-2'", "GET https://a.test/?token=canary-2&key=canary-1");
}

#[test]
fn a_key_in_the_url_is_neither_an_example_nor_a_name() {
    check(&format!("curl 'a.test/run?code={KEY}&n=1'"), &format!("GET https://a.test/run?n=1&code={KEY}"));
    for url in ["https://api.telegram.org/bot123:canary-1/getMe", "https://hooks.slack.com/services/T1/B2/canary-1"] {
        check(&format!("curl {url}"), &format!("GET {url}"));
    }
    let imported = import("curl https://api.telegram.org/bot123:canary-1/getMe");
    assert_eq!((&*imported.action(0).id, imported.examples(0)), ("get_bot_get_me", json!({})));
    check("curl https://a.test/bot$BOT_TOKEN/getMe", "GET https://a.test/botSECRET/getMe");
}

#[test]
fn a_secret_in_the_body_is_no_argument() {
    let cases = [
        ("-d 'token=canary%261&text=hi'", format!("{FORM} | text=hi&token=canary%261")),
        ("-d \"token=$TOKEN&text=hi\"", format!("{FORM} | text=hi&token=SECRET")),
        (
            r#"--json '{"token":"canary\"1","text":"hi"}'"#,
            format!(r#"accept: application/json | {JSON} | {{"text":"hi","token":"canary\"1"}}"#),
        ),
        (
            r#"--json '{"auth":{"password":"canary"},"text":"hi"}'"#,
            format!(r#"accept: application/json | {JSON} | {{"text":"hi","auth":{{"password":"canary"}}}}"#),
        ),
    ];
    for (body, sent) in cases {
        let imported = import(&format!("curl a.test {body}"));
        assert_eq!(imported.action(0).dynamic_params.len(), 1, "{body}");
        assert_eq!(imported.sent(0, imported.examples(0)), format!("POST https://a.test/ | {sent}"));
    }
    let xml = "<a><password>canary</password></a>";
    check(
        &format!("curl a.test -H 'Content-Type: text/xml' -d '{xml}'"),
        &format!("POST https://a.test/ | content-type: text/xml | {xml}"),
    );
    assert_eq!(import("curl a.test -d use_token=true").applied.needs.len(), 0);
}

#[test]
fn a_key_as_user_name_is_a_credential() {
    let imported = import(&format!("curl a.test -u {KEY}:canary-2"));
    assert_eq!(secrets(&imported), [("a_test_secret", Some("canary-2")), ("a_test_username", Some(KEY))]);
    let sent = "GET https://a.test/ | authorization: Basic Y2FuYXJ5MDEyMzQ1Njc4OWFiY2RlZjpjYW5hcnktMg==";
    assert_eq!(imported.sent(0, json!({})), sent);
}

#[test]
fn a_secret_that_comes_again_under_an_ordinary_name_is_still_sent() {
    check(
        "curl a.test/canary-1 -H 'Authorization: Bearer canary-1' -H 'X-Who: me canary-1' -d who=canary-1",
        &format!(
            "POST https://a.test/canary-1 | authorization: Bearer canary-1 | x-who: me canary-1 | {FORM} | who=canary-1"
        ),
    );
}

#[test]
fn importing_again_keeps_the_credentials() {
    let command =
        format!("curl https://a.test/bot1:canary-1/a -u {KEY}:canary-2 -H 'apikey: canary-3' -d token=canary-4");
    let first = import(&command);
    let again = import_into(first.project.clone(), &command, &Destination::default());
    assert_eq!((again.plan.rows[0].status, &again.project), (Status::Unchanged, &first.project));
    assert_eq!((secrets(&again), again.plan.services[0].differences.len()), (secrets(&first), 0));
}

#[test]
fn a_key_takes_no_credential_of_the_project() {
    let credentials = vec![Credential { id: "a-test-token".into(), ..Credential::default() }];
    let project = Project { format_version: 1, credentials, ..Project::default() };
    let first = import_into(project, "curl https://a.test/a -d token=canary-1", &Destination::default());
    assert_eq!(secrets(&first), [("a_test_token_2", Some("canary-1"))]);
    let second = import_into(first.project, "curl https://a.test/b -d token=canary-2", &Destination::default());
    assert_eq!(secrets(&second), [("a_test_token_3", Some("canary-2"))]);
}

#[test]
fn a_secret_variable_of_postman_is_sent_from_wherever_it_stands() {
    let variables = json!([
        { "key": "pass", "value": "canary-1", "type": "secret" },
        { "key": "base", "value": "https://a.test/k{{pass}}" },
    ]);
    let request =
        json!({ "method": "POST", "url": "{{base}}/a", "body": { "mode": "raw", "raw": r#"{"p":"{{pass}}"}"# } });
    let response = json!({ "name": "canary-1", "body": format!("access_token={KEY}") });
    let item = json!({ "name": "Send canary-1", "request": request, "response": [response] });
    let folder = json!({ "name": "canary-1", "item": [item] });
    let imported =
        import(&json!({ "info": { "name": "Shop canary-1" }, "variable": variables, "item": [folder] }).to_string());
    assert_eq!(
        imported.sent(0, json!({})),
        format!(r#"POST https://a.test/kcanary-1/a | content-type: text/plain | {{"p":"canary-1"}}"#)
    );
    assert_eq!(secrets(&imported).len(), 1);
}

#[test]
fn openapi_sends_each_key_that_it_requires() {
    let imported = crate::openapi::document(&format!(
        "
security: [{{token: [], app: []}}]
paths:
  /a:
    post:
      parameters: [{{in: query, name: code, example: {KEY}}}, {{in: header, name: X-Auth-Token, required: true, schema: {{type: string}}}}]
      requestBody: {{content: {{application/json: {{schema: {{required: [client_secret], properties: {{client_secret: {{type: string}}}}}}}}}}}}
components:
  securitySchemes:
    token: {{type: http, scheme: bearer}}
    app: {{type: apiKey, in: header, name: X-App}}"
    ));
    let headers = format!("authorization: Bearer SECRET | x-app: SECRET | x-auth-token: SECRET | {JSON}");
    let sent = format!(r#"POST https://shop.test/v1/a | {headers} | {{"client_secret":"SECRET"}}"#);
    assert_eq!((imported.sent(0, json!({})), secrets(&imported).len()), (sent, 4));
}

#[test]
fn the_dashboards_json_keeps_each_secret_in_its_place() {
    let header = |name: &str, value: &str| json!({ "name": name, "value": value });
    let action = json!({
        "method": "GET", "path": "/a", "fixedParams": [header("token", "canary-3")],
        "savedResponses": [{ "name": "r", "body": r#"{"password":"canary 4"}"# }],
    });
    let headers = [header("Authorization", "Bearer canary-1"), header("apikey", "canary-2")];
    let service =
        import(&json!({ "id": "s", "baseUrl": "https://a.test", "headers": headers, "actions": [action] }).to_string());
    let signed = "authorization: Bearer canary-1 | apikey: canary-2";
    assert_eq!(service.sent(0, json!({})), format!("GET https://a.test/a?token=canary-3 | {signed}"));
    let url = format!("https://a.test/f?code={KEY}");
    let function = import(&json!({ "name": "f", "endpointUrl": url, "headers": headers }).to_string());
    assert_eq!(function.sent(0, json!({})), format!("POST {url} | {signed} | {JSON} | {{}}"));
}

/// What `fill` gives, with each key in a credential of its own name.
fn pasted(
    command: &str,
    fill: impl FnOnce(&mut Paste, &mut dyn FnMut(&Key) -> toolbooth_core::Result<String>) -> Value,
) -> Value {
    fill(&mut Paste::read(command).unwrap().unwrap(), &mut |key| Ok(key.name.clone()))
}

#[test]
fn a_paste_names_the_credentials_in_its_holes() {
    let command = format!("curl 'https://a.test/bot1:canary-1/a?code={KEY}' -H 'apikey: canary-2' --json '{{}}'");
    let function = pasted(&command, |paste, keep| {
        let mut function = Function::default();
        paste.fill_function(&mut function, keep).unwrap();
        json!(function)
    });
    assert_eq!(function["endpointUrl"], "https://a.test/bot{{credential.key}}/a?code={{credential.code}}");
    assert_eq!(function["headers"][1], json!({ "name": "apikey", "credential": "apikey" }));

    let action = pasted("curl https://a.test/bot1:canary-1/a -d token=canary-2", |paste, keep| {
        let mut action = Action::default();
        paste.fill_action(&Service::default(), "https://a.test/bot{{credential.bot}}", &mut action, keep).unwrap();
        json!(action)
    });
    assert_eq!(action["path"], "/a");
    assert_eq!(action["fixedParams"], json!([{ "name": "token", "in": "body", "credential": "token" }]));
}
