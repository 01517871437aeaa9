use clap::Args;
use serde_json::{Map, json};
use toolbooth_core::{Message, names};
use toolbooth_demo::{CLIENT_ID, PORT, SECRETS, Server};

use crate::Verdict;
use crate::output::Output;

#[derive(Args)]
pub struct Demo {
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = PORT)]
    port: u16,
}

impl Demo {
    pub async fn run(self, output: Output) -> Verdict {
        let cannot_listen = |error: std::io::Error| Message::CannotListen {
            address: format!("127.0.0.1:{}", self.port),
            detail: error.to_string(),
        };
        let server = Server::bind(self.port).await.map_err(cannot_listen)?;
        let url = format!("http://{}", server.address().map_err(cannot_listen)?);
        let variables = SECRETS.map(|(id, secret)| (names::secret_variable(id), secret));
        output.print(
            || {
                let secrets: Map<_, _> = variables.iter().map(|(name, value)| (name.clone(), json!(value))).collect();
                json!({ "url": url, "clientId": CLIENT_ID, "secrets": secrets })
            },
            || {
                let start = [
                    format!("The repair shop's API is at {url}/en and {url}/fr. Ctrl+C stops it."),
                    format!("Tokens come from {url}/oauth/token, for the client {CLIENT_ID}."),
                    "Its secrets are public:".into(),
                ];
                start.into_iter().chain(variables.iter().map(|(name, value)| format!("  {name}={value}"))).collect()
            },
        );
        server.run().await.map_err(cannot_listen)?;
        Ok(true)
    }
}
