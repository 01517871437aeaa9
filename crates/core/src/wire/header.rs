use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const CONTENT_TYPE: &str = "content-type";
/// The HTTP library frames the body, and a stale copy of these would corrupt it.
pub const FRAMING: [&str; 2] = ["content-length", "transfer-encoding"];

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Header {
    pub name: String,
    pub value: String,
}

impl Header {
    pub fn new(name: &str, value: impl Into<String>) -> Self {
        Self { name: name.to_ascii_lowercase(), value: value.into() }
    }
}

pub fn is_header_name(name: &str) -> bool {
    http::HeaderName::from_bytes(name.as_bytes()).is_ok()
}

pub fn is_header_value(value: &str) -> bool {
    http::HeaderValue::from_bytes(value.as_bytes()).is_ok()
}
