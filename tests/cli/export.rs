//! An export's folder, and the marks that a team shares through git.

use std::fs;

use serde_json::{Value, json};
use toolbooth_tests::binary;

use crate::{Ran, Terminal};

const CHANGES: [&str; 7] = ["export", "p.json", "--to", "dashboard", "--out", "out", "--changes-only"];

fn shop() -> Terminal {
    let action = |id: &str| json!({ "id": id, "path": format!("/{id}"), "description": format!("Does {id}.") });
    Terminal::new(&json!({
        "formatVersion": 1,
        "id": "shop",
        "environments": [{ "name": "test" }, { "name": "live" }],
        "functions": [{ "name": "ticket", "description": "Opens a ticket.", "endpointUrl": "https://x.test/ticket" }],
        "webServices": [{ "id": "crm", "baseUrl": "https://x.test", "actions": [action("a"), action("b"), action("c")] }],
        "agents": [{ "name": "Welcome", "kind": "welcome", "tools": ["crm.a", "crm.b", "crm.c"] }],
    }))
}

impl Terminal {
    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The marks come last in the file, so this leaves them alone.
    fn edit(&self, old: &str, new: &str) {
        fs::write(self.path("p.json"), self.text("p.json").replacen(old, new, 1)).unwrap();
    }

    async fn mark(&self, only: &[&str]) {
        let ran = self.run(&[&["export", "p.json", "--mark-entered"], only].concat()).await;
        assert!(ran.status == 0 && ran.errors.contains("marked as entered: "), "{}", ran.errors);
    }

    async fn pending(&self) -> Vec<Value> {
        let report = self.run(&[&CHANGES[..], &["--json"]].concat()).await.json();
        report["changes"].as_array().unwrap().iter().map(|form| form["id"].clone()).collect()
    }

    async fn start_repository(&self) {
        for step in ["init -b main", "add p.json", "commit -m first"] {
            self.git(&step.split(' ').collect::<Vec<_>>()).await;
        }
    }
}

#[tokio::test]
async fn a_second_sheet_and_a_colleagues_clone_show_the_same_changes() {
    let shop = shop();
    shop.mark(&[]).await;
    shop.edit("Does a.", "Finds a customer.");
    shop.start_repository().await;
    let project = shop.text("p.json");
    assert_eq!(shop.pending().await, ["crm.a"]);
    let sheet = shop.text("out/entry-sheet.html");
    assert!(shop.run(&CHANGES).await.errors.contains("--mark-entered"));
    assert_eq!((shop.text("out/entry-sheet.html"), shop.text("p.json")), (sheet.clone(), project));

    shop.git(&["clone", ".", "clone"]).await;
    let mut colleague = shop.command(binary("toolbooth"));
    colleague.current_dir(shop.path("clone")).env("TOOLBOOTH_HOME", shop.path("other-home")).args(CHANGES);
    assert_eq!(Ran::from(colleague.output().await.unwrap()).status, 0);
    assert_eq!(shop.text("clone/out/entry-sheet.html"), sheet);

    shop.mark(&[]).await;
    assert_eq!(shop.pending().await, [""; 0]);
}

#[tokio::test]
async fn git_merges_two_peoples_marks_of_neighbouring_tools() {
    // The two tools were entered before, or they were not.
    for first in [&[][..], &["--only", "ticket", "--only", "crm.a"]] {
        let shop = shop();
        shop.mark(first).await;
        shop.start_repository().await;
        for tool in ["b", "c"] {
            shop.git(&["checkout", "-b", tool, "main"]).await;
            shop.edit(&format!("\"/{tool}\""), &format!("\"/v2/{tool}\""));
            shop.mark(&["--only", &format!("crm.{tool}")]).await;
            shop.git(&["commit", "-am", "marked"]).await;
        }
        shop.git(&["merge", "b", "-m", "merged"]).await;
        assert_eq!(shop.pending().await, [""; 0]);
        assert_eq!(shop.text("p.json").matches("/v2/").count(), 4);
    }
}

#[tokio::test]
async fn a_refused_export_marks_nothing() {
    let shop = shop();
    let project = shop.text("p.json");
    fs::write(shop.path("entry-sheet.html"), "mine").unwrap();
    for flags in [["--out", "."], ["--to", "vapi"], ["--preview", "--json"]] {
        assert_eq!(shop.run(&[&["export", "p.json", "--mark-entered"], &flags[..]].concat()).await.status, 2);
    }
    assert_eq!(shop.text("p.json"), project);
}

#[tokio::test]
async fn the_folder_follows_the_project_and_holds_one_environment() {
    let shop = shop();
    shop.run(&CHANGES).await;
    let service = shop.text("out/web-services/crm.json");
    fs::write(shop.path("out/functions/mine.json"), "{\n  \"name\": \"mine\"\n}\n").unwrap();
    shop.run(&[&CHANGES[..], &["--only", "crm.a"]].concat()).await;
    assert!(shop.text("out/web-services/crm.json") == service && shop.path("out/functions/ticket.json").exists());

    shop.edit("\"ticket\"", "\"open_ticket\"");
    assert!(shop.run(&CHANGES).await.errors.contains("removed: "));
    let is_there = |name: &str| shop.path(&format!("out/functions/{name}.json")).exists();
    assert_eq!(["ticket", "open_ticket", "mine"].map(is_there), [false, true, true]);

    let live = shop.run(&[&CHANGES[..], &["--env", "live"]].concat()).await;
    assert!(live.status == 2 && live.errors.contains("“test”"), "{}", live.errors);
    shop.edit("\"test\"", "\"staging\"");
    assert_eq!(shop.run(&CHANGES).await.status, 0);
}
