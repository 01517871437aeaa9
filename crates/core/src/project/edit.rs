//! Changes to a project that keep its names unique and its references true.

use std::collections::{HashMap, HashSet};

use super::references::with_holes;
use super::renamed::{self, followed, renames};
use super::{
    Action, Credential, Function, Mapping, Node, Project, Renamed, Renames, SavedResponse, Scenario, Service,
    StoredTool, Subject, Templated, unknown_tool,
};
use crate::{Message, Result, names, tree};

impl Project {
    /// Adds a Function tool, or replaces the one named `original`.
    pub fn put_function(&mut self, original: Option<&str>, function: Function) -> Result<Renamed> {
        let before = original.and_then(|name| self.function(name).ok()).map(StoredTool::Function);
        let inside = before.map(|before| RenamedInside::new(before, StoredTool::Function(&function)));
        let tools = renames(original.map(|old| (old.to_owned(), function.name.clone())));
        put(&mut self.functions, original, function, |function| &function.name)?;
        let renamed = self.follow(tools, inside);
        self.entered.follow(&renamed);
        Ok(renamed)
    }

    /// Adds a service, or replaces the one whose id is `original`.
    pub fn put_service(&mut self, original: Option<&str>, service: Service) -> Result<Renamed> {
        let services = renames(original.map(|old| (old.to_owned(), service.id.clone())));
        let moves = services.iter().flat_map(|(old, new)| {
            service.actions.iter().map(move |Action { id, .. }| (format!("{old}.{id}"), format!("{new}.{id}")))
        });
        let tools = renames(moves);
        put(&mut self.web_services, original, service, |service| &service.id)?;
        self.imports.follow_services(&services);
        let renamed = Renamed { services, ..self.follow(tools, None) };
        self.entered.follow(&renamed);
        Ok(renamed)
    }

    /// Replaces a service's actions. Each comes with the id that it had, if it is not new.
    pub fn put_actions(&mut self, service: &str, actions: Vec<(Option<String>, Action)>) -> Result<Renamed> {
        let mut ids = HashSet::new();
        for (_, action) in &actions {
            require_name(&action.id, !ids.insert(&action.id))?;
        }
        let owner = self.service(service)?;
        let before: HashMap<_, _> = owner.actions.iter().map(|action| (&action.id, action)).collect();
        let edited = actions.iter().filter_map(|(original, new)| Some((*before.get(original.as_ref()?)?, new)));
        let edited: Vec<_> = edited
            .filter(|(old, new)| old != new)
            .map(|pair| <[_; 2]>::from(pair).map(|it| StoredTool::Action(owner, it)))
            .collect();
        let tools = renames(edited.iter().map(|[old, new]| (old.reference(), new.reference())));
        let inside: Vec<_> = edited.into_iter().map(|[old, new]| RenamedInside::new(old, new)).collect();
        let kept: HashSet<_> = actions.iter().filter_map(|(original, _)| original.as_ref()).collect();
        let deleted: Vec<_> =
            before.keys().filter(|id| !kept.contains(*id)).map(|id| format!("{service}.{id}")).collect();
        // Nothing could then tell the uses of one from those of the other.
        if let Some(taken) = deleted.iter().find(|gone| tools.values().any(|new| new == *gone)) {
            return Err(Message::IdOfDeleted { name: taken[service.len() + ".".len()..].into() });
        }
        self.imports.forget_tools(deleted);
        self.service_mut(service)?.actions = actions.into_iter().map(|(_, action)| action).collect();
        let renamed = self.follow(tools, inside);
        self.entered.follow(&renamed);
        self.forget_missing_tools();
        Ok(renamed)
    }

    /// Replaces the nodes. Each comes with the name that it had, if it is not new.
    pub fn put_agents(&mut self, nodes: Vec<(Option<String>, Node)>) -> Result<Renamed> {
        for (index, (original, Node { name, .. })) in nodes.iter().enumerate() {
            let mut others = nodes.iter().enumerate().filter(|(other, _)| *other != index);
            require_name(
                name,
                original.as_ref() != Some(name) && others.any(|(_, (_, other))| names::look_alike(&other.name, name)),
            )?;
        }
        let renamed = renames(nodes.iter().filter_map(|(old, node)| Some((old.clone()?, node.name.clone()))));
        let kept: HashSet<_> = nodes.iter().filter_map(|(old, _)| old.as_ref()).collect();
        let gone = self.agents.iter().map(|node| node.name.clone()).filter(|name| !kept.contains(name)).collect();
        self.agents = nodes.into_iter().map(|(_, node)| node).collect();
        self.follow_nodes(&renamed, &gone);
        let renamed = Renamed { nodes: renamed, ..Renamed::default() };
        self.entered.follow(&renamed);
        Ok(renamed)
    }

    pub fn delete_node(&mut self, name: &str) -> Result<()> {
        self.node(name)?;
        self.agents.retain(|node| node.name != name);
        self.follow_nodes(&Renames::new(), &[name.to_owned()].into());
        Ok(())
    }

    /// The requests that read `variable` get a row of their own, without its clean-up.
    pub fn split_row(&mut self, variable: &str) {
        let taken: HashSet<_> = self.tools().flat_map(StoredTool::variables).collect();
        let raw = names::unique(&format!("{variable}_raw"), |name| taken.contains(name));
        for rows in self.all_shared_mut().map(|shared| &mut shared.mappings) {
            if let Some(at) = rows.iter().position(|row| row.variable == variable) {
                rows.insert(
                    at + 1,
                    Mapping { variable: raw.clone(), cleanup: None, read_as: String::new(), ..rows[at].clone() },
                );
            }
        }
        let renames = [(variable.to_owned(), raw)].into();
        self.visit_templates(&mut |spot, text| {
            if spot.purpose.is_request() {
                *text = with_holes(text, &renames);
            }
        });
    }

    pub fn rename_scenario(&mut self, old: &str, name: &str) -> Result<()> {
        let scenario = Scenario { name: name.trim().into(), ..self.scenario(old)?.clone() };
        put(&mut self.scenarios, Some(old), scenario, |scenario| &scenario.name)
    }

    /// A service and an action keep their id, by which the model, imports and exports know them.
    pub fn rename(&mut self, subject: &Subject, name: &str) -> Result<Renamed> {
        let name = name.trim().to_owned();
        require_name(&name, false)?;
        match subject {
            Subject::Function { name: old } => {
                return self.put_function(Some(old), Function { name, ..self.function(old)?.clone() });
            }
            Subject::Service { id } => {
                let mut others = self.web_services.iter().filter(|other| other.id != *id);
                require_name(&name, others.any(|other| names::look_alike(other.title(), &name)))?;
                self.service_mut(id)?.name = name;
            }
            Subject::Action { service, id } => {
                let at = self.action_index(service, id)?;
                let actions = &mut self.service_mut(service)?.actions;
                require_name(
                    &name,
                    actions.iter().any(|other| other.id != *id && names::look_alike(other.title(), &name)),
                )?;
                actions[at].name = name;
            }
        }
        Ok(Renamed::default())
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
                self.imports.forget_tools([subject.to_string()]);
            }
            Subject::Service { id } => {
                let at = self.web_services.iter().position(|service| service.id == *id).ok_or_else(missing)?;
                self.imports.forget_tools(self.web_services.remove(at).tools().map(StoredTool::reference));
                self.imports.services.remove(id);
            }
            Subject::Action { service, id } => {
                let at = self.action_index(service, id)?;
                self.service_mut(service)?.actions.remove(at);
                self.imports.forget_tools([subject.to_string()]);
            }
        }
        self.forget_missing_tools();
        Ok(())
    }

    /// Adds a scenario, or replaces the one of its name.
    pub fn put_scenario(&mut self, scenario: Scenario) -> Result<()> {
        let name = self.scenario(&scenario.name).map_or(&scenario.name, |known| &known.name).clone();
        put(&mut self.scenarios, Some(&name.clone()), Scenario { name, ..scenario }, |scenario| &scenario.name)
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

    /// Has every use follow, once tools that keep their references are replaced.
    pub fn follow_inside(&mut self, edited: Vec<RenamedInside>) -> Renamed {
        self.follow(Renames::new(), edited)
    }

    /// Has every use follow, once the edited tools are in place.
    fn follow(&mut self, tools: Renames, edited: impl IntoIterator<Item = RenamedInside>) -> Renamed {
        self.follow_tools(&tools);
        let (mut renamed, mut moved) = (Renamed { tools, ..Renamed::default() }, Renames::new());
        for RenamedInside { tool, parameters, lacking, responses, variables, is_seen_by_variable } in edited {
            self.follow_responses(&tool, &responses);
            if is_seen_by_variable {
                self.follow_model_keys(&tool, &variables);
            }
            moved.extend(variables);
            // No call could select a response by an argument that the tool no longer has.
            for response in self.shared_mut(&tool).into_iter().flat_map(|shared| &mut shared.saved_responses) {
                response.when.retain(|name, _| !lacking.contains(name) || parameters.contains_key(name));
            }
            if !parameters.is_empty() {
                self.follow_parameters(&tool, &parameters);
                renamed.parameters.insert(tool, parameters);
            }
        }
        // A variable that another action still sets has not moved.
        for variable in self.tools().flat_map(StoredTool::variables) {
            moved.remove(&variable);
        }
        self.follow_variables(&moved);
        renamed
    }

    fn action_index(&self, service: &str, id: &str) -> Result<usize> {
        let at = self.service(service)?.actions.iter().position(|action| action.id == id);
        at.ok_or_else(|| unknown_tool(format_args!("{service}.{id}")))
    }
}

/// What an edit renamed inside one tool.
pub struct RenamedInside {
    /// Its new reference.
    tool: String,
    parameters: Renames,
    /// The parameters whose names it no longer has, be they renamed or gone.
    lacking: Vec<String>,
    responses: Renames,
    variables: Renames,
    is_seen_by_variable: bool,
}

impl RenamedInside {
    pub fn new(before: StoredTool<'_>, after: StoredTool<'_>) -> Self {
        let (old, new) = (&before.shared().mappings, &after.shared().mappings);
        let (rows, mut variables) =
            (tree::renames(old, new), renames(before.output_variable().zip(after.output_variable())));
        for row in old {
            let now = new.iter().find(|other| other.variable == followed(&rows, &row.variable));
            variables.extend(renames(now.into_iter().flat_map(|now| row.variables().zip(now.variables()))));
        }
        let is_seen_by_variable = !after.shared().keeps_full_response();
        let responses = renamed_responses(&before.shared().saved_responses, &after.shared().saved_responses);
        Self {
            tool: after.reference(),
            parameters: renamed::parameters(before, after),
            lacking: before.parameter_names().difference(&after.parameter_names()).cloned().collect(),
            responses,
            variables,
            is_seen_by_variable,
        }
    }

    /// For one who knows better than the two states tell.
    pub fn with_parameters(self, parameters: Renames) -> Self {
        Self { parameters, ..self }
    }
}

fn put<T>(list: &mut Vec<T>, original: Option<&str>, item: T, name: impl Fn(&T) -> &String) -> Result<()> {
    let at = list.iter().position(|other| Some(name(other).as_str()) == original);
    let is_twin = |(index, other): (usize, &T)| Some(index) != at && names::look_alike(name(other), name(&item));
    let is_taken = at.is_none_or(|at| name(&list[at]) != name(&item)) && list.iter().enumerate().any(is_twin);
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
