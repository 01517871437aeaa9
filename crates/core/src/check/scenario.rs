use crate::Message;
use crate::lint::Report;
use crate::tool::Toolbox;

pub fn check(toolbox: &Toolbox, report: &mut Report<'_>) {
    let project = report.project;
    report.names("scenarios", "name", project.scenarios.iter().map(|scenario| &scenario.name));
    report.unknown_keys_in("scenarios", project.scenarios.iter().map(|scenario| &scenario.extra));
    for (index, scenario) in project.scenarios.iter().enumerate() {
        let inside =
            |fault: Message| Message::InScenario { scenario: scenario.name.clone(), fault: fault.translated() };
        let clock =
            Some(&scenario.now).filter(|now| !now.is_empty()).and_then(|now| toolbox.settings().read_time(now).err());
        for (key, fault) in [("now", clock), ("greeting", scenario.greeting_fault())] {
            if let Some(fault) = fault {
                report.error(&format!("scenarios.{index}.{key}"), inside(fault));
            }
        }
        let steps = format!("scenarios.{index}.steps");
        report.unknown_keys_in(&steps, scenario.steps.iter().map(|step| &step.extra));
        for (index, step) in scenario.steps.iter().enumerate() {
            let (field, scenario) = (format!("{steps}.{index}"), || scenario.name.clone());
            for key in step.expect.unknown_keys() {
                report.error(&field, Message::UnknownExpectation { scenario: scenario(), key: key.clone() });
            }
            if let Some(fault) = step.expect.matcher_fault() {
                report.error(&field, inside(fault));
            }
            let missing = match step.tool_run().map(|name| (name, toolbox.tool(name))) {
                Some((tool, Err(_))) => Some(Message::ScenarioUnknownTool { scenario: scenario(), tool: tool.into() }),
                Some((_, Ok(tool))) => {
                    step.response.as_ref().and_then(|name| tool.saved_response(name).err()).map(inside)
                }
                None => step.node.as_ref().and_then(|name| project.node(name).err()).map(inside),
            };
            if let Some(missing) = missing {
                report.warning(&field, missing);
            }
        }
    }
}
