//! How a request signs in.

use serde_json::Value;
use toolbooth_core::project::{ClientAuth, KeyLocation, OAuth, Pair};
use toolbooth_core::template::{Piece, Template};
use toolbooth_core::wire::encode;

use super::variables::Variables;
use crate::import::cause::Cause;
use crate::import::{Lenient, Note, SignIn, first};

struct Settings<'a> {
    /// A list of keys and values in 2.1, an object in 2.0.
    all: &'a Value,
    variables: &'a Variables<'a>,
}

pub fn sign_in<'a>(auth: &'a Value, variables: &'a Variables<'a>) -> Result<Option<SignIn>, Cause> {
    let kind = auth["type"].text();
    let settings = Settings { all: &auth[kind], variables };
    let get = |key| settings.filled(key);
    Ok(Some(match kind {
        "" | "noauth" => return Ok(None),
        "bearer" => SignIn::bearer(first([get("token").as_str(), &get("bearerToken")])),
        "basic" => SignIn::basic(&get("username"), &get("password")),
        "apikey" if get("in") == "query" => SignIn::key(&get("key"), KeyLocation::Query, &get("value")),
        "apikey" => SignIn::header(&get("key"), &get("value")),
        "oauth2" if get("grant_type") == "client_credentials" => settings.client_credentials()?,
        "oauth2" => settings.held_token(),
        other => return Err(Cause::SignIn { scheme: other.into() }),
    }))
}

impl Settings<'_> {
    fn written(&self, key: &str) -> &Value {
        let listed = self.all.items().iter().find(|setting| setting["key"] == key);
        listed.map_or(&self.all[key], |setting| &setting["value"])
    }

    fn filled(&self, key: &str) -> String {
        self.variables.fill(self.written(key).text())
    }

    fn is_token_in_query(&self) -> bool {
        !matches!(self.written("addTokenTo").text(), "" | "header")
    }

    /// None for `Bearer`.
    fn other_prefix(&self) -> Option<String> {
        let prefix = self.variables.fill(self.written("headerPrefix").as_str()?).trim().to_owned();
        (!prefix.eq_ignore_ascii_case("bearer")).then_some(prefix)
    }

    fn held_token(&self) -> SignIn {
        let token = self.filled("accessToken");
        let sign_in = match self.other_prefix() {
            _ if self.is_token_in_query() => SignIn::key("access_token", KeyLocation::Query, &token),
            Some(prefix) if prefix.is_empty() => SignIn::key("Authorization", KeyLocation::Header, &token),
            Some(prefix) => return SignIn::prefixed("Authorization", &format!("{prefix} "), &token),
            None => SignIn::bearer(&token),
        };
        sign_in.noting(Note::TokenByHand)
    }

    fn client_credentials(&self) -> Result<SignIn, Cause> {
        let unsupported = |setting: &str| Err(Cause::TokenSetting { setting: setting.into() });
        if self.is_token_in_query() {
            return unsupported("addTokenTo");
        } else if self.other_prefix().is_some() {
            return unsupported("headerPrefix");
        }
        let is_in_body = self.filled("client_authentication") == "body";
        let mut oauth = OAuth {
            token_url: self.variables.fill_request(self.written("accessTokenUrl").text()),
            client_id: self.filled("clientId"),
            scope: self.variables.fill_public(self.written("scope").text()),
            audience: self.variables.fill_public(self.written("audience").text()),
            client_auth: if is_in_body { ClientAuth::Body } else { ClientAuth::Basic },
            ..OAuth::default()
        };
        let mut extra = Vec::new();
        // Before `tokenRequestParams`, each of these was a text, or several under ids.
        for name in ["audience", "resource"] {
            let alone = Some(self.written(name)).filter(|value| name == "resource" && value.is_string());
            let values = self.written(name).members().map(|(_, value)| value).chain(alone);
            extra.extend(values.filter(|value| !value.text().is_empty()).map(|value| (name, value.text(), "")));
        }
        let rows = self.written("tokenRequestParams").items().iter();
        let rows = rows.filter(|row| row["enabled"] != false && !row["key"].text().is_empty());
        extra.extend(rows.map(|row| (row["key"].text(), row["value"].text(), row["send_as"].text())));
        for (name, value, place) in extra {
            let (name, value) = (self.variables.fill_public(name), self.variables.fill_request(value));
            if Template::new(&value).open_holes().next().is_some() {
                return unsupported(&format!("tokenRequestParams: {name}"));
            }
            match place {
                "" | "request_body" => {
                    oauth.extra_params.push_mut(Pair { name, ..Pair::default() }).set_content(value);
                }
                "request_url" => {
                    let mark = if oauth.token_url.contains('?') { '&' } else { '?' };
                    oauth.token_url = format!("{}{mark}{}={}", oauth.token_url, encode(&name), in_url(&value));
                }
                _ => return unsupported(&format!("tokenRequestParams: {name}, {place}")),
            }
        }
        Ok(SignIn::oauth(oauth, &self.filled("clientSecret")))
    }
}

fn in_url(value: &str) -> String {
    let encoded = |piece| match piece {
        Piece::Text(text) => encode(text),
        Piece::Hole { source, .. } => source.into(),
    };
    Template::new(value).pieces().map(encoded).collect()
}
