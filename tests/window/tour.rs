//! Visits every screen and dialog. At each stop axe-core checks both themes, and a screenshot run takes both pictures.

use std::fs;

use toolbooth_tests::repository;

use crate::driver::{CONTROL, Desktop, ESCAPE, F1, Window};
use crate::scripts::AUDIT;

struct Tour {
    window: Window,
    violations: Vec<String>,
}

impl Tour {
    /// Presses `controls` in turn, and inspects the window once it shows `text`.
    async fn stop(&mut self, name: &str, controls: &[&str], text: &str) {
        for control in controls {
            self.window.click(control).await;
        }
        self.window.shows("body", &[text]).await;
        for theme in ["dark", "light"] {
            let found = self.window.run(AUDIT, vec![theme.into()]).await;
            let found: Vec<String> = serde_json::from_value(found).unwrap();
            self.violations.extend(found.iter().map(|violation| format!("{name}, {theme}: {violation}")));
            self.window.screenshot(&format!("tour-{name}-{theme}")).await;
        }
    }

    /// A stop at a dialog, which is then closed.
    async fn dialog(&mut self, name: &str, controls: &[&str], text: &str) {
        self.stop(name, controls, text).await;
        self.window.dismiss().await;
    }
}

#[tokio::test]
async fn tour_finds_no_serious_accessibility_violation() {
    let desktop = Desktop::start().await;
    let window = desktop.open().await;
    window.shows("main", &["Open the example"]).await;
    let axe = fs::read_to_string(repository().join("ui/node_modules/axe-core/axe.min.js")).unwrap();
    window.run(&axe, Vec::new()).await;
    let mut tour = Tour { window, violations: Vec::new() };

    tour.stop("welcome", &[], "Open the example").await;
    tour.dialog("new-project", &["New project"], "Project name").await;
    tour.dialog("open-project", &["Open a project"], "Project file").await;
    tour.stop("tools", &["Open the example"], "Find repairs").await;
    around_the_tools(&mut tour).await;
    editors(&mut tour).await;
    import_and_export(&mut tour).await;
    rehearsal(&mut tour).await;
    other_screens(&mut tour).await;

    tour.window.close().await;
    assert!(tour.violations.is_empty(), "{}", tour.violations.join("\n"));
}

async fn around_the_tools(tour: &mut Tour) {
    tour.dialog("palette", &["Search or run a command"], "Screens").await;
    tour.window.press(&[F1]).await;
    tour.dialog("shortcuts", &[], "Fields and panes").await;
    tour.dialog("review", &["Review"], "Problems and hints").await;
    tour.dialog("environments", &["Environment: Demo", "Manage environments"], "Environments").await;
    tour.stop("menu", &["More for Find repairs"], "What callers hear").await;
    tour.dialog("comparison", &["What callers hear"], "Amina").await;
    tour.dialog("rename", &["More for Find repairs", "Rename"], "New name").await;
    tour.dialog("delete", &["More for Find repairs", "Delete"], "Delete Find repairs?").await;
}

async fn editors(tour: &mut Tour) {
    tour.stop("function", &["create_repair_ticket", "Send"], "201 Created").await;
    tour.dialog("guide", &["How to use"], "FastAPI").await;
    tour.dialog("definition", &["Definition"], "This is all that the model knows").await;
    tour.dialog("save-response", &["Save response"], "It goes into the project file").await;
    tour.window.dismiss().await;
    tour.dialog("service", &["Edit", "Test"], "Token obtained").await;
    tour.stop("actions", &["Find repairs", "Send"], "Thank you, Amina.").await;
    tour.dialog("variables", &["css:[data-stage=voice] header button"], "Variables set by this call").await;
    tour.stop("speech", &["Edit message"], "Done").await;
    tour.window.fill("Mapping 1: JSONPath", "$.customer.").await;
    tour.window.shows("[role=listbox]", &["locker"]).await;
    tour.stop("completion", &[], "Unsaved changes").await;
    tour.window.press(&[ESCAPE]).await;
    tour.stop("action-json", &["JSON"], "dynamicParams").await;
    tour.stop("discard", &["Cancel"], "Discard your changes?").await;
    tour.window.submit("Discard").await;
}

async fn import_and_export(tour: &mut Tour) {
    tour.stop("import-source", &["Import"], "Or paste it").await;
    tour.window.fill("Or paste it", "curl https://example.com/cakes -H 'Authorization: Bearer $TOKEN'").await;
    tour.stop("import-choice", &["Read the text"], "1 of 1").await;
    tour.dialog("import-report", &["css:footer .primary"], "1 tool added").await;
    tour.window.press(&[CONTROL, 'e']).await;
    tour.stop("export", &[], "Not exported here yet").await;
    tour.window.pick("Target", "Retell").await;
    tour.dialog("export-losses", &[], "I accept these losses").await;
}

async fn rehearsal(tour: &mut Tour) {
    tour.stop("agents", &["Agents"], "Node name").await;
    tour.stop("connections", &["Connections"], "Check stock").await;
    tour.stop("start-up", &["Start-up actions"], "Start-up actions").await;
    tour.dialog("arguments", &["Set the arguments"], "Done").await;
    tour.stop("rehearsal", &["Rehearsal", "Run all", "css:[data-scenario] button"], "Thank you, Amina.").await;
    tour.dialog("call-tool", &["Call a tool", "Find repairs"], "Cancel").await;
    tour.dialog("save-scenario", &["Save as a scenario"], "Scenario name").await;
    tour.dialog("no-model", &["A model plays the agent"], "Open Settings").await;
    tour.dialog("run-live", &["Run all live…"], "Run the scenarios live?").await;
}

async fn other_screens(tour: &mut Tour) {
    tour.stop("calls", &["Call log"], "Run again").await;
    tour.stop("credentials", &["Credentials"], "Tickets token").await;
    tour.dialog("secret", &["Replace"], "Cancel").await;
    tour.dialog("new-credential", &["New credential"], "Credential name").await;
    tour.stop("settings", &["Settings"], "Interface language").await;
    tour.dialog("history", &["Project history"], "as first found").await;
    tour.stop("network", &["Add a certificate"], "Key file").await;
}
