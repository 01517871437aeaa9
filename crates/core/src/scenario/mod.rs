//! Scenarios: playing one, judging it, and writing one from a rehearsal.

mod check;
mod compare;
mod judge;
mod player;
mod record;

pub use check::{Check, CheckId, CheckKind};
pub use compare::{Mismatch, mismatches};
pub use judge::leak_checks;
pub use player::{Cue, Player, Run};
pub use record::Recorder;
