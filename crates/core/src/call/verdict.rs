//! How a call ended, and what the model is to be told from, before anything is hidden.

use url::Url;

use super::envelope::ErrorType;
use super::{Answer, Body, Ending, Exchange, failure};
use crate::project::{Method, Outcome};
use crate::secret::REDACTED;
use crate::tool::{Delivery, Envelope, Tool};
use crate::{Message, json, limits};

pub(super) struct Verdict<'a> {
    pub outcome: Outcome,
    pub causes: Vec<Message>,
    pub material: Material<'a>,
    /// The key that tells of a failure, in an answer that the platform takes for a success.
    pub doubt: Option<&'static str>,
}

pub(super) enum Material<'a> {
    Success(&'a Answer),
    /// A 4xx, a 5xx, or a 2xx that tells of a failure.
    Refusal(&'a Answer),
    /// A failure in the studio's words, with nothing of the answer's body.
    Explanation {
        kind: ErrorType,
        status: Option<u16>,
        text: String,
    },
    Template(String),
}

impl<'a> Verdict<'a> {
    pub fn new(tool: &Tool, exchange: &'a Exchange) -> Self {
        let failed =
            |kind, status, cause: &Message| Self::explained(Outcome::Failed, kind, status, vec![cause.clone()]);
        let ok = |material| Self { outcome: Outcome::Ok, causes: Vec::new(), material, doubt: None };
        match (&exchange.ending, &tool.delivery) {
            (Ending::Invalid(faults), _) => {
                Self::explained(Outcome::Invalid, ErrorType::InvalidArguments, None, faults.clone())
            }
            (Ending::Blocked(causes), _) if matches!(causes[..], [Message::NotConfirmed { .. }]) => {
                Self::explained(Outcome::Blocked, ErrorType::NotRun, None, causes.clone())
            }
            (Ending::Blocked(misses), _) => {
                Self::explained(Outcome::Blocked, ErrorType::NotSaidByCaller, None, misses.clone())
            }
            (Ending::NoToken(cause), _) => {
                let causes = vec![Message::TokenStepFailed, cause.clone()];
                Self::explained(Outcome::Failed, ErrorType::Authentication, None, causes)
            }
            (Ending::NoAnswer(cause), _) => failed(ErrorType::Network, None, cause),
            (Ending::Unreadable { status, cause }, _) => failed(ErrorType::UnusableResponse, Some(*status), cause),
            (Ending::Template, Delivery::Template(template)) => {
                let arguments = &exchange.input.arguments;
                ok(Material::Template(
                    template.fill(|name| Some(arguments.get(name).map(json::text).unwrap_or_default())),
                ))
            }
            (Ending::Template, Delivery::Http(_)) => failed(ErrorType::Network, None, &Message::MissingUrl),
            (Ending::Answered(answer), _) => {
                let answer = answer.read_by(tool);
                match (unusable(tool, exchange, answer), refusal(tool, answer)) {
                    (Some(cause), _) => failed(ErrorType::UnusableResponse, Some(answer.status), &cause),
                    (None, Some(cause)) => Self {
                        outcome: Outcome::Failed,
                        causes: vec![cause],
                        material: Material::Refusal(answer),
                        doubt: None,
                    },
                    (None, None) => Self { doubt: failure::apparent(tool, answer), ..ok(Material::Success(answer)) },
                }
            }
        }
    }

    pub fn has_worked(&self) -> bool {
        self.outcome == Outcome::Ok && self.doubt.is_none()
    }

    fn explained(outcome: Outcome, kind: ErrorType, status: Option<u16>, causes: Vec<Message>) -> Self {
        let text = causes.iter().map(Message::to_string).collect::<Vec<_>>().join(" ");
        Self { outcome, causes, material: Material::Explanation { kind, status, text }, doubt: None }
    }
}

impl<'a> Material<'a> {
    /// The answer whose body the model gets some of.
    pub fn answer(&self) -> Option<&'a Answer> {
        match self {
            Self::Success(answer) | Self::Refusal(answer) => Some(answer),
            Self::Explanation { .. } | Self::Template(_) => None,
        }
    }

    /// Why the model gets none of the body. No path reaches into it, so it could hold what the tool hides.
    pub fn withheld(&self, tool: &Tool) -> Option<Message> {
        match self.answer().filter(|_| tool.hides_something())?.body {
            Body::Broken(_) | Body::Unparsed(_) => Some(Message::CannotHideInBrokenJson),
            Body::Text if tool.settings.runs_on.is_gateway() => Some(Message::TextWithheld),
            Body::Text | Body::Empty | Body::Json(_) => None,
        }
    }

    /// What the integrator should know of the answer itself.
    pub fn warnings(&self, tool: &Tool, exchange: &Exchange) -> Vec<Message> {
        let mut warnings = Vec::new();
        match self {
            Self::Template(_) => warnings.push(Message::TemplateOnly),
            Self::Refusal(answer) if tool.conventions.envelope == Envelope::Instructive => {
                if matches!(answer.status, 401 | 403 | 429) {
                    warnings.push(Message::NotAboutArguments { status: answer.status });
                }
                if exchange.url().contains(REDACTED) {
                    warnings.push(Message::KeyInQuotedUrl);
                }
            }
            _ => {}
        }
        if let Ending::Blocked(causes) = &exchange.ending
            && matches!(causes[..], [Message::NotConfirmed { .. }])
            && !tool.settings.runs_on.is_gateway()
        {
            warnings.push(Message::PlatformSendsRefusal);
        }
        if exchange.request.is_some() && !tool.settings.runs_on.is_gateway() {
            warnings.extend(tool.parameters.broken_formats(&exchange.input.arguments));
            let converted = exchange.evidence.iter().filter(|heard| heard.read_as.is_some());
            warnings.extend(converted.map(|heard| Message::PlatformMayBlock { name: heard.parameter.clone() }));
        }
        let is_text = self.answer().is_some_and(|answer| matches!(answer.body, Body::Text | Body::Broken(_)));
        warnings.extend(self.withheld(tool).or(match self {
            _ if is_text && tool.hides_something() => Some(Message::CannotHideInText),
            Self::Success(_) if is_text => Some(Message::NotJson),
            _ => None,
        }));
        warnings
    }
}

fn refusal(tool: &Tool, answer: &Answer) -> Option<Message> {
    let status = answer.status_line();
    if !answer.is_success() {
        return Some(Message::HttpStatus { status });
    }
    let apparent = || failure::apparent(tool, answer).filter(|_| tool.settings.runs_on.is_gateway());
    failure::stated(tool, answer).or_else(|| Some(Message::FailedByLook { status, key: apparent()?.into() }))
}

fn unusable(tool: &Tool, exchange: &Exchange, answer: &Answer) -> Option<Message> {
    match &answer.body {
        _ if answer.status >= 400 => None,
        _ if !answer.is_success() => Some(unfollowed(exchange, answer)),
        Body::Unparsed(cause) => Some(cause.clone()),
        Body::Broken(_) if tool.hides_something() => Some(Message::CannotHideInBrokenJson),
        _ => None,
    }
}

/// Why an answer in the 300s was the last one.
fn unfollowed(exchange: &Exchange, answer: &Answer) -> Message {
    let from = Url::parse(exchange.url()).ok();
    match from.zip(answer.header("location")).and_then(|(from, to)| Some((from.join(to).ok()?.origin(), from.origin())))
    {
        Some((to, from)) if to != from => Message::RedirectElsewhere { origin: to.ascii_serialization() },
        Some(_)
            if matches!(answer.status, 301 | 302)
                && exchange.request.as_ref().is_some_and(|it| it.method == Method::Post) =>
        {
            Message::RedirectDropsWrite { status: answer.status_line() }
        }
        Some(_) if matches!(answer.status, 301..=303 | 307 | 308) => {
            Message::TooManyRedirects { limit: limits::REDIRECTS }
        }
        _ => Message::HttpStatus { status: answer.status_line() },
    }
}
