//! What a product person has made of a sentence.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::is_default;
use crate::json;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Review {
    /// A fingerprint of what was heard when it was approved. The approval lapses when that changes.
    #[serde(skip_serializing_if = "is_default")]
    pub approved: String,
    /// For the integrator.
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    /// The flags that were dismissed.
    #[serde(skip_serializing_if = "is_default")]
    pub dismissed: Vec<String>,
}

/// Of a tool's sentences. Each case holds its own.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Reviews {
    #[serde(skip_serializing_if = "is_default")]
    pub say: Review,
    #[serde(skip_serializing_if = "is_default")]
    pub say_on_failure: Review,
    #[serde(skip_serializing_if = "is_default")]
    pub say_while_waiting: Review,
}

impl Review {
    pub fn fingerprint(heard: &impl Serialize) -> String {
        let sum = Sha256::digest(json::compact(heard));
        format!("{:016x}", u64::from_be_bytes(std::array::from_fn(|index| sum[index])))
    }
}
