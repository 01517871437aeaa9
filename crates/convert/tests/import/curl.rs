//! `tests/engine/curl_parity.rs` compares whole requests with those of real curl.

use serde_json::json;
use toolbooth_core::Message;

use crate::{import, read};

/// The command, imported and then called with its own values.
#[track_caller]
pub fn check(command: &str, expected: &str) {
    let imported = import(command);
    assert_eq!(imported.sent(0, imported.examples(0)), expected);
}

#[test]
fn a_line_is_continued_however_it_ends() {
    let expected = "PUT https://a.test/t | content-type: application/x-www-form-urlencoded | n=1";
    for end in ["\n", "\r\n", "\r", " \t\n", "\u{a0}\r\n"] {
        check(&format!(r"curl -X PUT \{end} a.test/t \{end} -d 'n=1'{end}"), expected);
        check(&format!(r#"curl -X PUT ^{end} a.test/t ^{end} -d ^"n=1^"{end}"#), expected);
    }
}

#[test]
fn ansi_quotes_are_decoded() {
    let imported = import(r#"curl a.test --data-raw $'{"m":"l\'h\u00f4tel","e":"\ud83d\ude00 \xc3\xa9"}'"#);
    assert_eq!(imported.examples(0), json!({ "m": "l'hôtel", "e": "😀 é" }));
}

#[test]
fn a_form_has_one_parameter_for_each_field() {
    let imported = import("curl a.test/t -X PUT\\\n --data-raw 'size=XL&code=a%3Db'");
    assert_eq!(imported.examples(0), json!({ "size": "XL", "code": "a=b" }));
    let expected = "PUT https://a.test/t | content-type: application/x-www-form-urlencoded | size=S";
    assert_eq!(imported.sent(0, json!({ "size": "S" })), expected);
}

#[test]
fn the_shell_expands_nothing() {
    let imported = import(r#"curl "https://a.test/orders/$ORDER" -H "Authorization: Bearer $(cat token)""#);
    assert_eq!(imported.sent(0, json!({ "ORDER": "7" })), "GET https://a.test/orders/7 | authorization: Bearer SECRET");
}

#[test]
fn what_cannot_be_sent_is_noted() {
    let imported = import("curl a.test/a -F doc=@a.pdf -F title=A\ncurl a.test/b -d @b.json\ncurl -k a.test/c");
    assert_eq!(imported.notes(0), ["multipart", "file_upload"]);
    assert_eq!(imported.notes(1), ["body_from_file"]);
    assert_eq!(imported.notes(2), ["option_ignored"]);
}

#[test]
fn a_broken_command_is_refused() {
    assert_eq!(read("curl 'a.test").unwrap_err(), Message::UnclosedQuote);
    assert_eq!(read("curl -v").unwrap_err(), Message::MissingUrl);
    assert_eq!(read("curl ftp://a.test").unwrap_err(), Message::UrlNeedsScheme);
}

#[test]
fn a_token_fetched_by_the_script_becomes_its_sign_in() {
    let imported = import(
        "TOKEN=$(curl -s https://a.test/token -u shop:canary -d grant_type=client_credentials | jq -r .access_token)\n\
         curl https://a.test/orders -H \"Authorization: Bearer $TOKEN\"",
    );
    let [service] = &imported.project.web_services[..] else { panic!() };
    assert_eq!(service.actions.iter().map(|action| &action.path).collect::<Vec<_>>(), ["/orders"]);
    assert_eq!(json!(service.auth)["tokenUrl"], "https://a.test/token");
}

#[test]
fn a_personal_value_is_no_example() {
    let imported = import(r#"curl a.test --json '{"phone":"+221771234567","dob":"1984-03-12","size":"XL"}'"#);
    assert_eq!(imported.examples(0), json!({ "size": "XL" }));
}
