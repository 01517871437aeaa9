//! Lays the pieces of speech over a pattern, in one pass.

use std::ops::Range;

use crate::link::{Join, Link};
use crate::pattern::{Pattern, Shape};
use crate::piece::{Kind, Piece};
use crate::token::Gap;

/// A match in progress.
#[derive(Clone, Copy)]
struct Attempt {
    first_piece: usize,
    position: usize,
}

/// The last pieces that spell the whole pattern and are no part of something longer.
pub fn last_match(pattern: &Pattern, pieces: &[Piece], links: &[Link]) -> Option<Range<usize>> {
    let mut found = None;
    let mut attempts: Vec<Attempt> = Vec::new();
    for (at, (piece, link)) in pieces.iter().zip(links).enumerate() {
        let carried = attempts.iter().flat_map(|&attempt| {
            cross(pattern, attempt.position, link.join, piece).map(move |position| Attempt { position, ..attempt })
        });
        let fresh = (!link.binds).then_some(Attempt { first_piece: at, position: 0 });
        let mut advanced = Vec::new();
        for attempt in carried.chain(fresh) {
            let positions =
                readings(piece, pattern.shape).filter_map(|reading| pattern.advance(attempt.position, reading));
            advanced.extend(positions.filter(|&position| position > 0).map(|position| Attempt { position, ..attempt }));
        }
        // Attempts at one position have the same future, so there are never more of them than characters in the value.
        advanced.sort_by_key(|attempt| attempt.position);
        advanced.dedup_by_key(|attempt| attempt.position);

        let may_end = links.get(at + 1).is_none_or(|next| !next.binds);
        let is_word_itself = || piece.literal.len() > 1 && piece.literal == pattern.essentials();
        attempts.clear();
        for attempt in advanced {
            if !pattern.is_complete(attempt.position) {
                attempts.push(attempt);
            } else if may_end && (attempt.first_piece < at || !piece.doubtful || is_word_itself()) {
                found = Some(attempt.first_piece..at + 1);
            }
        }
    }
    found
}

/// The positions that an attempt can be at once it has crossed into `piece`.
fn cross(pattern: &Pattern, at: usize, join: Join, piece: &Piece) -> impl Iterator<Item = usize> {
    let through = |mark: char| pattern.advance(at, mark.encode_utf8(&mut [0; 4]));
    let direct = match join {
        Join::Never => None,
        Join::Always => Some(at),
        Join::AtSeparator => pattern.separator(at).map(|_| at),
        Join::AtDot => (pattern.separator(at) == Some('.')).then_some(at),
        Join::Through(mark) => through(mark),
    };
    // The dots of "j.p.smith" may be in the address, or only the transcript's way to show spelling.
    let marked = match piece.gap {
        Gap::Mark(mark) if join == Join::Always && pattern.shape == Shape::Email => through(mark),
        _ => None,
    };
    direct.into_iter().chain(marked)
}

fn readings(piece: &Piece, shape: Shape) -> impl Iterator<Item = &str> {
    let may_be_dropped = match (piece.kind, shape) {
        (Kind::Symbol(symbol), Shape::Text) => !matches!(symbol, '@' | '+' | '.'),
        (Kind::Symbol(symbol), Shape::Number) => symbol == '-' && piece.literal != "-",
        _ => false,
    };
    piece.readings.iter().map(String::as_str).chain([piece.literal.as_str()]).chain(may_be_dropped.then_some(""))
}
