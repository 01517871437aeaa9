//! What guards an editor's work: its draft outlives a crash, and its save does not bury a change made elsewhere.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toolbooth_core::project::{Project, Renames};
use toolbooth_core::secret::Carrier;
use toolbooth_core::{Message, Result, json};
use toolbooth_editor::form::{ActionForm, EnvironmentForm, FunctionForm, NodeForm, ServiceForm};
use ts_rs::TS;

use super::Studio;
use crate::OpenProject;
use crate::database::DraftRow;
use crate::history::{fingerprint, without_actions};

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
pub struct Seen {
    pub editor: Editor,
    pub revision: String,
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

    fn revision(&self, project: &Project) -> String {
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
        // First, so that a change in between makes a save ask, and not overwrite.
        let revision = self.revision(editor)?;
        let draft = self.drafts()?.into_iter().find(|draft| draft.seen.editor == *editor);
        let stored = match (self.stored(editor), editor) {
            // The draft of a tool that has since been deleted still opens.
            (Err(_), Editor::Actions { service }) if draft.is_some() => {
                Edits::Actions { service: service.clone(), form: Vec::new() }
            }
            (Err(_), _) if draft.is_some() => self.stored(&editor.blank())?,
            (stored, _) => stored?,
        };
        Ok(OpenedEditor { revision, stored, draft })
    }

    fn stored(&self, editor: &Editor) -> Result<Edits> {
        Ok(match editor.clone() {
            Editor::Function { name } => Edits::Function { form: self.function_form(name)?.into() },
            Editor::Service { id } => Edits::Service { form: self.service_form(id)?.into() },
            Editor::Actions { service } => Edits::Actions { form: self.action_forms(&service)?, service },
            Editor::Agents => Edits::Agents { form: self.node_forms()? },
            Editor::Environments => Edits::Environments { form: self.environment_forms()? },
        })
    }

    /// Changes whenever the editor's part of the project does.
    pub fn revision(&self, editor: &Editor) -> Result<String> {
        Ok(editor.revision(self.open()?.project()))
    }

    /// The studio to save with, unless the file's part has changed since the editor saw it. None asks for no check.
    pub fn unless_changed(&self, seen: Option<&Seen>) -> Result<&Self> {
        match seen {
            Some(Seen { editor, revision }) if editor.revision(self.reread()?.project()) != *revision => {
                Err(Message::FileChanged)
            }
            _ => Ok(self),
        }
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
            Some(KeptDraft { seen: Seen { editor: edits.editor(), revision }, edits, at })
        };
        Ok(self.engine.database.drafts(open)?.into_iter().filter_map(read).collect())
    }

    /// A draft of actions follows its service to a new id, or it could never be saved.
    pub(super) fn move_drafts(&self, open: &OpenProject, tools: &Renames) -> Result<()> {
        let database = &self.engine.database;
        for KeptDraft { seen, edits, .. } in self.drafts_of(open)? {
            let Edits::Actions { service, form } = edits else { continue };
            let moved = |(old, new): (&String, &String)| {
                let action = old.strip_prefix(&service).filter(|rest| rest.starts_with('.'))?;
                new.strip_suffix(action).map(str::to_owned)
            };
            if let Some(service) = tools.iter().find_map(moved) {
                let edits = Edits::Actions { service, form };
                database.keep_draft(open, &json::compact(&edits.editor()), &seen.revision, &json::compact(&edits))?;
                database.drop_draft(open, &json::compact(&seen.editor))?;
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
                    carrier.replace_secrets(text, |_, secret| (!is_saved(secret)).then(String::new));
                }
            }
            other => drop_typed_secrets(other, is_saved),
        }
    }
}
