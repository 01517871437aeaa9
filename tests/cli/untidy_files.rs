//! Files as other systems and editors save them, and as accidents leave them.

use std::fs;

use serde_json::{Value, json};
use toolbooth_tests::{crm, merged};

use crate::Terminal;

/// The text itself comes first.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n"));
    let wide = |unit: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(unit).collect();
    let narrow = [text.into(), format!("\n\n{text}\n \n\n"), text.replace('\n', "\r\n"), windows.clone()];
    narrow.map(String::into_bytes).into_iter().chain([wide(u16::to_le_bytes), wide(u16::to_be_bytes)]).collect()
}

#[tokio::test]
async fn each_import_format_gives_the_same_project_however_it_was_saved() {
    let pretty = |value: Value| format!("{value:#}");
    let sources = [
        "openapi: 3.1.0\npaths:\n  /a:\n    get:\n      description: |\n        Thiès\n        again\n".into(),
        pretty(json!({ "swagger": "2.0", "paths": { "/a": { "get": { "description": "Thiès" } } } })),
        pretty(json!({ "info": { "name": "Thiès" }, "item": [{ "request": "https://a.test/a" }] })),
        pretty(json!([{ "name": "f", "description": "Thiès", "parameters": { "type": "object" } }])),
        pretty(json!([{ "id": "a", "method": "GET", "path": "/a", "description": "Thiès" }])),
        "curl https://a.test/a \\\n  -d '{\n\"city\": \"Thiès\"\n}'\ncurl a.test/b -H 'Content-Type: text/plain' -d 'a\nb'".into(),
        "curl ^\"https://a.test/a^\" ^\n  --data-raw ^\"city=Thiès^\"".into(),
        "```sh\ncurl https://a.test/a \\\n  -d city=Thiès\n```".into(),
    ];
    for source in sources {
        let mut projects = Vec::new();
        for bytes in savings(&source) {
            let terminal = Terminal::new(&json!({ "formatVersion": 1 }));
            fs::write(terminal.path("source"), bytes).unwrap();
            assert_eq!(terminal.run(&["import", "source", "--into", "p.json"]).await.errors, "");
            projects.push(fs::read_to_string(terminal.path("p.json")).unwrap());
        }
        assert!(projects[0].contains("Thiès"), "{source}");
        assert_eq!(projects.iter().find(|project| **project != projects[0]), None, "{source}");
    }
}

#[tokio::test]
async fn a_project_and_a_transcript_are_read_however_they_were_saved() {
    let action = json!({ "dynamicParams": [{ "name": "city", "mustComeFromCaller": true }], "say": "Noté.", "savedResponses": [{ "name": "ok" }] });
    let project = format!("{:#}", crm("https://crm.test", &json!({}), &action));
    let turns = format!("{:#}", json!([{ "role": "caller", "text": "À Thiès" }]));
    let terminal = Terminal::new(&json!({}));
    for (project, turns) in savings(&project).into_iter().zip(savings(&turns)) {
        fs::write(terminal.path("p.json"), project).unwrap();
        fs::write(terminal.path("turns.json"), turns).unwrap();
        let call = [
            "call",
            "p.json",
            "crm.act",
            "--args",
            r#"{"city":"Thiès"}"#,
            "--transcript",
            "turns.json",
            "--response",
            "ok",
            "--json",
        ];
        assert_eq!(terminal.run(&call).await.json()["spoken"], "Noté.");
    }
}

#[tokio::test]
async fn a_broken_project_is_named_with_its_place_and_never_saved_over() {
    let terminal = Terminal::new(&json!({}));
    fs::write(terminal.path("source"), "curl https://a.test/a").unwrap();
    for (broken, place) in [
        ("", "line 1, column 0"),
        ("{\n  \"formatVersion\": 1,\n  \"name\": \"Sh", "line 3, column 13"),
        ("{\r\n<<<<<<< HEAD\r\n=======\r\n>>>>>>> theirs\r\n}", "conflict marker at line 2, column 1"),
        ("{\"formatVersion\": 1}\n{}", "line 2, column 1"),
        ("\0\0\0\0", "line 1, column 1"),
    ] {
        fs::write(terminal.path("p.json"), broken).unwrap();
        let ran = terminal.run(&["import", "source", "--into", "p.json"]).await;
        assert!(ran.status == 2 && ran.errors.contains("p.json") && ran.errors.contains(place), "{}", ran.errors);
        assert_eq!(fs::read_to_string(terminal.path("p.json")).unwrap(), broken);
    }
}

#[tokio::test]
async fn the_junit_report_holds_only_what_xml_allows() {
    let odd = "a\u{ffff}\u{fffe}\u{0}\u{1b}b";
    let action = json!({ "say": odd, "savedResponses": [{ "name": "ok" }] });
    let scenario =
        json!({ "name": odd, "steps": [{ "call": "crm.act", "response": "ok", "expect": { "spoken": "\u{ffff}" } }] });
    let terminal =
        Terminal::new(&merged(crm("", &json!({}), &action), &json!({ "name": odd, "scenarios": [scenario] })));
    assert_eq!(terminal.run(&["test", "p.json", "--junit", "report.xml"]).await.status, 1);
    let report = fs::read_to_string(terminal.path("report.xml")).unwrap();
    assert!(report.contains("expected “\\uFFFF”"), "{report}");
    assert_eq!(report.chars().find(|c| !matches!(c, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..)), None);
}
