//! The three editors: their forms, their problems, and saving.

use toolbooth_convert::export::platform_losses;
use toolbooth_core::project::{Action, Environment, Function, Project, Renames, Service, Subject};
use toolbooth_core::secret::Secret;
use toolbooth_core::{Locale, Result, schema};
use toolbooth_editor::draft::{Draft, Report, ServiceReport};
use toolbooth_editor::form::{ActionForm, Faults, FunctionForm, ServiceForm};
use toolbooth_editor::guide::Guide;

use super::saving::Save;
use super::{Overview, Studio};
use crate::secrets::Slot;
use crate::transfer::Transfer;

impl Studio {
    pub fn rename(&self, subject: &Subject, name: &str) -> Result<Overview> {
        self.edit_tools(|project| project.rename(subject, name))
    }

    pub fn duplicate(&self, subject: &Subject) -> Result<Overview> {
        self.edit_tools(|project| project.duplicate(subject).map(|()| Renames::new()))
    }

    pub fn delete(&self, subject: &Subject) -> Result<Overview> {
        self.edit_tools(|project| project.delete(subject).map(|()| Renames::new()))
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

    pub fn save_function(&self, form: &FunctionForm) -> Result<Overview> {
        let function = Faults::none(|faults| form.read(faults))?;
        schema::check(&function.schema())?;
        self.save_tools(&function.name.clone(), |project| project.put_function(form.original.as_deref(), function))
    }

    pub fn function_guide(&self, form: &FunctionForm) -> Result<Guide> {
        let open = self.open()?;
        Guide::new(open.project(), open.environment(), Faults::none(|faults| form.read(faults))?)
    }

    /// The example project's ticket tool, fit to run in the open project.
    pub fn ticket_example(&self, form: FunctionForm, locale: Locale) -> Result<FunctionForm> {
        let (open, example) = (self.open()?, Project::from_bytes(crate::example::project(locale).as_bytes())?);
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

    /// `secret` was typed into the form. It is stored for the current environment, and for the origins in the form.
    pub fn save_service(&self, form: &ServiceForm, secret: Option<&Secret>) -> Result<Overview> {
        let open = if secret.is_some() { self.own_secrets() } else { self.reread() }?;
        self.engine.runtime.forget_tokens();
        let mut project = open.project().clone();
        let service = Faults::none(|faults| form.read(&mut project, faults))??;
        let mut transfers = Vec::new();
        if let Some((credential, secret)) = service.auth.credential().zip(secret) {
            let slot = Slot::new(&open, open.environment_name(), credential);
            let same = self.engine.contents_of(&slot)?.filter(|(stored, _)| stored == secret);
            let origins =
                same.into_iter().flat_map(|(_, approved)| approved).chain(service.origins(open.environment()));
            transfers.push(Transfer::Put(slot, secret.clone(), origins.collect()));
        }
        let edited = Some(service.id.clone());
        let tools = project.put_service(form.original.as_deref(), service)?;
        self.save(&open, Save { project, edited, tools, transfers, ..Save::default() })
    }

    pub fn action_forms(&self, service: &str) -> Result<Vec<ActionForm>> {
        let form = |action: &Action| ActionForm::new(Some(action.id.clone()), action);
        Ok(self.open()?.project().service(service)?.actions.iter().map(form).collect())
    }

    /// The form, with a row that hides `path`.
    pub fn hide_in_form(&self, form: ActionForm, path: &str) -> Result<ActionForm> {
        let open = self.open()?;
        form.hiding(path, |name| open.toolbox().variables().is_set(name))
    }

    pub fn save_actions(&self, service: &str, forms: &[ActionForm]) -> Result<Overview> {
        let actions =
            Faults::none(|faults| forms.iter().map(|form| (form.original.clone(), form.read(faults))).collect())?;
        self.save_tools(service, |project| project.put_actions(service, actions))
    }
}
