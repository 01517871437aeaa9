//! Telling the files that an export wrote, in any release, from those of the user.

use serde_json::Value;
use toolbooth_core::json;

use super::dashboard::SHEET_FILE;
use super::format::{REPORT_FILE, TOOLS_FILE};

/// Users have files with these words, so a new wording is added here and replaces none.
const REPORT_OPENINGS: [(&str, &str); 2] = [
    ("# Export of `", "This format follows the vendor's SDK and was not tried on a live platform."),
    ("# Export de `", "Ce format suit le SDK de l’éditeur et n’a pas été essayé sur une plateforme réelle."),
];
const SHEET_SIGNS: [&str; 2] = ["<body data-copied=\"", "document.body.dataset.copied"];
const SERVICE_KEYS: [&str; 5] = ["id", "name", "description", "baseUrl", "auth_type"];

/// `read` gives the text of a file of the folder, by the path that an export has for it.
pub fn is_own_file(path: &str, read: impl Fn(&str) -> Option<String>) -> bool {
    // Git may have changed the line ends.
    let read = |path: &str| read(path).unwrap_or_default().replace("\r\n", "\n");
    let text = read(path);
    match path {
        SHEET_FILE => is_sheet(&text),
        REPORT_FILE => is_report(&text),
        // The vendors' formats leave no room for a mark, and the user's own tools have the same shape.
        TOOLS_FILE => is_listed_in(&text, &read(REPORT_FILE)),
        _ => json::parse::<Value>(&text).is_ok_and(|value| {
            let is_named = |folder: &str, key: &str| path == format!("{folder}/{}.json", json::text(&value[key]));
            let keys = value.as_object().into_iter().flat_map(|members| members.keys()).take(SERVICE_KEYS.len());
            let is_service = is_named("web-services", "id") && keys.eq(SERVICE_KEYS);
            let is_function = is_named("functions", "name") && is_sheet(&read(SHEET_FILE));
            (is_service || is_function) && json::pretty(&value) == text.trim_end()
        }),
    }
}

fn is_sheet(text: &str) -> bool {
    text.starts_with("<!doctype html>") && SHEET_SIGNS.iter().all(|sign| text.contains(sign))
}

fn is_report(text: &str) -> bool {
    let second_block = text.split("\n\n").nth(1).unwrap_or_default();
    REPORT_OPENINGS.iter().any(|(title, caution)| text.starts_with(title) && second_block.starts_with(caution))
}

/// Whether `report` is an export's, and speaks of just these tools.
fn is_listed_in(tools: &str, report: &str) -> bool {
    let is_listed = |entry: &Value| {
        let name = [entry, &entry["function"], &entry["tool_config"]].into_iter().find_map(|it| it["name"].as_str());
        name.is_some_and(|name| ['`', '.'].iter().any(|before| report.contains(&format!("{before}{name}`"))))
    };
    let sections = report.lines().filter(|line| line.starts_with("## `")).count();
    is_report(report)
        && json::parse::<Vec<Value>>(tools).is_ok_and(|all| all.len() == sections && all.iter().all(is_listed))
}
