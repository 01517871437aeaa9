//! The page of all that callers are told, and what a live report keeps of a value that was read out.

use std::fs;

use serde_json::json;
use toolbooth_tests::{Api, Reply, crm, merged};

use crate::Terminal;

#[tokio::test]
async fn the_page_has_each_case_as_text_with_its_audio_and_replaces_no_project() {
    let action = json!({
        "mappings": [{ "path": "$.days[*]", "variable": "days", "items": [] }],
        "say": r#"Free on {{days | list("{ | date}", 2)}}."#,
        "sayWhen": [
            { "when": { "variable": "days_count", "equals": 0 }, "say": "Nothing <b>free</b>." },
            { "when": { "status": 404 }, "say": "No diary for {{who}}." },
        ],
        "savedResponses": [{ "name": "One day", "body": r#"{"days":["1984-03-01"]}"# }],
    });
    let scenarios = json!({ "scenarios": [{ "name": "Wrong", "steps": [{ "call": "crm.act", "args": { "x": 1 } }] }] });
    let terminal = Terminal::new(&merged(crm("https://crm.test", &json!({}), &action), &scenarios));
    let ran = terminal.run(&["script", "p.json", "--out", "script.html", "--json"]).await;
    assert_eq!(ran.json(), json!({ "path": "script.html", "sentences": 3, "warnings": [] }));
    let page = fs::read_to_string(terminal.path("script.html")).unwrap();
    for text in
        ["Thursday, March 1, 1984", "and 8 more", "Nothing &lt;b&gt;free", "[who]", "To review", "Nothing was sent"]
    {
        assert!(page.contains(text), "{text}");
    }
    assert_eq!(page.matches("data:audio/wav;base64,UklGR").count(), 4);
    assert_eq!(terminal.run(&["script", "p.json", "--out", "p.json"]).await.status, 2);
}

#[tokio::test]
async fn a_hidden_value_that_was_read_out_stays_out_of_a_live_report() {
    let api = Api::start().await;
    api.on("/x", [Reply::json(&json!({ "pin": "481763" }))]);
    let rows = json!([{ "path": "$.pin", "variable": "pin", "hideFromModel": true }]);
    let project = crm(&api.url, &json!({}), &json!({ "mappings": rows, "say": "It is {{pin | digits}}." }));
    let scenario = json!({ "name": "Code", "steps": [{ "call": "crm.act", "expect": { "spoken": "Hello." } }] });
    let terminal = Terminal::new(&merged(project, &json!({ "scenarios": [scenario] })));
    let ran = terminal.run(&["test", "p.json", "--live"]).await;
    assert!(ran.out.contains("It is [hidden]."), "{}", ran.out);
}
