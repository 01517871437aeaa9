//! A project's tools, served for real phone calls by the runtime that the studio tests with.
//!
//! A [route](routes) turns a platform's request into a [`Context`] and tool calls, and their [`Reply`]s into its own
//! format. All that lies between is the same for every platform. It knows neither SQLite nor the keyring.

mod answering;
mod catalogue;
mod lanes;
mod observation;
mod phone_call;
mod recorder;
mod routes;
mod server;
mod store;

use std::sync::Arc;

use arc_swap::ArcSwap;
use jiff::Timestamp;
use tokio_util::task::TaskTracker;
use toolbooth_runtime::Runtime;

pub use catalogue::{Catalogue, Selection};
pub use observation::{Served, Witness};
pub use recorder::Recorder;
pub use routes::{Context, Route, imitate};
pub use server::{Door, Key};
pub use store::Store;

use observation::Metrics;
use routes::{Reply, ToolCall};

/// Cheap to clone.
#[derive(Clone)]
pub struct Gateway(Arc<Shared>);

pub struct Settings {
    pub runtime: Runtime,
    pub store: Store,
    pub skips_caller_check: bool,
    /// The clock of every phone call, in place of the real one.
    pub now: Option<Timestamp>,
    pub witness: Option<Arc<dyn Witness>>,
}

struct Shared {
    settings: Settings,
    catalogue: ArcSwap<Catalogue>,
    metrics: Metrics,
    /// The messages that are being answered.
    tasks: TaskTracker,
}

impl Gateway {
    pub fn new(catalogue: Catalogue, settings: Settings) -> Self {
        let (catalogue, metrics) = (ArcSwap::from_pointee(catalogue), Metrics::new());
        Self(Shared { settings, catalogue, metrics, tasks: TaskTracker::new() }.into())
    }

    /// The calls in progress finish with the tools that they began with.
    pub fn reload(&self, catalogue: Catalogue) {
        self.0.catalogue.store(catalogue.into());
    }

    /// One reply for each call. It goes on when the platform hangs up, since the platform's retry needs its outcome.
    async fn answer(&self, context: Context, calls: Vec<ToolCall>) -> Vec<Reply> {
        let shared = self.0.clone();
        let task = self.0.tasks.spawn(async move { answering::answer(&shared, &context, calls).await });
        task.await.unwrap_or_else(|failure| std::panic::resume_unwind(failure.into_panic()))
    }

    async fn answer_one(&self, context: Context, call: ToolCall) -> Reply {
        self.answer(context, vec![call]).await.remove(0)
    }

    async fn end_call(&self, id: Option<String>) {
        if let Some(id) = id {
            self.0.settings.store.remove(&id).await;
        }
    }

    async fn finish_calls(&self) {
        self.0.tasks.close();
        self.0.tasks.wait().await;
    }
}
