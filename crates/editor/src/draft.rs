//! A tool as it stands in its modal, saved or not.

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};
use toolbooth_core::audit::Audit;
use toolbooth_core::project::{Environment, Project, StoredTool, Subject, mistyped};
use toolbooth_core::template::CallValue;
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::variables::Variables;
use toolbooth_core::{Message, Problem, Result, Severity, check, json, lint, names};
use ts_rs::TS;

use crate::arguments::ArgumentField;
use crate::form::{ActionForm, Faults, FunctionForm, ServiceForm};
use crate::view::preview;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Draft {
    Function {
        form: FunctionForm,
    },
    Action {
        service: String,
        form: ActionForm,
        /// The ids of the saved actions that the modal has deleted.
        removed: Vec<String>,
        /// Its other actions that have edits, whose variables can be used before they are saved.
        edited: Vec<ActionForm>,
    },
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
    /// The start of the value of each that an earlier test has set.
    pub earlier: IndexMap<String, String>,
    pub reads_clock: bool,
    pub reads_caller_number: bool,
    /// Variables that the spoken message can use.
    pub offers: Vec<String>,
    pub output_variable: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct ServiceReport {
    pub id: String,
    pub problems: Vec<Problem>,
}

impl Draft {
    /// The tool that it would be if it were saved.
    pub fn compile(&self, toolbox: &Toolbox, faults: &mut Faults) -> Result<Tool> {
        Ok(match self {
            Self::Function { form } => toolbox.compile(StoredTool::Function(&form.read(faults))),
            Self::Action { service, form, .. } => {
                toolbox.compile(StoredTool::Action(toolbox.project().service(service)?, &form.read(faults)))
            }
        })
    }

    /// The other tools in its modal that are not saved as they stand.
    pub fn edited_siblings(&self, toolbox: &Toolbox) -> Vec<Tool> {
        let Self::Action { service, edited, .. } = self else { return Vec::new() };
        let Ok(service) = toolbox.project().service(service) else { return Vec::new() };
        edited
            .iter()
            .map(|form| toolbox.compile(StoredTool::Action(service, &form.read(&mut Faults::default()))))
            .collect()
    }

    /// `tool` and `faults` are what [`Self::compile`] gave, and `earlier` holds the variables that earlier tests set.
    pub fn inspect(
        &self,
        tool: &Tool,
        faults: Faults,
        toolbox: &Toolbox,
        audit: &Audit,
        earlier: &Variables,
    ) -> Report {
        let (project, mut problems) = (toolbox.project(), faults.0);
        let variables = toolbox.variables().with(self.edited_siblings(toolbox).iter().chain([tool]));
        problems.extend(check::tool(tool, toolbox, &variables, audit));
        // The service's own warnings belong to its modal. Its errors stop this action too.
        if let Self::Action { service, .. } = self
            && let Ok(owner) = project.service(service)
        {
            let errors = lint::service(project, owner, toolbox.environment()).into_iter().filter(Problem::is_error);
            problems.extend(errors.map(|error| Problem { field: String::new(), fix: None, ..error }));
        }
        if !tool.name.is_empty() && self.is_taken(project, &tool.name) {
            problems.push(lint::duplicate(tool.subject.clone(), &tool.name));
        }
        if let Self::Action { form, removed, .. } = self
            && form.original.is_some()
            && removed.contains(&tool.name)
        {
            problems.push(Problem::new(Severity::Error, "id", Message::IdOfDeleted { name: tool.name.clone() }));
        }
        let arguments = ArgumentField::all(tool);
        let needs: Vec<_> = tool.needed_variables().into_iter().map(str::to_owned).collect();
        let spoken_arguments = arguments.iter().filter(|_| tool.conventions.speaks_as_model).map(|it| it.name.clone());
        let offers = spoken_arguments.chain(tool.variables()).chain(needs.clone()).filter(|name| !name.is_empty());
        let offers: IndexSet<_> = offers.collect();
        Report {
            id: tool.name.clone(),
            problems,
            arguments,
            definition: json::pretty(&tool.definition()),
            earlier: needs.iter().filter_map(|name| Some((name.clone(), preview(earlier.get(name)?.text())))).collect(),
            needs,
            reads_clock: tool.reads_clock(),
            reads_caller_number: tool.reads(CallValue::CallerNumber),
            offers: offers.into_iter().collect(),
            output_variable: tool.output_variable.clone(),
        }
    }

    /// The reference that its calls are logged under: that of the saved tool which it edits, and never another's.
    pub fn logged_as(&self, tool: &Tool, project: &Project) -> String {
        let original = match self {
            Self::Function { form } => form.original.clone(),
            Self::Action { service, form, .. } => form.original.as_ref().map(|id| format!("{service}.{id}")),
        };
        original.unwrap_or_else(|| names::unique(&tool.reference, |name| project.tool(name).is_ok()))
    }

    fn is_taken(&self, project: &Project, name: &str) -> bool {
        match self {
            Self::Function { form } => form.original.as_deref() != Some(name) && project.function(name).is_ok(),
            Self::Action { service, form, removed, edited } => {
                let mut replaced = edited.iter().chain([form]).flat_map(|it| &it.original).chain(removed);
                project.tool(&format!("{service}.{name}")).is_ok() && replaced.all(|id| id != name)
                    || edited.iter().any(|other| other.read(&mut Faults::default()).id == name)
            }
        }
    }
}

impl ServiceReport {
    pub fn new(form: &ServiceForm, mut project: Project, environment: Option<&Environment>) -> Result<Self> {
        let mut faults = Faults::default();
        let service = form.read(&mut project, &mut faults)?;
        let mut problems = faults.0;
        problems.extend(lint::service(&project, &service, environment));
        if let Some(saved) = form.original.as_ref().and_then(|id| project.service(id).ok()) {
            let in_file = mistyped::faults("auth", saved.auth.extra()).into_iter();
            problems.extend(in_file.map(|fault| {
                Problem::new(Severity::Warning, "", Message::MendedBySaving { fault: fault.translated() })
            }));
        }
        if form.original.as_ref() != Some(&service.id) && project.service(&service.id).is_ok() {
            problems.push(lint::duplicate(Subject::Service { id: service.id.clone() }, &service.id));
        }
        // While the id follows the name, the name is the field to correct.
        for problem in problems.iter_mut().filter(|problem| problem.field == "id" && form.id.is_empty()) {
            problem.field = "name".into();
        }
        Ok(Self { id: service.id, problems })
    }
}
