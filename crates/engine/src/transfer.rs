//! What an edit of the project does to stored secrets, in a form that can be taken back.

use toolbooth_core::Result;
use toolbooth_core::secret::Secret;

use crate::Engine;
use crate::secrets::Slot;

/// A secret's approved origins go with it.
#[derive(Clone)]
pub enum Transfer {
    /// Whatever `from` holds at the time, so that undoing a rename keeps a secret stored since.
    Move {
        from: Slot,
        to: Slot,
    },
    Put(Slot, Secret, Vec<String>),
    Remove(Slot),
}

impl Engine {
    /// Does the transfers and then `write`, or neither. Gives the transfers that take them back.
    pub(crate) fn with_transfers<T>(
        &self,
        transfers: &[Transfer],
        write: impl FnOnce() -> Result<T>,
    ) -> Result<(T, Vec<Transfer>)> {
        let back = self.transfer(transfers)?;
        let outcome = write().inspect_err(|_| drop(self.transfer(&back)))?;
        Ok((outcome, back))
    }

    /// All are read before any is written, since names can swap, and filled before any is emptied, so none is lost.
    fn transfer(&self, transfers: &[Transfer]) -> Result<Vec<Transfer>> {
        let (mut arriving, mut leaving, mut back) = (Vec::new(), Vec::new(), Vec::new());
        let put_back = |slot: &Slot| -> Result<_> {
            Ok(self.contents_of(slot)?.map(|(secret, origins)| Transfer::Put(slot.clone(), secret, origins)))
        };
        for transfer in transfers {
            match transfer {
                Transfer::Move { from, to } => {
                    self.secrets.require_reachable()?;
                    arriving.extend(self.contents_of(from)?.map(|contents| (to, contents)));
                    leaving.push(from);
                    back.push(Transfer::Move { from: to.clone(), to: from.clone() });
                }
                Transfer::Put(slot, secret, origins) => {
                    arriving.push((slot, (secret.clone(), origins.clone())));
                    back.push(put_back(slot)?.unwrap_or_else(|| Transfer::Remove(slot.clone())));
                }
                Transfer::Remove(slot) => {
                    leaving.push(slot);
                    back.extend(put_back(slot)?);
                }
            }
        }
        for (slot, (secret, origins)) in &arriving {
            self.fill_slot(slot, secret, &[])?;
            self.database.revoke(&slot.account, None)?;
            self.database.approve(&slot.account, origins)?;
        }
        leaving.retain(|slot| arriving.iter().all(|(filled, _)| filled != slot));
        leaving.into_iter().try_for_each(|slot| self.empty_slot(slot)).map(|()| back)
    }

    pub(crate) fn contents_of(&self, slot: &Slot) -> Result<Option<(Secret, Vec<String>)>> {
        let secret = self.secrets.get(slot)?.map(|(secret, _)| secret);
        secret.map(|secret| Ok((secret, self.database.approved_origins(&slot.account)?))).transpose()
    }
}
