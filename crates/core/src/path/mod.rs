//! JSONPath (RFC 9535), and the near misses that people type.

mod compare;
mod filter;
mod search;
mod trail;
mod typing;

use std::fmt::Write;
use std::sync::{Arc, LazyLock};

use jsonpath_rust::parser::model::{JpQuery, Segment, Selector};
use jsonpath_rust::parser::parse_json_path;
use regex::{Captures, Regex};
use serde_json::Value;

pub(crate) use compare::order_numbers;
pub(crate) use search::{Search, Searched};
pub use trail::{Trail, TrailStep, steps_from};

use crate::memo::Memo;
use crate::{Message, Result};
use compare::mark_long_numbers;

/// The parser backtracks at each level, so that its time doubles and more.
const DEEPEST_NESTING: usize = 8;

#[derive(Debug, Clone)]
pub struct Path(Arc<JpQuery>);

/// One segment of a path, for those who translate it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    Key(String),
    Index(u64),
    Wildcard,
    /// A filter, a slice, a union, a descent or an index from the end.
    Other,
}

/// What a list's path finds.
#[derive(Default)]
pub struct Found<'a> {
    pub arrays: Vec<&'a Value>,
    pub items: Vec<&'a Value>,
}

impl Path {
    pub fn parse(text: &str) -> Result<Self> {
        static QUERIES: Memo<JpQuery> = Memo::new();
        let text = text.trim();
        if text.is_empty() {
            return Err(Message::MissingPath);
        }
        if nesting(text) > DEEPEST_NESTING {
            return Err(Message::PathTooDeep { limit: DEEPEST_NESTING });
        }
        let parse = || {
            let query = parse_json_path(&mark_long_numbers(text)).ok().filter(|it| typing::is_well_typed(&it.segments));
            query.ok_or_else(|| Message::InvalidPath { path: text.into() })
        };
        QUERIES.get(text, parse).map(Self)
    }

    /// A path that starts at an item may leave out its `$`.
    pub fn parse_in_item(text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            return Err(Message::MissingPath);
        }
        Self::parse(&rooted(text)).map_err(|_| Message::InvalidPath { path: text.trim().into() })
    }

    pub fn steps(&self) -> Vec<Step> {
        let step = |segment: &Segment| match segment {
            Segment::Selector(Selector::Name(key)) => Step::Key(key.clone()),
            Segment::Selector(Selector::Index(index)) => u64::try_from(*index).map_or(Step::Other, Step::Index),
            Segment::Selector(Selector::Wildcard) => Step::Wildcard,
            _ => Step::Other,
        };
        self.0.segments.iter().map(step).collect()
    }

    /// The name of what it finds: `pin` for `$.data[0].pin`, `$..pin` and `$.pin[*]`.
    pub fn last_key(&self) -> Option<&str> {
        fn key(segment: &Segment) -> Option<&str> {
            match segment {
                Segment::Selector(Selector::Name(key)) => Some(key),
                Segment::Descendant(inner) => key(inner),
                _ => None,
            }
        }
        self.0.segments.iter().rev().find_map(key)
    }

    /// Nothing, when the path takes too much work.
    pub fn find<'a>(&self, root: &'a Value) -> Vec<&'a Value> {
        self.search(root, &mut Search::new(root)).unwrap_or_default()
    }

    pub(crate) fn search<'a>(&self, root: &'a Value, search: &mut Search<'a>) -> Searched<Vec<&'a Value>> {
        search.follow(&self.0.segments, root, root)
    }

    /// `$.data` gives the same as `$.data[*]`.
    pub fn find_list<'a>(&self, root: &'a Value) -> Found<'a> {
        self.search_list(root, &mut Search::new(root)).unwrap_or_default()
    }

    pub(crate) fn search_list<'a>(&self, root: &'a Value, search: &mut Search<'a>) -> Searched<Found<'a>> {
        let matches = self.search(root, search)?;
        match self.0.segments.split_last() {
            Some((Segment::Selector(Selector::Wildcard | Selector::Slice(..) | Selector::Filter(_)), parent)) => {
                let mut arrays = search.follow(parent, root, root)?;
                arrays.retain(|node| node.is_array() || node.is_null());
                Ok(Found { arrays, items: matches })
            }
            _ => matches.into_iter().try_fold(Found::default(), |mut found, node| {
                match node {
                    Value::Array(items) => {
                        search.spend(items.len())?;
                        found.arrays.push(node);
                        found.items.extend(items);
                    }
                    Value::Null => found.arrays.push(node),
                    _ => found.items.push(node),
                }
                Ok(found)
            }),
        }
    }
}

fn nesting(path: &str) -> usize {
    let depths = path.chars().scan(0_usize, |depth, c| {
        match c {
            '[' | '(' => *depth += 1,
            ']' | ')' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn rooted(text: &str) -> String {
    let is_step = |rest: &&str| rest.is_empty() || rest.starts_with(['.', '[']);
    let text = text.trim();
    // The sign of `@type` or `$ref` is part of the key.
    text.strip_prefix(['$', '@'])
        .or(Some(text))
        .filter(is_step)
        .map_or_else(|| format!("$.{text}"), |rest| format!("${rest}"))
}

/// The valid path that was probably meant by `data[0].x`, `$.data.0.x`, `$.first-name` or `{{$.a[]}}`.
pub fn corrected(text: &str) -> Option<String> {
    static DOTTED_KEY: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\[[^\]]*\]|\.([^.\[*]+)").expect("a valid pattern"));
    let bare = text.trim().trim_matches(['{', '}', ' ']).trim_end_matches('.').replace(['‘', '’'], "'");
    let rooted = rooted(&bare).replace("[]", "[*]").replace(".[", "[");
    let fixed = DOTTED_KEY.replace_all(&rooted, |found: &Captures<'_>| match found.get(1) {
        Some(key) => key.as_str().parse().map_or_else(|_| key_step(key.as_str()), index_step),
        None => found[0].to_owned(),
    });
    (!bare.is_empty() && Path::parse(&fixed).is_ok()).then(|| fixed.into_owned())
}

/// `.name`, or `['first-name']` when the key needs quotes.
pub fn key_step(key: &str) -> String {
    let is_plain = key.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && key.chars().all(|c| c.is_alphanumeric() || c == '_');
    if is_plain {
        return format!(".{key}");
    }
    let mut step = String::from("['");
    for c in key.chars() {
        let _ = match c {
            '\'' | '\\' => write!(step, "\\{c}"),
            _ if c.is_control() => write!(step, "\\u{:04X}", u32::from(c)),
            _ => write!(step, "{c}"),
        };
    }
    step + "']"
}

pub fn index_step(index: usize) -> String {
    format!("[{index}]")
}
