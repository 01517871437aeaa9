//! Drives the real window through WebKitWebDriver, on a desktop of its own: a screen, a D-Bus session and a keyring.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::elements::{Element, ElementRef};
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::sync::{Mutex, MutexGuard};
use toolbooth_tests::{binary, repository, reserved_port};

use crate::scripts::{AIM, FIND, SELECTED_TEXT};

pub const CONTROL: char = '\u{e009}';
pub const DOWN: char = '\u{e015}';
pub const ENTER: char = '\u{e006}';
pub const ESCAPE: char = '\u{e00c}';
pub const F1: char = '\u{e031}';
pub const LEFT: char = '\u{e012}';

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_mins(1);
const ELEMENT_KEY: &str = "element-6066-11e4-a52e-4f735466cecf";
const SESSION: &str = r#"[ -n "$1" ] && export DBUS_SESSION_BUS_ADDRESS="unix:path=$HOME/no-bus" ||
        printf password | gnome-keyring-daemon --unlock --components=secrets >/dev/null
    printf %s "$DBUS_SESSION_BUS_ADDRESS" > "$HOME/bus"
    printf "export DISPLAY='%s' XAUTHORITY='%s'" "$DISPLAY" "$XAUTHORITY" > "$HOME/screen"; exec WebKitWebDriver --port="$0""#;

/// Software rendering takes a core for each window.
static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());

pub struct Desktop {
    pub home: tempfile::TempDir,
    port: u16,
    session: Child,
    _turn: MutexGuard<'static, ()>,
}

pub struct Window(Client);

impl Desktop {
    pub async fn start() -> Self {
        Self::with_session("").await
    }

    pub async fn without_keyring() -> Self {
        Self::with_session("no bus").await
    }

    async fn with_session(lack: &str) -> Self {
        let (turn, home, port) = (ONE_AT_A_TIME.lock().await, tempfile::tempdir().unwrap(), reserved_port());
        let mut command = Command::new("xvfb-run");
        command.args([
            "-a",
            "-s",
            "-screen 0 1600x1100x24",
            "dbus-run-session",
            "--",
            "sh",
            "-c",
            SESSION,
            &port.to_string(),
            lack,
        ]);
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("LANG", "C.UTF-8");
        command
            .env("HOME", home.path())
            .env("XDG_RUNTIME_DIR", home.path())
            .env("TOOLBOOTH_HOME", home.path().join("data"));
        command.env("TAURI_WEBVIEW_AUTOMATION", "true").env("NO_AT_BRIDGE", "1");
        // With it, `make bench` gets the renderer that users have.
        command.envs(std::env::vars_os().filter(|(name, _)| name == "WEBKIT_DISABLE_DMABUF_RENDERER"));
        let session = command
            .process_group(0)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect("xvfb-run is installed by `make test`");
        let desktop = Self { home, port, session, _turn: turn };
        eventually("the driver", async || {
            tokio::net::TcpStream::connect(("127.0.0.1", port)).await.map_err(|error| error.to_string())
        })
        .await;
        desktop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub async fn open(&self) -> Window {
        let options = json!({ "binary": binary("toolbooth-studio"), "args": [] });
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities([("webkitgtk:browserOptions".into(), options)].into_iter().collect());
        Window(builder.connect(&format!("http://127.0.0.1:{}", self.port)).await.unwrap())
    }

    /// A copy of a fixture, and its path.
    pub async fn open_in_french(&self, fixture: &str) -> (Window, PathBuf) {
        let (window, file) = (self.open().await, self.path(fixture));
        std::fs::copy(repository().join("tests/fixtures").join(fixture), &file).unwrap();
        window.click("Français").await;
        window.click("Ouvrir un projet").await;
        window.fill("Fichier du projet", file.to_str().unwrap()).await;
        window.submit("Ouvrir").await;
        (window, file)
    }

    /// Presses keys in the system's dialog that has this title, which is outside the page, and waits until it goes.
    pub async fn answer(&self, title: &str, keys: &str) {
        let xdotool = async |arguments: &[&str]| {
            let mut command = tokio::process::Command::new("sh");
            command.args(["-c", r#". "$0"; exec xdotool "$@""#]).arg(self.path("screen"));
            let search = ["search", "--onlyvisible", "--name", title];
            command.args(search).args(arguments).output().await.unwrap().status.success()
        };
        // With no window manager, keys go to the window under the pointer.
        let press = ["mousemove", "--window", "%1", "60", "20"];
        eventually(title, async || xdotool(&press).await.then_some(()).ok_or("no dialog, or no xdotool".into())).await;
        for key in keys.split(' ') {
            xdotool(&["key", "--window", "0", key]).await;
        }
        eventually("the dialog to go", async || (!xdotool(&[]).await).then_some(()).ok_or(title.into())).await;
    }

    /// With the system's pointer, which counts clicks as a user's does.
    pub async fn double_click(&self, window: &Window, name: &str) {
        let control = eventually(name, async || window.find(name).await).await;
        let centre = "const { x, y, width, height } = arguments[0].getBoundingClientRect();
            return [x + width / 2, y + height / 2 - innerHeight].map(Math.round)";
        let [x, from_bottom]: [i64; 2] =
            serde_json::from_value(window.run(centre, vec![json!(control)]).await).unwrap();
        let script = format!(
            r#". "$0"; eval "$(xdotool search --onlyvisible --name Toolbooth getwindowgeometry --shell)"
            xdotool mousemove $((X + {x})) $((Y + HEIGHT + {from_bottom})) click --repeat 2 --delay 120 1"#
        );
        let mut command = tokio::process::Command::new("sh");
        assert!(command.args(["-c", &script]).arg(self.path("screen")).status().await.unwrap().success());
    }

    /// As a crash would.
    pub async fn kill(&self, window: Window) {
        let script = format!("pkill -KILL -g {} -x toolbooth-studi", self.session.id());
        assert!(tokio::process::Command::new("sh").args(["-c", &script]).status().await.unwrap().success());
        let _ = window.0.close().await;
    }

    /// The command line, with the window's keyring and data folder.
    pub fn toolbooth(&self) -> tokio::process::Command {
        let mut command = tokio::process::Command::new(binary("toolbooth"));
        command.env("DBUS_SESSION_BUS_ADDRESS", std::fs::read_to_string(self.path("bus")).unwrap());
        command.env("TOOLBOOTH_HOME", self.path("data")).current_dir(&self.home);
        command
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let _ = Command::new("sh").args(["-c", &format!("kill -TERM -{}", self.session.id())]).status();
        let _ = self.session.wait();
    }
}

pub async fn eventually<T>(wanted: &str, attempt: impl AsyncFn() -> Result<T, String>) -> T {
    let started = Instant::now();
    loop {
        match attempt().await {
            Ok(value) => return value,
            Err(state) => assert!(started.elapsed() < PATIENCE, "gave up waiting for {wanted}: {state}"),
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}

impl Window {
    pub async fn run(&self, script: &str, arguments: Vec<Value>) -> Value {
        self.0.execute(script, arguments).await.unwrap()
    }

    /// A control by the name that a screen reader gives it, or by `css:SELECTOR`, in the topmost menu or dialog.
    async fn find(&self, name: &str) -> Result<Element, String> {
        self.element(&self.run(FIND, vec![name.into()]).await)
    }

    fn element(&self, found: &Value) -> Result<Element, String> {
        let id = found[ELEMENT_KEY].as_str().ok_or_else(|| format!("the window shows {found}"))?;
        Ok(Element::from_element_id(self.0.clone(), ElementRef::from(id.to_owned())))
    }

    pub async fn click(&self, name: &str) {
        let attempt = async || {
            let control = self.find(name).await?;
            self.run(AIM, vec![json!(control)]).await;
            let clicked = control.click().await.map_err(|error| error.to_string());
            let hit = self.run("window.aim.abort(); return window.hit", Vec::new()).await;
            clicked.and_then(|()| if hit == true { Ok(()) } else { Err("the click missed".into()) })
        };
        eventually(name, attempt).await;
    }

    /// Replaces what the field holds.
    pub async fn fill(&self, name: &str, text: &str) {
        let field = eventually(name, async || self.find(name).await).await;
        self.run("arguments[0].focus(); arguments[0].select()", vec![json!(field)]).await;
        field.send_keys(text).await.unwrap();
    }

    /// Through the clipboard, as a user does: a one-line field cannot be typed a line break.
    pub async fn paste(&self, name: &str, text: &str) {
        let field = eventually(name, async || self.find(name).await).await;
        let source = self.run(SELECTED_TEXT, vec![json!(field), text.into()]).await;
        self.element(&source).unwrap().send_keys("\u{e009}x").await.unwrap();
        self.run("arguments[0].remove(); arguments[1].focus()", vec![source, json!(field)]).await;
        field.send_keys("\u{e009}v").await.unwrap();
    }

    /// Holds the keys down together, wherever the focus is.
    pub async fn press(&self, keys: &[char]) {
        let down = keys.iter().map(|&value| KeyAction::Down { value });
        let up = keys.iter().rev().map(|&value| KeyAction::Up { value });
        self.0.perform_actions(down.chain(up).fold(KeyActions::new("keys".into()), KeyActions::then)).await.unwrap();
    }

    /// Into the sentence that is being edited.
    pub async fn types(&self, text: &str) {
        self.value("return document.activeElement.matches('[role=textbox]') || null").await;
        for key in text.chars() {
            self.press(&[key]).await;
        }
    }

    /// Closes the topmost dialog with Escape, and waits until it has gone.
    pub async fn dismiss(&self) {
        let count = "document.querySelectorAll('[role=dialog]').length";
        let before = self.value(&format!("return {count}")).await;
        self.press(&[ESCAPE]).await;
        self.value(&format!("return {count} < {before} || null")).await;
    }

    pub async fn pick(&self, list: &str, option: &str) {
        self.click(list).await;
        self.click(option).await;
        self.value("return document.querySelector('.menu') ? null : true").await;
    }

    /// Waits until `selector` has elements and they show all of `texts`, and gives what they show.
    pub async fn shows(&self, selector: &str, texts: &[&str]) -> String {
        let script = r"const all = [...document.querySelectorAll(arguments[0])];
            return all.length ? all.map((found) => found.innerText).join(' ').replace(/\s+/g, ' ') : null";
        let attempt = async || match self.run(script, vec![selector.into()]).await {
            Value::String(shown) if texts.iter().all(|text| shown.contains(text)) => Ok(shown),
            shown => Err(shown.to_string()),
        };
        eventually(&format!("{texts:?} in {selector}"), attempt).await
    }

    pub async fn stage(&self, stage: &str, texts: &[&str]) -> String {
        self.shows(&format!("[data-stage={stage}]"), texts).await
    }

    /// Waits until `script` gives something.
    pub async fn value(&self, script: &str) -> Value {
        let attempt = async || match self.run(script, Vec::new()).await {
            Value::Null => Err(self.run("return document.body.innerText", Vec::new()).await.to_string()),
            value => Ok(value),
        };
        eventually(script, attempt).await
    }

    /// Presses the button that closes the open dialog, and waits until it has.
    pub async fn submit(&self, name: &str) {
        self.click(name).await;
        self.value("return document.querySelector('[role=dialog]') ? null : true").await;
    }

    /// Only when `make screenshots` asks for them.
    pub async fn screenshot(&self, name: &str) {
        if let Some(folder) = std::env::var_os("TOOLBOOTH_SCREENSHOTS") {
            tokio::time::sleep(Duration::from_secs(1)).await;
            self.save_picture(Path::new(&folder), name).await;
        }
    }

    pub async fn save_picture(&self, folder: &Path, name: &str) {
        std::fs::create_dir_all(folder).unwrap();
        std::fs::write(folder.join(format!("{name}.png")), self.0.screenshot().await.unwrap()).unwrap();
    }

    /// Sizes the page, whatever the menu bar takes.
    pub async fn resize(&self, width: u32, height: u32) {
        let page = self.value("return document.querySelector('main') && innerHeight").await.as_u64().unwrap();
        let bar = u32::try_from(self.0.get_window_size().await.unwrap().1.saturating_sub(page)).unwrap();
        self.0.set_window_size(width, height + bar).await.unwrap();
        self.value(&format!("return innerWidth === {width} || null")).await;
    }

    pub async fn close(self) {
        self.0.close().await.unwrap();
    }
}
