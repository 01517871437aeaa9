//! A large OpenAPI import, against libyaml only parsing the document.

use std::fmt::Write;
use std::fs;

use crate::report::{Comparison, Report, Unit};
use crate::scratch::{PROJECT, Scratch, milliseconds};

/// Debian's, which has the `python3-yaml` that `make bench` installs.
const PYTHON: &str = "/usr/bin/python3";
const SOURCE: &str = "source.yaml";
const RESOURCES: usize = 230;
const FIELDS: usize = 34;

pub fn measure(report: &mut Report) {
    compare(report, "Import of a generated 4 MB OpenAPI document, against libyaml", generated().as_bytes());
    if let Some(path) = std::env::var_os("OPENAPI").filter(|path| !path.is_empty()) {
        let name = std::path::Path::new(&path).file_name().unwrap().display();
        compare(report, &format!("Import of `{name}`, against libyaml"), &fs::read(&path).expect("OPENAPI is a file"));
    }
}

fn compare(report: &mut Report, figure: &str, document: &[u8]) {
    let scratch = Scratch::new();
    fs::write(scratch.path(SOURCE), document).unwrap();
    let import = || {
        let took = milliseconds(&mut scratch.toolbooth(&["import", SOURCE, "--into", PROJECT]));
        fs::remove_file(scratch.path(PROJECT)).unwrap();
        took
    };
    let parse = format!("import yaml; yaml.load(open('{SOURCE}', 'rb'), Loader=yaml.CSafeLoader)");
    let comparison = Comparison::of(3, import, || milliseconds(scratch.command(PYTHON).args(["-c", &parse])));
    report.ratio(figure, &comparison, Unit::Milliseconds, 1.0);
}

/// 460 operations with large form bodies, whose answers are schemas that refer to each other.
fn generated() -> String {
    let (mut paths, mut schemas) = (String::new(), String::new());
    for resource in 0..RESOURCES {
        let body = indented(&object(resource), 14);
        let _ = write!(
            paths,
            "  /v1/things{resource}/{{id}}:
    parameters:
      - {{ name: id, in: path, required: true, schema: {{ type: string }} }}
    get:
{get}
    post:
{post}
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
{body}",
            get = operation("Get", resource),
            post = operation("Update", resource),
        );
        let next = format!("  next:\n    $ref: '#/components/schemas/thing{}'\n", (resource + 1) % RESOURCES);
        let _ = write!(schemas, "    thing{resource}:\n{}", indented(&(object(resource) + &next), 6));
    }
    let head = "openapi: 3.0.0\ninfo: { title: Things, version: '1' }\nservers:\n  - url: https://things.example";
    let document = format!("{head}\npaths:\n{paths}components:\n  schemas:\n{schemas}");
    assert_eq!((document.len() + 500_000) / 1_000_000, 4, "{} bytes", document.len());
    document
}

fn operation(verb: &str, resource: usize) -> String {
    format!(
        "      operationId: {verb}Thing{resource}
      description: {verb}s one thing of kind {resource}, and gives all of its fields.
      responses:
        '200':
          description: The thing.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/thing{resource}'"
    )
}

fn object(resource: usize) -> String {
    let mut schema = String::from("type: object\nproperties:\n");
    for field in 0..FIELDS {
        let kind = match field % 3 {
            0 => "type: string\n    maxLength: 5000",
            1 => "type: string\n    enum:\n      - open\n      - closed",
            _ => "type: array\n    items:\n      type: integer",
        };
        let _ = writeln!(
            schema,
            "  field_{field}:
    description: >-
      Field {field} of a thing of kind {resource}, as the customer last gave it.
      Send an empty value to unset it.
    {kind}"
        );
    }
    schema
}

fn indented(text: &str, spaces: usize) -> String {
    let margin = " ".repeat(spaces);
    text.lines().flat_map(|line| [&margin, line, "\n"]).collect()
}
