use std::path::Path;
use std::process::{Command, ExitCode};

use tauri_build::{Attributes, CodegenContext};

const UI: &str = "../ui";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> ExitCode {
    if let Err(cause) = build_missing_ui().and_then(|()| embed_ui()) {
        eprintln!("{cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Here, and not with `generate_context!`: the program and its tests compile at the same time, and with that macro
/// one can embed a file that the other is still writing, which leaves the window blank.
fn embed_ui() -> Result<(), String> {
    tauri_build::try_build(Attributes::new().codegen(CodegenContext::new())).map_err(|error| format!("{error:#}"))
}

/// `ui/dist` is not committed, and `cargo install` does not go through the Makefile.
fn build_missing_ui() -> Result<(), String> {
    let has = |path| Path::new(UI).join(path).exists();
    if has("dist/index.html") {
        return Ok(());
    }
    if !has("node_modules/.package-lock.json") {
        npm(&["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    }
    npm(&["run", "build"])
}

fn npm(arguments: &[&str]) -> Result<(), String> {
    // Cargo reads this script's standard output as instructions.
    let cause = match Command::new(NPM).args(arguments).current_dir(UI).stdout(std::io::stderr()).status() {
        Ok(status) if status.success() => return Ok(()),
        Ok(status) => format!("`npm {}` failed ({status})", arguments.join(" ")),
        Err(error) => format!("npm cannot be run ({error})"),
    };
    Err(format!("The studio's interface could not be built: {cause}. It needs Node.js 20.19 or later, with npm."))
}
