//! Puts something else wherever a personal value stands, however it is spaced, cased or escaped.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use regex::Regex;
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::finding::Found;
use super::stand_in::Seed;
use super::{PersonalKind, PersonalValues};
use crate::call::Answer;
use crate::hiding::{HIDDEN, Unescaped, bare};
use crate::project::{Extra, SavedResponse};
use crate::secret::Redactor;
use crate::{json, wire};

/// Of the values that are no argument, and that a caller may have said in words. A list of people has many more.
const MOST_DICTATED: usize = 32;
/// A shorter value is too often there by chance, so it is only replaced under its own keys.
const SHORTEST_ANYWHERE: usize = 4;
const SHORTEST_NAME: usize = 3;
/// With fewer, `12:30` would be the code 1230.
const FEWEST_GROUPED_DIGITS: usize = 6;
const LONGEST_RESPELT: usize = 64;
const WIDEST_GAP: usize = 4;
const ATTEMPTS: u32 = 64;

static PIECE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\p{Alphabetic}+|\p{N}+").expect("a valid pattern"));

/// One line of the list that the user ticks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Replacement {
    /// What names it among the values to keep. A secret is never kept.
    pub id: String,
    pub kind: PersonalKind,
    pub field: String,
    pub value: String,
    pub stand_in: String,
}

#[derive(Default)]
pub struct Replacer {
    pub(super) all: Vec<Replacement>,
    /// By bare form: a whole value, or one word of a name.
    needles: HashMap<String, Needle>,
    /// Finds the values that are too long, or too widely spaced, to be told by their pieces.
    verbatim: Option<AhoCorasick>,
    /// The arguments among them, which a caller may have said in words.
    pub(super) arguments: Vec<(usize, Value)>,
    is_mask: bool,
    pub(super) used: RefCell<BTreeSet<usize>>,
}

struct Needle {
    of: usize,
    stand_in: String,
    /// None when it is replaced anywhere.
    keys: Option<HashSet<String>>,
}

impl PersonalValues<'_> {
    /// For all but the values whose id is `kept`.
    pub fn stand_ins(&self, salt: &str, kept: &[String]) -> Replacer {
        let mut taken: HashSet<_> = self.found.keys().cloned().collect();
        let kept: HashSet<_> = kept.iter().chain(&self.written).collect();
        self.replacer(&kept, |found| {
            let candidates = (0..ATTEMPTS).map(|attempt| Seed { salt, attempt }.stand_in(found.kind, &found.text));
            let mut suitable = candidates.filter(|candidate| found.is_suited_by(candidate)).peekable();
            let first =
                suitable.peek().cloned().unwrap_or_else(|| Seed { salt, attempt: 0 }.stand_in(found.kind, &found.text));
            suitable.find(|candidate| taken.insert(bare(candidate))).unwrap_or(first)
        })
    }

    pub fn masks(&self) -> Replacer {
        Replacer { is_mask: true, ..self.replacer(&HashSet::new(), |_| HIDDEN.into()) }
    }

    fn replacer(&self, kept: &HashSet<&String>, mut stand_in: impl FnMut(&Found<'_>) -> String) -> Replacer {
        let mut replacer = Replacer::default();
        for (id, found) in
            self.found.iter().filter(|(id, found)| found.kind == PersonalKind::Secret || !kept.contains(id))
        {
            let (of, stand_in) = (replacer.all.len(), stand_in(found));
            let shortest = if found.kind == PersonalKind::Name { SHORTEST_NAME } else { SHORTEST_ANYWHERE };
            let keys = (id.chars().count() < shortest).then(|| found.keys.clone());
            replacer.needles.insert(id.clone(), Needle { of, stand_in: stand_in.clone(), keys });
            let others = PIECE.find_iter(&stand_in).map(|word| word.as_str()).filter(|_| stand_in != HIDDEN);
            for (word, other) in PIECE.find_iter(&found.text).zip(others.chain(std::iter::repeat(HIDDEN))) {
                let (is_proper, word) = (word.as_str().starts_with(char::is_uppercase), bare(word.as_str()));
                if found.kind == PersonalKind::Name && is_proper && word.len() >= SHORTEST_NAME && !kept.contains(&word)
                {
                    replacer.needles.entry(word).or_insert(Needle { of, stand_in: other.into(), keys: None });
                }
            }
            let is_dictated = matches!(found.kind, PersonalKind::Phone | PersonalKind::Email | PersonalKind::BirthDate);
            let dictated =
                (is_dictated && replacer.arguments.len() < MOST_DICTATED).then(|| found.text.as_str().into());
            let said = found.argument.as_ref().map(|(.., value)| value.clone()).or(dictated);
            replacer.arguments.extend(said.map(|value| (of, value)));
            let (id, field, value) = (id.clone(), found.field.clone(), found.text.clone());
            replacer.all.push(Replacement { id, kind: found.kind, field, value, stand_in });
        }
        let is_verbatim = |it: &&Replacement| {
            it.id.len() > LONGEST_RESPELT || it.value.split(char::is_alphanumeric).any(|gap| gap.len() > WIDEST_GAP)
        };
        let long: Vec<_> = replacer.all.iter().filter(is_verbatim).map(|it| &it.value).collect();
        replacer.verbatim = AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(long).ok();
        replacer
    }
}

impl Found<'_> {
    /// Whether its parameter, if it has one, takes `text` no worse than the real value.
    fn is_suited_by(&self, text: &str) -> bool {
        let Some((parameters, name, real)) = &self.argument else { return true };
        let faults = |value: &Value| parameters.faults(&json!({ name: value })).len();
        faults(&typed_like(real, text.into())) <= faults(real)
    }
}

impl Replacer {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// What it has replaced so far.
    pub fn replacements(&self) -> Vec<Replacement> {
        let mut used: Vec<_> = self.used.borrow().iter().map(|at| self.all[*at].clone()).collect();
        used.sort_by_key(|replacement| replacement.kind);
        used
    }

    pub fn text(&self, text: &str) -> String {
        self.field("", text)
    }

    pub fn json(&self, node: &mut Value) {
        self.member("", node);
    }

    pub fn arguments(&self, arguments: &mut Extra) {
        arguments.iter_mut().for_each(|(name, value)| self.member(name, value));
    }

    pub fn response(&self, response: &mut SavedResponse) {
        let real = response.when.clone();
        self.arguments(&mut response.when);
        let replaced = response.when.iter().filter(|(name, value)| real[*name] != **value);
        response.stand_ins.extend(replaced.map(|(_, value)| json::text(value).into_owned()));
        response.body = self.body(&response.body);
    }

    pub(super) fn answer(&self, answer: &Answer) -> Answer {
        Answer::new(answer.status, answer.headers.clone(), &self.body(&answer.text), &Redactor::default())
    }

    /// Where personal values stand in a text that is under `key`.
    pub fn places(&self, key: &str, text: &str) -> Vec<Range<usize>> {
        self.hits(key, text).into_iter().map(|(range, _)| range).collect()
    }

    fn body(&self, text: &str) -> String {
        let Ok(real) = json::parse::<Value>(text) else { return self.text(text) };
        let mut root = real.clone();
        self.json(&mut root);
        match text.trim().contains('\n') {
            _ if root == real => text.into(),
            true => json::pretty(&root),
            false => json::compact(&root),
        }
    }

    fn member(&self, key: &str, node: &mut Value) {
        match node {
            Value::Object(fields) => {
                for (key, mut field) in std::mem::take(fields) {
                    self.member(&key, &mut field);
                    // A key that is a word is the API's own, whoever may be called so.
                    let is_data = key.contains(|c: char| c.is_ascii_digit() || "@ ".contains(c));
                    fields.insert(if is_data { self.field(&key, &key) } else { key }, field);
                }
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.member(key, item)),
            _ => {
                if let Some(text) = json::scalar_text(node) {
                    *node = typed_like(node, self.field(key, text));
                }
            }
        }
    }

    fn field(&self, key: &str, text: &str) -> String {
        let (mut replaced, mut done) = (String::new(), 0);
        for (range, needle) in self.hits(key, text) {
            self.used.borrow_mut().insert(needle.of);
            let (real, is_verbatim) =
                (&text[range.clone()], self.is_mask || self.all[needle.of].kind == PersonalKind::Secret);
            let new = match Unescaped::new(real) {
                _ if is_verbatim => needle.stand_in.clone(),
                Some(inner) if real.contains('%') => wire::encode(&respelt(&needle.stand_in, &inner.text)),
                inner => respelt(&needle.stand_in, inner.as_ref().map_or(real, |inner| &inner.text)),
            };
            replaced.extend([&text[done..range.start], &new]);
            done = range.end;
        }
        replaced + &text[done..]
    }

    /// In order, and none inside another.
    fn hits(&self, key: &str, text: &str) -> Vec<(Range<usize>, &Needle)> {
        if self.is_empty() {
            return Vec::new();
        }
        // What was asked for as `petId` comes back as `id`.
        let is_own =
            |own: &String| Some(bare(key)).is_some_and(|key| *own == key || key.len() > 1 && own.ends_with(&key));
        let is_under_its_key = |needle: &&Needle| needle.keys.iter().flatten().any(is_own);
        let is_it =
            |needle: &&Needle| is_under_its_key(needle) || needle.keys.is_none() && self.all[needle.of].value == text;
        if let Some(needle) = self.needles.get(&bare(text)).filter(is_it) {
            return vec![(0..text.len(), needle)];
        }
        let mut hits = self.in_text(text);
        if let Some(inner) = Unescaped::new(text) {
            hits.extend(self.in_text(&inner.text).into_iter().map(|(range, needle)| (inner.source_of(&range), needle)));
        }
        hits.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        hits.dedup_by(|later, earlier| later.0.start < earlier.0.end);
        hits
    }

    /// Values as they were written, and runs of words and numbers that spell one.
    fn in_text(&self, text: &str) -> Vec<(Range<usize>, &Needle)> {
        let pieces: Vec<_> = PIECE.find_iter(text).map(|piece| (piece.range(), bare(piece.as_str()))).collect();
        let verbatim = self.verbatim.iter().flat_map(|values| values.find_iter(text)).map(|found| found.range());
        let mut hits: Vec<_> =
            verbatim.filter_map(|at| Some((at.clone(), self.needles.get(&bare(&text[at]))?))).collect();
        for (at, (first, _)) in pieces.iter().enumerate() {
            let (mut joined, mut end) = (String::new(), first.start);
            for (piece, form) in &pieces[at..] {
                if piece.start - end > WIDEST_GAP || joined.len() + form.len() > LONGEST_RESPELT {
                    break;
                }
                joined.push_str(form);
                end = piece.end;
                let Some(needle) = self.needles.get(&joined).filter(|it| it.keys.is_none() || self.is_mask) else {
                    continue;
                };
                let is_short_number =
                    joined.len() < FEWEST_GROUPED_DIGITS && joined.bytes().all(|it| it.is_ascii_digit());
                let range = first.start..end;
                if !is_short_number || piece == first || self.all[needle.of].value.contains(&text[range.clone()]) {
                    hits.push((range, needle));
                }
            }
        }
        hits
    }
}

/// The letters and digits of `stand_in`, in the case and between the signs of `real`.
fn respelt(stand_in: &str, real: &str) -> String {
    let count = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
    if count(stand_in) != count(real) || stand_in.contains('@') {
        return stand_in.into();
    }
    let mut own = stand_in.chars().filter(|c| c.is_alphanumeric());
    let written = |c: char| match c.is_alphanumeric().then(|| own.next()).flatten() {
        Some(new) if c.is_uppercase() => new.to_ascii_uppercase(),
        Some(new) => new.to_ascii_lowercase(),
        None => c,
    };
    real.chars().map(written).collect()
}

/// A number stays one if it can.
fn typed_like(real: &Value, text: String) -> Value {
    text.parse().ok().filter(|_| real.is_number()).map_or_else(|| text.into(), Value::Number)
}
