//! The test pane: sends a draft, keeps its last answer, and shows it again after each edit.

use std::collections::HashMap;
use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::Value;
use tokio::sync::oneshot;
use toolbooth_convert::import::TestValues;
use toolbooth_core::call::{self, Answer, Exchange};
use toolbooth_core::personal::{PersonalValues, Replacement};
use toolbooth_core::project::{SavedResponse, SharedKeys};
use toolbooth_core::secret::REDACTED;
use toolbooth_core::state::CallState;
use toolbooth_core::template::CallValue;
use toolbooth_core::tool::Tool;
use toolbooth_core::variables::Variable;
use toolbooth_core::{Locale, Message, Result, json, names};
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::completion::{Completion, Sources, Vocabulary};
use toolbooth_editor::draft::Draft;
use toolbooth_editor::form::{ConditionForm, Faults, MappingForm, SavedResponseForm};
use toolbooth_editor::map_node::{condition_at, map_node};
use toolbooth_editor::view::{Leaking, ResponseRow, TraceView, TreeState};

use super::Studio;
use crate::{OpenProject, Via, new_phone_call, personal};

/// By the id that the window gave each pane.
#[derive(Default)]
pub struct Tests(Mutex<HashMap<String, Test>>);

#[derive(Default)]
struct Test {
    /// Dropping it cancels the work under way.
    running: Option<oneshot::Sender<()>>,
    last: Option<LastCall>,
}

#[derive(Clone)]
struct LastCall {
    /// The state that it found.
    state: CallState,
    exchange: Arc<Exchange>,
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

    fn last(&self, test: &str) -> Option<LastCall> {
        self.with(test, |test| test.last.clone())?
    }
}

impl Studio {
    /// The input of the tool's last call, or else its schema's examples and the values that it was imported with.
    pub fn starting_input(&self, draft: &Draft) -> Result<TestInput> {
        let (open, database) = (self.open()?, &self.engine.database);
        let tool = compile(&open, draft)?;
        let last = database.last_calls(&open)?.remove(&tool.reference);
        let last = last.filter(|_| !tool.name.is_empty()).map(|last| database.call(&open, last.id));
        let Some(mut call) = last.transpose()?.filter(|call| call.has_bodies) else {
            let imported = TestValues::arguments(&database.test_values(&open), &tool);
            return Ok(TestInput::from_examples(&tool, &imported));
        };
        // What another tool has just set is fresher than the log.
        let earlier = self.earlier_calls.lock().state_for(&open, &tool);
        call.variables.retain(|name, text| !earlier.variables.contains_key(name) && text != REDACTED);
        Ok(TestInput::from_call(&tool, &call.input.arguments, call.variables, &call.transcript))
    }

    pub fn switch_arguments_view(&self, draft: &Draft, input: TestInput) -> Result<TestInput> {
        input.switch_view(&compile(&*self.open()?, draft)?)
    }

    /// `response` only counts on saved responses. None lets the arguments select one.
    pub async fn send(&self, test: &str, draft: &Draft, input: &TestInput, response: Option<&str>) -> Result<()> {
        let open = self.open()?;
        let mut tool = Faults::none(|faults| draft.compile(open.toolbox(), faults))??;
        tool.reference = draft.logged_as(&tool, open.project());
        let state = self.test_state(&open, &tool, input)?;
        let via = if open.is_offline() { Via::Saved(response) } else { Via::Network };
        let exchange =
            Arc::new(self.tests.run(test, self.engine.call(&open, &tool, &state, input.read(&tool)?, via)).await?);
        self.engine.record(&open, &tool, &state, &exchange);
        self.earlier_calls.lock().add(&open, test, tool.into(), exchange.clone());
        self.tests.with(test, |test| test.last = Some(LastCall { state, exchange }));
        Ok(())
    }

    /// The stages of the last answer under the draft as it is now. Nothing is sent.
    pub fn trace(&self, test: &str, draft: &Draft, tree: &TreeState) -> Result<Option<TraceView>> {
        let open = self.open()?;
        let tool = Arc::new(compile(&open, draft)?);
        self.earlier_calls.lock().set_draft(test, Some(tool.clone()));
        let view = |LastCall { state, exchange }| {
            TraceView::new(&tool, &state, &exchange, tree, &self.leaking(&open, &tool), open.toolbox().variables())
        };
        Ok(self.tests.last(test).map(view))
    }

    /// What saving the last answer would replace.
    pub fn personal_in_answer(&self, test: &str, draft: &Draft) -> Result<Vec<Replacement>> {
        Ok(self.last_with_stand_ins(test, &compile(&*self.open()?, draft)?, &[])?.1)
    }

    /// The last answer as a saved response, with stand-ins for the personal values that are not `kept`.
    /// It has a name that the draft does not have yet.
    pub fn answer_as_response(
        &self,
        test: &str,
        draft: &Draft,
        kept: &[String],
        locale: Locale,
    ) -> Result<SavedResponseForm> {
        let tool = compile(&*self.open()?, draft)?;
        let (response, _) = self.last_with_stand_ins(test, &tool, kept)?;
        // A status line and a cause's code are English.
        let name = match locale {
            Locale::En => response.name.clone(),
            Locale::Fr if response.has_answer() => format!("Réponse {}", response.status),
            Locale::Fr => "Échec".into(),
        };
        let name = names::unique(&name, |name| tool.saved_response(name).is_ok());
        Ok(SavedResponseForm::new(&SavedResponse { name, ..response }))
    }

    /// The position of the saved response that the last call's arguments would select before one that is added.
    pub fn rival_response(&self, test: &str, draft: &Draft) -> Result<Option<usize>> {
        let tool = compile(&*self.open()?, draft)?;
        let exchange = self.tests.last(test).ok_or(Message::NoAnswerYet)?.exchange;
        let arguments = &exchange.input.arguments;
        let is_rival = |it: &&SavedResponse| !it.when.is_empty() || json::children(arguments).next().is_none();
        let rival = tool.selected_response(arguments).ok().filter(is_rival);
        Ok(rival.and_then(|rival| tool.saved_responses.iter().position(|other| other == rival)))
    }

    fn last_with_stand_ins(
        &self,
        test: &str,
        tool: &Tool,
        kept: &[String],
    ) -> Result<(SavedResponse, Vec<Replacement>)> {
        let LastCall { state, exchange } = self.tests.last(test).ok_or(Message::NoAnswerYet)?;
        let mut response = exchange.to_saved_response().ok_or(Message::NothingToSave)?;
        if !personal::is_real(&exchange) {
            return Ok((response, Vec::new()));
        }
        let values = PersonalValues::of_call(tool, &call::conclude(tool, &state, &exchange));
        let stand_ins = self.engine.stand_ins(&values, kept);
        stand_ins.response(&mut response);
        Ok((response, stand_ins.replacements()))
    }

    pub fn compare_responses(&self, draft: &Draft, input: &TestInput) -> Result<Vec<ResponseRow>> {
        let open = self.open()?;
        let tool = compile(&open, draft)?;
        Ok(tool.saved_responses.iter().map(self.response_rows(&open, &tool, input)).collect())
    }

    /// Gives the row of a response. What cannot be read of `input` is left out.
    pub(super) fn response_rows(
        &self,
        open: &OpenProject,
        tool: &Tool,
        input: &TestInput,
    ) -> impl Fn(&SavedResponse) -> ResponseRow {
        let state = self.test_state(open, tool, input).unwrap_or_else(|_| new_phone_call());
        let (input, leaking) = (input.read(tool).unwrap_or_default(), self.leaking(open, tool));
        move |response| ResponseRow::new(tool, &state, &input, response, &leaking, open.toolbox().variables())
    }

    fn test_state(&self, open: &OpenProject, tool: &Tool, input: &TestInput) -> Result<CallState> {
        let earlier = self.earlier_calls.lock().state_for(open, tool);
        input.state(open.toolbox(), earlier)
    }

    /// What the other tools are known to leak, in their saved responses and in their last tests.
    fn leaking(&self, open: &OpenProject, tool: &Tool) -> Leaking {
        if !tool.hides_something() {
            return Leaking::default();
        }
        let saved = open.audit().leaks().iter().filter(|(other, _)| *other != tool.reference).map(|(_, leak)| leak);
        let tested = self.earlier_calls.lock().leaks(open, tool);
        saved.chain(&tested).collect()
    }

    /// The draft's rows, with the one that finds a node of the last answer.
    pub fn map_node(&self, test: &str, draft: &Draft, pointer: &str) -> Result<Vec<MappingForm>> {
        let open = self.open()?;
        let unsaved: HashSet<_> = draft.edited_siblings(open.toolbox()).iter().flat_map(Tool::variables).collect();
        self.with_last_answer(test, draft, |tool, root| {
            let is_saved = |name: &str| open.toolbox().variables().setters(name).iter().any(|it| *it != tool.reference);
            map_node(tool, root, pointer, &|name| is_saved(name) || unsaved.contains(name))
        })
    }

    /// The condition that a node of the last answer meets.
    pub fn condition_at(&self, test: &str, draft: &Draft, pointer: &str) -> Result<ConditionForm> {
        self.with_last_answer(test, draft, |_, root| condition_at(root, pointer))
    }

    /// The draft's rows, with one that hides `path`.
    pub fn hide_in_draft(&self, draft: &Draft, path: &str) -> Result<Vec<MappingForm>> {
        let open = self.open()?;
        let mappings = compile(&open, draft)?.rows.into_iter().map(|row| row.mapping).collect();
        let mut keys = SharedKeys { mappings, ..SharedKeys::default() };
        keys.hide(path, |name| open.toolbox().variables().is_set(name));
        Ok(MappingForm::all(&keys.mappings))
    }

    /// The body that `input` would send. A value that it lacks stands as its name.
    pub fn preview_body(&self, draft: &Draft, input: &TestInput) -> Result<Option<String>> {
        let open = self.open()?;
        let tool = Tool { obstacle: None, ..compile(&open, draft)? };
        let (mut state, mut input) = (self.test_state(&open, &tool, input)?, input.read(&tool)?);
        let blank = |name: &str| format!("‹{name}›");
        for name in tool.needed_variables() {
            state.variables.entry(name.into()).or_insert_with(|| Variable::visible(blank(name)));
        }
        state.caller_number.get_or_insert_with(|| blank(CallValue::CallerNumber.name()));
        if let Some(arguments) = input.arguments.as_object_mut() {
            tool.parameters.required().for_each(|name| _ = arguments.entry(name).or_insert_with(|| blank(name).into()));
        }
        let request = call::preview(&tool, &state, &input, &SavedResponse::default()).request;
        Ok(request.and_then(|request| request.parsed_body()).map(|body| json::pretty(&body)))
    }

    fn with_last_answer<T>(
        &self,
        test: &str,
        draft: &Draft,
        read: impl FnOnce(&Tool, &Value) -> Result<T>,
    ) -> Result<T> {
        let (tool, last) = (compile(&*self.open()?, draft)?, self.tests.last(test).ok_or(Message::NoAnswerYet)?);
        read(&tool, last.exchange.answer_for(&tool).and_then(Answer::json).ok_or(Message::NoAnswerYet)?)
    }

    /// `editor` is the test pane and the draft of the tool that the field belongs to, if it belongs to one.
    pub fn complete(
        &self,
        editor: Option<&(String, Draft)>,
        known: Option<&[String]>,
        vocabulary: &Vocabulary,
        before: &str,
        after: &str,
    ) -> Result<Completion> {
        let open = self.open()?;
        let tool = editor.map(|(_, draft)| compile(&open, draft)).transpose()?;
        let exchange = editor.and_then(|(test, _)| self.tests.last(test)).map(|last| last.exchange);
        let sources = Sources {
            toolbox: open.toolbox(),
            leaking: &Leaking::of_project(open.toolbox(), open.audit()),
            tool: tool.as_ref(),
            siblings: &editor.map(|(_, draft)| draft.edited_siblings(open.toolbox())).unwrap_or_default(),
            known,
            last_answer: exchange.as_deref().and_then(Exchange::answer),
        };
        Ok(sources.complete(vocabulary, before, after))
    }

    pub fn cancel(&self, test: &str) {
        self.tests.with(test, |test| test.running = None);
    }

    pub fn forget_test(&self, test: &str) {
        self.tests.0.lock().remove(test);
        self.earlier_calls.lock().set_draft(test, None);
    }
}

/// A field that cannot be read is left out.
fn compile(open: &OpenProject, draft: &Draft) -> Result<Tool> {
    let tool = draft.compile(open.toolbox(), &mut Faults::default())?;
    Ok(Tool { reference: draft.logged_as(&tool, open.project()), ..tool })
}
