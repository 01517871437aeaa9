//! Where a project's tools run, and where its callers are.

use jiff::fmt::temporal::Pieces;
use jiff::tz::{TimeZone, TimeZoneDatabase};
use jiff::{Timestamp, ZonedDateTime};
use phonenumber::country;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Language, Project};
use crate::{Message, Result};

/// What makes the tool calls of real phone calls.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum RunsOn {
    #[default]
    Dashboard,
    /// Toolbooth itself, in front of a platform.
    Gateway,
    Vapi,
    Retell,
    ElevenLabs,
}

/// The callers' own words for yes and no, beside those of their language.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct CallerWords {
    pub yes: Vec<String>,
    pub no: Vec<String>,
}

/// What every call of a project has in common.
#[derive(Debug, Clone)]
pub struct CallSettings {
    pub language: Language,
    pub runs_on: RunsOn,
    pub caller_words: CallerWords,
    zone: Result<TimeZone>,
    region: Result<Option<country::Id>>,
}

impl RunsOn {
    pub fn is_gateway(self) -> bool {
        self == Self::Gateway
    }
}

impl Project {
    pub fn settings(&self) -> CallSettings {
        let zone = match self.time_zone.trim() {
            "" => Ok(TimeZone::UTC),
            name => TimeZoneDatabase::bundled().get(name).map_err(|_| Message::UnknownTimeZone { name: name.into() }),
        };
        let region = match self.region.trim() {
            "" => Ok(None),
            code => code.to_uppercase().parse().map(Some).map_err(|_| Message::UnknownRegion { name: code.into() }),
        };
        CallSettings {
            language: self.language,
            runs_on: self.runs_on,
            caller_words: self.caller_words.clone(),
            zone,
            region,
        }
    }
}

impl CallSettings {
    pub fn time_zones() -> Vec<String> {
        let mut names: Vec<_> = TimeZoneDatabase::bundled().available().map(|name| name.to_string()).collect();
        names.sort();
        names
    }

    pub fn regions() -> Vec<String> {
        let pairs = ('A'..='Z').flat_map(|first| ('A'..='Z').map(move |second| format!("{first}{second}")));
        pairs.filter(|code| code.parse::<country::Id>().is_ok()).collect()
    }

    /// What is wrong with them, by key of the project.
    pub fn faults(&self) -> impl Iterator<Item = (&'static str, Message)> {
        let all = [("timeZone", self.zone.as_ref().err()), ("region", self.region.as_ref().err())];
        all.into_iter().filter_map(|(key, fault)| Some((key, fault?.clone())))
    }

    pub fn region(&self) -> Option<country::Id> {
        self.region.clone().unwrap_or_default()
    }

    /// The code of the region's currency.
    pub fn currency(&self) -> Option<&'static str> {
        let country = self.region()?.as_ref().parse().ok()?;
        let all = iso_currency::Currency::from_country(country);
        all.into_iter().find(|currency| !currency.is_fund()).map(|currency| currency.code())
    }

    pub fn local(&self, instant: Timestamp) -> Result<ZonedDateTime> {
        Ok(instant.to_zoned_datetime(self.zone.clone()?))
    }

    /// Reads RFC 3339, or a local time with no offset.
    pub fn read_time(&self, text: &str) -> Result<Timestamp> {
        let invalid = |_| Message::InvalidTime { text: text.into() };
        let written = Pieces::parse(text.trim()).map_err(invalid)?;
        let clock = written.date().to_datetime(written.time().unwrap_or_default());
        match written.to_numeric_offset() {
            Some(offset) => offset.to_timestamp(clock).map_err(invalid),
            None => self.zone.clone()?.to_timestamp(clock).map_err(invalid),
        }
    }

    /// In the international form that platforms give. What is no phone number, such as `anonymous`, stays as it is.
    pub fn read_phone_number(&self, text: &str) -> Option<String> {
        let text = text.trim();
        let is_written_as_one = text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || "+-.()".contains(c));
        let number = Some(text)
            .filter(|text| is_written_as_one && !text.is_empty())
            .and_then(|text| phonenumber::parse(self.region(), text).ok().map(|number| number.to_string()));
        number.or_else(|| (!text.is_empty()).then(|| text.into()))
    }
}
