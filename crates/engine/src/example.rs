//! Makes the example project work with no set-up.

use toolbooth_core::Locale;
use toolbooth_core::request::Request;
use toolbooth_core::secret::Secret;
use toolbooth_demo::{ORIGIN, PORT, SECRETS, Server};

/// Starts the built-in API when a request is for its address. If the port is taken, whoever has it answers.
pub async fn serve_if_wanted(request: &Request) {
    if request.origin() == ORIGIN
        && let Ok(server) = Server::bind(PORT).await
    {
        tokio::spawn(server.run());
    }
}

/// The public secret of one of the example's credentials, when it goes to the built-in API.
pub fn secret(credential: &str, origin: &str) -> Option<Secret> {
    let (_, secret) = SECRETS.into_iter().find(|(id, _)| *id == credential && origin == ORIGIN)?;
    Some(secret.to_owned().into())
}

pub fn project(locale: Locale) -> &'static str {
    match locale {
        Locale::En => toolbooth_demo::ENGLISH_PROJECT,
        Locale::Fr => toolbooth_demo::FRENCH_PROJECT,
    }
}
