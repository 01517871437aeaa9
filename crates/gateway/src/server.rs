//! The HTTP server: who may come in, how much they may send, and a gentle stop.

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, WWW_AUTHENTICATE};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::serve::Listener;
use http_body_util::BodyExt;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use toolbooth_convert::export::KEY_HEADER;
use toolbooth_core::limits::MIB;
use toolbooth_core::secret::Secret;
use toolbooth_core::{Message, Result};

use crate::lanes::Lanes;
use crate::{Gateway, routes};

const SHORTEST_KEY: usize = 16;
const REQUEST_BYTES: usize = 4 * MIB;
/// It also closes a connection that has been idle for this long.
const HEADERS_TIMEOUT: Duration = Duration::from_secs(30);
const BODY_TIMEOUT: Duration = Duration::from_secs(10);
/// At a stop, what a request has to arrive whole, and a last reply to leave.
const GRACE: Duration = Duration::from_secs(2);

/// The digest of the gateway's key, which has one length whatever a client sends.
#[derive(Clone, Copy)]
pub struct Key([u8; 32]);

#[derive(Clone, Copy)]
pub struct Door {
    pub key: Key,
    /// Its route trusts the client's caller check, and hands out hidden values.
    pub serves_dashboard: bool,
}

impl Key {
    pub fn new(secret: Option<&Secret>) -> Result<Self> {
        let secret = secret.map(Secret::trimmed).filter(|secret| secret.expose().chars().count() >= SHORTEST_KEY);
        Ok(Self(Sha256::digest(secret.ok_or(Message::GatewayKeyNeeded { least: SHORTEST_KEY })?.expose()).into()))
    }

    pub(crate) fn derive(&self, purpose: &str) -> [u8; 32] {
        Sha256::new_with_prefix(self.0).chain_update(purpose).finalize().into()
    }

    fn is_in(&self, headers: &HeaderMap) -> bool {
        let bearer = headers.get(AUTHORIZATION).and_then(|value| value.as_bytes().split_at_checked("bearer ".len()));
        let bearer = bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case(b"bearer ")).map(|(_, token)| token);
        let mut offered = headers.get(KEY_HEADER).map(HeaderValue::as_bytes).into_iter().chain(bearer);
        offered.any(|offered| Sha256::digest(offered.trim_ascii())[..].ct_eq(&self.0).into())
    }
}

impl Gateway {
    /// Once `stop` ends it takes no new request, and returns when the calls in progress have their replies.
    pub async fn serve(&self, mut listener: TcpListener, door: Door, stop: impl Future<Output = ()>) -> Result<()> {
        let lanes = Lanes::start().map_err(Message::unexpected)?;
        let (service, connections) = (TowerToHyperService::new(self.router(door)), GracefulShutdown::new());
        let (mut http, mut stop) = (http1::Builder::new(), pin!(stop));
        http.timer(TokioTimer::new()).header_read_timeout(HEADERS_TIMEOUT);
        loop {
            let stream = tokio::select! {
                (stream, _) = Listener::accept(&mut listener) => stream,
                () = &mut stop => break,
            };
            let serve = |stream| connections.watch(http.serve_connection(TokioIo::new(stream), service.clone()));
            // These only fail on a connection that is already gone.
            let _ = stream.set_nodelay(true).and_then(|()| lanes.serve(stream, serve));
        }
        drop(listener);
        let patience = async {
            sleep(GRACE).await;
            self.finish_calls().await;
            sleep(GRACE).await;
        };
        tokio::select! {
            () = connections.shutdown() => {}
            () = patience => {}
        }
        self.finish_calls().await;
        Ok(())
    }

    fn router(&self, door: Door) -> Router {
        let metrics = async |State(gateway): State<Self>| {
            ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], gateway.0.metrics.text())
        };
        routes::all(self, door.serves_dashboard)
            .route("/metrics", get(metrics))
            .route_layer(DefaultBodyLimit::disable())
            .route_layer(middleware::from_fn_with_state(door.key, admit))
            .route("/healthz", get("ok\n"))
            .with_state(self.clone())
    }
}

/// Nothing of a body is kept before the key is known to be right.
async fn admit(State(key): State<Key>, request: Request, next: Next) -> Response {
    if !key.is_in(request.headers()) {
        return (StatusCode::UNAUTHORIZED, [(WWW_AUTHENTICATE, "Bearer")], "The gateway's key is missing or wrong.\n")
            .into_response();
    }
    let (head, body) = request.into_parts();
    match timeout(BODY_TIMEOUT, whole(body)).await.unwrap_or(Err(StatusCode::REQUEST_TIMEOUT)) {
        Ok(bytes) => next.run(Request::from_parts(head, bytes.into())).await,
        Err(status) => status.into_response(),
    }
}

/// It reads on past the limit, since a client that is cut off while it sends does not see the status.
async fn whole(mut body: Body) -> Result<Vec<u8>, StatusCode> {
    let (mut bytes, mut length) = (Vec::new(), 0);
    while let Some(frame) = body.frame().await.filter(|_| length <= 4 * REQUEST_BYTES) {
        let data = frame.map_err(|_| StatusCode::BAD_REQUEST)?.into_data().unwrap_or_default();
        length += data.len();
        bytes.extend_from_slice(if length <= REQUEST_BYTES { &data } else { &[] });
    }
    if length <= REQUEST_BYTES { Ok(bytes) } else { Err(StatusCode::PAYLOAD_TOO_LARGE) }
}
