//! The part of a project that leaves, as a platform would hold it.

use std::collections::HashSet;

use toolbooth_core::project::{Pair, Project, Service, Subject, Templated, Tool};
use toolbooth_core::secret::REDACTED;
use toolbooth_core::{Message, Problem, Result, Severity, check};

use super::Options;

pub struct Selection {
    pub project: Project,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl Selection {
    pub fn new(whole: &Project, options: Options<'_>) -> Result<Self> {
        let mut project = whole.clone();
        if let Some(only) = options.only {
            keep_only(&mut project, only)?;
        }
        let (mut errors, mut warnings) = (Vec::new(), Vec::new());
        for problem in check::project(&project, options.environment).into_iter().filter(|p| p.subject.is_some()) {
            // An export cannot leave a hole where an environment value belongs.
            if problem.is_error() || matches!(problem.message, Message::UnsetEnvValue { .. }) {
                errors.push(Problem { severity: Severity::Error, ..problem });
            } else if problem.severity == Severity::Warning {
                warnings.push(problem);
            }
        }
        errors.extend(unsafe_file_names(&project));
        if project.functions.is_empty() && project.web_services.is_empty() {
            errors.push(Problem::error("", Message::NothingToExport));
        }
        if errors.is_empty() {
            resolve(&mut project, options)?;
        }
        Ok(Self { project, errors, warnings })
    }
}

fn keep_only(project: &mut Project, only: &[String]) -> Result<()> {
    let services = project.web_services.iter().map(|service| service.id.clone());
    let known: HashSet<_> = project.tools().map(Tool::reference).chain(services).collect();
    if let Some(unknown) = only.iter().find(|reference| !known.contains(*reference)) {
        return Err(Message::UnknownTool { tool: unknown.clone() });
    }
    let only: HashSet<_> = only.iter().collect();
    project.functions.retain(|function| only.contains(&function.name));
    project.web_services.retain_mut(|Service { id, actions, .. }| {
        actions.retain(|action| only.contains(id) || only.contains(&format!("{id}.{}", action.id)));
        only.contains(id) || !actions.is_empty()
    });
    Ok(())
}

/// Names become file names, also where letter case does not tell files apart.
fn unsafe_file_names(project: &Project) -> Vec<Problem> {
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

fn resolve(project: &mut Project, Options { environment, .. }: Options<'_>) -> Result<()> {
    for function in &mut project.functions {
        *function = function.resolved(environment)?;
        function.saved_responses.clear();
        redact(&mut function.headers);
    }
    for service in &mut project.web_services {
        let connection = service.connection().resolved(environment)?;
        service.base_url = connection.base_url.trim().trim_end_matches('/').into();
        (service.auth, service.headers) = (connection.auth, connection.headers);
        redact(&mut service.headers);
        for action in &mut service.actions {
            *action = action.resolved(environment)?;
            action.saved_responses.clear();
            redact(&mut action.headers);
        }
    }
    Ok(())
}

fn redact(headers: &mut [Pair]) {
    for header in headers.iter_mut().filter(|header| header.holds_typed_secret()) {
        header.value = REDACTED.into();
    }
}
