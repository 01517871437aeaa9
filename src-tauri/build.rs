use std::path::Path;
use std::process::{Command, ExitCode};

const UI: &str = "../ui";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> ExitCode {
    // The UI is embedded in the binary, and Cargo does not know it.
    println!("cargo::rerun-if-changed={UI}/dist");
    if let Err(cause) = build_missing_ui() {
        eprintln!("{cause}");
        return ExitCode::FAILURE;
    }
    tauri_build::build();
    ExitCode::SUCCESS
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
