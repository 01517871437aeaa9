//! A tool as it stands in its modal, saved or not.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use toolbooth_core::project::{Action, Environment, Function, Project, Service, Subject, Tool};
use toolbooth_core::{Problem, Result, check, json, names, schema};
use ts_rs::TS;

use crate::arguments::ArgumentField;
use crate::form::{ActionForm, Faults, FunctionForm, ServiceForm};

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Draft {
    Function {
        form: FunctionForm,
    },
    Action {
        service: String,
        form: ActionForm,
        /// For each other action in the modal: its id, or its name while the id is empty.
        siblings: Vec<String>,
    },
}

/// A draft, read.
pub enum Drafted<'a> {
    Function(Function),
    Action(&'a Service, Action),
}

/// What the modal shows of a draft before any call.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The name that the model calls it by.
    pub id: String,
    pub problems: Vec<Problem>,
    pub arguments: Vec<ArgumentField>,
    /// What the model is told about the tool, as JSON text.
    pub definition: String,
    /// Variables that the request reads from earlier calls.
    pub needs: Vec<String>,
    /// Variables that the spoken message can use.
    pub offers: Vec<String>,
    pub output_variable: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct ServiceReport {
    pub id: String,
    pub problems: Vec<Problem>,
}

impl Drafted<'_> {
    pub fn tool(&self) -> Tool<'_> {
        match self {
            Self::Function(function) => Tool::Function(function),
            Self::Action(service, action) => Tool::Action(service, action),
        }
    }
}

impl Draft {
    pub fn read<'a>(&self, project: &'a Project, faults: &mut Faults) -> Result<Drafted<'a>> {
        Ok(match self {
            Self::Function { form } => Drafted::Function(form.read(faults)),
            Self::Action { service, form, .. } => Drafted::Action(project.service(service)?, form.read(faults)),
        })
    }

    pub fn inspect(&self, project: &Project, environment: Option<&Environment>) -> Result<Report> {
        let mut faults = Faults::default();
        let drafted = self.read(project, &mut faults)?;
        let tool = drafted.tool();
        let mut problems = faults.0;
        // The service's own warnings belong to its modal. Its errors stop this action too.
        let concerns_tool =
            |problem: &Problem| problem.is_error() || !matches!(problem.subject, Some(Subject::Service { .. }));
        for mut problem in check::tool(project, tool, environment).into_iter().filter(concerns_tool) {
            if matches!(problem.subject, Some(Subject::Service { .. })) {
                (problem.field, problem.fix) = (String::new(), None);
            }
            problems.push(problem);
        }
        if !tool.name().is_empty() && self.is_taken(project, tool.name()) {
            problems.push(check::duplicate(tool.subject(), tool.name()));
        }
        let (arguments, needs) = (ArgumentField::all(tool), tool.needed_variables());
        let own: Vec<_> = match tool {
            Tool::Function(_) => arguments.iter().map(|argument| argument.name.clone()).collect(),
            Tool::Action(_, action) => action.variables().collect(),
        };
        let offers: IndexSet<_> = own.into_iter().chain(needs.clone()).filter(|name| !name.is_empty()).collect();
        Ok(Report {
            id: tool.name().into(),
            problems,
            arguments,
            definition: json::pretty(&schema::definition(tool)),
            needs,
            offers: offers.into_iter().collect(),
            output_variable: tool.action().and_then(Action::output_variable),
        })
    }

    fn is_taken(&self, project: &Project, name: &str) -> bool {
        match self {
            Self::Function { form } => form.original.as_deref() != Some(name) && project.function(name).is_ok(),
            Self::Action { siblings, .. } => {
                siblings.iter().any(|other| other == name || names::snake_case(other) == name)
            }
        }
    }
}

impl ServiceReport {
    pub fn new(form: &ServiceForm, mut project: Project, environment: Option<&Environment>) -> Result<Self> {
        let mut faults = Faults::default();
        let service = form.read(&mut project, &mut faults)?;
        let mut problems = faults.0;
        problems.extend(check::service(&project, &service, environment));
        if form.original.as_ref() != Some(&service.id) && project.service(&service.id).is_ok() {
            problems.push(check::duplicate(Subject::Service { id: service.id.clone() }, &service.id));
        }
        // While the id follows the name, the name is the field to correct.
        for problem in problems.iter_mut().filter(|problem| problem.field == "id" && form.id.is_empty()) {
            problem.field = "name".into();
        }
        Ok(Self { id: service.id, problems })
    }
}
