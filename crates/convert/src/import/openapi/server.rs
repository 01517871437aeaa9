//! Where an operation is sent.

use serde_json::Value;
use toolbooth_core::wire::url;

use super::Source;
use crate::import::address::Address;
use crate::import::operation::Operation;
use crate::import::{Lenient, first};

pub fn read(source: Source<'_>, operation: &mut Operation) {
    let url = if source.document.is_swagger() { of_swagger(source) } else { of_servers(source.nearest("servers")) };
    let url = url.strip_prefix("//").unwrap_or(&url);
    let names_host = url.split('/').next().is_some_and(|start| start.trim_matches('.').contains(['.', ':', '{']));
    let address = Address::split(url);
    let base = if names_host { address.path } else { url.trim_start_matches('.') }.trim_matches('/');
    // Some documents tell two operations on one path apart by a fragment.
    let path = source.path.split('#').next().unwrap_or_default().trim().trim_start_matches('/');
    let slash = if base.is_empty() { "" } else { "/" };

    // What is known of an unknown server goes into the path, and so does a variable that has no default.
    if names_host && url::parse(&address.origin).is_ok() && !base.contains('{') {
        operation.server = format!("{}{slash}{base}", address.origin);
        operation.action.path = format!("/{path}");
    } else {
        operation.server = if names_host { address.origin } else { String::new() };
        operation.action.path = format!("{slash}{base}/{path}");
    }
    operation.sign_ins.extend(address.login);
}

fn of_swagger(source: Source<'_>) -> String {
    let (root, schemes) = (source.document.root, source.nearest("schemes"));
    let is_plain = schemes.contains(&"http".into()) && !schemes.contains(&"https".into());
    let base = root["basePath"].text().trim_start_matches('/');
    match root["host"].text().trim_end_matches('/') {
        "" => format!("/{base}"),
        host if host.contains("://") => format!("{host}/{base}"),
        host => format!("{}://{host}/{base}", if is_plain { "http" } else { "https" }),
    }
}

/// The first that is absolute, or else the first.
fn of_servers(servers: &[Value]) -> String {
    let filled = |server: &Value| {
        server["variables"].members().fold(server["url"].text().trim().to_owned(), |url, (name, variable)| {
            match first([variable["default"].text(), variable["enum"][0].text()]) {
                "" if variable["default"] != "" => url,
                // A default is plain text. One that held a variable could double the URL at each step.
                value => url.replace(&format!("{{{name}}}"), &value.replace('{', "%7B")),
            }
        })
    };
    let absolute = servers.iter().map(filled).find(|url| url.contains("://"));
    absolute.or_else(|| servers.first().map(filled)).unwrap_or_default()
}
