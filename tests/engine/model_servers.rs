//! What the servers of chat models ask of a request, each in its own way.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use toolbooth_tests::{Api, Reply, crm};

use crate::model::{calls, rehearsal, reply, says};
use crate::rehearsal::{call, caller, values};
use crate::{Desk, script};

fn last_request(model: &Api) -> Value {
    model.received().last().unwrap().json()
}

fn last_messages(model: &Api) -> Vec<Value> {
    last_request(model)["messages"].as_array().unwrap().clone()
}

fn roles(messages: &[Value]) -> Vec<&str> {
    messages.iter().map(|message| message["role"].as_str().unwrap()).collect()
}

fn choose(desk: &Desk, model: &Api, name: &str) {
    desk.set_model(&json!({ "url": format!("{}/v1/", model.url), "model": name })).unwrap();
}

/// Two calls at once, of which Gemini signs the first.
fn thoughtful(content: &Value) -> Value {
    let function = json!({ "name": "act", "arguments": r#"{ "code": "55" }"# });
    json!({ "role": "assistant", "content": content, "reasoning_content": "Look it up twice.", "tool_calls": [
        { "id": "function-call-1", "type": "function", "function": function, "extra_content": { "google": { "thought_signature": "Cv+4817/Q==" } } },
        { "id": "function-call-2", "type": "function", "function": function },
    ] })
}

#[tokio::test]
async fn a_reply_goes_back_as_it_was_received() {
    let parts = json!([{ "type": "thinking", "thinking": [{ "type": "text", "text": "Hm." }] }, { "type": "text", "text": "Wait." }]);
    for content in [Value::Null, "<think>Hm.</think> One moment.".into(), parts] {
        let (desk, _api, model) = rehearsal(vec![reply(&thoughtful(&content)), says("Found it.")]).await;
        desk.play(caller("it is double five")).await;
        let messages = last_messages(&model);
        assert_eq!(roles(&messages), ["system", "user", "assistant", "user", "assistant", "tool", "tool"]);
        assert_eq!(messages[4], thoughtful(&content));
        assert_eq!(
            [&messages[5]["tool_call_id"], &messages[6]["tool_call_id"]],
            ["function-call-1", "function-call-2"]
        );
    }
}

#[tokio::test]
async fn a_reply_goes_back_without_hidden_values_and_with_the_users_edit() {
    let signed = |pin: &str| json!({ "role": "assistant", "content": "Yes.", "reasoning_content": format!("It is {pin}."), "signature": "a+4817/b" });
    let (desk, _api, model) = rehearsal(vec![says("Hello."), reply(&signed("4817")), says("Bye.")]).await;
    desk.play(caller("it is double five")).await;
    let view = desk.play(call("crm.act", &values("code", "55"))).await;
    let event = script(&view).iter().position(|line| line == "agent: Yes.").unwrap();
    desk.play(json!({ "kind": "editLine", "event": event, "text": "Of course." })).await;
    desk.play(caller("thanks")).await;
    let sent = last_messages(&model).into_iter().find(|message| message["signature"] == "a+4817/b").unwrap();
    assert_eq!([&sent["content"], &sent["reasoning_content"]], ["Of course.\nAMINA, locker .", "It is [hidden]."]);
}

#[tokio::test]
async fn another_model_gets_plain_turns_that_open_with_the_user_and_ids_of_nine_characters() {
    let (desk, _api, model) = rehearsal(vec![reply(&thoughtful(&Value::Null)), says("Found it.")]).await;
    desk.play(caller("it is double five")).await;
    choose(&desk, &model, "mistral-small");
    desk.play(call("crm.act", &values("code", "55"))).await;
    let messages = last_messages(&model);
    assert_eq!(
        roles(&messages),
        ["system", "user", "assistant", "user", "assistant", "tool", "tool", "assistant", "tool"]
    );
    let ids: HashSet<_> = messages.iter().filter_map(|message| message["tool_call_id"].as_str()).collect();
    assert!(ids.len() == 3 && ids.iter().all(|id| id.len() == 9 && id.chars().all(char::is_alphanumeric)), "{ids:?}");
    let sent = json!(messages).to_string();
    assert!(!sent.contains("reasoning_content") && !sent.contains("extra_content"), "{sent}");
}

#[tokio::test]
async fn a_call_that_the_model_did_not_make_has_what_its_family_asks_for() {
    for (name, field, expected) in [
        (
            "models/Gemini-3-pro",
            "/tool_calls/0/extra_content/google/thought_signature",
            "skip_thought_signature_validator",
        ),
        ("deepseek-v4-pro", "/reasoning_content", " "),
    ] {
        let (desk, _api, model) = rehearsal(vec![says("I need your code.")]).await;
        choose(&desk, &model, name);
        desk.play(call("crm.act", &values("code", "55"))).await;
        assert_eq!(last_messages(&model)[2].pointer(field), Some(&expected.into()));
    }
}

#[tokio::test]
async fn schemas_are_those_that_openai_takes() {
    let branch = |name: &str, kind| json!({ "properties": { name: { "type": kind } }, "required": [name] });
    let parameters = json!({ "type": "object", "anyOf": [branch("tags", "array"), branch("name", "string")] });
    let mut project = crm("http://127.0.0.1", &json!({ "actions": [] }), &json!({}));
    project["functions"] = json!([{ "name": "find", "description": "Finds.", "parameters": parameters }]);
    let (desk, model) = Desk::played_by(&project, vec![says("Hello.")]).await;
    desk.play(caller("hello")).await;
    let properties = json!({ "tags": { "type": "array", "items": {} }, "name": { "type": "string" } });
    assert_eq!(
        last_request(&model)["tools"][0]["function"]["parameters"],
        json!({ "type": "object", "properties": properties })
    );
}

#[tokio::test]
async fn settings_add_request_fields_and_are_checked_when_they_are_saved() {
    let (desk, _api, model) = rehearsal(vec![says("Hello.")]).await;
    for (typed, saved) in
        [(" api.test/v1", "https://api.test/v1"), ("localhost:11434/v1", "http://localhost:11434/v1"), ("", "")]
    {
        assert_eq!(desk.set_model(&json!({ "url": typed })).unwrap()["url"], saved);
    }
    let url = format!("{}/v1", model.url.trim_start_matches("http://"));
    desk.set_model(
        &json!({ "url": url, "model": "small", "fields": r#"{"reasoning_effort": "none", "top_p": 0.90}"# }),
    )
    .unwrap();
    for (chat, refusal) in [
        (json!({ "url": "ftp://api.test" }), "url_needs_scheme"),
        (json!({ "url": "/v1" }), "url_needs_scheme"),
        (json!({ "url": "my model" }), "invalid_url"),
        (json!({ "fields": "reasoning_effort=none" }), "model_fields_not_object"),
        (json!({ "fields": "[]" }), "model_fields_not_object"),
        (json!({ "fields": r#"{"stream": true}"# }), "model_field_taken"),
    ] {
        assert_eq!(desk.set_model(&chat), Err(refusal.into()), "{chat}");
    }
    desk.play(caller("hello")).await;
    assert!(model.received()[0].body.ends_with(r#""reasoning_effort":"none","top_p":0.90}"#));
}

#[tokio::test]
async fn a_server_that_ignores_tool_choice_is_asked_for_json_and_then_named() {
    let chatter = says("Sure, I will text you.");
    let replies = vec![chatter.clone(), calls(&[("text", "{}")]), chatter, says(r#"{"to":"612"}"#), says("Sent.")];
    let (desk, api, model) = rehearsal(replies).await;
    desk.play(json!({ "kind": "enter", "node": "Send" })).await;
    assert_eq!(desk.play(caller("six one two")).await["stopped"]["code"], "model_did_not_listen");
    assert_eq!(last_request(&model)["response_format"]["json_schema"]["schema"]["properties"]["to"]["type"], "string");
    desk.play(json!({ "kind": "continue" })).await;
    assert_eq!(script(&desk.play(json!({ "kind": "allow" })).await).last().unwrap(), "agent: Sent.");
    assert_eq!(api.at("/sms")[0].json(), json!({ "to": "612" }));
}

fn busy(retry_after: &str) -> Reply {
    Reply::new(429, "{}").header("retry-after", retry_after)
}

#[tokio::test]
async fn a_busy_server_is_waited_for() {
    let (desk, _api, model) = rehearsal(vec![busy("1"), busy("Sun, 06 Nov 1994 08:49:37 GMT"), says("Hello.")]).await;
    let started = Instant::now();
    assert_eq!(script(&desk.play(caller("hello")).await).last().unwrap(), "agent: Hello.");
    assert!(started.elapsed() >= Duration::from_secs(1) && model.received().len() == 3);
}

#[tokio::test]
async fn a_server_that_stays_busy_stops_the_rehearsal() {
    for (refusal, code, requests) in [
        (busy("0"), "model_busy", 4),
        (busy("3600"), "model_busy", 1),
        (busy("Fri, 01 Jan 2100 00:00:00 GMT"), "model_busy", 1),
        (Reply::new(429, r#"{"error":{"message":"no credit"}}"#), "model_refused", 1),
    ] {
        let (desk, _api, model) = rehearsal(vec![refusal]).await;
        let view = desk.play(caller("hello")).await;
        assert_eq!((&view["stopped"]["code"], model.received().len()), (&code.into(), requests));
    }
}
