use serde_json::{Value, json};
use toolbooth_core::call::{Answer, Input, prepare};
use toolbooth_core::project::Project;
use toolbooth_core::request::Request;
use toolbooth_core::secret::{Carrier, Redactor, Secrets};
use toolbooth_core::state::CallState;

use crate::{act, problems, project, service};

const KEY: &str = "q8Zr2mXv71LkPd04";

fn request(project: &Project, arguments: Value) -> Request {
    prepare(&act(project), &CallState::default(), &Input::new(arguments)).unwrap().request.unwrap()
}

fn shop(connection: &Value, action: &Value) -> Project {
    project(&json!({ "webServices": [service(connection, action)] }))
}

#[test]
fn a_secret_is_told_by_its_name_or_its_shape() {
    let cases = [
        (Carrier::Header("X-Goog-Api-Key"), "abc", "abc"),
        (Carrier::Header("apikey"), "abc", "abc"),
        (Carrier::Header("Authorization"), "Token abc", "abc"),
        (Carrier::Header("Cookie"), "region=Europe; PHPSESSID=abc", "abc"),
        (Carrier::Header("X-Shop"), "ghp_q8Zr2mXv71LkPd04q8Zr", "ghp_q8Zr2mXv71LkPd04q8Zr"),
        (Carrier::Field("client_secret"), "abc", "abc"),
        (Carrier::Field("motDePasse"), "abc", "abc"),
        (Carrier::Query("code"), KEY, KEY),
        (Carrier::UserName, KEY, KEY),
        (Carrier::Url, "https://x.test/a?lang=fr&token=abc", "abc"),
        (Carrier::Url, "https://x.test/bot123:AAbc/send", "123:AAbc"),
        (Carrier::Url, "/services/T01/B02/q8Zr2mXv71LkPd04", KEY),
        (Carrier::Url, "/services/Tyres/4/prices", ""),
        (Carrier::Query("code"), "SUMMER24", ""),
        (Carrier::Query("page_token"), KEY, ""),
        (Carrier::Header("Idempotency-Key"), KEY, ""),
        (Carrier::Header("Authorization"), "Bearer {{token}}", ""),
        (Carrier::Header("apikey"), "YOUR_API_KEY", ""),
        (Carrier::Header("Accept"), "application/json", ""),
        (Carrier::UserName, "ada@example.com", ""),
    ];
    for (carrier, text, expected) in cases {
        let found: String = carrier.secrets_in(text).into_iter().map(|it| &text[it.bytes]).collect();
        assert_eq!(found, expected, "{carrier:?} {text}");
    }
}

#[test]
fn a_secret_left_in_a_file_is_sent_and_never_shown() {
    let places = [
        (json!({}), json!({ "headers": [{ "name": "X-Goog-Api-Key", "value": KEY }] })),
        (
            json!({}),
            json!({ "method": "POST", "fixedParams": [{ "name": "auth", "value": { "client_secret": KEY } }] }),
        ),
        (json!({}), json!({ "path": format!("/x?code={KEY}") })),
        (json!({ "baseUrl": format!("https://crm.test/bot12:{KEY}") }), json!({})),
    ];
    for (connection, action) in places {
        let mut project = shop(&connection, &action);
        let request = request(&project, json!({}));
        let signed = request.sign(&Secrets::new(), None, &mut Redactor::default()).unwrap();
        assert!(json!([signed.url.as_str(), signed.headers, signed.body]).to_string().contains(KEY), "{action}");
        assert!(!json!(request.shown(&request.own_secrets())).to_string().contains(KEY), "{action}");

        let lifted = project.lift_secrets(|_| true);
        assert!(lifted[0].found.secret.expose().ends_with(KEY) && !project.to_text().contains(KEY), "{action}");
        assert_eq!(Vec::from_iter(project.origins_of(&lifted[0].credential, None)), ["https://crm.test"]);
        assert_eq!(Project::from_bytes(project.to_text().as_bytes()).unwrap().format_version, 2);
    }
}

#[test]
fn an_argument_cannot_ask_for_a_secret() {
    let action = json!({ "method": "POST", "dynamicParams": [{ "name": "note" }], "fixedParams": [{ "name": "k", "credential": "key" }] });
    let project = shop(&json!({}), &action);
    let secrets = Secrets::from([("key".into(), "a\"b".to_owned().into())]);
    let marker = serde_json::from_str::<Value>(&request(&project, json!({})).body.unwrap()).unwrap()["k"].clone();
    for note in [marker, json!("{{credential.key}}")] {
        let signed = request(&project, json!({ "note": note })).sign(&secrets, None, &mut Redactor::default()).unwrap();
        assert_eq!(signed.body.unwrap(), json!({ "note": note, "k": "a\"b" }).to_string());
    }
}

#[test]
fn a_short_password_and_a_plain_cookie_spare_the_answer() {
    let auth = json!({ "type": "basic", "username": "ann", "credential": "key" });
    let project =
        shop(&json!({ "auth": auth }), &json!({ "headers": [{ "name": "Cookie", "value": "region=Europe" }] }));
    let mut redactor = Redactor::default();
    let secrets = Secrets::from([("key".into(), "1234".to_owned().into())]);
    request(&project, json!({})).sign(&secrets, None, &mut redactor).unwrap();
    let body = json!({ "price": 1234, "shop": "Europe Cycles", "sent": "Basic YW5uOjEyMzQ=", "password": "1234" });
    let left = json!({ "price": 1234, "shop": "Europe Cycles", "sent": "Basic [redacted]=", "password": "[redacted]" });
    assert_eq!(Answer::new(200, Vec::new(), &body.to_string(), &redactor).json(), Some(&left));
}

#[test]
fn two_credentials_cannot_share_a_variable() {
    let project = project(&json!({ "credentials": [{ "id": "crm-key" }, { "id": "crm_key" }] }));
    assert_eq!(problems(&project), ["Error shared_variable credentials.1.id"]);
}
