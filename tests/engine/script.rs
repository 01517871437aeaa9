//! Approvals, notes and rewordings, as the Script screen makes them.

use serde_json::{Value, json};
use toolbooth_core::{Message, Result};
use toolbooth_editor::form::ActionForm;
use toolbooth_tests::{crm, merged};

use crate::{Desk, Saving};

fn desk() -> Desk {
    let responses = json!([{ "name": "Found", "body": r#"{"day":"1984-03-01","next":"1985-01-01"}"# }, { "name": "Full", "status": 409 }]);
    let rows = json!([{ "path": "$.day", "variable": "day" }]);
    let action =
        json!({ "mappings": rows, "say": "On {{day}}.", "sayOnFailure": "Down.", "savedResponses": responses });
    let step = json!({ "call": "crm.act", "response": "Found", "expect": { "spoken": "On 1984-03-01." } });
    Desk::new(&merged(
        crm("https://crm.test", &json!({}), &action),
        &json!({ "scenarios": [{ "name": "Day", "steps": [step] }] }),
    ))
}

fn section(desk: &Desk) -> Value {
    json!(desk.studio.script().unwrap().sections[0])
}

fn change(desk: &Desk, line: &Value, change: &Value) -> Result<()> {
    let place = serde_json::from_str(&line["place"].to_string()).unwrap();
    desk.studio.change_script(&place, serde_json::from_str(&change.to_string()).unwrap()).map(drop)
}

#[test]
fn an_approval_and_a_note_outlive_a_rename_and_the_approval_lapses_with_what_is_heard() {
    let desk = desk();
    let row = || section(&desk)["rows"][0].take();
    let edit = |edit: fn(&mut ActionForm)| {
        let mut forms = desk.studio.action_forms("crm").unwrap();
        edit(&mut forms[0]);
        desk.studio.save_actions("crm", &forms).unwrap();
        json!([row()["isApproved"], row()["note"]])
    };
    change(&desk, &row(), &json!({ "kind": "approve", "fingerprint": row()["fingerprint"] })).unwrap();
    change(&desk, &row(), &json!({ "kind": "note", "text": "And the time?" })).unwrap();
    assert_eq!(
        edit(|form| (form.id, form.shared.mappings[0].variable) = ("find".into(), "visit".into())),
        json!([true, "And the time?"])
    );
    assert_eq!(edit(|form| form.shared.mappings[0].path = "$.next".into()), json!([false, "And the time?"]));
}

#[test]
fn a_flag_is_mended_by_its_reading_and_the_scenario_accepts_the_new_words() {
    let desk = desk();
    let row = section(&desk)["rows"][0].take();
    let mut words = row["words"].clone();
    words[1] = row["flags"][0]["fix"].clone();
    let reword = json!({ "kind": "reword", "words": words });
    change(&desk, &row, &reword).unwrap();
    assert_eq!(section(&desk)["rows"][0]["flags"], json!([]));
    assert_eq!(change(&desk, &row, &reword), Err(Message::FileChanged));

    assert_eq!(desk.studio.script().unwrap().reworded, ["Day"]);
    desk.studio.accept_rewordings().unwrap();
    assert_eq!(desk.saved()["scenarios"][0]["steps"][0]["expect"]["spoken"], "On Thursday, March 1, 1984.");
}

#[test]
fn a_refusal_that_gets_the_outage_sentence_is_pointed_out_until_it_has_its_own() {
    let desk = desk();
    let offer = section(&desk)["offers"][0].take();
    assert_eq!([&offer["label"]["name"], &offer["heardInstead"]], ["Full", "Down."]);
    change(&desk, &offer, &json!({ "kind": "reword", "words": [{ "text": "We are full.", "value": null }] })).unwrap();
    let cases = || desk.saved()["webServices"][0]["actions"][0]["sayWhen"].take();
    assert_eq!(cases(), json!([{ "when": { "status": 409 }, "say": "We are full." }]));
    assert_eq!(section(&desk)["offers"][0]["label"]["kind"], "notFound");
    change(&desk, &section(&desk)["rows"][1], &json!({ "kind": "remove" })).unwrap();
    assert_eq!(cases(), Value::Null);
}
