//! What calls leave behind for prompts, spoken messages and later requests.

use std::sync::Arc;

use indexmap::IndexMap;

/// Cheap to clone, since one may hold a whole answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Variable {
    text: Arc<str>,
    sight: Sight,
}

/// How much of a variable the model may see.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Sight {
    All,
    Only(Arc<str>),
    Nothing,
}

impl Variable {
    pub fn visible(text: impl Into<String>) -> Self {
        Self { text: text.into().into(), sight: Sight::All }
    }

    /// `seen` is what is left of `text` after hiding.
    pub(crate) fn new(text: Arc<str>, seen: Option<Arc<str>>) -> Self {
        let sight = match seen {
            Some(seen) if seen == text => Sight::All,
            Some(seen) => Sight::Only(seen),
            None => Sight::Nothing,
        };
        Self { text, sight }
    }

    /// For the caller and for requests.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// For prompts.
    pub fn text_for_model(&self) -> &str {
        match &self.sight {
            Sight::All => &self.text,
            Sight::Only(seen) => seen,
            Sight::Nothing => "",
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.sight == Sight::Nothing
    }
}

pub type Variables = IndexMap<String, Variable>;

/// By name.
pub type Texts<'a> = IndexMap<&'a str, &'a str>;

pub fn from_texts(texts: impl IntoIterator<Item = (String, String)>) -> Variables {
    texts.into_iter().map(|(name, text)| (name, Variable::visible(text))).collect()
}

pub fn texts(variables: &Variables) -> Texts<'_> {
    variables.iter().map(|(name, variable)| (name.as_str(), variable.text())).collect()
}
