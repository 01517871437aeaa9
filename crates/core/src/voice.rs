//! What a phone voice reads badly.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::call::{Spoken, Trace};
use crate::mapping::{Cell, List, Row};
use crate::project::{Cleanup, Language, Mapping, Project};
use crate::tool::{Tool, VariableIndex};
use crate::{Message, Result, json, template};

/// A caller cannot keep more items than this in mind.
const LONGEST_LIST: usize = 5;
const LONGEST_QUOTE: usize = 40;
/// Up to this many digits, a code is easy to note as a number.
const DIGITS_AT_ONCE: usize = 3;

/// The first alternative that matches wins, so the digits of a date or a URL are not flagged again.
static TRAPS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x)
          (?<json> \{\s*"[^"]*"\s*:.* | \[\s*["{\d-].*\] | \{\} | \[\] )
        | (?<url> (?i:https?://|www\.)\S+ )
        | (?<date> \b[0-9]{4}-[0-9]{2}-[0-9]{2}(?:T[0-9:.+Z-]*[0-9Z])? )
        | (?<markup> </?[a-zA-Z][^<>]*> | &\#?[0-9A-Za-z]+; | \*\*[^*]+\*\* | (?m:^\#{1,6}\ ) | \[[^\[\]]+\]\( )
        | (?<noise> [0-9]+[.,][0-9]{7,} )
        | (?<decimals> [0-9][.,][0-9]+ )
        | (?<number> [0-9]{5,} )
        | (?<capitals> \b\p{Lu}{3,}(?:[\ '’-]\p{Lu}+)*\b )"#;
    Regex::new(pattern).expect("a valid pattern")
});

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "VoiceFlag")]
pub struct Flag {
    pub message: Message,
    pub fix: Option<Fix>,
}

/// A clean-up to put on a mapping row, or on one of its item fields.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "VoiceFix")]
pub struct Fix {
    pub tool: String,
    pub row: usize,
    pub item: Option<usize>,
    pub cleanup: Cleanup,
}

/// Remembers where variables came from, so that a flag can offer its fix whenever one of them is spoken.
#[derive(Debug, Clone)]
pub struct VoiceChecker {
    language: Language,
    by_variable: HashMap<String, Vec<Flag>>,
}

impl VoiceChecker {
    pub fn new(language: Language) -> Self {
        Self { language, by_variable: HashMap::new() }
    }

    /// The flags of one call's spoken text.
    pub fn of_call(tool: &Tool, trace: &Trace<'_>, variables: &VariableIndex) -> Vec<Flag> {
        let mut checker = Self::new(tool.settings.language);
        checker.learn(tool, trace, variables);
        trace.spoken.iter().flat_map(|spoken| checker.flags(spoken)).collect()
    }

    pub fn learn(&mut self, tool: &Tool, trace: &Trace<'_>, variables: &VariableIndex) {
        for (row, (mapping, found)) in tool.rows.iter().map(|row| &row.mapping).zip(&trace.mapped.rows).enumerate() {
            let fix = |item, cleanup| Fix { tool: tool.reference.clone(), row, item, cleanup };
            let mut flags: Vec<_> = match found {
                Row::Value(cell) => {
                    cell.iter().flat_map(|cell| self.of_cell(cell, &mapping.variable, |c| fix(None, c))).collect()
                }
                Row::List(list) => self.of_list(mapping, list, fix),
            };
            let is_code = mapping.hide_from_model || names_a_code(&mapping.variable);
            let is_sent = variables.is_sent(&mapping.variable) || tool.needed_variables().contains(&&*mapping.variable);
            let is_long = |flag: &Flag| matches!(flag.message, Message::ReadsLongNumber { .. });
            // Grouped, a code is read as millions, and an API no longer knows it.
            if let Row::Value(Some(cell)) = found
                && let Some(message) = code_as_number(&cell.text()).filter(|_| is_code)
            {
                let can_be_read = !mapping.hide_from_model || tool.settings.runs_on.is_gateway();
                let advice =
                    if can_be_read { read_as(&mapping.variable, "digits") } else { Message::AskForGroupedCode };
                flags.retain(|flag| !is_long(flag));
                flags.extend([message, advice].map(|message| Flag { message, fix: None }));
            } else if mapping.items.is_none() && is_sent && flags.iter().any(is_long) {
                flags.iter_mut().filter(|flag| is_long(flag)).for_each(|flag| flag.fix = None);
                flags.push(Flag { message: read_as(&mapping.variable, "round(2)"), fix: None });
            } else if let Some(reading) = flags.iter().filter(|it| it.fix.is_none()).find_map(|it| cure(&it.message)) {
                flags.extend(
                    mapping.items.is_none().then(|| Flag { message: read_as(&mapping.variable, reading), fix: None }),
                );
            }
            self.by_variable.insert(mapping.variable.clone(), flags);
        }
    }

    pub fn flags(&self, spoken: &Spoken) -> Vec<Flag> {
        let unfixable = |message| Flag { message, fix: None };
        let mut flags: Vec<_> = spoken.faults().map(unfixable).collect();
        for (at, part) in spoken.parts.iter().enumerate() {
            let after = spoken.parts.get(at + 1).map_or("", |next| next.value.text());
            flags.extend(part.variable.as_ref().and_then(|_| misfit(part.value.text(), after)).map(unfixable));
            match part.variable.as_ref().filter(|_| part.unread.is_none()).and_then(|name| self.by_variable.get(name)) {
                Some(known) => flags.extend(known.iter().cloned()),
                None => flags.extend(traps(part.value.text()).map(unfixable)),
            }
        }
        distinct(flags)
    }

    fn of_list(&self, mapping: &Mapping, list: &List<'_>, fix: impl Fn(Option<usize>, Cleanup) -> Fix) -> Vec<Flag> {
        let too_long =
            Message::ListTooLong { variable: mapping.variable.clone(), items: list.items.len(), limit: LONGEST_LIST };
        let mut flags =
            Vec::from_iter((list.items.len() > LONGEST_LIST).then_some(Flag { message: too_long, fix: None }));
        let fields = mapping.items.as_deref().unwrap_or_default();
        for item in list.items.iter().take(LONGEST_LIST) {
            if fields.is_empty() {
                flags.extend(self.of_cell(&item.whole, &mapping.variable, |cleanup| fix(None, cleanup)));
            }
            for (index, (field, cell)) in fields.iter().zip(&item.fields).enumerate() {
                flags.extend(
                    cell.iter().flat_map(|cell| self.of_cell(cell, field.label(), |cleanup| fix(Some(index), cleanup))),
                );
            }
        }
        flags
    }

    /// A clean-up is only offered when it cures the value.
    fn of_cell(&self, cell: &Cell<'_>, name: &str, fix: impl Fn(Cleanup) -> Fix) -> Vec<Flag> {
        let flag = |message| {
            let cleanup = match (&message, self.language) {
                (Message::ReadsCapitals { .. }, _) if names_a_person(name) => Some(Cleanup::TitleCase),
                (Message::ReadsCapitals { .. }, _) => Some(Cleanup::Lowercase),
                (Message::ReadsLongNumber { .. }, Language::En) => Some(Cleanup::NumberEn),
                (Message::ReadsLongNumber { .. }, Language::Fr) => Some(Cleanup::NumberFr),
                (Message::ReadsLongNumber { .. }, Language::Es) => Some(Cleanup::NumberEs),
                _ => None,
            };
            let cures = |cleanup: &Cleanup| {
                cleanup.apply(cell.node).is_some_and(|text| traps(&text).all(|left| left != message))
            };
            Flag { fix: cleanup.filter(cures).map(&fix), message }
        };
        traps(&cell.text()).map(flag).collect()
    }
}

impl Project {
    pub fn apply_fix(&mut self, fix: &Fix) -> Result<()> {
        let gone = || Message::UnknownTool { tool: fix.tool.clone() };
        let row = self.shared_mut(&fix.tool)?.mappings.get_mut(fix.row).ok_or_else(gone)?;
        let cleanup = match fix.item {
            Some(item) => &mut row.items.as_mut().and_then(|items| items.get_mut(item)).ok_or_else(gone)?.cleanup,
            None => &mut row.cleanup,
        };
        *cleanup = Some(fix.cleanup);
        Ok(())
    }
}

/// What a voice would read badly in it.
pub fn traps(text: &str) -> impl Iterator<Item = Message> {
    // Most values are a name or a few words.
    let is_plain = |word: &str| word.chars().enumerate().all(|(at, c)| c.is_lowercase() || at == 0 && c.is_uppercase());
    let found = (!text.split(' ').all(is_plain)).then(|| TRAPS.captures_iter(text)).into_iter().flatten();
    let found = found.filter_map(|found| {
        let text = json::cut(&found[0], LONGEST_QUOTE).to_owned();
        let is = |trap| found.name(trap).is_some();
        match () {
            () if is("json") => Some(Message::ReadsJson { text }),
            () if is("url") => Some(Message::ReadsUrl { text }),
            () if is("date") => Some(Message::ReadsIsoDate { text }),
            () if is("markup") => Some(Message::ReadsMarkup { text }),
            () if is("noise") => Some(Message::ReadsLongDecimals { text }),
            () if is("number") => Some(Message::ReadsLongNumber { text }),
            // Without a vowel it is an abbreviation, which is meant to be spelled.
            () if is("capitals") && deunicode::deunicode(&text).contains(['A', 'E', 'I', 'O', 'U', 'Y']) => {
                Some(Message::ReadsCapitals { text })
            }
            () => None,
        }
    });
    found.take(LONGEST_LIST)
}

/// How a value fails to fit into its sentence, which goes on with `after`.
pub fn misfit(value: &str, after: &str) -> Option<Message> {
    let noun = after.strip_prefix(' ').and_then(|after| after.split(|c: char| !c.is_alphabetic()).next());
    match noun {
        _ if value.trim().is_empty() => Some(Message::ReadsEmptyValue),
        Some(noun) if value == "1" && noun.len() > 4 && noun.ends_with(['s', 'x']) => {
            Some(Message::ReadsWrongPlural { text: format!("1 {noun}") })
        }
        _ => None,
    }
}

pub fn code_as_number(code: &str) -> Option<Message> {
    let has_long_run = code.split(|c: char| !c.is_ascii_digit()).any(|run| run.len() > DIGITS_AT_ONCE);
    has_long_run.then(|| Message::ReadsCodeAsNumber { text: json::cut(code, LONGEST_QUOTE).into() })
}

/// The reading that mends a flag.
pub fn cure(flag: &Message) -> Option<&'static str> {
    match flag {
        Message::ReadsIsoDate { .. } => Some("dateTime"),
        Message::ReadsMarkup { .. } => Some("plain"),
        Message::ReadsCodeAsNumber { .. } => Some("digits"),
        Message::ReadsLongNumber { text } if text.starts_with('0') => Some("pairs"),
        Message::ReadsLongDecimals { .. } | Message::ReadsLongNumber { .. } => Some("round(2)"),
        _ => None,
    }
}

fn read_as(variable: &str, reading: &str) -> Message {
    Message::GiveItAReading { hole: template::hole(&format!("{variable} | {reading}")) }
}

fn names_a_person(variable: &str) -> bool {
    let words = crate::names::snake_case(variable);
    words.split('_').any(|word| matches!(word, "name" | "nom" | "prenom" | "nombre" | "apellido"))
}

pub fn names_a_code(variable: &str) -> bool {
    const WORDS: [&str; 12] = [
        "code",
        "codigo",
        "pin",
        "token",
        "jeton",
        "ref",
        "reference",
        "referencia",
        "id",
        "numero",
        "phone",
        "telephone",
    ];
    crate::names::snake_case(variable).split('_').any(|word| WORDS.contains(&word))
}

/// One flag for each fix, and one for each message without a fix.
fn distinct(flags: Vec<Flag>) -> Vec<Flag> {
    let mut kept: Vec<Flag> = Vec::new();
    for flag in flags {
        if !kept.iter().any(|other| *other == flag || (flag.fix.is_some() && other.fix == flag.fix)) {
            kept.push(flag);
        }
    }
    kept
}
