//! The Import dialog and pasting, as the window drives them. No source here has a secret, to spare the user's keyring.

use std::fs;

use tempfile::TempDir;
use toolbooth_convert::import::{Destination, Note, Status};
use toolbooth_core::Message;
use toolbooth_core::project::{Action, Language, Method};
use toolbooth_editor::form::{ActionForm, AuthType};
use toolbooth_engine::Engine;
use toolbooth_engine::import::SecretState;
use toolbooth_engine::studio::Studio;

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
    let plan = studio.read_import_file(path.to_str().unwrap()).unwrap();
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
    studio.save_service(&form, None).unwrap();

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
