//! A tool's request, with its holes still open.

use ::url::Url;
use indexmap::IndexSet;
use serde_json::Value;

use super::BodyTemplate;
use crate::project::{ArrayStyle, Auth, BodyFormat, Connection, FixedParam, Location, Method, Templated};
use crate::secret::Secrets;
use crate::template::{PathPart, PathTemplate, Template};
use crate::wire::url;
use crate::{Message, Result, json};

#[derive(Debug)]
pub struct RequestPlan {
    pub method: Method,
    /// The whole URL, or its base when there is a path.
    pub address: String,
    /// The address, read once.
    pub url: Result<Url>,
    pub path: Option<PathTemplate>,
    /// A later one replaces an earlier one of the same name.
    pub headers: Vec<(String, Template)>,
    pub arguments: Placement,
    pub fixed: Vec<Fixed>,
    /// With one, the arguments of the body go only where it names them.
    pub body: Option<BodyTemplate>,
    pub body_format: BodyFormat,
    pub auth: Auth,
    /// The secrets that were typed into it, which now stand there as credentials.
    pub typed: Secrets,
    /// The first value that the environment lacks. No request can be made without it.
    pub unset: Option<Message>,
}

/// Where the model's arguments go.
#[derive(Debug)]
pub enum Placement {
    /// They are the body, with no wrapper.
    AsBody,
    Slots(Vec<Slot>),
}

/// The place of one argument.
#[derive(Debug)]
pub struct Slot {
    pub name: String,
    pub wire_name: String,
    pub location: Location,
    pub style: ArrayStyle,
    pub required: bool,
}

/// A value that every call sends.
#[derive(Debug)]
pub struct Fixed {
    pub name: String,
    pub location: Location,
    pub value: Value,
    /// Each text of `value` in order, with the key that it stands under.
    texts: Vec<(String, Template)>,
}

impl RequestPlan {
    pub fn slots(&self) -> &[Slot] {
        match &self.arguments {
            Placement::AsBody => &[],
            Placement::Slots(slots) => slots,
        }
    }

    /// What follows the base URL in a URL of this request, query included. With no base URL, what follows the origin.
    pub fn path_in<'a>(&self, address: &'a str) -> &'a str {
        let after_origin = url::after_origin(address);
        let base = self.url.as_ref().ok().filter(|_| self.path.is_some());
        base.and_then(|base| after_origin.strip_prefix(base.path().trim_end_matches('/'))).unwrap_or(after_origin)
    }

    /// Every credential that it needs, that of its sign-in first.
    pub fn credentials(&self) -> IndexSet<String> {
        let connection = Connection { base_url: self.address.clone(), auth: self.auth.clone(), headers: Vec::new() };
        let mut all: IndexSet<_> = self.auth.credential().map(str::to_owned).into_iter().collect();
        all.extend(connection.credentials().into_iter().map(|(_, id)| id));
        let named = self.headers.iter().chain(self.fixed.iter().flat_map(|fixed| &fixed.texts)).map(|(_, text)| text);
        let path = self.path.as_ref().map(|path| Template::new(path.as_str()));
        let texts = path.iter().chain(named).chain(self.body.iter().flat_map(BodyTemplate::templates));
        all.extend(texts.flat_map(Template::credentials).map(str::to_owned));
        all
    }

    /// Where it goes and what it sends, without any value. It tells whether a past call was one of this request.
    pub fn outline(&self) -> String {
        let plain = |text: &str| Template::new(text).fill_credentials(|_| Some(""));
        let slots: Vec<_> = self.slots().iter().map(|slot| (&slot.wire_name, slot.location)).collect();
        let fixed: Vec<_> = self.fixed.iter().map(|fixed| (&fixed.name, fixed.location)).collect();
        json::compact(&(
            self.method,
            plain(&self.address),
            self.path.as_ref().map(|path| plain(path.as_str())),
            slots,
            fixed,
        ))
    }

    /// Each variable that is sent under a name, after that name.
    pub(crate) fn named_variables(&self) -> Vec<(&str, &str)> {
        let named = self.headers.iter().chain(self.fixed.iter().flat_map(|fixed| &fixed.texts));
        let mut all: Vec<_> =
            named.flat_map(|(key, text)| text.variables().map(move |variable| (key.as_str(), variable))).collect();
        all.extend(self.body.iter().flat_map(BodyTemplate::named_variables));
        for pair in self.path.iter().flat_map(PathTemplate::parts).collect::<Vec<_>>().windows(2) {
            if let [PathPart::Text(before), PathPart::Hole(variable)] = *pair {
                all.extend(before.strip_suffix('=').and_then(|key| key.rsplit(['?', '&']).next()).zip(Some(variable)));
            }
        }
        all
    }
}

impl Fixed {
    pub(super) fn new(fixed: &FixedParam, location: Location) -> Self {
        let (mut value, mut texts) = (fixed.content(), Vec::new());
        json::visit_named_texts(&fixed.name, &mut value, &mut |key, text| {
            texts.push((key.into(), Template::new(&*text)));
        });
        Self { name: fixed.name.clone(), location, value, texts }
    }

    pub(crate) fn fill(&self, read: &dyn Fn(&str) -> Result<String>) -> Result<Value> {
        let filled: Result<Vec<_>> = self.texts.iter().map(|(_, text)| text.try_fill(read)).collect();
        let (mut filled, mut value) = (filled?.into_iter(), self.value.clone());
        json::visit_texts(&mut value, &mut |text| *text = filled.next().unwrap_or_default());
        Ok(value)
    }
}
