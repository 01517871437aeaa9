//! What guards an editor's work: its draft outlives a crash, and its save does not bury a change made elsewhere.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toolbooth_core::project::{Function, Project, Renamed, Service};
use toolbooth_core::secret::{Carrier, NOT_KEPT};
use toolbooth_core::tree::Side;
use toolbooth_core::{Result, json};
use toolbooth_editor::form::{ActionForm, EnvironmentForm, FunctionForm, NodeForm, ServiceForm};
use ts_rs::TS;

use super::Studio;
use crate::OpenProject;
use crate::database::DraftRow;
use crate::history::{FileState, fingerprint, without_actions};

/// The part of a project that one editor replaces when it saves. Without a name or an id, it adds one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Editor {
    Function { name: Option<String> },
    Service { id: Option<String> },
    Actions { service: String },
    Agents,
    Environments,
}

/// The database stores these, so a field that a form gains needs a default.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Edits {
    Function { form: Box<FunctionForm> },
    Service { form: Box<ServiceForm> },
    Actions { service: String, form: Vec<ActionForm> },
    Agents { form: Vec<NodeForm> },
    Environments { form: Vec<EnvironmentForm> },
}

/// An editor's part, as it was when the editor read it.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Seen {
    pub editor: Editor,
    pub revision: String,
    /// The user's answers to what a save has asked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub settle: Option<Side>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub accept_losses: Option<bool>,
}

#[derive(Debug, Serialize, TS)]
pub struct KeptDraft {
    pub seen: Seen,
    pub edits: Edits,
    /// Milliseconds since 1970.
    pub at: i64,
}

/// What an editor starts from.
#[derive(Debug, Serialize, TS)]
pub struct OpenedEditor {
    pub revision: String,
    pub stored: Edits,
    pub draft: Option<KeptDraft>,
}

impl Editor {
    fn blank(&self) -> Self {
        match self {
            Self::Function { .. } => Self::Function { name: None },
            Self::Service { .. } => Self::Service { id: None },
            other => other.clone(),
        }
    }

    fn stored(&self, project: &Project) -> Result<Edits> {
        Ok(match self.clone() {
            Self::Function { name } => {
                let function = name.as_ref().map(|name| project.function(name)).transpose()?;
                Edits::Function { form: FunctionForm::new(name, function.unwrap_or(&Function::default())).into() }
            }
            Self::Service { id } => {
                let service = id.as_ref().map(|id| project.service(id)).transpose()?;
                Edits::Service { form: ServiceForm::new(id, service.unwrap_or(&Service::default())).into() }
            }
            Self::Actions { service } => {
                let actions = project.service(&service)?.actions.iter();
                Edits::Actions {
                    form: actions.map(|action| ActionForm::new(Some(action.id.clone()), action)).collect(),
                    service,
                }
            }
            Self::Agents => Edits::Agents { form: project.agents.iter().map(NodeForm::new).collect() },
            Self::Environments => {
                Edits::Environments { form: project.environments.iter().map(EnvironmentForm::new).collect() }
            }
        })
    }

    pub(super) fn revision(&self, project: &Project) -> String {
        let part = match self {
            Self::Function { name } => json::compact(&name.as_ref().and_then(|name| project.function(name).ok())),
            Self::Service { id } => {
                json::compact(&id.as_ref().and_then(|id| project.service(id).ok()).map(without_actions))
            }
            Self::Actions { service } => json::compact(&project.service(service).ok().map(|found| &found.actions)),
            Self::Agents => json::compact(&project.agents),
            Self::Environments => json::compact(&project.environments),
        };
        fingerprint(part.as_bytes())
    }
}

impl Edits {
    fn followed(mut self, renamed: &Renamed) -> Self {
        // A name that the user has not retyped follows too.
        let follow = |original: &mut Option<String>, typed: &mut String, new: Option<String>| {
            if original.as_ref() == Some(typed) {
                *typed = new.clone().unwrap_or_default();
            }
            *original = new;
        };
        match &mut self {
            Self::Function { form } => {
                let new = form.original.as_ref().map(|name| renamed.tool(name).to_owned());
                follow(&mut form.original, &mut form.name, new);
            }
            Self::Service { form } => {
                let new = form.original.as_ref().map(|id| renamed.service(id).to_owned());
                follow(&mut form.original, &mut form.id, new);
            }
            Self::Actions { service, .. } => *service = renamed.service(service).into(),
            Self::Agents { form } => {
                for node in form {
                    let startups = node.startup.iter_mut().map(|startup| &mut startup.call);
                    let waited_for = node.links.iter_mut().map(|link| &mut link.after);
                    node.tools
                        .iter_mut()
                        .chain(startups)
                        .chain(waited_for)
                        .for_each(|tool| *tool = renamed.tool(tool).into());
                }
            }
            Self::Environments { .. } => {}
        }
        self
    }

    fn editor(&self) -> Editor {
        match self {
            Self::Function { form } => Editor::Function { name: form.original.clone() },
            Self::Service { form } => Editor::Service { id: form.original.clone() },
            Self::Actions { service, .. } => Editor::Actions { service: service.clone() },
            Self::Agents { .. } => Editor::Agents,
            Self::Environments { .. } => Editor::Environments,
        }
    }
}

impl Studio {
    pub fn open_editor(&self, editor: &Editor) -> Result<OpenedEditor> {
        let open = self.open()?;
        let (project, revision) = (open.project(), editor.revision(open.project()));
        // A save may have to merge with what the editor saw. A database that is full must not stop the editing.
        let _ =
            FileState::read(open.path()).and_then(|state| self.engine.keep_found(&open, &state.project, &state.pack()));
        let draft = self.drafts()?.into_iter().find(|draft| draft.seen.editor == *editor);
        let stored = match (editor.stored(project), editor) {
            // The draft of a tool that has since been deleted still opens.
            (Err(_), Editor::Actions { service }) if draft.is_some() => {
                Edits::Actions { service: service.clone(), form: Vec::new() }
            }
            (Err(_), _) if draft.is_some() => editor.blank().stored(project)?,
            (stored, _) => stored?,
        };
        Ok(OpenedEditor { revision, stored, draft })
    }

    /// Changes whenever the editor's part of the project does.
    pub fn revision(&self, editor: &Editor) -> Result<String> {
        Ok(editor.revision(self.open()?.project()))
    }

    /// `revision` is the one that the editor saw.
    pub fn keep_draft(&self, revision: &str, edits: &Edits) -> Result<()> {
        let (open, mut kept) = (self.open()?, json!(edits));
        let saved = std::cell::LazyCell::new(|| open.project().to_text());
        drop_typed_secrets(&mut kept, &|value| saved.contains(value));
        self.engine.database.keep_draft(&open, &json::compact(&edits.editor()), revision, &kept.to_string())
    }

    pub fn drop_draft(&self, editor: &Editor) -> Result<()> {
        self.engine.database.drop_draft(&*self.open()?, &json::compact(editor))
    }

    /// Those that were neither saved nor given up, newest first.
    pub fn drafts(&self) -> Result<Vec<KeptDraft>> {
        self.drafts_of(&*self.open()?)
    }

    /// One that cannot be read must not hide the others.
    fn drafts_of(&self, open: &OpenProject) -> Result<Vec<KeptDraft>> {
        let read = |DraftRow { at, revision, edits }| {
            let edits: Edits = json::parse(&edits).ok()?;
            Some(KeptDraft {
                seen: Seen { editor: edits.editor(), revision, settle: None, accept_losses: None },
                edits,
                at,
            })
        };
        Ok(self.engine.database.drafts(open)?.into_iter().filter_map(read).collect())
    }

    /// A draft follows what it edits to a new name, or it could never be saved.
    pub(super) fn move_drafts(&self, before: &OpenProject, after: &OpenProject, renamed: &Renamed) -> Result<()> {
        let database = &self.engine.database;
        for KeptDraft { seen, edits, .. } in self.drafts_of(after)? {
            let moved = edits.clone().followed(renamed);
            if moved != edits {
                let (editor, is_current) = (moved.editor(), seen.revision == seen.editor.revision(before.project()));
                // Where the step changed more than a name, the draft has to be merged with it.
                let revision = if is_current
                    && seen.editor.stored(before.project()).map(|it| it.followed(renamed))
                        == editor.stored(after.project())
                {
                    editor.revision(after.project())
                } else {
                    seen.revision
                };
                database.drop_draft(after, &json::compact(&seen.editor))?;
                database.keep_draft(after, &json::compact(&editor), &revision, &json::compact(&moved))?;
            }
        }
        Ok(())
    }
}

/// A typed secret only reaches a disk once the user has said that it is none.
fn drop_typed_secrets(form: &mut Value, is_saved: &dyn Fn(&str) -> bool) {
    let Value::Object(fields) = form else {
        return json::children_mut(form).for_each(|row| drop_typed_secrets(row, is_saved));
    };
    let row = fields.get("name").and_then(Value::as_str).unwrap_or_default().to_owned();
    for (key, field) in fields {
        let carriers = match key.as_str() {
            "value" => &[Carrier::Header(&row), Carrier::Query(&row), Carrier::Field(&row)][..],
            "username" => &[Carrier::UserName],
            _ => &[Carrier::Url],
        };
        match field {
            // The JSON view of an action has its rows in a text.
            Value::String(text)
                if key == "json"
                    && let Ok(typed) = json::parse::<Value>(text) =>
            {
                let mut kept = typed.clone();
                drop_typed_secrets(&mut kept, is_saved);
                if kept != typed {
                    *text = json::pretty(&kept);
                }
            }
            Value::String(text) => {
                if let Some(carrier) = carriers.iter().find(|carrier| !carrier.secrets_in(text).is_empty()) {
                    carrier.replace_secrets(text, |_, secret| (!is_saved(secret)).then(|| NOT_KEPT.into()));
                }
            }
            other => drop_typed_secrets(other, is_saved),
        }
    }
}
