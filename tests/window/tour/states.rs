//! The states that the example never shows: empty, waiting, failed, crowded and recovered.

use std::fs;
use std::time::Duration;

use serde_json::{Value, json};
use toolbooth_tests::{Api, Reply, files_holding, repository, reserved_port};

use super::Tour;
use super::example::MORE;
use crate::driver::{CONTROL, Desktop, eventually};

const FILE: &str = "project.toolbooth.json";
const LONG: &str = "Retrouver toutes les réparations en cours du client professionnel dans la région Auvergne";

pub async fn all(language: &'static str, size: (u32, u32)) {
    let desktop = Desktop::without_keyring().await;
    let mut tour = Tour::with_camera(&desktop, language, size).await;
    broken_then_empty(&mut tour, &desktop).await;
    bare(&mut tour, &desktop).await;
    crowded(&mut tour, &desktop).await;
    tour.finish().await;
    drop(desktop);

    let desktop = Desktop::start().await;
    let mut tour = Tour::with_camera(&desktop, language, size).await;
    tour.click(&["welcome.example", MORE, "common.delete"]).await;
    tour.submit("common.delete").await;
    tour.window.value("return document.querySelector('.toast') ? true : null").await;
    tour.stop("undo-toast", &[], "tools.title").await;
    tour.click(&["/functions/0/name"]).await;
    tour.fill("css:textarea", "Half a sentence").await;
    let kept = async || files_holding(&desktop.path("data"), "Half a sentence").pop().ok_or(String::new());
    eventually("the draft", kept).await;
    desktop.kill(tour.window).await;
    tour.window = desktop.open().await;
    tour.window.resize(size.0, size.1).await;
    tour.stop("draft-banner", &[], "drafts.resume").await;
    tour.stop("draft-resumed", &["drafts.resume"], "test.send").await;
    tour.finish().await;
}

pub async fn open(tour: &Tour, desktop: &Desktop, name: &str, content: &str) {
    fs::write(desktop.path(name), content).unwrap();
    tour.window.press(&[CONTROL, 'o']).await;
    tour.fill("welcome.file", desktop.path(name).to_str().unwrap()).await;
    tour.click(&["welcome.openAction"]).await;
}

async fn screens(tour: &mut Tour, state: &str) {
    for screen in ["agents", "rehearsal", "calls", "credentials", "tools"] {
        let title = format!("{screen}.title");
        tour.stop(&format!("{state}-{screen}"), &[&title], &title).await;
    }
}

async fn broken_then_empty(tour: &mut Tour, desktop: &Desktop) {
    open(tour, desktop, "broken.toolbooth.json", "{\n<<<<<<< HEAD\n").await;
    tour.window.value("return document.querySelector('[role=alert]') ? true : null").await;
    tour.dialog("broken-file", &[], "welcome.file").await;
    tour.click(&["welcome.create"]).await;
    tour.fill("settings.projectName", "Atelier").await;
    tour.submit("welcome.createAction").await;
    screens(tour, "empty").await;
    tour.dialog("empty-history", &["css:.project-button", "history.title"], "history.title").await;
    tour.stop("vault-notice", &["vault.home.memory"], "vault.create").await;
    tour.dialog("vault-create", &["vault.create"], "vault.again").await;
}

async fn bare(tour: &mut Tour, desktop: &Desktop) {
    let project = fs::read_to_string(repository().join("tests/fixtures/bare.fr.toolbooth.json")).unwrap();
    open(tour, desktop, "bare.toolbooth.json", &project).await;
    tour.stop("bare-tools", &[], "Boutique").await;
    tour.dialog("bare-comparison", &["css:.tool-listen"], "responses.case.ten").await;
    tour.click(&["rehearsal.title", "rehearsal.callTool", "Retrouver les commandes"]).await;
    tour.fill("client", "12").await;
    tour.submit("rehearsal.makeCall").await;
    tour.stop("bare-no-secret", &[], "credentials.enter").await;
    tour.stop("bare-rehearsal", &["rehearsal.useSaved"], "Atlas marin").await;
}

async fn crowded(tour: &mut Tour, desktop: &Desktop) {
    let api = Api::start().await;
    api.on("/slow", [Reply::new(200, "{}").after(Duration::from_mins(1))]);
    api.on("/down", [Reply::new(500, r#"{"error":"database is down"}"#)]);
    open(tour, desktop, FILE, &crowded_project(&api.url).to_string()).await;
    tour.window.shows("main", &["refused"]).await;
    for _ in 0..30 {
        desktop.toolbooth().args(["call", FILE, "down"]).output().await.unwrap();
    }
    tour.dialog("call-slow", &["slow", "test.send"], "test.title").await;
    tour.dialog("call-refused", &["refused", "test.send"], "trace.unspoken.failed").await;
    tour.dialog("call-500", &["down", "test.send"], "database is down").await;
    tour.click(&["rehearsal.title", "rehearsal.callTool", "slow"]).await;
    tour.submit("rehearsal.makeCall").await;
    tour.stop("rehearsal-confirm", &[], "credentials.allow").await;
    tour.stop("rehearsal-waiting", &["credentials.allow"], "rehearsal.waiting").await;
    tour.click(&["rehearsal.interrupt", "rehearsal.skip", "rehearsal.callTool", "down"]).await;
    tour.submit("rehearsal.makeCall").await;
    tour.stop("rehearsal-500", &["credentials.allow"], "trace.toldOfFailure").await;
    tour.dialog("run-live", &["scenarios.runAll"], "scenarios.readOnlyText").await;
    screens(tour, "crowded").await;
    tour.dialog("crowded-review", &["problems.review"], "problems.title").await;
    let environment = format!("environments.current {LONG} 0");
    tour.stop("crowded-environment-menu", &[&environment], "environments.manage").await;
    tour.dialog("crowded-environments", &["environments.manage"], "environments.title").await;
    fs::write(desktop.path(FILE), "{").unwrap();
    tour.stop("broken-while-open", &[], "shell.readAgain").await;
}

fn crowded_project(api: &str) -> Value {
    let many = |count, item: &dyn Fn(usize, String) -> Value| -> Vec<Value> {
        (0..count).map(|at| item(at, format!("{LONG} {at}"))).collect()
    };
    let function = |name: &str, origin: &str| {
        let url = format!("{origin}/{name}");
        json!({ "name": name, "description": LONG, "endpointUrl": url, "timeoutSeconds": 30 })
    };
    let closed = format!("http://127.0.0.1:{}", reserved_port());
    let path = "/clients/professionnels/reparations/en-cours/par-region";
    let actions = many(57, &|at, name| json!({ "id": format!("find_{at}"), "name": name, "path": path }));
    let node = |at, name| {
        let kind = if at == 0 { "welcome" } else { "agent" };
        json!({ "name": name, "kind": kind, "prompt": LONG, "tools": ["slow", "down", "crm.find_0"] })
    };
    json!({
        "formatVersion": 1,
        "name": LONG,
        "credentials": many(8, &|at, label| json!({ "id": format!("key_{at}"), "label": label })),
        "environments": many(12, &|_, name| json!({ "name": name, "values": { "api": api } })),
        "functions": [function("slow", api), function("refused", &closed), function("down", api)],
        "webServices": [{ "id": "crm", "name": LONG, "baseUrl": "{{env.api}}", "actions": actions }],
        "agents": many(12, &node),
        "scenarios": many(20, &|_, name| json!({ "name": name, "steps": [{ "call": "down" }] })),
    })
}
