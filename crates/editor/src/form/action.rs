use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toolbooth_core::project::{Action, ArrayStyle, BodyFormat, Extra, FixedParam, Location, Method, Param, ParamType};
use toolbooth_core::{Result, json};
use ts_rs::TS;

use super::schema_field::{choices_of, enum_of};
use super::{Faults, PairForm, SharedForm, extra, filled, id_or_name, rest, some_text, text_of};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ActionForm {
    /// The id that it is saved under. None while it is new.
    pub original: Option<String>,
    /// Set while the JSON view is on show. It then stands for all the fields below.
    pub json: Option<String>,
    /// Follows the name while empty.
    pub id: String,
    pub name: String,
    pub method: Method,
    pub path: String,
    pub description: String,
    pub dynamic_params: Vec<ParamForm>,
    pub fixed_params: Vec<FixedParamForm>,
    pub headers: Vec<PairForm>,
    /// The template, as JSON text. Blank for none.
    #[serde(default)]
    pub body: String,
    pub body_format: BodyFormat,
    pub timeout_seconds: String,
    #[serde(flatten)]
    pub shared: SharedForm,
    pub rest: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ParamForm {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: ParamType,
    pub description: String,
    pub required: bool,
    pub must_come_from_caller: bool,
    #[serde(rename = "in")]
    pub location: Option<Location>,
    pub wire_name: String,
    pub style: ArrayStyle,
    pub choices: Vec<String>,
    /// Further keywords, as JSON text.
    pub schema: String,
    pub rest: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct FixedParamForm {
    pub name: String,
    #[serde(rename = "in")]
    pub location: Option<Location>,
    pub value: String,
    /// Whether `value` is JSON, and not a text.
    pub json: bool,
    /// Its secret is sent in place of `value`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub credential: Option<String>,
    pub rest: String,
}

impl ActionForm {
    /// The position of the form that a save of them all is refused for: one that cannot be read, or else one whose id
    /// is missing or taken.
    pub fn unsavable(forms: &[Self]) -> Option<usize> {
        let read: Vec<_> = forms.iter().map(|form| Faults::none(|faults| form.read(faults))).collect();
        let mut ids = std::collections::HashSet::new();
        let unreadable = read.iter().position(Result::is_err);
        unreadable.or_else(|| read.iter().flatten().position(|action| action.id.is_empty() || !ids.insert(&action.id)))
    }

    pub fn new(original: Option<String>, action: &Action) -> Self {
        Self {
            original,
            // No field could show a mistyped choice.
            json: action.mistyped_choice().map(|_| action.to_json()),
            id: action.id.clone(),
            name: action.name.clone(),
            method: action.method,
            path: action.path.clone(),
            description: action.description.clone(),
            dynamic_params: action.dynamic_params.iter().map(ParamForm::new).collect(),
            fixed_params: action.fixed_params.iter().map(FixedParamForm::new).collect(),
            headers: PairForm::all(&action.headers),
            body: action.body.as_ref().map(json::pretty).unwrap_or_default(),
            body_format: action.body_format,
            timeout_seconds: text_of(action.timeout_seconds.as_ref()),
            shared: SharedForm::new(&action.shared),
            rest: rest(&action.extra),
        }
    }

    pub fn read(&self, faults: &mut Faults) -> Action {
        match self.json.as_deref().map(Action::from_json) {
            Some(Ok(action)) => return Action { id: id_or_name(&action.id, &action.name), ..action },
            Some(Err(error)) => faults.add("json", error),
            None => {}
        }
        let params = filled(&self.dynamic_params, |param| param.name.is_empty() && param.description.is_empty());
        let fixed = filled(&self.fixed_params, |fixed| {
            fixed.name.is_empty() && fixed.value.is_empty() && fixed.credential.is_none()
        });
        Action {
            id: id_or_name(&self.id, &self.name),
            name: self.name.trim().into(),
            method: self.method,
            path: self.path.trim().into(),
            description: self.description.clone(),
            dynamic_params: params.map(|(index, param)| param.read(index, faults)).collect(),
            fixed_params: fixed.map(|(index, fixed)| fixed.read(index, faults)).collect(),
            headers: PairForm::read_all(&self.headers),
            body: faults.json("body", &with_quoted_holes(&self.body)),
            body_format: self.body_format,
            timeout_seconds: faults.number("timeoutSeconds", &self.timeout_seconds),
            shared: self.shared.read(faults),
            extra: extra(&self.rest),
        }
    }

    /// From the fields to JSON, or back.
    pub fn switch_view(self) -> Result<Self> {
        let action = Faults::none(|faults| self.read(faults))?;
        match self.json {
            Some(_) => action.mistyped_choice().map_or_else(|| Ok(Self::new(self.original, &action)), Err),
            None => Ok(Self { json: Some(action.to_json()), ..self }),
        }
    }
}

/// People write `"seats": {{args.seats}}` for a number, and mean the same as with quotes.
fn with_quoted_holes(body: &str) -> Cow<'_, str> {
    static TEXT_OR_HOLE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"("(?:[^"\\]|\\.)*")|\{\{[^{}"]+\}\}"#).expect("a valid pattern"));
    TEXT_OR_HOLE.replace_all(
        body,
        |found: &Captures<'_>| {
            if found.get(1).is_some() { found[0].to_owned() } else { json::compact(&&found[0]) }
        },
    )
}

impl ParamForm {
    fn new(param: &Param) -> Self {
        let mut schema = param.schema.clone();
        let choices = schema.get("enum").map(|values| choices_of(values, Some(param.kind))).unwrap_or_default();
        if !choices.is_empty() {
            schema.shift_remove("enum");
        }
        Self {
            name: param.name.clone(),
            kind: param.kind,
            description: param.description.clone(),
            required: param.required,
            must_come_from_caller: param.must_come_from_caller,
            location: param.location,
            wire_name: param.wire_name.clone(),
            style: param.style,
            choices,
            schema: rest(&schema),
            rest: rest(&param.extra),
        }
    }

    /// Sent where it was, under the name that it was sent with. It starts as the text that it is `tested` with, or
    /// else its default, its first choice or nothing.
    pub fn to_fixed(&self, tested: &str) -> FixedParamForm {
        let param = self.read(0, &mut Faults::default());
        let nothing = match param.kind {
            ParamType::String => json!(""),
            ParamType::Integer | ParamType::Number => json!(0),
            ParamType::Boolean => json!(false),
            ParamType::Array => json!([]),
            ParamType::Object => json!({}),
        };
        let known = param.schema.get("default").or_else(|| param.schema.get("enum")?.get(0));
        let (name, value) = (param.wire_name().into(), known.cloned().unwrap_or(nothing));
        let fixed = FixedParamForm::new(&FixedParam { name, location: param.location, value, ..FixedParam::default() });
        if tested.is_empty() { fixed } else { FixedParamForm { value: tested.into(), ..fixed } }
    }

    fn read(&self, index: usize, faults: &mut Faults) -> Param {
        let choices = enum_of(&self.choices, Some(self.kind)).map(|values| ("enum".to_owned(), values));
        let further: Extra = faults.json(&format!("dynamicParams.{index}.schema"), &self.schema).unwrap_or_default();
        Param {
            name: self.name.trim().into(),
            kind: self.kind,
            description: self.description.clone(),
            required: self.required,
            must_come_from_caller: self.must_come_from_caller,
            location: self.location,
            wire_name: self.wire_name.trim().into(),
            schema: choices.into_iter().chain(further).collect(),
            style: self.style,
            extra: extra(&self.rest),
        }
    }
}

impl FixedParamForm {
    fn new(fixed: &FixedParam) -> Self {
        let credential = some_text(&fixed.credential);
        let value = if credential.is_some() { &"".into() } else { &fixed.value };
        Self {
            name: fixed.name.clone(),
            location: fixed.location,
            value: value.as_str().map_or_else(|| value.to_string(), str::to_owned),
            json: !value.is_string(),
            credential,
            rest: rest(&fixed.extra),
        }
    }

    fn read(&self, index: usize, faults: &mut Faults) -> FixedParam {
        let field = format!("fixedParams.{index}.value");
        FixedParam {
            name: self.name.trim().into(),
            location: self.location,
            value: match self.credential {
                Some(_) => Value::Null,
                // No JSON starts like a variable, which is filled in as text.
                None if self.json && !self.value.trim_start().starts_with("{{") => {
                    faults.json(&field, &self.value).unwrap_or_default()
                }
                None => self.value.as_str().into(),
            },
            credential: self.credential.clone().unwrap_or_default(),
            extra: extra(&self.rest),
        }
    }
}
