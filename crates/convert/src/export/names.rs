//! Names that a target accepts, the same on every export.

use std::collections::HashMap;

use toolbooth_core::tool::{Tool, Toolbox};

/// The name of each tool, by reference.
pub fn of_tools(toolbox: &Toolbox, longest: usize) -> HashMap<&str, String> {
    let own = |tool: &Tool| legal(&tool.name, "-");
    let uses = count(toolbox.tools().map(own));
    // A reference tells two services' actions apart.
    let wanted = |tool| shortened(if uses[&own(tool)] > 1 { legal(&tool.reference, "-") } else { own(tool) }, longest);
    let uses = count(toolbox.tools().map(wanted));
    let name = |tool| match wanted(tool) {
        name if uses[&name] > 1 && name != tool.name => marked(&name, &tool.reference, longest),
        name => name,
    };
    toolbox.tools().map(|tool| (tool.reference.as_str(), name(tool))).collect()
}

/// ASCII letters, digits, `_` and the given `signs`, starting with a letter or `_`.
pub fn legal(name: &str, signs: &str) -> String {
    let name = deunicode::deunicode(name).replace(|c: char| !c.is_ascii_alphanumeric() && !signs.contains(c), "_");
    if name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') { name } else { format!("_{name}") }
}

/// For a [`legal`] name.
pub fn shortened(name: String, longest: usize) -> String {
    if name.len() <= longest { name } else { marked(&name, &name, longest) }
}

/// Ends a [`legal`] name with a checksum. Unlike a counter, that does not move when other names come and go.
pub fn marked(name: &str, origin: &str, longest: usize) -> String {
    let mark = format!("_{:08x}", crc32fast::hash(origin.as_bytes()));
    format!("{}{mark}", &name[..name.len().min(longest - mark.len())])
}

fn count(names: impl Iterator<Item = String>) -> HashMap<String, usize> {
    let mut uses = HashMap::new();
    names.for_each(|name| *uses.entry(name).or_default() += 1);
    uses
}
