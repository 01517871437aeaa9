//! The keys that only the gateway honours come with an import only where the project runs there.

use serde_json::json;
use toolbooth_convert::import::Destination;
use toolbooth_core::project::{AnswerFormat, Language, Project, RunsOn};

use crate::{Imported, import_into};

fn imported(runs_on: RunsOn) -> Imported {
    let key = json!({ "name": "Idempotency-Key", "in": "header", "required": true, "schema": { "type": "string" } });
    let answer = json!({ "description": "Booked", "content": { "application/xml": { "example": "<id>7</id>" } } });
    let operation = json!({ "operationId": "book", "parameters": [key], "responses": { "200": answer } });
    let source = json!({
        "openapi": "3.1.0",
        "servers": [{ "url": "https://diary.test" }],
        "paths": { "/visits": { "post": operation } },
    });
    let project = Project { runs_on, ..Project::new("id".into(), "Clinic".into(), Language::En) };
    import_into(project, &source.to_string(), &Destination::default())
}

#[test]
fn a_gateway_project_reads_the_xml_and_makes_the_idempotency_key_itself() {
    let imported = imported(RunsOn::Gateway);
    let action = imported.action(0);
    assert_eq!((action.shared.parse, action.dynamic_params.len()), (Some(AnswerFormat::Xml), 0));
    assert_eq!(action.headers[0].value, "{{call.key}}");
}

#[test]
fn a_dashboard_project_is_told_what_was_left_out() {
    let imported = imported(RunsOn::Dashboard);
    assert_eq!((imported.action(0).shared.parse, imported.project.format_version), (None, 1));
    assert!(imported.notes(0).contains(&"xml_answer".into()), "{:?}", imported.notes(0));
}
