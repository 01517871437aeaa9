//! How each piece hangs together with the one before: where a value may start, go on and end.

use crate::pattern::Shape;
use crate::piece::{Kind, Piece};
use crate::token::Gap;
use crate::vocabulary::Vocabulary;

/// How far to look for the @ of an address.
const MOST_PIECES_BEFORE_AT: usize = 24;

/// When one value may run from a piece into the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Join {
    Never,
    Always,
    /// Where the value has a space or punctuation: "Daniel a" is not Daniela.
    AtSeparator,
    /// Where the value has a dot, as in "St. John".
    AtDot,
    /// Through this mark, which the value must have.
    Through(char),
}

#[derive(Debug, Clone, Copy)]
pub struct Link {
    /// Both pieces are parts of one word, number or code, so no value starts or ends between them.
    pub binds: bool,
    pub join: Join,
}

/// For each piece, its link to the one before.
pub fn between(pieces: &[Piece], shape: Shape, vocabulary: &Vocabulary) -> Vec<Link> {
    let linker = Linker { pieces, shape, vocabulary };
    let mut links = vec![Link { binds: false, join: Join::Never }; pieces.len()];
    for (right, link) in links.iter_mut().enumerate().skip(1) {
        *link = linker.link(right - 1, right, pieces[right].gap);
    }
    // Hesitations and spoken marks are bridges: what counts is what stands on either side of them.
    let ends: Vec<usize> = (0..pieces.len()).filter(|&at| !linker.is_bridge(at)).collect();
    for pair in ends.windows(2).filter(|pair| pair[1] > pair[0] + 1) {
        let (left, right) = (pair[0], pair[1]);
        let link = linker.bridge(left, right);
        links[left + 1..=right].fill(Link { join: Join::Always, ..link });
        links[left + 1].join = link.join;
    }
    links
}

struct Linker<'a> {
    pieces: &'a [Piece],
    shape: Shape,
    vocabulary: &'a Vocabulary,
}

impl Linker<'_> {
    fn is_bridge(&self, at: usize) -> bool {
        matches!(self.pieces[at].kind, Kind::Filler | Kind::Symbol(_))
    }

    fn bridge(&self, left: usize, right: usize) -> Link {
        let has_gap = |gap| self.pieces[left + 1..=right].iter().any(|piece| piece.gap == gap);
        let gap = [Gap::NewSubject, Gap::Resumed, Gap::Stop, Gap::Pause].into_iter().find(|&gap| has_gap(gap));
        let symbol = self.pieces[left + 1..right].iter().find_map(|piece| match piece.kind {
            Kind::Symbol(symbol) => Some((symbol, piece)),
            _ => None,
        });
        let Some((symbol, said)) = symbol else { return self.link(left, right, gap.unwrap_or(Gap::Space)) };
        let in_code = self.pieces[left].kind.is_character() || self.pieces[right].kind.is_character();
        let binds = match symbol {
            _ if matches!(gap, Some(Gap::NewSubject | Gap::Stop)) => false,
            // The "at" of "reach me at" is no part of the address.
            '@' => said.literal != "at",
            '+' => self.shape == Shape::Email,
            _ if self.shape == Shape::Email => true,
            '.' | ' ' => self.pieces[left].kind.is_character() && self.pieces[right].kind.is_character(),
            _ => in_code || symbol == '_',
        };
        let changes_subject = gap == Some(Gap::NewSubject) && self.shape != Shape::Email;
        Link { binds, join: if changes_subject { Join::Never } else { Join::Always } }
    }

    fn link(&self, left_at: usize, right_at: usize, gap: Gap) -> Link {
        let (left, right) = (&self.pieces[left_at], &self.pieces[right_at]);
        let in_code = left.kind.is_character() && right.kind.is_character();
        let (binds, join) = match gap {
            Gap::Glued => (self.is_one_word(left, right), Join::Always),
            // "2-3 days" is a range.
            Gap::Mark('-')
                if self.shape == Shape::Number && self.is_lone_number(left_at) && self.starts_phrase(right_at) =>
            {
                (true, Join::Never)
            }
            Gap::Mark(mark) => (self.is_bound_by(mark, left, right), self.join_by(mark, left, right)),
            Gap::NewSubject if left.kind.is_number() || right.kind.is_number() => (false, Join::Never),
            Gap::NewSubject => (false, Join::AtSeparator),
            Gap::Stop | Gap::Resumed if in_code && self.starts_phrase(right_at) => (false, Join::Never),
            Gap::Stop if !in_code => (false, Join::AtDot),
            // "I'm 42, 17 Main Street" may be one number or two, so neither reading is safe.
            Gap::Pause if self.is_lone_number(left_at) && self.starts_phrase(right_at) => {
                (!right.doubtful, Join::AtSeparator)
            }
            _ if in_code => (gap == Gap::Space || !(left.doubtful || right.doubtful), Join::Always),
            _ if self.shape == Shape::Email => (gap == Gap::Space && self.may_start_address(left_at), Join::Always),
            _ => (false, if self.may_be_one_word(left, right, gap) { Join::Always } else { Join::AtSeparator }),
        };
        Link { binds, join }
    }

    /// "B12" is one word; "$12" and "12kg" are a number and its unit.
    fn is_one_word(&self, left: &Piece, right: &Piece) -> bool {
        let Vocabulary { currencies, measures, suffixes, .. } = self.vocabulary;
        let is_unit = [currencies, measures, suffixes].iter().any(|words| words.has(&right.literal));
        let is_sign = |piece: &Piece| !piece.literal.contains(char::is_alphanumeric);
        !(is_sign(left) || is_sign(right) || (left.kind.is_number() && is_unit && !right.capitals))
    }

    fn is_bound_by(&self, mark: char, left: &Piece, right: &Piece) -> bool {
        let Vocabulary { elisions, clitics, .. } = self.vocabulary;
        match mark {
            // "d'Orléans" and "Smith's" hold a name; "D'Angelo" and "O'Dwyer" are one.
            '\'' => {
                let is_elision = elisions.has(&left.literal) && !(left.capitals && left.gap == Gap::Space);
                !is_elision && (right.literal != "s" || !clitics.has("s"))
            }
            // "a two-bedroom flat"
            '-' | '/' => {
                !(left.kind.is_number() && right.kind == Kind::Word && !right.capitals) || self.shape == Shape::Email
            }
            _ => true,
        }
    }

    fn join_by(&self, mark: char, left: &Piece, right: &Piece) -> Join {
        let is_spelled = |piece: &Piece| !piece.kind.is_word() && piece.likeliest().len() == 1;
        match self.shape {
            Shape::Email if mark != '\'' && !(is_spelled(left) && is_spelled(right)) => Join::Through(mark),
            // "10:30" and "3/4" are not 1030 and 34.
            Shape::Number if mark != '-' => Join::Never,
            _ => Join::Always,
        }
    }

    /// Whether the piece may be the first part of an address that is dictated as several words: "mike brown at".
    fn may_start_address(&self, at: usize) -> bool {
        let (before, piece, after) = (&self.pieces[..at], &self.pieces[at], &self.pieces[at + 1..]);
        let is_name = |piece: &Piece| {
            (piece.kind == Kind::Word || (piece.kind == Kind::MaybeLetter && piece.literal.len() > 3))
                && !self.vocabulary.before_address.has(&piece.literal)
        };
        // After other unknown words, it is more likely the end of a sentence that brings the address in.
        let is_first_name = is_name(piece) && !(piece.gap == Gap::Space && before.last().is_some_and(is_name));
        let is_at = |piece: &Piece| piece.kind == Kind::Symbol('@');
        let after_dot = piece.gap == Gap::Mark('.') || before.last().is_some_and(|last| last.kind == Kind::Symbol('.'));
        let ends_domain = after_dot && before.iter().rev().take(4).any(is_at);
        (is_first_name || (piece.kind.is_character() && !piece.doubtful))
            && !ends_domain
            && after.iter().take(MOST_PIECES_BEFORE_AT).take_while(|next| next.gap != Gap::NewSubject).any(is_at)
    }

    /// Whether a transcript might have cut one word into these two.
    fn may_be_one_word(&self, left: &Piece, right: &Piece, gap: Gap) -> bool {
        let has_word = left.kind.is_word() || right.kind.is_word();
        let has_number = left.kind.is_number() || right.kind.is_number();
        let both_long = left.literal.len() > 2 && right.literal.len() > 2;
        let is_prefix = self.vocabulary.name_prefixes.has(&left.literal);
        !has_word || has_number || (left.capitals && right.capitals) || (gap == Gap::Space && (both_long || is_prefix))
    }

    /// Whether the piece is a number that counts or numbers the word after it.
    fn starts_phrase(&self, at: usize) -> bool {
        self.pieces[at].kind == Kind::Number
            && self.pieces.get(at + 1).is_some_and(|next| next.goes_on() && !self.vocabulary.closers.has(&next.literal))
    }

    fn is_lone_number(&self, at: usize) -> bool {
        self.pieces[at].kind == Kind::Number
            && !self.pieces[..at].last().is_some_and(|before| before.kind.is_character())
    }
}
