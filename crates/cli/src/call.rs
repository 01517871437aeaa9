use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use serde_json::{Value, json};
use toolbooth_core::call::{Evidence, Input, Trace};
use toolbooth_core::project::Outcome;
use toolbooth_core::request::Shown;
use toolbooth_core::state::Turn;
use toolbooth_core::variables::Texts;
use toolbooth_core::voice::VoiceChecker;
use toolbooth_core::wire::Header;
use toolbooth_core::{Message, json, limits, variables};
use toolbooth_engine::{Via, files, new_phone_call};

use crate::desk::Desk;
use crate::output::{Coded, Failure, Model, Output};
use crate::{ProjectArgs, Verdict};

/// People get this much of a body. Scripts get all of it.
const LONGEST_BODY: usize = 4000;

#[derive(Args)]
pub struct Call {
    #[command(flatten)]
    project: ProjectArgs,
    /// A Function tool's name, or SERVICE.ACTION
    tool: String,
    /// The model's arguments, as a JSON object
    #[arg(long, value_name = "JSON", default_value = "{}")]
    args: String,
    /// What was said so far: a JSON array of {"role": "agent" or "caller", "text": ...}
    #[arg(long, value_name = "FILE")]
    transcript: Option<PathBuf>,
    /// Send values that must come from the caller without checking them
    #[arg(long)]
    skip_caller_check: bool,
    /// Send invalid arguments, to see the API refuse them
    #[arg(long)]
    skip_validation: bool,
    /// Set a variable, as an earlier call would have: one that a mapping hides is hidden; can be repeated
    #[arg(long = "var", value_name = "NAME=VALUE", value_parser = name_and_value)]
    variables: Vec<(String, String)>,
    /// The phone call's clock: RFC 3339, or local time in the project's zone [default: now]
    #[arg(long, value_name = "TIME")]
    now: Option<String>,
    /// The number that the caller rings from
    #[arg(long, value_name = "NUMBER")]
    caller_number: Option<String>,
    /// Answer with this saved response, and send nothing
    #[arg(long, value_name = "NAME")]
    response: Option<String>,
}

pub fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.into(), value.into())).ok_or("expected NAME=VALUE")
}

impl Call {
    pub async fn run(self, output: Output) -> Verdict {
        let open = self.project.open()?;
        let tool = open.toolbox().tool(&self.tool)?;
        let via = self.response.as_deref().map_or(Via::Network, |name| Via::Saved(Some(name)));
        let input = Input {
            arguments: json::parse(&self.args).map_err(|cause| Failure::about("--args", cause))?,
            skip_validation: self.skip_validation,
            skip_caller_check: self.skip_caller_check,
        };
        let pinned = new_phone_call().pinned(
            &tool.settings,
            &self.now.unwrap_or_default(),
            &self.caller_number.unwrap_or_default(),
        );
        let mut state = pinned.map_err(|cause| Failure::about("--now", cause))?;
        self.variables.iter().for_each(|(name, text)| state.assume(open.toolbox().variables(), name, text));
        let transcript = self.transcript.as_deref().map(read_transcript).transpose()?;
        transcript.into_iter().flatten().for_each(|turn| state.hear(turn));
        let engine = Desk::for_user();
        let exchange =
            engine.call(&open, tool, &state, input, via).await.map_err(|cause| Failure::about(&self.tool, cause))?;
        // The process is about to end, and a large answer is slow to free node by node.
        let exchange = ManuallyDrop::new(exchange);
        let trace = ManuallyDrop::new(engine.record(&open, tool, &state, &exchange));
        let flags =
            VoiceChecker::of_call(tool, &trace, open.toolbox().variables()).into_iter().map(|flag| flag.message);
        let voice: Vec<_> = flags.filter(|flag| !trace.warnings.contains(flag)).collect();
        output.print(|| for_scripts(&self.tool, &trace, &voice), || for_people(&trace, &voice));
        Ok(trace.outcome == Outcome::Ok)
    }
}

fn read_transcript(path: &Path) -> Result<Vec<Turn>, Failure> {
    let read = || -> Result<_, Message> {
        let bytes = files::read(path)?;
        let text = json::decode(&bytes)?;
        // Only this reading holds the keys that a turn does not have to the limit of nesting.
        json::parse::<Value>(&text)?;
        let turns: Vec<Turn> = json::parse(&text)?;
        Turn::require_within_limit(&turns).map(|()| turns)
    };
    read().map_err(|cause| Failure::in_file(path, cause))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Printed<'a> {
    tool: &'a str,
    outcome: Outcome,
    request: Option<Value>,
    response: Option<Response<'a>>,
    model: Model<'a>,
    variables: Texts<'a>,
    spoken: Option<String>,
    warnings: Vec<Coded>,
    duration_ms: f64,
    causes: Vec<Coded>,
    voice: Vec<Coded>,
    caller_said: &'a [Evidence],
    curl: Option<&'a str>,
    spoken_while_waiting: Option<String>,
}

#[derive(Serialize)]
struct Response<'a> {
    status: u16,
    headers: &'a [Header],
    body: &'a str,
}

pub fn for_scripts<'a>(tool: &'a str, trace: &'a Trace<'_>, voice: &[Message]) -> Printed<'a> {
    let exchange = trace.exchange;
    let request = |Shown { method, url, headers, body, .. }: &Shown| json!({ "method": method, "url": url, "headers": headers, "body": body });
    Printed {
        tool,
        outcome: trace.outcome,
        request: exchange.request.as_ref().map(request),
        response: exchange.answer().map(|got| Response { status: got.status, headers: &got.headers, body: &got.text }),
        model: Model(&trace.model),
        variables: variables::texts(&trace.variables),
        spoken: trace.spoken.as_ref().map(ToString::to_string),
        warnings: Coded::all(&trace.warnings),
        duration_ms: exchange.duration_ms(),
        causes: Coded::all(&trace.causes),
        voice: Coded::all(voice),
        caller_said: &exchange.evidence,
        curl: exchange.request.as_ref().map(|request| request.curl.as_str()),
        spoken_while_waiting: trace.waiting.as_ref().map(ToString::to_string),
    }
}

fn for_people(trace: &Trace<'_>, voice: &[Message]) -> Vec<String> {
    let (exchange, seen) = (trace.exchange, trace.model.text());
    let request = exchange.request.as_ref().map(|request| {
        let headers = request.headers.iter().map(|header| format!("{}: {}", header.name, header.value));
        let lines =
            [format!("{} {}", request.method, request.url)].into_iter().chain(headers).chain(request.body.clone());
        lines.collect::<Vec<_>>().join("\n")
    });
    let status = exchange.answer().map(|answer| format!("{}, {} bytes", answer.status_line(), answer.text.len()));
    let wait =
        format!("after {:.0} ms of silence, for a budget of {}", exchange.duration_ms(), limits::SILENCE_BUDGET_MS);
    let heard =
        trace.waiting.iter().chain(&trace.spoken).map(ToString::to_string).reduce(|all, line| all + "\n" + &line);
    let stages = [
        stage("1 Request sent", None, request.as_deref()),
        stage("2 API answered", status, exchange.answer().map(|answer| answer.text.as_str())),
        stage("3 Model sees", Some(format!("{} bytes", seen.len())), Some(seen)),
        stage("4 Caller hears", Some(wait), heard.as_deref()),
    ];
    let variables = trace.variables.iter().map(|(name, variable)| {
        let hidden = match variable.is_hidden() {
            true if trace.leaks.iter().any(|leak| leak.variable == *name) => " (leaks to the model)",
            true => " (hidden from the model)",
            false => "",
        };
        format!("{name}{hidden} = {}", shortened(&variable.text().replace('\n', " | "), 100))
    });
    let warnings = trace.warnings.iter().chain(voice).map(|warning| format!("warning: {warning}"));
    let causes = trace.causes.iter().map(|cause| format!("{}: {cause}", trace.outcome.as_str()));
    stages.into_iter().chain(variables).chain(warnings).chain(causes).collect()
}

fn stage(title: &str, detail: Option<String>, content: Option<&str>) -> String {
    let detail = detail.map(|detail| format!(" ({detail})")).unwrap_or_default();
    let content = shortened(content.filter(|content| !content.is_empty()).unwrap_or("(nothing)"), LONGEST_BODY);
    format!("{title}{detail}\n  {}\n", content.replace('\n', "\n  "))
}

pub fn shortened(text: &str, length: usize) -> String {
    let start = json::cut(text, length);
    if start.len() < text.len() { format!("{start}…") } else { start.into() }
}
