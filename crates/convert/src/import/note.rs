//! What an import could not carry over as it was. The words are in `messages/`.

use std::fmt;

use serde::Serialize;
use toolbooth_core::catalogue::{self, Catalogue, Translated};
use toolbooth_core::{Locale, Message};
use ts_rs::TS;

static WORDS: Catalogue =
    Catalogue::new(include_str!("../../messages/import.en.json"), include_str!("../../messages/import.fr.json"));

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, TS)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "params", rename_all = "snake_case")]
#[ts(rename = "ImportNote")]
pub enum Note {
    // The request
    NoBaseUrl,
    OtherHost { origin: String },
    BaseUrlKept { service: String, address: String },
    OutsideBaseUrl,
    MethodUnsupported { method: String, path: String },
    LeftOut { operation: String, cause: Translated },
    FileUpload { name: String },
    Multipart,
    BodyFromFile,
    BodyAsText,
    WrittenByModel { name: String },
    HeaderLeftOut { name: String },
    FixedWithCallValue { name: String },
    VariableKept { name: String },
    OptionIgnored { option: String },
    ScriptIgnored,
    Deprecated,
    NotAFunction,
    PostsJson,
    OnlyOnGateway { name: String },
    XmlAnswer,
    PlatformMessage,
    OnlyInUrl { name: String },
    PlatformValueLost { name: String },
    AliasLost { name: String },
    ResponseFilterNarrowed,

    // Schemas
    RefNotFollowed { reference: String },
    CycleCut { name: String },
    SchemaCut { name: String },
    PatternLeftOut { name: String },
    KeywordLeftOut { name: String, keyword: String },
    SchemaRepaired,

    // Sign-in
    SignInUnsupported { scheme: String },
    SignInIncomplete,
    TokenByHand,
    SecretWithPrefix { prefix: String },
    SecretNotSent { name: String },
    FixedWithSecret { name: String },
}

impl Note {
    pub fn code(&self) -> String {
        catalogue::code(self)
    }

    pub fn text(&self, locale: Locale) -> String {
        WORDS.text(self, locale)
    }

    /// The error of a source that has nothing left, when this is why an operation was left out.
    pub(super) fn as_refusal(&self) -> Option<Message> {
        matches!(self, Self::MethodUnsupported { .. } | Self::LeftOut { .. })
            .then(|| Message::AllLeftOut { cause: WORDS.translated(self) })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Locale::En))
    }
}

/// Each once, in the order met.
pub type Notes = indexmap::IndexSet<Note>;

#[test]
fn every_note_has_its_words_in_both_languages() {
    assert_eq!(WORDS.gaps::<Note>(), []);
}
