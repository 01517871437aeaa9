use serde_json::json;
use toolbooth_core::call::Answer;
use toolbooth_core::secret::{Redactor, Secret};

fn knowing(secret: &str) -> Redactor {
    let mut redactor = Redactor::default();
    redactor.learn(&secret.to_owned().into());
    redactor
}

#[test]
fn a_secret_is_found_however_it_is_escaped() {
    let redactor = knowing("k+y/é &=1");
    let echoes = [
        "k+y/é &=1",
        "k%2By%2F%C3%A9%20%26%3D1",
        "k%2by/%c3%a9+%26=1",
        "k%252By%252F%25C3%25A9%2520%2526%253D1",
        r"k\u002By\/\u00e9 \u0026=1",
        "k&#43;y&#x2F;é &amp;=1",
        "ayt5L8OpICY9MQ",
    ];
    for echo in echoes {
        assert_eq!(redactor.text(&format!("<{echo}>")), "<[redacted]>", "{echo}");
    }
}

#[test]
fn a_short_secret_spares_the_words_around_it() {
    assert_eq!(knowing("x").text("box x xylophone"), "box [redacted] xylophone");
}

#[test]
fn redacted_json_is_still_json() {
    let answer =
        Answer::new(200, Vec::new(), r#"{"12345678":[12345678,"a\u00312345678"],"n":1.50}"#, &knowing("12345678"));
    assert_eq!(answer.text, r#"{"[redacted]":["[redacted]","a[redacted]"],"n":1.50}"#);
    assert_eq!(answer.json().unwrap()["[redacted]"][0], json!("[redacted]"));
}

#[test]
fn a_secret_does_not_print() {
    assert!(!format!("{:?} {:?}", Secret::from("canary".to_owned()), knowing("canary")).contains("canary"));
}
