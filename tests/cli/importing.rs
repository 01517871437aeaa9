//! Importing again, alone and as a team.

use std::fs;

use serde_json::{Value, json};

use crate::{Ran, Terminal};

const FIRST: &str = "
openapi: 3.0.0
info: {title: Shop}
servers: [{url: 'https://shop.test'}]
paths:
  /a: {get: {description: Old a}}
  /b: {get: {description: Old b}}
  /c: {get: {description: Old c}}
  /d: {get: {description: Old d}}
  /e: {get: {description: Old e}}";

impl Terminal {
    fn with_empty_project() -> Self {
        Self::new(&json!({ "formatVersion": 1, "name": "Shop" }))
    }

    async fn import(&self, document: &str, flags: &[&str]) -> Ran {
        fs::write(self.path("api.yaml"), document).unwrap();
        let ran = self.run(&[&["import", "api.yaml", "--into", "p.json"], flags].concat()).await;
        assert_eq!(ran.status, 0, "{}", ran.errors);
        ran
    }

    /// Only where the text first stands, which is in the tool and not in its baseline.
    fn reword(&self, old: &str, new: &str) {
        fs::write(self.path("p.json"), self.project_text().replacen(old, new, 1)).unwrap();
    }

    fn project_text(&self) -> String {
        fs::read_to_string(self.path("p.json")).unwrap()
    }

    fn descriptions(&self) -> String {
        let project: Value = serde_json::from_str(&self.project_text()).unwrap();
        let actions = project["webServices"][0]["actions"].as_array().unwrap();
        actions.iter().map(|action| action["description"].as_str().unwrap()).collect::<Vec<_>>().join(", ")
    }

    /// Commits the project, and gives a clone with a data folder of its own.
    async fn colleague(&self) -> Self {
        self.git(&["init", "-b", "main"]).await;
        self.git(&["add", "p.json"]).await;
        self.git(&["commit", "-m", "Start"]).await;
        let clone = Self(tempfile::tempdir().unwrap());
        clone.git(&["clone", self.0.path().to_str().unwrap(), "."]).await;
        clone
    }
}

#[tokio::test]
async fn a_clone_gets_the_same_merge_and_a_flag_takes_the_sources_side() {
    let first = Terminal::with_empty_project();
    first.import(FIRST, &[]).await;
    first.reword("Old a", "My a");
    first.reword("Old b", "My b");
    let clone = first.colleague().await;
    let second = FIRST.replace("Old b", "New b").replace("Old c", "New c").replace("/e:", "x-e:");

    let printed = first.import(&second, &["--update"]).await.out;
    for line in ["conflict: description: yours My b, the source's New b", "gone      shop.get_e", "--prefer source"] {
        assert!(printed.contains(line), "{printed}");
    }
    let report = clone.import(&second, &["--update", "--json"]).await.json();
    assert_eq!(report["tools"][1]["conflicts"], json!([{ "field": "description", "mine": "My b", "theirs": "New b" }]));
    assert_eq!((&report["updated"], &report["gone"]), (&json!(["shop.get_c"]), &json!(["shop.get_e"])));
    assert_eq!(
        (clone.project_text(), &*clone.descriptions()),
        (first.project_text(), "My a, My b, New c, Old d, Old e")
    );
    assert!(clone.run(&["check", "p.json", "--json"]).await.out.contains("gone_from_source"));

    clone.import(&second, &["--update", "--prefer", "source"]).await;
    assert_eq!(clone.descriptions(), "My a, New b, New c, Old d, Old e");
}

#[tokio::test]
async fn two_peoples_work_on_different_tools_merges_in_git() {
    let first = Terminal::with_empty_project();
    first.import(FIRST, &["--only", "get_b", "--only", "get_c", "--only", "get_e"]).await;
    let clone = first.colleague().await;
    let second = FIRST.replace("Old", "New");
    first.import(&second, &["--update", "--only", "get_a", "--only", "get_b"]).await;
    first.reword("Old e", "My e");
    clone.import(&second, &["--update", "--only", "get_c", "--only", "get_d"]).await;
    for terminal in [&first, &clone] {
        terminal.git(&["commit", "-am", "Work"]).await;
    }
    clone.git(&["fetch"]).await;
    clone.git(&["merge", "origin/main", "--no-edit"]).await;

    assert_eq!(clone.descriptions(), "New a, New b, New c, New d, My e");
    let listed = clone.import(&second, &["--list", "--json"]).await.json();
    let statuses: Vec<_> = listed["tools"].as_array().unwrap().iter().map(|tool| &tool["status"]).collect();
    assert_eq!(statuses, ["unchanged", "unchanged", "unchanged", "unchanged", "changed"]);
}

#[tokio::test]
async fn another_token_is_not_stored_and_the_report_says_how_to_store_it() {
    let terminal = Terminal::with_empty_project();
    let import = async |token: &str| {
        let command = format!("curl https://shop.test/a -H 'Authorization: Bearer {token}'");
        terminal.with_vault("correct horse", &["import", "-", "--into", "p.json"], command.as_bytes()).await.out
    };
    let stored = import("first-token").await;
    assert!(stored.contains("The secret of “shop.test” is stored"), "{stored}");
    let kept = import("second-token").await;
    assert!(
        kept.contains("the source's is not used. To replace it: toolbooth secret set p.json shop_test_secret"),
        "{kept}"
    );
}
