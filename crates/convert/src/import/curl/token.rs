//! A command that asks for an OAuth token describes a sign-in, and not a tool.

use toolbooth_core::json;
use toolbooth_core::project::{Auth, ClientAuth, OAuth, Pair};
use toolbooth_core::secret::{Carrier, Secret, real};
use toolbooth_core::wire::{FORM, form_value};

use super::command::Command;
use crate::import::address::Address;
use crate::import::lenient::lenient_json;
use crate::import::operation::Operation;
use crate::import::recorded::Field;
use crate::import::sign_in::SignIn;

impl Command {
    /// None unless it is a client credentials request.
    pub(super) fn token_sign_in(&self) -> Option<SignIn> {
        let mut fields = self.body_fields();
        let mut take = |name: &str| fields.extract_if(.., |field| field.name == name).last().map(|field| field.value);
        take("grant_type").filter(|grant| grant == "client_credentials")?;
        let (id, secret) = (take("client_id").unwrap_or_default(), take("client_secret"));
        let (scope, audience) = (take("scope").unwrap_or_default(), take("audience").unwrap_or_default());

        let address = Address::split(self.urls.first()?);
        let (client_id, secret, client_auth) = match (secret, self.basic_login(address.login)) {
            (Some(secret), _) => (id, secret, ClientAuth::Body),
            // curl encodes neither of the two.
            (None, Some((user, password))) if form_value(&user) != user || form_value(&password) != password => {
                (user, password, ClientAuth::BasicRaw)
            }
            (None, Some((user, password))) => (user, password, ClientAuth::Basic),
            (None, None) => (id, String::new(), ClientAuth::Basic),
        };
        // A stand-in would be sent as it is written.
        fields.retain(|field| !Carrier::Field(&field.name).is_named_as_secret() || real(&field.value).is_some());
        let extra_params =
            fields.into_iter().map(|Field { name, value, .. }| Pair { name, value, ..Pair::default() }).collect();
        let mark = if address.query.is_empty() { "" } else { "?" };
        let token_url = [&address.origin, address.path, mark, address.query].concat();
        let settings = OAuth { token_url, client_id, scope, audience, client_auth, extra_params, ..OAuth::default() };
        Some(SignIn::oauth(settings, &secret))
    }

    /// Whether it is a plain form, as OAuth has it. Any other stays an action, which can send it as it is.
    pub(super) fn is_sent_as_sign_in_would(&self) -> bool {
        let is_usual = |header: &Field| match header.name.to_ascii_lowercase().as_str() {
            "content-type" => header.value.starts_with(FORM),
            name => matches!(name, "authorization" | "accept" | "accept-language" | "cache-control" | "user-agent"),
        };
        let is_form = self.data.as_ref().is_some_and(|data| lenient_json(data).is_none());
        self.is_readable() && self.method() == "POST" && is_form && self.headers.iter().all(is_usual)
    }

    fn body_fields(&self) -> Vec<Field> {
        let body = self.data.as_deref().unwrap_or_default();
        match lenient_json(body).as_ref().and_then(|body| body.as_object()) {
            Some(members) => members.iter().map(|(name, value)| Field::new(name, &json::text(value))).collect(),
            None => [Field::decode_all(body), self.parts.clone()].concat(),
        }
    }

    fn basic_login(&self, in_url: Option<SignIn>) -> Option<(String, String)> {
        let headers = self.headers.iter().map(|header| SignIn::header(&header.name, &header.value));
        headers.chain(self.login.clone()).chain(in_url).find_map(|sign_in| {
            let Auth::Basic(basic) = sign_in.auth else { return None };
            Some((basic.username, sign_in.secret.as_ref().map_or("", Secret::expose).to_owned()))
        })
    }
}

pub(super) fn has_bearer(operation: &Operation) -> bool {
    operation.sign_ins.iter().any(|sign_in| matches!(sign_in.auth, Auth::Bearer(_)))
}

/// Puts `oauth` in place of the operation's bearer token, which would soon expire.
pub(super) fn lend(oauth: &SignIn, operation: &mut Operation) {
    for sign_in in operation.sign_ins.iter_mut().filter(|sign_in| matches!(sign_in.auth, Auth::Bearer(_))) {
        operation.secrets.extend(std::mem::replace(sign_in, oauth.clone()).secret);
    }
}
