//! The studio's own rules that a project relies on. The platform's pages do not confirm them.

use std::collections::{BTreeMap, HashSet};

use toolbooth_core::project::{Feature, Project, StoredTool};

/// Keys into the sheet's words.
pub fn relied_on(project: &Project) -> Vec<&'static str> {
    let used = project.tools().flat_map(StoredTool::features).filter_map(|used| rule_of(&used.feature));
    ["rule.validation", "rule.redirects"].into_iter().chain(used.collect::<BTreeMap<_, _>>().into_values()).collect()
}

/// Wherever a node has an action that writes unasked, since the platform may count a node's actions otherwise.
/// `shown` holds the ids of the sheet's forms.
pub fn of_nodes(project: &Project, shown: &HashSet<&str>) -> Option<&'static str> {
    let writes_unasked = |tool: &StoredTool<'_>| matches!(tool, StoredTool::Action(_, action) if action.method.writes() && !action.shared.only_if_caller_asks);
    let writing: HashSet<_> = project.tools().filter(writes_unasked).map(StoredTool::reference).collect();
    let mut switched_on = project.agents.iter().flat_map(|node| node.tools.iter().map(move |tool| (&node.name, tool)));
    switched_on
        .any(|(node, tool)| writing.contains(tool) && (shown.contains(node.as_str()) || shown.contains(tool.as_str())))
        .then_some("rule.automatic")
}

/// After its rank on the sheet.
fn rule_of(feature: &Feature) -> Option<(u8, &'static str)> {
    Some(match feature {
        Feature::TemplateOnly => (0, "rule.template"),
        Feature::Parameters => (1, "rule.location"),
        Feature::FixedValue => (2, "rule.fixed"),
        Feature::FormBody => (3, "rule.form"),
        Feature::Reads { purpose, .. } if purpose.is_request() => (4, "rule.variables"),
        Feature::OAuthInHeader => (5, "rule.oauthBasic"),
        Feature::KeyInQuery => (6, "rule.keyInQuery"),
        Feature::Mapping => (7, "rule.paths"),
        Feature::List => (8, "rule.lines"),
        Feature::Hiding { .. } => (9, "rule.hidden"),
        Feature::CallerCheck { .. } => (10, "rule.caller"),
        Feature::Credential => (11, "rule.credential"),
        Feature::Confirmation { .. } => (12, "rule.confirmation"),
        // The platform's pages have these, or the sheet has them among its losses.
        Feature::Reads { .. }
        | Feature::OnlyMapped
        | Feature::OnlyIfAsked
        | Feature::Sentence
        | Feature::FurtherSentence
        | Feature::Reading { .. }
        | Feature::NeverFails
        | Feature::GatewayOption
        | Feature::GatewayKey(_) => return None,
    })
}
