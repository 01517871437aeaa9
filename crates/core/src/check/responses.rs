//! A tool's rows and sentences, tried on its saved responses.

use indexmap::IndexSet;

use crate::Message;
use crate::call::{self, Exchange, Input};
use crate::state::CallState;
use crate::tool::{Occasion, Tool};

/// Each after its field.
pub(super) fn warnings(tool: &Tool) -> IndexSet<(String, Message)> {
    let mut warnings = IndexSet::new();
    let (mut is_found, mut is_tried) = (vec![false; tool.rows.len()], false);
    for response in &tool.saved_responses {
        let exchange = Exchange::saved(Input::default(), response, tool.timeout);
        let Some(root) = exchange.answer_for(tool).and_then(call::Answer::json) else { continue };
        let trace = call::conclude(tool, &CallState::default(), &exchange);
        is_tried |= trace.has_worked;
        for (index, row) in tool.rows.iter().enumerate() {
            let hides_here = || row.mapping.hide_from_model && row.path.iter().any(|path| !path.find(root).is_empty());
            is_found[index] |= trace.mapped.rows.get(index).map_or_else(hides_here, crate::mapping::Row::is_found);
        }
        for warning in &trace.warnings {
            let sentence = || trace.occasion.map(Occasion::field).unwrap_or_default();
            let field = match warning {
                Message::ReadingUnsuited { name } if trace.spoken.iter().any(|it| it.unsuited.contains(name)) => {
                    sentence()
                }
                Message::PathTooCostly { .. } | Message::FirstPageOnly { .. } | Message::ReadingUnsuited { .. } => {
                    "mappings".into()
                }
                Message::FailureInSuccess { .. } => "savedResponses".into(),
                Message::SpokenVariableUnset { name }
                    if trace.has_worked && tool.variables().any(|own| own == *name) =>
                {
                    sentence()
                }
                _ => continue,
            };
            warnings
                .insert((field, Message::InResponse { response: response.name.clone(), fault: warning.translated() }));
        }
    }
    let rows = tool.rows.iter().zip(is_found).enumerate();
    for (index, (row, _)) in rows.filter(|(_, (row, is_found))| is_tried && !is_found && row.path.is_some()) {
        warnings
            .insert((format!("mappings.{index}.path"), Message::RowFindsNothing { path: row.mapping.path.clone() }));
    }
    warnings
}
