//! What a tool is and what a call means. No I/O, no async, no clock.
//!
//! A call has two pure halves. [`call::prepare`] turns a tool and its arguments into a request, and
//! [`call::conclude`] turns the tool and what came back into a trace. Someone else carries the bytes.

pub mod call;
pub mod catalogue;
pub mod check;
pub mod json;
pub mod limits;
pub mod mapping;
mod memo;
mod message;
pub mod names;
pub mod oauth;
mod problem;
pub mod project;
pub mod rehearsal;
pub mod request;
pub mod schema;
pub mod secret;
pub mod template;
pub mod variables;
pub mod voice;

pub use catalogue::Locale;
pub use message::Message;
pub use problem::{Problem, Severity};

pub type Result<T, E = Message> = std::result::Result<T, E>;
