//! The one list of the fields that may hold `{{...}}`.

use super::{Action, Auth, Connection, Environment, Function, Location, Node, Pair, Project, SharedKeys};
use crate::{Result, json};

/// What becomes of a template's text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A base URL, an endpoint or a text of the sign-in. It only reads the environment.
    Address,
    /// Goes into the URL, under the name of a fixed parameter or in the path.
    Url,
    /// Goes into a header or the body.
    Content,
    Speech,
    Prompt,
}

/// Gets the name of a field, its purpose and its text.
pub type Visit<'a> = dyn FnMut(&str, Purpose, &mut String) + 'a;

impl Purpose {
    pub fn is_request(self) -> bool {
        matches!(self, Self::Address | Self::Url | Self::Content)
    }
}

pub trait Templated: Clone {
    fn visit_templates(&mut self, visit: &mut Visit<'_>);

    /// A copy as the platform would hold it, with the environment's values written into its requests.
    fn resolved(&self, environment: Option<&Environment>) -> Result<Self> {
        let (mut copy, mut outcome) = (self.clone(), Ok(()));
        copy.visit_templates(&mut |_, purpose, text| {
            if purpose.is_request() {
                match Environment::resolve(environment, text) {
                    Ok(resolved) => *text = resolved,
                    Err(unset) => outcome = outcome.clone().and(Err(unset)),
                }
            }
        });
        outcome.map(|()| copy)
    }
}

impl Templated for Project {
    fn visit_templates(&mut self, visit: &mut Visit<'_>) {
        self.functions.iter_mut().for_each(|function| function.visit_templates(visit));
        for service in &mut self.web_services {
            visit_connection(&mut service.base_url, &mut service.headers, &mut service.auth, visit);
            service.actions.iter_mut().for_each(|action| action.visit_templates(visit));
        }
        self.agents.iter_mut().for_each(|node| node.visit_templates(visit));
        let steps = self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps);
        steps.filter_map(|step| step.agent.as_mut()).for_each(|line| visit("agent", Purpose::Speech, line));
    }
}

impl Templated for Function {
    fn visit_templates(&mut self, visit: &mut Visit<'_>) {
        visit("endpointUrl", Purpose::Address, &mut self.endpoint_url);
        visit_pairs("headers", Purpose::Content, &mut self.headers, visit);
        visit_sentences(&mut self.shared, visit);
    }
}

impl Templated for Connection {
    fn visit_templates(&mut self, visit: &mut Visit<'_>) {
        visit_connection(&mut self.base_url, &mut self.headers, &mut self.auth, visit);
    }
}

impl Templated for Action {
    fn visit_templates(&mut self, visit: &mut Visit<'_>) {
        let locate = self.locator();
        visit("path", Purpose::Url, &mut self.path);
        visit_pairs("headers", Purpose::Content, &mut self.headers, visit);
        for (index, fixed) in self.fixed_params.iter_mut().enumerate() {
            let purpose = match locate(fixed.location, [&fixed.name; 2]) {
                Location::Path | Location::Query => Purpose::Url,
                Location::Header | Location::Body | Location::WholeBody => Purpose::Content,
            };
            let field = format!("fixedParams.{index}.value");
            json::visit_texts(&mut fixed.value, &mut |text| visit(&field, purpose, text));
        }
        visit_sentences(&mut self.shared, visit);
    }
}

impl Templated for Node {
    fn visit_templates(&mut self, visit: &mut Visit<'_>) {
        visit("prompt", Purpose::Prompt, &mut self.prompt);
        visit("transition", Purpose::Speech, &mut self.transition);
    }
}

fn visit_connection(base_url: &mut String, headers: &mut [Pair], auth: &mut Auth, visit: &mut Visit<'_>) {
    visit("baseUrl", Purpose::Address, base_url);
    visit_pairs("headers", Purpose::Content, headers, visit);
    match auth {
        Auth::Basic(basic) => visit("auth.username", Purpose::Address, &mut basic.username),
        Auth::OAuth(oauth) => {
            visit("auth.tokenUrl", Purpose::Address, &mut oauth.token_url);
            visit("auth.clientId", Purpose::Address, &mut oauth.client_id);
            visit("auth.scope", Purpose::Address, &mut oauth.scope);
            visit("auth.audience", Purpose::Address, &mut oauth.audience);
            visit_pairs("auth.extraParams", Purpose::Address, &mut oauth.extra_params, visit);
        }
        Auth::None(_) | Auth::Bearer(_) | Auth::ApiKey(_) => {}
    }
}

fn visit_sentences(shared: &mut SharedKeys, visit: &mut Visit<'_>) {
    for (field, sentence) in shared.sentences() {
        visit(field, Purpose::Speech, sentence);
    }
}

fn visit_pairs(field: &str, purpose: Purpose, pairs: &mut [Pair], visit: &mut Visit<'_>) {
    for (index, pair) in pairs.iter_mut().enumerate() {
        visit(&format!("{field}.{index}.value"), purpose, &mut pair.value);
    }
}
