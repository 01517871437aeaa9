//! APIs that change under their saved responses.

use std::fs;

use serde_json::{Value, json};
use toolbooth_core::call::Answer;
use toolbooth_core::drift;
use toolbooth_core::project::{Project, SavedResponse};
use toolbooth_core::tool::Toolbox;
use toolbooth_tests::{Api, Reply, crm, merged, repository, serve_demo};

use crate::Terminal;

fn before() -> Value {
    json!({
        "ok": true, "in_stock": 3, "customer": { "first_name": "Ada", "age": 30 }, "secret": { "pin": "4817" },
        "orders": [{ "id": 1, "kind": "open", "gift": true }, { "id": 2, "kind": "done" }], "days": { "2026-04-10": 2 },
    })
}

fn shop(url: &str) -> Value {
    let rows = json!([
        { "path": "$.customer.first_name", "variable": "name" },
        { "path": "$.in_stock", "variable": "stock" },
        { "path": "$.secret", "variable": "code", "hideFromModel": true },
        { "path": "$.orders", "variable": "orders", "items": [{ "path": "id" }] },
        { "path": "$.orders[?@.kind == 'open'].id", "variable": "open" },
    ]);
    let saved = json!([{ "name": "Found", "when": { "id": "7" }, "body": before().to_string() }]);
    let action = json!({ "dynamicParams": [{ "name": "id" }], "mappings": rows, "say": "Hello {{name}}.", "savedResponses": saved,
        "failWhen": [{ "path": "$.ok", "equals": false }] });
    merged(crm(url, &json!({}), &action), &json!({ "runsOn": "gateway" }))
}

fn edited(from: &str, to: &str) -> String {
    before().to_string().replace(from, to)
}

/// Each change in one line, and those that are left once the tool follows them.
fn found(now: &str) -> [Vec<String>; 2] {
    let mut project = Project::from_bytes(shop("https://crm.test").to_string().as_bytes()).unwrap();
    let live = Answer::saved(&SavedResponse::of_text(200, now.into()));
    [(); 2].map(|()| {
        let toolbox = Toolbox::new(project.clone(), None);
        let tool = toolbox.tool("crm.act").unwrap();
        let changes = drift::changes(&toolbox, tool, &tool.saved_responses[0], &live);
        project.shared_mut("crm.act").unwrap().follow(&changes);
        let summary = |it: &drift::Change| {
            let unhidden: Vec<_> = it.unhidden.iter().map(|name| format!("!{name}")).collect();
            let words =
                [&[format!("{:?}", it.kind), it.path.clone()], it.to.as_slice(), &it.breaks, &it.conditions, &unhidden];
            words.concat().join(" ")
        };
        changes.iter().map(summary).collect()
    })
}

#[test]
fn a_change_of_shape_names_what_it_breaks_and_a_rename_can_be_followed() {
    let calm = json!({ "ok": false, "in_stock": null, "customer": null, "secret": { "pin": "1" }, "days": { "2027-01-01": 1 },
        "orders": [{ "id": 5, "kind": "a" }, { "id": 6, "kind": "b" }, { "id": 7, "kind": "c" }] });
    let renames = [
        (calm.to_string(), vec![]),
        (merged(before(), &json!({ "orders": [] })).to_string(), vec![]),
        (
            edited("first_name\":\"Ada", "firstName\":\"Bo"),
            vec!["Renamed $.customer.first_name $.customer.firstName name"],
        ),
        (edited("in_stock", "quantity"), vec!["Renamed $.in_stock $.quantity stock"]),
        (edited("customer", "client"), vec!["Renamed $.customer $.client name"]),
        (edited("\"id\"", "\"order_id\""), vec!["Renamed $.orders[*].id $.orders[*].order_id orders open"]),
        (edited("kind", "state"), vec!["Renamed $.orders[*].kind $.orders[*].state open"]),
        (edited("\"ok\"", "\"OK\""), vec!["Renamed $.ok $.OK $.ok = false"]),
        (edited("secret", "private"), vec!["Renamed $.secret $.private code !code"]),
        (edited("\"in_stock\":3", "\"stock\":{\"in_stock\":9}"), vec!["Renamed $.in_stock $.stock.in_stock stock"]),
    ];
    for (now, lines) in renames {
        assert_eq!(found(&now), [lines, vec![]], "{now}");
    }
    let others = [
        (edited("30", "\"30\""), vec!["Retyped $.customer.age"]),
        (edited("\"Ada\"", "[\"Ada\"]"), vec!["Retyped $.customer.first_name name"]),
        (
            edited("first_name\":\"Ada", "city\":\"Lyon"),
            vec!["Removed $.customer.first_name name", "Added $.customer.city"],
        ),
        (edited("{\"pin\":\"4817\"}", "{},\"pin\":\"1\""), vec!["Renamed $.secret.pin $.pin code !code"]),
        ("<html>".into(), vec!["Retyped $ name stock code orders open $.ok = false !code"]),
    ];
    for (now, lines) in others {
        assert_eq!(found(&now)[0], lines, "{now}");
    }
}

#[tokio::test]
async fn it_sends_only_reads_and_says_what_it_could_not_check() {
    let api = Api::start().await;
    api.on("/x", [Reply::json(&before())]);
    api.on("/down", [Reply::new(503, "{}")]);
    let (mut project, saved) = (shop(&api.url), json!([{ "name": "Any", "body": "{}" }]));
    project["webServices"][0]["actions"].as_array_mut().unwrap().extend([
        json!({ "id": "book", "method": "POST", "path": "/book", "savedResponses": saved }),
        json!({ "id": "later", "path": "/later/{{name}}", "savedResponses": saved }),
        json!({ "id": "down", "path": "/down", "savedResponses": saved }),
        json!({ "id": "unsaved", "path": "/unsaved" }),
    ]);
    let terminal = Terminal::new(&project);
    let ran = terminal.run(&["drift", "p.json", "--json"]).await;
    let causes: Value =
        ran.json()["tools"].as_array().unwrap().iter().map(|tool| tool["notChecked"]["code"].clone()).collect();
    assert_eq!((ran.status, causes), (1, json!([null, "drift_needs_value", "http_status"])));
    assert_eq!((&ran.json()["skipped"], api.at("/book").len()), (&json!(["crm.unsaved"]), 0));

    let ran = terminal
        .run(&["drift", "p.json", "--only", "crm.later", "--only", "crm.book", "--var", "name=Ada", "--writes"])
        .await;
    assert_eq!((ran.status, api.at("/later/Ada").len(), api.at("/book").len()), (0, 1, 1));
}

#[tokio::test]
async fn an_update_writes_stand_ins_and_never_a_value_that_is_no_longer_hidden() {
    let api = Api::start().await;
    let terminal = Terminal::new(&shop(&api.url));
    let stored = || fs::read_to_string(terminal.path("p.json")).unwrap();
    let (untouched, real) = (
        stored(),
        edited("4817", "905531").replace("Ada", "Grace").replace("\"age\"", "\"email\":\"g@navy.test\",\"age\""),
    );
    api.on("/x", [Reply::new(200, real.replace("secret", "private")), Reply::new(200, real)]);

    let ran = terminal.run(&["drift", "p.json", "--update"]).await;
    assert!(ran.status == 1 && ran.out.contains("NO LONGER HIDDEN: code") && stored() == untouched, "{}", ran.out);

    assert_eq!(terminal.run(&["drift", "p.json", "--update", "--keep", "$.customer.first_name"]).await.status, 0);
    assert!(stored().contains("Grace") && !stored().contains("905531") && !stored().contains("navy"));
    assert_eq!(terminal.run(&["drift", "p.json", "--json"]).await.json()["tools"][0]["changes"], json!([]));
    assert!(api.received().iter().all(|request| request.uri == "/x?id=7"));
}

#[tokio::test]
async fn a_hidden_field_that_no_saved_response_has_is_still_missed() {
    let api = Api::start().await;
    let rows = json!([{ "path": "$.locker_pin", "variable": "pin", "hideFromModel": true }]);
    let action = json!({ "mappings": rows, "savedResponses": [{ "name": "Found", "body": "{\"state\":\"ready\"}" }] });
    let terminal = Terminal::new(&crm(&api.url, &json!({}), &action));
    let answers = [
        (json!({ "state": "ready", "lockerPin": "905142" }), 1),
        (json!({ "state": "ready", "pickup": "905142" }), 1),
        (json!({ "state": "ready", "locker_pin": null, "locker": { "code": "905142" } }), 0),
        (json!({ "state": "ready", "locker_pin": "905142" }), 0),
    ];
    for (answer, status) in answers {
        api.on("/x", [Reply::json(&answer)]);
        assert_eq!(terminal.run(&["drift", "p.json", "--update"]).await.status, status, "{answer}");
        assert!(!fs::read_to_string(terminal.path("p.json")).unwrap().contains("905142"), "{answer}");
    }
}

#[tokio::test]
async fn no_example_has_drifted_from_its_api() {
    let origin = serve_demo().await;
    for name in ["repair-shop.en", "repair-shop.fr", "clinic.en", "clinic.fr"] {
        let text = fs::read_to_string(repository().join(format!("examples/{name}.toolbooth.json"))).unwrap();
        let terminal = Terminal::new(&serde_json::from_str(&text.replace(toolbooth_demo::ORIGIN, &origin)).unwrap());
        let ran = terminal.run(&["drift", "p.json"]).await;
        assert_eq!(ran.status, 0, "{}{}", ran.out, ran.errors);
    }
}
