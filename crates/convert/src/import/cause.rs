//! Why no tool can send a source's request. The words are in `messages/`.

use serde::Serialize;
use toolbooth_core::catalogue::{Catalogue, Translated};

static WORDS: Catalogue =
    Catalogue::new(include_str!("../../messages/causes.en.json"), include_str!("../../messages/causes.fr.json"));

/// It names things, and never quotes a value, which could be a secret.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "params", rename_all = "snake_case")]
pub enum Cause {
    // Any source
    Multipart,
    InvalidHeader { name: String },
    RepeatedName { name: String },
    SignIn { scheme: String },
    PathRewritten,

    // curl
    UnknownOption { option: String },
    OptionWithoutValue { option: String },
    OptionUnsupported { option: String },
    OptionReadsFile { option: String },
    StrayWord,
    UrlPattern,
    NoContentType,
    BracesInFixedValue { name: String },

    // OpenAPI
    Reference { reference: String },
    MisspeltKey { key: String, meant: String },
    UnreadableValue { name: String, key: String, value: String },
    Style { name: String, style: String },
    UnlistedFields { name: String },

    // Postman
    GeneratedValue { name: String },
    SeveralGuids,
    TokenSetting { setting: String },

    // Platforms
    Liquid,
}

impl Cause {
    pub fn words(&self) -> Translated {
        WORDS.translated(self)
    }
}

#[test]
fn every_cause_has_its_words_in_both_languages() {
    assert_eq!(WORDS.gaps::<Cause>(), []);
}
