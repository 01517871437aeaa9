//! Invented calls, written and labelled by models.
//!
//! A line of a `.txt` file is `verdict value | turn | turn`. The verdict is `+` for said, `-` for unsaid, or the name
//! of the expected miss. The value is JSON. A turn is the caller's unless it starts with `A:`, and square brackets
//! in it mark the words that must be highlighted.

use serde_json::Value;
use toolbooth_caller::{Claim, Language, Role, Span, Turn, find};

struct Case {
    name: String,
    language: Language,
    verdict: String,
    value: Value,
    turns: Vec<(Role, String)>,
}

fn check(cases: impl Iterator<Item = Case>) {
    let failures: Vec<String> = cases.filter_map(|case| failure(&case)).collect();
    assert!(failures.is_empty(), "{} cases failed:\n{}", failures.len(), failures.join("\n"));
}

fn failure(case: &Case) -> Option<String> {
    let texts: Vec<String> = case.turns.iter().map(|(_, text)| text.replace(['[', ']'], "")).collect();
    let turns: Vec<Turn> = case.turns.iter().zip(&texts).map(|(&(role, _), text)| Turn { role, text }).collect();
    let claim = match &case.value {
        Value::String(text) => Claim::Text(text),
        Value::Number(number) => Claim::Number(number.as_str()),
        Value::Bool(answer) => Claim::YesNo(*answer),
        other => panic!("{}: {other} is no claim", case.name),
    };
    let marked =
        |(turn, (_, text)): (usize, &(Role, String))| Some(Span { turn, bytes: text.find('[')?..text.find(']')? - 1 });
    let highlights: Vec<Span> = case.turns.iter().enumerate().filter_map(marked).collect();
    let found = find(claim, &turns, case.language);
    let is_right = match &found {
        Ok(spans) => case.verdict == "+" && (highlights.is_empty() || *spans == highlights),
        Err(miss) => case.verdict == "-" || case.verdict == format!("{miss:?}"),
    };
    (!is_right).then(|| format!("{}  =>  {found:?}", case.name))
}

fn lines(language: Language, file: &str) -> impl Iterator<Item = Case> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(move |line| {
        let mut fields = line.split(" | ");
        let (verdict, value) = fields.next().unwrap().split_once(' ').unwrap();
        let turn = |text: &str| {
            text.strip_prefix("A: ").map_or((Role::Caller, text.into()), |text| (Role::Agent, text.into()))
        };
        let value = serde_json::from_str(value).unwrap();
        Case { name: line.into(), language, verdict: verdict.into(), value, turns: fields.map(turn).collect() }
    })
}

fn json_lines(file: &str) -> impl Iterator<Item = Case> {
    file.lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let language = match case["lang"].as_str().unwrap() {
            "en" => Language::English,
            "fr" => Language::French,
            "es" => Language::Spanish,
            other => panic!("no such language: {other}"),
        };
        let verdict = match case["kind"].as_str().unwrap_or_default() {
            _ if case["allowed"] == true => "+",
            "empty" => "EmptyValue",
            "agent_only" => "OnlyAgentSaid",
            "too_old" => "TooLongAgo",
            "no_question" => "NoQuestion",
            "no_answer" => "NoClearAnswer",
            "wrong_answer" => "OppositeAnswer",
            _ => "-",
        };
        let turn = |turn: &Value| {
            (if turn["role"] == "agent" { Role::Agent } else { Role::Caller }, turn["text"].as_str().unwrap().into())
        };
        let turns = case["turns"].as_array().unwrap().iter().map(turn).collect();
        Case { name: case["id"].to_string(), language, verdict: verdict.into(), value: case["value"].clone(), turns }
    })
}

#[test]
fn calls() {
    check(json_lines(include_str!("cases/calls.jsonl")));
}

#[test]
fn held_out() {
    let (said, unsaid): (Vec<_>, Vec<_>) =
        json_lines(include_str!("cases/held-out.jsonl")).partition(|case| case.verdict == "+");
    check(unsaid.into_iter());
    let blocked: Vec<_> = said.iter().filter_map(failure).collect();
    assert!(blocked.len() <= 1, "{blocked:?}");
}

#[test]
fn english() {
    check(lines(Language::English, include_str!("cases/english.txt")));
}

#[test]
fn french() {
    check(lines(Language::French, include_str!("cases/french.txt")));
}

#[test]
fn spanish() {
    check(lines(Language::Spanish, include_str!("cases/spanish.txt")));
}
