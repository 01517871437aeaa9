//! What someone with only the binary needs.

use std::fs;
use toolbooth_core::Locale;
use toolbooth_engine::Example;

use serde_json::json;

use crate::Terminal;

#[tokio::test]
async fn the_example_is_written_in_either_language_and_replaces_no_file() {
    let terminal = Terminal::new(&json!({}));
    let cases: [(&[&str], _); 3] = [
        (&["en.json"], Example::RepairShop.file(Locale::En).1),
        (&["fr.json", "--language", "fr"], Example::RepairShop.file(Locale::Fr).1),
        (&["clinic.json", "--example", "clinic"], Example::Clinic.file(Locale::En).1),
    ];
    for (arguments, example) in cases {
        let ran = terminal.run(&[&["demo", "--json", "--write-example"], arguments].concat()).await;
        assert_eq!(ran.json(), json!({ "path": arguments[0] }));
        let [mut written, mut example] = [&fs::read_to_string(terminal.path(arguments[0])).unwrap(), example]
            .map(|text| serde_json::from_str::<serde_json::Value>(text).unwrap());
        assert_ne!(written["id"].take(), example["id"].take());
        assert_eq!(written, example);
    }
    let ran = terminal.run(&["demo", "--write-example", "p.json"]).await;
    assert!(ran.status == 2 && ran.errors.contains("already exists"));
    assert_eq!(fs::read_to_string(terminal.path("p.json")).unwrap(), "{}");
}

#[tokio::test]
async fn each_shell_gets_a_script_and_bash_completes_with_it() {
    let terminal = Terminal::new(&json!({}));
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let printed = terminal.run(&["completions", shell, "--json"]).await.json();
        assert!(printed["script"].as_str().unwrap().contains("skip-caller-check"), "{shell}");
    }
    assert_eq!(terminal.run(&["completions", "dos"]).await.status, 2);

    let script = terminal.run(&["completions", "bash"]).await.out;
    let press_tab =
        r#"COMP_WORDS=(toolbooth call --tr); COMP_CWORD=2; _toolbooth toolbooth --tr call; echo "${COMPREPLY[*]}""#;
    let offered = terminal.command("bash").args(["-c", &format!("{script}{press_tab}")]).output().await.unwrap().stdout;
    assert_eq!(offered, b"--transcript\n");
}
