use serde::{Deserialize, Serialize};
use toolbooth_core::project::{Cleanup, ItemField, Mapping};
use ts_rs::TS;

use super::{extra, filled, rest};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MappingForm {
    pub path: String,
    pub variable: String,
    pub cleanup: Option<Cleanup>,
    #[serde(default)]
    pub read_as: String,
    pub hide_from_model: bool,
    pub list: bool,
    pub items: Vec<ItemForm>,
    pub rest: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ItemForm {
    pub path: String,
    pub label: String,
    pub cleanup: Option<Cleanup>,
    #[serde(default)]
    pub read_as: String,
    pub rest: String,
}

impl MappingForm {
    pub fn all(rows: &[Mapping]) -> Vec<Self> {
        rows.iter().map(Self::new).collect()
    }

    fn new(mapping: &Mapping) -> Self {
        let item = |item: &ItemField| ItemForm {
            path: item.path.clone(),
            label: item.label.clone(),
            cleanup: item.cleanup,
            read_as: item.read_as.clone(),
            rest: rest(&item.extra),
        };
        Self {
            path: mapping.path.clone(),
            variable: mapping.variable.clone(),
            cleanup: mapping.cleanup,
            read_as: mapping.read_as.clone(),
            hide_from_model: mapping.hide_from_model,
            list: mapping.items.is_some(),
            items: mapping.items.iter().flatten().map(item).collect(),
            rest: rest(&mapping.extra),
        }
    }

    pub(super) fn read_all(forms: &[Self]) -> Vec<Mapping> {
        filled(forms, |form| form.path.is_empty() && form.variable.is_empty()).map(|(_, form)| form.read()).collect()
    }

    fn read(&self) -> Mapping {
        let item = |(_, item): (usize, &ItemForm)| ItemField {
            path: item.path.trim().into(),
            label: item.label.trim().into(),
            cleanup: item.cleanup,
            read_as: item.read_as.trim().into(),
            extra: extra(&item.rest),
        };
        let items = || filled(&self.items, |item| item.path.is_empty() && item.label.is_empty()).map(item).collect();
        Mapping {
            path: self.path.trim().into(),
            variable: self.variable.trim().into(),
            cleanup: self.cleanup,
            read_as: self.read_as.trim().into(),
            hide_from_model: self.hide_from_model,
            items: self.list.then(items),
            extra: extra(&self.rest),
        }
    }
}
