//! Carries one request out and its answer back.

use std::error::Error;
use std::io;
use std::sync::OnceLock;
use std::time::Duration;

use http_body_util::{LengthLimitError, Limited};
use reqwest::redirect::Policy;
use reqwest::{Body, Client, Response};
use toolbooth_core::call::Ending;
use toolbooth_core::request::{Header, Signed, url::is_loopback};
use toolbooth_core::{Message, Result, limits};
use url::Url;

/// An answer as it came, secrets included.
pub struct Received {
    pub status: u16,
    pub headers: Vec<Header>,
    pub text: String,
    pub redirected: bool,
}

/// Each client is built when first needed, since loading the system's certificates takes longer than a local call.
#[derive(Default)]
pub struct Http {
    plain_loopback: OnceLock<Result<Client>>,
    secure_loopback: OnceLock<Result<Client>>,
    elsewhere: OnceLock<Result<Client>>,
}

impl Http {
    pub fn client(&self, url: &Url) -> Result<&Client> {
        let (slot, configure): (_, fn(reqwest::ClientBuilder) -> _) = match url.scheme() {
            _ if !is_loopback(url) => (&self.elsewhere, |builder| builder),
            "https" => (&self.secure_loopback, reqwest::ClientBuilder::no_proxy),
            _ => (&self.plain_loopback, |builder| builder.no_proxy().tls_certs_only([])),
        };
        let build = || {
            let builder = Client::builder()
                .user_agent(concat!("toolbooth/", env!("CARGO_PKG_VERSION")))
                .redirect(within_one_origin())
                .referer(false);
            configure(builder).build().map_err(|error| Message::unexpected(root_cause(&error)))
        };
        slot.get_or_init(build).as_ref().map_err(Clone::clone)
    }

    pub async fn send(&self, signed: Signed) -> Result<Received, Ending> {
        let Signed { method, url, headers, body, timeout } = signed;
        let client = self.client(&url).map_err(Ending::NoAnswer)?;
        let method = method.as_str().parse().expect("every method of ours is one of HTTP's");
        let mut request = client.request(method, url.clone()).timeout(timeout);
        for header in headers {
            request = request.header(header.name, header.value.into_bytes());
        }
        if let Some(body) = body {
            request = request.body(body);
        }
        let response = request.send().await.map_err(|error| Ending::NoAnswer(no_answer(&error, &url, timeout)))?;
        let (status, redirected) = (response.status().as_u16(), *response.url() != url);
        let headers = response.headers().iter();
        let headers =
            headers.map(|(name, value)| Header::new(name.as_str(), String::from_utf8_lossy(value.as_bytes())));
        let headers = headers.collect();
        // The library takes this header away when it decodes the body.
        let undecoded = response.headers().get("content-encoding").filter(|coding| *coding != "identity");
        let undecoded =
            undecoded.map(|coding| format!("content-encoding: {}", String::from_utf8_lossy(coding.as_bytes())));
        let limited = http::Response::from(response).map(|body| Body::wrap(Limited::new(body, limits::ANSWER_BYTES)));
        match Response::from(limited).text().await {
            Ok(text) if let Some(detail) = undecoded.clone().filter(|_| text.contains(char::REPLACEMENT_CHARACTER)) => {
                Err(Ending::Unreadable { status, cause: Message::AnswerUndecodable { detail } })
            }
            Ok(text) => Ok(Received { status, headers, text, redirected }),
            Err(error) => Err(unread(&error, status, &url, timeout)),
        }
    }
}

/// A redirect that is not followed comes back as the answer.
fn within_one_origin() -> Policy {
    Policy::custom(|attempt| {
        let stays = attempt.previous().iter().all(|previous| previous.origin() == attempt.url().origin());
        if stays && attempt.previous().len() <= limits::REDIRECTS { attempt.follow() } else { attempt.stop() }
    })
}

fn no_answer(error: &reqwest::Error, url: &Url, timeout: Duration) -> Message {
    let name = url.host_str().unwrap_or_default();
    let host = url.port().map_or_else(|| name.to_owned(), |port| format!("{name}:{port}"));
    if is_timeout(error) {
        Message::TimedOut { seconds: timeout.as_secs_f64().to_string() }
    } else if error.is_dns() {
        Message::HostNotFound { host: name.into() }
    } else if let Some(tls) = causes(error).find_map(|cause| cause.downcast_ref::<rustls::Error>()) {
        Message::CertificateRefused { host, detail: tls.to_string() }
    } else if causes(error).filter_map(|cause| cause.downcast_ref()).any(is_refusal) {
        Message::ConnectionRefused { host }
    } else {
        Message::ConnectionFailed { host, detail: root_cause(error) }
    }
}

fn unread(error: &reqwest::Error, status: u16, url: &Url, timeout: Duration) -> Ending {
    if causes(error).any(<dyn Error>::is::<LengthLimitError>) {
        Ending::Unreadable { status, cause: Message::AnswerTooLarge { mebibytes: limits::ANSWER_BYTES / limits::MIB } }
    } else if is_timeout(error) || causes(error).any(<dyn Error>::is::<hyper::Error>) {
        Ending::NoAnswer(no_answer(error, url, timeout))
    } else {
        Ending::Unreadable { status, cause: Message::AnswerUndecodable { detail: root_cause(error) } }
    }
}

fn is_timeout(error: &reqwest::Error) -> bool {
    causes(error).filter_map(|cause| cause.downcast_ref()).any(reqwest::Error::is_timeout)
}

fn is_refusal(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::ConnectionRefused
}

/// An `io::Error` skips the error that it wraps when asked for its source.
fn causes<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(Some(error), |&error| match error.downcast_ref::<io::Error>() {
        Some(wrapper) => wrapper.get_ref().map(|inner| inner as _),
        None => error.source(),
    })
}

/// Never reqwest's own text, which quotes the URL with its key.
fn root_cause(error: &reqwest::Error) -> String {
    let deepest = causes(error).filter(|cause| !cause.is::<reqwest::Error>()).last();
    deepest.map_or_else(|| "unknown cause".to_owned(), ToString::to_string)
}
