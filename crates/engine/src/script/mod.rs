//! The script as one page, with its audio inside, to send to a colleague.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, context};
use serde::Serialize;
use toolbooth_core::project::Language;
use toolbooth_core::state::Role;
use toolbooth_core::{Message, Result, json};
use toolbooth_editor::script::{PlayedCall, Word};
use ts_rs::TS;

use crate::{Engine, OpenProject, files, new_phone_call, voice};

#[derive(Debug, Serialize, TS)]
pub struct WrittenScript {
    pub path: String,
    pub sentences: usize,
    /// Why some have no audio.
    pub trouble: Option<Message>,
}

impl Engine {
    pub async fn write_script(&self, open: &OpenProject, path: &Path) -> Result<WrittenScript> {
        files::require_no_project(path, open.path())?;
        let (project, sections) = (open.project(), open.script());
        let calls =
            project.scenarios.iter().map(|scenario| PlayedCall::new(open.toolbox(), scenario, new_phone_call()));
        let calls: Vec<_> = calls.collect();
        let rows = || sections.iter().flat_map(|section| &section.rows);
        let variants = rows().flat_map(|row| &row.variants).map(|variant| &variant.words);
        let texts: Vec<_> = rows().map(|row| &row.words).chain(variants).map(|words| text_of(words)).collect();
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
            sections => Serde(&sections),
            calls => Serde(&calls),
            audio => Serde(&audio),
        };
        let mut templates = Environment::new();
        templates.set_undefined_behavior(UndefinedBehavior::Strict);
        // The `.html` in the name turns escaping on.
        let page = templates.render_named_str("script.html", include_str!("page.html.jinja"), values);
        files::write(path, &page.map_err(Message::unexpected)?)?;
        Ok(WrittenScript { path: path.display().to_string(), sentences: rows().count(), trouble })
    }
}

fn text_of(words: &[Word]) -> String {
    words.iter().map(|word| word.text.as_str()).collect()
}

#[test]
fn both_languages_have_the_same_words() {
    let keys = |text| json::parse::<BTreeMap<String, String>>(text).unwrap().into_keys().collect::<Vec<_>>();
    assert_eq!(keys(include_str!("words.en.json")), keys(include_str!("words.fr.json")));
}
