//! Telling the values that a recorded request lacks from texts that merely have braces.

use std::collections::HashSet;

use toolbooth_core::json;
use toolbooth_core::project::Action;
use toolbooth_core::template::Template;

use super::cause::Cause;

/// What `{{name}}` is in the values of a source.
#[derive(Debug, Default)]
pub enum Holes {
    /// A value that the source does not give.
    #[default]
    Unknown,
    /// A text like another.
    Literal { but: HashSet<String> },
}

impl Holes {
    fn is_unknown(&self, name: &str) -> bool {
        match self {
            Self::Unknown => true,
            Self::Literal { but } => but.contains(name),
        }
    }

    pub fn has_unknown(&self, text: &str) -> bool {
        Template::new(text).holes().any(|name| self.is_unknown(name))
    }

    pub fn literal_in(&self, text: &str) -> bool {
        Template::new(text).open_holes().any(|name| !self.is_unknown(name))
    }

    pub fn drop_unknown_examples(&self, action: &mut Action) {
        for param in &mut action.dynamic_params {
            let mut is_unknown = false;
            if let Some(examples) = param.schema.get_mut("examples") {
                json::visit_texts(examples, &mut |text| is_unknown |= self.has_unknown(text));
            }
            if is_unknown {
                param.schema.shift_remove("examples");
            }
        }
    }

    /// A fixed value has no way to keep braces as text.
    pub fn misread_in(&self, action: &Action) -> Option<Cause> {
        let fixed = action.fixed_params.iter().find(|fixed| self.literal_in(&fixed.value.to_string()))?;
        Some(Cause::BracesInFixedValue { name: fixed.name.clone() })
    }
}
