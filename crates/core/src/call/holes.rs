use serde_json::Value;

use crate::state::CallState;
use crate::template::{CallValue, Supplier};
use crate::tool::Tool;
use crate::variables::Variable;
use crate::{Message, Result};

/// What fills the holes of a tool's request and sentences during one call.
pub(super) struct Holes<'a> {
    pub tool: &'a Tool,
    /// As the call found it.
    pub before: &'a CallState,
    pub arguments: &'a Value,
}

impl Holes<'_> {
    /// A request reads the state that the call found, and a sentence the one that it leaves.
    pub fn read(&self, state: &CallState, name: &str) -> Result<Variable> {
        state.read(&self.tool.settings, name).or_else(|unset| match Supplier::of(name) {
            Supplier::Call(CallValue::Key) => {
                Ok(Variable::visible(self.before.idempotency_key(self.tool, self.arguments)))
            }
            Supplier::Argument(path) => {
                dotted(self.arguments, path).ok_or_else(|| Message::MissingArgument { name: path.into() })
            }
            _ => Err(unset),
        })
    }

    /// For a sentence that stands for the model's reply, which knows `seen` and its own arguments.
    pub fn read_as_model(&self, state: &CallState, seen: &Value, name: &str) -> Option<Variable> {
        match name.strip_prefix("response").filter(|rest| rest.is_empty() || rest.starts_with(['.', '['])) {
            Some(path) => dotted(seen, path),
            None => self.read(state, name).ok().or_else(|| dotted(self.arguments, name)),
        }
    }
}

/// Reads `a.0.b` or `a[0].b`.
fn dotted(root: &Value, path: &str) -> Option<Variable> {
    let found = path.split(['.', '[', ']']).filter(|step| !step.is_empty()).try_fold(root, |node, step| match node {
        Value::Array(items) => items.get(step.parse::<usize>().ok()?),
        _ => node.get(step),
    });
    found.map(Variable::of_value)
}
