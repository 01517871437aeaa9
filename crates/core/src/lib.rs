//! What a tool is and what a phone call means. No I/O, no async, no clock.
//!
//! A project compiles into a [`tool::Toolbox`]. A tool call then has two pure halves: [`call::prepare`] turns a tool,
//! the [`state::CallState`] and the arguments into a request, and [`call::conclude`] turns what came back into a trace
//! and the next state. Someone else carries the bytes.
//!
//! The modules stand on floors, in the order below. None uses a later floor, and no two use each other.

// Text and JSON
pub mod catalogue;
pub mod json;
pub mod limits;
mod memo;
mod message;
pub mod names;
pub mod path;
pub mod schema;
pub mod secret;
pub mod segment;
pub mod template;
pub mod tree;
pub mod wire;
mod xml;

// The project, as it is stored
pub mod flow;
pub mod lint;
mod problem;
pub mod project;
pub mod reading;

// The compiled tool
pub mod tool;

// The request
pub mod request;

// One tool call
pub mod call;
pub mod hiding;
pub mod mapping;
pub mod state;
pub mod variables;

// The phone call
pub mod conversation;
pub mod personal;
pub mod scenario;
pub mod voice;

// The project as a whole
pub mod audit;
pub mod check;
pub mod drift;
mod spoken_once;

pub use catalogue::Locale;
pub use message::{Message, Result};
pub use problem::{Problem, Remedy, Severity};
