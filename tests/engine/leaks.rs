//! A secret is planted for each auth type and echoed by the API. Then all that the studio says or writes is searched.

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::{Value, json};
use toolbooth_core::Locale;
use toolbooth_core::wire::encode;
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::draft::Draft;
use toolbooth_editor::form::SavedResponseForm;
use toolbooth_editor::view::TreeState;
use toolbooth_engine::studio::{Edits, Studio};
use toolbooth_tests::{Api, Reply, SECRET, crm, files_holding, merged};

use crate::{Desk, Saving};

const TOKEN: &str = "canary?token>>~";

/// How servers and their error pages write what they were sent.
fn echoes(secret: &str) -> Vec<String> {
    let in_base64 = ["", "Bearer ", "ann:", "token", "c:"].map(|start| format!("{start}{secret};"));
    let html = secret.replace('/', "&#x2F;").replace('+', "&#43;").replace('>', "&gt;");
    let mut echoes = vec![secret.into(), encode(secret), encode(&encode(secret)), secret.replace('/', r"\/"), html];
    echoes
        .extend(in_base64.iter().flat_map(|text| [BASE64_STANDARD.encode(text), BASE64_URL_SAFE_NO_PAD.encode(text)]));
    echoes
}

/// The start that no escape changes, and its Base64 at each of the three alignments.
fn traces() -> Vec<String> {
    let aligned =
        ["canary", "anary+", "nary+7", "anary?", "nary?t"].map(|part| BASE64_STANDARD.encode(part)[..7].to_owned());
    aligned.into_iter().chain(["canary".into()]).collect()
}

/// Every reply that the window can get about a tool, its call and its export.
async fn everything_shown(desk: &Desk, draft: Draft, tool: &str) -> Value {
    let (studio, input) = (&desk.studio, TestInput::default());
    studio.send("pane", &draft, &input, None).await.unwrap();
    let trace = studio.trace("pane", &draft, &TreeState::default()).unwrap();
    save_answer(studio, draft.clone(), studio.answer_as_response("pane", &draft, &[], Locale::En).unwrap());
    let form = studio.service_form(Some("crm".into())).unwrap();
    let rehearsal = desk.play(json!({ "kind": "call", "tool": tool, "input": input, "response": null })).await;
    let allowed = desk.play(json!({ "kind": "allow" })).await;
    let exports = Studio::export_targets().into_iter().map(|row| {
        let request =
            json!({ "target": row.target, "only": null, "locale": "en", "acceptLosses": true, "changesOnly": false });
        let (request, folder) = (serde_json::from_value(request).unwrap(), desk.folder.path().join(row.title));
        studio.write_export(&request, folder.to_str().unwrap()).unwrap();
        studio.preview_export(&request).unwrap()
    });
    json!([
        trace,
        [rehearsal, allowed],
        studio.save_scenario("Echo", true, &[]).await.unwrap(),
        studio.run_scenarios(toolbooth_engine::RunMode::Live, None, true).await.unwrap(),
        studio.test_service("test", &form, None, "/x").await.unwrap(),
        studio.inspect_service(&form).unwrap(),
        studio.inspect(&draft).unwrap(),
        studio.starting_input(&draft).unwrap(),
        studio.run_again(1).await.unwrap(),
        studio.search_calls("", None).unwrap(),
        studio.tool_calls_json(&[1, 2]).unwrap(),
        studio.credentials().unwrap(),
        studio.overview().unwrap(),
        studio.drafts().unwrap(),
        studio.compare_versions(studio.versions().unwrap().pop().unwrap().id, None).unwrap(),
        exports.collect::<Vec<_>>(),
    ])
}

/// Into a draft, then into the project file.
fn save_answer(studio: &Studio, draft: Draft, response: SavedResponseForm) {
    match draft {
        Draft::Function { mut form } => {
            form.shared.saved_responses.push(response);
            studio.keep_draft("", &Edits::Function { form: form.clone().into() }).unwrap();
            studio.save_function(&form).unwrap();
        }
        Draft::Action { service, mut form, .. } => {
            form.shared.saved_responses.push(response);
            studio.keep_draft("", &Edits::Actions { service: service.clone(), form: vec![form.clone()] }).unwrap();
            studio.save_actions(&service, &[form]).unwrap();
        }
    }
}

#[tokio::test]
async fn an_echoed_secret_reaches_neither_the_window_nor_a_file() {
    let api = Api::start().await;
    let oauth = |mode| json!({ "type": "oauth2", "tokenUrl": format!("{}/token", api.url), "clientId": "c", "clientAuth": mode });
    let sign_ins = [
        ("crm.act", json!({ "type": "bearer" })),
        ("crm.act", json!({ "type": "basic", "username": "ann" })),
        ("crm.act", json!({ "type": "apiKey", "name": "k", "in": "query" })),
        ("crm.act", json!({ "type": "apiKey", "name": "x-shop", "in": "header" })),
        ("crm.act", oauth("basic")),
        ("crm.act", oauth("basicRaw")),
        ("crm.act", oauth("body")),
        ("ticket", json!({ "type": "bearer" })),
    ];
    for ((tool, auth), status) in sign_ins.iter().flat_map(|case| [(case, 200), (case, 400)]) {
        let mut echoed = echoes(SECRET);
        echoed.extend(echoes(TOKEN).into_iter().filter(|_| auth["type"] == "oauth2"));
        api.on("/token", [Reply::json(&json!({ "access_token": TOKEN, "got": echoed }))]);
        api.on(
            "/x",
            [Reply::new(status, json!({ "got": echoed, SECRET: 1 }).to_string()).header("x-got", &echoed.join(" "))],
        );
        let action = json!({ "mappings": [{ "path": "$.got", "variable": "got" }], "say": "You sent {{got}}" });
        let mut project =
            crm(&api.url, &json!({ "auth": merged(auth.clone(), &json!({ "credential": "key" })) }), &action);
        project["functions"] =
            json!([{ "name": "ticket", "endpointUrl": format!("{}/x", api.url), "credential": "key" }]);
        let desk = Desk::new(&project);
        let function = Draft::Function { form: desk.studio.function_form(Some("ticket".into())).unwrap() };

        let shown =
            everything_shown(&desk, if *tool == "ticket" { function } else { desk.draft() }, tool).await.to_string();
        assert!(shown.contains("[redacted]"));
        let sent = format!("{:?}", api.received().pop().unwrap());
        assert!(traces().iter().any(|trace| sent.contains(trace)), "the search would miss {sent}");
        for trace in traces() {
            let around = shown.find(&trace).map(|at| &shown[at.saturating_sub(60)..at + 20]);
            assert_eq!((around, files_holding(desk.folder.path(), &trace)), (None, Vec::new()), "{auth} {status}");
        }
    }
}
