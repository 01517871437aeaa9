use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use serde_json::{Value, json};
use toolbooth_core::project::Scenario;
use toolbooth_core::scenario::{Check, CheckKind};
use toolbooth_core::{Message, json};
use toolbooth_engine::{RunMode, files, reportable_checks};

use crate::desk::Desk;
use crate::output::{Coded, Failure, Output, count};
use crate::{ProjectArgs, Verdict};

const LONGEST_VALUE: usize = 2000;

#[derive(Args)]
pub struct Test {
    #[command(flatten)]
    project: ProjectArgs,
    /// Call the real APIs, writing actions included, and not the saved responses
    #[arg(long)]
    live: bool,
    /// With --live, send only GET and HEAD actions, and answer the rest from saved responses
    #[arg(long, requires = "live")]
    read_only: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Run only this scenario; can be repeated
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,
}

struct Outcome {
    name: String,
    /// Only scripts are told of those that passed.
    checks: Vec<Check>,
    /// How many calls of a live run were answered by saved responses.
    simulated: usize,
    took: Duration,
}

impl Test {
    pub async fn run(self, output: Output) -> Verdict {
        self.junit.iter().try_for_each(|path| files::require_no_project(path, &self.project.project))?;
        let played = self.play(output).await;
        if let Some(path) = &self.junit {
            // A report of an earlier run must not stay green.
            let report = match &played {
                Ok((project, outcomes)) => {
                    junit(project, outcomes.iter().map(|it| (&*it.name, it.failures(), it.took)))
                }
                Err(failure) => junit("toolbooth", [("The tests can run", vec![failure.to_string()], Duration::ZERO)]),
            };
            let written = report.to_string().map_err(Message::unexpected).and_then(|xml| files::write(path, &xml));
            written.or_else(|fault| if played.is_ok() { Err(fault) } else { Ok(()) })?;
        }
        let (_, outcomes) = played?;
        let failed = outcomes.iter().filter(|outcome| !outcome.passed()).count();
        let passed = outcomes.len() - failed;
        output.print(
            || json!({ "passed": passed, "failed": failed, "scenarios": outcomes.iter().map(Outcome::json).collect::<Value>() }),
            || outcomes.iter().map(Outcome::text).chain([format!("{passed} passed, {failed} failed")]).collect(),
        );
        Ok(failed == 0)
    }

    /// Gives the project's name too.
    async fn play(&self, output: Output) -> Result<(String, Vec<Outcome>), Failure> {
        let open = self.project.open()?;
        let project = open.project();
        let picked: Vec<&Scenario> = self.only.iter().map(|name| project.scenario(name)).collect::<Result<_, _>>()?;
        let scenarios = if picked.is_empty() { project.scenarios.iter().collect() } else { picked };
        if scenarios.is_empty() {
            return Err(Message::NoScenarios.into());
        }
        let mode = match (self.live, self.read_only) {
            (false, _) => RunMode::Saved,
            (true, false) => RunMode::Live,
            (true, true) => RunMode::ReadOnly,
        };
        let (engine, mut outcomes) = (Desk::for_user(), Vec::new());
        for scenario in scenarios {
            let started = Instant::now();
            let run = engine.run_scenario(&open, scenario, mode).await;
            let exchanges = run.conversation.steps().filter_map(|step| step.exchange.as_ref());
            let simulated = exchanges.filter(|exchange| self.live && exchange.saved_response.is_some()).count();
            let checks = reportable_checks(run, |check| output.json || !check.passed);
            if let Some(cause) =
                checks.iter().filter_map(|check| check.cause.as_ref()).find(|cause| lacks_secret(cause))
            {
                return Err(cause.clone().into());
            }
            outcomes.push(Outcome { name: scenario.name.clone(), checks, simulated, took: started.elapsed() });
        }
        Ok((project.name.clone(), outcomes))
    }
}

impl Outcome {
    fn passed(&self) -> bool {
        self.checks.iter().all(|check| check.passed)
    }

    fn failures(&self) -> Vec<String> {
        self.checks.iter().filter(|check| !check.passed).map(explain).collect()
    }

    fn text(&self) -> String {
        let simulated = (self.simulated > 0).then(|| format!(" ({} not sent)", count(self.simulated, "call")));
        let title = format!(
            "{} {}{}",
            if self.passed() { "ok    " } else { "FAILED" },
            self.name,
            simulated.unwrap_or_default()
        );
        [title].into_iter().chain(self.failures()).collect::<Vec<_>>().join("\n       ")
    }

    fn json(&self) -> Value {
        let check = |check: &Check| {
            json!({
                "step": check.id.step,
                "tool": check.tool,
                "kind": check.id.kind,
                "name": check.id.name.as_ref().filter(|_| check.id.kind != CheckKind::ModelLacks),
                "expected": check.expected_text(),
                "actual": check.actual_text(),
                "passed": check.passed,
                "cause": Coded::all(check.cause.as_slice()).pop(),
            })
        };
        json!({ "name": self.name, "passed": self.passed(), "checks": self.checks.iter().map(check).collect::<Value>() })
    }
}

/// No scenario can run without it, so the command could not.
fn lacks_secret(cause: &Message) -> bool {
    matches!(
        cause,
        Message::MissingSecret { .. }
            | Message::OriginNotApproved { .. }
            | Message::VaultLocked
            | Message::WrongPassphrase
    )
}

fn explain(check: &Check) -> String {
    let quoted = |text: &Option<String>| {
        text.as_ref().map_or("nothing".into(), |text| format!("“{}”", json::cut(text, LONGEST_VALUE)))
    };
    let (expected, actual) = (quoted(&check.expected_text()), quoted(&check.actual_text()));
    let subject = check.id.name.clone().unwrap_or_else(|| json::text(&json!(check.id.kind)).into_owned());
    let finding = match check.id.kind {
        CheckKind::Run => "cannot run.".into(),
        CheckKind::Leak => "leaks.".into(),
        CheckKind::Gap => "a sentence has a gap.".into(),
        CheckKind::Mapping => "a mapping does not do its work.".into(),
        CheckKind::ModelLacks => format!("the model must not get {expected}, and gets {actual}."),
        _ => format!("{subject}: expected {expected}, got {actual}."),
    };
    let tool = check.tool.as_ref().map(|tool| format!(", {tool}")).unwrap_or_default();
    let cause = check.cause.as_ref().map(|cause| format!(" {cause}")).unwrap_or_default();
    format!("step {}{tool}: {finding}{cause}", check.id.step)
}

/// Each case has its name, its failures and the time that it took.
fn junit<'a>(project: &str, cases: impl IntoIterator<Item = (&'a str, Vec<String>, Duration)>) -> Report {
    let project = &for_xml(project);
    let case = |(name, failures, took): (&str, Vec<String>, Duration)| {
        let failures: Vec<_> = failures.iter().map(|failure| for_xml(failure)).collect();
        let status = failures.first().map_or_else(TestCaseStatus::success, |first| {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status.set_message(first.as_str()).set_description(failures.join("\n"));
            status
        });
        let mut case = TestCase::new(for_xml(name), status);
        case.set_classname(project).set_time(took);
        case
    };
    let (mut report, mut suite) = (Report::new("toolbooth"), TestSuite::new(project));
    suite.add_test_cases(cases.into_iter().map(case));
    report.add_test_suite(suite);
    report
}

/// XML cannot hold these two even as escapes, and `quick-junit` only takes out control characters.
fn for_xml(text: &str) -> String {
    text.replace('\u{fffe}', "\\uFFFE").replace('\u{ffff}', "\\uFFFF")
}
