//! The secrets that a source sends beside its sign-in. Each stands in its tool as the hole of a credential, under a
//! passing id until a project gives it one.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use indexmap::IndexMap;
use toolbooth_core::project::{Auth, Connection, Templated, lift_secrets};
use toolbooth_core::secret::{Carrier, Secret, real};
use toolbooth_core::template::{self, Supplier, Template};
use toolbooth_core::wire;

/// What a description of an API writes for any text at all.
const ANY_TEXT: &str = "<string>";

#[derive(Debug, Clone)]
pub struct Key {
    /// What it is sent under.
    pub name: String,
    /// None when the source only has a stand-in for it.
    pub secret: Option<Secret>,
}

/// By passing id.
#[derive(Debug, Default)]
pub struct Keys(IndexMap<String, Key>);

impl Keys {
    /// Gives its hole.
    pub fn hold(&mut self, name: &str, secret: Option<Secret>) -> String {
        template::credential_hole(&self.add(name, secret))
    }

    /// Puts a hole in place of each secret in `text`.
    pub fn lift_text(&mut self, carrier: Carrier<'_>, text: &mut String) {
        carrier.replace_secrets(text, |name, found| Some(self.hold(name, Some(as_sent(carrier, found)))));
    }

    /// Like [`Self::lift_text`], and also for a stand-in under the name of a secret.
    pub fn lift_value(&mut self, carrier: Carrier<'_>, name: &str, text: &mut String) {
        if real(text).is_none() && text != ANY_TEXT && !has_credential(text) && is_meant_as_secret(carrier, text) {
            *text = self.hold(name, None);
        } else {
            self.lift_text(carrier, text);
        }
    }

    pub fn lift(&mut self, holder: &mut impl Templated) {
        lift_secrets(holder, &[], |found| self.add(&found.name, Some(found.secret)));
    }

    pub fn lift_sign_in(&mut self, auth: &mut Auth) {
        let mut connection = Connection { base_url: String::new(), auth: std::mem::take(auth), headers: Vec::new() };
        self.lift(&mut connection);
        *auth = connection.auth;
    }

    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn get(&self, id: &str) -> Option<&Key> {
        self.0.get(id)
    }

    pub fn secrets(&self) -> impl Iterator<Item = &Secret> {
        self.0.values().filter_map(|key| key.secret.as_ref())
    }

    /// `text`, with the secrets in place of their holes.
    pub fn spelled_out(&self, text: &str) -> String {
        Template::new(text).fill_credentials(|id| self.0.get(id)?.secret.as_ref().map(Secret::expose))
    }

    /// Writes what `filling` gives in place of each key's hole.
    pub fn fill(&self, holder: &mut impl Templated, mut filling: impl FnMut(&str, &Key) -> Option<String>) {
        if !self.0.is_empty() {
            holder.visit_templates(&mut |_, text| {
                *text = Template::new(&*text).fill_credentials(|id| filling(id, self.0.get(id)?));
            });
        }
    }

    /// The id comes from the secret, so that operations which were read apart agree on it.
    fn add(&mut self, name: &str, secret: Option<Secret>) -> String {
        let mut hasher = DefaultHasher::new();
        secret.as_ref().map(Secret::expose).ok_or_else(|| name.to_ascii_lowercase()).hash(&mut hasher);
        let id = format!("~{:x}", hasher.finish());
        self.0.entry(id.clone()).or_insert_with(|| Key { name: name.into(), secret });
        id
    }
}

/// Whether `text` is a secret or stands for one. A switch such as `use_token=true` does neither.
pub fn is_meant_as_secret(carrier: Carrier<'_>, text: &str) -> bool {
    carrier.is_secret(text)
        || carrier.is_named_as_secret() && !matches!(text, "true" | "false" | "null") && !is_generated(text)
}

/// Whether each call makes a part of it anew: with a value of the phone call, or one of Postman's `{{$names}}`.
pub fn is_generated(text: &str) -> bool {
    Template::new(text).holes().any(|name| name.starts_with('$') || matches!(Supplier::of(name), Supplier::Call(_)))
}

pub fn as_sent(carrier: Carrier<'_>, written: &str) -> Secret {
    if carrier == Carrier::Url { wire::decode(written) } else { written.into() }.into()
}

pub fn has_credential(text: &str) -> bool {
    Template::new(text).credentials().next().is_some()
}

/// What two texts have in common when only their credentials differ.
pub fn without_credentials(text: &str) -> String {
    Template::new(text).fill_credentials(|_| Some(""))
}

/// For each credential of `new`, the one that `old` has in the same place.
pub fn counterparts<T: Templated>(old: &T, new: &T) -> HashMap<String, String> {
    let known = places(old.clone());
    let paired = places(new.clone()).into_iter().flat_map(|(place, ids)| {
        let before = known.get(&place).cloned().unwrap_or_default();
        ids.into_iter().zip(before)
    });
    paired.collect()
}

fn places(mut holder: impl Templated) -> IndexMap<String, Vec<String>> {
    let mut all = IndexMap::<_, Vec<_>>::new();
    holder.visit_templates(&mut |spot, text| {
        for id in Template::new(&*text).credentials() {
            all.entry(format!("{:?}", spot.carrier).to_lowercase()).or_default().push(id.into());
        }
    });
    all
}
