//! An XML answer as JSON. No DTD is read, so no entity is fetched or expanded.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use regex::Regex;
use serde_json::{Map, Value};

use crate::{Message, Result, json, limits};

#[derive(Default)]
struct Element {
    name: String,
    members: Map<String, Value>,
    text: String,
}

/// The names that these paths index or iterate, as `door` in `$.door[*].pin`.
pub fn lists_in<'a>(paths: impl Iterator<Item = &'a String>) -> Vec<String> {
    static INDEXED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"([\w-]+)(?:['"]\])?\[\s*[*?:0-9-]"#).expect("a valid pattern"));
    let names: BTreeSet<_> = paths.flat_map(|path| INDEXED.captures_iter(path).map(|it| it[1].to_owned())).collect();
    names.into_iter().collect()
}

/// An element that `lists` names is an array even when it stands alone, so a path reaches into one as into many.
pub fn to_json(text: &str, lists: &[String]) -> Result<Value> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut parents, mut current) = (Vec::new(), Element::default());
    let mut values = 0;
    loop {
        match reader.read_event().map_err(invalid)? {
            Event::Start(_) if parents.len() == limits::XML_DEPTH => {
                return Err(Message::TooDeep { limit: limits::XML_DEPTH });
            }
            // A maintenance or sign-in page can be well formed too.
            Event::Start(tag) if parents.is_empty() && tag.local_name().as_ref().eq_ignore_ascii_case("html") => {
                return Err(invalid("it is a web page"));
            }
            Event::Start(tag) => parents.push(std::mem::replace(&mut current, Element::open(&tag)?)),
            Event::End(_) => {
                let child = std::mem::replace(&mut current, parents.pop().unwrap_or_default());
                values += 1 + child.members.keys().filter(|key| key.starts_with('@')).count();
                json::require_few(values)?;
                current.add(child, lists);
            }
            Event::Text(text) => current.text.push_str(&text.xml10_content()),
            Event::CData(text) => current.text.push_str(&text.xml10_content()),
            Event::GeneralRef(reference) => {
                match (reference.resolve_char_ref().map_err(invalid)?, reference.xml10_content()) {
                    (Some(sign), _) => current.text.push(sign),
                    (None, name) => {
                        current.text += &resolve_xml_entity(&name).map_or_else(|| format!("&{name};"), Into::into);
                    }
                }
            }
            Event::Eof if parents.is_empty() && current.members.len() == 1 && current.text.trim().is_empty() => {
                return Ok(current.members.into());
            }
            Event::Eof => return Err(invalid("it is not one whole element")),
            Event::Empty(_) | Event::Comment(_) | Event::Decl(_) | Event::PI(_) | Event::DocType(_) => {}
        }
    }
}

impl Element {
    fn open(tag: &BytesStart<'_>) -> Result<Self> {
        let mut element = Self { name: tag.local_name().as_ref().into(), ..Self::default() };
        // That check compares every pair.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(invalid)?;
            if attribute.key.as_namespace_binding().is_none() {
                let value =
                    attribute.normalized_value(XmlVersion::Implicit1_0).unwrap_or_else(|_| attribute.value.clone());
                element.members.insert(format!("@{}", attribute.key.local_name().as_ref()), value.into());
            }
        }
        Ok(element)
    }

    fn add(&mut self, Self { name, mut members, text }: Self, lists: &[String]) {
        let text = text.trim();
        let value = if members.is_empty() {
            Value::from(text)
        } else {
            members.extend((!text.is_empty()).then(|| ("#text".into(), text.into())));
            members.into()
        };
        match self.members.get_mut(&name) {
            Some(Value::Array(items)) => items.push(value),
            Some(first) => *first = vec![first.take(), value].into(),
            None if lists.contains(&name) => _ = self.members.insert(name, vec![value].into()),
            None => _ = self.members.insert(name, value),
        }
    }
}

fn invalid(cause: impl std::fmt::Display) -> Message {
    Message::InvalidXml { detail: cause.to_string() }
}
