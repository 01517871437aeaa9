//! Several actions edited together, before any of them is saved.

use serde_json::json;
use toolbooth_tests::crm;

use crate::clinic;
use crate::driver::{CONTROL, Desktop};

#[tokio::test]
async fn a_parameter_is_made_fixed_from_an_unsaved_variable_and_a_deletion_is_undone() {
    let desktop = Desktop::start().await;
    let actions = json!([
        { "id": "find", "name": "Find", "path": "/find", "mappings": [{ "path": "$.id", "variable": "id" }] },
        { "id": "book", "name": "Book", "path": "/book", "dynamicParams": [{ "name": "patient", "wireName": "who" }] },
    ]);
    let window = clinic::open(&desktop, &crm("https://crm.test", &json!({ "actions": actions }), &json!({}))).await;
    window.click("Find").await;
    window.fill("Mapping 1: Variable", "file_number").await;
    window.click("css:.action-item [title=Book]").await;
    window.click("Parameter 1: Details").await;
    window.click("Make it a fixed parameter").await;
    window.value("return document.activeElement.matches('[aria-label=\"Fixed parameter 1: Value\"]') || null").await;
    window.fill("Fixed parameter 1: Value", "{{file").await;
    window.shows("[role=listbox]", &["file_number"]).await;
    window.click("css:[role=option]").await;

    window.click("More for Find").await;
    window.click("Delete").await;
    window.click("Delete").await;
    window.shows(".side-list", &["Undo the deletion"]).await;
    window.click("css:.action-item [title=Book]").await;
    window.press(&[CONTROL, 'z']).await;
    window.shows(".side-list", &["Find"]).await;
    window.submit("Save Actions").await;
    let saved = &clinic::stored(&desktop)["webServices"][0]["actions"];
    assert_eq!(saved[0]["mappings"][0]["variable"], "file_number");
    assert_eq!(saved[1]["fixedParams"], json!([{ "name": "who", "value": "{{file_number}}" }]));
    assert!(saved[1]["dynamicParams"].is_null());
    window.close().await;
}

#[tokio::test]
async fn the_id_of_an_action_that_was_just_deleted_is_refused_at_its_field() {
    let desktop = Desktop::start().await;
    let actions =
        json!([{ "id": "find", "name": "Find", "path": "/a" }, { "id": "book", "name": "Book", "path": "/b" }]);
    let window = clinic::open(&desktop, &crm("https://crm.test", &json!({ "actions": actions }), &json!({}))).await;
    for control in ["Book", "More for Find", "Delete", "Delete"] {
        window.click(control).await;
    }
    window.fill("ID", "find").await;
    window.shows(".field-problems", &["Save the deletion first"]).await;
    window.fill("ID", "book").await;
    window.submit("Save Actions").await;
    assert_eq!(clinic::stored(&desktop)["webServices"][0]["actions"][0]["id"], "book");
    window.close().await;
}
