//! What the exports have in common whose tools point at the gateway.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde_json::Value;
use toolbooth_core::project::Language;
use toolbooth_core::reading::Sentence;
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::wire::url;
use toolbooth_core::{Message, Result};

use super::format::Source;
use super::note::{Note, Notes};
use super::{names, schema, targets};

pub const KEY_HEADER: &str = "X-Toolbooth-Secret";
/// The field in which the dashboard sends variables back.
pub const SENT_VARIABLES: &str = "toolbooth_variables";
pub(super) const KEY_VARIABLE: &str = "TOOLBOOTH_GATEWAY_KEY";
pub(super) const KEY_PLACEHOLDER: &str = "REPLACE_WITH_GATEWAY_KEY";
/// The least that the gateway's platforms all accept.
pub(super) const LONGEST_NAME: usize = 64;
/// The platform must outwait the gateway, whose reply says what became of the call.
const MARGIN: Duration = Duration::from_secs(2);

/// The gateway in front of a project.
pub struct Gateway<'a> {
    /// With no slash at its end.
    pub url: String,
    pub toolbox: &'a Toolbox,
}

/// The name under which the gateway serves each tool, by reference.
pub fn served_names(toolbox: &Toolbox) -> HashMap<&str, String> {
    names::of_tools(toolbox, LONGEST_NAME)
}

pub fn served_over_mcp(name: &str, tool: &Tool) -> Value {
    let parameters = schema::of_arguments(tool.parameters.schema().clone());
    targets::mcp::definition(&Source { tool, name, description: tool.description.clone(), parameters })
}

impl<'a> Gateway<'a> {
    /// The key travels to `address`, so that is encrypted or on this computer.
    pub(super) fn new(address: &str, toolbox: &'a Toolbox) -> Result<Self> {
        let parsed = url::parse_token_url(address).ok().filter(|parsed| parsed.query().is_none());
        Ok(Self { url: parsed.ok_or(Message::InvalidGatewayUrl)?.as_str().trim_end_matches('/').into(), toolbox })
    }

    /// In whole seconds. A call's first tool also waits for the start-up actions.
    pub(super) fn timeout(&self, tool: &Tool, range: RangeInclusive<u64>, notes: &mut Notes) -> u64 {
        let startups = self.toolbox.project().welcome().into_iter().flat_map(|welcome| &welcome.startup);
        let before: Duration = startups.filter_map(|it| Some(self.toolbox.tool(&it.call).ok()?.timeout)).sum();
        let seconds = (before + tool.timeout + MARGIN).as_secs().clamp(*range.start(), *range.end());
        if Duration::from_secs(seconds) < tool.timeout {
            notes.add(Note::TimeoutChanged {
                from: format!("{} s", tool.timeout.as_secs_f64()),
                to: format!("{seconds} s"),
            });
        }
        seconds
    }

    /// For a platform that can only speak through its model. The description tells that model what to do.
    pub(super) fn through_model(&self, source: &mut Source<'_>, has_waiting_field: bool, notes: &mut Notes) {
        let tool = source.tool;
        for (_, name) in tool.spoken_hidden(self.toolbox.variables()) {
            let variable = name.into();
            notes.add(if tool.speaks_through_model {
                Note::HiddenThroughModel { variable }
            } else {
                Note::SentenceLeftOut { variable }
            });
        }
        if tool.speech.occasions().next().is_none() {
            return;
        }
        notes.add(Note::SpokenThroughModel);
        let pick = |words: [&'static str; 3]| Language::pick(tool.settings.language, words);
        let quoting = |words, sentence: Option<&str>| sentence.map(|sentence| pick(words).replace("{}", sentence));
        let relay = pick([
            "When the result has `say`, tell the caller that, word for word.",
            "Quand le résultat contient `say`, dis-le à l’appelant mot pour mot.",
            "Cuando el resultado tenga `say`, díselo a quien llama palabra por palabra.",
        ]);
        let waiting = if has_waiting_field { None } else { fixed(&tool.speech.waiting, notes) };
        let waiting =
            quoting(["As you call it, say: “{}”", "En l’appelant, dis : « {} »", "Al llamarla, di: «{}»"], waiting);
        let silent = [
            "If no result comes, say: “{}”",
            "Si aucun résultat n’arrive, dis : « {} »",
            "Si no llega ningún resultado, di: «{}»",
        ];
        let failure = quoting(silent, fixed(&tool.speech.failure, notes));
        let all = [Some(source.description.trim().into()), waiting, Some(relay.into()), failure];
        source.description = all.into_iter().flatten().collect::<Vec<String>>().join(" ").trim_start().into();
    }

    /// A node's transition message speaks them on the dashboard, and the other platforms have no nodes.
    pub(super) fn note_node_sentences(&self, tool: &Tool, notes: &mut Notes) {
        let (flow, variables) = (self.toolbox.flow(), self.toolbox.variables());
        for variable in tool.variables().filter(|name| variables.is_hidden(name)) {
            let speakers = flow.speakers(&variable).map(|at| self.toolbox.project().agents[at].name.clone());
            notes.extend(speakers.map(|node| Note::NodeSentenceLost { variable: variable.clone(), node }));
        }
    }
}

/// A sentence that the platform has to say by itself, which it cannot with a value that only the gateway has.
pub(super) fn fixed<'s>(sentence: &'s Sentence, notes: &mut Notes) -> Option<&'s str> {
    notes.extend(sentence.has_holes().then(|| Note::SentenceNeedsValue { sentence: sentence.as_str().into() }));
    Some(sentence.as_str().trim()).filter(|text| !text.is_empty() && !sentence.has_holes())
}

pub(super) fn key_in_clear(notes: &mut Notes) -> Value {
    notes.add(Note::SecretInClear { placeholder: KEY_PLACEHOLDER.into(), content: KEY_VARIABLE.into() });
    serde_json::json!({ KEY_HEADER: KEY_PLACEHOLDER })
}
