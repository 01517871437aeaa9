//! Any curl command is either refused, or gives a project that has no error.

#![no_main]

use toolbooth_convert::import::{Destination, Import, Progress};
use toolbooth_core::project::Project;
use toolbooth_core::{Problem, check};

libfuzzer_sys::fuzz_target!(|arguments: &str| {
    let Ok(import) = Import::read(&format!("curl {arguments}"), &Progress::default()) else { return };
    let (mut project, destination) = (Project::default(), Destination::default());
    let rows = import.plan(&project, &destination).unwrap().rows.len();
    import.apply(&mut project, &destination, &(0..rows).collect()).unwrap();
    assert_eq!(check::project(&project, None).into_iter().find(Problem::is_error), None);
});
