//! Tables of words and phrases, written as lists with commas.

use std::collections::HashMap;

use crate::token::Token;

pub struct Phrases<T> {
    /// The beginnings of a phrase are listed too, with no meaning, so that a look-up knows when to stop.
    entries: HashMap<String, Option<T>>,
}

/// Phrases that need no meaning attached.
pub type Words = Phrases<()>;

pub fn words(list: &str) -> Words {
    Phrases::new().with((), list)
}

impl<T: Copy> Phrases<T> {
    pub fn new() -> Self {
        Self { entries: HashMap::new() }
    }

    /// Gives one meaning to every phrase of `list`.
    pub fn with(self, meaning: T, list: &str) -> Self {
        list.split(',').fold(self, |table, phrase| table.with_one(meaning, phrase))
    }

    /// Gives each entry of `list` the next of `meanings`. Slashes separate the variants of an entry.
    pub fn with_series(mut self, meanings: impl IntoIterator<Item = T>, list: &str) -> Self {
        for (meaning, entry) in meanings.into_iter().zip(list.split(',')) {
            self = entry.split('/').fold(self, |table, phrase| table.with_one(meaning, phrase));
        }
        self
    }

    fn with_one(mut self, meaning: T, phrase: &str) -> Self {
        let words: Vec<&str> = phrase.split([' ', '\n', '\'', '-']).filter(|word| !word.is_empty()).collect();
        let key = if phrase.trim() == "-" { "-".to_owned() } else { words.join(" ") };
        if !key.is_empty() {
            for length in 1..words.len() {
                self.entries.entry(words[..length].join(" ")).or_default();
            }
            let earlier = self.entries.insert(key, Some(meaning)).flatten();
            debug_assert!(earlier.is_none(), "{phrase:?} is listed twice");
        }
        self
    }

    pub fn get(&self, phrase: &str) -> Option<T> {
        self.entries.get(phrase).copied().flatten()
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.get(phrase).is_some()
    }

    /// The meaning and the length of the longest phrase that `tokens` start with.
    pub fn longest(&self, tokens: &[impl AsRef<Token>]) -> Option<(T, usize)> {
        let (first, rest) = tokens.split_first()?;
        let mut found = self.entries.get(&first.as_ref().text)?.map(|meaning| (meaning, 1));
        let mut phrase = first.as_ref().text.clone();
        for (token, length) in rest.iter().map(AsRef::as_ref).take_while(|token| token.gap.is_tight()).zip(2..) {
            phrase.push(' ');
            phrase.push_str(&token.text);
            let Some(entry) = self.entries.get(&phrase) else { break };
            found = entry.map(|meaning| (meaning, length)).or(found);
        }
        found
    }

    pub fn starts(&self, tokens: &[Token]) -> bool {
        self.longest(tokens).is_some()
    }

    pub fn occurs_in(&self, tokens: &[Token]) -> bool {
        (0..tokens.len()).any(|at| self.starts(&tokens[at..]))
    }
}
