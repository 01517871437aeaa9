//! The values of a recorded request that may be neither shown to the model nor kept in git. They fill the test pane.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use toolbooth_core::json;
use toolbooth_core::personal::looks_personal;
use toolbooth_core::project::{Action, Location, Method};
use toolbooth_core::secret::Carrier;
use toolbooth_core::tool::{Placement, Tool};
use toolbooth_core::wire::url;

use super::keys::without_credentials;
use super::params::is_fit_sample;

/// They find their tool by its request, so they also serve a form that is not saved yet, and outlive a rename.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TestValues {
    method: Method,
    /// With the server before it.
    path: String,
    /// Tells two requests to one path apart.
    pub(super) action_id: String,
    values: Vec<(Location, String, Value)>,
}

impl TestValues {
    /// Takes them out of the examples, while the parameters still have the API's names.
    pub(super) fn take_from(server: &str, action: &mut Action) -> Self {
        let mut values = Vec::new();
        for param in &mut action.dynamic_params {
            let Some((location, examples)) = param.location.zip(param.schema.get("examples")) else { continue };
            if is_private(&param.name, location, &examples[0]) {
                values.push((location, param.name.clone(), examples[0].clone()));
                param.schema.shift_remove("examples");
            }
        }
        let path = route(&format!("{server}{}", action.path));
        Self { method: action.method, path, action_id: String::new(), values }
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn replaces(&self, earlier: &Self) -> bool {
        (self.method, &self.path, &self.action_id) == (earlier.method, &earlier.path, &earlier.action_id)
    }

    pub(super) fn get(&self, location: Location, wire_name: &str) -> Option<&Value> {
        self.values.iter().find(|(place, name, _)| (*place, name.as_str()) == (location, wire_name)).map(|it| &it.2)
    }

    /// The arguments for `tool`, from the request among `all` that is most like its own. Of equals, the last wins.
    pub fn arguments(all: &[Self], tool: &Tool) -> Map<String, Value> {
        let Some(plan) = tool.plan() else { return Map::new() };
        let path = plan.path.as_ref().map_or("", |path| path.as_str());
        let whole = route(&format!("{}{path}", plan.address.trim_end_matches('/')));
        // The base URL may be another environment's.
        let end = route(if path.is_empty() { url::after_origin(&plan.address) } else { path });
        let alike = all.iter().filter(|it| it.path == whole || !end.is_empty() && it.path.ends_with(&end));
        let alike = alike.filter(|it| it.method == plan.method);
        let Some(best) = alike.max_by_key(|it| (it.path == whole, it.action_id == tool.name)) else {
            return Map::new();
        };
        let argument =
            |name: &str, location, wire_name: &str| Some((name.to_owned(), best.get(location, wire_name)?.clone()));
        match &plan.arguments {
            Placement::Slots(slots) => {
                slots.iter().filter_map(|slot| argument(&slot.name, slot.location, &slot.wire_name)).collect()
            }
            Placement::AsBody => {
                let properties = tool.parameters.schema()["properties"].as_object().into_iter().flatten();
                properties.filter_map(|(name, _)| argument(name, Location::Body, name)).collect()
            }
        }
    }
}

fn route(url: &str) -> String {
    without_credentials(url.split('?').next().unwrap_or_default()).trim_end_matches('/').into()
}

fn is_private(name: &str, location: Location, value: &Value) -> bool {
    if value.is_boolean() || json::text(value).is_empty() {
        return false;
    }
    // A text that speaks of a secret may hold it in a form that is not known.
    let speaks_of_secret = |text: &str| {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| Carrier::Field(word).is_named_as_secret())
    };
    looks_personal(name, value)
        || !is_fit_sample(name, Some(location), value)
        || location == Location::WholeBody && value.as_str().is_some_and(speaks_of_secret)
}
