//! Example answers as saved responses.

use serde_json::Value;
use toolbooth_core::json;
use toolbooth_core::project::SavedResponse;

use super::first;
use super::ids::Ids;

const MOST_KEPT: usize = 8;

pub fn new(name: &str, status: u16, media_type: &str, example: &Value) -> SavedResponse {
    // JSON examples often come as text.
    let parsed = example.as_str().map_or_else(|| Some(example.clone()), |text| json::parse(text).ok());
    let body = match parsed {
        Some(value) if json::is_container(&value) => value.to_string(),
        _ => json::text(example).into_owned(),
    };
    let is_default = media_type.starts_with("application/json") || media_type.contains('*');
    SavedResponse {
        name: first([name, &status.to_string()]).into(),
        status,
        body,
        content_type: if is_default { String::new() } else { media_type.into() },
        ..SavedResponse::default()
    }
}

/// The first few, successes first, each under a name of its own.
pub fn finish(responses: &mut Vec<SavedResponse>) {
    responses.retain(|response| (200..600).contains(&response.status));
    responses.sort_by_key(|response| response.status >= 300);
    responses.truncate(MOST_KEPT);
    let mut names = Ids::default();
    for response in responses {
        response.name = names.take_as_is(&response.name);
    }
}
