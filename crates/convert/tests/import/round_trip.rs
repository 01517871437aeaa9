//! A request copied as curl imports back as the same request.

use proptest::collection::btree_map;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use toolbooth_core::call::{self, Input};
use toolbooth_core::project::Project;
use toolbooth_core::request::Request;
use toolbooth_core::secret::Redactor;
use toolbooth_core::state::CallState;
use toolbooth_core::tool::Tool;

use crate::import;

/// Whatever a shell, a URL or JSON treats as special. `{{` would be a variable.
const TEXT: &str = r#"[a-c0-9 '"\\$`^&=+%#?/;|<>@!*\[\]},\n\té😀-]{1,12}"#;
/// Too short to be the name of a secret.
const NAME: &str = "[a-cé &=]{1,3}";

fn json_value() -> impl Strategy<Value = Value> {
    let number = select(&["0", "19.90", "-8123456789012345679012"][..]).prop_map(|text| text.parse().unwrap());
    let leaf = prop_oneof![TEXT.prop_map(Value::from), any::<bool>().prop_map(Value::from), number];
    leaf.prop_recursive(2, 6, 3, |inner| {
        let array = proptest::collection::vec(inner.clone(), 0..3).prop_map(Value::from);
        prop_oneof![array, btree_map(NAME, inner, 0..3).prop_map(Value::from_iter)]
    })
}

fn auth() -> impl Strategy<Value = Value> {
    select(vec![
        json!({ "type": "none" }),
        json!({ "type": "bearer", "credential": "key" }),
        json!({ "type": "basic", "username": "o'hara", "credential": "key" }),
        json!({ "type": "apiKey", "in": "header", "name": "x-api-key", "credential": "key" }),
        json!({ "type": "apiKey", "in": "query", "name": "api_key", "credential": "key" }),
    ])
}

prop_compose! {
    fn request()(
        method in select(&["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"][..]),
        auth in auth(),
        segment in TEXT,
        query in btree_map(NAME, TEXT, 0..3),
        headers in btree_map("x-[a-c]{1,3}", r#"[a-c '"\\$:;^]{0,8}"#, 0..3),
        is_form: bool,
        fields in btree_map(NAME, (TEXT, json_value()), 0..4),
    ) -> Request {
        let fixed = |place, name, value| json!({ "in": place, "name": name, "value": value });
        let named = |name: &String| !name.trim().is_empty();
        let query = query.into_iter().filter(|(name, _)| named(name)).map(|(name, text)| fixed("query", name, json!(text)));
        let body = fields.into_iter().filter(|(name, _)| named(name) && method != "HEAD");
        let body = body.map(|(name, (text, value))| fixed("body", name, if is_form { json!(text) } else { value }));
        let action = json!({
            "id": "act", "method": method, "path": "/things/{id}",
            "bodyFormat": if is_form { "form" } else { "json" },
            "headers": headers.iter().map(|(name, value)| json!({ "name": name, "value": value })).collect::<Value>(),
            "fixedParams": query.chain(body).chain([fixed("path", "id".into(), json!(segment))]).collect::<Value>(),
        });
        let service = json!({ "id": "shop", "baseUrl": "https://shop.test:8443/v2", "auth": auth, "actions": [action] });
        let project = json!({ "formatVersion": 1, "credentials": [{ "id": "key" }], "webServices": [service] });
        let project = Project::from_bytes(project.to_string().as_bytes()).unwrap();
        let tool = Tool::compile(&project, project.tool("shop.act").unwrap(), None);
        call::prepare(&tool, &CallState::default(), &Input::new(json!({}))).unwrap().request.unwrap()
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_request_copied_as_curl_imports_back(request in request()) {
        let before = request.shown(&Redactor::default());
        let imported = import(&before.curl);
        let after = imported.request(0, imported.examples(0)).shown(&Redactor::default());
        prop_assert_eq!(
            (after.method, after.url, after.headers, after.body),
            (before.method, before.url, before.headers, before.body),
            "{}", before.curl
        );
    }
}
