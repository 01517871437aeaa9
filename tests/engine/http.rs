use std::io::Write;
use std::time::Duration;

use flate2::write::GzEncoder;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use toolbooth_core::Message;
use toolbooth_editor::draft::Draft;
use toolbooth_editor::view::TreeState;
use toolbooth_tests::{Api, Reply, crm, reserved_port};

use crate::{Desk, codes, model_of};

fn plain(url: &str) -> Desk {
    Desk::new(&crm(url, &json!({}), &json!({ "timeoutSeconds": 20 })))
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[tokio::test]
async fn encodings_and_compression_are_read() {
    let api = Api::start().await;
    let text = r#"{"city":"Thiès"}"#;
    let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let replies = [
        Reply::new(200, gzip(text.as_bytes())).header("content-encoding", "gzip"),
        Reply::new(200, &b"{\"city\":\"Thi\xe8s\"}"[..]).header("content-type", "text/plain; charset=iso-8859-1"),
        Reply::new(200, utf16),
        Reply::new(200, text.as_bytes().chunks(7).flat_map(gzip).collect::<Vec<_>>())
            .header("content-encoding", "gzip"),
        Reply::new(200, gzip(text.as_bytes())).header("content-encoding", "X-GZip"),
    ];
    for reply in replies {
        api.on("/x", [reply]);
        assert_eq!(model_of(&plain(&api.url).send().await), json!({ "city": "Thiès" }));
    }
}

#[tokio::test]
async fn a_replacement_character_that_was_sent_is_text_like_any_other() {
    let (api, answer) = (Api::start().await, json!({ "city": "Thi\u{fffd}s" }));
    api.on("/x", [Reply::json(&answer).header("content-encoding", "Identity")]);
    assert_eq!(model_of(&plain(&api.url).send().await), answer);
}

#[tokio::test]
async fn an_answer_that_cannot_be_used_says_why() {
    let (api, other) = (Api::start().await, Api::start().await);
    let cases = [
        (Reply::new(200, vec![b' '; 33 << 20]), "answer_too_large"),
        (Reply::new(200, "not gzip at all").header("content-encoding", "gzip"), "answer_undecodable"),
        (Reply::new(200, gzip(b"{}")).header("content-encoding", "compress"), "answer_undecodable"),
        (Reply::new(200, "{}").header("content-encoding", "compress"), "answer_undecodable"),
        (Reply::new(200, gzip(&gzip(b"{}"))).header("content-encoding", "gzip, gzip"), "answer_undecodable"),
        (
            Reply::new(200, [gzip(b"12"), gzip(b"34")[..14].into()].concat()).header("content-encoding", "gzip"),
            "answer_undecodable",
        ),
        (
            Reply::new(200, [gzip(b"12"), b"34".into()].concat()).header("content-encoding", "gzip"),
            "answer_undecodable",
        ),
        (Reply::new(200, "{}").header("content-type", "text/plain; charset=utf-7"), "answer_undecodable"),
        (Reply::new(200, &b"{\"city\":\"Thi\xe8s\"}"[..]), "answer_not_in_charset"),
        (Reply::new(302, "").header("location", &other.url), "redirect_elsewhere"),
        (Reply::new(307, "").header("location", "/x"), "too_many_redirects"),
    ];
    for (reply, cause) in cases {
        api.on("/x", [reply]);
        let stages = plain(&api.url).send().await;
        assert_eq!(
            (codes(&stages["causes"]), &model_of(&stages)["error_type"]),
            (vec![cause], &json!("unusable_response"))
        );
    }
    assert_eq!((api.received().len(), other.received().len()), (10 + 6, 0));
}

#[tokio::test]
async fn a_redirect_within_the_origin_is_followed_with_a_warning() {
    let api = Api::start().await;
    api.on("/x", [Reply::new(301, "").header("location", "/y")]);
    let stages = plain(&api.url).send().await;
    assert_eq!(
        (&stages["outcome"], codes(&stages["warnings"]), api.at("/y").len()),
        (&json!("ok"), vec!["redirected"], 1)
    );
}

#[tokio::test]
async fn a_redirect_never_turns_a_write_into_a_read_that_passes_for_it() {
    for (status, outcome, followed) in
        [(301, "failed", "[]"), (302, "failed", "[]"), (303, "ok", "[GET]"), (307, "ok", "[POST]")]
    {
        let api = Api::start().await;
        api.on("/x", [Reply::new(status, "").header("location", "/y")]);
        let stages = Desk::new(&crm(&api.url, &json!({}), &json!({ "method": "POST" }))).send().await;
        let methods: Vec<_> = api.at("/y").into_iter().map(|request| request.method).collect();
        assert_eq!((&stages["outcome"], format!("{methods:?}")), (&json!(outcome), followed.into()), "{status}");
    }
}

/// Sends the head of an answer, then hangs up or goes quiet.
async fn half_an_answer(hangs_up: bool) -> String {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        let (mut socket, _) = listener.accept().await.unwrap();
        assert!(socket.read(&mut [0; 4096]).await.unwrap() > 0);
        socket.write_all(b"HTTP/1.1 200 OK\r\ncontent-length: 100\r\n\r\n{").await.unwrap();
        if !hangs_up {
            std::future::pending::<()>().await;
        }
    });
    url
}

#[tokio::test]
async fn no_whole_answer_is_a_network_failure_with_its_cause() {
    let cases = [
        (format!("http://127.0.0.1:{}", reserved_port()), 20, "connection_refused"),
        (Api::start().await.url.replace("http", "https"), 20, "certificate_refused"),
        (half_an_answer(true).await, 20, "connection_failed"),
        (half_an_answer(false).await, 1, "timed_out"),
    ];
    for (url, timeout, cause) in cases {
        let stages = Desk::new(&crm(&url, &json!({ "timeoutSeconds": timeout }), &json!({}))).send().await;
        assert_eq!((codes(&stages["causes"]), &model_of(&stages)["error_type"]), (vec![cause], &json!("network")));
    }
}

#[tokio::test]
async fn a_test_can_be_cancelled() {
    let api = Api::start().await;
    api.on("/x", [Reply::new(200, "{}").after(Duration::from_mins(1))]);
    let desk = plain(&api.url);
    let cancel = async {
        while api.received().is_empty() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        desk.studio.cancel("pane");
    };
    assert_eq!(tokio::join!(desk.send_in("pane"), cancel).0, Err(Message::Cancelled));
}

#[tokio::test]
async fn an_edit_shows_on_the_last_answer_without_sending_again() {
    let api = Api::start().await;
    api.on("/x", [Reply::json(&json!({ "pin": "4417", "name": "Ann" }))]);
    let desk = plain(&api.url);
    desk.send().await;
    let Draft::Action { service, mut form, removed, edited } = desk.draft() else { panic!("an action") };
    form.shared.mappings = desk.studio.map_node("pane", &desk.draft(), "/pin").unwrap();
    form.shared.mappings[0].hide_from_model = true;
    let stages = json!(
        desk.studio.trace("pane", &Draft::Action { service, form, removed, edited }, &TreeState::default()).unwrap()
    );
    assert_eq!((model_of(&stages), &stages["tree"][0]["hidden"]), (json!({ "name": "Ann" }), &json!(true)));
    assert_eq!(api.received().len(), 1);
}
