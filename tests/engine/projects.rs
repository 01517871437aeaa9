use std::fs;

use serde_json::{Value, json};
use toolbooth_core::project::{Language, Subject};
use toolbooth_engine::Engine;
use toolbooth_engine::studio::Studio;
use toolbooth_tests::{Api, Reply, crm, merged};

use crate::{Desk, Saving};

fn act() -> Subject {
    Subject::Action { service: "crm".into(), id: "act".into() }
}

#[test]
fn saving_keeps_an_edit_made_elsewhere_and_spares_a_broken_file() {
    let project = crm("https://crm.test", &json!({}), &json!({}));
    let desk = Desk::new(&project);
    fs::write(desk.file(), merged(project, &json!({ "name": "Pulled" })).to_string()).unwrap();
    let overview = desk.studio.duplicate(&act()).unwrap();
    assert_eq!((overview.name.as_str(), overview.services[0].actions.len()), ("Pulled", 2));

    fs::write(desk.file(), "<<<<<<< HEAD\n").unwrap();
    assert_eq!(desk.studio.delete(&act()).unwrap_err().code(), "merge_conflict");
    assert_eq!(fs::read_to_string(desk.file()).unwrap(), "<<<<<<< HEAD\n");
}

#[test]
fn a_new_project_never_replaces_a_file_and_is_reopened_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Studio::new(Engine::at(&folder.path().join("home")).without_keyring(), None);
    let create = || start().create_project("Café Shop", Language::Fr, folder.path().to_str().unwrap());
    assert!(create().unwrap().path.ends_with("cafe-shop.toolbooth.json"));
    assert_eq!(create().unwrap_err().code(), "file_exists");
    let startup = start().startup().unwrap();
    assert_eq!((startup.project.unwrap().name.as_str(), start().recent_projects().unwrap().len()), ("Café Shop", 1));
}

#[tokio::test]
async fn the_log_is_searched_copied_and_run_again_across_a_rename() {
    let api = Api::start().await;
    api.on("/x", [Reply::new(200, r#"{"state":"ÉCRAN","price":19.90}"#), Reply::new(404, "{}")]);
    let desk = Desk::new(&crm(&api.url, &json!({}), &json!({})));
    desk.send().await;
    let mut forms = desk.studio.action_forms("crm").unwrap();
    forms[0].id = "find".into();
    let overview = desk.studio.save_actions("crm", &forms).unwrap();
    assert_eq!(overview.services[0].actions[0].last.as_ref().unwrap().status, Some(200));
    assert_eq!(desk.studio.run_again(1).await.unwrap().row.status, Some(404));

    let found = |query| desk.studio.search_calls(query, None).unwrap().iter().map(|row| row.id).collect::<Vec<_>>();
    assert_eq!(
        [found(""), found("écran"), found("not found"), found("crm.find"), found("%")],
        [vec![2, 1], vec![1], vec![2], vec![2, 1], vec![]]
    );
    let copied: Value = serde_json::from_str(&desk.studio.tool_calls_json(&[1]).unwrap()).unwrap();
    assert_eq!(copied["tool_calls"][0]["response_body"]["price"].to_string(), "19.90");
}
