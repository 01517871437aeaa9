//! The clock, the caller's number, and the rest of `{{call.…}}`.

use serde_json::{Value, json};
use toolbooth_core::project::Project;

use crate::{merged, played, problems, project, service};

fn booking(settings: &Value, header: &str, scenario: &Value) -> Project {
    let saved = json!([{ "name": "r" }, { "name": "down", "status": 503 }]);
    let params = json!([{ "name": "day" }, { "name": "hour" }]);
    let action =
        json!({ "headers": [{ "name": "x", "value": header }], "dynamicParams": params, "savedResponses": saved });
    let scenario = merged(json!({ "name": "s", "steps": [call(&json!({ "day": "mon" }))] }), scenario);
    project(&merged(json!({ "webServices": [service(&json!({}), &action)], "scenarios": [scenario] }), settings))
}

fn call(arguments: &Value) -> Value {
    json!({ "call": "crm.act", "args": arguments, "response": "r" })
}

/// The header of each request, or why there was none.
fn sent(project: &Project) -> Vec<String> {
    let run = played(project);
    let sent = run.conversation.steps().map(|step| match &step.exchange.as_ref().unwrap().request {
        Some(request) => request.header("x").unwrap().to_owned(),
        None => step.causes[0].code(),
    });
    let unplayed =
        run.checks.iter().filter(|check| check.event.is_none()).map(|check| check.cause.as_ref().unwrap().code());
    sent.chain(unplayed).collect()
}

#[test]
fn they_are_read_in_the_projects_zone_and_region() {
    let paris = json!({ "timeZone": "Europe/Paris", "region": "FR" });
    let cases = [
        (
            &paris,
            "{{call.now}} {{call.today}}",
            json!({ "now": "2026-04-10T23:30:00Z" }),
            "2026-04-11T01:30:00+02:00 2026-04-11",
        ),
        (&paris, "{{call.now}}", json!({ "now": "2026-01-10T11:00" }), "2026-01-10T11:00:00+01:00"),
        (&json!({}), "{{call.now}}", json!({ "now": "2026-01-10 11:00:00-05:00" }), "2026-01-10T16:00:00+00:00"),
        (&paris, "{{call.now}}", json!({ "now": "tomorrow" }), "invalid_time"),
        (&json!({ "timeZone": "Paris" }), "{{call.now}}", json!({}), "unknown_time_zone"),
        (&paris, "{{call.callerNumber}}", json!({ "callerNumber": "06 12 34 56 78" }), "+33612345678"),
        (&paris, "{{call.callerNumber}}", json!({ "callerNumber": "+221 77 123 45 67" }), "+221771234567"),
        (&paris, "{{call.callerNumber}}", json!({ "callerNumber": "anonymous" }), "anonymous"),
        (&paris, "{{call.callerNumber}}", json!({}), "no_caller_number"),
        (&paris, "{{args.day}}", json!({}), "mon"),
        (&paris, "{{args.hour}}", json!({}), "missing_argument"),
    ];
    for (settings, header, scenario, expected) in cases {
        assert_eq!(sent(&booking(settings, header, &scenario)), [expected], "{header} {scenario}");
    }
}

#[test]
fn a_key_lasts_until_its_request_has_succeeded_and_the_caller_has_spoken() {
    let (monday, again) = (call(&json!({ "day": "mon", "hour": "9" })), call(&json!({ "hour": "9", "day": "mon" })));
    let (down, line) = (merged(monday.clone(), &json!({ "response": "down" })), json!({ "caller": "Again." }));
    let steps = [
        &down,
        &line,
        &monday,
        &again,
        &call(&json!({ "day": "tue" })),
        &json!({ "agent": "So." }),
        &monday,
        &line,
        &monday,
    ];
    let keys = sent(&booking(&json!({}), "{{call.key}}", &json!({ "steps": steps })));
    let firsts: Vec<_> = keys.iter().map(|key| keys.iter().position(|other| other == key).unwrap()).collect();
    assert_eq!(firsts, [0, 0, 0, 3, 0, 5]);
}

#[test]
fn each_use_needs_the_gateway_and_format_2() {
    for (header, place, is_warned, version) in [
        ("{{call.id}}", "dashboard", true, 2),
        ("{{args.day}}", "vapi", true, 2),
        ("{{call.id}}", "gateway", false, 2),
        ("{{callback}}", "dashboard", false, 1),
    ] {
        let project = booking(&json!({ "runsOn": place }), header, &json!({}));
        assert_eq!(problems(&project).contains(&"Warning needs_gateway headers.0.value".into()), is_warned, "{header}");
        assert_eq!(Project::from_bytes(project.to_text().as_bytes()).unwrap().format_version, version, "{header}");
    }
}
