//! The values that Postman makes anew for each request, such as `{{$guid}}`. No model may be asked for one.

use toolbooth_core::json;
use toolbooth_core::project::Action;
use toolbooth_core::template::{self, CallValue, Template};

use crate::import::cause::Cause;

/// The hole of the phone call's value that does the same job.
pub fn counterpart(name: &str) -> Option<String> {
    let value = match name {
        "$guid" | "$randomUUID" => CallValue::Key,
        "$isoTimestamp" => CallValue::Now,
        _ => return None,
    };
    Some(template::hole(value.name()))
}

pub fn obstacle(action: &Action) -> Option<Cause> {
    let names: Vec<_> = action.dynamic_params.iter().map(|param| &param.name).collect();
    let sent = Template::new(json::compact(&(&action.path, &action.headers, &action.fixed_params, names)));
    if let Some(name) = sent.holes().find(|name| name.starts_with('$')) {
        return Some(Cause::GeneratedValue { name: name.into() });
    }
    (sent.holes().filter(|name| *name == CallValue::Key.name()).count() > 1).then_some(Cause::SeveralGuids)
}
