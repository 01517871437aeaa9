//! Importing and pasting over what is there: stored secrets, Undo, and a form's parameters.

use serde_json::json;
use toolbooth_convert::import::Destination;
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::draft::Draft;
use toolbooth_editor::form::ActionForm;
use toolbooth_engine::import::{SecretReport, SecretState};
use toolbooth_tests::{Api, crm, merged};

use crate::Desk;

fn command(api: &Api, token: &str) -> String {
    format!("curl {}/orders -H 'Authorization: Bearer {token}'", api.url)
}

impl Desk {
    fn import(&self, source: &str) -> SecretReport {
        self.studio.read_import_text(source).unwrap();
        self.studio.apply_import(&Destination::default(), vec![0]).unwrap().report.secrets.remove(0)
    }

    async fn token_sent(&self, api: &Api) -> String {
        let service = self.studio.overview().unwrap().services.pop().unwrap().id;
        let form = self.studio.action_forms(&service).unwrap().remove(0);
        let draft = Draft::Action { service, form, removed: Vec::new(), edited: Vec::new() };
        self.studio.send("pane", &draft, &TestInput::default(), None).await.unwrap();
        api.received().pop().unwrap().header("authorization").replace("Bearer ", "")
    }
}

fn desk() -> Desk {
    Desk::new(&crm("https://crm.test", &json!({}), &json!({})))
}

#[tokio::test]
async fn another_token_waits_for_the_users_word() {
    let (api, desk) = (Api::start().await, desk());
    desk.import(&command(&api, "first-token"));
    assert!(!desk.import(&command(&api, "first-token")).differs);
    let report = desk.import(&command(&api, "second-token"));
    assert_eq!((&*report.label, report.state, report.differs), ("127.0.0.1", SecretState::Kept, true));
    assert_eq!(desk.token_sent(&api).await, "first-token");

    desk.studio.take_imported_secret(&report.credential).unwrap();
    assert_eq!(desk.token_sent(&api).await, "second-token");
    desk.studio.undo().unwrap();
    assert_eq!(desk.token_sent(&api).await, "first-token");
}

#[tokio::test]
async fn undo_forgets_what_an_import_stored() {
    let (api, desk) = (Api::start().await, desk());
    desk.import(&command(&api, "first-token"));
    desk.studio.undo().and_then(|_| desk.studio.redo()).unwrap();
    assert_eq!(desk.token_sent(&api).await, "first-token");
    desk.studio.undo().unwrap();
    let report = desk.import(&command(&api, "second-token"));
    assert_eq!(desk.token_sent(&api).await, "second-token");

    // This one changes no byte of the file.
    desk.studio.forget_secret(&report.credential, None).unwrap();
    desk.import(&command(&api, "third-token"));
    desk.studio.undo().unwrap();
    assert_eq!(desk.studio.credentials().unwrap().pop().unwrap().slots[0].source, None);
}

#[tokio::test]
async fn undo_forgets_what_a_paste_stored() {
    let (api, desk) = (Api::start().await, desk());
    for token in ["first-token", "second-token"] {
        let blank = desk.studio.function_form(None).unwrap();
        let pasted = desk.studio.paste_into_function(&command(&api, token), blank).unwrap().unwrap();
        assert_eq!(pasted.secrets[0].state, SecretState::InMemory);
        desk.studio.undo().unwrap();
    }
}

#[test]
fn a_paste_keeps_the_parameters_until_the_user_lets_them_go() {
    let params = json!([
        { "name": "code", "mustComeFromCaller": true }, { "name": "lang" },
        { "name": "count", "wireName": "n", "type": "integer", "required": true, "description": "Mine" },
    ]);
    let function = json!({ "name": "note", "parameters": { "properties": { "text": {} }, "required": ["text"] } });
    let project = crm("https://crm.test", &json!({}), &json!({ "dynamicParams": params }));
    let desk = Desk::new(&merged(project, &json!({ "functions": [function] })));
    let form = desk.studio.action_forms("crm").unwrap().remove(0);
    let pasted = desk.studio.paste_into_action("curl 'https://crm.test/y?n=2&size=XL'", "crm", form.clone());
    let pasted = pasted.unwrap().unwrap();
    let names = |form: &ActionForm| form.dynamic_params.iter().map(|it| it.name.clone()).collect::<Vec<_>>().join(" ");
    let leftovers = pasted.leftovers.unwrap();
    assert_eq!([names(&pasted.form), names(&leftovers.without)], ["count size code lang", "count size"]);
    assert_eq!((leftovers.names.join(" "), leftovers.guarded.join(" ")), ("code lang".into(), "code".into()));
    assert_eq!(json!(pasted.form.dynamic_params[0]), json!(form.dynamic_params[2]));

    let form = desk.studio.function_form(Some("note".into())).unwrap();
    let pasted = desk.studio.paste_into_function(r#"curl https://a.test --json '{"tag":"a"}'"#, form).unwrap().unwrap();
    let without = pasted.leftovers.unwrap().without.parameters;
    assert!(
        pasted.form.parameters.contains("text") && !without.contains("text") && without.contains("tag"),
        "{without}"
    );
}
