//! The endpoints of the example's Function tools.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::Json;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode};
use serde_json::{Value, json};

use crate::{Language, Reply, TICKETS_TOKEN, header, refusal};

/// A wrong token is refused. None at all is fine, so that the guide's example runs in any project.
fn check_token(headers: &HeaderMap) -> Result<(), Reply> {
    match header(headers, "authorization") {
        Some(given) if given != format!("Bearer {TICKETS_TOKEN}") => {
            Err(refusal(StatusCode::UNAUTHORIZED, "wrong token"))
        }
        _ => Ok(()),
    }
}

pub async fn create(
    Path(language): Path<Language>,
    headers: HeaderMap,
    Json(ticket): Json<Value>,
) -> Result<Reply, Reply> {
    check_token(&headers)?;
    let fault = ticket["fault"].as_str().ok_or(refusal(StatusCode::UNPROCESSABLE_ENTITY, "fault is required"))?;
    // The same key gives the same ticket, as an idempotent endpoint would.
    let mut hasher = DefaultHasher::new();
    ticket["idempotency_key"].as_str().unwrap_or(fault).hash(&mut hasher);
    let created = json!({
        "ticket": format!("R-{}", 2000 + hasher.finish() % 1000),
        "status": language.pick(["open", "ouvert"]),
        "callback_within_hours": if ticket["urgent"] == true { 2 } else { 24 },
    });
    Ok((StatusCode::CREATED, Json(created)))
}

pub async fn estimate(headers: HeaderMap, Json(request): Json<Value>) -> Result<Json<Value>, Reply> {
    check_token(&headers)?;
    let from = match request["appliance"].as_str() {
        Some("washer") => 90,
        Some("dryer") => 80,
        Some("oven") => 110,
        Some("fridge") => 130,
        _ => return Err(refusal(StatusCode::UNPROCESSABLE_ENTITY, "appliance must be washer, dryer, oven or fridge")),
    };
    Ok(Json(json!({ "from": from, "to": from * 2, "currency": "EUR" })))
}
