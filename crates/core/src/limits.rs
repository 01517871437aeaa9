//! Every stated limit and budget.

use std::ops::RangeInclusive;
use std::time::Duration;

pub const MIB: usize = 1024 * 1024;
/// After decompression.
pub const ANSWER_BYTES: usize = 32 * MIB;
/// On the gateway, unless it is told otherwise.
pub const SERVED_ANSWER_BYTES: usize = MIB;
pub const FILE_BYTES: usize = 64 * MIB;
/// The caller check takes 60 times the size of a turn in memory.
pub const TRANSCRIPT_BYTES: usize = 4 * MIB;
/// In one answer or file. Each takes about 100 bytes of memory, however short its text.
pub const VALUES: usize = 3_000_000;
/// Enforced by `serde_json`.
pub const JSON_DEPTH: usize = 128;
/// A level can become an array and an object, which must stay within the depth of JSON.
pub const XML_DEPTH: usize = 60;
pub const REDIRECTS: usize = 5;
pub const TIMEOUT_SECONDS: RangeInclusive<f64> = 1.0..=600.0;
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
/// How much of an error's body the model is quoted.
pub const QUOTED_CHARS: usize = 1000;
/// The silence that a caller takes for a short pause.
pub const SILENCE_BUDGET_MS: u32 = 500;
/// From here on, what the model gets is worth a warning.
pub const LONG_ANSWER_BYTES: usize = 10_000;
/// How long a text a voice is given.
pub const SPOKEN_CHARS: usize = 5000;
