use toolbooth_convert::export::{Options, Target};
use toolbooth_core::project::{Action, Param, ParamType, Project};
use toolbooth_core::{Locale, Message};

use crate::{export, file, list, shop};

/// The sheet without its style and its script.
pub fn sheet(project: &Project, options: Options<'_>) -> String {
    let export = export(Target::Dashboard, project, options);
    let page = file(&export, "entry-sheet.html");
    page[page.find("<h1>").unwrap()..page.find("<script>").unwrap()].to_owned()
}

#[test]
fn the_sheet_in_both_languages() {
    insta::assert_snapshot!("sheet_en", sheet(&shop(), Options::default()));
    insta::assert_snapshot!("sheet_fr", sheet(&shop(), Options { locale: Locale::Fr, ..Options::default() }));
}

#[test]
fn a_service_has_the_documented_keys_first() {
    insta::assert_snapshot!(file(&export(Target::Dashboard, &shop(), Options::default()), "web-services/crm.json"));
}

#[test]
fn the_users_text_is_not_markup() {
    let (mut shop, markup) = (shop(), "</pre><img src=x>");
    shop.name = markup.into();
    shop.credentials[0].label = markup.into();
    shop.web_services[0].name = markup.into();
    shop.web_services[0].actions[0].dynamic_params[1].name = markup.into();
    shop.agents[0].prompt = markup.into();
    let sheet = sheet(&shop, Options::default());
    assert!(!sheet.contains("<img") && sheet.contains("&lt;img src=x&gt;"));
}

#[test]
fn a_selection_holds_only_its_tools_secrets_and_assignments() {
    let only = list(&["billing.find"]);
    let options = Options { only: Some(&only), ..Options::default() };
    let paths: Vec<_> = export(Target::Dashboard, &shop(), options).files.into_iter().map(|file| file.path).collect();
    assert_eq!(paths, ["entry-sheet.html", "web-services/billing.json"]);
    let sheet = sheet(&shop(), options);
    assert_eq!(sheet.matches(">Switch on<").count(), 1);
    for other in ["CRM", "helpdesk", "open_ticket", "Start-up action"] {
        assert!(!sheet.contains(other), "{other}");
    }
}

#[test]
fn a_name_cannot_lead_out_of_the_folder() {
    let mut shop = shop();
    shop.functions[0].name = "../up".into();
    let options = Options { environment: shop.environments.first(), ..Options::default() };
    let refused = Target::Dashboard.export(&shop, options).unwrap();
    assert_eq!(refused.errors[0].message, Message::UnsafeFileName { name: "../up".into() });
    assert_eq!(refused.files, []);
}

fn refusals(project: &Project, only: Option<&[String]>) -> Vec<String> {
    let options = Options { environment: project.environments.first(), only, ..Options::default() };
    let export = Target::Dashboard.export(project, options).unwrap();
    assert_eq!(export.files.is_empty(), !export.errors.is_empty());
    export.errors.iter().map(|error| format!("{} {}", error.field, error.message.code())).collect()
}

#[test]
fn an_empty_base_url_and_a_node_with_an_error_are_refused() {
    let mut shop = shop();
    shop.web_services[1].base_url.clear();
    assert_eq!(refusals(&shop, None), ["baseUrl missing_url"]);
    assert_eq!(refusals(&shop, Some(&list(&["crm"]))), [""; 0]);
    shop.agents[0].tools.push("gone".into());
    assert_eq!(refusals(&shop, Some(&list(&["crm"]))), ["agents.0.tools node_unknown_tool"]);
}

#[test]
fn a_prompt_has_its_environment_values_or_is_refused() {
    let mut shop = shop();
    (shop.agents[0].prompt, shop.agents[0].transition) = ("Give {{env.phone}}.".into(), "Call {{env.phone}}.".into());
    assert_eq!(refusals(&shop, None), ["agents.0.prompt unset_env_value", "agents.0.transition unset_env_value"]);
    shop.environments[0].values.insert("phone".into(), "555 0100".into());
    let sheet = sheet(&shop, Options::default());
    assert!(sheet.contains("Give 555 0100.") && sheet.contains("Call 555 0100."));
    shop.agents[0].prompt = "Give {{env.key}}.".into();
    assert_eq!(refusals(&shop, None), ["agents.0.prompt secret_in_prose"]);
}

#[test]
fn a_confirmation_is_lost_unless_the_action_waits_to_be_asked() {
    let mut shop = shop();
    let (kind, name) = (ParamType::Boolean, "confirmed".into());
    let confirmation = Param { name, kind, required: true, must_come_from_caller: true, ..Param::default() };
    shop.web_services[1].actions[0].dynamic_params.push(confirmation);
    for is_asked in [true, false] {
        shop.web_services[1].actions[0].shared.only_if_caller_asks = is_asked;
        assert_eq!(export(Target::Dashboard, &shop, Options::default()).needs_consent(), !is_asked);
        let sheet = sheet(&shop, Options::default());
        assert!(sheet.contains("sends the call even with false"));
        assert_eq!(sheet.contains("Lost safeguards") && sheet.contains("“confirmed” is false"), !is_asked);
    }
}

#[test]
fn the_action_that_runs_by_itself_is_a_rule_to_confirm() {
    let mut shop = shop();
    for is_asked in [true, false] {
        shop.web_services[1].actions[0].shared.only_if_caller_asks = is_asked;
        assert_eq!(sheet(&shop, Options::default()).contains("runs an action by itself"), !is_asked);
    }
}

#[test]
fn one_action_leaves_its_services_file_whole_but_for_what_has_an_error() {
    let mut shop = shop();
    let actions = &mut shop.web_services[1].actions;
    actions.push(Action { id: "other".into(), ..actions[0].clone() });
    let whole = export(Target::Dashboard, &shop, Options::default());
    let actions = &mut shop.web_services[1].actions;
    actions.push(Action { id: "broken".into(), path: "/{{env.missing}}".into(), ..actions[0].clone() });
    let one = export(Target::Dashboard, &shop, Options { only: Some(&list(&["billing.find"])), ..Options::default() });
    assert_eq!(file(&one, "web-services/billing.json"), file(&whole, "web-services/billing.json"));
    assert!(!file(&one, "entry-sheet.html").contains("other</pre>"));
    assert_eq!(one.warnings.last().unwrap().message, Message::ActionLeftOutOfFile { tool: "billing.broken".into() });
}
