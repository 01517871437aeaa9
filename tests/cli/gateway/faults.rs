use std::fs;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use toolbooth_tests::{Api, Reply};

use super::{Gateway, KEY, NEVER, shop, until};
use crate::Terminal;

#[tokio::test]
async fn a_hanging_api_or_token_server_delays_only_its_own_calls() {
    let (healthy, hanging) = (Api::start().await, Api::start().await);
    for path in ["/hang", "/token"] {
        hanging.on(path, [Reply::json(&json!({})).after(NEVER)]);
    }
    let mut project = shop(&healthy.url);
    let oauth = json!({ "type": "oauth2", "tokenUrl": format!("{}/token", hanging.url), "clientId": "shop", "credential": "key" });
    project["webServices"].as_array_mut().unwrap().extend([
        json!({ "id": "slow", "baseUrl": hanging.url, "actions": [{ "id": "hang", "path": "/hang", "timeoutSeconds": 60 }] }),
        json!({ "id": "signed", "baseUrl": hanging.url, "auth": oauth, "actions": [{ "id": "sign", "path": "/x", "timeoutSeconds": 60 }] }),
    ]);
    let terminal = Terminal::new(&project);
    let (gateway, mut waiting) = (Gateway::start(&terminal, &[]).await, JoinSet::new());
    for (number, tool) in (0..40).zip(["hang", "sign"].into_iter().cycle()) {
        let client = gateway.client.clone();
        waiting.spawn(async move { client.call(&format!("c{number}"), tool, json!({})).await });
    }
    until(async || hanging.at("/hang").len() == 20 && !hanging.at("/token").is_empty()).await;

    assert_eq!(gateway.client.call("c0", "find", json!({ "id": "1" })).await["say"], "Found.");
    assert!(waiting.try_join_next().is_none());
    assert_eq!(hanging.at("/token").len(), 1);
}

#[tokio::test]
async fn no_call_is_dropped_by_a_reload_a_broken_file_or_a_stop() {
    let api = Api::start().await;
    api.on("/find/1", [Reply::json(&json!({})).after(Duration::from_millis(20))]);
    api.on("/book", [Reply::json(&json!({ "booked": true })).after(Duration::from_secs(3))]);
    let terminal = Terminal::new(&shop(&api.url));
    let (mut gateway, mut callers) = (Gateway::start(&terminal, &[]).await, JoinSet::new());
    for number in 0..8 {
        let client = gateway.client.clone();
        callers.spawn(async move {
            let mut heard = Vec::new();
            while let Ok(reply) = client.try_call(&format!("c{number}"), "find", json!({ "id": "1" })).await {
                heard.push(reply["say"].clone());
            }
            heard
        });
    }
    until(async || api.received().len() > 16).await;
    let says = async |words: &str| gateway.client.call("probe", "find", json!({ "id": "2" })).await["say"] == words;

    fs::write(terminal.path("p.json"), shop(&api.url).to_string().replace("Found.", "Here it is.")).unwrap();
    until(async || says("Here it is.").await).await;
    let logged = fs::read_to_string(terminal.path("gateway.log")).unwrap().len();
    fs::write(terminal.path("p.json"), "{ broken").unwrap();
    until(async || fs::read(terminal.path("gateway.log")).unwrap()[logged..].windows(9).any(|it| it == b"last good"))
        .await;
    assert!(says("Here it is.").await && callers.try_join_next().is_none());

    let client = gateway.client.clone();
    let booking = tokio::spawn(async move { client.call("last", "book", json!({})).await });
    until(async || !api.at("/book").is_empty()).await;
    gateway.terminate().await;
    assert_eq!(booking.await.unwrap()["result"], json!({ "booked": true }));
    assert!(gateway.process.wait().await.unwrap().success());
    let heard: Vec<Value> = callers.join_all().await.concat();
    assert!(heard.iter().all(|say| say == "Found." || say == "Here it is."));
    assert_eq!(heard.len(), api.at("/find/1").len());
}

#[tokio::test]
async fn slow_oversized_and_malformed_requests_get_their_status_and_send_nothing() {
    let api = Api::start().await;
    let terminal = Terminal::new(&shop(&api.url));
    let gateway = Gateway::start(&terminal, &[]).await;
    let mut slow = TcpStream::connect(gateway.client.url.trim_start_matches("http://")).await.unwrap();
    let head = format!("POST /retell HTTP/1.1\r\nHost: a\r\nX-Toolbooth-Secret: {KEY}\r\nContent-Length: 99\r\n\r\n{{");
    slow.write_all(head.as_bytes()).await.unwrap();

    let good = json!({ "name": "find", "args": { "id": "1" } }).to_string();
    let cases = [
        ("/retell", "gateway-key-0123456788", good.clone(), 401),
        ("/metrics", "", String::new(), 401),
        ("/dashboard/find", KEY, "{}".into(), 404),
        ("/retell", KEY, "{\"name\":".into(), 400),
        ("/vapi", KEY, good, 400),
        ("/elevenlabs/find", KEY, "[".repeat(100_000), 400),
        ("/retell", KEY, " ".repeat(5 << 20), 413),
    ];
    for (path, key, body, status) in cases {
        let request = gateway.client.http.post(format!("{}{path}", gateway.client.url)).bearer_auth(key).body(body);
        assert_eq!(request.send().await.unwrap().status(), status, "{path}");
    }
    let mut status = [0; 12];
    slow.read_exact(&mut status).await.unwrap();
    assert_eq!((&status, api.received().len()), (b"HTTP/1.1 408", 0));
}

#[tokio::test]
async fn no_argument_moves_a_request_to_another_host_or_route() {
    let (api, other) = (Api::start().await, Api::start().await);
    let terminal = Terminal::new(&shop(&api.url));
    let gateway = Gateway::start(&terminal, &[]).await;
    let host = other.url.trim_start_matches("http:");
    for id in ["..", ".", "../book", "%2e%2e/book", "a?b=c", "a#b", "a\\..\\book", "a\r\nHost: b", host, &other.url] {
        gateway.client.call("c", "find", json!({ "id": id })).await;
    }
    for request in api.received() {
        let rest = request.uri.path().strip_prefix("/find/").unwrap();
        assert!(!rest.contains('/') && !rest.starts_with("%2e") && request.uri.query().is_none(), "{}", request.uri);
    }
    assert_eq!((api.received().len(), other.received().len()), (8, 0));
}

#[tokio::test]
async fn of_a_thousand_interleaved_phone_calls_none_gets_the_value_of_another() {
    const CALLS: usize = 1000;
    const AT_ONCE: usize = 50;
    let api = Api::start().await;
    for number in 0..CALLS {
        api.on(&format!("/find/{number}"), [Reply::json(&json!({ "pin": format!("pin-{number}") }))]);
    }
    let terminal = Terminal::new(&shop(&api.url));
    let gateway = Gateway::start(&terminal, &[]).await;
    for tool in ["find", "use_pin"] {
        let mut lines = JoinSet::new();
        for line in 0..AT_ONCE {
            let client = gateway.client.clone();
            lines.spawn(async move {
                for number in (line..CALLS).step_by(AT_ONCE) {
                    let reply = client.call(&format!("c{number}"), tool, json!({ "id": number.to_string() })).await;
                    assert!(!reply.to_string().contains("pin-"), "{reply}");
                }
            });
        }
        lines.join_all().await;
    }
    let sent = api.at("/use");
    assert_eq!(sent.len(), CALLS);
    for request in sent {
        let query: std::collections::HashMap<_, _> =
            url::form_urlencoded::parse(request.uri.query().unwrap().as_bytes()).collect();
        assert_eq!(query["pin"], format!("pin-{}", query["id"]));
    }
}
