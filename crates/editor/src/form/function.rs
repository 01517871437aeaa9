use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolbooth_core::project::Function;
use toolbooth_core::{Message, Result, json};
use ts_rs::TS;

use super::{Faults, PairForm, SchemaField, SharedForm, extra, rest, text_of};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FunctionForm {
    /// The name that it is saved under. None while it is new.
    pub original: Option<String>,
    pub name: String,
    pub description: String,
    pub endpoint_url: String,
    pub template: String,
    /// The schema as JSON text.
    pub parameters: String,
    /// Set while the builder is on show. Its rows then replace the properties in `parameters`.
    pub fields: Option<Vec<SchemaField>>,
    #[serde(default)]
    pub must_come_from_caller: Vec<String>,
    pub credential: String,
    pub headers: Vec<PairForm>,
    pub timeout_seconds: String,
    #[serde(flatten)]
    pub shared: SharedForm,
    pub rest: String,
}

impl FunctionForm {
    pub fn new(original: Option<String>, function: &Function) -> Self {
        let schema = function.schema();
        Self {
            original,
            name: function.name.clone(),
            description: function.description.clone(),
            endpoint_url: function.endpoint_url.clone(),
            template: function.template.clone(),
            parameters: json::pretty(&schema),
            fields: suits_builder(&schema).then(|| SchemaField::all(&schema)),
            must_come_from_caller: function.must_come_from_caller.clone(),
            credential: function.credential().unwrap_or_default().into(),
            headers: PairForm::all(&function.headers),
            timeout_seconds: text_of(function.timeout_seconds.as_ref()),
            shared: SharedForm::new(&function.shared),
            rest: rest(&function.extra),
        }
    }

    pub fn read(&self, faults: &mut Faults) -> Function {
        Function {
            name: self.name.trim().into(),
            description: self.description.clone(),
            endpoint_url: self.endpoint_url.trim().into(),
            template: self.template.clone(),
            parameters: self.schema(faults).filter(|schema| *schema != Function::default().schema()),
            must_come_from_caller: self.must_come_from_caller.clone(),
            credential: Some(self.credential.clone()).filter(|id| !id.is_empty()),
            headers: PairForm::read_all(&self.headers),
            timeout_seconds: faults.number("timeoutSeconds", &self.timeout_seconds),
            shared: self.shared.read(faults),
            extra: extra(&self.rest),
        }
    }

    /// From the builder to JSON, or back.
    pub fn switch_view(self) -> Result<Self> {
        let schema = Faults::none(|faults| self.schema(faults))?.unwrap_or_else(|| Function::default().schema());
        let fields = match self.fields {
            Some(_) => None,
            None if suits_builder(&schema) => Some(SchemaField::all(&schema)),
            None => return Err(Message::SchemaNotObject),
        };
        Ok(Self { parameters: json::pretty(&schema), fields, ..self })
    }

    fn schema(&self, faults: &mut Faults) -> Option<Value> {
        let mut schema: Value = faults.json("parameters", &self.parameters)?;
        if let (Some(fields), Some(schema)) = (&self.fields, schema.as_object_mut()) {
            SchemaField::write_all(fields, schema, faults);
        }
        Some(schema)
    }
}

fn suits_builder(schema: &Value) -> bool {
    schema.is_object() && schema.get("properties").is_none_or(Value::is_object)
}
