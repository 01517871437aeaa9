//! Which calls hold personal values, and what keeps their stand-ins from being traced back.

use std::cell::LazyCell;

use toolbooth_core::call::Exchange;
use toolbooth_core::conversation::Conversation;
use toolbooth_core::personal::{PersonalValues, Replacer};
use toolbooth_core::scenario::{Check, Run};

use crate::{Engine, example};

/// The example's API only knows invented people.
pub(crate) fn is_real(exchange: &Exchange) -> bool {
    exchange.is_live() && !example::is_its_own(exchange.url())
}

/// All that a record holds is real, even a call that today's tool would not send.
pub(crate) fn of_record(conversation: &Conversation) -> PersonalValues<'_> {
    PersonalValues::of_phone_call(conversation, 0, |it| it.saved_response.is_none() && !example::is_its_own(it.url()))
}

/// They find nothing in a call that was played on saved responses.
pub(crate) fn masks(conversation: &Conversation) -> Replacer {
    PersonalValues::of_phone_call(conversation, 0, is_real).with_readings(conversation).masks()
}

/// Those that will be told, without the hidden and personal values of a live run.
pub fn reportable_checks(run: Run, is_told: impl Fn(&Check) -> bool) -> Vec<Check> {
    let masks = LazyCell::new(|| masks(&run.conversation));
    let told = run.checks.into_iter().filter(is_told);
    told.map(|check| if masks.is_empty() { check } else { check.masked(&masks) }).collect()
}

impl Engine {
    /// On this computer, a value always gets the same one. `kept` are the ids of those that get none.
    pub(crate) fn stand_ins(&self, values: &PersonalValues<'_>, kept: &[String]) -> Replacer {
        values.stand_ins(self.salt.get_or_init(|| self.database.salt()), kept)
    }
}
