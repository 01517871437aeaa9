//! The window shows text from APIs, so it must be able to do little else.

use serde_json::{Value, json};

#[test]
fn the_page_runs_only_its_own_code_and_reaches_no_network() {
    let config: Value = serde_json::from_str(include_str!("../tauri.conf.json")).unwrap();
    let policy = config["app"]["security"]["csp"].as_str().unwrap();
    assert!(policy.starts_with("default-src 'none';"));
    let harmless = ["'none'", "'self'", "data:", "blob:", "ipc:", "http://ipc.localhost"];
    for source in policy.split(';').flat_map(|directive| directive.split_whitespace().skip(1)) {
        assert!(harmless.contains(&source), "{source}");
    }
    assert!(policy.contains("script-src 'self';"));
}

#[test]
fn the_page_may_only_open_a_file_dialog_and_hear_events() {
    let capability: Value = serde_json::from_str(include_str!("../capabilities/main.json")).unwrap();
    assert_eq!(
        capability["permissions"],
        json!(["dialog:allow-open", "core:event:allow-listen", "core:event:allow-unlisten"])
    );
}
