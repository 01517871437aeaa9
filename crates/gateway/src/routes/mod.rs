//! The platforms' wire formats, one file for each. A fact that no vendor confirms is read in each form that is known.

mod dashboard;
mod elevenlabs;
mod mcp;
mod reply;
mod retell;
mod vapi;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::post;
use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolbooth_convert::record::read_arguments;
use toolbooth_core::Result;
use toolbooth_core::state::Turn;
use ts_rs::TS;

pub(crate) use reply::Reply;

use crate::Gateway;

const LONGEST_ID: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "GatewayRoute")]
pub enum Route {
    Vapi,
    Retell,
    ElevenLabs,
    Mcp,
    Dashboard,
}

/// What a request tells of its phone call.
pub struct Context {
    pub route: Route,
    pub id: Option<String>,
    pub caller_number: Option<String>,
    pub transcript: Vec<Turn>,
    /// Where the platform keeps them itself.
    pub variables: IndexMap<String, String>,
}

pub(crate) struct ToolCall {
    pub name: String,
    pub arguments: Result<Value>,
}

/// Why a body is not its route's format. It quotes nothing of that body.
type Refusal = (StatusCode, String);

impl Route {
    pub fn name(self) -> &'static str {
        match self {
            Self::Vapi => "vapi",
            Self::Retell => "retell",
            Self::ElevenLabs => "elevenlabs",
            Self::Mcp => "mcp",
            Self::Dashboard => "dashboard",
        }
    }
}

impl Context {
    /// A placeholder that the platform left unfilled is the same in every phone call, so it names none.
    pub fn new(route: Route, id: Option<String>, caller_number: Option<String>, transcript: Vec<Turn>) -> Self {
        let id = id.filter(|id| is_filled(id));
        Self {
            route,
            id: id.map(|id| if id.len() > LONGEST_ID { toolbooth_core::state::digest(&id) } else { id }),
            caller_number: caller_number.filter(|number| is_filled(number)),
            transcript,
            variables: IndexMap::new(),
        }
    }
}

impl ToolCall {
    fn new(name: String, arguments: Value) -> Self {
        Self { name, arguments: read_arguments(arguments) }
    }
}

fn is_filled(text: &str) -> bool {
    let text = text.trim();
    !(text.is_empty() || text.starts_with("{{") && text.ends_with("}}"))
}

pub(crate) fn all(gateway: &Gateway, serves_dashboard: bool) -> Router<Gateway> {
    let routes = Router::new()
        .route("/vapi", post(vapi::handle))
        .route("/retell", post(retell::handle))
        .route("/elevenlabs", post(elevenlabs::handle_event))
        .route("/elevenlabs/{tool}", post(elevenlabs::handle))
        .route_service("/mcp", mcp::service(gateway.clone()));
    if serves_dashboard { routes.route("/dashboard/{tool}", post(dashboard::handle)) } else { routes }
}

/// The path and the body with which the context's platform would call a tool.
pub fn imitate(context: &Context, tool: &str, arguments: &Value) -> (String, Value) {
    let route = context.route.name();
    match context.route {
        Route::Vapi => (format!("/{route}"), vapi::request(context, tool, arguments)),
        Route::Retell => (format!("/{route}"), retell::request(context, tool, arguments)),
        Route::Mcp => (format!("/{route}"), mcp::request(context, tool, arguments)),
        Route::ElevenLabs => (format!("/{route}/{tool}"), elevenlabs::request(context, arguments)),
        Route::Dashboard => (format!("/{route}/{tool}"), dashboard::request(context, arguments)),
    }
}

/// Whatever its `Content-Type` says.
fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|error| {
        let what = if error.is_data() { "this route's format" } else { "JSON" };
        refusal(&format!("{what}, at line {}, column {}", error.line(), error.column()))
    })
}

fn refusal(expected: &str) -> Refusal {
    (StatusCode::BAD_REQUEST, format!("The body is not {expected}.\n"))
}
