//! The Model Context Protocol, over HTTP and standard input. It has no field for a phone call, so `_meta` carries it.

use std::sync::Arc;

use axum::http::request::Parts;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde::Deserialize;
use serde_json::{Value, json};
use toolbooth_convert::export::served_over_mcp;
use toolbooth_core::project::Outcome;
use toolbooth_core::{Message, Result, json};

use super::{Context, Route, ToolCall};
use crate::Gateway;

const CALL_ID: &str = "toolbooth/callId";
const CALLER: &str = "toolbooth/caller";
const TRANSCRIPT: &str = "toolbooth/transcript";

pub struct Handler(Gateway);

/// It has no sessions, so any replica can take any request.
pub fn service(gateway: Gateway) -> StreamableHttpService<Handler, NeverSessionManager> {
    // The public name is the proxy's, and a page that reaches this port by rebinding a name still lacks the key.
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .disable_allowed_hosts();
    StreamableHttpService::new(move || Ok(Handler(gateway.clone())), Arc::default(), config)
}

impl Gateway {
    /// Until the client closes standard input, or `stop` ends.
    pub async fn serve_stdio(&self, stop: impl Future<Output = ()>) -> Result<()> {
        let session = async {
            let running = Handler(self.clone()).serve(rmcp::transport::stdio()).await.map_err(Message::unexpected)?;
            running.waiting().await.map(drop).map_err(Message::unexpected)
        };
        let stopped = async {
            stop.await;
            self.finish_calls().await;
        };
        let ended = tokio::select! {
            ended = session => ended,
            () = stopped => Ok(()),
        };
        self.finish_calls().await;
        ended
    }
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("toolbooth", env!("CARGO_PKG_VERSION")))
    }

    async fn list_tools(
        &self,
        _page: Option<PaginatedRequestParams>,
        _context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let catalogue = self.0.0.catalogue.load_full();
        let tools = catalogue.served().map(|(name, tool)| serde_json::from_value(served_over_mcp(name, tool)));
        let tools =
            tools.collect::<Result<_, _>>().map_err(|error| ErrorData::internal_error(error.to_string(), None))?;
        Ok(ListToolsResult::with_all_items(tools))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let meta = |key| context.meta.get(key).filter(|value| !value.is_null());
        let text = |key| meta(key).map(|value| json::text(value).into_owned());
        let header = || Some(context.extensions.get::<Parts>()?.headers.get("x-call-id")?.to_str().ok()?.into());
        let transcript = meta(TRANSCRIPT).map(Vec::deserialize).transpose().map_err(|_| {
            ErrorData::invalid_params(
                format!(r#"{TRANSCRIPT} is a list of {{"role": "agent" or "caller", "text"}}"#),
                None,
            )
        })?;
        let context =
            Context::new(Route::Mcp, text(CALL_ID).or_else(header), text(CALLER), transcript.unwrap_or_default());
        let call = ToolCall::new(request.name.into(), request.arguments.unwrap_or_default().into());
        let mut reply = self.0.answer_one(context, call).await;
        let texts = [reply.model.get().to_owned()].into_iter().chain(reply.say_through_model());
        let blocks = texts.map(ContentBlock::text).collect();
        Ok(if reply.outcome == Outcome::Ok { CallToolResult::success(blocks) } else { CallToolResult::error(blocks) }
            .into())
    }
}

pub fn request(context: &Context, tool: &str, arguments: &Value) -> Value {
    let meta = json!({ CALL_ID: context.id, CALLER: context.caller_number, TRANSCRIPT: context.transcript });
    json!({ "jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": { "name": tool, "arguments": arguments, "_meta": meta } })
}
