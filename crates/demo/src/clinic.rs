//! The clinic's diary. Like many real APIs, it refuses with a 200.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, StatusCode};
use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time, Weekday, time};
use jiff::tz::{TimeZone, TimeZoneDatabase};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{CLINIC_KEY, Language, Reply, header, refusal};

/// Each as its id, first name, surname and date of birth.
const PATIENTS: [[&str; 4]; 2] =
    [["pat_7Q2K9XW4", "Awa", "Diallo", "1984-03-12"], ["pat_3M8R5TZ1", "Paul", "Martin", "1957-11-02"]];
const SLOTS: [Time; 3] = [time(9, 30, 0, 0), JUST_TAKEN, time(14, 15, 0, 0)];
/// It is always on offer, and somebody else always gets it first.
const JUST_TAKEN: Time = time(11, 0, 0, 0);
const REFERENCE: &str = "C-482";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Search {
    surname: String,
    birth_date: String,
}

#[derive(Deserialize)]
pub struct Day {
    day: Date,
}

fn check_key(headers: &HeaderMap) -> Result<(), Reply> {
    (header(headers, "x-api-key") == Some(CLINIC_KEY))
        .then_some(())
        .ok_or(refusal(StatusCode::UNAUTHORIZED, "wrong key"))
}

fn zone(language: Language) -> TimeZone {
    TimeZoneDatabase::bundled().get(language.pick(["Europe/London", "Europe/Paris"])).expect("both are bundled")
}

fn slots_on(day: Date) -> &'static [Time] {
    match day.weekday() {
        Weekday::Sunday => &[],
        Weekday::Saturday => &SLOTS[..1],
        _ => &SLOTS,
    }
}

fn written(start: DateTime, zone: &TimeZone) -> String {
    let offset = zone.to_timestamp(start).map(|instant| instant.display_with_offset(zone.to_offset(instant)));
    offset.map(|start| start.to_string()).unwrap_or_default()
}

fn declined(error: &str) -> Json<Value> {
    Json(json!({ "ok": false, "error": error }))
}

pub async fn patient(headers: HeaderMap, Query(search): Query<Search>) -> Result<Json<Value>, Reply> {
    check_key(&headers)?;
    let is_sought =
        |[.., surname, born]: &[&str; 4]| surname.eq_ignore_ascii_case(&search.surname) && *born == search.birth_date;
    Ok(match PATIENTS.into_iter().find(is_sought) {
        Some([id, first_name, ..]) => Json(json!({ "ok": true, "patient": { "id": id, "firstName": first_name } })),
        None => declined("no_match"),
    })
}

pub async fn slots(
    Path(language): Path<Language>,
    headers: HeaderMap,
    Query(Day { day }): Query<Day>,
) -> Result<Json<Value>, Reply> {
    check_key(&headers)?;
    let slot = |at: &Time| json!({ "start": written(day.to_datetime(*at), &zone(language)) });
    Ok(Json(json!({ "ok": true, "slots": slots_on(day).iter().map(slot).collect::<Value>() })))
}

pub async fn book(
    Path(language): Path<Language>,
    headers: HeaderMap,
    Json(asked): Json<Value>,
) -> Result<Json<Value>, Reply> {
    check_key(&headers)?;
    let missing = |what| refusal(StatusCode::UNPROCESSABLE_ENTITY, &format!("{what} is missing or unknown"));
    header(&headers, "idempotency-key").ok_or(missing("Idempotency-Key"))?;
    let [id, ..] = PATIENTS.into_iter().find(|[id, ..]| asked["patient"]["id"] == *id).ok_or(missing("patient.id"))?;
    let (zone, text) = (zone(language), asked["slot"]["start"].as_str().unwrap_or_default());
    let start = text.parse().map(|instant: Timestamp| zone.to_datetime(instant)).or_else(|_| text.parse::<DateTime>());
    Ok(match start.map_err(|_| missing("slot.start"))? {
        start if !slots_on(start.date()).contains(&start.time()) => declined("no_such_slot"),
        start if start.time() == JUST_TAKEN => declined("slot_taken"),
        start => Json(json!({
            "ok": true,
            "appointment": { "reference": REFERENCE, "start": written(start, &zone), "patientId": id },
        })),
    })
}

pub async fn cancel(Path((_, reference)): Path<(Language, String)>, headers: HeaderMap) -> Result<StatusCode, Reply> {
    check_key(&headers)?;
    let is_known = reference.eq_ignore_ascii_case(REFERENCE);
    is_known
        .then_some(StatusCode::NO_CONTENT)
        .ok_or(refusal(StatusCode::NOT_FOUND, "no appointment has this reference"))
}
