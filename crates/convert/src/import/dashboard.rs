//! The dashboard's JSON: services, functions and actions, under the project file's keys.

use serde::de::DeserializeOwned;
use serde_json::Value;
use toolbooth_core::project::{Action, Auth, Extra, Function, KeyLocation, OAuth, Service};
use toolbooth_core::secret::Secret;
use toolbooth_core::{Message, Result, json, names};

use super::address::Address;
use super::ids::Ids;
use super::note::{Note, Notes};
use super::scrubber::Scrubber;
use super::sign_in::{self, SignIn};
use super::{Entry, Format, Found, Import, Lenient, ReadCounter, first, one_or_many, openai, secrets};

/// Keys that a Function tool has, and a mere definition lacks.
const FUNCTION_KEYS: [&str; 8] =
    ["endpointUrl", "template", "credential", "headers", "timeoutSeconds", "say", "sayOnFailure", "savedResponses"];

pub fn read(document: &Value, _: &ReadCounter) -> Option<Result<Import>> {
    let all = one_or_many(document);
    if all.is_empty() {
        None
    } else if all.iter().all(is_action) {
        let service = serde_json::json!({ "id": "imported", "name": "Imported", "actions": all });
        Some(read_all(Format::Actions, &[service]))
    } else {
        all.iter().all(|each| is_service(each) || is_function(each)).then(|| read_all(Format::Dashboard, all))
    }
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
            service(typed(value)?, &mut ids, &mut import)?;
        } else {
            import.entries.push(function(typed(value)?, &mut names)?);
        }
    }
    Ok(import)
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
    let mut notes = Notes::new();
    let mut sign_ins = Vec::from_iter(stated_sign_in(&mut service));
    sign_ins.extend(take_login(&mut service.base_url));
    for typed in SignIn::take_from(&mut service.headers) {
        match sign_ins.iter_mut().find(|stated| stated.secret.is_none() && typed.is_like(&stated.auth)) {
            Some(stated) => stated.secret = typed.secret,
            None => sign_ins.push(typed),
        }
    }
    let mut actions: Vec<(Action, _)> = Vec::new();
    for mut action in std::mem::take(&mut service.actions) {
        let own = SignIn::take_from(&mut action.headers);
        sign_ins.extend(own.first().filter(|_| sign_ins.is_empty()).cloned());
        actions.push((action, own));
    }
    let every = sign_ins.iter().chain(actions.iter().flat_map(|(_, own)| own));
    let scrubber = Scrubber::new(every.filter_map(|sign_in| sign_in.secret.as_ref()))?;
    let mut sign_ins = sign_ins.into_iter();
    let SignIn { auth, secret, note } = sign_ins.next().unwrap_or_default();
    notes.extend(note);
    let mut spare = sign_in::set_aside(sign_ins, &mut notes);

    let mut ids = Ids::default();
    for (mut action, own) in actions {
        let mut notes = notes.clone();
        spare.extend(sign_in::set_aside(own.into_iter().filter(|own| own.secret != secret), &mut notes));
        scrubber.action(&mut action);
        action.id = take(&mut ids, &action.id, &[&action.name, &format!("{} {}", action.method, action.path)]);
        // The export writes the id for a name that is left out.
        if action.name == action.id {
            action.name.clear();
        }
        let entry = Entry::new(Found::Action(import.services.len(), action), notes.into_iter().collect());
        import.entries.push(Entry { spare: std::mem::take(&mut spare), ..entry });
    }
    scrubber.text(&mut service.description);
    scrubber.headers(&mut service.headers);
    service.base_url = service.base_url.trim().trim_end_matches('/').into();
    import.services.push((Service { auth, ..service }, secret));
    Ok(())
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
        let is_secret = secrets::is_secret_field(key) || key == "value";
        found.extend(if is_secret { Vec::from_iter(secrets::real(value.text())) } else { secrets::mask(value) });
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

fn function(mut function: Function, names: &mut Ids) -> Result<Entry> {
    let mut notes = Notes::new();
    let mut sign_ins = SignIn::take_from(&mut function.headers);
    sign_ins.extend(take_login(&mut function.endpoint_url));
    sign_ins.extend(take_secret(&mut function.extra).map(|secret| SignIn::bearer(secret.expose())));
    Scrubber::new(sign_ins.iter().filter_map(|sign_in| sign_in.secret.as_ref()))?.function(&mut function);
    let bearer = sign_ins.extract_if(.., |sign_in| matches!(sign_in.auth, Auth::Bearer(_))).next();
    let spare = sign_in::set_aside(sign_ins, &mut notes);
    function.name = take(names, &function.name, &[]);
    if bearer.is_some() {
        function.credential =
            Some(first([function.credential().unwrap_or_default(), &format!("{}_secret", function.name)]).into());
    }
    function.parameters = function.parameters.map(|schema| openai::valid(&schema, &mut notes));
    let tool = Found::Function(function, bearer.and_then(|bearer| bearer.secret));
    Ok(Entry { spare, ..Entry::new(tool, notes.into_iter().collect()) })
}

/// An id that the platform already has is kept as it is.
fn take(ids: &mut Ids, id: &str, fallbacks: &[&str]) -> String {
    if id.trim().is_empty() { ids.take(fallbacks) } else { ids.take_as_is(id) }
}
