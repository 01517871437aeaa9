use std::collections::HashSet;

use indexmap::IndexSet;

use super::tool::needing_gateway;
use crate::lint::Report;
use crate::project::{Feature, FeatureUse, Language, Node, NodeKind, Purpose};
use crate::template::{self, Supplier};
use crate::tool::{Tool, Toolbox};
use crate::{Message, names};

/// Starts of the words with which a prompt speaks of a failure, without their accents.
const FAILURE_WORDS: [&str; 11] =
    ["fail", "error", "unavailable", "echou", "echec", "erreur", "indisponible", "panne", "falla", "fallo", "fracas"];

pub fn check(toolbox: &Toolbox, report: &mut Report<'_>) {
    let project = report.project;
    report.names("agents", "name", project.agents.iter().map(|node| &node.name));
    report.unknown_keys_in("agents", project.agents.iter().map(|node| &node.extra));
    let mut has_welcome = false;
    for (index, node) in project.agents.iter().enumerate() {
        let field = |key: &str| format!("agents.{index}.{key}");
        let name = || node.name.clone();
        if node.kind == NodeKind::Welcome && std::mem::replace(&mut has_welcome, true) {
            report.error(&field("name"), Message::SecondWelcome { node: name() });
        }
        if node.kind != NodeKind::Welcome && !node.startup.is_empty() {
            report.warning(&field("startup"), Message::StartupOutsideWelcome { node: name() });
        }
        report.unknown_keys_in(&field("startup"), node.startup.iter().map(|startup| &startup.extra));
        let known = report.problems.len();
        report.templates(node.clone());
        report.problems[known..].iter_mut().for_each(|problem| problem.field = field(&problem.field));
        let features = node.features();
        let mut warnings: IndexSet<_> = needing_gateway(&features, project.runs_on).collect();
        for FeatureUse { feature, field } in &features {
            let Feature::Reads { name: variable, purpose } = feature.clone() else { continue };
            if Supplier::of(&variable) == Supplier::Variable && !toolbox.variables().is_set(&variable) {
                warnings.insert((field, Message::UnknownVariableInNode { node: name(), name: variable }));
            } else if purpose == Purpose::Prompt && toolbox.variables().is_hidden(&variable) {
                warnings.insert((field, Message::HiddenInPrompt { node: name(), name: variable }));
            }
        }
        warnings.into_iter().for_each(|(key, warning)| _ = report.warning(&field(key), warning));
        super::flow::check(toolbox, index, node, report);
        let paragraphs: Vec<_> = node.prompt.replace("\r\n", "\n").split("\n\n").map(words).collect();
        let startups = node.startup.iter().map(|startup| ("startup", &startup.call));
        for (key, reference) in node.tools.iter().map(|reference| ("tools", reference)).chain(startups) {
            match toolbox.tool(reference) {
                Err(_) => {
                    _ = report.error(&field(key), Message::NodeUnknownTool { node: name(), tool: reference.clone() });
                }
                Ok(tool) if key == "tools" => prompt(node, &paragraphs, tool, &field("prompt"), report),
                Ok(_) => {}
            }
        }
        if let Some(tool) = toolbox.automatic_at(node) {
            report.warning(&field("tools"), Message::RunsByItself { node: name(), tool: tool.title.clone() });
        }
    }
}

/// `paragraphs` are those of the node's prompt, as words.
fn prompt(node: &Node, paragraphs: &[String], tool: &Tool, field: &str, report: &mut Report<'_>) {
    let names: HashSet<_> = [tool.name.as_str(), &tool.title].map(words).into();
    let paragraphs: Vec<_> = paragraphs.iter().filter(|text| names.iter().any(|name| text.contains(name))).collect();
    let (node_name, title) = (node.name.clone(), tool.title.clone());
    if paragraphs.is_empty() {
        report.warning(field, Message::NotInPrompt { node: node_name.clone(), tool: title.clone() });
    }
    let fallback = tool.speech.failure.for_prompt(report.project.language, template::hole);
    let fallback = fallback.trim();
    let speaks_of_failure =
        |text: &&String| text.split('_').any(|word| FAILURE_WORDS.iter().any(|start| word.starts_with(start)));
    if !paragraphs.iter().any(speaks_of_failure) && (fallback.is_empty() || !node.prompt_sentences) {
        let sentence = match report.project.language {
            Language::En => format!("If “{title}” fails, say: “{fallback}”"),
            Language::Fr => format!("Si « {title} » échoue, dis : « {fallback} »"),
            Language::Es => format!("Si «{title}» falla, di: «{fallback}»"),
        };
        let completed = format!("{}\n\n{sentence}", node.prompt.trim_end()).trim_start().to_owned();
        report.warning(field, Message::NoFallback { node: node_name, tool: title }).fix =
            (!fallback.is_empty()).then_some(completed);
    }
}

/// Between underscores, so that only whole words match.
fn words(text: &str) -> String {
    format!("_{}_", names::plain_words(text))
}
