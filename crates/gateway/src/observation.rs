//! What the gateway tells of its work. The log and the metrics hold no argument, body or value.

use std::time::Instant;

use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use toolbooth_convert::record::GatewayLine;
use toolbooth_core::call::Exchange;
use toolbooth_core::state::CallState;
use toolbooth_core::tool::{Tool, Toolbox};

use crate::{Context, Reply, Shared};

/// Is shown each tool call whole, hidden and personal values included.
pub trait Witness: Send + Sync {
    fn saw(&self, served: &Served<'_>);
}

pub struct Served<'a> {
    pub context: &'a Context,
    pub toolbox: &'a Toolbox,
    pub tool: &'a Tool,
    /// As the call found it.
    pub state: &'a CallState,
    pub exchange: &'a Exchange,
    pub is_startup: bool,
}

impl Served<'_> {
    pub fn line(&self) -> GatewayLine {
        GatewayLine {
            route: self.context.route.name().into(),
            transcript: self.context.transcript.clone(),
            variables: self.context.variables.clone(),
            startup: self.is_startup,
            ..GatewayLine::new(self.tool, self.state, self.exchange)
        }
    }
}

type Labels<const N: usize> = [(&'static str, String); N];

pub(crate) struct Metrics {
    registry: Registry,
    calls: Family<Labels<2>, Counter>,
    seconds: Family<Labels<1>, Histogram, fn() -> Histogram>,
}

impl Metrics {
    pub fn new() -> Self {
        let histogram: fn() -> _ = || Histogram::new(exponential_buckets(0.015_625, 2.0, 12));
        let (calls, seconds) = (Family::default(), Family::new_with_constructor(histogram));
        let mut registry = Registry::with_prefix("toolbooth");
        registry.register("tool_calls", "Tool calls, by tool and outcome", calls.clone());
        registry.register("tool_call_seconds", "How long callers waited, by tool", seconds.clone());
        Self { registry, calls, seconds }
    }

    pub fn text(&self) -> String {
        let mut page = String::new();
        text::encode(&mut page, &self.registry).expect("a string takes any text");
        page
    }
}

pub(crate) fn report(shared: &Shared, context: &Context, tool: &str, reply: &Reply, started: Instant) {
    let (metrics, outcome, seconds) = (&shared.metrics, reply.outcome.as_str(), started.elapsed().as_secs_f64());
    metrics.calls.get_or_create(&[("tool", tool.into()), ("outcome", outcome.into())]).inc();
    metrics.seconds.get_or_create(&[("tool", tool.into())]).observe(seconds);
    tracing::info!(
        call = context.id.as_deref(),
        tool,
        outcome,
        status = reply.status,
        cause = reply.cause.as_deref(),
        repeat = reply.is_repeat.then_some(true),
        ms = (seconds * 10_000.0).round() / 10.0,
    );
}
