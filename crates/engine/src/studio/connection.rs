//! The Test button of a Web Service.

use serde::Serialize;
use toolbooth_core::call::{self, Ending, Input};
use toolbooth_core::project::{Action, Auth, Connection, OAuth, StoredTool, Templated};
use toolbooth_core::request::{Request, Shown, oauth};
use toolbooth_core::secret::{Redactor, Secret};
use toolbooth_core::tool::Tool;
use toolbooth_core::{Message, Result};
use toolbooth_editor::form::{Faults, ServiceForm};
use toolbooth_editor::view::AnswerView;
use toolbooth_runtime::{SecretKeeper, Sent, TokenAttempt};
use ts_rs::TS;

use super::Studio;
use crate::call::StoredSecrets;
use crate::{OpenProject, example, new_phone_call};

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
        let probe = Tool::compile(&project, StoredTool::Action(&service, &probe), open.environment());
        let work = async {
            // The token step does not need the rest of the form to be right yet.
            let sign_in = Connection { base_url: String::new(), headers: Vec::new(), auth: service.auth.clone() };
            match sign_in.resolved(open.environment())?.auth {
                Auth::OAuth(settings) => self.ask_for_token(&open, &settings, &probe, typed).await,
                _ => self.get(&open, &probe_request(&probe)?, typed).await,
            }
        };
        self.tests.run(test, work).await
    }

    /// Starts the example's API if the request is for it, and gives the secret to sign with.
    async fn get_ready(&self, open: &OpenProject, request: &Request, typed: Option<Secret>) -> Result<Option<Secret>> {
        example::serve_if_among([request.url.as_str()]).await;
        match request.credential().filter(|_| typed.is_none()) {
            Some((id, origins)) => StoredSecrets { engine: &self.engine, open }.secret(id, &origins).await.map(Some),
            None => Ok(typed),
        }
    }

    async fn ask_for_token(
        &self,
        open: &OpenProject,
        settings: &OAuth,
        probe: &Tool,
        typed: Option<Secret>,
    ) -> Result<ConnectionTest> {
        let request = oauth::token_request(settings, probe.timeout)?;
        let secret = self.get_ready(open, &request, typed).await?.ok_or(Message::EmptySecret)?;
        let TokenAttempt { answer, token, notes, duration, redactor } =
            self.engine.runtime.try_token_request(&request, &secret).await?;
        let asked = || settings.scope.split_whitespace();
        let grant = token.as_ref().ok().map(|token| Grant {
            lifetime_seconds: token.lifetime().as_secs(),
            lifetime_stated: token.stated_lifetime.is_some(),
            scopes_asked: asked().count(),
            scopes_granted: token.scope.as_ref().map(|granted| {
                asked().filter(|scope| granted.split([' ', ',']).any(|granted| granted == *scope)).count()
            }),
        });
        Ok(ConnectionTest {
            request: request.shown(&redactor),
            answer: answer.as_ref().map(AnswerView::new),
            grant,
            warnings: notes,
            failure: token.err(),
            duration_ms: duration.as_secs_f64() * 1000.0,
        })
    }

    async fn get(&self, open: &OpenProject, request: &Request, typed: Option<Secret>) -> Result<ConnectionTest> {
        let secret = self.get_ready(open, request, typed).await?;
        let Sent { ending, notes, duration, redactor, .. } =
            self.engine.runtime.send(request, secret.as_ref(), Redactor::default()).await?;
        let (answer, failure) = match ending {
            Ending::Answered(answer) => {
                let failure = (!answer.is_success()).then(|| Message::HttpStatus { status: answer.status_line() });
                (Some(AnswerView::new(&answer)), failure)
            }
            other => (None, other.into_cause()),
        };
        Ok(ConnectionTest {
            request: request.shown(&redactor),
            answer,
            grant: None,
            failure,
            warnings: notes,
            duration_ms: duration.as_secs_f64() * 1000.0,
        })
    }
}

fn probe_request(probe: &Tool) -> Result<Request> {
    let plan = call::prepare(probe, &new_phone_call(), &Input::new(serde_json::json!({})))?;
    plan.request.map_err(|ending| ending.into_cause().unwrap_or(Message::MissingUrl))
}
