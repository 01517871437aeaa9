//! One message of a platform, from its tool calls to their replies.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use toolbooth_core::call::{self, Ending, Exchange, Input, ModelView};
use toolbooth_core::state::{CallState, Role, digest};
use toolbooth_core::template::CallValue;
use toolbooth_core::tool::Tool;
use toolbooth_core::{Message, Result};
use uuid::Uuid;

use crate::observation::{self, Served};
use crate::phone_call::{Claim, Effect, PhoneCall, Progress, REPEAT_WINDOW, Startup, Write};
use crate::{Catalogue, Context, Reply, Route, Shared, ToolCall};

/// A replica that has been silent for this long is taken for dead.
const LEASE: SignedDuration = SignedDuration::from_secs(4);
const HEARTBEAT: Duration = Duration::from_secs(1);
/// How often a repeat looks whether the first sending has ended.
const POLL: Duration = Duration::from_millis(15);

struct Answering<'a> {
    shared: &'a Shared,
    catalogue: &'a Catalogue,
    context: &'a Context,
    /// Tells this transcript from one with a further caller turn.
    mark: Option<String>,
}

/// Where a write stands in its message.
#[derive(Clone, Copy)]
struct Place<'a> {
    message: &'a str,
    position: usize,
}

/// In order, since a call may need what the one before it sets.
pub(crate) async fn answer(shared: &Shared, context: &Context, calls: Vec<ToolCall>) -> Vec<Reply> {
    let catalogue = shared.catalogue.load_full();
    let said: Vec<_> = context.transcript.iter().filter(|turn| turn.role == Role::Caller).collect();
    let mark = (!context.transcript.is_empty()).then(|| digest(&(said.len(), said.last())));
    let answering = Answering { shared, catalogue: &catalogue, context, mark };
    let is_write =
        |call: &ToolCall| catalogue.named(&call.name).is_some_and(|it| it.method().writes() && !it.is_repeatable);
    let writes: Vec<_> =
        calls.iter().filter(|it| is_write(it)).map(|it| (&it.name, it.arguments.as_ref().ok())).collect();
    let message = if writes.is_empty() { String::new() } else { digest(&writes) };
    let (mut replies, mut positions) = (Vec::new(), 0..);
    for call in calls {
        let position = is_write(&call).then(|| positions.next()).flatten();
        replies.push(answering.reply(call, position.map(|position| Place { message: &message, position })).await);
    }
    replies
}

impl Answering<'_> {
    async fn reply(&self, call: ToolCall, place: Option<Place<'_>>) -> Reply {
        let (started, tool) = (Instant::now(), self.catalogue.named(&call.name));
        let reply = if let Some(tool) = tool {
            self.call(tool, call.arguments, place).await
        } else {
            let unknown = Message::UnknownTool { tool: call.name.clone() };
            Reply { cause: Some(unknown.code()), ..Reply::failed(&ModelView::not_run(&unknown)) }
        };
        // A name that a model made up may hold anything.
        observation::report(self.shared, self.context, tool.map_or("(unknown)", |_| &call.name), &reply, started);
        reply
    }

    async fn call(&self, tool: &Tool, arguments: Result<Value>, place: Option<Place<'_>>) -> Reply {
        let skip_caller_check = self.shared.settings.skips_caller_check || self.context.route == Route::Dashboard;
        let (arguments, ending) = match arguments {
            Ok(arguments) => {
                let input = Input { skip_caller_check, ..Input::new(arguments.clone()) };
                match self.try_call(tool, input, place).await {
                    Ok(reply) => return reply,
                    Err(cause) => (arguments, Ending::NoAnswer(cause)),
                }
            }
            Err(fault) => (Value::Null, Ending::Invalid(vec![fault])),
        };
        let (state, exchange) = (self.in_context(&self.new_call()), Exchange::new(Input::new(arguments), ending));
        self.witness(tool, &state, &exchange, false);
        Reply::new(tool, &call::conclude_for_caller(tool, &state, &exchange), self.context.route, self.catalogue)
    }

    /// Fails when nothing was sent, or nothing was changed.
    async fn try_call(&self, tool: &Tool, input: Input, place: Option<Place<'_>>) -> Result<Reply> {
        let _room = self.catalogue.admit(tool)?;
        let mut state = self.begin().await?;
        if self.context.route == Route::Dashboard && tool.reads(CallValue::Key) {
            state.id = self.id_of_request(&state.digest_of(tool, &input.arguments)).await?;
        }
        let is_sent = || call::prepare(tool, &state, &input).is_ok_and(|plan| plan.request.is_ok());
        match place.filter(|_| self.context.id.is_some() && is_sent()) {
            Some(place) => Box::pin(self.write_once(tool, input, place)).await,
            None => self.run(tool, &state, input, None, false).await,
        }
    }

    /// Gives the state in which a tool is called, once the start-up actions have run.
    async fn begin(&self) -> Result<CallState> {
        let has_startups = self.context.id.is_some() && !self.catalogue.startups().is_empty();
        loop {
            let begun = self.update(|call| {
                self.mark.as_ref().map(|mark| call.hear(mark));
                let before = call.startup;
                call.startup = match before {
                    Startup::Due if has_startups => Startup::RunningUntil(Timestamp::now() + LEASE),
                    Startup::RunningUntil(until) if until > Timestamp::now() => before,
                    _ => Startup::Done,
                };
                (before, call.startup, self.in_context(call))
            });
            match begun.await? {
                (_, Startup::Done, state) => return Ok(state),
                (Startup::Due, ..) => Box::pin(self.start_up()).await?,
                _ => tokio::time::sleep(POLL).await,
            }
        }
    }

    async fn start_up(&self) -> Result<()> {
        let run_all = async {
            for startup in self.catalogue.startups() {
                let (started, tool) = (Instant::now(), self.catalogue.toolbox().tool(&startup.call)?);
                let state = self.update(|call| self.in_context(call)).await?;
                let reply = self.run(tool, &state, Input::new(startup.args.clone().into()), None, true).await?;
                observation::report(self.shared, self.context, &tool.name, &reply, started);
            }
            self.update(|call| call.startup = Startup::Done).await
        };
        let extend = |call: &mut PhoneCall, until| {
            if call.startup != Startup::Done {
                call.startup = Startup::RunningUntil(until);
            }
        };
        tokio::select! {
            ended = run_all => ended,
            never = self.keep_alive(extend) => match never {},
        }
    }

    async fn write_once(&self, tool: &Tool, input: Input, place: Place<'_>) -> Result<Reply> {
        let (ticket, mut awaited) = (Uuid::new_v4().to_string(), None);
        let state = loop {
            let claimed = self.update(|call| {
                let write = Write {
                    ticket: ticket.clone(),
                    request: call.state.digest_of(tool, &input.arguments),
                    message: place.message.into(),
                    position: place.position,
                    turn: self.mark.as_ref().map(|mark| call.hear(mark)),
                    at: Timestamp::now(),
                    progress: Progress::SendingUntil(Timestamp::now() + LEASE),
                    is_superseded: false,
                };
                (call.claim(&write, tool.sends_key(), awaited.as_deref()), self.in_context(call))
            });
            match claimed.await? {
                (Claim::Send, state) => break state,
                (Claim::Same(reply), _) => return Ok(Reply { is_repeat: true, ..reply }),
                (Claim::Unknown, _) => {
                    return Ok(Reply {
                        is_repeat: true,
                        cause: Some("outcome_unknown".into()),
                        ..Reply::failed(&ModelView::outcome_unknown())
                    });
                }
                (Claim::Wait(ticket), _) => awaited = Some(ticket),
            }
            tokio::time::sleep(POLL).await;
        };
        let extend = |call: &mut PhoneCall, until| {
            if let Some(Progress::SendingUntil(lease)) = call.progress_mut(&ticket) {
                *lease = until;
            }
        };
        tokio::select! {
            ended = self.run(tool, &state, input, Some(&ticket), false) => ended,
            never = self.keep_alive(extend) => match never {},
        }
    }

    async fn keep_alive(&self, extend: impl Fn(&mut PhoneCall, Timestamp)) -> Infallible {
        loop {
            tokio::time::sleep(HEARTBEAT).await;
            // A lease that runs out makes a repeat unknown, which is the safe side.
            let _ = self.update(|call| extend(call, Timestamp::now() + LEASE)).await;
        }
    }

    /// The answer is read in the state as it is by then, which other calls may have changed.
    async fn run(
        &self,
        tool: &Tool,
        state: &CallState,
        input: Input,
        ticket: Option<&str>,
        is_startup: bool,
    ) -> Result<Reply> {
        let (settings, route) = (&self.shared.settings, self.context.route);
        let unsent = Input::new(input.arguments.clone());
        let exchange = if self.catalogue.is_on_saved_responses() {
            call::answer_from_saved(tool, state, input, None)
        } else {
            settings.runtime.call(tool, state, input, self.catalogue).await
        };
        let exchange = exchange.unwrap_or_else(|cause| Exchange::new(unsent, Ending::NoAnswer(cause)));
        self.witness(tool, state, &exchange, is_startup);
        let kept = self.update(|call| {
            let before = if self.context.id.is_some() { &self.resumed(call) } else { state };
            let trace = call::conclude_for_caller(tool, before, &exchange);
            let reply = Reply::new(tool, &trace, route, self.catalogue);
            if let Some(progress) = ticket.and_then(|ticket| call.progress_mut(ticket)) {
                *progress = Progress::Ended(Effect::of(&trace), reply.clone());
            }
            call.state = trace.state.at_rest(|variable| self.catalogue.is_read(variable));
            reply
        });
        kept.await.or_else(|cause| {
            // What a read hid could not be followed, so it counts as failed. A write has happened all the same.
            let has_written = tool.method().writes() && exchange.request.is_some();
            has_written
                .then(|| Reply::new(tool, &call::conclude_for_caller(tool, state, &exchange), route, self.catalogue))
                .ok_or(cause)
        })
    }

    /// With no phone call to hang it on, a request keeps its idempotency key for as long as it may be a repeat.
    async fn id_of_request(&self, request: &str) -> Result<String> {
        let renew = |call: &mut PhoneCall| {
            if Timestamp::now().duration_since(call.began) > REPEAT_WINDOW {
                *call = self.new_call();
            }
            call.state.id.clone()
        };
        self.shared.settings.store.update(&format!("request {request}"), || self.new_call(), renew).await
    }

    /// With no id there is nothing to keep, and `change` gets a phone call that has just begun.
    async fn update<T>(&self, mut change: impl FnMut(&mut PhoneCall) -> T) -> Result<T> {
        match &self.context.id {
            Some(id) => self.shared.settings.store.update(id, || self.new_call(), change).await,
            None => Ok(change(&mut self.new_call())),
        }
    }

    fn new_call(&self) -> PhoneCall {
        PhoneCall::new(self.context.id.clone().unwrap_or_else(|| Uuid::new_v4().to_string()), Timestamp::now())
    }

    fn resumed(&self, call: &PhoneCall) -> CallState {
        let (mut state, settings) = (call.state.clone(), self.catalogue.toolbox().settings());
        state.now = self.shared.settings.now.unwrap_or_else(Timestamp::now);
        state.caller_number = self.context.caller_number.as_ref().and_then(|number| {
            if number.starts_with('+') { Some(number.clone()) } else { settings.read_phone_number(number) }
        });
        state
    }

    /// A platform sends the whole transcript each time, so none of it is stored.
    fn in_context(&self, call: &PhoneCall) -> CallState {
        let mut state = self.resumed(call).with_transcript(&self.context.transcript);
        for (name, text) in &self.context.variables {
            state.assume(self.catalogue.toolbox().variables(), name, text);
        }
        state
    }

    fn witness(&self, tool: &Tool, state: &CallState, exchange: &Exchange, is_startup: bool) {
        if let Some(witness) = &self.shared.settings.witness {
            let toolbox = self.catalogue.toolbox();
            witness.saw(&Served { context: self.context, toolbox, tool, state, exchange, is_startup });
        }
    }
}
