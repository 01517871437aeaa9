//! The script as one page, with its audio inside, to send to a colleague.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, context};
use toolbooth_core::project::Language;
use toolbooth_core::segment::Segment;
use toolbooth_core::state::Role;
use toolbooth_core::{Message, Result, json};
use toolbooth_editor::script::Script;

use crate::{Engine, OpenProject, files, new_phone_call, voice};

pub struct WrittenScript {
    pub sentences: usize,
    /// Why some have no audio.
    pub trouble: Option<Message>,
}

impl Engine {
    pub async fn write_script(&self, open: &OpenProject, path: &Path) -> Result<WrittenScript> {
        files::require_no_project(path, open.path())?;
        let (project, script) = (open.project(), Script::new(open.toolbox(), &new_phone_call()));
        let rows = script.sections.iter().flat_map(|section| &section.rows);
        let texts: Vec<_> = rows.filter_map(|row| row.heard.as_deref()).map(text_of).collect();
        let (mut audio, mut trouble, settings) = (HashMap::new(), None, self.database.settings().voice);
        for text in texts.iter().collect::<indexmap::IndexSet<_>>() {
            match voice::speak(&settings, project.language, Role::Agent, text).await {
                Ok(wav) => _ = audio.insert(text, BASE64_STANDARD.encode(wav)),
                Err(cause) => _ = trouble.get_or_insert(cause),
            }
        }
        let (locale, words) = match project.language {
            Language::Fr => ("fr", include_str!("words.fr.json")),
            Language::En | Language::Es => ("en", include_str!("words.en.json")),
        };
        let values = context! {
            locale,
            language => project.language.code(),
            project => project.name.as_str(),
            words => Serde(json::parse::<BTreeMap<String, String>>(words)?),
            script => Serde(&script),
            audio => Serde(&audio),
        };
        let mut templates = Environment::new();
        templates.set_undefined_behavior(UndefinedBehavior::Strict);
        // The `.html` in the name turns escaping on.
        let page = templates.render_named_str("script.html", include_str!("page.html.jinja"), values);
        files::write(path, &page.map_err(Message::unexpected)?)?;
        Ok(WrittenScript { sentences: texts.len(), trouble })
    }
}

fn text_of(segments: &[Segment]) -> String {
    segments.iter().map(|segment| segment.text.as_str()).collect()
}

#[test]
fn both_languages_have_the_same_words() {
    let keys = |text| json::parse::<BTreeMap<String, String>>(text).unwrap().into_keys().collect::<Vec<_>>();
    assert_eq!(keys(include_str!("words.en.json")), keys(include_str!("words.fr.json")));
}
