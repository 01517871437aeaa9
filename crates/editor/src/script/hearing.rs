//! A sentence as words and values, and the ways in which each value can be read.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use toolbooth_core::call::{Spoken, Trace};
use toolbooth_core::json;
use toolbooth_core::project::{Environment, ItemField, Review};
use toolbooth_core::reading::Sentence;
use toolbooth_core::template::{self, Piece, Supplier, Template};
use toolbooth_core::tool::{Occasion, Tool};
use ts_rs::TS;

use super::{OwnWords, Script};

/// A caller cannot keep more in mind.
const ITEMS_SPOKEN: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ScriptWord")]
pub struct Word {
    /// As it is heard. A value that nothing gives stands as its name in brackets.
    pub text: String,
    /// None for the sentence's own words.
    pub value: Option<SpokenValue>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SpokenValue {
    pub name: String,
    /// Empty for none.
    pub reading: String,
    /// A fingerprint of the value before its reading.
    pub unread: String,
}

#[derive(Debug, Serialize, TS)]
pub struct ValueChoices {
    pub name: String,
    /// The first has no reading.
    pub choices: Vec<Word>,
    /// None where no reading would be heard.
    pub own: Option<OwnWords>,
}

/// The values of one moment of a call.
pub(super) struct Hearing<'a> {
    pub script: &'a Script<'a>,
    /// None in a node.
    pub call: Option<(&'a Tool, &'a Trace<'a>, Occasion)>,
}

impl<'a> Hearing<'a> {
    pub fn in_node(script: &'a Script<'a>) -> Self {
        Self { script, call: None }
    }

    pub fn words(&self, text: &str) -> Vec<Word> {
        let word = |piece: Piece<'_>| match piece {
            Piece::Text(text) => Word { text: text.into(), value: None },
            Piece::Hole { name, .. } => self.value(name, piece.reading().unwrap_or_default()).0,
        };
        Template::new(text).pieces().map(word).collect()
    }

    /// Of these variables, and of those that `text` already speaks.
    /// `others` are the same moment with other answers.
    pub fn values(&self, names: impl Iterator<Item = String>, text: &str, others: &[Self]) -> Vec<ValueChoices> {
        let (spoken, toolbox) = (self.words(text), self.script.toolbox);
        let spoken = || spoken.iter().filter_map(|word| word.value.as_ref());
        let is_whole_answer = |name: &String| toolbox.tools().any(|tool| tool.output_variable.as_ref() == Some(name));
        let names: IndexSet<_> =
            names.filter(|name| !is_whole_answer(name)).chain(spoken().map(|value| value.name.clone())).collect();
        let currency = toolbox.settings().currency().unwrap_or("EUR");
        let of_value = |name: String| {
            let used = spoken().filter(|value| value.name == name).map(|value| value.reading.clone());
            let mut choices: Vec<_> = [String::new()]
                .into_iter()
                .chain(used)
                .collect::<IndexSet<_>>()
                .iter()
                .map(|it| self.value(&name, it).0)
                .collect();
            let money = ["money", "cents"].map(|unit| format!("{unit}(\"{currency}\")"));
            let plain = ["dateTime", "date", "time", "phone", "digits", "pairs", "round(2)", "round(0)", "plain"];
            for reading in self.list_reading(&name).into_iter().chain(plain.map(String::from)).chain(money) {
                choices.extend(self.read(&name, &reading).filter(|new| choices.iter().all(|it| it.text != new.text)));
            }
            let known =
                [self].into_iter().chain(others).map(|it| it.value(&name, "")).filter(|(_, is_known)| *is_known);
            let samples: Vec<_> = known.map(|(word, _)| word.text).collect();
            let reading = spoken().find(|value| value.name == name).map_or("", |value| &value.reading);
            let own = OwnWords::offered(reading, &samples).filter(|_| self.read(&name, "").is_some());
            ValueChoices { name, choices, own }
        };
        names.into_iter().map(of_value).collect()
    }

    /// None unless it suits the value, and would be heard where the tools run.
    pub fn read(&self, name: &str, reading: &str) -> Option<Word> {
        let toolbox = self.script.toolbox;
        let reaches_model = self.call.is_some() && !toolbox.variables().is_hidden(name);
        let (word, suits) = self.value(name, reading);
        (suits && (reaches_model || toolbox.settings().runs_on.is_gateway())).then_some(word)
    }

    /// Of a list: one that speaks each of its fields.
    pub fn list_reading(&self, name: &str) -> Option<String> {
        let toolbox = self.script.toolbox;
        let mut rows = toolbox.among(toolbox.variables().setters(name).iter()).into_iter().flat_map(|tool| &tool.rows);
        let fields = rows.find(|row| row.mapping.variable == name)?.mapping.items.as_ref()?;
        let list = |pattern: &str| format!("list({}, {ITEMS_SPOKEN})", json::compact(&pattern));
        let field = |label: &str| {
            let dated = format!("{{{label} | dateTime}}");
            let (word, suits) = self.value(name, &list(&dated));
            if suits && !word.text.is_empty() { dated } else { format!("{{{label}}}") }
        };
        let said: Vec<_> = fields.iter().map(ItemField::label).filter(|label| *label != "id").map(field).collect();
        Some(list(&if said.is_empty() { field("") } else { said.join(" ") }))
    }

    /// Also tells whether the value is known and suits the reading.
    pub fn value(&self, name: &str, reading: &str) -> (Word, bool) {
        let said = |spoken: &Spoken| if spoken.unset.is_empty() { spoken.to_string() } else { blank(name) };
        let spoken = self.say(&hole(name, reading));
        let value = SpokenValue {
            name: name.into(),
            reading: reading.into(),
            unread: Review::fingerprint(&said(&self.say(&hole(name, "")))),
        };
        (Word { text: said(&spoken), value: Some(value) }, spoken.faults().next().is_none())
    }

    fn say(&self, text: &str) -> Spoken {
        let Script { toolbox, state } = self.script;
        let Some((tool, trace, occasion)) = self.call else { return Spoken::new(text, state, toolbox) };
        trace.filled(tool, state, occasion, &Sentence::new(Environment::in_prose(toolbox.environment(), text)))
    }
}

pub(super) fn blank(name: &str) -> String {
    format!("[{}]", name.rsplit('.').next().unwrap_or(name).replace('_', " "))
}

fn hole(name: &str, reading: &str) -> String {
    if reading.is_empty() { template::hole(name) } else { template::hole(&format!("{name} | {reading}")) }
}

/// As the project file has them.
pub(super) fn template_of(words: &[Word]) -> String {
    let written = |word: &Word| word.value.as_ref().map_or_else(|| word.text.clone(), |it| hole(&it.name, &it.reading));
    words.iter().map(written).collect::<String>().trim().into()
}

/// It holds no name, which a rename changes, and nothing that the clock does.
pub(super) fn fingerprint(words: &[Word]) -> String {
    let heard = words.iter().map(|word| match &word.value {
        Some(value) if matches!(Supplier::of(&value.name), Supplier::Call(_)) => [&value.name, &value.reading],
        Some(value) => [&value.unread, &value.reading],
        None => [&word.text; 2],
    });
    Review::fingerprint(&heard.collect::<Vec<_>>())
}
