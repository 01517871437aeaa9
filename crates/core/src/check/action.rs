use std::collections::HashSet;

use super::fields::Report;
use super::{Variables, mapping};
use crate::project::{Action, Location, Pair, Param};
use crate::request::{location_of, placeholders};
use crate::{Message, json, schema};

pub fn check(action: &Action, variables: &Variables, report: &mut Report<'_>) {
    report.identifier("id", &action.id);
    path(action, report);
    report.description(&action.description);
    report.names("dynamicParams", "name", action.dynamic_params.iter().map(|param| &param.name));
    report.unknown_keys_in("dynamicParams", action.dynamic_params.iter().map(|param| &param.extra));
    for (index, each) in action.dynamic_params.iter().enumerate() {
        param(action, each, &format!("dynamicParams.{index}"), report);
    }
    if action.method.writes()
        && !action.only_if_caller_asks
        && !action.dynamic_params.iter().any(Param::is_confirmation)
    {
        report.warning("onlyIfCallerAsks", Message::UnguardedWrite);
    }

    let hidden_in_url = |report: &mut Report<'_>, field: &str, text: &str| {
        for name in variables.even_partly_hidden_in(text) {
            report.warning(field, Message::HiddenInUrl { name });
        }
    };
    hidden_in_url(report, "path", &action.path);
    report.unknown_keys_in("fixedParams", action.fixed_params.iter().map(|fixed| &fixed.extra));
    for (index, fixed) in action.fixed_params.iter().enumerate() {
        let field = |key: &str| format!("fixedParams.{index}.{key}");
        match location_of(action, fixed.location, [&fixed.name; 2]) {
            Location::WholeBody => {}
            Location::Header => {
                report.header_name(&field("name"), &fixed.name);
                let header =
                    Pair { name: fixed.name.clone(), value: json::text(&fixed.value).into(), ..Pair::default() };
                if header.holds_typed_secret() {
                    report.warning(&field("value"), Message::SecretInHeader { name: header.name });
                }
            }
            _ if fixed.name.trim().is_empty() => _ = report.error(&field("name"), Message::MissingName),
            Location::Path | Location::Query => hidden_in_url(report, &field("value"), &json::text(&fixed.value)),
            Location::Body => {}
        }
    }
    report.headers(&action.headers, None);
    report.timeout(action.timeout_seconds.as_ref());
    mapping::check(action, report);
    for (field, text) in [("say", &action.say), ("sayOnFailure", &action.say_on_failure)] {
        for name in variables.unknown_in(text) {
            report.warning(field, Message::UnknownVariable { name });
        }
    }
    report.environment_values(action.clone());
    report.unknown_keys("", &action.extra);
}

fn path(action: &Action, report: &mut Report<'_>) {
    if action.path.trim_start().starts_with("http://") || action.path.trim_start().starts_with("https://") {
        report.error("path", Message::PathIsUrl);
    }
    let dynamic = action.dynamic_params.iter().map(|param| (param.location, [param.name.as_str(), param.wire_name()]));
    let fixed = action.fixed_params.iter().map(|fixed| (fixed.location, [fixed.name.as_str(); 2]));
    let in_path = dynamic.chain(fixed).filter(|(stated, _)| matches!(stated, None | Some(Location::Path)));
    let names: HashSet<_> = in_path.flat_map(|(_, names)| names).collect();
    for name in placeholders(&action.path).filter(|name| !names.contains(name)) {
        report.error("path", Message::PlaceholderWithoutParam { name: name.into() });
    }
}

fn param(action: &Action, param: &Param, row: &str, report: &mut Report<'_>) {
    let field = |key: &str| format!("{row}.{key}");
    let (name, names) = (param.name.clone(), [param.name.as_str(), param.wire_name()]);
    match location_of(action, param.location, names) {
        Location::Path if !placeholders(&action.path).any(|placeholder| names.contains(&placeholder)) => {
            report.warning(&field("in"), Message::ParamNotInPath { name });
        }
        Location::Path if !param.required => _ = report.warning(&field("required"), Message::OptionalInPath { name }),
        Location::Header if !name.is_empty() => report.header_name(&field("name"), param.wire_name()),
        _ => {}
    }
    if !param.schema.is_empty()
        && let Err(error) = schema::check_param(param)
    {
        report.error(&field("schema"), error);
    }
}
