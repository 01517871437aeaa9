//! `report.md`.

use indexmap::IndexSet;
use toolbooth_core::project::Project;

use super::wording::{Phrase, Wording};
use super::{NoteRow, ToolReport};
use crate::export::Options;
use crate::export::note::Treatment;

pub fn markdown(target: &str, project: &Project, tools: &[ToolReport], options: Options<'_>) -> String {
    let wording = Wording { locale: options.locale, quote: code };
    let say = |phrase| wording.phrase(&phrase);
    let tell = |row: &NoteRow| wording.note(&row.note, &row.alike);
    let list = |level: &str, heading, items: Vec<String>| {
        (!items.is_empty()).then(|| format!("{level} {}\n\n- {}", say(heading), items.join("\n- ")))
    };
    let rows = || tools.iter().flat_map(|tool| tool.notes.iter().map(move |row| (tool, row)));
    let named = |(tool, row): (&ToolReport, &NoteRow)| format!("{} · {}", code(&tool.tool), tell(row));

    let mut blocks =
        vec![format!("# {} {target}", say(Phrase::Title { project: &project.name })), say(Phrase::Untried)];
    blocks.extend(options.environment.map(|environment| say(Phrase::Environment { name: &environment.name })));
    blocks.extend((!project.agents.is_empty()).then(|| say(Phrase::NoAgents)));

    let left_out = rows().filter(|(tool, _)| tool.name.is_none());
    blocks.extend(list("##", Phrase::LeftOut, left_out.map(named).collect()));
    let unguarded = rows().filter(|(_, row)| row.note.loses_a_safeguard());
    blocks.extend(list("##", Phrase::LostSafeguards, unguarded.map(named).collect()));
    let secrets: IndexSet<_> = rows().filter(|(_, row)| row.note.names_a_secret()).map(|(_, row)| tell(row)).collect();
    blocks.extend(list("##", Phrase::Secrets, secrets.into_iter().collect()));

    for tool in tools.iter().filter(|tool| tool.name.is_some()) {
        blocks.push(format!("## {}", code(&tool.tool)));
        for rows in tool.notes.chunk_by(|one, next| one.fate == next.fate) {
            blocks.extend(list("###", heading(rows[0].fate), rows.iter().map(tell).collect()));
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
