//! Checks of the fields that several kinds of tool have.

use std::collections::HashSet;

use serde_json::Number;
use url::Url;

use crate::project::{
    Environment, Extra, Pair, Project, Purpose, SavedResponse, Spot, Subject, Templated, TypedSecret, mistyped,
};
use crate::reading::Reading;
use crate::secret::NOT_KEPT;
use crate::template::{CallValue, Piece, Template};
use crate::wire::{is_header_name, is_header_value};
use crate::{Message, Problem, Result, Severity, limits, names};

/// Fewer words than this cannot say when to call a tool.
const SHORTEST_DESCRIPTION: usize = 4;

/// First words of the names of tools that a retry would run twice.
const CREATING_VERBS: [&str; 12] =
    ["create", "open", "add", "book", "send", "order", "pay", "creer", "ouvrir", "ajouter", "reserver", "envoyer"];

/// A slip in one of these keys would switch its protection off.
const SAFEGUARDS: [&str; 5] =
    ["failWhen", "hideFromModel", "mustComeFromCaller", "onlyIfCallerAsks", "keepFullResponse"];

pub struct Report<'a> {
    pub project: &'a Project,
    environment: Option<&'a Environment>,
    subject: Option<Subject>,
    pub problems: Vec<Problem>,
}

impl<'a> Report<'a> {
    pub fn new(project: &'a Project, environment: Option<&'a Environment>, subject: Option<Subject>) -> Self {
        Self { project, environment, subject, problems: Vec::new() }
    }

    fn add(&mut self, severity: Severity, field: &str, message: Message) -> &mut Problem {
        self.problems.push_mut(Problem { subject: self.subject.clone(), ..Problem::new(severity, field, message) })
    }

    pub fn error(&mut self, field: &str, message: Message) -> &mut Problem {
        self.add(Severity::Error, field, message)
    }

    pub fn warning(&mut self, field: &str, message: Message) -> &mut Problem {
        self.add(Severity::Warning, field, message)
    }

    pub fn hint(&mut self, field: &str, message: Message) -> &mut Problem {
        self.add(Severity::Hint, field, message)
    }

    pub fn unknown_keys(&mut self, field: &str, extra: &Extra) {
        for fault in mistyped::faults(field, extra) {
            self.error("", fault);
        }
        for key in mistyped::without_notes(extra).keys() {
            let is_like = |known: &&str| {
                strsim::osa_distance(&known.to_lowercase(), &key.to_lowercase().replace(['_', '-'], "")) <= 1
            };
            let meant = SAFEGUARDS.into_iter().filter(|known| known != key).find(is_like);
            let key = if field.is_empty() { key.clone() } else { format!("{field}.{key}") };
            match meant {
                Some(meant) => self.error("", Message::MisspeltSafeguard { key, meant: meant.into() }),
                None => self.warning("", Message::UnknownKey { key }),
            };
        }
    }

    pub fn unknown_keys_in<'e>(&mut self, list: &str, extras: impl Iterator<Item = &'e Extra>) {
        for (index, extra) in extras.enumerate().filter(|(_, extra)| !extra.is_empty()) {
            self.unknown_keys(&format!("{list}.{index}"), extra);
        }
    }

    /// Each row of `list` needs a name of its own, under `key`.
    pub fn names<N: AsRef<str>>(&mut self, list: &str, key: &str, names: impl Iterator<Item = N>) {
        let mut seen = HashSet::new();
        for (index, name) in names.enumerate() {
            let name = name.as_ref();
            if name.trim().is_empty() {
                self.error(&format!("{list}.{index}.{key}"), Message::MissingName);
            } else if !seen.insert(name.to_owned()) {
                self.error(&format!("{list}.{index}.{key}"), Message::DuplicateName { name: name.into() });
            }
        }
    }

    /// The name that a model or a script uses.
    pub fn identifier(&mut self, field: &str, name: &str) {
        if name.trim().is_empty() {
            self.error(field, Message::MissingName);
        } else if !names::is_snake_case(name) {
            self.warning(field, Message::NameStyle).fix = Some(names::snake_case(name)).filter(|fix| !fix.is_empty());
        }
    }

    pub fn description(&mut self, description: &str) {
        match description.split_whitespace().count() {
            0 => _ = self.warning("description", Message::MissingDescription),
            1..SHORTEST_DESCRIPTION => _ = self.hint("description", Message::VagueDescription),
            _ => {}
        }
    }

    /// `sent` is all that the request holds, as one text.
    pub fn repeats(&mut self, name: &str, posts: bool, sent: &str) {
        let creates = name.split('_').next().is_some_and(|verb| CREATING_VERBS.contains(&verb));
        if posts && creates && !sent.to_lowercase().contains("idempoten") && !sent.contains(CallValue::Key.name()) {
            self.hint("description", Message::NoIdempotencyKey);
        }
    }

    fn readings(&mut self, field: &str, purpose: Purpose, text: &str) {
        for piece in Template::new(text).pieces() {
            let reading = match piece {
                // One that is too mistyped to make a hole would be spoken with its braces.
                Piece::Text(text) if purpose == Purpose::Speech => {
                    text.split_once("{{").and_then(|(_, rest)| rest.split("}}").next()?.split_once('|')).map(|it| it.1)
                }
                piece => piece.reading(),
            };
            match reading.map(str::parse::<Reading>) {
                Some(_) if purpose.is_request() => _ = self.error(field, Message::ReadingInRequest),
                Some(Err(fault)) => _ = self.warning(field, fault),
                Some(Ok(_)) | None => {}
            }
        }
    }

    pub fn credential(&mut self, field: &str, id: &str) {
        if let Err(unknown) = self.project.credential(id) {
            self.error(field, if id.is_empty() { Message::MissingCredential } else { unknown });
        }
    }

    pub fn timeout(&mut self, seconds: Option<&Number>) {
        if seconds.is_some_and(|seconds| !seconds.as_f64().is_some_and(|s| limits::TIMEOUT_SECONDS.contains(&s))) {
            self.error("timeoutSeconds", Message::TimeoutOutOfRange);
        }
    }

    /// None when it is invalid, or when the environment lacks a value that it needs.
    pub fn url(&mut self, field: &str, text: &str, parse: fn(&str) -> Result<Url>) -> Option<Url> {
        let (project, current) = (self.project, self.environment);
        for other in project.environments.iter().filter(|other| Some(*other) != current) {
            let own = Environment::resolve(Some(other), text).ok().filter(|resolved| resolved != text);
            if let Some(fault) = own.and_then(|resolved| parse(&resolved).err()) {
                self.warning(
                    field,
                    Message::InEnvironment { environment: other.name.clone(), fault: fault.translated() },
                );
            }
        }
        let resolved = Environment::resolve(self.environment, text).ok()?;
        let error = match parse(&resolved) {
            Ok(url) => return Some(url),
            Err(error) => error,
        };
        let is_bare_host =
            error == Message::UrlNeedsScheme && resolved == text && text.contains('.') && !text.contains("//");
        self.error(field, error).fix = is_bare_host.then(|| format!("https://{}", text.trim()));
        None
    }

    /// The environment's values, the credentials and the typed secrets in its texts.
    pub fn templates(&mut self, mut holder: impl Templated) {
        holder.visit_templates(&mut |Spot { field, purpose, .. }, text| {
            let resolved = Environment::resolve(self.environment, text);
            if purpose.is_request() && resolved.as_ref().unwrap_or(text).contains(NOT_KEPT) {
                self.error(field, Message::SecretNotKept);
            }
            self.readings(field, purpose, text);
            if let Err(unset) = resolved {
                self.warning(field, unset);
            } else if purpose == Purpose::Speech && text.chars().count() > limits::SPOKEN_CHARS {
                self.warning(field, Message::TooLongToSpeak { limit: limits::SPOKEN_CHARS });
            }
        });
        for TypedSecret { field, name, .. } in self.project.typed_secrets(holder.clone()) {
            self.warning(&field, Message::SecretInHeader { name });
        }
        for (field, id) in holder.resolved(self.environment).unwrap_or(holder).credentials() {
            self.credential(&field, &id);
        }
    }

    pub fn header_name(&mut self, field: &str, name: &str) {
        if name.trim().is_empty() {
            self.error(field, Message::MissingName);
        } else if !is_header_name(name.trim()) {
            self.error(field, Message::InvalidHeaderName { name: name.into() });
        }
    }

    /// `replaced` is the header that the sign-in sets.
    pub fn headers(&mut self, headers: &[Pair], replaced: Option<&str>) {
        self.unknown_keys_in("headers", headers.iter().map(|header| &header.extra));
        for (index, Pair { name, value, .. }) in headers.iter().enumerate() {
            self.header_name(&format!("headers.{index}.name"), name);
            let (field, name) = (format!("headers.{index}.value"), name.trim().to_owned());
            if !is_header_value(value) {
                self.error(&field, Message::InvalidHeaderValue { name });
            } else if replaced.is_some_and(|replaced| replaced.eq_ignore_ascii_case(&name)) {
                self.warning(&field, Message::HeaderReplaced { name });
            }
        }
    }

    pub fn saved_responses(&mut self, responses: &[SavedResponse]) {
        self.names("savedResponses", "name", responses.iter().map(|response| &response.name));
        self.unknown_keys_in("savedResponses", responses.iter().map(|response| &response.extra));
        for (index, _) in responses.iter().enumerate().filter(|(_, response)| !(200..600).contains(&response.status)) {
            self.error(&format!("savedResponses.{index}.status"), Message::InvalidStatus);
        }
    }
}
