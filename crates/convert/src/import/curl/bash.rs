//! The words of POSIX shell commands. Nothing is expanded: `$NAME` and `$(command)` become `{{holes}}`.

use toolbooth_core::{Message, Result, template};

/// Commands as they are being cut into words.
#[derive(Default)]
pub struct Words {
    commands: Vec<Vec<String>>,
    command: Vec<String>,
    word: Option<String>,
}

impl Words {
    /// The word under way, which this starts if there is none.
    pub fn word(&mut self) -> &mut String {
        self.word.get_or_insert_default()
    }

    pub fn is_between_words(&self) -> bool {
        self.word.is_none()
    }

    pub fn end_word(&mut self) {
        self.command.extend(self.word.take());
    }

    pub fn end_command(&mut self) {
        self.end_word();
        if !self.command.is_empty() {
            self.commands.push(std::mem::take(&mut self.command));
        }
    }

    pub fn finish(mut self) -> Vec<Vec<String>> {
        self.end_command();
        self.commands
    }
}

/// What is left to read.
struct Rest<'a>(&'a str);

pub fn commands(text: &str) -> Result<Vec<Vec<String>>> {
    let (mut rest, mut words) = (Rest(text), Words::default());
    while let Some(c) = rest.next() {
        match c {
            // A backtick ends a line in PowerShell.
            '\\' | '`' if rest.0.trim_start_matches(is_blank).starts_with('\n') => _ = rest.until('\n'),
            // What is left of a line's end once pasted into a one-line field.
            '\\' if words.is_between_words() && rest.0.starts_with(' ') => {}
            '\\' => words.word().extend(rest.next()),
            '\'' => words.word().push_str(rest.until('\'')?),
            '"' => rest.double_quoted(words.word())?,
            '$' if rest.eat("'") => words.word().push_str(&rest.ansi_quoted()?),
            '$' if rest.0.starts_with('"') => {}
            '$' | '`' => rest.expansion(c, words.word())?,
            '#' if words.is_between_words() => _ = rest.take_while(|c| c != '\n'),
            '\n' => {
                rest.take_while(char::is_whitespace);
                // Manuals forget a backslash now and then.
                if rest.0.starts_with('-') { words.end_word() } else { words.end_command() }
            }
            // The `&` of a URL that nobody quoted.
            '&' if !words.is_between_words() && rest.0.starts_with(char::is_alphanumeric) => words.word().push(c),
            ';' | '|' | '&' => words.end_command(),
            '>' if words.is_between_words() => words.end_command(),
            _ if c.is_whitespace() => words.end_word(),
            _ => words.word().push(c),
        }
    }
    Ok(words.finish())
}

/// What an editor or a web page may leave, unseen, after the sign that continues a line.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

impl<'a> Rest<'a> {
    fn next(&mut self) -> Option<char> {
        let c = self.0.chars().next()?;
        self.0 = &self.0[c.len_utf8()..];
        Some(c)
    }

    fn eat(&mut self, start: &str) -> bool {
        self.0.strip_prefix(start).map(|rest| self.0 = rest).is_some()
    }

    fn take_while(&mut self, mut test: impl FnMut(char) -> bool) -> &'a str {
        let taken;
        (taken, self.0) = self.0.split_at(self.0.find(|c| !test(c)).unwrap_or(self.0.len()));
        taken
    }

    fn until(&mut self, end: char) -> Result<&'a str> {
        let taken = self.take_while(|c| c != end);
        self.next().map(|_| taken).ok_or(Message::UnclosedQuote)
    }

    fn double_quoted(&mut self, word: &mut String) -> Result<()> {
        loop {
            match self.next().ok_or(Message::UnclosedQuote)? {
                '"' => return Ok(()),
                '\\' if self.eat("\n") => {}
                '\\' if self.0.starts_with(['"', '\\', '$', '`']) => word.extend(self.next()),
                c @ ('$' | '`') => self.expansion(c, word)?,
                c => word.push(c),
            }
        }
    }

    fn expansion(&mut self, sign: char, word: &mut String) -> Result<()> {
        let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let name = if sign == '`' {
            self.until('`').map(|_| "")?
        } else if self.eat("(") {
            self.until(')').map(|_| "")?
        } else if self.eat("{") {
            Rest(self.until('}')?).take_while(is_name)
        } else if self.0.starts_with(|c: char| is_name(c) && !c.is_ascii_digit()) {
            self.take_while(is_name)
        } else {
            word.push(sign);
            return Ok(());
        };
        word.push_str(&template::hole(if name.is_empty() { "value" } else { name }));
        Ok(())
    }

    /// The inside of `$'...'`.
    fn ansi_quoted(&mut self) -> Result<String> {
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
        // Firefox writes `é` as `\xe9`.
        Ok(String::from_utf8(bytes).unwrap_or_else(|error| error.into_bytes().into_iter().map(char::from).collect()))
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
