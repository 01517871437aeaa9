use std::sync::Arc;

use serde_json::json;
use toolbooth_convert::chat::{Endpoint, Listening};
use toolbooth_core::call::{self, Input};
use toolbooth_core::conversation::{CallOrigin, Conversation, Entry, RequestedCall};
use toolbooth_core::project::Project;
use toolbooth_core::state::CallState;
use toolbooth_core::tool::Toolbox;

#[test]
fn the_model_is_sent_no_sign_in_that_an_api_handed_out() {
    let body = json!({ "access_token": "canary-0123", "slot_token": "slot-0123" }).to_string();
    let mappings = json!([{ "path": "$.access_token", "variable": "pass" }]);
    let action =
        json!({ "id": "a", "path": "/a", "mappings": mappings, "savedResponses": [{ "name": "r", "body": body }] });
    let project = json!({
        "formatVersion": 1,
        "webServices": [{ "id": "s", "baseUrl": "https://x.test", "actions": [action] }],
        "agents": [{ "name": "Hello", "kind": "welcome", "prompt": "You hold {{pass}}.", "tools": ["s.a"] }],
    });
    let toolbox = Arc::new(Toolbox::new(Project::from_bytes(project.to_string().as_bytes()).unwrap(), None));
    let tool = toolbox.tool("s.a").unwrap();
    let mut conversation = Conversation::new(toolbox.clone(), CallState::default());
    let exchange = call::answer_from_saved(tool, conversation.state(), Input::new(json!({})), None).unwrap().into();
    conversation.push(Entry::enter("Hello"));
    conversation.push(Entry::Called { call: RequestedCall::new("s.a".into(), json!({}), CallOrigin::Model), exchange });

    let endpoint = Endpoint { url: "http://localhost/v1".into(), model: "any".into(), ..Endpoint::default() };
    for request in [endpoint.turn(&conversation), endpoint.listening(&conversation, tool, Listening::ByCall)] {
        let sent = request.unwrap().body.unwrap();
        assert!(!sent.contains("canary") && sent.contains("slot-0123"), "{sent}");
    }
}
