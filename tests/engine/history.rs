//! Undo, versions, drafts, and changes made behind the window's back.

use std::fs;

use serde_json::{Value, json};
use toolbooth_convert::import::Destination;
use toolbooth_core::Message;
use toolbooth_core::project::Subject;
use toolbooth_engine::Engine;
use toolbooth_engine::studio::{Editor, Edits, Seen, Studio};
use toolbooth_tests::{Api, SECRET, crm, files_holding};

use crate::Desk;

fn project(path: &str) -> Value {
    crm("https://crm.test", &json!({}), &json!({ "path": path }))
}

fn act() -> Subject {
    Subject::Action { service: "crm".into(), id: "act".into() }
}

impl Desk {
    fn text(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    /// As after a crash, or as a second window.
    fn another_studio(&self) -> Studio {
        let studio = Studio::new(Engine::at(&self.folder.path().join("home")).without_keyring(), None);
        studio.open_project(self.file().to_str().unwrap()).unwrap();
        studio
    }

    fn see_actions(&self) -> Seen {
        let editor = Editor::Actions { service: "crm".into() };
        Seen { revision: self.studio.revision(&editor).unwrap(), editor }
    }
}

#[test]
fn undo_takes_back_a_delete_and_an_import_to_the_byte() {
    let desk = Desk::new(&project("/x"));
    let original = desk.text();
    let deleted = json!(desk.studio.delete(&act()).unwrap().undoable.undo);
    assert_eq!(deleted["items"], json!([{ "kind": "action", "name": "act", "fate": "removed" }]));
    desk.studio.read_import_text("curl https://shop.test/orders").unwrap();
    desk.studio.apply_import(&Destination::default(), vec![0]).unwrap();
    let imported = desk.text();

    assert_eq!(desk.studio.undo().unwrap().services.len(), 1);
    assert!(desk.studio.undo().unwrap().undoable.undo.is_none());
    assert_eq!((desk.text(), desk.studio.undo().unwrap_err()), (original, Message::NothingToUndo));
    desk.studio.redo().unwrap();
    desk.studio.redo().unwrap();
    assert_eq!(desk.text(), imported);
}

#[test]
fn undo_does_not_bury_a_change_made_elsewhere() {
    let desk = Desk::new(&project("/x"));
    desk.studio.delete(&act()).unwrap();
    assert!(!desk.studio.disk_status().unwrap().file_changed);
    fs::write(desk.file(), project("/pulled").to_string()).unwrap();
    assert!(desk.studio.disk_status().unwrap().file_changed);
    assert_eq!(desk.studio.undo().unwrap_err(), Message::FileChanged);
    assert!(desk.text().contains("/pulled") && desk.studio.overview().unwrap().undoable.undo.is_none());
}

#[tokio::test]
async fn undo_brings_back_secrets_and_logged_calls() {
    let api = Api::start().await;
    let mut project = crm(&api.url, &json!({ "auth": { "type": "bearer", "credential": "key" } }), &json!({}));
    project["environments"] = json!([{ "name": "test" }, { "name": "live" }]);
    let desk = Desk::new(&project);
    desk.send().await;
    desk.studio.rename(&act(), "Find").unwrap();
    desk.studio.save_environments(&desk.studio.environment_forms().unwrap()[1..]).unwrap();
    desk.studio.delete(&Subject::Service { id: "crm".into() }).unwrap();
    desk.studio.delete_credential("key").unwrap();

    for _ in 0..4 {
        desk.studio.undo().unwrap();
    }
    assert!(desk.studio.select_environment("test").unwrap().services[0].actions[0].last.is_some());
    desk.send().await;
    assert_eq!(api.received()[1].header("authorization"), format!("Bearer {SECRET}"));
}

#[tokio::test]
async fn undoing_a_rename_keeps_the_secret_stored_since_and_a_refused_save_keeps_the_old_one() {
    let api = Api::start().await;
    let mut project = crm(&api.url, &json!({ "auth": { "type": "bearer", "credential": "key" } }), &json!({}));
    project["environments"] = json!([{ "name": "test" }]);
    let desk = Desk::new(&project);
    let mut forms = desk.studio.environment_forms().unwrap();
    forms[0].name = "staging".into();
    desk.studio.save_environments(&forms).unwrap();
    desk.studio.store_secret("key", Some("staging"), &"rotated".to_owned().into()).unwrap();
    assert_eq!(desk.studio.undo().unwrap().environment.as_deref(), Some("test"));

    let mut form = desk.studio.service_form(Some("crm".into())).unwrap();
    form.original = None;
    assert_eq!(
        desk.studio.save_service(&form, Some(&"refused".to_owned().into())).unwrap_err().code(),
        "duplicate_name"
    );
    desk.send().await;
    assert_eq!(api.received()[0].header("authorization"), "Bearer rotated");
}

#[test]
fn a_version_is_restored_when_the_file_is_broken_or_gone() {
    let desk = Desk::new(&project("/x"));
    desk.studio.duplicate(&act()).unwrap();
    let saved = desk.text();
    fs::write(desk.file(), "<<<<<<< unmerged work").unwrap();
    let latest = desk.studio.versions().unwrap().remove(0);
    assert!(!latest.current);
    desk.studio.restore_version(latest.id).unwrap();
    assert_eq!((desk.text(), files_holding(desk.folder.path(), "unmerged work").len()), (saved.clone(), 1));
    fs::remove_file(desk.file()).unwrap();
    desk.studio.restore_version(latest.id).unwrap();
    assert_eq!(desk.text(), saved);
}

#[test]
fn a_version_is_compared_and_restored_in_a_later_window() {
    let desk = Desk::new(&project("/x"));
    let original = desk.text();
    desk.studio.duplicate(&act()).unwrap();
    fs::write(desk.file(), project("/pulled").to_string()).unwrap();

    let studio = desk.another_studio();
    let versions = studio.versions().unwrap();
    let causes: Vec<_> = versions.iter().map(|row| (json!(row.summary.cause), row.current)).collect();
    assert_eq!(causes, [(json!("elsewhere"), true), (json!("edited"), false), (json!("first"), false)]);
    let changes = json!(studio.compare_versions(versions[2].id, None).unwrap());
    assert_eq!(changes[0]["fields"], json!([{ "field": "path", "before": "/x", "after": "/pulled" }]));

    studio.restore_version(versions[2].id).unwrap();
    assert_eq!(desk.text(), original);
    studio.undo().unwrap();
    assert!(desk.text().contains("/pulled"));
    studio.clear_versions().unwrap();
    assert_eq!(studio.versions().unwrap().len(), 1);
}

#[test]
fn a_save_is_refused_only_when_its_own_part_changed_on_disk() {
    let desk = Desk::new(&project("/x"));
    let (seen, forms) = (desk.see_actions(), desk.studio.action_forms("crm").unwrap());
    let save = |seen| desk.studio.unless_changed(seen)?.save_actions("crm", &forms).map(drop);
    desk.another_studio().add_credential("Other").unwrap();
    assert_eq!(save(Some(&seen)), Ok(()));

    desk.another_studio().duplicate(&act()).unwrap();
    // Showing the new state is not the user's consent to overwrite it.
    desk.studio.overview().unwrap();
    assert_eq!((save(Some(&seen)), desk.text().contains("act_2")), (Err(Message::FileChanged), true));
    assert_eq!((save(None), desk.text().contains("act_2")), (Ok(()), false));
}

#[test]
fn a_draft_outlives_its_window_without_a_typed_secret() {
    let desk = Desk::new(&project("/x"));
    let (seen, mut form) = (desk.see_actions(), desk.studio.action_forms("crm").unwrap());
    form[0].path = "/half-typed/{".into();
    form[0].headers =
        serde_json::from_value(json!([{ "name": "Authorization", "value": "Bearer canary", "rest": "" }])).unwrap();
    desk.studio.keep_draft(&seen.revision, &Edits::Actions { service: "crm".into(), form: form.clone() }).unwrap();
    assert_eq!(files_holding(desk.folder.path(), "canary").len(), 0);

    let studio = desk.another_studio();
    let draft = studio.drafts().unwrap().remove(0);
    form[0].headers[0].value = "Bearer ".into();
    assert_eq!((draft.edits, draft.seen.revision), (Edits::Actions { service: "crm".into(), form }, seen.revision));
    studio.rename(&Subject::Service { id: "crm".into() }, "Sales").unwrap();
    let moved = Editor::Actions { service: "sales".into() };
    assert!(studio.open_editor(&moved).unwrap().draft.is_some());
    studio.drop_draft(&moved).unwrap();
    assert!(studio.drafts().unwrap().is_empty());
}
