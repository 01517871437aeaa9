//! Secrets that were typed into a project.

use serde_json::json;
use toolbooth_convert::export::{Options, Target, entered_from_database};
use toolbooth_core::project::Project;

use crate::dashboard::sheet;
use crate::{export, project};

fn typed() -> Project {
    let pair = |name: &str, value: &str| json!({ "name": name, "value": value });
    let action = json!({
        "id": "a", "method": "POST", "path": "/bot1:canary-1/{{env.shop}}/canary-2", "description": "Signs with canary-2.",
        "headers": [pair("X-Goog-Api-Key", "canary-2"), pair("apikey", "{{env.k}}")],
        "fixedParams": [pair("client_secret", "canary-3"), { "name": "login", "value": { "password": "canary-4" } }],
        "accessToken": "canary-8",
    });
    let auth = json!({ "type": "basic", "username": "canary0123456789abcdef", "credential": "pass" });
    project(json!({
        "credentials": [{ "id": "pass" }],
        "environments": [{ "name": "live", "values": { "k": "canary-5", "shop": "7", "hook": "https://x.test/f?token=canary-6" } }],
        "functions": [{ "name": "f", "endpointUrl": "{{env.hook}}", "headers": [pair("Authorization", "Token canary-7")] }],
        "webServices": [{ "id": "s", "baseUrl": "https://x.test", "auth": auth, "actions": [action] }],
    }))
}

#[test]
fn none_reaches_any_file_and_each_is_listed() {
    for &target in Target::ALL {
        let export = export(target, &typed(), Options::default());
        let all = format!("{export:?}");
        assert!(!all.contains("canary") && !all.contains("typed#"), "{target:?}: {all}");
        assert!(target == Target::Dashboard || !all.contains("{{credential."), "{target:?}: {all}");
        let listing = export.files.iter().find(|file| !file.text.starts_with(['[', '{'])).unwrap();
        let wanted = match target {
            Target::Dashboard => {
                vec!["s (X-Goog-Api-Key)", "s (client_secret)", "s (password)", "s (username)", "hook"]
            }
            Target::Retell => vec!["f (Authorization)", "hook"],
            _ => vec!["s (X-Goog-Api-Key)", "s (client_secret)", "s (password)", "s (username)", "s (key)", "hook"],
        };
        let secrets = listing.text.split("Secrets to create").nth(1).unwrap();
        let secrets = &secrets[..secrets.find("</table>").or(secrets.find("\n## ")).unwrap()];
        assert!(wanted.iter().all(|name| secrets.contains(name)), "{target:?}: {secrets}");
    }
}

#[test]
fn one_that_an_earlier_export_remembered_is_not_shown_as_a_change() {
    let mut now = typed();
    (now.web_services[0].actions[0].path, now.web_services[0].actions[0].description) = Default::default();
    let mut earlier = now.clone();
    earlier.not_secrets = vec!["canary-2".into(), "canary-3".into()];
    let since = export(Target::Dashboard, &earlier, Options::default()).entered;
    let sheet = sheet(&now, Options { entered: Some(&since), changes_only: true, ..Options::default() });
    assert!(sheet.contains("<del>[redacted]</del>") && !sheet.contains("canary"), "{sheet}");
}

#[test]
fn one_in_an_earlier_releases_database_does_not_reach_the_project_file() {
    let header = |name: &str, value: &str| json!({ "place": { "section": "header", "row": name, "label": "value" }, "kind": "text", "value": value });
    let fields = [header("apikey", "canary-2"), header("X-Desk-Key", "reception")];
    let forms = json!([{ "kind": "function", "id": "f", "title": "f", "fields": fields }]).to_string();
    let entered = json!(entered_from_database(&forms, &project(json!({ "notSecrets": ["reception"] }))).unwrap());
    let kept = json!({ "header.X-Desk-Key.value": "reception", "header.apikey.value": "[redacted]" });
    assert_eq!(entered["functions.f"]["fields"], kept);
}
