//! Opens the project while the web view is still starting.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use toolbooth_core::Result;
use toolbooth_engine::studio::{Startup, Studio};

pub struct HeadStart(Mutex<Option<JoinHandle<Result<Startup>>>>);

impl HeadStart {
    pub fn new(studio: &Arc<Studio>) -> Self {
        let (opening, asking) = (studio.clone(), studio.clone());
        // The keyring can take a while to answer, and the first screen says whether there is one.
        thread::spawn(move || asking.secret_home());
        Self(Some(thread::spawn(move || opening.startup())).into())
    }

    /// None for a page that is loaded again.
    pub fn take(&self) -> Option<Result<Startup>> {
        let opening = self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
        opening?.join().ok()
    }
}
