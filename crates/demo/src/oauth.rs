//! The shop's OAuth 2.0 server. A token is just its own expiry: this is a stage prop, and guards nothing.

use std::time::{SystemTime, UNIX_EPOCH};

use axum::http::{HeaderMap, StatusCode};
use axum::{Form, Json};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::json;

use crate::{CLIENT_ID, CLIENT_SECRET, Reply, header, refusal};

const LIFETIME_SECONDS: u64 = 3600;
const SCOPES: [&str; 2] = ["repairs.read", "visits.write"];
const TOKEN_PREFIX: &str = "workshop-token-";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TokenRequest {
    grant_type: String,
    client_id: String,
    client_secret: String,
    scope: String,
}

pub async fn token(headers: HeaderMap, Form(request): Form<TokenRequest>) -> Reply {
    let refuse = |status, error: &str, why: &str| (status, Json(json!({ "error": error, "error_description": why })));
    let basic = format!("Basic {}", BASE64_STANDARD.encode(format!("{CLIENT_ID}:{CLIENT_SECRET}")));
    let in_body = request.client_id == CLIENT_ID && request.client_secret == CLIENT_SECRET;
    if header(&headers, "authorization") != Some(&basic) && !in_body {
        return refuse(StatusCode::UNAUTHORIZED, "invalid_client", "unknown client or wrong secret");
    }
    if request.grant_type != "client_credentials" {
        return refuse(StatusCode::BAD_REQUEST, "unsupported_grant_type", "only client_credentials is offered");
    }
    if request.scope.split_whitespace().any(|scope| !SCOPES.contains(&scope)) {
        return refuse(StatusCode::BAD_REQUEST, "invalid_scope", "the scopes are repairs.read and visits.write");
    }
    let token = json!({
        "access_token": format!("{TOKEN_PREFIX}{}", now() + LIFETIME_SECONDS),
        "token_type": "Bearer",
        "expires_in": LIFETIME_SECONDS,
        "scope": if request.scope.is_empty() { SCOPES.join(" ") } else { request.scope },
    });
    (StatusCode::OK, Json(token))
}

pub fn require_token(headers: &HeaderMap) -> Result<(), Reply> {
    let token = header(headers, "authorization").and_then(|value| value.strip_prefix("Bearer "));
    let expiry = token.and_then(|token| token.strip_prefix(TOKEN_PREFIX)?.parse::<u64>().ok());
    if expiry > Some(now()) { Ok(()) } else { Err(refusal(StatusCode::UNAUTHORIZED, "missing or expired token")) }
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_secs())
}
