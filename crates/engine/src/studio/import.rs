//! The Import dialog, and curl commands pasted into forms.
//!
//! The dialog reads a source, which stays here with its secrets, and gets a plan to show. It polls the progress
//! meanwhile, plans again when the destination changes, and ends by applying the ticked rows or by discarding.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use toolbooth_convert::import::{Destination, Import, Key, NeededSecret, Note, Paste, Plan, ReadCounter, Row, SignIn};
use toolbooth_core::project::{Auth, Environment, Project, Service};
use toolbooth_core::secret::Secret;
use toolbooth_core::wire::url;
use toolbooth_core::{Message, Result, limits};
use toolbooth_editor::form::{ActionForm, AuthForm, Faults, FunctionForm, ServiceForm};
use ts_rs::TS;

use super::{Overview, Studio};
use crate::files;
use crate::import::{self, Lifetime, Report, SecretReport};
use crate::secrets::Slot;

#[derive(Default)]
pub(super) struct Pending {
    progress: Arc<ReadCounter>,
    /// None until the reading ends.
    import: Option<Arc<Import>>,
    /// Of the latest plan, so that a search does not plan again at each keystroke.
    rows: Vec<Row>,
    /// The project as the latest plan saw it.
    planned_for: Option<Project>,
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
    pub notes: Vec<Note>,
    pub secrets: Vec<SecretReport>,
    /// With the credentials that the paste added.
    pub overview: Overview,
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
    pub fn read_import_file(&self, path: &str) -> Result<Plan> {
        let path = std::path::absolute(files::typed_path(path)?).map_err(Message::unexpected)?;
        self.read_import(|progress| import::read(&path, progress))
    }

    pub fn read_import_text(&self, text: &str) -> Result<Plan> {
        if text.len() > limits::FILE_BYTES {
            return Err(files::too_large(Path::new("…")));
        }
        self.read_import(|progress| Import::read(text.trim_start_matches('\u{feff}'), progress))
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

    /// `ticked` holds indexes of the plan's rows. After a failure the source is still there, to try again.
    /// A project that has changed since the latest plan is refused, until it is planned for again.
    pub fn apply_import(&self, destination: &Destination, ticked: Vec<usize>) -> Result<Imported> {
        let import = self.pending_import()?;
        self.require_store_if(import.has_secret())?;
        let planned_for = self.import.lock().planned_for.clone();
        let applied = self.edit(|project| {
            if planned_for.as_ref() != Some(project) {
                return Err(Message::FileChanged);
            }
            import.apply(project, destination, &ticked.into_iter().collect())
        })?;
        self.discard_import();
        let report = self.engine.report_import(&*self.open()?, applied, Lifetime::Window);
        Ok(Imported { overview: self.describe()?, report })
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
        paste.fill_function(&mut function, &mut |key| keeper.key(key))?;
        let credential = keeper.sign_in(&paste.sign_in, function.credential())?;
        function.credential = credential.or(function.credential);
        keeper.finish(FunctionForm::new(form.original, &function), paste)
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
        keeper.finish(ServiceForm { id: form.id, timeout_seconds: form.timeout_seconds, auth, ..filled }, paste)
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
        paste.fill_action(owner, &base_url, &mut action, &mut |key| keeper.key(key))?;
        keeper.finish(ActionForm::new(form.original, &action), paste)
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
}

impl<'a> Keeper<'a> {
    fn new(studio: &'a Studio, paste: &Paste) -> Result<Self> {
        studio.require_store_if(paste.has_secret())?;
        let addresses = paste.sign_in.auth.token_url().into_iter().chain([paste.origin.as_str()]);
        let origins = addresses.filter_map(|address| Some(url::parse(address).ok()?.origin().ascii_serialization()));
        Ok(Self { studio, host: paste.host.clone(), origins: origins.collect(), reports: Vec::new() })
    }

    /// `current` is the form's credential, which stays when the command only has a stand-in for its secret.
    fn sign_in(&mut self, SignIn { auth, secret, .. }: &SignIn, current: Option<&str>) -> Result<Option<String>> {
        let credential = match current {
            _ if auth.credential().is_none() => return Ok(None),
            Some(current) if secret.is_none() => current.into(),
            _ => self.credential_for(&self.host, secret.as_ref())?,
        };
        self.store(credential, secret.clone()).map(Some)
    }

    fn key(&mut self, Key { name, secret }: &Key) -> Result<String> {
        let credential = self.credential_for(&format!("{} ({name})", self.host), secret.as_ref())?;
        self.store(credential, secret.clone())
    }

    /// A new one, unless an earlier paste left one with this label and this secret.
    fn credential_for(&self, label: &str, secret: Option<&Secret>) -> Result<String> {
        let open = self.studio.open()?;
        let is_same = |id: &str| {
            let stored = self.studio.engine.secrets.get(&Slot::new(&open, open.environment_name(), id));
            stored.is_ok_and(|stored| stored.as_ref().map(|(stored, _)| stored) == secret)
        };
        let earlier = open.project().credentials.iter().find(|each| each.label == label && is_same(&each.id));
        earlier.map_or_else(|| self.studio.add_credential(label), |earlier| Ok(earlier.id.clone()))
    }

    fn store(&mut self, credential: String, secret: Option<Secret>) -> Result<String> {
        let (open, need) = (self.studio.open()?, NeededSecret { credential, secret });
        let report = self.studio.engine.settle_secret(&open, need, self.origins.clone(), Lifetime::Window);
        Ok(self.reports.push_mut(report).credential.clone())
    }

    fn finish<Form>(self, form: Form, paste: Paste) -> Result<Option<Pasted<Form>>> {
        Ok(Some(Pasted { form, notes: paste.notes, secrets: self.reports, overview: self.studio.describe()? }))
    }
}
