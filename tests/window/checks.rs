//! A scenario is mended, reworded and given checks, with no JSON on screen.

use serde_json::{Value, json};

use crate::clinic;
use crate::driver::{CONTROL, Desktop, ENTER, ESCAPE, Window};

const NAME_CHECK: &str = "Value of “First name” (Step 2 · Find the patient)";

async fn known_patient(desktop: &Desktop, project: &Value) -> Window {
    let window = clinic::open(desktop, project).await;
    window.click("Saved responses").await;
    window.click("Rehearsal").await;
    window.click("Known patient").await;
    window.shows(".phone h2", &["Known patient"]).await;
    window
}

fn first_steps(desktop: &Desktop) -> Value {
    clinic::stored(desktop)["scenarios"][0]["steps"].take()
}

#[tokio::test]
async fn a_new_sentence_is_accepted_for_one_scenario_or_for_all_that_fail_alike() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let mut project = clinic::project(&api.url);
    project["webServices"][0]["actions"][0]["say"] = json!("Thank you, {{first_name}}. I found your file.");
    let window = known_patient(&desktop, &project).await;
    assert_eq!(window.shows(".bubble del", &["have"]).await.trim(), "have");
    assert_eq!(window.shows(".bubble ins", &["found"]).await.trim(), "found");
    window.shows(".failed-checks", &["The sentence changed", "“In a hurry” fails for the same reason"]).await;

    window.click("Accept the new sentence").await;
    window.shows(".tally", &["1 failed", "1 passed"]).await;
    window.press(&[CONTROL, 'z']).await;
    window.shows(".tally", &["2 failed"]).await;
    window.click("Accept in both scenarios").await;
    window.shows(".tally", &["2 passed"]).await;
    window.close().await;
    assert!(clinic::is_green(&desktop).await);
    assert!(api.received().is_empty());
}

#[tokio::test]
async fn an_earlier_line_is_edited_and_the_rest_replays() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let mut project = clinic::project(&api.url);
    let name = json!({ "name": "name", "type": "string", "description": "Their name", "mustComeFromCaller": true });
    project["webServices"][0]["actions"][0]["dynamicParams"] = json!([name]);
    project["scenarios"][0]["steps"][1]["args"] = json!({ "name": "Ada" });
    let window = known_patient(&desktop, &project).await;

    window.click("Edit the line “Hello, this is Ada.”").await;
    window.press(&[ESCAPE]).await;
    // The focus is back on the pencil.
    window.value("return document.activeElement.matches('[data-edit]') || null").await;
    window.press(&[ENTER]).await;
    window.fill("Caller's line", &format!("Hello, guess who.{ENTER}")).await;
    window.shows(".step[data-outcome=blocked]", &["Nothing was sent", "The result changed"]).await;
    window.click("In a hurry").await;
    window.shows("[role=dialog]", &["Discard this call?"]).await;
    window.dismiss().await;

    window.click("Edit the line “Hello, guess who.”").await;
    window.fill("Caller's line", "Good morning, Ada speaking.").await;
    window.click("Replay from here").await;
    window.shows(".step[data-outcome=ok]", &["Find the patient"]).await;
    window.click("Save the scenario").await;
    window.shows(".phone > header", &["Passed", "Run again"]).await;
    assert_eq!(first_steps(&desktop)[0]["caller"], "Good morning, Ada speaking.");

    // Nothing is unsaved now, so nothing is asked.
    window.click("In a hurry").await;
    window.shows(".phone h2", &["In a hurry"]).await;
    window.close().await;
}

#[tokio::test]
async fn a_check_is_added_edited_and_removed_in_plain_words() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let window = known_patient(&desktop, &clinic::project(&api.url)).await;
    let variables = || first_steps(&desktop)[1]["expect"]["variables"].take();

    window.click("Add a check").await;
    window.pick("What to check", "Value of “First name”").await;
    window.pick("Rule", "Contains").await;
    window.fill("Expected value", "Eve").await;
    window.submit("Add").await;
    window.shows(".step", &["Contains “Eve”", "Ada"]).await;
    assert_eq!(variables(), json!({ "first_name": { "$contains": "Eve" } }));

    window.click(&format!("Edit {NAME_CHECK}")).await;
    window.pick("Rule", "Any text").await;
    window.submit("Save").await;
    window.shows(".call-verdict", &["Passed"]).await;
    assert_eq!(variables(), json!({ "first_name": { "$type": "string" } }));

    window.click("css:.checks .fold-title").await;
    let screen = window.shows(".panes", &["Any text"]).await;
    assert!(!screen.contains(['{', '$']), "{screen}");
    window.click(&format!("Remove {NAME_CHECK}")).await;
    window.shows(".toast", &["Undo the change"]).await;
    window.value("return document.querySelector('[data-check=variable]') ? null : true").await;
    assert_eq!(variables(), Value::Null);
    // The toast goes by itself, and the key stays.
    window.press(&[CONTROL, 'z']).await;
    window.shows(".passed-checks", &["Any text"]).await;
    window.close().await;
}
