//! Recorded phone calls: finding their files, replaying them, and keeping one as a scenario.

use std::path::{Path, PathBuf};

use toolbooth_convert::record::{Record, RecordPlace, Replayed, Replayer, Tally};
use toolbooth_core::conversation::ToolStep;
use toolbooth_core::personal::Replacement;
use toolbooth_core::project::Scenario;
use toolbooth_core::scenario::Recorder;
use toolbooth_core::{Message, Result};
use walkdir::{DirEntry, WalkDir};

use crate::{Engine, OpenProject, files, new_phone_call, personal};

/// The paths themselves, and the JSON files under those that are folders.
pub fn files_at(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let is_json = |path: &Path| {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json") || it.eq_ignore_ascii_case("jsonl"))
    };
    let found = paths.iter().flat_map(|path| WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown));
    let all: Vec<_> = found
        .filter_map(|entry| match entry {
            Ok(entry) => {
                (!entry.path().is_dir() && (entry.depth() == 0 || is_json(entry.path()))).then(|| entry.into_path())
            }
            // Reading it will name the cause.
            Err(error) => error.path().map(Path::to_owned),
        })
        .collect();
    if all.is_empty() { Err(Message::NoRecords) } else { Ok(all) }
}

pub fn read(file: &Path) -> Result<Vec<Record>> {
    Record::read_all(&files::read(file)?)
}

pub fn replay(open: &OpenProject, record: &Record) -> Replayed {
    Replayer::new(open.toolbox().clone()).play(record, new_phone_call())
}

/// One file is in memory at a time. `progress` is called after each.
pub fn tally(open: &OpenProject, files: &[PathBuf], mut progress: impl FnMut()) -> Tally {
    let (replayer, mut tally) = (Replayer::new(open.toolbox().clone()), Tally::default());
    for path in files {
        let file = path.display().to_string();
        match read(path) {
            Ok(records) => {
                for (index, record) in records.iter().enumerate() {
                    tally.add(&RecordPlace { file: file.clone(), index }, &replayer.play(record, new_phone_call()));
                }
            }
            Err(fault) => tally.skipped.push((file, fault)),
        }
        progress();
    }
    tally.finish()
}

impl Engine {
    /// With stand-ins for the personal values that no path of `keep` finds. Gives those that it replaced.
    pub fn keep_record(
        &self,
        open: &OpenProject,
        replayed: &Replayed,
        name: &str,
        keep: &[String],
    ) -> Result<Vec<Replacement>> {
        replayed.obstacle.clone().map_or(Ok(()), Err)?;
        let (real, values) = (&replayed.conversation, personal::of_record(&replayed.conversation));
        let answers = real.steps().filter_map(|step| step.exchange.as_ref()?.answer()?.json());
        let documents: Vec<_> = real.steps().map(|step: &ToolStep| &step.call.arguments).chain(answers).collect();
        let stand_ins = self.stand_ins(&values, &values.ids_at(keep, &documents)?);
        let played = (!stand_ins.is_empty()).then(|| stand_ins.phone_call(real, 0)).transpose()?;
        let recorder = Recorder::new(played.as_ref().unwrap_or(real));
        self.edit(open, |project| {
            project.scenario(name).map_or(Ok(()), |known| Err(Message::DuplicateName { name: known.name.clone() }))?;
            let mut scenario = Scenario { name: name.trim().into(), ..recorder.begin() };
            recorder.extend(&mut scenario, 0, 0, project)?;
            project.put_scenario(scenario)
        })?;
        Ok(stand_ins.replacements())
    }
}
