//! curl commands, as browsers copy them and as manuals print them.

mod bash;
mod cmd;
mod options;
mod token;

use toolbooth_core::project::KeyLocation;
use toolbooth_core::wire::encode;
use toolbooth_core::{Message, Result};

use super::address::Address;
use super::note::Note;
use super::operation::{self, Operation};
use super::recorded::{Body, Field};
use super::sign_in::SignIn;
use super::{Format, Import};
use options::Argument;

pub fn read(text: &str) -> Option<Result<Import>> {
    Some(operations(text)?.and_then(|operations| operation::gather(Format::Curl, "", "", operations)?.unless_empty()))
}

/// One for each curl command. None when the text does not begin with one.
pub fn operations(text: &str) -> Option<Result<Vec<Operation>>> {
    Some(commands(text)?.and_then(|mut commands| {
        let sign_ins: Vec<_> = commands.iter().filter_map(Command::token_sign_in).collect();
        // Of several token requests, nothing says which one serves which command.
        let oauth = sign_ins.first().filter(|_| sign_ins.len() == 1 && commands.len() > 1);
        commands.retain(|command| oauth.is_none() || command.token_sign_in().is_none());
        let mut operations = commands.into_iter().map(Command::finish).collect::<Result<Vec<_>>>()?;
        if let Some(oauth) = oauth {
            for operation in &mut operations {
                token::lend(oauth, operation);
            }
        }
        Ok(operations)
    }))
}

/// The sign-in of a text that holds a token request and no other command.
pub fn lone_token_request(text: &str) -> Option<SignIn> {
    let [command] = &commands(text)?.ok()?[..] else { return None };
    command.token_sign_in()
}

fn commands(text: &str) -> Option<Result<Vec<Command>>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = text.split_inclusive('\n');
    let is_preamble = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
    let preamble: usize = lines.by_ref().take_while(is_preamble).map(str::len).sum();
    let text = text[preamble..].trim();
    arguments(&text.split_whitespace().take(3).collect::<Vec<_>>())?;
    let commands = if cmd::is_meant(text) { cmd::commands(text) } else { bash::commands(text) };
    Some(commands.map(|all| all.iter().filter_map(|words| arguments(words)).map(Command::read).collect()))
}

/// What follows `curl`, which a prompt may precede.
fn arguments<Word: AsRef<str>>(words: &[Word]) -> Option<&[Word]> {
    let start = words.iter().position(|word| !matches!(word.as_ref(), "$" | ">" | "%" | "sudo"))?;
    let program = words[start].as_ref().trim_end_matches(['\\', '^']).rsplit(['/', '\\']).next()?.to_ascii_lowercase();
    matches!(program.as_str(), "curl" | "curl.exe").then(|| &words[start + 1..])
}

#[derive(Default)]
struct Command {
    operation: Operation,
    urls: Vec<String>,
    method: Option<String>,
    /// The method that other options imply.
    implied: Option<&'static str>,
    headers: Vec<Field>,
    /// Encoded, like `data`.
    query: Vec<String>,
    data: Vec<String>,
    parts: Vec<Field>,
    data_in_query: bool,
    is_json: bool,
}

impl Command {
    fn read(words: &[String]) -> Self {
        let mut command = Self::default();
        for argument in options::parse(words) {
            match argument {
                Argument::Url(url) => command.urls.push(url.into()),
                Argument::Option(name, value) => command.take(name, value),
            }
        }
        command
    }

    fn url(&self) -> Option<&str> {
        self.urls.iter().find(|url| url.contains("://")).or(self.urls.first()).map(String::as_str)
    }

    fn take(&mut self, option: &str, value: &str) {
        match option {
            "url" => self.urls.push(value.into()),
            "request" => self.method = Some(value.into()),
            "head" => self.implied = Some("HEAD"),
            "get" => self.data_in_query = true,
            "header" => match value.split_once(':') {
                // With a colon and no value, it only removes one of curl's own headers.
                Some((_, value)) if value.trim().is_empty() => {}
                Some((name, value)) => self.headers.push(Field::new(name.trim(), value.trim())),
                None if value.ends_with(';') => self.headers.push(Field::new(value.trim_end_matches(';'), "")),
                None => self.ignore(option),
            },
            "user-agent" => self.headers.push(Field::new("User-Agent", value)),
            "referer" => self.headers.push(Field::new("Referer", value)),
            "cookie" if value.contains(['=', '{']) => {
                self.operation.sign_ins.push(SignIn::key("Cookie", KeyLocation::Header, value));
            }
            "user" => {
                let (user, password) = value.split_once(':').unwrap_or((value, "<asked for>"));
                self.operation.sign_ins.push(SignIn::basic(user, password));
            }
            "oauth2-bearer" => self.operation.sign_ins.push(SignIn::bearer(value)),
            "data" | "data-ascii" | "data-binary" | "data-raw" | "json" => {
                self.is_json |= option == "json";
                if option != "data-raw" && value.starts_with('@') {
                    self.implied.get_or_insert("POST");
                    self.operation.notes.insert(Note::BodyFromFile);
                } else {
                    self.data.push(value.into());
                }
            }
            "data-urlencode" => self.data.push(encoded(value)),
            "url-query" => self.query.push(value.strip_prefix('+').map_or_else(|| encoded(value), str::to_owned)),
            "form" | "form-string" => {
                let (name, value) = value.split_once('=').unwrap_or((value, ""));
                self.implied.get_or_insert("POST");
                self.operation.notes.insert(Note::Multipart);
                if option == "form" && value.starts_with(['@', '<']) {
                    self.operation.notes.insert(Note::FileUpload { name: name.into() });
                } else {
                    self.parts.push(Field::new(name, value.trim_matches('"')));
                }
            }
            "upload-file" => {
                self.implied = Some("PUT");
                self.operation.notes.insert(Note::BodyFromFile);
            }
            "max-time" => {
                let is_allowed = |seconds: f64| toolbooth_core::limits::TIMEOUT_SECONDS.contains(&seconds);
                self.operation.action.timeout_seconds =
                    value.parse().ok().filter(|_| value.parse().is_ok_and(is_allowed));
            }
            "cookie" | "digest" | "ntlm" | "negotiate" | "aws-sigv4" | "cert" | "key" | "insecure" | "proxy"
            | "config" | "unix-socket" | "netrc" | "resolve" | "connect-to" => self.ignore(option),
            // The rest only changes how curl itself behaves.
            _ => {}
        }
    }

    fn ignore(&mut self, option: &str) {
        self.operation.notes.insert(Note::OptionIgnored { option: format!("--{option}") });
    }

    fn finish(mut self) -> Result<Operation> {
        let url = self.url().ok_or(Message::MissingUrl)?.to_owned();
        let address = Address::split(&url);
        if !address.origin.is_empty() && !address.origin.contains('{') {
            toolbooth_core::wire::url::parse(&address.origin)?;
        }
        if self.data_in_query {
            self.query.append(&mut self.data);
        }
        if self.is_json {
            for name in ["Content-Type", "Accept"] {
                if !self.headers.iter().any(|header| header.name.eq_ignore_ascii_case(name)) {
                    self.headers.push(Field::new(name, "application/json"));
                }
            }
        }
        let mut operation = self.operation;
        let implied = self.implied.unwrap_or(if self.data.is_empty() { "GET" } else { "POST" });
        operation.set_method(self.method.as_deref().unwrap_or(implied));
        operation.server = address.origin;
        operation.sign_ins.extend(address.login);
        // As in curl, a header replaces what an option would send under its name.
        let is_replaced =
            |sign_in: &mut SignIn| self.headers.iter().any(|it| it.name.eq_ignore_ascii_case(sign_in.carrier()));
        let replaced: Vec<_> = operation.sign_ins.extract_if(.., is_replaced).collect();
        operation.secrets.extend(replaced.into_iter().filter_map(|sign_in| sign_in.secret));
        operation.record_path(address.path, Vec::new());
        operation.record_query(Field::decode_all(&format!("{}&{}", address.query, self.query.join("&"))));
        let body = if operation.notes.contains(&Note::Multipart) {
            Body::Form(self.parts)
        } else if operation.notes.contains(&Note::BodyFromFile) && self.data.is_empty() {
            Body::Unknown
        } else {
            Body::Text(self.data.join(if self.is_json { "" } else { "&" }))
        };
        operation.record_content(self.headers, body);
        Ok(operation)
    }
}

/// `name=text`, as `--data-urlencode` sends it. `name@file` keeps only its name.
fn encoded(field: &str) -> String {
    match (field.split_once('='), field.split_once('@')) {
        (Some(("", text)), _) => encode(text),
        (Some((name, text)), _) => format!("{name}={}", encode(text)),
        (None, Some((name, _))) => format!("{name}="),
        (None, None) => encode(field),
    }
}
