//! What the end-to-end tests share: servers on loopback, and the built binaries.

mod api;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

pub use api::{Api, Received, Reply};

/// Has signs that every encoding changes, after a start that none does.
pub const SECRET: &str = "canary+7/x=Zq";

/// `cargo test --workspace` builds the binaries one folder above the tests. `make bench` names another folder.
pub fn binary(name: &str) -> PathBuf {
    let beside_tests = || std::env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
    let path = std::env::var_os("TOOLBOOTH_BINARIES").map_or_else(beside_tests, PathBuf::from).join(name);
    assert!(path.exists(), "{name} is not built: run `make test`");
    path
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Serves the example's API on a port of its own, and gives its origin.
pub async fn serve_demo() -> String {
    let server = toolbooth_demo::Server::bind(0).await.unwrap();
    let origin = format!("http://{}", server.address().unwrap());
    tokio::spawn(server.run());
    origin
}

/// Refuses connections until a server listens there. It stays bound, so that the system gives it to nobody else.
pub fn reserved_port() -> u16 {
    let socket = Box::leak(Box::new(tokio::net::TcpSocket::new_v4().unwrap()));
    socket.set_reuseaddr(true).unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    socket.local_addr().unwrap().port()
}

pub fn merged(mut base: Value, more: &Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

/// A project with the credential `key` and the service `crm`, whose first action is `crm.act`.
pub fn crm(base_url: &str, service: &Value, action: &Value) -> Value {
    let action = merged(json!({ "id": "act", "path": "/x", "description": "Finds the caller's file." }), action);
    let service = merged(json!({ "id": "crm", "baseUrl": base_url, "actions": [action] }), service);
    json!({ "formatVersion": 1, "name": "Shop", "credentials": [{ "id": "key" }], "webServices": [service] })
}

/// The files under `folder` that hold `text`.
pub fn files_holding(folder: &Path, text: &str) -> Vec<PathBuf> {
    let search = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => files_holding(&path, text),
        path if path.is_file() && String::from_utf8_lossy(&std::fs::read(&path).unwrap()).contains(text) => vec![path],
        _ => Vec::new(),
    };
    std::fs::read_dir(folder).unwrap().flat_map(search).collect()
}
