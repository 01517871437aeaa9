use serde_json::json;
use toolbooth_core::call::Answer;
use toolbooth_core::project::{Project, SavedResponse};
use toolbooth_core::tool::Toolbox;
use toolbooth_editor::completion::{Sources, Vocabulary};
use toolbooth_editor::view::Leaking;

fn project() -> Project {
    let body = json!({ "who": { "first-name": "Ada", "age": 36 }, "data": [{ "id": 1 }, { "id": 2, "note": "x" }] });
    let saved =
        json!([{ "name": "down", "status": 503, "body": "{\"error\":1}" }, { "name": "ok", "body": body.to_string() }]);
    let mappings =
        json!([{ "path": "$.a", "variable": "name" }, { "path": "$.b", "variable": "pin", "hideFromModel": true }]);
    let file = json!({
        "formatVersion": 1,
        "environments": [{ "name": "Test", "values": { "host": "example.com" } }],
        "functions": [{ "name": "ticket", "savedResponses": saved }],
        "webServices": [{ "id": "crm", "actions": [
            { "id": "find", "keepFullResponse": false, "mappings": mappings, "savedResponses": saved },
        ] }],
    });
    Project::from_bytes(file.to_string().as_bytes()).unwrap()
}

/// The field as each candidate would leave it. `|` is the caret.
fn completed(tool: &str, last_answer: Option<&Answer>, vocabulary: &Vocabulary, field: &str) -> Vec<String> {
    let toolbox = Toolbox::new(project(), None);
    let sources = Sources {
        toolbox: &toolbox,
        leaking: &Leaking::default(),
        tool: toolbox.tool(tool).ok(),
        siblings: &[],
        last_answer,
        known: None,
    };
    let (before, after) = field.split_once('|').unwrap();
    let found = sources.complete(vocabulary, before, after);
    let (start, end) = (before.strip_suffix(&found.typed).unwrap(), after.strip_prefix(&found.rest).unwrap());
    found.candidates.iter().map(|candidate| format!("{start}{}{end}", candidate.text)).collect()
}

#[test]
fn each_field_is_offered_what_it_can_read() {
    use Vocabulary::{Environment, ItemOf, Path, Prompt, Request, Speech};
    let cases: &[(&str, Vocabulary, &str, &[&str])] = &[
        ("", Environment, "https://{{|/v1", &["https://{{env.host}}/v1"]),
        ("crm.find", Request, "{{|", &["{{name}}", "{{pin}}", "{{env.host}}"]),
        ("crm.find", Speech, "é {{ N|ope }} !", &["é {{ name}} !", "é {{ pin}} !"]),
        ("crm.find", Speech, "{{name}} |", &[]),
        ("", Prompt, "{{|", &["{{name}}"]),
        ("ticket", Speech, "{{resp|", &["{{response.who.", "{{response.data."]),
        ("ticket", Speech, "{{response.data.1.n|", &["{{response.data.1.note}}"]),
        ("crm.find", Path, "|", &["$.who", "$.data"]),
        ("crm.find", Path, "$.who.fi|", &["$.who['first-name']"]),
        ("crm.find", Path, "da|", &["$.data"]),
        ("crm.find", Path, "$.data|", &["$.data[*]", "$.data[0]"]),
        ("crm.find", Path, "$.data[*].|", &["$.data[*].id", "$.data[*].note"]),
        ("crm.find", Path, "$.who.age|", &[]),
        ("crm.find", Path, "$.data[?(|", &[]),
        ("crm.find", ItemOf("$.data".into()), "|", &["id", "note"]),
        ("crm.find", ItemOf("$[".into()), "|", &[]),
    ];
    for (tool, vocabulary, field, wanted) in cases {
        assert_eq!(completed(tool, None, vocabulary, field), *wanted, "{field}");
    }
}

#[test]
fn the_last_answer_comes_before_saved_responses_unless_it_failed() {
    for (status, wanted) in [(200, "$.fresh"), (500, "$.who")] {
        let answer =
            Answer::saved(&SavedResponse { status, body: r#"{"fresh":1}"#.into(), ..SavedResponse::default() });
        assert_eq!(completed("crm.find", Some(&answer), &Vocabulary::Path, "|")[0], wanted);
    }
}
