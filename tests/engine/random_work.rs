//! Random sequences of ordinary steps, held against a model of what the user has typed and saved.

use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use toolbooth_convert::import::Destination;
use toolbooth_core::project::{Function, Project, Subject};
use toolbooth_editor::form::FunctionForm;
use toolbooth_engine::studio::{Editor, Edits, Seen, Studio};
use toolbooth_engine::{Engine, SecretSource};
use toolbooth_tests::{Api, SECRET};

use crate::identity::shop;
use crate::rehearsal::values;
use crate::{Desk, Saving};

#[derive(Debug, Clone, Copy)]
enum Step {
    Create,
    Edit,
    /// An editor is open while another program writes the file.
    EditDuringChangeElsewhere,
    RenameFunction,
    RenameInsideAction,
    RenameNodeOrEnvironment,
    Duplicate,
    Delete,
    Import,
    ReplaceSecret,
    Undo,
    Restart,
}

const STEPS: [Step; 12] = [
    Step::Create,
    Step::Edit,
    Step::EditDuringChangeElsewhere,
    Step::RenameFunction,
    Step::RenameInsideAction,
    Step::RenameNodeOrEnvironment,
    Step::Duplicate,
    Step::Delete,
    Step::Import,
    Step::ReplaceSecret,
    Step::Undo,
    Step::Restart,
];

/// What must be true of the project.
#[derive(Debug, Clone)]
struct Expected {
    /// By the name of each Function tool.
    descriptions: BTreeMap<String, String>,
    secret: String,
}

struct Work {
    desk: Desk,
    expected: Expected,
    /// Before each step that can be undone: the model and the file.
    past: Vec<(Expected, Vec<u8>)>,
}

impl Work {
    /// `word` is new at each step, and `pick` chooses a Function tool.
    fn take(&mut self, step: Step, pick: usize, word: &str) {
        let before = (self.expected.clone(), fs::read(self.desk.file()).unwrap());
        let (studio, descriptions) = (&self.desk.studio, &mut self.expected.descriptions);
        let name = descriptions.keys().nth(pick % descriptions.len()).unwrap().clone();
        let function = Subject::Function { name: name.clone() };
        let edited = || FunctionForm { description: word.into(), ..studio.function_form(Some(name.clone())).unwrap() };
        match step {
            Step::Create => {
                let new = Function { name: word.into(), description: word.into(), ..Function::default() };
                studio.save_function(&FunctionForm::new(None, &new)).unwrap();
                descriptions.insert(word.into(), word.into());
            }
            Step::Edit => {
                studio.save_function(&edited()).unwrap();
                descriptions.insert(name, word.into());
            }
            Step::EditDuringChangeElsewhere => {
                let editor = Editor::Function { name: Some(name.clone()) };
                let seen = Seen {
                    revision: studio.open_editor(&editor).unwrap().revision,
                    editor,
                    settle: None,
                    accept_losses: None,
                };
                let (edits, mut pulled) =
                    (Edits::Function { form: edited().into() }, Project::from_bytes(&before.1).unwrap());
                pulled.functions.iter_mut().for_each(|function| function.template = word.into());
                fs::write(self.desk.file(), pulled.to_text()).unwrap();
                studio.save_edits(&edits, None, Some(&seen)).unwrap();
                assert_eq!(studio.function_form(Some(name.clone())).unwrap().template, word);
                descriptions.insert(name, word.into());
                self.past = vec![(before.0, pulled.to_text().into())];
                return;
            }
            Step::RenameFunction => {
                studio.rename(&function, word).unwrap();
                let description = descriptions.remove(&name).unwrap();
                descriptions.insert(word.into(), description);
            }
            Step::RenameInsideAction => {
                let mut forms = studio.action_forms("crm").unwrap();
                (forms[0].id, forms[0].dynamic_params[0].name, forms[0].shared.mappings[0].variable) =
                    (word.into(), word.into(), word.into());
                studio.save_actions("crm", &forms).unwrap();
            }
            Step::RenameNodeOrEnvironment if pick.is_multiple_of(2) => {
                let mut form = studio.node_forms().unwrap();
                form[1].name = word.into();
                studio.save_forms(Edits::Agents { form }, None).unwrap();
            }
            Step::RenameNodeOrEnvironment => {
                let mut forms = studio.environment_forms().unwrap();
                forms[0].name = word.into();
                studio.save_environments(&forms).unwrap();
            }
            Step::Duplicate => {
                let copy = studio.duplicate(&function).unwrap().functions.pop().unwrap().reference;
                descriptions.insert(copy, descriptions[&name].clone());
            }
            Step::Delete if descriptions.len() == 1 => return,
            Step::Delete => {
                studio.delete(&function).unwrap();
                descriptions.remove(&name);
            }
            Step::Import => {
                studio
                    .read_import_text(&format!("curl https://{word}.test/orders -H 'Authorization: Bearer of-{word}'"))
                    .unwrap();
                studio.apply_import(&Destination::default(), vec![0]).unwrap();
            }
            Step::ReplaceSecret => {
                studio.store_secret("key", None, &word.to_owned().into()).unwrap();
                self.expected.secret = word.into();
            }
            Step::Undo => return self.undo(),
            Step::Restart => {
                self.desk.studio =
                    Studio::new(Engine::at(&self.desk.folder.path().join("home")).without_keyring(), None);
                self.desk.studio.startup().unwrap();
                // With no keyring, the secret went with the window.
                let source = self.desk.studio.store_secret("key", None, &self.expected.secret.clone().into());
                assert_eq!(source, Ok(SecretSource::Memory));
                return self.past.clear();
            }
        }
        self.past.push(before);
    }

    fn undo(&mut self) {
        if let Some((expected, bytes)) = self.past.pop() {
            self.desk.studio.undo().unwrap();
            assert_eq!(String::from_utf8(fs::read(self.desk.file()).unwrap()), String::from_utf8(bytes));
            self.expected = expected;
        }
    }

    async fn check(&self, api: &Api) {
        let (studio, project) = (&self.desk.studio, Project::from_bytes(&fs::read(self.desk.file()).unwrap()).unwrap());
        let saved: BTreeMap<_, _> =
            project.functions.iter().map(|it| (it.name.clone(), it.description.clone())).collect();
        assert_eq!(saved, self.expected.descriptions);

        let problems = studio.overview().unwrap().problems;
        let dangling: Vec<_> =
            problems.iter().filter(|it| it.is_error() || it.message.code().contains("unknown")).collect();
        assert!(dangling.is_empty() && studio.scenario_results().unwrap()[0].passed, "{dangling:?}");

        let input = values(&project.web_services[0].actions[0].dynamic_params[0].name, "7");
        studio.send("pane", &self.desk.draft(), &input, None).await.unwrap();
        assert_eq!(api.received().pop().unwrap().header("authorization"), format!("Bearer {}", self.expected.secret));
    }
}

#[tokio::main]
async fn work_through(steps: &[(Step, usize)]) {
    let api = Api::start().await;
    let descriptions = [("note".into(), "Takes a note of what is said.".into())].into();
    let expected = Expected { descriptions, secret: SECRET.into() };
    let mut work = Work { desk: Desk::new(&shop(&api.url)), expected, past: Vec::new() };
    for (number, (step, pick)) in steps.iter().enumerate() {
        work.take(*step, *pick, &format!("word{number}"));
        work.check(&api).await;
    }
    while !work.past.is_empty() {
        work.undo();
    }
    work.check(&api).await;
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(7), failure_persistence: None, max_shrink_iters: 64, ..Config::default() })]

    #[test]
    fn nothing_is_lost_and_everything_can_be_undone(steps in prop::collection::vec((prop::sample::select(&STEPS[..]), 0..8_usize), 8..20)) {
        work_through(&steps);
    }
}
