//! Hide from model, for the whole phone call.
//!
//! A row takes [nodes](HiddenNodes) out of one answer. Their [values](HiddenValues) are then followed through all that
//! the model gets. Each echo has a [mask](Masks), which the gateway applies. Anywhere else it is a [`Leak`].

mod escapes;
mod finder;
mod leak;
mod lookalikes;
mod masks;
mod missed;
mod needles;
mod nodes;
mod sight;
mod values;

pub(crate) use escapes::Unescaped;
pub use leak::{Leak, LeakPlace};
pub(crate) use lookalikes::lookalikes;
pub(crate) use masks::{Echo, Masks};
pub(crate) use missed::{Miss, are_alike, misses};
pub use nodes::HiddenNodes;
pub(crate) use sight::{Seen, Sight};
pub use values::HiddenValues;
pub(crate) use values::Reach;

/// Stands for a masked value.
pub const HIDDEN: &str = "[hidden]";

/// Without case and signs, so that `patient_id` is `patientId`, and `48-17` is `4817`.
pub(crate) fn bare(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
