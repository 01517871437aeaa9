//! The moments of a call in order, as later words correct and complete them.

use jiff::ToSpan;

use super::grammar::Grammar;
use super::lexeme;
use super::moment::Moment;
use super::value::Kind;
use crate::repair::{self, Repair};
use crate::transcript::Transcript;
use crate::utterance::{self, Utterance};
use crate::vocabulary::calendar::Sense;
use crate::{Setting, Span};

/// How many words may stand before a marker: "Tuesday would be, sorry, Wednesday".
const MOST_WORDS_BETWEEN: usize = 2;

/// A moment that was corrected stays in the list, withdrawn, before the one that replaces it.
pub fn of(utterances: &[Utterance], sought: Kind, transcript: &Transcript<'_>, setting: Setting<'_>) -> Vec<Moment> {
    let lexemes = lexeme::of(utterances, transcript.vocabulary);
    let grammar = Grammar { lexemes: &lexemes, setting, sought };
    let mut history = History { grammar, utterances, transcript, moments: Vec::new(), latest: None, latest_day: None };
    let mut at = 0;
    while at < lexemes.len() {
        at = history.correction(at).or_else(|| history.denial(at)).or_else(|| history.statement(at)).unwrap_or(at + 1);
    }
    history.moments
}

struct History<'a> {
    grammar: Grammar<'a>,
    utterances: &'a [Utterance],
    transcript: &'a Transcript<'a>,
    moments: Vec<Moment>,
    /// The latest moment that stands, and the index of the lexeme after it.
    latest: Option<(usize, usize)>,
    /// The moment on whose day a time that is said alone would be.
    latest_day: Option<usize>,
}

/// Each of the first three methods reads one sort of phrase at `at`, and gives the index after it.
impl History<'_> {
    fn statement(&mut self, at: usize) -> Option<usize> {
        let (mut moment, end) = self.grammar.moment(at)?;
        let is_within_reach = |earlier: &&Moment| {
            !earlier.is_withdrawn
                && self.transcript.is_recent(&earlier.words) == self.transcript.is_recent(&moment.words)
        };
        let latest = self.latest.map(|(index, _)| &self.moments[index]).filter(is_within_reach);
        let latest_day = self.latest_day.map(|index| &self.moments[index]).filter(is_within_reach);
        let latest_time = latest.filter(|latest| latest.clock.is_some());
        match (moment.has_day(), moment.clock, latest_time, latest_day) {
            (false, Some(_), _, Some(day)) => moment.on_day_of(day),
            (true, None, Some(time), _) if !time.has_day() && self.may_be_appointment(&moment) => {
                moment.at_time_of(time);
            }
            // "At eight." "In the morning or the evening?" "The evening."
            (false, None, Some(time), _) if time.part.is_none() && self.is_answer(at, &time.words) => {
                self.replace_latest(moment, end);
                return Some(end);
            }
            _ => {}
        }
        self.push(moment, end);
        Some(end)
    }

    fn denial(&mut self, at: usize) -> Option<usize> {
        let start = repair::denial(self.grammar.lexemes, at, self.transcript.vocabulary)?;
        // "Not before Tuesday" does not rule Tuesday out.
        let is_bound = matches!(self.grammar.sense(start), Sense::Before | Sense::After);
        let (moment, end) =
            self.grammar.past_links(start).filter(|_| !is_bound).find_map(|at| self.grammar.moment(at))?;
        self.moments.push(Moment { is_withdrawn: true, ..moment });
        Some(end)
    }

    fn correction(&mut self, at: usize) -> Option<usize> {
        let is_prose = |at: usize| matches!(self.grammar.sense(at), Sense::Other | Sense::Aside);
        let (index, old_end) = self.latest?;
        let repair = repair::read(self.grammar.lexemes, at, is_prose, self.transcript.vocabulary)?;
        if !self.is_about_latest(at, old_end, repair, &self.moments[index]) {
            return None;
        }
        if let Some((new, end)) = self.grammar.replacement(repair.end, &self.moments[index]) {
            self.replace_latest(new, end);
            return Some(end);
        }
        // A number that makes no sense here still takes the old value back.
        let starts_number = matches!(self.grammar.sense(repair.end), Sense::Number(_))
            && matches!(self.grammar.sense(repair.end + 1), Sense::Number(_));
        if repair.withdraws || starts_number {
            (self.moments[index].is_withdrawn, self.latest) = (true, None);
        }
        Some(repair.end)
    }

    /// Whether the marker at `at` bears on the `old` moment, which ends at `old_end`.
    fn is_about_latest(&self, at: usize, old_end: usize, repair: Repair, old: &Moment) -> bool {
        let lexemes = self.grammar.lexemes;
        let turn = lexemes[at].turn;
        if lexemes[old_end - 1].turn == turn {
            return at - old_end <= MOST_WORDS_BETWEEN;
        }
        let utterance = &self.utterances[utterance::position(self.utterances, turn)];
        self.is_answer(at, &old.words) && (utterance.may_correct || repair.restates || self.reads_back(utterance, old))
    }

    /// Whether `at` is at the start of the turn that follows the one in which `words` end.
    fn is_answer(&self, at: usize, words: &[Span]) -> bool {
        let lexemes = self.grammar.lexemes;
        let position = |turn: usize| utterance::position(self.utterances, turn);
        let opens_turn =
            at.checked_sub(MOST_WORDS_BETWEEN + 1).is_none_or(|before| lexemes[before].turn != lexemes[at].turn);
        opens_turn && words.last().is_some_and(|last| position(last.turn) + 1 == position(lexemes[at].turn))
    }

    /// Whether the last moment that the other side named before `utterance` is `old`, in whatever words.
    fn reads_back(&self, utterance: &Utterance, old: &Moment) -> bool {
        let lexemes = lexeme::read(&utterance.prompt, utterance.turn, None, self.transcript.vocabulary);
        let grammar = Grammar { lexemes: &lexemes, ..self.grammar };
        let (mut last, mut at) = (Moment::default(), 0);
        while at < lexemes.len() {
            (last, at) = grammar.moment(at).unwrap_or((last, at + 1));
        }
        let today = self.grammar.setting.now.date();
        last.dates(today).iter().any(|date| old.dates(today).contains(date))
            || last.times().iter().any(|time| old.times().contains(time))
    }

    fn replace_latest(&mut self, new: Moment, end: usize) {
        let Some((index, _)) = self.latest else { return };
        let new = new.instead_of(&self.moments[index]);
        self.moments[index].is_withdrawn = true;
        self.push(new, end);
    }

    fn push(&mut self, moment: Moment, end: usize) {
        if moment.has_day() && self.may_be_appointment(&moment) {
            self.latest_day = Some(self.moments.len());
        }
        self.latest = Some((self.moments.len(), end));
        self.moments.push(moment);
    }

    /// A time that is said apart is not about a date of birth.
    fn may_be_appointment(&self, moment: &Moment) -> bool {
        let today = self.grammar.setting.now.date();
        moment.dates(today).last().is_none_or(|&date| date > today.saturating_sub(1.year()))
    }
}
