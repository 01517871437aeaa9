//! Each value of a request, and where it goes.

use serde_json::Value;
use toolbooth_core::json;
use toolbooth_core::project::{ArrayStyle, Location};
use toolbooth_core::template::Template;
use toolbooth_core::tool::{Placement, RequestPlan, Slot};
use toolbooth_core::wire::FRAMING;

use super::{Argument, Field, Filling};
use crate::export::note::{Expressed, Note, Notes};
use crate::export::schema::{self, ROOT, Schema};

/// A whole body comes back as its members, in the body. There, `has_unions` leaves a tagged union its branches.
pub fn of(plan: &RequestPlan, parameters: &Schema, has_unions: bool, notes: &mut Notes) -> Vec<(Location, Field)> {
    let mut parameters = parameters.clone();
    schema::inline(&mut parameters, notes);
    let Placement::Slots(slots) = &plan.arguments else {
        schema::flatten(&mut parameters, ROOT, notes);
        return members(parameters, ROOT, has_unions, notes).into_iter().map(in_body).collect();
    };
    let mut placed: Vec<_> = slots.iter().map(|slot| in_slot(slot, &parameters, has_unions, notes)).collect();
    placed.extend(plan.fixed.iter().map(|each| (each.location, Field::fixed(&each.name, each.value.clone()))));
    let whole = placed.extract_if(.., |(location, _)| *location == Location::WholeBody).last();
    whole.into_iter().flat_map(|(_, field)| unwrap(field, has_unions, notes)).chain(placed).collect()
}

fn in_slot(slot: &Slot, parameters: &Schema, has_unions: bool, notes: &mut Notes) -> (Location, Field) {
    let schema = schema::from(parameters["properties"][&slot.name].clone());
    let mut argument = Argument { name: slot.name.clone(), schema, required: slot.required, style: slot.style };
    let at = argument.place();
    settle_branches(&mut argument.schema, &at, has_unions && slot.location == Location::Body, notes);
    (slot.location, Field { name: slot.wire_name.clone(), filling: Filling::Argument(argument) })
}

fn settle_branches(schema: &mut Schema, at: &str, has_unions: bool, notes: &mut Notes) {
    if !has_unions || schema::tagged_union(schema).is_none() {
        schema::flatten(schema, at, notes);
    }
}

fn in_body(argument: Argument) -> (Location, Field) {
    (Location::Body, Field { name: argument.name.clone(), filling: Filling::Argument(argument) })
}

/// An object's properties as arguments of their own. Its other rules have nowhere to go.
fn members(mut object: Schema, at: &str, has_unions: bool, notes: &mut Notes) -> Vec<Argument> {
    schema::retain(&mut object, at, notes, |keyword, _| matches!(keyword, "type" | "properties" | "required"));
    let properties = object.shift_remove("properties").map(schema::from).unwrap_or_default();
    let member = |(name, schema): (String, Value)| {
        let mut schema = schema::from(schema);
        settle_branches(&mut schema, &format!("{at}.{name}"), has_unions, notes);
        let required = schema::list(&object, "required").iter().any(|each| *each == name);
        Argument { name, schema, required, style: ArrayStyle::Repeat }
    };
    properties.into_iter().filter(|(_, schema)| *schema != false).map(member).collect()
}

/// The members of an object whose keys are known beforehand.
fn split(field: &Field, has_unions: bool, notes: &mut Notes) -> Option<Vec<Field>> {
    match &field.filling {
        Filling::Fixed(value) => {
            Some(value.as_object()?.iter().map(|(name, value)| Field::fixed(name, value.clone())).collect())
        }
        Filling::Argument(whole) => {
            whole.schema.get("properties")?.as_object().filter(|known| !known.is_empty())?;
            notes.add(Note::ParamSpread { name: whole.name.clone() });
            let field = |member: Argument| {
                in_body(Argument { required: member.required && whole.required, style: whole.style, ..member }).1
            };
            Some(members(whole.schema.clone(), &whole.place(), has_unions, notes).into_iter().map(field).collect())
        }
    }
}

fn unwrap(whole: Field, has_unions: bool, notes: &mut Notes) -> Vec<(Location, Field)> {
    let members = split(&whole, has_unions, notes).ok_or(Note::WholeBodyRefused { name: whole.name });
    notes.unless_refused(members).into_iter().flatten().map(|member| (Location::Body, member)).collect()
}

/// Fields as a query or a form holds them: `address[city]`, `tags[]`, and nothing for a fixed `null`.
pub fn spread(fields: impl IntoIterator<Item = Field>, notes: &mut Notes) -> Vec<Field> {
    let mut flat = Vec::new();
    for mut field in fields {
        if let Some(mut members) = split(&field, false, notes) {
            for member in &mut members {
                member.name = format!("{}[{}]", field.name, member.name);
                if let (Filling::Argument(whole), Filling::Argument(part)) = (&field.filling, &mut member.filling) {
                    part.name = format!("{}.{}", whole.name, part.name);
                }
            }
            flat.extend(spread(members, notes));
            continue;
        }
        if notes.unless_refused(field.check_flat()).is_none() {
            continue;
        }
        match &field.filling {
            Filling::Fixed(Value::Null) => continue,
            Filling::Argument(list) if list.is_array() && list.style == ArrayStyle::Brackets => field.name += "[]",
            _ => {}
        }
        flat.push(field);
    }
    flat
}

/// The static headers, then the parameters that go into one. A fixed value is a text.
pub fn headers(plan: &RequestPlan, parameters: impl Iterator<Item = Field>, notes: &mut Notes) -> Vec<Field> {
    let fixed = |(name, value): &(String, Template)| Field::fixed(name, value.as_str().trim().into());
    let mut headers: Vec<_> = plan.headers.iter().map(fixed).collect();
    for field in parameters {
        match &field.filling {
            _ if field.check_flat().is_err() => notes.refuse(field.refused()),
            Filling::Fixed(Value::Null) => {}
            Filling::Fixed(value) => headers.push(Field::fixed(&field.name, joined(value).into())),
            Filling::Argument(list) if list.is_array() => notes.refuse(field.refused()),
            Filling::Argument(_) => headers.push(field),
        }
    }
    for header in &mut headers {
        header.name = header.name.trim().into();
    }
    headers.retain(|header| !FRAMING.iter().any(|name| header.name.eq_ignore_ascii_case(name)));
    last_of_each_name(headers, str::eq_ignore_ascii_case)
}

pub fn last_of_each_name(fields: impl IntoIterator<Item = Field>, is_same: fn(&str, &str) -> bool) -> Vec<Field> {
    fields.into_iter().fold(Vec::new(), |mut kept, field| {
        kept.retain(|earlier: &Field| !is_same(&earlier.name, &field.name));
        kept.push(field);
        kept
    })
}

fn joined(value: &Value) -> String {
    items(value).iter().map(json::text).collect::<Vec<_>>().join(",")
}

/// An array's items, or the value alone.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

impl Field {
    pub(super) fn fixed(name: &str, value: Value) -> Self {
        Self { name: name.into(), filling: Filling::Fixed(value) }
    }

    pub fn refused(&self) -> Note {
        Note::ValueRefused { name: self.name.clone() }
    }

    /// Outside a JSON body, the platforms write only scalars and arrays of them.
    pub(super) fn check_flat(&self) -> Expressed<()> {
        let is_flat = match &self.filling {
            Filling::Fixed(value) => !items(value).iter().any(json::is_container),
            Filling::Argument(list) if list.is_array() => {
                let mut item = list.schema.get("items").cloned().map(schema::from).unwrap_or_default();
                schema::flatten(&mut item, ROOT, &mut Notes::default());
                schema::is_scalar(&item)
            }
            Filling::Argument(argument) => schema::is_scalar(&argument.schema),
        };
        if is_flat { Ok(()) } else { Err(self.refused()) }
    }
}
