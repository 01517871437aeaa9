//! Invented calls, written and labelled by models.
//!
//! A line of a `.txt` file is `verdict value | turn | turn`. The verdict is `+` for said, `~` for said and converted,
//! `-` for unsaid, or the name of the expected miss. `HeardInstead` is followed by a colon and its readings. The value
//! is JSON. A turn is the caller's unless it starts with `A:`, and square brackets in it mark the words that must be
//! highlighted, or heard instead.
//!
//! A line such as `@ language=fr; region=FR; now=2026-04-10T11:00[Europe/Paris]; yes=waaw,waaw kay` changes the setting
//! of the cases below it.

use jiff::ZonedDateTime;
use phonenumber::country::Id;
use serde_json::Value;
use toolbooth_caller::{Claim, Found, Language, Miss, Role, Setting, Span, Turn, find};

#[derive(Clone)]
struct Project {
    language: Language,
    now: ZonedDateTime,
    region: Option<Id>,
    yes: Vec<String>,
    no: Vec<String>,
}

impl Project {
    fn speaking(language: &str) -> Self {
        let language = match language {
            "en" => Language::English,
            "fr" => Language::French,
            "es" => Language::Spanish,
            other => panic!("no such language: {other}"),
        };
        // A Friday.
        let now = "2026-04-10T11:00[Europe/Paris]".parse().unwrap();
        Self { language, now, region: None, yes: Vec::new(), no: Vec::new() }
    }

    fn set(&mut self, key: &str, value: &str) {
        let list = || value.split(',').map(String::from).collect();
        match key {
            "language" => self.language = Self::speaking(value).language,
            "now" => self.now = value.parse().unwrap(),
            "region" => self.region = (!value.is_empty()).then(|| value.parse().unwrap()),
            "yes" => self.yes = list(),
            "no" => self.no = list(),
            other => panic!("no such setting: {other}"),
        }
    }

    fn find(&self, claim: Claim<'_>, turns: &[(Role, String)]) -> Result<Found, Miss> {
        let turns: Vec<Turn> = turns.iter().map(|(role, text)| Turn { role: *role, text }).collect();
        let Self { language, region, ref now, ref yes, ref no } = *self;
        find(claim, &turns, Setting { language, now, region, yes, no })
    }
}

struct Case {
    name: String,
    project: Project,
    verdict: String,
    value: Value,
    turns: Vec<(Role, String)>,
}

fn check(cases: impl IntoIterator<Item = Case>) {
    let failures: Vec<String> = cases.into_iter().filter_map(|case| failure(&case)).collect();
    assert!(failures.is_empty(), "{} cases failed:\n{}", failures.len(), failures.join("\n"));
}

fn failure(case: &Case) -> Option<String> {
    let turns: Vec<_> = case.turns.iter().map(|(role, text)| (*role, text.replace(['[', ']'], ""))).collect();
    let claim = match &case.value {
        Value::String(text) => Claim::Text(text),
        Value::Number(number) => Claim::Number(number.as_str()),
        Value::Bool(answer) => Claim::YesNo(*answer),
        other => panic!("{}: {other} is no claim", case.name),
    };
    let marked = highlights(&case.turns);
    let result = case.project.find(claim, &turns);
    let is_right = match &result {
        Ok(Found { spans, is_converted }) => {
            if *is_converted && let Some(miss) = with_stand_in(claim, spans, &turns, &case.project) {
                return Some(format!("{}  =>  {miss}", case.name));
            }
            case.verdict == if *is_converted { "~" } else { "+" } && (marked.is_empty() || *spans == marked)
        }
        Err(_) if case.verdict == "-" => true,
        Err(Miss::HeardInstead { words, readings }) => {
            let expected: Vec<&str> = marked.iter().map(|span| &turns[span.turn].1[span.bytes.clone()]).collect();
            case.verdict == format!("HeardInstead:{}", readings.join(",")) && *words == expected.join(" … ")
        }
        Err(miss) => case.verdict == format!("{miss:?}"),
    };
    (!is_right).then(|| format!("{}  =>  {result:?}", case.name))
}

fn highlights(turns: &[(Role, String)]) -> Vec<Span> {
    let mut spans = Vec::new();
    for (turn, (_, text)) in turns.iter().enumerate() {
        let brackets = text.match_indices(['[', ']']).enumerate().map(|(earlier, (at, _))| at - earlier);
        spans.extend(brackets.collect::<Vec<_>>().chunks(2).map(|ends| Span { turn, bytes: ends[0]..ends[1] }));
    }
    spans
}

/// What goes wrong once another value of the same shape stands in for the words, as in a saved call.
fn with_stand_in(claim: Claim<'_>, spans: &[Span], turns: &[(Role, String)], project: &Project) -> Option<String> {
    let Claim::Text(value) = claim else { return None };
    let stand_in = match value.as_bytes() {
        [_, _, _, _, b'-', _, _, b'-', ..] => format!("1971-06-05{}", &value[10..]),
        [_, _, b':', ..] => format!("10:17{}", &value[5..]),
        _ => value.replace('1', "9").replace('4', "8"),
    };
    let mut turns = turns.to_vec();
    for (index, span) in spans.iter().rev().enumerate() {
        turns[span.turn].1.replace_range(span.bytes.clone(), if index == 0 { &stand_in } else { "…" });
    }
    project.find(Claim::Text(&stand_in), &turns).err().map(|miss| format!("{miss:?} in {turns:?}"))
}

fn lines(language: &str, file: &str) -> Vec<Case> {
    let mut project = Project::speaking(language);
    let mut cases = Vec::new();
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(settings) = line.strip_prefix("@ ") {
            for (key, value) in settings.split("; ").map(|setting| setting.split_once('=').unwrap()) {
                project.set(key, value);
            }
            continue;
        }
        let mut fields = line.split(" | ");
        let (verdict, value) = fields.next().unwrap().split_once(' ').unwrap();
        let turn = |text: &str| {
            text.strip_prefix("A: ").map_or((Role::Caller, text.into()), |text| (Role::Agent, text.into()))
        };
        let (value, turns) = (serde_json::from_str(value).unwrap(), fields.map(turn).collect());
        cases.push(Case { name: line.into(), project: project.clone(), verdict: verdict.into(), value, turns });
    }
    cases
}

fn json_lines(file: &str) -> impl Iterator<Item = Case> {
    file.lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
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
        Case {
            name: case["id"].to_string(),
            project: Project::speaking(case["lang"].as_str().unwrap()),
            verdict: verdict.into(),
            value: case["value"].clone(),
            turns: case["turns"].as_array().unwrap().iter().map(turn).collect(),
        }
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
    check(unsaid);
    let blocked: Vec<_> = said.iter().filter_map(failure).collect();
    assert!(blocked.len() <= 1, "{blocked:?}");
}

#[test]
fn english() {
    check(lines("en", include_str!("cases/english.txt")));
}

#[test]
fn french() {
    check(lines("fr", include_str!("cases/french.txt")));
}

#[test]
fn spanish() {
    check(lines("es", include_str!("cases/spanish.txt")));
}

#[test]
fn dates() {
    check(lines("en", include_str!("cases/dates.txt")));
}

#[test]
fn times() {
    check(lines("en", include_str!("cases/times.txt")));
}

#[test]
fn phones() {
    check(lines("en", include_str!("cases/phones.txt")));
}

#[test]
fn corrections() {
    check(lines("en", include_str!("cases/corrections.txt")));
}

#[test]
fn recogniser() {
    check(lines("en", include_str!("cases/recogniser.txt")));
}

#[test]
fn own_words() {
    check(lines("fr", include_str!("cases/own-words.txt")));
}
