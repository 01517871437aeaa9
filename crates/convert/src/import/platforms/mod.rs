//! The tools that someone already has on a voice platform. Each becomes an action that sends the same request.

mod elevenlabs;
mod retell;
mod vapi;

use serde_json::{Number, Value};
use toolbooth_core::project::{FixedParam, KeyLocation, Location, Mapping, Param};
use toolbooth_core::secret::{Carrier, real};
use toolbooth_core::template::{self, Template};
use toolbooth_core::wire::{self, url};
use toolbooth_core::{Result, json, path};

use super::keys::is_meant_as_secret;
use super::note::Note;
use super::operation::{self, Operation};
use super::{Format, Import, Lenient, ReadCounter, SignIn, one_or_many, openai, params};

/// What the studio's exports write in place of a secret.
const PLACEHOLDER: &str = "REPLACE_WITH_";

/// Gives None for a tool of another platform, or one that sends no request.
type Reader = fn(&Value) -> Option<Operation>;

const READERS: [(Format, Reader); 3] =
    [(Format::Vapi, vapi::read), (Format::Retell, retell::read), (Format::ElevenLabs, elevenlabs::read)];
/// Where a platform's list or its agent keeps them.
const LISTS: [&str; 5] = [
    "/tools",
    "/general_tools",
    "/model/tools",
    "/conversation_config/agent/prompt/tools",
    "/retellLlmData/general_tools",
];

pub fn read(document: &Value, _: &ReadCounter) -> Option<Result<Import>> {
    let of_states = document["states"].items().iter().flat_map(|state| state["tools"].items());
    let mut tools: Vec<_> =
        LISTS.iter().filter_map(|at| document.pointer(at)).flat_map(Lenient::items).chain(of_states).collect();
    if tools.is_empty() {
        tools.extend(one_or_many(document));
    }
    READERS.into_iter().find_map(|(format, read)| {
        let operations: Vec<_> = tools.iter().filter_map(|tool| read(tool)).collect();
        let others = (operations.len() < tools.len()).then_some(Note::NotAFunction);
        (!operations.is_empty()).then(|| {
            let mut import = operation::gather(format, "", "", operations)?;
            import.notes.extend(others);
            Ok(import)
        })
    })
}

impl Operation {
    fn of_platform(name: &Value, description: &Value, method: &str, seconds: Option<f64>) -> Self {
        let mut operation = Self::default();
        (operation.action.id, operation.action.description) = (name.text().into(), description.text().into());
        operation.action.timeout_seconds = seconds.and_then(|seconds| seconds.to_string().parse::<Number>().ok());
        operation.set_method(method);
        operation
    }

    fn set_url(&mut self, address: &str) {
        let (address, query) = address.trim().split_once('?').unwrap_or((address.trim(), ""));
        let (server, route) = address.split_at(address.len() - url::after_origin(address).len());
        let is_kept = |pair: &&str| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            !pair.is_empty() && !self.signs_in_with(Carrier::Query(name), &wire::decode(value))
        };
        let kept = query.split('&').filter(is_kept).collect::<Vec<_>>().join("&");
        (self.server, self.action.path) =
            (server.into(), if kept.is_empty() { route.into() } else { format!("{route}?{kept}") });
    }

    /// Takes a secret, or its placeholder, as a sign-in. A variable is none: an earlier call sets it.
    fn signs_in_with(&mut self, carrier: Carrier<'_>, value: &str) -> bool {
        let is_secret =
            value.contains(PLACEHOLDER) || !Template::new(value).has_holes() && is_meant_as_secret(carrier, value);
        let typed = real(value).filter(|_| !value.contains(PLACEHOLDER)).map_or("", |_| value);
        self.sign_ins.extend(is_secret.then(|| match carrier {
            Carrier::Header(name) if name.eq_ignore_ascii_case("authorization") => SignIn::header(name, value),
            Carrier::Header(name) => SignIn::key(name, KeyLocation::Header, typed),
            Carrier::Query(name) => SignIn::key(name, KeyLocation::Query, typed),
            _ => SignIn::default(),
        }));
        is_secret
    }

    fn add_fixed_header(&mut self, name: &str, value: &str) {
        if !self.signs_in_with(Carrier::Header(name), value) {
            self.add_header(name, value);
        }
    }

    fn add_fixed(&mut self, name: &str, location: Location, mut value: Value) {
        if location == Location::Query && self.signs_in_with(Carrier::Query(name), value.text()) {
            return;
        }
        if value.text().starts_with(PLACEHOLDER) {
            value = self.keys.hold(name, None).into();
        }
        let location = Some(location).filter(|it| *it != self.action.method.usual_location());
        self.action.fixed_params.push(FixedParam { name: name.into(), location, value, ..FixedParam::default() });
    }

    fn add_argument(&mut self, name: &str, location: Location, schema: &Value, is_required: bool) -> &mut Param {
        let whole =
            openai::valid(&serde_json::json!({ "type": "object", "properties": { "it": schema } }), &mut self.notes);
        let param =
            params::from_schema(name, location, whole["properties"]["it"].as_object().cloned().unwrap_or_default());
        self.action.dynamic_params.push_mut(Param { required: is_required || param.required, ..param })
    }

    /// `fixed` gives the value of a property that the model does not fill.
    fn add_properties(&mut self, object: &Value, location: Location, fixed: impl Fn(&Value) -> Option<Value>) {
        for (name, schema) in object["properties"].members() {
            match fixed(schema) {
                Some(value) if location == Location::Header => self.add_fixed_header(name, &json::text(&value)),
                Some(value) => self.add_fixed(name, location, value),
                None => _ = self.add_argument(name, location, schema, is_required(object, name)),
            }
        }
    }

    /// For a server that takes the platform's own message. `around` puts that around the arguments.
    fn wrap_arguments(&mut self, around: impl FnOnce(Value) -> Value) {
        let params = self
            .action
            .dynamic_params
            .iter()
            .map(|it| (it.name.clone(), template::hole(&format!("args.{}", it.name)).into()));
        let fixed = self.action.fixed_params.extract_if(.., |it| it.location.is_none()).map(|it| (it.name, it.value));
        self.action.body = Some(around(Value::Object(params.chain(fixed).collect())));
        self.notes.insert(Note::PlatformMessage);
    }

    fn add_row(&mut self, variable: &str, path: String) -> &mut Mapping {
        self.action.shared.mappings.push_mut(Mapping { path, variable: variable.into(), ..Mapping::default() })
    }
}

fn is_required(object: &Value, name: &str) -> bool {
    object["required"].items().iter().any(|each| each == name)
}

/// From `data.0.id` or `data[0].id`.
fn from_dotted(dotted: &str) -> String {
    let keys = dotted.trim().trim_start_matches('$').split(['.', '[', ']']).filter(|key| !key.is_empty());
    keys.fold("$".into(), |all, key| all + &key.parse().map_or_else(|_| path::key_step(key), path::index_step))
}
