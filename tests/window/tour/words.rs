//! What the window says in one language, from the UI's own catalogue and from the example project.

use std::fs;

use serde_json::Value;
use tokio::process::Command;
use toolbooth_tests::repository;

use crate::driver::Window;

pub struct Words {
    catalogue: Value,
    example: Value,
}

impl Words {
    pub async fn load(window: &Window, language: &str) -> Self {
        let mut esbuild = Command::new(repository().join("ui/node_modules/.bin/esbuild"));
        esbuild.args(["--bundle", "--global-name=strings", "ui/src/shell/i18n/catalog.ts"]).current_dir(repository());
        let bundle = String::from_utf8(esbuild.output().await.unwrap().stdout).unwrap();
        let script = format!("{bundle}; return strings.textsIn(arguments[0])");
        let example = fs::read(repository().join(format!("examples/repair-shop.{language}.toolbooth.json"))).unwrap();
        Self {
            catalogue: window.run(&script, vec![language.into()]).await,
            example: serde_json::from_slice(&example).unwrap(),
        }
    }

    /// Every text of the catalogue.
    pub fn labels(&self) -> Value {
        self.catalogue.as_object().unwrap().values().cloned().collect()
    }

    /// `name` is a JSON pointer into the example, a key of the catalogue, or else the text itself. A key may be
    /// followed by a space and its values, parted by `|`. Its text stops at the first placeholder with no value.
    pub fn get(&self, name: &str) -> String {
        let (key, values) = name.split_once(' ').unwrap_or((name, ""));
        let text = self.example.pointer(name).unwrap_or(&self.catalogue[key]).as_str().unwrap_or(name);
        let mut values = values.split_terminator('|').map(|value| self.get(value));
        let mut pieces = text.split("{{");
        let mut filled = pieces.next().unwrap().to_owned();
        for (piece, value) in pieces.zip(&mut values) {
            filled.extend([value.as_str(), piece.split_once("}}").unwrap().1]);
        }
        filled.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
