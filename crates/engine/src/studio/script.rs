//! The Script screen.

use serde::Serialize;
use toolbooth_core::scenario::Recorder;
use toolbooth_core::{Message, Result};
use toolbooth_editor::script::{self, OwnWords, Place, Script, ScriptChange, Section, ValueChoices, Word};
use ts_rs::TS;

use super::{Overview, Studio};
use crate::{WrittenScript, new_phone_call};

#[derive(Debug, Serialize, TS)]
pub struct ScriptView {
    pub sections: Vec<Section>,
    /// The scenarios that fail only because a sentence was reworded.
    pub reworded: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct ScriptTally {
    pub sentences: usize,
    /// Flags, and cases that are missing.
    pub faults: usize,
}

impl Studio {
    pub fn script_tally(&self) -> Result<ScriptTally> {
        let open = self.open()?;
        let sections = || open.script().iter();
        Ok(ScriptTally {
            sentences: sections().map(|it| it.rows.len()).sum(),
            faults: sections().map(Section::faults).sum(),
        })
    }

    pub fn script_worded(&self, place: &Place, name: &str, own: &OwnWords) -> Result<Word> {
        Script::new(self.open()?.toolbox(), new_phone_call()).worded(place, name, own)
    }

    pub fn script(&self) -> Result<ScriptView> {
        let (open, start) = (self.open()?, new_phone_call());
        let reworded = script::reworded(open.toolbox(), &start).map(|(name, _)| name.into()).collect();
        Ok(ScriptView { sections: open.script().to_vec(), reworded })
    }

    pub fn script_values(&self, place: &Place) -> Result<Vec<ValueChoices>> {
        Script::new(self.open()?.toolbox(), new_phone_call()).values(place)
    }

    pub fn change_script(&self, place: &Place, change: ScriptChange) -> Result<Overview> {
        self.edit(|project| place.apply(change, project))?;
        self.describe()
    }

    pub fn accept_rewordings(&self) -> Result<Overview> {
        let (open, start) = (self.open()?, new_phone_call());
        self.edit(|project| {
            if project != open.project() {
                return Err(Message::FileChanged);
            }
            for (name, run) in script::reworded(open.toolbox(), &start) {
                let scenario = project.scenarios.iter_mut().find(|it| it.name == name).ok_or(Message::FileChanged)?;
                let mut failed = run.checks.iter().filter(|check| !check.passed);
                failed.try_for_each(|check| Recorder::new(&run.conversation).accept(check, scenario))?;
            }
            Ok(())
        })?;
        self.describe()
    }

    /// Beside the project's file.
    pub async fn share_script(&self) -> Result<WrittenScript> {
        let open = self.open()?;
        self.engine.write_script(&open, &open.path().with_extension("script.html")).await
    }
}
