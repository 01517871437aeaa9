use serde_json::json;
use toolbooth_convert::export::{Options, Target};
use toolbooth_core::project::Project;
use toolbooth_core::{Locale, Message};

use crate::{export, file, list, project, shop};

#[test]
fn the_shop_on_each_target() {
    for &target in Target::ALL.iter().filter(|&&target| target != Target::Dashboard) {
        let export = export(target, &shop(), Options::default());
        assert!(export.needs_consent());
        insta::assert_snapshot!(
            target.name(),
            format!("{}\n{}", file(&export, "tools.json"), file(&export, "report.md"))
        );
    }
}

#[test]
fn the_report_in_french() {
    let export = export(Target::Retell, &shop(), Options { locale: Locale::Fr, ..Options::default() });
    insta::assert_snapshot!(file(&export, "report.md"));
}

#[test]
fn no_file_holds_a_secret_or_an_environment_hole() {
    for &target in Target::ALL {
        for file in export(target, &shop(), Options::default()).files {
            assert!(!file.text.contains("canary") && !file.text.contains("{{env."), "{target:?} {}", file.path);
        }
    }
}

#[test]
fn an_error_refuses_the_export_unless_its_tool_is_left_out() {
    let mut shop = shop();
    shop.functions[0].endpoint_url = "{{env.missing}}".into();
    let options = Options { environment: shop.environments.first(), ..Options::default() };
    for &target in Target::ALL {
        let refused = target.export(&shop, options).unwrap();
        assert_eq!(refused.errors[0].message, Message::UnsetEnvValue { name: "missing".into() });
        assert_eq!(refused.files, []);
        assert_eq!(export(target, &shop, Options { only: Some(&list(&["billing"])), ..options }).tools.len(), 1);
    }
}

fn names(project: &Project, only: Option<&[String]>) -> Vec<String> {
    let export = export(Target::Vapi, project, Options { only, ..Options::default() });
    export.tools.into_iter().map(|tool| tool.name.unwrap()).collect()
}

#[test]
fn names_are_legal_unique_and_the_same_in_a_selection() {
    let service = |id: &str, actions: &[&str]| {
        let actions: Vec<_> = actions.iter().map(|id| json!({ "id": id, "path": "/" })).collect();
        json!({ "id": id, "baseUrl": "https://example.com", "actions": actions })
    };
    let long = "x".repeat(40);
    let project = project(json!({
        "functions": [{ "name": "a_find", "endpointUrl": "https://example.com" }],
        "webServices": [service("a", &["find", "2è essai"]), service("b", &["find", &format!("{long}1"), &format!("{long}2")])],
    }));
    let all = names(&project, None);
    insta::assert_snapshot!(all.join("\n"), @r"
    a_find
    a_find_e4715721
    _2e_essai
    b_find
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx_3ea507da
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx_a7ac5660
    ");
    assert_eq!(names(&project, Some(&list(&["b"]))), all[3..]);
}

#[test]
fn the_users_text_is_not_markup_in_the_report() {
    let mut shop = shop();
    shop.name = "`<img>`\n# [a](b)".into();
    let export = export(Target::Mcp, &shop, Options::default());
    assert_eq!(file(&export, "report.md").lines().next(), Some("# Export of `` `<img>` # [a](b) `` to MCP"));
}

#[test]
fn definitions_that_double_at_each_level_stay_small() {
    let level = |n: usize| {
        let next = json!({ "$ref": format!("#/$defs/{}", n + 1) });
        (n.to_string(), if n == 14 { json!({}) } else { json!({ "properties": { "a": next, "b": next } }) })
    };
    let parameters = json!({ "$ref": "#/$defs/0", "$defs": (0..=14).map(level).collect::<serde_json::Map<_, _>>() });
    let project = project(
        json!({ "functions": [{ "name": "f", "endpointUrl": "https://example.com", "parameters": parameters }] }),
    );
    let export = export(Target::Retell, &project, Options::default());
    assert!(file(&export, "tools.json").lines().count() < 10_000);
    assert!(file(&export, "report.md").contains("cannot be written out in full"));
}

#[test]
fn gemini_takes_a_name_of_128_characters() {
    let name_of = |length: usize| {
        let actions = json!([{ "id": "x".repeat(length), "path": "/" }]);
        let project =
            project(json!({ "webServices": [{ "id": "s", "baseUrl": "https://x.test", "actions": actions }] }));
        export(Target::Gemini, &project, Options::default()).tools[0].name.clone().unwrap()
    };
    assert_eq!((name_of(128), name_of(129).len()), ("x".repeat(128), 128));
}

#[test]
fn one_note_speaks_for_all_the_parameters_that_it_is_about() {
    let properties = json!({ "a": { "maxLength": 1 }, "b": { "maxLength": 2 }, "c": { "minLength": 3 } });
    let function = json!({ "name": "f", "endpointUrl": "https://x.test", "parameters": { "properties": properties } });
    let export = export(Target::Vapi, &project(json!({ "functions": [function] })), Options::default());
    let moved: Vec<_> = file(&export, "report.md").lines().filter(|line| line.contains("Moved")).collect();
    let line = "- Moved to the description of `parameters.a`, where nothing enforces them: `maxLength`. \
                Likewise for `parameters.b`, `parameters.c` (`minLength`).";
    assert_eq!(moved, [line]);
    assert_eq!(export.tools[0].notes.iter().filter(|row| row.text.contains("“parameters.c” (“minLength”)")).count(), 1);
}

#[test]
fn a_report_names_a_credential_by_its_label() {
    let function = |id: &str| json!({ "name": id, "endpointUrl": "https://x.test", "credential": id });
    let project = project(json!({
        "credentials": [{ "id": "k1", "label": "Front desk" }, { "id": "k2", "label": "Local" }, { "id": "k3", "label": "Local" }],
        "functions": [function("k1"), function("k2")],
    }));
    for &target in Target::ALL.iter().filter(|&&target| target != Target::Dashboard) {
        let export = export(target, &project, Options::default());
        let report = file(&export, "report.md");
        assert!(report.contains("Front desk") && report.contains("Local (k2)") && !report.contains("<k1>"), "{report}");
    }
}
