//! An operation's example answers.

use serde_json::{Map, Value};
use toolbooth_core::wire::JSON;

use super::document::Document;
use super::{Source, is_json};
use crate::import::note::Notes;
use crate::import::operation::Operation;
use crate::import::{Lenient, responses};

/// Bounds on an answer that is put together from the examples of its fields.
const DEEPEST: usize = 6;
const MOST_NODES: usize = 400;

pub fn read(source: Source<'_>, operation: &mut Operation) {
    // A reference that is broken in an answer takes nothing from the request.
    let (document, notes) = (source.document, &mut Notes::new());
    let mut offered: Vec<_> = source.nearest("produces").iter().map(Value::text).collect();
    for (code, response) in source.operation["responses"].members() {
        let is_alone = source.operation["responses"].members().count() == 1;
        let code = if code == "default" && is_alone { "200".into() } else { code.replace(['X', 'x'], "0") };
        let Ok(status) = code.parse::<u16>() else { continue };
        let response = document.resolve(response, notes);
        if status < 300 {
            offered.extend(response["content"].members().map(|(media_type, _)| media_type));
        }
        let mut add = |name: &str, media_type: &str, example: &Value| {
            let saved = responses::new(name, status, media_type, example);
            document.spend(saved.body.len());
            operation.action.shared.saved_responses.push(saved);
        };
        let content = if document.is_swagger() { &response["examples"] } else { &response["content"] };
        let (media_type, media) =
            content.members().min_by_key(|(media_type, _)| !is_json(media_type)).unwrap_or((JSON, &Value::Null));
        let stated = if document.is_swagger() { media } else { &media["example"] };
        let schema = response.get("schema").unwrap_or(&media["schema"]);
        if !stated.is_null() {
            add("", media_type, stated);
        } else if media["examples"].is_object() {
            for (name, example) in media["examples"].members() {
                document.resolve(example, notes).get("value").inspect(|value| add(name, media_type, value));
            }
        } else if let Some(example) = document.parts(&[schema], notes).example() {
            add("", media_type, example);
        } else if status < 300 && is_json(media_type) && document.affords_detail() {
            Sampler { document, nodes: 0 }.sample(&[schema], DEEPEST).inspect(|example| add("", media_type, example));
        }
    }
    // An API that has several forms of answer may not pick JSON by itself.
    let json = offered.iter().find(|media_type| is_json(media_type) && !media_type.contains('*'));
    if let Some(json) = json.filter(|json| **json != JSON || offered.iter().any(|other| other != *json)) {
        operation.add_header("Accept", json);
    }
}

struct Sampler<'d, 'a> {
    document: &'d Document<'a>,
    nodes: usize,
}

impl<'a> Sampler<'_, 'a> {
    /// Holds only what the document gives an example of: nothing is made up.
    fn sample(&mut self, schemas: &[&'a Value], depth: usize) -> Option<Value> {
        self.nodes += 1;
        let depth = depth.checked_sub(1).filter(|_| self.nodes <= MOST_NODES)?;
        let parts = self.document.parts(schemas, &mut Notes::new());
        if let Some(example) = parts.example() {
            return (parts.get("writeOnly") != true).then(|| example.clone());
        }
        if let Some(items) = parts.all("items").next() {
            return self.sample(&[items], depth).map(|item| vec![item].into());
        }
        let sampled = |(name, schemas): (&str, Vec<_>)| Some((name.to_owned(), self.sample(&schemas, depth)?));
        let members: Map<_, _> = parts.properties().into_iter().filter_map(sampled).collect();
        if members.is_empty() { self.sample(&[&parts.choices().next()?[0]], depth) } else { Some(members.into()) }
    }
}
