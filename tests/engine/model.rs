//! A scripted model plays the agent.

use serde_json::{Value, json};
use toolbooth_core::json;
use toolbooth_engine::RunMode;
use toolbooth_tests::{Api, Reply, SECRET};

use crate::rehearsal::{call, caller, shop, values};
use crate::{Desk, script, text_of};

const ROUTE: &str = "/v1/chat/completions";

pub fn reply(message: &Value) -> Reply {
    Reply::json(&json!({ "choices": [{ "message": message }] }))
}

pub fn says(text: &str) -> Reply {
    reply(&json!({ "content": text }))
}

pub fn calls(calls: &[(&str, &str)]) -> Reply {
    let call =
        |(name, arguments): &(&str, &str)| json!({ "id": "id", "function": { "name": name, "arguments": arguments } });
    reply(&json!({ "content": null, "tool_calls": calls.iter().map(call).collect::<Value>() }))
}

impl Desk {
    /// Gives the model's settings as they were saved.
    pub fn set_model(&self, chat: &Value) -> Result<Value, String> {
        let saved = self.studio.save_settings(&serde_json::from_value(json!({ "chat": chat })).unwrap());
        saved.map(|settings| json!(settings.chat)).map_err(|refusal| refusal.code())
    }

    pub async fn played_by(project: &Value, replies: Vec<Reply>) -> (Self, Api) {
        let (desk, model) = (Self::new(project), Api::start().await);
        model.on(ROUTE, replies);
        desk.set_model(&json!({ "url": format!("{}/v1/", model.url), "model": "small" })).unwrap();
        desk.studio.store_model_key(Some(&"model-key".to_owned().into())).unwrap();
        desk.play(json!({ "kind": "look" })).await;
        desk.play(json!({ "kind": "useModel", "withModel": true })).await;
        (desk, model)
    }
}

pub async fn rehearsal(replies: Vec<Reply>) -> (Desk, Api, Api) {
    let api = Api::start().await;
    let (desk, model) = Desk::played_by(&shop(&api, &json!({})), replies).await;
    (desk, api, model)
}

#[tokio::test]
async fn the_model_is_guarded_and_never_sent_a_hidden_value_or_a_secret() {
    let bad = [
        ("act", r#"{"code":"99"}"#),
        ("act", "{code"),
        ("act", r#"{"code":55}"#),
        ("text", r#"{"to":"55"}"#),
        ("act", r#"{"code":"55"}"#),
    ];
    let replies = vec![calls(&bad), says("Found it."), calls(&[("note_values", r#"{"to":"612"}"#)]), says("Sent.")];
    let (desk, api, model) = rehearsal(replies).await;
    api.on("/x", [Reply::json(&json!({ "name": "Amina", "pin": "48-17", "echo": SECRET }))]);
    desk.play(caller("it is double five")).await;
    desk.play(json!({ "kind": "agent", "text": "Once more, 4817, that is {{pin}}." })).await;
    desk.play(json!({ "kind": "enter", "node": "Send" })).await;
    assert_eq!(desk.play(caller("six one two")).await["stopped"]["code"], "confirm_writes");
    let expected = [
        "caller: it is double five",
        "crm.act by model: blocked",
        "crm.act by model: invalid",
        "crm.act by model: invalid",
        "text by model: invalid",
        "crm.act by model: ok",
        "agent: Found it.",
        "agent: Amina, locker 4817.",
        "agent: Once more, 4817, that is 4817.",
        "[Send]",
        "agent: Again: 4817.",
        "caller: six one two",
        "crm.text by automatic: ok",
        "agent: Sent.",
    ];
    assert_eq!(script(&desk.play(json!({ "kind": "allow" })).await)[3..], expected);
    assert_eq!((api.at("/x").len(), api.at("/sms")[0].json()), (1, json!({ "to": "612" })));

    let sent = model.received();
    for request in &sent {
        assert_eq!(request.header("authorization"), "Bearer model-key");
        for hidden in ["4817", "48-17", "9090", "canary", "model-key"] {
            assert!(!request.body.contains(hidden), "{hidden} is in {}", request.body);
        }
    }
    let (first, last) = (sent[0].json(), sent[3].json());
    let (prompt, clock) = first["messages"][0]["content"].as_str().unwrap().split_once("\n\n").unwrap();
    assert_eq!((prompt, clock.contains("in the time zone UTC")), (r#"Close at six. {"closes":"six"}"#, true));
    assert_eq!((first["tools"].as_array().unwrap().len(), last["tools"].as_array().unwrap().len()), (1, 2));
    assert!(sent[3].body.contains("Amina, locker ."));
    let messages = last["messages"].as_array().unwrap();
    for (at, message) in messages.iter().enumerate() {
        for (call, result) in json::children(&message["tool_calls"]).zip(&messages[at + 1..]) {
            assert_eq!(call["id"], result["tool_call_id"]);
            assert!(json::parse::<Value>(call["function"]["arguments"].as_str().unwrap()).unwrap().is_object());
        }
    }
}

#[tokio::test]
async fn a_model_that_keeps_calling_is_stopped() {
    let (desk, _api, model) = rehearsal(vec![calls(&[("act", "")])]).await;
    assert_eq!(desk.play(caller("hello")).await["stopped"]["code"], "model_looping");
    assert_eq!(model.received().len(), 6);
}

#[tokio::test]
async fn a_failing_model_stops_the_call_until_it_is_tried_again() {
    let replies = vec![
        Reply::new(401, r#"{"error":{"message":"bad key model-key"}}"#),
        Reply::new(200, "<html>"),
        says(" "),
        says("Hello."),
    ];
    let (desk, _api, _model) = rehearsal(replies).await;
    let refused = desk.play(caller("hello")).await;
    assert_eq!(refused["stopped"]["params"]["detail"], "bad key [redacted]");
    assert!(!text_of(&refused).contains("model-key"));
    for code in ["model_reply_unreadable", "model_said_nothing"] {
        assert_eq!(desk.play(json!({ "kind": "continue" })).await["stopped"]["code"], code);
    }
    assert_eq!(script(&desk.play(json!({ "kind": "continue" })).await).last().unwrap(), "agent: Hello.");
}

#[tokio::test]
async fn a_rehearsal_that_a_model_played_is_replayed_as_it_happened() {
    let tried = [("made_up", "{}"), ("act", "{code"), ("act", r#"{"code":"55"}"#)];
    let heard = calls(&[("note_values", r#"{"to":"612"}"#)]);
    let replies = vec![
        calls(&tried),
        says("Found {{it}}."),
        heard.clone(),
        says("Sent."),
        says("Sent twice."),
        heard,
        says("No."),
    ];
    let api = Api::start().await;
    let (desk, _model) = Desk::played_by(&shop(&api, &json!({ "say": "Fixed {{unset}}." })), replies).await;
    desk.play(caller("it is double five")).await;
    desk.play(json!({ "kind": "enter", "node": "Send" })).await;
    desk.play(caller("six one two")).await;
    desk.play(json!({ "kind": "skip" })).await;
    desk.play(call("crm.text", &values("to", "612"))).await;
    desk.play(json!({ "kind": "allow" })).await;
    desk.play(json!({ "kind": "enter", "node": "Send" })).await;
    let played = script(&desk.play(caller("six one two")).await);
    let calls: Vec<_> = played.iter().filter(|line| line.contains(" by ")).skip(1).collect();
    let expected = [
        "made_up by model: invalid",
        "crm.act by model: invalid",
        "crm.act by model: ok",
        "crm.text by automatic: invalid",
        "crm.text by user: ok",
        "crm.text by automatic: ok",
    ];
    assert_eq!(calls, expected);

    let saved = desk.save("As it went").await;
    assert_eq!((script(&saved), &saved["scenario"]["passed"]), (played, &json!(true)));
    assert!(!desk.saved()["scenarios"].to_string().contains("Fixed"));
    let live = desk.studio.run_scenarios(RunMode::Live, None, true).await.unwrap();
    assert_eq!((&json!(live)[0]["passed"], api.at("/x").len(), api.at("/sms").len()), (&json!(true), 2, 4));
}

#[tokio::test]
async fn a_refused_call_is_saved_with_stand_ins() {
    let tried = [("made_up", r#"{"email":"amina@shop.sn"}"#), ("act", r#"{"code":"55"}"#)];
    let (desk, _api, _model) = rehearsal(vec![calls(&tried), says("Found it.")]).await;
    desk.play(caller("it is double five")).await;
    desk.studio.save_scenario("Private", false, &[]).await.unwrap();
    let saved = desk.saved().to_string();
    assert!(saved.contains("tool_not_offered") && !saved.contains("amina@"), "{saved}");
}
