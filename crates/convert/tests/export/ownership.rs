use toolbooth_convert::export::{ExportFile, Options, Target, is_own_file};
use toolbooth_core::Locale;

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
