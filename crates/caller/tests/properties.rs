use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use toolbooth_caller::{Claim, Language, Role, Turn, find};

const DIGITS: [(Language, &str); 3] = [
    (Language::English, "zero one two three four five six seven eight nine"),
    (Language::French, "zéro un deux trois quatre cinq six sept huit neuf"),
    (Language::Spanish, "cero uno dos tres cuatro cinco seis siete ocho nueve"),
];

/// Words that the rules treat specially, in all three languages.
const TRICKY: &str = "a oh double two hundred and point minus at dot quatre vingt dix et demi virgule deux fois comme \
    mil y con de uve doble B 0 1,5 1.000 99999999999999999999 million euros € - ’ , . ? ¿ é œ ½ 李 \u{301} yes no si um";

fn caller(text: &str) -> [Turn<'_>; 1] {
    [Turn { role: Role::Caller, text }]
}

fn babble(most_words: usize) -> impl Strategy<Value = String> {
    let word = (select(TRICKY.split(' ').collect::<Vec<_>>()), select(&[" ", " ", " ", "", "-"]));
    prop::collection::vec(word, 0..most_words)
        .prop_map(|words| words.iter().flat_map(|&(word, gap)| [word, gap]).collect())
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
        prop_assert!(find(Claim::Text(&code), &caller(&said), language).is_ok());

        let mut near = code.clone();
        let place = place.index(code.len());
        near.replace_range(place..=place, &digit);
        prop_assert_eq!(find(Claim::Text(&near), &caller(&said), language).is_ok(), near == code);
    }

    #[test]
    fn spans_cover_words_of_the_caller(
        (language, _) in select(&DIGITS),
        texts in [babble(12), babble(4), babble(12)],
        value in babble(3),
    ) {
        let turns = [Role::Caller, Role::Agent, Role::Caller].into_iter().zip(&texts);
        let turns: Vec<Turn> = turns.map(|(role, text)| Turn { role, text }).collect();
        for claim in [Claim::Text(&value), Claim::Number(&value), Claim::Number("2"), Claim::YesNo(true)] {
            for span in find(claim, &turns, language).unwrap_or_default() {
                prop_assert_eq!(turns[span.turn].role, Role::Caller);
                prop_assert!(turns[span.turn].text.get(span.bytes).is_some_and(|words| !words.is_empty()));
            }
        }
    }
}

#[test]
fn a_long_turn_stays_quick() {
    let value = "la ".repeat(100) + "fin";
    for words in
        ["quatre vingt dix ", "cent ", "mille et ", "1 ", "1.", "a ", "la ", "euh ", "un virgule ", "1 euro ", "oui "]
    {
        let text = words.repeat(100_000 / words.len());
        let turns = [Turn { role: Role::Agent, text: "Oui ?" }, Turn { role: Role::Caller, text: &text }];
        let start = Instant::now();
        for claim in [Claim::Text(&value), Claim::YesNo(false)] {
            assert!(find(claim, &turns, Language::French).is_err());
        }
        // Roomy enough for a debug build on a busy machine, and far too little for quadratic work.
        assert!(start.elapsed() < Duration::from_secs(10), "{words:?} took {:?}", start.elapsed());
    }
}
