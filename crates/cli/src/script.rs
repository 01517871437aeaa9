use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use toolbooth_engine::Engine;

use crate::output::{Coded, Output, count};
use crate::{ProjectArgs, Verdict};

#[derive(Args)]
pub struct Script {
    #[command(flatten)]
    project: ProjectArgs,
    /// The page to write
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
}

impl Script {
    pub async fn run(self, output: Output) -> Verdict {
        let written = Engine::for_user().write_script(&self.project.open()?, &self.out).await?;
        let (path, warnings) = (&written.path, written.trouble.as_slice());
        let summary = format!("Wrote {path}, with {}.", count(written.sentences, "sentence"));
        output.print(
            || json!({ "path": path, "sentences": written.sentences, "warnings": Coded::all(warnings) }),
            || {
                [summary]
                    .into_iter()
                    .chain(warnings.iter().map(|cause| format!("Some have no audio. {cause}")))
                    .collect()
            },
        );
        Ok(true)
    }
}
