//! An editor's save. The secrets that were typed into it go to the keyring, and the file gets credentials.

use serde::Serialize;
use toolbooth_core::project::{LiftedSecret, Project, Renamed};
use toolbooth_core::secret::Secret;
use toolbooth_core::{Message, Result};
use ts_rs::TS;

use super::{Overview, Studio};
use crate::OpenProject;
use crate::credentials::slot_names;
use crate::history::{ItemChangeKind, Summary};
use crate::secrets::Slot;
use crate::transfer::Transfer;

/// A secret that the last save kept out of the file.
#[derive(Debug, Clone, Serialize, TS)]
pub struct TakenSecret {
    /// What it was typed under.
    pub name: String,
    /// The label of the credential that it became. None for one that was redacted in a saved response.
    pub credential: Option<String>,
}

/// The project as an editor leaves it, and what follows from that outside the file.
#[derive(Clone)]
pub(super) struct Save {
    pub project: Project,
    /// The name of the Function tool or the id of the service that was edited.
    pub edited: Option<String>,
    pub renamed: Renamed,
    pub transfers: Vec<Transfer>,
}

pub(super) struct LastSave {
    save: Save,
    /// Each with its text as it was typed.
    taken: Vec<(TakenSecret, Secret)>,
    /// Of the file, before and after.
    fingerprints: [String; 2],
}

impl Studio {
    /// Makes the last save again, with this one of the overview's `taken` left as it was typed.
    pub fn no_secret(&self, index: usize) -> Result<Overview> {
        let open = self.reread()?;
        let last = self.last_save.lock().take().filter(|last| last.fingerprints[1] == open.fingerprint());
        let LastSave { mut save, taken, fingerprints: [before, after] } = last.ok_or(Message::FileChanged)?;
        save.project.not_secrets.push(taken.get(index).ok_or(Message::FileChanged)?.1.expose().into());
        if before != after {
            self.undo()?;
        }
        self.save(&*self.open()?, save)
    }

    /// `seen` is the project that `save` was made from.
    pub(super) fn save(&self, seen: &OpenProject, mut save: Save) -> Result<Overview> {
        let mut project = save.project.clone();
        let lifted = project.lift_secrets(|owner| save.edited.as_deref() == Some(owner));
        let redacted = project.redact_new_responses(seen.project());
        let open = if lifted.is_empty() { seen.clone() } else { self.own_secrets()? };
        let id = &open.project().id;
        (project.id, save.project.id) = (id.clone(), id.clone());

        let current = open.environment_name().map(|name| save.renamed.environment(name));
        let puts = lifted.iter().flat_map(|lifted| puts(lifted, &open, &project, current));
        let transfers: Vec<_> = save.transfers.iter().cloned().chain(puts).collect();
        let write = |on_disk: &mut Project| {
            let is_as_seen = *on_disk == Project { id: id.clone(), ..seen.project().clone() };
            is_as_seen.then(|| on_disk.clone_from(&project)).ok_or(Message::FileChanged)
        };
        let edit = || self.write(|open| self.engine.edit_renaming(open, Some(&save.renamed), write));
        let ((), back) = self.engine.with_transfers(&transfers, edit)?;
        let fingerprints = [&open, &*self.open()?].map(|state| state.fingerprint().to_owned());
        if fingerprints[0] != fingerprints[1] {
            self.follow_edit(&open, save.renamed.clone(), back)?;
        } else if back.iter().any(|transfer| matches!(transfer, Transfer::Put(..))) {
            self.push_secret_step(
                Summary::of_secret(save.edited.as_deref().unwrap_or_default(), ItemChangeKind::Changed),
                back,
            )?;
        }

        let label = |id: &str| project.credential(id).ok().map(|credential| credential.title().to_owned());
        let became = lifted
            .into_iter()
            .map(|it| (TakenSecret { name: it.found.name, credential: label(&it.credential) }, it.found.typed));
        let taken: Vec<_> = became
            .chain(redacted.into_iter().map(|(name, text)| (TakenSecret { name, credential: None }, text)))
            .collect();
        *self.last_save.lock() = (!taken.is_empty()).then_some(LastSave { save, taken, fingerprints });
        self.describe()
    }

    /// Of the last save, for as long as the file is as that left it.
    pub(super) fn taken_secrets(&self, open: &OpenProject) -> Vec<TakenSecret> {
        let last = self.last_save.lock();
        let current = last.iter().filter(|last| last.fingerprints[1] == open.fingerprint());
        current.flat_map(|last| &last.taken).map(|(taken, _)| taken.clone()).collect()
    }

    /// To be called before a secret is stored, moved or forgotten. Undo does not take a new id back.
    pub(super) fn own_secrets(&self) -> Result<OpenProject> {
        self.update(|open| {
            let owning = self.engine.owning_secrets(&open.reread()?)?;
            if owning.key() != open.key() {
                *self.watch.lock() = owning.stamp();
            }
            Ok((owning.clone(), owning))
        })
    }
}

/// One that was typed into a tool holds in every environment, and is approved for the one that the user has in view.
fn puts(lifted: &LiftedSecret, open: &OpenProject, project: &Project, current: Option<&str>) -> Vec<Transfer> {
    let own = lifted.environment.as_deref();
    let put = |name: Option<&str>| {
        let environment = project.environment(name).ok().flatten();
        let origins = (own.is_some() || name == current).then(|| project.origins_of(&lifted.credential, environment));
        Transfer::Put(
            Slot::new(open, name, &lifted.credential),
            lifted.found.secret.clone(),
            origins.into_iter().flatten().collect(),
        )
    };
    slot_names(project).filter(|name| own.is_none() || *name == own).map(put).collect()
}
