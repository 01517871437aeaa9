//! A name is a label: what hangs on it follows a rename, and a deletion names what it breaks.

use serde_json::{Value, json};
use toolbooth_core::Message;
use toolbooth_core::project::Subject;
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::draft::Draft;
use toolbooth_engine::studio::{Editor, Edits, Seen};
use toolbooth_tests::{Api, SECRET, crm, merged};

use crate::rehearsal::{call, caller, values};
use crate::{Desk, Saving, script};

fn act() -> Subject {
    Subject::Action { service: "crm".into(), id: "act".into() }
}

pub fn shop(url: &str) -> Value {
    let action = json!({
        "path": "/x/{code}", "dynamicParams": [{ "name": "code", "required": true }], "keepFullResponse": false,
        "mappings": [{ "path": "$.name", "variable": "who" }], "say": "Hello {{who}}.",
        "savedResponses": [{ "name": "Ada", "when": { "code": "7" }, "body": r#"{"name":"Ada"}"# }],
    });
    let expect = json!({ "variables": { "who": "Ada" }, "model": { "who": "Ada" }, "spoken": "Hello Ada." });
    let more = json!({
        "functions": [{ "name": "note", "description": "Takes a note of what is said.", "template": "Noted." }],
        "environments": [{ "name": "test", "values": { "shop": "a" } }, { "name": "live", "values": { "shop": "b" } }],
        "agents": [{ "name": "Hi", "kind": "welcome", "tools": ["crm.act", "note"] }, { "name": "End", "transition": "Bye {{who}}." }],
        "scenarios": [{ "name": "Known\u{a0}: Ada", "steps": [{ "call": "crm.act", "args": { "code": "7" }, "expect": expect }, { "node": "End" }] }],
    });
    merged(crm(url, &json!({ "auth": { "type": "bearer", "credential": "key" } }), &action), &more)
}

impl Desk {
    fn open_editor(&self, editor: Editor) -> (Seen, Edits) {
        let opened = self.studio.open_editor(&editor).unwrap();
        (Seen { editor, revision: opened.revision, settle: None, accept_losses: None }, opened.stored)
    }

    fn has_last_result(&self) -> bool {
        self.studio.overview().unwrap().services[0].actions[0].last.is_some()
    }
}

#[test]
fn renaming_a_service_or_an_action_changes_only_its_name() {
    let desk = Desk::new(&shop("https://crm.test"));
    desk.studio.rename(&Subject::Service { id: "crm".into() }, "Sales").unwrap();
    let overview = desk.studio.rename(&act(), "Find").unwrap();
    assert_eq!((&*overview.services[0].name, &*overview.services[0].actions[0].reference), ("Sales", "crm.act"));
    assert_eq!(
        json!(overview.undoable.undo.unwrap().items),
        json!([{ "kind": "action", "name": "Find", "fate": "renamed" }])
    );
}

#[tokio::test]
async fn every_use_follows_a_parameter_a_variable_and_a_node() {
    let desk = Desk::new(&shop("https://crm.test"));
    desk.studio.set_offline(true).unwrap();
    desk.play(json!({ "kind": "look" })).await;
    desk.play(call("crm.act", &values("code", "7"))).await;
    desk.play(json!({ "kind": "enter", "node": "End" })).await;

    let mut forms = desk.studio.action_forms("crm").unwrap();
    (forms[0].id, forms[0].dynamic_params[0].name, forms[0].shared.mappings[0].variable) =
        ("find".into(), "number".into(), "name".into());
    desk.studio.save_actions("crm", &forms).unwrap();
    let mut form = desk.studio.node_forms().unwrap();
    (form[1].name, form[1].transition) = ("Bye".into(), "So long, {{name}}.".into());
    desk.studio.save_forms(Edits::Agents { form }, None).unwrap();

    assert!(desk.studio.scenario_results().unwrap()[0].passed, "{}", desk.saved());
    let view = desk.save("In progress").await;
    assert_eq!(script(&view), ["[Hi]", "crm.find by user: ok", "agent: Hello Ada.", "[Bye]", "agent: So long, Ada."]);
}

#[test]
fn a_draft_follows_its_tool_and_saves_without_a_question() {
    let desk = Desk::new(&shop("https://crm.test"));
    for (subject, editor) in [
        (Subject::Function { name: "note".into() }, Editor::Function { name: Some("note".into()) }),
        (Subject::Service { id: "crm".into() }, Editor::Service { id: Some("crm".into()) }),
        (act(), Editor::Actions { service: "crm".into() }),
    ] {
        let (seen, mut edits) = desk.open_editor(editor);
        *match &mut edits {
            Edits::Function { form } => &mut form.description,
            Edits::Service { form } => &mut form.description,
            Edits::Actions { form, .. } => &mut form[0].description,
            _ => unreachable!(),
        } = "Drafted.".into();
        desk.studio.keep_draft(&seen.revision, &edits).unwrap();
        desk.studio.rename(&subject, "renamed").unwrap();
        let draft = desk.studio.drafts().unwrap().remove(0);
        desk.studio.save_edits(&draft.edits, None, Some(&draft.seen)).unwrap();
        desk.studio.drop_draft(&draft.seen.editor).unwrap();
    }
    let saved = desk.saved();
    assert_eq!(saved["functions"].as_array().unwrap().len(), 1);
    for part in [&saved["functions"][0], &saved["webServices"][0], &saved["webServices"][0]["actions"][0]] {
        assert_eq!([&part["name"], &part["description"]], ["renamed", "Drafted."]);
    }
}

#[tokio::test]
async fn a_call_belongs_to_the_tool_as_it_was_tested() {
    let api = Api::start().await;
    let desk = Desk::new(&crm(&api.url, &json!({}), &json!({})));
    let send = async |change: fn(&mut toolbooth_editor::form::ActionForm)| {
        let mut draft = desk.draft();
        if let Draft::Action { form, .. } = &mut draft {
            change(form);
        }
        desk.studio.send("pane", &draft, &TestInput::default(), None).await.unwrap();
        desk.studio.search_calls("", None).unwrap().remove(0).tool
    };
    assert_eq!((send(|form| form.path = "/discarded".into()).await, desk.has_last_result()), ("crm.act".into(), false));
    assert_eq!((send(|form| form.original = None).await, desk.has_last_result()), ("crm.act_2".into(), false));
    assert_eq!((send(|form| form.id = "other".into()).await, desk.has_last_result()), ("crm.act".into(), true));

    let mut forms = desk.studio.action_forms("crm").unwrap();
    desk.studio.delete(&act()).unwrap();
    forms[0].original = None;
    desk.studio.save_actions("crm", &forms).unwrap();
    assert_eq!((&*desk.studio.search_calls("", None).unwrap()[0].tool, desk.has_last_result()), ("crm.act~3", false));
}

#[tokio::test]
async fn secrets_follow_an_environment_back_to_its_earlier_name() {
    let api = Api::start().await;
    let desk = Desk::new(&shop(&api.url));
    desk.studio.store_secret("key", Some("live"), &SECRET.to_owned().into()).unwrap();
    desk.studio.select_environment("live").unwrap();
    let mut forms = desk.studio.environment_forms().unwrap();
    forms[1].name = "production".into();
    desk.studio.save_environments(&forms).unwrap();
    let versions = desk.studio.versions().unwrap();
    assert_eq!(
        json!(versions[0].summary.items),
        json!([{ "kind": "environment", "name": "production", "fate": "renamed" }])
    );

    assert_eq!(desk.studio.restore_version(versions[1].id).unwrap().environment.as_deref(), Some("live"));
    desk.studio.send("pane", &desk.draft(), &values("code", "7"), None).await.unwrap();
    assert_eq!(api.received()[0].header("authorization"), format!("Bearer {SECRET}"));
}

#[test]
fn a_deletion_names_what_it_breaks_first() {
    let desk = Desk::new(&shop("https://crm.test"));
    assert_eq!(desk.studio.users(&act()).unwrap(), ["Hi", "Known\u{a0}: Ada", "End"]);

    let (seen, Edits::Actions { service, mut form }) = desk.open_editor(Editor::Actions { service: "crm".into() })
    else {
        unreachable!()
    };
    form[0].shared.mappings.clear();
    let edits = Edits::Actions { service, form };
    let still_used = Message::StillUsed { name: "who".into(), users: "act, End, Known\u{a0}: Ada".into() };
    assert_eq!(desk.studio.save_edits(&edits, None, Some(&seen)).unwrap_err(), still_used);
    desk.studio.save_edits(&edits, None, Some(&Seen { accept_losses: Some(true), ..seen })).unwrap();

    let (seen, Edits::Environments { mut form }) = desk.open_editor(Editor::Environments) else { unreachable!() };
    form.remove(0);
    let losses = desk.studio.save_questions(&Edits::Environments { form }, &seen).unwrap().losses;
    assert_eq!(
        losses.iter().map(Message::code).collect::<Vec<_>>(),
        ["deletes_current_environment", "deletes_secrets"]
    );
}

#[tokio::test]
async fn a_scenario_is_saved_under_the_name_that_looks_alike_and_keeps_a_change_made_elsewhere() {
    let desk = Desk::new(&shop("https://crm.test"));
    desk.studio.open_scenario("Known : Ada").await.unwrap();
    desk.play(caller("Thanks.")).await;
    let mut pulled = desk.saved();
    pulled["scenarios"][0]["steps"][0]["expect"]["maxDurationMs"] = 900.into();
    std::fs::write(desk.file(), pulled.to_string()).unwrap();
    desk.studio.overview().unwrap();

    assert_eq!(desk.studio.save_scenario("Known : Ada", false, &[]).await.unwrap_err().code(), "duplicate_name");
    desk.save("Known : Ada").await;
    let saved = desk.saved()["scenarios"].clone();
    assert_eq!((saved.as_array().unwrap().len(), &saved[0]["steps"][2]), (1, &json!({ "caller": "Thanks." })));
    assert_eq!(saved[0]["steps"][0]["expect"]["maxDurationMs"], 900);
}

#[test]
fn the_id_of_a_deleted_action_is_only_free_once_that_is_saved() {
    let actions = json!([{ "id": "act", "path": "/x" }, { "id": "other", "path": "/y" }]);
    let desk = Desk::new(&crm("https://crm.test", &json!({ "actions": actions }), &json!({})));
    let mut forms = desk.studio.action_forms("crm").unwrap();
    forms.pop();
    let mut taking = forms.clone();
    taking[0].id = "other".into();
    assert_eq!(desk.studio.save_actions("crm", &taking).unwrap_err().code(), "id_of_deleted");
    desk.studio.save_actions("crm", &forms).unwrap();
    desk.studio.save_actions("crm", &taking).unwrap();
}

#[test]
fn a_saved_response_lets_go_of_a_parameter_that_is_gone() {
    let saved = json!([{ "name": "Found", "when": { "name": "Ada", "site": "Lyon" } }]);
    let action = json!({ "dynamicParams": [{ "name": "name" }, { "name": "site" }], "savedResponses": saved });
    let desk = Desk::new(&crm("https://crm.test", &json!({}), &action));
    let mut forms = desk.studio.action_forms("crm").unwrap();
    let site = forms[0].dynamic_params.pop().unwrap();
    forms[0].fixed_params.push(site.to_fixed("Lyon"));
    desk.studio.save_actions("crm", &forms).unwrap();
    assert_eq!(desk.saved()["webServices"][0]["actions"][0]["savedResponses"][0]["when"], json!({ "name": "Ada" }));
}

#[test]
fn a_step_names_a_deletion_only_where_there_was_one() {
    let actions = json!([{ "id": "a", "name": "First", "path": "/x" }, { "id": "b", "name": "Second", "path": "/y" }]);
    let project = crm("https://crm.test", &json!({ "actions": actions }), &json!({}));
    let nodes = json!({ "agents": [{ "name": "Old", "transition": "Bye." }, { "name": "New", "transition": "Hi." }] });
    let desk = Desk::new(&merged(project, &nodes));
    let last_step = || {
        let items = desk.studio.overview().unwrap().undoable.undo.unwrap().items;
        items.iter().map(|item| format!("{:?} {}", item.fate, item.name)).collect::<Vec<_>>()
    };
    let mut forms = desk.studio.action_forms("crm").unwrap();
    (forms[0].id, forms[1].id) = ("b".into(), "c".into());
    desk.studio.save_actions("crm", &forms).unwrap();
    assert_eq!(last_step(), ["Changed First", "Changed Second"]);

    let (seen, Edits::Agents { mut form }) = desk.open_editor(Editor::Agents) else { unreachable!() };
    form.remove(0);
    form[0].name = "Old".into();
    desk.studio.save_edits(&Edits::Agents { form }, None, Some(&seen)).unwrap();
    assert_eq!(last_step(), ["Removed Old", "Renamed Old"]);
}
