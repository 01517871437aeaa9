//! Phone numbers, which callers say as they would dial them from their region.

use std::ops::RangeInclusive;

use phonenumber::country::Id;
use phonenumber::metadata::{DATABASE, Descriptor, Descriptors};
use phonenumber::{Metadata, Mode, PhoneNumber};

use crate::pattern::{Pattern, Shape};
use crate::speech::Speech;
use crate::transcript::Transcript;
use crate::{Found, Miss, Role, utterance};

/// How many digits a phone number has, with or without its country code.
const DIGITS: RangeInclusive<usize> = 7..=15;

/// `value` without its spaces and punctuation, if it is an international number.
pub fn e164(value: &str) -> Option<String> {
    let written = value.trim().strip_prefix('+')?;
    let digits: String = written.chars().filter(|c| !" -.()".contains(*c)).collect();
    let is_number = DIGITS.contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| format!("+{digits}"))
}

pub fn find(number: &str, written: Pattern, transcript: &Transcript<'_>, region: Option<Id>) -> Result<Found, Miss> {
    // Without its plus, "415 555 0173" is an American caller's own number, and no Swiss one.
    let needs_plus = dial(&number[1..], region).is_some_and(|reached| reached != number);
    let literal = if needs_plus { Pattern::dialled(number) } else { written };
    let speech_of = |speaker| Speech::new(&utterance::of(speaker, transcript), Shape::Text, transcript);
    let caller = speech_of(Role::Caller);
    let mut miss = match caller.find(&literal) {
        Ok(found) => return Ok(found),
        Err(miss) => miss,
    };

    let forms = forms(number, region);
    let reaches_number = |form: &str| dial(form, region).is_some_and(|reached| reached == number);
    for form in &forms {
        match caller.find(&Pattern::dialled(form)) {
            Err(Miss::NotSaid) => {}
            _ if !reaches_number(form) => {}
            Ok(found) => return Ok(Found { is_converted: true, ..found }),
            Err(other) => miss = other,
        }
    }
    if miss != Miss::NotSaid {
        return Err(miss);
    }
    let is_long_enough = |digits: &str| digits.trim_start_matches('+').len() >= *DIGITS.start();
    if let Some((digits, spans)) = caller.dictations().iter().rfind(|(digits, _)| is_long_enough(digits)) {
        return Err(transcript.heard_instead(spans, dial(digits, region).into_iter().collect()));
    }
    let agent = speech_of(Role::Agent);
    let agent_said =
        agent.has(&literal) || forms.iter().any(|form| agent.has(&Pattern::dialled(form)) && reaches_number(form));
    Err(if agent_said { Miss::OnlyAgentSaid } else { Miss::NotSaid })
}

/// The digits that a caller might say for `number`. Only [`dial`] tells which of them reach it from the region.
fn forms(number: &str, region: Option<Id>) -> Vec<String> {
    let Ok(parsed) = phonenumber::parse(None, number) else { return Vec::new() };
    let (code, national) = (parsed.code().value(), parsed.national().to_string());
    let trunk = country(&parsed).and_then(Metadata::national_prefix).unwrap_or_default();
    // Argentina's mobiles have other digits at home than abroad.
    let at_home = parsed.format().mode(Mode::National).to_string().chars().filter(char::is_ascii_digit).collect();
    let mut forms = vec![at_home, format!("{trunk}{national}"), national.clone()];
    for exit in ["+", exit_code(region)] {
        forms.extend([format!("{exit}{code}{national}"), format!("{exit}{code}{trunk}{national}")]);
    }
    forms.sort_unstable();
    forms.dedup();
    forms
}

/// The E.164 number that `digits` reach from `region`.
fn dial(digits: &str, region: Option<Id>) -> Option<String> {
    let abroad = digits.strip_prefix('+').or_else(|| digits.strip_prefix(exit_code(region)));
    let number = match abroad {
        // Given a region, `parse` would take that region's trunk prefix off a foreign number.
        Some(digits) => phonenumber::parse(None, format!("+{digits}")),
        None => phonenumber::parse(Some(region?), digits),
    };
    number.ok().filter(is_complete).map(|number| number.to_string())
}

/// Only the length is checked: numbers from new ranges, and those kept for fiction, are not valid yet still said.
fn is_complete(number: &PhoneNumber) -> bool {
    let length = number.national().to_string().len();
    let fits = |kinds: &Descriptors| {
        let kinds = [kinds.fixed_line(), kinds.mobile(), kinds.toll_free(), kinds.voip()].into_iter().flatten();
        kinds.flat_map(Descriptor::possible_length).any(|&possible| usize::from(possible) == length)
    };
    country(number).is_some_and(|country| fits(country.descriptors()))
}

/// The main country of those that share the number's code.
fn country(number: &PhoneNumber) -> Option<&'static Metadata> {
    DATABASE.by_code(&number.code().value())?.first().copied()
}

/// What callers in `region` dial for a plus.
fn exit_code(region: Option<Id>) -> &'static str {
    match region.and_then(|region| DATABASE.by_id(region.as_ref())) {
        Some(country) if country.country_code() == 1 => "011",
        country => country.and_then(Metadata::preferred_international_prefix).unwrap_or("00"),
    }
}
