//! From curl commands to an exported action, with keys alone: no click, and no script that moves the focus.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use toolbooth_demo::{CLIENT_ID, CLIENT_SECRET};
use toolbooth_tests::{files_holding, serve_demo};

use crate::driver::{CONTROL, DOWN, Desktop, ENTER, ESCAPE, Window};

const BACKSPACE: char = '\u{e003}';
const F6: char = '\u{e036}';
const SHIFT: char = '\u{e008}';
const TAB: char = '\u{e004}';
const DIALOG: &str = "[role=dialog]";

/// The name of the control that has the focus, if a ring shows around it or around its frame.
const FOCUSED: &str = r#"
    const control = document.activeElement;
    const isRinged = (element) => {
      const { outlineStyle, boxShadow } = getComputedStyle(element);
      return outlineStyle !== "none" || (element.matches(".input") && boxShadow !== "none");
    };
    const shows = isRinged(control.closest(".input") ?? control) || control.matches("[role=tree]");
    const name = control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent;
    if (!shows || control.matches("body, [role=dialog]")) return null;
"#;

/// Has the next Ctrl+C copy its argument, as if from another program.
const OFFER: &str = r#"
    const [text] = arguments;
    addEventListener("beforecopy", (event) => event.preventDefault());
    addEventListener("copy", (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    }, { once: true });
"#;

struct Keyboard {
    window: Window,
    /// Those that steer. Letters typed into fields are not counted.
    strokes: usize,
}

impl Keyboard {
    async fn in_new_project(desktop: &Desktop) -> Self {
        let mut keys = Self { window: desktop.open().await, strokes: 0 };
        keys.window.shows("body", &["New project"]).await;
        keys.go(&[TAB], 5, "New project").await;
        keys.go(&[ENTER], 1, "Project name").await;
        keys.write("shop").await;
        keys.press(&[ENTER]).await;
        keys.window.shows("main", &["No Web Service yet"]).await;
        keys
    }

    async fn press(&mut self, keys: &[char]) {
        self.strokes += 1;
        self.window.press(keys).await;
    }

    /// Presses `keys` so many times, which must leave a visible focus on the control called `name`.
    async fn go(&mut self, keys: &[char], times: usize, name: &str) {
        for _ in 0..times {
            self.press(keys).await;
        }
        self.window.value(&format!("{FOCUSED} return name.startsWith({}) || null", json!(name))).await;
    }

    async fn write(&self, text: &str) {
        for letter in text.chars() {
            self.window.press(&[letter]).await;
        }
    }

    async fn paste(&mut self, text: &str) {
        self.window.run(OFFER, vec![text.into()]).await;
        self.window.press(&[CONTROL, 'c']).await;
        self.press(&[CONTROL, 'v']).await;
    }

    async fn close_with(&mut self, keys: &[char]) {
        self.press(keys).await;
        self.window.value("return document.querySelector('[role=dialog]') ? null : true").await;
    }
}

fn token_request(api: &str) -> String {
    format!("curl {api}/oauth/token \\\n  -u {CLIENT_ID}:{CLIENT_SECRET} -d grant_type=client_credentials")
}

fn read_json(desktop: &Desktop, file: &str) -> Value {
    serde_json::from_slice(&fs::read(desktop.path(file)).unwrap()).unwrap()
}

#[tokio::test]
async fn curl_commands_become_a_tested_and_exported_action() {
    let (desktop, api) = (Desktop::start().await, serve_demo().await);
    let mut keys = Keyboard::in_new_project(&desktop).await;
    import(&mut keys, &api).await;
    describe(&mut keys).await;
    map_the_answer(&mut keys).await;
    keys.close_with(&[CONTROL, 's']).await;

    keys.press(&[CONTROL, 'e']).await;
    keys.window.shows(DIALOG, &["2 forms left to enter"]).await;
    keys.press(&[CONTROL, ENTER]).await;
    keys.window.shows("[role=dialog] footer", &["files written"]).await;
    assert_eq!(keys.strokes, 38, "docs/keyboard.md gives this figure");
    keys.window.close().await;

    let sheet = fs::read_to_string(desktop.path("export/dashboard/entry-sheet.html")).unwrap();
    let sheet = sheet.replace("&#x2f;", "/");
    for entered in [&format!("{api}/oauth/token"), CLIENT_ID, "find repairs", "$.data[*]", "$.customer.locker"] {
        assert!(sheet.contains(entered), "{entered}");
    }
    let service = read_json(&desktop, "export/dashboard/web-services/workshop.json");
    assert_eq!([&service["auth_type"], &service["auth"]["clientId"]], ["oauth2", CLIENT_ID]);
    let [action] = &service["actions"].as_array().unwrap()[..] else { panic!("{service}") };
    assert_eq!([&action["id"], &action["dynamicParams"][0]["name"]], ["find_repairs", "code"]);
    let (locker, list) = (&action["mappings"][0], &action["mappings"][1]);
    assert_eq!([&locker["path"], &locker["hideFromModel"]], [&json!("$.customer.locker"), &json!(true)], "{action}");
    assert_eq!([&list["variable"], &list["items"][0]["path"]], ["repairs", "appliance"]);
    assert_eq!(files_holding(desktop.home.path(), CLIENT_SECRET), Vec::<PathBuf>::new());
}

async fn import(keys: &mut Keyboard, api: &str) {
    keys.go(&[CONTROL, 'i'], 1, "File").await;
    let call = format!("curl '{api}/en/workshop/repairs?code=730514' -H \"Authorization: Bearer $TOKEN\"");
    keys.paste(&format!("{}\n{call}", token_request(api))).await;
    keys.window.shows(DIALOG, &["Read the text"]).await;
    keys.go(&[CONTROL, ENTER], 1, "Name of the new service").await;
    keys.write("workshop").await;
    keys.go(&[CONTROL, ENTER], 1, "Open and test it").await;
    keys.go(&[ENTER], 1, "Name").await;
}

async fn describe(keys: &mut Keyboard) {
    keys.write("find repairs").await;
    keys.go(&[TAB], 1, "ID").await;
    keys.press(&[BACKSPACE]).await;
    keys.go(&[TAB], 3, "Description").await;
    keys.write("looks up a receipt").await;
}

async fn map_the_answer(keys: &mut Keyboard) {
    keys.press(&[CONTROL, ENTER]).await;
    keys.window.stage("answer", &["200 OK", "48-17"]).await;
    keys.go(&[F6], 1, "code").await;
    keys.go(&[F6], 1, "Fields of the answer").await;
    keys.go(&[DOWN], 2, "Fields of the answer").await;
    keys.press(&[ENTER]).await;
    keys.window.shows(".mappings", &["48-17"]).await;
    keys.go(&[SHIFT, F6], 2, "Mapping 1: Variable").await;
    keys.go(&[TAB], 2, "Mapping 1: Hide from model").await;
    keys.press(&[' ']).await;

    keys.go(&[F6], 2, "Fields of the answer").await;
    keys.press(&[DOWN]).await;
    keys.press(&[ENTER]).await;
    keys.window.shows(".mappings", &["2 items"]).await;
    keys.go(&[SHIFT, F6], 2, "Mapping 2: Variable").await;
    keys.press(&[CONTROL, 'a']).await;
    keys.write("repairs").await;
    keys.window.shows(".mappings", &["{{repairs_count}} = 2"]).await;
    let seen = keys.window.stage("model", &["1 hidden", "WASHER"]).await;
    assert!(!seen.contains("48-17"), "{seen}");
    keys.window.screenshot("integrator").await;
}

#[tokio::test]
async fn a_cancelled_form_takes_its_pasted_secret_away_and_never_loses_the_focus() {
    let (desktop, api) = (Desktop::start().await, serve_demo().await);
    let mut keys = Keyboard::in_new_project(&desktop).await;
    keys.go(&[CONTROL, SHIFT, 'n'], 1, "Name").await;
    // Backwards past the dialog's first stop, and round again.
    keys.go(&[SHIFT, TAB], 3, "Save").await;
    keys.go(&[TAB], 5, "Base URL").await;
    keys.paste(&token_request(&api)).await;
    keys.window.shows(DIALOG, &["Token URL", "If you cancel"]).await;
    keys.press(&[CONTROL, ENTER]).await;
    keys.window.shows(DIALOG, &["Token obtained"]).await;
    assert_eq!(read_json(&desktop, "shop.toolbooth.json")["credentials"][0]["label"], "127.0.0.1");

    keys.go(&[TAB], 1, "Dismiss").await;
    keys.go(&[ENTER], 1, "Authentication").await;
    keys.go(&[ESCAPE], 1, "Keep editing").await;
    keys.go(&[TAB], 1, "Discard").await;
    keys.close_with(&[ENTER]).await;
    keys.window.close().await;
    assert_eq!(read_json(&desktop, "shop.toolbooth.json")["credentials"][0], Value::Null);
}
