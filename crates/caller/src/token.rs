//! Cuts a text into words and figures, and remembers what stood between them.

use std::ops::Range;

use deunicode::deunicode_char;

use crate::number::figure;
use crate::vocabulary::Vocabulary;

/// What separates a token from the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    /// Nothing, as in `B12`.
    Glued,
    /// One mark and no space, as in `Jean-Luc`.
    Mark(char),
    Space,
    /// A comma, a dash or an ellipsis.
    Pause,
    /// The end of a sentence.
    Stop,
    /// A new turn that carries on from the speaker's last.
    Resumed,
    /// A new turn about something else.
    NewSubject,
}

impl Gap {
    /// Whether the words on both sides were said in one breath.
    pub fn is_tight(self) -> bool {
        matches!(self, Self::Space | Self::Mark('-' | '\''))
    }

    /// Whether a clause ends here.
    pub fn is_break(self) -> bool {
        !matches!(self, Self::Glued | Self::Mark(_) | Self::Space)
    }
}

#[derive(Debug, Clone)]
pub struct Token {
    /// In lower case, without accents. A figure has no thousands separator, and `.` for its decimal mark.
    pub text: String,
    pub gap: Gap,
    pub bytes: Range<usize>,
    /// Written all in capitals.
    pub capitals: bool,
    pub starts_with_capital: bool,
}

impl AsRef<Self> for Token {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Token {
    pub fn is_figure(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn is_letter(&self) -> bool {
        matches!(self.text.as_bytes(), [b'a'..=b'z'])
    }

    /// The tokens of a phrase as one, with a space between the words.
    pub fn phrase(words: &[impl AsRef<Self>]) -> Self {
        let mut phrase = words[0].as_ref().clone();
        for word in words[1..].iter().map(AsRef::as_ref) {
            phrase.text.push(' ');
            phrase.text.push_str(&word.text);
            phrase.bytes.end = word.bytes.end;
        }
        phrase
    }
}

pub fn tokenize(text: &str, vocabulary: &Vocabulary) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut push = |bytes: Range<usize>, folded: String| {
        let gap = tokens.last().map_or(Gap::Stop, |last| gap_after(last, &text[last.bytes.end..bytes.start]));
        let written = &text[bytes.clone()];
        let capitals = written.contains(char::is_uppercase) && !written.contains(char::is_lowercase);
        let starts_with_capital = written.starts_with(char::is_uppercase);
        tokens.push(Token { text: folded, gap, bytes, capitals, starts_with_capital });
    };
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let mut end = at + first.len_utf8();
        let leads_figure = text[end..].starts_with(|c: char| c.is_ascii_digit())
            && text[..at].chars().next_back().is_none_or(char::is_whitespace);
        if first.is_ascii_digit() || (first == '.' && leads_figure) {
            for (bytes, digits) in figure::read(rest, vocabulary.thousands_mark) {
                end = at + bytes.end;
                push(at + bytes.start..end, digits);
            }
        } else if is_word_char(first) {
            end = at + rest.find(|c| !is_word_char(c)).unwrap_or(rest.len());
            let word = fold(&text[at..end]);
            if !word.is_empty() {
                push(at..end, word);
            }
        } else if matches!(first, '@' | '+' | '&' | '%' | '€' | '$' | '£') {
            push(at..end, first.into());
        } else if matches!(first, '-' | '−' | '–') && leads_figure {
            push(at..end, "-".into());
        }
        at = end;
    }
    tokens
}

fn is_word_char(c: char) -> bool {
    let is_combining_accent = ('\u{300}'..='\u{36f}').contains(&c);
    (c.is_alphanumeric() || is_combining_accent) && !c.is_ascii_digit() && c != 'ʼ'
}

fn fold(word: &str) -> String {
    let mut folded = String::with_capacity(word.len());
    for c in word.chars().filter(|c| c.is_alphanumeric()) {
        // Only Latin letters: in other scripts, different words share one transliteration.
        let is_latin = c.is_alphabetic() && matches!(c, '\0'..='\u{24f}' | '\u{1e00}'..='\u{1eff}');
        match deunicode_char(c).filter(|_| is_latin) {
            Some(plain) => {
                folded.extend(plain.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()));
            }
            None => folded.extend(c.to_lowercase()),
        }
    }
    folded
}

fn gap_after(last: &Token, between: &str) -> Gap {
    let mut chars = between.chars();
    match (chars.next(), chars.next()) {
        (None, _) => Gap::Glued,
        _ if between.chars().all(|c| c.is_whitespace() || "\"«»“”".contains(c)) => Gap::Space,
        (Some('’' | '‘' | 'ʼ'), None) => Gap::Mark('\''),
        (Some('‐' | '‑' | '–'), None) => Gap::Mark('-'),
        (Some(mark @ ('-' | '\'' | '.' | '_' | '/' | ':')), None) => Gap::Mark(mark),
        _ if between.contains(['?', '!', '¿', '¡', ';', ':']) => Gap::Stop,
        // The dot of an initial, or of "S. M. I. T. H.", ends no sentence.
        _ if between.matches('.').count() == 1 && !last.is_letter() => Gap::Stop,
        _ => Gap::Pause,
    }
}
