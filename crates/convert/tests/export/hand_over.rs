use toolbooth_convert::export::{ExportBaseline, Options, Target};
use toolbooth_core::project::{Pair, Param, Project};

use crate::dashboard::sheet;
use crate::{export, list, shop};

fn first_export() -> ExportBaseline {
    export(Target::Dashboard, &shop(), Options::default()).baseline
}

/// One line for each form and each field, and what is then remembered.
fn changes(project: &Project, since: &ExportBaseline, only: Option<&[String]>) -> (String, ExportBaseline) {
    let export = export(Target::Dashboard, project, Options { only, baseline: Some(since), ..Options::default() });
    let mut lines = Vec::new();
    for form in export.changes {
        lines.push(format!("{:?} {} {}", form.change, form.label, form.id));
        for field in form.fields {
            let (before, after) = (field.before.unwrap_or_default(), field.after.unwrap_or_default());
            lines.push(format!("  {:?} [{}] {}: {before:?} -> {after:?}", field.change, field.section, field.label));
        }
    }
    (lines.join("\n"), export.baseline)
}

fn edited() -> Project {
    let mut shop = shop();
    shop.functions.clear();
    let find = &mut shop.web_services[0].actions[0];
    find.dynamic_params.insert(0, Param { name: "year".into(), ..Param::default() });
    find.dynamic_params[1].description.clear();
    find.mappings[1].hide_from_model = false;
    shop.web_services[1].base_url = "https://pay.example.com/<v2>".into();
    shop.agents[0].tools.retain(|tool| tool != "crm.find");
    shop
}

#[test]
fn only_the_fields_that_differ_are_changes() {
    assert_eq!(changes(&shop(), &first_export(), None).0, "");
    insta::assert_snapshot!(changes(&edited(), &first_export(), None).0, @r#"
    Changed Action crm.find
      Added [Parameter · year] Name: "" -> "year"
      Added [Parameter · year] Type: "" -> "string"
      Added [Parameter · year] Required: "" -> "Off"
      Added [Parameter · year] Must come from the caller: "" -> "Off"
      Removed [Parameter · account] Description: "Account number" -> ""
      Changed [Add mapping · pin] Hide from model: "On" -> "Off"
    Changed Web Service billing
      Changed [] Base URL: "https://pay.example.com" -> "https://pay.example.com/<v2>"
    Changed Node Welcome
      Removed [Connections] Action to switch on: "CRM › Find repairs" -> ""
    Removed Function tool open_ticket
    "#);
}

#[test]
fn rows_of_one_name_are_compared_in_order() {
    let mut shop = shop();
    shop.functions[0].headers.push(Pair { name: "X-Source".into(), value: "web".into(), ..Pair::default() });
    insta::assert_snapshot!(changes(&shop, &first_export(), None).0, @r#"
    Changed Function tool open_ticket
      Added [Extra header · X-Source] Name: "" -> "X-Source"
      Added [Extra header · X-Source] Value: "" -> "web"
    "#);
}

#[test]
fn a_selection_neither_reports_nor_forgets_the_other_tools() {
    let (billing, since) = changes(&edited(), &first_export(), Some(&list(&["billing.find"])));
    insta::assert_snapshot!(billing, @r#"
    Changed Web Service billing
      Changed [] Base URL: "https://pay.example.com" -> "https://pay.example.com/<v2>"
    "#);
    let (rest, since) = changes(&edited(), &since, None);
    assert_eq!(rest, changes(&edited(), &first_export(), None).0.replace(&format!("{billing}\n"), ""));
    assert_eq!(changes(&edited(), &since, None).0, "");
}

#[test]
fn ticking_every_tool_shows_a_deleted_one() {
    let (changes, _) = changes(&edited(), &first_export(), Some(&list(&["crm.find", "billing.find"])));
    assert!(changes.ends_with("Removed Function tool open_ticket"), "{changes}");
}

#[test]
fn the_sheet_can_hold_only_the_changes() {
    let since = first_export();
    let options = Options { baseline: Some(&since), changes_only: true, ..Options::default() };
    insta::assert_snapshot!(sheet(&edited(), options));
    assert!(sheet(&shop(), options).contains("Nothing changed."));
}

#[test]
fn a_plain_export_does_not_depend_on_the_last_one() {
    let files = |baseline| export(Target::Dashboard, &edited(), Options { baseline, ..Options::default() }).files;
    assert_eq!(files(Some(&first_export())), files(None));
}
