//! `make bench`: measures the release binaries, and prints each figure beside its target. See `docs/speed.md`.

mod calls;
mod crowded;
#[path = "../window/driver.rs"]
#[expect(dead_code, reason = "the window tests use the rest")]
mod driver;
mod gateway;
mod import;
mod lists;
mod projects;
mod report;
mod scratch;
mod screen;
#[path = "../window/scripts.rs"]
#[expect(dead_code, reason = "the window tests use the rest")]
mod scripts;
mod server;
mod start;

use std::process::ExitCode;

use report::Report;

type Part = fn(&mut Report);

const PARTS: [(&str, Part); 7] = [
    ("calls", calls::measure),
    ("gateway", gateway::measure),
    ("lists", lists::measure),
    ("projects", projects::measure),
    ("import", import::measure),
    ("start", start::measure),
    ("crowded", crowded::measure),
];

/// Runs the parts that its arguments name, or else all of them.
fn main() -> ExitCode {
    let (wanted, names): (Vec<_>, _) = (std::env::args().skip(1).collect(), PARTS.map(|(name, _)| name));
    let is_release = toolbooth_tests::binary("toolbooth").parent().is_some_and(|folder| folder.ends_with("release"));
    if !is_release || wanted.iter().any(|name| !names.contains(&name.as_str())) {
        eprintln!("usage: make bench [ONLY='{}'] [OPENAPI=FILE] [HURL=PROGRAM]", names.join(" "));
        return ExitCode::from(2);
    }
    let mut report = Report::start();
    for (name, measure) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            measure(&mut report);
        }
    }
    report.finish()
}
