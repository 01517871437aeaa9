//! Makes the example project work with no set-up.

use std::path::Path;

use toolbooth_core::project::Project;
use toolbooth_core::secret::Secret;
use toolbooth_core::wire::url;
use toolbooth_core::{Locale, Result};
use toolbooth_demo::{ORIGIN, PORT, SECRETS, Server};

use crate::files;

pub fn is_its_own(address: &str) -> bool {
    url::parse(address).is_ok_and(|url| url.origin().ascii_serialization() == ORIGIN)
}

/// Starts the built-in API when one of these addresses is its own. If the port is taken, whoever has it answers.
pub async fn serve_if_among<'a>(addresses: impl IntoIterator<Item = &'a str>) {
    if addresses.into_iter().any(is_its_own)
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

/// Under an id of its own, so that it shares no secret and no log with other copies. Refuses to replace a file.
pub fn write_example(path: &Path, locale: Locale) -> Result<()> {
    let copy = Project { id: uuid::Uuid::new_v4().to_string(), ..Project::from_bytes(project(locale).as_bytes())? };
    files::create(path, &copy.to_text())
}

pub fn project(locale: Locale) -> &'static str {
    match locale {
        Locale::En => toolbooth_demo::ENGLISH_PROJECT,
        Locale::Fr => toolbooth_demo::FRENCH_PROJECT,
    }
}
