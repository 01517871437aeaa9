//! Imports, judged by the requests that the imported tools make.

mod curl;
mod gateway;
mod left_out;
mod merging;
mod mutations;
mod openapi;
mod others;
mod postman;
mod round_trip;
mod schemas;
mod secrets;
mod updates;

use serde_json::Value;
use toolbooth_convert::import::{Applied, Destination, Import, NeededSecret, Plan, ReadCounter};
use toolbooth_core::audit::Audit;
use toolbooth_core::call::{self, Input};
use toolbooth_core::project::{Action, Language, Project, StoredTool};
use toolbooth_core::request::Request;
use toolbooth_core::secret::{Redactor, Secret};
use toolbooth_core::state::CallState;
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::{Message, Problem, check};

struct Imported {
    project: Project,
    plan: Plan,
    applied: Applied,
}

fn read(source: &str) -> Result<Import, Message> {
    Import::read(source, &ReadCounter::default())
}

fn import(source: &str) -> Imported {
    import_into(Project::new("id".into(), "Shop".into(), Language::En), source, &Destination::default())
}

/// Ticks every row, and insists on a project that has no error and holds no canary.
fn import_into(mut project: Project, source: &str, destination: &Destination) -> Imported {
    let import = read(source).unwrap();
    let plan = import.plan(&project, destination).unwrap();
    let applied = import.apply(&mut project, destination, &(0..plan.rows.len()).collect()).unwrap();
    let text = project.to_text();
    assert!(!text.contains("canary"), "{text}");
    let is_fault = |problem: &Problem| problem.is_error() || matches!(problem.message, Message::SecretInHeader { .. });
    assert_eq!(check::project(&Toolbox::new(project, None), &Audit::default()).into_iter().find(is_fault), None);
    assert!(!serde_json::json!(plan).to_string().contains("canary"));
    Imported { project: Project::from_bytes(text.as_bytes()).unwrap(), plan, applied }
}

impl Imported {
    fn action(&self, row: usize) -> &Action {
        let Ok(StoredTool::Action(_, action)) = self.project.tool(&self.plan.rows[row].reference) else { panic!() };
        action
    }

    fn tool(&self, row: usize) -> Tool {
        Tool::compile(&self.project, self.project.tool(&self.plan.rows[row].reference).unwrap(), None)
    }

    fn notes(&self, row: usize) -> Vec<String> {
        self.plan.rows[row].notes.iter().map(toolbooth_convert::import::Note::code).collect()
    }

    fn schema(&self, row: usize) -> Value {
        self.tool(row).parameters.schema().clone()
    }

    fn examples(&self, row: usize) -> Value {
        let params = self.action(row).dynamic_params.iter();
        params.filter_map(|param| Some((&param.name, param.schema.get("examples")?[0].clone()))).collect()
    }

    fn request(&self, row: usize, arguments: Value) -> Request {
        call::prepare(&self.tool(row), &CallState::default(), &Input::new(arguments)).unwrap().request.unwrap()
    }

    /// The request on one line, signed with the source's secrets or else with `SECRET`.
    fn sent(&self, row: usize, arguments: Value) -> String {
        let request = self.request(row, arguments);
        let secret = |need: &NeededSecret| need.secret.clone().unwrap_or(Secret::from("SECRET".to_owned()));
        let secrets = self.applied.needs.iter().map(|need| (need.credential.clone(), secret(need))).collect();
        let signed = request.sign(&secrets, None, &mut Redactor::default()).unwrap();
        let headers = signed.headers.iter().map(|header| format!("{}: {}", header.name, header.value));
        let parts = [format!("{} {}", signed.method, signed.url)].into_iter().chain(headers).chain(signed.body);
        parts.collect::<Vec<_>>().join(" | ")
    }
}
