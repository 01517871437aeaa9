//! The project as the dashboard holds it in front of the gateway: one Web Service, with an action for each tool.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;
use serde_json::{Map, Value};
use toolbooth_core::audit;
use toolbooth_core::project::{
    Action, ApiKey, Auth, Credential, Environment, Feature, FixedParam, Imports, Link, Mapping, Method, Node, Param,
    Project, RunsOn, Service, SharedKeys, Templated,
};
use toolbooth_core::template::{self, CallValue};
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::{Result, json};

use crate::export::gateway::{self, Gateway, KEY_HEADER, KEY_VARIABLE, SENT_VARIABLES};
use crate::export::note::{Note, Notes};
use crate::export::schema;

const SERVICE: &str = "gateway";
const CREDENTIAL: &str = "gateway_key";

pub struct Served {
    pub project: Project,
    /// By the reference that a tool has in the real project: the one that it has here, and what changes for it.
    pub tools: HashMap<String, (String, Notes)>,
}

impl Served {
    pub fn new(gateway: &Gateway<'_>) -> Result<Self> {
        let (real, names) = (gateway.toolbox, gateway::served_names(gateway.toolbox));
        let environment = real.environment().map(|environment| environment.name.as_str());
        let leaks = audit::leaks_without_gateway(real.project(), environment);
        let (mut tools, mut actions) = (HashMap::new(), Vec::new());
        for tool in real.tools() {
            let (name, mut notes) = (&names[tool.reference.as_str()], Notes::default());
            let echoed = leaks.iter().filter(|(by, _)| *by == tool.reference).map(|(_, leak)| leak.variable.clone());
            actions.push(action(gateway, tool, name, &sent_back(real, tool, echoed), &mut notes));
            tools.insert(tool.reference.clone(), (format!("{SERVICE}.{name}"), notes));
        }
        let mut agents: Vec<_> =
            real.project().agents.iter().map(|node| node.resolved(real.environment())).collect::<Result<_>>()?;
        for Link { after, to, .. } in agents.iter().flat_map(|node| &node.links) {
            tools.get_mut(after).into_iter().for_each(|it| it.1.add(Note::FailureCountsAsSuccess { node: to.clone() }));
        }
        for reference in agents.iter_mut().flat_map(Node::tools_mut) {
            tools.get(reference).into_iter().for_each(|(served, _)| served.clone_into(reference));
        }
        let key = ApiKey { name: KEY_HEADER.into(), credential: CREDENTIAL.into(), ..ApiKey::default() };
        let service = Service {
            id: SERVICE.into(),
            name: "Toolbooth".into(),
            base_url: format!("{}/dashboard", gateway.url),
            auth: Auth::ApiKey(key),
            actions,
            ..Service::default()
        };
        let project = Project {
            runs_on: RunsOn::Dashboard,
            credentials: vec![Credential {
                id: CREDENTIAL.into(),
                label: KEY_VARIABLE.into(),
                ..Credential::default()
            }],
            environments: real
                .environment()
                .map(|it| Environment { name: it.name.clone(), ..Environment::default() })
                .into_iter()
                .collect(),
            functions: Vec::new(),
            web_services: vec![service],
            agents,
            scenarios: Vec::new(),
            imports: Imports::default(),
            ..Project::clone(real.project())
        };
        let mut served = Self { project, tools };
        served.keep_automatic_runs(real);
        Ok(served)
    }

    /// Every action is now a POST, and a node's only action that writes runs by itself.
    fn keep_automatic_runs(&mut self, real: &Toolbox) {
        let served = Toolbox::new(self.project.clone(), None);
        for (before, now) in real.project().agents.iter().zip(&served.project().agents) {
            let node = before.name.clone();
            match (real.automatic_at(before), served.automatic_at(now)) {
                (None, Some(tool)) => {
                    self.project
                        .action_mut(&tool.reference)
                        .into_iter()
                        .for_each(|it| it.shared.only_if_caller_asks = true);
                    let notes = self.tools.values_mut().filter(|(reference, _)| *reference == tool.reference);
                    notes.for_each(|(_, notes)| notes.add(Note::MadeOnlyIfAsked { node: node.clone() }));
                }
                (Some(tool), None) => {
                    self.tools
                        .get_mut(&tool.reference)
                        .into_iter()
                        .for_each(|it| it.1.add(Note::NoLongerAutomatic { node: node.clone() }));
                }
                _ => {}
            }
        }
    }
}

/// What the tool reads, and the hidden values that it is known to echo or that are surely set by then.
fn sent_back(real: &Toolbox, tool: &Tool, echoed: impl Iterator<Item = String>) -> IndexSet<String> {
    let (flow, variables, own) = (real.flow(), real.variables(), tool.variables().collect::<HashSet<_>>());
    let spoken = tool.features.iter().filter_map(|used| match &used.feature {
        Feature::Reads { name, .. } if variables.is_set(name) => Some(name.clone()),
        _ => None,
    });
    let users = flow.users(&tool.reference);
    let is_startup = real.project().welcome().is_some_and(|it| it.startup.iter().any(|it| it.call == tool.reference));
    let known = users.first().filter(|_| flow.has_links() && !is_startup).and_then(|first| flow.known_at(*first));
    let is_sure = |name: &&str| variables.is_hidden(name) && users.iter().all(|node| !flow.may_lack(*node, name));
    let others = spoken.chain(echoed).chain(known.into_iter().flatten().filter(is_sure).map(String::from));
    tool.needed_variables().into_iter().map(String::from).chain(others.filter(|name| !own.contains(name))).collect()
}

fn action(gateway: &Gateway<'_>, tool: &Tool, name: &str, sent: &IndexSet<String>, notes: &mut Notes) -> Action {
    let variables = gateway.toolbox.variables();
    let row = |path: String, variable: String, hide_from_model| Mapping {
        path,
        variable,
        hide_from_model,
        ..Mapping::default()
    };
    let of_variables = tool.rows.iter().flat_map(|row| row.mapping.variables());
    let of_variables = of_variables.chain(tool.output_variable.clone().filter(|name| variables.is_sent(name)));
    let of_variables = of_variables.collect::<IndexSet<_>>().into_iter().map(|name| {
        let is_hidden = variables.is_even_partly_hidden(&name);
        notes.extend(variables.is_hidden(&name).then(|| Note::EchoesPartlyFollowed { variable: name.clone() }));
        row(format!("$.variables[{}]", json::compact(&name)), name, is_hidden)
    });
    let (say, has_sentences) = (format!("{name}_say").replace('-', "_"), tool.speech.occasions().next().is_some());
    let result = row("$.result".into(), format!("{name}_result").replace('-', "_"), false);
    let spoken = has_sentences.then(|| row("$.say".into(), say.clone(), tool.may_speak_hidden(variables)));
    let mappings = [result].into_iter().chain(spoken).chain(of_variables).collect();
    notes.extend(has_sentences.then_some(Note::SpokenThroughModel));
    let unsent = [CallValue::CallerNumber, CallValue::Id].into_iter().filter(|value| tool.reads(*value));
    notes.extend(unsent.map(|value| Note::NotSentByDashboard { feature: template::hole(value.name()) }));
    let sent: Map<_, _> = sent.iter().map(|name| (name.clone(), template::hole(name).into())).collect();
    let fixed = FixedParam { name: SENT_VARIABLES.into(), value: sent.clone().into(), ..FixedParam::default() };
    let stored = gateway.toolbox.project().tool(&tool.reference).ok();
    Action {
        id: name.into(),
        name: tool.title.clone(),
        method: Method::Post,
        path: format!("/{name}"),
        description: stored.map(|stored| stored.description().into()).unwrap_or_default(),
        dynamic_params: parameters(tool, notes),
        fixed_params: Vec::from_iter((!sent.is_empty()).then_some(fixed)),
        timeout_seconds: Some((tool.timeout.as_secs() + 2).min(600).into()),
        shared: SharedKeys {
            only_if_caller_asks: tool.only_if_caller_asks,
            keep_full_response: Some(false),
            output_variable: format!("{name}_reply").replace('-', "_"),
            mappings,
            say: if has_sentences { template::hole(&say) } else { String::new() },
            say_on_failure: gateway::fixed(&tool.speech.failure, notes).unwrap_or_default().into(),
            say_while_waiting: gateway::fixed(&tool.speech.waiting, notes).unwrap_or_default().into(),
            ..SharedKeys::default()
        },
        ..Action::default()
    }
}

fn parameters(tool: &Tool, notes: &mut Notes) -> Vec<Param> {
    let mut whole = schema::of_arguments(tool.parameters.schema().clone());
    schema::fit_root(&mut whole, notes, |_, _, _| {});
    let param = |(name, property): (&String, &Value)| {
        let mut rest = schema::from(property.clone());
        let kind = serde_json::from_value(schema::kind(&rest).into()).unwrap_or_default();
        let description = rest.shift_remove("description").map(|text| json::text(&text).into_owned());
        rest.retain(|keyword, value| keyword != "type" || value.is_array());
        Param {
            name: name.clone(),
            kind,
            description: description.unwrap_or_default(),
            required: schema::list(&whole, "required").iter().any(|required| required == name),
            must_come_from_caller: tool.guarded.contains(name),
            schema: rest,
            ..Param::default()
        }
    };
    whole["properties"].as_object().into_iter().flatten().map(param).collect()
}
