//! Importing into a project that already has tools.

use serde_json::json;
use toolbooth_convert::import::{Destination, Status};
use toolbooth_core::project::{FixedParam, Subject};

use crate::{import, import_into, read};

const FIRST: &str = "
openapi: 3.0.0
info: {title: Shop}
servers: [{url: 'https://shop.test'}]
paths:
  /orders: {get: {operationId: find, parameters: [{in: query, name: code}, {in: query, name: shop}]}}
  /stock: {get: {}}";

#[test]
fn importing_again_changes_nothing() {
    let first = import(FIRST).project;
    let again = import_into(first.clone(), FIRST, &Destination::default());
    assert_eq!(again.project, first);
    assert!(again.plan.rows.iter().all(|row| row.status == Status::Unchanged));
}

#[test]
fn an_update_is_shown_by_field_and_keeps_the_users_work() {
    let mut project = import(FIRST).project;
    project.rename(&Subject::Action { service: "shop".into(), id: "find".into() }, "Look up").unwrap();
    project.web_services[0].base_url = "https://staging.test".into();
    let mine = &mut project.web_services[0].actions[0];
    mine.shared.mappings =
        serde_json::from_value(json!([{ "path": "$.pin", "variable": "pin", "hideFromModel": true }])).unwrap();
    (mine.shared.say, mine.shared.only_if_caller_asks, mine.shared.keep_full_response) =
        ("{{pin}}".into(), true, Some(false));
    mine.dynamic_params[0].must_come_from_caller = true;
    mine.dynamic_params.pop();
    mine.fixed_params.push(FixedParam { name: "shop".into(), value: "1".into(), ..FixedParam::default() });
    let mut expected = mine.clone();
    expected.dynamic_params[0].required = true;

    let second = FIRST.replace("name: code", "name: code, required: true");
    let mut unticked = project.clone();
    read(&second).unwrap().apply(&mut unticked, &Destination::default(), &vec![1].into()).unwrap();
    assert_eq!(unticked, project);

    let updated = import_into(project, &second, &Destination::default());
    assert_eq!(
        json!(updated.plan.rows[0].changes),
        json!([{ "field": "dynamicParams.code.required", "before": null, "after": "true" }])
    );
    assert_eq!((updated.action(0), &updated.applied.updated), (&expected, &vec!["shop.find".into()]));
    assert_eq!(updated.project.web_services[0].base_url, "https://staging.test");
    assert_eq!(updated.plan.services[0].differences[0].field, "baseUrl");
}

#[test]
fn another_api_with_the_same_title_gets_its_own_service() {
    let other = "openapi: 3.0.0\ninfo: {title: Shop}\nservers: [{url: 'https://other.test'}]\npaths: {/b: {get: {}}}";
    let imported = import_into(import(FIRST).project, other, &Destination::default());
    assert_eq!(imported.applied.added, ["shop_2.get_b"]);
    assert_eq!(import_into(imported.project, other, &Destination::default()).applied.added, [""; 0]);
}

#[test]
fn commands_for_one_server_share_a_service() {
    let first = import("curl https://a.test/a -H 'Authorization: Bearer canary'").project;
    let second = import_into(first, "curl https://a.test/b -H 'Authorization: Bearer canary'", &Destination::default());
    assert_eq!((&*second.applied.added[0], second.project.credentials.len()), ("a_test.get_b", 1));
}

#[test]
fn a_chosen_service_does_not_get_its_base_path_twice() {
    let project =
        import(r#"{"id":"crm","baseUrl":"https://a.test/v2","actions":[{"method":"GET","path":"/a"}]}"#).project;
    let destination = Destination { service: "crm".into(), ..Destination::default() };
    assert_eq!(
        import_into(project, "curl https://a.test/v2/b", &destination).sent(0, json!({})),
        "GET https://a.test/v2/b"
    );
}
