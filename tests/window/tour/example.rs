//! Every screen and dialog, on the example project.

use super::Tour;
use crate::driver::{CONTROL, ENTER, ESCAPE, F1};

const FIND_REPAIRS: &str = "/webServices/0/actions/0/name";
pub const MORE: &str = "common.more /webServices/0/actions/0/name";
const REPAIRS_CHIP: &str = "css:.value-chip[title^=r i]";
const SCROLL_TO_END: &str = "document.querySelector('.page').lastElementChild.scrollIntoView({ block: 'end' })";

pub async fn everywhere(tour: &mut Tour) {
    tour.stop("welcome", &[], "welcome.example").await;
    tour.dialog("new-project", &["welcome.create"], "settings.projectName").await;
    tour.dialog("open-project", &["welcome.open"], "welcome.file").await;
    tour.stop("tools", &["welcome.example"], FIND_REPAIRS).await;
    around_the_tools(tour).await;
    editors(tour).await;
    import_and_export(tour).await;
    rehearsal(tour).await;
    go_live(tour).await;
    other_screens(tour).await;
}

async fn around_the_tools(tour: &mut Tour) {
    tour.dialog("palette", &["commands.search"], "commands.section.screens").await;
    tour.window.press(&[F1]).await;
    tour.dialog("shortcuts", &[], "commands.inPlace").await;
    tour.dialog("review", &["problems.review"], "problems.title").await;
    tour.dialog(
        "environments",
        &["environments.current /environments/0/name", "environments.manage"],
        "environments.title",
    )
    .await;
    tour.stop("menu", &[MORE], "responses.heard").await;
    tour.stop("comparison", &["responses.heard"], "Amina").await;
    tour.window.dismiss().await;
    tour.dialog("rename", &[MORE, "common.rename"], "common.newName").await;
    tour.dialog("delete", &[MORE, "common.delete"], "common.deleteTitle /webServices/0/actions/0/name").await;
}

async fn editors(tour: &mut Tour) {
    tour.click(&["/functions/0/name", "test.send"]).await;
    tour.window.shows(".stages:not(.stale)", &["201"]).await;
    tour.stop("function", &[], "201").await;
    tour.stop("beyond-dashboard", &["gatewayKeys.title"], "gatewayKeys.xml").await;
    tour.dialog("guide", &["guide.title"], "FastAPI").await;
    tour.dialog("definition", &["trace.definition"], "trace.definitionText").await;
    tour.dialog("save-response", &["responses.save"], "responses.saveText").await;
    tour.window.dismiss().await;
    tour.dialog("service", &["common.edit", "service.test"], "service.granted").await;
    tour.stop("actions", &[FIND_REPAIRS, "test.send"], ", Amina.").await;
    tour.window.run("document.querySelector('.mappings').scrollIntoView()", Vec::new()).await;
    tour.stop("mappings", &[], "mapping.cleanup").await;
    tour.dialog("variables", &["css:[data-stage=voice] header button"], "trace.variablesTitle").await;
    tour.stop("speech", &["trace.editSpeech"], "trace.doneEditing").await;
    tour.fill("common.cellOf mapping.numbered 1|JSONPath", "$.customer.").await;
    tour.window.shows("[role=listbox]", &["locker"]).await;
    tour.stop("completion", &[], "editor.unsaved").await;
    tour.window.press(&[ESCAPE]).await;
    tour.stop("conditions", &["gatewayKeys.title", "gatewayKeys.add"], "gatewayKeys.xml").await;
    tour.stop("cases", &["conditions.addCase"], "conditions.waiting").await;
    tour.stop("action-json", &["JSON"], "dynamicParams").await;
    tour.stop("discard", &["common.cancel"], "editor.discardTitle").await;
    tour.submit("editor.discard").await;
}

async fn import_and_export(tour: &mut Tour) {
    tour.stop("import-source", &["import.title"], "import.text").await;
    tour.fill("import.text", "curl https://example.com/cakes -H 'Authorization: Bearer $TOKEN'").await;
    tour.stop("import-choice", &["import.read.text"], "import.shown 1|1").await;
    tour.dialog("import-report", &["css:footer .primary"], "import.added_one 1").await;
    tour.window.press(&[CONTROL, 'e']).await;
    tour.stop("export", &[], "export.pending").await;
    tour.pick("export.target", "Retell").await;
    tour.dialog("export-losses", &[], "export.consent").await;
}

async fn rehearsal(tour: &mut Tour) {
    tour.stop("flow", &["agents.title"], "flow.role.end").await;
    tour.dialog("link", &["flow.addLink"], "flow.whenHint").await;
    tour.stop("node", &["common.edit"], "agents.nodeName").await;
    tour.stop("connections", &["agents.connections"], "/webServices/1/actions/0/name").await;
    tour.stop("start-up", &["agents.startup"], "agents.startup").await;
    tour.dialog("arguments", &["test.setArguments"], "trace.doneEditing").await;
    tour.window.dismiss().await;
    tour.dialog("call-tool", &["rehearsal.title", "rehearsal.callTool", FIND_REPAIRS], "common.cancel").await;
    tour.dialog("no-model", &["rehearsal.withModel"], "rehearsal.openSettings").await;
    tour.stop("rehearsal", &["css:[data-scenario] button"], ", Amina.").await;
    tour.stop("step", &["css:.step-line", "css:.checks .fold-title"], "checks.name.spoken").await;
    tour.dialog("edit-check", &["css:[data-check=spoken] button"], "checks.ruleHint").await;
    tour.dialog("add-check", &["checks.add"], "checks.what").await;
    tour.dialog("pins", &["css:[data-pin=now]"], "rehearsal.pinsText").await;
    tour.stop("edit-line", &["css:[data-edit]"], "rehearsal.replayFromHere").await;
    tour.fill("css:.line-editor textarea", &format!("Allô ?{ENTER}")).await;
    tour.dialog("save-scenario", &["scenarios.saveAs"], "scenarios.name").await;
}

async fn go_live(tour: &mut Tour) {
    tour.stop("go-live-dashboard", &["goLive.title"], "goLive.reworded").await;
    tour.stop("go-live-start", &["goLive.place.gateway", "goLive.start"], "goLive.copyKey").await;
    tour.stop("go-live-send", &["goLive.send goLive.for.vapi", FIND_REPAIRS], "test.callerNumber").await;
    tour.submit("test.send").await;
    tour.stop("go-live", &["goLive.check", "goLive.compare goLive.place.vapi"], "goLive.unbroken").await;
    tour.stop("go-live-calls", &["goLive.calls"], ", Amina.").await;
    tour.stop("go-live-changes", &["goLive.changes"], "goLive.change.added").await;
    tour.stop("go-live-hosting", &["goLive.hosting"], "TOOLBOOTH_GATEWAY_KEY").await;
    tour.click(&["goLive.overview", "goLive.stop", "css:.places .radio"]).await;
    tour.window.shows(".places .radio[value=dashboard][aria-checked=true]", &[]).await;
}

async fn other_screens(tour: &mut Tour) {
    tour.stop("script", &["script.title"], "script.addCase").await;
    tour.fill("script.search", "Amina").await;
    tour.window.value("return document.querySelector('.sentence').innerText.includes('Amina') || null").await;
    tour.stop("sentence", &["css:.sentence"], "common.save").await;
    tour.dialog("readings", &[REPAIRS_CHIP], "script.reading.values").await;
    tour.stop("calls", &["calls.title"], "calls.again").await;
    tour.stop("credentials", &["credentials.title"], "/credentials/1/label").await;
    tour.dialog("secret", &["credentials.replace"], "common.cancel").await;
    tour.dialog("new-credential", &["credentials.new"], "credentials.label").await;
    tour.stop("settings", &["settings.title"], "settings.locale").await;
    tour.dialog("history", &["history.title"], "history.first").await;
    tour.stop("network", &["settings.addCertificate"], "settings.privateKey").await;
    tour.window.run(SCROLL_TO_END, Vec::new()).await;
    tour.stop("log-settings", &[], "calls.title").await;
}
