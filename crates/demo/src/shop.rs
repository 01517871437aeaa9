//! The workshop's and the parts store's APIs. They shout in capitals and say too much, as real ones do.

use std::collections::HashMap;

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, StatusCode};
use serde_json::{Value, json};

use crate::oauth::require_token;
use crate::{Language, PARTS_KEY, Reply, header, refusal};

type Params = Query<HashMap<String, String>>;

const APPLIANCES: [[&str; 2]; 4] =
    [["WASHER", "LAVE-LINGE"], ["OVEN", "FOUR"], ["DRYER", "SÈCHE-LINGE"], ["FRIDGE", "FRIGO"]];
const STATES: [[&str; 2]; 3] =
    [["READY", "PRÊT"], ["AWAITING A PART", "EN ATTENTE D’UNE PIÈCE"], ["ON THE BENCH", "À L’ATELIER"]];
const EVENTS: [[&str; 2]; 3] =
    [["Dropped off", "Dépôt"], ["Diagnosed", "Diagnostic"], ["Quote accepted", "Devis accepté"]];
const SLOTS: [[&str; 2]; 3] = [
    ["Monday morning", "lundi matin"],
    ["Tuesday afternoon", "mardi après-midi"],
    ["Friday morning", "vendredi matin"],
];
const PARTS: [(&str, [&str; 2], u32, u32); 3] = [
    ("pump", ["DRAIN PUMP", "POMPE DE VIDANGE"], 14, 48),
    ("seal", ["DOOR SEAL", "JOINT DE PORTE"], 0, 35),
    ("compressor", ["COMPRESSOR", "COMPRESSEUR"], 2, 1250),
];

pub async fn repairs(
    Path(language): Path<Language>,
    headers: HeaderMap,
    Query(query): Params,
) -> Result<Json<Value>, Reply> {
    require_token(&headers)?;
    let (first_name, locker, count) = match query.get("code").map_or("", String::as_str) {
        "730514" => ("AMINA", "48-17", 2),
        "204060" => ("JEAN-PIERRE", "90-35", 0),
        "118822" => ("LUCIA", "62-08", 1),
        "551010" => ("OMAR", "27-93", 10),
        "999503" => return Err(refusal(StatusCode::SERVICE_UNAVAILABLE, "the workshop's database is down")),
        code if code.len() == 6 && code.bytes().all(|byte| byte.is_ascii_digit()) => {
            return Err(refusal(StatusCode::NOT_FOUND, "no receipt has this code"));
        }
        _ => return Err(refusal(StatusCode::BAD_REQUEST, "code must be six digits")),
    };
    let event = |(day, event): (usize, &[&str; 2])| json!({ "at": format!("2030-01-{:02}T09:30:00Z", day + 7), "event": language.pick(*event), "by": "bench-3" });
    let repair = |index: usize| {
        json!({
            "appliance": language.pick(APPLIANCES[index % APPLIANCES.len()]),
            "price": 145 + 935 * index,
            "state": { "label": language.pick(STATES[index % STATES.len()]), "code": index % STATES.len() },
            "history": EVENTS.iter().enumerate().map(event).collect::<Value>(),
        })
    };
    let customer = json!({ "first_name": first_name, "locker": locker });
    Ok(Json(json!({ "customer": customer, "data": (0..count).map(repair).collect::<Value>() })))
}

pub async fn slots(Path(language): Path<Language>, headers: HeaderMap) -> Result<Json<Value>, Reply> {
    require_token(&headers)?;
    let slot =
        |(index, label): (usize, &[&str; 2])| json!({ "id": index + 1, "label": language.pick(*label), "van": "V2" });
    Ok(Json(json!({ "slots": SLOTS.iter().enumerate().map(slot).collect::<Value>() })))
}

pub async fn book(
    Path(language): Path<Language>,
    headers: HeaderMap,
    Json(visit): Json<Value>,
) -> Result<Reply, Reply> {
    require_token(&headers)?;
    let (id, label) = (1..)
        .zip(SLOTS)
        .find(|(id, _)| visit["slot"] == *id)
        .ok_or(refusal(StatusCode::UNPROCESSABLE_ENTITY, "slot must be the id of a free slot: 1, 2 or 3"))?;
    Ok((StatusCode::CREATED, Json(json!({ "reference": format!("V-{}", 310 + id), "when": language.pick(label) }))))
}

pub async fn cancel(Path((_, reference)): Path<(Language, String)>, headers: HeaderMap) -> Result<StatusCode, Reply> {
    require_token(&headers)?;
    if reference.starts_with("V-") {
        Ok(StatusCode::NO_CONTENT)
    } else {
        Err(refusal(StatusCode::NOT_FOUND, "no such visit"))
    }
}

pub async fn catalogue(headers: HeaderMap) -> Result<Json<Value>, Reply> {
    require_key(&headers)?;
    Ok(Json(json!({ "parts": PARTS.map(|(id, ..)| id) })))
}

pub async fn stock(
    Path(language): Path<Language>,
    headers: HeaderMap,
    Query(query): Params,
) -> Result<Json<Value>, Reply> {
    require_key(&headers)?;
    let part = PARTS.into_iter().find(|(id, ..)| query.get("part").is_some_and(|wanted| wanted == id));
    let (_, name, in_stock, price) = part.ok_or(refusal(StatusCode::NOT_FOUND, "no such part"))?;
    Ok(Json(json!({ "name": language.pick(name), "in_stock": in_stock, "price": price })))
}

fn require_key(headers: &HeaderMap) -> Result<(), Reply> {
    if header(headers, "x-api-key") == Some(PARTS_KEY) {
        Ok(())
    } else {
        Err(refusal(StatusCode::UNAUTHORIZED, "wrong API key"))
    }
}
