//! An editor's forms, applied to the project as the editor saw it, and merged with what has happened to the file since.

use serde::Serialize;
use toolbooth_core::project::{Project, Renamed};
use toolbooth_core::secret::Secret;
use toolbooth_core::tree::{self, Conflict, Merged, Side};
use toolbooth_core::{Message, Result, schema};
use toolbooth_editor::form::{EnvironmentForm, Faults, NodeForm};
use ts_rs::TS;

use super::following::moves_of_secrets;
use super::saving::Save;
use super::{Edits, Overview, Seen, Studio};
use crate::OpenProject;
use crate::credentials::slot_names;
use crate::secrets::Slot;
use crate::transfer::Transfer;

/// What the user has to decide before a save.
#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "SaveQuestions")]
pub struct Questions {
    pub conflicts: Vec<Conflict>,
    /// What would be gone, and what depends on it.
    pub losses: Vec<Message>,
}

impl Studio {
    /// With `seen`, it fails on a question that that does not answer. `secret` was typed into a service's form: it is
    /// stored for the current environment, and for the origins in the form.
    pub fn save_edits(&self, edits: &Edits, secret: Option<&Secret>, seen: Option<&Seen>) -> Result<Overview> {
        let mut open = self.reread()?;
        let (mut save, Questions { conflicts, losses }) = self.prepare(&open, edits, secret, seen)?;
        if seen.is_some_and(|seen| seen.settle.is_none()) && !conflicts.is_empty() {
            let fields: Vec<_> = conflicts.into_iter().map(|conflict| conflict.field).collect();
            return Err(Message::EditConflict { fields: fields.join(", ") });
        }
        if let Some(loss) =
            losses.into_iter().next().filter(|_| seen.is_some_and(|seen| seen.accept_losses != Some(true)))
        {
            return Err(loss);
        }
        if !save.transfers.is_empty() {
            // Its slots are named after the project's id, which this may change.
            open = self.own_secrets()?;
            (save, _) = self.prepare(&open, edits, secret, seen)?;
        }
        self.engine.runtime.forget_tokens();
        self.save(&open, save)?;
        self.remember()
    }

    pub fn save_questions(&self, edits: &Edits, seen: &Seen) -> Result<Questions> {
        Ok(self.prepare(&self.reread()?, edits, None, Some(seen))?.1)
    }

    fn prepare(
        &self,
        open: &OpenProject,
        edits: &Edits,
        secret: Option<&Secret>,
        seen: Option<&Seen>,
    ) -> Result<(Save, Questions)> {
        let outdated = seen.filter(|seen| seen.editor.revision(open.project()) != seen.revision);
        let base = outdated.map(|seen| self.project_as_seen(open, seen)).transpose()?;
        let mut save =
            self.apply(open, base.clone().flatten().unwrap_or_else(|| open.project().clone()), edits, secret)?;
        let side = seen.and_then(|seen| seen.settle);
        let mut conflicts = Vec::new();
        match base {
            Some(Some(base)) => {
                Merged { value: save.project, conflicts } =
                    tree::merge(&base, &save.project, open.project(), |_| side.unwrap_or(Side::Mine))?;
            }
            // With nothing to merge from, the user can only overwrite.
            Some(None) if side != Some(Side::Mine) => return Err(Message::FileChanged),
            _ => {}
        }
        let losses = self.losses(open, &save)?;
        Ok((save, Questions { conflicts, losses }))
    }

    /// The latest version in which the editor's part is what it saw.
    fn project_as_seen(&self, open: &OpenProject, seen: &Seen) -> Result<Option<Project>> {
        let database = &self.engine.database;
        let mut versions = database
            .versions(open, None)?
            .into_iter()
            .filter_map(|row| database.version(open, row.id).ok()?.unpack().ok());
        Ok(versions.find(|state| seen.editor.revision(&state.project) == seen.revision).map(|state| state.project))
    }

    fn apply(&self, open: &OpenProject, mut project: Project, edits: &Edits, secret: Option<&Secret>) -> Result<Save> {
        let (mut edited, mut transfers) = (None, Vec::new());
        let renamed = match edits {
            Edits::Function { form } => {
                let function = Faults::none(|faults| form.read(faults))?;
                schema::check(&function.schema())?;
                edited = Some(function.name.clone());
                project.put_function(form.original.as_deref(), function)?
            }
            Edits::Service { form } => {
                let service = Faults::none(|faults| form.read(&mut project, faults))??;
                if let Some((credential, secret)) = service.auth.credential().zip(secret) {
                    let slot = Slot::new(open, open.environment_name(), credential);
                    let approved = self
                        .engine
                        .contents_of(&slot)?
                        .into_iter()
                        .filter(|(stored, _)| stored == secret)
                        .flat_map(|(_, origins)| origins);
                    transfers.push(Transfer::Put(
                        slot,
                        secret.clone(),
                        approved.chain(service.origins(open.environment())).collect(),
                    ));
                }
                edited = Some(service.id.clone());
                project.put_service(form.original.as_deref(), service)?
            }
            Edits::Actions { service, form } => {
                edited = Some(service.clone());
                project.put_actions(
                    service,
                    Faults::none(|faults| form.iter().map(|it| (it.original.clone(), it.read(faults))).collect())?,
                )?
            }
            Edits::Agents { form } => {
                let nodes = Faults::none(|faults| NodeForm::read_all(form, faults))?;
                project.put_agents(form.iter().map(|it| it.original.clone()).zip(nodes).collect())?
            }
            Edits::Environments { form } => {
                // A project without environments has its secrets under no name, and the first inherits them.
                let becomes = |old: Option<&str>| {
                    form.iter().find(|it| old.is_none() || it.original.as_deref() == old).map(|it| it.name.trim())
                };
                let moves: Vec<_> =
                    slot_names(&project).map(|old| (old, becomes(old))).filter(|(old, new)| old != new).collect();
                let environments =
                    moves.iter().filter_map(|(old, new)| Some(((*old)?.to_owned(), (*new)?.to_owned()))).collect();
                let mut entered = project.entered.clone();
                entered.move_environments(moves.iter().copied());
                transfers = moves_of_secrets(open, moves);
                project.entered = entered;
                project.environments = EnvironmentForm::read_all(form)?;
                Renamed { environments, ..Renamed::default() }
            }
        };
        Ok(Save { project, edited, renamed, transfers })
    }

    fn losses(&self, open: &OpenProject, Save { project, renamed, .. }: &Save) -> Result<Vec<Message>> {
        let broken = open.project().broken_uses(project, renamed).into_iter();
        let mut losses: Vec<_> =
            broken.map(|(name, users)| Message::StillUsed { name, users: Vec::from_iter(users).join(", ") }).collect();
        let is_gone = |name: &&str| project.environment(Some(renamed.environment(name))).is_err();
        for environment in slot_names(open.project()).flatten().filter(is_gone) {
            if let Some(next) = project.environments.first().filter(|_| open.environment_name() == Some(environment)) {
                losses.push(Message::DeletesCurrentEnvironment {
                    environment: environment.into(),
                    next: next.name.clone(),
                });
            }
            for credential in &open.project().credentials {
                if self.engine.secrets.get(&Slot::new(open, Some(environment), &credential.id))?.is_some() {
                    losses.push(Message::DeletesSecrets { environment: environment.into() });
                    break;
                }
            }
        }
        Ok(losses)
    }
}
