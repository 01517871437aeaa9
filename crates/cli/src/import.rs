use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde_json::{Value, json};
use toolbooth_convert::import::{Choices, Destination, Note, Plan, ReadCounter, Row, ServicePlan, Status};
use toolbooth_core::Message;
use toolbooth_core::tree::{Change, Conflict, Side};
use toolbooth_engine::import::{self, Report, SecretReport, SecretState};

use crate::Verdict;
use crate::desk::Desk;
use crate::output::{Failure, Output, count};

#[derive(Args)]
pub struct Import {
    /// The file to read, or - for standard input. The dashboard's JSON can be several files, or a folder
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The project to add to, which is created if need be
    #[arg(long, value_name = "PROJECT", required_unless_present = "list")]
    into: Option<PathBuf>,
    /// Import only the tool with this id; can be repeated
    #[arg(long, value_name = "TOOL")]
    only: Vec<String>,
    /// Import only the tools whose id, name, tag, method or path hold all these words; can be repeated
    #[arg(long = "match", value_name = "WORDS")]
    matching: Vec<String>,
    /// List the tools and what changed in them, and write nothing
    #[arg(long)]
    list: bool,
    /// Also update the tools that changed. What you changed in them is kept
    #[arg(long)]
    update: bool,
    /// Settle the conflicts of an update for this side [default: keep yours, and list them again next time]
    #[arg(long, value_name = "SIDE", requires = "update")]
    prefer: Option<Preferred>,
    /// The base URL, in place of the source's
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    /// The service to put the actions in, which is created if need be
    #[arg(long, value_name = "ID")]
    service: Option<String>,
    /// The environment to store secrets for [default: the project's first]
    #[arg(long, value_name = "NAME")]
    env: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Preferred {
    Project,
    Source,
}

impl Import {
    pub fn run(self, output: Output) -> Verdict {
        let source = import::read(&self.files, &ReadCounter::default())
            .map_err(|cause| Failure::in_file(&self.files[0], cause))?;
        let project =
            self.into.as_ref().map(|path| import::project_at(path).map_err(|cause| Failure::in_file(path, cause)));
        let destination = Destination {
            base_url: self.base_url.clone().unwrap_or_default(),
            service: self.service.clone().unwrap_or_default(),
        };
        let plan = source.plan(&project.transpose()?.unwrap_or_default(), &destination);
        let plan = plan.map_err(|cause| Failure::about("--base-url", cause))?;
        let chosen = self.choose(&plan)?;
        let is_accepted = |index: &usize| self.update || plan.rows[*index].status != Status::Changed;
        let choices = Choices {
            prefer: self.prefer.map(|side| if matches!(side, Preferred::Source) { Side::Theirs } else { Side::Mine }),
            moved: chosen.iter().filter(|_| self.update).filter_map(|index| plan.rows[*index].service).collect(),
            ..chosen.iter().copied().filter(is_accepted).collect()
        };
        let report = match self.into.as_ref().filter(|_| !self.list) {
            Some(path) => Some(Desk::for_user().import(path, self.env.as_deref(), &source, &destination, &choices)?),
            None => None,
        };
        let rows: Vec<_> = chosen.iter().map(|index| &plan.rows[*index]).collect();
        output.print(|| for_scripts(&plan, &rows, report.as_ref()), || self.for_people(&plan, &rows, report.as_ref()));
        Ok(true)
    }

    fn choose(&self, plan: &Plan) -> Result<Vec<usize>, Failure> {
        let is_named = |row: &Row, name: &str| row.reference == name || row.reference.rsplit('.').next() == Some(name);
        if let Some(unknown) = self.only.iter().find(|name| !plan.rows.iter().any(|row| is_named(row, name))) {
            return Err(Failure::about("--only", Message::UnknownTool { tool: unknown.clone() }));
        }
        let is_chosen = |row: &Row| {
            self.only.is_empty() && self.matching.is_empty()
                || self.only.iter().any(|name| is_named(row, name))
                || self.matching.iter().any(|words| row.matches(words))
        };
        let chosen: Vec<_> = (0..plan.rows.len()).filter(|index| is_chosen(&plan.rows[*index])).collect();
        if chosen.is_empty() { Err(Failure::about("--match", Message::NothingToImport)) } else { Ok(chosen) }
    }

    fn for_people(&self, plan: &Plan, rows: &[&Row], report: Option<&Report>) -> Vec<String> {
        let mut lines = Vec::new();
        for row in rows.iter().filter(|row| report.is_none() || row.status != Status::Unchanged) {
            let status = format!("{:?}", row.status).to_lowercase();
            lines.push(format!("{status:9} {}  {} {}", row.reference, row.method, row.target));
            lines.extend(row.changes.iter().map(change).chain(row.conflicts.iter().map(conflict)));
            let notes = row.notes.iter().filter(|note| **note != Note::NoBaseUrl);
            lines.extend(notes.map(|note| format!("          warning: {note}")));
        }
        lines
            .extend(plan.gone.iter().map(|tool| format!("gone      {tool}  no longer in the source, and not deleted")));
        lines.extend(plan.notes.iter().map(|note| format!("warning: {note}")));
        let used: BTreeSet<_> = rows.iter().filter_map(|row| row.service).collect();
        for service in used.into_iter().map(|index| &plan.services[index]) {
            let ServicePlan { id, base_url, .. } = service;
            if service.needs_base_url {
                lines.push(format!("warning: {id}: {} Try: --base-url URL", Note::NoBaseUrl));
            }
            lines.extend(service.new_base_url.as_ref().map(|new| {
                if report.is_some_and(|report| report.moved.contains(id)) {
                    format!("{id} has moved from {base_url} to {new}.")
                } else {
                    format!("{id} stays at {base_url}. --update moves it to {new}.")
                }
            }));
            if !service.differences.is_empty() {
                lines.push(format!("{id} keeps its own settings, where the source has others:"));
                lines.extend(service.differences.iter().map(change));
            }
        }
        lines.extend(report.into_iter().flat_map(|report| self.outcome(rows, report)));
        lines
    }

    fn outcome(&self, rows: &[&Row], Report { added, updated, secrets, .. }: &Report) -> Vec<String> {
        let with_status = |status| rows.iter().filter(|row| row.status == status).count();
        let (added, unchanged) = (count(added.len(), "tool"), with_status(Status::Unchanged));
        let mut lines = vec![format!("{added} added, {} updated, {unchanged} unchanged.", updated.len())];
        let (changed, conflicts) = (with_status(Status::Changed), rows.iter().map(|row| row.conflicts.len()).sum());
        if !self.update && changed > 0 {
            lines.push(format!("{} changed in the source. Add --update to accept.", count(changed, "tool")));
        } else if conflicts > 0 {
            let outcome = match self.prefer {
                None => "your side is kept. Add --prefer source to take the other, or --prefer project to stop asking",
                Some(Preferred::Project) => "your side is kept",
                Some(Preferred::Source) => "the source's side is taken",
            };
            lines.push(format!("{}: {outcome}.", count(conflicts, "conflict")));
        }
        lines.extend(secrets.iter().map(|secret| self.secret(secret)));
        lines
    }

    fn secret(&self, SecretReport { credential, label, variable, state, differs, failure }: &SecretReport) -> String {
        let cause = match failure {
            Some(Message::NoKeyring { .. }) => " There is no keyring to store the source's in.".into(),
            Some(failure) => format!(" {failure}"),
            None => String::new(),
        };
        match state {
            SecretState::Stored => format!("The secret of “{label}” is stored, outside the project file."),
            SecretState::Kept if *differs && std::env::var_os(variable).is_some() => {
                format!(
                    "“{label}” keeps the secret in {variable}, and the source's is not used. To use it, change that variable."
                )
            }
            SecretState::Kept if *differs => {
                let project = self.into.clone().unwrap_or_default();
                let environment = self.env.as_ref().map(|name| format!(" --env {name}")).unwrap_or_default();
                format!(
                    "“{label}” keeps its stored secret, and the source's is not used. To replace it: toolbooth secret set {} {credential}{environment}",
                    project.display()
                )
            }
            SecretState::Kept => format!("“{label}” keeps the secret that it has."),
            SecretState::Missing | SecretState::InMemory => {
                format!("Supply the secret of “{label}” in {variable}.{cause}")
            }
        }
    }
}

fn for_scripts(plan: &Plan, rows: &[&Row], report: Option<&Report>) -> Value {
    let coded = |notes: &[Note]| -> Value {
        notes.iter().map(|note| json!({ "code": note.code(), "message": note.to_string() })).collect()
    };
    let tool = |row: &&Row| {
        json!({
            "tool": row.reference, "method": row.method, "target": row.target,
            "status": row.status, "changes": row.changes, "conflicts": row.conflicts, "warnings": coded(&row.notes),
        })
    };
    let mut value = json!({ "format": plan.format, "services": plan.services, "warnings": coded(&plan.notes) });
    value["tools"] = rows.iter().map(tool).collect();
    value["gone"] = json!(plan.gone);
    if let Some(Report { added, updated, moved, secrets, .. }) = report {
        value["moved"] = json!(moved);
        (value["added"], value["updated"], value["secrets"]) = (json!(added), json!(updated), json!(secrets));
    }
    value
}

fn change(Change { field, before, after }: &Change) -> String {
    format!("          {field}: {} -> {}", shown(before.as_deref()), shown(after.as_deref()))
}

fn conflict(Conflict { field, mine, theirs }: &Conflict) -> String {
    format!("          conflict: {field}: yours {}, the source's {}", shown(mine.as_deref()), shown(theirs.as_deref()))
}

fn shown(text: Option<&str>) -> String {
    text.unwrap_or("(none)").replace('\n', " ")
}
