//! Typing and scrolling in the real window, with 1,000 actions in one service, 100,000 logged calls and large answers.

use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::sleep;
use toolbooth_engine::Engine;
use toolbooth_engine::studio::Studio;
use toolbooth_tests::{crm, merged};

use crate::driver::{Desktop, Window};
use crate::lists::{list_of_bytes, mappings};
use crate::report::Report;
use crate::scratch::PROJECT;
use crate::server::Server;

const ACTIONS: usize = 1000;
const LOGGED_CALLS: usize = 100_000;
const KEYS: usize = 40;
const KEYS_IN_A_WORD: usize = 8;
const BETWEEN_KEYS: Duration = Duration::from_millis(100);
const PAUSE: Duration = Duration::from_millis(600);
const FRAMES: usize = 120;
/// 2,400 pixels a second at 60 frames a second: a brisk turn of the wheel.
const PIXELS_A_FRAME: usize = 40;
const LONGEST_KEY_MS: f64 = 50.0;
/// 30 frames a second.
const LONGEST_FRAME_MS: f64 = 34.0;
const VARIABLE: &str = "css:[aria-label='Mapping 1: Variable']";

#[tokio::main]
pub async fn measure(report: &mut Report) {
    let desktop = Desktop::start().await;
    prepare(&desktop).await;
    let window = desktop.open().await;
    window.shows("main", &["Action 2"]).await;
    window.run(include_str!("probe.js"), Vec::new()).await;
    report.delays("A frame of scrolling the 1,000 tools", &scroll(&window, ".tool").await, LONGEST_FRAME_MS);
    window.run("document.querySelector('.tools-section').scrollIntoView()", Vec::new()).await;

    window.click("Action 0").await;
    send(&window).await;
    let edits = type_keys(&window, VARIABLE, "keysToStage").await;
    report.delays("From a mapping edit to the painted stages, on 100 kB", &edits, LONGEST_KEY_MS);

    window.click("Action 1").await;
    send(&window).await;
    let keys = type_keys(&window, VARIABLE, "keysToPaint").await;
    report.delays("From a key to its paint, in a mapping on 5 MB", &keys, LONGEST_KEY_MS);
    report.delays("A frame of scrolling that answer", &scroll(&window, "[role=treeitem]").await, LONGEST_FRAME_MS);
    report.delays(
        "A frame of scrolling the editor's actions",
        &scroll(&window, ".action-item").await,
        LONGEST_FRAME_MS,
    );
    window.submit("Save Actions").await;

    window.click("Call log").await;
    window.shows(".call-list", &["crm.action_"]).await;
    report.delays("A frame of scrolling the 100,000 calls", &scroll(&window, ".call").await, LONGEST_FRAME_MS);
    let keys = type_keys(&window, "Search the calls", "keysToPaint").await;
    report.delays("From a key to its paint, in their search", &keys, LONGEST_KEY_MS);
    window.close().await;
}

async fn send(window: &Window) {
    window.click("Send").await;
    window.stage("model", &["\"parts\":"]).await;
}

/// Ten keys a second at most, with pauses that are long enough to set off what waits for one.
async fn type_keys(window: &Window, field: &str, probe: &str) -> Vec<f64> {
    window.fill(field, "x").await;
    sleep(PAUSE).await;
    window.run("probe[arguments[0]]()", vec![probe.into()]).await;
    for (typed, key) in (1..=KEYS).zip(('a'..='z').cycle()) {
        window.press(&[key]).await;
        tokio::join!(delays(window, typed), sleep(if typed % KEYS_IN_A_WORD == 0 { PAUSE } else { BETWEEN_KEYS }));
    }
    delays(window, KEYS).await
}

async fn scroll(window: &Window, row: &str) -> Vec<f64> {
    window.run("probe.scroll(...arguments)", vec![row.into(), FRAMES.into(), PIXELS_A_FRAME.into()]).await;
    delays(window, FRAMES).await
}

/// Waits within the page: the driver's own way to wait reads the whole page, which would be timed too.
async fn delays(window: &Window, count: usize) -> Vec<f64> {
    let script = "const [count] = arguments;
        return new Promise(function look(done) { delays.length >= count ? done(delays) : setTimeout(look, 20, done) })";
    serde_json::from_value(window.run(script, vec![count.into()]).await).unwrap()
}

/// Leaves the project as the last one opened, with its log full.
async fn prepare(desktop: &Desktop) {
    let answers = [100_000, 5_000_000, 200].map(list_of_bytes);
    let server = Server::by_path(&answers.each_ref().map(String::as_str));
    let action = |index: usize| {
        json!({
            "id": format!("action_{index}"), "name": format!("Action {index}"), "path": format!("/{}", index.min(2)),
            "description": "Lists the parts that are in stock.", "say": "I found them.",
            "dynamicParams": [{ "name": "brand", "type": "string", "description": "Only this maker's parts" }],
            "mappings": mappings(), "keepFullResponse": false,
        })
    };
    let steps: Value = (2..ACTIONS).map(|index| json!({ "call": format!("crm.action_{index}") })).collect();
    let project = merged(
        crm(&server.url, &json!({ "actions": (0..ACTIONS).map(action).collect::<Value>() }), &json!({})),
        &json!({ "scenarios": [{ "name": "Every small answer", "steps": steps }] }),
    );
    let (path, home) = (desktop.path(PROJECT), desktop.path("data"));
    std::fs::write(&path, project.to_string()).unwrap();
    let tested = desktop.toolbooth().args(["test", PROJECT, "--live"]).output().await.unwrap();
    assert!(tested.status.success(), "{tested:?}");
    repeat_calls(&home.join("toolbooth.sqlite"));
    Studio::new(Engine::at(&home).without_keyring(), None).open_project(path.to_str().unwrap()).unwrap();
}

fn repeat_calls(database: &Path) {
    let db = rusqlite::Connection::open(database).unwrap();
    let columns = "SELECT group_concat(name) FROM pragma_table_info('calls') WHERE NOT pk";
    let columns: String = db.query_one(columns, [], |row| row.get(0)).unwrap();
    let missing = format!("{LOGGED_CALLS} - (SELECT count(*) FROM calls)");
    let repeat = format!("INSERT INTO calls ({columns}) SELECT {columns} FROM calls LIMIT {missing}");
    while db.execute(&repeat, []).unwrap() > 0 {}
}
