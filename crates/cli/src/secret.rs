use std::io::{self, IsTerminal};

use clap::{Args, Subcommand};
use serde_json::json;
use toolbooth_core::secret::Secret;
use toolbooth_core::wire::url;
use toolbooth_core::{Message, Result, json};
use toolbooth_engine::{CredentialRow, Engine, OpenProject, SecretSource, VaultState, files};

use crate::desk::Desk;
use crate::output::{Failure, Output};
use crate::{ProjectArgs, Verdict};

#[derive(Subcommand)]
pub enum Secrets {
    /// Store a credential's secret, read from standard input
    Set(CredentialAtOrigins),
    /// Allow a stored secret to go to more origins
    Approve(CredentialAtOrigins),
    /// Remove a secret and its approvals
    Forget(Named),
    /// Show where each credential's secret is kept, and where it may go
    List(ProjectArgs),
}

#[derive(Args)]
pub struct Named {
    #[command(flatten)]
    project: ProjectArgs,
    /// The credential's id
    credential: String,
}

#[derive(Args)]
pub struct CredentialAtOrigins {
    #[command(flatten)]
    named: Named,
    /// Approve this origin; can be repeated [default: those that the project sends it to]
    #[arg(long = "origin", value_name = "URL", value_parser = origin)]
    origins: Vec<String>,
}

fn origin(text: &str) -> Result<String> {
    Ok(url::parse(text)?.origin().ascii_serialization())
}

impl Secrets {
    pub fn run(self, output: Output) -> Verdict {
        let (project, only) = match &self {
            Self::Set(CredentialAtOrigins { named, .. })
            | Self::Approve(CredentialAtOrigins { named, .. })
            | Self::Forget(named) => (&named.project, Some(named.credential.as_str())),
            Self::List(project) => (project, None),
        };
        let (mut open, engine) = (project.open()?, Desk::for_user());
        only.map(|id| open.project().credential(id)).transpose()?;
        match &self {
            Self::Set(destined) => {
                open_store(&engine)?;
                let secret = read_secret()?;
                open = own_secrets(&engine, &open)?;
                let store =
                    || engine.store_secret(&open, &destined.named.credential, &secret, &destined.origins(&open));
                // A keyring may only now turn out to be of no use.
                match store() {
                    Ok(SecretSource::Memory) | Err(Message::VaultLocked) => {
                        open_store(&engine)?;
                        store()?
                    }
                    stored => stored?,
                };
            }
            Self::Approve(destined) => {
                engine.require_lasting_approvals()?;
                engine.approve_origins(&open, &destined.named.credential, &destined.origins(&open))?;
            }
            Self::Forget(named) => {
                if engine.secret_home().vault == VaultState::Locked {
                    unlock(&engine)?;
                }
                open_store(&engine)?;
                open = own_secrets(&engine, &open)?;
                engine.forget_secret(&open, &named.credential)?;
            }
            Self::List(_) => {}
        }
        let mut rows = engine.credentials(&open)?;
        rows.retain(|row| only.is_none_or(|id| id == row.id));
        for row in &mut rows {
            row.slots.retain(|slot| slot.environment.as_deref() == open.environment_name());
        }
        print(output, &engine, &rows);
        Ok(true)
    }
}

impl CredentialAtOrigins {
    fn origins(&self, open: &OpenProject) -> Vec<String> {
        if self.origins.is_empty() {
            open.project().origins_of(&self.named.credential, open.environment()).into_iter().collect()
        } else {
            self.origins.clone()
        }
    }
}

/// Memory is of no use to a command, which ends at once.
fn open_store(engine: &Engine) -> Result<(), Failure> {
    match engine.require_lasting_secrets() {
        Err(Message::VaultLocked) => Ok(unlock(engine)?),
        Err(cause @ Message::NoKeyring { .. }) => {
            Err(Failure::about("Set TOOLBOOTH_PASSPHRASE to keep secrets in a vault", cause))
        }
        other => Ok(other?),
    }
}

fn unlock(engine: &Engine) -> Result<()> {
    if io::stdin().is_terminal() { engine.unlock_vault(ask("Vault passphrase: ")?) } else { Err(Message::VaultLocked) }
}

fn own_secrets(engine: &Engine, open: &OpenProject) -> Result<OpenProject> {
    let owning = engine.owning_secrets(open)?;
    if owning.project().id != open.project().id {
        Output::note("This file shared its id with another project, and now has its own. The other keeps its secrets.");
    }
    Ok(owning)
}

fn read_secret() -> Result<Secret> {
    if io::stdin().is_terminal() {
        return ask("Secret: ");
    }
    let bytes = files::read_from(Ok(io::stdin()), "stdin".as_ref())?;
    Ok(json::decode(&bytes)?.into_owned().into())
}

fn ask(prompt: &str) -> Result<Secret> {
    rpassword::prompt_password(prompt).map(Secret::from).map_err(Message::unexpected)
}

fn print(output: Output, engine: &Engine, rows: &[CredentialRow]) {
    let home = engine.secret_home();
    let slots = || rows.iter().flat_map(|row| row.slots.iter().map(move |slot| (row, slot)));
    let for_scripts = || {
        let credentials = slots().map(|(row, slot)| {
            json!({ "id": row.id, "source": slot.source, "approved": slot.origins, "notApproved": slot.wanted })
        });
        json!({ "keyring": home.no_keyring.is_none(), "vault": home.vault, "credentials": credentials.collect::<Vec<_>>() })
    };
    let for_people = || {
        let lines = slots().flat_map(|(row, slot)| {
            let place = match slot.source {
                Some(SecretSource::Keyring) => "in the keyring".into(),
                Some(SecretSource::Vault) => "in the vault".into(),
                Some(SecretSource::Variable) => format!("from {}", row.variable),
                Some(SecretSource::Example) => "the example's public secret".into(),
                _ if home.vault == VaultState::Locked => "unknown, since the vault is locked".into(),
                _ => "no secret".to_owned(),
            };
            let approved = slot.origins.iter().map(|origin| format!("  may go to {origin}"));
            let wanted = slot.wanted.iter().map(|origin| format!("  not approved for {origin}"));
            [format!("{}: {place}", row.id)].into_iter().chain(approved).chain(wanted)
        });
        lines.chain(rows.is_empty().then(|| "The project has no credentials.".into())).collect()
    };
    output.print(for_scripts, for_people);
}
