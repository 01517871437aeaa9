//! Vapi's API request tools, whose texts are Liquid, and its function tools, which post its own message.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::{Value, json};
use toolbooth_core::path::Path;
use toolbooth_core::project::{ArrayStyle, Cleanup, Location, OAuth};
use toolbooth_core::template::Template;
use toolbooth_core::{json, template, wire};

use super::is_required;
use crate::import::cause::Cause;
use crate::import::note::Note;
use crate::import::operation::Operation;
use crate::import::{Lenient, SignIn, first};

/// An output whose filters only prepare it for a URL.
static OUTPUT: LazyLock<Regex> = LazyLock::new(|| {
    let filter = r"url_encode|join: *','|replace: *'(?:\+|%2C)', *'(?:%20|,)'";
    Regex::new(&format!(r"\{{\{{ *([\w.]+) *(?:\| *(?:{filter}) *)*\}}\}}")).expect("a valid pattern")
});
/// The tags that leave an absent argument out of a query, and that repeat a key.
static OPTIONAL: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"\{% *if \w+(?: != nil)? *%\}(?<field>[^%]*)\{% *endif *%\}|\{% *for \w+ in (?<list>\w+) *%\}(?<key>[^{]*)[^%]*\{% *endfor *%\}";
    Regex::new(pattern).expect("a valid pattern")
});

pub fn read(tool: &Value) -> Option<Operation> {
    let mut operation = match tool["type"].text() {
        "apiRequest" => api_request(tool),
        "function" if tool["server"].is_object() || tool["orgId"].is_string() => function(tool),
        _ => return None,
    };
    for message in tool["messages"].items().iter().filter(|message| message["role"] != "system") {
        let keys = &mut operation.action.shared;
        let sentence = match message["type"].text() {
            "request-start" => &mut keys.say_while_waiting,
            "request-complete" => &mut keys.say,
            "request-failed" => &mut keys.say_on_failure,
            _ => continue,
        };
        *sentence = plain(message["content"].text());
    }
    tool["variableExtractionPlan"]["aliases"].items().iter().for_each(|alias| add_alias(&mut operation, alias));
    // It stays on the platform. An export's placeholder says of which kind it is.
    if let Some(id) = tool["credentialId"].as_str().or(tool["server"]["credentialId"].as_str()) {
        let sign_in = if id.ends_with("_OAUTH") { SignIn::oauth(OAuth::default(), "") } else { SignIn::bearer("") };
        operation.sign_ins.push(if id.ends_with("_BEARER") { sign_in } else { sign_in.noting(Note::SignInIncomplete) });
    }
    Some(operation)
}

fn function(tool: &Value) -> Operation {
    let (function, server) = (&tool["function"], &tool["server"]);
    let mut operation =
        Operation::of_platform(&function["name"], &function["description"], "POST", server["timeoutSeconds"].as_f64());
    operation.set_url(server["url"].text());
    server["headers"].members().for_each(|(name, value)| operation.add_fixed_header(name, &plain(value.text())));
    server["secret"].as_str().inspect(|secret| operation.add_fixed_header("X-Vapi-Secret", secret));
    operation.add_properties(&function["parameters"], Location::Body, |_| None);
    add_overrides(&mut operation, tool);
    operation.wrap_arguments(|arguments| {
        let call = json!({ "id": "{{call.key}}", "type": "function", "function": { "name": function["name"], "arguments": arguments } });
        json!({ "message": { "type": "tool-calls", "toolCallList": [call], "call": { "id": "{{call.id}}" } } })
    });
    operation
}

fn api_request(tool: &Value) -> Operation {
    let [name, description] = ["name", "description"].map(|key| tool.get(key).unwrap_or(&tool["function"][key]));
    let mut operation = Operation::of_platform(
        name,
        description,
        first([tool["method"].text(), "GET"]),
        tool["timeoutSeconds"].as_f64(),
    );
    let mut body = tool["body"].clone();
    read_url(&mut operation, tool["url"].text(), &mut body);
    let fixed = |schema: &Value| schema.get("value").filter(|it| !it.is_null() && *it != "").cloned().map(plain_texts);
    operation.add_properties(&tool["headers"], Location::Header, fixed);
    operation.add_properties(&body, operation.action.method.usual_location(), fixed);
    add_overrides(&mut operation, tool);
    let sent = json::compact(&(&operation.action.path, &operation.action.headers, &operation.action.fixed_params));
    if sent.contains("{%")
        || sent.split("{{").skip(1).any(|rest| rest.split("}}").next().is_some_and(|it| it.contains('|')))
    {
        operation.leave_out(Cause::Liquid);
    }
    operation
}

/// Takes the arguments that the URL reads out of `body`.
fn read_url(operation: &mut Operation, liquid: &str, body: &mut Value) {
    let bare = OPTIONAL.replace_all(liquid, |found: &Captures<'_>| match found.name("list") {
        Some(list) => format!("{}{}", &found["key"], template::hole(list.as_str())),
        None => found["field"].to_owned(),
    });
    let (url, schema) = (plain(&bare), body.clone());
    let (route, query) = url.split_once('?').unwrap_or((&url, ""));
    let is_argument = |name: &str| schema["properties"].get(name).is_some();
    let mut add = |name: &str, key: &str, location| {
        if operation.action.method.expects_body() {
            operation.notes.insert(Note::OnlyInUrl { name: name.into() });
        }
        body["properties"].as_object_mut().map(|properties| properties.shift_remove(name));
        let param = operation.add_argument(key, location, &schema["properties"][name], is_required(&schema, name));
        if location == Location::Query && liquid.contains(&format!("{name} | join")) {
            param.style = ArrayStyle::Comma;
        }
    };
    let route = Template::new(route).fill(|name| {
        Some(if is_argument(name) {
            add(name, name, Location::Path);
            format!("{{{name}}}")
        } else {
            template::hole(name)
        })
    });
    let is_fixed = |pair: &&str| {
        let (key, value) = pair.split_once('=').unwrap_or_default();
        let value = Template::new(value);
        value
            .sole_hole()
            .filter(|name| is_argument(name))
            .map(|name| add(name, &wire::decode(key), Location::Query))
            .is_none()
    };
    let fixed: Vec<_> = query.split('&').filter(is_fixed).collect();
    operation.set_url(&format!("{route}?{}", fixed.join("&")));
}

/// They replace an argument of their name.
fn add_overrides(operation: &mut Operation, tool: &Value) {
    for fixed in tool["parameters"].items() {
        let name = fixed["key"].text();
        operation.action.dynamic_params.retain(|param| param.name != name || param.location != Some(Location::Body));
        operation.add_fixed(name, operation.action.method.usual_location(), plain_texts(fixed["value"].clone()));
    }
}

fn add_alias(operation: &mut Operation, alias: &Value) {
    let expression = alias["value"].text().trim().trim_start_matches("{{").trim_end_matches("}}");
    let (path, filter) = expression.split_once('|').unwrap_or((expression, ""));
    let path = if path.trim().starts_with('$') { path.trim().into() } else { format!("$.{}", path.trim()) };
    let cleanup = match filter.trim() {
        "downcase" => Some(Some(Cleanup::Lowercase)),
        "strip" => Some(Some(Cleanup::Trim)),
        "" | "json" => Some(None),
        _ => None,
    };
    match cleanup.filter(|_| Path::parse(&path).is_ok()) {
        Some(cleanup) => operation.add_row(alias["key"].text(), path).cleanup = cleanup,
        None => _ = operation.notes.insert(Note::AliasLost { name: alias["key"].text().into() }),
    }
}

/// With the studio's holes for Liquid's outputs.
fn plain(liquid: &str) -> String {
    let hole = |found: &Captures<'_>| {
        template::hole(if &found[1] == "customer.number" { "call.callerNumber" } else { &found[1] })
    };
    OUTPUT.replace_all(liquid, hole).replace("{{ '{' }}", "{")
}

fn plain_texts(mut value: Value) -> Value {
    json::visit_texts(&mut value, &mut |text| *text = plain(text));
    value
}
