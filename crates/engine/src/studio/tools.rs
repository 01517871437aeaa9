//! The three editors: their forms and their problems.

use indexmap::IndexSet;
use toolbooth_convert::export::platform_losses;
use toolbooth_core::project::{Action, Environment, Function, Project, Renamed, Service, Subject};
use toolbooth_core::{Locale, Result};
use toolbooth_editor::draft::{Draft, Report, ServiceReport};
use toolbooth_editor::form::{ActionForm, Faults, FunctionForm, ServiceForm};
use toolbooth_editor::guide::Guide;

use super::{Overview, Studio};

impl Studio {
    pub fn rename(&self, subject: &Subject, name: &str) -> Result<Overview> {
        self.edit_tools(|project| project.rename(subject, name))
    }

    pub fn duplicate(&self, subject: &Subject) -> Result<Overview> {
        self.edit_tools(|project| project.duplicate(subject).map(|()| Renamed::default()))
    }

    /// The tools, nodes and scenarios that would miss it, or its variables.
    pub fn users(&self, subject: &Subject) -> Result<Vec<String>> {
        let open = self.open()?;
        let mut without = open.project().clone();
        without.delete(subject)?;
        let users: IndexSet<_> =
            open.project().broken_uses(&without, &Renamed::default()).into_values().flatten().collect();
        Ok(users.into_iter().collect())
    }

    pub fn delete(&self, subject: &Subject) -> Result<Overview> {
        self.edit_tools(|project| project.delete(subject).map(|()| Renamed::default()))
    }

    pub fn inspect(&self, draft: &Draft) -> Result<Report> {
        let open = self.open()?;
        let mut faults = Faults::default();
        let tool = draft.compile(open.toolbox(), &mut faults)?;
        let earlier = (!tool.needed_variables().is_empty()).then(|| self.earlier_calls.lock().state_for(&open, &tool));
        let mut report =
            draft.inspect(&tool, faults, open.toolbox(), open.audit(), &earlier.unwrap_or_default().variables);
        report.problems.extend(platform_losses(&tool));
        Ok(report)
    }

    /// A blank form when there is no name.
    pub fn function_form(&self, name: Option<String>) -> Result<FunctionForm> {
        let (open, blank) = (self.open()?, Function::default());
        let function = name.as_ref().map_or(Ok(&blank), |name| open.project().function(name))?;
        Ok(FunctionForm::new(name, function))
    }

    pub fn function_guide(&self, form: &FunctionForm) -> Result<Guide> {
        let open = self.open()?;
        Guide::new(open.project(), open.environment(), Faults::none(|faults| form.read(faults))?)
    }

    /// The example project's ticket tool, fit to run in the open project.
    pub fn ticket_example(&self, form: FunctionForm, locale: Locale) -> Result<FunctionForm> {
        let (open, example) =
            (self.open()?, Project::from_bytes(crate::Example::RepairShop.file(locale).1.as_bytes())?);
        let (project, ticket) = (open.project(), &example.functions[0]);
        let is_taken = |name: &str| form.original.as_deref() != Some(name) && project.function(name).is_ok();
        let function = Function {
            name: toolbooth_core::names::unique("create_ticket", is_taken),
            endpoint_url: Environment::resolve(example.environments.first(), &ticket.endpoint_url)?,
            credential: ticket.credential.clone().filter(|id| project.credential(id).is_ok()),
            ..ticket.clone()
        };
        Ok(FunctionForm::new(form.original, &function))
    }

    /// A blank form when there is no id.
    pub fn service_form(&self, id: Option<String>) -> Result<ServiceForm> {
        let (open, blank) = (self.open()?, Service::default());
        let service = id.as_ref().map_or(Ok(&blank), |id| open.project().service(id))?;
        Ok(ServiceForm::new(id, service))
    }

    pub fn inspect_service(&self, form: &ServiceForm) -> Result<ServiceReport> {
        let open = self.open()?;
        ServiceReport::new(form, open.project().clone(), open.environment())
    }

    pub fn action_forms(&self, service: &str) -> Result<Vec<ActionForm>> {
        let form = |action: &Action| ActionForm::new(Some(action.id.clone()), action);
        Ok(self.open()?.project().service(service)?.actions.iter().map(form).collect())
    }
}
