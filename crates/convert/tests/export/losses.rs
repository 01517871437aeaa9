//! What is lost on every target, and what a chosen platform loses.

use serde_json::{Value, json};
use toolbooth_convert::export::{Options, Target, platform_losses};
use toolbooth_core::catalogue::code;
use toolbooth_core::project::Project;
use toolbooth_core::tool::Toolbox;

use crate::{export, list, project};

/// `find` hides a code, and `act` is as given.
fn shop(runs_on: &str, act: &Value) -> Project {
    let row = json!({ "path": "$.pin", "variable": "pin", "hideFromModel": true });
    let find = json!({ "id": "find", "path": "/f", "mappings": [row], "savedResponses": [{ "name": "r", "body": r#"{"pin":"ZX99"}"# }] });
    let mut act = act.clone();
    (act["id"], act["method"]) = (json!("act"), json!("POST"));
    project(
        json!({ "runsOn": runs_on, "webServices": [{ "id": "s", "baseUrl": "https://x.test", "actions": [find, act] }] }),
    )
}

#[test]
fn a_leak_or_a_value_of_the_gateway_needs_consent_on_every_target() {
    let cases = [
        (
            json!({ "savedResponses": [{ "name": "r", "status": 400, "body": r#"{"why":"bad ZX99"}"# }] }),
            "hidden_value_leaks",
            "$.why",
        ),
        (json!({ "path": "/a/{{pin}}" }), "hidden_value_leaks", "in a header"),
        (json!({ "say": "It is {{call.today}}." }), "needs_gateway", "call.today"),
    ];
    for ((act, loss, named), runs_on) in
        cases.iter().flat_map(|case| ["dashboard", "gateway"].map(|place| (case, place)))
    {
        for &target in Target::ALL {
            let only = list(&["s.act"]);
            let exported = export(target, &shop(runs_on, act), Options { only: Some(&only), ..Options::default() });
            let row = &exported.tools[0].notes[0];
            assert_eq!((code(&row.note).as_str(), exported.needs_consent()), (*loss, true), "{target:?}");
            assert!(row.text.contains(named) && !row.text.contains("ZX99"), "{}", row.text);
        }
    }
    assert!(!export(Target::Dashboard, &shop("dashboard", &json!({})), Options::default()).needs_consent());
}

#[test]
fn what_the_chosen_platform_loses_stands_at_its_field() {
    let act = json!({ "dynamicParams": [{ "name": "code", "mustComeFromCaller": true }] });
    let fields = |runs_on| {
        let toolbox = Toolbox::new(shop(runs_on, &act), None);
        toolbox.tools().flat_map(platform_losses).map(|problem| problem.field).collect::<Vec<_>>()
    };
    assert_eq!(fields("retell"), ["mappings.0.hideFromModel", "dynamicParams.0.mustComeFromCaller"]);
    assert_eq!(fields("elevenlabs"), ["dynamicParams.0.mustComeFromCaller"]);
    assert_eq!(fields("dashboard"), [""; 0]);
}
