//! The real `toolbooth` binary, and the code that the studio generates.

mod codings;
mod drift;
mod export;
#[cfg(unix)]
mod gateway;
mod generated;
mod importing;
mod installed;
#[cfg(target_os = "linux")]
mod limits;
mod live;
mod network;
mod platform_tools;
mod replay;
mod saving;
mod script;
mod secrets;
#[cfg(unix)]
mod tutorial;
mod untidy_files;
mod untidy_servers;

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tokio::process::Command;
use toolbooth_tests::{Api, Reply, SECRET, binary, crm, files_holding, merged, repository, serve_demo};

struct Terminal(tempfile::TempDir);

struct Ran {
    status: i32,
    out: String,
    errors: String,
}

impl Terminal {
    /// Its folder has the project `p.json`.
    fn new(project: &Value) -> Self {
        let terminal = Self(tempfile::tempdir().unwrap());
        fs::write(terminal.path("p.json"), project.to_string()).unwrap();
        terminal
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// With no keyring, and secrets in variables.
    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).kill_on_drop(true).env("TOOLBOOTH_HOME", self.path("home")).env("NO_PROXY", "*");
        command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", self.path("no-bus").display()));
        command.env("TOOLBOOTH_SECRET_KEY", SECRET);
        command.envs(toolbooth_demo::SECRETS.map(|(id, secret)| (toolbooth_core::names::secret_variable(id), secret)));
        command
    }

    async fn run(&self, arguments: &[&str]) -> Ran {
        self.command(binary("toolbooth")).args(arguments).output().await.unwrap().into()
    }

    async fn git(&self, arguments: &[&str]) {
        let mut git = self.command("git");
        git.env("GIT_CONFIG_GLOBAL", self.path("no-config")).env("GIT_CONFIG_NOSYSTEM", "1");
        git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]).args(arguments);
        let ran = Ran::from(git.output().await.unwrap());
        assert_eq!(ran.status, 0, "git {arguments:?}: {}{}", ran.out, ran.errors);
    }
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let (out, errors) = (text(output.stdout), text(output.stderr));
        Self { status: output.status.code().unwrap_or_else(|| panic!("{}: {errors}", output.status)), out, errors }
    }
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.errors))
    }
}

#[tokio::test]
async fn call_prints_the_trace_that_scripts_rely_on() {
    let api = Api::start().await;
    api.on("/x", [Reply::new(200, r#"{"pin":"4417","price":19.90,"note":"\u001b[2J"}"#)]);
    let rows = json!([{ "path": "$.pin", "variable": "pin", "hideFromModel": true }, { "path": "$.price", "variable": "price" }, { "path": "$.note", "variable": "note", "hideFromModel": true }]);
    let action = json!({ "mappings": rows, "keepFullResponse": false, "say": "Code {{pin}}.", "dynamicParams": [{ "name": "id", "mustComeFromCaller": true }] });
    let terminal =
        Terminal::new(&crm(&api.url, &json!({ "auth": { "type": "bearer", "credential": "key" } }), &action));
    fs::write(terminal.path("turns.json"), "\u{feff}[{\"role\":\"caller\",\"text\":\"A twelve\"}]\r\n").unwrap();
    let call = ["call", "p.json", "crm.act", "--args", r#"{"id":"A12"}"#, "--transcript", "turns.json", "--json"];

    let trace = terminal.run(&call).await.json();
    let keys: Vec<_> = trace.as_object().unwrap().keys().take(9).collect();
    assert_eq!(
        keys,
        ["tool", "outcome", "request", "response", "model", "variables", "spoken", "warnings", "durationMs"]
    );
    let headers = json!([{ "name": "authorization", "value": "Bearer [redacted]" }]);
    assert_eq!(
        trace["request"],
        json!({ "method": "GET", "url": format!("{}/x?id=A12", api.url), "headers": headers, "body": null })
    );
    assert_eq!((trace["model"].to_string().as_str(), &trace["spoken"]), (r#"{"price":19.90}"#, &json!("Code 4417.")));

    let for_people = terminal.run(&call[..7]).await.out;
    assert!(for_people.contains("4 Caller hears") && !for_people.contains('\u{1b}'), "{for_people}");
    assert_eq!(terminal.run(&call[..5]).await.status, 1);
    assert_eq!(files_holding(terminal.0.path(), "canary").len(), 0);
}

#[tokio::test]
async fn call_takes_the_state_of_a_phone_call_from_its_flags() {
    let api = Api::start().await;
    api.on("/x", [Reply::json(&json!({ "note": "code 4417" }))]);
    let rows = json!([{ "path": "$.pin", "variable": "pin", "hideFromModel": true }]);
    let action = json!({ "path": "/x?on={{call.today}}&from={{call.callerNumber}}", "mappings": rows });
    let place = json!({ "runsOn": "gateway", "timeZone": "Europe/Paris", "region": "FR" });
    let terminal = Terminal::new(&merged(crm(&api.url, &json!({}), &action), &place));
    let call =
        ["call", "p.json", "crm.act", "--json", "--var", "pin=4417", "--caller-number", "06 12 34 56 78", "--now"];
    let trace = terminal.run(&[&call[..], &["2026-04-10T23:30:00Z"]].concat()).await.json();
    assert_eq!(trace["model"], json!({ "note": "code [hidden]" }));
    assert_eq!(api.received()[0].uri, "/x?on=2026-04-11&from=%2B33612345678");
    assert_eq!(terminal.run(&[&call[..], &["noon"]].concat()).await.json()["error"]["code"], "invalid_time");
}

#[tokio::test]
async fn what_cannot_run_exits_with_2_and_names_the_cause() {
    let mut project =
        crm("https://crm.test", &json!({ "auth": { "type": "bearer", "credential": "other" } }), &json!({}));
    project["credentials"] = json!([{ "id": "other" }]);
    project["functions"] = json!([{ "name": "broken", "parameters": { "type": "strng" } }]);
    let terminal = Terminal::new(&project);
    let cases: [(&[&str], &str); 7] = [
        (&["check", "none.json"], "none.json"),
        (&["call", "p.json", "crm.nope"], "crm.nope"),
        (&["call", "p.json", "crm.act"], "TOOLBOOTH_SECRET_OTHER"),
        (&["call", "p.json", "crm.act", "--env", "moon"], "moon"),
        (&["call", "p.json", "crm.act", "--args", "{a}"], "--args"),
        (&["call", "p.json", "broken"], "strng"),
        (&["test", "p.json"], "no scenario"),
    ];
    for (arguments, cause) in cases {
        let ran = terminal.run(arguments).await;
        assert!(ran.status == 2 && ran.errors.contains(cause), "{arguments:?}: {}", ran.errors);
    }
    let checked = terminal.run(&["check", "p.json", "--json"]).await;
    let first = &checked.json()["problems"][0];
    assert_eq!(
        (checked.status, [&first["severity"], &first["code"], &first["tool"]]),
        (1, [&json!("error"), &json!("invalid_schema"), &json!("broken")])
    );
}

#[tokio::test]
async fn a_scenario_fails_unless_every_expectation_is_evaluated_and_holds() {
    let call = |more: Value| merged(json!({ "call": "crm.act", "response": "found" }), &more);
    let failing = [
        call(json!({ "expect": { "spoken": "Hello Bob." } })),
        call(json!({ "expect": { "spoken": null } })),
        call(json!({ "expect": { "variables": { "nobody": "" } } })),
        call(json!({ "expect": { "modelLacks": ["\"Ann\""] } })),
        call(json!({ "expect": { "maxDurationMs": 500 } })),
        call(json!({ "expect": { "spokn": "" } })),
        call(json!({ "expct": {} })),
        call(json!({ "response": "missing" })),
        call(json!({ "response": null })),
        call(json!({ "response": "refused", "expect": { "outcome": "failed", "modelLacks": ["Éloi a/b"] } })),
        call(json!({ "automatic": true })),
        json!({ "caller": "Hello", "expect": { "spoken": "" } }),
        json!({ "caller": "Hello" }),
    ];
    let passing =
        call(json!({ "expect": { "spoken": "Hello Ann.", "model": { "name": "Ann" }, "maxDurationMs": 600 } }));
    let scenario = |(number, step): (usize, &Value)| json!({ "name": format!("<{number}>"), "steps": [step] });
    let action = json!({ "mappings": [{ "path": "$.name", "variable": "name" }], "say": "Hello {{name}}.", "savedResponses": [{ "name": "found", "body": "{\"name\":\"Ann\"}", "delayMs": 600 }, { "name": "refused", "status": 400, "body": r#"{"m":"\u00c9loi a\/b"}"# }] });
    let scenarios: Value = [&passing].into_iter().chain(&failing).enumerate().map(scenario).collect();
    let terminal = Terminal::new(&merged(crm("", &json!({}), &action), &json!({ "scenarios": scenarios })));

    let ran = terminal.run(&["test", "p.json", "--junit", "report.xml"]).await;
    assert!(ran.out.starts_with("ok     <0>") && ran.out.ends_with("1 passed, 13 failed\n"), "{}", ran.out);
    assert!(ran.out.contains("expected “Hello Bob.”, got “Hello Ann.”"));
    let report = fs::read_to_string(terminal.path("report.xml")).unwrap();
    assert_eq!((ran.status, report.matches("<failure").count(), report.contains("&lt;0&gt;")), (1, 13, true));
}

#[tokio::test]
async fn every_tool_and_scenario_of_the_examples_works_on_the_demo_api() {
    let origin = serve_demo().await;
    for language in ["en", "fr"] {
        let text =
            fs::read_to_string(repository().join(format!("examples/repair-shop.{language}.toolbooth.json"))).unwrap();
        // How long a live call takes depends on the machine.
        let text = text
            .replace(toolbooth_demo::ORIGIN, &origin)
            .replace(r#""maxDurationMs": 500"#, r#""maxDurationMs": 60000"#);
        let project = toolbooth_core::project::Project::from_bytes(text.as_bytes()).unwrap();
        let terminal = Terminal::new(&json!(project));
        for tool in toolbooth_core::tool::Toolbox::new(project, None).tools() {
            let arguments = toolbooth_editor::arguments::TestInput::from_examples(tool, &serde_json::Map::new())
                .read(tool)
                .unwrap()
                .arguments;
            let call =
                ["call", "p.json", &tool.reference, "--args", &arguments.to_string(), "--skip-caller-check", "--json"];
            let trace = terminal.run(&call).await.json();
            assert_eq!(
                (&trace["outcome"], &trace["warnings"], &trace["voice"]),
                (&json!("ok"), &json!([]), &json!([])),
                "{trace}"
            );
        }
        assert_eq!(terminal.run(&["test", "p.json", "--json"]).await.json()["passed"], 7);
        assert_eq!(terminal.run(&["test", "p.json", "--live", "--json"]).await.json()["passed"], 7);
    }
}

#[tokio::test]
async fn the_clinics_scenarios_pass_offline_and_live() {
    let origin = serve_demo().await;
    for language in ["en", "fr"] {
        let text = fs::read_to_string(repository().join(format!("examples/clinic.{language}.toolbooth.json"))).unwrap();
        let terminal = Terminal::new(&serde_json::from_str(&text.replace(toolbooth_demo::ORIGIN, &origin)).unwrap());
        for mode in [&[][..], &["--live"]] {
            let ran = terminal.run(&[&["test", "p.json"], mode].concat()).await;
            assert!(ran.out.ends_with("7 passed, 0 failed\n"), "{}{}", ran.out, ran.errors);
        }
    }
}
