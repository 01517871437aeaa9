//! From the two stored forms to the one tool.

use std::time::Duration;

use serde_json::Number;

use super::plan::{Fixed, Placement, RequestPlan, Slot};
use super::{BodyTemplate, Conventions, Delivery, Envelope, MappingRow, Rule, Speech, Tool};
use crate::project::{
    Action, AnswerFormat, Auth, Bearer, BodyFormat, Environment, Function, Language, Method, Pair, Param, Project,
    Service, SharedKeys, StoredTool, Templated, TypedSecret, lift_secrets,
};
use crate::schema::Parameters;
use crate::secret::Secrets;
use crate::template::{PathTemplate, Template};
use crate::wire::{CONTENT_TYPE, url};
use crate::{Message, limits, lint, xml};

const ONLY_IF_ASKED: [&str; 3] = [
    "Call this only when the caller explicitly asks for it.",
    "À utiliser seulement si l’appelant le demande expressément.",
    "Úsala solo si quien llama lo pide expresamente.",
];

impl Tool {
    /// `stored` need not be saved in `project`. A tool with errors compiles too, and has an `obstacle`.
    pub fn compile(project: &Project, stored: StoredTool<'_>, environment: Option<&Environment>) -> Self {
        match stored {
            StoredTool::Function(function) => Self::of_function(project, function, environment),
            StoredTool::Action(service, action) => Self::of_action(project, service, action, environment),
        }
    }

    fn of_function(project: &Project, function: &Function, environment: Option<&Environment>) -> Self {
        let delivery = if function.is_template_only() {
            Delivery::Template(Template::new(&function.template))
        } else {
            Delivery::Http(function_plan(function, Resolver::new(project, environment)).into())
        };
        let conventions = Conventions {
            envelope: Envelope::Bare,
            speaks_as_model: true,
            takes_rows: project.runs_on.is_gateway() || !function.shared.mappings.is_empty(),
            may_run_by_itself: false,
        };
        Self {
            name: function.name.clone(),
            title: function.name.clone(),
            description: described(&function.description, &function.shared, project.language),
            guarded: function.must_come_from_caller.clone(),
            parameters: Parameters::new(function.schema()),
            timeout: timeout(function.timeout_seconds.as_ref()),
            ..Self::of_shared_keys(project, StoredTool::Function(function), environment, delivery, conventions)
        }
    }

    fn of_action(project: &Project, service: &Service, action: &Action, environment: Option<&Environment>) -> Self {
        let delivery = Delivery::Http(action_plan(service, action, Resolver::new(project, environment)).into());
        let conventions = Conventions {
            envelope: Envelope::Instructive,
            speaks_as_model: false,
            takes_rows: true,
            may_run_by_itself: true,
        };
        let guarded = action.dynamic_params.iter().filter(|param| param.must_come_from_caller);
        let common =
            Self::of_shared_keys(project, StoredTool::Action(service, action), environment, delivery, conventions);
        let of_service = || lint::service(project, service, environment).into_iter().find(crate::Problem::stops_call);
        Self {
            name: action.id.clone(),
            title: action.title().into(),
            description: described(&action.description, &action.shared, project.language),
            parameters: Parameters::new(action.schema()),
            guarded: guarded.map(|param| param.name.clone()).collect(),
            timeout: timeout(action.timeout_seconds.as_ref().or(service.timeout_seconds.as_ref())),
            obstacle: common.obstacle.clone().or_else(|| Some(of_service()?.message)),
            ..common
        }
    }

    /// With no name or parameter yet.
    fn of_shared_keys(
        project: &Project,
        stored: StoredTool<'_>,
        environment: Option<&Environment>,
        delivery: Delivery,
        conventions: Conventions,
    ) -> Self {
        let (shared, problems) = (stored.shared(), lint::tool(project, stored, environment));
        Self {
            subject: stored.subject(),
            reference: stored.reference(),
            name: String::new(),
            title: String::new(),
            description: String::new(),
            parameters: Parameters::new(true.into()),
            guarded: Vec::new(),
            only_if_caller_asks: shared.only_if_caller_asks,
            delivery,
            timeout: limits::DEFAULT_TIMEOUT,
            rows: shared.mappings.iter().map(MappingRow::new).collect(),
            keeps_full_response: shared.keeps_full_response(),
            output_variable: stored.output_variable(),
            xml_lists: shared.parse.map(|AnswerFormat::Xml| xml::lists_in(paths(shared))),
            fail_when: shared.fail_when.as_ref().map(|all| all.iter().map(Rule::new).collect()),
            is_repeatable: shared.repeatable,
            speech: Speech::new(shared, environment),
            speaks_through_model: shared.speak_through_model,
            saved_responses: shared.saved_responses.clone(),
            conventions,
            settings: project.settings(),
            features: stored.features(),
            obstacle: problems.iter().find(|problem| problem.stops_call()).map(|problem| problem.message.clone()),
            problems,
        }
    }
}

fn described(description: &str, shared: &SharedKeys, language: Language) -> String {
    if shared.only_if_caller_asks {
        format!("{} {}", description.trim_end(), language.pick(ONLY_IF_ASKED)).trim_start().into()
    } else {
        description.into()
    }
}

fn paths(shared: &SharedKeys) -> impl Iterator<Item = &String> {
    let of_items = shared.mappings.iter().flat_map(|row| row.items.iter().flatten()).map(|item| &item.path);
    let of_conditions = shared.conditions().flat_map(|condition| &condition.path);
    shared.mappings.iter().map(|row| &row.path).chain(of_items).chain(of_conditions)
}

fn function_plan(function: &Function, mut resolver: Resolver<'_>) -> RequestPlan {
    let function = resolver.resolve(function);
    let bearer = |id: &str| Auth::Bearer(Bearer { credential: id.into(), ..Bearer::default() });
    RequestPlan {
        method: Method::Post,
        address: function.endpoint_url.trim().into(),
        url: url::parse(&function.endpoint_url),
        path: None,
        // Its body is always JSON.
        headers: headers(function.headers.iter().filter(|pair| !pair.name.trim().eq_ignore_ascii_case(CONTENT_TYPE))),
        arguments: Placement::AsBody,
        fixed: Vec::new(),
        body: None,
        body_format: BodyFormat::Json,
        auth: function.credential().map(bearer).unwrap_or_default(),
        typed: resolver.typed,
        unset: resolver.unset,
    }
}

fn action_plan(service: &Service, action: &Action, mut resolver: Resolver<'_>) -> RequestPlan {
    let (connection, action) = (resolver.resolve(&service.connection()), resolver.resolve(action));
    let locate = action.locator();
    let slot = |param: &Param| Slot {
        name: param.name.clone(),
        wire_name: param.wire_name().into(),
        location: locate(param.location, [&param.name, param.wire_name()]),
        style: param.style,
        required: param.required,
    };
    let fixed = action.fixed_params.iter();
    RequestPlan {
        method: action.method,
        address: connection.base_url.trim().into(),
        url: url::parse(&connection.base_url),
        path: Some(PathTemplate::new(&action.path)),
        headers: headers(connection.headers.iter().chain(&action.headers)),
        arguments: Placement::Slots(action.dynamic_params.iter().map(slot).collect()),
        fixed: fixed.map(|each| Fixed::new(each, locate(each.location, [&each.name; 2]))).collect(),
        body: action.body.as_ref().map(BodyTemplate::new),
        body_format: action.body_format,
        auth: connection.auth,
        typed: resolver.typed,
        unset: resolver.unset,
    }
}

/// Writes an environment into the parts of one request, and takes the typed secrets out of them.
struct Resolver<'a> {
    project: &'a Project,
    environment: Option<Environment>,
    typed: Secrets,
    unset: Option<Message>,
}

impl<'a> Resolver<'a> {
    fn new(project: &'a Project, environment: Option<&Environment>) -> Self {
        let mut resolver = Self { project, environment: None, typed: Secrets::new(), unset: None };
        resolver.environment = environment.map(|environment| resolver.lift(environment.clone()));
        resolver
    }

    /// It stays as it is written when the environment lacks one of its values.
    fn resolve<T: Templated>(&mut self, holder: &T) -> T {
        let resolved = holder.resolved(self.environment.as_ref()).unwrap_or_else(|unset| {
            self.unset.get_or_insert(unset);
            holder.clone()
        });
        self.lift(resolved)
    }

    fn lift<T: Templated>(&mut self, mut holder: T) -> T {
        lift_secrets(&mut holder, &self.project.not_secrets, |TypedSecret { secret, .. }| {
            let id = format!("typed#{}", self.typed.len());
            self.typed.insert(id.clone(), secret);
            id
        });
        holder
    }
}

fn headers<'a>(pairs: impl Iterator<Item = &'a Pair>) -> Vec<(String, Template)> {
    pairs.map(|pair| (pair.name.clone(), Template::new(pair.content()))).collect()
}

fn timeout(seconds: Option<&Number>) -> Duration {
    let seconds = seconds.and_then(Number::as_f64).filter(|seconds| limits::TIMEOUT_SECONDS.contains(seconds));
    seconds.map_or(limits::DEFAULT_TIMEOUT, Duration::from_secs_f64)
}
