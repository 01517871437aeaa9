use toolbooth_convert::export::{ExportFile, Options, Target, environment_of, is_own_file, stale_files};
use toolbooth_core::Locale;
use toolbooth_core::project::Project;

use crate::{export, shop};

fn is_own(path: &str, folder: &[ExportFile]) -> bool {
    is_own_file(path, |path| folder.iter().find(|file| file.path == path).map(|file| file.text.clone()))
}

#[test]
fn every_exported_file_is_known_again_with_any_line_ends() {
    for (&target, locale) in Target::ALL.iter().flat_map(|target| [(target, Locale::En), (target, Locale::Fr)]) {
        let mut folder = export(target, &shop(), Options { locale, ..Options::default() }).files;
        assert!(folder.iter().all(|file| is_own(&file.path, &folder)), "{target:?}");
        for file in &mut folder {
            file.text = file.text.replace('\n', "\r\n");
        }
        assert!(folder.iter().all(|file| is_own(&file.path, &folder)), "{target:?}");
    }
}

#[test]
fn a_users_file_is_not_taken_for_one_even_among_them() {
    let own_tools = r#"[{"type":"function","function":{"name":"mine","parameters":{}}}]"#;
    for target in [Target::OpenAi, Target::Dashboard] {
        let exported = export(target, &shop(), Options::default()).files;
        for text in ["", "[]", "# Export of `mine`", own_tools, r#"{"id":"crm","name":"open_ticket"}"#] {
            for (index, file) in exported.iter().enumerate() {
                let mut folder = exported.clone();
                folder[index].text = text.into();
                assert!(!is_own(&file.path, &folder), "{} with {text}", file.path);
            }
        }
    }
    let alone = &export(Target::OpenAi, &shop(), Options::default()).files[..1];
    assert!(!is_own("tools.json", alone));
}

#[test]
fn the_files_of_the_first_release_are_known() {
    let texts = [
        ("tools.json", include_str!("first_release/tools.json")),
        ("report.md", include_str!("first_release/report.md")),
    ];
    let folder = texts.map(|(path, text)| ExportFile { path: path.into(), text: text.into() });
    assert!(folder.iter().all(|file| is_own(&file.path, &folder)));
}

#[test]
fn an_export_tells_its_environment() {
    let mut shop = shop();
    shop.environments[0].name = "l’été <a/b> & `c'".into();
    for (target, locale) in [Target::Dashboard, Target::Vapi].into_iter().zip([Locale::En, Locale::Fr]) {
        let files = export(target, &shop, Options { locale, ..Options::default() }).files;
        let told: Vec<_> = files.iter().filter_map(|file| environment_of(&file.text)).collect();
        assert_eq!(told, [shop.environments[0].name.as_str()]);
    }
}

#[test]
fn only_what_this_projects_export_wrote_can_be_stale() {
    let mut folder = export(Target::Dashboard, &shop(), Options::default()).files;
    folder.push(ExportFile { path: "functions/mine.json".into(), text: "{\n  \"name\": \"mine\"\n}\n".into() });
    let mut emptied = shop();
    emptied.functions.clear();
    emptied.web_services.truncate(1);
    let other = Project { id: "other".into(), name: "Other".into(), ..emptied.clone() };
    // The second time as an earlier release wrote the sheet.
    for mark in ["toolbooth-files", "nothing"] {
        folder[0].text = folder[0].text.replace("toolbooth-files", mark).replace("</label>", "");
        let read = |path: &str| folder.iter().find(|file| file.path == path).map(|file| file.text.clone());
        let found = || folder[1..].iter().map(|file| file.path.clone()).collect();
        assert_eq!(stale_files(&emptied, found(), read), ["functions/open_ticket.json", "web-services/billing.json"]);
        assert_eq!(stale_files(&other, found(), read), [""; 0]);
    }
}
