//! What is left to read of a shell's text, and the quotes that need no more than the text.

use toolbooth_core::{Message, Result};

pub struct Cursor<'a>(pub &'a str);

impl<'a> Cursor<'a> {
    pub fn next(&mut self) -> Option<char> {
        let c = self.0.chars().next()?;
        self.0 = &self.0[c.len_utf8()..];
        Some(c)
    }

    pub fn eat(&mut self, start: &str) -> bool {
        self.0.strip_prefix(start).map(|rest| self.0 = rest).is_some()
    }

    pub fn take_while(&mut self, mut test: impl FnMut(char) -> bool) -> &'a str {
        let taken;
        (taken, self.0) = self.0.split_at(self.0.find(|c| !test(c)).unwrap_or(self.0.len()));
        taken
    }

    pub fn until(&mut self, end: char) -> Result<&'a str> {
        let taken = self.take_while(|c| c != end);
        self.next().map(|_| taken).ok_or(Message::UnclosedQuote)
    }

    /// The inside of `$'...'`.
    pub fn ansi_quoted(&mut self) -> Result<String> {
        let mut bytes = Vec::new();
        loop {
            let c = match self.next().ok_or(Message::UnclosedQuote)? {
                '\'' => break,
                '\\' if self.0.starts_with(|c: char| c == 'x' || c.is_digit(8)) => {
                    let number = if self.eat("x") { self.number(16, 2) } else { self.number(8, 3) };
                    bytes.push(number.to_le_bytes()[0]);
                    continue;
                }
                '\\' => self.escaped(&mut bytes)?,
                c => c,
            };
            bytes.extend(c.encode_utf8(&mut [0; 4]).bytes());
        }
        String::from_utf8(bytes).map_err(|_| Message::EscapesNotText)
    }

    fn escaped(&mut self, bytes: &mut Vec<u8>) -> Result<char> {
        let code = match self.next().ok_or(Message::UnclosedQuote)? {
            'n' => 0x0a,
            'r' => 0x0d,
            't' => 0x09,
            'a' => 0x07,
            'b' => 0x08,
            'v' => 0x0b,
            'f' => 0x0c,
            'e' | 'E' => 0x1b,
            'U' => self.number(16, 8),
            'u' => match self.number(16, 4) {
                // Browsers write an emoji as its two UTF-16 halves.
                high @ 0xd800..0xdc00 if self.eat(r"\u") => {
                    0x10000 + ((high & 0x3ff) << 10) + (self.number(16, 4) & 0x3ff)
                }
                code => code,
            },
            c @ ('\\' | '\'' | '"' | '?') => c.into(),
            other => {
                bytes.push(b'\\');
                other.into()
            }
        };
        Ok(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    fn number(&mut self, radix: u32, most_digits: usize) -> u32 {
        let mut room = 0..most_digits;
        u32::from_str_radix(self.take_while(|c| c.is_digit(radix) && room.next().is_some()), radix).unwrap_or_default()
    }
}
