use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};
use toolbooth_convert::export::{Target, ToolReport, Treatment};
use toolbooth_core::project::Language;
use toolbooth_core::{Locale, Message, catalogue};
use toolbooth_engine::{ExportPreview, ExportRequest, WrittenExport};

use crate::desk::Desk;
use crate::output::{Failure, Output, ProblemLine, count};
use crate::{ProjectArgs, Verdict};

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command")]
pub struct Export {
    #[command(flatten)]
    project: ProjectArgs,
    /// The platform to write for
    #[arg(long, value_name = "TARGET", value_parser = targets(), required_unless_present = "mark_entered")]
    to: Option<Target>,
    /// The folder to write into. Only files that Toolbooth exported are replaced or removed
    #[arg(long, value_name = "DIR", required_unless_present_any = ["preview", "mark_entered"])]
    out: Option<PathBuf>,
    /// Export only this tool or service; can be repeated
    #[arg(long, value_name = "TOOL")]
    only: Vec<String>,
    /// Point every tool at the gateway at this address, which keeps all their safeguards
    #[arg(long, value_name = "URL")]
    gateway: Option<String>,
    /// Print the files, and write nothing
    #[arg(long)]
    preview: bool,
    /// The language of the entry sheet or the report [default: fr for a French project, else en]
    #[arg(long, value_parser = ["en", "fr"])]
    lang: Option<String>,
    /// Export even if the target loses a safeguard, and leave out the tools that it cannot call
    #[arg(long)]
    accept_losses: bool,
    /// Put on the dashboard's entry sheet only what is not yet marked as entered
    #[arg(long)]
    changes_only: bool,
    /// Record in the project file that the dashboard now holds these tools
    #[arg(long, conflicts_with = "preview")]
    mark_entered: bool,
}

fn targets() -> impl TypedValueParser<Value = Target> {
    let named = |name: String| Target::ALL.iter().copied().find(|target| target.name() == name).ok_or("no such target");
    PossibleValuesParser::new(Target::ALL.iter().map(|target| target.name())).try_map(named)
}

impl Export {
    pub fn run(self, output: Output) -> Verdict {
        let target = self.to.unwrap_or(Target::Dashboard);
        if self.mark_entered && target != Target::Dashboard {
            return Err(Failure::about("--mark-entered", Message::EnteredNeedsDashboard));
        }
        if self.changes_only && target != Target::Dashboard {
            return Err(Failure::about("--changes-only", Message::ChangesNeedDashboard));
        }
        let open = self.project.open()?;
        let is_french = self.lang.map_or(open.project().language == Language::Fr, |lang| lang == "fr");
        let request = ExportRequest {
            target,
            only: Some(self.only).filter(|only| !only.is_empty()),
            gateway: self.gateway,
            locale: if is_french { Locale::Fr } else { Locale::En },
            // A mark alone hands nothing over.
            accept_losses: self.accept_losses || self.mark_entered && self.out.is_none(),
            changes_only: self.changes_only,
        };
        let engine = Desk::for_user();
        let export = engine.preview_export(&open, &request)?;
        let is_allowed = export.refusal(&request).is_none();
        if !output.json {
            remarks(&export, is_allowed).for_each(|remark| Output::note(&remark));
        }
        if self.preview {
            output.print(
                || for_scripts("preview", json!(export.files), &export),
                || export.files.iter().map(|file| format!("==> {} <==\n{}", file.path, file.text)).collect(),
            );
        } else {
            let written = self.out.filter(|_| is_allowed).map(|folder| export.write(&open, &request, &folder));
            let WrittenExport { files, removed } = written.transpose()?.unwrap_or_default();
            let is_marked = self.mark_entered && is_allowed;
            if is_marked {
                engine.mark_entered(&open, &request)?;
            }
            let mut report = for_scripts("files", json!(files), &export);
            (report["removed"], report["markedEntered"]) = (json!(removed), json!(is_marked));
            output.print(|| report.clone(), || files.clone());
            if !output.json {
                let marks = (target == Target::Dashboard && is_allowed).then(|| marks(&export, is_marked));
                let removals = removed.iter().map(|path| format!("removed: {path}"));
                removals.chain(marks.into_iter().flatten()).for_each(|remark| Output::note(&remark));
            }
        }
        if !export.errors.is_empty() {
            Output::note("Nothing was exported. Fix the errors, or pick other tools with --only.");
        } else if !is_allowed {
            Output::note(
                "Nothing was exported. Accept these losses with --accept-losses, or pick other tools with --only.",
            );
        }
        Ok(is_allowed)
    }
}

fn problems(export: &ExportPreview) -> impl Iterator<Item = ProblemLine<'_>> {
    export.errors.iter().chain(&export.warnings).map(ProblemLine::new)
}

/// The problems, each loss that needs consent, and a count of the others.
fn remarks(export: &ExportPreview, has_report: bool) -> impl Iterator<Item = String> {
    let losses = export.tools.iter().flat_map(|tool| {
        let what = if tool.name.is_some() { "lost" } else { "left out" };
        let grave = tool.notes.iter().filter(|row| row.needs_consent);
        grave.map(move |row| format!("{what}: {}: {}", tool.tool, row.text))
    });
    let rows = export.tools.iter().flat_map(|tool| &tool.notes);
    let lesser = rows.filter(|row| !row.needs_consent && row.fate != Treatment::Kept).count();
    let pointer =
        (has_report && lesser > 0).then(|| format!("note: report.md has {} to read.", count(lesser, "point")));
    let unapproved = export.unapproved.iter().map(|it| format!("not approved: {}: {}", it.title, it.text));
    problems(export).map(|problem| problem.text()).chain(unapproved).chain(losses).chain(pointer)
}

/// What was marked as entered, or the reminder to do so.
fn marks(export: &ExportPreview, is_marked: bool) -> Vec<String> {
    let is_pending = !export.remaining.is_empty();
    match (is_marked, is_pending) {
        (false, false) => Vec::new(),
        (false, true) => vec!["note: once the sheet is entered, record that with --mark-entered.".into()],
        (true, false) => vec!["note: all of this was already marked as entered.".into()],
        (true, true) if export.has_entered => {
            export.remaining.iter().map(|form| format!("marked as entered: {}", form.id)).collect()
        }
        (true, true) => export.tools.iter().map(|tool| format!("marked as entered: {}", tool.tool)).collect(),
    }
}

fn for_scripts(key: &str, files: Value, export: &ExportPreview) -> Value {
    let tool = |ToolReport { tool, name, notes }: &ToolReport| {
        let notes = notes.iter().map(|row| {
            let code = catalogue::code(&row.note);
            json!({ "fate": row.fate, "code": code, "message": row.text, "needsConsent": row.needs_consent })
        });
        json!({ "tool": tool, "name": name, "notes": notes.collect::<Value>() })
    };
    let mut all = json!({
        "problems": problems(export).collect::<Vec<_>>(),
        "needsConsent": export.needs_consent,
        "unapproved": export.unapproved,
        "tools": export.tools.iter().map(tool).collect::<Value>(),
        "changes": if export.has_entered { &export.remaining[..] } else { &[] },
    });
    all[key] = files;
    all
}
