use serde_json::json;
use toolbooth_convert::export::{Options, Target};
use toolbooth_core::project::{Action, EnteredForms, Pair, Param, Project, Service};

use crate::dashboard::sheet;
use crate::{export, list, shop};

fn first_mark() -> EnteredForms {
    export(Target::Dashboard, &shop(), Options::default()).entered
}

/// One line for each form and each field, and what is then marked.
fn changes(project: &Project, since: &EnteredForms, only: Option<&[String]>) -> (String, EnteredForms) {
    let export = export(Target::Dashboard, project, Options { only, entered: Some(since), ..Options::default() });
    let mut lines = Vec::new();
    for form in export.remaining {
        lines.push(format!("{:?} {} {}", form.change, form.label, form.id));
        for field in form.fields {
            let (before, after) = (field.before.unwrap_or_default(), field.after.unwrap_or_default());
            lines.push(format!("  {:?} [{}] {}: {before:?} -> {after:?}", field.change, field.section, field.label));
        }
    }
    (lines.join("\n"), export.entered)
}

fn edited() -> Project {
    let mut shop = shop();
    shop.functions.clear();
    let find = &mut shop.web_services[0].actions[0];
    find.dynamic_params.insert(0, Param { name: "year".into(), ..Param::default() });
    find.dynamic_params[1].description.clear();
    find.shared.mappings[1].hide_from_model = false;
    shop.web_services[1].base_url = "https://pay.example.com/<v2>".into();
    shop.agents[0].tools.retain(|tool| tool != "crm.find");
    shop
}

#[test]
fn only_the_fields_that_differ_are_changes() {
    assert_eq!(changes(&shop(), &first_mark(), None).0, "");
    insta::assert_snapshot!(changes(&edited(), &first_mark(), None).0, @r#"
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
      Removed [Connections] Switch on: "CRM › Find repairs" -> ""
    Removed Function tool open_ticket
    "#);
}

#[test]
fn rows_of_one_name_are_compared_in_order() {
    let mut shop = shop();
    shop.functions[0].headers.push(Pair { name: "X-Source".into(), value: "web".into(), ..Pair::default() });
    insta::assert_snapshot!(changes(&shop, &first_mark(), None).0, @r#"
    Changed Function tool open_ticket
      Added [Extra header · X-Source] Name: "" -> "X-Source"
      Added [Extra header · X-Source] Value: "" -> "web"
    "#);
}

#[test]
fn a_selection_neither_reports_nor_forgets_the_other_tools() {
    let (billing, since) = changes(&edited(), &first_mark(), Some(&list(&["billing.find"])));
    insta::assert_snapshot!(billing, @r#"
    Changed Web Service billing
      Changed [] Base URL: "https://pay.example.com" -> "https://pay.example.com/<v2>"
    "#);
    let (rest, since) = changes(&edited(), &since, None);
    assert_eq!(rest, changes(&edited(), &first_mark(), None).0.replace(&format!("{billing}\n"), ""));
    assert_eq!(changes(&edited(), &since, None).0, "");
}

#[test]
fn ticking_every_tool_shows_a_deleted_one() {
    let (changes, _) = changes(&edited(), &first_mark(), Some(&list(&["crm.find", "billing.find"])));
    assert!(changes.ends_with("Removed Function tool open_ticket"), "{changes}");
}

#[test]
fn the_sheet_can_hold_only_the_changes() {
    let since = first_mark();
    let options = Options { entered: Some(&since), changes_only: true, ..Options::default() };
    insta::assert_snapshot!(sheet(&edited(), options));
    assert!(sheet(&shop(), options).contains("Nothing changed."));
}

#[test]
fn a_plain_export_does_not_depend_on_the_last_one() {
    let files = |entered| export(Target::Dashboard, &edited(), Options { entered, ..Options::default() }).files;
    assert_eq!(files(Some(&first_mark())), files(None));
}

#[test]
fn a_rename_by_hand_is_a_change_of_name() {
    let text =
        include_str!("shop.toolbooth.json").replace("open_ticket", "new_ticket").replace("crm.find", "desk.look");
    let mut shop = Project::from_bytes(text.as_bytes()).unwrap();
    shop.agents[0].name = "Hello".into();
    let crm = &mut shop.web_services[0];
    (crm.id, crm.name, crm.actions[0].id) = ("desk".into(), "Desk".into(), "look".into());
    crm.actions[0].shared.mappings[1].variable = "code".into();
    let (lines, since) = changes(&shop, &first_mark(), None);
    insta::assert_snapshot!(lines);
    assert_eq!(changes(&shop, &since, None).0, "");
}

#[test]
fn a_rename_in_the_studio_is_followed_whatever_else_changes() {
    let mut shop = shop();
    shop.entered.set(Some("live"), first_mark());
    let old = shop.web_services[1].actions[0].clone();
    let new = Action { id: "pay".into(), path: "/pay".into(), description: "Pays.".into(), ..Action::default() };
    shop.put_actions("billing", vec![(Some(old.id), new)]).unwrap();
    let moved = Service { id: "bank".into(), base_url: "https://bank.test".into(), ..shop.web_services[1].clone() };
    shop.put_service(Some("billing"), moved).unwrap();
    let (lines, _) = changes(&shop, shop.entered.of(Some("live")).unwrap(), None);
    let forms: Vec<_> = lines.lines().filter(|line| !line.starts_with(' ')).collect();
    assert_eq!(forms, ["Changed Web Service bank", "Changed Action bank.pay"]);
}

#[test]
fn a_tool_that_takes_a_deleted_ones_name_leaves_that_one_to_remove() {
    let tool = |name: &str| json!({ "name": name, "endpointUrl": format!("https://x.test/{name}") });
    let mut both = crate::project(json!({ "functions": [tool("old"), tool("new")] }));
    both.entered.set(None, export(Target::Dashboard, &both, Options::default()).entered);
    both.functions.remove(0);
    both.rename(&both.tool("new").unwrap().subject(), "old").unwrap();
    let options = Options { entered: both.entered.of(None), ..Options::default() };
    let changes = json!(export(Target::Dashboard, &both, options).remaining);
    assert_eq!((&changes[0]["fields"][0]["before"], &changes[0]["fields"][1]), (&json!("new"), &json!(null)));
    assert_eq!((&changes[1]["change"], &changes[1]["title"]), (&json!("removed"), &json!("old")));
}

#[test]
fn a_switch_that_goes_on_was_off() {
    let mut shop = shop();
    shop.web_services[0].actions[0].shared.mappings[0].hide_from_model = true;
    assert!(changes(&shop, &first_mark(), None).0.ends_with(r#"Hide from model: "Off" -> "On""#));
}

#[test]
fn marks_hold_no_secret_and_enter_no_export() {
    let mut marked = shop();
    marked.entered.set(Some("live"), first_mark());
    insta::assert_snapshot!(toolbooth_core::json::pretty(&marked.entered));
    assert!(!json!(marked.entered).to_string().contains("canary"));
    for &target in Target::ALL {
        assert_eq!(
            export(target, &marked, Options::default()).files,
            export(target, &shop(), Options::default()).files
        );
    }
}
