//! The pieces of HTTP: URLs, headers and their encodings.

mod encode;
mod header;
pub mod url;

pub use encode::{FORM, JSON, decode, encode, form_value};
pub use header::{CONTENT_TYPE, FRAMING, Header, is_header_name, is_header_value};
