use toolbooth_core::Message;
use toolbooth_core::project::{Project, json_schema};

/// Uses every key of its format version. It never changes: a new version gets a new fixture.
const VERSION_1: &str = include_str!("../../../../tests/fixtures/format-1.toolbooth.json");
const VERSION_2: &str = include_str!("../../../../tests/fixtures/format-2.toolbooth.json");
pub const EXAMPLES: [&str; 2] = [
    include_str!("../../../../examples/repair-shop.en.toolbooth.json"),
    include_str!("../../../../examples/repair-shop.fr.toolbooth.json"),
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
fn a_mistyped_choice_is_named_with_its_key_its_line_and_the_allowed_values() {
    for (key, choice) in
        [("cleanup", "`titleCase`"), ("clientAuth", "`basicRaw`"), ("method", "`POST`"), ("in", "`query`")]
    {
        let start = format!("\"{key}\": \"");
        let at = VERSION_1.rfind(&start).unwrap() + start.len();
        let error = Project::from_bytes(format!("{}x{}", &VERSION_1[..at], &VERSION_1[at..]).as_bytes()).unwrap_err();
        let (error, place) = (error.to_string(), format!(".{key}” at line {},", VERSION_1[..at].lines().count()));
        assert!(error.contains(&place) && error.contains(choice), "{error}");
    }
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
