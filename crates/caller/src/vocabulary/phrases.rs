//! Tables of words and phrases, written as lists with commas.

use std::collections::HashMap;

use crate::token::Token;

pub struct Phrases<T> {
    entries: HashMap<String, T>,
    most_words: usize,
}

/// Phrases that need no meaning attached.
pub type Words = Phrases<()>;

pub fn words(list: &str) -> Words {
    Phrases::new().with((), list)
}

impl<T: Copy> Phrases<T> {
    pub fn new() -> Self {
        Self { entries: HashMap::new(), most_words: 0 }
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
            self.most_words = self.most_words.max(words.len());
            let earlier = self.entries.insert(key, meaning);
            debug_assert!(earlier.is_none(), "{phrase:?} is listed twice");
        }
        self
    }

    pub fn get(&self, phrase: &str) -> Option<T> {
        self.entries.get(phrase).copied()
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.entries.contains_key(phrase)
    }

    /// The meaning and the length of the longest phrase that `tokens` start with.
    pub fn longest(&self, tokens: &[Token]) -> Option<(T, usize)> {
        let mut phrase = String::new();
        let mut found = None;
        for (at, token) in tokens.iter().take(self.most_words).enumerate() {
            if at > 0 {
                if !token.gap.is_tight() {
                    break;
                }
                phrase.push(' ');
            }
            phrase.push_str(&token.text);
            found = self.get(&phrase).map(|meaning| (meaning, at + 1)).or(found);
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
