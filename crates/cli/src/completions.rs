use clap::{Args, CommandFactory};
use clap_complete::Shell;
use serde_json::json;

use crate::Cli;
use crate::output::Output;

#[derive(Args)]
pub struct Completions {
    /// The shell to write the script for
    shell: Shell,
}

impl Completions {
    pub fn run(self, output: Output) {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "toolbooth", &mut script);
        let script = String::from_utf8_lossy(&script);
        output
            .print(|| json!({ "shell": self.shell.to_string(), "script": script }), || vec![script.trim_end().into()]);
    }
}
