use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};
use toolbooth_convert::export::{Target, ToolReport, Treatment};
use toolbooth_core::project::Language;
use toolbooth_core::{Locale, Message, catalogue};
use toolbooth_engine::{ExportPreview, ExportRequest};

use crate::desk::Desk;
use crate::output::{Failure, Output, ProblemLine, count};
use crate::{ProjectArgs, Verdict};

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    project: ProjectArgs,
    /// The platform to write for
    #[arg(long, value_name = "TARGET", value_parser = targets())]
    to: Target,
    /// The folder to write into. Only files that Toolbooth exported are replaced
    #[arg(long, value_name = "DIR", required_unless_present = "preview")]
    out: Option<PathBuf>,
    /// Export only this tool or service; can be repeated
    #[arg(long, value_name = "TOOL")]
    only: Vec<String>,
    /// Print the files, and write nothing
    #[arg(long)]
    preview: bool,
    /// The language of the entry sheet or the report [default: fr for a French project, else en]
    #[arg(long, value_parser = ["en", "fr"])]
    lang: Option<String>,
    /// Export even if the target loses a safeguard, and leave out the tools that it cannot call
    #[arg(long)]
    accept_losses: bool,
    /// Put on the dashboard's entry sheet only what changed since the last export
    #[arg(long)]
    changes_only: bool,
}

fn targets() -> impl TypedValueParser<Value = Target> {
    let named = |name: String| Target::ALL.iter().copied().find(|target| target.name() == name).ok_or("no such target");
    PossibleValuesParser::new(Target::ALL.iter().map(|target| target.name())).try_map(named)
}

impl Export {
    pub fn run(self, output: Output) -> Verdict {
        if self.changes_only && self.to != Target::Dashboard {
            return Err(Failure::about("--changes-only", Message::ChangesNeedDashboard));
        }
        let open = self.project.open()?;
        let is_french = self.lang.map_or(open.project().language == Language::Fr, |lang| lang == "fr");
        let request = ExportRequest {
            target: self.to,
            only: Some(self.only).filter(|only| !only.is_empty()),
            locale: if is_french { Locale::Fr } else { Locale::En },
            accept_losses: self.accept_losses,
            changes_only: self.changes_only,
        };
        let engine = Desk::for_user();
        let export = engine.preview_export(&open, &request)?;
        let is_allowed = export.refusal(&request).is_none();
        if !output.json {
            remarks(&export, is_allowed).for_each(|remark| Output::note(&remark));
        }
        if let Some(folder) = self.out.filter(|_| !self.preview) {
            let written = if is_allowed { engine.write_export(&open, &request, &export, &folder)? } else { Vec::new() };
            let paths: Vec<_> = written.iter().map(|path| path.display().to_string()).collect();
            output.print(|| for_scripts("files", json!(paths), &export), || paths.clone());
        } else {
            output.print(
                || for_scripts("preview", json!(export.files), &export),
                || export.files.iter().map(|file| format!("==> {} <==\n{}", file.path, file.text)).collect(),
            );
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
    problems(export).map(|problem| problem.text()).chain(losses).chain(pointer)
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
        "tools": export.tools.iter().map(tool).collect::<Value>(),
        "changes": export.changes,
    });
    all[key] = files;
    all
}
