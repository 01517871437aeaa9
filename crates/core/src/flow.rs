//! The ways that a phone call can take through the nodes, and what every way to a node has set.

use std::collections::{BTreeSet, HashMap, VecDeque};

use fixedbitset::FixedBitSet;
use indexmap::IndexSet;

use crate::project::{Link, Project, Startup};
use crate::template::Template;
use crate::{Message, Result};

/// Nodes are known by their positions in the project.
#[derive(Debug, Default)]
pub struct Flow {
    by_name: HashMap<String, usize>,
    start: usize,
    has_links: bool,
    /// The links that can be taken from each node.
    exits: Vec<Vec<Exit>>,
    /// Those that a start-up action or a link's `after` sets.
    variables: IndexSet<String>,
    /// None for a node that no way leads to.
    known: Vec<Option<FixedBitSet>>,
    /// By variable: the nodes whose transition message speaks it.
    speakers: HashMap<String, Vec<usize>>,
    /// By tool: the nodes that switch it on.
    users: HashMap<String, Vec<usize>>,
}

#[derive(Debug)]
struct Exit {
    /// Among the links of its node.
    link: usize,
    to: usize,
    sets: Vec<usize>,
}

impl Flow {
    pub fn new(project: &Project) -> Self {
        let Some(first) = project.first_node() else { return Self::default() };
        let nodes = || project.agents.iter().enumerate();
        let mut flow = Self {
            by_name: nodes().rev().map(|(at, node)| (node.name.clone(), at)).collect(),
            start: nodes().position(|(_, node)| std::ptr::eq(node, first)).unwrap_or_default(),
            has_links: nodes().any(|(_, node)| !node.links.is_empty()),
            ..Self::default()
        };
        let tools: HashMap<_, _> = project.tools().map(|tool| (tool.reference(), tool)).collect();
        let mut set_by = |tool: &String| -> Vec<_> {
            let variables = tools.get(tool).into_iter().flat_map(|tool| tool.variables());
            variables.map(|name| flow.variables.insert_full(name).0).collect()
        };
        let startups = project.welcome().into_iter().flat_map(|welcome| &welcome.startup);
        let at_startup: Vec<_> = startups.flat_map(|startup| set_by(&startup.call)).collect();
        for (at, node) in nodes() {
            let exit = |(link, Link { to, after, .. }): (usize, &Link)| {
                Some(Exit { link, to: *flow.by_name.get(to)?, sets: set_by(after) })
            };
            flow.exits
                .push(node.links.iter().enumerate().filter(|_| !node.kind.ends_call()).filter_map(exit).collect());
            for variable in Template::new(&node.transition).variables() {
                flow.speakers.entry(variable.into()).or_default().push(at);
            }
            node.tools.iter().for_each(|tool| flow.users.entry(tool.clone()).or_default().push(at));
        }
        flow.known = flow.spread(&at_startup);
        flow
    }

    pub fn has_links(&self) -> bool {
        self.has_links
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    pub fn is_reachable(&self, node: usize) -> bool {
        !self.has_links || self.known[node].is_some()
    }

    /// Those that every way to the node sets. None where nothing tells the ways: with no links, or none that lead there.
    pub fn known_at(&self, node: usize) -> Option<impl Iterator<Item = &str>> {
        Some(self.known[node].as_ref()?.ones().map(|at| self.variables[at].as_str()))
    }

    /// Whether some way reaches the node without `variable`.
    pub fn may_lack(&self, node: usize, variable: &str) -> bool {
        let at = self.variables.get_index_of(variable);
        self.known[node].as_ref().is_some_and(|known| at.is_none_or(|at| !known[at]))
    }

    /// The links, as a node and a position in it, that reach `node` without `variable`. None for the greeting.
    pub fn links_lacking(&self, node: usize, variable: &str) -> Option<Vec<(usize, usize)>> {
        let at = self.variables.get_index_of(variable);
        let exits = self.exits.iter().enumerate().flat_map(|(from, exits)| exits.iter().map(move |exit| (from, exit)));
        // A way that comes back to the node has been there before.
        let lacking = exits.filter(|(from, exit)| {
            exit.to == node
                && self.may_lack(*from, variable)
                && at.is_none_or(|at| !exit.sets.contains(&at))
                && self.search(self.start, *from, Some(node)).is_some()
        });
        (node != self.start).then(|| lacking.map(|(from, exit)| (from, exit.link)).collect())
    }

    /// The nodes that a call can reach, and whose transition message speaks `variable`.
    pub fn speakers(&self, variable: &str) -> impl Iterator<Item = usize> {
        self.speakers.get(variable).into_iter().flatten().copied().filter(|node| self.is_reachable(*node))
    }

    /// The nodes that switch a tool on.
    pub fn users(&self, tool: &str) -> &[usize] {
        self.users.get(tool).map_or(&[], Vec::as_slice)
    }

    /// Whether one call can both pass through `node` and use `tool`.
    pub fn meets(&self, tool: &str, node: usize) -> bool {
        let is_on_a_way = |user: &usize| {
            !self.has_links
                || self.is_reachable(*user) && (self.way(*user, node).is_some() || self.way(node, *user).is_some())
        };
        self.users(tool).iter().any(is_on_a_way)
    }

    /// The fewest links that lead from one node to another, each as its node and its position there.
    pub fn way(&self, from: usize, to: usize) -> Option<Vec<(usize, usize)>> {
        self.search(from, to, None)
    }

    fn search(&self, from: usize, to: usize, avoided: Option<usize>) -> Option<Vec<(usize, usize)>> {
        let (mut came_by, mut waiting) = (HashMap::from([(from, None)]), VecDeque::from([from]));
        while let Some(node) = waiting.pop_front() {
            for exit in self.exits[node].iter().filter(|exit| Some(exit.to) != avoided) {
                came_by.entry(exit.to).or_insert_with(|| {
                    waiting.push_back(exit.to);
                    Some((node, exit.link))
                });
            }
        }
        let mut way: Vec<_> = std::iter::successors(*came_by.get(&to)?, |(node, _)| came_by[node]).collect();
        way.reverse();
        Some(way)
    }

    /// Sets only shrink. In reverse postorder a node is looked at once, unless a loop has two ways in.
    fn spread(&self, at_startup: &[usize]) -> Vec<Option<FixedBitSet>> {
        let with = |mut known: FixedBitSet, more: &[usize]| {
            known.extend(more.iter().copied());
            known
        };
        let (rank, mut known) = (self.postorder(), vec![None; self.exits.len()]);
        known[self.start] = Some(with(FixedBitSet::with_capacity(self.variables.len()), at_startup));
        let mut waiting = BTreeSet::from([(rank[self.start], self.start)]);
        while let Some((_, node)) = waiting.pop_last() {
            for exit in &self.exits[node] {
                let mut arriving = with(known[node].clone().unwrap_or_default(), &exit.sets);
                known[exit.to].iter().for_each(|before| arriving.intersect_with(before));
                if known[exit.to].as_ref() != Some(&arriving) {
                    known[exit.to] = Some(arriving);
                    waiting.insert((rank[exit.to], exit.to));
                }
            }
        }
        known
    }

    /// Each node's rank, which is higher than that of the nodes after it.
    fn postorder(&self) -> Vec<usize> {
        let (mut rank, mut done) = (vec![0; self.exits.len()], 0);
        let (mut seen, mut path) = (FixedBitSet::with_capacity(rank.len()), vec![(self.start, 0)]);
        seen.insert(self.start);
        while let Some((node, next)) = path.pop() {
            if let Some(exit) = self.exits[node].get(next) {
                path.push((node, next + 1));
                path.extend((!seen.put(exit.to)).then_some((exit.to, 0)));
            } else {
                done += 1;
                rank[node] = done;
            }
        }
        rank
    }
}

impl Project {
    pub fn run_at_startup(&mut self, tool: &str) -> Result<()> {
        self.tool(tool)?;
        let welcome = self.welcome().ok_or(Message::FileChanged)?.name.clone();
        self.node_mut(&welcome)?.startup.push(Startup { call: tool.into(), ..Startup::default() });
        Ok(())
    }

    /// Makes `tool` the `after` of the links that reach `node` without `variable`.
    pub fn wait_for(&mut self, tool: &str, node: &str, variable: &str) -> Result<()> {
        self.tool(tool)?;
        let flow = Flow::new(self);
        let links = flow.position(node).and_then(|node| flow.links_lacking(node, variable));
        for (from, link) in links.ok_or(Message::FileChanged)? {
            self.agents[from].links[link].after = tool.into();
        }
        Ok(())
    }
}
