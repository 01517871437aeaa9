//! `report.md`.

use indexmap::IndexSet;
use schemars::JsonSchema;
use serde::Serialize;
use toolbooth_core::catalogue::Catalogue;
use toolbooth_core::project::Project;

use super::{NoteRow, ToolReport, quoting};
use crate::export::Options;
use crate::export::note::{self, Note, Treatment};

static WORDS: Catalogue = Catalogue::new(include_str!("words.en.json"), include_str!("words.fr.json"));

#[derive(Serialize, JsonSchema)]
#[serde(tag = "code", content = "params", rename_all = "snake_case")]
enum Phrase<'a> {
    Title { project: &'a str },
    Environment { name: &'a str },
    Untried,
    NoAgents,
    LeftOut,
    LostSafeguards,
    Secrets,
    Lost,
    Changed,
    ToDo,
    Kept,
}

pub fn markdown(target: &str, project: &Project, tools: &[ToolReport], options: Options<'_>) -> String {
    let say = |phrase| quoting(&WORDS, &phrase, options.locale, code);
    let tell = |note: &Note| quoting(&note::WORDS, note, options.locale, code);
    let list = |level: &str, heading, items: Vec<String>| {
        (!items.is_empty()).then(|| format!("{level} {}\n\n- {}", say(heading), items.join("\n- ")))
    };
    let rows = || tools.iter().flat_map(|tool| tool.notes.iter().map(move |row| (tool, row)));
    let named = |(tool, row): (&ToolReport, &NoteRow)| format!("{} · {}", code(&tool.tool), tell(&row.note));

    let mut blocks =
        vec![format!("# {} {target}", say(Phrase::Title { project: &project.name })), say(Phrase::Untried)];
    blocks.extend(options.environment.map(|environment| say(Phrase::Environment { name: &environment.name })));
    blocks.extend((!project.agents.is_empty()).then(|| say(Phrase::NoAgents)));

    let left_out = rows().filter(|(tool, _)| tool.name.is_none());
    blocks.extend(list("##", Phrase::LeftOut, left_out.map(named).collect()));
    let unguarded = rows().filter(|(_, row)| row.note.loses_a_safeguard());
    blocks.extend(list("##", Phrase::LostSafeguards, unguarded.map(named).collect()));
    let secrets: IndexSet<_> = rows().map(|(_, row)| &row.note).filter(|note| note.names_a_secret()).collect();
    blocks.extend(list("##", Phrase::Secrets, secrets.into_iter().map(tell).collect()));

    for tool in tools.iter().filter(|tool| tool.name.is_some()) {
        blocks.push(format!("## {}", code(&tool.tool)));
        for rows in tool.notes.chunk_by(|one, next| one.fate == next.fate) {
            blocks.extend(list("###", heading(rows[0].fate), rows.iter().map(|row| tell(&row.note)).collect()));
        }
    }
    blocks.join("\n\n") + "\n"
}

fn heading(fate: Treatment) -> Phrase<'static> {
    match fate {
        Treatment::Lost => Phrase::Lost,
        Treatment::Changed => Phrase::Changed,
        Treatment::ToDo => Phrase::ToDo,
        Treatment::Kept => Phrase::Kept,
    }
}

/// A code span, in which nothing is markup. Its fence is longer than any run of backticks inside.
fn code(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    let padding = if longest_run > 0 || text.is_empty() { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}

#[test]
fn every_phrase_has_its_words_in_both_languages() {
    assert_eq!(WORDS.gaps::<Phrase<'_>>(), []);
}
