use std::collections::HashSet;

use super::fields::Report;
use crate::Message;
use crate::project::Tool;

pub fn check(report: &mut Report<'_>) {
    let project = report.project;
    let tools: HashSet<_> = project.tools().map(Tool::reference).collect();
    report.names("scenarios", "name", project.scenarios.iter().map(|scenario| &scenario.name));
    report.unknown_keys_in("scenarios", project.scenarios.iter().map(|scenario| &scenario.extra));
    for (index, scenario) in project.scenarios.iter().enumerate() {
        let steps = format!("scenarios.{index}.steps");
        report.unknown_keys_in(&steps, scenario.steps.iter().map(|step| &step.extra));
        for (index, step) in scenario.steps.iter().enumerate() {
            let (field, scenario) = (format!("{steps}.{index}"), || scenario.name.clone());
            for key in step.expect.extra.keys() {
                report.error(&field, Message::UnknownExpectation { scenario: scenario(), key: key.clone() });
            }
            if let Some(tool) = step.call.clone().filter(|tool| !tools.contains(tool)) {
                report.warning(&field, Message::ScenarioUnknownTool { scenario: scenario(), tool });
            }
        }
    }
}
