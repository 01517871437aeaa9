use std::path::PathBuf;

use clap::Args;
use indicatif::ProgressBar;
use serde_json::{Value, json};
use toolbooth_convert::record::{RecordPlace, Replayed, Tally, Trouble};
use toolbooth_core::conversation::{Event, ToolStep};
use toolbooth_core::state::{CallState, Role};
use toolbooth_core::{Message, call, limits};
use toolbooth_engine::{OpenProject, records};

use crate::call::{for_scripts, shortened};
use crate::desk::Desk;
use crate::output::{self, Coded, Failure, Output, count};
use crate::{ProjectArgs, Verdict};

const LONGEST_LINE: usize = 300;
/// People get this many of a tool's troubles, and of the calls that met each. Scripts get more.
const MOST_SHOWN: usize = 3;

#[derive(Args)]
pub struct Replay {
    #[command(flatten)]
    project: ProjectArgs,
    /// The record of a call from a platform or the gateway, or a folder of them to sum up
    #[arg(value_name = "FILE", required = true)]
    records: Vec<PathBuf>,
    /// Keep the call as a scenario, with stand-ins for its personal values
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    /// With --save, write the value at this path of an answer or of the arguments as it is; can be repeated
    #[arg(long, value_name = "PATH", requires = "save")]
    keep: Vec<String>,
}

impl Replay {
    pub fn run(self, output: Output) -> Verdict {
        let (open, files) = (
            self.project.open()?,
            records::files_at(&self.records).map_err(|it| Failure::in_file(&self.records[0], it))?,
        );
        if let [file] = &self.records[..]
            && !file.is_dir()
            && let [record] = &records::read(file).map_err(|cause| Failure::in_file(file, cause))?[..]
        {
            return self.show(&open, &records::replay(&open, record), output);
        }
        if self.save.is_some() {
            return Err(Failure::about("--save", Message::NeedsOneRecord));
        }
        let bar = ProgressBar::new(files.len() as u64);
        let tally = records::tally(&open, &files, || bar.inc(1));
        bar.finish_and_clear();
        output.print(|| summary_for_scripts(&tally), || summary(&tally));
        Ok(tally.troubled == 0 && tally.records > 0)
    }

    fn show(&self, open: &OpenProject, replayed: &Replayed, output: Output) -> Verdict {
        let kept = self.save.as_ref().map(|name| Desk::for_user().keep_record(open, replayed, name, &self.keep));
        let kept = kept.transpose().map_err(|cause| Failure::about("--save", cause))?;
        let saved = self.save.iter().map(|name| {
            format!("Saved as “{name}”. A name or an address in free text may remain: read it before you commit.")
        });
        let written: Vec<_> = output::replaced(&kept.unwrap_or_default()).into_iter().chain(saved).collect();
        let notes: Vec<_> = replayed.notes.iter().cloned().collect();
        output.print(
            || {
                let calls = replayed.calls().map(|(step, state)| call_for_scripts(open, step, state));
                json!({ "calls": calls.collect::<Value>(), "notes": Coded::all(&notes) })
            },
            || {
                let lines = replayed.conversation.events().iter().flat_map(lines);
                let unsaid = notes.iter().filter(|note| !matches!(note, Message::RecordedToolUnknown { .. }));
                lines.chain(unsaid.map(|note| format!("note: {note}"))).collect()
            },
        );
        for line in &written {
            Output::note(line);
        }
        Ok(replayed.is_clean())
    }
}

fn call_for_scripts(open: &OpenProject, step: &ToolStep, state: &CallState) -> Value {
    let (tool, arguments) = (&step.call.tool, &step.call.arguments);
    let mut printed = json!({
        "tool": tool, "arguments": arguments, "outcome": step.outcome, "request": null, "response": null,
        "model": step.model.value(), "variables": {}, "spoken": null, "warnings": [], "durationMs": 0,
        "causes": Coded::all(&step.causes),
    });
    if let Some((known, exchange)) = open.toolbox().tool(tool).ok().zip(step.exchange.as_ref())
        && let Value::Object(keys) = json!(for_scripts(tool, &call::conclude(known, state, exchange), &[]))
    {
        keys.into_iter().for_each(|(key, value)| printed[key] = value);
    }
    printed
}

fn lines(event: &Event) -> Vec<String> {
    let line = |label: &str, text: &str| format!("{label:8} {}", shortened(&text.replace('\n', " "), LONGEST_LINE));
    match event {
        Event::Node(arrival) => vec![line("node", &arrival.node)],
        Event::Line(said) => {
            vec![line(if said.role == Role::Caller { "caller" } else { "agent" }, &said.spoken.to_string())]
        }
        Event::Leak(leak) => vec![line("leak", &leak.message().to_string())],
        Event::Step(step) if step.causes == [Message::CallSkipped] => Vec::new(),
        Event::Step(step) => {
            let wait =
                step.exchange.as_ref().map(|it| it.duration_ms()).filter(|ms| *ms > limits::SILENCE_BUDGET_MS.into());
            let wait = wait.map(|ms| {
                line("", &format!("The caller waited {ms:.0} ms, for a budget of {}.", limits::SILENCE_BUDGET_MS))
            });
            let head = line(step.outcome.as_str(), &format!("{} {}", step.call.tool, step.call.arguments));
            let causes = step.causes.iter().map(|cause| line("", &cause.to_string()));
            let leaks = step.leaks.iter().map(|leak| line("leak", &leak.message().to_string()));
            let answer = step.exchange.as_ref().and_then(|it| it.answer()).filter(|it| !it.text.is_empty());
            let body = answer.filter(|_| !step.causes.is_empty()).map(|answer| line("", &answer.text));
            let gaps = step.gaps().map(|gap| line("warning", &gap.to_string()));
            [head].into_iter().chain(causes).chain(body).chain(gaps).chain(wait).chain(leaks).collect()
        }
    }
}

fn summary(tally: &Tally) -> Vec<String> {
    let name = |place: &RecordPlace| {
        if place.index == 0 { place.file.clone() } else { format!("{} (record {})", place.file, place.index + 1) }
    };
    let trouble = |trouble: &Trouble| {
        let head = format!("  {} like: {}", trouble.count, shortened(&trouble.cause.to_string(), LONGEST_LINE));
        let records = trouble.records.iter().take(MOST_SHOWN).map(|place| format!("    {}", name(place)));
        [head].into_iter().chain(records).collect::<Vec<_>>()
    };
    let mut lines = Vec::new();
    for tool in &tally.tools {
        let outcomes = [
            (tool.ok, "ok"),
            (tool.failed, "failed"),
            (tool.invalid, "invalid"),
            (tool.blocked, "blocked"),
            (tool.leaks, "leaking"),
        ];
        let outcomes: Vec<_> =
            outcomes.iter().filter(|(count, _)| *count > 0).map(|(count, word)| format!("{count} {word}")).collect();
        lines.push(format!("{}: {} ({})", tool.tool, count(tool.calls, "call"), outcomes.join(", ")));
        lines.extend(tool.troubles.iter().take(MOST_SHOWN).flat_map(trouble));
        lines.extend(
            tool.slowest.iter().take(MOST_SHOWN).map(|(ms, place)| format!("  waited {ms} ms: {}", name(place))),
        );
    }
    lines.extend((!tally.notes.is_empty()).then(|| "notes:".into()));
    lines.extend(tally.notes.iter().flat_map(trouble));
    lines.extend(tally.skipped.iter().map(|(file, fault)| format!("skipped {file}: {fault}")));
    lines.push(format!(
        "{}, {} with a call that is not ok or a leak, on today's tools",
        count(tally.records, "record"),
        tally.troubled
    ));
    lines
}

fn summary_for_scripts(tally: &Tally) -> Value {
    let coded = |message: &Message| json!(Coded::all(std::slice::from_ref(message)).pop());
    let troubles = |all: &[Trouble]| -> Value {
        all.iter().map(|it| json!({ "cause": coded(&it.cause), "count": it.count, "records": it.records })).collect()
    };
    let mut tools = json!(tally.tools);
    for (at, tool) in tally.tools.iter().enumerate() {
        tools[at]["slowest"] = tool.slowest.iter().map(|(ms, record)| json!({ "ms": ms, "record": record })).collect();
        tools[at]["troubles"] = troubles(&tool.troubles);
    }
    let skipped = tally.skipped.iter().map(|(file, fault)| json!({ "file": file, "cause": coded(fault) }));
    json!({ "records": tally.records, "troubled": tally.troubled, "tools": tools, "notes": troubles(&tally.notes), "skipped": skipped.collect::<Value>() })
}
