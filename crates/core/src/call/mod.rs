//! One tool call: arguments, validation, caller check, request; then answer, mapping, model's view, spoken text.

mod answer;
mod caller;
mod envelope;
mod exchange;
mod failure;
mod holes;
mod model;
mod prepare;
mod spoken;
mod trace;
mod verdict;

pub use answer::{Answer, Body};
pub use caller::Evidence;
pub(crate) use caller::last_said;
pub use exchange::{Ending, Exchange, Input};
pub use model::{Basis, ModelView};
pub(crate) use prepare::answer_with;
pub use prepare::{
    Plan, answer_again, answer_as_recorded, answer_from_saved, is_saved_failure, prepare, preview, sends_otherwise,
    succeeds,
};
pub use spoken::Spoken;
pub use trace::{Trace, conclude, conclude_for_caller};
