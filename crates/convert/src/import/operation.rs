//! Operations, each with its own server and sign-in, gathered into services.

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;
use serde_json::Value;
use toolbooth_core::project::{Action, Auth, BodyFormat, Method, Pair, Service};
use toolbooth_core::secret::{Carrier, Secret};
use toolbooth_core::wire::{is_header_name, is_header_value, url};
use toolbooth_core::{Result, json};

use super::cause::Cause;
use super::holes::Holes;
use super::ids::Ids;
use super::keys::{Keys, has_credential, without_credentials};
use super::note::{Note, Notes};
use super::scrubber::Scrubber;
use super::sign_in::{self, SignIn};
use super::{Entry, Format, Found, Import, TestValues, first, params, recorded, responses};

/// The model reads every description on every turn.
const LONGEST_DESCRIPTION: usize = 1000;

#[derive(Default)]
pub struct Operation {
    /// Its id is still as the source spells it, and may be empty.
    pub action: Action,
    /// Its tag or its folder.
    pub group: String,
    /// Anything but an HTTP URL names a server whose address is unknown.
    pub server: String,
    pub sign_ins: Vec<SignIn>,
    pub keys: Keys,
    /// Those that it does not send, and that must still stay out of the project.
    pub secrets: Vec<Secret>,
    /// A method that no tool can send, which leaves the operation out.
    pub foreign_method: Option<String>,
    /// Anything else that leaves it out.
    pub obstacle: Option<Cause>,
    pub holes: Holes,
    pub notes: Notes,
}

impl Operation {
    pub fn set_method(&mut self, method: &str) {
        match known_method(method) {
            Some(known) => self.action.method = known,
            None => self.foreign_method = Some(method.trim().to_ascii_uppercase()),
        }
    }

    /// The first cause is the one told.
    pub fn leave_out(&mut self, cause: Cause) {
        self.obstacle.get_or_insert(cause);
    }

    /// Has a body of one text sent as it is. Under a label that speaks of JSON, only a form does not quote it.
    pub fn keep_text_unquoted(&mut self, label: &str) {
        if label.contains("json") {
            self.action.body_format = BodyFormat::Form;
        }
    }

    pub fn add_header(&mut self, name: &str, value: &str) {
        if is_header_name(name) && is_header_value(value) {
            self.action.headers.push(Pair { name: name.into(), value: value.into(), ..Pair::default() });
        } else {
            self.leave_out(Cause::InvalidHeader { name: name.into() });
        }
    }

    /// Takes the secrets out of its URL, its headers and the texts of its sign-ins.
    fn lift_secrets(&mut self) {
        // A webhook's secret is told by the host before it.
        let (server, mut url) = (&mut self.server, String::new());
        url.extend([server.trim().trim_end_matches('/'), &self.action.path]);
        self.keys.lift_text(Carrier::Url, &mut url);
        if has_credential(&url) {
            let base = Some(server.trim().trim_end_matches('/')).filter(|base| url.starts_with(base));
            let end = base.map_or_else(|| url.len() - url::after_origin(&url).len(), str::len);
            self.action.path = url.split_off(end);
            *server = url;
        }
        self.keys.lift(&mut self.action);
        self.sign_ins.iter_mut().for_each(|sign_in| self.keys.lift_sign_in(&mut sign_in.auth));
    }

    fn all_secrets(&self) -> impl Iterator<Item = &Secret> {
        let of_sign_ins = self.sign_ins.iter().filter_map(|sign_in| sign_in.secret.as_ref());
        self.secrets.iter().chain(of_sign_ins).chain(self.keys.secrets())
    }
}

pub fn known_method(method: &str) -> Option<Method> {
    Method::deserialize(Value::from(method.trim().to_ascii_uppercase())).ok()
}

/// The operations that share a server and a sign-in.
struct Shared {
    server: String,
    sign_in: SignIn,
    scopes: IndexSet<String>,
    count: usize,
}

/// With no title, each service is named after its host.
pub fn gather(format: Format, title: &str, description: &str, mut operations: Vec<Operation>) -> Result<Import> {
    operations.iter_mut().for_each(Operation::lift_secrets);
    let scrubber = Scrubber::new(operations.iter().flat_map(Operation::all_secrets))?;
    let [title, description] = [title, description].map(|text| scrubber.scrubbed(text));
    let (mut import, mut ids) = (Import::new(format, &title), Ids::default());
    let mut shared = IndexMap::new();
    for Operation { mut action, group, server, sign_ins, keys, foreign_method, obstacle, mut notes, holes, .. } in
        operations
    {
        import.keys.append(keys);
        let sign_in = sign_in::choose(sign_ins, &mut action, &mut import.keys, &mut notes);
        let mut test_values = TestValues::default();
        if matches!(format, Format::Curl | Format::Postman) {
            notes.extend(recorded::fix_repeated_secrets(&mut action, &scrubber, &mut import.keys));
            holes.drop_unknown_examples(&mut action);
            scrubber.request(&mut action, &mut import.keys);
            test_values = TestValues::take_from(&server, &mut action);
        }
        scrubber.action(&mut action, &mut import.keys);
        if let Some(method) = foreign_method {
            import.notes.push(Note::MethodUnsupported { method, path: without_credentials(&action.path) });
            continue;
        }
        if let Some(cause) = obstacle.or_else(|| holes.misread_in(&action)).or_else(|| shortfall(format, &notes)) {
            let operation = format!("{} {}", action.method, without_credentials(route(&action.path)));
            let mut cause = cause.words();
            scrubber.prose(&mut cause.en);
            scrubber.prose(&mut cause.fr);
            import.notes.push(Note::LeftOut { operation, cause });
            continue;
        }
        let group = scrubber.scrubbed(&group);
        finish(&mut action, &group, &mut ids);
        test_values.action_id.clone_from(&action.id);

        let server = server.trim().trim_end_matches('/').to_owned();
        let scope = if let Auth::OAuth(oauth) = &sign_in.auth { oauth.scope.clone() } else { String::new() };
        let secret = sign_in.secret.as_ref().map(|secret| secret.expose().to_owned());
        let slot = shared.entry((server.clone(), sign_in::shape(&sign_in.auth), token_request(&sign_in.auth), secret));
        let tool = Found::Action(slot.index(), action);
        let service = slot.or_insert(Shared { server, sign_in, scopes: IndexSet::new(), count: 0 });
        service.count += 1;
        service.scopes.extend(scope.split_whitespace().map(str::to_owned));
        import.entries.push(Entry { tool, group, notes: notes.into_iter().collect(), test_values });
    }

    let mut shared: Vec<_> = shared.into_values().enumerate().collect();
    shared.sort_by_key(|(_, service)| Reverse(service.count));
    let order: IndexSet<_> = shared.iter().map(|(was, _)| *was).collect();
    for entry in &mut import.entries {
        if let Found::Action(service, _) = &mut entry.tool {
            *service = order.get_index_of(service).unwrap_or_default();
        }
    }
    import.services = services(&title, &clip(&description), shared.into_iter().map(|(_, service)| service));
    Ok(import)
}

/// A note which says that the tool's request is not the source's.
fn shortfall(format: Format, notes: &Notes) -> Option<Cause> {
    // An upload stays, with its warning.
    let is_upload = notes.iter().any(|note| matches!(note, Note::FileUpload { .. }));
    notes.iter().find_map(|note| match note {
        Note::Multipart if !is_upload => Some(Cause::Multipart),
        Note::RefNotFollowed { reference } => Some(Cause::Reference { reference: reference.clone() }),
        Note::SignInUnsupported { scheme } => Some(Cause::SignIn { scheme: scheme.clone() }),
        // In the other formats, one sign-in does replace another.
        Note::SecretNotSent { name } if format == Format::Curl => Some(Cause::RepeatedName { name: name.clone() }),
        _ => None,
    })
}

fn route(path: &str) -> &str {
    first([path.split('?').next().unwrap_or_default(), "/"])
}

/// One token serves operations of different scopes, but not of different audiences.
fn token_request(auth: &Auth) -> String {
    let Auth::OAuth(oauth) = auth else { return String::new() };
    json::compact(&(&oauth.audience, &oauth.extra_params))
}

fn finish(action: &mut Action, group: &str, ids: &mut Ids) {
    let route = format!("{} {}", action.method, without_credentials(&action.path));
    let in_group = if action.id.is_empty() { String::new() } else { format!("{group} {}", action.id) };
    action.id = ids.take(&[&action.id, &in_group, &route]);
    action.description = clip(first([action.description.as_str(), &action.name]));
    params::finish(action);
    responses::finish(&mut action.shared.saved_responses);
}

/// The first takes the title. Each other one adds what sets it apart.
fn services(title: &str, description: &str, all: impl Iterator<Item = Shared>) -> Vec<(Service, Option<Secret>)> {
    let (mut ids, mut main_server) = (Ids::default(), None);
    let service = |Shared { server, sign_in: SignIn { mut auth, secret, .. }, scopes, .. }| {
        let url = url::parse(&server).ok();
        let host = first([url.as_ref().and_then(|url| url.host_str()).unwrap_or(&server), "API"]);
        let name = match &main_server {
            _ if title.is_empty() => host.into(),
            None => title.into(),
            Some(main) if *main == server => format!("{title} ({})", auth.type_name().replace("none", "public")),
            Some(_) => format!("{title} ({})", host.trim_matches(['{', '}'])),
        };
        if let Auth::OAuth(oauth) = &mut auth {
            oauth.scope = Vec::from_iter(scopes).join(" ");
        }
        let base_url = if url.is_some() { server.clone() } else { String::new() };
        main_server.get_or_insert(server);
        let (id, description) = (ids.take(&[&name]), description.into());
        (Service { id, name, description, base_url, auth, ..Service::default() }, secret)
    };
    all.map(service).collect()
}

pub fn clip(text: &str) -> String {
    clip_to(text, LONGEST_DESCRIPTION)
}

pub fn clip_to(text: &str, chars: usize) -> String {
    let text = text.trim();
    match json::cut(text, chars) {
        whole if whole.len() == text.len() => whole.into(),
        start => format!("{}…", start.rsplit_once(char::is_whitespace).map_or(start, |(words, _)| words).trim_end()),
    }
}
