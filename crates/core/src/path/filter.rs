//! Whether a node passes the filter of a JSONPath.

use std::borrow::Cow;
use std::cmp::Ordering;

use jsonpath_rust::parser::model::{
    Comparable, Comparison, Filter, FilterAtom, FnArg, Literal, SingularQuery, SingularQuerySegment, Test, TestFunction,
};
use jsonpath_rust::query::Query;
use jsonpath_rust::query::queryable::Queryable;
use jsonpath_rust::query::state::State;
use serde_json::Value;

use super::compare;
use super::search::{Search, Searched, item};
use crate::json;

/// What an expression gives: nodes of the answer, or one computed value.
type Values<'a> = Vec<Cow<'a, Value>>;

impl<'a> Search<'a> {
    pub(super) fn passes(&mut self, filter: &Filter, node: &'a Value, root: &'a Value) -> Searched<bool> {
        self.spend(1)?;
        match filter {
            Filter::Or(parts) | Filter::And(parts) => {
                let decisive = matches!(filter, Filter::Or(_));
                for part in parts {
                    if self.passes(part, node, root)? == decisive {
                        return Ok(decisive);
                    }
                }
                Ok(!decisive)
            }
            Filter::Atom(FilterAtom::Filter { expr, not }) => Ok(self.passes(expr, node, root)? != *not),
            Filter::Atom(FilterAtom::Test { expr, not }) => {
                let values = self.test(expr, node, root)?;
                let holds = values.first().is_some_and(|value| !expr.is_res_bool() || **value == true);
                Ok(holds != *not)
            }
            Filter::Atom(FilterAtom::Comparison(comparison)) => self.holds(comparison, node, root),
        }
    }

    fn holds(&mut self, comparison: &Comparison, node: &'a Value, root: &'a Value) -> Searched<bool> {
        let (left, right) = comparison.vals();
        let order = match (self.operand(left, node, root)?, self.operand(right, node, root)?) {
            (Some(left), Some(right)) => {
                self.spend(json::weight(&left) + json::weight(&right))?;
                compare::order(&left, &right)
            }
            (None, None) => Some(Ordering::Equal),
            _ => None,
        };
        Ok(match comparison {
            Comparison::Eq(..) => order.is_some_and(Ordering::is_eq),
            Comparison::Ne(..) => order.is_none_or(Ordering::is_ne),
            Comparison::Gt(..) => order.is_some_and(Ordering::is_gt),
            Comparison::Gte(..) => order.is_some_and(Ordering::is_ge),
            Comparison::Lt(..) => order.is_some_and(Ordering::is_lt),
            Comparison::Lte(..) => order.is_some_and(Ordering::is_le),
        })
    }

    fn operand(&mut self, operand: &Comparable, node: &'a Value, root: &'a Value) -> Searched<Option<Cow<'a, Value>>> {
        let (start, steps) = match operand {
            Comparable::Literal(literal) => return Ok(Some(Cow::Owned(compare::literal(literal)))),
            Comparable::Function(function) => return Ok(self.call(function, node, root)?.pop()),
            Comparable::SingularQuery(SingularQuery::Current(steps)) => (node, steps),
            Comparable::SingularQuery(SingularQuery::Root(steps)) => (root, steps),
        };
        let found = steps.iter().try_fold(start, |node, step| match step {
            SingularQuerySegment::Name(key) => node.get(key),
            SingularQuerySegment::Index(index) => item(node, *index),
        });
        Ok(found.map(Cow::Borrowed))
    }

    fn test(&mut self, test: &Test, node: &'a Value, root: &'a Value) -> Searched<Values<'a>> {
        let nodes = match test {
            Test::RelQuery(segments) => self.follow(segments, node, root)?,
            Test::AbsQuery(query) => self.follow(&query.segments, root, root)?,
            Test::Function(function) => return self.call(function, node, root),
        };
        Ok(nodes.into_iter().map(Cow::Borrowed).collect())
    }

    fn argument(&mut self, argument: &FnArg, node: &'a Value, root: &'a Value) -> Searched<Values<'a>> {
        Ok(match argument {
            FnArg::Literal(literal) => vec![Cow::Owned(compare::literal(literal))],
            FnArg::Test(test) => self.test(test, node, root)?,
            FnArg::Filter(filter) => vec![Cow::Owned(self.passes(filter, node, root)?.into())],
        })
    }

    fn call(&mut self, function: &TestFunction, node: &'a Value, root: &'a Value) -> Searched<Values<'a>> {
        let computed: Option<Value> = match function {
            TestFunction::Count(nodes) => Some(self.argument(nodes, node, root)?.len().into()),
            TestFunction::Value(nodes) => {
                let nodes = self.argument(nodes, node, root)?;
                return Ok(if nodes.len() == 1 { nodes } else { Vec::new() });
            }
            TestFunction::Length(value) => match self.argument(value, node, root)?.first() {
                Some(value) => {
                    self.spend(if value.is_string() { json::weight(value) } else { 1 })?;
                    length(value).map(Value::from)
                }
                None => None,
            },
            TestFunction::Match(text, pattern) | TestFunction::Search(text, pattern) => {
                let with = if matches!(function, TestFunction::Match(..)) {
                    TestFunction::Match
                } else {
                    TestFunction::Search
                };
                let texts = self.text(text, node, root)?.zip(self.text(pattern, node, root)?);
                let found = texts.and_then(|(text, pattern)| {
                    with(text, pattern).process_with_context(State::nothing(root), &mut self.patterns).ok_val()
                });
                Some(found.unwrap_or(false.into()))
            }
            TestFunction::Custom(name, arguments) => {
                let (mut values, mut pairs) = (Vec::new(), 1_usize);
                for argument in arguments {
                    let found = self.argument(argument, node, root)?;
                    pairs = pairs.saturating_mul(found.iter().map(|value| json::weight(value)).sum::<usize>().max(1));
                    values.extend(found);
                }
                self.spend(pairs)?;
                Some(Value::extension_custom(name, values))
            }
        };
        Ok(computed.into_iter().map(Cow::Owned).collect())
    }

    fn text(&mut self, argument: &FnArg, node: &'a Value, root: &'a Value) -> Searched<Option<FnArg>> {
        let values = self.argument(argument, node, root)?;
        let [value] = &values[..] else { return Ok(None) };
        self.spend(json::weight(value))?;
        Ok(Value::as_str(value).map(|text| FnArg::Literal(Literal::String(text.into()))))
    }
}

fn length(value: &Value) -> Option<usize> {
    match value {
        Value::String(text) => Some(text.chars().count()),
        Value::Array(items) => Some(items.len()),
        Value::Object(fields) => Some(fields.len()),
        _ => None,
    }
}
