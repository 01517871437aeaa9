//! A FastAPI program, for pydantic 2, that receives a Function tool's request.

use std::collections::{HashMap, HashSet};

use heck::ToUpperCamelCase;
use percent_encoding::percent_decode_str;
use serde_json::Value;
use toolbooth_core::project::Function;
use toolbooth_core::{json, names};

use super::{alternatives, is_required, referenced, type_of};

/// Python's keywords, the type names used here, and what a pydantic model already has.
const RESERVED: &str = "and as assert async await break class continue def del elif else except finally for from \
    global if import in is lambda nonlocal not or pass raise return try while with yield \
    bool dict float int list str construct copy json schema validate";

/// JSON Schema's keywords and pydantic's names for them, by the type that they apply to.
const TEXT_LIMITS: [(&str, &str); 2] = [("minLength", "min_length"), ("maxLength", "max_length")];
const LIST_LIMITS: [(&str, &str); 2] = [("minItems", "min_length"), ("maxItems", "max_length")];
const NUMBER_LIMITS: [(&str, &str); 4] =
    [("minimum", "ge"), ("maximum", "le"), ("exclusiveMinimum", "gt"), ("exclusiveMaximum", "lt")];

pub fn program(function: &Function, path: &str) -> String {
    let schema = function.schema();
    let mut models = Models { root: &schema, classes: Vec::new(), names: HashSet::new(), by_ref: HashMap::new() };
    let name = Some(names::snake_case(&function.name)).filter(|name| !name.is_empty()).unwrap_or("tool".into());
    let arguments = models.class(&schema, &format!("{}Arguments", name.to_upper_camel_case()));
    let (classes, route) =
        (models.classes.join("\n\n\n"), json::compact(&percent_decode_str(path).decode_utf8_lossy()));

    let used =
        |names: &[&'static str]| -> Vec<_> { names.iter().copied().filter(|name| classes.contains(name)).collect() };
    let typing = used(&["Annotated", "Any", "Literal", "Optional", "Union"]).join(", ");
    let typing = if typing.is_empty() { typing } else { format!("from typing import {typing}\n") };
    let pydantic = used(&["BaseModel", "ConfigDict", "Field"]).join(", ");
    let Bearer { variable, modules, fastapi, token, header, check } = Bearer::of(function);
    let standard = format!("{modules}{typing}");
    let gap = if standard.is_empty() { "" } else { "\n" };
    format!(
        r#"# pip install fastapi uvicorn
# {variable}uvicorn receiver:app --port 8000
{standard}{gap}from fastapi import FastAPI{fastapi}
from pydantic import {pydantic}

app = FastAPI()
{token}

{classes}


@app.post({route})
def handle_{name}(arguments: {arguments}{header}):
{check}    # Do the work here. Keep the answer short: the model reads all of it.
    return {{"ok": True}}
"#
    )
}

/// The pieces of the program that check the credential.
#[derive(Default)]
struct Bearer {
    variable: &'static str,
    modules: &'static str,
    fastapi: &'static str,
    token: &'static str,
    header: &'static str,
    check: &'static str,
}

impl Bearer {
    fn of(function: &Function) -> Self {
        function.credential().map_or_else(Self::default, |_| Self {
            variable: "TOOL_TOKEN=... ",
            modules: "import os\nimport secrets\n",
            fastapi: ", Header, HTTPException",
            token: "EXPECTED = \"Bearer \" + os.environ[\"TOOL_TOKEN\"]\n",
            header: ", authorization: str = Header(\"\")",
            check: "    if not secrets.compare_digest(authorization.encode(), EXPECTED.encode()):\n        \
                    raise HTTPException(401, \"wrong or missing token\")\n",
        })
    }
}

struct Models<'a> {
    root: &'a Value,
    /// Each after those that it uses.
    classes: Vec<String>,
    names: HashSet<String>,
    by_ref: HashMap<String, String>,
}

impl Models<'_> {
    fn class(&mut self, object: &Value, wanted: &str) -> String {
        let name = names::unique(wanted, |name| self.names.contains(name));
        self.names.insert(name.clone());
        let mut lines = vec![format!("class {name}(BaseModel):")];
        if object["additionalProperties"] == false {
            lines.push("model_config = ConfigDict(extra=\"forbid\")".into());
        }
        let mut attributes = HashSet::new();
        for (key, property) in object["properties"].as_object().into_iter().flatten() {
            let attribute = names::unique(&attribute_name(key), |name| attributes.contains(name));
            let annotation = self.annotation(property, &format!("{name}{}", attribute.to_upper_camel_case()));
            let alias = (attribute != *key).then(|| json::compact(key));
            lines.push(match (is_required(object, key), alias) {
                (true, None) => format!("{attribute}: {annotation}"),
                (true, Some(alias)) => format!("{attribute}: {annotation} = Field(alias={alias})"),
                (false, None) => format!("{attribute}: Optional[{annotation}] = None"),
                (false, Some(alias)) => format!("{attribute}: Optional[{annotation}] = Field(None, alias={alias})"),
            });
            attributes.insert(attribute);
        }
        if lines.len() == 1 {
            lines.push("pass".into());
        }
        self.classes.push(lines.join("\n    "));
        name
    }

    fn annotation(&mut self, schema: &Value, class: &str) -> String {
        if let Some(target) = referenced(self.root, schema) {
            let reference = schema["$ref"].to_string();
            if let Some(known) = self.by_ref.get(&reference) {
                return known.clone();
            }
            // What a schema that refers to itself finds on the way round.
            self.by_ref.insert(reference.clone(), "Any".into());
            let annotation = self.annotation(target, class);
            self.by_ref.insert(reference, annotation.clone());
            return annotation;
        }
        let choices =
            json::children(&schema["enum"]).chain(schema.get("const")).map(literal).collect::<Option<Vec<_>>>();
        if let Some(choices) = choices.filter(|choices| !choices.is_empty()) {
            return format!("Literal[{}]", choices.join(", "));
        }
        let options: Vec<_> = match (schema["type"].as_array(), alternatives(schema), type_of(schema)) {
            (Some(kinds), ..) => kinds.iter().map(|kind| self.of_type(schema, kind.as_str(), class)).collect(),
            (None, Some(options), None) => options.iter().map(|option| self.annotation(option, class)).collect(),
            (.., kind) => return self.of_type(schema, kind, class),
        };
        format!("Union[{}]", options.join(", "))
    }

    fn of_type(&mut self, schema: &Value, kind: Option<&str>, class: &str) -> String {
        match kind {
            Some("string") => limited("str", schema, &TEXT_LIMITS),
            Some("integer") => limited("int", schema, &NUMBER_LIMITS),
            Some("number") => limited("float", schema, &NUMBER_LIMITS),
            Some("boolean") => "bool".into(),
            Some("null") => "None".into(),
            Some("array") => {
                limited(&format!("list[{}]", self.annotation(&schema["items"], class)), schema, &LIST_LIMITS)
            }
            Some("object") if schema.get("properties").is_some() => self.class(schema, class),
            Some("object") => "dict[str, Any]".into(),
            _ => "Any".into(),
        }
    }
}

fn limited(base: &str, schema: &Value, keywords: &[(&str, &str)]) -> String {
    let limit = |(keyword, name): &(&str, &str)| Some(format!("{name}={}", schema[keyword].as_number()?));
    // pydantic runs patterns on the same engine as this crate, and stops at one that it cannot compile.
    let pattern = schema["pattern"].as_str().filter(|pattern| base == "str" && regex::Regex::new(pattern).is_ok());
    let pattern = pattern.map(|pattern| format!("pattern={}", json::compact(&pattern)));
    let limits: Vec<_> = keywords.iter().filter_map(limit).chain(pattern).collect();
    if limits.is_empty() { base.into() } else { format!("Annotated[{base}, Field({})]", limits.join(", ")) }
}

fn literal(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some("None".into()),
        Value::Bool(yes) => Some(if *yes { "True" } else { "False" }.into()),
        Value::Number(_) | Value::String(_) => Some(value.to_string()),
        Value::Array(_) | Value::Object(_) => None,
    }
}

fn attribute_name(key: &str) -> String {
    let name = names::snake_case(key);
    let is_free = !name.is_empty() && !name.starts_with("model_") && !RESERVED.split(' ').any(|word| word == name);
    if is_free { name } else { format!("field_{name}") }
}
