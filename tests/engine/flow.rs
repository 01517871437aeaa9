//! The canvas, and rehearsals that follow its links.

use std::fs;

use serde_json::{Value, json};
use toolbooth_tests::{Api, crm, merged};

use crate::model::{calls, says};
use crate::rehearsal::caller;
use crate::{Desk, Saving, script, text_of};

fn line(url: &str) -> Value {
    let rows = json!([{ "path": "$.pin", "variable": "pin", "hideFromModel": true }]);
    let action = json!({ "mappings": rows, "savedResponses": [{ "name": "ok", "body": r#"{"pin":"4817"}"# }] });
    let links =
        json!([{ "to": "Code", "when": "It is found", "after": "crm.act" }, { "to": "Desk", "when": "It failed" }]);
    let agents = json!([
        { "name": "Hello", "kind": "welcome", "transition": "Hello{{pin}}.", "tools": ["crm.act"], "links": links },
        { "name": "Code", "transition": "It is {{pin}}.", "links": [{ "to": "Desk", "when": "Asked" }] },
        { "name": "Desk", "kind": "transfer", "transition": "Hold on." },
    ]);
    merged(crm(url, &json!({}), &action), &json!({ "formatVersion": 2, "agents": agents }))
}

fn change(desk: &Desk, change: &Value) {
    desk.studio.change_flow(serde_json::from_str(&change.to_string()).unwrap()).unwrap();
}

#[test]
fn only_what_is_known_is_shown_and_offered() {
    let desk = Desk::new(&line("https://crm.test"));
    let cards = json!(desk.studio.node_cards().unwrap());
    assert!(!cards[0].to_string().contains("4817") && cards[1].to_string().contains("4817"), "{cards}");
    let known = |node| json!(desk.studio.node_details(node).unwrap())["known"].as_array().unwrap().len();
    assert_eq!(["Hello", "Code", "Desk"].map(known), [0, 1, 0]);
    let forms = desk.studio.node_forms().unwrap();
    let offers = |node| text_of(&desk.studio.inspect_agents(&forms, node).unwrap().offers).contains("pin");
    assert_eq!([0, 1, 2].map(offers), [false, true, false]);
}

#[test]
fn links_and_places_follow_a_rename_and_a_deletion() {
    let desk = Desk::new(&line("https://crm.test"));
    let first = fs::read(desk.file()).unwrap();
    change(&desk, &json!({ "kind": "place", "node": "Desk", "position": { "x": 4, "y": 8 } }));
    let mut forms = desk.studio.node_forms().unwrap();
    forms[2].name = "Counter".into();
    desk.studio.save_forms(toolbooth_engine::studio::Edits::Agents { form: forms }, None).unwrap();
    let saved = desk.saved();
    assert_eq!(saved["positions"], json!({ "Counter": { "x": 4, "y": 8 } }));
    assert_eq!([&saved["agents"][0]["links"][1]["to"], &saved["agents"][1]["links"][0]["to"]], ["Counter"; 2]);

    change(&desk, &json!({ "kind": "delete", "node": "Counter" }));
    assert!(!desk.saved().to_string().contains("Counter"));
    for _ in 0..3 {
        desk.studio.undo().unwrap();
    }
    assert_eq!(fs::read(desk.file()).unwrap(), first);
}

#[tokio::test]
async fn a_rehearsal_offers_the_links_and_finds_its_way_to_a_node() {
    let desk = Desk::new(&line("https://crm.test"));
    desk.studio.set_offline(true).unwrap();
    let moves = desk.play(json!({ "kind": "look" })).await["moves"].take();
    assert_eq!((&moves[0]["waitsFor"], &moves[1]["waitsFor"]), (&json!("act"), &Value::Null));
    let reached = desk.play(json!({ "kind": "reach", "node": "Code" })).await;
    assert_eq!(script(&reached)[2..], ["crm.act by user: ok", "[Code]", "agent: It is 4817."]);
    assert_eq!(desk.play(json!({ "kind": "enter", "node": "Desk" })).await["ended"], "transfer");
    let late = serde_json::from_str(&caller("Hello?").to_string()).unwrap();
    assert_eq!(desk.studio.rehearse(late).await.unwrap_err().code(), "call_ended");
}

#[tokio::test]
async fn a_model_takes_a_link_once_it_is_open() {
    let api = Api::start().await;
    api.on("/x", [toolbooth_tests::Reply::json(&json!({ "pin": "4817" }))]);
    let replies = vec![calls(&[("act", "{}")]), calls(&[("go_to_code", "{}")]), says("Anything else?")];
    let (desk, model) = Desk::played_by(&line(&api.url), replies).await;
    desk.play(caller("My code, please.")).await;
    let heard = script(&desk.play(caller("Thanks.")).await);
    let expected = ["crm.act by model: ok", "[Code]", "agent: It is 4817.", "caller: Thanks.", "agent: Anything else?"];
    assert_eq!(heard[3..], expected);

    let sent: Vec<_> = model.received().iter().map(toolbooth_tests::Received::json).collect();
    let offered = |body: &Value| {
        let names = body["tools"].as_array().unwrap().iter().map(|tool| tool["function"]["name"].as_str().unwrap());
        names.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        sent.iter().map(offered).collect::<Vec<_>>(),
        ["act go_to_desk", "act go_to_code go_to_desk", "act go_to_desk"]
    );
    assert_eq!(sent[1]["tools"][1]["function"]["description"], "It is found");
    assert!(!text_of(&sent).contains("4817"));
}
