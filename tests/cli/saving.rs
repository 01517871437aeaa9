//! A project file is whole after a kill or a full disk, and two writers at once lose nothing.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};
use toolbooth_tests::{binary, crm};

use crate::{Ran, Terminal};

const KILLS: u64 = 60;
const IMPORT: [&str; 4] = ["import", "order.curl", "--into", "project/p.json"];

/// The project is large, so that writing it takes a while, and alone in its folder.
fn with_large_project() -> (Terminal, String) {
    let responses = json!({ "savedResponses": [{ "name": "long", "body": "x".repeat(300_000) }] });
    let project = crm("https://crm.test", &json!({}), &responses);
    let terminal = Terminal::new(&project);
    fs::create_dir(terminal.path("project")).unwrap();
    fs::write(terminal.path("project/p.json"), project.to_string()).unwrap();
    fs::write(terminal.path("order.curl"), "curl https://shop.test/orders").unwrap();
    (terminal, project.to_string())
}

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[tokio::test]
async fn a_kill_during_a_save_leaves_the_old_file_or_the_new_one() {
    let (terminal, old) = with_large_project();
    let (folder, file) = (terminal.path("project"), terminal.path("project/p.json"));
    assert_eq!(terminal.run(&IMPORT).await.status, 0);
    let new = fs::read_to_string(&file).unwrap();

    for attempt in 0..KILLS {
        fs::remove_dir_all(&folder).and_then(|()| fs::create_dir(&folder)).unwrap();
        fs::write(&file, &old).unwrap();
        let mut import = terminal.command(binary("toolbooth")).args(IMPORT).stdout(Stdio::null()).spawn().unwrap();
        // However the file is written, the save has begun once its folder looks different.
        let has_begun = || names_in(&folder).len() != 1 || file.metadata().unwrap().len() != old.len() as u64;
        while !has_begun() && import.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        std::thread::sleep(Duration::from_micros((attempt % 20).pow(2) * 40));
        let _ = import.start_kill();
        import.wait().await.unwrap();

        let left = fs::read_to_string(&file).unwrap();
        assert!(left == old || left == new, "a kill left {} bytes", left.len());
    }
    let database = rusqlite::Connection::open(terminal.path("home/toolbooth.sqlite")).unwrap();
    assert_eq!(database.query_one("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(), "ok");
}

#[tokio::test]
async fn a_full_disk_leaves_the_old_file_and_says_so() {
    let (terminal, old) = with_large_project();
    // The project fits on the small disk once, and the data folder is there too.
    let on_small_disk = "mount -t tmpfs -o size=500k none project && cp p.json project";
    let mut isolated = terminal.command("unshare");
    let may_mount = isolated.args(["-Urm", "sh", "-c", on_small_disk]).status().await.unwrap().success();
    // Where users may not mount, a limit on the size of files fails the same write.
    let (shell, set_up) =
        if may_mount { ("unshare -Urm sh", on_small_disk) } else { ("sh", "trap '' XFSZ; ulimit -f 200") };
    let script = format!(
        r#"{set_up}; "$0" {} --json; cat project/p.json | cmp - p.json >&2 && ls -A project >&2"#,
        IMPORT.join(" ")
    );
    let mut command = terminal.command("env");
    command.env("TOOLBOOTH_HOME", "project/home").args(shell.split(' ')).args(["-c", &script]).arg(binary("toolbooth"));
    let ran = Ran::from(command.output().await.unwrap());

    assert_eq!(ran.json()["error"]["code"], "cannot_write");
    assert!(ran.errors.contains(if may_mount { "No space left" } else { "too large" }), "{}", ran.errors);
    assert!(ran.errors.ends_with("\nhome\np.json\n"), "{}", ran.errors);
    assert_eq!(fs::read_to_string(terminal.path("p.json")).unwrap(), old);
}

#[tokio::test]
async fn imports_at_the_same_time_all_land_whatever_their_data_folders() {
    let (terminal, _) = with_large_project();
    for (file, had) in [("project/p.json", 1), ("project/new.json", 0)] {
        let start = |number| {
            let source = format!("{number}.curl");
            fs::write(terminal.path(&source), format!("curl https://shop{number}.test/orders")).unwrap();
            let mut command = terminal.command(binary("toolbooth"));
            command.env("TOOLBOOTH_HOME", terminal.path(&format!("home-{number}")));
            command.args(["import", &source, "--into", file]).stdout(Stdio::null()).spawn().unwrap()
        };
        for mut import in (0..8).map(start).collect::<Vec<_>>() {
            assert!(import.wait().await.unwrap().success());
        }
        let project: Value = serde_json::from_slice(&fs::read(terminal.path(file)).unwrap()).unwrap();
        assert_eq!(project["webServices"].as_array().unwrap().len(), had + 8);
    }
    assert_eq!(names_in(&terminal.path("project")).len(), 2);
}

#[tokio::test]
async fn no_output_replaces_a_project() {
    let (terminal, text) = with_large_project();
    fs::write(terminal.path("broken.json"), "{").unwrap();
    for (project, report) in [
        ("p.json", "p.json"),
        ("p.json", "project/../p.json"),
        ("p.json", "project/p.json"),
        ("broken.json", "broken.json"),
    ] {
        let ran = terminal.run(&["test", project, "--junit", report, "--json"]).await;
        assert_eq!((ran.status, &ran.json()["error"]["code"]), (2, &json!("would_replace_project")));
        assert_eq!(fs::read_to_string(terminal.path(report)).unwrap(), if project == "p.json" { &text } else { "{" });
    }
    fs::write(terminal.path("tools.json"), &text).unwrap();
    let ran = terminal.run(&["export", "tools.json", "--to", "vapi", "--out", ".", "--accept-losses", "--json"]).await;
    assert_eq!(ran.json()["error"]["code"], "not_own_file");
    assert_eq!(fs::read_to_string(terminal.path("tools.json")).unwrap(), text);
}

#[tokio::test]
async fn every_command_that_finds_the_database_damaged_says_so_once() {
    let action = json!({ "savedResponses": [{ "name": "r" }] });
    let mut project = crm("https://crm.test", &json!({}), &action);
    project["scenarios"] = json!([{ "name": "s", "steps": [{ "call": "crm.act", "response": "r" }] }]);
    for command in [
        "import order.curl --into p.json",
        "secret list p.json",
        "secret approve p.json key",
        "secret forget p.json nobody",
        "test p.json",
        "call p.json crm.act --response r",
        "call p.json crm.act --response none",
        "export p.json --to dashboard --preview",
    ] {
        let terminal = Terminal::new(&project);
        fs::write(terminal.path("order.curl"), "curl https://shop.test/orders").unwrap();
        fs::create_dir(terminal.path("home")).unwrap();
        fs::write(terminal.path("home/toolbooth.sqlite"), "not a database, and long enough for SQLite to say so")
            .unwrap();
        let Ran { out, errors, .. } = terminal.run(&command.split(' ').collect::<Vec<_>>()).await;
        assert_eq!((out + &errors).matches("database was damaged").count(), 1, "{command}: {errors}");
    }
}
