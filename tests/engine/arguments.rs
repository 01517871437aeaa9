//! What is sent is what was typed.

use serde_json::{Value, json};
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::draft::Draft;
use toolbooth_editor::view::TreeState;
use toolbooth_tests::{Api, crm};

use crate::Desk;
use crate::rehearsal::{call, values};

fn posting(api: &Api) -> Desk {
    let params = json!([
        { "name": "amount", "type": "number" },
        { "name": "sizes", "type": "array" },
        { "name": "note", "schema": { "type": ["string", "null"] } },
        { "name": "code" },
    ]);
    Desk::new(&crm(&api.url, &json!({}), &json!({ "method": "POST", "dynamicParams": params })))
}

#[tokio::test]
async fn a_comma_is_a_decimal_sign_unless_it_could_group_thousands() {
    let api = Api::start().await;
    let desk = posting(&api);
    let send = async |name, text| desk.studio.send("pane", &desk.draft(), &values(name, text), None).await;
    for (typed, sent) in [("12,5", "12.5"), ("0,125", "0.125"), ("1234,567", "1234.567"), (" 1.000", "1.000")] {
        send("amount", typed).await.unwrap();
        assert_eq!(api.received().pop().unwrap().body, format!(r#"{{"amount":{sent}}}"#));
    }
    for (typed, readings) in [("1,000", "1000 or 1."), ("12,500", "12500 or 12.5."), ("-100,000", "-100000 or -100.")] {
        let refusal = send("amount", typed).await.unwrap_err().to_string();
        assert!(refusal.ends_with(readings), "{refusal}");
    }
    for (name, typed) in [("amount", "1,000,000"), ("amount", "1 000"), ("sizes", "1,2")] {
        send(name, typed).await.unwrap();
        assert_eq!(desk.studio.search_calls("", None).unwrap()[0].parameters, json!({ name: typed }).to_string());
    }
    let in_rehearsal = serde_json::from_str(&call("crm.act", &values("amount", "1,000")).to_string()).unwrap();
    assert_eq!(desk.studio.rehearse(in_rehearsal).await.unwrap_err().code(), "ambiguous_number");
    assert_eq!(api.received().len(), 4);
}

#[tokio::test]
async fn the_fields_hold_whatever_the_json_did() {
    let api = Api::start().await;
    let desk = posting(&api);
    let switch = |input| desk.studio.switch_arguments_view(&desk.draft(), input).unwrap();
    let in_fields = |arguments: &Value| switch(TestInput { json: Some(arguments.to_string()), ..TestInput::default() });
    for arguments in [
        json!({ "note": null, "x": 1 }),
        json!({ "note": "", "code": 12, "amount": "12", "sizes": [] }),
        json!({ "note": "two\nlines", "code": "null", "amount": "1,000", "": {} }),
    ] {
        let back = switch(in_fields(&arguments)).json.unwrap();
        assert_eq!(serde_json::from_str::<Value>(&back).unwrap(), arguments);
    }

    let blanks = json!({ "note": null, "code": "" });
    desk.studio.send("pane", &desk.draft(), &in_fields(&blanks), None).await.unwrap();
    let as_last_time = desk.studio.starting_input(&desk.draft()).unwrap();
    desk.studio.send("pane", &desk.draft(), &as_last_time, None).await.unwrap();
    assert_eq!([api.received()[0].json(), api.received()[1].json()], [blanks.clone(), blanks]);
}

#[tokio::test]
async fn an_empty_example_is_sent_where_the_parameter_takes_it() {
    let api = Api::start().await;
    let params = json!([
        { "name": "note", "schema": { "examples": [""] } },
        { "name": "owner", "schema": { "type": ["string", "null"], "examples": [null] } },
        { "name": "code", "schema": { "examples": [null] } },
    ]);
    let desk = Desk::new(&crm(&api.url, &json!({}), &json!({ "method": "POST", "dynamicParams": params })));
    let input = desk.studio.starting_input(&desk.draft()).unwrap();
    desk.studio.send("pane", &desk.draft(), &input, None).await.unwrap();
    assert_eq!(api.received()[0].json(), json!({ "note": "", "owner": null }));
}

#[tokio::test]
async fn an_edit_of_the_method_or_the_path_outdates_the_last_request() {
    let api = Api::start().await;
    let desk = Desk::new(&crm(&api.url, &json!({}), &json!({})));
    desk.send().await;
    let cases = [("method", "POST", true), ("path", "/y", true), ("path", "/x/{id}", true), ("say", "Hi.", false)];
    for (field, text, has_changed) in cases {
        let mut form = json!(desk.studio.action_forms("crm").unwrap()[0]);
        form[field] = text.into();
        let draft = Draft::Action {
            service: "crm".into(),
            form: serde_json::from_value(form).unwrap(),
            removed: vec![],
            edited: vec![],
        };
        let trace = desk.studio.trace("pane", &draft, &TreeState::default()).unwrap().unwrap();
        assert_eq!(trace.changed_since, has_changed, "{text}");
    }
}

#[tokio::test]
async fn a_check_of_the_api_takes_the_argument_that_it_lacks_from_the_last_test() {
    let api = Api::start().await;
    let saved = json!([{ "name": "Found", "body": "{}" }]);
    let action = json!({ "dynamicParams": [{ "name": "id", "required": true }], "savedResponses": saved });
    let desk = Desk::new(&crm(&api.url, &json!({}), &action));
    let unchecked = async || desk.studio.check_drift().await.unwrap().unwrap().tools.remove(0).not_checked;
    assert_eq!(unchecked().await.unwrap().code(), "drift_needs_value");
    desk.studio.send("pane", &desk.draft(), &values("id", "7"), None).await.unwrap();
    assert_eq!((unchecked().await, api.received().len()), (None, 2));
}

#[test]
fn an_id_is_taken_by_the_other_actions_as_they_stand_in_the_modal() {
    let actions = json!([{ "id": "act", "path": "/x" }, { "id": "other", "path": "/y" }]);
    let desk = Desk::new(&crm("https://crm.test", &json!({ "actions": actions }), &json!({})));
    let forms = desk.studio.action_forms("crm").unwrap();
    let named = |at: usize, id: &str| toolbooth_editor::form::ActionForm { id: id.into(), ..forms[at].clone() };
    let is_taken = |id, removed, edited| {
        let report = desk.studio.inspect(&Draft::Action { service: "crm".into(), form: named(0, id), removed, edited });
        report.unwrap().problems.iter().any(|problem| problem.message.code() == "duplicate_name")
    };
    assert!(is_taken("other", vec![], vec![]) && is_taken("new", vec![], vec![named(1, "new")]));
    assert!(!is_taken("act", vec![], vec![]) && !is_taken("other", vec!["other".into()], vec![]));
    assert!(!is_taken("other", vec![], vec![named(1, "new")]));
}
