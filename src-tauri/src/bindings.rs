//! Writes the UI's types from the command table, and fails when the committed ones are stale.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

pub struct Bindings {
    config: Config,
    declarations: BTreeMap<String, String>,
    commands: Vec<String>,
}

impl TypeVisitor for Bindings {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            match self.declarations.insert(T::ident(&self.config), declaration.clone()) {
                Some(earlier) => return assert_eq!(earlier, declaration, "two types have one name"),
                None => T::visit_dependencies(self),
            }
        }
        T::visit_generics(self);
    }
}

impl Bindings {
    pub fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }

    pub fn command<Result: TS + 'static>(&mut self, name: &str, arguments: &[(&str, String)]) {
        let fields: Vec<_> = arguments.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
        let arguments =
            if fields.is_empty() { "Record<string, never>".into() } else { format!("{{ {} }}", fields.join("; ")) };
        let result = self.name::<Result>();
        self.commands.push(format!("  {name}: {{ args: {arguments}; result: {result} }};\n"));
    }
}

#[test]
fn bindings_are_fresh() {
    let config = Config::new().with_large_int("number");
    let mut bindings = Bindings { config, declarations: BTreeMap::new(), commands: Vec::new() };
    crate::commands::describe(&mut bindings);
    let text = format!(
        "// Generated from src-tauri/src/commands.rs by `make generate`.\n\n{}\nexport type Commands = {{\n{}}};\n",
        bindings.declarations.into_values().collect::<Vec<_>>().join("\n"),
        bindings.commands.concat(),
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/src/generated/bindings.ts");
    if std::env::var_os("TOOLBOOTH_GENERATE").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "the UI's types are stale: run `make generate`");
}
