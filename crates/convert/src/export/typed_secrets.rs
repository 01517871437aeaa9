//! Takes the secrets of a hand-written file out of the copy that is exported.

use serde_json::json;
use toolbooth_core::project::{Project, Templated};
use toolbooth_core::secret::Redactor;
use toolbooth_core::{Result, json, template};

/// A shorter secret, or one with no digit, could be an ordinary word where it comes again.
const SHORTEST_SOUGHT: usize = 8;

/// Each becomes a credential, also where a request repeats it. Any other text that repeats it is redacted.
pub fn lift(project: &mut Project) -> Result<()> {
    let mut lifted = project.lift_secrets(|_| true);
    lifted.retain(|each| {
        let secret = each.found.secret.expose();
        secret.len() >= SHORTEST_SOUGHT && secret.contains(|c: char| c.is_ascii_digit())
    });
    if lifted.is_empty() {
        return Ok(());
    }
    let mut redactor = Redactor::default();
    for each in &lifted {
        redactor.learn(&each.found.secret);
        let (typed, hole) = (each.found.typed.expose(), template::credential_hole(&each.credential));
        project.visit_templates(&mut |spot, text| {
            if spot.purpose.is_request() {
                *text = text.replace(typed, &hole);
            }
        });
        for value in project.environments.iter_mut().flat_map(|environment| environment.values.values_mut()) {
            *value = value.replace(typed, &hole);
        }
    }
    let mut all = json!(project);
    if redactor.json(&mut all) {
        *project = json::parse(&all.to_string())?;
    }
    Ok(())
}
