//! A curl command pasted into a URL field. It fills what a request says, and leaves the rest of the form.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use serde_json::Value;
use toolbooth_core::project::{Action, Auth, BodyFormat, Function, Location, Method, Pair, Param, Service, Templated};
use toolbooth_core::template::{Piece, Template, credential_hole};
use toolbooth_core::wire::{encode, url};
use toolbooth_core::{Result, json};

use super::ids::Ids;
use super::keys::{Key, Keys, counterparts, without_credentials};
use super::merge::pair_params;
use super::{Entry, Found, Note, SignIn, TestValues, address, curl, first, one_or_many};

/// Gives the id of the credential that is to hold a key.
pub type KeepKey<'a> = dyn FnMut(&Key) -> Result<String> + 'a;

#[derive(Debug)]
pub struct Paste {
    /// What a credential made for it is called.
    pub host: String,
    /// Empty when the command leaves it to a variable.
    pub origin: String,
    pub sign_in: SignIn,
    pub notes: Vec<Note>,
    pub test_values: TestValues,
    action: Action,
    keys: Keys,
    is_token_request: bool,
}

impl Paste {
    /// None when the text is not a curl command. Of several, the first is read.
    pub fn read(text: &str) -> Result<Option<Self>> {
        let Some(mut import) = curl::read(super::unfenced(text)).transpose()? else { return Ok(None) };
        let Some(Entry { tool: Found::Action(at, action), notes, test_values, .. }) = import.entries.into_iter().next()
        else {
            return Ok(None);
        };
        let (Service { name, base_url, auth, .. }, secret) = import.services.swap_remove(at);
        let (sign_in, notes, keys) = (SignIn { auth, secret, note: None }, [import.notes, notes].concat(), import.keys);
        let mut paste =
            Self { host: name, origin: base_url, sign_in, notes, test_values, action, keys, is_token_request: false };
        if let Some(mut sign_in) = curl::lone_token_request(super::unfenced(text)) {
            paste.keys.lift_sign_in(&mut sign_in.auth);
            paste = Self { notes: Vec::from_iter(sign_in.note.clone()), sign_in, is_token_request: true, ..paste };
        }
        Ok(Some(paste))
    }

    pub fn has_secret(&self) -> bool {
        self.sign_in.secret.is_some() || self.keys.secrets().next().is_some()
    }

    /// For a form that signs in as `main` does: the request itself then carries the command's sign-in.
    pub fn send_sign_in_beside(&mut self, main: &Auth) {
        self.notes.extend(std::mem::take(&mut self.sign_in).send_beside(main, &mut self.action, &mut self.keys));
    }

    /// For a form that goes to another server.
    pub fn drop_sign_in(&mut self) {
        let sign_in = std::mem::take(&mut self.sign_in);
        self.notes.extend(sign_in.auth.credential().map(|_| Note::SecretNotSent { name: sign_in.carrier().into() }));
    }

    /// Gives credentials to the keys in its sign-in, such as a user name. `current` is the sign-in that it replaces.
    pub fn keep_keys_of_sign_in(&mut self, current: &Auth, keep: &mut KeepKey<'_>) -> Result<()> {
        let [old, mut new] =
            [current, &self.sign_in.auth].map(|auth| Service { auth: auth.clone(), ..Service::default() });
        self.keep_keys(&old, &mut new, keep)?;
        self.sign_in.auth = new.auth;
        Ok(())
    }

    /// The query stays in the URL, and the body's fields become parameters. Gives the names of those that the function
    /// had and the command lacks, which stay.
    pub fn fill_function(&mut self, function: &mut Function, keep: &mut KeepKey<'_>) -> Result<Vec<String>> {
        if !matches!(self.sign_in.auth, Auth::Bearer(_)) {
            self.send_sign_in_beside(&Auth::default());
            // The function's own bearer token would replace it.
            let signs_in = self.action.headers.iter().any(|header| header.name.eq_ignore_ascii_case("authorization"));
            function.credential.take_if(|_| signs_in);
        }
        let (mut body, locate) = (self.action.clone(), self.action.locator());
        let place = |param: &Param| locate(param.location, [param.wire_name(); 2]);
        body.dynamic_params.retain(|param| place(param) == Location::Body);
        for param in &mut body.dynamic_params {
            param.name = param.wire_name().into();
        }
        let mut query = Vec::new();
        for param in self.action.dynamic_params.iter().filter(|param| place(param) == Location::Query) {
            let private = self.test_values.get(Location::Query, param.wire_name());
            query.extend(query_fields(param.wire_name(), private.unwrap_or(example(param))));
        }
        for fixed in &self.action.fixed_params {
            if fixed.location == Some(Location::Query) {
                query.extend(query_fields(&fixed.name, &fixed.content()));
            } else {
                self.notes.retain(|note| *note != Note::FixedWithSecret { name: fixed.name.clone() });
                self.notes.push(Note::SecretNotSent { name: fixed.name.clone() });
            }
        }
        if body.method != Method::Post || body.body_format != BodyFormat::Json {
            self.notes.push(Note::PostsJson);
        }
        let mark = if query.is_empty() {
            ""
        } else if body.path.contains('?') {
            "&"
        } else {
            "?"
        };
        let endpoint_url = format!("{}{}{mark}{}", self.origin, body.path, query.join("&"));
        body.headers.retain(|header| !header.name.eq_ignore_ascii_case("content-type"));
        let mut pasted = Function { endpoint_url, headers: body.headers.clone(), ..Function::default() };
        self.keep_keys(function, &mut pasted, keep)?;
        function.endpoint_url = pasted.endpoint_url;
        function.headers = with_headers(&function.headers, &pasted.headers);
        function.name = first([function.name.as_str(), &body.id]).into();
        Ok(if body.dynamic_params.is_empty() { Vec::new() } else { add_properties(function, body.schema()) })
    }

    /// All but the sign-in, which needs a credential.
    pub fn fill_service(&self, service: &mut Service, keep: &mut KeepKey<'_>) -> Result<()> {
        service.name = first([service.name.as_str(), &self.host]).into();
        if self.is_token_request {
            // The token server may not be the API's, so its address is only a first guess.
            service.base_url = first([service.base_url.as_str(), &self.origin]).into();
            return Ok(());
        }
        let is_version = |segment: &str| {
            segment.strip_prefix('v').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let segments =
            self.action.path.split('/').skip(1).take_while(|segment| *segment == "api" || is_version(segment));
        service.base_url = [self.origin.as_str()].into_iter().chain(segments).collect::<Vec<_>>().join("/");
        let mut headers = self.action.headers.clone();
        headers.retain(|header| !header.name.eq_ignore_ascii_case("content-type"));
        let mut pasted = Service { headers, ..Service::default() };
        self.keep_keys(service, &mut pasted, keep)?;
        service.headers = with_headers(&service.headers, &pasted.headers);
        Ok(())
    }

    /// `base_url` is the service's, with the environment's values written in. Gives the names of the parameters that
    /// the action had and the command lacks, which stay.
    pub fn fill_action(
        &mut self,
        service: &Service,
        base_url: &str,
        action: &mut Action,
        keep: &mut KeepKey<'_>,
    ) -> Result<Vec<String>> {
        let mut pasted = self.action.clone();
        if !self.is_for(base_url) {
            self.notes.push(Note::OtherHost { origin: self.origin.clone() });
        }
        let base_path = url::after_origin(base_url.trim()).split('?').next().unwrap_or_default().trim_end_matches('/');
        match address::below(if url::parse(base_url).is_ok() { base_path } else { "" }, &self.action.path) {
            Some(rest) => pasted.path = rest.into(),
            None => self.notes.push(Note::OutsideBaseUrl),
        }
        // A stand-in adds nothing to a credential that the service already sends under that name.
        let is_stand_in = |id: &str| self.keys.get(id).is_some_and(|key| key.secret.is_none());
        let is_of_service = |name: &str| service.headers.iter().any(|own| own.name.eq_ignore_ascii_case(name));
        pasted.headers.retain(|header| !(is_stand_in(&header.credential) && is_of_service(&header.name)));
        self.keep_keys(action, &mut pasted, keep)?;
        action.fixed_params.retain(|old| pasted.fixed_params.iter().all(|new| new.name != old.name));
        pasted.headers.retain(|header| !service.headers.contains(header));
        if action.id.is_empty() && action.name.is_empty() {
            action.id = Ids::default().take(&[&format!("{} {}", pasted.method, without_credentials(&pasted.path))]);
        }
        let (params, leftovers) = with_params(action, &pasted);
        action.headers = with_headers(&action.headers, &pasted.headers);
        action.fixed_params.extend(pasted.fixed_params);
        action.dynamic_params = params;
        (action.method, action.path, action.body_format) = (pasted.method, pasted.path, pasted.body_format);
        Ok(leftovers)
    }

    /// Whether nothing says that the command goes to another server than `base_url`.
    pub fn is_for(&self, base_url: &str) -> bool {
        let origins = url::parse(base_url).ok().zip(url::parse(&self.origin).ok());
        origins.is_none_or(|(base, own)| base.origin() == own.origin())
    }

    /// A key that the command only has a stand-in for stays with the credential that `old` has in its place.
    fn keep_keys<T: Templated>(&self, old: &T, new: &mut T, keep: &mut KeepKey<'_>) -> Result<()> {
        let (mut before, mut ids) = (counterparts(old, new), HashMap::new());
        for (_, id) in new.clone().credentials() {
            if let Some(key) = self.keys.get(&id).filter(|_| !ids.contains_key(&id)) {
                let kept = before.remove(&id).filter(|_| key.secret.is_none());
                ids.insert(id, kept.map_or_else(|| keep(key), Ok)?);
            }
        }
        self.keys.fill(new, |id, _| ids.get(id).map(|id| credential_hole(id)));
        Ok(())
    }
}

/// The user's own stay, in their order.
fn with_headers(old: &[Pair], new: &[Pair]) -> Vec<Pair> {
    let by_name = old.iter().chain(new).map(|header| (header.name.to_ascii_lowercase(), header.clone()));
    if old == new { old.into() } else { by_name.collect::<IndexMap<_, _>>().into_values().collect() }
}

/// The command says where a value goes. What the user has said of a parameter is more than one value tells.
fn with_params(old: &Action, pasted: &Action) -> (Vec<Param>, Vec<String>) {
    let (pairs, mut params) = (pair_params(old, pasted), Vec::new());
    let mut names: Ids = old.dynamic_params.iter().map(|param| &param.name).collect();
    let fixed: HashSet<_> = old.fixed_params.iter().map(|fixed| fixed.name.as_str()).collect();
    for (at, new) in pasted.dynamic_params.iter().enumerate() {
        let mut param = match pairs.left_of(at).map(|at| &old.dynamic_params[at]) {
            Some(own) if own.kind == new.kind || !json::is_container(example(new)) => {
                Param { location: new.location, style: new.style, ..own.clone() }
            }
            Some(own) => Param { kind: new.kind, schema: new.schema.clone(), location: new.location, ..own.clone() },
            // The user took it away from the model.
            None if fixed.contains(new.wire_name()) => continue,
            None => Param { name: names.take_as_is(&new.name), ..new.clone() },
        };
        param.wire_name = if param.name == new.wire_name() { String::new() } else { new.wire_name().into() };
        params.push(param);
    }
    let rest = || pairs.single_left().into_iter().map(|at| &old.dynamic_params[at]);
    params.extend(rest().cloned());
    (params, rest().filter(|param| !param.is_confirmation(old.method)).map(|param| param.name.clone()).collect())
}

/// Gives the names of the function's own that `pasted` lacks.
fn add_properties(function: &mut Function, mut pasted: Value) -> Vec<String> {
    let own = function.parameters.as_mut().and_then(|schema| schema.get_mut("properties")?.as_object_mut());
    let (Some(own), Some(new)) = (own.filter(|own| !own.is_empty()), pasted["properties"].as_object_mut()) else {
        function.parameters = Some(pasted);
        return Vec::new();
    };
    let leftovers = own.keys().filter(|name| !new.contains_key(*name)).cloned().collect();
    for (name, property) in std::mem::take(new) {
        own.entry(name).or_insert(property);
    }
    leftovers
}

fn example(param: &Param) -> &Value {
    param.schema.get("examples").map_or(&Value::Null, |examples| &examples[0])
}

fn query_fields(name: &str, value: &Value) -> Vec<String> {
    let encoded = |piece: Piece<'_>| match piece {
        Piece::Text(text) => encode(text),
        Piece::Hole { source, .. } => source.into(),
    };
    let field = |value| {
        format!("{}={}", encode(name), Template::new(json::text(value)).pieces().map(encoded).collect::<String>())
    };
    one_or_many(value).iter().map(field).collect()
}
