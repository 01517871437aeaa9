//! The braces and brackets of a URL, which curl reads as patterns unless it has `--globoff`.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use toolbooth_core::template;
use toolbooth_core::wire::encode;

static SPECIAL: LazyLock<Regex> = LazyLock::new(|| {
    let parts = [
        r"(?<hole>\{\{[^{}\s]+\}\})",
        r"\\(?<escaped>[\[\]{}])",
        r"\{(?<name>[A-Za-z_][A-Za-z0-9_.-]*)\}",
        r"(?<pattern>\{[^{}]*\}|\[(?:[0-9]+-[0-9]+|[A-Za-z]-[A-Za-z])(?::[0-9]+)?\])",
        r"[{}]",
    ];
    Regex::new(&parts.join("|")).expect("a valid pattern")
});

/// The URL with no brace but those of its holes. None for a pattern, which stands for several URLs.
///
/// A manual's `{id}` joins `unknowns`: no one means the pattern whose only choice is `id`.
pub fn resolve(url: &str, is_globbing: bool, unknowns: &mut HashSet<String>) -> Option<String> {
    let as_text = |text: &str| text.replace('{', &encode("{")).replace('}', &encode("}"));
    let mut is_pattern = false;
    let resolved = SPECIAL.replace_all(url, |found: &Captures<'_>| {
        let part = |name| found.name(name).filter(|_| is_globbing).map(|part| part.as_str());
        is_pattern |= part("pattern").is_some();
        if found.name("hole").is_some() {
            found[0].to_owned()
        } else if let Some(name) = part("name") {
            unknowns.insert(name.into());
            template::hole(name)
        } else {
            as_text(part("escaped").unwrap_or(&found[0]))
        }
    });
    (!is_pattern).then(|| resolved.into_owned())
}
