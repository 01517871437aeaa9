//! The database: its versions, its damage, and the size of the call log.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use toolbooth_core::{Locale, Message};
use toolbooth_engine::studio::{LogSettings, Studio};
use toolbooth_engine::{Engine, Example};
use toolbooth_tests::{Api, Reply, crm, files_holding, repository};

use crate::Desk;
use crate::entered::to_dashboard;

fn start(home: &Path) -> Studio {
    Studio::new(Engine::at(home).without_keyring(), None)
}

/// A data folder whose database is the fixture of that version.
fn home_of_version(version: u32) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let dump = fs::read_to_string(repository().join(format!("tests/fixtures/database-{version}.sql"))).unwrap();
    let dump = dump.replace("@HOME@", home.path().canonicalize().unwrap().to_str().unwrap());
    rusqlite::Connection::open(home.path().join("toolbooth.sqlite")).unwrap().execute_batch(&dump).unwrap();
    home
}

#[test]
fn a_database_of_each_version_opens_whole() {
    for version in 1..=4 {
        let home = home_of_version(version);
        let studio = start(home.path());
        let startup = studio.startup().unwrap();
        assert_eq!(
            (startup.failure, startup.settings.locale, studio.recent_projects().unwrap()[0].name.as_str()),
            (None, Some(Locale::Fr), "Kettle & Drum Repairs")
        );

        studio.open_example(Example::RepairShop, Locale::En).unwrap();
        let calls = studio.search_calls("", None).unwrap();
        let details: Vec<_> = calls.iter().map(|row| json!(studio.call_detail(row.id).unwrap())).collect();
        assert_eq!((&details[0]["error"][0]["code"], &details[0]["hasBodies"]), (&json!("http_status"), &json!(true)));
        assert!(details[1]["spoken"].as_str().unwrap().contains("Amina"));
        assert!(studio.log_use().unwrap().bytes > 1000);
        assert_eq!(studio.credentials().unwrap()[0].slots[0].origins, ["https://id.example.com"]);

        let preview = json!(studio.preview_export(&to_dashboard(None)).unwrap());
        assert_eq!(preview["hasEntered"], version >= 2);
        assert!(preview["remaining"].to_string().contains("Find repairs"));
        let changed = |form: &&Value| form["id"] == "parts.check_stock" && form["change"] == "added";
        assert_eq!(preview["remaining"].as_array().unwrap().iter().find(changed).is_none(), version >= 2);
        if version >= 3 {
            assert_eq!(
                (studio.drafts().unwrap().len(), studio.network_settings().proxy.as_str()),
                (5, "proxy.example.com:3128")
            );
            assert_eq!(studio.log_use().unwrap().settings.limit_mebibytes, 50);
            let oldest = studio.versions().unwrap().pop().unwrap();
            assert_eq!(studio.restore_version(oldest.id).unwrap().name, "Before the rename");
        }
    }
}

#[test]
fn an_earlier_releases_export_counts_as_entered_also_after_a_mark_of_other_tools() {
    let home = home_of_version(4);
    let studio = start(home.path());
    studio.open_example(Example::RepairShop, Locale::En).unwrap();
    let pending = |studio: &Studio| json!(studio.preview_export(&to_dashboard(Some("parts"))).unwrap().remaining);
    let before = pending(&studio);
    studio.mark_entered(&to_dashboard(Some("create_repair_ticket")), None).unwrap();
    let tools = |changes: &Value| {
        changes.as_array().unwrap().iter().filter(|form| form["kind"] != "node").cloned().collect::<Vec<_>>()
    };
    assert_eq!(tools(&pending(&studio)), tools(&before));
    assert!(tools(&before).iter().all(|form| form["change"] == "changed"), "{before}");
}

#[test]
fn a_newer_database_is_left_alone_and_named() {
    let home = tempfile::tempdir().unwrap();
    let database = rusqlite::Connection::open(home.path().join("toolbooth.sqlite")).unwrap();
    database.pragma_update(None, "user_version", 999).unwrap();
    assert_eq!(start(home.path()).startup().unwrap().failure, Some(Message::NewerDatabase));
    assert_eq!(start(home.path()).open_example(Example::RepairShop, Locale::Fr).unwrap().functions.len(), 2);
    assert_eq!(database.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(999));
}

#[test]
fn a_file_that_is_no_database_is_set_aside_and_the_project_opens() {
    let (home, garbage) = (tempfile::tempdir().unwrap(), "not a database, and long enough for SQLite to say so");
    fs::write(home.path().join("toolbooth.sqlite"), garbage).unwrap();
    let studio = start(home.path());
    studio.open_example(Example::RepairShop, Locale::Fr).unwrap();
    let Some(Message::DatabaseSetAside { path }) = studio.disk_status().unwrap().database else { panic!("no news") };
    assert_eq!((fs::read_to_string(path).unwrap().as_str(), studio.disk_status().unwrap().database), (garbage, None));
    assert!(start(home.path()).startup().unwrap().project.is_some());
}

#[test]
fn damage_on_any_page_is_survived_and_what_can_be_read_is_kept() {
    const PAGE: usize = 4096;
    let whole = fs::read(home_of_version(3).path().join("toolbooth.sqlite")).unwrap();
    let mut kept_settings = 0;
    for page in 0..whole.len() / PAGE {
        let (home, mut damaged) = (tempfile::tempdir().unwrap(), whole.clone());
        damaged[page * PAGE..][..PAGE].fill(0xff);
        fs::write(home.path().join("toolbooth.sqlite"), damaged).unwrap();
        let studio = start(home.path());
        studio.startup().unwrap();
        assert_eq!(studio.open_example(Example::RepairShop, Locale::En).unwrap().functions.len(), 2, "page {page}");
        studio.search_calls("no such text", None).unwrap();
        let was_set_aside = matches!(studio.disk_status().unwrap().database, Some(Message::DatabaseSetAside { .. }));
        kept_settings += usize::from(was_set_aside && studio.startup().unwrap().settings.locale == Some(Locale::Fr));
    }
    assert!(kept_settings > 0);
}

#[tokio::test]
async fn the_log_keeps_to_its_limit_and_leaves_no_trace_once_cleared() {
    let api = Api::start().await;
    api.on("/x", [Reply::json(&json!({ "name": "Amina", "notes": "x".repeat(200_000) }))]);
    let desk = Desk::new(&crm(&api.url, &json!({}), &json!({})));
    let limit = |limit_mebibytes| desk.studio.save_log_settings(LogSettings { limit_mebibytes, keep_bodies: true });
    assert_eq!(limit(0).unwrap_err().code(), "log_limit_out_of_range");
    limit(1).unwrap();
    for _ in 0..5 {
        desk.send().await;
    }
    let kept: Vec<_> = desk.studio.search_calls("", None).unwrap().iter().map(|row| row.id).collect();
    assert_eq!(kept, [5, 4]);

    desk.studio.clear_log().unwrap();
    assert_eq!((desk.studio.log_use().unwrap().bytes, files_holding(desk.folder.path(), "Amina").len()), (0, 0));
}

#[tokio::test]
async fn the_log_can_leave_bodies_out() {
    let api = Api::start().await;
    api.on("/x", [Reply::json(&json!({ "name": "Amina" }))]);
    let action = json!({ "method": "POST", "mappings": [{ "path": "$.name", "variable": "name" }], "say": "Hello {{name}}",
        "dynamicParams": [{ "name": "note" }] });
    let desk = Desk::new(&crm(&api.url, &json!({}), &action));
    desk.studio.save_log_settings(LogSettings { keep_bodies: false, ..LogSettings::default() }).unwrap();
    desk.studio.send("pane", &desk.draft(), &crate::rehearsal::values("note", "Amina's kettle"), None).await.unwrap();

    assert_eq!(api.received()[0].json()["note"], "Amina's kettle");
    assert_eq!(files_holding(desk.folder.path(), "Amina").len(), 0);
    assert_eq!(desk.studio.call_detail(1).unwrap().row.status, Some(200));
    assert_eq!(desk.studio.run_again(1).await.unwrap_err(), Message::BodiesNotLogged);
}
