use crate::path::Path;
use crate::project::Mapping;
use crate::reading::Reading;

/// A mapping, with its paths parsed. One that does not parse finds nothing.
#[derive(Debug)]
pub struct MappingRow {
    pub mapping: Mapping,
    pub path: Option<Path>,
    /// One for each of a list's fields.
    pub item_paths: Vec<Option<Path>>,
    pub reading: Option<Reading>,
    /// One for each of a list's fields.
    pub item_readings: Vec<Option<Reading>>,
}

impl MappingRow {
    pub(super) fn new(mapping: &Mapping) -> Self {
        let item_paths = mapping.items.iter().flatten().map(|field| Path::parse_in_item(&field.path).ok()).collect();
        let read = |text: &str| Some(text).filter(|text| !text.is_empty())?.parse().ok();
        let item_readings = mapping.items.iter().flatten().map(|field| read(&field.read_as)).collect();
        let (path, reading) = (Path::parse(&mapping.path).ok(), read(&mapping.read_as));
        Self { mapping: mapping.clone(), path, item_paths, reading, item_readings }
    }

    /// The name that the API gives to what it finds.
    pub fn key(&self) -> &str {
        self.path.as_ref().and_then(Path::last_key).unwrap_or_default()
    }
}
