//! What curl's options do to its request.

use std::collections::HashSet;

use serde_json::Value;
use toolbooth_core::project::KeyLocation;
use toolbooth_core::template::Template;
use toolbooth_core::wire::{self, FORM, JSON, encode};
use toolbooth_core::{Message, Result, json, limits};

use super::glob;
use super::options::{self, Argument};
use super::variables::Variables;
use crate::import::address::Address;
use crate::import::cause::Cause;
use crate::import::first;
use crate::import::holes::Holes;
use crate::import::note::{Note, Notes};
use crate::import::operation::Operation;
use crate::import::recorded::{Body, Field};
use crate::import::sign_in::SignIn;

/// Each gets a copy of the body.
const MOST_URLS: usize = 32;

/// The options that hold for some URLs: all of a command, or its part up to `--next`.
#[derive(Default)]
pub struct Command {
    pub(super) urls: Vec<String>,
    pub(super) headers: Vec<Field>,
    /// Encoded, like `query`.
    pub(super) data: Option<String>,
    pub(super) parts: Vec<Field>,
    pub(super) login: Option<SignIn>,
    method: Option<String>,
    query: Vec<String>,
    cookies: Vec<String>,
    /// The last value of each other option, and the switches that are on.
    settings: Vec<(&'static str, String)>,
    /// The names of curl's own headers that it is told not to send.
    removed_headers: Vec<String>,
    /// The holes that stand for values which the text does not give.
    unknowns: HashSet<String>,
    notes: Notes,
    obstacle: Option<Cause>,
}

impl Command {
    /// `input` is what the shell feeds it, and `unknowns` the holes that the shell left.
    pub fn read_all(words: &[String], input: Option<&str>, unknowns: &HashSet<String>) -> Vec<Self> {
        let (mut all, mut command, mut variables) = (Vec::new(), Self::default(), Variables::default());
        for argument in options::parse(words) {
            let (option, value) = match argument {
                Argument::Url(url) => ("url", Some(url.into())),
                Argument::Option(option, value) => (option, Some(value.into())),
                Argument::Expanded(option, value) => (option, variables.expand(value, unknowns)),
                Argument::Switch("next", _) => {
                    all.push(std::mem::take(&mut command));
                    continue;
                }
                Argument::Switch(option, true) => (option, Some(String::new())),
                Argument::Switch(option, false) => {
                    command.settings.retain(|(name, _)| *name != option);
                    continue;
                }
                Argument::Unreadable(cause) => {
                    command.leave_out(cause);
                    continue;
                }
            };
            let Some(value) = value else {
                command.leave_out(unsupported(&format!("expand-{option}")));
                continue;
            };
            let written = Template::new(&value);
            let open = written.holes().filter(|name| unknowns.contains(*name) || variables.unknowns.contains(*name));
            command.unknowns.extend(open.map(str::to_owned));
            if option != "variable" {
                command.take(option, &value, input);
            } else if variables.set(&value) {
                variables.unknowns.extend(command.unknowns.iter().cloned());
            } else {
                command.leave_out(unsupported(option));
            }
        }
        all.push(command);
        all
    }

    fn take(&mut self, option: &'static str, value: &str, input: Option<&str>) {
        match option {
            "url" if !value.starts_with('@') => self.urls.push(value.into()),
            "request" => self.method = Some(value.into()),
            "header" if !value.starts_with('@') => self.take_header(value),
            "cookie" if value.is_empty() => {}
            "cookie" if value.contains(['=', '{']) => self.cookies.push(value.into()),
            "user" => {
                let (user, password) = value.split_once(':').unwrap_or((value, "<asked for>"));
                self.login = Some(SignIn::basic(user, password));
            }
            "data" | "data-ascii" | "data-binary" | "data-raw" | "json" => self.take_data(option, value, input),
            "data-urlencode" => {
                let field = self.encoded(value);
                self.add_data("&", &field);
            }
            "url-query" => {
                let field = value.strip_prefix('+').map_or_else(|| self.encoded(value), str::to_owned);
                self.query.push(field);
            }
            "form" | "form-string" => {
                let (name, value) = value.split_once('=').unwrap_or((value, ""));
                self.notes.insert(Note::Multipart);
                if option == "form" && value.starts_with(['@', '<']) {
                    self.notes.insert(Note::FileUpload { name: name.into() });
                } else {
                    self.parts.push(Field::new(name, value.trim_matches('"')));
                }
            }
            "url" | "header" | "cookie" | "config" | "netrc" | "netrc-file" | "netrc-optional" | "etag-compare" => {
                self.leave_out(Cause::OptionReadsFile { option: format!("--{option}") });
            }
            "digest" | "ntlm" | "ntlm-wb" | "negotiate" | "anyauth" | "aws-sigv4" => {
                self.leave_out(Cause::SignIn { scheme: format!("--{option}") });
            }
            "unix-socket"
            | "abstract-unix-socket"
            | "resolve"
            | "connect-to"
            | "request-target"
            | "time-cond"
            | "continue-at"
            | "crlf"
            | "haproxy-protocol"
            | "haproxy-clientip" => self.leave_out(unsupported(option)),
            // The request is the same without these, but it may not get through.
            "cert" | "key" | "cacert" | "insecure" | "proxy" | "preproxy" | "socks4" | "socks4a" | "socks5"
            | "socks5-hostname" => _ = self.notes.insert(Note::OptionIgnored { option: format!("--{option}") }),
            _ => self.set(option, value),
        }
    }

    fn set(&mut self, option: &'static str, value: &str) {
        self.settings.retain(|(name, _)| *name != option);
        self.settings.push((option, value.into()));
    }

    fn setting(&self, option: &str) -> Option<&str> {
        self.settings.iter().find(|(name, _)| *name == option).map(|(_, value)| value.as_str())
    }

    fn has(&self, option: &str) -> bool {
        self.setting(option).is_some()
    }

    fn leave_out(&mut self, cause: Cause) {
        self.obstacle.get_or_insert(cause);
    }

    fn take_header(&mut self, line: &str) {
        match line.split_once(':') {
            Some((name, value)) if value.trim().is_empty() => self.removed_headers.push(name.trim().into()),
            Some((name, value)) => self.headers.push(Field::new(name.trim(), value.trim())),
            None if line.ends_with(';') => self.headers.push(Field::new(line.trim_end_matches(';'), "")),
            None if Template::new(line).has_holes() => self.leave_out(unsupported("header")),
            // curl does not send it either.
            None => _ = self.notes.insert(Note::OptionIgnored { option: "--header".into() }),
        }
    }

    fn take_data(&mut self, option: &'static str, value: &str, input: Option<&str>) {
        self.set(option, "");
        let text = match (value.strip_prefix('@').filter(|_| option != "data-raw"), input) {
            (None, _) => value.into(),
            (Some("-"), Some(input)) if matches!(option, "data-binary" | "json") => input.into(),
            (Some("-"), Some(input)) => input.replace(['\r', '\n'], ""),
            (Some(_), _) => {
                self.notes.insert(Note::BodyFromFile);
                String::new()
            }
        };
        self.add_data(if option == "json" { "" } else { "&" }, &text);
    }

    fn add_data(&mut self, separator: &str, text: &str) {
        let data = self.data.get_or_insert_default();
        data.extend([if data.is_empty() { "" } else { separator }, text]);
    }

    /// `name=text`, as `--data-urlencode` sends it. The model writes the text of `name@file`.
    fn encoded(&mut self, field: &str) -> String {
        let escape = |text| encode(text).replace("%20", "+");
        match (field.split_once('='), field.split_once('@')) {
            (Some(("", text)), _) => escape(text),
            (Some((name, text)), _) => format!("{name}={}", escape(text)),
            (None, Some(("", _))) => {
                self.notes.insert(Note::BodyFromFile);
                String::new()
            }
            (None, Some((name, _))) => {
                self.notes.insert(Note::FileUpload { name: name.into() });
                self.unknowns.insert("file".into());
                format!("{name}={}", toolbooth_core::template::hole("file"))
            }
            (None, None) => escape(field),
        }
    }

    pub(super) fn method(&self) -> &str {
        self.method.as_deref().unwrap_or(match self.data {
            _ if self.has("head") => "HEAD",
            _ if self.has("upload-file") => "PUT",
            _ if self.notes.contains(&Note::Multipart) => "POST",
            Some(_) if !self.has("get") => "POST",
            _ => "GET",
        })
    }

    pub(super) fn is_readable(&self) -> bool {
        self.obstacle.is_none() && self.urls.len() == 1
    }

    /// One for each URL.
    pub fn operations(&self) -> Result<Vec<Operation>> {
        let is_url = |word: &&String| {
            word.contains("://") || word.split_once('/').is_some_and(|(host, _)| host.contains(['.', ':', '{']))
        };
        let surest = self.urls.iter().find(is_url).or(self.urls.first());
        let obstacle = match self.urls.len() {
            _ if self.obstacle.is_some() => self.obstacle.clone(),
            0 => return Err(Message::MissingUrl),
            1 => None,
            2..=MOST_URLS => (!self.urls.iter().all(|word| is_url(&word))).then_some(Cause::StrayWord),
            _ => Some(Cause::UrlPattern),
        };
        let Some(obstacle) = obstacle else { return self.urls.iter().map(|url| self.operation(url)).collect() };
        let mut operation = surest.and_then(|url| self.operation(url).ok()).unwrap_or_default();
        operation.obstacle = Some(obstacle);
        Ok(vec![operation])
    }

    fn operation(&self, written: &str) -> Result<Operation> {
        let mut operation = Operation { notes: self.notes.clone(), ..Operation::default() };
        let mut unknowns = self.unknowns.clone();
        let url = glob::resolve(written, !self.has("globoff"), &mut unknowns).unwrap_or_else(|| {
            operation.leave_out(Cause::UrlPattern);
            written.into()
        });
        let scheme = self.setting("proto-default").filter(|_| !url.contains("://"));
        let url = scheme.map_or_else(|| url.clone(), |scheme| format!("{scheme}://{url}"));
        let address = Address::split(&url);
        if !address.origin.is_empty() && !address.origin.contains('{') && operation.obstacle.is_none() {
            wire::url::parse(&address.origin)?;
        }
        operation.holes = Holes::Literal { but: unknowns };
        operation.set_method(self.method());
        operation.server = address.origin;
        let is_allowed = |seconds: &&str| seconds.parse().is_ok_and(|it| limits::TIMEOUT_SECONDS.contains(&it));
        operation.action.timeout_seconds = self.setting("max-time").filter(is_allowed).and_then(|it| it.parse().ok());
        if self.has("path-as-is") && address.path.split('/').any(|segment| matches!(segment, "." | "..")) {
            operation.leave_out(Cause::PathRewritten);
        }
        operation.record_path(address.path, Vec::new());

        // With `--get`, curl puts the data in place of what `--url-query` adds.
        let further = self.data.clone().filter(|_| self.has("get")).unwrap_or_else(|| self.query.join("&"));
        operation.record_encoded_query(&format!("{}&{further}", address.query));
        self.sign_in(address.login, &mut operation);
        let body = self.body(&mut operation);
        let headers = self.all_headers(&body, &mut operation);
        operation.record_content(headers, body);
        Ok(operation)
    }

    /// A header replaces what an option would send under its name.
    fn is_overruled(&self, header: &str) -> bool {
        let written = self.headers.iter().map(|header| &header.name);
        written.chain(&self.removed_headers).any(|name| name.eq_ignore_ascii_case(header))
    }

    fn sign_in(&self, in_url: Option<SignIn>, operation: &mut Operation) {
        let cookie = (!self.cookies.is_empty()).then(|| self.cookies.join("; "));
        let cookie = cookie.map(|cookie| SignIn::key("Cookie", KeyLocation::Header, &cookie));
        let logins = [self.setting("oauth2-bearer").map(SignIn::bearer), self.login.clone(), in_url];
        let ranked = logins.into_iter().flatten().enumerate().chain(cookie.map(|cookie| (0, cookie)));
        for (rank, sign_in) in ranked {
            if rank == 0 && !self.is_overruled(sign_in.carrier()) {
                operation.sign_ins.push(sign_in);
            } else {
                operation.secrets.extend(sign_in.secret);
            }
        }
    }

    fn body(&self, operation: &mut Operation) -> Body {
        let is_from_file = self.notes.contains(&Note::BodyFromFile);
        if is_from_file && (self.has("get") || self.data.as_ref().is_none_or(|data| !data.is_empty())) {
            operation.leave_out(Cause::OptionReadsFile { option: "--data".into() });
        }
        match self.data.as_ref().filter(|_| !self.has("get")) {
            _ if self.notes.contains(&Note::Multipart) => Body::Form(self.parts.clone()),
            _ if is_from_file || self.has("upload-file") => {
                operation.notes.insert(Note::BodyFromFile);
                Body::Unknown
            }
            Some(data) => Body::Text(with_straight_quotes(data)),
            None => Body::None,
        }
    }

    fn all_headers(&self, body: &Body, operation: &mut Operation) -> Vec<Field> {
        let has_text = matches!(body, Body::Text(text) if !text.is_empty());
        let is_removed = |name: &String| name.eq_ignore_ascii_case("content-type");
        if has_text && self.removed_headers.iter().any(is_removed) {
            operation.leave_out(Cause::NoContentType);
        }
        // With a body, it would be a `Content-Range`.
        if self.has("range") && !matches!(body, Body::None) {
            operation.leave_out(unsupported("range"));
        }
        let range = |range: &str| format!("bytes={range}{}", if range.contains('-') { "" } else { "-" });
        let range = self.setting("range").map(range);
        let json = self.has("json").then_some(JSON);
        let implied = [
            ("User-Agent", self.setting("user-agent")),
            ("Referer", self.setting("referer").map(|url| url.trim_end_matches(";auto"))),
            ("Range", range.as_deref()),
            ("Content-Type", json.or(matches!(body, Body::Text(_)).then_some(FORM))),
            ("Accept", json),
        ];
        let implied = implied.into_iter().map(|(name, value)| Field::new(name, first(value)));
        let implied = implied.filter(|header| !header.value.is_empty() && !self.is_overruled(&header.name));
        self.headers.iter().cloned().chain(implied).collect()
    }
}

fn unsupported(option: &str) -> Cause {
    Cause::OptionUnsupported { option: format!("--{option}") }
}

/// Only where that makes JSON of a text that was none.
fn with_straight_quotes(text: &str) -> String {
    let is_json = |text: &str| json::parse::<Value>(text).is_ok_and(|value| json::is_container(&value));
    let straight = text.replace(['“', '”', '„'], "\"");
    if straight != text && !is_json(text) && is_json(&straight) { straight } else { text.into() }
}
