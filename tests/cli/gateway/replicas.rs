//! Two gateways and a real Redis.

use serde_json::json;
use tokio::net::TcpStream;
use tokio::process::Child;
use toolbooth_tests::{Api, Reply, files_holding, reserved_port};

use super::{Gateway, NEVER, shop, until};
use crate::Terminal;

/// It writes each change to its folder at once, so that a restart loses nothing.
async fn redis(terminal: &Terminal, port: u16) -> Child {
    let mut command = terminal.command("redis-server");
    command.args([
        "--bind",
        "127.0.0.1",
        "--port",
        &port.to_string(),
        "--appendonly",
        "yes",
        "--appendfsync",
        "always",
    ]);
    let server = command.stdout(std::process::Stdio::null()).spawn().expect("`make test` installs redis-server");
    until(async || TcpStream::connect(("127.0.0.1", port)).await.is_ok()).await;
    server
}

/// Once each can reach Redis.
async fn replicas(terminal: &Terminal, port: u16) -> [Gateway; 2] {
    let state = ["--state", &format!("redis://127.0.0.1:{port}")];
    let both = [Gateway::start(terminal, &state).await, Gateway::start(terminal, &state).await];
    for gateway in &both {
        until(async || gateway.client.call("warm", "find", json!({ "id": "0" })).await["say"] == "Found.").await;
    }
    both
}

#[tokio::test]
async fn replicas_share_a_call_which_outlasts_a_restart_of_redis() {
    let (api, port) = (Api::start().await, reserved_port());
    api.on("/find/7", [Reply::json(&json!({ "pin": "ZX9911" }))]);
    let terminal = Terminal::new(&shop(&api.url));
    let mut server = redis(&terminal, port).await;
    let [one, other] = replicas(&terminal, port).await;
    one.client.call("canary-call", "find", json!({ "id": "7" })).await;

    server.kill().await.unwrap();
    assert_eq!(other.client.call("canary-call", "use_pin", json!({})).await["result"]["status"], "FAILED");
    assert!(api.at("/use").is_empty());
    assert!(files_holding(&terminal.path("appendonlydir"), "toolbooth:").len() == 1);
    for secret in ["ZX9911", "canary-call"] {
        assert!(files_holding(&terminal.path("appendonlydir"), secret).is_empty());
    }

    let _server = redis(&terminal, port).await;
    until(async || other.client.call("canary-call", "use_pin", json!({})).await["result"] == json!({})).await;
    assert_eq!(api.at("/use")[0].uri, "/use?pin=ZX9911");
}

#[tokio::test]
async fn a_write_goes_once_whether_it_reaches_both_replicas_or_one_dies_sending_it() {
    let (api, port) = (Api::start().await, reserved_port());
    let booked = Reply::json(&json!({ "booked": true }));
    api.on("/book", [booked.clone().after(std::time::Duration::from_millis(300)), booked.after(NEVER)]);
    let terminal = Terminal::new(&shop(&api.url));
    let _server = redis(&terminal, port).await;
    let [mut one, other] = replicas(&terminal, port).await;

    let (first, second) =
        tokio::join!(one.client.call("a", "book", json!({})), other.client.call("a", "book", json!({})));
    assert_eq!((&first["result"], &first, api.at("/book").len()), (&json!({ "booked": true }), &second, 1));

    let client = one.client.clone();
    let cut_off = tokio::spawn(async move { client.try_call("b", "book", json!({})).await });
    until(async || api.at("/book").len() == 2).await;
    one.process.kill().await.unwrap();
    assert!(cut_off.await.unwrap().is_err());
    let repeat = other.client.call("b", "book", json!({})).await;
    assert_eq!((&repeat["result"]["error_type"], api.at("/book").len()), (&json!("outcome_unknown"), 2));
}
