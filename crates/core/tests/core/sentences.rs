//! A sentence for each case, and values read as a person would.

use serde_json::{Value, json};
use toolbooth_core::Message;
use toolbooth_core::call::{Exchange, Input, Trace, conclude};
use toolbooth_core::project::{Project, SavedResponse};
use toolbooth_core::state::CallState;

use crate::{act, answered, concluded, merged, problems, project, service, with_action};

fn in_paris(language: &str, region: &str, action: &Value) -> Project {
    let place = json!({ "language": language, "region": region, "timeZone": "Europe/Paris" });
    project(&merged(place, &json!({ "webServices": [service(&json!({}), action)] })))
}

fn in_april<'a>(project: &Project, exchange: &'a Exchange) -> Trace<'a> {
    conclude(&act(project), &CallState::new("call".into(), "2026-04-10T09:00:00Z".parse().unwrap()), exchange)
}

fn heard(trace: &Trace<'_>) -> String {
    trace.spoken.as_ref().map(ToString::to_string).unwrap_or_default()
}

/// A reading, a value, and what is heard in English, French and Spanish.
const READINGS: &str = r##"
date ¦ "2026-04-13T22:30:00Z" ¦ Tuesday, April 14 ¦ mardi 14 avril ¦ martes, 14 de abril
date ¦ "1984-03-01" ¦ Thursday, March 1, 1984 ¦ jeudi 1er mars 1984 ¦ jueves, 1 de marzo de 1984
time ¦ "2026-04-14T07:05:00Z" ¦ 9:05 AM ¦ 9 heures 5 ¦ 9:05
time ¦ "12:00" ¦ 12 PM ¦ 12 heures ¦ 12:00
dateTime ¦ "2026-04-14T01:30" ¦ Tuesday, April 14 at 1:30 AM ¦ mardi 14 avril à 1 heure 30 ¦ martes, 14 de abril a la 1:30
money("EUR") ¦ 120.5 ¦ 120 euros and 50 cents ¦ 120 euros 50 ¦ 120 euros con 50 céntimos
money("EUR") ¦ "1.005" ¦ 1 euro and 1 cent ¦ 1 euro et 1 centime ¦ 1 euro con 1 céntimo
cents("EUR") ¦ -99 ¦ minus 99 cents ¦ moins 99 centimes ¦ menos 99 céntimos
cents("XOF") ¦ 56000 ¦ 56,000 CFA francs ¦ 56 000 francs CFA ¦ 56.000 francos CFA
cents("KWD") ¦ 1250 ¦ 1.25 KWD ¦ 1,25 KWD ¦ 1,25 KWD
round(1) ¦ 59.699999999999996 ¦ 59.7 ¦ 59,7 ¦ 59,7
round(0) ¦ -0.2 ¦ 0 ¦ 0 ¦ 0
spell ¦ "v-312" ¦ V, 3, 1, 2 ¦ V, 3, 1, 2 ¦ V, 3, 1, 2
pairs ¦ "060812" ¦ 06, 08, 12 ¦ 06, 08, 12 ¦ 06, 08, 12
phone ¦ "+33612345678" ¦ +33, 6, 12, 34, 56, 78 ¦ 06, 12, 34, 56, 78 ¦ +33, 6, 12, 34, 56, 78
count("none", "one", "# \"x\"") ¦ 12000 ¦ 12,000 "x" ¦ 12 000 "x" ¦ 12.000 "x"
count("none", "one", "#") ¦ [7] ¦ one ¦ one ¦ one
list("{}") ¦ ["Ana", "Eva", "Inés"] ¦ Ana, Eva and Inés ¦ Ana, Eva et Inés ¦ Ana, Eva e Inés
list("{at | time}", 1) ¦ [{"at": "14:15"}, {}, {}] ¦ 2:15 PM and 2 more ¦ 14 heures 15 et 2 autres ¦ 14:15 y 2 más
words(READY="ok", "on hold"="no") ¦ "On hold" ¦ no ¦ no ¦ no
plain ¦ "# Hi\n<p>A&nbsp;<b>b</b></p>- **c** <5" ¦ Hi. A b. c <5 ¦ Hi. A b. c <5 ¦ Hi. A b. c <5
"##;

#[test]
fn each_reading_in_each_language() {
    for line in READINGS.trim().lines() {
        let [reading, value, expected @ ..] = &line.split(" ¦ ").collect::<Vec<_>>()[..] else { panic!("{line}") };
        let action =
            json!({ "mappings": [{ "path": "$.v", "variable": "v" }], "say": format!("{{{{v | {reading}}}}}") });
        let answer = answered(200, &format!(r#"{{"v":{value}}}"#));
        let places = [("en", "US"), ("fr", "FR"), ("es", "ES")];
        let all = places.map(|(language, region)| heard(&in_april(&in_paris(language, region, &action), &answer)));
        assert_eq!(all, expected, "{reading}");
    }
}

#[test]
fn a_value_that_does_not_suit_stays_with_a_warning_and_a_mistyped_reading_is_found() {
    let rows = json!([{ "path": "$.v", "variable": "v" }]);
    let saying = |reading: &str| with_action(&json!({ "mappings": rows, "say": format!("{{{{v | {reading}}}}}") }));
    for reading in ["date", "time", r#"money("EUR")"#, "pairs", "phone", r#"list("{a}")"#, r#"words(A="a")"#] {
        let answer = answered(200, r#"{"v":"soon"}"#);
        let trace = concluded(&saying(reading), &answer);
        assert_eq!(
            (heard(&trace), trace.warnings),
            ("soon".into(), vec![Message::ReadingUnsuited { name: "v".into() }])
        );
    }
    assert_eq!(problems(&saying("dates")), ["Warning unknown_reading say"]);
    assert_eq!(problems(&saying(r#"money("EURO")"#)), ["Warning invalid_reading say"]);
    let in_path = with_action(&json!({ "mappings": rows, "path": "/x/{{v | date}}" }));
    assert!(problems(&in_path).contains(&"Error reading_in_request path".into()));
}

#[test]
fn a_reading_gives_the_model_nothing_that_is_hidden() {
    let fields =
        json!([{ "path": "pin", "label": "pin" }, { "path": "due", "label": "due", "readAs": r#"cents("EUR")"# }]);
    let rows = json!([
        { "path": "$.rows[*].pin", "variable": "pin", "hideFromModel": true },
        { "path": "$.rows[*]", "variable": "rows", "items": fields, "readAs": r#"list("{pin}")"# },
    ]);
    let say = r#"{{pin | digits}}; {{rows | list("{pin | pairs}")}}"#;
    let project = in_paris("fr", "FR", &json!({ "mappings": rows, "keepFullResponse": false, "say": say }));
    let answer = answered(200, r#"{"rows":[{"pin":"4817","due":12050}]}"#);
    let trace = in_april(&project, &answer);
    assert_eq!(heard(&trace), "4, 8, 1, 7; 48, 17");
    assert_eq!(*trace.model.value(), json!({ "rows": [{ "due": "120 euros 50" }], "rows_count": 1 }));
    assert_eq!(trace.spoken.unwrap().masked_text(), "; due: 120 euros 50");
    assert!(problems(&project).contains(&"Warning hidden_reading say".into()));
}

#[test]
fn the_first_case_that_holds_is_spoken_and_an_outage_is_never_told_as_none() {
    let project = with_action(&json!({
        "mappings": [{ "path": "$.rows[*]", "variable": "rows", "items": [] }],
        "sayWhen": [
            { "when": { "path": "$.error", "equals": "taken" }, "say": "Taken." },
            { "when": { "variable": "rows_count", "equals": 1 }, "say": "One." },
            { "when": { "path": "$.rows", "empty": true }, "say": "None." },
            { "when": { "status": 404 }, "say": "Unknown." },
        ],
        "say": "Several.",
        "sayOnFailure": "Down.",
    }));
    let answers = [(200, r#"{"rows":[]}"#), (200, r#"{"rows":[1]}"#), (200, r#"{"rows":[1,2]}"#), (404, "{}")];
    let all = answers.into_iter().chain([(200, r#"{"error":"taken"}"#), (503, r#"{"rows":[1]}"#), (503, "{}")]);
    let said: Vec<_> = all.map(|(status, body)| heard(&concluded(&project, &answered(status, body)))).collect();
    assert_eq!(said, ["None.", "One.", "Several.", "Unknown.", "Taken.", "Down.", "Down."]);
    assert!(project.to_text().contains(r#""formatVersion": 2"#));
}

#[test]
fn only_a_slow_call_has_its_silence_filled() {
    let project = with_action(&json!({ "sayWhileWaiting": "One moment." }));
    let waiting = |delay_ms: u32| {
        let response: SavedResponse = serde_json::from_value(json!({ "delayMs": delay_ms })).unwrap();
        let exchange = Exchange::saved(Input::default(), &response, act(&project).timeout);
        concluded(&project, &exchange).waiting.map(|spoken| spoken.to_string())
    };
    assert_eq!([waiting(500), waiting(501)], [None, Some("One moment.".into())]);
}

#[test]
fn a_renamed_variable_keeps_its_reading_and_its_case() {
    let action = |name: &str| {
        let case = json!({ "when": { "variable": name }, "say": format!("{{{{{name} | date}}}}") });
        json!({ "mappings": [{ "path": "$.v", "variable": name }], "sayWhen": [case] })
    };
    let mut project = with_action(&action("day"));
    let mut actions = project.web_services[0].actions.clone();
    actions[0].shared.mappings[0].variable = "visit".into();
    project.put_actions("crm", actions.into_iter().map(|action| (Some("act".into()), action)).collect()).unwrap();
    assert_eq!(project, with_action(&action("visit")));
}
