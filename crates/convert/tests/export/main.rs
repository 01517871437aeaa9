mod cases;
mod dashboard;
mod hand_over;
mod losses;
mod ownership;
mod secrets;
mod targets;
mod words;

use serde_json::{Value, json};
use toolbooth_convert::export::{Export, Options, Target};
use toolbooth_core::project::Project;

/// A small project with a little of everything. Each text in it that must not leave holds `canary`.
fn shop() -> Project {
    Project::from_bytes(include_bytes!("shop.toolbooth.json")).unwrap()
}

fn project(mut content: Value) -> Project {
    content["formatVersion"] = json!(1);
    Project::from_bytes(content.to_string().as_bytes()).unwrap()
}

/// In the project's first environment. It must have no error.
fn export(target: Target, project: &Project, options: Options<'_>) -> Export {
    let export = target.export(project, Options { environment: project.environments.first(), ..options }).unwrap();
    assert_eq!(export.errors, []);
    export
}

fn file<'a>(export: &'a Export, path: &str) -> &'a str {
    &export.files.iter().find(|file| file.path == path).unwrap().text
}

fn list(references: &[&str]) -> Vec<String> {
    references.iter().map(|&reference| reference.into()).collect()
}
