//! Postman collections, 2.0 and 2.1. Scripts are never run.

mod auth;
mod generated;
mod request;
mod variables;

use serde_json::Value;
use toolbooth_core::{Message, Result};

use super::note::Note;
use super::operation::{self, Operation};
use super::{Format, Import, Lenient, ReadCounter, first, one_or_many};
use variables::Variables;

/// What a folder hands down to its items.
#[derive(Clone, Copy)]
struct Inherited<'a> {
    folder: &'a str,
    auth: &'a Value,
    has_script: bool,
    /// Whether a GET sends its body.
    keeps_body: bool,
}

pub fn read(document: &Value, progress: &ReadCounter) -> Option<Result<Import>> {
    // Postman's own API wraps the collection.
    let collection = document.get("collection").unwrap_or(document);
    if collection["requests"].is_array() && collection["order"].is_array() {
        return Some(Err(Message::UnsupportedVersion { format: "Postman 1".into() }));
    }
    (collection["item"].is_array() && collection["info"].is_object()).then(|| {
        let (mut requests, mut variables) = (Vec::new(), Variables::default());
        walk(
            collection,
            Inherited { folder: "", auth: &Value::Null, has_script: false, keeps_body: false },
            &mut Vec::new(),
            &mut requests,
        );
        let mut operations = Vec::new();
        for (item, inherited, scopes) in &requests {
            variables.enter(scopes);
            operations.push(operation(item, *inherited, &variables));
            variables.check_size()?;
            progress.converted(operations.len(), requests.len());
        }
        if let Some(operation) = operations.first_mut() {
            operation.secrets.extend(variables.secrets());
        }
        let title = first([collection["info"]["name"].text(), "Postman"]);
        operation::gather(Format::Postman, title, description(&collection["info"]), operations)
    })
}

/// An item that is a request, with the variable lists around it, the outermost first.
type Request<'a> = (&'a Value, Inherited<'a>, Vec<&'a Value>);

fn walk<'a>(item: &'a Value, from: Inherited<'a>, scopes: &mut Vec<&'a Value>, requests: &mut Vec<Request<'a>>) {
    let is_own = |auth: &&Value| !matches!(auth["type"].text(), "" | "inherit");
    let auth = [&item["request"]["auth"], &item["auth"]].into_iter().find(is_own).unwrap_or(from.auth);
    let prepares = |event: &Value| {
        event["listen"] == "prerequest"
            && !first(one_or_many(&event["script"]["exec"]).iter().map(Value::text)).is_empty()
    };
    let has_script = from.has_script || item["event"].items().iter().any(prepares);
    let keeps_body = item["protocolProfileBehavior"]["disableBodyPruning"].switch().unwrap_or(from.keeps_body);
    let inherited = Inherited { auth, has_script, keeps_body, ..from };
    scopes.push(&item["variable"]);
    if !item["request"].is_null() {
        requests.push((item, inherited, scopes.clone()));
    }
    for child in item["item"].items() {
        walk(child, Inherited { folder: item["name"].text(), ..inherited }, scopes, requests);
    }
    scopes.pop();
}

fn operation(item: &Value, inherited: Inherited<'_>, variables: &Variables<'_>) -> Operation {
    let mut operation = Operation { group: inherited.folder.into(), ..Operation::default() };
    operation.action.id = item["name"].text().into();
    operation.action.name = item["name"].text().trim().into();
    operation.action.description = first([description(&item["request"]), description(item)]).into();
    match auth::sign_in(inherited.auth, variables) {
        Ok(sign_in) => operation.sign_ins.extend(sign_in),
        Err(cause) => operation.leave_out(cause),
    }
    operation.notes.extend(inherited.has_script.then_some(Note::ScriptIgnored));
    request::record(&item["request"], inherited.keeps_body, variables, &mut operation);
    operation.obstacle = operation.obstacle.take().or_else(|| generated::obstacle(&operation.action));
    operation.keys.append(variables.keys.take());
    operation.action.shared.saved_responses = item["response"].items().iter().map(request::saved_response).collect();
    operation
}

fn description(owner: &Value) -> &str {
    first([owner["description"].text(), owner["description"]["content"].text()])
}
