//! A command that asks for an OAuth token describes a sign-in, and not a tool.

use toolbooth_core::json;
use toolbooth_core::project::{Auth, ClientAuth, OAuth, Pair};
use toolbooth_core::secret::{Carrier, Secret, real};

use super::Command;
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

        let address = Address::split(self.url()?);
        let (client_id, secret, client_auth) = match (secret, self.basic_login(address.login)) {
            (Some(secret), _) => (id, secret, ClientAuth::Body),
            (None, Some((user, password))) => (user, password, ClientAuth::Basic),
            (None, None) => (id, String::new(), ClientAuth::Basic),
        };
        // A stand-in would be sent as it is written.
        fields.retain(|field| !Carrier::Field(&field.name).is_named_as_secret() || real(&field.value).is_some());
        let extra_params =
            fields.into_iter().map(|Field { name, value, .. }| Pair { name, value, ..Pair::default() }).collect();
        let token_url = address.origin + address.path;
        let settings = OAuth { token_url, client_id, scope, audience, client_auth, extra_params, ..OAuth::default() };
        Some(SignIn::oauth(settings, &secret))
    }

    fn body_fields(&self) -> Vec<Field> {
        let body = self.data.join("&");
        match lenient_json(&body).as_ref().and_then(|body| body.as_object()) {
            Some(members) => members.iter().map(|(name, value)| Field::new(name, &json::text(value))).collect(),
            None => [Field::decode_all(&body), self.parts.clone()].concat(),
        }
    }

    fn basic_login(&self, in_url: Option<SignIn>) -> Option<(String, String)> {
        let headers = self.headers.iter().map(|header| SignIn::header(&header.name, &header.value));
        self.operation.sign_ins.iter().cloned().chain(headers).chain(in_url).find_map(|sign_in| {
            let Auth::Basic(basic) = sign_in.auth else { return None };
            Some((basic.username, sign_in.secret.as_ref().map_or("", Secret::expose).to_owned()))
        })
    }
}

/// Puts `oauth` in place of the operation's bearer token, which would soon expire.
pub(super) fn lend(oauth: &SignIn, operation: &mut Operation) {
    for sign_in in operation.sign_ins.iter_mut().filter(|sign_in| matches!(sign_in.auth, Auth::Bearer(_))) {
        operation.secrets.extend(std::mem::replace(sign_in, oauth.clone()).secret);
    }
}
