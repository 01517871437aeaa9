//! Whether the functions in a path's filters are well typed (RFC 9535, 2.4.3). The parser leaves most of that out.

use jsonpath_rust::parser::model::{Comparable, Filter, FilterAtom, FnArg, Segment, Selector, Test, TestFunction};

pub fn is_well_typed(segments: &[Segment]) -> bool {
    segments.iter().flat_map(selectors).all(|selector| match selector {
        Selector::Filter(inner) => filter(inner),
        _ => true,
    })
}

fn selectors(segment: &Segment) -> &[Selector] {
    match segment {
        Segment::Descendant(inner) => selectors(inner),
        Segment::Selector(one) => std::slice::from_ref(one),
        Segment::Selectors(several) => several,
    }
}

fn filter(expression: &Filter) -> bool {
    match expression {
        Filter::Or(parts) | Filter::And(parts) => parts.iter().all(filter),
        Filter::Atom(FilterAtom::Filter { expr, .. }) => filter(expr),
        // A function that gives a value must be compared.
        Filter::Atom(FilterAtom::Test { expr, .. }) => (query(expr).is_some() || expr.is_res_bool()) && test(expr),
        Filter::Atom(FilterAtom::Comparison(comparison)) => {
            <[_; 2]>::from(comparison.vals()).into_iter().all(|side| match side {
                Comparable::Function(called) => function(called),
                Comparable::Literal(_) | Comparable::SingularQuery(_) => true,
            })
        }
    }
}

fn test(expression: &Test) -> bool {
    match expression {
        Test::Function(called) => function(called),
        _ => query(expression).is_some_and(is_well_typed),
    }
}

fn function(called: &TestFunction) -> bool {
    match called {
        TestFunction::Length(of) => is_one_value(of),
        TestFunction::Match(text, pattern) | TestFunction::Search(text, pattern) => {
            is_one_value(text) && is_one_value(pattern)
        }
        TestFunction::Count(nodes) | TestFunction::Value(nodes) => {
            matches!(nodes, FnArg::Test(nodes) if query(nodes).is_some_and(is_well_typed))
        }
        // The library's own functions, such as `in`, declare no types.
        TestFunction::Custom(_, arguments) => arguments.iter().all(|argument| match argument {
            FnArg::Literal(_) => true,
            FnArg::Test(inner) => test(inner),
            FnArg::Filter(inner) => filter(inner),
        }),
    }
}

fn is_one_value(argument: &FnArg) -> bool {
    let is_singular = |segment: &Segment| matches!(segment, Segment::Selector(Selector::Name(_) | Selector::Index(_)));
    match argument {
        FnArg::Literal(_) => true,
        FnArg::Test(inner) => match query(inner) {
            Some(segments) => segments.iter().all(is_singular),
            None => !inner.is_res_bool() && test(inner),
        },
        FnArg::Filter(_) => false,
    }
}

fn query(expression: &Test) -> Option<&[Segment]> {
    match expression {
        Test::RelQuery(segments) => Some(segments),
        Test::AbsQuery(query) => Some(&query.segments),
        Test::Function(_) => None,
    }
}
