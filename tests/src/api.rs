//! A scripted HTTP server that remembers what it was sent.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::http::{HeaderMap, Method, Response, Uri};
use parking_lot::Mutex;
use serde_json::Value;

#[derive(Debug, Clone)]
pub struct Reply {
    status: u16,
    headers: HashMap<&'static str, String>,
    body: Vec<u8>,
    delay: Duration,
}

#[derive(Debug, Clone)]
pub struct Received {
    pub method: Method,
    pub uri: Uri,
    pub headers: HeaderMap,
    pub body: String,
}

#[derive(Default)]
struct Script {
    replies: HashMap<String, VecDeque<Reply>>,
    received: Vec<Received>,
}

pub struct Api {
    pub url: String,
    script: Arc<Mutex<Script>>,
}

impl Reply {
    pub fn new(status: u16, body: impl Into<Vec<u8>>) -> Self {
        let headers = [("content-type", "application/json".into())].into();
        Self { status, headers, body: body.into(), delay: Duration::ZERO }
    }

    pub fn json(body: &Value) -> Self {
        Self::new(200, body.to_string())
    }

    pub fn header(mut self, name: &'static str, value: &str) -> Self {
        self.headers.insert(name, value.into());
        self
    }

    pub fn after(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }
}

impl Received {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| std::str::from_utf8(value.as_bytes()).unwrap())
    }
}

impl Api {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let api = Self { url: format!("http://{}", listener.local_addr().unwrap()), script: Arc::default() };
        let script = api.script.clone();
        let answer = async move |method: Method, uri: Uri, headers: HeaderMap, body: String| {
            let reply = script.lock().answer(Received { method, uri, headers, body });
            tokio::time::sleep(reply.delay).await;
            let start = Response::builder().status(reply.status);
            let head = reply.headers.into_iter().fold(start, |head, (name, value)| head.header(name, value));
            head.body(Body::from(reply.body)).unwrap()
        };
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(answer)).into_future());
        api
    }

    /// Answers `path` with each reply in turn, and then repeats the last. Other paths get `{}`.
    pub fn on(&self, path: &str, replies: impl IntoIterator<Item = Reply>) {
        self.script.lock().replies.insert(path.into(), replies.into_iter().collect());
    }

    pub fn received(&self) -> Vec<Received> {
        self.script.lock().received.clone()
    }

    pub fn at(&self, path: &str) -> Vec<Received> {
        self.received().into_iter().filter(|request| request.uri.path() == path).collect()
    }
}

impl Script {
    fn answer(&mut self, request: Received) -> Reply {
        let next =
            |queue: &mut VecDeque<Reply>| if queue.len() > 1 { queue.pop_front() } else { queue.front().cloned() };
        let reply = self.replies.get_mut(request.uri.path()).and_then(next);
        self.received.push(request);
        reply.unwrap_or_else(|| Reply::new(200, "{}"))
    }
}
