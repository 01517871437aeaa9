//! Puts the ticked tools into the project, with the services and the credentials that they need, and their origins.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Deserialize;
use toolbooth_core::Result;
use toolbooth_core::project::{Action, Function, Imports, Project, Renamed, RenamedInside, StoredTool, ToolOrigin};
use toolbooth_core::tree::{Conflict, Side};
use ts_rs::TS;

use super::credentials::{Credentials, NeededSecret};
use super::homes::Home;
use super::placement::{Placed, Placement};
use super::update::{Settle, Update};
use super::{Destination, origins};
use crate::export::Live;
use crate::import::{Format, Found, Import, sign_in};

/// What the user decided on seeing the plan.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[ts(rename = "ImportChoices")]
pub struct Choices {
    /// Indexes of the plan's rows. Ticking a changed tool accepts its update.
    pub ticked: BTreeSet<usize>,
    /// The conflicts in which the source's side is taken: the index of a row, and a field.
    pub taken: BTreeSet<(usize, String)>,
    /// For the other conflicts. With none the user's side stays, and the next import asks again.
    pub prefer: Option<Side>,
    /// Indexes of the plan's services that take their new base URL.
    pub moved: BTreeSet<usize>,
}

#[derive(Debug, Default)]
pub struct Applied {
    /// Tools, by reference.
    pub added: Vec<String>,
    pub updated: Vec<String>,
    pub gone: Vec<String>,
    /// Services, by id.
    pub moved: Vec<String>,
    pub needs: Vec<NeededSecret>,
    pub renamed: Renamed,
    /// Set when the source is the dashboard itself.
    pub live: Option<Live>,
}

impl FromIterator<usize> for Choices {
    fn from_iter<I: IntoIterator<Item = usize>>(ticked: I) -> Self {
        Self { ticked: ticked.into_iter().collect(), ..Self::default() }
    }
}

impl From<Vec<usize>> for Choices {
    fn from(ticked: Vec<usize>) -> Self {
        ticked.into_iter().collect()
    }
}

impl Choices {
    fn answer(&self, row: usize, conflict: &Conflict) -> Option<Side> {
        self.taken.contains(&(row, conflict.field.clone())).then_some(Side::Theirs).or(self.prefer)
    }
}

struct Applier<'a, 'p> {
    project: &'p mut Project,
    credentials: Credentials<'a>,
    applied: Applied,
    edited: Vec<RenamedInside>,
}

impl Import {
    pub fn apply(&self, project: &mut Project, destination: &Destination, choices: &Choices) -> Result<Applied> {
        let placement = Placement::new(self, project, destination)?;
        let applied = Applied { gone: placement.gone(self, project), ..Applied::default() };
        let Placement { mut services, tools, credentials, mut origins } = placement;
        self.flag(&mut origins, &tools, &applied.gone);
        let mut work = Applier { project, credentials, applied, edited: Vec::new() };
        let ticked = || tools.iter().enumerate().filter(|(row, _)| choices.ticked.contains(row));
        let used: BTreeSet<_> = ticked().filter_map(|(_, placed)| placed.home()).collect();
        for (index, home) in services.iter_mut().enumerate() {
            let moves = choices.moved.contains(&index) && home.new_base_url.is_some();
            if moves || used.contains(&index) {
                self.remember_service(index, home, moves, &mut origins);
                work.put_service(self, index, home, moves);
            }
        }
        for (row, placed) in ticked() {
            let settle = |conflict: &Conflict| choices.answer(row, conflict).unwrap_or(Side::Mine);
            let conflicts = work.put_tool(placed, &services, &settle)?;
            let is_settled = conflicts.iter().all(|conflict| choices.answer(row, conflict).is_some());
            self.remember_tool(row, placed, is_settled, &mut origins);
        }
        let Applier { project, credentials, mut applied, edited } = work;
        add_actions(project, &services, &tools, &choices.ticked);
        project.imports = origins;
        applied.renamed = project.follow_inside(edited);
        applied.needs = credentials.add_to(project);
        applied.live = self.format.is_of_dashboard().then(|| self.live(project, &services, ticked().map(|it| it.1)));
        Ok(applied)
    }

    fn live<'p>(&self, project: &Project, homes: &[Home], ticked: impl Iterator<Item = &'p Placed>) -> Live {
        let (mut functions, mut services) = (Vec::new(), BTreeMap::new());
        for placed in ticked {
            match &placed.theirs {
                Found::Function(function, _) => {
                    // The source's is only a name for its secret.
                    let own = project.function(&function.name).ok().and_then(|own| own.credential.clone());
                    functions.push(Function { credential: function.credential.as_ref().and(own), ..function.clone() });
                }
                Found::Action(home, action) => {
                    services.entry(home).or_insert_with(|| homes[*home].service.clone()).actions.push(action.clone());
                }
            }
        }
        let tools = Project { functions, web_services: services.into_values().collect(), ..Project::default() };
        Live { tools, lacks_services: self.format == Format::Actions }
    }

    /// Whatever is ticked, the document tells which tools it has, and under which title.
    fn flag(&self, origins: &mut Imports, tools: &[Placed], gone: &[String]) {
        let Some(ToolOrigin { format, document, .. }) = self.entries.first().map(|it| self.origin_of(&it.tool)) else {
            return;
        };
        let found = tools.iter().map(|placed| (&placed.reference, false));
        for (reference, is_gone) in found.chain(gone.iter().map(|reference| (reference, true))) {
            if let Some(origin) = origins.tools.get_mut(reference).filter(|origin| origin.format == format) {
                (origin.gone, origin.document) = (is_gone, document.clone());
            }
        }
    }

    fn remember_service(&self, index: usize, home: &Home, moves: bool, origins: &mut Imports) {
        let origin = self.origin_of_service(&self.services[index].0);
        let all = origins.services.entry(home.service.id.clone()).or_default();
        match home.origin_at {
            // A move that was not taken is offered again.
            Some(at) if home.new_base_url.is_some() && !moves => all[at].id = origin.id,
            Some(at) => (all[at].id, all[at].server) = (origin.id, origin.server),
            None if all.contains(&origin) => {}
            None => all.push(origin),
        }
    }

    /// The baseline waits for the last conflict to be answered, so that the question is not lost.
    fn remember_tool(&self, row: usize, placed: &Placed, is_settled: bool, origins: &mut Imports) {
        let (new, old) = (self.origin_of(&self.entries[row].tool), origins.tools.get(&placed.reference));
        // One command is a sample of an operation, and no new version of its description.
        let is_sample = self.format == Format::Curl && old.is_some_and(|old| old.format != new.format);
        if !is_sample && (is_settled || old.is_none()) {
            let baseline = is_settled.then(|| origins::baseline_of(&placed.theirs));
            let extra = old.map(|old| old.extra.clone()).unwrap_or_default();
            let is_unseen =
                self.format.is_of_dashboard() && matches!(&placed.theirs, Found::Action(_, it) if lacks_switches(it));
            let unconfirmed = old.map_or(is_unseen, |old| old.unconfirmed);
            origins.tools.insert(placed.reference.clone(), ToolOrigin { unconfirmed, baseline, extra, ..new });
        }
    }
}

impl Applier<'_, '_> {
    /// Makes sure that the service is in the project, with a credential if it signs in.
    fn put_service(&mut self, import: &Import, index: usize, home: &mut Home, moves: bool) {
        let ((source, secret), service) = (&import.services[index], &mut home.service);
        let secret = secret.clone().filter(|_| sign_in::are_alike(&source.auth, &service.auth));
        match service.auth.credential() {
            Some("") => {
                let id = self.credentials.need_new(&format!("{} secret", service.id), service.title(), secret);
                service.auth = service.auth.with_credential(&id);
            }
            Some(id) => self.credentials.need(id, service.title(), secret),
            None => {}
        }
        self.credentials.need_those_of(service.connection());
        if let Some(base_url) = home.new_base_url.clone().filter(|_| moves) {
            service.base_url = base_url;
            self.applied.moved.push(service.id.clone());
        }
        if let Some(at) = home.at {
            self.project.web_services[at].base_url.clone_from(&service.base_url);
        } else {
            home.at = Some(self.project.web_services.len());
            self.project.web_services.push(service.clone());
        }
    }

    /// A new action waits for [`add_actions`], which moves the others.
    fn put_tool(&mut self, placed: &Placed, homes: &[Home], settle: Settle<'_>) -> Result<Vec<Conflict>> {
        self.applied.added.extend(placed.at.is_none().then(|| placed.reference.clone()));
        match (&placed.theirs, placed.at) {
            (Found::Function(theirs, secret), at) => {
                let mut conflicts = Vec::new();
                let at = at.unwrap_or_else(|| {
                    self.project.functions.push(theirs.clone());
                    self.project.functions.len() - 1
                });
                if placed.at.is_some() {
                    let update = placed.update_function(&self.project.functions[at], theirs, settle)?;
                    conflicts = self.replace_function(placed, at, update);
                }
                let function = &self.project.functions[at];
                function.credential().inspect(|id| self.credentials.need(id, "", secret.clone()));
                self.credentials.need_those_of(function.clone());
                Ok(conflicts)
            }
            (Found::Action(home, theirs), at) => {
                let Some((service, at)) = homes[*home].at.zip(at) else {
                    self.credentials.need_those_of(theirs.clone());
                    return Ok(Vec::new());
                };
                let update = placed.update_action(&self.project.web_services[service].actions[at], theirs, settle)?;
                self.credentials.need_those_of(update.tool.clone());
                Ok(self.replace_action(placed, [service, at], update))
            }
        }
    }

    fn replace_function(&mut self, placed: &Placed, at: usize, update: Update<Function>) -> Vec<Conflict> {
        let mine = &mut self.project.functions[at];
        if *mine != update.tool {
            self.edited.push(RenamedInside::new(StoredTool::Function(mine), StoredTool::Function(&update.tool)));
            self.applied.updated.push(placed.reference.clone());
            *mine = update.tool;
        }
        update.conflicts
    }

    fn replace_action(&mut self, placed: &Placed, [service, at]: [usize; 2], update: Update<Action>) -> Vec<Conflict> {
        let owner = &self.project.web_services[service];
        if owner.actions[at] != update.tool {
            let [before, after] = [&owner.actions[at], &update.tool].map(|action| StoredTool::Action(owner, action));
            self.edited.push(RenamedInside::new(before, after).with_parameters(update.renames));
            self.applied.updated.push(placed.reference.clone());
            self.project.web_services[service].actions[at] = update.tool;
        }
        update.conflicts
    }
}

fn lacks_switches(action: &Action) -> bool {
    !action.shared.only_if_caller_asks
        && action.shared.keep_full_response.is_none()
        && action.shared.mappings.is_empty()
        && action.dynamic_params.iter().all(|param| !param.must_come_from_caller)
}

/// Each goes before the next one of the source that the service has. Were all put last, two people who add different
/// tools would always write the same lines of the file.
fn add_actions(project: &mut Project, homes: &[Home], tools: &[Placed], ticked: &BTreeSet<usize>) {
    let (mut next, mut new) = (HashMap::new(), BTreeMap::<_, Vec<_>>::new());
    for (row, placed) in tools.iter().enumerate().rev() {
        let Found::Action(home, action) = &placed.theirs else { continue };
        if let Some(at) = placed.at {
            next.insert(home, at);
        } else if let Some(service) = homes[*home].at.filter(|_| ticked.contains(&row)) {
            let before = next.get(home).copied().unwrap_or(usize::MAX);
            new.entry(service).or_default().push(((before, false, row), action.clone()));
        }
    }
    for (service, mut all) in new {
        let actions = &mut project.web_services[service].actions;
        all.extend(actions.drain(..).enumerate().map(|(at, action)| ((at, true, 0), action)));
        all.sort_by_key(|(rank, _)| *rank);
        actions.extend(all.into_iter().map(|(_, action)| action));
    }
}
