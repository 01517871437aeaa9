//! What the window marks as entered on the dashboard.

use std::fs;

use serde_json::{Value, json};
use toolbooth_convert::export::Target;
use toolbooth_core::Locale;
use toolbooth_engine::ExportRequest;
use toolbooth_tests::{crm, merged};

use crate::{Desk, Saving};

pub fn to_dashboard(only: Option<&str>) -> ExportRequest {
    let only = only.map(|tool| vec![tool.into()]);
    ExportRequest {
        target: Target::Dashboard,
        only,
        gateway: None,
        locale: Locale::En,
        accept_losses: false,
        changes_only: true,
    }
}

fn desk(environments: &Value) -> Desk {
    let auth = json!({ "auth": { "type": "bearer", "credential": "key" } });
    Desk::new(&merged(crm("https://crm.test", &auth, &json!({})), &json!({ "environments": environments })))
}

fn has_entered(desk: &Desk) -> bool {
    desk.studio.preview_export(&to_dashboard(None)).unwrap().has_entered
}

#[test]
fn a_mark_is_undone_like_any_edit() {
    let desk = desk(&json!([]));
    let first = fs::read(desk.file()).unwrap();
    let overview = json!(desk.studio.mark_entered(&to_dashboard(None), None).unwrap());
    assert!(overview.to_string().contains(r#"{"kind":"entered","name":"","fate":"changed"}"#), "{overview}");
    assert!(has_entered(&desk) && !desk.saved().to_string().contains("canary"));
    assert_eq!(desk.saved()["formatVersion"], 1);
    desk.studio.undo().unwrap();
    assert!(!has_entered(&desk) && fs::read(desk.file()).unwrap() == first);
    desk.studio.redo().unwrap();
    assert!(has_entered(&desk));
}

#[test]
fn marks_follow_their_environment_and_go_with_it() {
    let desk = desk(&json!([{ "name": "test" }, { "name": "live" }]));
    desk.studio.mark_entered(&to_dashboard(None), None).unwrap();
    let mut forms = desk.studio.environment_forms().unwrap();
    (forms[0].name, forms[1].name) = ("live".into(), "test".into());
    desk.studio.save_environments(&forms).unwrap();
    for (environment, is_marked) in [("live", true), ("test", false)] {
        desk.studio.select_environment(environment).unwrap();
        assert_eq!(has_entered(&desk), is_marked);
    }
    desk.studio.save_environments(&desk.studio.environment_forms().unwrap()[1..]).unwrap();
    assert_eq!(desk.saved().get("entered"), None);
}

#[test]
fn each_environment_is_offered_its_own_folder() {
    let folder = |desk: &Desk| desk.studio.export_folder(Target::Vapi).unwrap();
    assert!(folder(&desk(&json!([]))).ends_with("vapi"));
    let desk = desk(&json!([{ "name": "Pré/prod" }, { "name": "pre prod" }]));
    assert!(folder(&desk).ends_with("vapi-pre_prod"));
    desk.studio.select_environment("pre prod").unwrap();
    assert!(folder(&desk).ends_with("vapi-pre_prod_2"));
}
