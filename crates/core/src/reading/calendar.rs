//! Dates and times. One with an offset is moved into the project's zone, and one without is taken as it stands.

use icu_datetime::fieldsets::{MDE, YMDE};
use icu_datetime::{DateTimeFormatter, input};
use icu_locale_core::Locale;
use jiff::civil::{Date, Time};
use jiff::fmt::temporal::Pieces;

use super::Reader;
use crate::project::Language;

pub(super) fn date(text: &str, reader: Reader<'_>) -> Option<String> {
    day(local(text, reader)?.0, reader)
}

pub(super) fn time(text: &str, reader: Reader<'_>) -> Option<String> {
    let alone = || text.parse().ok().filter(|_| text.contains(':') && !text.contains(['+', '-']));
    Some(clock(local(text, reader).map_or_else(alone, |(_, time)| time)?, reader.settings.language))
}

pub(super) fn date_time(text: &str, reader: Reader<'_>) -> Option<String> {
    let (language, (date, time)) = (reader.settings.language, local(text, reader)?);
    let (day, Some(time)) = (day(date, reader)?, time) else { return day(date, reader) };
    let at = match language {
        Language::En => "at",
        Language::Fr => "à",
        Language::Es if time.hour() == 1 => "a la",
        Language::Es => "a las",
    };
    Some(format!("{day} {at} {}", clock(time, language)))
}

fn local(text: &str, reader: Reader<'_>) -> Option<(Date, Option<Time>)> {
    let written = Pieces::parse(text).ok()?;
    if written.to_numeric_offset().is_none() {
        return Some((written.date(), written.time()));
    }
    let moment = reader.settings.local(reader.settings.read_time(text).ok()?).ok()?;
    Some((moment.date(), Some(moment.time())))
}

/// With its year only when that is not the call's.
fn day(date: Date, Reader { settings, now }: Reader<'_>) -> Option<String> {
    let region = settings.region().map(|region| format!("-{}", region.as_ref())).unwrap_or_default();
    let locale: Locale = format!("{}{region}", settings.language.code()).parse().ok()?;
    let [month, day] = [date.month(), date.day()].map(i8::unsigned_abs);
    let input = input::Date::try_new_iso(date.year().into(), month, day).ok()?;
    let text = if settings.local(now).ok()?.date().year() == date.year() {
        DateTimeFormatter::try_new(locale.into(), MDE::long()).ok()?.format(&input).to_string()
    } else {
        DateTimeFormatter::try_new(locale.into(), YMDE::long()).ok()?.format(&input).to_string()
    };
    // CLDR has no ordinal for the first of the month.
    Some(if settings.language == Language::Fr { text.replace(" 1 ", " 1er ") } else { text })
}

/// As it is said, where CLDR has it as it is written.
fn clock(time: Time, language: Language) -> String {
    let (hour, minute) = (time.hour(), time.minute());
    let unless_zero = |minutes: String| if minute == 0 { String::new() } else { minutes };
    match language {
        Language::En => {
            let half = if hour < 12 { "AM" } else { "PM" };
            format!("{}{} {half}", (hour + 11) % 12 + 1, unless_zero(format!(":{minute:02}")))
        }
        Language::Fr => {
            let hours = match hour {
                0 => "minuit".into(),
                1 => "1 heure".into(),
                _ => format!("{hour} heures"),
            };
            hours + &unless_zero(format!(" {minute}"))
        }
        Language::Es => format!("{hour}:{minute:02}"),
    }
}
