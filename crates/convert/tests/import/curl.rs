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
fn a_browser_copy_is_read_for_bash_and_for_cmd() {
    let expected = r#"POST https://a.test/t?q=a%20b | accept: */* | content-type: application/json | {"m":"5\" & \n"}"#;
    let bash = [
        "curl 'https://a.test/t?q=a%20b'",
        "-H 'accept: */*' -H 'sec-fetch-mode: cors'",
        "-H 'content-type: application/json'",
        r#"--data-raw '{"m":"5\" & \n"}' --compressed"#,
    ];
    check(&bash.join(" \\\r\n  "), expected);
    let cmd = [
        r#"curl ^"https://a.test/t?q=a^%^20b^""#,
        r#"-H ^"accept: */*^""#,
        r#"--data-raw ^"^{^\^"m^\^":^\^"5^\^\^\^" ^& ^\^\n^\^"^}^""#,
    ];
    check(&cmd.join(" ^\r\n  "), expected);
}

#[test]
fn a_line_is_continued_however_it_ends() {
    let expected = r#"PUT https://a.test/t | content-type: application/json | {"n":1}"#;
    for end in ["\n", "\r\n", "\r", " \t\n", "\u{a0}\r\n"] {
        check(&format!(r#"curl -X PUT \{end} a.test/t \{end} -d '{{"n":1}}'{end}"#), expected);
        check(&format!(r#"curl -X PUT ^{end} a.test/t ^{end} -d ^"^{{^\^"n^\^":1^}}^"{end}"#), expected);
    }
}

#[test]
fn ansi_quotes_are_decoded() {
    let imported = import(r#"curl a.test --data-raw $'{"m":"l\'h\u00f4tel","e":"\ud83d\ude00 \xc3\xa9"}'"#);
    assert_eq!(imported.examples(0), json!({ "m": "l'hôtel", "e": "😀 é" }));
}

#[test]
fn a_query_is_decoded_once_and_encoded_once() {
    check(
        "curl 'a.test/t?city=Le%20Port&q=red+bike&p=%2541'",
        "GET https://a.test/t?city=Le%20Port&q=red%20bike&p=%2541",
    );
    check("curl -G a.test/t?a=1&a=2 --data-urlencode 'q=R&D'", "GET https://a.test/t?a=1&a=2&q=R%26D");
}

#[test]
fn a_form_has_one_parameter_for_each_field() {
    let imported = import("curl a.test/t -X PUT\\\n --data-raw 'size=XL&code=a%3Db'");
    assert_eq!(imported.examples(0), json!({ "size": "XL", "code": "a=b" }));
    let expected = "PUT https://a.test/t | content-type: application/x-www-form-urlencoded | size=S";
    assert_eq!(imported.sent(0, json!({ "size": "S" })), expected);
}

#[test]
fn bodies_keep_their_shape_and_their_digits() {
    check(
        "$ curl -sXPATCH a.test -d '[19.90]' | jq .",
        "PATCH https://a.test/ | content-type: application/json | [19.90]",
    );
    check(
        "curl a.test -H 'Content-Type: text/xml' -d '<a b=\"c\"/>'",
        "POST https://a.test/ | content-type: text/xml | <a b=\"c\"/>",
    );
}

#[test]
fn a_secret_becomes_a_credential() {
    check("curl a.test -H 'Authorization: Bearer canary'", "GET https://a.test/ | authorization: Bearer canary");
    check("curl a.test -H 'Authorization: Token canary'", "GET https://a.test/ | authorization: Token canary");
    check("curl a.test -H 'X-Shop-Access-Token: canary'", "GET https://a.test/ | x-shop-access-token: canary");
    check("curl a.test -u ann:canary", "GET https://a.test/ | authorization: Basic YW5uOmNhbmFyeQ==");
    check("curl https://ann:canary@a.test", "GET https://a.test/ | authorization: Basic YW5uOmNhbmFyeQ==");
    check("curl a.test -u canary:", "GET https://a.test/ | authorization: Basic Y2FuYXJ5Og==");
    check("curl a.test -b 'sid=canary'", "GET https://a.test/ | cookie: sid=canary");
    check("curl 'a.test?api_key=canary&page_token=2'", "GET https://a.test/?page_token=2&api_key=canary");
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
