//! Runs a scenario, with the network where its mode allows.

use serde::Deserialize;
use toolbooth_core::project::Scenario;
use toolbooth_core::scenario::{Cue, Player, Run};
use ts_rs::TS;

use crate::database::{LogEntry, LogWriter};
use crate::{Engine, OpenProject, Via, new_phone_call};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RunMode {
    Saved,
    Live,
    /// Live for GET and HEAD, and on saved responses for the rest.
    ReadOnly,
}

impl RunMode {
    fn sends(self, cue: &Cue<'_>) -> bool {
        match self {
            Self::Saved => false,
            Self::Live => !cue.stands_for_failure(),
            Self::ReadOnly => !cue.stands_for_failure() && !cue.tool.method().writes(),
        }
    }
}

impl Engine {
    /// Only the calls that are sent are logged.
    pub async fn run_scenario(&self, open: &OpenProject, scenario: &Scenario, mode: RunMode) -> Run {
        let (mut player, mut log) =
            (Player::new(open.toolbox(), scenario, new_phone_call()), LogWriter::new(&self.database));
        while let Some(cue) = player.next_call() {
            let tool = cue.tool;
            if mode.sends(&cue) {
                let exchange = match cue.require_sendable() {
                    Ok(()) => self.call(open, tool, player.state(), cue.input(), Via::Network).await,
                    Err(cause) => Err(cause),
                };
                player.answer(cue, exchange, |state, trace| log.add(LogEntry::new(open, tool, state, trace)));
            } else {
                player.answer_from_saved(cue);
            }
        }
        player.finish()
    }
}
