//! The targets. A new one is a file here with a [`Format`], and a row in the table below.

mod anthropic;
mod definition;
mod elevenlabs;
mod gemini;
pub(super) mod mcp;
mod openai;
mod openai_responses;
mod retell;
mod vapi;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::format::Format;

macro_rules! targets {
    ($($variant:ident $name:literal $format:expr,)*) => {
        /// A platform to export to.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[ts(rename = "ExportTarget")]
        pub enum Target {
            $(#[serde(rename = $name)] $variant,)*
        }

        impl Target {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The dashboard has none, since it takes forms and not a file.
            pub(super) fn format(self) -> Option<Format> {
                match self {
                    $(Self::$variant => $format,)*
                }
            }
        }
    };
}

targets! {
    Dashboard "dashboard" None,
    OpenAi "openai" Some(openai::FORMAT),
    OpenAiResponses "openai-responses" Some(openai_responses::FORMAT),
    Anthropic "anthropic" Some(anthropic::FORMAT),
    Gemini "gemini" Some(gemini::FORMAT),
    Mcp "mcp" Some(mcp::FORMAT),
    ElevenLabs "elevenlabs" Some(elevenlabs::FORMAT),
    Vapi "vapi" Some(vapi::FORMAT),
    Retell "retell" Some(retell::FORMAT),
}

impl Target {
    pub fn has_gateway_route(self) -> bool {
        self.format().is_none_or(|format| format.served.is_some())
    }

    pub fn title(self) -> &'static str {
        self.format().map_or("Dashboard", |format| format.title)
    }
}
