//! The Test button of a Web Service.

use serde::Serialize;
use toolbooth_core::call::{self, Ending, Input};
use toolbooth_core::project::{Action, Auth, Service, StoredTool};
use toolbooth_core::request::{Request, Shown, oauth};
use toolbooth_core::secret::{Redactor, Secret, Secrets};
use toolbooth_core::tool::{RequestPlan, Tool};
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
        let typed =
            service.auth.credential().map(str::to_owned).zip(typed.as_ref().map(Secret::trimmed)).into_iter().collect();
        let probe = Action { path: path.into(), ..Action::default() };
        let compile =
            |service: &Service| Tool::compile(&project, StoredTool::Action(service, &probe), open.environment());
        let work = async {
            if service.auth.token_url().is_none() {
                return self.get(&open, &probe_request(&compile(&service))?, typed).await;
            }
            // The token step does not need the rest of the form to be right yet.
            let sign_in = Service { base_url: String::new(), headers: Vec::new(), ..service.clone() };
            self.ask_for_token(&open, &compile(&sign_in), typed).await
        };
        self.tests.run(test, work).await
    }

    /// Starts the example's API if the request is for it, and gives the secrets to sign with.
    async fn get_ready(&self, open: &OpenProject, request: &Request, typed: Secrets) -> Result<Secrets> {
        example::serve_if_among([&request.url]).await;
        StoredSecrets { engine: &self.engine, open }.secrets_for(request, typed).await
    }

    async fn ask_for_token(&self, open: &OpenProject, probe: &Tool, typed: Secrets) -> Result<ConnectionTest> {
        let Some(plan @ RequestPlan { auth: Auth::OAuth(settings), .. }) = probe.plan() else {
            return Err(Message::MissingUrl);
        };
        plan.unset.clone().map_or(Ok(()), Err)?;
        let request = oauth::token_request(settings, &plan.typed, probe.timeout)?;
        let secrets = self.get_ready(open, &request, typed).await?;
        let TokenAttempt { answer, token, notes, duration, redactor } =
            self.engine.runtime.try_token_request(&request, &secrets).await?;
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

    async fn get(&self, open: &OpenProject, request: &Request, typed: Secrets) -> Result<ConnectionTest> {
        let secrets = self.get_ready(open, request, typed).await?;
        let Sent { ending, notes, duration, redactor, .. } =
            self.engine.runtime.send(request, &secrets, Redactor::default()).await?;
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
