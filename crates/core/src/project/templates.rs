//! The one list of the fields that may hold `{{...}}`.

use serde_json::Value;

use super::{
    Action, Auth, Connection, Environment, FixedParam, Function, Location, Node, Pair, Project, Service, SharedKeys,
};
use crate::secret::Carrier;
use crate::template::{self, Template};
use crate::{Result, json};

/// What becomes of a template's text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A base URL, an endpoint or a text of the sign-in. It reads no variable.
    Address,
    /// Goes into the URL, under the name of a fixed parameter or in the path.
    Url,
    /// Goes into a header or the body.
    Content,
    Speech,
    Prompt,
}

/// Where a template stands.
#[derive(Debug, Clone, Copy)]
pub struct Spot<'a> {
    pub field: &'a str,
    pub purpose: Purpose,
    pub carrier: Carrier<'a>,
}

/// A row with a `credential` is shown as that credential's hole, and a row left with only such a hole gets the key.
pub type Visit<'a> = dyn FnMut(Spot<'_>, &mut String) + 'a;

impl Purpose {
    pub fn is_request(self) -> bool {
        matches!(self, Self::Address | Self::Url | Self::Content)
    }
}

impl<'a> Spot<'a> {
    fn new(field: &'a str, purpose: Purpose, carrier: Carrier<'a>) -> Self {
        Self { field, purpose, carrier }
    }
}

pub trait Templated: Clone {
    fn visit_templates(&mut self, visit: &mut Visit<'_>);

    /// A copy as the platform would hold it, with the environment's values written in. Only a request fails for one
    /// that is missing.
    fn resolved(&self, environment: Option<&Environment>) -> Result<Self> {
        let (mut copy, mut outcome) = (self.clone(), Ok(()));
        copy.visit_templates(&mut |spot, text| match Environment::resolve(environment, text) {
            _ if !spot.purpose.is_request() => *text = Environment::in_prose(environment, text),
            Ok(resolved) => *text = resolved,
            Err(unset) => outcome = outcome.clone().and(Err(unset)),
        });
        outcome.map(|()| copy)
    }

    /// Each credential that its requests hold beside the sign-in, after its field.
    fn credentials(mut self) -> Vec<(String, String)> {
        let mut all = Vec::new();
        self.visit_templates(&mut |spot, text| {
            if spot.purpose.is_request() {
                all.extend(Template::new(&*text).credentials().map(|id| (spot.field.into(), id.into())));
            }
        });
        all
    }

    /// Writes `text` in place of a credential.
    fn replace_credential(&mut self, id: &str, text: &str) {
        self.visit_templates(&mut |_, template| {
            *template = Template::new(&*template).fill_credentials(|other| (other == id).then_some(text));
        });
    }
}

impl Templated for Project {
    fn visit_templates(&mut self, visit: &mut Visit<'_>) {
        self.functions.iter_mut().for_each(|function| function.visit_templates(visit));
        self.web_services.iter_mut().for_each(|service| service.visit_templates(visit));
        self.agents.iter_mut().for_each(|node| node.visit_templates(visit));
        let steps = self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps);
        let spot = Spot::new("agent", Purpose::Speech, Carrier::Text);
        steps.filter_map(|step| step.agent.as_mut()).for_each(|line| visit(spot, line));
    }
}

impl Templated for Environment {
    fn visit_templates(&mut self, visit: &mut Visit<'_>) {
        for (name, value) in &mut self.values {
            let carrier =
                if value.starts_with("http") && value.contains("://") { Carrier::Url } else { Carrier::Field(name) };
            visit(Spot::new(name, Purpose::Address, carrier), value);
        }
    }
}

impl Templated for Function {
    fn visit_templates(&mut self, visit: &mut Visit<'_>) {
        visit(Spot::new("endpointUrl", Purpose::Address, Carrier::Url), &mut self.endpoint_url);
        visit_headers(&mut self.headers, visit);
        visit_sentences(&mut self.shared, visit);
    }
}

impl Templated for Service {
    fn visit_templates(&mut self, visit: &mut Visit<'_>) {
        visit_connection(&mut self.base_url, &mut self.headers, &mut self.auth, visit);
        self.actions.iter_mut().for_each(|action| action.visit_templates(visit));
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
        visit(Spot::new("path", Purpose::Url, Carrier::Url), &mut self.path);
        visit_headers(&mut self.headers, visit);
        for (index, fixed) in self.fixed_params.iter_mut().enumerate() {
            let location = locate(fixed.location, [&fixed.name; 2]);
            visit_fixed(&format!("fixedParams.{index}.value"), location, fixed, visit);
        }
        if let Some(body) = &mut self.body {
            json::visit_named_texts("", body, &mut |name, text| {
                visit(Spot::new("body", Purpose::Content, Carrier::Field(name)), text);
            });
        }
        visit_sentences(&mut self.shared, visit);
    }
}

impl Templated for Node {
    fn visit_templates(&mut self, visit: &mut Visit<'_>) {
        visit(Spot::new("prompt", Purpose::Prompt, Carrier::Text), &mut self.prompt);
        visit(Spot::new("transition", Purpose::Speech, Carrier::Text), &mut self.transition);
    }
}

impl Pair {
    /// Its value, or the hole of its credential.
    pub fn content(&self) -> String {
        if self.credential.is_empty() { self.value.clone() } else { template::credential_hole(&self.credential) }
    }

    pub fn set_content(&mut self, content: String) {
        self.credential = Template::new(&content).sole_credential().unwrap_or_default().into();
        self.value = if self.credential.is_empty() { content } else { String::new() };
    }
}

impl FixedParam {
    /// Its value, or the hole of its credential.
    pub fn content(&self) -> Value {
        if self.credential.is_empty() { self.value.clone() } else { template::credential_hole(&self.credential).into() }
    }

    pub fn set_content(&mut self, content: Value) {
        self.credential =
            Template::new(content.as_str().unwrap_or_default()).sole_credential().unwrap_or_default().into();
        self.value = if self.credential.is_empty() { content } else { Value::Null };
    }
}

fn visit_connection(base_url: &mut String, headers: &mut [Pair], auth: &mut Auth, visit: &mut Visit<'_>) {
    let spot = |field, carrier| Spot::new(field, Purpose::Address, carrier);
    visit(spot("baseUrl", Carrier::Url), base_url);
    visit_headers(headers, visit);
    match auth {
        Auth::Basic(basic) => visit(spot("auth.username", Carrier::UserName), &mut basic.username),
        Auth::OAuth(oauth) => {
            visit(spot("auth.tokenUrl", Carrier::Url), &mut oauth.token_url);
            visit(spot("auth.clientId", Carrier::Text), &mut oauth.client_id);
            visit(spot("auth.scope", Carrier::Text), &mut oauth.scope);
            visit(spot("auth.audience", Carrier::Text), &mut oauth.audience);
            visit_pairs(
                "auth.extraParams",
                Purpose::Address,
                |name| Carrier::Field(name),
                &mut oauth.extra_params,
                visit,
            );
        }
        Auth::None(_) | Auth::Bearer(_) | Auth::ApiKey(_) => {}
    }
}

fn visit_sentences(shared: &mut SharedKeys, visit: &mut Visit<'_>) {
    for (field, sentence) in shared.sentences_mut() {
        visit(Spot::new(&field, Purpose::Speech, Carrier::Text), sentence);
    }
}

fn visit_headers(headers: &mut [Pair], visit: &mut Visit<'_>) {
    visit_pairs("headers", Purpose::Content, |name| Carrier::Header(name), headers, visit);
}

fn visit_pairs(
    list: &str,
    purpose: Purpose,
    carrier: fn(&str) -> Carrier<'_>,
    pairs: &mut [Pair],
    visit: &mut Visit<'_>,
) {
    for (index, pair) in pairs.iter_mut().enumerate() {
        let mut content = pair.content();
        visit(Spot::new(&format!("{list}.{index}.value"), purpose, carrier(&pair.name)), &mut content);
        pair.set_content(content);
    }
}

fn visit_fixed(field: &str, location: Location, fixed: &mut FixedParam, visit: &mut Visit<'_>) {
    let mut content = fixed.content();
    json::visit_named_texts(&fixed.name, &mut content, &mut |name, text| {
        let (purpose, carrier) = match location {
            Location::Path | Location::Query => (Purpose::Url, Carrier::Query(name)),
            Location::Header => (Purpose::Content, Carrier::Header(name)),
            Location::Body | Location::WholeBody => (Purpose::Content, Carrier::Field(name)),
        };
        visit(Spot::new(field, purpose, carrier), text);
    });
    fixed.set_content(content);
}
