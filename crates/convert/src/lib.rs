//! Tools in other people's formats. No I/O.

pub mod chat;
pub mod export;
pub mod import;
pub mod record;
