//! A test here also makes `cargo test` build the binary that the end-to-end tests run.

use std::process::Command;

#[test]
fn every_command_has_help_and_wrong_usage_exits_with_2() {
    let run = |arguments: &[&str]| Command::new(env!("CARGO_BIN_EXE_toolbooth")).args(arguments).output().unwrap();
    for command in [
        "call",
        "check",
        "test",
        "import",
        "export",
        "script",
        "serve",
        "replay",
        "drift",
        "secret",
        "demo",
        "completions",
    ] {
        assert!(String::from_utf8(run(&[command, "--help"]).stdout).unwrap().contains("--json"), "{command}");
        assert_eq!(run(&[command, "--no-such-flag"]).status.code(), Some(2));
    }
}
