//! The words of POSIX shell commands. Nothing is run: `$(command)`, and a `$NAME` that the text does not set, become
//! `{{holes}}`.

use std::collections::HashMap;

use toolbooth_core::secret::{Carrier, real};
use toolbooth_core::{Message, Result, limits, template};

use super::cursor::Cursor;
use super::options::DASHES;
use super::script::{Script, Words};

const DEEPEST_SUBSTITUTION: usize = 32;
/// The name of the hole for a command's output.
const OUTPUT: &str = "value";

struct Shell<'a> {
    rest: Cursor<'a>,
    script: Script,
    variables: HashMap<String, String>,
    /// Variables that quote each other can grow out of all proportion.
    expanded_bytes: usize,
    outputs: usize,
    /// Where to go on at the end of this line, when a here-document follows it.
    after_input: Option<&'a str>,
}

pub fn read(text: &str) -> Result<Script> {
    let (script, variables) = (Script::default(), HashMap::new());
    let mut shell = Shell { rest: Cursor(text), script, variables, expanded_bytes: 0, outputs: 0, after_input: None };
    shell.commands(0, false)?;
    Ok(shell.script)
}

/// What an editor or a web page may leave, unseen, after the sign that continues a line.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

/// The name and the value of `NAME=value`.
pub fn assignment(word: &str) -> Option<(&str, &str)> {
    word.split_once('=').filter(|(name, _)| starts_name(name) && name.chars().all(is_in_name))
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn starts_name(text: &str) -> bool {
    text.starts_with(|c: char| is_in_name(c) && !c.is_ascii_digit())
}

impl<'a> Shell<'a> {
    /// To the end of the text, or of the `$(substitution)`.
    fn commands(&mut self, depth: usize, is_substitution: bool) -> Result<()> {
        let (mut words, mut parentheses) = (Words::default(), 0_usize);
        while let Some(c) = self.rest.next() {
            let (after, is_between) = (self.rest.0, words.is_between_words());
            match c {
                // A backtick ends a line in PowerShell.
                '\\' | '`' if after.trim_start_matches(is_blank).starts_with('\n') => _ = self.rest.until('\n'),
                // What is left of a line's end once pasted into a one-line field.
                '\\' if is_between && after.starts_with(' ') => {}
                '\\' => words.word().extend(self.rest.next()),
                '\'' => words.word().push_str(self.rest.until('\'')?),
                '"' => self.double_quoted(words.word(), depth, |c, _| c == '"')?,
                '‘' | '’' | '‚' | '“' | '”' | '„' | '«' if may_open_quote(words.so_far()) => {
                    self.typeset(c, words.word(), depth)?;
                }
                '$' if self.rest.eat("'") => words.word().push_str(&self.rest.ansi_quoted()?),
                '$' if after.starts_with('"') => {}
                '$' | '`' => self.unquoted_expansion(c, &mut words, depth)?,
                '#' if is_between => _ = self.rest.take_while(|c| c != '\n'),
                '\n' => {
                    self.rest.0 = self.after_input.take().unwrap_or(after).trim_start();
                    // Manuals forget a backslash now and then.
                    if self.rest.0.starts_with(DASHES) { words.end_word() } else { self.end(&mut words) }
                }
                // The `&` of a URL that nobody quoted.
                '&' if !is_between && after.starts_with(|c: char| c.is_alphanumeric() || c == '_') => {
                    words.word().push(c);
                }
                ';' | '|' | '&' => self.end(&mut words),
                // A prompt, copied with its line.
                '>' if is_between && (words.command.words.is_empty() || after.starts_with(" -")) => {}
                '>' if matches!(words.so_far(), "" | "1" | "2") => {
                    self.rest.take_while(|c| c == '>' || c == '&');
                    words.redirect();
                }
                '<' if self.rest.eat("<<") => words.redirect(),
                '<' if self.rest.eat("<") => words.command.input = Some(self.here_document(depth)?),
                '<' if is_between && after.starts_with(' ') => words.redirect(),
                ')' if is_substitution && parentheses == 0 => {
                    self.end(&mut words);
                    return Ok(());
                }
                _ if c.is_whitespace() => words.end_word(),
                _ => {
                    parentheses = (parentheses + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
                    words.word().push(c);
                }
            }
        }
        self.end(&mut words);
        if is_substitution { Err(Message::UnclosedQuote) } else { Ok(()) }
    }

    fn end(&mut self, words: &mut Words) {
        let command = words.end_command();
        let rest = command.words.iter().skip_while(|word| matches!(word.as_str(), "$" | "export" | "local"));
        let Some(assignments) = rest.map(|word| assignment(word)).collect::<Option<Vec<_>>>() else {
            return self.script.commands.push(command);
        };
        for (name, value) in assignments {
            // Its own name says more than that of the output.
            if value == template::hole(&self.last_output()) {
                self.variables.remove(name);
            } else {
                self.script.secrets.extend(real(value).filter(|_| Carrier::Field(name).is_secret(value)));
                self.variables.insert(name.into(), value.into());
            }
        }
    }

    /// `is_end` gets each character that is not escaped, and what follows it.
    fn double_quoted(&mut self, word: &mut String, depth: usize, is_end: fn(char, &str) -> bool) -> Result<()> {
        loop {
            match self.rest.next().ok_or(Message::UnclosedQuote)? {
                c if is_end(c, self.rest.0) => return Ok(()),
                '\\' if self.rest.eat("\n") => {}
                '\\' if self.rest.eat("“") || self.rest.eat("”") => word.push('"'),
                '\\' if self.rest.0.starts_with(['"', '\\', '$', '`']) => word.extend(self.rest.next()),
                c @ ('$' | '`') => word.push_str(&self.expansion(c, depth)?),
                c => word.push(c),
            }
        }
    }

    /// Quotes as a word processor sets them. One inside a word, as in `l’hôtel`, closes nothing.
    fn typeset(&mut self, opening: char, word: &mut String, depth: usize) -> Result<()> {
        if matches!(opening, '‘' | '’' | '‚') {
            loop {
                match self.rest.next().ok_or(Message::UnclosedQuote)? {
                    '‘' | '’' | '\'' if ends_word(self.rest.0) => return Ok(()),
                    c => word.push(c),
                }
            }
        }
        let mut inside = String::new();
        self.double_quoted(&mut inside, depth, |c, after| matches!(c, '“' | '”' | '»' | '"') && ends_word(after))?;
        word.push_str(if opening == '«' { inside.trim() } else { &inside });
        Ok(())
    }

    fn unquoted_expansion(&mut self, sign: char, words: &mut Words, depth: usize) -> Result<()> {
        let is_assigned = words.command.words.len() < 2 && assignment(words.so_far()).is_some();
        for c in self.expansion(sign, depth)?.chars() {
            if c.is_whitespace() && !is_assigned { words.end_word() } else { words.word().push(c) }
        }
        Ok(())
    }

    fn expansion(&mut self, sign: char, depth: usize) -> Result<String> {
        let name = if sign == '`' {
            let inside = self.rest.until('`')?;
            self.within(inside, |shell| shell.commands(depth, false))?;
            ""
        } else if self.rest.eat("(") {
            if depth == DEEPEST_SUBSTITUTION {
                return Err(Message::NotImportable);
            }
            self.commands(depth + 1, true)?;
            ""
        } else if self.rest.eat("{") {
            let inside = self.rest.until('}')?;
            let name = Cursor(inside).take_while(is_in_name);
            // `${NAME%/}` and the like compute another value.
            if name != inside && !name.is_empty() {
                return Ok(self.unknown(name.into()));
            }
            name
        } else if starts_name(self.rest.0) {
            self.rest.take_while(is_in_name)
        } else {
            return Ok(sign.into());
        };
        if name.is_empty() {
            self.outputs += 1;
            return Ok(self.unknown(self.last_output()));
        }
        let value = self.variables.get(name).cloned().unwrap_or_else(|| self.unknown(name.into()));
        self.expanded_bytes += value.len();
        if self.expanded_bytes > limits::FILE_BYTES {
            Err(Message::expands_past(limits::FILE_BYTES))
        } else {
            Ok(value)
        }
    }

    fn last_output(&self) -> String {
        if self.outputs > 1 { format!("{OUTPUT}_{}", self.outputs) } else { OUTPUT.into() }
    }

    fn unknown(&mut self, name: String) -> String {
        let hole = template::hole(&name);
        self.script.unknowns.insert(name);
        hole
    }

    /// What follows `<<`. Its text starts on the next line.
    fn here_document(&mut self, depth: usize) -> Result<String> {
        self.rest.take_while(|c| c == '-' || is_blank(c));
        let written = self.rest.take_while(|c| !c.is_whitespace() && !";|)".contains(c));
        let mark = written.trim_matches(['\'', '"', '\\']);
        let mut lines = Cursor(self.after_input.or(self.rest.0.split_once('\n').map(|it| it.1)).unwrap_or_default());
        let (start, mut length) = (lines.0, 0);
        loop {
            let line = lines.take_while(|c| c != '\n');
            let has_next = lines.eat("\n");
            if line.trim() == mark {
                break;
            } else if !has_next {
                return Err(Message::UnclosedQuote);
            }
            length += line.len() + 1;
        }
        let mut text = String::new();
        if mark == written {
            self.within(&start[..length], |shell| shell.expand_document(&mut text, depth))?;
        } else {
            text.push_str(&start[..length]);
        }
        self.after_input = Some(lines.0);
        Ok(text)
    }

    fn expand_document(&mut self, text: &mut String, depth: usize) -> Result<()> {
        while let Some(c) = self.rest.next() {
            match c {
                '\\' if self.rest.eat("\n") => {}
                '\\' if self.rest.0.starts_with(['\\', '$', '`']) => text.extend(self.rest.next()),
                '$' | '`' => text.push_str(&self.expansion(c, depth)?),
                _ => text.push(c),
            }
        }
        Ok(())
    }

    /// Reads a part of the text by itself.
    fn within(&mut self, part: &'a str, read: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let outer = (std::mem::replace(&mut self.rest.0, part), self.after_input.take());
        read(self)?;
        (self.rest.0, self.after_input) = outer;
        Ok(())
    }
}

fn may_open_quote(word: &str) -> bool {
    word.is_empty() || word.ends_with('=') || word.starts_with(DASHES)
}

fn ends_word(after: &str) -> bool {
    after.is_empty() || after.starts_with(|c: char| c.is_whitespace() || ";|)\\".contains(c))
}
