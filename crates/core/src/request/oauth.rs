//! OAuth 2.0 client credentials: the token request, and the reading of its reply.

use std::time::Duration;

use serde_json::{Map, Value};
use url::form_urlencoded;

use super::blanks::with_blanks;
use super::{Request, Scheme, SignIn, Source};
use crate::project::{ClientAuth, Method, OAuth, Pair};
use crate::secret::{Redactor, Secret, Secrets};
use crate::template::Template;
use crate::wire::url::parse_token_url;
use crate::wire::{FORM, Header, encode, form_value};
use crate::{Message, Result, json, limits};

const UNSTATED_LIFETIME: Duration = Duration::from_mins(5);
const RENEWAL_MARGIN: Duration = Duration::from_secs(30);
/// Only these are refused, since servers give bearer tokens names of their own, such as `BearerToken` and `bot`.
const NOT_BEARER: [&str; 4] = ["dpop", "mac", "pop", "n_a"];
const TOKEN_FIELDS: [&str; 3] = ["access_token", "refresh_token", "id_token"];

#[derive(Debug, Clone)]
pub struct Token {
    pub secret: Secret,
    pub stated_lifetime: Option<Duration>,
    /// The scopes granted, when the server says.
    pub scope: Option<String>,
}

impl Token {
    pub fn lifetime(&self) -> Duration {
        self.stated_lifetime.unwrap_or(UNSTATED_LIFETIME)
    }

    /// How long it is used before it is renewed.
    pub fn useful_life(&self) -> Duration {
        self.lifetime().saturating_sub(RENEWAL_MARGIN).max(self.lifetime() / 2)
    }
}

/// `typed` holds the secrets that were typed into `settings`.
pub fn token_request(settings: &OAuth, typed: &Secrets, timeout: Duration) -> Result<Request> {
    parse_token_url(&settings.token_url)?;
    with_blanks(typed, |mark| {
        let marked = |text: &str| Template::new(text).fill_credentials(|id| Some(mark(id)));
        let extra = |pair: &Pair| Pair { value: marked(&pair.content()), ..pair.clone() };
        let [token_url, client_id, scope, audience] =
            [&settings.token_url, &settings.client_id, &settings.scope, &settings.audience].map(|text| marked(text));
        let extra_params = settings.extra_params.iter().map(extra).collect();
        assemble(&OAuth { token_url, client_id, scope, audience, extra_params, ..settings.clone() }, timeout)
    })
}

fn assemble(settings: &OAuth, timeout: Duration) -> Result<Request> {
    let mut fields = indexmap::indexmap! { "grant_type" => vec!["client_credentials"] };
    let optional = [("scope", settings.scope.trim()), ("audience", settings.audience.trim())];
    fields.extend(optional.into_iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| (name, vec![value])));
    // An extra parameter may repeat (`resource`), and replaces a standard one of its name.
    let mut extras = indexmap::IndexMap::<_, Vec<_>>::new();
    for pair in &settings.extra_params {
        extras.entry(pair.name.as_str()).or_default().push(pair.value.as_str());
    }
    fields.extend(extras);
    let scheme = match settings.client_auth {
        ClientAuth::Basic => Scheme::EncodedBasic(form_value(&settings.client_id)),
        ClientAuth::BasicRaw => Scheme::Basic(settings.client_id.clone()),
        ClientAuth::Body => {
            fields.insert("client_id", vec![&settings.client_id]);
            Scheme::FormField("client_secret".into())
        }
    };
    let fields = fields
        .iter()
        .flat_map(|(name, values)| values.iter().map(move |value| format!("{}={}", encode(name), form_value(value))));
    Ok(Request {
        method: Method::Post,
        url: parse_token_url(&settings.token_url)?,
        headers: vec![Header::new("content-type", FORM), Header::new("accept", "application/json")],
        body: Some(fields.collect::<Vec<_>>().join("&")),
        timeout,
        auth: Some(SignIn { source: Source::Credential(settings.credential.clone()), scheme }),
        blanks: Vec::new(),
    })
}

/// Reads the token server's reply, JSON or form-encoded, and teaches `redactor` the tokens in it.
pub fn read_reply(status: u16, body: &str, redactor: &mut Redactor) -> Result<Token> {
    let reply: Map<String, Value> = match json::parse(body) {
        Ok(reply) => reply,
        Err(cause @ Message::TooDeep { .. }) => return Err(cause),
        Err(_) => {
            form_urlencoded::parse(body.trim().as_bytes()).map(|(name, value)| (name.into(), value.into())).collect()
        }
    };
    let field =
        |name: &str| reply.get(name).map(|value| json::text(value).into_owned()).filter(|text| !text.is_empty());
    for token in TOKEN_FIELDS.into_iter().filter_map(field) {
        redactor.learn(&token.into());
    }
    let quote = |text: &str| json::cut(&redactor.text(text), limits::QUOTED_CHARS).to_owned();
    match (field("access_token"), field("error")) {
        (Some(token), _) if (200..300).contains(&status) => {
            if let Some(kind) = field("token_type").filter(|kind| NOT_BEARER.contains(&&*kind.trim().to_lowercase())) {
                return Err(Message::TokenNotBearer { kind });
            }
            let seconds = field("expires_in").and_then(|seconds| seconds.trim().parse().ok());
            let stated_lifetime = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            Ok(Token { secret: token.into(), stated_lifetime, scope: field("scope") })
        }
        (_, Some(error)) => {
            let reason = field("error_description").map_or(error.clone(), |more| format!("{error}: {more}"));
            Err(Message::TokenRefused { status, reason: quote(&reason) })
        }
        // The body is not quoted: it may hold a token under a name that is not known here.
        _ if (200..300).contains(&status) => Err(Message::NoAccessToken),
        _ => Err(Message::TokenRefused { status, reason: quote(body.trim()) }),
    }
}

/// What to try after a refusal that may come from how the client signed in.
pub fn advice(request: &Request, refusal: &Message) -> Option<Message> {
    let is_about_client = matches!(refusal, Message::TokenRefused { status, reason }
        if *status == 401 || reason.starts_with("invalid_client"));
    is_about_client.then_some(match request.auth.as_ref()?.scheme {
        Scheme::EncodedBasic(_) => Message::TryRawOrBodyAuth,
        _ => Message::TryOtherClientAuth,
    })
}
