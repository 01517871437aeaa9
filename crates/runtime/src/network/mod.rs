//! Carries one request out and its answer back.

mod body;
mod clients;
mod failure;
mod macos_exceptions;
mod settings;

use parking_lot::Mutex;
use reqwest::Client;
use toolbooth_core::call::{Answer, Ending};
use toolbooth_core::project::Method;
use toolbooth_core::request::Signed;
use toolbooth_core::secret::Redactor;
use toolbooth_core::wire::Header;
use toolbooth_core::{Message, Result};
use url::Url;

pub use settings::{ClientCertificate, NetworkSettings, ReadFile};

use body::Unread;
use clients::{Clients, IS_POST};
use failure::Failure;

/// An answer as it came, secrets included.
pub struct Received {
    pub status: u16,
    pub headers: Vec<Header>,
    pub text: String,
}

impl Received {
    pub fn redacted(self, redactor: &Redactor) -> Answer {
        Answer::new(self.status, self.headers, &self.text, redactor)
    }
}

pub struct Http {
    read_file: ReadFile,
    clients: Mutex<Clients>,
    answer_bytes: usize,
}

impl Http {
    pub fn new(settings: NetworkSettings, read_file: ReadFile, answer_bytes: usize) -> Self {
        Self { clients: Clients::new(settings, read_file).into(), read_file, answer_bytes }
    }

    pub fn check(&self, settings: NetworkSettings) -> Result<()> {
        Clients::new(settings, self.read_file).check()
    }

    pub fn adopt(&self, settings: NetworkSettings) {
        *self.clients.lock() = Clients::new(settings, self.read_file);
    }

    pub fn client(&self, url: &Url) -> Result<Client> {
        self.clients.lock().get(url)
    }

    /// Adds to `notes` what the integrator should know of how it went.
    pub async fn send(&self, signed: Signed, notes: &mut Vec<Message>) -> Result<Received, Ending> {
        let Signed { method, url, headers, body, timeout } = signed;
        let client = self.client(&url).map_err(Ending::NoAnswer)?;
        let is_post = method == Method::Post;
        let method = method.as_str().parse().expect("every method of ours is one of HTTP's");
        let mut request = client.request(method, url.clone()).timeout(timeout);
        for header in headers {
            request = request.header(header.name, header.value.into_bytes());
        }
        if let Some(body) = body {
            request = request.body(body);
        }
        let failure = |error| Failure { error, url: &url, timeout, proxy: self.clients.lock().proxy_for(&url) };
        let response = IS_POST.scope(is_post.into(), async { request.send().await }).await.map_err(failure).map_err(
            |failure| {
                notes.extend(failure.advice());
                failure.no_answer()
            },
        )?;
        notes.extend((*response.url() != url && !notes.contains(&Message::Redirected)).then_some(Message::Redirected));
        let status = response.status().as_u16();
        let headers = response.headers().iter();
        let headers =
            headers.map(|(name, value)| Header::new(name.as_str(), String::from_utf8_lossy(value.as_bytes())));
        let headers = headers.collect();
        match body::text(response, self.answer_bytes).await {
            Ok(text) => Ok(Received { status, headers, text }),
            Err(Unread::Unusable(cause)) => Err(Ending::Unreadable { status, cause }),
            Err(Unread::Interrupted(error)) => Err(failure(error).no_answer()),
        }
    }
}
