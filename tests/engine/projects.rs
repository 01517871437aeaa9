use std::fs;

use serde_json::{Value, json};
use toolbooth_core::Locale;
use toolbooth_core::project::{Language, Subject};
use toolbooth_engine::Engine;
use toolbooth_engine::studio::Studio;
use toolbooth_tests::{Api, Reply, crm, merged, repository};

use crate::Desk;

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
    assert_eq!((startup.project.unwrap().name.as_str(), startup.recent.len()), ("Café Shop", 1));
}

#[tokio::test]
async fn the_log_is_searched_copied_and_run_again_across_a_rename() {
    let api = Api::start().await;
    api.on("/x", [Reply::new(200, r#"{"state":"ÉCRAN","price":19.90}"#), Reply::new(404, "{}")]);
    let desk = Desk::new(&crm(&api.url, &json!({}), &json!({})));
    desk.send().await;
    let overview = desk.studio.rename(&act(), "Find").unwrap();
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

#[test]
fn a_database_that_cannot_be_used_is_left_alone_and_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("toolbooth.sqlite");
    let start = || Studio::new(Engine::at(folder.path()).without_keyring(), None);
    rusqlite::Connection::open(&file).unwrap().pragma_update(None, "user_version", 999).unwrap();
    assert_eq!(start().startup().unwrap().failure.unwrap().code(), "newer_database");

    fs::write(&file, "not a database, and long enough for SQLite to say so").unwrap();
    assert_eq!(start().startup().unwrap().failure.unwrap().code(), "database");
    assert_eq!(start().open_example(Locale::Fr).unwrap().functions.len(), 2);
    assert!(fs::read_to_string(&file).unwrap().starts_with("not a database"));
}

#[test]
fn a_database_of_each_version_opens_whole() {
    let dashboard =
        json!({ "target": "dashboard", "only": null, "locale": "en", "acceptLosses": false, "changesOnly": false });
    for version in [1, 2] {
        let (_folder, studio) = open_database(version);
        let preview = json!(studio.preview_export(&serde_json::from_value(dashboard.clone()).unwrap()).unwrap());
        assert_eq!(preview["lastExport"].is_null(), version == 1);
        assert_eq!(preview["changes"].to_string().contains("Find repairs"), version > 1);
    }
}

/// Checks what every version holds.
fn open_database(version: u32) -> (tempfile::TempDir, Studio) {
    let folder = tempfile::tempdir().unwrap();
    let dump = fs::read_to_string(repository().join(format!("tests/fixtures/database-{version}.sql"))).unwrap();
    rusqlite::Connection::open(folder.path().join("toolbooth.sqlite")).unwrap().execute_batch(&dump).unwrap();
    let studio = Studio::new(Engine::at(folder.path()).without_keyring(), None);
    let startup = studio.startup().unwrap();
    assert_eq!(
        (startup.failure, startup.settings.locale, startup.recent[0].name.as_str()),
        (None, Some(Locale::Fr), "Kettle & Drum Repairs")
    );

    studio.open_example(Locale::En).unwrap();
    let calls = studio.search_calls("", None).unwrap();
    let details: Vec<_> = calls.iter().map(|row| json!(studio.call_detail(row.id).unwrap())).collect();
    assert_eq!(details[0]["error"][0]["code"], "http_status");
    assert!(details[1]["spoken"].as_str().unwrap().contains("Amina"));
    assert_eq!(studio.credentials().unwrap()[0].slots[0].origins, ["https://id.example.com"]);
    (folder, studio)
}
