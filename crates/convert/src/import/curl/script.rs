//! What a shell would run: commands, cut into words.

use std::collections::HashSet;

use toolbooth_core::secret::Secret;

#[derive(Default)]
pub struct Script {
    pub commands: Vec<Invocation>,
    /// The holes that stand for what only running it would tell. Any other `{{text}}` is sent as it is.
    pub unknowns: HashSet<String>,
    /// What it assigns to variables that are named as secrets.
    pub secrets: Vec<Secret>,
}

#[derive(Default)]
pub struct Invocation {
    pub words: Vec<String>,
    /// Its here-document.
    pub input: Option<String>,
}

/// A command as it is being cut into words.
#[derive(Default)]
pub struct Words {
    pub command: Invocation,
    word: Option<String>,
    is_redirected: bool,
}

impl Words {
    /// The word under way, which this starts if there is none.
    pub fn word(&mut self) -> &mut String {
        self.word.get_or_insert_default()
    }

    pub fn so_far(&self) -> &str {
        self.word.as_deref().unwrap_or_default()
    }

    pub fn is_between_words(&self) -> bool {
        self.word.is_none()
    }

    pub fn end_word(&mut self) {
        if let Some(word) = self.word.take()
            && !std::mem::take(&mut self.is_redirected)
        {
            self.command.words.push(word);
        }
    }

    /// Drops the number of the stream, and the next word, which names a file.
    pub fn redirect(&mut self) {
        (self.word, self.is_redirected) = (None, true);
    }

    pub fn end_command(&mut self) -> Invocation {
        self.end_word();
        std::mem::take(self).command
    }
}
