//! A scenario's check as fields, so that nobody writes a matcher or any other JSON.

use serde::{Deserialize, Serialize};
use serde_json::{Number, Value, json};
use toolbooth_core::path::{TrailStep, steps_from};
use toolbooth_core::project::matcher::{self, Matcher};
use toolbooth_core::scenario::CheckId;
use toolbooth_core::{Message, Result, json};
use ts_rs::TS;

use crate::typed_number;

/// Past these, a field is left as it is, or goes with the list or the group around it.
const MOST_FIELDS: usize = 300;

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct CheckForm {
    pub id: CheckId,
    /// One for a plain check. JSON has one for each of its nodes, the outer ones first.
    pub fields: Vec<FieldTest>,
    /// Those that it may use.
    pub tests: Vec<Test>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct FieldTest {
    pub pointer: String,
    pub label: String,
    pub depth: usize,
    /// A list or a group. With any test but `equals`, the fields inside it do not count.
    pub container: bool,
    pub test: Test,
    pub value: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Test {
    Equals,
    Contains,
    Matches,
    AtLeast,
    Type,
}

impl Test {
    /// With the text of its operand. None when `expected` is a plain value.
    pub(crate) fn of_matcher(expected: &Value) -> Option<(Self, String)> {
        Some(match Matcher::read(expected).ok()?.first()? {
            Matcher::Type(name) => (Self::Type, (*name).into()),
            Matcher::Matches(pattern) => (Self::Matches, pattern.as_str().into()),
            Matcher::Contains(text) => (Self::Contains, (*text).into()),
            Matcher::AtLeast(least) => (Self::AtLeast, least.to_string()),
        })
    }
}

impl CheckForm {
    pub fn new(id: CheckId, expected: &Value, actual: Option<&Value>) -> Self {
        let matchers = [Test::Contains, Test::Matches, Test::AtLeast, Test::Type];
        let tests = [Test::Equals].into_iter().chain(matchers.into_iter().filter(|_| id.kind.takes_matchers()));
        let mut form = Self { tests: tests.collect(), id, fields: Vec::new() };
        form.add_fields(expected, actual, "", "", 0);
        form
    }

    /// `expected`, which the form was made from, with the fields that were changed.
    pub fn read(&self, expected: &Value, actual: Option<&Value>) -> Result<Value> {
        let (before, mut edited) = (Self::new(self.id.clone(), expected, actual).fields, expected.clone());
        let mut replaced: Option<&str> = None;
        for field in self.fields.iter().filter(|field| !before.contains(field)) {
            if replaced.is_some_and(|outer| field.pointer.strip_prefix(outer).is_some_and(|it| it.starts_with('/'))) {
                continue;
            }
            let node = edited.pointer_mut(&field.pointer).ok_or(Message::UnknownCheck)?;
            let actual = actual.and_then(|actual| actual.pointer(&field.pointer));
            *node = field.read(node, actual, self.id.kind.is_structured())?;
            replaced = Some(field.pointer.as_str()).filter(|_| field.test != Test::Equals);
        }
        Ok(edited)
    }

    fn add_fields(&mut self, expected: &Value, actual: Option<&Value>, pointer: &str, label: &str, depth: usize) {
        let (matcher, is_structured) = (Test::of_matcher(expected), self.id.kind.is_structured());
        let shape = if matcher.is_some() { actual } else { Some(expected) };
        let container = is_structured && shape.is_some_and(json::is_container);
        let is_open = container && matcher.is_none();
        let plain = || (Test::Equals, if container { String::new() } else { json::text(expected).into() });
        let (test, value) = matcher.unwrap_or_else(plain);
        self.fields.push(FieldTest { pointer: pointer.into(), label: label.into(), depth, container, test, value });
        for (step, child) in steps_from(expected).filter(|_| is_open) {
            let (token, label, actual) = match step {
                TrailStep::Key(key) => {
                    let meant = matcher::meant_key(key);
                    (
                        key.replace('~', "~0").replace('/', "~1"),
                        meant.replace('_', " "),
                        actual.and_then(|it| it.get(meant)),
                    )
                }
                TrailStep::Index(index) => {
                    (index.to_string(), (index + 1).to_string(), actual.and_then(|it| it.get(index)))
                }
            };
            if self.fields.len() < MOST_FIELDS {
                self.add_fields(child, actual, &format!("{pointer}/{token}"), &label, depth + 1);
            }
        }
    }
}

impl FieldTest {
    fn read(&self, before: &Value, actual: Option<&Value>, is_structured: bool) -> Result<Value> {
        let text = &self.value;
        Ok(match self.test {
            Test::Contains if text.is_empty() => return Err(Message::EmptyLine),
            Test::Contains => json!({ "$contains": text }),
            Test::Type => json!({ "$type": text }),
            Test::Matches => {
                regex::Regex::new(text).map_err(|_| Message::InvalidPattern { pattern: text.clone() })?;
                json!({ "$matches": text })
            }
            Test::AtLeast => json!({ "$atLeast": typed_number::read::<Number>(text)? }),
            Test::Equals if self.container && Test::of_matcher(before).is_none() => before.clone(),
            Test::Equals if self.container => actual.map(matcher::exactly).unwrap_or_default(),
            // What is typed keeps the type that the field has.
            Test::Equals
                if actual.unwrap_or(before).is_number()
                    && let Some(number) = typed_number::read_if_any(text)? =>
            {
                number.into()
            }
            Test::Equals if is_structured && !actual.unwrap_or(before).is_string() => {
                let typed = json::parse(if text.is_empty() { "null" } else { text });
                typed.ok().filter(|typed| !json::is_container(typed)).unwrap_or_else(|| text.as_str().into())
            }
            Test::Equals => text.as_str().into(),
        })
    }
}
