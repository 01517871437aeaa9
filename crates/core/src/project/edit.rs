//! Changes to a project that keep its names unique and its references true.

use std::collections::{HashMap, HashSet};

use super::{Action, Credential, Function, Project, Service, Subject, Templated, unknown_tool};
use crate::{Message, Result, names, template};

/// Old name to new name. All apply at once, so two tools can swap names.
pub type Renames = HashMap<String, String>;

impl Project {
    /// Adds a Function tool, or replaces the one named `original`.
    pub fn put_function(&mut self, original: Option<&str>, function: Function) -> Result<Renames> {
        let renames = renamed(original.map(|old| (old.to_owned(), function.name.clone())));
        put(&mut self.functions, original, function, |function| &function.name)?;
        self.follow_tools(&renames);
        Ok(renames)
    }

    /// Adds a service, or replaces the one whose id is `original`.
    pub fn put_service(&mut self, original: Option<&str>, service: Service) -> Result<Renames> {
        let moves = original
            .into_iter()
            .flat_map(|old| service.tools().map(move |tool| (format!("{old}.{}", tool.name()), tool.reference())));
        let renames = renamed(moves);
        put(&mut self.web_services, original, service, |service| &service.id)?;
        self.follow_tools(&renames);
        Ok(renames)
    }

    /// Replaces a service's actions. Each comes with the id that it had, if it is not new.
    pub fn put_actions(&mut self, service: &str, actions: Vec<(Option<String>, Action)>) -> Result<Renames> {
        let mut ids = HashSet::new();
        for (_, action) in &actions {
            require_name(&action.id, !ids.insert(&action.id))?;
        }
        let moves = || actions.iter().filter_map(|(original, action)| Some((original.as_ref()?, action)));
        let renames = renamed(moves().map(|(old, new)| (format!("{service}.{old}"), format!("{service}.{}", new.id))));
        let mut outputs = renamed(moves().filter_map(|(old, new)| {
            new.output_variable.is_empty().then_some((format!("{old}_response"), new.output_variable()?))
        }));
        self.service_mut(service)?.actions = actions.into_iter().map(|(_, action)| action).collect();
        // A variable that another action still sets has not moved.
        for variable in self.web_services.iter().flat_map(|service| &service.actions).flat_map(Action::variables) {
            outputs.remove(&variable);
        }
        self.follow_tools(&renames);
        self.follow_variables(&outputs);
        Ok(renames)
    }

    /// Gives a new name. The id of a service or an action follows it.
    pub fn rename(&mut self, subject: &Subject, name: &str) -> Result<Renames> {
        let (name, new_id) = (name.trim().to_owned(), names::snake_case(name));
        match subject {
            Subject::Function { name: old } => {
                self.put_function(Some(old), Function { name, ..self.function(old)?.clone() })
            }
            Subject::Service { id } => {
                self.put_service(Some(id), Service { id: new_id, name, ..self.service(id)?.clone() })
            }
            Subject::Action { service, id } => {
                let at = self.action_index(service, id)?;
                let current = self.service(service)?.actions.iter();
                let mut actions: Vec<_> = current.map(|action| (Some(action.id.clone()), action.clone())).collect();
                (actions[at].1.id, actions[at].1.name) = (new_id, name);
                self.put_actions(service, actions)
            }
        }
    }

    pub fn duplicate(&mut self, subject: &Subject) -> Result<()> {
        match subject {
            Subject::Function { name } => {
                let mut copy = self.function(name)?.clone();
                copy.name = names::unique(name, |name| self.function(name).is_ok());
                self.functions.push(copy);
            }
            Subject::Service { id } => {
                let mut copy = self.service(id)?.clone();
                (copy.id, copy.name) = copy_names(id, copy.title(), |id| self.service(id).is_ok());
                self.web_services.push(copy);
            }
            Subject::Action { service, id } => {
                let at = self.action_index(service, id)?;
                let actions = &mut self.service_mut(service)?.actions;
                let mut copy = actions[at].clone();
                (copy.id, copy.name) = copy_names(id, copy.title(), |id| actions.iter().any(|other| other.id == id));
                actions.insert(at + 1, copy);
            }
        }
        Ok(())
    }

    pub fn delete(&mut self, subject: &Subject) -> Result<()> {
        let missing = || unknown_tool(subject);
        match subject {
            Subject::Function { name } => {
                let at = self.functions.iter().position(|function| function.name == *name).ok_or_else(missing)?;
                self.functions.remove(at);
            }
            Subject::Service { id } => {
                let at = self.web_services.iter().position(|service| service.id == *id).ok_or_else(missing)?;
                self.web_services.remove(at);
            }
            Subject::Action { service, id } => {
                let at = self.action_index(service, id)?;
                self.service_mut(service)?.actions.remove(at);
            }
        }
        Ok(())
    }

    /// An id made from `label` that no credential has.
    pub fn free_credential_id(&self, label: &str) -> String {
        names::unique(&names::snake_case(label), |id| self.credential(id).is_ok())
    }

    pub fn add_credential(&mut self, id: String, label: &str) -> Result<()> {
        let credential = Credential { id, label: label.trim().into(), ..Credential::default() };
        put(&mut self.credentials, None, credential, |credential| &credential.id)
    }

    /// The Function tools and services that use a credential.
    pub fn users_of(&self, credential: &str) -> impl Iterator<Item = &str> {
        let functions = self.functions.iter().filter(move |function| function.credential() == Some(credential));
        let services = self.web_services.iter().filter(move |service| service.auth.credential() == Some(credential));
        functions.map(|function| function.name.as_str()).chain(services.map(Service::title))
    }

    pub fn delete_credential(&mut self, id: &str) -> Result<()> {
        let users: Vec<_> = self.users_of(id).collect();
        if !users.is_empty() {
            return Err(Message::CredentialInUse { credential: id.into(), tools: users.join(", ") });
        }
        self.credentials.retain(|credential| credential.id != id);
        Ok(())
    }

    fn action_index(&self, service: &str, id: &str) -> Result<usize> {
        let at = self.service(service)?.actions.iter().position(|action| action.id == id);
        at.ok_or_else(|| unknown_tool(format_args!("{service}.{id}")))
    }

    fn follow_tools(&mut self, renames: &Renames) {
        let steps = self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps);
        for reference in steps.filter_map(|step| step.call.as_mut()) {
            if let Some(new) = renames.get(reference) {
                reference.clone_from(new);
            }
        }
    }

    fn follow_variables(&mut self, renames: &Renames) {
        let follow = |text: &mut String| {
            *text = template::fill(text, |name| renames.get(name).map(|new| template::hole(new)));
        };
        for function in &mut self.functions {
            function.visit_templates(&mut |_, text| follow(text));
            [&mut function.say, &mut function.say_on_failure].into_iter().for_each(follow);
        }
        for service in &mut self.web_services {
            service.headers.iter_mut().for_each(|header| follow(&mut header.value));
            for action in &mut service.actions {
                action.visit_templates(&mut |_, text| follow(text));
                [&mut action.say, &mut action.say_on_failure].into_iter().for_each(follow);
            }
        }
        for step in self.scenarios.iter_mut().flat_map(|scenario| &mut scenario.steps) {
            step.agent.iter_mut().for_each(follow);
            let expected = step.expect.variables.drain(..);
            step.expect.variables =
                expected.map(|(name, value)| (renames.get(&name).cloned().unwrap_or(name), value)).collect();
        }
    }
}

fn put<T>(list: &mut Vec<T>, original: Option<&str>, item: T, name: impl Fn(&T) -> &String) -> Result<()> {
    let at = list.iter().position(|other| Some(name(other).as_str()) == original);
    let is_taken = list.iter().enumerate().any(|(index, other)| Some(index) != at && name(other) == name(&item));
    require_name(name(&item), is_taken)?;
    match at {
        Some(at) => list[at] = item,
        None => list.push(item),
    }
    Ok(())
}

fn require_name(name: &str, is_taken: bool) -> Result<()> {
    match name {
        "" => Err(Message::MissingName),
        _ if is_taken => Err(Message::DuplicateName { name: name.into() }),
        _ => Ok(()),
    }
}

fn renamed(moves: impl IntoIterator<Item = (String, String)>) -> Renames {
    moves.into_iter().filter(|(old, new)| old != new).collect()
}

/// `find` and `Find` become `find_2` and `Find 2`.
fn copy_names(id: &str, title: &str, is_taken: impl Fn(&str) -> bool) -> (String, String) {
    let copy_id = names::unique(id, is_taken);
    let copy_title = format!("{title}{}", copy_id[id.len()..].replace('_', " "));
    (copy_id, copy_title)
}
