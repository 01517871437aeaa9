use std::collections::{HashMap, HashSet};

use super::fields::Report;
use crate::project::{Action, Location, Method, Param, Templated};
use crate::template::{ARGUMENT_PREFIX, PathTemplate, Template};
use crate::{Message, json, schema};

pub fn check(action: &Action, report: &mut Report<'_>) {
    let (template, locate) = (PathTemplate::new(&action.path), action.locator());
    report.identifier("id", &action.id);
    path(action, &template, report);
    report.description(&action.description);
    report.names("dynamicParams", "name", action.dynamic_params.iter().map(|param| &param.name));
    report.unknown_keys_in("dynamicParams", action.dynamic_params.iter().map(|param| &param.extra));
    let mut in_body = HashMap::new();
    for (index, each) in action.dynamic_params.iter().enumerate() {
        let (location, row) = (locate(each.location, [&each.name, each.wire_name()]), format!("dynamicParams.{index}"));
        param(each, location, &template, &row, report);
        let other = (location == Location::Body).then(|| in_body.insert(each.wire_name(), &each.name)).flatten();
        if let Some(other) = other.filter(|other| **other != each.name) {
            report
                .warning(&format!("{row}.name"), Message::SameField { name: each.name.clone(), other: other.clone() });
        }
    }
    // Only the gateway can hold a call back for a no.
    let is_confirmed = report.project.runs_on.is_gateway()
        && action.dynamic_params.iter().any(|param| param.is_confirmation(action.method));
    if action.method.writes() && !action.shared.only_if_caller_asks && !is_confirmed {
        report.warning("onlyIfCallerAsks", Message::UnguardedWrite);
    }

    report.unknown_keys_in("fixedParams", action.fixed_params.iter().map(|fixed| &fixed.extra));
    for (index, fixed) in action.fixed_params.iter().enumerate() {
        let field = |key: &str| format!("fixedParams.{index}.{key}");
        match locate(fixed.location, [&fixed.name; 2]) {
            Location::WholeBody => {}
            Location::Header => report.header_name(&field("name"), &fixed.name),
            _ if fixed.name.trim().is_empty() => _ = report.error(&field("name"), Message::MissingName),
            Location::Path if !template.parameters().any(|name| name == fixed.name) => {
                report.error(&field("in"), Message::ParamNotInPath { name: fixed.name.clone() });
            }
            Location::Path | Location::Query | Location::Body => {}
        }
    }
    report.headers(&action.headers, None);
    report.timeout(action.timeout_seconds.as_ref());
    body(action, report);
    report.repeats(
        &action.id,
        action.method == Method::Post,
        &json::compact(&(&action.headers, &action.fixed_params, &action.dynamic_params, &action.body)),
    );
    report.templates(action.clone());
    report.unknown_keys("", &action.extra);
}

/// Arguments of the body go only where its template names them.
fn body(action: &Action, report: &mut Report<'_>) {
    if action.body.is_none() {
        return;
    }
    let mut named = HashSet::new();
    action.clone().visit_templates(&mut |spot, text| {
        let template = Template::new(&*text);
        for path in template.holes().filter_map(|hole| hole.strip_prefix(ARGUMENT_PREFIX)) {
            let has_path =
                |name: &&String| path.strip_prefix(*name).is_some_and(|it| it.is_empty() || it.starts_with(['.', '[']));
            match action.dynamic_params.iter().map(|param| &param.name).find(has_path) {
                Some(name) => named.extend(spot.purpose.is_request().then_some(name)),
                None if spot.field == "body" => {
                    report.error("body", Message::UnknownArgument { name: path.into() });
                }
                None => {}
            }
        }
    });
    let locate = action.locator();
    for param in
        action.dynamic_params.iter().filter(|it| !named.contains(&it.name) && !it.is_confirmation(action.method))
    {
        if matches!(locate(param.location, [&param.name, param.wire_name()]), Location::Body | Location::WholeBody) {
            report.warning("body", Message::ArgumentNotSent { name: param.name.clone() });
        }
    }
}

fn path(action: &Action, template: &PathTemplate, report: &mut Report<'_>) {
    if action.path.trim_start().starts_with("http://") || action.path.trim_start().starts_with("https://") {
        report.error("path", Message::PathIsUrl);
    }
    let written = Template::new(&action.path);
    for name in written.variables().filter(|name| action.dynamic_params.iter().any(|param| param.name == *name)) {
        report.warning("path", Message::ArgumentAsVariable { name: name.into() }).fix =
            Some(written.fill(|other| (other == name).then(|| format!("{{{name}}}"))));
    }
    let dynamic = action.dynamic_params.iter().map(|param| (param.location, [param.name.as_str(), param.wire_name()]));
    let fixed = action.fixed_params.iter().map(|fixed| (fixed.location, [fixed.name.as_str(); 2]));
    let in_path = dynamic.chain(fixed).filter(|(stated, _)| matches!(stated, None | Some(Location::Path)));
    let names: HashSet<_> = in_path.flat_map(|(_, names)| names).collect();
    for name in template.parameters().filter(|name| !names.contains(name)) {
        report.error("path", Message::PlaceholderWithoutParam { name: name.into() });
    }
}

fn param(param: &Param, location: Location, path: &PathTemplate, row: &str, report: &mut Report<'_>) {
    let field = |key: &str| format!("{row}.{key}");
    let (name, names) = (param.name.clone(), [param.name.as_str(), param.wire_name()]);
    match location {
        Location::Path if !path.parameters().any(|placeholder| names.contains(&placeholder)) => {
            report.error(&field("in"), Message::ParamNotInPath { name });
        }
        Location::Path if !param.required => _ = report.warning(&field("required"), Message::OptionalInPath { name }),
        Location::Header if !name.is_empty() => report.header_name(&field("name"), param.wire_name()),
        _ => {}
    }
    if param.must_come_from_caller && param.is_prose() {
        let warning = Message::GuardedProse { name: param.name.clone() };
        report.warning(&field("mustComeFromCaller"), warning).fix = Some(false.to_string());
    }
    if !param.schema.is_empty()
        && let Err(error) = schema::check_property(&param.property().into())
    {
        report.error(&field("schema"), error);
    }
}
