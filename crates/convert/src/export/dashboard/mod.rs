//! The platform's dashboard. It has no import, so the JSON comes with a sheet to enter it from.

mod rules;
mod sheet;

use serde::Serialize;
use serde_json::{Map, Value, json};
use toolbooth_core::project::{Action, Param, Project, Service};
use toolbooth_core::{Result, json};

use super::{ExportFile, Options};

pub fn files(project: &Project, options: Options<'_>) -> Result<Vec<ExportFile>> {
    let file = |path, value: Value| ExportFile { path, text: json::pretty(&value) + "\n" };
    let functions = project.functions.iter().map(|each| file(format!("functions/{}.json", each.name), json!(each)));
    let services =
        project.web_services.iter().map(|each| file(format!("web-services/{}.json", each.id), service(each)));
    let sheet = ExportFile { path: "entry-sheet.html".into(), text: sheet::page(project, options)? };
    Ok([sheet].into_iter().chain(functions).chain(services).collect())
}

fn service(service: &Service) -> Value {
    let first = json!({
        "id": service.id,
        "name": service.title(),
        "description": service.description,
        "baseUrl": service.base_url,
        "auth_type": service.auth.type_name(),
    });
    let mut entry = followed_by(first, service);
    entry["actions"] = service.actions.iter().map(action).collect();
    entry
}

fn action(action: &Action) -> Value {
    let documented = json!({
        "id": action.id,
        "name": action.title(),
        "method": action.method,
        "path": action.path,
        "description": action.description,
        "dynamicParams": action.dynamic_params.iter().map(param).collect::<Value>(),
    });
    followed_by(documented, action)
}

fn param(param: &Param) -> Value {
    let documented =
        json!({ "name": param.name, "type": param.kind, "description": param.description, "required": param.required });
    followed_by(documented, param)
}

/// The keys that are always written, then the other settings under the project file's keys.
fn followed_by(mut first: Value, settings: &impl Serialize) -> Value {
    if let (Some(entry), Value::Object(settings)) = (first.as_object_mut(), json!(settings)) {
        let further: Map<_, _> = settings.into_iter().filter(|(key, _)| !entry.contains_key(key)).collect();
        entry.extend(further);
    }
    first
}
