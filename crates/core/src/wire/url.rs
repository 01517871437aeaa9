//! URLs as people type them.

use std::net::Ipv4Addr;

use url::{Host, Position, Url};

use crate::template::Template;
use crate::{Message, Result};

/// Where the examples' built-in API listens.
pub const EXAMPLE_ORIGIN: &str = "http://127.0.0.1:18417";

/// Reads an absolute HTTP URL whose environment values are already written in. A credential may follow its origin.
pub fn parse(text: &str) -> Result<Url> {
    let text = text.trim();
    if text.is_empty() {
        return Err(Message::MissingUrl);
    }
    let (origin, rest) = text.split_at(text.len() - after_origin(text).len());
    let rest = Template::new(rest).fill_credentials(|_| Some(""));
    if let Some(name) = Template::new(format!("{origin}{rest}")).holes().next() {
        return Err(Message::VariableNotAllowed { name: name.into() });
    }
    let is_http = text.split_once("://").is_some_and(|(scheme, _)| matches!(&*scheme.to_lowercase(), "http" | "https"));
    if !is_http {
        return Err(Message::UrlNeedsScheme);
    }
    let mut url = Url::parse(text).map_err(|error| Message::InvalidUrl { detail: error.to_string() })?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err(Message::UrlHoldsLogin);
    }
    url.set_fragment(None);
    Ok(url)
}

/// An OAuth token's address. A client secret only travels in the clear within this computer.
pub fn parse_token_url(text: &str) -> Result<Url> {
    let url = parse(text)?;
    if url.scheme() == "https" || is_loopback(&url) { Ok(url) } else { Err(Message::TokenUrlNotHttps) }
}

/// The path and the query of a URL that may have been redacted, and so may no longer parse.
pub fn after_origin(url: &str) -> &str {
    let Some((_, rest)) = url.split_once("://").filter(|(scheme, _)| matches!(*scheme, "http" | "https")) else {
        return url;
    };
    &rest[rest.find(['/', '?']).unwrap_or(rest.len())..]
}

pub fn is_of_example(url: &Url) -> bool {
    url[..Position::BeforePath] == *EXAMPLE_ORIGIN
}

/// Whether it travels in the clear. The examples' address is never meant for callers.
pub fn is_unencrypted(url: &Url) -> bool {
    url.scheme() == "http" && !is_of_example(url)
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// Whether the internet has no way to it. Only the URL is read: a public name can still lead to a private address.
pub fn is_private(url: &Url) -> bool {
    const PRIVATE_DOMAINS: [&str; 7] = ["localhost", "local", "internal", "lan", "home", "corp", "arpa"];
    let is_private_v4 = |address: Ipv4Addr| {
        let is_carrier_grade = matches!(address.octets(), [100, 64..128, ..]);
        address.is_loopback()
            || address.is_private()
            || address.is_link_local()
            || address.is_unspecified()
            || is_carrier_grade
    };
    match url.host() {
        Some(Host::Domain(name)) => {
            name.trim_end_matches('.').rsplit_once('.').is_none_or(|(_, last)| PRIVATE_DOMAINS.contains(&last))
        }
        Some(Host::Ipv4(address)) => is_private_v4(address),
        Some(Host::Ipv6(address)) => {
            address.to_ipv4_mapped().is_some_and(is_private_v4)
                || address.is_loopback()
                || address.is_unspecified()
                || address.is_unique_local()
                || address.is_unicast_link_local()
        }
        None => false,
    }
}

/// Adds `name=value` fields that are already encoded.
pub(crate) fn extend_query(url: &mut Url, fields: impl IntoIterator<Item = String>) {
    let all = url.query().map(str::to_owned).into_iter().chain(fields);
    let all: Vec<_> = all.filter(|field| !field.is_empty()).collect();
    url.set_query((!all.is_empty()).then(|| all.join("&")).as_deref());
}
