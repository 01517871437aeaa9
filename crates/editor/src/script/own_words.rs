//! The readings whose words are the user's: one for each count, or one for each value.

use serde::{Deserialize, Serialize};
use toolbooth_core::json;
use toolbooth_core::reading::Reading;
use ts_rs::TS;

#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum OwnWords {
    /// `#` stands for the number.
    Count { none: String, one: String, several: String },
    /// Each value, with what is said for it.
    Words { pairs: Vec<(String, String)> },
}

impl OwnWords {
    /// What to start from, for a value that has these `samples` and is read as `reading`.
    pub(super) fn offered(reading: &str, samples: &[String]) -> Option<Self> {
        let mut pairs = match reading.parse() {
            Ok(Reading::Count([none, one, several])) => return Some(Self::Count { none, one, several }),
            Ok(Reading::Words(pairs)) => pairs,
            _ if !samples.is_empty() && samples.iter().all(|sample| sample.parse::<u64>().is_ok()) => {
                return Some(Self::Count { none: "0".into(), one: "1".into(), several: "#".into() });
            }
            _ => Vec::new(),
        };
        for sample in samples.iter().filter(|sample| !sample.is_empty() && !sample.contains('\n')) {
            pairs.extend(pairs.iter().all(|(value, _)| value != sample).then(|| (sample.clone(), sample.clone())));
        }
        (!pairs.is_empty()).then_some(Self::Words { pairs })
    }

    pub(super) fn reading(&self) -> String {
        let quoted = |text: &String| json::compact(&text.trim());
        match self {
            Self::Count { none, one, several } => format!("count({})", [none, one, several].map(quoted).join(", ")),
            Self::Words { pairs } => {
                let pairs = pairs.iter().map(|(value, said)| format!("{}={}", quoted(value), quoted(said)));
                format!("words({})", pairs.collect::<Vec<_>>().join(", "))
            }
        }
    }
}
