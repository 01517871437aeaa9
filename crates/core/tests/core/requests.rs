use serde_json::{Value, json};
use toolbooth_core::call::{Input, prepare};
use toolbooth_core::state::CallState;
use toolbooth_core::variables::Variable;

use crate::{act, with_action};

/// The request on one line, or the code of the reason why there is none.
fn sent(action: &Value, arguments: &str) -> String {
    let project = with_action(action);
    let mut state = CallState::default();
    state.variables.insert("who".into(), Variable::visible("a/b \"c\""));
    match prepare(&act(&project), &state, &Input::new(serde_json::from_str(arguments).unwrap())).unwrap().request {
        Ok(request) => {
            let shown = request.shown(&request.own_secrets());
            let headers = shown
                .headers
                .iter()
                .filter(|header| header.name != "content-type")
                .map(|header| format!("{}={}", header.name, header.value));
            let parts: Vec<_> =
                [shown.url.replace("https://crm.test/v2", "")].into_iter().chain(headers).chain(shown.body).collect();
            parts.join(" ")
        }
        Err(ending) => ending.into_cause().unwrap().code(),
    }
}

#[test]
fn each_value_goes_to_its_place_and_stays_data() {
    let one = |method: &str, param: Value| json!({ "method": method, "dynamicParams": [crate::merged(json!({ "name": "v" }), &param)] });
    let in_path = json!({ "path": "o/{v}?full=1", "dynamicParams": [{ "name": "v" }] });
    let cases = [
        (in_path.clone(), r#"{"v":"24/117?b%2e"}"#, "/o/24%2F117%3Fb%252e?full=1"),
        (in_path.clone(), r#"{"v":"."}"#, "invalid_path_value"),
        (in_path, "{}", "missing_argument"),
        (one("GET", json!({})), r#"{"v":"+1 R&D #4 {{who}}"}"#, "/x?v=%2B1%20R%26D%20%234%20%7B%7Bwho%7D%7D"),
        (one("GET", json!({})), r#"{"v":4}"#, "wrong_type"),
        (one("GET", json!({})), r#"{"w":"a"}"#, "unknown_argument"),
        (json!({}), r#"{"w":"a"}"#, "unknown_argument"),
        (one("DELETE", json!({ "type": "array" })), r#"{"v":[1,2]}"#, "/x?v=1&v=2"),
        (one("GET", json!({ "type": "array", "style": "brackets" })), r#"{"v":[1,2]}"#, "/x?v%5B%5D=1&v%5B%5D=2"),
        (one("GET", json!({ "type": "array", "style": "comma" })), r#"{"v":["a,b","c"]}"#, "/x?v=a%2Cb,c"),
        (one("GET", json!({ "type": "array" })), r#"{"v":[{"n":1}]}"#, "/x?v%5B0%5D%5Bn%5D=1"),
        (one("GET", json!({ "in": "header", "wireName": "X-Name" })), r#"{"v":"Zoé"}"#, "/x x-name=Zoé"),
        (one("GET", json!({ "in": "header" })), r#"{"v":"a\r\nX: b"}"#, "invalid_header_value"),
        (
            json!({ "headers": [{ "name": "Cookie", "value": "sid=canary==; lang=fr" }] }),
            "{}",
            "/x cookie=sid=[redacted]; lang=fr",
        ),
        (one("POST", json!({})), "{}", "/x {}"),
        (
            one("PUT", json!({ "type": "integer" })),
            r#"{"v":123456789012345678901234}"#,
            r#"/x {"v":123456789012345678901234}"#,
        ),
        (one("POST", json!({ "type": "array", "in": "wholeBody" })), r#"{"v":[19.90]}"#, "/x [19.90]"),
        (one("POST", json!({ "schema": { "enum": ["S"] } })), r#"{"v":"M"}"#, "not_a_choice"),
        (json!({ "path": "/by/{{ who }}" }), "{}", "/by/a%2Fb%20%22c%22"),
        (json!({ "path": "/by/{{nobody}}" }), "{}", "unset_variable"),
        (json!({ "path": "/{{env.version}}" }), "{}", "unset_env_value"),
        (
            json!({ "method": "PATCH", "fixedParams": [{ "name": "by", "value": { "n": "{{who}}" } }] }),
            "{}",
            r#"/x {"by":{"n":"a/b \"c\""}}"#,
        ),
    ];
    for (action, arguments, expected) in cases {
        assert_eq!(sent(&action, arguments), expected, "{action} {arguments}");
    }
}
