//! Past a limit the refusal names it. The binary runs under a memory cap, which an endless source would break.

use std::fmt::Write as _;
use std::fs;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};
use toolbooth_core::limits::{ANSWER_BYTES, FILE_BYTES, MIB, VALUES};
use toolbooth_tests::{Api, Reply, binary, crm};

use crate::codings::{CODINGS, encoder};
use crate::{Ran, Terminal};

/// Less than any bomb here expands to.
const REFUSAL_CAP: usize = 256 * MIB;
const WORK_CAP: usize = 1024 * MIB;
const CALL: [&str; 4] = ["call", "p.json", "crm.act", "--json"];
const IMPORT: [&str; 4] = ["import", "source", "--into", "new.json"];

impl Terminal {
    /// Its standard input is a pipe that never ends.
    async fn capped(&self, cap: usize, arguments: &[&str]) -> Ran {
        let (endless, mut feed) = std::io::pipe().unwrap();
        std::thread::spawn(move || while feed.write_all(&[b' '; 8192]).is_ok() {});
        let mut command = self.command("prlimit");
        command.arg(format!("--data={cap}")).arg(binary("toolbooth")).args(arguments);
        // `output` would replace the pipe.
        let child = command.stdin(endless).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.wait_with_output().await.unwrap().into()
    }

    async fn refuses(&self, arguments: &[&str], status: i32, limit: &str) {
        let ran = self.capped(REFUSAL_CAP, arguments).await;
        let said = format!("{}{}", ran.out, ran.errors);
        assert!(ran.status == status && said.contains(limit), "{arguments:.99?} gave {}: {said:.999}", ran.status);
        assert!(!self.path("new.json").exists());
    }
}

fn calling(url: &str, timeout: f64) -> Terminal {
    let action = json!({ "timeoutSeconds": timeout, "keepFullResponse": false, "mappings": [{ "path": "$.n", "variable": "n" }] });
    Terminal::new(&crm(url, &json!({}), &action))
}

/// Answers one request with this header, and with what `body` writes.
fn streaming(header: String, body: impl FnOnce(TcpStream) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut socket, _) = listener.accept().unwrap();
        assert!(socket.read(&mut [0; 4096]).unwrap() > 0);
        write!(socket, "HTTP/1.1 200 OK\r\n{header}\r\n\r\n").unwrap();
        body(socket);
    });
    url
}

fn nested(depth: usize) -> String {
    "[".repeat(depth) + &"]".repeat(depth)
}

fn padded(text: &str, bytes: usize) -> String {
    text.to_owned() + &" ".repeat(bytes - text.len())
}

#[tokio::test]
async fn an_endless_body_and_a_bomb_in_each_coding_stop_at_32_mib() {
    for coding in CODINGS {
        let url = streaming(format!("content-encoding: {coding}"), move |socket| {
            let (mut body, spaces) = (encoder(coding, socket), vec![b' '; MIB]);
            while body.write_all(&spaces).and_then(|()| body.flush()).is_ok() {}
        });
        calling(&url, 600.0).refuses(&CALL, 1, "limit of 32 MiB").await;
    }
}

#[tokio::test]
async fn an_answer_of_32_mib_is_mapped_and_one_byte_more_is_not() {
    let api = Api::start().await;
    api.on("/x", [ANSWER_BYTES, ANSWER_BYTES + 1].map(|bytes| Reply::new(200, padded(r#"{"n":7}"#, bytes))));
    let terminal = calling(&api.url, 600.0);
    let ran = terminal.capped(WORK_CAP, &CALL[..3]).await;
    assert!(ran.status == 0 && ran.out.contains("n = 7"), "{}", ran.errors);
    terminal.refuses(&CALL, 1, "limit of 32 MiB").await;
}

#[tokio::test]
async fn the_timeout_covers_a_body_that_drips_for_ever_and_has_a_range() {
    let url = streaming("content-type: application/json".into(), |mut socket| {
        while socket.write_all(b" ").is_ok() {
            std::thread::sleep(Duration::from_millis(20));
        }
    });
    calling(&url, 1.0).refuses(&CALL, 1, "timed_out").await;
    for timeout in [-1.0, 0.0, 0.9, 600.1, 1e300] {
        let terminal = calling(&url, timeout);
        terminal.refuses(&CALL, 2, "from 1 to 600 seconds").await;
        terminal.refuses(&["check", "p.json"], 1, "from 1 to 600 seconds").await;
    }
}

#[tokio::test]
async fn an_endless_pipe_stops_at_64_mib() {
    let terminal = calling("https://crm.test", 1.0);
    let commands: [&[&str]; 3] = [
        &["import", "-", "--into", "new.json"],
        &["check", "/dev/stdin"],
        &["call", "p.json", "crm.act", "--transcript", "/dev/stdin"],
    ];
    for command in commands {
        terminal.refuses(command, 2, "limit of 64 MiB").await;
    }
}

#[tokio::test]
async fn a_file_of_64_mib_is_read_and_one_byte_more_is_not() {
    let terminal = Terminal::new(&json!({}));
    let files: [(&str, &[&str]); 2] = [
        (r#"{"formatVersion":1}"#, &["check", "source"]),
        (r#"{"openapi":"3.1.0","paths":{"/a":{"get":{}}}}"#, &IMPORT),
    ];
    for (text, command) in files {
        fs::write(terminal.path("source"), padded(text, FILE_BYTES + 1)).unwrap();
        terminal.refuses(command, 2, "limit of 64 MiB").await;
        fs::write(terminal.path("source"), padded(text, FILE_BYTES)).unwrap();
        assert_eq!(terminal.capped(WORK_CAP, command).await.status, 0);
    }
}

#[tokio::test]
async fn json_from_a_server_is_refused_at_128_levels() {
    let api = Api::start().await;
    for depth in [127, 128, 100_000] {
        let body = format!(r#"{{"access_token":"t0ken","deep":{}}}"#, nested(depth - 1));
        api.on("/deep", [Reply::new(200, body.clone())]);
        let oauth =
            json!({ "type": "oauth2", "tokenUrl": format!("{}/deep", api.url), "clientId": "c", "credential": "key" });
        let cases: [(Value, Value, &[&str]); 3] = [
            (json!({}), json!({ "path": "/deep" }), &[]),
            (json!({ "auth": oauth }), json!({}), &[]),
            (json!({}), json!({ "savedResponses": [{ "name": "deep", "body": body }] }), &["--response", "deep"]),
        ];
        for (service, action, flags) in cases {
            let (terminal, call) = (Terminal::new(&crm(&api.url, &service, &action)), [&CALL, flags].concat());
            match depth {
                127 => assert_eq!(terminal.capped(REFUSAL_CAP, &call).await.status, 0),
                _ => terminal.refuses(&call, 1, "limit of 128 levels").await,
            }
        }
    }
}

#[tokio::test]
async fn json_from_a_person_is_refused_at_128_levels() {
    let terminal = Terminal::new(
        &json!({ "formatVersion": 1, "functions": [{ "name": "f", "template": "Done", "parameters": {} }] }),
    );
    for depth in [128, 50_000, 127] {
        let inside = |levels: usize| nested(depth - levels);
        let arguments = format!(r#"{{"a":{}}}"#, inside(1));
        let cases: [(String, &[&str]); 5] = [
            (String::new(), &["call", "p.json", "f", "--args", &arguments]),
            (
                format!(r#"[{{"role":"caller","text":"Hi","a":{}}}]"#, inside(2)),
                &["call", "p.json", "f", "--transcript", "source"],
            ),
            (format!(r#"{{"formatVersion":1,"a":{}}}"#, inside(1)), &["check", "source"]),
            (format!(r#"{{"openapi":"3.1.0","paths":{{"/a":{{"get":{{}}}}}},"x-a":{}}}"#, inside(1)), &IMPORT),
            (format!("openapi: 3.1.0\npaths: {{/a: {{get: {{}}}}}}\nx-a: {}", inside(1)), &IMPORT),
        ];
        for (source, command) in cases {
            fs::write(terminal.path("source"), source).unwrap();
            match depth {
                127 => assert_eq!(terminal.capped(REFUSAL_CAP, command).await.status, 0, "{command:.20?}"),
                _ => terminal.refuses(command, 2, "limit of 128 levels").await,
            }
        }
    }
}

#[tokio::test]
async fn millions_of_short_values_are_refused_before_they_fill_the_memory() {
    let (api, zeros) = (Api::start().await, format!("[{}0]", "0,".repeat(VALUES)));
    api.on("/x", [Reply::new(200, zeros.clone())]);
    let terminal = calling(&api.url, 600.0);
    terminal.refuses(&CALL, 1, "limit of 3 million values").await;
    let files: [(String, &[&str]); 4] = [
        (format!(r#"{{"formatVersion":1,"a":{zeros}}}"#), &["check", "source"]),
        (format!(r#"{{"openapi":"3.1.0","x-a":{zeros}}}"#), &IMPORT),
        (zeros.clone(), &["call", "p.json", "crm.act", "--transcript", "source"]),
        (zeros, &["replay", "p.json", "source"]),
    ];
    for (source, command) in files {
        fs::write(terminal.path("source"), source).unwrap();
        terminal.refuses(command, 2, "limit of 3 million values").await;
    }
}

#[tokio::test]
async fn a_transcript_that_the_caller_check_could_not_hold_is_refused() {
    let terminal = Terminal::new(&crm("https://crm.test", &json!({}), &json!({})));
    let turns = json!([{ "role": "caller", "text": "one two ".repeat(1 << 19) }]);
    fs::write(terminal.path("source"), turns.to_string()).unwrap();
    terminal.refuses(&["call", "p.json", "crm.act", "--transcript", "source"], 2, "limit of 4 MiB").await;

    let said = json!([{ "role": "user", "content": turns[0]["text"] }]);
    let record = json!({ "call_id": "c", "transcript_with_tool_calls": said });
    fs::write(terminal.path("record.json"), record.to_string()).unwrap();
    terminal.refuses(&["replay", "p.json", "record.json"], 2, "limit of 4 MiB").await;
}

#[tokio::test]
async fn a_hundred_patterns_for_names_fit_in_little_memory() {
    let (api, counts) = (Api::start().await, 156..256);
    let pattern = |most| json!({ "type": "string", "pattern": format!(r"^\p{{L}}[\p{{L}} '-]{{1,{most}}}$") });
    let properties: Value = counts.clone().map(|most| (format!("n{most}"), pattern(most))).collect();
    let parameters = json!({ "type": "object", "properties": properties });
    let tool = json!({ "name": "greet", "description": "Greet.", "endpointUrl": api.url, "parameters": parameters });
    let terminal = Terminal::new(&json!({ "formatVersion": 2, "name": "Names", "functions": [tool] }));
    let mut arguments: Value = counts.map(|most| (format!("n{most}"), "Hélène Œuvray")).collect();
    arguments["n200"] = "R2".into();
    let ran = terminal.capped(REFUSAL_CAP, &["call", "p.json", "greet", "--args", &arguments.to_string()]).await;
    let faults: Vec<_> = ran.out.lines().filter(|line| line.starts_with("invalid:")).collect();
    assert!(faults.len() == 1 && faults[0].contains("n200"), "{}", ran.out);
}

#[tokio::test]
async fn a_deep_answer_is_printed_at_about_its_size() {
    let (api, deep) = (Api::start().await, format!("[{}]", vec![nested(120); 1000].join(",")));
    api.on("/x", [Reply::new(200, deep.clone())]);
    let ran = Terminal::new(&crm(&api.url, &json!({}), &json!({}))).capped(REFUSAL_CAP, &CALL).await;
    assert!(ran.out.contains(&format!(r#""model": {deep}"#)) && ran.out.len() < 4 * deep.len(), "{}", ran.out.len());
}

#[tokio::test]
async fn yaml_aliases_that_multiply_are_refused() {
    let terminal = Terminal::new(&json!({}));
    for seed in ["x", "{}", "{a: b}", "[[[[]]]]", &"x".repeat(10_000)] {
        let mut source = format!("openapi: 3.1.0\na0: &a0 {seed}\n");
        for level in 1..20 {
            writeln!(source, "a{level}: &a{level} [{}]", format!("*a{}, ", level - 1).repeat(10)).unwrap();
        }
        fs::write(terminal.path("source"), source).unwrap();
        terminal.refuses(&IMPORT, 2, "limit of 32 MiB").await;
    }
}

/// Each of the definitions `L0`, `L1`... is made from a reference to the next.
fn definitions(count: usize, from_next: fn(&Value) -> Value) -> Value {
    let definition = |level| (format!("L{level}"), from_next(&json!({ "$ref": format!("#/$defs/L{}", level + 1) })));
    (0..count).map(definition).chain([(format!("L{count}"), json!({ "type": "string" }))]).collect()
}

#[tokio::test]
async fn a_schema_whose_references_multiply_is_refused_before_it_validates() {
    let with = |definitions: Value| {
        let parameters = json!({ "properties": { "a": { "$ref": "#/$defs/L0" } }, "$defs": definitions });
        Terminal::new(
            &json!({ "formatVersion": 1, "functions": [{ "name": "f", "template": "Done", "parameters": parameters }] }),
        )
    };
    let twice: fn(&Value) -> Value = |next| json!({ "allOf": [next, next] });
    for (definitions, limit) in [
        (definitions(60, twice), "limit of 8 MiB"),
        (definitions(5000, Value::clone), "limit of 512 levels"),
        (definitions(9000, |next| json!({ "items": next })), "limit of 8192 references"),
    ] {
        let terminal = with(definitions);
        terminal.refuses(&["check", "p.json"], 1, limit).await;
        terminal.refuses(&["call", "p.json", "f", "--args", r#"{"a":1}"#], 2, limit).await;
    }
    let deep = format!(r#"{{"a":{}}}"#, "[".repeat(60) + "1" + &"]".repeat(60));
    let only_when_deep = with(definitions(60, |next| json!({ "anyOf": [{ "items": next }, { "items": next }] })));
    only_when_deep.refuses(&["call", "p.json", "f", "--args", &deep], 1, "limit of 8 MiB").await;

    let just_under = with(definitions(14, twice));
    for (arguments, status) in [(r#"{"a":"b"}"#, 0), (r#"{"a":1}"#, 1)] {
        assert_eq!(just_under.capped(REFUSAL_CAP, &["call", "p.json", "f", "--args", arguments]).await.status, status);
    }
}

#[tokio::test]
async fn an_import_cuts_or_refuses_references_that_multiply() {
    let terminal = Terminal::new(&json!({}));
    let operation = |used: &Value| json!({ "post": { "parameters": [{ "in": "body", "name": "b", "schema": used }] } });
    let source = |paths: Value, definitions: Value| {
        fs::write(
            terminal.path("source"),
            json!({ "swagger": "2.0", "paths": paths, "$defs": definitions }).to_string(),
        )
        .unwrap();
    };
    let wide: Value = (0..100).map(|field| (format!("f{field}"), json!({ "description": "x".repeat(1000) }))).collect();
    let used = json!({ "$ref": "#/$defs/L0" });
    source(
        (0..5000).map(|path| (format!("/p{path}"), operation(&used))).collect(),
        json!({ "L0": { "properties": wide } }),
    );
    terminal.refuses(&IMPORT, 2, "expand past the limit").await;

    source(
        json!({ "/a": operation(&used) }),
        definitions(60, |next| json!({ "properties": { "a": next, "b": next, "c": next } })),
    );
    let ran = terminal.capped(REFUSAL_CAP, &IMPORT).await;
    assert!(ran.status == 0 && ran.out.contains("is too large"), "{}{}", ran.out, ran.errors);
    assert!(fs::read(terminal.path("new.json")).unwrap().len() < MIB);
}
