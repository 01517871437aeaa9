//! A gateway for this computer alone, which follows the open project.

use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, Weak};
use std::time::Duration;

use indexmap::IndexMap;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::net::TcpListener;
use toolbooth_convert::export::{KEY_HEADER, served_names};
use toolbooth_core::call::{self, Ending};
use toolbooth_core::limits::MIB;
use toolbooth_core::project::Method;
use toolbooth_core::request::Request;
use toolbooth_core::secret::{Redactor, Secret, Secrets};
use toolbooth_core::state::{CallState, Turn};
use toolbooth_core::wire::{Header, url};
use toolbooth_core::{Message, Result, json};
use toolbooth_editor::arguments::{ArgumentField, TestInput};
use toolbooth_gateway::{Context, Door, Gateway, Key, Route, Settings, Store, imitate};
use ts_rs::TS;
use uuid::Uuid;

use super::recent_calls::ServedRow;
use super::{CallForm, ServedStep, Studio};
use crate::{OpenProject, serving};

const USUAL_PORT: u16 = 8787;
const STATE_BYTES: usize = 4 * MIB;
const FOLLOW_INTERVAL: Duration = Duration::from_millis(250);
/// The gateway answers by the tool's own timeout.
const PATIENCE: Duration = Duration::from_mins(10);

pub struct LocalGateway {
    origin: String,
    key: String,
    gateway: Gateway,
    /// The last state of the project that it was offered, and why it serves an earlier one.
    offered: Mutex<(Arc<OpenProject>, Option<Message>)>,
    /// The studio's own phone call.
    call: Mutex<Option<PhoneCall>>,
}

#[derive(Clone)]
struct PhoneCall {
    id: String,
    transcript: Vec<Turn>,
    /// Those that the dashboard keeps.
    variables: IndexMap<String, String>,
}

#[derive(Debug, Serialize, TS)]
pub struct GatewayView {
    pub running: Option<RunningGateway>,
    pub calls: Vec<ServedRow>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RunningGateway {
    pub origin: String,
    /// It ends with this gateway.
    pub key: String,
    /// Why the last change of the project is not served.
    pub outdated: Option<Message>,
    pub has_call: bool,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GatewayCall {
    pub route: Route,
    pub tool: String,
    pub input: TestInput,
    /// In the same phone call as the last one.
    pub goes_on: bool,
}

/// What a platform would send and get, as JSON text.
#[derive(Debug, Serialize, TS)]
pub struct GatewayReply {
    pub sent: String,
    pub got: String,
}

impl Studio {
    pub async fn start_gateway(self: &Arc<Self>) -> Result<GatewayView> {
        let (open, key) = (self.open()?, Uuid::new_v4().simple().to_string());
        let settings = Settings {
            runtime: self.engine.runtime.clone(),
            store: Store::in_memory(STATE_BYTES),
            skips_caller_check: false,
            now: None,
            witness: Some(self.recent_calls.clone()),
        };
        let gateway = Gateway::new(serving::catalogue(&open, None, || &self.engine).await?, settings);
        let door = Door { key: Key::new(Some(&Secret::from(key.clone())))?, serves_dashboard: true };
        let cannot = |error: io::Error| Message::CannotListen {
            address: Ipv4Addr::LOCALHOST.to_string(),
            detail: error.to_string(),
        };
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, USUAL_PORT)).await {
            Ok(listener) => listener,
            Err(_) => TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.map_err(cannot)?,
        };
        let origin = format!("http://{}", listener.local_addr().map_err(cannot)?);
        let local = Arc::new(LocalGateway {
            origin,
            key,
            gateway: gateway.clone(),
            offered: (open, None).into(),
            call: None.into(),
        });
        let following = follow(Arc::downgrade(self), Arc::downgrade(&local));
        *self.gateway.lock() = Some(local);
        tokio::spawn(async move { gateway.serve(listener, door, following).await });
        Ok(self.gateway_view())
    }

    pub fn stop_gateway(&self) {
        *self.gateway.lock() = None;
    }

    pub fn gateway_view(&self) -> GatewayView {
        let running = self.gateway.lock().as_ref().map(|local| RunningGateway {
            origin: local.origin.clone(),
            key: local.key.clone(),
            outdated: local.offered.lock().1.clone(),
            has_call: local.call.lock().is_some(),
        });
        GatewayView { running, calls: self.recent_calls.rows() }
    }

    pub fn served_steps(&self, call: &str) -> Vec<ServedStep> {
        self.recent_calls.steps(call)
    }

    /// With the arguments of a saved success, as if the caller had said them.
    pub fn gateway_form(&self, tool: &str) -> Result<CallForm> {
        let open = self.open()?;
        let tool = open.toolbox().tool(tool)?;
        let success = tool.saved_responses.iter().find(|response| call::succeeds(tool, response));
        let mut input = TestInput::from_examples(tool, &success.map(|it| it.when.clone()).unwrap_or_default());
        let numbers = open.project().scenarios.iter().map(|scenario| &scenario.caller_number);
        input.caller_number = numbers.into_iter().find(|number| !number.is_empty()).cloned().unwrap_or_default();
        Ok(CallForm {
            description: tool.description.clone(),
            arguments: ArgumentField::all(tool),
            input,
            known: IndexMap::new(),
            responses: Vec::new(),
        })
    }

    /// Over the network, with the platform's own body.
    pub async fn call_gateway(&self, asked: &GatewayCall) -> Result<GatewayReply> {
        let (open, local) = (self.open()?, self.gateway.lock().clone().ok_or(Message::GatewayStopped)?);
        self.offer(&local, open.clone()).await?;
        let tool = open.toolbox().tool(&asked.tool)?;
        let said = asked.input.state(open.toolbox(), CallState::default())?;
        let new = || PhoneCall { id: Uuid::new_v4().to_string(), transcript: Vec::new(), variables: IndexMap::new() };
        let mut call = local.call.lock().clone().filter(|_| asked.goes_on).unwrap_or_else(new);
        call.transcript.extend_from_slice(said.turns());
        let context = Context {
            variables: call.variables.clone(),
            ..Context::new(asked.route, Some(call.id.clone()), said.caller_number, call.transcript.clone())
        };
        let name = served_names(open.toolbox()).remove(&*tool.reference).unwrap_or_default();
        let (path, body) = imitate(&context, &name, &asked.input.read(tool)?.arguments);
        let headers = [
            (KEY_HEADER, &*local.key),
            ("Content-Type", "application/json"),
            ("Accept", "application/json, text/event-stream"),
        ];
        let request = Request {
            method: Method::Post,
            url: url::parse(&format!("{}{path}", local.origin))?,
            headers: headers.map(|(name, value)| Header::new(name, value)).into(),
            body: Some(body.to_string()),
            timeout: PATIENCE,
            auth: None,
            blanks: Vec::new(),
        };
        let answer = match self.engine.runtime.send(&request, &Secrets::new(), Redactor::default()).await?.ending {
            Ending::Answered(answer) => answer,
            other => return Err(other.into_cause().unwrap_or(Message::GatewayStopped)),
        };
        let set = answer.json().and_then(|reply| reply["variables"].as_object()).into_iter().flatten();
        call.variables.extend(set.map(|(name, value)| (name.clone(), json::text(value).into())));
        *local.call.lock() = Some(call);
        Ok(GatewayReply {
            sent: json::pretty(&body),
            got: answer.json().map_or_else(|| answer.text.clone(), json::pretty),
        })
    }

    /// The last good project goes on being served, but never live once the user has chosen saved responses.
    async fn offer(&self, local: &LocalGateway, open: Arc<OpenProject>) -> Result<()> {
        let loaded = serving::catalogue(&open, None, || &self.engine).await.map(|it| local.gateway.reload(it));
        let (before, _) = std::mem::replace(&mut *local.offered.lock(), (open.clone(), loaded.clone().err()));
        if loaded.is_err() && open.is_offline() && !before.is_offline() {
            self.stop_gateway();
        }
        loaded
    }
}

/// Ends when the studio lets the gateway go.
async fn follow(studio: Weak<Studio>, local: Weak<LocalGateway>) {
    loop {
        tokio::time::sleep(FOLLOW_INTERVAL).await;
        let Some((studio, local)) = studio.upgrade().zip(local.upgrade()) else { return };
        let (Ok(open), (offered, _)) = (studio.open(), local.offered.lock().clone()) else { return };
        if !Arc::ptr_eq(open.toolbox(), offered.toolbox()) || open.is_offline() != offered.is_offline() {
            // The view tells why.
            let _ = studio.offer(&local, open).await;
        }
    }
}
