//! Secrets stored from standard input, in a vault and in a real keyring.

use std::fs;
use std::process::Stdio;

use serde_json::json;
use tokio::io::AsyncWriteExt;
use toolbooth_tests::{Api, SECRET, binary, crm, files_holding, repository};

use crate::{Ran, Terminal};

const PASSPHRASE: &str = "correct horse";
const SET: [&str; 5] = ["secret", "set", "p.json", "key", "--json"];
const CALL: [&str; 4] = ["call", "p.json", "crm.act", "--json"];

fn with_bearer(url: &str) -> serde_json::Value {
    crm(url, &json!({ "auth": { "type": "bearer", "credential": "key" } }), &json!({}))
}

impl Terminal {
    pub async fn with_vault(&self, passphrase: &str, arguments: &[&str], input: &[u8]) -> Ran {
        let mut command = self.command(binary("toolbooth"));
        command.args(arguments).env_remove("TOOLBOOTH_SECRET_KEY").env("TOOLBOOTH_PASSPHRASE", passphrase);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command that is refused may end before it reads.
        let _ = child.stdin.take().unwrap().write_all(input).await;
        child.wait_with_output().await.unwrap().into()
    }
}

fn refusal(ran: &Ran) -> (i32, String) {
    (ran.status, ran.json()["error"]["code"].as_str().unwrap().into())
}

#[tokio::test]
async fn a_piped_secret_is_kept_in_the_vault_for_its_origins_alone() {
    let (api, other) = (Api::start().await, Api::start().await);
    let terminal = Terminal::new(&with_bearer(&api.url));
    let piped = format!("\u{feff}{SECRET}\r\n");
    assert_eq!(refusal(&terminal.with_vault("", &SET, piped.as_bytes()).await), (2, "no_keyring".into()));
    assert_eq!(refusal(&terminal.with_vault("short", &SET, piped.as_bytes()).await), (2, "short_passphrase".into()));
    assert_eq!(refusal(&terminal.with_vault(PASSPHRASE, &SET, b"\n").await), (2, "empty_secret".into()));

    let stored = terminal.with_vault(PASSPHRASE, &SET, piped.as_bytes()).await.json();
    assert_eq!(
        stored["credentials"],
        json!([{ "id": "key", "source": "vault", "approved": [api.url], "notApproved": [] }])
    );
    assert_eq!(files_holding(terminal.0.path(), "canary").len(), 0);
    assert_eq!(refusal(&terminal.with_vault("", &CALL, b"").await), (2, "vault_locked".into()));
    assert_eq!(refusal(&terminal.with_vault("wrong horse", &SET, b"other").await), (2, "wrong_passphrase".into()));
    assert_eq!(terminal.with_vault(PASSPHRASE, &CALL, b"").await.status, 0);
    assert_eq!(api.received()[0].header("authorization"), format!("Bearer {SECRET}"));

    fs::write(terminal.path("p.json"), with_bearer(&other.url).to_string()).unwrap();
    assert_eq!(refusal(&terminal.with_vault(PASSPHRASE, &CALL, b"").await), (2, "origin_not_approved".into()));
    assert_eq!(terminal.with_vault("", &["secret", "approve", "p.json", "key"], b"").await.status, 0);
    assert_eq!((terminal.with_vault(PASSPHRASE, &CALL, b"").await.status, other.received().len()), (0, 1));

    terminal.with_vault(PASSPHRASE, &["secret", "forget", "p.json", "key"], b"").await;
    assert_eq!(refusal(&terminal.with_vault(PASSPHRASE, &CALL, b"").await), (2, "missing_secret".into()));
}

#[tokio::test]
async fn a_vault_of_each_version_opens_whole() {
    let api = Api::start().await;
    let terminal = Terminal::new(&toolbooth_tests::merged(with_bearer(&api.url), &json!({ "id": "shop" })));
    terminal.run(&["secret", "approve", "p.json", "key"]).await;
    fs::copy(repository().join("tests/fixtures/vault-1.age"), terminal.path("home/vault.age")).unwrap();
    terminal.with_vault(PASSPHRASE, &CALL, b"").await;
    assert_eq!(api.received()[0].header("authorization"), "Bearer from-the-vault");
}

#[tokio::test]
async fn a_piped_secret_is_kept_in_the_keyring_when_there_is_one() {
    let api = Api::start().await;
    let terminal = Terminal::new(&with_bearer(&api.url));
    let script = r#"printf pw | gnome-keyring-daemon --unlock --components=secrets >/dev/null
        printf %s "$1" | "$0" secret set p.json key && "$0" call p.json crm.act"#;
    let mut session = terminal.command("dbus-run-session");
    session.env_remove("TOOLBOOTH_SECRET_KEY");
    session.envs(["HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, terminal.0.path())));
    let ran =
        Ran::from(session.args(["sh", "-c", script]).arg(binary("toolbooth")).arg(SECRET).output().await.unwrap());
    assert!(ran.out.starts_with(&format!("key: in the keyring\n  may go to {}", api.url)), "{}{}", ran.out, ran.errors);
    assert_eq!(api.received()[0].header("authorization"), format!("Bearer {SECRET}"));
    assert_eq!(files_holding(terminal.0.path(), "canary").len(), 0);
}

#[tokio::test]
async fn a_keyring_that_was_never_set_up_gives_way_to_the_vault() {
    let api = Api::start().await;
    let terminal = Terminal::new(&with_bearer(&api.url));
    let script = r#"gnome-keyring-daemon --start --components=secrets >/dev/null
        printf %s "$1" | "$0" secret set p.json key; echo "status $?"
        export TOOLBOOTH_PASSPHRASE='long enough'
        printf %s "$1" | "$0" secret set p.json key && "$0" call p.json crm.act
        TOOLBOOTH_PASSPHRASE= "$0" call p.json crm.act --json"#;
    let mut session = terminal.command("dbus-run-session");
    session.env_remove("TOOLBOOTH_SECRET_KEY").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    session.envs(["HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, terminal.0.path())));
    let ran =
        Ran::from(session.args(["sh", "-c", script]).arg(binary("toolbooth")).arg(SECRET).output().await.unwrap());
    assert!(ran.out.starts_with("status 2\nkey: in the vault"), "{}{}", ran.out, ran.errors);
    assert!(ran.errors.contains("Set TOOLBOOTH_PASSPHRASE") && ran.out.contains("vault_locked"), "{}", ran.errors);
    assert_eq!(api.received()[0].header("authorization"), format!("Bearer {SECRET}"));
}
