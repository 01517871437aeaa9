//! Reading and marking what the dashboard holds.

use std::collections::{BTreeMap, HashMap};

use toolbooth_core::project::{EnteredFields, EnteredForm, EnteredForms, Project};
use toolbooth_core::{Result, json};

use super::fields;
use super::form::{Field, FieldKind, Form, FormKind, Place};
use crate::export::selection::Scope;

/// A form as it was entered, under the id that the project has for it now.
pub struct Known {
    pub kind: FormKind,
    pub id: String,
    pub title: String,
    pub fields: EnteredFields,
}

/// The part that an export of `scope` speaks for. `forms` are those of that export.
pub fn within(entered: &EnteredForms, scope: &Scope, forms: &[Form]) -> Vec<Known> {
    let mut known: Vec<_> = all(entered).filter(|form| scope.has_form(form.kind, &form.id)).collect();
    let titles: HashMap<_, _> = forms.iter().map(|form| (form.key(), &form.title)).collect();
    let mut about_tools = HashMap::<_, EnteredFields>::new();
    let earlier_titles: HashMap<_, _> = known.iter().map(|form| (form.kind.key(&form.id), &form.title)).collect();
    for (key, tool) in &entered.0 {
        // A node goes on holding a tool whose name changes.
        let Some(((_, id), title)) = FormKind::of_key(key).zip(titles.get(key).or(earlier_titles.get(key))) else {
            continue;
        };
        for (node, said) in &tool.nodes {
            about_tools.entry(node).or_default().extend(said.iter().map(|(key, value)| {
                let (section, _, label) = fields::parts(key);
                let value = if *value == true { title.as_str().into() } else { value.clone() };
                (fields::key(section, id, label), value)
            }));
        }
    }
    for node in known.iter_mut().filter(|form| form.kind == FormKind::Node) {
        node.fields.extend(about_tools.remove(&node.id).unwrap_or_default());
    }
    known
}

/// A node comes without what it says about tools.
pub fn all(entered: &EnteredForms) -> impl Iterator<Item = Known> {
    let name = |key: &str| Some(json::text(entered.0.get(key)?.fields.get("name")?).into_owned());
    entered.0.iter().filter(|(_, form)| !form.fields.is_empty()).filter_map(move |(key, form)| {
        let (kind, id) = FormKind::of_key(key)?;
        let own = name(key).unwrap_or_else(|| id.into());
        let service = id.split_once('.').filter(|_| kind == FormKind::Action);
        let title = match service.and_then(|(service, _)| name(&FormKind::Service.key(service))) {
            Some(service) => format!("{service} › {own}"),
            None => own,
        };
        Some(Known { kind, id: id.into(), title, fields: form.fields.clone() })
    })
}

/// Every form of a project, still to enter. Later marks then fill these places, and do not meet in git.
pub fn blank(project: &Project) -> EnteredForms {
    EnteredForms(keys(project).map(|key| (key, EnteredForm::default())).collect())
}

pub fn keys(project: &Project) -> impl Iterator<Item = String> {
    let functions = project.functions.iter().map(|function| FormKind::Function.key(&function.name));
    let services = project.web_services.iter().flat_map(|service| {
        let actions = service.tools().map(|tool| FormKind::Action.key(&tool.reference()));
        actions.chain([FormKind::Service.key(&service.id)])
    });
    functions.chain(services).chain(project.agents.iter().map(|node| FormKind::Node.key(&node.name)))
}

/// Once `forms`, which are all of `scope`, are entered too.
pub fn marked(mut entered: EnteredForms, scope: &Scope, forms: &[Form]) -> EnteredForms {
    entered.0.retain(|key, _| FormKind::of_key(key).is_none_or(|(kind, id)| !scope.has_form(kind, id)));
    let nodes: Vec<_> = forms.iter().filter(|form| form.kind == FormKind::Node).map(|form| &form.id).collect();
    for form in entered.0.values_mut() {
        form.nodes.retain(|node, _| nodes.contains(&node));
    }
    entered.0.extend(stored(forms).0);
    entered
}

/// Once only the form of this key is entered. `all` is what [`marked`] gives.
pub fn marked_alone(mut entered: EnteredForms, all: &EnteredForms, key: &str) -> EnteredForms {
    match all.0.get(key) {
        Some(form) => entered.0.entry(key.into()).or_default().fields.clone_from(&form.fields),
        None => _ = entered.0.remove(key),
    }
    if let Some((FormKind::Node, node)) = FormKind::of_key(key) {
        entered.0.values_mut().for_each(|tool| _ = tool.nodes.remove(node));
        for (tool, said) in all.0.iter().filter_map(|(tool, form)| Some((tool, form.nodes.get(node)?))) {
            entered.0.entry(tool.clone()).or_default().nodes.insert(node.into(), said.clone());
        }
    }
    entered
}

/// The forms that earlier releases kept in their database after each export.
pub fn entered_from_database(forms: &str, project: &Project) -> Result<EnteredForms> {
    let mut forms: Vec<Form> = json::parse(forms)?;
    for form in &mut forms {
        form.fields = form.fields.drain(..).map(|field| field.redacted(&project.not_secrets)).collect();
        if form.kind == FormKind::Node {
            let place = Place { label: "name".into(), ..Place::default() };
            form.fields.push(Field { place, kind: FieldKind::Text, value: form.id.clone() });
        }
    }
    Ok(stored(&forms))
}

pub fn stored(forms: &[Form]) -> EnteredForms {
    let mut about_tools = HashMap::<_, BTreeMap<_, EnteredFields>>::new();
    for node in forms.iter().filter(|form| form.kind == FormKind::Node) {
        for (key, field) in fields::keyed(&node.fields) {
            let (Some(tool), (section, _, label)) = (&field.place.tool, fields::parts(&key)) else { continue };
            let value = if field.kind == FieldKind::Tool { true.into() } else { field.value.as_str().into() };
            let said = about_tools.entry(tool).or_default().entry(node.id.clone()).or_default();
            said.insert(fields::key(section, "", label), value);
        }
    }
    let entry = |form: &Form| {
        let fields = fields::stored(&fields::keyed(form.fields.iter().filter(|field| field.place.tool.is_none())));
        let is_tool = matches!(form.kind, FormKind::Function | FormKind::Action);
        let nodes = about_tools.get(&form.id).filter(|_| is_tool).cloned().unwrap_or_default();
        (form.key(), EnteredForm { fields, nodes, ..EnteredForm::default() })
    };
    EnteredForms(forms.iter().map(entry).collect())
}

impl Scope {
    fn has_form(&self, kind: FormKind, id: &str) -> bool {
        match kind {
            FormKind::Function | FormKind::Action => self.has_tool(id),
            FormKind::Service => self.has_service(id),
            FormKind::Node => true,
        }
    }
}
