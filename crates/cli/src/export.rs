use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use toolbooth_convert::export::{Options, Target};
use toolbooth_core::Locale;
use toolbooth_core::project::Language;
use toolbooth_engine::files;

use crate::output::{Output, ProblemLine};
use crate::{ProjectArgs, Verdict};

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    project: ProjectArgs,
    /// The platform to write for
    #[arg(long, value_name = "TARGET", value_parser = targets())]
    to: Target,
    /// The folder to write into
    #[arg(long, value_name = "DIR", required_unless_present = "preview")]
    out: Option<PathBuf>,
    /// Export only this tool or service; can be repeated
    #[arg(long, value_name = "TOOL")]
    only: Vec<String>,
    /// Print the files, and write nothing
    #[arg(long)]
    preview: bool,
    /// The language of the entry sheet [default: fr for a French project, else en]
    #[arg(long, value_parser = ["en", "fr"])]
    lang: Option<String>,
    /// Export even if the target loses a safeguard. The dashboard loses none
    #[arg(long)]
    accept_losses: bool,
}

fn targets() -> impl TypedValueParser<Value = Target> {
    let named = |name: String| Target::ALL.into_iter().find(|target| target.name() == name).ok_or("no such target");
    PossibleValuesParser::new(Target::ALL.map(Target::name)).try_map(named)
}

impl Export {
    pub fn run(self, output: Output) -> Verdict {
        let open = self.project.open()?;
        let is_french = self.lang.map_or(open.project().language == Language::Fr, |lang| lang == "fr");
        let options = Options {
            environment: open.environment(),
            only: Some(self.only.as_slice()).filter(|only| !only.is_empty()),
            locale: if is_french { Locale::Fr } else { Locale::En },
        };
        let export = self.to.export(open.project(), options)?;
        let problems: Vec<_> = export.errors.iter().chain(&export.warnings).map(ProblemLine::new).collect();
        if !output.json {
            for problem in &problems {
                Output::note(&problem.text());
            }
        }
        if let Some(folder) = self.out.filter(|_| !self.preview) {
            let written = files::write_export(&folder, &export.files)?;
            let paths: Vec<_> = written.iter().map(|path| path.display().to_string()).collect();
            output.print(|| json!({ "files": paths, "problems": problems }), || paths.clone());
        } else {
            output.print(
                || json!({ "preview": export.files, "problems": problems }),
                || export.files.iter().map(|file| format!("==> {} <==\n{}", file.path, file.text)).collect(),
            );
        }
        if !export.errors.is_empty() {
            Output::note("Nothing was exported. Fix the errors, or pick other tools with --only.");
        }
        Ok(export.errors.is_empty())
    }
}
