//! Makes the example project work with no set-up.

use std::path::Path;

use ::url::Url;
use serde::Deserialize;
use toolbooth_core::project::Project;
use toolbooth_core::secret::Secret;
use toolbooth_core::wire::url;
use toolbooth_core::{Locale, Result};
use toolbooth_demo::{ORIGIN, PORT, SECRETS, Server};
use ts_rs::TS;

use crate::files;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Example {
    RepairShop,
    Clinic,
}

impl Example {
    /// The name and the text of its project file.
    pub fn file(self, locale: Locale) -> (&'static str, &'static str) {
        macro_rules! shipped {
            ($name:literal) => {
                ($name, include_str!(concat!("../../../examples/", $name)))
            };
        }
        match (self, locale) {
            (Self::RepairShop, Locale::En) => shipped!("repair-shop.en.toolbooth.json"),
            (Self::RepairShop, Locale::Fr) => shipped!("repair-shop.fr.toolbooth.json"),
            (Self::Clinic, Locale::En) => shipped!("clinic.en.toolbooth.json"),
            (Self::Clinic, Locale::Fr) => shipped!("clinic.fr.toolbooth.json"),
        }
    }
}

pub fn is_its_own(address: &str) -> bool {
    url::parse(address).is_ok_and(|url| url::is_of_example(&url))
}

/// Starts the built-in API when one of these addresses is its own. If the port is taken, whoever has it answers.
pub async fn serve_if_among<'a>(addresses: impl IntoIterator<Item = &'a Url>) {
    if addresses.into_iter().any(url::is_of_example)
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
pub fn write_example(path: &Path, example: Example, locale: Locale) -> Result<()> {
    let copy =
        Project { id: uuid::Uuid::new_v4().to_string(), ..Project::from_bytes(example.file(locale).1.as_bytes())? };
    files::create(path, &copy.to_text())
}

#[test]
fn the_checks_know_the_address_that_it_serves() {
    assert_eq!(ORIGIN, url::EXAMPLE_ORIGIN);
}
