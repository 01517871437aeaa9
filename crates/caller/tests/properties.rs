use std::sync::LazyLock;
use std::time::{Duration, Instant};

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan, ZonedDateTime};
use phonenumber::Mode;
use phonenumber::country::Id;
use phonenumber::metadata::DATABASE;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use toolbooth_caller::{Claim, Language, Miss, Role, Setting, Turn, find};

const DIGITS: [(Language, &str); 3] = [
    (Language::English, "zero one two three four five six seven eight nine"),
    (Language::French, "zéro un deux trois quatre cinq six sept huit neuf"),
    (Language::Spanish, "cero uno dos tres cuatro cinco seis siete ocho nueve"),
];

/// Words that the rules treat specially, in all three languages.
const TRICKY: &str = "a oh double two hundred and point minus at dot quatre vingt dix et demi virgule deux fois comme \
    mil y con de uve doble B 0 1,5 1.000 99999999999999999999 million euros € - ’ , . ? ¿ é œ ½ 李 \u{301} yes no si um";

/// The same for dates, times and corrections.
const TRICKY_DATES: &str = "0 00 1 5 12 24 31 1984 9999 65535 99999999999999999999 9.30 1,234.5 oh o one twenty \
    thousand first th March may mars Tuesday mardi martes tomorrow mañana tonight next last prochain week days years \
    hours heures h minutes in dans hace ago after from of the at à las past to moins y and a half quart noon midnight \
    am pm morning UTC T Z + : / . , sorry no not pardon pas Smith B for what time year";

const MONTHS: [(Language, &str); 3] = [
    (Language::English, "January February March April May June July August September October November December"),
    (Language::French, "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"),
    (Language::Spanish, "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"),
];

const BY_MEANING: [&str; 6] =
    ["1984-03-12", "12:00", "2026-04-14T12:00:00", "9999-12-31T23:59Z", "2026-04-14T12:00-05:00", "+33612345678"];

fn setting(language: Language) -> Setting<'static> {
    static NOW: LazyLock<ZonedDateTime> = LazyLock::new(|| "2026-04-10T11:00[Europe/Paris]".parse().unwrap());
    Setting { language, now: &NOW, region: Some(Id::FR), yes: &[], no: &[] }
}

fn caller(text: &str) -> [Turn<'_>; 1] {
    [Turn { role: Role::Caller, text }]
}

fn babble(words: &'static str, most_words: usize) -> impl Strategy<Value = String> {
    let word = (select(words.split(' ').collect::<Vec<_>>()), select(&[" ", " ", " ", " ", "", "-", ", "]));
    prop::collection::vec(word, 0..most_words)
        .prop_map(|words| words.iter().flat_map(|&(word, gap)| [word, gap]).collect())
}

/// Checks every claim against a caller's turn, an agent's and a caller's again.
fn assert_spans_cover_words_of_the_caller(claims: &[Claim<'_>], texts: &[String; 3], setting: Setting<'_>) {
    let turns = [Role::Caller, Role::Agent, Role::Caller].into_iter().zip(texts);
    let turns: Vec<Turn> = turns.map(|(role, text)| Turn { role, text }).collect();
    for found in claims.iter().filter_map(|&claim| find(claim, &turns, setting).ok()) {
        assert!(!found.spans.is_empty());
        assert!(found.spans.is_sorted_by(|a, b| (a.turn, a.bytes.end) <= (b.turn, b.bytes.start)));
        for span in found.spans {
            assert_eq!(turns[span.turn].role, Role::Caller);
            assert!(turns[span.turn].text.get(span.bytes).is_some_and(|words| !words.is_empty()));
        }
    }
}

fn seeded() -> Config {
    Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn dictated_digits_match_themselves_and_nothing_near(
        (language, names) in select(&DIGITS),
        code in "[0-9]{2,12}",
        place: prop::sample::Index,
        digit in "[0-9]?",
        separator in select(&[" ", ", ", " hmm "]),
    ) {
        let names: Vec<&str> = names.split(' ').collect();
        let said = code.bytes().map(|byte| names[usize::from(byte - b'0')]).collect::<Vec<_>>().join(separator);
        prop_assert!(find(Claim::Text(&code), &caller(&said), setting(language)).is_ok());

        let mut near = code.clone();
        let place = place.index(code.len());
        near.replace_range(place..=place, &digit);
        prop_assert_eq!(find(Claim::Text(&near), &caller(&said), setting(language)).is_ok(), near == code);
    }

    #[test]
    fn a_date_matches_itself_and_no_other(
        (language, months) in select(&MONTHS),
        days in 0..45_000_i32,
        distance in select(&[-3653_i32, -365, -31, -1, 1, 31, 365, 3653]),
        in_digits: bool,
    ) {
        let day: Date = date(1910, 1, 1) + days.days();
        let month = months.split(' ').nth(usize::try_from(day.month() - 1).unwrap()).unwrap();
        let said = day.strftime(&if in_digits { "%d %m %Y".into() } else { format!("%-d {month} %Y") }).to_string();
        let check = |day: Date| find(Claim::Text(&day.to_string()), &caller(&said), setting(language));
        prop_assert!(check(day).is_ok());
        let heard = Miss::HeardInstead { words: said.clone(), readings: vec![day.to_string()] };
        prop_assert_eq!(check(day + distance.days()), Err(heard));
    }

    #[test]
    fn spans_cover_words_of_the_caller(
        (language, _) in select(&DIGITS),
        texts in [babble(TRICKY, 12), babble(TRICKY, 4), babble(TRICKY, 12)],
        value in babble(TRICKY, 3),
    ) {
        let claims = [Claim::Text(&value), Claim::Number(&value), Claim::Number("2"), Claim::YesNo(true)];
        let own_words = std::slice::from_ref(&value);
        assert_spans_cover_words_of_the_caller(&claims, &texts, Setting { yes: own_words, ..setting(language) });
    }

    #[test]
    fn any_clock_and_any_words_are_safe(
        (language, _) in select(&DIGITS),
        texts in [babble(TRICKY_DATES, 14), babble(TRICKY_DATES, 4), babble(TRICKY_DATES, 14)],
        value in "[0-9]{4}-[0-9é]{2}-[0-9]{2}[Té ]?[-0-9:.+Z]{0,12}|[+]?[0-9:]{1,16}",
        now in select(&[Timestamp::MIN, Timestamp::UNIX_EPOCH, Timestamp::MAX]),
    ) {
        let values = BY_MEANING.into_iter().chain([value.as_str(), "Smith", "12"]);
        let claims: Vec<Claim> = values.map(Claim::Text).collect();
        let now = now.to_zoned_datetime(TimeZone::UTC);
        assert_spans_cover_words_of_the_caller(&claims, &texts, Setting { now: &now, ..setting(language) });
    }

    #[test]
    fn what_was_heard_instead_would_pass(
        (language, _) in select(&DIGITS),
        said in babble(TRICKY_DATES, 10),
        value in select(&BY_MEANING),
    ) {
        let check = |value: &str| find(Claim::Text(value), &caller(&said), setting(language));
        if let Err(Miss::HeardInstead { readings, .. }) = check(value) {
            prop_assert!(readings.len() <= 4);
            for reading in readings {
                let result = check(&reading);
                prop_assert!(matches!(result, Ok(_) | Err(Miss::Corrected)), "{reading}: {result:?}");
            }
        }
    }
}

#[test]
fn a_mobile_number_of_any_region_passes_as_it_is_said_there() {
    let mut blocked = Vec::new();
    for country in DATABASE.iter() {
        let example = country.descriptors().mobile().and_then(|mobile| mobile.example());
        let (Ok(region), Some(example)) = (country.id().parse(), example) else { continue };
        let number = format!("+{}{example}", country.country_code());
        let said = phonenumber::parse(None, &number).unwrap().format().mode(Mode::National).to_string();
        let setting = Setting { region: Some(region), ..setting(Language::English) };
        if find(Claim::Text(&number), &caller(&said), setting).is_err() {
            blocked.push(region);
        }
    }
    assert_eq!(blocked, []);
}

#[test]
fn a_long_turn_stays_quick() {
    let name = "la ".repeat(100) + "fin";
    let literal =
        ["quatre vingt dix ", "cent ", "mille et ", "1 ", "1.", "a ", "la ", "euh ", "un virgule ", "1 euro "];
    let corrected = ["oui ", "non ", "1 2 pardon ", "1 2 non 3 4 5 ", "pas 1 ", "B cette "];
    let dated = ["1 ", "non ", "le 12 mars non ", "mardi à 9 h ", "à 9 h ", "un jour après ", "1 du "];
    let texts = literal.into_iter().chain(corrected).map(|words| (words, name.as_str()));
    for (words, value) in texts.chain(dated.map(|words| (words, "1984-03-12T10:00"))) {
        let text = words.repeat(50_000 / words.len());
        let turns = [Turn { role: Role::Agent, text: "Oui ?" }, Turn { role: Role::Caller, text: &text }];
        let start = Instant::now();
        assert!(find(Claim::Text(value), &turns, setting(Language::French)).is_err());
        assert_eq!(find(Claim::YesNo(false), &turns, setting(Language::French)).is_ok(), words == "non ");
        // Roomy enough for a debug build on a busy machine, and far too little for quadratic work.
        assert!(start.elapsed() < Duration::from_secs(10), "{words:?} took {:?}", start.elapsed());
    }
}
