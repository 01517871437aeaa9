//! The `pattern` keyword. An automaton repeats all of `\p{L}` for each count of `{1,255}`, which APIs ask of a name, and
//! that takes 15 MiB. So a Unicode class only keeps the scripts of the text that it is held against.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fancy_regex::RegexBuilder;
use jsonschema::{Keyword, ValidationError};
use regex::{Captures, Regex};
use serde_json::Value;

/// Compiled. It is only neared by a text of many scripts.
const MOST_BYTES: usize = 64 << 20;
/// Characters are kept by pages of this many. The first has what English, French and Spanish mostly need.
const PAGE: u32 = 256;

static ESCAPE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?<class>\\[pP]\{[^}]*\})|\\[ -~]").expect("a valid pattern"));

pub(super) struct Pattern {
    written: String,
    /// In the engine's syntax.
    translated: String,
    for_first_page: fancy_regex::Regex,
}

impl Pattern {
    pub fn new(keyword: &Value) -> Result<Self, ValidationError<'static>> {
        let compiled = keyword.as_str().and_then(|written| {
            let translated = jsonschema_regex::to_rust_regex(written).ok()?.into_owned();
            Some(Self { for_first_page: compile(&translated, &[0].into())?, written: written.into(), translated })
        });
        compiled.ok_or_else(|| ValidationError::custom(format!(r#"{keyword} is not a "regex""#)))
    }

    /// None when the engine gives up.
    fn matches(&self, text: &str) -> Option<bool> {
        let pages: BTreeSet<_> = text.chars().map(|c| u32::from(c) / PAGE).collect();
        if pages.iter().any(|page| *page > 0) && has_unicode_class(&self.translated) {
            compile(&self.translated, &pages)?.is_match(text).ok()
        } else {
            self.for_first_page.is_match(text).ok()
        }
    }
}

impl<'i> Keyword<'i> for Pattern {
    fn validate(&self, value: &'i Value) -> Result<(), ValidationError<'i>> {
        let finding = match value.as_str().map_or(Some(true), |text| self.matches(text)) {
            Some(true) => return Ok(()),
            Some(false) => "does not match",
            None => "takes too long to match against",
        };
        Err(ValidationError::custom(format!(r#"{value} {finding} "{}""#, self.written)))
    }

    fn is_valid(&self, value: &'i Value) -> bool {
        self.validate(value).is_ok()
    }
}

fn has_unicode_class(pattern: &str) -> bool {
    pattern.contains(r"\p{") || pattern.contains(r"\P{")
}

fn compile(pattern: &str, pages: &BTreeSet<u32>) -> Option<fancy_regex::Regex> {
    let range = |page: &u32| format!(r"\x{{{:x}}}-\x{{{:x}}}", page * PAGE, (page + 1) * PAGE - 1);
    let kept: String = pages.iter().map(range).collect();
    let narrowed = ESCAPE.replace_all(pattern, |escape: &Captures<'_>| match escape.name("class") {
        Some(class) => format!("[{}&&[{kept}]]", class.as_str()),
        None => escape[0].into(),
    });
    RegexBuilder::new(&narrowed).delegate_size_limit(MOST_BYTES).build().ok()
}

#[test]
fn a_narrowed_class_matches_as_the_whole_one_does() {
    let patterns = [
        r"^\p{L}[\p{L} '-]{1,40}$",
        r"^[^\p{Lu}\d]+$",
        r"^\P{L}+$",
        r"^(?=.*\p{Lu})(?!.*\p{N}).+$",
        r"^\p{Script=Greek}+$",
        r"^[\\p]\p{Ll}",
        r"^\d+$",
    ];
    let texts = ["Hélène N'Diaye", "Œuvray", "Nguyễn", "Ζωή", "李 明", "R2", "élan", "42", "٤٢", "😀", r"\é", ""];
    for written in patterns {
        let whole = jsonschema::validator_for(&serde_json::json!({ "pattern": written })).unwrap();
        let narrowed = Pattern::new(&written.into()).unwrap();
        for text in texts {
            assert_eq!(narrowed.matches(text), Some(whole.is_valid(&text.into())), "{written} on {text}");
        }
    }
}
