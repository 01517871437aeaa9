//! Reads the caller's yes or no to the agent's latest question.

use std::cmp::Ordering;
use std::ops::Range;

use crate::question::{self, Question};
use crate::token::{Gap, Token, tokenize};
use crate::transcript::Transcript;
use crate::vocabulary::{Cue, Meaning, Vocabulary};
use crate::{Found, Miss, Role, Setting, Span, Turn};

/// "Sure, send it over" agrees. Before anything longer, an "okay" may only mean that the caller heard.
const WORDS_AROUND_ASSENT: usize = 4;

pub fn find(claimed: bool, transcript: &Transcript<'_>, setting: Setting<'_>) -> Result<Found, Miss> {
    let Transcript { turns, vocabulary, .. } = *transcript;
    let own_words = [(Cue::Yes, setting.yes), (Cue::No, setting.no)]
        .into_iter()
        .flat_map(|(cue, typed)| typed.iter().map(move |phrase| (cue, tokenize(phrase, vocabulary))));
    let cues = Cues { vocabulary, own_words: own_words.filter(|(_, words)| !words.is_empty()).collect() };
    let span = answer(claimed, turns, &cues)?;
    let is_converted =
        !cues.own_words.is_empty() && answer(claimed, turns, &Cues { vocabulary, own_words: Vec::new() }).is_err();
    transcript.if_recent(Found { spans: vec![span], is_converted })
}

fn answer(claimed: bool, turns: &[Turn<'_>], cues: &Cues<'_>) -> Result<Span, Miss> {
    let agent_turns = turns.iter().enumerate().rev().filter(|(_, turn)| turn.role == Role::Agent);
    let mut questions = agent_turns.filter_map(|(at, turn)| Some((at, question::last_in(turn.text, cues.vocabulary)?)));
    let Some((asked, Question::YesOrNo)) = questions.next() else { return Err(Miss::NoQuestion) };

    let is_agent = |(_, turn): &(usize, &Turn<'_>)| turn.role == Role::Agent;
    let mut later = turns.iter().enumerate().skip(asked).skip_while(is_agent).peekable();
    let proposed = cues.phrases(turns[asked].text).into_iter().filter(|phrase| phrase.cue == Cue::Reversal);
    let (proposed, mut reply) = (proposed.map(|phrase| phrase.stem).collect::<Vec<_>>(), Reply::default());
    while let Some((at, turn)) = later.next_if(|turn| !is_agent(turn)) {
        reply.hear(at, turn.text, &proposed, cues);
    }
    let (said, span) = reply.verdict().ok_or(Miss::NoClearAnswer)?;

    // An answer goes stale once the call has moved on to anything more than a thank-you.
    let is_courtesy = |text| cues.phrases(text).iter().all(|phrase| phrase.cue == Cue::Courtesy);
    if !later.all(|(_, turn)| turn.role == Role::Agent || is_courtesy(turn.text)) {
        return Err(Miss::NoQuestion);
    }
    if said == claimed { Ok(span) } else { Err(Miss::OppositeAnswer) }
}

/// What the caller's words hold so far. The spans are the first of their sort.
#[derive(Default)]
struct Reply {
    yes: Option<Span>,
    no: Option<Span>,
    /// An "okay", which any reservation cancels.
    assent: Option<Span>,
    unknown_words: usize,
    doubt: Doubt,
    said_but: bool,
}

/// The strongest answer that the rest of the reply cancels.
#[derive(Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    #[default]
    None,
    Assent,
    Yes,
    Any,
}

impl Reply {
    fn verdict(self) -> Option<(bool, Span)> {
        match (self.yes, self.no, self.assent) {
            _ if self.doubt == Doubt::Any => None,
            (Some(yes), None, _) if self.doubt < Doubt::Yes => Some((true, yes)),
            (None, Some(no), _) => Some((false, no)),
            (None, None, Some(assent)) if self.doubt == Doubt::None && self.unknown_words <= WORDS_AROUND_ASSENT => {
                Some((true, assent))
            }
            _ => None,
        }
    }

    /// `proposed` holds the stems of the reversals in the question.
    fn hear(&mut self, turn: usize, text: &str, proposed: &[String], cues: &Cues<'_>) {
        let phrases = cues.phrases(text);
        // Only the words that open a clause answer: "before I say yes" does not.
        let mut opens_clause = true;
        for (at, phrase) in phrases.iter().enumerate() {
            let next = phrases.get(at + 1);
            let is_asked = text[phrase.bytes.end..next.map_or(text.len(), |next| next.bytes.start)].contains('?');
            let cue = in_context(phrase.cue, next.filter(|next| next.is_tight).map(|next| next.cue));
            let cue = if cue == Cue::Reversal && proposed.contains(&phrase.stem) { Cue::Other } else { cue };
            opens_clause |= !phrase.is_tight;
            // "Oui ?" asks, it does not answer.
            let answer = (opens_clause && !is_asked).then(|| Span { turn, bytes: phrase.bytes.clone() });
            self.note(cue, answer);
            if is_asked {
                self.object();
            }
            opens_clause = cue == Cue::Stall
                || (opens_clause && !matches!(cue, Cue::Other | Cue::Not | Cue::NoOrNot | Cue::If | Cue::Reversal));
        }
    }

    /// `answer` is where the cue stands, if that is a place for an answer.
    fn note(&mut self, cue: Cue, answer: Option<Span>) {
        match (cue, answer) {
            (Cue::Yes, Some(span)) => _ = self.yes.get_or_insert(span),
            (Cue::No, Some(span)) => _ = self.no.get_or_insert(span),
            (Cue::Assent, Some(span)) => _ = self.assent.get_or_insert(span),
            // "non, enfin je veux dire oui"
            (Cue::Yes, None) if self.no.is_some() => self.raise(Doubt::Any),
            (Cue::Hedge, _) => self.raise(Doubt::Any),
            (Cue::No | Cue::If | Cue::Reversal, _) => self.raise(Doubt::Yes),
            (Cue::Not | Cue::NoOrNot | Cue::Asks, _) => self.object(),
            (Cue::But, _) => {
                self.said_but = true;
                self.raise(Doubt::Assent);
            }
            (Cue::Stall, _) => *self = Self { doubt: self.doubt.max(Doubt::Assent), ..Self::default() },
            (Cue::Other, _) => self.unknown_words += 1,
            _ => {}
        }
    }

    /// A negation or a question: "yes, I don't need it" is still a yes, "yes, but not today" is not.
    fn object(&mut self) {
        self.raise(if self.said_but { Doubt::Yes } else { Doubt::Assent });
    }

    fn raise(&mut self, doubt: Doubt) {
        self.doubt = self.doubt.max(doubt);
    }
}

/// What a cue comes to, given the one that follows it in the same breath.
fn in_context(cue: Cue, follower: Option<Cue>) -> Cue {
    let is_turned = matches!(follower, Some(Cue::Not | Cue::Asks));
    let goes_on = is_turned || matches!(follower, Some(Cue::Other | Cue::Copula | Cue::Reversal));
    let is_denied = matches!(follower, Some(Cue::No | Cue::NoOrNot));
    match cue {
        // "definitely don't", "exactement combien"
        Cue::Yes | Cue::Assent if is_turned => Cue::Hedge,
        Cue::YesOrIf if goes_on || is_denied => Cue::If,
        Cue::BareYes if goes_on || is_denied => Cue::Other,
        Cue::BareNo if goes_on => Cue::Not,
        Cue::YesOrIf => Cue::Yes,
        Cue::BareYes => Cue::Assent,
        Cue::BareNo => Cue::No,
        Cue::NoOrNot if !goes_on => Cue::No,
        _ => cue,
    }
}

struct Phrase {
    cue: Cue,
    /// Its first letters, which the forms of a verb share.
    stem: String,
    bytes: Range<usize>,
    /// Said in one breath with the phrase before.
    is_tight: bool,
}

struct Cues<'a> {
    vocabulary: &'a Vocabulary,
    /// The project's words for yes and no.
    own_words: Vec<(Cue, Vec<Token>)>,
}

impl Cues<'_> {
    fn phrases(&self, text: &str) -> Vec<Phrase> {
        let tokens = tokenize(text, self.vocabulary);
        let mut rest = tokens.as_slice();
        let mut phrases = Vec::new();
        while let Some(first) = rest.first() {
            let listed = self.listed(rest, text);
            let (cue, length) = self.own(rest).filter(|own| own.1 >= listed.1).unwrap_or(listed);
            phrases.push(Phrase {
                cue,
                stem: first.text.chars().take(3).collect(),
                bytes: first.bytes.start..rest[length - 1].bytes.end,
                is_tight: first.gap.is_tight() || first.gap == Gap::Glued,
            });
            rest = &rest[length..];
        }
        phrases
    }

    /// The cue that `tokens` start with in the language, and its length.
    fn listed(&self, tokens: &[Token], text: &str) -> (Cue, usize) {
        let Vocabulary { meanings, cues, .. } = self.vocabulary;
        let is_filler = meanings.get(&tokens[0].text) == Some(Meaning::Filler);
        let (cue, length) = cues.longest(tokens).unwrap_or((if is_filler { Cue::Courtesy } else { Cue::Other }, 1));
        // An accent tells "sí" from "si".
        let written = &text[tokens[0].bytes.start..tokens[length - 1].bytes.end];
        (cues.get(&written.to_lowercase()).unwrap_or(cue), length)
    }

    /// The longest of the project's phrases that `tokens` start with. One that is in both lists answers nothing.
    fn own(&self, tokens: &[Token]) -> Option<(Cue, usize)> {
        let is_next = |words: &[Token]| {
            words.iter().map(|word| &word.text).eq(tokens.iter().take(words.len()).map(|token| &token.text))
        };
        let said = self.own_words.iter().filter(|(_, words)| is_next(words)).map(|(cue, words)| (*cue, words.len()));
        said.reduce(|best, other| match best.1.cmp(&other.1) {
            Ordering::Less => other,
            Ordering::Equal if best.0 != other.0 => (Cue::Hedge, best.1),
            _ => best,
        })
    }
}
