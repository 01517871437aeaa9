//! The dashboard's JSON: services, functions and actions, under the project file's keys.

use std::collections::HashSet;

use serde::de::DeserializeOwned;
use serde_json::Value;
use toolbooth_core::project::{Action, Auth, Extra, Function, KeyLocation, OAuth, Pair, Service};
use toolbooth_core::secret::{Carrier, Secret, mask, real};
use toolbooth_core::{Message, Result, json, names};

use super::address::Address;
use super::ids::Ids;
use super::keys::{Keys, without_credentials};
use super::note::{Note, Notes};
use super::operation::known_method;
use super::scrubber::Scrubber;
use super::sign_in::SignIn;
use super::{Entry, Format, Found, Import, Lenient, ReadCounter, first, one_or_many, openai};

/// Keys that a Function tool has, and a mere definition lacks.
const FUNCTION_KEYS: [&str; 8] =
    ["endpointUrl", "template", "credential", "headers", "timeoutSeconds", "say", "sayOnFailure", "savedResponses"];

pub fn read(document: &Value, _: &ReadCounter) -> Option<Result<Import>> {
    if !is_its_json(document) {
        return None;
    }
    // A block that was copied twice is one tool.
    let mut seen = HashSet::new();
    let distinct = one_or_many(document).iter().filter(|block| seen.insert(block.to_string())).cloned();
    let (actions, mut others): (Vec<_>, Vec<_>) = distinct.partition(is_action);
    let format = if others.iter().any(is_service) || actions.is_empty() { Format::Dashboard } else { Format::Actions };
    if !actions.is_empty() {
        others.insert(0, serde_json::json!({ "id": "imported", "name": "Imported", "actions": actions }));
    }
    Some(read_all(format, &others))
}

pub fn is_its_json(document: &Value) -> bool {
    let all = one_or_many(document);
    !all.is_empty() && all.iter().all(|each| is_action(each) || is_service(each) || is_function(each))
}

fn is_action(value: &Value) -> bool {
    value["method"].is_string() && value["path"].is_string()
}

fn is_service(value: &Value) -> bool {
    value["auth_type"].is_string() || value["actions"].as_array().is_some_and(|all| all.iter().all(is_action))
}

fn is_function(value: &Value) -> bool {
    value["name"].is_string() && FUNCTION_KEYS.iter().any(|key| value.get(key).is_some())
}

fn read_all(format: Format, all: &[Value]) -> Result<Import> {
    let (mut import, mut ids, mut names) = (Import::new(format, all[0]["name"].text()), Ids::default(), Ids::default());
    for value in all {
        if is_service(value) {
            let sendable = without_foreign_methods(value, &mut import.notes);
            service(typed(&sendable)?, &mut ids, &mut import)?;
        } else {
            import.entries.push(function(typed(value)?, &mut names, &mut import.keys)?);
        }
    }
    Ok(import)
}

fn without_foreign_methods(service: &Value, notes: &mut Vec<Note>) -> Value {
    let mut service = service.clone();
    let is_foreign = |action: &mut Value| action["method"].as_str().is_some_and(|it| known_method(it).is_none());
    if let Some(Value::Array(actions)) = service.get_mut("actions") {
        for action in actions.extract_if(.., is_foreign) {
            let mut path = action["path"].text().to_owned();
            Carrier::Url.replace_secrets(&mut path, |_, _| Some(String::new()));
            notes.push(Note::MethodUnsupported { method: action["method"].text().into(), path });
        }
    }
    service
}

/// An error names the key at fault. A null stands for a key left out, except as a value of the user's own.
fn typed<T: DeserializeOwned>(value: &Value) -> Result<T> {
    fn drop_nulls(value: &mut Value) {
        let Some(members) = value.as_object_mut() else { return };
        members.retain(|_, member| !member.is_null());
        let lists = members.iter_mut().filter(|(key, _)| matches!(key.as_str(), "actions" | "dynamicParams"));
        lists.filter_map(|(_, list)| list.as_array_mut()).flatten().for_each(drop_nulls);
    }
    let mut value = value.clone();
    drop_nulls(&mut value);
    json::parse(&json::pretty(&value)).map_err(|error| match error {
        Message::UnexpectedJson { key, detail, .. } => Message::UnexpectedValue { key, detail },
        other => other,
    })
}

fn service(mut service: Service, ids: &mut Ids, import: &mut Import) -> Result<()> {
    service.id = take(ids, &service.id, &[&service.name, "service"]);
    let (keys, mut notes) = (&mut import.keys, Notes::new());
    share_common_secrets(&mut service);
    let (stated, mut login) = (stated_sign_in(&mut service), take_login(&mut service.base_url));
    let mut sign_in = stated.or_else(|| login.take()).unwrap_or_default();
    if sign_in.auth.credential().is_none() {
        notes.extend(sign_in.note);
        sign_in = SignIn::take_from(&mut service.headers, |_| true).unwrap_or_default();
    } else if sign_in.secret.is_none() {
        let is_its_own = |typed: &SignIn| typed.is_like(&sign_in.auth);
        let typed = login.take_if(|it| is_its_own(it)).or_else(|| SignIn::take_from(&mut service.headers, is_its_own));
        sign_in.secret = typed.and_then(|typed| typed.secret);
    }
    let SignIn { auth, secret, note } = sign_in;
    let of_login = login.as_ref().and_then(|login| login.secret.clone());
    notes.extend(note.into_iter().chain(login.and_then(|it| in_headers(it, &auth, &mut service.headers, keys))));
    service.auth = auth;
    service.base_url = service.base_url.trim().trim_end_matches('/').into();
    keys.lift(&mut service);
    let scrubber = Scrubber::new(keys.secrets().chain(&secret).chain(&of_login))?;

    let mut ids = Ids::default();
    for mut action in std::mem::take(&mut service.actions) {
        scrubber.action(&mut action, keys);
        let route = format!("{} {}", action.method, without_credentials(&action.path));
        action.id = take(&mut ids, &action.id, &[&action.name, &route]);
        // The export writes the id for a name that is left out.
        if action.name == action.id {
            action.name.clear();
        }
        import.entries.push(Entry::new(Found::Action(import.services.len(), action), notes.iter().cloned().collect()));
    }
    scrubber.prose(&mut service.description);
    for header in &mut service.headers {
        scrubber.lift(Carrier::Text, &mut header.value, keys);
    }
    import.services.push((service, secret));
    Ok(())
}

/// A secret header that every action has is the service's, and may be its sign-in.
fn share_common_secrets(Service { headers, actions, .. }: &mut Service) {
    let mut common = actions.first().map(|action| action.headers.clone()).unwrap_or_default();
    common.retain(|header| {
        Carrier::Header(&header.name).is_secret(&header.value) && actions.iter().all(|it| it.headers.contains(header))
    });
    for action in actions {
        action.headers.retain(|header| !common.contains(header));
    }
    headers.extend(common);
}

fn in_headers(other: SignIn, main: &Auth, headers: &mut Vec<Pair>, keys: &mut Keys) -> Option<Note> {
    let mut request = Action { headers: std::mem::take(headers), ..Action::default() };
    let note = other.send_beside(main, &mut request, keys);
    *headers = request.headers;
    note
}

/// From `auth`, or else from `auth_type` and the settings beside it.
fn stated_sign_in(service: &mut Service) -> Option<SignIn> {
    let kind = take_setting(&mut service.extra, "auth_type");
    let mut secret = take_secret(&mut service.extra);
    let mut auth = serde_json::json!(service.auth);
    secret = auth.as_object_mut().and_then(take_secret).or(secret);
    if service.auth.credential().is_some() {
        return Some(SignIn { auth: typed(&auth).ok()?, secret, note: None });
    }
    let mut setting = |name: &str| take_setting(&mut service.extra, name);
    let sign_in = match names::snake_case(&kind).replace('_', "").as_str() {
        "" | "none" | "noauth" => return None,
        kind if kind.starts_with("bearer") => SignIn::bearer(""),
        kind if kind.starts_with("basic") => SignIn::basic(&setting("username"), "<elsewhere>"),
        kind if kind.starts_with("apikey") => SignIn::key(&setting("header_name"), KeyLocation::Header, ""),
        kind if kind.starts_with("oauth") => {
            let [token_url, client_id, scope, audience] = ["token_url", "client_id", "scope", "audience"].map(setting);
            SignIn::oauth(OAuth { token_url, client_id, scope, audience, ..OAuth::default() }, "")
        }
        _ => SignIn::default().noting(Note::SignInUnsupported { scheme: kind }),
    };
    Some(SignIn { secret, ..sign_in })
}

/// The platform does not document how it spells these keys, so any case will do.
fn take_setting(extra: &mut Extra, name: &str) -> String {
    let key = extra.keys().find(|key| names::snake_case(key) == name).cloned();
    key.and_then(|key| extra.shift_remove(&key)).unwrap_or_default().text().into()
}

/// Removes every secret from keys that the studio does not know, and gives the first.
fn take_secret(extra: &mut Extra) -> Option<Secret> {
    let mut found = Vec::new();
    extra.retain(|key, value| {
        let is_secret = Carrier::Field(key).is_named_as_secret() || key == "value";
        found.extend(if is_secret { Vec::from_iter(real(value.text())) } else { mask(value) });
        !is_secret
    });
    found.into_iter().next()
}

fn take_login(url: &mut String) -> Option<SignIn> {
    let Address { origin, login, path, query } = Address::split(url);
    if login.is_some() {
        *url = format!("{origin}{path}{}{query}", if query.is_empty() { "" } else { "?" });
    }
    login
}

fn function(mut function: Function, names: &mut Ids, keys: &mut Keys) -> Result<Entry> {
    let typed = SignIn::take_from(&mut function.headers, |typed| matches!(typed.auth, Auth::Bearer(_)));
    let stated = take_secret(&mut function.extra).map(|secret| SignIn::bearer(secret.expose()));
    let login = take_login(&mut function.endpoint_url);
    let secrets: Vec<_> = [&typed, &stated, &login].into_iter().flatten().filter_map(|it| it.secret.clone()).collect();
    let bearer = typed.or(stated);
    let main = bearer.as_ref().map(|bearer| bearer.auth.clone()).unwrap_or_default();
    let mut notes = Notes::from_iter(login.and_then(|login| in_headers(login, &main, &mut function.headers, keys)));
    keys.lift(&mut function);
    Scrubber::new(keys.secrets().chain(&secrets))?.function(&mut function, keys);
    function.name = take(names, &function.name, &[]);
    if bearer.is_some() {
        function.credential =
            Some(first([function.credential().unwrap_or_default(), &format!("{}_secret", function.name)]).into());
    }
    function.parameters = function.parameters.map(|schema| openai::valid(&schema, &mut notes));
    let tool = Found::Function(function, bearer.and_then(|bearer| bearer.secret));
    Ok(Entry::new(tool, notes.into_iter().collect()))
}

/// An id that the platform already has is kept as it is.
fn take(ids: &mut Ids, id: &str, fallbacks: &[&str]) -> String {
    if id.trim().is_empty() { ids.take(fallbacks) } else { ids.take_as_is(id) }
}
