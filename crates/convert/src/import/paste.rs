//! A curl command pasted into a URL field. It fills what a request says, and leaves the rest of the form.

use serde_json::Value;
use toolbooth_core::project::{Action, Auth, BodyFormat, Function, Location, Method, Service};
use toolbooth_core::secret::Secret;
use toolbooth_core::wire::{encode, url};
use toolbooth_core::{Result, json};

use super::merge::update;
use super::{Entry, Found, Note, SignIn, curl, first, one_or_many};

#[derive(Debug)]
pub struct Paste {
    /// What a credential made for it is called.
    pub host: String,
    /// Empty when the command leaves it to a variable.
    pub origin: String,
    pub sign_in: SignIn,
    /// Secrets that the sign-in has no room for, each with the name that it was sent under.
    pub spare: Vec<(String, Secret)>,
    pub notes: Vec<Note>,
    action: Action,
    is_token_request: bool,
}

impl Paste {
    /// None when the text is not a curl command. Of several, the first is read.
    pub fn read(text: &str) -> Result<Option<Self>> {
        let Some(mut import) = curl::read(super::unfenced(text)).transpose()? else { return Ok(None) };
        let Some(Entry { tool: Found::Action(at, action), notes, spare, .. }) = import.entries.into_iter().next()
        else {
            return Ok(None);
        };
        let (Service { name, base_url, auth, .. }, secret) = import.services.swap_remove(at);
        let sign_in = SignIn { auth, secret, note: None };
        let paste = Self { host: name, origin: base_url, sign_in, spare, notes, action, is_token_request: false };
        Ok(Some(match curl::lone_token_request(super::unfenced(text)) {
            Some(sign_in) => {
                let notes = Vec::from_iter(sign_in.note.clone());
                Self { sign_in, notes, spare: Vec::new(), is_token_request: true, ..paste }
            }
            None => paste,
        }))
    }

    /// For a form that cannot sign in this way. The secret joins the spare ones.
    pub fn set_sign_in_aside(&mut self) {
        let sign_in = std::mem::take(&mut self.sign_in);
        if sign_in.auth.credential().is_some() {
            let name = sign_in.carrier().to_owned();
            self.notes.push(Note::SecretNotSent { name: name.clone() });
            self.spare.extend(sign_in.secret.map(|secret| (name, secret)));
        }
    }

    /// The query stays in the URL, and the body's fields become the parameters.
    pub fn fill_function(&mut self, function: &mut Function) {
        if !matches!(self.sign_in.auth, Auth::Bearer(_)) {
            self.set_sign_in_aside();
        }
        let mut body = self.action.clone();
        let place =
            |param: &toolbooth_core::project::Param| self.action.locator()(param.location, [param.wire_name(); 2]);
        body.dynamic_params.retain(|param| place(param) == Location::Body);
        for param in &mut body.dynamic_params {
            param.name = param.wire_name().into();
        }
        let mut query = Vec::new();
        for param in self.action.dynamic_params.iter().filter(|param| place(param) == Location::Query) {
            let values = one_or_many(param.schema.get("examples").map_or(&Value::Null, |examples| &examples[0]));
            query.extend(
                values.iter().map(|value| format!("{}={}", encode(param.wire_name()), encode(&json::text(value)))),
            );
        }
        if body.method != Method::Post || body.body_format != BodyFormat::Json {
            self.notes.push(Note::PostsJson);
        }
        let mark = if query.is_empty() { "" } else { "?" };
        function.endpoint_url = format!("{}{}{mark}{}", self.origin, body.path, query.join("&"));
        function.name = first([function.name.as_str(), &body.id]).into();
        if !body.dynamic_params.is_empty() {
            function.parameters = Some(body.schema());
        }
        body.headers.retain(|header| !header.name.eq_ignore_ascii_case("content-type"));
        function.headers = update::headers(&function.headers, &body.headers);
    }

    /// All but the sign-in, which needs a credential.
    pub fn fill_service(&self, service: &mut Service) {
        service.name = first([service.name.as_str(), &self.host]).into();
        if self.is_token_request {
            // The token server may not be the API's, so its address is only a first guess.
            service.base_url = first([service.base_url.as_str(), &self.origin]).into();
            return;
        }
        let is_version = |segment: &str| {
            segment.strip_prefix('v').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let segments =
            self.action.path.split('/').skip(1).take_while(|segment| *segment == "api" || is_version(segment));
        service.base_url = [self.origin.as_str()].into_iter().chain(segments).collect::<Vec<_>>().join("/");
        let mut headers = self.action.headers.clone();
        headers.retain(|header| !header.name.eq_ignore_ascii_case("content-type"));
        service.headers = update::headers(&service.headers, &headers);
    }

    /// `base_url` is the service's, with the environment's values written in.
    pub fn fill_action(&mut self, service: &Service, base_url: &str, action: &mut Action) {
        let mut pasted = self.action.clone();
        if !self.is_for(base_url) {
            self.notes.push(Note::OtherHost { origin: self.origin.clone() });
        }
        let base_path = url::parse(base_url).map(|url| url.path().trim_end_matches('/').to_owned()).unwrap_or_default();
        match pasted.path.strip_prefix(&base_path).filter(|rest| rest.is_empty() || rest.starts_with('/')) {
            Some(rest) => pasted.path = rest.into(),
            None => self.notes.push(Note::OutsideBaseUrl),
        }
        pasted.headers.retain(|header| !service.headers.contains(header));
        if action.id.is_empty() && action.name.is_empty() {
            action.id = super::ids::Ids::default().take(&[&format!("{} {}", pasted.method, pasted.path)]);
        }
        *action = update::action(action, &pasted);
    }

    /// Whether nothing says that the command goes to another server than `base_url`.
    pub fn is_for(&self, base_url: &str) -> bool {
        let origins = url::parse(base_url).ok().zip(url::parse(&self.origin).ok());
        origins.is_none_or(|(base, own)| base.origin() == own.origin())
    }
}
