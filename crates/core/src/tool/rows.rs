use crate::path::Path;
use crate::project::Mapping;

/// A mapping, with its paths parsed. One that does not parse finds nothing.
#[derive(Debug)]
pub struct MappingRow {
    pub mapping: Mapping,
    pub path: Option<Path>,
    /// One for each of a list's fields.
    pub item_paths: Vec<Option<Path>>,
}

impl MappingRow {
    pub(super) fn new(mapping: &Mapping) -> Self {
        let item_paths = mapping.items.iter().flatten().map(|field| Path::parse_in_item(&field.path).ok()).collect();
        Self { mapping: mapping.clone(), path: Path::parse(&mapping.path).ok(), item_paths }
    }

    /// The name that the API gives to what it finds.
    pub fn key(&self) -> &str {
        self.path.as_ref().and_then(Path::last_key).unwrap_or_default()
    }
}
