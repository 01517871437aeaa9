//! Living on the dashboard: a live account taken in, its flow, and only the changes to enter.

use std::fs;

use serde_json::{Value, json};
use toolbooth_tests::{Api, Reply};

use crate::clinic;
use crate::driver::{CONTROL, DOWN, Desktop, ENTER, Window, eventually};
use crate::import::{new_project, read};

const DIALOG: &str = "[role=dialog]";
const DELETE: char = '\u{e017}';

async fn focus_node(window: &Window, name: &str) {
    let node = format!("document.querySelector('[data-node=\"{name}\"]')?.closest('.react-flow__node')");
    window.value(&format!("{node}?.focus(); return document.activeElement === {node} || null")).await;
    window.shows(".node-pane h2", &[name]).await;
}

#[tokio::test]
async fn a_live_account_gets_a_code_spoken_once_and_only_that_is_entered() {
    let (desktop, api) = (Desktop::start().await, Api::start().await);
    api.on("/token", [Reply::json(&json!({ "code": "4817 2290" }))]);
    let window = new_project(&desktop).await;
    let copied = |id: &str| json!({ "id": id, "name": id, "method": "GET", "path": "/bills", "description": "Reads." });
    read(&window, &format!("{}\n{}", copied("bills"), copied("balance"))).await;
    window.fill("Base URL", &api.url).await;
    window.click("Import 2 tools").await;
    window.submit("Done").await;
    window.click("Export").await;
    window.shows(DIALOG, &["Nothing is left to enter"]).await;
    window.dismiss().await;

    window.click("bills").await;
    window.shows(DIALOG, &["are unknown"]).await;
    window.screenshot("unknown-switches").await;
    add_the_code(&window).await;
    route_failures(&window).await;
    rehearse(&window).await;

    window.click("Export").await;
    let left = window.shows(DIALOG, &["4 forms left to enter", "Recharge", "To a person"]).await;
    assert!(!left.contains("Imported › bills"), "{left}");
    window.click("Copy “Id”").await;
    window.press(&[ENTER]).await;
    window.shows(DIALOG, &["Value 2 of", "Copied"]).await;
    window.screenshot("checklist").await;
    window.click("Mark “Imported › Recharge” as entered").await;
    window.shows(DIALOG, &["3 forms left to enter"]).await;
    window.click("Mark all as entered").await;
    window.shows(DIALOG, &["Nothing is left to enter"]).await;
    window.close().await;
}

async fn add_the_code(window: &Window) {
    window.click("Add action").await;
    window.fill("Name", "Recharge").await;
    window.fill("Path", "/token").await;
    window.click("Send").await;
    window.click("css:[data-pointer='/code']").await;
    window.click("Mapping 1: Hide from model").await;
    window.click("Edit message").await;
    window.fill("css:[data-stage=voice] textarea", "It is done. Your code is {{code}}.").await;
    window.shows(DIALOG, &["only a transition message can"]).await;
    window.screenshot("hidden-in-sentence").await;
    window.click("Make that node in the project (saves your edits)").await;
    window.shows(".node-pane", &["Your code is 4817 2290.", "Spoken only here", "From “Recharge”"]).await;
}

async fn route_failures(window: &Window) {
    window.pick("Add a node", "Transfer node").await;
    window.fill("Transition message", "Please hold.").await;
    window.submit("Save").await;
    window.shows("[data-node='To a person']", &["No link leads"]).await;
    focus_node(window, "Welcome").await;
    window.press(&['l']).await;
    window.fill("When", "A tool has failed").await;
    window.submit("Save").await;
    window.shows(".flow-label", &["A tool has failed"]).await;
    window.screenshot("flow-made").await;
}

async fn rehearse(window: &Window) {
    focus_node(window, "Code").await;
    window.click("Rehearse the way here").await;
    let call = window.shows("[data-event]", &["It is done.", "Your code is 4817 2290."]).await;
    assert_eq!(call.matches("Your code is").count(), 1, "{call}");
    window.screenshot("flow-rehearsed").await;
    window.click("Agents").await;
    window.shows("[data-node=Code]", &["The call is here"]).await;
}

#[tokio::test]
async fn example_shows_its_flow_and_is_not_rewritten_for_it() {
    let desktop = Desktop::start().await;
    let window = desktop.open().await;
    window.click("Open the example").await;
    window.click("Agents").await;
    let file = desktop.path("data/examples/repair-shop.en.toolbooth.json");
    let first = fs::read(&file).unwrap();
    focus_node(&window, "Locker code").await;
    window.shows(".node-pane", &["Your locker code is 48-17.", "Spoken only here", "Two repairs found"]).await;
    window.screenshot("flow").await;
    desktop.double_click(&window, "css:[data-node=Visits]").await;
    window.shows(DIALOG, &["Agent node", "Visits"]).await;
    window.close().await;
    assert_eq!(fs::read(&file).unwrap(), first);
}

#[tokio::test]
async fn a_hundred_nodes_are_moved_deleted_and_brought_back_from_the_keyboard() {
    let desktop = Desktop::start().await;
    let link = |to: usize| json!({ "to": format!("N{to}"), "when": format!("Wants {to}") });
    let node = |n: usize| {
        let links: Value = [2 * n + 1, 2 * n + 2].into_iter().filter(|to| *to < 100).map(link).collect();
        json!({ "name": format!("N{n}"), "transition": format!("Stage {n}."), "links": links })
    };
    let mut project = clinic::project("https://clinic.example.com");
    (project["agents"], project["scenarios"]) = ((0..100).map(node).collect(), json!([]));
    let window = clinic::open(&desktop, &project).await;
    window.click("Agents").await;
    focus_node(&window, "N7").await;
    let stored = async |holds: fn(&Value) -> bool| {
        eventually("the file", async || holds(&clinic::stored(&desktop)).then_some(()).ok_or(String::new())).await;
    };
    window.press(&[DOWN]).await;
    stored(|file| file["positions"].as_object().is_some_and(|all| all.keys().eq(["N7"]))).await;
    window.screenshot("flow-large").await;
    window.press(&[DELETE]).await;
    window.submit("Delete").await;
    stored(|file| !file.to_string().contains(r#""N7""#)).await;
    window.press(&[CONTROL, 'z']).await;
    stored(|file| file["agents"][3]["links"][0]["to"] == "N7").await;
    window.shows("[data-node=N7]", &["Stage 7."]).await;
    window.close().await;
}
