use serde::{Deserialize, Serialize};
use toolbooth_core::project::{SavedFailure, SavedResponse};
use ts_rs::TS;

use super::{Faults, extra, rest, text_of};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SavedResponseForm {
    pub name: String,
    pub status: String,
    pub body: String,
    pub content_type: String,
    pub delay_ms: String,
    pub timeout: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub failure: Option<SavedFailure>,
    /// The arguments that select it, as JSON text.
    pub when: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub stand_ins: Vec<String>,
    pub rest: String,
}

impl SavedResponseForm {
    pub fn new(response: &SavedResponse) -> Self {
        Self {
            name: response.name.clone(),
            status: response.status.to_string(),
            body: response.body.clone(),
            content_type: response.content_type.clone(),
            delay_ms: text_of(Some(&response.delay_ms).filter(|delay| **delay > 0)),
            timeout: response.timeout,
            failure: response.failure.clone(),
            when: rest(&response.when),
            stand_ins: response.stand_ins.clone(),
            rest: rest(&response.extra),
        }
    }

    pub(super) fn read_all(forms: &[Self], faults: &mut Faults) -> Vec<SavedResponse> {
        let read = |(index, form): (usize, &Self)| {
            let field = |key: &str| format!("savedResponses.{index}.{key}");
            SavedResponse {
                name: form.name.trim().into(),
                status: faults.number(&field("status"), &form.status).unwrap_or(SavedResponse::default().status),
                body: form.body.clone(),
                content_type: form.content_type.trim().into(),
                delay_ms: faults.number(&field("delayMs"), &form.delay_ms).unwrap_or_default(),
                timeout: form.timeout,
                failure: form.failure.clone(),
                when: faults.json(&field("when"), &form.when).unwrap_or_default(),
                stand_ins: form.stand_ins.clone(),
                extra: extra(&form.rest),
            }
        };
        forms.iter().enumerate().map(read).collect()
    }
}
