//! What was copied from the dashboard is on the dashboard.

use toolbooth_core::project::{EnteredFields, EnteredForms, Environment, Project, Templated};
use toolbooth_core::{Message, Result};

use super::form::{Form, FormKind};
use super::{entered, fields, forms, unknown};
use crate::export::typed_secrets;

/// The tools of an import as the dashboard holds them, under the project's ids.
#[derive(Debug, Default)]
pub struct Live {
    pub tools: Project,
    /// The JSON had actions alone, and told nothing of their service.
    pub lacks_services: bool,
}

/// `earlier` with `live` marked as entered. What an action's JSON does not show stays as it was marked.
pub fn adopted(
    live: &Live,
    project: &Project,
    environment: Option<&Environment>,
    earlier: Option<EnteredForms>,
) -> Result<EnteredForms> {
    let mut entered = earlier.unwrap_or_else(|| entered::blank(project));
    let tools = Project { credentials: project.credentials.clone(), ..live.tools.clone() };
    for mut form in forms_of(tools, environment)? {
        let marked = &mut entered.0.entry(form.key()).or_default().fields;
        let is_guess = form.kind == FormKind::Service && live.lacks_services;
        if is_guess && !marked.is_empty() {
            continue;
        }
        let is_unconfirmed = form.kind == FormKind::Action && project.imports.is_unconfirmed(&form.id);
        form.forget(|_| is_guess || is_unconfirmed);
        let mut fields = fields::stored(&fields::keyed(&form.fields));
        if form.kind == FormKind::Action && !marked.is_empty() {
            let is_kept = |key: &str| unknown::is_unseen(key) || fields::parts(key).0 == "speech";
            let has_place = |fields: &EnteredFields, key: &str| {
                let (section, row, _) = fields::parts(key);
                section != "parameter" || fields.contains_key(&fields::key(section, row, "name"))
            };
            let kept: Vec<_> =
                marked.clone().into_iter().filter(|(key, _)| is_kept(key) && has_place(&fields, key)).collect();
            fields.retain(|key, _| !(is_kept(key) && has_place(marked, key)));
            fields.extend(kept);
        }
        *marked = fields;
    }
    Ok(entered)
}

/// Takes the switches and the mappings of an action, as the project has them, for those of the dashboard.
pub fn confirm_switches(project: &mut Project, tool: &str) -> Result<()> {
    project.imports.tools.get_mut(tool).ok_or_else(|| Message::UnknownTool { tool: tool.into() })?.unconfirmed = false;
    let (key, marks) = (FormKind::Action.key(tool), project.entered.clone());
    let form = forms_of(project.clone(), None)?.into_iter().find(|form| form.key() == key);
    for environment in marks.environments() {
        let mut forms = marks.of(environment).cloned().unwrap_or_default();
        if let Some((marked, form)) = forms.0.get_mut(&key).filter(|it| !it.fields.is_empty()).zip(form.as_ref()) {
            marked.fields = unknown::confirmed(&marked.fields, form);
        }
        project.entered.set(environment, forms);
    }
    Ok(())
}

/// As an export would have them. A value that the environment lacks stays a hole.
fn forms_of(project: Project, environment: Option<&Environment>) -> Result<Vec<Form>> {
    let mut project = project.resolved(environment).unwrap_or(project);
    for service in &mut project.web_services {
        service.base_url = service.base_url.trim().trim_end_matches('/').into();
    }
    typed_secrets::lift(&mut project)?;
    Ok(forms::of(&project, &project))
}
