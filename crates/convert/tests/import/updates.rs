//! A new version of a document, merged with the user's work from what was last imported.

use serde_json::{Value, json};
use toolbooth_convert::export::{Options, Target};
use toolbooth_convert::import::{Choices, Destination, Note, Plan, Status};
use toolbooth_core::audit::Audit;
use toolbooth_core::project::{Action, Function, Imports, Project, Service, Subject};
use toolbooth_core::tool::Toolbox;
use toolbooth_core::tree::Side;
use toolbooth_core::{Message, check};

use crate::{import, import_into, read};

const FIRST: &str = "
openapi: 3.0.0
info: {title: Shop}
servers: [{url: 'https://shop.test'}]
paths:
  /orders/{id}:
    get:
      operationId: find
      description: Finds
      parameters:
        - {in: path, name: id}
        - {in: query, name: code, description: The code, schema: {type: string}}
        - {in: query, name: size, schema: {type: integer}}
  /stock: {get: {}}";

fn edited(source: &str, edit: impl FnOnce(&mut Value)) -> Project {
    let mut file = json!(import(source).project);
    edit(&mut file);
    Project::from_bytes(file.to_string().as_bytes()).unwrap()
}

fn find(file: &mut Value) -> &mut Value {
    &mut file["webServices"][0]["actions"][0]
}

fn guarded() -> Project {
    edited(FIRST, |file| find(file)["dynamicParams"][1]["mustComeFromCaller"] = true.into())
}

fn plan(project: &Project, source: &str) -> Plan {
    read(source).unwrap().plan(project, &Destination::default()).unwrap()
}

fn conflicts(project: &Project, source: &str) -> Vec<String> {
    plan(project, source).rows.into_iter().flat_map(|row| row.conflicts).map(|conflict| conflict.field).collect()
}

fn updated(project: &Project, source: &str, prefer: Option<Side>) -> Project {
    let choices = Choices { prefer, moved: [0].into(), ..(0..plan(project, source).rows.len()).collect() };
    let mut project = project.clone();
    read(source).unwrap().apply(&mut project, &Destination::default(), &choices).unwrap();
    Project::from_bytes(project.to_text().as_bytes()).unwrap()
}

fn action(project: &Project) -> &Action {
    &project.web_services[0].actions[0]
}

/// Each as `name`, `name=wireName` when they differ, and `!` when it is guarded.
fn params(project: &Project) -> Vec<String> {
    let written = action(project).dynamic_params.iter().map(|param| {
        let name = format!("{}={}", param.name, param.wire_name);
        format!("{}{}", name.trim_end_matches('='), if param.must_come_from_caller { "!" } else { "" })
    });
    written.collect()
}

fn references(project: &Project) -> Vec<&str> {
    project.imports.tools.keys().map(String::as_str).collect()
}

#[test]
fn what_only_one_side_changed_is_kept() {
    let mine = edited(FIRST, |file| {
        (find(file)["description"], find(file)["say"]) = ("Mine".into(), "Found.".into());
        find(file)["dynamicParams"][1]["schema"] = json!({ "pattern": "^A" });
        find(file)["dynamicParams"].as_array_mut().unwrap()[2] = json!({ "name": "own", "type": "boolean" });
    });
    assert_eq!(plan(&mine, FIRST).rows[0].status, Status::Unchanged);
    let second = FIRST.replace("The code", "A code, required: true").replace("/orders/", "/v2/orders/");
    let mut expected = action(&mine).clone();
    expected.path = "/v2/orders/{id}".into();
    (expected.dynamic_params[1].description, expected.dynamic_params[1].required) = ("A code".into(), true);
    assert_eq!((action(&updated(&mine, &second, None)), conflicts(&mine, &second)), (&expected, vec![]));
}

#[test]
fn a_conflict_is_asked_until_it_is_answered() {
    let mine = edited(FIRST, |file| find(file)["description"] = "Mine".into());
    let second = FIRST.replace("Finds", "Theirs").replace("The code", "A code");
    let open = updated(&mine, &second, None);
    assert_eq!((&*action(&open).description, &*action(&open).dynamic_params[1].description), ("Mine", "A code"));
    assert_eq!(conflicts(&open, &second), ["description"]);
    for (side, description) in [(Side::Mine, "Mine"), (Side::Theirs, "Theirs")] {
        let settled = updated(&open, &second, Some(side));
        assert_eq!(
            (&*action(&settled).description, plan(&settled, &second).rows[0].status),
            (description, Status::Unchanged)
        );
    }
}

#[test]
fn a_tool_and_its_service_are_found_whatever_was_renamed() {
    let mut in_studio = import(FIRST).project;
    let mut actions = in_studio.web_services[0].actions.clone();
    (actions[0].id, actions[0].path) = ("look_up".into(), "/proxy/{id}".into());
    in_studio
        .put_actions("shop", [Some("find".into()), Some("get_stock".into())].into_iter().zip(actions).collect())
        .unwrap();
    let service =
        Service { id: "store".into(), base_url: "https://own.test".into(), ..in_studio.web_services[0].clone() };
    in_studio.put_service(Some("shop"), service).unwrap();
    assert_eq!(references(&in_studio), ["store.get_stock", "store.look_up"]);
    let by_hand = Project { imports: import(FIRST).project.imports, ..in_studio.clone() };

    let second = FIRST.replace("Finds", "Looks").replace("title: Shop", "title: Shop 2");
    for mine in [in_studio, by_hand] {
        let after = updated(&mine, &second, None);
        let [Service { base_url, actions, .. }] = &after.web_services[..] else { panic!("{}", after.to_text()) };
        assert_eq!((&**base_url, actions.len()), ("https://own.test", 2));
        assert_eq!((&*actions[0].path, &*actions[0].description), ("/proxy/{id}", "Looks"));
        assert_eq!(references(&after), ["store.get_stock", "store.look_up"]);
    }
}

#[test]
fn an_origin_is_not_copied_and_goes_with_its_tool() {
    let mut project = import(FIRST).project;
    let (find, shop) =
        (Subject::Action { service: "shop".into(), id: "find".into() }, Subject::Service { id: "shop".into() });
    let imported = project.imports.clone();
    project.duplicate(&find).and_then(|()| project.duplicate(&shop)).unwrap();
    assert_eq!(project.imports, imported);
    assert_eq!(
        import_into(project.clone(), &FIRST.replace("Finds", "Looks"), &Destination::default()).applied.updated,
        ["shop.find"]
    );

    project.delete(&find).unwrap();
    assert_eq!(references(&project), ["shop.get_stock"]);
    let mut replaced = project.clone();
    replaced.put_actions("shop", vec![(None, project.web_services[0].actions[1].clone())]).unwrap();
    assert_eq!(references(&replaced), [""; 0]);
    project.delete(&shop).unwrap();
    assert_eq!(project.imports, Imports::default());
}

#[test]
fn a_safeguard_and_every_use_follow_a_parameter_that_the_api_renames() {
    let mine = edited(FIRST, |file| {
        find(file)["dynamicParams"][0]["mustComeFromCaller"] = true.into();
        find(file)["dynamicParams"][1]["mustComeFromCaller"] = true.into();
        find(file)["savedResponses"] = json!([{ "name": "Known", "when": { "code": "7" } }]);
        find(file)["say"] = "Code {{args.code}}.".into();
        file["scenarios"] =
            json!([{ "name": "One", "steps": [{ "call": "shop.find", "args": { "id": "1", "code": "7" } }] }]);
    });
    let second =
        FIRST.replace("name: code", "name: pin").replace("name: id", "name: number").replace("{id}", "{number}");
    let after = updated(&mine, &second, None);
    assert_eq!((params(&after).join(" "), conflicts(&mine, &second)), ("number! pin! size".into(), vec![]));
    assert_eq!((&*action(&after).path, &*action(&after).shared.say), ("/orders/{number}", "Code {{args.pin}}."));
    assert_eq!(json!(action(&after).shared.saved_responses[0].when), json!({ "pin": "7" }));
    assert_eq!(json!(after.scenarios[0].steps[0].args), json!({ "number": "1", "pin": "7" }));
}

#[test]
fn a_rename_is_made_once_when_a_conflict_is_answered_later() {
    let first = FIRST.replace("description: The code, ", "");
    let mine = edited(&first, |file| {
        find(file)["description"] = "Mine".into();
        find(file)["dynamicParams"][1]["description"] = "On the receipt".into();
        find(file)["dynamicParams"][1]["mustComeFromCaller"] = true.into();
    });
    let second = first.replace("name: code", "name: pin").replace("Finds", "Theirs");
    let halfway = updated(&mine, &second, None);
    assert_eq!(conflicts(&halfway, &second), ["description"]);
    assert_eq!(params(&updated(&halfway, &second, Some(Side::Theirs))), ["id", "pin!", "size"]);
}

#[test]
fn the_users_name_and_fixed_value_stay_when_the_api_renames() {
    let mine = edited(FIRST, |file| {
        (find(file)["path"], find(file)["dynamicParams"][0]["name"]) = ("/orders/{order}".into(), "order".into());
        (find(file)["dynamicParams"][1]["name"], find(file)["dynamicParams"][1]["wireName"]) =
            ("secret_word".into(), "code".into());
        find(file)["dynamicParams"].as_array_mut().unwrap().pop();
        find(file)["fixedParams"] = json!([{ "name": "size", "value": 5 }]);
    });
    let second =
        FIRST.replace("name: code", "name: pin").replace("name: size", "name: limit").replace("/orders/", "/v2/");
    let after = import_into(mine, &second, &Destination::default());
    assert_eq!(after.sent(0, json!({ "order": "1", "secret_word": "a" })), "GET https://shop.test/v2/1?pin=a&limit=5");
    assert_eq!(after.plan.rows[0].conflicts, []);
}

#[test]
fn a_safeguard_with_no_sure_heir_is_asked_about() {
    let second = FIRST.replace(
        "{in: query, name: code, description: The code, schema: {type: string}}",
        "{in: query, name: pin, description: Four digits}\n        - {in: query, name: lang, description: A language}",
    );
    let fields =
        ["dynamicParams.code", "dynamicParams.pin.mustComeFromCaller", "dynamicParams.lang.mustComeFromCaller"];
    let mut open = updated(&guarded(), &second, None);
    assert_eq!(
        (conflicts(&guarded(), &second), conflicts(&open, &second)),
        (fields.map(String::from).into(), fields.map(String::from).into())
    );
    assert_eq!(params(&open), ["id", "pin!", "lang!", "code!", "size"]);

    let taken = [(0, fields[0].into()), (0, fields[2].into())].into();
    let choices = Choices { taken, prefer: Some(Side::Mine), ..vec![0].into() };
    read(&second).unwrap().apply(&mut open, &Destination::default(), &choices).unwrap();
    assert_eq!((params(&open).join(" "), conflicts(&open, &second)), ("id pin! lang size".into(), vec![]));
}

#[test]
fn a_file_with_no_baseline_loses_nothing() {
    let mut mine = edited(FIRST, |file| {
        (find(file)["description"], find(file)["name"]) = ("Mine".into(), "Look up".into());
        find(file)["dynamicParams"][1]["mustComeFromCaller"] = true.into();
        find(file)["dynamicParams"].as_array_mut().unwrap().push(json!({ "name": "own", "type": "boolean" }));
    });
    mine.imports = Imports::default();
    let second = FIRST.replace("name: code", "name: pin, required: true").replace("  /stock: {get: {}}", "");
    assert_eq!(
        (conflicts(&mine, &second).join(" "), plan(&mine, &second).gone),
        ("description dynamicParams.own".into(), vec![])
    );
    let after = updated(&mine, &second, Some(Side::Mine));
    assert_eq!(params(&after), ["id", "pin!", "size", "own"]);
    let Action { name, description, dynamic_params, .. } = action(&after);
    assert_eq!((&**name, &**description, dynamic_params[1].required), ("Look up", "Mine", true));
    assert_eq!(plan(&after, &second).rows[0].status, Status::Unchanged);
}

#[test]
fn an_operation_that_is_gone_is_flagged_until_it_is_back() {
    let warned = |project: &Project| {
        let problems = check::project(&Toolbox::new(project.clone(), None), &Audit::default()).into_iter();
        problems
            .filter(|it| it.message == Message::GoneFromSource)
            .map(|it| it.subject.unwrap().to_string())
            .collect::<Vec<_>>()
    };
    let mine = import_into(import(FIRST).project, "curl https://shop.test/own", &Destination::default());
    let second = FIRST.replace("  /stock: {get: {}}", "").replace("title: Shop", "title: Shop 2");
    let after = import_into(mine.project.clone(), &second, &Destination::default());
    assert_eq!((mine.plan.gone, &after.project.web_services), (vec![], &mine.project.web_services));
    assert_eq!([after.plan.gone, after.applied.gone, warned(&after.project)], [["shop.get_stock"]; 3]);
    assert_eq!(warned(&updated(&after.project, FIRST, None)), [""; 0]);
}

#[test]
fn the_last_operation_of_a_sign_in_is_flagged_too() {
    let signed =
        "  /own: {get: {security: [{key: []}]}}\ncomponents: {securitySchemes: {key: {type: http, scheme: bearer}}}";
    assert_eq!(plan(&import(&format!("{FIRST}\n{signed}")).project, FIRST).gone, ["shop_bearer.get_own"]);
}

#[test]
fn a_command_takes_nothing_from_a_tool_of_a_document() {
    let after = updated(&guarded(), "curl 'https://shop.test/orders/{id}?code=7'", None);
    assert_eq!((params(&after).join(" "), &after.imports.tools), ("id code! size".into(), &guarded().imports.tools));
}

#[test]
fn a_service_follows_its_source_only_from_the_address_that_it_was_given() {
    let second = FIRST.replace("shop.test", "api.shop.test");
    let offered = import_into(import(FIRST).project, &second, &Destination::default()).project;
    assert_eq!(offered.web_services[0].base_url, "https://shop.test");
    assert_eq!(updated(&offered, &second, None).web_services[0].base_url, "https://api.shop.test");
    let mine = edited(FIRST, |file| file["webServices"][0]["baseUrl"] = "https://own.test".into());
    assert_eq!(updated(&mine, &second, None).web_services, mine.web_services);
}

#[test]
fn a_typed_address_does_not_replace_one_from_the_environment() {
    let mut mine = edited(FIRST, |file| {
        file["environments"] = json!([{ "name": "test", "values": { "api_url": "https://test.shop.test" } }]);
        file["webServices"][0]["baseUrl"] = "{{env.api_url}}".into();
    });
    let destination = Destination { base_url: "https://typed.test".into(), service: "shop".into() };
    let command = read("curl https://shop.test/new").unwrap();
    let kept = Note::BaseUrlKept { service: "Shop".into(), address: "{{env.api_url}}".into() };
    assert_eq!(command.plan(&mine, &destination).unwrap().notes, [kept]);
    command.apply(&mut mine, &destination, &Choices { moved: [0].into(), ..vec![0].into() }).unwrap();
    assert_eq!((&*mine.web_services[0].base_url, mine.web_services[0].actions.len()), ("{{env.api_url}}", 3));
}

#[test]
fn a_baseline_has_no_personal_value_and_still_tells_who_changed_one() {
    let source = |born: &str| {
        let action = json!({
            "method": "GET", "path": "/people/+33612345678", "headers": [{ "name": "From", "value": "ada@example.com" }],
            "fixedParams": [{ "name": "dob", "value": born }], "savedResponses": [{ "name": "Found", "body": "Lovelace" }],
            "dynamicParams": [{ "name": "who", "type": "object", "schema": { "examples": [{ "last_name": "Byron" }] } }],
        });
        json!({ "id": "crm", "baseUrl": "https://crm.test", "actions": [action] }).to_string()
    };
    let mine = edited(&source("1984-03-12"), |file| {
        (find(file)["headers"], find(file)["savedResponses"]) = (json!([]), json!([]));
    });
    let remembered = json!(mine.imports.tools.values().collect::<Vec<_>>()).to_string();
    for value in ["612345678", "ada@", "1984", "Lovelace", "Byron"] {
        assert!(!remembered.contains(value), "{remembered}");
    }
    assert_eq!(plan(&mine, &source("1984-03-12")).rows[0].status, Status::Unchanged);
    let changed = plan(&mine, &source("1990-01-01")).rows.swap_remove(0);
    assert_eq!(
        (changed.changes.len(), &*changed.changes[0].field, changed.conflicts),
        (1, "fixedParams.dob.value", vec![])
    );
}

#[test]
fn origins_enter_no_export_and_raise_no_version() {
    let project = import(FIRST).project;
    assert_eq!((project.format_version, references(&project).len()), (1, 2));
    let files = |project: &Project, target: Target| {
        target.export(project, Options::default()).unwrap().files.into_iter().map(|file| file.text).collect::<Vec<_>>()
    };
    for target in [Target::Dashboard, Target::Vapi] {
        assert_eq!(files(&project, target), files(&Project { imports: Imports::default(), ..project.clone() }, target));
    }
}

#[test]
fn a_renamed_function_takes_a_new_field_and_keeps_its_endpoint() {
    let definition = |properties: Value| {
        json!([{ "name": "note", "parameters": { "type": "object", "properties": properties } }]).to_string()
    };
    let mut mine = import(&definition(json!({ "text": {} }))).project;
    let parameters = Some(json!({ "type": "object", "properties": { "text": { "description": "Mine" } } }));
    let own = Function { name: "jot".into(), endpoint_url: "https://a.test".into(), parameters, ..Function::default() };
    mine.put_function(Some("note"), own.clone()).unwrap();
    let parameters = Some(json!({ "type": "object", "properties": { "text": { "description": "Mine" }, "tag": {} } }));
    assert_eq!(
        updated(&mine, &definition(json!({ "text": {}, "tag": {} })), None).functions,
        [Function { parameters, ..own }]
    );
}

#[test]
fn two_credentials_of_one_host_have_two_labels() {
    let first = import("curl https://a.test/a -H 'Authorization: Bearer canary-1'").project;
    let second = import_into(first, "curl https://a.test/b -u ann:canary-2", &Destination::default()).project;
    assert_eq!(second.credentials.iter().map(|it| it.label.as_str()).collect::<Vec<_>>(), ["a.test", "a.test 2"]);
}
