//! The entry sheet: every value to type, in the dashboard's order and under its labels.

use std::collections::BTreeMap;

use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde::Serialize;
use serde_json::json;
use toolbooth_core::project::{Action, Auth, BodyFormat, Function, Mapping, Pair, Param, Project, Service};
use toolbooth_core::{Locale, Message, Result, json};

use super::rules;
use crate::export::Options;

/// One modal of the dashboard.
#[derive(Serialize)]
struct Form {
    /// `function`, `service` or `action`.
    kind: &'static str,
    title: String,
    rows: Vec<Row>,
}

/// Labels and choices are keys into the sheet's words.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Row {
    Heading { label: &'static str, name: String },
    Text { label: &'static str, value: String },
    Choice { label: &'static str, choice: String },
    Secret { label: &'static str, name: String },
}

pub fn page(project: &Project, options: Options<'_>) -> Result<String> {
    let words: BTreeMap<String, String> = json::parse(match options.locale {
        Locale::En => include_str!("words.en.json"),
        Locale::Fr => include_str!("words.fr.json"),
    })?;
    let mut forms: Vec<_> = project.functions.iter().map(|function| function_form(project, function)).collect();
    for service in &project.web_services {
        forms.push(service_form(project, service));
        forms.extend(service.actions.iter().map(|action| action_form(service, action)));
    }
    let secrets = project.credentials.iter().map(|each| (each.title(), project.users_of(&each.id).collect::<Vec<_>>()));
    let values = context! {
        words => Serde(words),
        locale => Serde(options.locale),
        project => project.name.as_str(),
        environment => options.environment.map(|environment| environment.name.as_str()),
        secrets => Serde(secrets.filter(|(_, users)| !users.is_empty()).collect::<Vec<_>>()),
        forms => Serde(forms),
        rules => rules::relied_on(project),
    };
    let mut templates = Environment::new();
    templates.set_undefined_behavior(minijinja::UndefinedBehavior::Strict);
    // The `.html` in the name turns escaping on.
    templates.render_named_str("sheet.html", include_str!("sheet.html.jinja"), values).map_err(Message::unexpected)
}

impl Form {
    fn new(kind: &'static str, title: impl Into<String>) -> Self {
        Self { kind, title: title.into(), rows: Vec::new() }
    }

    fn heading(&mut self, label: &'static str, name: &str) {
        self.rows.push(Row::Heading { label, name: name.into() });
    }

    /// An empty value needs no typing.
    fn text(&mut self, label: &'static str, value: &str) {
        if !value.is_empty() {
            self.rows.push(Row::Text { label, value: value.into() });
        }
    }

    fn choice(&mut self, label: &'static str, choice: impl Serialize) {
        let choice = json!(choice);
        if !choice.is_null() {
            self.rows.push(Row::Choice { label, choice: format!("choice.{}", json::text(&choice)) });
        }
    }

    fn secret(&mut self, label: &'static str, project: &Project, id: &str) {
        let name = project.credential(id).map_or(id, |credential| credential.title());
        self.rows.push(Row::Secret { label, name: name.into() });
    }

    fn timeout(&mut self, seconds: Option<&serde_json::Number>) {
        self.text("timeout", seconds.map_or("", serde_json::Number::as_str));
    }

    fn pairs(&mut self, label: &'static str, pairs: &[Pair]) {
        for pair in pairs {
            self.heading(label, &pair.name);
            self.text("name", &pair.name);
            self.text("value", &pair.value);
        }
    }

    fn param(&mut self, param: &Param) {
        self.heading("parameter", &param.name);
        self.text("name", &param.name);
        self.text("type", &json::text(&json!(param.kind)));
        self.text("description", &param.description);
        self.choice("required", param.required);
        self.choice("mustComeFromCaller", param.must_come_from_caller);
        self.choice("location", param.location);
        self.text("wireName", &param.wire_name);
        self.choice("style", json!(param).get("style"));
        if !param.schema.is_empty() {
            self.text("schema", &json::compact(&param.schema));
        }
    }

    fn mapping(&mut self, mapping: &Mapping) {
        self.heading("mapping", &mapping.variable);
        self.text("jsonPath", &mapping.path);
        self.text("variable", &mapping.variable);
        self.choice("cleanup", mapping.cleanup);
        self.choice("hideFromModel", mapping.hide_from_model);
        self.choice("listOfItems", mapping.items.is_some());
        for item in mapping.items.iter().flatten() {
            self.heading("itemField", &format!("{} › {}", mapping.variable, item.label()));
            self.text("jsonPath", &item.path);
            self.text("name", item.label());
            self.choice("cleanup", item.cleanup);
        }
    }

    fn speech(&mut self, say: &str, say_on_failure: &str) {
        if !say.is_empty() || !say_on_failure.is_empty() {
            self.heading("speech", "");
            self.text("say", say);
            self.text("sayOnFailure", say_on_failure);
        }
    }
}

fn function_form(project: &Project, function: &Function) -> Form {
    let mut form = Form::new("function", &function.name);
    form.text("name", &function.name);
    form.text("description", &function.description);
    if function.is_template_only() {
        form.text("template", &function.template);
    }
    form.text("endpointUrl", &function.endpoint_url);
    form.text("parametersSchema", &json::pretty(&function.schema()));
    if let Some(id) = function.credential() {
        form.secret("credential", project, id);
    }
    form.timeout(function.timeout_seconds.as_ref());
    form.pairs("header", &function.headers);
    form.speech(&function.say, &function.say_on_failure);
    form
}

fn service_form(project: &Project, service: &Service) -> Form {
    let mut form = Form::new("service", service.title());
    form.text("name", service.title());
    form.text("description", &service.description);
    form.text("baseUrl", &service.base_url);
    form.timeout(service.timeout_seconds.as_ref());
    form.choice("authentication", service.auth.type_name());
    match &service.auth {
        Auth::None(_) => {}
        Auth::Bearer(bearer) => form.secret("token", project, &bearer.credential),
        Auth::Basic(basic) => {
            form.text("username", &basic.username);
            form.secret("password", project, &basic.credential);
        }
        Auth::ApiKey(key) => {
            form.text("keyName", &key.name);
            form.choice("location", key.location);
            form.secret("key", project, &key.credential);
        }
        Auth::OAuth(oauth) => {
            form.text("tokenUrl", &oauth.token_url);
            form.text("clientId", &oauth.client_id);
            form.secret("clientSecret", project, &oauth.credential);
            form.text("scope", &oauth.scope);
            form.heading("advancedSettings", "");
            form.text("audience", &oauth.audience);
            form.choice("clientAuth", format!("client.{}", json::text(&json!(oauth.client_auth))));
            form.pairs("extraParam", &oauth.extra_params);
        }
    }
    form.pairs("header", &service.headers);
    form
}

fn action_form(service: &Service, action: &Action) -> Form {
    let mut form = Form::new("action", format!("{} › {}", service.title(), action.title()));
    form.text("id", &action.id);
    form.text("name", action.title());
    form.text("method", action.method.as_str());
    form.text("path", &action.path);
    form.text("description", &action.description);
    form.choice("onlyIfCallerAsks", action.only_if_caller_asks);
    form.choice("bodyFormat", Some(action.body_format).filter(|format| *format != BodyFormat::Json));
    form.timeout(action.timeout_seconds.as_ref());
    action.dynamic_params.iter().for_each(|param| form.param(param));
    for fixed in &action.fixed_params {
        form.heading("fixedParam", &fixed.name);
        form.text("name", &fixed.name);
        form.choice("location", fixed.location);
        form.text("value", &json::text(&fixed.value));
    }
    form.pairs("header", &action.headers);
    form.heading("advanced", "");
    form.choice("keepFullResponse", action.keeps_full_response());
    form.text("outputVariable", &action.output_variable().unwrap_or_default());
    action.mappings.iter().for_each(|mapping| form.mapping(mapping));
    form.speech(&action.say, &action.say_on_failure);
    form
}
