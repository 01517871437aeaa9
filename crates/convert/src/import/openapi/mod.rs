//! OpenAPI 2.0, 3.0 and 3.1. The versions differ in few places, so one reader takes all three.

mod answers;
mod body;
mod document;
mod keywords;
mod parameters;
mod schema;
mod security;
mod server;
mod spelling;
mod style;

use serde_json::Value;
use toolbooth_core::{Message, Result};

use super::cause::Cause;
use super::note::{Note, Notes};
use super::operation::{self, Operation, clip_to};
use super::{Format, Import, Lenient, ReadCounter, first};
use document::Document;

const METHODS: [&str; 9] = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];
/// The keys of an operation or of its path that shape the request.
const REQUEST_KEYS: [&str; 5] = ["parameters", "requestBody", "security", "servers", "consumes"];
const LONGEST_NAME: usize = 80;

/// An operation as the document has it.
#[derive(Clone, Copy)]
struct Source<'a> {
    document: &'a Document<'a>,
    path: &'a str,
    /// What the operations of its path share.
    item: &'a Value,
    method: &'a str,
    operation: &'a Value,
}

pub fn read(root: &Value, progress: &ReadCounter) -> Option<Result<Import>> {
    let version = first([root["openapi"].text(), root["swagger"].text(), root["swaggerVersion"].text()]);
    match version.split('.').next()? {
        "" => None,
        "2" | "3" => Some(read_all(&Document::new(root), progress)),
        _ => Some(Err(Message::UnsupportedVersion { format: format!("OpenAPI {version}") })),
    }
}

/// A schema that stands alone, rewritten with only the keywords that are valid.
pub fn repaired(schema: &Value, notes: &mut Notes) -> Value {
    let mut repaired = schema::convert(&Document::new(schema), "parameters", &[schema], notes);
    // `SchemaRepaired` stands for them all.
    notes.retain(|note| !matches!(note, Note::KeywordLeftOut { .. }));
    repaired.insert("type".into(), "object".into());
    repaired.into()
}

fn read_all<'a>(document: &'a Document<'a>, progress: &ReadCounter) -> Result<Import> {
    let (mut sources, mut notes) = (Vec::new(), Notes::new());
    for (path, written) in document.root["paths"].members().filter(|(path, _)| !path.starts_with("x-")) {
        let mut broken = Notes::new();
        let target = written.get("$ref").map(|_| document.resolve(written, &mut broken));
        if let Some(Note::RefNotFollowed { reference }) = broken.pop() {
            notes.insert(Note::LeftOut { operation: path.into(), cause: Cause::Reference { reference }.words() });
        }
        for item in target.into_iter().chain([written]) {
            let operations = item.members().filter(|(key, member)| is_operation(key, member));
            sources.extend(operations.map(|(method, operation)| Source { document, path, item, method, operation }));
        }
    }
    let mut operations = Vec::new();
    for source in &sources {
        operations.push(read_one(*source));
        document.check_size()?;
        progress.converted(operations.len(), sources.len());
    }
    if let Some(reference) = document.root["paths"]["$ref"].as_str() {
        let cause = Cause::Reference { reference: document::shown(reference) }.words();
        notes.insert(Note::LeftOut { operation: "paths".into(), cause });
    }
    let info = &document.root["info"];
    let title = first([info["title"].text(), "API"]);
    let mut import = operation::gather(Format::OpenApi, title, info["description"].text(), operations)?;
    import.notes.extend(notes);
    Ok(import)
}

/// Also under a method that the standard lacks, so that it is not left out in silence.
fn is_operation(key: &str, member: &Value) -> bool {
    let is_other = key.starts_with("x-") || spelling::nearest(key, &REQUEST_KEYS).is_some();
    let looks_like_one = member.is_object() && !is_other && !matches!(key, "externalDocs" | "summary" | "description");
    looks_like_one || METHODS.contains(&key.to_ascii_lowercase().as_str())
}

fn read_one(source: Source<'_>) -> Operation {
    let mut operation = Operation::default();
    let source = Source { operation: source.document.resolve(source.operation, &mut operation.notes), ..source };
    let text = |key: &str| first([source.operation[key].text(), source.item[key].text()]);
    let (summary, description) = (text("summary"), first([source.operation["description"].text()]));

    operation.set_method(source.method);
    operation.group = source.operation["tags"][0].text().into();
    operation.notes.extend(source.operation["deprecated"].is_on().then_some(Note::Deprecated));
    operation.action.id = text("operationId").into();
    operation.action.name = clip_to(summary.lines().next().unwrap_or_default(), LONGEST_NAME);
    operation.action.description = keywords::prose(first([description, summary, text("description")]));
    source.document.spend(operation.action.description.len());
    server::read(source, &mut operation);
    security::read(source, &mut operation);
    let declared = parameters::declared(source, &mut operation.notes);
    parameters::read(source, &declared, &mut operation);
    body::read(source, &declared, &mut operation);
    security::fix_keys(&mut operation);
    let misspelt = [source.operation, source.item].into_iter().find_map(|it| spelling::misspelt_key(it, &REQUEST_KEYS));
    operation.obstacle = misspelt.or(source.document.take_fault()).or(operation.obstacle.take());
    answers::read(source, &mut operation);
    // A fault in an answer takes nothing from the request.
    source.document.take_fault();
    operation
}

impl<'a> Source<'a> {
    /// A list that the operation, its path or the document may state. The nearest wins.
    fn nearest(self, key: &str) -> &'a [Value] {
        let lists = [self.operation, self.item, self.document.root].map(|owner| owner[key].items());
        lists.into_iter().find(|list| !list.is_empty()).unwrap_or_default()
    }
}

fn is_json(media_type: &str) -> bool {
    let essence = media_type.split(';').next().unwrap_or_default().trim();
    essence.ends_with("json") && !essence.ends_with("ndjson") || essence == "*/*"
}
