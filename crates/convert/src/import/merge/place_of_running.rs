//! What only the gateway can do is imported only into a project that runs there.

use toolbooth_core::json;
use toolbooth_core::project::{Action, AnswerFormat, Location, Pair, RunsOn, SavedResponse};
use toolbooth_core::template::{self, CallValue, Supplier, Template};

use crate::import::Note;

/// Gives what had to be left out.
pub fn fit(action: &mut Action, runs_on: RunsOn) -> Vec<Note> {
    let mut successes = action.shared.saved_responses.iter().filter(|response| !response.is_failure()).peekable();
    let is_xml = |response: &SavedResponse| response.content_type().contains("xml");
    let answers_xml = successes.peek().is_some() && successes.all(is_xml);
    if runs_on.is_gateway() {
        action.shared.parse = answers_xml.then_some(AnswerFormat::Xml);
        let keys = action.dynamic_params.extract_if(.., |param| {
            param.location == Some(Location::Header) && param.wire_name().to_lowercase().contains("idempoten")
        });
        let value = template::hole(CallValue::Key.name());
        action.headers.extend(keys.map(|key| Pair {
            name: key.wire_name().into(),
            value: value.clone(),
            ..Pair::default()
        }));
        return Vec::new();
    }
    let is_of_call =
        |text: &str| Template::new(text).sole_hole().is_some_and(|name| Supplier::of(name).needs_gateway());
    let headers = action.headers.extract_if(.., |header| is_of_call(&header.value)).map(|header| header.name);
    let fixed = action
        .fixed_params
        .extract_if(.., |it| it.location != Some(Location::Path) && is_of_call(&json::text(&it.value)));
    let left_out = headers.chain(fixed.map(|fixed| fixed.name)).map(|name| Note::OnlyOnGateway { name });
    left_out.chain(answers_xml.then_some(Note::XmlAnswer)).collect()
}
