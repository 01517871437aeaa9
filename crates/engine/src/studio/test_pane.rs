//! The test pane: sends a draft, keeps its last answer, and shows it again after each edit.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::oneshot;
use toolbooth_core::call::{Answer, Exchange};
use toolbooth_core::{Message, Result, names};
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::completion::{Completion, Sources, Vocabulary};
use toolbooth_editor::draft::{Draft, Drafted};
use toolbooth_editor::form::{ActionForm, Faults, SavedResponseForm};
use toolbooth_editor::map_node::map_node;
use toolbooth_editor::view::{ResponseRow, TraceView, TreeState};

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
        let last = last.filter(|_| !drafted.tool().name().is_empty()).map(|last| database.call(&open, last.id));
        match last.transpose()?.filter(|call| call.has_bodies) {
            Some(call) => Ok(TestInput::from_call(&call.input)),
            None => Ok(TestInput::from_examples(drafted.tool())),
        }
    }

    pub fn switch_arguments_view(&self, draft: &Draft, input: TestInput) -> Result<TestInput> {
        let open = self.open()?;
        input.switch_view(draft.read(open.project(), &mut Faults::default())?.tool())
    }

    /// `response` only counts on saved responses. None lets the arguments select one.
    pub async fn send(&self, test: &str, draft: &Draft, input: &TestInput, response: Option<&str>) -> Result<()> {
        let open = self.open()?;
        let drafted = Faults::none(|faults| draft.read(open.project(), faults))??;
        let (tool, via) = (drafted.tool(), if open.is_offline() { Via::Saved(response) } else { Via::Network });
        let exchange = self.tests.run(test, self.engine.call(&open, tool, input.read(tool)?, via)).await?;
        self.engine.record(&open, tool, &exchange);
        self.tests.with(test, |test| test.last = Some(exchange.into()));
        Ok(())
    }

    /// The stages of the last answer under the draft as it is now. Nothing is sent.
    pub fn trace(&self, test: &str, draft: &Draft, tree: &TreeState) -> Result<Option<TraceView>> {
        let open = self.open()?;
        let drafted = draft.read(open.project(), &mut Faults::default())?;
        Ok(self
            .tests
            .last(test)
            .map(|exchange| TraceView::new(open.project().language, drafted.tool(), &exchange, tree)))
    }

    /// The last answer as a saved response, under a name that the draft does not have yet.
    pub fn answer_as_response(&self, test: &str, draft: &Draft) -> Result<SavedResponseForm> {
        let (open, exchange) = (self.open()?, self.tests.last(test).ok_or(Message::NoAnswerYet)?);
        let drafted = draft.read(open.project(), &mut Faults::default())?;
        let mut response = exchange.to_saved_response().ok_or(Message::NothingToSave)?;
        response.name = names::unique(&response.name, |name| drafted.tool().saved_response(name).is_ok());
        Ok(SavedResponseForm::new(&response))
    }

    pub fn compare_responses(&self, draft: &Draft, input: &TestInput) -> Result<Vec<ResponseRow>> {
        let open = self.open()?;
        let drafted = draft.read(open.project(), &mut Faults::default())?;
        let input = input.read(drafted.tool()).unwrap_or_default();
        Ok(ResponseRow::all(open.project(), open.environment(), drafted.tool(), &input))
    }

    pub fn map_node(&self, test: &str, form: ActionForm, pointer: &str) -> Result<ActionForm> {
        let exchange = self.tests.last(test).ok_or(Message::NoAnswerYet)?;
        map_node(form, exchange.answer().and_then(Answer::json).ok_or(Message::NoAnswerYet)?, pointer)
    }

    /// `editor` is the test pane and the draft of the tool that the field belongs to, if it belongs to one.
    pub fn complete(
        &self,
        editor: Option<&(String, Draft)>,
        vocabulary: &Vocabulary,
        before: &str,
        after: &str,
    ) -> Result<Completion> {
        let open = self.open()?;
        let drafted = editor.map(|(_, draft)| draft.read(open.project(), &mut Faults::default())).transpose()?;
        let exchange = editor.and_then(|(test, _)| self.tests.last(test));
        let sources = Sources {
            project: open.project(),
            environment: open.environment(),
            tool: drafted.as_ref().map(Drafted::tool),
            last_answer: exchange.as_deref().and_then(Exchange::answer),
        };
        Ok(sources.complete(vocabulary, before, after))
    }

    pub fn cancel(&self, test: &str) {
        self.tests.with(test, |test| test.running = None);
    }

    pub fn forget_test(&self, test: &str) {
        self.tests.0.lock().remove(test);
    }
}
