//! Visits every screen and dialog, to check them with axe-core or take their pictures. No label may be cut.

mod example;
mod failures;
mod safety;
mod states;
mod words;

use std::fs;
use std::path::PathBuf;

use toolbooth_tests::repository;

use crate::driver::{Desktop, Window};
use crate::scripts::{AUDIT, CUT_LABELS, SET_THEME};
use words::Words;

const SMALL: (u32, u32) = (1024, 700);
const LARGE: (u32, u32) = (1440, 900);

/// Controls and texts are named as [`Words::get`] reads them.
struct Tour {
    window: Window,
    words: Words,
    /// Where the pictures go. Without it, the tour audits.
    album: Option<PathBuf>,
    violations: Vec<String>,
}

impl Tour {
    async fn start(desktop: &Desktop, language: &'static str) -> Self {
        let window = desktop.open().await;
        window.click(if language == "fr" { "Français" } else { "English" }).await;
        let words = Words::load(&window, language).await;
        Self { window, words, album: None, violations: Vec::new() }
    }

    /// In the smallest window, where a label is first cut.
    async fn with_axe(desktop: &Desktop, language: &'static str) -> Self {
        let tour = Self::start(desktop, language).await;
        tour.window.resize(SMALL.0, SMALL.1).await;
        let axe = fs::read_to_string(repository().join("ui/node_modules/axe-core/axe.min.js")).unwrap();
        tour.window.run(&axe, Vec::new()).await;
        tour
    }

    async fn with_camera(desktop: &Desktop, language: &'static str, (width, height): (u32, u32)) -> Self {
        let folder = std::env::var_os("TOOLBOOTH_PICTURES").expect("TOOLBOOTH_PICTURES names a folder");
        let tour = Self::start(desktop, language).await;
        tour.window.resize(width, height).await;
        Self { album: Some(repository().join(folder).join(format!("{language}-{width}x{height}"))), ..tour }
    }

    async fn click(&self, controls: &[&str]) {
        for control in controls {
            self.window.click(&self.words.get(control)).await;
        }
    }

    async fn fill(&self, field: &str, text: &str) {
        self.window.fill(&self.words.get(field), text).await;
    }

    async fn pick(&self, list: &str, option: &str) {
        self.window.pick(&self.words.get(list), &self.words.get(option)).await;
    }

    async fn submit(&self, button: &str) {
        self.window.submit(&self.words.get(button)).await;
    }

    /// Presses `controls` in turn, and inspects both themes once the window shows `text`.
    async fn stop(&mut self, name: &str, controls: &[&str], text: &str) {
        self.click(controls).await;
        self.window.shows("body", &[&self.words.get(text)]).await;
        let cut = self.window.run(CUT_LABELS, vec![self.words.labels()]).await;
        self.violations.extend(cut.as_array().unwrap().iter().map(|label| format!("{name}: {label} is cut")));
        for theme in ["dark", "light"] {
            if let Some(album) = &self.album {
                self.window.value("return document.querySelector('.loading') ? null : true").await;
                self.window.run(SET_THEME, vec![theme.into()]).await;
                self.window.save_picture(album, &format!("{name}-{theme}")).await;
            } else {
                let found = self.window.run(AUDIT, vec![theme.into()]).await;
                let found: Vec<String> = serde_json::from_value(found).unwrap();
                self.violations.extend(found.iter().map(|violation| format!("{name}, {theme}: {violation}")));
            }
        }
    }

    /// A stop at a dialog, which is then closed.
    async fn dialog(&mut self, name: &str, controls: &[&str], text: &str) {
        self.stop(name, controls, text).await;
        self.window.dismiss().await;
    }

    async fn finish(self) {
        self.window.close().await;
        assert!(self.violations.is_empty(), "{}", self.violations.join("\n"));
    }
}

#[tokio::test]
async fn the_example_is_accessible_and_whole() {
    for language in ["en", "fr"] {
        let desktop = Desktop::start().await;
        let mut tour = Tour::with_axe(&desktop, language).await;
        example::everywhere(&mut tour).await;
        tour.finish().await;
    }
}

#[tokio::test]
async fn failed_scenarios_are_accessible_and_whole() {
    let desktop = Desktop::start().await;
    let mut tour = Tour::with_axe(&desktop, "fr").await;
    failures::all(&mut tour, &desktop).await;
    tour.finish().await;
}

#[tokio::test]
async fn safety_states_are_accessible_and_whole() {
    let desktop = Desktop::without_keyring().await;
    let mut tour = Tour::with_axe(&desktop, "fr").await;
    safety::all(&mut tour, &desktop).await;
    tour.finish().await;
}

/// One test for each part of the matrix, so that a name filter retakes that part alone.
macro_rules! pictures {
    ($($module:ident: $language:literal, $size:expr;)*) => {$(
        mod $module {
            use super::{Desktop, Tour};

            #[tokio::test]
            #[ignore = "writes pictures to TOOLBOOTH_PICTURES"]
            async fn screens() {
                let desktop = Desktop::start().await;
                let mut tour = Tour::with_camera(&desktop, $language, $size).await;
                super::example::everywhere(&mut tour).await;
                tour.finish().await;
            }

            #[tokio::test]
            #[ignore = "writes pictures to TOOLBOOTH_PICTURES"]
            async fn failures() {
                let desktop = Desktop::start().await;
                let mut tour = Tour::with_camera(&desktop, $language, $size).await;
                super::failures::all(&mut tour, &desktop).await;
                tour.finish().await;
            }

            #[tokio::test]
            #[ignore = "writes pictures to TOOLBOOTH_PICTURES"]
            async fn safety() {
                let desktop = Desktop::without_keyring().await;
                let mut tour = Tour::with_camera(&desktop, $language, $size).await;
                super::safety::all(&mut tour, &desktop).await;
                tour.finish().await;
            }

            #[tokio::test]
            #[ignore = "writes pictures to TOOLBOOTH_PICTURES"]
            async fn states() {
                super::states::all($language, $size).await;
            }
        }
    )*};
}

pictures! {
    pictures_en_large: "en", super::LARGE;
    pictures_en_small: "en", super::SMALL;
    pictures_fr_large: "fr", super::LARGE;
    pictures_fr_small: "fr", super::SMALL;
}
