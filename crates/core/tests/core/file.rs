use serde_json::json;
use toolbooth_core::audit::Audit;
use toolbooth_core::project::{Project, json_schema};
use toolbooth_core::tool::Toolbox;
use toolbooth_core::{Message, check};

/// Uses every key of its format version. It never changes: a new version gets a new fixture.
const VERSION_1: &str = include_str!("../../../../tests/fixtures/format-1.toolbooth.json");
const VERSION_2: &str = include_str!("../../../../tests/fixtures/format-2.toolbooth.json");
pub const EXAMPLES: [&str; 4] = [
    include_str!("../../../../examples/repair-shop.en.toolbooth.json"),
    include_str!("../../../../examples/repair-shop.fr.toolbooth.json"),
    include_str!("../../../../examples/clinic.en.toolbooth.json"),
    include_str!("../../../../examples/clinic.fr.toolbooth.json"),
];

#[test]
fn a_saved_file_opens_whole_and_saves_to_the_same_bytes() {
    for text in EXAMPLES.into_iter().chain([VERSION_1, VERSION_2]) {
        let project = Project::from_bytes(text.as_bytes()).unwrap();
        assert_eq!(project.to_text(), text);
        assert!(!crate::problems(&project).iter().any(|problem| problem.starts_with("Error")));
    }
}

#[test]
fn the_scenario_of_format_2_passes() {
    assert!(crate::played(&Project::from_bytes(VERSION_2.as_bytes()).unwrap()).passed());
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let windows = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let wide = |unit: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    for bytes in [windows.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        assert_eq!(Project::from_bytes(&bytes).unwrap().to_text(), VERSION_1);
    }
}

#[test]
fn a_broken_file_is_refused_with_its_cause() {
    let cases: [(&[u8], &str); 8] = [
        (b"", "line 1, column 0"),
        (b"{\n  \"formatVersion\": 1,\n}", "line 3, column 1"),
        (b"{\n<<<<<<< HEAD\n", "conflict marker at line 2"),
        (b"{\"formatVersion\": 1, \"name\": \"caf\xe9\"}", "UTF-8"),
        (b"{\"formatVersion\": 1, \"functions\": [{\"headers\": 4}]}", "functions[0].headers"),
        (b"{\"formatVersion\": 3, \"functions\": 4}", "Update Toolbooth"),
        (
            b"{\"formatVersion\": 1, \"functions\": [{\"savedResponses\": [{\"status\": \"ok\"}]}]}",
            "savedResponses[0].status",
        ),
        (b"{\"openapi\": \"3.1.0\"}", "not a Toolbooth project"),
    ];
    for (bytes, cause) in cases {
        let error: Message = Project::from_bytes(bytes).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_mistyped_choice_is_one_error_that_names_the_choices_and_is_written_back() {
    let keys = [("cleanup", "titleCase"), ("clientAuth", "basicRaw"), ("method", "GET, POST, PUT"), ("in", "query")];
    for (key, choice) in keys.into_iter().chain([("bodyFormat", "json"), ("style", "comma")]) {
        let start = format!("\"{key}\": \"");
        for (at, _) in VERSION_1.match_indices(&start) {
            let text = format!("{}x{}", &VERSION_1[..at + start.len()], &VERSION_1[at + start.len()..]);
            let project = Project::from_bytes(text.as_bytes()).unwrap();
            assert_eq!(project.to_text(), text);
            let toolbox = Toolbox::new(project, None);
            let problems = check::project(&toolbox, &Audit::new(&toolbox));
            let [error] = problems.iter().filter(|it| it.is_error()).collect::<Vec<_>>()[..] else {
                panic!("{problems:?}")
            };
            let said = error.message.to_string();
            assert!(
                error.subject.is_some() && said.contains(&format!("{key}” cannot be “x")) && said.contains(choice),
                "{said}"
            );
        }
    }
}

#[test]
fn a_comment_and_a_trailing_comma_are_named() {
    for (rest, cause) in [
        ("\"name\": \"é\", // mine\n\"id\": \"\"}", Message::JsonComment { line: 2, column: 15 }),
        ("\"name\": /* mine */ \"\"}", Message::JsonComment { line: 2, column: 9 }),
        ("\"name\": \"\"}\r\n# mine", Message::JsonComment { line: 3, column: 1 }),
        ("\"name\": \"//\",\n}", Message::TrailingComma { line: 3, column: 1 }),
        ("\"agents\": [{},]}", Message::TrailingComma { line: 2, column: 15 }),
    ] {
        assert_eq!(Project::from_bytes(format!("{{\"formatVersion\": 1,\n{rest}").as_bytes()), Err(cause));
    }
}

#[test]
fn a_clean_up_beside_the_fields_of_a_list_is_a_warning() {
    let problems = |items| {
        let row = json!({ "path": "$.a", "variable": "a", "cleanup": "trim", "items": items });
        crate::problems(&crate::with_action(&json!({ "mappings": [row] })))
    };
    assert_eq!(problems(json!([{ "path": "b" }])), ["Warning cleanup_beside_fields mappings.0.cleanup"]);
    assert_eq!(problems(json!([])), [""; 0]);
}

#[test]
fn the_published_schema_is_fresh_and_accepts_saved_files() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/project.schema.json");
    if std::env::var_os("TOOLBOOTH_GENERATE").is_some() {
        std::fs::write(path, json_schema()).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == json_schema(), "the schema is stale: run `make generate`");
    let validator = jsonschema::validator_for(&serde_json::from_str(&json_schema()).unwrap()).unwrap();
    for text in EXAMPLES.into_iter().chain([VERSION_1, VERSION_2]) {
        validator.validate(&serde_json::from_str(text).unwrap()).unwrap();
    }
}
