//! The window as a desktop starts it, with no driver.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use toolbooth_tests::binary;

use crate::driver::eventually;

const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

/// The switch, as the process that draws the page got it.
async fn switch_when(user_set: Option<&str>) -> Option<String> {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new("xvfb-run");
    command
        .args(["-a", "dbus-run-session"])
        .arg(binary("toolbooth-studio"))
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap())
        .env("HOME", home.path())
        .env("NO_AT_BRIDGE", "1");
    let mut session = command.envs(user_set.map(|value| (SWITCH, value))).process_group(0).spawn().unwrap();
    let group = session.id().to_string();
    let variables = eventually("the page's process", async || {
        let found = Command::new("pgrep").args(["-g", &group, "WebKitWebProc"]).output().unwrap().stdout;
        let variables = fs::read_to_string(format!("/proc/{}/environ", String::from_utf8_lossy(&found).trim()));
        variables.ok().filter(|variables| !variables.is_empty()).ok_or("none yet".into())
    })
    .await;
    Command::new("pkill").args(["-g", &group]).status().unwrap();
    session.wait().unwrap();
    variables.split('\0').find_map(|variable| variable.strip_prefix(SWITCH)?.strip_prefix('=')).map(Into::into)
}

#[tokio::test]
async fn the_renderer_that_leaves_a_blank_window_is_off_unless_the_user_chose() {
    assert_eq!(switch_when(None).await.as_deref(), Some("1"));
    assert_eq!(switch_when(Some("0")).await.as_deref(), Some("0"));
}

#[test]
fn with_no_screen_it_says_so() {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(binary("toolbooth-studio"));
    let ran = command.env_clear().envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home.path()))).output().unwrap();
    let errors = String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.code() == Some(2) && errors.contains("There is no screen"), "{errors}");
}
