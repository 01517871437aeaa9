//! The system's keyring. Where its entries are too short for a secret, that takes several.

use keyring::Entry;
use toolbooth_core::{Message, Result};

const SERVICE: &str = "toolbooth";

pub struct SystemKeyring;

pub trait Keyring {
    /// The longest text of an entry, in UTF-16 units.
    const LONGEST: Option<usize>;

    fn read_entry(&self, account: &str) -> Result<Option<String>>;
    fn write_entry(&self, account: &str, text: &str) -> Result<()>;
    /// Whether there was one.
    fn delete_entry(&self, account: &str) -> Result<bool>;

    fn get(&self, account: &str) -> Result<Option<String>> {
        let parts = accounts::<Self>(account).map_while(|account| self.read_entry(&account).transpose());
        let parts = parts.collect::<Result<Vec<_>>>()?;
        Ok((!parts.is_empty()).then(|| parts.concat()))
    }

    fn set(&self, account: &str, secret: &str) -> Result<()> {
        let (mut accounts, mut rest) = (accounts::<Self>(account), secret);
        while !rest.is_empty()
            && let Some(account) = accounts.next()
        {
            // No character has more UTF-16 units than it has bytes.
            let (part, more) = rest.split_at(rest.floor_char_boundary(Self::LONGEST.unwrap_or(usize::MAX)));
            self.write_entry(&account, part)?;
            rest = more;
        }
        self.delete_entries(accounts)
    }

    fn remove(&self, account: &str) -> Result<()> {
        self.delete_entries(accounts::<Self>(account))
    }

    /// Up to the first that does not exist.
    fn delete_entries(&self, accounts: impl Iterator<Item = String>) -> Result<()> {
        for account in accounts {
            if !self.delete_entry(&account)? {
                break;
            }
        }
        Ok(())
    }
}

/// Those that may hold a part of a secret, in order. Stored secrets depend on these names.
fn accounts<K: Keyring + ?Sized>(account: &str) -> impl Iterator<Item = String> {
    let more = (2..u16::MAX).take_while(|_| K::LONGEST.is_some()).map(move |part| format!("{account} (part {part})"));
    std::iter::once(account.to_owned()).chain(more)
}

impl Keyring for SystemKeyring {
    const LONGEST: Option<usize> = if cfg!(windows) { Some(1280) } else { None };

    fn read_entry(&self, account: &str) -> Result<Option<String>> {
        with_entry(account, Entry::get_password)
    }

    fn write_entry(&self, account: &str, text: &str) -> Result<()> {
        with_entry(account, |entry| entry.set_password(text)).map(drop)
    }

    fn delete_entry(&self, account: &str) -> Result<bool> {
        Ok(with_entry(account, Entry::delete_credential)?.is_some())
    }
}

/// None when the keyring has no such entry.
fn with_entry<T>(account: &str, operation: impl FnOnce(&Entry) -> keyring::Result<T>) -> Result<Option<T>> {
    match Entry::new(SERVICE, account).and_then(|entry| operation(&entry)) {
        Ok(value) => Ok(Some(value)),
        Err(keyring::Error::NoEntry) => Ok(None),
        Err(error) => Err(Message::KeyringFailed { detail: error.to_string() }),
    }
}

#[test]
fn a_long_secret_takes_several_entries_and_leaves_none_behind() {
    #[derive(Default)]
    struct Short(std::cell::RefCell<std::collections::BTreeMap<String, String>>);

    impl Keyring for Short {
        const LONGEST: Option<usize> = Some(5);

        fn read_entry(&self, account: &str) -> Result<Option<String>> {
            Ok(self.0.borrow().get(account).cloned())
        }

        fn write_entry(&self, account: &str, text: &str) -> Result<()> {
            assert!(text.encode_utf16().count() <= 5);
            self.0.borrow_mut().insert(account.into(), text.into());
            Ok(())
        }

        fn delete_entry(&self, account: &str) -> Result<bool> {
            Ok(self.0.borrow_mut().remove(account).is_some())
        }
    }

    let keyring = Short::default();
    for (secret, entries) in [("abcd😀éfghijk", 4), ("12345", 1), ("123456", 2)] {
        keyring.set("key", secret).unwrap();
        assert_eq!((keyring.get("key").unwrap().as_deref(), keyring.0.borrow().len()), (Some(secret), entries));
    }
    keyring.remove("key").unwrap();
    assert_eq!((keyring.get("key").unwrap(), keyring.0.borrow().len()), (None, 0));
}
