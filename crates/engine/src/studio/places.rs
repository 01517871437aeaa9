//! Where the project could run, and what it takes to host its gateway.

use serde::Serialize;
use toolbooth_convert::export::{Fate, Options, Reliance, RelianceRow, Target};
use toolbooth_core::project::{Project, RunsOn};
use toolbooth_core::tool::Toolbox;
use toolbooth_core::{Locale, Message, Result, names};
use ts_rs::TS;

use super::Studio;
use crate::serving;

/// No loss depends on it.
const ANY_GATEWAY: &str = "https://gateway.example.com";

#[derive(Debug, Serialize, TS)]
pub struct PlaceView {
    pub rows: Vec<RelianceRow>,
    /// What stops its export. It then has no row.
    pub error: Option<Message>,
}

#[derive(Debug, Serialize, TS)]
pub struct Hosting {
    /// To be run in the project's folder.
    pub command: String,
    /// The variable of each secret, after its credential's label.
    pub secrets: Vec<(String, String)>,
    /// What would stop the start.
    pub error: Option<Message>,
}

impl Studio {
    /// From the losses that this export would report.
    pub fn place(&self, target: Target, is_served: bool, locale: Locale) -> Result<PlaceView> {
        let open = self.open()?;
        let runs_on = if target == Target::Dashboard { RunsOn::Dashboard } else { open.project().runs_on };
        let project = Project { runs_on, ..open.project().clone() };
        let options = Options {
            environment: open.environment(),
            gateway: is_served.then_some(ANY_GATEWAY),
            locale,
            ..Options::default()
        };
        let export = target.export(&project, options)?;
        let mut rows = export.by_reliance(&Toolbox::new(project, open.environment_name()));
        // There the sentences stand in a prompt, and the model may reword them.
        for row in rows.iter_mut().filter(|row| target == Target::Dashboard && row.reliance == Reliance::Sentences) {
            row.fate = row.fate.max(Fate::Partly);
        }
        Ok(PlaceView { rows, error: export.errors.into_iter().next().map(|error| error.message) })
    }

    pub fn hosting(&self, target: Target) -> Result<Hosting> {
        let open = self.open()?;
        let (project, file) = (open.project(), open.path().file_name().unwrap_or_default().to_string_lossy());
        let mut words = vec!["toolbooth", "serve", &file];
        words.extend(open.environment_name().into_iter().flat_map(|name| ["--env", name]));
        words.extend((target == Target::Dashboard).then_some("--dashboard"));
        let selection = serving::select(&open, None);
        let secret = |id: String| {
            (
                project.credential(&id).map_or_else(|_| id.clone(), |it| project.credential_title(it)),
                names::secret_variable(&id),
            )
        };
        Ok(Hosting {
            command: shlex::try_join(words).map_err(Message::unexpected)?,
            secrets: selection.iter().flat_map(|it| serving::needed_secrets(it).into_keys()).map(secret).collect(),
            error: selection.err(),
        })
    }
}
