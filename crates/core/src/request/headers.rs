use super::SignIn;
use crate::wire::{FRAMING, Header, is_header_name, is_header_value};
use crate::{Message, Result};

/// Headers, in which a later one replaces an earlier one of the same name.
#[derive(Default)]
pub struct Headers(Vec<Header>);

impl Headers {
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let name = name.trim();
        if !is_header_name(name) {
            return Err(Message::InvalidHeaderName { name: name.into() });
        }
        if !is_header_value(value) {
            return Err(Message::InvalidHeaderValue { name: name.into() });
        }
        self.remove(name);
        self.0.push(Header::new(name, value.trim()));
        Ok(())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|header| header.name == name).map(|header| header.value.as_str())
    }

    fn remove(&mut self, name: &str) {
        self.0.retain(|header| !header.name.eq_ignore_ascii_case(name));
    }

    pub fn finish(mut self, auth: Option<&SignIn>) -> Vec<Header> {
        for name in FRAMING.into_iter().chain(auth.and_then(|auth| auth.scheme.header())) {
            self.remove(name);
        }
        self.0
    }
}
