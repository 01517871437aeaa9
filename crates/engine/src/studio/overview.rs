//! The open project, as the main screen lists it.

use serde::Serialize;
use toolbooth_core::project::{
    CallerWords, Credential, Environment, Language, Method, RunsOn, Service, StoredTool, Subject,
};
use toolbooth_core::{Problem, Result, limits};
use toolbooth_editor::form::{AuthForm, AuthType};
use ts_rs::TS;

use super::{CallRow, Studio, TakenSecret, Undoable};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub path: String,
    pub name: String,
    pub language: Language,
    pub runs_on: RunsOn,
    /// Empty for UTC.
    pub time_zone: String,
    pub caller_words: CallerWords,
    pub region: String,
    pub environments: Vec<String>,
    pub environment: Option<String>,
    /// Whether the studio is on saved responses.
    pub offline: bool,
    pub nodes: Vec<String>,
    pub scenarios: Vec<String>,
    pub credentials: Vec<CredentialName>,
    pub functions: Vec<ToolRow>,
    pub services: Vec<ServiceRow>,
    pub problems: Vec<Problem>,
    pub budget_ms: u32,
    pub undoable: Undoable,
    pub taken: Vec<TakenSecret>,
}

#[derive(Debug, Serialize, TS)]
pub struct CredentialName {
    pub id: String,
    pub label: String,
}

#[derive(Debug, Serialize, TS)]
pub struct ToolRow {
    pub subject: Subject,
    pub reference: String,
    pub title: String,
    pub method: Method,
    /// Its URL or its path.
    pub target: String,
    pub last: Option<CallRow>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ServiceRow {
    pub id: String,
    pub name: String,
    pub base_url: String,
    pub auth: AuthType,
    pub actions: Vec<ToolRow>,
}

impl Studio {
    /// Reads the file again first.
    pub fn overview(&self) -> Result<Overview> {
        self.reread()?;
        self.describe()
    }

    pub(super) fn describe(&self) -> Result<Overview> {
        let open = self.open()?;
        let (project, last_calls) = (open.project(), self.engine.database.last_results(&open)?);
        let resolved = |text: &String| Environment::resolve(open.environment(), text).unwrap_or_else(|_| text.clone());
        let tool_row = |stored: StoredTool<'_>| {
            let (title, method, target) = match stored {
                StoredTool::Function(function) => {
                    (function.name.as_str(), Method::Post, resolved(&function.endpoint_url))
                }
                StoredTool::Action(_, action) => (action.title(), action.method, action.path.clone()),
            };
            let (subject, reference) = (stored.subject(), stored.reference());
            ToolRow {
                subject,
                last: last_calls.get(&reference).cloned(),
                reference,
                title: title.into(),
                method,
                target,
            }
        };
        let service_row = |service: &Service| ServiceRow {
            id: service.id.clone(),
            name: service.title().into(),
            base_url: resolved(&service.base_url),
            auth: AuthForm::new(&service.auth).kind,
            actions: service.tools().map(tool_row).collect(),
        };
        let name = |credential: &Credential| CredentialName {
            id: credential.id.clone(),
            label: project.credential_title(credential),
        };
        Ok(Overview {
            path: open.path().display().to_string(),
            name: project.name.clone(),
            language: project.language,
            runs_on: project.runs_on,
            caller_words: project.caller_words.clone(),
            time_zone: project.time_zone.clone(),
            region: project.region.clone(),
            environments: project.environments.iter().map(|environment| environment.name.clone()).collect(),
            environment: open.environment_name().map(str::to_owned),
            offline: open.is_offline(),
            nodes: project.agents.iter().map(|node| node.name.clone()).collect(),
            scenarios: project.scenarios.iter().map(|scenario| scenario.name.clone()).collect(),
            credentials: project.credentials.iter().map(name).collect(),
            functions: project.functions.iter().map(StoredTool::Function).map(tool_row).collect(),
            services: project.web_services.iter().map(service_row).collect(),
            problems: open.problems(),
            taken: self.taken_secrets(&open),
            budget_ms: limits::SILENCE_BUDGET_MS,
            undoable: self.steps.lock().undoable(open.fingerprint()),
        })
    }
}
