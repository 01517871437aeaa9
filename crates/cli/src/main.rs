//! `toolbooth`: arguments in, engine, text out.

mod call;
mod check;
mod completions;
mod demo;
mod desk;
mod drift;
mod export;
mod import;
mod output;
mod replay;
mod script;
mod secret;
mod serve;
mod test;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use toolbooth_core::Message;
use toolbooth_engine::OpenProject;

use output::{Failure, Output};

/// The gateway allocates for each call, and this one does it faster than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Test, export and serve the HTTP tools of phone agents.
#[derive(Parser)]
#[command(name = "toolbooth", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, for scripts
    #[arg(long, global = true)]
    json: bool,
}

const AFTER_HELP: &str = "\
Exit status: 0 fine; 1 it ran, and did not succeed; 2 it could not run.

Environment:
  TOOLBOOTH_SECRET_<ID>  The secret of a credential: its id in capitals, other signs as _
  TOOLBOOTH_GATEWAY_KEY  The key that the clients of `serve` must send
  TOOLBOOTH_PASSPHRASE   Opens the vault, which keeps secrets where there is no keyring
  TOOLBOOTH_CA_FILE      PEM certificates to trust beside the system's
  TOOLBOOTH_CLIENT_CERT  A PEM client certificate, with its key there or in TOOLBOOTH_CLIENT_KEY
  HTTPS_PROXY, HTTP_PROXY, NO_PROXY
  TOOLBOOTH_HOME         The data folder";

#[derive(Subcommand)]
enum Command {
    /// Make one call, and show the request, the answer, and what the model and the caller get
    Call(call::Call),
    /// List a project's problems
    Check(check::Check),
    /// Run the scenarios, on saved responses unless --live
    Test(test::Test),
    /// Add tools from OpenAPI, Postman, curl, a platform's tool definitions or the dashboard's JSON
    Import(import::Import),
    /// Write a project's tools in a platform's format
    Export(export::Export),
    /// Write all that callers are told as one page, with audio
    Script(script::Script),
    /// Serve the tools to Vapi, Retell, ElevenLabs, the dashboard and MCP clients, for real phone calls
    #[expect(clippy::doc_markdown, reason = "it is the command's help")]
    Serve(serve::Serve),
    /// Run recorded phone calls on today's tools, with nothing sent
    Replay(replay::Replay),
    /// Compare what the APIs answer today with the saved responses
    Drift(drift::Drift),
    /// Store, approve, forget or list secrets
    #[command(subcommand)]
    Secret(secret::Secrets),
    /// Serve the example project's API on loopback, or write a copy of the example
    Demo(demo::Demo),
    /// Print the script that completes commands and flags in a shell
    Completions(completions::Completions),
}

#[derive(Args)]
struct ProjectArgs {
    /// The project file
    project: PathBuf,
    /// The environment to use [default: the project's first]
    #[arg(long, value_name = "NAME")]
    env: Option<String>,
}

impl ProjectArgs {
    fn open(&self) -> Result<OpenProject, Failure> {
        let open = OpenProject::read(&self.project).map_err(|cause| Failure::in_file(&self.project, cause))?;
        Ok(open.in_environment(self.env.as_deref())?)
    }
}

/// Whether the command did what was asked. A `Failure` means that it could not run.
type Verdict = Result<bool, Failure>;

fn main() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    let output = Output { json };
    let run = || {
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Message::unexpected)?;
        match command {
            Command::Call(call) => runtime.block_on(call.run(output)),
            Command::Check(check) => check.run(output),
            Command::Test(test) => runtime.block_on(test.run(output)),
            Command::Import(import) => import.run(output),
            Command::Export(export) => export.run(output),
            Command::Script(script) => runtime.block_on(script.run(output)),
            Command::Serve(serve) => serve.run(),
            Command::Replay(replay) => replay.run(output),
            Command::Drift(drift) => runtime.block_on(drift.run(output)),
            Command::Secret(secrets) => secrets.run(output),
            Command::Demo(demo) => runtime.block_on(demo.run(output)),
            Command::Completions(completions) => {
                completions.run(output);
                Ok(true)
            }
        }
    };
    match run() {
        Ok(succeeded) => ExitCode::from(u8::from(!succeeded)),
        Err(failure) => {
            output.fail(&failure);
            ExitCode::from(2)
        }
    }
}
