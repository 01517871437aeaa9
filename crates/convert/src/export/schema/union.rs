//! A choice between objects that one of their properties tells apart.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::flatten::const_as_enum;
use super::{Schema, flatten, from, kind, list};
use crate::export::note::Notes;

/// `schema` as `anyOf` and `discriminator`, with what stands beside its branches written into each. None for any
/// other schema. References must be written out first.
pub fn tagged_union(schema: &Schema) -> Option<Schema> {
    let keyword = ["oneOf", "anyOf"].into_iter().find(|keyword| schema.contains_key(*keyword))?;
    let mut common = schema.clone();
    common.retain(|other, _| ![keyword, "description", "discriminator"].contains(&other.as_str()));
    let branches = list(schema, keyword).iter().filter(|branch| branch["type"] != "null");
    let branches: Vec<_> = branches.map(|branch| whole(json!({ "allOf": [branch, common] }))).collect();
    let tells_apart = |name: &&Value| {
        let tags: Option<HashSet<_>> = branches.iter().map(|branch| tag(branch, name)).collect();
        tags.is_some_and(|tags| tags.len() == branches.len())
    };
    let discriminator = list(branches.get(1)?, "required").iter().find(tells_apart)?;
    let mut union = from(json!({ "anyOf": branches, "discriminator": discriminator }));
    union.extend(schema.get("description").map(|text| ("description".into(), text.clone())));
    Some(union)
}

fn whole(schema: Value) -> Schema {
    let mut schema = from(schema);
    flatten(&mut schema, "", &mut Notes::default());
    const_as_enum(&mut schema);
    schema
}

/// The one text that a required property can be.
fn tag(branch: &Schema, name: &Value) -> Option<String> {
    let is_required = kind(branch) == "object" && list(branch, "required").contains(name);
    let property = whole(branch.get("properties").filter(|_| is_required)?.get(name.as_str()?)?.clone());
    if let [Value::String(only)] = list(&property, "enum") { Some(only.clone()) } else { None }
}
