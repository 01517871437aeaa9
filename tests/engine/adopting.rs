//! Taking in a live dashboard, and entering only what has changed since.

use std::fs;

use serde_json::{Value, json};
use toolbooth_convert::import::Destination;
use toolbooth_core::Remedy;
use toolbooth_engine::ExportRequest;

use crate::entered::to_dashboard;
use crate::{Desk, Saving};

fn action(id: &str) -> String {
    let params = json!([{ "name": "meter", "type": "string", "description": "The meter", "required": true }]);
    json!({ "id": id, "name": id, "method": "POST", "path": "/m", "description": "Acts.", "dynamicParams": params })
        .to_string()
}

fn empty() -> Desk {
    Desk::new(&json!({ "formatVersion": 1, "name": "Power", "credentials": [{ "id": "key" }] }))
}

fn adopted() -> Desk {
    let desk = empty();
    desk.studio.read_import_text(&format!("{},\n{}\n\n{}", action("a"), action("b"), action("a"))).unwrap();
    let destination = Destination { base_url: "https://power.test".into(), ..Destination::default() };
    desk.studio.apply_import(&destination, vec![0, 1]).unwrap();
    desk
}

/// Each field as `form label`.
fn remaining(desk: &Desk) -> Vec<String> {
    let forms = desk.studio.preview_export(&to_dashboard(None)).unwrap().remaining;
    forms.iter().flat_map(|form| form.fields.iter().map(|field| format!("{} {}", form.id, field.label))).collect()
}

fn whole_sheet(desk: &Desk) -> String {
    let request = ExportRequest { changes_only: false, ..to_dashboard(None) };
    desk.studio.preview_export(&request).unwrap().files.remove(0).text
}

#[test]
fn what_was_pasted_is_entered_and_its_switches_are_unknown_until_confirmed() {
    let desk = adopted();
    assert_eq!(remaining(&desk), [""; 0]);
    let off = "Only if the caller asks</th><td>Off";
    assert!(whole_sheet(&desk).contains("Unknown: leave it as it is") && !whole_sheet(&desk).contains(off));

    let mut forms = desk.studio.action_forms("imported").unwrap();
    (forms[0].description, forms[0].shared.only_if_caller_asks) = ("Recharges.".into(), true);
    desk.studio.save_actions("imported", &forms).unwrap();
    assert_eq!(remaining(&desk), ["imported.a Description", "imported.a Only if the caller asks"]);
    desk.studio.apply_remedy(&Remedy::ConfirmSwitches { tool: "imported.a".into() }).unwrap();
    assert_eq!(remaining(&desk), ["imported.a Description"]);

    let mut forms = desk.studio.action_forms("imported").unwrap();
    forms[0].shared.only_if_caller_asks = false;
    desk.studio.save_actions("imported", &forms).unwrap();
    assert_eq!(whole_sheet(&desk).matches(off).count(), 1);
}

#[test]
fn one_form_is_ticked_at_a_time_and_a_move_on_the_canvas_is_nothing_to_enter() {
    let desk = adopted();
    let change = |change: Value| desk.studio.change_flow(serde_json::from_str(&change.to_string()).unwrap()).unwrap();
    change(json!({ "kind": "add", "nodeKind": "welcome", "name": "Hello" }));
    change(json!({ "kind": "add", "nodeKind": "end", "name": "Bye" }));
    desk.studio.mark_entered(&to_dashboard(None), Some("agents.Hello")).unwrap();
    change(json!({ "kind": "place", "node": "Hello", "position": { "x": 1, "y": 2 } }));
    assert_eq!(remaining(&desk), ["Bye Name", "Bye Kind of node"]);
}

#[test]
fn a_folder_is_read_whole_and_names_its_bad_file() {
    let desk = empty();
    let folder = desk.folder.path().join("copied");
    fs::create_dir(&folder).unwrap();
    for (name, text) in [("a.json", action("a")), ("b.JSON", format!("[{}]", action("b"))), ("notes.txt", "x".into())] {
        fs::write(folder.join(name), text).unwrap();
    }
    let paths = [folder.display().to_string()];
    assert_eq!(desk.studio.read_import_files(&paths).unwrap().rows.len(), 2);
    fs::write(folder.join("c.json"), "{").unwrap();
    assert!(desk.studio.read_import_files(&paths).unwrap_err().to_string().contains("c.json"));
}

#[test]
fn new_actions_at_another_address_get_a_service_of_their_own() {
    let desk = adopted();
    desk.studio.read_import_text(&action("text")).unwrap();
    let destination = Destination { base_url: "https://sms.test".into(), ..Destination::default() };
    desk.studio.apply_import(&destination, vec![0]).unwrap();
    let services = desk.saved()["webServices"].take();
    assert_eq!([&services[0]["baseUrl"], &services[1]["baseUrl"]], ["https://power.test", "https://sms.test"]);
}
