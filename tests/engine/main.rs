//! The studio as the window uses it, against real servers on loopback, real files and SQLite.

mod adopting;
mod arguments;
mod call_log;
mod curl_parity;
mod database;
mod entered;
mod flow;
mod history;
mod http;
mod identity;
mod importing;
mod kept_work;
mod leaks;
mod mistyped;
mod model;
mod model_servers;
mod oauth;
mod personal;
mod projects;
mod random_work;
mod rehearsal;
mod saved_failures;
mod scenarios;
mod script;
mod secrets;
mod typed_secrets;

use std::path::PathBuf;

use serde::Serialize;
use serde_json::{Value, json};
use toolbooth_core::Result;
use toolbooth_core::secret::Secret;
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::draft::Draft;
use toolbooth_editor::form::{ActionForm, EnvironmentForm, FunctionForm, ServiceForm};
use toolbooth_editor::view::TreeState;
use toolbooth_engine::Engine;
use toolbooth_engine::studio::{Edits, Overview, Studio};
use toolbooth_tests::SECRET;

/// A studio with one project open, in a folder of its own.
struct Desk {
    folder: tempfile::TempDir,
    studio: Studio,
}

impl Desk {
    /// The credential `key` holds `SECRET`.
    fn new(project: &Value) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let studio = Studio::new(Engine::at(&folder.path().join("home")).without_keyring(), None);
        let desk = Self { folder, studio };
        std::fs::write(desk.file(), project.to_string()).unwrap();
        desk.studio.open_project(desk.file().to_str().unwrap()).unwrap();
        desk.studio.store_secret("key", None, &SECRET.to_owned().into()).unwrap();
        desk
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("shop.toolbooth.json")
    }

    fn saved(&self) -> Value {
        serde_json::from_slice(&std::fs::read(self.file()).unwrap()).unwrap()
    }

    /// Saves the call on screen as a scenario, with its real values.
    async fn save(&self, name: &str) -> Value {
        let kept: Vec<_> = self.studio.personal_in_call().await.unwrap().into_iter().map(|found| found.id).collect();
        json!(self.studio.save_scenario(name, true, &kept).await.unwrap())
    }

    fn draft(&self) -> Draft {
        Draft::Action {
            service: "crm".into(),
            form: self.studio.action_forms("crm").unwrap().remove(0),
            removed: Vec::new(),
            edited: Vec::new(),
        }
    }

    /// Sends `crm.act` from a test pane, and gives the stages as the window gets them.
    async fn send_in(&self, pane: &str) -> Result<Value> {
        self.studio.send(pane, &self.draft(), &TestInput::default(), None).await?;
        Ok(json!(self.studio.trace(pane, &self.draft(), &TreeState::default())?))
    }

    async fn send(&self) -> Value {
        self.send_in("pane").await.unwrap()
    }

    /// Makes a move, and lets the rehearsal run until it waits for the user.
    async fn play(&self, played: Value) -> Value {
        let played = serde_json::from_str(&played.to_string()).unwrap();
        let mut view = self.studio.rehearse(played).await.unwrap();
        while view.busy {
            view = self.studio.rehearse(toolbooth_engine::studio::Move::Continue).await.unwrap();
        }
        json!(view)
    }
}

/// Saves with no question asked.
trait Saving {
    fn save_forms(&self, edits: Edits, secret: Option<&Secret>) -> Result<Overview>;

    fn save_function(&self, form: &FunctionForm) -> Result<Overview> {
        self.save_forms(Edits::Function { form: form.clone().into() }, None)
    }

    fn save_service(&self, form: &ServiceForm, secret: Option<&Secret>) -> Result<Overview> {
        self.save_forms(Edits::Service { form: form.clone().into() }, secret)
    }

    fn save_actions(&self, service: &str, forms: &[ActionForm]) -> Result<Overview> {
        self.save_forms(Edits::Actions { service: service.into(), form: forms.into() }, None)
    }

    fn save_environments(&self, forms: &[EnvironmentForm]) -> Result<Overview> {
        self.save_forms(Edits::Environments { form: forms.into() }, None)
    }
}

impl Saving for Studio {
    fn save_forms(&self, edits: Edits, secret: Option<&Secret>) -> Result<Overview> {
        self.save_edits(&edits, secret, None)
    }
}

fn codes(messages: &Value) -> Vec<&str> {
    messages.as_array().unwrap().iter().map(|message| message["code"].as_str().unwrap()).collect()
}

fn model_of(stages: &Value) -> Value {
    let text = stages["model"]["content"]["text"].as_str().unwrap();
    serde_json::from_str(text).unwrap_or_else(|_| text.into())
}

fn text_of(value: &impl Serialize) -> String {
    json!(value).to_string()
}

/// A rehearsal, one line for each event.
fn script(view: &Value) -> Vec<String> {
    let word = |value: &Value| value.as_str().unwrap().to_owned();
    let line = |event: &Value| match event["kind"].as_str().unwrap() {
        "node" => format!("[{}]", word(&event["name"])),
        "line" => format!(
            "{}: {}",
            word(&event["role"]),
            event["segments"].as_array().unwrap().iter().map(|part| word(&part["text"])).collect::<String>()
        ),
        _ => format!(
            "{} by {}: {}",
            word(&event["step"]["tool"]),
            word(&event["step"]["by"]),
            word(&event["step"]["outcome"])
        ),
    };
    view["events"].as_array().unwrap().iter().map(line).collect()
}
