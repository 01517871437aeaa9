//! One version of a project, ready to be served.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use tokio::sync::{Semaphore, SemaphorePermit};
use toolbooth_convert::export::{Scope, served_names};
use toolbooth_core::project::{Feature, Project, RunsOn, Startup};
use toolbooth_core::secret::{Secret, Secrets};
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::{Message, Result, names};
use toolbooth_runtime::SecretKeeper;

/// For each API, so that one which hangs takes no room from the others.
const MOST_CALLS_IN_PROGRESS: usize = 512;

/// The tools to serve, none of which has an error. It has no secret yet.
pub struct Selection {
    toolbox: Toolbox,
    /// The reference of each, by the name that exports give it.
    served: IndexMap<String, String>,
}

pub struct Catalogue {
    selection: Selection,
    /// None on saved responses, when nothing is sent.
    secrets: Option<Secrets>,
    /// The variables that a request or a sentence reads. A phone call keeps no other.
    read: HashSet<String>,
    /// By the address of the API.
    rooms: HashMap<String, Semaphore>,
}

impl Selection {
    /// `only` has tools by reference, or services by id. The start-up actions run whether it names them or not.
    pub fn new(project: &Project, environment: Option<&str>, only: Option<&[String]>) -> Result<Self> {
        let scope = Scope::new(project, only)?;
        project.environment(environment)?;
        project.settings().faults().next().map_or(Ok(()), |(_, fault)| Err(fault))?;
        let toolbox = Toolbox::new(Project { runs_on: RunsOn::Gateway, ..project.clone() }, environment);
        let mut names = served_names(&toolbox);
        let served = toolbox.tools().filter(|tool| scope.has_tool(&tool.reference));
        let served =
            served.filter_map(|tool| Some((names.remove(&*tool.reference)?, tool.reference.clone()))).collect();
        let selection = Self { toolbox, served };
        selection.startups().iter().try_for_each(|startup| selection.toolbox.tool(&startup.call).map(drop))?;
        for tool in selection.tools() {
            if let Some(fault) = tool.obstacle.as_ref().or_else(|| tool.plan()?.unset.as_ref()) {
                return Err(Message::InTool { tool: tool.reference.clone(), fault: fault.translated() });
            }
        }
        if selection.served.is_empty() { Err(Message::NothingToServe) } else { Ok(selection) }
    }

    pub fn toolbox(&self) -> &Toolbox {
        &self.toolbox
    }

    /// All that may run.
    pub fn tools(&self) -> Vec<&Tool> {
        self.toolbox.among(self.served.values().chain(self.startups().iter().map(|startup| &startup.call)))
    }

    fn startups(&self) -> &[Startup] {
        self.toolbox.project().welcome().map_or(&[], |welcome| &welcome.startup)
    }

    /// `secrets` are trusted to go wherever the tools send them.
    pub fn with_secrets(self, secrets: Secrets) -> Catalogue {
        Catalogue { secrets: Some(secrets), ..self.on_saved_responses() }
    }

    pub fn on_saved_responses(self) -> Catalogue {
        let tools = self.tools();
        let read = tools.iter().flat_map(|tool| &tool.features).filter_map(|used| match &used.feature {
            Feature::Reads { name, .. } => Some(name.clone()),
            _ => None,
        });
        let addresses = tools.iter().filter_map(|tool| Some(tool.plan()?.address.clone()));
        let rooms = addresses.map(|address| (address, Semaphore::new(MOST_CALLS_IN_PROGRESS))).collect();
        Catalogue { read: read.collect(), rooms, secrets: None, selection: self }
    }
}

impl Catalogue {
    pub(crate) fn toolbox(&self) -> &Toolbox {
        &self.selection.toolbox
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Tool> {
        self.toolbox().tool(self.selection.served.get(name)?).ok()
    }

    pub(crate) fn served(&self) -> impl Iterator<Item = (&str, &Tool)> {
        self.selection.served.keys().filter_map(|name| Some((name.as_str(), self.named(name)?)))
    }

    pub(crate) fn startups(&self) -> &[Startup] {
        self.selection.startups()
    }

    pub(crate) fn is_on_saved_responses(&self) -> bool {
        self.secrets.is_none()
    }

    pub(crate) fn is_read(&self, variable: &str) -> bool {
        self.read.contains(variable)
    }

    /// Fails at once when the tool's API has all the calls in progress that it may have.
    pub(crate) fn admit(&self, tool: &Tool) -> Result<Option<SemaphorePermit<'_>>> {
        let room = tool.plan().and_then(|plan| self.rooms.get(&plan.address));
        room.map(Semaphore::try_acquire).transpose().map_err(|_| Message::GatewayBusy)
    }
}

impl SecretKeeper for Catalogue {
    async fn secret(&self, credential: &str, _origins: &[String]) -> Result<Secret> {
        let missing =
            || Message::MissingSecret { credential: credential.into(), variable: names::secret_variable(credential) };
        self.secrets.as_ref().and_then(|all| all.get(credential)).cloned().ok_or_else(missing)
    }
}
