use serde_json::Value;

use super::fields::Report;
use crate::project::Function;
use crate::template::Template;
use crate::wire::url;
use crate::{Message, json, schema};

/// Wording that lists the allowed values in prose.
const CHOICE_PHRASES: [&str; 6] = ["must be one", "one of", "either ", "doit être", "parmi", "au choix"];

pub fn check(function: &Function, report: &mut Report<'_>) {
    report.identifier("name", &function.name);
    report.description(&function.description);
    let schema = function.schema();
    if function.is_template_only() {
        report.warning("endpointUrl", Message::TemplateOnly);
        for name in Template::new(&function.template).holes().filter(|name| schema["properties"].get(name).is_none()) {
            report.warning("template", Message::UnknownArgument { name: name.into() });
        }
    } else if report.url("endpointUrl", &function.endpoint_url, url::parse).is_some_and(|url| url::is_unencrypted(&url))
    {
        report.warning("endpointUrl", Message::HttpUrl);
    }
    match schema::check(&schema) {
        Ok(()) => good_practice(&schema, report),
        Err(error) => _ = report.error("parameters", error),
    }
    for name in function.must_come_from_caller.iter().filter(|name| schema["properties"].get(name).is_none()) {
        report.error("mustComeFromCaller", Message::UnknownArgument { name: name.clone() });
    }
    report.repeats(&function.name, true, &json::compact(&(&schema, &function.headers)));
    if let Some(id) = function.credential() {
        report.credential("credential", id);
    }
    report.headers(&function.headers, function.credential().map(|_| "authorization"));
    report.timeout(function.timeout_seconds.as_ref());
    report.templates(function.clone());
    report.unknown_keys("", &function.extra);
}

fn good_practice(schema: &Value, report: &mut Report<'_>) {
    let properties = || schema["properties"].as_object().into_iter().flatten();
    for (name, property) in properties().filter(|(_, property)| property.get("enum").is_none()) {
        let description = property["description"].as_str().unwrap_or_default().to_lowercase();
        if CHOICE_PHRASES.iter().any(|phrase| description.contains(phrase)) {
            report.hint("parameters", Message::PreferEnum { name: name.clone() });
        }
    }
}
