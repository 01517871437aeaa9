//! What the rules need to know of a language. Entries are in lower case and without accents.

pub mod calendar;
mod english;
mod french;
mod phrases;
mod spanish;

use std::sync::LazyLock;

use crate::Language;
use calendar::Calendar;
use phrases::Phrases;
pub use phrases::Words;

/// What a word or phrase may stand for in a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// Only itself. Listing an idiom as one hides the words in it: "pour cent" is no 100.
    Word,
    Cardinal(u64),
    Ordinal(u64),
    /// It multiplies the number before it.
    Scale(u64),
    /// Several digits or letters at once: "deux zéros".
    Characters(&'static str),
    Oh,
    And,
    AndAHalf,
    Minus,
    BelowZero,
    /// It repeats the digit or letter after it.
    Repeat(usize),
    Letter(char),
    /// A word of the NATO alphabet.
    CodeWord(char),
    Symbol(char),
    /// A hesitation, or a remark on the letter beside it.
    Filler,
}

/// What a word or phrase does in a reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Yes,
    /// A yes, unless the reply has any reservation: "okay".
    Assent,
    /// An assent, unless the sentence goes on: "right", but not "right now".
    BareYes,
    /// "si"
    YesOrIf,
    No,
    /// A no, unless the sentence goes on: "I don't", but not "I don't follow".
    BareNo,
    /// The Spanish "no".
    NoOrNot,
    Not,
    If,
    But,
    /// It starts a question back.
    Asks,
    /// It makes the whole reply unclear.
    Hedge,
    /// It cancels a yes, unless the question asked for just that: "okay, keep it".
    Reversal,
    /// It withdraws what came before: "wait".
    Stall,
    /// It may stand around an answer and changes nothing.
    Courtesy,
    /// It may lead up to an answer: the "that would be" of "that would be great".
    Copula,
    /// Any word that is not listed.
    Other,
}

/// What a word or phrase does when callers correct themselves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    /// It corrects what was just said, if something like it follows: "sorry".
    Apology,
    /// It does so even after the agent has moved on: "I meant".
    Restatement,
    /// It takes back what was just said, whatever follows: "scratch that".
    Withdrawal,
    /// It takes back what follows: "not".
    Denial,
    /// The Spanish "no".
    ApologyOrDenial,
    /// It may stand before the new value: "it's".
    LeadIn,
    /// It hides a marker: "why not".
    Idiom,
}

pub struct Vocabulary {
    pub meanings: Phrases<Meaning>,
    pub calendar: Calendar,
    pub markers: Phrases<Marker>,

    /// Before exactly three digits, this mark is no decimal mark.
    pub thousands_mark: char,
    /// The value of a number below 100 with one more word. The arguments are its total so far, its last word,
    /// whether an "and" comes next, and the new word.
    pub compound: fn(u64, u64, bool, u64) -> Option<u64>,
    /// The largest number that may multiply a hundred.
    pub most_hundreds: u64,
    /// Scales that are no number by themselves: "grand".
    pub only_after_count: Words,
    pub currencies: Words,
    pub cents: Words,
    pub measures: Words,
    /// Other endings that may be glued to a figure.
    pub suffixes: Words,
    /// The "con" of "doce con cincuenta".
    pub before_decimals: Words,
    /// The words for 1 that are also articles.
    pub articles: Words,
    /// After an article, these make it a count.
    pub countable: Words,
    /// Before a word for 1, these make it a pronoun.
    pub determiners: Words,
    /// Beside "first" or "second", these make it a number.
    pub ranked: Words,
    pub how_many: Words,

    /// Letters and letter names that are also everyday words.
    pub everyday_letters: Words,
    /// What a recogniser writes for a letter or a digit that it takes for a word.
    pub homophones: Phrases<char>,
    /// What stands between a letter and its helper word.
    pub as_in: Words,
    /// The "fois" of "deux fois sept".
    pub times: Words,
    /// Short words before an apostrophe.
    pub elisions: Words,
    /// Short words after an apostrophe.
    pub clitics: Words,
    /// Words that a name may be written with or apart from.
    pub name_prefixes: Words,
    /// Words that may come right before an e-mail address. Any other is taken for the start of it.
    pub before_address: Words,

    /// Words that may follow a code and say nothing about its last number or letter.
    pub closers: Words,
    /// Words that may stand between the groups of a code.
    pub connectors: Words,
    /// Words that may open the second half of a value.
    pub resumers: Words,
    /// An agent's turn made only of these lets the caller go on.
    pub nudges: Words,
    /// So does one that has any of these.
    pub asks_for_rest: Words,
    /// With the nudges, these may round off a value that the agent reads back: "is that correct?"
    pub checks: Words,

    /// What may come before the opening words of a question.
    pub lead_ins: Words,
    /// They make a question even without a question mark.
    pub yes_no_openers: Words,
    pub open_openers: Words,
    /// They make a question open wherever they stand: "vous serez combien ?"
    pub open_words: Words,
    pub cues: Phrases<Cue>,
}

impl Vocabulary {
    pub fn of(language: Language) -> &'static Self {
        static ENGLISH: LazyLock<Vocabulary> = LazyLock::new(english::vocabulary);
        static FRENCH: LazyLock<Vocabulary> = LazyLock::new(french::vocabulary);
        static SPANISH: LazyLock<Vocabulary> = LazyLock::new(spanish::vocabulary);
        match language {
            Language::English => &ENGLISH,
            Language::French => &FRENCH,
            Language::Spanish => &SPANISH,
        }
    }
}

/// The meanings that all languages share.
fn international() -> Phrases<Meaning> {
    Phrases::new()
        .with(Meaning::Symbol('@'), "@")
        .with(Meaning::Symbol('+'), "+")
        .with(Meaning::Symbol('_'), "underscore")
        .with(Meaning::Symbol('/'), "slash")
        .with(Meaning::Minus, "-")
        .with(Meaning::Filler, "hm, hmm, hum, mhm, mmm, ah, eh, ehm")
        .with_series(
            ('a'..='z').map(Meaning::CodeWord),
            "alpha/alfa, bravo, charlie, delta, echo/eco, foxtrot, golf, hotel, india/indigo, juliet/juliett/juliette, \
             kilo, lima, mike, november, oscar, papa, quebec, romeo, sierra, tango, uniform/uniforme, victor, \
             whiskey/whisky, xray/x-ray, yankee, zulu/zoulou",
        )
}

fn is_tens(value: u64) -> bool {
    (20..100).contains(&value) && value.is_multiple_of(10)
}
