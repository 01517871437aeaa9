//! The words of commands for the Windows prompt, which reads its carets before curl reads its quotes.

use toolbooth_core::{Message, Result};

use super::bash::is_blank;
use super::script::{Script, Words};

/// Whether a caret escapes the first quote, or ends the first line.
pub fn is_meant(text: &str) -> bool {
    let before_quote = text.find(['"', '\'']).map(|at| &text[..at]);
    before_quote.into_iter().chain(text.lines().next()).any(|start| start.trim_end().ends_with('^'))
}

pub fn read(text: &str) -> Result<Script> {
    let (mut script, mut words) = (Script::default(), Words::default());
    for line in lines(text) {
        let (mut chars, mut is_quoted) = (line.chars().peekable(), false);
        while let Some(c) = chars.next() {
            match c {
                // Browsers double every backslash, not only those before a quote.
                '\\' => words.word().push(chars.next_if(|next| matches!(next, '"' | '\\')).unwrap_or(c)),
                '"' if is_quoted && chars.next_if_eq(&'"').is_some() => words.word().push(c),
                '"' => {
                    words.word();
                    is_quoted = !is_quoted;
                }
                '>' if !is_quoted && !words.command.words.is_empty() && matches!(words.so_far(), "" | "1" | "2") => {
                    words.redirect();
                }
                _ if c.is_whitespace() && !is_quoted => words.end_word(),
                _ => words.word().push(c),
            }
        }
        if is_quoted {
            return Err(Message::UnclosedQuote);
        }
        script.commands.push(words.end_command());
    }
    Ok(script)
}

/// Each command, as its program gets it.
fn lines(text: &str) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    let (mut chars, mut is_quoted) = (text.chars().peekable(), false);
    while let Some(c) = chars.next() {
        match c {
            '^' if chars.clone().find(|c| !is_blank(*c)) == Some('\n') => {
                chars.find(|c| *c == '\n');
                line.extend(chars.next());
            }
            '^' if !is_quoted => line.extend(chars.next()),
            '\n' | '&' | '|' if !is_quoted => lines.push(std::mem::take(&mut line)),
            _ => {
                // To the person who wrote it, `\"` does not end the quotes.
                is_quoted ^= c == '"' && !line.ends_with('\\');
                line.push(c);
            }
        }
    }
    lines.push(line);
    lines
}
