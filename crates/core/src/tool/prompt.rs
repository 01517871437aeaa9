//! A node's prompt. Where a model words the replies, it learns the tools' sentences from a block at the end.

use std::borrow::Cow;

use super::{Occasion, Scope, Tool, Toolbox};
use crate::project::{Condition, Language, Node, Outcome};
use crate::reading::{self, Sentence};
use crate::{json, template};

impl Toolbox {
    /// The block is written each time and never stored, so it cannot fall out of step or touch the user's text.
    pub fn prompt<'a>(&self, node: &'a Node) -> Cow<'a, str> {
        if !node.prompt_sentences {
            return node.prompt.as_str().into();
        }
        let paragraphs: Vec<_> = Scope::new(self, Some(node)).tools().filter_map(|tool| self.paragraph(tool)).collect();
        if paragraphs.is_empty() {
            return node.prompt.as_str().into();
        }
        let advice = self.settings().language.pick([
            "Say the first sentence that fits, and fill each [blank] from the tool’s answer.",
            "Dis la première phrase qui convient, et remplis chaque [blanc] d’après la réponse de l’outil.",
            "Di la primera frase que corresponda y rellena cada [hueco] con la respuesta de la herramienta.",
        ]);
        let block = format!("<sentences>\n{advice}\n\n{}\n</sentences>", paragraphs.join("\n\n"));
        format!("{}\n\n{block}", node.prompt.trim_end()).trim_start().to_owned().into()
    }

    fn paragraph(&self, tool: &Tool) -> Option<String> {
        let (language, variables) = (self.settings().language, self.variables());
        // A prompt may be filled before the tool has run, so its own values are left to the model.
        let value = |name: &str| {
            let is_earlier = variables.is_set(name) && !variables.setters(name).contains(&tool.reference);
            if is_earlier { template::hole(name) } else { reading::blank(name) }
        };
        let line = |occasion| {
            let [_, sayable] = reading::part(tool.speech.sentence(occasion).as_str(), |name| variables.is_hidden(name));
            let (when, said) = (when(tool, occasion, language), Sentence::new(sayable).for_prompt(language, value));
            let quoted =
                language.pick([format!(": “{said}”"), format!("\u{a0}: «\u{a0}{said}\u{a0}»"), format!(": «{said}»")]);
            (!said.is_empty()).then(|| format!("\n- {when}{quoted}"))
        };
        let lines: String = tool.speech.occasions().filter_map(line).collect();
        (!lines.is_empty()).then(|| format!("{}{lines}", tool.title))
    }
}

fn when(tool: &Tool, occasion: Occasion, language: Language) -> String {
    language
        .pick(match occasion {
            Occasion::Waiting => ["While it runs", "Pendant l’attente", "Durante la espera"],
            Occasion::Success => ["If it succeeds", "S’il réussit", "Si funciona"],
            Occasion::Failure => ["If it fails", "S’il échoue", "Si falla"],
            Occasion::Case(at) => return in_words(&tool.speech.cases[at].0.condition, language),
        })
        .into()
}

fn in_words(condition: &Condition, language: Language) -> String {
    let subject = condition.path.as_ref().or(condition.variable.as_ref()).map_or("", |it| it.trim_start_matches("$."));
    let value = condition.status.map(|status| status.to_string()).or(condition.equals.as_ref().map(json::compact));
    let words = language.pick(match (condition.status, condition.outcome) {
        (Some(_), _) => ["If the status is {value}", "Si le statut est {value}", "Si el estado es {value}"],
        (_, Some(Outcome::Ok)) => ["If it succeeds", "S’il réussit", "Si funciona"],
        (_, Some(Outcome::Failed)) => ["If it fails", "S’il échoue", "Si falla"],
        (_, Some(Outcome::Invalid)) => {
            ["If an argument is invalid", "Si un argument est invalide", "Si un argumento no es válido"]
        }
        (_, Some(Outcome::Blocked)) => [
            "If the caller has not given a value",
            "Si l’appelant n’a pas donné une valeur",
            "Si quien llama no ha dado un valor",
        ],
        _ if value.is_some() => ["If {subject} is {value}", "Si {subject} vaut {value}", "Si {subject} es {value}"],
        _ if condition.empty => ["If {subject} is empty", "Si {subject} est vide", "Si {subject} está vacío"],
        _ => ["If {subject} is given", "Si {subject} est renseigné", "Si {subject} tiene valor"],
    });
    words.replace("{subject}", subject).replace("{value}", &value.unwrap_or_default())
}
