//! Personal values of real calls. They are [found](PersonalValues), and then [replaced](Replacer): by stand-ins of the
//! same shape on their way into the project file, and by a mask in a report.

mod finding;
mod kinds;
mod phone_call;
mod replacer;
mod stand_in;
mod veil;

pub use finding::{PersonalValues, looks_personal};
pub use kinds::{PersonalKind, name_by_form};
pub use replacer::{Replacement, Replacer};
pub use veil::{unveil, veil, veiled};
