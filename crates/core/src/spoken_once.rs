//! On the dashboard the model words every reply, so only a transition message can speak a hidden value.

use crate::flow::Flow;
use crate::project::{Language, Link, Node, NodeKind, Project, StoredTool};
use crate::reading::part;
use crate::template::Template;
use crate::tool::VariableIndex;
use crate::{Message, Result, names};

impl Project {
    /// Takes the sentences that speak `variable` out of a tool.
    pub fn keep_transition(&mut self, tool: &str, variable: &str) -> Result<()> {
        for (_, text) in self.shared_mut(tool)?.sentences_mut() {
            let [taken, rest] = part(text, |name| name == variable);
            if !taken.is_empty() {
                *text = rest;
            }
        }
        Ok(())
    }

    /// Leaves no hidden value in these tools' sentences. One that no transition message speaks gets a node.
    pub fn speak_in_nodes(&mut self, tools: &[String]) -> Result<()> {
        let (variables, flow) = (VariableIndex::new(self), Flow::new(self));
        let is_unspoken = |name: &str| variables.is_hidden(name) && flow.speakers(name).next().is_none();
        for tool in tools {
            let failed = Words::of(self.language).failed.replace("{}", self.tool(tool)?.title());
            let shared = self.shared_mut(tool)?;
            // A success needs no words beside its `after`, which follows a rename.
            let link = |when: String, has_worked| Link {
                when,
                after: if has_worked { tool.clone() } else { String::new() },
                ..Link::default()
            };
            let cases = shared
                .say_when
                .iter_mut()
                .map(|it| (link(it.when.to_string(), it.when.variable.is_some()), &mut it.say));
            let others =
                [(link(String::new(), true), &mut shared.say), (link(failed, false), &mut shared.say_on_failure)];
            let mut messages = Vec::new();
            for (link, text) in others.into_iter().chain(cases) {
                let [hidden, rest] = part(text, |name| variables.is_hidden(name));
                if !hidden.is_empty() {
                    *text = rest;
                }
                let [message, _] = part(&hidden, is_unspoken);
                messages.push((link, message));
            }
            for (link, message) in messages {
                if let Some(variable) = Template::new(&message).variables().find(|name| is_unspoken(name)) {
                    self.add_speaker(tool, link, variable, message.clone())?;
                }
            }
        }
        Ok(())
    }

    fn add_speaker(&mut self, tool: &str, link: Link, variable: &str, transition: String) -> Result<()> {
        let (words, name) = (Words::of(self.language), self.free_node_name(&label(variable)));
        let link = Link { to: name.clone(), ..link };
        self.switch_on(tool)?;

        let mut speaker = Node { name, transition, prompt: words.prompt.into(), ..Node::default() };
        for node in self.agents.iter_mut().filter(|node| node.tools.iter().any(|it| it == tool)) {
            // The call goes on as it would have. Going back would repeat the greeting or the transition message.
            let back = Link { to: node.name.clone(), when: words.noted.into(), ..Link::default() };
            let would_repeat = !node.transition.is_empty() && !node.links.is_empty();
            let onward = if node.kind == NodeKind::Welcome || would_repeat { node.links.clone() } else { vec![back] };
            speaker.links.extend(onward.into_iter().filter(|link| link.after != tool));
            node.links.push(link.clone());
        }
        self.agents.push(speaker);
        Ok(())
    }

    /// A project without nodes offers all its tools, so its first node does too.
    pub fn welcome_all_tools(&mut self) {
        self.add_first_node(self.tools().map(StoredTool::reference).collect());
    }

    fn add_first_node(&mut self, tools: Vec<String>) {
        if self.agents.is_empty() {
            let name = Words::of(self.language).welcome.into();
            self.agents.push(Node { name, kind: NodeKind::Welcome, tools, ..Node::default() });
        }
    }

    /// Unless a node has it.
    fn switch_on(&mut self, tool: &str) -> Result<()> {
        self.add_first_node(Vec::new());
        if !self.agents.iter().any(|node| node.tools.iter().any(|it| it == tool)) {
            let first = self.first_node().ok_or(Message::FileChanged)?.name.clone();
            self.node_mut(&first)?.tools.push(tool.into());
        }
        Ok(())
    }

    /// A link's `when` and its `after` in one text, for a form that has no more.
    pub fn condition_of(&self, link: &Link) -> String {
        let Ok(tool) = self.tool(&link.after) else { return link.when.clone() };
        let (when, success) = (link.when.trim_end_matches(['.', ' ']), Words::of(self.language).succeeded);
        let success = success.replace("{}", tool.title());
        if when.is_empty() { success } else { format!("{success}. {when}") }
    }

    pub fn free_node_name(&self, wanted: &str) -> String {
        let is_free = |name: &String| !self.agents.iter().any(|node| names::look_alike(&node.name, name));
        let numbered = (2..=self.agents.len() + 1).map(|number| format!("{wanted} {number}"));
        [wanted.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }
}

/// `locker_code` becomes `Locker code`.
fn label(variable: &str) -> String {
    let mut letters = variable.chars().map(|c| if c == '_' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// In the callers' language, since the model reads them.
struct Words {
    welcome: &'static str,
    succeeded: &'static str,
    failed: &'static str,
    noted: &'static str,
    prompt: &'static str,
}

impl Words {
    fn of(language: Language) -> &'static Self {
        match language {
            Language::En => &Self {
                welcome: "Welcome",
                succeeded: "“{}” has just succeeded",
                failed: "“{}” has just failed",
                noted: "The caller has noted it",
                prompt: "The caller has just heard a value that you do not know. Never guess it. Ask whether they \
                    need anything else.",
            },
            Language::Fr => &Self {
                welcome: "Accueil",
                succeeded: "«\u{a0}{}\u{a0}» vient de réussir",
                failed: "«\u{a0}{}\u{a0}» vient d’échouer",
                noted: "L’appelant l’a noté",
                prompt: "L’appelant vient d’entendre une valeur que tu ne connais pas. Ne la devine jamais. \
                    Demande-lui s’il a besoin d’autre chose.",
            },
            Language::Es => &Self {
                welcome: "Bienvenida",
                succeeded: "«{}» acaba de funcionar",
                failed: "«{}» acaba de fallar",
                noted: "La persona lo ha anotado",
                prompt: "La persona acaba de oír un valor que no conoces. Nunca lo adivines. Pregúntale si necesita \
                    algo más.",
            },
        }
    }
}
