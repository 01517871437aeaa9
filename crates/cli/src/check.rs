use clap::Args;
use serde_json::json;
use toolbooth_core::{Problem, Severity};

use crate::output::{Output, ProblemLine, count};
use crate::{ProjectArgs, Verdict};

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    project: ProjectArgs,
}

impl Check {
    pub fn run(self, output: Output) -> Verdict {
        let open = self.project.open()?;
        let problems = open.problems();
        let lines: Vec<_> = problems.iter().map(ProblemLine::new).collect();
        let total =
            |severity, noun| count(problems.iter().filter(|problem| problem.severity == severity).count(), noun);
        let totals =
            [total(Severity::Error, "error"), total(Severity::Warning, "warning"), total(Severity::Hint, "hint")];
        output.print(
            || json!({ "problems": lines }),
            || lines.iter().map(ProblemLine::text).chain([totals.join(", ")]).collect(),
        );
        Ok(!problems.iter().any(Problem::is_error))
    }
}
