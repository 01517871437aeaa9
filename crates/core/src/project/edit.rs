//! Changes to a project that keep its names unique and its references true.

use std::collections::{HashMap, HashSet};

use super::{Action, Credential, Function, Node, Project, SavedResponse, Service, Subject, unknown_tool};
use crate::{Message, Result, names};

/// Old name to new name. All apply at once, so two tools can swap names.
pub type Renames = HashMap<String, String>;

impl Project {
    /// Adds a Function tool, or replaces the one named `original`.
    pub fn put_function(&mut self, original: Option<&str>, function: Function) -> Result<Renames> {
        let renames = renamed(original.map(|old| (old.to_owned(), function.name.clone())));
        let before =
            original.and_then(|name| self.function(name).ok()).map_or(&[][..], |old| &old.shared.saved_responses);
        let responses = renamed_responses(before, &function.shared.saved_responses);
        put(&mut self.functions, original, function, |function| &function.name)?;
        self.follow_responses(original.unwrap_or_default(), &responses);
        self.follow_tools(&renames);
        Ok(renames)
    }

    /// Adds a service, or replaces the one whose id is `original`.
    pub fn put_service(&mut self, original: Option<&str>, service: Service) -> Result<Renames> {
        let new = &service.id;
        let moves = original.into_iter().flat_map(|old| {
            service.actions.iter().map(move |Action { id, .. }| (format!("{old}.{id}"), format!("{new}.{id}")))
        });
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
        for (old, new) in moves() {
            let reference = format!("{service}.{old}");
            let before = self.tool(&reference).map_or(&[][..], |tool| &tool.shared().saved_responses);
            self.follow_responses(&reference, &renamed_responses(before, &new.shared.saved_responses));
        }
        self.service_mut(service)?.actions = actions.into_iter().map(|(_, action)| action).collect();
        // A variable that another action still sets has not moved.
        for variable in self.web_services.iter().flat_map(|service| &service.actions).flat_map(Action::variables) {
            outputs.remove(&variable);
        }
        self.follow_tools(&renames);
        self.follow_variables(&outputs);
        self.forget_missing_tools();
        Ok(renames)
    }

    /// Replaces the nodes. Each comes with the name that it had, if it is not new.
    pub fn put_agents(&mut self, nodes: Vec<(Option<String>, Node)>) -> Result<()> {
        let mut names = HashSet::new();
        for (_, node) in &nodes {
            require_name(&node.name, !names.insert(&node.name))?;
        }
        self.follow_nodes(&renamed(nodes.iter().filter_map(|(old, node)| Some((old.clone()?, node.name.clone())))));
        self.agents = nodes.into_iter().map(|(_, node)| node).collect();
        Ok(())
    }

    pub fn rename_scenario(&mut self, old: &str, name: &str) -> Result<()> {
        let scenario = super::Scenario { name: name.trim().into(), ..self.scenario(old)?.clone() };
        put(&mut self.scenarios, Some(old), scenario, |scenario| &scenario.name)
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
        self.forget_missing_tools();
        Ok(())
    }

    /// Adds a scenario, or replaces the one of its name.
    pub fn put_scenario(&mut self, scenario: super::Scenario) -> Result<()> {
        let name = scenario.name.clone();
        put(&mut self.scenarios, Some(&name), scenario, |scenario| &scenario.name)
    }

    pub fn add_credential(&mut self, id: String, label: &str) -> Result<()> {
        let credential = Credential { id, label: label.trim().into(), ..Credential::default() };
        put(&mut self.credentials, None, credential, |credential| &credential.id)
    }

    pub fn delete_credential(&mut self, id: &str) -> Result<()> {
        let users = Vec::from_iter(self.users_of(id));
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

/// A saved response was renamed when its name is gone, and a new name has its status and its body.
fn renamed_responses(before: &[SavedResponse], after: &[SavedResponse]) -> Renames {
    let lacks = |list: &[SavedResponse], wanted: &SavedResponse| list.iter().all(|other| other.name != wanted.name);
    let successor = |old: &SavedResponse| {
        let same = |new: &&SavedResponse| (new.status, &new.body, new.timeout) == (old.status, &old.body, old.timeout);
        let new = after.iter().filter(same).find(|new| lacks(before, new))?;
        Some((old.name.clone(), new.name.clone()))
    };
    before.iter().filter(|old| lacks(after, old)).filter_map(successor).collect()
}

/// `find` and `Find` become `find_2` and `Find 2`.
fn copy_names(id: &str, title: &str, is_taken: impl Fn(&str) -> bool) -> (String, String) {
    let copy_id = names::unique(id, is_taken);
    let copy_title = format!("{title}{}", copy_id[id.len()..].replace('_', " "));
    (copy_id, copy_title)
}
