//! The readings whose words are the user's: one for each count, or one for each value.

use serde::{Deserialize, Serialize};
use toolbooth_core::reading::Reading;
use toolbooth_core::{Message, json, voice};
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
            // Words for one date or amount would leave every other unread.
            Ok(_) => return None,
            _ if samples
                .iter()
                .flat_map(|it| voice::traps(it))
                .any(|it| matches!(it, Message::ReadsIsoDate { .. })) =>
            {
                return None;
            }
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

#[test]
fn a_date_takes_no_words_of_its_own_and_a_status_does() {
    let offered = |reading, sample: &str| OwnWords::offered(reading, &[sample.into()]).is_some();
    assert_eq!(
        [offered("dateTime", "2026-04-14T09:30"), offered("", "2026-04-14"), offered("", "READY")],
        [false, false, true]
    );
}
