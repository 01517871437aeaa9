//! Checked and logged calls, against curl making the same requests.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::{Value, json};
use toolbooth_tests::{crm, merged};

use crate::report::{Comparison, Report, Unit};
use crate::scratch::{PROJECT, Scratch, milliseconds};
use crate::server::Server;

const CALLS: usize = 200;
const ROUNDS: usize = 41;
const CUSTOMER: &str = r#"{"data":[{"customer":{"first_name":"Amina"},"balance":56000}]}"#;
const ALL_CALLS: [&str; 3] = ["test", PROJECT, "--live"];
const ONE_CALL: [&str; 5] = ["call", PROJECT, "crm.act", "--args", r#"{"id":1}"#];

pub fn measure(report: &mut Report) {
    let server = Server::start(CUSTOMER);
    let scratch = Scratch::with_project(&project(&server, &json!({})));
    let compare = |toolbooth: &mut _, calls: usize, curl_flags: &[&str]| {
        let (mut curl, before) = (scratch.command("curl"), server.answered());
        curl.args(["-q", "--silent", "--fail"]).args(curl_flags).arg(format!("{}/customers/[1-{calls}]", server.url));
        let comparison = Comparison::of(ROUNDS, || milliseconds(toolbooth), || milliseconds(&mut curl));
        assert_eq!(server.answered() - before, 2 * calls * (ROUNDS + 1));
        comparison
    };

    let plain = compare(&mut scratch.toolbooth(&ALL_CALLS), CALLS, &[]);
    report.ratio("200 checked calls, against curl", &plain, Unit::Milliseconds, 1.5);

    against_hurl(report, &server, &scratch);

    let signed_in =
        Scratch::with_project(&project(&server, &json!({ "auth": { "type": "bearer", "credential": "key" } })));
    let (mut toolbooth, token) = (signed_in.toolbooth(&ALL_CALLS), web_token());
    let with_token = compare(toolbooth.env("TOOLBOOTH_SECRET_KEY", &token), CALLS, &["--oauth2-bearer", &token]);
    report.ratio("The same with a bearer token of 900 characters", &with_token, Unit::Milliseconds, 1.5);

    // A project with one tool, and no long scenario to read.
    let small = Scratch::with_project(&merged(project(&server, &json!({})), &json!({ "scenarios": [] })));
    report.ratio("One call, against curl", &compare(&mut small.toolbooth(&ONE_CALL), 1, &[]), Unit::Milliseconds, 2.0);
    report.amount("Peak memory of one call", small.milliseconds_and_mebibytes(&ONE_CALL).1, Unit::Mebibytes, 30.0);
    report.amount("Peak memory of 200 calls", scratch.milliseconds_and_mebibytes(&ALL_CALLS).1, Unit::Mebibytes, 30.0);
}

/// Hurl checks the status and one value of each answer, and keeps no log.
fn against_hurl(report: &mut Report, server: &Server, scratch: &Scratch) {
    const FIGURE: &str = "200 checked calls, against Hurl";
    let Some(hurl) = std::env::var_os("HURL").filter(|path| !path.is_empty()) else {
        return Report::skip(FIGURE, "HURL");
    };
    let check = r#"jsonpath "$.data[0].customer.first_name" == "Amina""#;
    let entries = (1..=CALLS).map(|id| format!("GET {}/customers/{id}\nHTTP 200\n[Asserts]\n{check}", server.url));
    std::fs::write(scratch.path("calls.hurl"), entries.collect::<Vec<_>>().join("\n")).unwrap();
    let (mut toolbooth, mut hurl) = (scratch.toolbooth(&ALL_CALLS), scratch.command(hurl));
    hurl.args(["--no-output", "calls.hurl"]);
    let comparison = Comparison::of(ROUNDS, || milliseconds(&mut toolbooth), || milliseconds(&mut hurl));
    report.ratio(FIGURE, &comparison, Unit::Milliseconds, 1.0);
}

fn project(server: &Server, service: &Value) -> Value {
    let action = json!({
        "path": "/customers/{id}",
        "dynamicParams": [{ "name": "id", "type": "integer", "description": "The customer's number", "required": true }],
        "mappings": [{ "path": "$.data[0].customer.first_name", "variable": "name" }],
    });
    let step = |id| json!({ "call": "crm.act", "args": { "id": id }, "expect": { "variables": { "name": "Amina" } } });
    let steps: Value = (1..=CALLS).map(step).collect();
    merged(crm(&server.url, service, &action), &json!({ "scenarios": [{ "name": "Many calls", "steps": steps }] }))
}

/// Three parts of Base64 with its two signs in them, as in a JWT.
fn web_token() -> String {
    let part = |bytes| BASE64_URL_SAFE_NO_PAD.encode((0..=u8::MAX).rev().cycle().take(bytes).collect::<Vec<_>>());
    [part(36), part(381), part(256)].join(".")
}
