//! The call on screen outlives its window, as a draft does, until it is saved or discarded.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use toolbooth_core::call::Exchange;
use toolbooth_core::conversation::{Conversation, Entry};
use toolbooth_core::limits::MIB;
use toolbooth_core::project::Scenario;
use toolbooth_core::scenario::Run;
use toolbooth_core::secret::Redactor;
use toolbooth_core::state::CallState;
use toolbooth_core::{Result, json};

use super::Studio;
use super::kept_entry::KeptEntry;
use super::results::ScenarioRun;
use super::session::{OpenScenario, Provenance, Session};
use crate::OpenProject;
use crate::rehearsal::Rehearsal;

/// Its row among the drafts.
const EDITOR: &str = "rehearsal";
/// The call is written again at each move.
const LARGEST_ANSWER: usize = MIB;

#[derive(Serialize, Deserialize)]
struct KeptRehearsal {
    start: CallState,
    with_model: bool,
    /// The name of the open scenario.
    scenario: Option<String>,
    /// That scenario, if it has edits.
    edited: Option<Scenario>,
    /// What was added to it.
    entries: Vec<KeptEntry>,
    record: Option<Provenance>,
}

impl Studio {
    /// It stops before an answer that is too large, or that the log is set not to keep.
    pub(super) fn keep_rehearsal(&self, session: &Session) -> Result<()> {
        let (database, open) = (&self.engine.database, &session.open);
        if !session.is_unsaved() {
            return database.drop_draft(open, EDITOR);
        }
        let (entries, keeps_bodies) = (session.conversation().entries(), database.log_settings().keep_bodies);
        let mut redactor = Redactor::default();
        entries
            .iter()
            .filter_map(exchange_of)
            .for_each(|exchange| redactor.merge(&exchange.redactor_with_handed_out()));
        let may_keep = |exchange: &Exchange| {
            (keeps_bodies || !exchange.is_live()) && exchange.answer().is_none_or(|it| it.text.len() <= LARGEST_ANSWER)
        };
        let added = entries[session.scripted()..].iter().take_while(|entry| exchange_of(entry).is_none_or(may_keep));
        let scenario = session.scenario.as_ref();
        let mut kept = json!(KeptRehearsal {
            start: session.conversation().start().clone(),
            with_model: session.rehearsal.with_model(),
            scenario: scenario.map(|it| it.saved.name.clone()),
            edited: scenario.filter(|it| it.draft != it.saved).map(|it| it.draft.clone()),
            entries: added.map(|entry| KeptEntry::new(entry, &redactor)).collect(),
            record: session.record.clone(),
        });
        redactor.json(&mut kept);
        database.keep_draft(open, EDITOR, open.fingerprint(), &kept.to_string())
    }

    /// The call that an earlier window left unsaved. It is played again only if the project has changed since.
    pub(super) fn kept_rehearsal(&self, open: &Arc<OpenProject>) -> Option<Session> {
        let (revision, text) = self.engine.database.draft(open, EDITOR).ok()??;
        let KeptRehearsal { start, with_model, scenario, edited, entries, record } = json::parse(&text).ok()?;
        let saved = scenario.and_then(|name| open.project().scenario(&name).ok().cloned()).or(edited.clone());
        let scenario = saved.map(|saved| {
            let draft = edited.unwrap_or_else(|| saved.clone());
            let played = ScenarioRun::new(Run::on_saved_responses(open.toolbox(), &draft, start.restarted()));
            OpenScenario { saved, draft, played, conflicts: Vec::new() }
        });
        let mut conversation = match &scenario {
            Some(scenario) => scenario.played.run.conversation.clone(),
            None => Conversation::new(open.toolbox().clone(), start),
        };
        for entry in entries {
            conversation.push(entry.into());
        }
        let mut session =
            Session { open: open.clone(), rehearsal: Rehearsal::new(conversation, with_model), scenario, record };
        if revision != open.fingerprint() {
            session.replay(|_| {});
        }
        Some(session)
    }
}

fn exchange_of(entry: &Entry) -> Option<&Exchange> {
    if let Entry::Called { exchange, .. } = entry { Some(exchange) } else { None }
}
