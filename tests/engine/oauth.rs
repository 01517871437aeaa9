use std::time::Duration;

use serde_json::json;
use toolbooth_core::Message;
use toolbooth_core::project::Method;
use toolbooth_core::request::{Request, Scheme, SignIn, Source};
use toolbooth_core::secret::{Redactor, Secrets};
use toolbooth_runtime::{NetworkSettings, Runtime};
use toolbooth_tests::{Api, Reply, crm};

use crate::{Desk, Saving, codes, text_of};

fn desk(api: &Api) -> Desk {
    let auth = json!({ "type": "oauth2", "tokenUrl": format!("{}/token", api.url), "clientId": "c", "credential": "key", "scope": "a b" });
    Desk::new(&crm(&api.url, &json!({ "auth": auth }), &json!({})))
}

fn tokens(lifetime: u32) -> [Reply; 3] {
    [1, 2, 3].map(|number| Reply::json(&json!({ "access_token": format!("token-{number}"), "expires_in": lifetime })))
}

fn used(api: &Api) -> Vec<String> {
    api.at("/x").iter().map(|request| request.header("authorization").replace("Bearer token-", "")).collect()
}

#[tokio::test]
async fn concurrent_calls_share_a_token_until_the_service_changes() {
    let api = Api::start().await;
    api.on("/token", tokens(900).map(|reply| reply.after(Duration::from_millis(50))));
    let desk = desk(&api);
    let (first, second) = tokio::join!(desk.send_in("one"), desk.send_in("two"));
    assert_eq!([&first.unwrap()["outcome"], &second.unwrap()["outcome"]], ["ok", "ok"]);
    let mut form = desk.studio.service_form(Some("crm".into())).unwrap();
    form.auth.audience = "crm".into();
    desk.studio.save_service(&form, None).unwrap();
    desk.send().await;
    assert_eq!(used(&api), ["1", "1", "2"]);
}

#[tokio::test]
async fn calls_that_wait_for_a_hanging_token_server_share_one_timeout() {
    let (api, runtime) = (Api::start().await, Runtime::new(NetworkSettings::default(), |_| Ok(Vec::new()), 1000));
    let call = async |timeout| {
        let plain = |path| Request {
            method: Method::Post,
            url: format!("{}{path}", api.url).parse().unwrap(),
            headers: Vec::new(),
            body: None,
            timeout,
            auth: None,
            blanks: Vec::new(),
        };
        let auth = SignIn { source: Source::Token(plain("/token").into()), scheme: Scheme::Bearer };
        let request = Request { auth: Some(auth), ..plain("/x") };
        runtime.send(&request, &Secrets::new(), Redactor::default()).await.unwrap().ending.into_cause()
    };
    let (short, long) = (Duration::from_millis(200), Duration::from_mins(1));
    let [first, second, third] = tokens(900);
    // A second token request would be answered.
    api.on("/token", [first.after(Duration::from_hours(1)), second]);
    let causes: [_; 3] = tokio::join!(biased; call(short), call(long), call(long)).into();
    assert_eq!(causes.to_vec(), vec![Some(Message::timed_out(short)); 3]);

    api.on("/token", [third]);
    assert_eq!((call(long).await, used(&api)), (None, vec!["3".into()]));
}

#[tokio::test]
async fn a_token_that_is_no_bearer_token_is_not_sent() {
    let api = Api::start().await;
    let typed = |kind| [Reply::json(&json!({ "access_token": "token-1", "token_type": kind }))];
    for kind in ["DPoP", "mac"] {
        api.on("/token", typed(kind));
        let stages = desk(&api).send().await;
        assert_eq!(codes(&stages["causes"]), ["token_step_failed", "token_not_bearer"]);
        assert!(!text_of(&stages).contains("token-1") && used(&api).is_empty());
    }
    api.on("/token", typed("BearerToken"));
    desk(&api).send().await;
    assert_eq!(used(&api), ["1"]);
}

#[tokio::test]
async fn an_expired_or_refused_token_is_renewed() {
    let api = Api::start().await;
    api.on("/token", tokens(0));
    api.on("/x", [200, 401, 200].map(|status| Reply::new(status, "{}")));
    let desk = desk(&api);
    desk.send().await;
    assert_eq!(codes(&desk.send().await["warnings"]), ["token_renewed"]);
    assert_eq!(used(&api), ["1", "2", "3"]);
}

#[tokio::test]
async fn the_test_button_gives_the_lifetime_or_the_refusal() {
    let api = Api::start().await;
    let desk = desk(&api);
    let form = desk.studio.service_form(Some("crm".into())).unwrap();
    let test = async |reply| {
        api.on("/token", [reply]);
        json!(desk.studio.test_service("pane", &form, None, "").await.unwrap())
    };
    let granted = test(Reply::new(200, "access_token=token-1&expires_in=900&scope=a&refresh_token=token-2")).await;
    assert_eq!(
        granted["grant"],
        json!({ "lifetimeSeconds": 900, "lifetimeStated": true, "scopesAsked": 2, "scopesGranted": 1 })
    );
    assert!(!text_of(&granted).contains("token-"));
    assert_eq!(test(Reply::json(&json!({ "access_token": "token-1" }))).await["grant"]["lifetimeSeconds"], 300);

    let refused = test(Reply::new(401, r#"{"error":"invalid_client","error_description":"unknown desk"}"#)).await;
    assert_eq!(refused["failure"]["params"]["reason"], "invalid_client: unknown desk");
    assert_eq!(codes(&refused["warnings"]), ["try_raw_or_body_auth"]);
}

#[tokio::test]
async fn one_timeout_covers_the_token_and_the_call() {
    let (api, most_of_it) = (Api::start().await, Duration::from_millis(700));
    api.on("/token", tokens(900).map(|reply| reply.after(most_of_it)));
    api.on("/x", [Reply::json(&json!({})).after(most_of_it)]);
    let auth =
        json!({ "type": "oauth2", "tokenUrl": format!("{}/token", api.url), "clientId": "c", "credential": "key" });
    let stages = Desk::new(&crm(&api.url, &json!({ "auth": auth }), &json!({ "timeoutSeconds": 1 }))).send().await;
    assert_eq!(stages["causes"], json!([Message::timed_out(Duration::from_secs(1))]));
}
