//! Every value to enter, in the dashboard's order. Labels are keys into the sheet's words.

use std::collections::HashMap;

use serde_json::json;
use toolbooth_core::json;
use toolbooth_core::project::{
    Action, Auth, BodyFormat, Function, Language, Mapping, Node, Pair, Param, Project, Service, SharedKeys, StoredTool,
};
use toolbooth_core::reading::{self, Sentence, without_readings};
use toolbooth_core::template::{self, Template};
use toolbooth_core::tool::VariableIndex;

use super::form::{FieldKind, Form, FormKind, Writer};

/// `project` is the part of `whole` that is exported. The nodes are those of `whole`.
pub fn of(project: &Project, whole: &Project) -> Vec<Form> {
    let variables = VariableIndex::new(whole);
    let project = &without_prompted_sentences(project, whole);
    let mut forms: Vec<_> = project.functions.iter().map(|it| function_form(project, it, &variables)).collect();
    for service in &project.web_services {
        forms.push(service_form(project, service));
        forms.extend(service.actions.iter().map(|action| action_form(project, service, action, &variables)));
    }
    let titles = |project: &Project| project.tools().map(|tool| (tool.reference(), title(tool))).collect();
    let (exported, all) = (titles(project), titles(whole));
    forms.extend(whole.agents.iter().map(|node| node_form(node, whole, &exported, &all)));
    forms
}

/// Sentences need no rows of their own when the prompt of every node that has their tool already holds them.
fn without_prompted_sentences(project: &Project, whole: &Project) -> Project {
    let mut is_prompted = HashMap::new();
    for node in &whole.agents {
        node.tools.iter().for_each(|tool| *is_prompted.entry(tool).or_insert(true) &= node.prompt_sentences);
    }
    let (references, mut project) = (project.tools().map(StoredTool::reference), project.clone());
    for (reference, keys) in references.zip(project.all_shared_mut()) {
        if is_prompted.get(&reference) == Some(&true) {
            keys.say_when.clear();
            keys.sentences_mut().for_each(|(_, text)| text.clear());
        }
    }
    project
}

fn title(tool: StoredTool<'_>) -> String {
    match tool {
        StoredTool::Function(function) => function.name.clone(),
        StoredTool::Action(service, action) => format!("{} › {}", service.title(), action.title()),
    }
}

fn credential_title<'a>(project: &'a Project, id: &'a str) -> &'a str {
    project.credential(id).map_or(id, |credential| credential.title())
}

impl Writer {
    fn secret(&mut self, label: &str, project: &Project, id: &str) {
        self.field(label, FieldKind::Secret, credential_title(project, id));
    }

    /// A text of a request. Each credential in it is a secret to enter.
    fn content(&mut self, label: &str, project: &Project, text: &str) {
        let text = Template::new(text);
        if let Some(id) = text.sole_credential() {
            return self.secret(label, project, id);
        }
        self.text(label, &text.fill_credentials(|id| Some(format!("<{}>", credential_title(project, id)))));
        text.credentials().for_each(|id| self.secret("secretInText", project, id));
    }

    fn timeout(&mut self, seconds: Option<&serde_json::Number>) {
        self.text("timeout", seconds.map_or("", serde_json::Number::as_str));
    }

    fn pairs(&mut self, label: &str, project: &Project, pairs: &[Pair]) {
        for pair in pairs {
            self.heading(label, &pair.name);
            self.text("name", &pair.name);
            self.content("value", project, &pair.content());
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

    /// As a prompt can have them: with no hidden value, and with a blank for what only the model knows.
    fn speech(
        &mut self,
        keys: &SharedKeys,
        language: Language,
        is_variable: &dyn Fn(&str) -> bool,
        variables: &VariableIndex,
    ) {
        let value = |name: &str| if is_variable(name) { template::hole(name) } else { reading::blank(name) };
        let written = |text: &str| {
            let [_, rest] = reading::part(text, |name| variables.is_hidden(name));
            Sentence::new(rest).for_prompt(language, value)
        };
        self.heading("speech", "");
        self.text("sayWhileWaiting", &written(&keys.say_while_waiting));
        self.text("say", &written(&keys.say));
        self.text("sayOnFailure", &written(&keys.say_on_failure));
        for case in &keys.say_when {
            self.heading("case", &case.when.to_string());
            self.text("sayInstead", &written(&case.say));
        }
    }
}

fn function_form(project: &Project, function: &Function, variables: &VariableIndex) -> Form {
    let mut form = Writer::new(FormKind::Function, &function.name, &function.name);
    form.text("name", &function.name);
    form.text("description", &function.description);
    if function.is_template_only() {
        form.text("template", &function.template);
    }
    form.content("endpointUrl", project, &function.endpoint_url);
    form.text("parametersSchema", &json::pretty(&function.schema()));
    if let Some(id) = function.credential() {
        form.secret("credential", project, id);
    }
    form.timeout(function.timeout_seconds.as_ref());
    form.pairs("header", project, &function.headers);
    let schema = function.schema();
    form.speech(
        &function.shared,
        project.language,
        &|name| variables.is_set(name) && schema["properties"].get(name).is_none(),
        variables,
    );
    form.finish()
}

fn service_form(project: &Project, service: &Service) -> Form {
    let mut form = Writer::new(FormKind::Service, &service.id, service.title());
    form.text("name", service.title());
    form.text("description", &service.description);
    form.content("baseUrl", project, &service.base_url);
    form.timeout(service.timeout_seconds.as_ref());
    form.choice("authentication", service.auth.type_name());
    match &service.auth {
        Auth::None(_) => {}
        Auth::Bearer(bearer) => form.secret("token", project, &bearer.credential),
        Auth::Basic(basic) => {
            form.content("username", project, &basic.username);
            form.secret("password", project, &basic.credential);
        }
        Auth::ApiKey(key) => {
            form.text("keyName", &key.name);
            form.choice("location", key.location);
            form.secret("key", project, &key.credential);
        }
        Auth::OAuth(oauth) => {
            form.content("tokenUrl", project, &oauth.token_url);
            form.content("clientId", project, &oauth.client_id);
            form.secret("clientSecret", project, &oauth.credential);
            form.content("scope", project, &oauth.scope);
            form.heading("advancedSettings", "");
            form.content("audience", project, &oauth.audience);
            form.choice("clientAuth", format!("client.{}", json::text(&json!(oauth.client_auth))));
            form.pairs("extraParam", project, &oauth.extra_params);
        }
    }
    form.pairs("header", project, &service.headers);
    form.finish()
}

fn action_form(project: &Project, service: &Service, action: &Action, variables: &VariableIndex) -> Form {
    let tool = StoredTool::Action(service, action);
    let mut form = Writer::new(FormKind::Action, tool.reference(), title(tool));
    form.text("id", &action.id);
    form.text("name", action.title());
    form.text("method", action.method.as_str());
    form.content("path", project, &action.path);
    form.text("description", &action.description);
    form.choice("onlyIfCallerAsks", action.shared.only_if_caller_asks);
    form.choice("bodyFormat", Some(action.body_format).filter(|format| *format != BodyFormat::Json));
    form.timeout(action.timeout_seconds.as_ref());
    action.dynamic_params.iter().for_each(|param| form.param(param));
    for fixed in &action.fixed_params {
        form.heading("fixedParam", &fixed.name);
        form.text("name", &fixed.name);
        form.choice("location", fixed.location);
        form.content("value", project, &json::text(&fixed.content()));
    }
    form.pairs("header", project, &action.headers);
    form.heading("advanced", "");
    form.choice("keepFullResponse", action.shared.keeps_full_response());
    form.text("outputVariable", &tool.output_variable().unwrap_or_default());
    action.shared.mappings.iter().for_each(|mapping| form.mapping(mapping));
    form.speech(&action.shared, project.language, &|name| variables.is_set(name), variables);
    form.finish()
}

/// `titles` holds the exported tools, by reference. The node's other tools are only named by its links.
fn node_form(node: &Node, whole: &Project, titles: &HashMap<String, String>, all: &HashMap<String, String>) -> Form {
    let mut form = Writer::new(FormKind::Node, &node.name, &node.name);
    form.text("name", &node.name);
    form.choice("nodeKind", node.kind);
    form.text("prompt", &without_readings(&node.prompt));
    form.text("transition", &without_readings(&node.transition));
    form.heading("connections", "");
    for (tool, title) in node.tools.iter().filter_map(|tool| titles.get_key_value(tool)) {
        form.about(tool);
        form.field("switchOn", FieldKind::Tool, title);
    }
    for startup in &node.startup {
        let Some(title) = titles.get(&startup.call) else { continue };
        form.heading("startup", &startup.call);
        form.about(&startup.call);
        form.field("action", FieldKind::Tool, title);
        if !startup.args.is_empty() {
            form.text("arguments", &json::compact(&startup.args));
        }
    }
    for link in &node.links {
        form.heading("link", &link.to);
        form.text("when", &whole.condition_of(link));
        form.field("after", FieldKind::Tool, all.get(&link.after).unwrap_or(&link.after));
        form.choice("always", (link.when.is_empty() && link.after.is_empty()).then_some(true));
    }
    form.finish()
}
