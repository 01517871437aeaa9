use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const CONTENT_TYPE: &str = "content-type";
/// The HTTP library frames the body, and a stale copy of these would corrupt it.
pub const FRAMING: [&str; 2] = ["content-length", "transfer-encoding"];
/// Headers that hold a secret whoever wrote them.
const SECRET_HEADERS: [&str; 7] =
    ["authorization", "proxy-authorization", "cookie", "set-cookie", "x-api-key", "api-key", "x-auth-token"];

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Header {
    pub name: String,
    pub value: String,
}

impl Header {
    pub fn new(name: &str, value: impl Into<String>) -> Self {
        Self { name: name.to_ascii_lowercase(), value: value.into() }
    }

    pub(crate) fn holds_secret(name: &str) -> bool {
        SECRET_HEADERS.iter().any(|known| name.eq_ignore_ascii_case(known))
    }
}

pub fn is_header_name(name: &str) -> bool {
    http::HeaderName::from_bytes(name.as_bytes()).is_ok()
}

pub fn is_header_value(value: &str) -> bool {
    http::HeaderValue::from_bytes(value.as_bytes()).is_ok()
}
