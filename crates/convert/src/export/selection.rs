//! The part of a project that leaves, as a platform would hold it.

use std::collections::{HashMap, HashSet};

use toolbooth_core::audit::{self, Audit};
use toolbooth_core::project::{Environment, Project, Service, StoredTool, Subject, Templated};
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::wire::url;
use toolbooth_core::{Message, Problem, Result, Severity, check};

use super::{Note, Options, losses, typed_secrets};

pub struct Selection {
    pub toolbox: Toolbox,
    /// By the reference of the tool that leaks.
    leaks: HashMap<String, Vec<Note>>,
    pub scope: Scope,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

/// The tools and services that an export speaks for, whether or not the project still has them. None for all.
pub struct Scope(Option<HashSet<String>>);

impl Selection {
    /// `whole` holds no typed secret, and `options` has one of its environments.
    pub fn new(whole: &Project, options: Options<'_>) -> Result<Self> {
        let mut project = whole.clone();
        let scope = Scope::new(whole, options.only)?;
        scope.apply(&mut project);
        let (mut errors, mut warnings) = (Vec::new(), Vec::new());
        let environment = options.environment.map(|environment| environment.name.as_str());
        let problems = check::project(&Toolbox::new(project.clone(), environment), &Audit::default());
        // These are losses here, and the report has them.
        let is_loss = |problem: &Problem| {
            matches!(
                problem.message,
                Message::HiddenInUrl { .. }
                    | Message::NeedsGateway { .. }
                    | Message::HiddenLeftUnspoken { .. }
                    | Message::HiddenThroughModel { .. }
            )
        };
        for problem in problems.into_iter().filter(|problem| problem.subject.is_some() && !is_loss(problem)) {
            if stops_an_export(&problem) {
                errors.push(Problem { severity: Severity::Error, ..problem });
            } else if problem.severity == Severity::Warning {
                warnings.push(problem);
            }
        }
        if project.functions.is_empty() && project.web_services.is_empty() {
            errors.push(Problem::error("", Message::NothingToExport));
        }
        if errors.is_empty() {
            resolve(&mut project, options.environment)?;
            match options.gateway {
                Some(gateway) => warnings.extend(
                    private_host(gateway)
                        .map(|host| Problem::new(Severity::Warning, "", Message::PrivateAddress { host })),
                ),
                None => warnings.extend(out_of_reach(&project)),
            }
        }
        // A tool that is left out may already be on the platform, and still hides what the others echo.
        let mut leaks = HashMap::<_, Vec<_>>::new();
        for (tool, leak) in audit::leaks_without_gateway(whole, environment) {
            leaks.entry(tool).or_default().push(Note::HiddenValueLeaks { leak: leak.message().translated() });
        }
        Ok(Self { toolbox: Toolbox::new(project, environment), leaks, scope, errors, warnings })
    }

    /// The selection with every action of its services, but for those that have an error. A warning names each.
    pub fn with_whole_services(
        &self,
        whole: &Project,
        environment: Option<&Environment>,
    ) -> Result<(Project, Vec<Problem>)> {
        let mut project = whole.clone();
        project.functions.retain(|function| self.scope.has_tool(&function.name));
        project.web_services.retain(|service| self.scope.has_service(&service.id));
        if project.tools().all(|tool| self.scope.has_tool(&tool.reference())) {
            return Ok((Project::clone(self.toolbox.project()), Vec::new()));
        }
        let toolbox = Toolbox::new(project.clone(), environment.map(|environment| environment.name.as_str()));
        let problems = check::project(&toolbox, &Audit::default()).into_iter().filter(stops_an_export);
        let mut warnings = Vec::new();
        for subject in problems.filter_map(|problem| problem.subject) {
            let tool = subject.to_string();
            if matches!(subject, Subject::Action { .. })
                && !self.scope.has_tool(&tool)
                && project.delete(&subject).is_ok()
            {
                let warning = Problem::new(Severity::Warning, "", Message::ActionLeftOutOfFile { tool });
                warnings.push(Problem { subject: Some(subject), ..warning });
            }
        }
        resolve(&mut project, environment)?;
        Ok((project, warnings))
    }

    /// What a tool loses on every target, since none of them is the gateway.
    pub fn lost_everywhere(&self, tool: &Tool) -> impl Iterator<Item = Note> {
        self.leaks.get(&tool.reference).into_iter().flatten().cloned().chain(losses::gateway_notes(&tool.features))
    }
}

impl Scope {
    pub fn new(project: &Project, only: Option<&[String]>) -> Result<Self> {
        let Some(only) = only else { return Ok(Self(None)) };
        let services = project.web_services.iter().map(|service| service.id.clone());
        let known: HashSet<_> = project.tools().map(StoredTool::reference).chain(services).collect();
        if let Some(unknown) = only.iter().find(|reference| !known.contains(*reference)) {
            return Err(Message::UnknownTool { tool: unknown.clone() });
        }
        let scope = Self(Some(only.iter().cloned().collect()));
        // Ticking every tool is no selection, so a deleted tool then shows as removed.
        let is_all = project.tools().all(|tool| scope.has_tool(&tool.reference()))
            && project.web_services.iter().all(|service| scope.has_service(&service.id));
        Ok(if is_all && !only.is_empty() { Self(None) } else { scope })
    }

    pub fn has_tool(&self, reference: &str) -> bool {
        let mut services = reference.match_indices('.').map(|(end, _)| &reference[..end]);
        self.0.as_ref().is_none_or(|only| only.contains(reference) || services.any(|id| only.contains(id)))
    }

    pub fn has_service(&self, id: &str) -> bool {
        let is_of_it =
            |name: &String| name.strip_prefix(id).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        self.0.as_ref().is_none_or(|only| only.iter().any(is_of_it))
    }

    fn apply(&self, project: &mut Project) {
        project.functions.retain(|function| self.has_tool(&function.name));
        project.web_services.retain_mut(|Service { id, actions, .. }| {
            actions.retain(|action| self.has_tool(&format!("{id}.{}", action.id)));
            self.has_service(id)
        });
    }
}

/// An export cannot leave a hole where an environment value belongs.
pub fn stops_an_export(problem: &Problem) -> bool {
    problem.is_error() || matches!(problem.message, Message::UnsetEnvValue { .. })
}

fn resolve(project: &mut Project, environment: Option<&Environment>) -> Result<()> {
    *project = project.resolved(environment)?;
    for function in &mut project.functions {
        function.shared.saved_responses.clear();
    }
    for service in &mut project.web_services {
        service.base_url = service.base_url.trim().trim_end_matches('/').into();
        service.actions.iter_mut().for_each(|action| action.shared.saved_responses.clear());
    }
    // A secret may only show once a value stands in its text.
    typed_secrets::lift(project)
}

fn private_host(address: &str) -> Option<String> {
    Some(url::parse(address).ok().filter(url::is_private)?.host_str()?.to_owned())
}

/// The addresses that work from this desk, and would not from the platform.
fn out_of_reach(project: &Project) -> impl Iterator<Item = Problem> {
    let of_functions = project.functions.iter();
    let of_functions =
        of_functions.map(move |it| (StoredTool::Function(it).subject(), "endpointUrl", private_host(&it.endpoint_url)));
    let of_services = project.web_services.iter().flat_map(move |service| {
        let (base, token) = (private_host(&service.base_url), service.auth.token_url().and_then(private_host));
        let hosts = [("baseUrl", base.clone()), ("auth.tokenUrl", token.filter(|token| Some(token) != base.as_ref()))];
        hosts.map(|(field, host)| (Subject::Service { id: service.id.clone() }, field, host))
    });
    of_functions.chain(of_services).filter_map(|(subject, field, host)| {
        let problem = Problem::new(Severity::Warning, field, Message::PrivateAddress { host: host? });
        Some(Problem { subject: Some(subject), ..problem })
    })
}
