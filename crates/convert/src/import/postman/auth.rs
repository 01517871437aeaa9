use serde_json::Value;
use toolbooth_core::project::{ClientAuth, KeyLocation, OAuth};

use super::variables::Variables;
use crate::import::{Lenient, Note, SignIn, first};

pub fn sign_in(auth: &Value, variables: &Variables<'_>) -> Option<SignIn> {
    let kind = auth["type"].text();
    // A list of keys and values in 2.1, an object in 2.0.
    let written = |key: &str| {
        let listed = auth[kind].items().iter().find(|setting| setting["key"] == key);
        listed.map_or(&auth[kind][key], |setting| &setting["value"]).text()
    };
    let get = |key: &str| variables.fill(written(key));
    Some(match kind {
        "" | "noauth" => return None,
        "bearer" => SignIn::bearer(first([get("token").as_str(), &get("bearerToken")])),
        "basic" if written("username").is_empty() => SignIn::basic("", &get("password")),
        "basic" => SignIn::basic(&get("username"), &get("password")),
        "apikey" if written("in") == "query" => SignIn::key(&get("key"), KeyLocation::Query, &get("value")),
        "apikey" => SignIn::header(&get("key"), &get("value")),
        "oauth2" if written("grant_type") == "client_credentials" => {
            let settings = OAuth {
                token_url: variables.fill_request(written("accessTokenUrl")),
                client_id: get("clientId"),
                scope: variables.fill_public(written("scope")),
                audience: variables.fill_public(written("audience")),
                client_auth: if written("client_authentication") == "body" {
                    ClientAuth::Body
                } else {
                    ClientAuth::Basic
                },
                ..OAuth::default()
            };
            SignIn::oauth(settings, &get("clientSecret"))
        }
        "oauth2" => SignIn::bearer(&get("accessToken")).noting(Note::TokenByHand),
        other => SignIn::default().noting(Note::SignInUnsupported { scheme: other.into() }),
    })
}
