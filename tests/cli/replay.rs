//! Recorded phone calls, on today's tools.

use std::fs;

use serde_json::{Value, json};
use toolbooth_tests::{crm, repository};

use crate::{Ran, Terminal};

fn shop() -> Terminal {
    let rows = json!([{ "path": "$.state", "variable": "state" }, { "path": "$.pin", "variable": "pin", "hideFromModel": true }]);
    let action = json!({ "dynamicParams": [{ "name": "ticket", "mustComeFromCaller": true }], "mappings": rows, "say": "It is {{state}}." });
    Terminal::new(&crm("https://crm.test", &json!({}), &action))
}

/// As each platform keeps a call in which the caller says 4821, and the model asks `tool` for `ticket`.
fn records(tool: &str, ticket: &str, result: &Value) -> [Value; 3] {
    let (said, arguments, result) =
        ("four eight two one", json!({ "ticket": ticket }).to_string(), toolbooth_core::json::text(result));
    [
        json!({ "customer": { "number": "+12025550143" }, "artifact": { "messages": [
            { "role": "user", "message": said },
            { "role": "tool_calls", "time": 1000, "toolCalls": [{ "id": "1", "function": { "name": tool, "arguments": arguments } }] },
            { "role": "tool_call_result", "time": 3500, "toolCallId": "1", "result": result },
            { "role": "tool_calls", "toolCalls": [{ "id": "2", "function": { "name": "endCall" } }] },
        ] } }),
        json!({ "call_id": "c", "transcript_with_tool_calls": [
            { "role": "user", "content": said },
            { "role": "tool_call_invocation", "tool_call_id": "1", "name": tool, "arguments": arguments },
            { "role": "tool_call_result", "tool_call_id": "1", "content": result },
        ] }),
        json!({ "conversation_id": "c", "transcript": [
            { "role": "user", "message": said },
            { "role": "agent", "tool_calls": [{ "request_id": "1", "tool_name": tool, "params_as_json": arguments }] },
            { "role": "agent", "tool_results": [{ "request_id": "1", "result_value": result }] },
        ] }),
    ]
}

async fn replay(terminal: &Terminal, record: &str, flags: &[&str]) -> Ran {
    fs::write(terminal.path("call.json"), record).unwrap();
    terminal.run(&[&["replay", "p.json", "call.json", "--json"], flags].concat()).await
}

fn notes(ran: &Ran) -> Vec<Value> {
    ran.json()["notes"].as_array().unwrap().iter().map(|note| note["code"].clone()).collect()
}

#[tokio::test]
async fn each_platforms_record_shows_a_guess_a_leak_and_what_it_lacks() {
    let terminal = shop();
    let cases = [
        ("act", "4821", json!({ "state": "ready", "pin": "1" }), "ok", Some("leaked_in_record")),
        (
            "act",
            "4821",
            json!({ "result": { "state": "ready" }, "say": "It is ready." }),
            "ok",
            Some("mapping_not_replayed"),
        ),
        ("act", "4822", json!({}), "blocked", None),
        ("act", "4821", json!({ "status": "error", "status_code": 503, "body": "" }), "failed", None),
        ("act", "4821", json!("Error: timeout of 20000ms exceeded"), "failed", None),
        ("other", "4821", json!({}), "invalid", Some("recorded_tool_unknown")),
    ];
    for (tool, ticket, result, outcome, note) in cases {
        for record in records(tool, ticket, &result) {
            let ran = replay(&terminal, &record.to_string(), &[]).await;
            let calls = ran.json()["calls"].take();
            assert_eq!(
                (&calls[0]["outcome"], &calls[1], ran.status),
                (&json!(outcome), &Value::Null, i32::from(outcome != "ok"))
            );
            assert_eq!(notes(&ran), Vec::from_iter(note), "{record}");
        }
    }
}

#[tokio::test]
async fn a_record_that_is_cut_short_or_has_no_transcript_shows_the_rest() {
    let terminal = shop();
    let whole = records("act", "4821", &json!({ "state": "ready" }))[0].to_string();
    let ran = replay(&terminal, &whole[..whole.len() - 30], &[]).await;
    assert_eq!(
        (&ran.json()["calls"][0]["spoken"], &notes(&ran)[0]),
        (&json!("It is ready."), &json!("record_cut_short"))
    );

    let call = json!({ "tool": "act", "parameters": { "ticket": "4821" }, "status_code": 200, "response_body": { "state": "ready", "pin": "ZX9911" } });
    let ran = replay(&terminal, &json!({ "tool_calls": [call] }).to_string(), &["--save", "Kept"]).await;
    assert_eq!((ran.status, notes(&ran)), (0, vec![json!("no_recorded_transcript")]));
    assert_eq!(terminal.run(&["test", "p.json"]).await.status, 0);
    assert_eq!(replay(&terminal, "{\"name\":\"Shop\"}", &[]).await.json()["error"]["code"], "not_a_record");
}

#[tokio::test]
async fn a_kept_call_has_stand_ins_but_for_what_is_kept_and_invents_no_answer() {
    let terminal = shop();
    let recording = fs::read_to_string(repository().join("tests/fixtures/recording-1.jsonl")).unwrap();
    let ran = replay(&terminal, &recording, &["--save", "Kept", "--keep", "$.name"]).await;
    assert_eq!((ran.status, &ran.json()["calls"][0]["durationMs"]), (0, &json!(2400.0)));
    let stored = fs::read_to_string(terminal.path("p.json")).unwrap();
    for personal in ["\"4821\"", "four eight two one", "ZX9911", "2025550143"] {
        assert!(!stored.contains(personal) && !ran.errors.contains(personal), "{personal}");
    }
    assert!(stored.contains("Grace Hopper") && ran.errors.contains("replaced ticket"));
    assert_eq!(terminal.run(&["test", "p.json"]).await.status, 0);
    assert_eq!(
        terminal.run(&["drift", "p.json", "--json"]).await.json()["tools"][0]["notChecked"]["code"],
        "drift_stand_in"
    );

    assert_eq!(replay(&terminal, &recording, &["--save", "Kept"]).await.json()["error"]["code"], "duplicate_name");
    let trimmed = records("act", "4821", &json!({ "mapped_name": "ready" }))[1].to_string();
    assert_eq!(replay(&terminal, &trimmed, &["--save", "Other"]).await.json()["error"]["code"], "answer_not_recorded");
    assert_eq!(fs::read_to_string(terminal.path("p.json")).unwrap(), stored);
}

#[tokio::test]
async fn a_kept_guess_has_neither_the_guess_nor_what_the_caller_really_said() {
    let terminal = shop();
    replay(&terminal, &records("act", "4822", &json!({}))[0].to_string(), &["--save", "A guess"]).await;
    let stored = fs::read_to_string(terminal.path("p.json")).unwrap();
    assert!(stored.contains("blocked") && !stored.contains("\"4822\"") && !stored.contains("four eight"), "{stored}");
    assert_eq!(terminal.run(&["test", "p.json"]).await.status, 0);
}

#[tokio::test]
async fn a_number_or_a_birth_date_that_is_only_said_is_replaced_too() {
    let terminal = shop();
    let mut record =
        records("act", "4821", &json!({ "state": "ready", "phone": "+14155550187", "birth_date": "1961-04-23" }))[1]
            .clone();
    let said = json!({ "role": "user", "content": "Born April 23rd 1961. Ring plus one, four one five, five five five, zero one eight seven." });
    record["transcript_with_tool_calls"].as_array_mut().unwrap().push(said);
    replay(&terminal, &record.to_string(), &["--save", "Kept"]).await;
    let stored = fs::read_to_string(terminal.path("p.json")).unwrap();
    assert!(stored.contains("Born ") && !stored.contains("23rd") && !stored.contains("eight seven"), "{stored}");
}

#[tokio::test]
async fn a_folder_is_summed_up_by_tool_and_a_bad_file_is_named() {
    let terminal = shop();
    fs::create_dir_all(terminal.path("calls/older")).unwrap();
    let [vapi, retell, _] = records("act", "4821", &json!({ "state": "ready" }));
    let guesses = json!(records("act", "4822", &json!({})));
    for (name, text) in [
        ("a.json", vapi.to_string()),
        ("older/b.json", retell.to_string()),
        ("c.json", guesses.to_string()),
        ("d.json", "?".into()),
    ] {
        fs::write(terminal.path("calls").join(name), text).unwrap();
    }
    let ran = terminal.run(&["replay", "p.json", "calls", "--json"]).await;
    let (all, tool) = (ran.json(), ran.json()["tools"][0].take());
    assert_eq!((ran.status, &all["records"], &all["skipped"][0]["file"]), (1, &json!(5), &json!("calls/d.json")));
    assert_eq!([&tool["ok"], &tool["blocked"], &tool["troubles"][0]["count"]], [2, 3, 3]);
    assert_eq!(tool["slowest"], json!([{ "ms": 2500, "record": { "file": "calls/a.json", "index": 0 } }]));
}

#[tokio::test]
async fn people_are_told_what_an_answer_lacked_and_how_the_api_refused() {
    let terminal = shop();
    let answers = [(200, json!({ "stage": "ready" }), "“state”"), (500, json!({ "error": "db locked" }), "db locked")];
    for (status, body, told) in answers {
        let call =
            json!({ "tool": "act", "parameters": { "ticket": "4821" }, "status_code": status, "response_body": body });
        fs::write(terminal.path("call.json"), json!({ "tool_calls": [call] }).to_string()).unwrap();
        let ran = terminal.run(&["replay", "p.json", "call.json"]).await;
        assert!(ran.out.contains(told), "{}", ran.out);
    }
}
