//! The Import dialog, and curl commands pasted into forms.
//!
//! The dialog reads a source, which stays here with its secrets, and gets a plan to show. It polls the progress
//! meanwhile, plans again when the destination changes, and ends by applying the ticked rows or by discarding.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use toolbooth_convert::import::{
    Choices, Destination, Import, Key, NeededSecret, Note, Paste, Plan, ReadCounter, Row, SignIn,
};
use toolbooth_core::project::{Action, Auth, Environment, Project, Service};
use toolbooth_core::secret::Secret;
use toolbooth_core::wire::url;
use toolbooth_core::{Message, Result, json, limits};
use toolbooth_editor::form::{ActionForm, AuthForm, Faults, FunctionForm, ServiceForm};
use ts_rs::TS;

use super::{Overview, Studio};
use crate::files;
use crate::history::{ItemChangeKind, Summary};
use crate::import::{self, Lifetime, Report, SecretReport, Settled};
use crate::secrets::Slot;
use crate::transfer::Transfer;

#[derive(Default)]
pub(super) struct Pending {
    progress: Arc<ReadCounter>,
    /// None until the reading ends.
    import: Option<Arc<Import>>,
    /// Of the latest plan, so that a search does not plan again at each keystroke.
    rows: Vec<Row>,
    /// The project as the latest plan saw it.
    planned_for: Option<Project>,
    /// The secrets of the latest import or paste that would replace a stored one, by the account of its slot. Each has
    /// the origins that its source sends it to.
    offers: HashMap<String, (Secret, Vec<String>)>,
}

#[derive(Debug, Serialize, TS)]
pub struct Imported {
    pub overview: Overview,
    pub report: Report,
}

/// A form filled from a curl command. A secret in the command is already stored, under a credential of the project.
#[derive(Debug, Serialize, TS)]
pub struct Pasted<Form> {
    pub form: Form,
    pub leftovers: Option<Leftovers<Form>>,
    pub notes: Vec<Note>,
    pub secrets: Vec<SecretReport>,
    /// With the credentials that the paste added.
    pub overview: Overview,
}

/// The parameters that a form had and the command lacks. They stay in it, unless the user lets them go.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "PasteLeftovers")]
pub struct Leftovers<Form> {
    pub names: Vec<String>,
    /// Those of them that must come from the caller.
    pub guarded: Vec<String>,
    pub without: Form,
}

impl Pending {
    fn remember(&mut self, plan: &Plan, project: &Project) {
        self.rows = searchable(plan);
        self.planned_for = Some(project.clone());
    }
}

fn searchable(plan: &Plan) -> Vec<Row> {
    let bare = |row: &Row| Row {
        reference: row.reference.clone(),
        title: row.title.clone(),
        group: row.group.clone(),
        target: row.target.clone(),
        changes: Vec::new(),
        conflicts: Vec::new(),
        notes: Vec::new(),
        ..*row
    };
    plan.rows.iter().map(bare).collect()
}

/// A service that signs in with OAuth gets its bearer tokens by itself.
fn drop_passing_token(paste: &mut Paste, auth: &Auth) {
    if matches!((auth, &paste.sign_in.auth), (Auth::OAuth(_), Auth::Bearer(_))) {
        paste.sign_in = SignIn::default();
    }
}

impl Studio {
    pub fn read_import_files(&self, paths: &[String]) -> Result<Plan> {
        let absolute = |path: &String| std::path::absolute(files::typed_path(path)?).map_err(Message::unexpected);
        let paths: Vec<_> = paths.iter().map(absolute).collect::<Result<_>>()?;
        self.read_import(|progress| import::read(&paths, progress))
    }

    pub fn read_import_text(&self, text: &str) -> Result<Plan> {
        if text.len() > limits::FILE_BYTES {
            return Err(files::too_large(Path::new("…")));
        }
        self.read_import(|progress| Import::read(&json::decode(text.as_bytes())?, progress))
    }

    /// Of the latest reading, from 0 to 100.
    pub fn import_progress(&self) -> usize {
        self.import.lock().progress.percent()
    }

    pub fn plan_import(&self, destination: &Destination) -> Result<Plan> {
        let open = self.open()?.reread()?;
        let plan = self.pending_import()?.plan(open.project(), destination)?;
        self.import.lock().remember(&plan, open.project());
        Ok(plan)
    }

    /// The indexes of the latest plan's rows that `toolbooth import --match` would take.
    pub fn search_import(&self, query: &str) -> Vec<usize> {
        self.import
            .lock()
            .rows
            .iter()
            .enumerate()
            .filter(|(_, row)| row.matches(query))
            .map(|(index, _)| index)
            .collect()
    }

    /// After a failure the source is still there, to try again. A project that has changed since the latest plan is
    /// refused, until it is planned for again. Undo also forgets the secrets that this stores.
    pub fn apply_import(&self, destination: &Destination, choices: impl Into<Choices>) -> Result<Imported> {
        let (import, choices) = (self.pending_import()?, choices.into());
        self.require_store_if(import.has_secret())?;
        let mut before = self.reread()?;
        if self.import.lock().planned_for.as_ref() != Some(before.project()) {
            return Err(Message::FileChanged);
        }
        if import.has_secret() {
            before = self.own_secrets()?;
        }
        let mut applied = self.edit(|project| {
            if project != before.project() {
                return Err(Message::FileChanged);
            }
            let applied = import.apply(project, destination, &choices)?;
            self.engine.adopt(&applied, project, Some(&before), before.environment_name()).map(|()| applied)
        })?;
        self.discard_import();
        let (after, mut secrets, mut back) = (self.open()?, Vec::new(), Vec::new());
        self.engine.database.keep_test_values(&after, import.test_values(&choices));
        for need in applied.needs.drain(..) {
            let origins = Vec::from_iter(after.project().origins_of(&need.credential, after.environment()));
            let (report, forgetting) = self.settle_secret(need, origins)?;
            secrets.push(report);
            back.extend(forgetting);
        }
        match secrets.first() {
            Some(SecretReport { label, .. }) if after.fingerprint() == before.fingerprint() && !back.is_empty() => {
                self.push_secret_step(Summary::of_secret(label, ItemChangeKind::Added), back)?;
            }
            _ => self.follow_edit(&before, applied.renamed.clone(), back)?,
        }
        Ok(Imported { overview: self.describe()?, report: Report::new(applied, secrets) })
    }

    /// Stores the secret that the latest import or paste had for a credential with another. Undo brings that one back.
    pub fn take_imported_secret(&self, credential: &str) -> Result<Overview> {
        let open = self.open()?;
        let Slot { account } = Slot::new(&open, open.environment_name(), credential);
        let (secret, origins) = self.import.lock().offers.get(&account).cloned().ok_or(Message::NothingToImport)?;
        let open = self.own_secrets()?;
        self.undoably(&open, credential, ItemChangeKind::Changed, || {
            self.engine.store_secret(&open, credential, &secret, &origins)
        })?;
        self.import.lock().offers.remove(&account);
        self.describe()
    }

    /// A reading that is under way then ends as cancelled.
    pub fn discard_import(&self) {
        *self.import.lock() = Pending::default();
    }

    /// None when `text` is not a curl command, here and below.
    pub fn paste_into_function(&self, text: &str, form: FunctionForm) -> Result<Option<Pasted<FunctionForm>>> {
        let Some(mut paste) = Paste::read(text)? else { return Ok(None) };
        let mut function = Faults::none(|faults| form.read(faults))?;
        let mut keeper = Keeper::new(self, &paste)?;
        let names = paste.fill_function(&mut function, &mut |key| keeper.key(key))?;
        let credential = keeper.sign_in(&paste.sign_in, function.credential())?;
        function.credential = credential.or(function.credential);
        let filled = FunctionForm::new(form.original.clone(), &function);
        function.remove_parameters(&names);
        let without = FunctionForm::new(form.original, &function);
        keeper.finish(filled, Some(Leftovers { names, guarded: Vec::new(), without }), paste)
    }

    pub fn paste_into_service(&self, text: &str, form: ServiceForm) -> Result<Option<Pasted<ServiceForm>>> {
        let Some(mut paste) = Paste::read(text)? else { return Ok(None) };
        let mut scratch = self.open()?.project().clone();
        let mut service = form.read(&mut scratch, &mut Faults::default())?;
        drop_passing_token(&mut paste, &service.auth);
        let mut keeper = Keeper::new(self, &paste)?;
        paste.fill_service(&mut service, &mut |key| keeper.key(key))?;
        paste.keep_keys_of_sign_in(&service.auth, &mut |key| keeper.key(key))?;
        let credential =
            keeper.sign_in(&paste.sign_in, Some(form.auth.credential.as_str()).filter(|id| !id.is_empty()))?;
        let auth = credential.map_or(form.auth, |id| AuthForm::new(&paste.sign_in.auth_with(&id)));
        let filled = ServiceForm::new(form.original, &service);
        keeper.finish(ServiceForm { id: form.id, timeout_seconds: form.timeout_seconds, auth, ..filled }, None, paste)
    }

    /// The sign-in belongs to the service. One that has none takes the command's, if it is on the command's server.
    pub fn paste_into_action(&self, text: &str, service: &str, form: ActionForm) -> Result<Option<Pasted<ActionForm>>> {
        let Some(mut paste) = Paste::read(text)? else { return Ok(None) };
        let open = self.open()?;
        let owner @ Service { auth, base_url, .. } = open.project().service(service)?;
        let base_url = Environment::resolve(open.environment(), base_url).unwrap_or_default();
        let mut action = Faults::none(|faults| form.read(faults))?;
        let mut keeper = Keeper::new(self, &paste)?;
        if paste.is_for(&base_url) {
            drop_passing_token(&mut paste, auth);
        } else {
            paste.drop_sign_in();
        }
        match auth.credential() {
            Some(id) if paste.sign_in.is_like(auth) => _ = keeper.store(id.into(), paste.sign_in.secret.clone())?,
            Some(_) => paste.send_sign_in_beside(auth),
            None => {
                paste.keep_keys_of_sign_in(auth, &mut |key| keeper.key(key))?;
                if let Some(id) = keeper.sign_in(&paste.sign_in, None)? {
                    self.edit(|project| project.service_mut(service).map(|it| it.auth = paste.sign_in.auth_with(&id)))?;
                }
            }
        }
        let names = paste.fill_action(owner, &base_url, &mut action, &mut |key| keeper.key(key))?;
        let filled = ActionForm::new(form.original.clone(), &action);
        let (gone, dynamic_params): (Vec<_>, _) =
            action.dynamic_params.iter().cloned().partition(|param| names.contains(&param.name));
        let guarded = gone.into_iter().filter(|param| param.must_come_from_caller).map(|param| param.name).collect();
        let without = ActionForm::new(form.original, &Action { dynamic_params, ..action });
        keeper.finish(filled, Some(Leftovers { names, guarded, without }), paste)
    }

    /// Removes the credentials that pastes added to a form which was then given up, and the sign-ins made of them.
    pub fn take_back_paste(&self, credentials: &[String]) -> Result<()> {
        self.edit(|project| {
            let is_pasted = |auth: &Auth| credentials.iter().any(|id| auth.credential() == Some(id));
            for service in project.web_services.iter_mut().filter(|service| is_pasted(&service.auth)) {
                service.auth = Auth::default();
            }
            Ok(())
        })?;
        credentials.iter().try_for_each(|id| self.delete_credential(id))
    }

    fn read_import(&self, read: impl FnOnce(&ReadCounter) -> Result<Import>) -> Result<Plan> {
        let progress = Arc::<ReadCounter>::default();
        *self.import.lock() = Pending { progress: progress.clone(), ..Pending::default() };
        let import = read(&progress)?;
        let open = self.open()?.reread()?;
        let plan = import.plan(open.project(), &Destination::default())?;
        let mut pending = self.import.lock();
        if !Arc::ptr_eq(&pending.progress, &progress) {
            return Err(Message::Cancelled);
        }
        pending.import = Some(import.into());
        pending.remember(&plan, open.project());
        Ok(plan)
    }

    /// Holds on to a secret that would replace a stored one, for the user to decide.
    fn settle_secret(&self, need: NeededSecret, origins: Vec<String>) -> Result<(SecretReport, Option<Transfer>)> {
        let open = self.open()?;
        let Settled { report, filled, refused } = self.engine.settle_secret(&open, need, &origins, Lifetime::Window);
        let Slot { account } = Slot::new(&open, open.environment_name(), &report.credential);
        self.import.lock().offers.extend(refused.map(|secret| (account, (secret, origins))));
        Ok((report, filled.map(Transfer::Remove)))
    }

    /// A locked vault stops the work before it starts, while the source and its secret are still at hand.
    fn require_store_if(&self, has_secret: bool) -> Result<()> {
        if has_secret { self.engine.secrets.require_reachable() } else { Ok(()) }
    }

    fn pending_import(&self) -> Result<Arc<Import>> {
        self.import.lock().import.clone().ok_or(Message::NothingToImport)
    }
}

/// Stores the secrets of one pasted command.
struct Keeper<'a> {
    studio: &'a Studio,
    host: String,
    /// Those that the command itself sends its secrets to.
    origins: Vec<String>,
    reports: Vec<SecretReport>,
    /// The credential that the latest step of Undo added.
    added: Option<String>,
}

impl<'a> Keeper<'a> {
    fn new(studio: &'a Studio, paste: &Paste) -> Result<Self> {
        studio.require_store_if(paste.has_secret())?;
        let addresses = paste.sign_in.auth.token_url().into_iter().chain([paste.origin.as_str()]);
        let origins = addresses.filter_map(|address| Some(url::parse(address).ok()?.origin().ascii_serialization()));
        Ok(Self { studio, host: paste.host.clone(), origins: origins.collect(), reports: Vec::new(), added: None })
    }

    /// `current` is the form's credential, which stays when the command only has a stand-in for its secret.
    fn sign_in(&mut self, SignIn { auth, secret, .. }: &SignIn, current: Option<&str>) -> Result<Option<String>> {
        let credential = match current {
            _ if auth.credential().is_none() => return Ok(None),
            Some(current) if secret.is_none() => current.into(),
            _ => self.credential_for(&self.host.clone(), secret.as_ref())?,
        };
        self.store(credential, secret.clone()).map(Some)
    }

    fn key(&mut self, Key { name, secret }: &Key) -> Result<String> {
        let credential = self.credential_for(&format!("{} ({name})", self.host), secret.as_ref())?;
        self.store(credential, secret.clone())
    }

    /// A new one, unless an earlier paste left one with this label and this secret.
    fn credential_for(&mut self, label: &str, secret: Option<&Secret>) -> Result<String> {
        let open = self.studio.open()?;
        let is_same = |id: &str| {
            let stored = self.studio.engine.secrets.get(&Slot::new(&open, open.environment_name(), id));
            stored.is_ok_and(|stored| stored.as_ref().map(|(stored, _)| stored) == secret)
        };
        let earlier = open.project().credentials.iter().find(|each| each.label == label && is_same(&each.id));
        if let Some(earlier) = earlier {
            return Ok(earlier.id.clone());
        }
        self.studio.add_credential(label).inspect(|id| self.added = Some(id.clone()))
    }

    fn store(&mut self, credential: String, secret: Option<Secret>) -> Result<String> {
        let (report, forgetting) =
            self.studio.settle_secret(NeededSecret { credential, secret }, self.origins.clone())?;
        if self.added.take().is_some_and(|added| added == report.credential) {
            self.studio.amend_undo(|trail| trail.secrets.extend(forgetting));
        }
        Ok(self.reports.push_mut(report).credential.clone())
    }

    fn finish<Form>(
        self,
        form: Form,
        leftovers: Option<Leftovers<Form>>,
        paste: Paste,
    ) -> Result<Option<Pasted<Form>>> {
        self.studio.engine.database.keep_test_values(&*self.studio.open()?, vec![paste.test_values]);
        let (leftovers, overview) = (leftovers.filter(|it| !it.names.is_empty()), self.studio.describe()?);
        Ok(Some(Pasted { form, leftovers, notes: paste.notes, secrets: self.reports, overview }))
    }
}
