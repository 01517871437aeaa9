//! Undo, versions, drafts, and changes made behind the window's back.

use std::fs;

use serde_json::{Value, json};
use toolbooth_convert::import::Destination;
use toolbooth_core::Message;
use toolbooth_core::project::Subject;
use toolbooth_core::tree::Side;
use toolbooth_editor::form::ServiceForm;
use toolbooth_engine::Engine;
use toolbooth_engine::studio::{Editor, Edits, Seen, Studio};
use toolbooth_tests::{Api, SECRET, crm, files_holding};

use crate::{Desk, Saving};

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
    pub fn another_studio(&self) -> Studio {
        let studio = Studio::new(Engine::at(&self.folder.path().join("home")).without_keyring(), None);
        studio.open_project(self.file().to_str().unwrap()).unwrap();
        studio
    }

    fn see_actions(&self) -> Seen {
        let editor = Editor::Actions { service: "crm".into() };
        Seen { revision: self.studio.open_editor(&editor).unwrap().revision, editor, settle: None, accept_losses: None }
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
async fn undo_brings_back_a_replaced_secret_and_a_refused_save_keeps_the_old_one() {
    let api = Api::start().await;
    let mut project = crm(&api.url, &json!({ "auth": { "type": "bearer", "credential": "key" } }), &json!({}));
    project["environments"] = json!([{ "name": "test" }]);
    let desk = Desk::new(&project);
    let mut forms = desk.studio.environment_forms().unwrap();
    forms[0].name = "staging".into();
    desk.studio.save_environments(&forms).unwrap();
    desk.studio.store_secret("key", Some("staging"), &"rotated".to_owned().into()).unwrap();
    let mut form = desk.studio.service_form(Some("crm".into())).unwrap();
    desk.studio.save_service(&form, Some(&"again".to_owned().into())).unwrap();
    desk.studio.forget_secret("key", Some("staging")).unwrap();
    for secret in ["again", "rotated", SECRET] {
        desk.studio.undo().unwrap();
        desk.send().await;
        assert_eq!(api.received().pop().unwrap().header("authorization"), format!("Bearer {secret}"));
    }
    assert_eq!(desk.studio.undo().unwrap().environment.as_deref(), Some("test"));

    form.original = None;
    assert_eq!(
        desk.studio.save_service(&form, Some(&"refused".to_owned().into())).unwrap_err().code(),
        "duplicate_name"
    );
    desk.send().await;
    assert_eq!(api.received().pop().unwrap().header("authorization"), format!("Bearer {SECRET}"));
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
fn a_save_merges_with_the_file_and_asks_only_about_a_field_that_both_changed() {
    let desk = Desk::new(&project("/x"));
    let (seen, mut form) = (desk.see_actions(), desk.studio.action_forms("crm").unwrap());
    (form[0].path, form[0].shared.say) = ("/mine".into(), "Done.".into());
    let edits = Edits::Actions { service: "crm".into(), form };
    let other = desk.another_studio();
    other.duplicate(&act()).unwrap();
    let mut theirs = other.action_forms("crm").unwrap();
    (theirs[0].path, theirs[0].description) = ("/theirs".into(), "Theirs.".into());
    other.save_actions("crm", &theirs).unwrap();
    // Showing the new state is not the user's consent to overwrite it.
    desk.studio.overview().unwrap();

    let field = "webServices.crm.actions.act.path";
    assert_eq!(
        desk.studio.save_edits(&edits, None, Some(&seen)).unwrap_err(),
        Message::EditConflict { fields: field.into() }
    );
    let asked = json!(desk.studio.save_questions(&edits, &seen).unwrap().conflicts);
    assert_eq!(asked, json!([{ "field": field, "mine": "/mine", "theirs": "/theirs" }]));
    desk.studio.save_edits(&edits, None, Some(&Seen { settle: Some(Side::Theirs), ..seen })).unwrap();
    let actions = &desk.saved()["webServices"][0]["actions"];
    let kept = [&actions[0]["path"], &actions[0]["say"], &actions[0]["description"], &actions[1]["id"]];
    assert_eq!(kept, ["/theirs", "Done.", "Theirs.", "act_2"]);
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
    form[0].headers[0].value = "Bearer redacted-from-the-draft".into();
    assert_eq!((draft.edits, draft.seen.revision), (Edits::Actions { service: "crm".into(), form }, seen.revision));
    let service = ServiceForm { id: "sales".into(), ..studio.service_form(Some("crm".into())).unwrap() };
    studio.save_service(&service, None).unwrap();
    let moved = Editor::Actions { service: "sales".into() };
    assert!(studio.open_editor(&moved).unwrap().draft.is_some());
    studio.drop_draft(&moved).unwrap();
    assert!(studio.drafts().unwrap().is_empty());
}
