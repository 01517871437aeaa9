//! The studio's own rules that a project relies on. The platform's pages do not confirm them.

use toolbooth_core::project::{Action, ApiKey, Auth, BodyFormat, ClientAuth, Function, KeyLocation, Project};

/// Keys into the sheet's words.
pub fn relied_on(project: &Project) -> Vec<&'static str> {
    let any_action = |test: fn(&Action) -> bool| project.web_services.iter().flat_map(|s| &s.actions).any(test);
    let any_auth = |test: fn(&Auth) -> bool| project.web_services.iter().any(|service| test(&service.auth));
    let rules = [
        ("rule.validation", true),
        ("rule.redirects", true),
        ("rule.template", project.functions.iter().any(Function::is_template_only)),
        ("rule.location", any_action(|action| !action.dynamic_params.is_empty())),
        ("rule.fixed", any_action(|action| !action.fixed_params.is_empty() || !action.headers.is_empty())),
        ("rule.form", any_action(|action| action.body_format == BodyFormat::Form)),
        ("rule.variables", project.tools().any(|tool| !tool.needed_variables().is_empty())),
        ("rule.oauthBasic", any_auth(|auth| matches!(auth, Auth::OAuth(o) if o.client_auth != ClientAuth::Body))),
        ("rule.keyInQuery", any_auth(|auth| matches!(auth, Auth::ApiKey(ApiKey { location: KeyLocation::Query, .. })))),
        ("rule.paths", any_action(|action| !action.mappings.is_empty())),
        ("rule.lines", any_action(|action| action.mappings.iter().any(|row| row.items.is_some()))),
        ("rule.hidden", any_action(Action::hides_something)),
        ("rule.caller", any_action(|action| action.dynamic_params.iter().any(|param| param.must_come_from_caller))),
    ];
    rules.into_iter().filter_map(|(key, applies)| applies.then_some(key)).collect()
}
