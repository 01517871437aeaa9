//! The OpenAI-compatible chat protocol, in which a model plays the agent.
//!
//! Everything here is built from a masked [`ModelView`](toolbooth_core::call::ModelView) or from text rendered for the model.

mod endpoint;
mod history;
mod reply;

use serde_json::{Value, json};
use toolbooth_core::Result;
use toolbooth_core::conversation::Conversation;
use toolbooth_core::request::Request;
use toolbooth_core::tool::{Definition, Tool};

pub use endpoint::Endpoint;
pub use reply::{Call, Reply};

use crate::export::openai_parameters;
use history::history;

const NOTE_VALUES: &str = "note_values";

/// How a model is made to say which values it heard.
#[derive(Debug, Clone, Copy)]
pub enum Listening {
    ByCall,
    /// For a server that ignores `tool_choice`, as Ollama does.
    ByJson,
}

impl Endpoint {
    /// Asks for the agent's next move.
    pub fn turn(&self, conversation: &Conversation) -> Result<Request> {
        let mut body = json!({ "messages": history(&conversation.prompt_for_model(), conversation, self) });
        let offered =
            |tool: Definition| function(&Definition { parameters: openai_parameters(tool.parameters), ..tool });
        let links = conversation.links_for_model().into_iter().map(|(name, link)| Definition {
            name,
            description: if link.when.is_empty() {
                conversation.toolbox().project().condition_of(link)
            } else {
                link.when.clone()
            },
            parameters: json!({ "type": "object", "properties": {} }),
        });
        let tools: Vec<_> = conversation.scope().definitions().chain(links).map(offered).collect();
        if !tools.is_empty() {
            body["tools"] = tools.into();
        }
        self.request(body)
    }

    /// Asks which of `tool`'s values the caller has given, as the platform must before it runs an action by itself.
    pub fn listening(&self, conversation: &Conversation, tool: &Tool, how: Listening) -> Result<Request> {
        let definition = tool.definition();
        let mut parameters = openai_parameters(definition.parameters);
        parameters["required"] = json!([]);
        let (task, mut body) = match how {
            Listening::ByCall => {
                let noting = function(&Definition { name: NOTE_VALUES.into(), parameters, ..definition });
                ("Call the tool with".into(), json!({ "tools": [noting], "tool_choice": "required" }))
            }
            Listening::ByJson => {
                let format =
                    json!({ "type": "json_schema", "json_schema": { "name": NOTE_VALUES, "schema": parameters } });
                (
                    format!("Answer with one JSON object of the schema {parameters}, with"),
                    json!({ "response_format": format }),
                )
            }
        };
        let prompt = format!(
            "You listen to a phone call. {task} only the values that the caller has given so far, and leave out every \
            other. Never guess.\n\n{}",
            conversation.clock_for_model()
        );
        body["messages"] = history(&prompt, conversation, self).into();
        self.request(body)
    }
}

fn function(definition: &Definition) -> Value {
    json!({ "type": "function", "function": definition })
}
