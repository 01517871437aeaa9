use std::fs;
use std::path::PathBuf;

use serde_json::json;
use tempfile::TempDir;
use toolbooth_convert::export::Target;
use toolbooth_core::{Locale, Message, Result};
use toolbooth_engine::{Engine, ExportPreview, ExportRequest, OpenProject, WrittenExport};

/// Each step starts a new engine, as each run of the command line does.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.save("/old");
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn save(&self, path: &str) {
        let action = json!({ "id": "find", "path": path, "mappings": [{ "path": "$.pin", "variable": "pin", "hideFromModel": true }] });
        let project = json!({
            "formatVersion": 1,
            "environments": [{ "name": "test" }, { "name": "live" }],
            "webServices": [{ "id": "crm", "baseUrl": "https://crm.example.com", "actions": [action] }],
        });
        fs::write(self.path("project.json"), project.to_string()).unwrap();
    }

    fn open(&self, environment: &str) -> (Engine, OpenProject) {
        let open = OpenProject::read(&self.path("project.json")).unwrap();
        (Engine::at(&self.path("home")), open.in_environment(Some(environment)).unwrap())
    }

    fn preview(&self, environment: &str, request: &ExportRequest) -> ExportPreview {
        let (engine, open) = self.open(environment);
        engine.preview_export(&open, request).unwrap()
    }

    fn write(&self, request: &ExportRequest, folder: &str) -> Result<WrittenExport> {
        let (engine, open) = self.open("test");
        engine.preview_export(&open, request)?.write(&open, request, &self.path(folder))
    }

    fn mark(&self, request: &ExportRequest) -> Result<()> {
        let (engine, open) = self.open("test");
        engine.mark_entered(&open, request)
    }
}

fn request(target: Target) -> ExportRequest {
    ExportRequest { target, only: None, gateway: None, locale: Locale::Fr, accept_losses: false, changes_only: false }
}

#[test]
fn a_loss_can_be_previewed_but_not_written_without_consent() {
    let (desk, vapi) = (Desk::new(), request(Target::Vapi));
    assert_eq!(desk.write(&vapi, "out"), Err(Message::ConsentNeeded));
    let preview = desk.preview("test", &vapi);
    assert!(preview.needs_consent && !desk.path("out").exists());

    desk.write(&ExportRequest { accept_losses: true, ..vapi }, "out").unwrap();
    assert_eq!(fs::read_to_string(desk.path("out/tools.json")).unwrap(), preview.files[0].text);
}

#[test]
fn changes_stay_pending_in_their_environment_until_they_are_marked() {
    let (desk, dashboard) = (Desk::new(), request(Target::Dashboard));
    assert_eq!(desk.mark(&request(Target::Mcp)), Err(Message::EnteredNeedsDashboard));
    desk.mark(&dashboard).unwrap();
    let edited = fs::read_to_string(desk.path("project.json")).unwrap().replacen("/old", "/new", 1);
    fs::write(desk.path("project.json"), &edited).unwrap();
    assert!(!desk.preview("live", &dashboard).has_entered);
    desk.write(&dashboard, "out").unwrap();
    assert_eq!(fs::read_to_string(desk.path("project.json")).unwrap(), edited);

    let changes = desk.preview("test", &dashboard).remaining;
    let [field] = &changes[0].fields[..] else { panic!("{changes:?}") };
    assert_eq!(
        (&*field.label, field.before.as_deref(), field.after.as_deref()),
        ("Chemin", Some("/old"), Some("/new"))
    );

    desk.mark(&dashboard).unwrap();
    assert!(desk.preview("test", &dashboard).remaining.is_empty());
}

#[test]
fn a_mark_is_of_what_was_seen_and_keeps_an_edit_made_since() {
    let (desk, dashboard) = (Desk::new(), request(Target::Dashboard));
    let (engine, seen) = desk.open("test");
    desk.save("/new");
    engine.mark_entered(&seen, &dashboard).unwrap();
    assert_eq!(desk.preview("test", &dashboard).remaining[0].fields[0].after.as_deref(), Some("/new"));
}

#[test]
fn without_a_database_an_export_is_written_with_a_warning() {
    let (desk, dashboard) = (Desk::new(), request(Target::Dashboard));
    fs::write(desk.path("home"), "not a folder").unwrap();
    assert_eq!(desk.write(&dashboard, "out").unwrap().files.len(), 2);
    let warnings = desk.preview("test", &dashboard).warnings;
    assert!(warnings.iter().any(|warning| matches!(warning.message, Message::CannotWrite { .. })));
}

#[test]
fn a_file_of_the_users_stops_the_export_before_anything_is_written() {
    for (target, name) in [
        (Target::ElevenLabs, "tools.json"),
        (Target::ElevenLabs, "report.md"),
        (Target::Dashboard, "web-services/crm.json"),
    ] {
        let desk = Desk::new();
        let path = desk.path("out").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, "mine").unwrap();
        assert_eq!(desk.write(&request(target), "out"), Err(Message::NotOwnFile { path: path.display().to_string() }));
        assert_eq!(fs::read_dir(desk.path("out")).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(path).unwrap(), "mine");
    }
}

#[test]
fn an_export_replaces_an_earlier_one_of_any_target() {
    let desk = Desk::new();
    desk.write(&request(Target::ElevenLabs), "out").unwrap();
    desk.write(&ExportRequest { accept_losses: true, locale: Locale::En, ..request(Target::Vapi) }, "out").unwrap();
    assert!(fs::read_to_string(desk.path("out/tools.json")).unwrap().contains("apiRequest"));
}
