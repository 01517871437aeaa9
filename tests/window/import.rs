use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use toolbooth_tests::{Api, Reply, files_holding, repository};

use crate::driver::{Desktop, Window};

const KEY: &str = "bakery-key-5d1c07";
const TOKEN: &str = "pasted-token-91be44";

#[tokio::test]
async fn an_openapi_document_is_imported_called_and_exported() {
    let (desktop, api) = (Desktop::start().await, Api::start().await);
    api.on("/v1/orders/A-17", [Reply::json(&json!({ "cake": "Plum pie", "ready": true }))]);
    let window = new_project(&desktop).await;
    import_two_operations(&window, &api).await;

    window.click("Find an order").await;
    window.fill("number", "A-17").await;
    window.pick("detail", "full").await;
    window.click("Send").await;
    window.stage("answer", &["200 OK", "Plum pie"]).await;
    let [request] = &api.received()[..] else { panic!("{:?}", api.received()) };
    assert_eq!(format!("{} {}", request.method, request.uri), "GET /v1/orders/A-17?detail=full");
    assert_eq!(request.header("x-api-key"), KEY);
    window.submit("Cancel").await;

    window.click("Export").await;
    window.pick("Target", "ElevenLabs").await;
    window.click("Write the files").await;
    window.shows("[role=dialog] footer", &["2 files"]).await;
    let tools = exported(&desktop, "elevenlabs");
    let names: Vec<_> = tools.iter().map(|tool| &tool["tool_config"]["name"]).collect();
    assert_eq!(names, ["find_order", "list_cakes"]);
    let request = &tools[0]["tool_config"]["api_schema"];
    assert_eq!(request["url"], format!("{}/v1/orders/{{number}}", api.url));
    assert_eq!(request["query_params_schema"]["properties"]["detail"]["enum"], json!(["short", "full"]));

    // Retell has no arguments in a path, so one tool is left out, which takes consent.
    window.pick("Target", "Retell").await;
    window.shows("[role=dialog]", &["Left out", "I accept these losses"]).await;
    let is_refused = "return document.querySelector('[role=dialog] footer .primary').disabled";
    assert_eq!(window.value(is_refused).await, true);
    window.click("I accept these losses").await;
    window.click("Write the files").await;
    window.shows("[role=dialog] footer", &["2 files", "retell"]).await;
    assert_eq!(exported(&desktop, "retell").iter().map(|tool| &tool["name"]).collect::<Vec<_>>(), ["list_cakes"]);

    window.close().await;
    assert_eq!(files_holding(desktop.home.path(), KEY), Vec::<PathBuf>::new());
}

#[tokio::test]
async fn a_pasted_curl_command_fills_the_form_and_leaves_its_token_in_no_file() {
    let (desktop, api) = (Desktop::start().await, Api::start().await);
    let window = new_project(&desktop).await;
    window.click("New function").await;
    window.fill("Name", "order_cake").await;
    let command = [
        &format!("curl {}/orders", api.url),
        &format!("-H 'Authorization: Bearer {TOKEN}'"),
        r#"--json '{"cake": "Lemon tart"}'"#,
    ];
    window.paste("Endpoint URL", &command.join(" \\\n  ")).await;
    window.shows("[role=status]", &["filled from the curl command", "stored safely"]).await;

    window.fill("cake", "Plum pie").await;
    window.click("Send").await;
    window.stage("answer", &["200 OK"]).await;
    let [request] = &api.at("/orders")[..] else { panic!("{:?}", api.received()) };
    assert_eq!(request.header("authorization"), format!("Bearer {TOKEN}"));
    assert_eq!(request.json(), json!({ "cake": "Plum pie" }));

    window.submit("Save").await;
    window.close().await;
    assert!(fs::read_to_string(desktop.path("work/bakery.toolbooth.json")).unwrap().contains("order_cake"));
    assert_eq!(files_holding(desktop.home.path(), TOKEN), Vec::<PathBuf>::new());
}

#[tokio::test]
async fn an_import_is_planned_again_for_a_file_that_changed_meanwhile() {
    let desktop = Desktop::start().await;
    let window = new_project(&desktop).await;
    window.click("Import").await;
    window.paste("File", "curl https://bakery.test/cakes").await;
    window.click("Read the text").await;
    window.shows("[role=dialog]", &["1 of 1"]).await;
    window.fill("Base URL", "https://bakery.test/v2").await;
    window.shows(".import-service", &["/v2"]).await;

    let path = desktop.path("work/bakery.toolbooth.json");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("Bakery", "Pastry")).unwrap();
    window.click("Import 1 tool").await;
    window.shows("[role=dialog] footer", &["nothing was imported"]).await;
    window.click("Import 1 tool").await;
    window.shows("[role=dialog]", &["1 tool added"]).await;
    window.close().await;
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains("Pastry") && saved.contains("/cakes"), "{saved}");
}

#[tokio::test]
async fn a_new_version_of_a_document_asks_about_its_conflicts() {
    let desktop = Desktop::start().await;
    let window = new_project(&desktop).await;
    let document = |server: &str, paths: Value| {
        json!({ "openapi": "3.0.0", "info": { "title": "Oven" }, "servers": [{ "url": server }], "paths": paths })
            .to_string()
    };
    let find = |text: &str, required: bool| {
        let number = json!({
            "in": "query", "name": "number", "required": required, "description": format!("{text} number"),
            "schema": { "type": "string" },
        });
        json!({ "get": { "summary": "Find an order", "description": format!("{text} order"), "parameters": [number] } })
    };
    read(
        &window,
        &document("https://oven.test/v1", json!({ "/orders": find("First", false), "/cakes": { "get": {} } })),
    )
    .await;
    window.click("Import 2 tools").await;
    window.shows("[role=dialog]", &["2 tools added"]).await;
    window.submit("Done").await;
    let path = desktop.path("work/bakery.toolbooth.json");
    fs::write(&path, fs::read_to_string(&path).unwrap().replacen("First", "My", 2)).unwrap();

    read(&window, &document("https://oven.test/v2", json!({ "/orders": find("Second", true) }))).await;
    window.shows("[role=dialog]", &["My order", "Second order", "My number", "no longer has this tool"]).await;
    window.value("document.querySelector('.import-conflict .segmented > :last-child').click(); return true").await;
    window.click("Move all its actions to:").await;
    window.screenshot("import-conflicts").await;
    window.click("Import 1 tool").await;
    window
        .shows("[role=dialog]", &["1 tool updated", "is now at https://oven.test/v2", "no longer has this tool"])
        .await;
    window.close().await;
    let saved: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let actions = &saved["webServices"][0]["actions"];
    assert_eq!((&actions[0]["description"], &actions[1]["id"]), (&json!("Second order"), &json!("get_cakes")));
    assert_eq!(
        actions[0]["dynamicParams"],
        json!([{ "name": "number", "type": "string", "description": "My number", "required": true }])
    );
}

#[tokio::test]
async fn another_token_and_a_command_with_fewer_parameters_are_asked_about() {
    let (desktop, api) = (Desktop::start().await, Api::start().await);
    let window = new_project(&desktop).await;
    let command =
        |query: &str, token: &str| format!("curl '{}/orders?{query}' -H 'Authorization: Bearer {token}'", api.url);
    read(&window, &command("size=XL&shop=2", KEY)).await;
    window.click("Import 1 tool").await;
    window.shows("[role=dialog]", &["is stored safely"]).await;
    window.submit("Done").await;

    read(&window, &command("size=XL&shop=2", TOKEN)).await;
    window.click("Import 1 tool").await;
    window.shows("[role=dialog]", &["has another secret for “127.0.0.1”"]).await;
    window.screenshot("import-other-secret").await;
    window.click("Replace the secret").await;
    window.shows("[role=dialog]", &["now has the source’s secret"]).await;
    window.submit("Done").await;

    window.click("get_orders").await;
    window.paste("Path", &command("size=S", TOKEN)).await;
    window.shows("body", &["Remove this parameter?", "does not send: shop."]).await;
    window.screenshot("import-leftovers").await;
    window.click("Remove").await;
    window.fill("size", "M").await;
    window.click("Send").await;
    window.stage("answer", &["200 OK"]).await;
    assert_eq!(api.received()[0].header("authorization"), format!("Bearer {TOKEN}"));
    window.submit("Save Actions").await;
    window.close().await;
    let saved: Value = serde_json::from_slice(&fs::read(desktop.path("work/bakery.toolbooth.json")).unwrap()).unwrap();
    assert_eq!(saved["webServices"][0]["actions"][0]["dynamicParams"].as_array().unwrap().len(), 1);
}

pub async fn read(window: &Window, source: &str) {
    window.click("Import").await;
    window.paste("File", source).await;
    window.click("Read the text").await;
}

pub async fn new_project(desktop: &Desktop) -> Window {
    let window = desktop.open().await;
    window.click("New project").await;
    window.fill("Project name", "Bakery").await;
    window.fill("Folder", desktop.path("work").to_str().unwrap()).await;
    window.submit("Create").await;
    window
}

async fn import_two_operations(window: &Window, api: &Api) {
    window.click("Import").await;
    window.fill("Or paste it", "A shopping list").await;
    window.click("Read the text").await;
    window.shows("[role=alert]", &["OpenAPI"]).await;
    window.fill("File", repository().join("tests/fixtures/bakery.openapi.yaml").to_str().unwrap()).await;
    window.click("Read the file").await;

    window.shows("[role=dialog]", &["3 of 3", "Enter the base URL"]).await;
    window.fill("Base URL", &api.url).await;
    window.click("Untick all shown").await;
    window.click("List the cakes").await;
    window.fill("Search the operations", "get orders").await;
    window.shows("[role=dialog]", &["1 of 3"]).await;
    window.click("Find an order").await;
    window.click("Import 2 tools").await;

    window.shows("[role=dialog]", &["2 tools added", "needs a secret"]).await;
    window.click("Enter the secret").await;
    window.fill("Secret", &format!("{KEY}\u{e007}")).await;
    window.shows("[role=dialog]", &["is stored safely"]).await;
    window.submit("Done").await;
}

fn exported(desktop: &Desktop, target: &str) -> Vec<Value> {
    serde_json::from_slice(&fs::read(desktop.path(&format!("work/export/{target}/tools.json"))).unwrap()).unwrap()
}
