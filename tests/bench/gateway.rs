//! The gateway under load from wrk, against nginx as a bare proxy. Another nginx is the API.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use toolbooth_tests::{crm, merged, reserved_port};

use crate::report::{Comparison, Report, Unit, percentile};
use crate::scratch::{PROJECT, Scratch, milliseconds_since};

const KEY: &str = "gateway-key-0123456789";
const ROUNDS: usize = 3;
const PACE: Duration = Duration::from_millis(2);
const PACED_CALLS: u32 = 2500;

struct Server {
    process: Child,
    port: u16,
    scratch: Scratch,
}

pub fn measure(report: &mut Report) {
    let items = (0..10).map(|at| json!({ "brand": "SAMSUNG", "price": 56000 + at, "note": "checked at the bench" }));
    let answer = json!({ "status": "READY", "pin": "ZX9911", "data": items.collect::<Value>() });
    let api = Server::nginx("", &format!("default_type application/json; return 200 '{answer}';"));
    let upstream = format!("upstream api {{ server 127.0.0.1:{}; keepalive 64; }}", api.port);
    let proxy = Server::nginx(
        &upstream,
        r#"location / { proxy_pass http://api; proxy_http_version 1.1; proxy_set_header Connection ""; }"#,
    );
    let (small, large) = (Server::gateway(&api, 10), Server::gateway(&api, 1000));

    let against_nginx = Comparison::of(ROUNDS, || small.load(1000).0, || proxy.load(1000).0);
    report.ratio("A served call under load, against nginx", &against_nginx, Unit::Microseconds, 4.0);
    report.amount("The gateway's peak memory under that load", small.mebibytes("VmHWM"), Unit::Mebibytes, 64.0);
    let added = percentile(&small.paced(), 99) - percentile(&api.paced(), 99);
    report.amount("What it adds at 500 calls a second, 99th percentile", added, Unit::Milliseconds, 2.0);
    let by_size = Comparison::of(ROUNDS, || large.load(1000).0, || small.load(1000).0);
    report.ratio("A served call among 1,000 tools, against 10", &by_size, Unit::Microseconds, 1.1);

    let mut memory = Comparison::default();
    let [first, second] = [(); 2].map(|()| {
        let mut calls = 0.0;
        while calls < 100_000.0 {
            calls += small.load(u32::MAX).1;
        }
        small.mebibytes("VmRSS")
    });
    memory.add(second, first);
    report.ratio("Its memory after 200,000 phone calls, against 100,000", &memory, Unit::Mebibytes, 1.1);
    // A refusal is a 200 too.
    let log = BufReader::new(fs::File::open(small.scratch.path("log")).unwrap());
    assert!(log.lines().all(|line| line.unwrap().contains(r#""outcome":"ok""#)));
}

fn body(call: &str) -> String {
    let turns = json!([{ "role": "agent", "content": "Your ticket number?" }, { "role": "user", "content": "it is four eight two one" }]);
    json!({ "name": "act", "args": { "ticket": "4821" }, "call": { "call_id": call, "transcript_object": turns } })
        .to_string()
}

impl Server {
    fn start(mut command: Command, port: u16, scratch: Scratch) -> Self {
        let process = command.stderr(fs::File::create(scratch.path("log")).unwrap()).spawn().unwrap();
        let mut server = Self { process, port, scratch };
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert!(server.process.try_wait().unwrap().is_none(), "{command:?}");
            sleep(Duration::from_millis(20));
        }
        server
    }

    fn nginx(upstream: &str, rules: &str) -> Self {
        let (scratch, port) = (Scratch::new(), reserved_port());
        let folders =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|it| format!("{it}_temp_path {it};")).concat();
        let http = format!(
            "access_log off; keepalive_requests 1000000; {folders} {upstream} server {{ listen 127.0.0.1:{port}; {rules} }}"
        );
        let config =
            format!("daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}} http {{ {http} }}");
        fs::write(scratch.path("nginx.conf"), config).unwrap();
        let mut command = scratch.command("/usr/sbin/nginx");
        command.args(["-p", ".", "-c", "nginx.conf"]);
        Self::start(command, port, scratch)
    }

    /// With validation, the caller check, a list, a hidden value, a sentence and the log.
    fn gateway(api: &Self, tools: usize) -> Self {
        let fields = json!([{ "path": "brand", "cleanup": "lowercase" }, { "path": "price", "cleanup": "numberFr" }]);
        let action = json!({
            "dynamicParams": [{ "name": "ticket", "mustComeFromCaller": true }], "keepFullResponse": false, "say": "{{items_count}} items.",
            "mappings": [{ "path": "$.pin", "variable": "pin", "hideFromModel": true }, { "path": "$.data[*]", "variable": "items", "items": fields }],
        });
        let mut project = crm(
            &format!("http://127.0.0.1:{}", api.port),
            &json!({ "auth": { "type": "bearer", "credential": "key" } }),
            &action,
        );
        let actions = project["webServices"][0]["actions"].as_array_mut().unwrap();
        let first = actions[0].clone();
        actions.extend((1..tools).map(|number| merged(first.clone(), &json!({ "id": format!("act_{number}") }))));
        let (scratch, port) = (Scratch::with_project(&project), reserved_port());
        let mut command = scratch.toolbooth(&["serve", PROJECT, "--listen", &format!("127.0.0.1:{port}")]);
        command.envs([("TOOLBOOTH_GATEWAY_KEY", KEY), ("TOOLBOOTH_SECRET_KEY", "a-token-for-the-api")]);
        Self::start(command, port, scratch)
    }

    /// Three seconds on 32 connections, from that many phone calls. Gives the microseconds of a call, and their number.
    fn load(&self, phone_calls: u32) -> (f64, f64) {
        let run = if phone_calls == u32::MAX { "os.time()" } else { "0" };
        let script = format!(
            "wrk.headers['X-Toolbooth-Secret'] = '{KEY}' n = 0 run = {run}
            request = function() n = n + 1 return wrk.format('POST', nil, nil, (string.gsub([==[{}]==], 'CALL', run .. '-' .. n % {phone_calls}))) end
            done = function(all) io.stderr:write(all.duration, ' ', all.requests, ' ', all.errors.status + all.errors.read) end",
            body("CALL")
        );
        fs::write(self.scratch.path("load.lua"), script).unwrap();
        let mut wrk = self.scratch.command("wrk");
        wrk.args(["-t1", "-c32", "-d3s", "-s", "load.lua", &format!("http://127.0.0.1:{}/retell", self.port)]);
        let told = String::from_utf8(wrk.stderr(Stdio::piped()).output().unwrap().stderr).unwrap();
        let [microseconds, calls, errors] = told.split(' ').map(|it| it.parse().unwrap()).collect::<Vec<f64>>()[..]
        else {
            panic!("{told}")
        };
        assert!(errors < 1.0, "{told}");
        (microseconds / calls, calls)
    }

    /// The milliseconds of each call on one connection.
    fn paced(&self) -> Vec<f64> {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_nodelay(true).unwrap();
        let (mut reader, began) = (BufReader::new(&stream), Instant::now());
        let call = |number: u32| {
            let body = body(&format!("paced-{number}"));
            let request = format!(
                "POST /retell HTTP/1.1\r\nHost: a\r\nX-Toolbooth-Secret: {KEY}\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            );
            sleep((began + PACE * number).saturating_duration_since(Instant::now()));
            let sent = Instant::now();
            (&stream).write_all(request.as_bytes()).unwrap();
            let head: Vec<_> = reader
                .by_ref()
                .lines()
                .map(|line| line.unwrap().to_lowercase())
                .take_while(|line| !line.is_empty())
                .collect();
            let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok()).unwrap();
            reader.read_exact(&mut vec![0; length]).unwrap();
            milliseconds_since(sent)
        };
        (0..PACED_CALLS).map(call).collect()
    }

    fn mebibytes(&self, figure: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(figure)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
