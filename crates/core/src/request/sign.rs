//! Adds its secrets to a request.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::IgnoredAny;
use url::Url;

use super::{Blank, Request, Scheme, Source, blanks};
use crate::project::Method;
use crate::secret::{Redactor, Secret, Secrets, in_sign_in_header};
use crate::wire::{CONTENT_TYPE, FORM, Header, encode, form_value, is_header_value};
use crate::{Message, Result, json, names};

/// A request as it goes on the wire. It holds the secrets, so it is neither `Debug` nor `Serialize`.
pub struct Signed {
    pub method: Method,
    pub url: Url,
    pub headers: Vec<Header>,
    pub body: Option<String>,
    pub timeout: Duration,
}

impl Request {
    /// Teaches `redactor` every form in which a secret leaves. With no secret for its sign-in, it goes without one.
    pub fn sign(&self, secrets: &Secrets, token: Option<&Secret>, redactor: &mut Redactor) -> Result<Signed> {
        for blank @ Blank { credential, .. } in &self.blanks {
            let missing = || Message::MissingSecret {
                credential: credential.clone(),
                variable: names::secret_variable(credential),
            };
            redactor.learn_password(blank.secret(secrets).ok_or_else(missing)?);
        }
        let filled = |text: &str, write: fn(&str) -> String| {
            blanks::fill(&self.blanks, text, |blank| write(blank.secret(secrets).map_or("", Secret::expose)))
        };
        let mut url = if self.blanks.is_empty() {
            self.url.clone()
        } else {
            // A server that takes its key in the path wants the colon as it is.
            let url = filled(self.url.as_str(), |secret| encode(secret).replace("%3A", ":"));
            Url::parse(&url).map_err(Message::unexpected)?
        };
        let mut headers: Vec<_> =
            self.headers.iter().map(|it| Header::new(&it.name, filled(&it.value, str::to_owned))).collect();
        let mut body = self.body.as_deref().map(|body| filled(body, self.escape_in(body)));

        let sign_in = self.auth.as_ref().and_then(|auth| match &auth.source {
            Source::Credential(id) => Some((&auth.scheme, secrets.get(id)?)),
            Source::Token(_) => Some((&auth.scheme, token?)),
        });
        if let Some((scheme, secret)) = sign_in {
            let basic = |user: &str, password: &str| BASE64_STANDARD.encode(format!("{user}:{password}"));
            let value = match scheme {
                Scheme::Basic(user) => basic(&filled(user, str::to_owned), secret.expose()),
                Scheme::EncodedBasic(user) => basic(&filled(user, form_value), &form_value(secret.expose())),
                Scheme::Query(_) | Scheme::FormField(_) => encode(secret.expose()),
                Scheme::Bearer | Scheme::Header(_) => secret.expose().to_owned(),
            };
            if let Scheme::Basic(user) | Scheme::EncodedBasic(user) = scheme {
                redactor.learn(&value.trim_end_matches('=').to_owned().into());
                redactor.learn(&format!("{user}:{}", secret.expose()).into());
                redactor.learn_password(secret);
            } else {
                redactor.learn(secret);
            }
            scheme.place(&value, &mut url, &mut headers, &mut body);
        }
        if !headers.iter().all(|header| is_header_value(&header.value)) {
            return Err(Message::SecretNotForHeader);
        }
        learn_sign_ins(&headers, redactor);
        Ok(Signed { method: self.method, url, headers, body, timeout: self.timeout })
    }

    /// Knows the secrets that need no credential: those typed into the project, and those that a variable signs in with.
    pub fn own_secrets(&self) -> Redactor {
        let mut redactor = Redactor::default();
        self.blanks.iter().filter_map(|blank| blank.typed.as_ref()).for_each(|typed| redactor.learn_password(typed));
        let is_whole = |header: &&Header| self.blanks.iter().all(|blank| !header.value.contains(&blank.marker));
        learn_sign_ins(self.headers.iter().filter(is_whole), &mut redactor);
        redactor
    }

    fn escape_in(&self, body: &str) -> fn(&str) -> String {
        let is_form = |header: &Header| header.name == CONTENT_TYPE && header.value.to_lowercase().starts_with(FORM);
        if self.blanks.is_empty() || serde_json::from_str::<IgnoredAny>(body).is_ok() {
            |secret| {
                let quoted = json::compact(&secret);
                quoted[1..quoted.len() - 1].into()
            }
        } else if self.headers.iter().any(is_form) {
            encode
        } else {
            str::to_owned
        }
    }
}

impl Blank {
    fn secret<'a>(&'a self, secrets: &'a Secrets) -> Option<&'a Secret> {
        self.typed.as_ref().or_else(|| secrets.get(&self.credential))
    }
}

fn learn_sign_ins<'a>(headers: impl IntoIterator<Item = &'a Header>, redactor: &mut Redactor) {
    for Header { name, value } in headers {
        for secret in in_sign_in_header(name, value) {
            // Base64 is learnt without its padding, which an echo may lack.
            redactor.learn(
                &if value.starts_with("Basic ") { secret.trim_end_matches('=') } else { secret }.to_owned().into(),
            );
        }
    }
}
