//! Who still uses what a change takes away.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};

use super::{Feature, FeatureUse, Project, Renamed};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Target {
    Tool(String),
    Node(String),
    Variable(String),
    /// After its tool.
    Parameter(String, String),
    Response(String, String),
}

impl Project {
    /// By the name of each thing that `after` no longer has: the tools, nodes and scenarios that use it.
    pub fn broken_uses(&self, after: &Self, renamed: &Renamed) -> IndexMap<String, IndexSet<String>> {
        let (had, has) = (self.targets(renamed), after.targets(&Renamed::default()));
        // A node has already let go of a tool that is gone.
        let of_nodes = self.agents.iter().filter_map(|node| Some((after.node(renamed.node(&node.name)).ok()?, node)));
        let switched_on = of_nodes.flat_map(|(now, node)| {
            let tools = node.tools.iter().chain(node.startup.iter().map(|startup| &startup.call));
            let tools = tools.chain(node.links.iter().map(|link| &link.after));
            tools.map(|tool| (now.name.clone(), Target::Tool(renamed.tool(tool).into())))
        });
        let mut broken = IndexMap::<_, IndexSet<_>>::new();
        for (user, target) in switched_on.chain(after.uses()).filter(|(_, it)| had.contains(it) && !has.contains(it)) {
            let name = match target {
                Target::Parameter(tool, _) | Target::Response(tool, _)
                    if !has.contains(&Target::Tool(tool.clone())) =>
                {
                    continue;
                }
                Target::Tool(name)
                | Target::Node(name)
                | Target::Variable(name)
                | Target::Parameter(_, name)
                | Target::Response(_, name) => name,
            };
            broken.entry(name).or_default().insert(user);
        }
        broken
    }

    fn targets(&self, renamed: &Renamed) -> HashSet<Target> {
        let mut all: HashSet<_> = self.agents.iter().map(|node| Target::Node(node.name.clone())).collect();
        for tool in self.tools() {
            let reference = renamed.tool(&tool.reference()).to_owned();
            all.extend(tool.variables().map(Target::Variable));
            all.extend(tool.parameter_names().into_iter().map(|name| Target::Parameter(reference.clone(), name)));
            all.extend(
                tool.shared().saved_responses.iter().map(|it| Target::Response(reference.clone(), it.name.clone())),
            );
            all.insert(Target::Tool(reference));
        }
        all
    }

    /// Each after the name of its user.
    fn uses(&self) -> Vec<(String, Target)> {
        let mut all = Vec::new();
        let mut add =
            |user: &str, targets: &mut dyn Iterator<Item = Target>| all.extend(targets.map(|it| (user.to_owned(), it)));
        for tool in self.tools() {
            add(tool.title(), &mut variables(tool.features()));
        }
        for node in &self.agents {
            add(&node.name, &mut variables(node.features()));
            for startup in &node.startup {
                add(
                    &node.name,
                    &mut startup.args.keys().map(|name| Target::Parameter(startup.call.clone(), name.clone())),
                );
            }
        }
        for (scenario, step) in self.scenarios.iter().flat_map(|it| it.steps.iter().map(move |step| (&it.name, step))) {
            add(scenario, &mut step.node.iter().cloned().map(Target::Node));
            add(scenario, &mut step.expect.variables.keys().cloned().map(Target::Variable));
            if let Some(tool) = &step.call {
                let responses = step.response.iter().map(|name| Target::Response(tool.clone(), name.clone()));
                let arguments = step.args.keys().map(|name| Target::Parameter(tool.clone(), name.clone()));
                add(scenario, &mut responses.chain(arguments).chain([Target::Tool(tool.clone())]));
            }
        }
        all
    }
}

fn variables(features: Vec<FeatureUse>) -> impl Iterator<Item = Target> {
    features.into_iter().filter_map(|used| {
        if let Feature::Reads { name, .. } = used.feature { Some(Target::Variable(name)) } else { None }
    })
}
