//! Where a project sends each secret.

use indexmap::IndexSet;

use super::{Environment, Project, Service};
use crate::wire::url;

impl Project {
    pub fn origins_of(&self, credential: &str, environment: Option<&Environment>) -> IndexSet<String> {
        let functions = self.functions.iter().filter(|function| function.credential() == Some(credential));
        let services = self.web_services.iter().filter(|service| service.auth.credential() == Some(credential));
        let of_functions = functions.filter_map(|function| origin(&function.endpoint_url, environment));
        of_functions.chain(services.flat_map(|service| service.origins(environment))).collect()
    }
}

impl Service {
    /// With OAuth, the token's destination counts too: a token is as good as the secret that buys it.
    pub fn origins(&self, environment: Option<&Environment>) -> IndexSet<String> {
        let addresses = self.auth.token_url().into_iter().chain([self.base_url.as_str()]);
        addresses.filter_map(|text| origin(text, environment)).collect()
    }
}

fn origin(text: &str, environment: Option<&Environment>) -> Option<String> {
    let url = url::parse(&Environment::resolve(environment, text).ok()?).ok()?;
    Some(url.origin().ascii_serialization())
}
