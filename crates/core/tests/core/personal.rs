use proptest::prelude::*;
use serde_json::{Value, json};
use toolbooth_core::call::{Exchange, Input};
use toolbooth_core::personal::PersonalValues;
use toolbooth_core::project::SavedResponse;

use crate::{act, answered, concluded, seeded, with_action};

/// The response as it is saved, and the list that the user is shown.
fn saved(action: &Value, arguments: Value, body: &str, salt: &str, kept: &[&str]) -> (SavedResponse, Vec<String>) {
    let project = with_action(action);
    let (tool, exchange) = (act(&project), Exchange { input: Input::new(arguments), ..answered(200, body) });
    let kept: Vec<_> = kept.iter().map(|id| (*id).to_owned()).collect();
    let stand_ins = PersonalValues::of_call(&tool, &concluded(&project, &exchange)).stand_ins(salt, &kept);
    let mut response = exchange.to_saved_response().unwrap();
    stand_ins.response(&mut response);
    (response, stand_ins.replacements().iter().map(|it| format!("{:?} {}", it.kind, it.value)).collect())
}

fn replaced(body: &Value) -> Value {
    serde_json::from_str(&saved(&json!({}), json!({}), &body.to_string(), "salt", &[]).0.body).unwrap()
}

fn shape(value: &Value) -> String {
    let class = |c: char| match c {
        _ if c.is_numeric() => '9',
        _ if c.is_uppercase() => 'A',
        _ if c.is_alphabetic() => 'a',
        _ => c,
    };
    value.to_string().chars().map(class).collect()
}

#[test]
fn a_personal_value_gets_another_of_its_shape() {
    let body = json!({
        "firstName": "Hélène", "nom_de_famille": "N'DIAYE", "apellidos": ["García López"],
        "date_naissance": "12/03/1984", "dob": "1984-03-12T00:00:00Z",
        "adresse": { "ligne1": "12 rue des Lilas", "cp": 75011 }, "mobile": 771_234_567, "contact": "+33 6 12 34 56 78",
    });
    let after = replaced(&body);
    assert_eq!(shape(&after), shape(&body));
    for (key, value) in body.as_object().unwrap() {
        assert_ne!(after[key], *value, "{key}");
    }
    let born: jiff::civil::Date = after["dob"].as_str().unwrap()[..10].parse().unwrap();
    assert_eq!(after["date_naissance"], born.strftime("%d/%m/%Y").to_string());
    assert!(after["contact"].as_str().unwrap().starts_with("+33 6 1"));
}

#[test]
fn what_is_not_personal_stays_as_it_was_written() {
    let body = "{ \"product_name\": \"Oven\", \"nombre\": 3, \"at\": \"2026-04-14 09:30\", \"total\": 1234567.891,
      \"ms\": 1776159000000, \"id\": \"0b1e4567-1234-4123-8123-012345678901\", \"phone\": { \"type\": \"mobile\" } }";
    let (response, listed) = saved(&json!({}), json!({}), body, "salt", &[]);
    assert_eq!((response.body.as_str(), listed), (body, vec![]));
}

#[test]
fn a_value_gets_the_same_stand_in_in_every_place_and_spelling() {
    let after = replaced(&json!({
        "name": "Ada Lovelace", "phone": "+33612345678", "email": "ada.l@mail.test",
        "note": "Ring Mrs LOVELACE on 06.12.34.56.78", "link": "/find?to=ada.l%40mail.test", "raw": "{\"by\":\"Ada\"}",
    }));
    let text = |key: &str| after[key].as_str().unwrap().to_owned();
    let (name, phone) = (text("name"), text("phone"));
    let (first, last) = name.split_once(' ').unwrap();
    assert_eq!(text("note").replace('.', ""), format!("Ring Mrs {} on 0{}", last.to_uppercase(), &phone[3..]));
    assert_eq!(text("link"), format!("/find?to={}", text("email").replace('@', "%40")));
    assert_eq!(text("raw"), json!({ "by": first }).to_string());
    assert!(text("email").ends_with("@example.com") && !after.to_string().to_lowercase().contains("lovelace"));
}

#[test]
fn hidden_values_guarded_arguments_and_secrets_are_replaced_too() {
    let guarded = |name: &str, schema: Value| json!({ "name": name, "mustComeFromCaller": true, "schema": schema });
    let action = json!({
        "dynamicParams": [guarded("ref", json!({ "pattern": "^V-[1-4]\\d\\d$" })), guarded("size", json!({ "enum": ["large"] }))],
        "mappings": [{ "path": "$.pin", "variable": "pin", "hideFromModel": true }],
    });
    let body = r#"{"ref":"V-312","size":"large","pin":42,"count":42,"access_token":"abc123"}"#;
    let arguments = json!({ "ref": "V-312", "size": "large" });
    let (response, listed) = saved(&action, arguments.clone(), body, "salt", &[]);
    assert_eq!(listed, ["Secret abc123", "Hidden 42", "Guarded V-312"]);
    let after: Value = serde_json::from_str(&response.body).unwrap();
    assert_eq!((&after["ref"], &after["count"], after["pin"] == 42), (&response.when["ref"], &json!(42), false));
    assert!(regex::Regex::new(r"^V-[1-4]\d\d$").unwrap().is_match(after["ref"].as_str().unwrap()), "{after}");

    assert_eq!(saved(&action, arguments.clone(), body, "salt", &["v312", "abc123", "42"]).1, ["Secret abc123"]);
    assert_ne!(saved(&action, arguments, body, "pepper", &[]).0.body, response.body);
}

#[test]
fn an_answer_that_is_not_json_is_searched_too() {
    let body = r#"<p dob="1984-03-12"><a:Nom>Martin</a:Nom><x>ada@mail.test</x><x>(415) 555-0132</x><token>abc123</token></p>"#;
    let left = saved(&json!({}), json!({}), body, "salt", &[]).0.body;
    assert_eq!(
        ["1984", "Martin", "ada@", "555-0132", "abc123"].iter().find(|real| left.contains(**real)),
        None,
        "{left}"
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_hidden_text_is_saved(hidden in "\\PC{0,90}", around in "\\PC{0,6}") {
        let hidden = format!("Q7{hidden}x9");
        let action = json!({ "mappings": [{ "path": "$.a", "variable": "a", "hideFromModel": true }] });
        let body = json!({ "a": hidden, "b": format!("{around} {hidden} {around}") }).to_string();
        let after: Value = serde_json::from_str(&saved(&action, json!({}), &body, "salt", &[]).0.body).unwrap();
        prop_assert!(!["a", "b"].iter().any(|key| after[key].as_str().unwrap().contains(&hidden)), "{after}");
    }
}
