//! The forms that the window edits and the views that it shows. No I/O.
//!
//! JavaScript rounds long numbers and reorders keys, so no JSON of a user's or an API's crosses to the window as a
//! value: forms and views hold it as text or as rows.

pub mod agents;
pub mod arguments;
pub mod cases;
pub mod completion;
pub mod draft;
pub mod flow;
pub mod form;
pub mod guide;
pub mod known_values;
pub mod map_node;
pub mod samples;
pub mod script;
mod typed_number;
pub mod view;
