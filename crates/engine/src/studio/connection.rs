//! The Test button of a Web Service.

use std::time::Instant;

use serde::Serialize;
use toolbooth_core::call::{self, Answer, Ending, Input};
use toolbooth_core::project::{Action, Auth, Connection, OAuth, Project, Service, Templated, Tool};
use toolbooth_core::request::{Request, Shown};
use toolbooth_core::secret::{Redactor, Secret};
use toolbooth_core::{Message, Result, oauth};
use toolbooth_editor::form::{Faults, ServiceForm};
use toolbooth_editor::view::AnswerView;
use ts_rs::TS;

use super::Studio;
use crate::call::Progress;
use crate::{OpenProject, tokens};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ConnectionTest {
    pub request: Shown,
    pub answer: Option<AnswerView>,
    pub grant: Option<Grant>,
    pub failure: Option<Message>,
    pub warnings: Vec<Message>,
    pub duration_ms: f64,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Grant {
    pub lifetime_seconds: u64,
    /// False when the server gave none, and the studio assumes one.
    pub lifetime_stated: bool,
    pub scopes_asked: usize,
    /// How many of those asked for, when the server says.
    pub scopes_granted: Option<usize>,
}

impl Studio {
    /// With OAuth, asks for a token. Otherwise, sends a GET of `path`. `typed` is a secret that is not stored yet.
    pub async fn test_service(
        &self,
        test: &str,
        form: &ServiceForm,
        typed: Option<Secret>,
        path: &str,
    ) -> Result<ConnectionTest> {
        let open = self.open()?;
        open.require_online()?;
        let mut project = open.project().clone();
        let service = Faults::none(|faults| form.read(&mut project, faults))??;
        let probe = Action { path: path.into(), ..Action::default() };
        let work = async {
            // The token step does not need the rest of the form to be right yet.
            let sign_in = Connection { base_url: String::new(), headers: Vec::new(), auth: service.auth.clone() };
            match sign_in.resolved(open.environment())?.auth {
                Auth::OAuth(settings) => {
                    self.ask_for_token(&open, &settings, Tool::Action(&service, &probe), typed).await
                }
                _ => self.get(&open, &probe_request(&open, &project, &service, &probe)?, typed).await,
            }
        };
        self.tests.run(test, work).await
    }

    async fn secret(&self, open: &OpenProject, request: &Request, typed: Option<Secret>) -> Result<Option<Secret>> {
        if typed.is_some() { Ok(typed) } else { self.engine.secret_for(open, request).await }
    }

    async fn ask_for_token(
        &self,
        open: &OpenProject,
        settings: &OAuth,
        probe: Tool<'_>,
        typed: Option<Secret>,
    ) -> Result<ConnectionTest> {
        let request = oauth::token_request(settings, probe.timeout())?;
        let secret = self.secret(open, &request, typed).await?.ok_or(Message::EmptySecret)?;
        self.engine.warm_up(&request).await?;
        let (started, mut redactor, mut warnings) = (Instant::now(), Redactor::default(), Vec::new());
        let (received, token) = tokens::fetch(&self.engine.http, &request, &secret, &mut redactor, &mut warnings).await;
        let duration = started.elapsed();
        let asked = || settings.scope.split_whitespace();
        let grant = token.as_ref().ok().map(|token| Grant {
            lifetime_seconds: token.lifetime().as_secs(),
            lifetime_stated: token.stated_lifetime.is_some(),
            scopes_asked: asked().count(),
            scopes_granted: token.scope.as_ref().map(|granted| {
                asked().filter(|scope| granted.split([' ', ',']).any(|granted| granted == *scope)).count()
            }),
        });
        let failure = token.err();
        warnings.extend(failure.iter().filter_map(|failure| oauth::advice(&request, failure)));
        // A success without a token that is known here may hold one under another name.
        let received = received.filter(|_| failure != Some(Message::NoAccessToken));
        Ok(ConnectionTest {
            request: request.shown(&redactor),
            answer: received.map(|got| AnswerView::new(&Answer::new(got.status, got.headers, &got.text, &redactor))),
            grant,
            warnings,
            failure,
            duration_ms: duration.as_secs_f64() * 1000.0,
        })
    }

    async fn get(&self, open: &OpenProject, request: &Request, typed: Option<Secret>) -> Result<ConnectionTest> {
        let mut progress = Progress::default();
        request.learn_typed_secrets(&mut progress.redactor);
        let secret = self.secret(open, request, typed).await?;
        let (answer, failure) = match self.engine.send(request, secret.as_ref(), &mut progress).await? {
            Ending::Answered(answer) => {
                let failure = (!answer.is_success()).then(|| Message::HttpStatus { status: answer.status_line() });
                (Some(AnswerView::new(&answer)), failure)
            }
            other => (None, other.into_cause()),
        };
        Ok(ConnectionTest {
            request: request.shown(&progress.redactor),
            answer,
            grant: None,
            failure,
            warnings: progress.notes,
            duration_ms: progress.duration.as_secs_f64() * 1000.0,
        })
    }
}

fn probe_request(open: &OpenProject, project: &Project, service: &Service, probe: &Action) -> Result<Request> {
    let input = Input { arguments: serde_json::json!({}), ..Input::default() };
    let plan = call::prepare(project, Tool::Action(service, probe), open.environment(), &input)?;
    plan.request.map_err(|ending| ending.into_cause().unwrap_or(Message::MissingUrl))
}
