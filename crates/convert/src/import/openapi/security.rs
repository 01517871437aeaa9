//! How an operation signs in.

use serde_json::Value;
use toolbooth_core::project::{Auth, FixedParam, KeyLocation, Location, OAuth, Param, ParamType};
use toolbooth_core::secret::Carrier;
use toolbooth_core::wire::url;

use super::Source;
use crate::import::operation::Operation;
use crate::import::{Lenient, Note, SignIn, first};

const KEY_ENDINGS: [&str; 5] = ["apikey", "apitoken", "apisecret", "clientsecret", "subscriptionkey"];

pub fn read(source: Source<'_>, operation: &mut Operation) {
    let root = source.document.root;
    let schemes = root.get("securityDefinitions").unwrap_or(&root["components"]["securitySchemes"]);
    let mut alternatives = Vec::new();
    // An empty list is not an absent one: it makes the operation public.
    for requirement in source.operation.get("security").unwrap_or(&root["security"]).items() {
        let sign_ins = requirement.members().map(|(name, scopes)| {
            sign_in(name, source.document.resolve(&schemes[name], &mut operation.notes), scopes, &operation.server)
        });
        alternatives.push(sign_ins.collect::<Vec<_>>());
    }
    // The first of those that leave the least to do by hand.
    let effort = |sign_in: &SignIn| match (&sign_in.auth, &sign_in.note) {
        (Auth::None(_), _) => 8,
        (_, Some(Note::TokenByHand | Note::SecretWithPrefix { .. })) | (Auth::Basic(_), _) => 3,
        _ => 2,
    };
    let best =
        alternatives.into_iter().filter(|all| !all.is_empty()).min_by_key(|all| all.iter().map(effort).sum::<u32>());
    operation.sign_ins.extend(best.into_iter().flatten());
}

/// Whether a parameter is the client's own key. A mere `token` or `password` may well be the caller's.
pub fn is_key(name: &str) -> bool {
    let name = name.to_ascii_lowercase().replace(['-', '_'], "");
    name == "authorization" || KEY_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// A key that the operation requires comes from a credential, since no model knows it.
pub fn fix_keys(Operation { action, keys, .. }: &mut Operation) {
    let is_required_key = |param: &mut Param| {
        let is_named_so = match param.location {
            Some(Location::Header) => Carrier::Header(&param.name).is_named_as_secret(),
            Some(Location::Query | Location::Body) => is_key(&param.name),
            Some(Location::Path | Location::WholeBody) | None => false,
        };
        is_named_so && param.required && param.kind == ParamType::String
    };
    for Param { name, location, .. } in action.dynamic_params.extract_if(.., is_required_key) {
        let hole = keys.hold(&name, None);
        action.fixed_params.push_mut(FixedParam { name, location, ..FixedParam::default() }).set_content(hole.into());
    }
}

fn sign_in(name: &str, scheme: &Value, scopes: &Value, server: &str) -> SignIn {
    let kind =
        if scheme["type"].text().eq_ignore_ascii_case("http") { &scheme["scheme"] } else { &scheme["type"] }.text();
    let key = scheme["name"].text();
    match (kind.to_ascii_lowercase().as_str(), scheme["in"].text().to_ascii_lowercase().as_str()) {
        ("bearer", _) => SignIn::bearer(""),
        ("token" | "key", _) => SignIn::prefixed("Authorization", &format!("{kind} "), ""),
        // The request is the same without the certificate, but it may not get through.
        ("mutualtls", _) => SignIn::default().noting(Note::OptionIgnored { option: kind.into() }),
        ("basic", _) => SignIn::basic("", ""),
        ("apikey", "query") => SignIn::key(key, KeyLocation::Query, ""),
        ("apikey", "cookie") => SignIn::prefixed("Cookie", &format!("{key}="), ""),
        ("apikey", _) if scheme["scheme"] == kind => SignIn::prefixed("Authorization", &format!("{kind} "), ""),
        ("apikey", "header" | "") => SignIn::key(key, KeyLocation::Header, ""),
        ("oauth2", _) if scheme["flow"] == "application" || scheme["flows"]["clientCredentials"].is_object() => {
            let written = scheme["flows"].get("clientCredentials").unwrap_or(scheme)["tokenUrl"].text();
            let absolute = url::parse(&format!("{server}/")).ok().and_then(|base| base.join(written).ok());
            let token_url = absolute.filter(|_| !written.is_empty()).map_or_else(|| written.into(), String::from);
            let scope = scopes.items().iter().map(Value::text).collect::<Vec<_>>().join(" ");
            SignIn::oauth(OAuth { token_url, scope, ..OAuth::default() }, "")
        }
        ("oauth2" | "openidconnect", _) => SignIn::bearer("").noting(Note::TokenByHand),
        _ => SignIn::default().noting(Note::SignInUnsupported { scheme: first([kind, name]).into() }),
    }
}
