//! Nothing is lost: not to a crash, a change of the file, a delete, or the lack of a keyring.

use std::fs;

use serde_json::Value;
use toolbooth_tests::{SECRET, files_holding};

use crate::driver::{CONTROL, Desktop, eventually};

const EXAMPLE: &str = "data/examples/repair-shop.en.toolbooth.json";

impl Desktop {
    fn project(&self) -> String {
        fs::read_to_string(self.path(EXAMPLE)).unwrap()
    }

    fn pull(&self, old: &str, new: &str) {
        assert!(self.project().contains(old));
        fs::write(self.path(EXAMPLE), self.project().replace(old, new)).unwrap();
    }
}

#[tokio::test]
async fn a_draft_survives_a_kill_and_does_not_bury_a_pull() {
    let desktop = Desktop::start().await;
    let window = desktop.open().await;
    window.click("Open the example").await;
    window.click("Check stock").await;
    window.fill("Description", "Half a sentence").await;
    let kept = async || files_holding(&desktop.path("data"), "Half a sentence").pop().ok_or(String::new());
    eventually("the draft", kept).await;
    desktop.kill(window).await;
    desktop.pull("\"Check stock\"", "\"Look in stock\"");
    let pulled: Value = serde_json::from_str(&desktop.project()).unwrap();
    desktop.pull(&pulled["webServices"][1]["actions"][0]["description"].to_string(), "\"Their words\"");

    let window = desktop.open().await;
    window.shows("main", &["Your edits to “Spare parts”"]).await;
    window.screenshot("draft-offer").await;
    window.click("Resume editing").await;
    window.shows("[role=dialog] > footer", &["recovered from", "changed in the file"]).await;
    window.click("Save Actions").await;
    window.shows("[role=dialog]", &["The file has changed", "Their words", "Half a sentence"]).await;
    window.screenshot("conflict").await;
    assert!(desktop.project().contains("Look in stock"));
    window.submit("Keep mine").await;
    assert!(desktop.project().contains("Half a sentence"));
    assert!(!window.shows("main", &["Look in stock"]).await.contains("Your edits"));

    window.click("css:.project-button").await;
    window.click("Project history").await;
    window.click("css:.versions button:nth-child(2)").await;
    window.shows(".version-changes", &["Their words"]).await;
    window.screenshot("history").await;
    window.submit("Restore this version").await;
    window.click("Look in stock").await;
    desktop.pull("\"Look in stock\"", "\"Count parts\"");
    window.shows("[role=dialog] nav", &["Count parts"]).await;
    window.dismiss().await;

    let before = desktop.project();
    for control in ["More for Count parts", "Delete"] {
        window.click(control).await;
    }
    window.submit("Delete").await;
    window.shows(".toast", &["Deleted the action “Count parts”"]).await;
    window.screenshot("deleted").await;
    window.press(&[CONTROL, 'z']).await;
    window.shows(".toast", &["Undone"]).await;
    assert_eq!(desktop.project(), before);

    let refuse = "CREATE TRIGGER refuse BEFORE INSERT ON drafts BEGIN SELECT RAISE(ABORT, 'no room'); END";
    rusqlite::Connection::open(desktop.path("data/toolbooth.sqlite")).unwrap().execute_batch(refuse).unwrap();
    window.click("Count parts").await;
    window.fill("Description", "Not kept").await;
    window.shows("[role=dialog] > footer", &["would not survive a crash", "no room"]).await;
    window.close().await;
}

#[tokio::test]
async fn without_a_keyring_the_window_says_so_and_offers_a_vault() {
    let desktop = Desktop::without_keyring().await;
    let window = desktop.open().await;
    for control in ["Open the example", "Secrets in memory only", "Replace"] {
        window.click(control).await;
    }
    window.fill("Secret", SECRET).await;
    window.click("Store").await;
    window.submit("Not now").await;
    window.screenshot("no-keyring").await;
    window.click("Create a vault").await;
    window.fill("Passphrase", "correct horse").await;
    window.fill("Passphrase again", "correct horse").await;
    window.submit("Create a vault").await;
    window.shows("body", &["Secrets in the vault", "Kept in the vault"]).await;
    window.close().await;

    let window = desktop.open().await;
    window.click("Vault locked").await;
    window.click("Unlock the vault").await;
    window.fill("Passphrase", "correct horse").await;
    window.submit("Unlock the vault").await;
    window.shows("main", &["Kept in the vault"]).await;
    window.close().await;
    assert_eq!(files_holding(desktop.home.path(), "canary").len(), 0);
}
