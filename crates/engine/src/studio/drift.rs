//! API changes in the window: what callers would now hear, and following a field to its new place.

use std::sync::Arc;

use jiff::Timestamp;
use serde::Serialize;
use toolbooth_core::call;
use toolbooth_core::drift::Change;
use toolbooth_core::project::{Outcome, Project};
use toolbooth_core::scenario::{Check, CheckKind, Recorder, Run};
use toolbooth_core::segment::Segment;
use toolbooth_core::tool::Toolbox;
use toolbooth_core::variables::Variable;
use toolbooth_core::{Message, Result, json};
use ts_rs::TS;

use super::{Overview, Studio};
use crate::{OpenProject, Probe, Supplies, drift_tools, new_phone_call};

/// What `cancel` takes to interrupt a check.
const TEST_ID: &str = "drift";
/// Stands in a sentence for a value that is not there.
const GAP: &str = "\u{fffc}";

/// Its answers are compared again after each edit, with nothing sent.
pub struct LastCheck {
    at: Timestamp,
    environment: Option<String>,
    probes: Vec<Probe>,
}

#[derive(Debug, Serialize, TS)]
pub struct DriftView {
    /// In milliseconds since 1970.
    #[ts(type = "number")]
    pub at: i64,
    pub tools: Vec<ToolDrift>,
    /// The titles of those that have no saved success.
    pub skipped: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ToolDrift {
    pub tool: String,
    pub title: String,
    pub not_checked: Option<Message>,
    pub changes: Vec<Change>,
    /// When something breaks. A value that is not there is U+FFFC.
    pub heard: Option<Vec<Segment>>,
    /// Whether following the renamed fields mends something.
    pub can_follow: bool,
}

impl Studio {
    /// Sends the tools that only read, with the variables and the arguments of their last tests.
    pub async fn check_drift(&self) -> Result<Option<DriftView>> {
        let open = self.open()?;
        open.require_online()?;
        let probe_all = async {
            let (mut probes, tested) = (Vec::new(), self.engine.database.last_results(&open)?);
            for tool in drift_tools(&open, None, false)?.0 {
                let state = self.earlier_calls.lock().state_for(&open, tool);
                let last = tested.get(&tool.reference).filter(|last| last.outcome == Outcome::Ok);
                let last = last.map(|last| self.engine.database.call(&open, last.id)).transpose()?;
                let given = last.iter().filter_map(|call| call.input.arguments.as_object()).flatten();
                let arguments = &given.map(|(name, value)| (name.clone(), json::text(value).into_owned())).collect();
                probes.push(self.engine.probe(&open, tool, &Supplies { state, arguments }).await);
            }
            Ok(probes)
        };
        let probes = self.tests.run(TEST_ID, probe_all).await?;
        let environment = open.environment_name().map(String::from);
        *self.drift.lock() = Some(LastCheck { at: Timestamp::now(), environment, probes });
        self.drift_view()
    }

    pub fn drift_view(&self) -> Result<Option<DriftView>> {
        let (open, last) = (self.open()?, self.drift.lock());
        let Some(last) = last.as_ref().filter(|it| it.environment.as_deref() == open.environment_name()) else {
            return Ok(None);
        };
        let known = last.probes.iter().filter(|probe| open.toolbox().tool(&probe.tool).is_ok());
        Ok(Some(DriftView {
            at: last.at.as_millisecond(),
            tools: known.map(|probe| describe(&open, probe)).collect::<Result<_>>()?,
            skipped: drift_tools(&open, None, false)?.1.iter().map(|tool| tool.title.clone()).collect(),
        }))
    }

    /// A scenario that expected the model to get the old field now expects the new one.
    pub fn follow_drift(&self, tool: &str) -> Result<Overview> {
        let open = self.open()?;
        let probe =
            |last: &LastCheck| Some(last.probes.iter().find(|probe| probe.tool == tool)?.changes(open.toolbox()));
        let changes = self.drift.lock().as_ref().and_then(probe).unwrap_or_default();
        self.edit(|project| {
            if project != open.project() {
                return Err(Message::FileChanged);
            }
            project.shared_mut(tool)?.follow(&changes);
            let toolbox = Arc::new(Toolbox::new(project.clone(), open.environment_name()));
            for scenario in &mut project.scenarios {
                let [before, after] =
                    [open.toolbox(), &toolbox].map(|it| Run::on_saved_responses(it, scenario, new_phone_call()));
                let held =
                    |check: &&Check| before.checks.iter().any(|earlier| earlier.id == check.id && earlier.passed);
                let broken = after.checks.iter().filter(|check| !check.passed && check.id.kind == CheckKind::Model);
                broken.filter(held).try_for_each(|check| Recorder::new(&after.conversation).accept(check, scenario))?;
            }
            Ok(())
        })?;
        self.describe()
    }
}

fn describe(open: &OpenProject, probe: &Probe) -> Result<ToolDrift> {
    let (toolbox, changes) = (open.toolbox(), probe.changes(open.toolbox()));
    let (tool, comparisons) = (toolbox.tool(&probe.tool)?, probe.comparisons(toolbox));
    let broken = comparisons.iter().find(|comparison| comparison.changes.iter().any(Change::is_breaking));
    let heard = broken.and_then(|comparison| {
        let mut trace = call::conclude(tool, &probe.state, comparison.exchange);
        let (occasion, sentence) = trace.occasion.map(|occasion| (occasion, tool.speech.sentence(occasion)))?;
        let unset = trace.filled(tool, &probe.state, occasion, sentence).unset;
        trace.state.variables.extend(unset.into_iter().map(|name| (name, Variable::visible(GAP))));
        Some(trace.filled(tool, &probe.state, occasion, sentence).segments()).filter(|it| !it.is_empty())
    });
    let can_follow = broken.is_some() && can_follow(open, probe, &changes)?;
    Ok(ToolDrift {
        tool: probe.tool.clone(),
        title: tool.title.clone(),
        not_checked: probe.not_checked.clone(),
        changes,
        heard,
        can_follow,
    })
}

/// Each row that a rename breaks must then find its field, since the saved responses will no longer show the change.
fn can_follow(open: &OpenProject, probe: &Probe, changes: &[Change]) -> Result<bool> {
    let renamed: Vec<_> = changes.iter().filter(|change| change.to.is_some() && change.is_breaking()).collect();
    let mut project = Project::clone(open.project());
    project.shared_mut(&probe.tool)?.follow(changes);
    let followed = Toolbox::new(project, open.environment_name());
    let (tool, comparisons) = (followed.tool(&probe.tool)?, probe.comparisons(&followed));
    let is_set = |name: &String| {
        comparisons.iter().any(|it| call::conclude(tool, &probe.state, it.exchange).variables.contains_key(name))
    };
    let is_left = |change: &Change| change.to.is_some() && change.is_breaking();
    let is_mended = renamed.iter().flat_map(|change| &change.breaks).all(is_set);
    Ok(!renamed.is_empty() && is_mended && !probe.changes(&followed).iter().any(is_left))
}
