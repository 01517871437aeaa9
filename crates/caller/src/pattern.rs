//! The claimed value, as the characters that speech has to account for.

use crate::Miss;
use crate::number::figure;
use crate::token::{Gap, tokenize};
use crate::vocabulary::Vocabulary;

/// No code or name is longer, and the bound keeps the search linear in the length of the call.
const MOST_CHARACTERS: usize = 320;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Text,
    Number,
    /// Every mark in it counts.
    Email,
}

#[derive(Debug, Clone, Copy)]
struct Cell {
    character: char,
    /// Punctuation, which need not be said.
    optional: bool,
}

#[derive(Debug)]
pub struct Pattern {
    pub shape: Shape,
    cells: Vec<Cell>,
}

impl Pattern {
    pub fn text(value: &str, vocabulary: &Vocabulary) -> Result<Self, Miss> {
        let tokens = tokenize(value, vocabulary);
        let is_email = tokens.iter().skip(1).any(|token| token.text == "@") && !value.trim().contains(' ');
        let mut pattern = Self { shape: if is_email { Shape::Email } else { Shape::Text }, cells: Vec::new() };
        let mut last_end = None;
        for token in &tokens {
            if let Some(last_end) = last_end.replace(token.bytes.end) {
                match token.gap {
                    Gap::Glued => {}
                    Gap::Mark(mark) => pattern.push([mark], !is_email),
                    _ if is_email => pattern.push(value[last_end..token.bytes.start].chars(), false),
                    Gap::Stop => pattern.push(['.'], true),
                    _ => pattern.push([' '], true),
                }
            }
            let is_sign = token.text == "-" && pattern.cells.is_empty();
            pattern.push(token.text.chars(), !(is_email || is_sign || token.text.contains(char::is_alphanumeric)));
        }
        pattern.checked()
    }

    pub fn number(json: &str) -> Result<Self, Miss> {
        let json = json.trim();
        if json.is_empty() {
            return Err(Miss::EmptyValue);
        }
        let unsigned = json.strip_prefix('-').unwrap_or(json);
        let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let exponent: i8 = exponent.parse().map_err(|_| Miss::NotSaid)?;
        if !mantissa.splitn(2, '.').all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit())) {
            return Err(Miss::NotSaid);
        }
        let digits = figure::shifted(mantissa, exponent.into());
        let mut pattern = Self { shape: Shape::Number, cells: Vec::new() };
        pattern.push((unsigned != json && digits != "0").then_some('-'), false);
        pattern.push(digits.chars(), false);
        pattern.checked()
    }

    /// A phone number in one form, whose plus sign has to be said like any digit.
    pub fn dialled(digits: &str) -> Self {
        let mut pattern = Self { shape: Shape::Text, cells: Vec::new() };
        pattern.push(digits.chars(), false);
        pattern
    }

    fn push(&mut self, characters: impl IntoIterator<Item = char>, optional: bool) {
        self.cells.extend(characters.into_iter().map(|character| Cell { character, optional }));
    }

    fn checked(self) -> Result<Self, Miss> {
        if !self.cells.iter().any(|cell| cell.character.is_alphanumeric()) {
            Err(Miss::EmptyValue)
        } else if self.cells.len() > MOST_CHARACTERS {
            Err(Miss::NotSaid)
        } else {
            Ok(self)
        }
    }

    /// The position after `reading`, if the value goes on with it from position `at`.
    pub fn advance(&self, mut at: usize, reading: &str) -> Option<usize> {
        for character in reading.chars() {
            at += self.cells[at..].iter().take_while(|cell| cell.optional && cell.character != character).count();
            self.cells.get(at).filter(|cell| cell.character == character)?;
            at += 1;
        }
        Some(at)
    }

    pub fn is_complete(&self, at: usize) -> bool {
        self.cells[at..].iter().all(|cell| cell.optional)
    }

    /// The space or punctuation that the value has at position `at`.
    pub fn separator(&self, at: usize) -> Option<char> {
        self.cells.get(at).filter(|cell| cell.optional).map(|cell| cell.character)
    }

    /// The value without its punctuation.
    pub fn essentials(&self) -> String {
        self.cells.iter().filter(|cell| !cell.optional).map(|cell| cell.character).collect()
    }
}
