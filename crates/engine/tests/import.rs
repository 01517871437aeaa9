//! The Import dialog and pasting, as the window drives them. No source here has a secret, to spare the user's keyring.

use std::fs;

use tempfile::TempDir;
use toolbooth_convert::import::{Destination, Note, Status};
use toolbooth_core::Message;
use toolbooth_core::project::{Action, ClientAuth, Language, Method};
use toolbooth_editor::form::{ActionForm, AuthType};
use toolbooth_engine::Engine;
use toolbooth_engine::import::SecretState;
use toolbooth_engine::studio::{Edits, Studio};

const SOURCE: &str = "openapi: 3.0.0\ninfo: {title: Café}\npaths: {/a: {get: {}}, /b: {get: {}}}";

fn studio() -> (Studio, TempDir) {
    let folder = TempDir::new().unwrap();
    let studio = Studio::new(Engine::at(&folder.path().join("home")), None);
    studio.create_project("Shop", Language::En, folder.path().to_str().unwrap()).unwrap();
    (studio, folder)
}

#[test]
fn only_the_ticked_rows_are_added() {
    let (studio, folder) = studio();
    let path = folder.path().join("api.yaml");
    fs::write(&path, format!("\u{feff}{SOURCE}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    let plan = studio.read_import_files(&[path.display().to_string()]).unwrap();
    assert_eq!((plan.rows.len(), plan.services[0].needs_base_url, studio.import_progress()), (2, true, 100));

    let at = |base_url: &str| Destination { base_url: base_url.into(), ..Destination::default() };
    assert_eq!(studio.apply_import(&at("shop"), vec![1]).unwrap_err(), Message::UrlNeedsScheme);
    let imported = studio.apply_import(&at("https://shop.test/"), vec![1]).unwrap();
    assert_eq!(imported.report.added, ["cafe.get_b"]);
    assert_eq!(imported.overview.services[0].base_url, "https://shop.test");

    let statuses: Vec<_> = studio.read_import_text(SOURCE).unwrap().rows.iter().map(|row| row.status).collect();
    assert_eq!(statuses, [Status::New, Status::Unchanged]);
    studio.discard_import();
    assert_eq!(studio.apply_import(&at(""), vec![0]).unwrap_err(), Message::NothingToImport);
}

#[test]
fn a_pasted_command_fills_a_function() {
    let (studio, _folder) = studio();
    let blank = || studio.function_form(None).unwrap();
    assert!(studio.paste_into_function("https://a.test", blank()).unwrap().is_none());
    let command =
        r#"curl 'https://a.test/t?v=2' -H "Authorization: Bearer $KEY" -H 'X-From: phone' -d '{"title":"Hi"}'"#;
    let pasted = studio.paste_into_function(command, blank()).unwrap().unwrap();
    assert_eq!((&*pasted.form.endpoint_url, &*pasted.form.headers[0].name), ("https://a.test/t?v=2", "X-From"));
    assert!(pasted.form.parameters.contains("title"));
    assert_eq!(
        (&pasted.form.credential, pasted.secrets[0].state),
        (&pasted.overview.credentials[0].id, SecretState::Missing)
    );
}

#[test]
fn a_pasted_command_fills_a_service_and_then_its_action() {
    let (studio, _folder) = studio();
    let command = r#"curl -X PUT https://a.test/api/v2/orders/7 -u "ann:$PASSWORD" -d size=XL"#;
    let form = studio.paste_into_service(command, studio.service_form(None).unwrap()).unwrap().unwrap().form;
    assert_eq!(
        (&*form.base_url, form.auth.kind, &*form.auth.username),
        ("https://a.test/api/v2", AuthType::Basic, "ann")
    );
    studio.save_edits(&Edits::Service { form: form.into() }, None, None).unwrap();

    let paste = |command: &str| {
        studio.paste_into_action(command, "a_test", ActionForm::new(None, &Action::default())).unwrap().unwrap()
    };
    let pasted = paste(command);
    assert_eq!(
        (pasted.form.method, &*pasted.form.path, &*pasted.form.dynamic_params[0].name),
        (Method::Put, "/orders/7", "size")
    );
    assert_eq!((pasted.notes, pasted.overview.credentials.len()), (vec![], 1));
    assert_eq!(paste("curl https://b.test/api/v2/x").notes, [Note::OtherHost { origin: "https://b.test".into() }]);
}

#[test]
fn a_project_that_changed_since_the_plan_is_planned_for_again() {
    let (studio, folder) = studio();
    let path = folder.path().join("shop.toolbooth.json");
    let destination = Destination::default();
    studio.read_import_text(SOURCE).unwrap();
    let renamed = fs::read_to_string(&path).unwrap().replace("Shop", "Store");
    fs::write(&path, &renamed).unwrap();
    assert_eq!(studio.apply_import(&destination, vec![0]).unwrap_err(), Message::FileChanged);
    assert_eq!(fs::read_to_string(&path).unwrap(), renamed);

    studio.plan_import(&destination).unwrap();
    assert_eq!(studio.apply_import(&destination, vec![0]).unwrap().report.added, ["cafe.get_a"]);
}

#[test]
fn a_token_request_sets_up_oauth_which_then_stands_for_bearer_tokens() {
    let (studio, _folder) = studio();
    let mut form = studio.service_form(None).unwrap();
    (form.name, form.base_url) = ("Shop".into(), "https://a.test/v1".into());
    let bodies = [
        r#"-d grant_type=client_credentials -d client_id=ann -d "client_secret=$KEY" -d scope=read"#,
        r#"--json '{"grant_type":"client_credentials","client_id":"ann","client_secret":"<key>","scope":"read"}'"#,
        r#"-u "ann:$KEY" -d 'grant_type=client_credentials&scope=read'"#,
    ];
    for body in bodies {
        let command = format!("curl https://id.test/token {body}");
        form = studio.paste_into_service(&command, form).unwrap().unwrap().form;
        let auth = &form.auth;
        assert_eq!((auth.kind, &*auth.token_url), (AuthType::OAuth, "https://id.test/token"));
        assert_eq!((&*auth.client_id, &*auth.scope, auth.extra_params.len()), ("ann", "read", 0));
        assert_eq!(auth.client_auth == ClientAuth::Basic, body.starts_with("-u"));
        assert_eq!(form.base_url, "https://a.test/v1");
    }
    let command = r#"curl https://a.test/v1/orders -H "Authorization: Bearer $TOKEN""#;
    let form = studio.paste_into_service(command, form).unwrap().unwrap().form;
    assert_eq!(form.auth.kind, AuthType::OAuth);
    studio.save_edits(&Edits::Service { form: form.into() }, None, None).unwrap();

    let pasted = studio.paste_into_action(command, "shop", ActionForm::new(None, &Action::default())).unwrap().unwrap();
    assert_eq!((&*pasted.form.path, pasted.notes, pasted.secrets.len()), ("/orders", vec![], 0));
}

#[test]
fn a_bound_that_is_no_number_is_reported() {
    let (studio, _folder) = studio();
    let size =
        r#"{name: size, in: query, schema: {type: integer, maximum: many, minimum: "0", exclusiveMinimum: true}}"#;
    let source = SOURCE.replace("/a: {get: {}}", &format!("/a: {{get: {{parameters: [{size}]}}}}"));
    let notes = studio.read_import_text(&source).unwrap().rows.swap_remove(0).notes;
    assert_eq!(notes, [Note::NoBaseUrl, Note::KeywordLeftOut { name: "size".into(), keyword: "maximum".into() }]);
}

#[test]
fn a_second_key_of_a_pasted_command_gets_a_credential_of_its_own() {
    let (studio, folder) = studio();
    let command = r#"curl https://a.test/t -H "Authorization: Bearer $JWT" -H "apikey: $KEY" -d "token=$TOKEN""#;
    let form = studio.paste_into_service(command, studio.service_form(None).unwrap()).unwrap().unwrap().form;
    studio.save_edits(&Edits::Service { form: form.into() }, None, None).unwrap();
    let pasted =
        studio.paste_into_action(command, "a_test", ActionForm::new(None, &Action::default())).unwrap().unwrap();
    let ids: Vec<_> = pasted.overview.credentials.iter().map(|credential| credential.id.as_str()).collect();
    assert_eq!((ids, pasted.notes), (vec!["a_test_apikey", "a_test", "a_test_token"], vec![]));
    assert_eq!(
        (pasted.form.headers.len(), pasted.form.fixed_params.len(), pasted.form.dynamic_params.len()),
        (0, 1, 0)
    );
    let saved = fs::read_to_string(folder.path().join("shop.toolbooth.json")).unwrap();
    assert!(saved.contains(r#""credential": "a_test_apikey""#), "{saved}");
}
