use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};
use toolbooth_convert::import::{Change, Destination, Note, Plan, ReadCounter, Row, Status};
use toolbooth_core::Message;
use toolbooth_engine::import::{self, Report, SecretReport, SecretState};

use crate::Verdict;
use crate::desk::Desk;
use crate::output::{Failure, Output, count};

#[derive(Args)]
pub struct Import {
    /// The file to read, or - for standard input
    file: PathBuf,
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
    /// Also update the tools that changed. Their mappings, switches and spoken messages are kept
    #[arg(long)]
    update: bool,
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

impl Import {
    pub fn run(self, output: Output) -> Verdict {
        let source =
            import::read(&self.file, &ReadCounter::default()).map_err(|cause| Failure::in_file(&self.file, cause))?;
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
        let ticked: BTreeSet<_> = chosen.iter().copied().filter(is_accepted).collect();
        let report = match self.into.as_ref().filter(|_| !self.list) {
            Some(path) => Some(Desk::for_user().import(path, self.env.as_deref(), &source, &destination, &ticked)?),
            None => None,
        };
        let rows: Vec<_> = chosen.iter().map(|index| &plan.rows[*index]).collect();
        output.print(|| for_scripts(&plan, &rows, report.as_ref()), || for_people(&plan, &rows, report.as_ref()));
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
}

fn for_scripts(plan: &Plan, rows: &[&Row], report: Option<&Report>) -> Value {
    let coded = |notes: &[Note]| -> Value {
        notes.iter().map(|note| json!({ "code": note.code(), "message": note.to_string() })).collect()
    };
    let tool = |row: &&Row| {
        json!({
            "tool": row.reference, "method": row.method, "target": row.target,
            "status": row.status, "changes": row.changes, "warnings": coded(&row.notes),
        })
    };
    let mut value = json!({ "format": plan.format, "services": plan.services, "warnings": coded(&plan.notes) });
    value["tools"] = rows.iter().map(tool).collect();
    if let Some(Report { added, updated, secrets }) = report {
        (value["added"], value["updated"], value["secrets"]) = (json!(added), json!(updated), json!(secrets));
    }
    value
}

fn for_people(plan: &Plan, rows: &[&Row], report: Option<&Report>) -> Vec<String> {
    let mut lines = Vec::new();
    let is_news =
        |row: &Row| report.is_none() || row.status != Status::Unchanged || row.notes.contains(&Note::OwnWorkKept);
    for row in rows.iter().filter(|row| is_news(row)) {
        let status = format!("{:?}", row.status).to_lowercase();
        lines.push(format!("{status:9} {}  {} {}", row.reference, row.method, row.target));
        lines.extend(row.changes.iter().map(change));
        let notes = row.notes.iter().filter(|note| **note != Note::NoBaseUrl);
        lines.extend(notes.map(|note| format!("          warning: {note}")));
    }
    lines.extend(plan.notes.iter().map(|note| format!("warning: {note}")));
    let used: BTreeSet<_> = rows.iter().filter_map(|row| row.service).collect();
    for service in used.into_iter().map(|index| &plan.services[index]) {
        if service.needs_base_url {
            lines.push(format!("warning: {}: {} Try: --base-url URL", service.id, Note::NoBaseUrl));
        }
        if !service.differences.is_empty() {
            lines.push(format!("{} keeps its own settings, where the source has others:", service.id));
            lines.extend(service.differences.iter().map(change));
        }
    }
    let Some(Report { added, updated, secrets }) = report else { return lines };
    let with_status = |status| rows.iter().filter(|row| row.status == status).count();
    let (added, unchanged) = (count(added.len(), "tool"), with_status(Status::Unchanged));
    lines.push(format!("{added} added, {} updated, {unchanged} unchanged.", updated.len()));
    if updated.is_empty() && with_status(Status::Changed) > 0 {
        lines.push(format!(
            "{} changed in the source. Add --update to accept.",
            count(with_status(Status::Changed), "tool")
        ));
    }
    lines.extend(secrets.iter().map(secret));
    lines
}

fn change(Change { field, before, after }: &Change) -> String {
    let shown = |text: &Option<String>| text.as_deref().unwrap_or("(none)").replace('\n', " ");
    format!("          {field}: {} -> {}", shown(before), shown(after))
}

fn secret(SecretReport { credential, variable, state, failure }: &SecretReport) -> String {
    let cause = match failure {
        Some(Message::NoKeyring { .. }) => " There is no keyring to store the source's in.".into(),
        Some(failure) => format!(" {failure}"),
        None => String::new(),
    };
    match state {
        SecretState::Stored => format!("The secret of {credential} is stored, outside the project file."),
        SecretState::Kept => format!("{credential} keeps the secret that it has."),
        SecretState::Missing | SecretState::InMemory => {
            format!("Supply the secret of {credential} in {variable}.{cause}")
        }
    }
}
