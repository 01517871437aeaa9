//! What the gateway is handed: the tools, their secrets and a runtime.

use indexmap::{IndexMap, IndexSet};
use toolbooth_core::secret::{Secret, Secrets};
use toolbooth_core::tool::Tool;
use toolbooth_core::wire::url;
use toolbooth_core::{Message, Result};
use toolbooth_gateway::{Catalogue, Selection};
use toolbooth_runtime::{NetworkSettings, Runtime, SecretKeeper};

use crate::call::StoredSecrets;
use crate::{Engine, OpenProject, example, files, secrets};

/// With the network settings of the variables alone.
pub fn runtime(answer_bytes: usize) -> Result<Runtime> {
    let runtime = Runtime::new(NetworkSettings::from_variables(), files::read_typed, answer_bytes);
    runtime.check_network(NetworkSettings::from_variables()).map(|()| runtime)
}

pub fn gateway_key() -> Option<Secret> {
    secrets::variable("TOOLBOOTH_GATEWAY_KEY")
}

pub(crate) fn select(open: &OpenProject, only: Option<&[String]>) -> Result<Selection> {
    Selection::new(open.project(), open.environment_name(), only)
}

/// Each credential that the tools use, with the origins that get its secret.
pub(crate) fn needed_secrets(selection: &Selection) -> IndexMap<String, IndexSet<String>> {
    let mut all = IndexMap::<_, IndexSet<_>>::new();
    for plan in selection.tools().into_iter().filter_map(Tool::plan) {
        let addresses = plan.auth.token_url().into_iter().chain([plan.address.as_str()]);
        let origins: Vec<_> =
            addresses.filter_map(|it| Some(url::parse(it).ok()?.origin().ascii_serialization())).collect();
        for id in plan.credentials().into_iter().filter(|id| !plan.typed.contains_key(id)) {
            all.entry(id).or_default().extend(origins.iter().cloned());
        }
    }
    all
}

/// `desk` is only asked for a secret that no variable supplies. Offline, no secret is needed.
pub async fn catalogue<'a>(
    open: &OpenProject,
    only: Option<&[String]>,
    desk: impl Fn() -> &'a Engine,
) -> Result<Catalogue> {
    let (project, only) = (open.clone(), only.map(<[_]>::to_vec));
    let selection = tokio::task::spawn_blocking(move || select(&project, only.as_deref()));
    let (selection, mut all) = (selection.await.map_err(Message::unexpected)??, Secrets::new());
    if open.is_offline() {
        return Ok(selection.on_saved_responses());
    }
    for tool in selection.tools() {
        let Some(plan) = tool.plan() else { continue };
        if plan.address.is_empty() {
            return Err(Message::InTool { tool: tool.reference.clone(), fault: Message::MissingUrl.translated() });
        }
        example::serve_if_among(&plan.url).await;
    }
    for (id, origins) in needed_secrets(&selection) {
        open.project().require_own_variable(&id)?;
        let is_example = origins.iter().all(|origin| example::is_its_own(origin));
        let public = || example::secret(&id, origins.first()?).filter(|_| is_example);
        let secret = match secrets::from_variable(&id).or_else(public) {
            Some(secret) => secret,
            None => StoredSecrets { engine: desk(), open }.secret(&id, &Vec::from_iter(origins)).await?,
        };
        all.insert(id, secret);
    }
    Ok(selection.with_secrets(all))
}
