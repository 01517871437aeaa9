//! Secrets are filed under a project's id, which a copy of its file has too. A copy gets an id of its own before it
//! changes one, so that the first project keeps what it had.

use std::path::Path;

use toolbooth_core::Result;
use toolbooth_core::project::Project;
use toolbooth_core::secret::Secret;

use crate::credentials::slot_names;
use crate::database::RecentProject;
use crate::secrets::Slot;
use crate::transfer::Transfer;
use crate::{Engine, OpenProject};

impl Engine {
    /// The project, with secrets that are its alone to change. A copy takes along those that it could use.
    pub fn owning_secrets(&self, open: &OpenProject) -> Result<OpenProject> {
        let owner = self.database.owner_of(&open.key());
        if open.project().id.is_empty() || owner.as_deref() == Some(open.file_key()) {
            return Ok(open.clone());
        }
        let stored = self.stored_secrets(open)?;
        let is_shared = match owner {
            Some(file) => is_twin(open, &file),
            None => self.seems_a_copy(open, &stored)?,
        };
        if is_shared {
            self.secrets.require_reachable()?;
        }
        let owning = if is_shared && !stored.is_empty() { self.with_new_id(open, stored)? } else { open.clone() };
        self.database.set_owner(&owning).map(|()| owning)
    }

    fn stored_secrets<'a>(&self, open: &'a OpenProject) -> Result<Vec<Stored<'a>>> {
        let mut all = Vec::new();
        for environment in slot_names(open.project()) {
            for credential in &open.project().credentials {
                let contents = self.contents_of(&Slot::new(open, environment, &credential.id))?;
                all.extend(contents.map(|(secret, origins)| Stored {
                    environment,
                    credential: &credential.id,
                    secret,
                    origins,
                }));
            }
        }
        Ok(all)
    }

    /// For secrets that an earlier release stored, which noted no owner.
    fn seems_a_copy(&self, open: &OpenProject, stored: &[Stored<'_>]) -> Result<bool> {
        let is_for_another_server = |stored: &Stored<'_>| {
            let environment = open.project().environment(stored.environment).ok().flatten();
            let used_at = open.project().origins_of(stored.credential, environment);
            !stored.origins.is_empty() && stored.origins.iter().all(|origin| !used_at.contains(origin))
        };
        let has_twin = |recent: Vec<RecentProject>| recent.iter().any(|other| is_twin(open, &other.path));
        Ok(stored.iter().any(is_for_another_server) || !stored.is_empty() && has_twin(self.database.recent_projects()?))
    }

    fn with_new_id(&self, open: &OpenProject, stored: Vec<Stored<'_>>) -> Result<OpenProject> {
        let id = uuid::Uuid::new_v4().to_string();
        let copy =
            |it: Stored<'_>| Transfer::Put(Slot::under(&id, it.environment, it.credential), it.secret, it.origins);
        let copies: Vec<_> = stored.into_iter().map(copy).collect();
        let rename = |project: &mut Project| {
            project.id.clone_from(&id);
            Ok(())
        };
        let (((renamed, _), ()), _) = self.with_transfers(&copies, || self.edit(open, rename))?;
        Ok(renamed)
    }
}

struct Stored<'a> {
    environment: Option<&'a str>,
    credential: &'a str,
    secret: Secret,
    /// Those approved for it.
    origins: Vec<String>,
}

/// Whether another file, at `path`, has the same id.
fn is_twin(open: &OpenProject, path: &str) -> bool {
    OpenProject::read(Path::new(path))
        .is_ok_and(|other| other.key() == open.key() && other.file_key() != open.file_key())
}
