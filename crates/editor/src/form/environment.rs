use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use toolbooth_core::project::Environment;
use toolbooth_core::{Message, Result};
use ts_rs::TS;

use super::{PairForm, extra, rest};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct EnvironmentForm {
    /// The name that it is saved under. None while it is new.
    pub original: Option<String>,
    pub name: String,
    pub values: Vec<PairForm>,
    pub rest: String,
}

impl EnvironmentForm {
    pub fn new(environment: &Environment) -> Self {
        let pair = |(name, value): (&String, &String)| PairForm {
            name: name.clone(),
            value: value.clone(),
            ..PairForm::default()
        };
        Self {
            original: Some(environment.name.clone()),
            name: environment.name.clone(),
            values: environment.values.iter().map(pair).collect(),
            rest: rest(&environment.extra),
        }
    }

    pub fn read_all(forms: &[Self]) -> Result<Vec<Environment>> {
        let read = |(name, form): (String, &Self)| {
            let values =
                by_name(PairForm::read_all(&form.values).into_iter().map(|pair| (pair.name.clone(), pair.content())))?;
            Ok(Environment { name, values, extra: extra(&form.rest) })
        };
        by_name(forms.iter().map(|form| (form.name.trim().to_owned(), form)))?.into_iter().map(read).collect()
    }
}

fn by_name<T>(rows: impl Iterator<Item = (String, T)>) -> Result<IndexMap<String, T>> {
    let mut named = IndexMap::new();
    for (name, row) in rows {
        if name.is_empty() {
            return Err(Message::MissingName);
        }
        if named.insert(name.clone(), row).is_some() {
            return Err(Message::DuplicateName { name });
        }
    }
    Ok(named)
}
