//! Keeping a source's secrets out of the tools.

use aho_corasick::{AhoCorasick, MatchKind};
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use indexmap::IndexSet;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;
use toolbooth_core::project::{Action, Function, Pair, SavedResponse};
use toolbooth_core::secret::{REDACTED, Secret};
use toolbooth_core::{Message, Result, json};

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

    pub fn text(&self, text: &mut String) {
        if self.0.patterns_len() > 0 && self.0.is_match(text.as_str()) {
            let mut clean = String::new();
            self.0.replace_all_with(text, &mut clean, |_, _, clean| {
                clean.push_str(REDACTED);
                true
            });
            *text = clean;
        }
    }

    pub fn action(&self, action: &mut Action) {
        for text in [&mut action.name, &mut action.description, &mut action.path] {
            self.text(text);
        }
        for param in &mut action.dynamic_params {
            self.text(&mut param.description);
            param.schema.values_mut().for_each(|value| self.json(value));
        }
        action.fixed_params.iter_mut().for_each(|fixed| self.json(&mut fixed.value));
        self.headers(&mut action.headers);
        self.responses(&mut action.shared.saved_responses);
    }

    pub fn function(&self, function: &mut Function) {
        self.text(&mut function.description);
        self.text(&mut function.endpoint_url);
        function.parameters.iter_mut().for_each(|schema| self.json(schema));
        self.headers(&mut function.headers);
        self.responses(&mut function.shared.saved_responses);
    }

    pub fn headers(&self, headers: &mut [Pair]) {
        for header in headers {
            self.text(&mut header.value);
        }
    }

    fn responses(&self, responses: &mut [SavedResponse]) {
        for response in responses {
            self.text(&mut response.body);
        }
    }

    fn json(&self, value: &mut Value) {
        json::visit_texts(value, &mut |text| self.text(text));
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
