//! Reads the caller's yes or no to the agent's latest question.

use std::ops::Range;

use crate::question::{self, Question};
use crate::token::{Gap, tokenize};
use crate::vocabulary::{Cue, Meaning, Vocabulary};
use crate::{Miss, Role, Span, Turn};

/// "Sure, send it over" agrees. Before anything longer, an "okay" may only mean that the caller heard.
const WORDS_AROUND_ASSENT: usize = 4;

pub fn find(claimed: bool, turns: &[Turn<'_>], vocabulary: &Vocabulary) -> Result<Span, Miss> {
    let agent_turns = turns.iter().enumerate().rev().filter(|(_, turn)| turn.role == Role::Agent);
    let mut questions = agent_turns.filter_map(|(at, turn)| Some((at, question::last_in(turn.text, vocabulary)?)));
    let Some((asked, Question::YesOrNo)) = questions.next() else { return Err(Miss::NoQuestion) };

    let is_agent = |(_, turn): &(usize, &Turn<'_>)| turn.role == Role::Agent;
    let mut later = turns.iter().enumerate().skip(asked).skip_while(is_agent).peekable();
    let proposed = phrases(turns[asked].text, vocabulary).into_iter().filter(|phrase| phrase.cue == Cue::Reversal);
    let (proposed, mut reply) = (proposed.map(|phrase| phrase.stem).collect::<Vec<_>>(), Reply::default());
    while let Some((at, turn)) = later.next_if(|turn| !is_agent(turn)) {
        reply.hear(at, turn.text, &proposed, vocabulary);
    }
    let (said, span) = reply.verdict().ok_or(Miss::NoClearAnswer)?;

    // An answer goes stale once the call has moved on to anything more than a thank-you.
    let is_courtesy = |text| phrases(text, vocabulary).iter().all(|phrase| phrase.cue == Cue::Courtesy);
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
    fn hear(&mut self, turn: usize, text: &str, proposed: &[String], vocabulary: &Vocabulary) {
        let phrases = phrases(text, vocabulary);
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

fn phrases(text: &str, vocabulary: &Vocabulary) -> Vec<Phrase> {
    let tokens = tokenize(text, vocabulary);
    let mut rest = tokens.as_slice();
    let mut phrases = Vec::new();
    while let Some(first) = rest.first() {
        let is_filler = vocabulary.meanings.get(&first.text) == Some(Meaning::Filler);
        let (cue, length) =
            vocabulary.cues.longest(rest).unwrap_or((if is_filler { Cue::Courtesy } else { Cue::Other }, 1));
        let bytes = first.bytes.start..rest[length - 1].bytes.end;
        // An accent tells "sí" from "si".
        let cue = vocabulary.cues.get(&text[bytes.clone()].to_lowercase()).unwrap_or(cue);
        phrases.push(Phrase {
            cue,
            stem: first.text.chars().take(3).collect(),
            bytes,
            is_tight: first.gap.is_tight() || first.gap == Gap::Glued,
        });
        rest = &rest[length..];
    }
    phrases
}
