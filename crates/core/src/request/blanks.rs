//! The secrets that a request holds beside its sign-in. Until it is signed, a marker stands where each goes.

use std::cell::RefCell;

use indexmap::IndexSet;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::Request;
use crate::secret::{Secret, Secrets};
use crate::{Result, json};

#[derive(Debug, Clone, PartialEq)]
pub struct Blank {
    /// Only letters and digits, which no encoding changes.
    pub(super) marker: String,
    pub(super) credential: String,
    /// Its secret, when that was typed into the project.
    pub(super) typed: Option<Secret>,
}

/// Gives the marker of a credential.
pub(super) type Mark<'a> = dyn Fn(&str) -> String + 'a;

/// A request with blanks is made twice. The markers come from a digest of the first, so no argument or variable can
/// spell one and have a secret written into it.
pub(super) fn with_blanks(typed: &Secrets, make: impl Fn(&Mark<'_>) -> Result<Request>) -> Result<Request> {
    let ids = RefCell::new(IndexSet::new());
    let index_of = |id: &str| ids.borrow_mut().insert_full(id.to_owned()).0;
    let draft = make(&|id| index_of(id).to_string())?;
    if ids.borrow().is_empty() {
        return Ok(draft);
    }
    let sum = Sha256::digest(json::compact(&(draft.url.as_str(), &draft.headers, &draft.body)));
    let digest = Uuid::from_bytes(std::array::from_fn(|index| sum[index])).simple();
    let marker = |index: usize| format!("s{digest}n{index}x");
    let request = make(&|id| marker(index_of(id)))?;
    let blank =
        |(index, credential)| Blank { marker: marker(index), typed: typed.get(&credential).cloned(), credential };
    Ok(Request { blanks: ids.into_inner().into_iter().enumerate().map(blank).collect(), ..request })
}

/// `text`, with what `filling` gives for each blank.
pub(super) fn fill(blanks: &[Blank], text: &str, filling: impl Fn(&Blank) -> String) -> String {
    blanks.iter().fold(text.into(), |text, blank| text.replace(&blank.marker, &filling(blank)))
}
