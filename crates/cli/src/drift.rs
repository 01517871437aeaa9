use clap::Args;
use serde_json::{Value, json};
use toolbooth_core::drift::Change;
use toolbooth_core::{Message, json};
use toolbooth_engine::{Probe, Supplies, drift_tools, new_phone_call};

use crate::call::name_and_value;
use crate::desk::Desk;
use crate::output::{self, Coded, Output, count};
use crate::{ProjectArgs, Verdict};

#[derive(Args)]
pub struct Drift {
    #[command(flatten)]
    project: ProjectArgs,
    /// Check only this tool or service; can be repeated
    #[arg(long, value_name = "TOOL")]
    only: Vec<String>,
    /// Supply a variable, or an argument that a saved response lacks or has a stand-in for; can be repeated
    #[arg(long = "var", value_name = "NAME=VALUE", value_parser = name_and_value)]
    variables: Vec<(String, String)>,
    /// The number that the caller rings from
    #[arg(long, value_name = "NUMBER")]
    caller_number: Option<String>,
    /// Also send the tools that write: each makes a real change
    #[arg(long)]
    writes: bool,
    /// Record the answers again, with stand-ins for their personal values
    #[arg(long)]
    update: bool,
    /// With --update, write the value at this path of an answer as it is; can be repeated
    #[arg(long, value_name = "PATH", requires = "update")]
    keep: Vec<String>,
}

impl Drift {
    pub async fn run(self, output: Output) -> Verdict {
        let (open, engine) = (self.project.open()?, Desk::for_user());
        let (tools, skipped) = drift_tools(&open, Some(&self.only[..]).filter(|only| !only.is_empty()), self.writes)?;
        if tools.is_empty() {
            return Err(Message::NothingToCompare.into());
        }
        let mut state =
            new_phone_call().pinned(open.toolbox().settings(), "", &self.caller_number.unwrap_or_default())?;
        self.variables.iter().for_each(|(name, text)| state.assume(open.toolbox().variables(), name, text));
        let (supplies, mut probes) = (Supplies { state, arguments: &self.variables.into_iter().collect() }, Vec::new());
        for tool in tools {
            probes.push(engine.probe(&open, tool, &supplies).await);
        }
        let found: Vec<_> = probes.iter().map(|probe| (probe, probe.changes(open.toolbox()))).collect();
        let updated = self.update.then(|| engine.record_again(&open, &probes, &self.keep)).transpose()?;
        let skipped: Vec<_> = skipped.iter().map(|tool| &tool.reference).collect();
        output.print(
            || json!({ "tools": found.iter().map(|(probe, changes)| for_scripts(probe, changes)).collect::<Value>(), "skipped": skipped }),
            || {
                let unsaved = skipped.iter().map(|tool| format!("skipped     {tool}: it has no saved success"));
                found.iter().flat_map(|(probe, changes)| for_people(probe, changes)).chain(unsaved).collect()
            },
        );
        if let Some(updated) = updated {
            let left = updated.left.iter().map(|(tool, why)| format!("{tool}: {why}"));
            output::replaced(&updated.replacements).into_iter().chain(left).for_each(|line| Output::note(&line));
            Output::note(&format!(
                "{} recorded again. No row is mended: `toolbooth check` and `toolbooth test` show what is still broken.",
                count(updated.responses, "answer")
            ));
        }
        Ok(found.iter().all(|(probe, changes)| probe.not_checked.is_none() && !changes.iter().any(Change::is_breaking)))
    }
}

fn for_scripts(probe: &Probe, changes: &[Change]) -> Value {
    let mut printed = json!({ "tool": probe.tool, "changes": changes });
    if let Some(cause) = Coded::all(probe.not_checked.as_slice()).pop() {
        printed["notChecked"] = json!(cause);
    }
    printed
}

fn for_people(probe: &Probe, changes: &[Change]) -> Vec<String> {
    let mut lines = vec![match &probe.not_checked {
        Some(cause @ (Message::DriftNeedsValue { name } | Message::DriftStandIn { name })) => {
            format!("NOT CHECKED {}: {cause} Try: --var {name}=VALUE", probe.tool)
        }
        Some(cause) => format!("NOT CHECKED {}: {cause}", probe.tool),
        None if changes.iter().any(Change::is_breaking) => format!("BROKEN      {}", probe.tool),
        None => format!("ok          {}", probe.tool),
    }];
    for change in changes {
        let to = change.to.iter().map(|to| format!(" to {to}"));
        let detail: String = to.chain(change.types.iter().map(|[old, new]| format!(" from {old} to {new}"))).collect();
        lines.push(format!("  {} {}{detail}", json::text(&json!(change.kind)), change.path));
        lines.extend(change.unhidden.iter().map(|name| format!("    NO LONGER HIDDEN: {name}")));
        lines.extend(change.breaks.iter().map(|name| format!("    breaks the variable {name}")));
        lines.extend(change.conditions.iter().map(|text| format!("    breaks the condition {text}")));
        lines.extend(change.sentences.iter().map(|text| format!("    breaks the sentence “{text}”")));
    }
    lines
}
