//! Whole processes, timed in a folder of their own and with none of the user's settings.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use toolbooth_tests::binary;

pub const PROJECT: &str = "shop.toolbooth.json";

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with_project(project: &Value) -> Self {
        let scratch = Self::new();
        fs::write(scratch.path(PROJECT), project.to_string()).unwrap();
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("LANG", "C.UTF-8");
        command
            .env("HOME", self.0.path())
            .env("XDG_RUNTIME_DIR", self.0.path())
            .env("TOOLBOOTH_HOME", self.path("data"));
        command.stdout(Stdio::null());
        command
    }

    pub fn toolbooth(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(binary("toolbooth"));
        command.args(arguments);
        command
    }

    /// The time and the peak resident memory of one run of `toolbooth`.
    pub fn milliseconds_and_mebibytes(&self, arguments: &[&str]) -> (f64, f64) {
        let mut time = self.command("time");
        let took = milliseconds(time.args(["-f", "%M", "-o", "peak"]).arg(binary("toolbooth")).args(arguments));
        (took, fs::read_to_string(self.path("peak")).unwrap().trim().parse::<f64>().unwrap() / 1024.0)
    }
}

/// From start to exit. A run that fails measures nothing.
pub fn milliseconds(command: &mut Command) -> f64 {
    let started = Instant::now();
    let status = command.status();
    let took = milliseconds_since(started);
    assert!(status.as_ref().is_ok_and(std::process::ExitStatus::success), "{command:?}: {status:?}");
    took
}

pub fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}
