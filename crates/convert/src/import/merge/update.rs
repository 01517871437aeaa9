//! A tool after an update. The source says what the request is; what the user made of the answer stays.

use std::collections::{HashMap, HashSet};

use toolbooth_core::project::{Action, Function, Location, Pair, Param, SavedResponse, SharedKeys};

use crate::import::ids::Ids;

pub fn action(old: &Action, new: &Action) -> Action {
    let is_fixed: HashSet<_> = old.fixed_params.iter().map(|fixed| &fixed.name).collect();
    let further = new.fixed_params.iter().filter(|fixed| !is_fixed.contains(&fixed.name));
    Action {
        id: old.id.clone(),
        name: either(&old.name, &new.name),
        method: new.method,
        path: new.path.clone(),
        description: either(&new.description, &old.description),
        dynamic_params: params(old, new),
        fixed_params: old.fixed_params.iter().chain(further).cloned().collect(),
        headers: headers(&old.headers, &new.headers),
        body_format: new.body_format,
        timeout_seconds: either(&old.timeout_seconds, &new.timeout_seconds),
        only_if_caller_asks: old.only_if_caller_asks || new.only_if_caller_asks,
        keep_full_response: old.keep_full_response.or(new.keep_full_response),
        output_variable: either(&old.output_variable, &new.output_variable),
        mappings: either(&old.mappings, &new.mappings),
        shared: shared(&old.shared, &new.shared),
        extra: either(&old.extra, &new.extra),
    }
}

pub fn function(old: &Function, new: &Function) -> Function {
    Function {
        name: old.name.clone(),
        description: either(&new.description, &old.description),
        endpoint_url: either(&new.endpoint_url, &old.endpoint_url),
        template: either(&old.template, &new.template),
        parameters: new.parameters.clone(),
        credential: either(&old.credential, &new.credential),
        headers: headers(&old.headers, &new.headers),
        timeout_seconds: either(&old.timeout_seconds, &new.timeout_seconds),
        shared: shared(&old.shared, &new.shared),
        extra: either(&old.extra, &new.extra),
    }
}

fn shared(old: &SharedKeys, new: &SharedKeys) -> SharedKeys {
    SharedKeys {
        say: either(&old.say, &new.say),
        say_on_failure: either(&old.say_on_failure, &new.say_on_failure),
        saved_responses: responses(&old.saved_responses, &new.saved_responses),
    }
}

/// Whether an update leaves out mappings or spoken messages that the source has.
pub fn overrules(updated: &Action, source: &Action) -> bool {
    let own =
        |action: &Action| (action.mappings.clone(), action.shared.say.clone(), action.shared.say_on_failure.clone());
    own(&action(source, updated)) != own(updated)
}

/// The user's own stay, in their order.
pub fn headers(old: &[Pair], new: &[Pair]) -> Vec<Pair> {
    let by_name = old.iter().chain(new).map(|header| (header.name.to_ascii_lowercase(), header.clone()));
    if old == new { old.into() } else { by_name.collect::<indexmap::IndexMap<_, _>>().into_values().collect() }
}

fn params(old: &Action, new: &Action) -> Vec<Param> {
    fn key<'a>(action: &Action, stated: Option<Location>, names: [&'a str; 2]) -> (u8, &'a str) {
        (action.locator()(stated, names) as u8, names[1])
    }
    let known =
        old.dynamic_params.iter().map(|param| (key(old, param.location, [&param.name, param.wire_name()]), param));
    let mut known: HashMap<_, _> = known.collect();
    let fixed: HashSet<_> = old.fixed_params.iter().map(|fixed| key(old, fixed.location, [&fixed.name; 2])).collect();
    // A safeguard follows its parameter when the API moves it.
    let guarded = old.dynamic_params.iter().filter(|param| param.must_come_from_caller);
    let guarded: HashSet<_> = guarded.map(Param::wire_name).collect();
    let mut params = Vec::new();
    for param in &new.dynamic_params {
        let key = key(new, param.location, [&param.name, param.wire_name()]);
        let mut updated = param.clone();
        match known.remove(&key) {
            Some(before) => {
                (updated.name, updated.wire_name) = (before.name.clone(), before.wire_name.clone());
                updated.description = either(&param.description, &before.description);
                updated.must_come_from_caller |= before.must_come_from_caller;
                updated.extra = either(&before.extra, &param.extra);
            }
            // The user took it away from the model.
            None if fixed.contains(&key) => continue,
            None => updated.must_come_from_caller |= guarded.contains(param.wire_name()),
        }
        params.push(updated);
    }
    let names: HashSet<_> = params.iter().map(|param| param.name.clone()).collect();
    params.extend(
        old.dynamic_params
            .iter()
            .filter(|param| param.is_confirmation(old.method) && !names.contains(&param.name))
            .cloned(),
    );
    let mut names = Ids::default();
    for param in &mut params {
        let name = names.take_as_is(&param.name);
        if name != param.name {
            (param.wire_name, param.name) = (param.wire_name().into(), name);
        }
    }
    params
}

/// Scenarios rely on those that are there.
fn responses(old: &[SavedResponse], new: &[SavedResponse]) -> Vec<SavedResponse> {
    let names: HashSet<_> = old.iter().map(|response| &response.name).collect();
    old.iter().chain(new.iter().filter(|response| !names.contains(&response.name))).cloned().collect()
}

/// The first, unless it is left out.
fn either<T: Clone + Default + PartialEq>(first: &T, second: &T) -> T {
    if *first == T::default() { second } else { first }.clone()
}
