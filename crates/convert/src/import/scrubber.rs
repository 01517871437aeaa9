//! Keeping a source's secrets out of the tools.

use aho_corasick::{AhoCorasick, MatchKind};
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use indexmap::IndexSet;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;
use toolbooth_core::project::{Action, Function, SavedResponse, Spot, Templated};
use toolbooth_core::secret::{Carrier, REDACTED, Secret, mask};
use toolbooth_core::template::{Piece, Template};
use toolbooth_core::{Message, Result, json};

use super::keys::{Keys, as_sent};

/// Looked for in other texts, a shorter secret or one of these would be found in ordinary words.
const SHORTEST_SOUGHT: usize = 6;
const COMMON_WORDS: [&str; 5] = ["password", "secret", "string", "example", "bearer"];

/// Removes a source's secrets from wherever else it repeats them, in one pass however many there are.
pub struct Scrubber(AhoCorasick);

impl Scrubber {
    pub fn new<'a>(secrets: impl IntoIterator<Item = &'a Secret>) -> Result<Self> {
        let parts = secrets.into_iter().flat_map(|secret| parts(secret.expose()));
        let sought = parts.filter(|part| part.len() >= SHORTEST_SOUGHT && !COMMON_WORDS.contains(part));
        let patterns = sought.collect::<IndexSet<_>>().into_iter().flat_map(spellings).collect::<IndexSet<_>>();
        let finder = AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(patterns);
        finder.map(Self).map_err(Message::unexpected)
    }

    /// For a name or a description, which may also show a secret that no request has.
    pub fn prose(&self, text: &mut String) {
        self.redact(text);
        Carrier::Text.replace_secrets(text, |_, _| Some(REDACTED.into()));
    }

    pub fn scrubbed(&self, text: &str) -> String {
        let mut text = text.to_owned();
        self.prose(&mut text);
        text
    }

    /// A request needs its secret wherever it repeats it, so there it becomes a key.
    pub fn request(&self, holder: &mut impl Templated, keys: &mut Keys) {
        holder.visit_templates(&mut |Spot { purpose, carrier, .. }, text| {
            if purpose.is_request() {
                self.lift(carrier, text, keys);
            } else {
                self.redact(text);
            }
        });
    }

    pub fn lift(&self, carrier: Carrier<'_>, text: &mut String, keys: &mut Keys) {
        if self.finds_in(text) {
            let lifted = |piece| match piece {
                Piece::Hole { source, .. } => source.into(),
                Piece::Text(text) => self.replace(text, |found| keys.hold("key", Some(as_sent(carrier, found)))),
            };
            *text = Template::new(&*text).pieces().map(lifted).collect();
        }
    }

    pub fn action(&self, action: &mut Action, keys: &mut Keys) {
        self.request(action, keys);
        for text in [&mut action.id, &mut action.name, &mut action.description] {
            self.prose(text);
        }
        for param in &mut action.dynamic_params {
            self.prose(&mut param.description);
            param.schema.values_mut().for_each(|value| self.json(value));
        }
        self.responses(&mut action.shared.saved_responses);
    }

    pub fn function(&self, function: &mut Function, keys: &mut Keys) {
        self.request(function, keys);
        for text in [&mut function.name, &mut function.description, &mut function.template] {
            self.prose(text);
        }
        function.parameters.iter_mut().for_each(|schema| self.json(schema));
        self.responses(&mut function.shared.saved_responses);
    }

    fn responses(&self, responses: &mut [SavedResponse]) {
        for SavedResponse { name, body, .. } in responses {
            self.prose(name);
            match json::parse(body).ok().filter(json::is_container) {
                Some(mut value) => {
                    if !mask(&mut value).is_empty() {
                        *body = value.to_string();
                    }
                    self.redact(body);
                }
                None => self.prose(body),
            }
        }
    }

    fn json(&self, value: &mut Value) {
        json::visit_texts(value, &mut |text| self.redact(text));
    }

    fn redact(&self, text: &mut String) {
        if self.finds_in(text) {
            *text = self.replace(text, |_| REDACTED.into());
        }
    }

    fn finds_in(&self, text: &str) -> bool {
        self.0.patterns_len() > 0 && self.0.is_match(text)
    }

    fn replace(&self, text: &str, mut replacement: impl FnMut(&str) -> String) -> String {
        let mut clean = String::new();
        self.0.replace_all_with(text, &mut clean, |_, found, clean| {
            clean.push_str(&replacement(found));
            true
        });
        clean
    }
}

/// The whole, and what follows a scheme's name or the name of each cookie that is long enough to be a session.
fn parts(secret: &str) -> impl Iterator<Item = &str> {
    let cookies = secret.split(';').filter_map(|cookie| Some(cookie.split_once('=')?.1));
    [secret].into_iter().chain(secret.rsplit(' ').next()).chain(cookies.filter(|value| value.len() >= 10))
}

fn spellings(secret: &str) -> [String; 6] {
    let quoted = json::compact(&secret);
    let in_json = &quoted[1..quoted.len() - 1];
    [
        secret.into(),
        in_json.into(),
        in_json.replace('/', r"\/"),
        url::form_urlencoded::byte_serialize(secret.as_bytes()).collect(),
        utf8_percent_encode(secret, NON_ALPHANUMERIC).to_string(),
        BASE64_STANDARD_NO_PAD.encode(secret),
    ]
}
