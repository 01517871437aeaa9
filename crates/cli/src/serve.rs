use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use clap::Args;
use tokio::net::TcpListener;
use toolbooth_core::limits::{ANSWER_BYTES, MIB, SERVED_ANSWER_BYTES};
use toolbooth_core::{Message, Result};
use toolbooth_engine::{OpenProject, serving};
use toolbooth_gateway::{Catalogue, Door, Gateway, Key, Recorder, Settings, Store, Witness};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::desk::Desk;
use crate::output::Failure;
use crate::{ProjectArgs, Verdict};

const RELOAD_INTERVAL: Duration = Duration::from_millis(500);

/// A server that has all its secrets in variables never opens it.
static DESK: LazyLock<Desk> = LazyLock::new(Desk::for_user);

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command")]
pub struct Serve {
    #[command(flatten)]
    project: ProjectArgs,
    /// Where to listen; port 0 takes any free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8787")]
    listen: String,
    /// Share the calls' state among replicas, in Redis or Valkey [default: memory]
    #[arg(long, value_name = "URL", env = "TOOLBOOTH_STATE", hide_env_values = true)]
    state: Option<String>,
    /// Answer from saved responses, and call no API
    #[arg(long)]
    saved: bool,
    /// Also serve the dashboard's route, which trusts its client with the caller check and with hidden values
    #[arg(long)]
    dashboard: bool,
    /// Speak MCP on standard input and output, with no key and no port
    #[arg(long, conflicts_with_all = ["listen", "dashboard"])]
    stdio: bool,
    /// Write each phone call into this folder, for `replay`
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Serve only this tool or service; can be repeated
    #[arg(long, value_name = "TOOL")]
    only: Vec<String>,
    /// Send values that must come from the caller without checking them
    #[arg(long)]
    skip_caller_check: bool,
    /// Pin the clock of every phone call, to try a scenario's dates
    #[arg(long, value_name = "TIME")]
    now: Option<String>,
    /// The largest answer to take from an API, in MiB
    #[arg(long, value_name = "MIB", default_value_t = SERVED_ANSWER_BYTES / MIB, value_parser = mebibytes(ANSWER_BYTES))]
    max_answer: usize,
    /// The most memory for the calls' state, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 16, value_parser = mebibytes(4095 * MIB))]
    max_state: usize,
}

fn mebibytes(most_bytes: usize) -> clap::builder::RangedU64ValueParser<usize> {
    (1..=(most_bytes / MIB) as u64).into()
}

impl Serve {
    pub fn run(self) -> Verdict {
        // The libraries' own events may quote a request.
        let ours = Targets::new().with_target("toolbooth", Level::INFO);
        let lines = tracing_subscriber::fmt::layer().json().flatten_event(true).with_target(false);
        tracing_subscriber::registry().with(lines.with_writer(io::stderr)).with(ours).init();
        let runtime = tokio::runtime::Runtime::new().map_err(Message::unexpected)?;
        let served = runtime.block_on(self.serve());
        // A read of standard input would never end.
        runtime.shutdown_background();
        served.map(|()| true)
    }

    async fn serve(&self) -> Result<(), Failure> {
        let key = Key::new(serving::gateway_key().as_ref());
        let door =
            (!self.stdio).then(|| key.clone()).transpose()?.map(|key| Door { key, serves_dashboard: self.dashboard });
        let open = self.project.open()?.with_offline(self.saved);
        let now = self.now.as_ref().map(|now| open.toolbox().settings().read_time(now)).transpose();
        let recorder = self.record.as_deref().map(Recorder::new).transpose()?;
        let settings = Settings {
            runtime: serving::runtime(self.max_answer * MIB)?,
            store: match &self.state {
                Some(url) => Store::in_redis(url, &key?).map_err(|cause| Failure::about("--state", cause))?,
                None => Store::in_memory(self.max_state * MIB),
            },
            skips_caller_check: self.skip_caller_check,
            now: now.map_err(|cause| Failure::about("--now", cause))?,
            witness: recorder.map(|recorder| Arc::new(recorder) as Arc<dyn Witness>),
        };
        // The store logs its own trouble, and Redis may start after the gateway.
        let _ = settings.store.probe().await;
        let gateway = Gateway::new(self.catalogue(&open).await?, settings);
        let stop = stop_signal().map_err(Message::unexpected)?;
        let serving = async {
            let Some(door) = door else { return gateway.serve_stdio(stop).await };
            gateway.serve(self.bind().await?, door, stop).await
        };
        tokio::select! {
            served = serving => Ok(served?),
            () = self.follow(open, &gateway) => Ok(()),
        }
    }

    async fn bind(&self) -> Result<TcpListener> {
        let cannot =
            |error: io::Error| Message::CannotListen { address: self.listen.clone(), detail: error.to_string() };
        let listener = TcpListener::bind(&self.listen).await.map_err(cannot)?;
        // A reader that has seen enough is no error.
        let _ = writeln!(io::stdout(), "listening on http://{}", listener.local_addr().map_err(cannot)?);
        Ok(listener)
    }

    async fn catalogue(&self, open: &OpenProject) -> Result<Catalogue> {
        let open = open.clone().in_environment(self.project.env.as_deref())?;
        serving::catalogue(&open, Some(&self.only[..]).filter(|only| !only.is_empty()), || &**DESK).await
    }

    /// Loads the project again whenever its file changes.
    async fn follow(&self, mut open: OpenProject, gateway: &Gateway) {
        let mut seen = None;
        loop {
            tokio::time::sleep(RELOAD_INTERVAL).await;
            let stamp = Some(open.stamp());
            if std::mem::replace(&mut seen, stamp) == stamp {
                continue;
            }
            let reload = async {
                let changed = tokio::task::block_in_place(|| open.reread())?;
                let is_same = changed.fingerprint() == open.fingerprint();
                Ok::<_, Message>(if is_same { None } else { Some((self.catalogue(&changed).await?, changed)) })
            };
            match reload.await {
                Ok(None) => {}
                Ok(Some((catalogue, changed))) => {
                    gateway.reload(catalogue);
                    open = changed;
                    tracing::info!("the project was loaded again");
                }
                Err(cause) => tracing::warn!("the last good project stays: {cause}"),
            }
        }
    }
}

/// It listens from now on, and not only once it is awaited.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
