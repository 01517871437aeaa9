//! A template that is spoken.

use std::ops::Deref;
use std::sync::LazyLock;

use regex::Regex;

use super::Reading;
use crate::project::Language;
use crate::template::{self, Piece, Template};

/// With its readings parsed. One that does not parse is left out, and `check` tells of it.
#[derive(Debug, Clone, Default)]
pub struct Sentence {
    template: Template,
    /// One for each piece.
    readings: Vec<Option<Reading>>,
}

impl Sentence {
    pub fn new(text: impl Into<String>) -> Self {
        let template = Template::new(text);
        Self { readings: template.pieces().map(|piece| piece.reading()?.parse().ok()).collect(), template }
    }

    pub fn read_pieces(&self) -> impl Iterator<Item = (Piece<'_>, Option<&Reading>)> {
        self.template.pieces().zip(self.readings.iter().map(Option::as_ref))
    }

    /// For a platform that knows no reading: its model is told of each in words. `value` writes a hole.
    pub fn for_prompt(&self, language: Language, value: impl Fn(&str) -> String) -> String {
        let written = |(piece, reading): (Piece<'_>, Option<&Reading>)| match (piece, reading) {
            (Piece::Text(text), _) => text.to_owned(),
            (Piece::Hole { name, .. }, None) => value(name),
            (Piece::Hole { name, .. }, Some(reading)) => format!("{} [{}]", value(name), reading.in_words(language)),
        };
        self.read_pieces().map(written).collect()
    }
}

impl Deref for Sentence {
    type Target = Template;

    fn deref(&self) -> &Template {
        &self.template
    }
}

/// The sentences of `text` that hold a variable which `is_taken`, and then the others.
pub fn part(text: &str, is_taken: impl Fn(&str) -> bool) -> [String; 2] {
    static SENTENCE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?s)(?:\{\{.*?\}\}|.)+?(?:[.!?…]\s+|\n\s*|$)").expect("a valid pattern"));
    let sentences = SENTENCE.find_iter(text).map(|sentence| sentence.as_str());
    let parts: (Vec<_>, _) = sentences.partition(|sentence| Template::new(*sentence).variables().any(&is_taken));
    <[_; 2]>::from(parts).map(|sentences| sentences.concat().trim().to_owned())
}

/// Stands for a value that a model fills in.
pub fn blank(name: &str) -> String {
    format!("[{}]", name.strip_prefix("response.").unwrap_or(name))
}

pub fn without_readings(text: &str) -> String {
    let written = |piece: Piece<'_>| match piece {
        Piece::Hole { name, .. } if piece.reading().is_some() => template::hole(name),
        Piece::Hole { source, .. } | Piece::Text(source) => source.into(),
    };
    Template::new(text).pieces().map(written).collect()
}

impl Reading {
    fn in_words(&self, language: Language) -> String {
        let words = language.pick(match self {
            Self::Date => ["as a day and a month", "en jour et en mois", "como día y mes"],
            Self::Time => ["the time alone", "l’heure seule", "solo la hora"],
            Self::DateTime => ["as a day and a time", "en jour et en heure", "como día y hora"],
            Self::Money(money) if money.is_in_minor_units => {
                ["an amount in the minor unit of", "un montant en sous-unités de", "un importe en subunidades de"]
            }
            Self::Money(_) => ["an amount in", "un montant en", "un importe en"],
            Self::Round(_) => ["rounded, decimals:", "arrondi, décimales\u{a0}:", "redondeado, decimales:"],
            Self::Spell => ["one sign at a time", "signe par signe", "signo por signo"],
            Self::Pairs => ["two digits at a time", "deux chiffres à la fois", "de dos en dos cifras"],
            Self::Phone => ["as a phone number", "en numéro de téléphone", "como número de teléfono"],
            Self::Count(_) => ["for none, one, several:", "pour zéro, un, plusieurs\u{a0}:", "para cero, uno, varios:"],
            Self::List(..) => {
                ["in one phrase, for each:", "d’une traite, pour chacun\u{a0}:", "de corrido, para cada uno:"]
            }
            Self::Words(_) => ["in these words:", "en ces mots\u{a0}:", "con estas palabras:"],
            Self::Plain => ["without its markup", "sans ses balises", "sin su marcado"],
        });
        let details = match self {
            Self::Money(money) => money.currency.code().into(),
            Self::Round(decimals) => decimals.to_string(),
            Self::Count(forms) => forms.join(" / "),
            Self::List(pattern, super::list::MOST_ITEMS) => pattern.text.clone(),
            Self::List(pattern, most) => {
                format!("{}; {most} {}", pattern.text, language.pick(["at most", "au plus", "como máximo"]))
            }
            Self::Words(all) => all.iter().map(|(key, said)| format!("{key} = {said}")).collect::<Vec<_>>().join(", "),
            _ => return words.into(),
        };
        format!("{words} {details}")
    }
}
