//! Compares dates and times by their meaning.
//!
//! `lexeme` gives each word its sense, and `grammar` reads a `moment` from each phrase: what was said of a `day`, and
//! of the `clock`. Each of those has a set of readings. `history` applies corrections and joins a day and a time that
//! were said apart. The claimed `value` then has to be among the readings of a moment.

mod clock;
mod day;
mod grammar;
mod history;
mod lexeme;
mod moment;
mod numeric;
mod value;

use crate::pattern::Pattern;
use crate::speech::Speech;
use crate::transcript::Transcript;
use crate::{Found, Miss, Role, Setting, Span, utterance};
use moment::Moment;
pub use value::Value;

/// `written` is the value as a text, which counts too.
pub fn find(
    value: &Value,
    written: &Pattern,
    transcript: &Transcript<'_>,
    setting: Setting<'_>,
) -> Result<Found, Miss> {
    let utterances = utterance::of(Role::Caller, transcript);
    let moments = history::of(&utterances, value.kind(), transcript, setting);
    let is_claimed = |moment: &&Moment| value.is_reading_of(moment, setting.now);
    let last = moments.iter().rfind(is_claimed);
    if last.is_some_and(|moment| moment.is_withdrawn) {
        return Err(Miss::Corrected);
    }

    let literal = Speech::new(&utterances, written.shape, transcript).find(written);
    let words_of = |moment: &Moment| moment.words_for(value.kind()).to_vec();
    if let Some(spans) = last.map(words_of).filter(|spans| transcript.is_recent(spans)) {
        return Ok(Found { spans, is_converted: !literal.is_ok_and(|found| !found.is_converted) });
    }
    let miss = match literal {
        // "10:30 pm" does not say 10:30.
        Ok(found) if moments.iter().any(|moment| says_more(&moment.clock_words, &found.spans)) => Miss::NotSaid,
        Ok(found) => return Ok(found),
        Err(_) if last.is_some() => Miss::TooLongAgo,
        Err(miss) => miss,
    };
    if miss != Miss::NotSaid {
        return Err(miss);
    }

    let mut standing =
        moments.iter().rev().filter(|moment| !moment.is_withdrawn).map(|moment| (moment, words_of(moment)));
    if let Some((moment, words)) = standing.find(|(_, words)| !words.is_empty() && transcript.is_recent(words)) {
        return Err(transcript.heard_instead(&words, value.write_readings_of(moment, setting.now)));
    }
    let agent = history::of(&utterance::of(Role::Agent, transcript), value.kind(), transcript, setting);
    Err(if agent.iter().any(|moment| is_claimed(&moment)) { Miss::OnlyAgentSaid } else { Miss::NotSaid })
}

/// Whether `words` hold all of `part`, and more.
fn says_more(words: &[Span], part: &[Span]) -> bool {
    let holds = |inner: &Span| {
        words.iter().any(|outer| {
            outer.turn == inner.turn && outer.bytes.start <= inner.bytes.start && inner.bytes.end <= outer.bytes.end
        })
    };
    words != part && part.iter().all(holds)
}
