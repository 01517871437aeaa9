use serde_json::{Value, json};
use toolbooth_core::project::{Action, Project, Service, StoredTool};
use toolbooth_core::tool::Tool;
use toolbooth_editor::form::{ActionForm, EnvironmentForm, Faults, FunctionForm, NodeForm, ServiceForm};
use toolbooth_editor::map_node::map_node;

const EVERY_KEY: &str = include_str!("../../../tests/fixtures/format-1.toolbooth.json");

fn project() -> Project {
    Project::from_bytes(EVERY_KEY.as_bytes()).unwrap()
}

#[test]
fn opening_and_saving_every_form_changes_no_byte() {
    for switches in 0..3 {
        let mut project = project();
        let mut faults = Faults::default();
        for function in &mut project.functions {
            let form = (0..switches).fold(FunctionForm::new(None, function), |form, _| form.switch_view().unwrap());
            *function = form.read(&mut faults);
        }
        for index in 0..project.web_services.len() {
            let saved = &project.web_services[index];
            let mut service = ServiceForm::new(Some(saved.id.clone()), saved).read(&mut project, &mut faults).unwrap();
            for action in &mut service.actions {
                let form = (0..switches).fold(ActionForm::new(None, action), |form, _| form.switch_view().unwrap());
                *action = form.read(&mut faults);
            }
            project.web_services[index] = service;
        }
        project.environments =
            EnvironmentForm::read_all(&project.environments.iter().map(EnvironmentForm::new).collect::<Vec<_>>())
                .unwrap();
        project.agents = NodeForm::read_all(&project.agents.iter().map(NodeForm::new).collect::<Vec<_>>(), &mut faults);
        assert_eq!((project.to_text().as_str(), faults.0), (EVERY_KEY, vec![]));
    }
}

#[test]
fn the_builder_edits_the_schema_and_keeps_its_other_keywords() {
    let mut form = FunctionForm::new(None, &project().functions[0]);
    let fields = form.fields.as_mut().unwrap();
    (fields[0].name, fields[0].choices) = ("fault".into(), vec!["leak".into()]);
    fields.retain(|field| field.name != "size");
    let schema: Value = serde_json::from_str(&form.clone().switch_view().unwrap().parameters).unwrap();
    assert_eq!(
        schema["properties"]["fault"],
        json!({ "description": "What broke", "type": "string", "minLength": 1, "enum": ["leak"] })
    );
    assert_eq!((&schema["required"], &schema["additionalProperties"]), (&json!(["fault"]), &json!(false)));

    form.fields.as_mut().unwrap()[1].name = "fault".into();
    assert_eq!(form.switch_view().unwrap_err().code(), "duplicate_name");
}

#[test]
fn an_unreadable_field_is_a_fault_at_that_field() {
    let mut faults = Faults::default();
    let form = FunctionForm::new(None, &project().functions[0]);
    FunctionForm { parameters: "{\n  \"type\": }".into(), fields: None, timeout_seconds: "ten".into(), ..form }
        .read(&mut faults);
    let found: Vec<_> = faults.0.iter().map(|fault| (fault.field.as_str(), fault.message.code())).collect();
    assert_eq!(found, [("parameters", "invalid_json".into()), ("timeoutSeconds", "not_a_number".into())]);
}

#[test]
fn a_number_that_reads_in_two_ways_is_a_fault_in_every_form() {
    let (mut project, mut faults) = (project(), Faults::default());
    let typed = || "1,500".to_owned();
    FunctionForm { timeout_seconds: typed(), ..FunctionForm::new(None, &project.functions[0]) }.read(&mut faults);
    let service = ServiceForm { timeout_seconds: typed(), ..ServiceForm::new(None, &project.web_services[0]) };
    service.read(&mut project, &mut faults).unwrap();
    let mut action = ActionForm::new(None, &Action::from_json(r#"{"savedResponses":[{}]}"#).unwrap());
    (action.timeout_seconds, action.shared.saved_responses[0].delay_ms) = (typed(), typed());
    action.read(&mut faults);
    assert_eq!(faults.0.iter().map(|fault| fault.message.code()).collect::<Vec<_>>(), ["ambiguous_number"; 4]);

    action.timeout_seconds = "1,5".into();
    assert_eq!(json!(action.read(&mut faults).timeout_seconds), json!(1.5));
}

#[test]
fn clicks_in_the_tree_add_rows_lists_and_item_fields() {
    let answer = json!({ "id": 1, "user": { "id": 2, "l'an/né": 3 }, "data": [{ "brand": "LG", "state": { "label": "ready" } }] });
    let clicks = ["/id", "/user/id", "/user/l'an~1né", "/data", "/data/0/state/label"];
    let form = clicks.iter().fold(ActionForm::new(None, &Action::default()), |mut form, pointer| {
        let action = form.read(&mut Faults::default());
        let tool = Tool::compile(&Project::default(), StoredTool::Action(&Service::default(), &action), None);
        form.shared.mappings = map_node(&tool, &answer, pointer, &|_| false).unwrap();
        form
    });
    let items = json!([{ "path": "brand", "label": "brand" }, { "path": "state.label", "label": "label" }]);
    let rows = json!([
        { "path": "$.id", "variable": "id" },
        { "path": "$.user.id", "variable": "user_id" },
        { "path": r"$.user['l\'an/né']", "variable": "l_an_ne" },
        { "path": "$.data[*]", "variable": "data", "items": items },
    ]);
    let action = form.read(&mut Faults::default());
    assert_eq!(json!(action.shared.mappings), rows);
    assert_eq!(toolbooth_core::path::Path::parse(&action.shared.mappings[2].path).unwrap().find(&answer), [&json!(3)]);
}

#[test]
fn a_click_under_a_date_maps_every_day() {
    let answer = json!({ "slots": { "2026-03-12": [{ "at": "09:00" }], "2026-03-13": [{ "at": "10:00" }] } });
    let tool = Tool::compile(&Project::default(), StoredTool::Action(&Service::default(), &Action::default()), None);
    let row = &map_node(&tool, &answer, "/slots/2026-03-12", &|_| false).unwrap()[0];
    assert_eq!((&*row.path, &*row.variable), ("$.slots[*][*]", "slots"));
    assert_eq!(toolbooth_core::path::Path::parse(&row.path).unwrap().find_list(&answer).items.len(), 2);
}

#[test]
fn a_click_leaves_the_variable_of_another_tool_alone() {
    let action = Action { id: "place_order".into(), ..Action::default() };
    let tool = Tool::compile(&Project::default(), StoredTool::Action(&Service::default(), &action), None);
    assert_eq!(map_node(&tool, &json!({ "id": 5512 }), "/id", &|name| name == "id").unwrap()[0].variable, "order_id");
}

#[test]
fn a_parameter_made_fixed_starts_with_a_value_of_its_type() {
    let params = json!([
        { "name": "page", "type": "integer", "wireName": "p" },
        { "name": "size", "type": "integer", "schema": { "default": 20 } },
        { "name": "sort", "schema": { "enum": ["asc", "desc"] } },
        { "name": "site" },
    ]);
    let action: Action = serde_json::from_value(json!({ "dynamicParams": params })).unwrap();
    let fixed = ActionForm::new(None, &action).dynamic_params.into_iter().zip(["", "", "", "Lyon"]);
    let fixed: Vec<_> = fixed
        .map(|(param, tested)| param.to_fixed(tested))
        .map(|it| format!("{} {} {}", it.name, it.value, it.json))
        .collect();
    assert_eq!(fixed, ["p 0 true", "size 20 true", "sort asc false", "site Lyon false"]);
}
