//! Telling the files that an export wrote, in any release, from those of the user.

use std::collections::HashSet;

use serde_json::Value;
use toolbooth_core::json;
use toolbooth_core::project::Project;

use super::dashboard::{self, SHEET_FILE};
use super::format::{REPORT_FILE, TOOLS_FILE};

/// Users have files with these words, so a new wording is added here and replaces none.
const REPORT_OPENINGS: [(&str, &str); 2] = [
    ("# Export of `", "This format follows the vendor's SDK and was not tried on a live platform."),
    ("# Export de `", "Ce format suit le SDK de l’éditeur et n’a pas été essayé sur une plateforme réelle."),
];
const SHEET_SIGNS: [&str; 2] = ["<body data-copied=\"", "document.body.dataset.copied"];
const FILE_MARKS: &str = "<meta name=\"toolbooth-files\" content=\"";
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

/// Those of `found` that an earlier export of this project wrote, for a tool or a service that it no longer has.
pub fn stale_files(project: &Project, mut found: Vec<String>, read: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let sheet = read(SHEET_FILE).unwrap_or_default();
    let was_written = |path: &str| {
        if let Some(marks) = between(&sheet, FILE_MARKS, "\"") {
            return marks.contains(&file_mark(project, path));
        }
        // The sheet of an earlier release has only its headings to tell.
        let sheet = unescaped(&sheet);
        let content = read(path).and_then(|text| json::parse::<Value>(&text).ok()).unwrap_or_default();
        let heading = format!("</small> {}", json::text(&content["name"]));
        sheet.contains(&format!(" · {}</h1>", project.name))
            && ["</h2>", " <mark"].iter().any(|end| sheet.contains(&format!("{heading}{end}")))
    };
    let current: HashSet<_> = dashboard::paths(project).collect();
    found.retain(|path| !current.contains(path) && was_written(path) && is_own_file(path, &read));
    found
}

/// The sheet's record of the files that may stand beside it. They are checksums, so a selection names no other tool.
pub(super) fn file_marks(project: &Project) -> String {
    dashboard::paths(project).map(|path| file_mark(project, &path)).collect::<Vec<_>>().join(" ")
}

fn file_mark(project: &Project, path: &str) -> String {
    let owner = if project.id.is_empty() { &project.name } else { &project.id };
    format!("{:08x}", crc32fast::hash(format!("{owner}/{path}").as_bytes()))
}

/// The environment that an entry sheet or a report was written for.
pub fn environment_of(text: &str) -> Option<String> {
    let text = text.replace("\r\n", "\n");
    if is_sheet(&text) {
        return between(between(&text, "</h1>", "</p>")?, "<b>", "</b>").map(unescaped);
    }
    let block = text.split("\n\n").nth(2).filter(|block| is_report(&text) && block.starts_with("Environ"))?;
    Some(block[block.find('`')?..].trim_end().strip_suffix('.')?.trim_matches('`').trim().into())
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

fn unescaped(html: &str) -> String {
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#x27;", "'"), ("&#x2f;", "/"), ("&amp;", "&")];
    entities.iter().fold(html.into(), |text, (entity, sign)| text.replace(entity, sign))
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
