//! Vapi's API request tools. The model fills one `body`, even for a GET, and the URL reads it with Liquid.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::{Value, json};
use toolbooth_core::project::{ArrayStyle, Cleanup};
use toolbooth_core::tool::Tool;
use toolbooth_core::wire::encode;
use toolbooth_core::{json, names::unique};

use crate::export::format::{Format, Source};
use crate::export::gateway::{self, Gateway};
use crate::export::note::{Expressed, Note, Notes};
use crate::export::request::{self, Argument, Field, Filling, Piece, Request, Scheme, Url};
use crate::export::schema::{self, Dialect, Object, Schema};
use crate::export::{answer, liquid, names};

const LONGEST_VARIABLE: usize = 40;
const FORMATS: [&str; 9] = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];

/// Its SDK lacks `minimum`, which its guide to API request tools uses.
const DIALECT: Dialect = Dialect {
    also_keeps: |keyword, value| match keyword {
        "format" => FORMATS.iter().any(|format| value == format),
        _ => matches!(keyword, "title" | "pattern" | "minimum"),
    },
    has_unions: false,
};

const FUNCTION_DIALECT: Dialect =
    Dialect { also_keeps: |keyword, value| keyword != "minimum" && (DIALECT.also_keeps)(keyword, value), ..DIALECT };

pub const FORMAT: Format =
    Format { title: "Vapi", longest_name: 40, entry: |source, notes| entry(&source, notes), served: Some(served) };

fn entry(source: &Source<'_>, notes: &mut Notes) -> Expressed<Value> {
    let request = Request::new(source, DIALECT.has_unions, notes)?;
    if request.is_form {
        notes.refuse(Note::FormRefused);
    }
    let (headers, credential) = headers(&request, notes);
    let variables = source.tool.needed_variables().iter().map(|name| variable(name, notes)).collect();
    let is_sent = request.method.expects_body();
    let mut body = Body { schema: Object::default(), is_sent, variables, in_url: HashMap::new(), notes };
    let fixed = body.add_fields(request.body);
    let url = body.url(request.url, request.query);
    let body = body.schema;

    let mut entry = json!({
        "type": "apiRequest",
        "name": source.name,
        "description": source.description,
        "method": request.method,
        "url": url,
        "timeoutSeconds": request::timeout(source.tool, Duration::from_secs(1), 1..=300, notes),
    });
    let aliases = aliases(source.tool, notes);
    let optional = [
        ("headers", (!headers.is_empty()).then(|| headers.finish().into())),
        ("body", (is_sent || !body.is_empty()).then(|| body.finish().into())),
        ("parameters", (!fixed.is_empty()).then(|| fixed.into())),
        ("messages", fallback(source.tool, notes)),
        ("credentialId", credential.map(Value::from)),
        ("variableExtractionPlan", (!aliases.is_empty()).then(|| json!({ "aliases": aliases }))),
    ];
    optional.into_iter().filter_map(|(key, value)| Some((key, value?))).for_each(|(key, value)| entry[key] = value);
    Ok(entry)
}

/// A function tool, which has Vapi send the whole phone call beside the arguments.
fn served(
    Source { tool, name, description, mut parameters }: Source<'_>,
    gateway: &Gateway<'_>,
    notes: &mut Notes,
) -> Value {
    schema::fit_root(&mut parameters, notes, |property, at, notes| {
        schema::narrow(property, at, notes, FUNCTION_DIALECT);
    });
    if parameters["properties"].get("bot_say").is_some() {
        notes.refuse(Note::NameReserved { name: "bot_say".into() });
    }
    let hidden = tool.spoken_hidden(gateway.toolbox.variables());
    notes.extend(hidden.map(|(_, name)| Note::HiddenInHistory { variable: name.into() }));
    let mut said = |sentence| gateway::fixed(sentence, notes).map(|text| liquid::template(text, str::to_owned));
    let (waiting, failure) = (said(&tool.speech.waiting), said(&tool.speech.failure));
    // An empty one silences Vapi's own filler.
    let waiting = json!({ "type": "request-start", "content": waiting.unwrap_or_default() });
    let failure = failure.map(|content| json!({ "type": "request-failed", "content": content }));
    let messages: Value = [waiting].into_iter().chain(failure).collect();
    json!({
        "type": "function",
        "async": false,
        "function": { "name": name, "description": description, "parameters": parameters },
        "server": {
            "url": format!("{}/vapi", gateway.url),
            "timeoutSeconds": gateway.timeout(tool, 1..=300, notes),
            "headers": gateway::key_in_clear(notes),
        },
        "messages": messages,
    })
}

/// Vapi does not document which variables such a message can read, so one with a hole is left to the prompt.
fn fallback(tool: &Tool, notes: &mut Notes) -> Option<Value> {
    let sentence = Some(&tool.speech.failure).filter(|it| !it.as_str().trim().is_empty() && !it.has_holes())?;
    notes.add(Note::FallbackSpoken);
    Some(json!([{ "type": "request-failed", "content": template(sentence.as_str(), notes) }]))
}

/// Also gives the credential that signs in.
fn headers(request: &Request, notes: &mut Notes) -> (Object, Option<String>) {
    let (mut headers, mut credential) = (Object::default(), None);
    let fixed = |text: String| json!({ "type": "string", "value": text });
    for Field { name, filling } in &request.headers {
        match filling {
            Filling::Fixed(text) => headers.add(name, fixed(template(&json::text(text), notes)), false),
            Filling::Argument(argument) => {
                notes.param_named(&argument.name, name);
                headers.add(name, narrowed(argument, notes), argument.required);
            }
        }
    }
    for secret in &request.secrets {
        match &secret.scheme {
            Scheme::OAuth(oauth) => credential = Some(secret.connection(oauth, notes)),
            // A tool has one credential.
            _ if credential.is_some() => {
                headers.add(&secret.header, fixed(template(&secret.in_clear(notes), notes)), false);
            }
            Scheme::Bearer | Scheme::Basic { .. } | Scheme::Key | Scheme::Text(_) => {
                let (placeholder, header) = (secret.placeholder(), secret.header.clone());
                credential = Some(placeholder.clone());
                notes.add(Note::CredentialToCreate { placeholder, header, content: secret.content() });
            }
        }
    }
    (headers, credential)
}

/// Every argument but the headers. Liquid sees them and the call's variables in one scope.
struct Body<'a> {
    schema: Object,
    is_sent: bool,
    variables: Vec<String>,
    /// The names in Liquid of the arguments that the URL reads.
    in_url: HashMap<String, String>,
    notes: &'a mut Notes,
}

impl Body<'_> {
    /// Gives the fixed ones, which Vapi merges into the body without showing them to the model.
    fn add_fields(&mut self, fields: Vec<Field>) -> Vec<Value> {
        let mut fixed = Vec::new();
        for Field { name, filling } in fields {
            match filling {
                Filling::Argument(_) if self.variables.contains(&name) => {
                    self.notes.refuse(Note::VariableShadowed { name });
                }
                Filling::Argument(argument) => {
                    self.notes.param_named(&argument.name, &name);
                    self.schema.add(&name, narrowed(&argument, self.notes), argument.required);
                }
                Filling::Fixed(Value::Null) => self.notes.refuse(Note::ValueRefused { name }),
                Filling::Fixed(mut value) => {
                    json::visit_texts(&mut value, &mut |text| *text = template(text, self.notes));
                    fixed.push(json!({ "key": name, "value": value }));
                    // A fixed value overrides an argument of its name.
                    self.variables.push(name);
                }
            }
        }
        fixed
    }

    /// Gives the argument's name in Liquid.
    fn add_for_url(&mut self, argument: &Argument) -> String {
        if let Some(name) = self.in_url.get(&argument.name) {
            return name.clone();
        }
        let is_taken = |name: &str| {
            self.schema.has(name) || self.variables.iter().any(|each| each == name) || liquid::is_reserved(name)
        };
        let name = unique(&names::legal(&argument.name, ""), is_taken);
        self.notes.param_named(&argument.name, &name);
        if self.is_sent {
            self.notes.add(Note::AlsoInBody { name: name.clone() });
        }
        self.schema.add(&name, narrowed(argument, self.notes), argument.required);
        self.in_url.insert(argument.name.clone(), name.clone());
        name
    }

    fn url(&mut self, mut url: Url, query: Vec<Field>) -> String {
        let mut arguments = Vec::new();
        for Field { name, filling } in query {
            match filling {
                Filling::Fixed(value) => url.push_field(&name, &value),
                Filling::Argument(argument) => arguments.push((encode(&name), argument)),
            }
        }
        let mut text = String::new();
        for piece in &url.pieces {
            text += &self.piece(piece, text.contains('?'));
        }
        // What is always sent comes first, so that the rest can each start with `&`.
        arguments.sort_by_key(|(_, argument)| !is_always_sent(argument));
        for (index, (key, argument)) in arguments.iter().enumerate() {
            let opens = index == 0 && !url.has_query();
            text += if opens { "?" } else { "" };
            text += &self.query_field(if opens && is_always_sent(argument) { "" } else { "&" }, key, argument);
        }
        text
    }

    fn piece(&mut self, piece: &Piece, is_in_query: bool) -> String {
        let (value, is_list) = match piece {
            Piece::Text(text) => return text.clone(),
            Piece::Variable(name) => (variable(name, self.notes), false),
            Piece::Argument(argument) => (self.add_for_url(argument), argument.is_array()),
        };
        let join = if is_list { " | join: ','" } else { "" };
        // `url_encode` writes a space as `+`, which a path does not read as one.
        let spaces = if is_in_query { "" } else { " | replace: '+', '%20'" };
        let commas = if is_list && !is_in_query { " | replace: '%2C', ','" } else { "" };
        liquid::output(&format!("{value}{join} | url_encode{spaces}{commas}"))
    }

    fn query_field(&mut self, separator: &str, key: &str, argument: &Argument) -> String {
        let name = self.add_for_url(argument);
        let field = |value: &str| format!("{separator}{key}={}", liquid::output(&format!("{value} | url_encode")));
        let whole = if argument.is_array() { field(&format!("{name} | join: ','")) } else { field(&name) };
        if is_always_sent(argument) {
            return whole;
        }
        self.notes.add(Note::ConfirmLiquid { name: name.clone() });
        if is_repeated(argument) {
            format!("{{% for item in {name} %}}{}{{% endfor %}}", field("item"))
        } else {
            format!("{{% if {name} != nil %}}{whole}{{% endif %}}")
        }
    }
}

fn is_repeated(argument: &Argument) -> bool {
    argument.is_array() && argument.style != ArrayStyle::Comma
}

fn is_always_sent(argument: &Argument) -> bool {
    argument.required && !is_repeated(argument)
}

fn narrowed(argument: &Argument, notes: &mut Notes) -> Schema {
    let mut narrowed = argument.schema.clone();
    schema::narrow(&mut narrowed, &argument.place(), notes, DIALECT);
    narrowed
}

fn template(text: &str, notes: &mut Notes) -> String {
    liquid::template(text, |name| variable(name, notes))
}

/// It depends on the name alone, so that the tool which sets a variable and those which read it agree.
fn variable(name: &str, notes: &mut Notes) -> String {
    if liquid::is_identifier(name) && !liquid::is_reserved(name) && name.len() <= LONGEST_VARIABLE {
        return name.into();
    }
    let legal = names::legal(name, "");
    let to = names::marked(&if legal.starts_with('_') { format!("v{legal}") } else { legal }, name, LONGEST_VARIABLE);
    notes.add(Note::VariableRenamed { from: name.into(), to: to.clone() });
    to
}

fn aliases(tool: &Tool, notes: &mut Notes) -> Vec<Value> {
    let mut aliases = Vec::new();
    for reading in answer::readings(tool) {
        let Some(path) = liquid::path(&reading.steps).filter(|_| reading.is_whole) else {
            reading.note_lost(notes);
            continue;
        };
        let filter = match reading.mapping.cleanup {
            _ if reading.mapping.items.is_some() => " | json",
            Some(Cleanup::Lowercase) => " | downcase",
            Some(Cleanup::Trim) => " | strip",
            _ => "",
        };
        if filter.is_empty() || reading.mapping.items.is_some() {
            reading.note_copied(notes);
        } else {
            notes.add(Note::Variable { variable: reading.mapping.variable.clone() });
        }
        let key = variable(&reading.mapping.variable, notes);
        aliases.push(json!({ "key": key, "value": liquid::output(&format!(" {path}{filter} ")) }));
    }
    answer::note_output_variable(tool, notes);
    aliases
}
