//! The test pane: sends a draft, keeps its last answer, and shows it again after each edit.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::oneshot;
use toolbooth_core::call::{Answer, Exchange};
use toolbooth_core::{Message, Result};
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::draft::Draft;
use toolbooth_editor::form::{ActionForm, Faults};
use toolbooth_editor::map_node::map_node;
use toolbooth_editor::view::{TraceView, TreeState};

use super::Studio;
use crate::Via;

/// By the id that the window gave each pane.
#[derive(Default)]
pub struct Tests(Mutex<HashMap<String, Test>>);

#[derive(Default)]
struct Test {
    /// Dropping it cancels the work under way.
    running: Option<oneshot::Sender<()>>,
    last: Option<Arc<Exchange>>,
}

impl Tests {
    /// Runs `work` until it is done, cancelled, or replaced by the pane's next.
    pub async fn run<T>(&self, test: &str, work: impl Future<Output = Result<T>>) -> Result<T> {
        let (running, cancelled) = oneshot::channel();
        self.0.lock().entry(test.into()).or_default().running = Some(running);
        tokio::select! {
            outcome = work => outcome,
            _ = cancelled => Err(Message::Cancelled),
        }
    }

    fn with<T>(&self, test: &str, work: impl FnOnce(&mut Test) -> T) -> Option<T> {
        self.0.lock().get_mut(test).map(work)
    }

    fn last(&self, test: &str) -> Option<Arc<Exchange>> {
        self.with(test, |test| test.last.clone())?
    }
}

impl Studio {
    /// The input of the tool's last call, or else its schema's examples.
    pub fn starting_input(&self, draft: &Draft) -> Result<TestInput> {
        let (open, database) = (self.open()?, &self.engine.database);
        let drafted = draft.read(open.project(), &mut Faults::default())?;
        let last = database.last_calls(&open)?.remove(&drafted.tool().reference());
        match last.filter(|_| !drafted.tool().name().is_empty()) {
            Some(last) => Ok(TestInput::from_call(&database.call(&open, last.id)?.input)),
            None => Ok(TestInput::from_examples(drafted.tool())),
        }
    }

    pub fn switch_arguments_view(&self, draft: &Draft, input: TestInput) -> Result<TestInput> {
        let open = self.open()?;
        input.switch_view(draft.read(open.project(), &mut Faults::default())?.tool())
    }

    pub async fn send(&self, test: &str, draft: &Draft, input: &TestInput) -> Result<()> {
        let open = self.open()?;
        let drafted = Faults::none(|faults| draft.read(open.project(), faults))??;
        let tool = drafted.tool();
        let exchange = self.tests.run(test, self.engine.call(&open, tool, input.read(tool)?, Via::Network)).await?;
        self.engine.record(&open, tool, Via::Network, &exchange);
        self.tests.with(test, |test| test.last = Some(exchange.into()));
        Ok(())
    }

    /// The stages of the last answer under the draft as it is now. Nothing is sent.
    pub fn trace(&self, test: &str, draft: &Draft, tree: &TreeState) -> Result<Option<TraceView>> {
        let open = self.open()?;
        let drafted = draft.read(open.project(), &mut Faults::default())?;
        Ok(self.tests.last(test).map(|exchange| TraceView::new(drafted.tool(), &exchange, tree)))
    }

    pub fn map_node(&self, test: &str, form: ActionForm, pointer: &str) -> Result<ActionForm> {
        let exchange = self.tests.last(test).ok_or(Message::NoAnswerYet)?;
        map_node(form, exchange.answer().and_then(Answer::json).ok_or(Message::NoAnswerYet)?, pointer)
    }

    pub fn cancel(&self, test: &str) {
        self.tests.with(test, |test| test.running = None);
    }

    pub fn forget_test(&self, test: &str) {
        self.tests.0.lock().remove(test);
    }
}
