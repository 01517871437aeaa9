//! The JSON of each Function tool and of each service.

use std::collections::HashSet;

use serde::Serialize;
use serde_json::{Map, Value, json};
use toolbooth_core::project::{Action, Extra, Param, Project, Service, Subject};
use toolbooth_core::secret::mask;
use toolbooth_core::{Message, Problem, json};

use crate::export::ExportFile;

pub const FOLDERS: [&str; 2] = ["functions", "web-services"];

pub fn of(project: &Project) -> impl Iterator<Item = ExportFile> {
    let functions = project.functions.iter().map(|each| masked(unreviewed(json!(each)), &each.extra));
    let values = functions.chain(project.web_services.iter().map(service));
    paths(project).zip(values).map(|(path, value)| ExportFile { path, text: json::pretty(&value) + "\n" })
}

pub fn paths(project: &Project) -> impl Iterator<Item = String> {
    let functions = project.functions.iter().map(|each| format!("{}/{}.json", FOLDERS[0], each.name));
    functions.chain(project.web_services.iter().map(|each| format!("{}/{}.json", FOLDERS[1], each.id)))
}

/// Names become file names, also where letter case does not tell files apart.
pub fn unsafe_file_names(project: &Project) -> Vec<Problem> {
    let functions = project.functions.iter().map(|function| Subject::Function { name: function.name.clone() });
    let services = project.web_services.iter().map(|service| Subject::Service { id: service.id.clone() });
    let mut taken = HashSet::new();
    let check = |subject: Subject| {
        let name = subject.to_string();
        let is_safe = name.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'));
        let is_free = taken.insert((std::mem::discriminant(&subject), name.to_lowercase()));
        let problem = Problem::error("", Message::UnsafeFileName { name });
        (!is_safe || !is_free).then_some(Problem { subject: Some(subject), ..problem })
    };
    functions.chain(services).filter_map(check).collect()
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
    if let Some(auth) = entry.get_mut("auth") {
        *auth = masked(auth.take(), service.auth.extra());
    }
    entry["actions"] = service.actions.iter().map(|each| masked(action(each), &each.extra)).collect();
    masked(entry, &service.extra)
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
    unreviewed(followed_by(documented, action))
}

/// Approvals and notes stay in the project.
fn unreviewed(mut tool: Value) -> Value {
    let remove = |holder: &mut Value| _ = holder.as_object_mut().map(|fields| fields.shift_remove("review"));
    tool.get_mut("sayWhen").into_iter().flat_map(json::children_mut).for_each(remove);
    remove(&mut tool);
    tool
}

fn param(param: &Param) -> Value {
    let documented =
        json!({ "name": param.name, "type": param.kind, "description": param.description, "required": param.required });
    followed_by(documented, param)
}

/// A key that the studio does not know may hold a secret too.
fn masked(mut entry: Value, unknown: &Extra) -> Value {
    let mut unknown = Value::Object(unknown.clone());
    if !mask(&mut unknown).is_empty()
        && let (Some(entry), Value::Object(unknown)) = (entry.as_object_mut(), unknown)
    {
        entry.extend(unknown);
    }
    entry
}

/// The keys that are always written, then the other settings under the project file's keys.
fn followed_by(mut first: Value, settings: &impl Serialize) -> Value {
    if let (Some(entry), Value::Object(settings)) = (first.as_object_mut(), json!(settings)) {
        let further: Map<_, _> = settings.into_iter().filter(|(key, _)| !entry.contains_key(key)).collect();
        entry.extend(further);
    }
    first
}
