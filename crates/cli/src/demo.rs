use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Map, json};
use toolbooth_core::{Locale, Message, names};
use toolbooth_demo::{CLIENT_ID, PORT, SECRETS, Server};
use toolbooth_engine::{Example, write_example};

use crate::Verdict;
use crate::output::Output;

#[derive(Args)]
pub struct Demo {
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = PORT)]
    port: u16,
    /// Write the example project to this new file, and serve nothing
    #[arg(long, value_name = "PATH", conflicts_with = "port")]
    write_example: Option<PathBuf>,
    /// Which example to write [default: repair-shop]
    #[arg(long, value_parser = ["repair-shop", "clinic"], requires = "write_example")]
    example: Option<String>,
    /// The language of the example to write [default: en]
    #[arg(long, value_parser = ["en", "fr"], requires = "write_example")]
    language: Option<String>,
}

impl Demo {
    pub async fn run(self, output: Output) -> Verdict {
        match &self.write_example {
            Some(path) => self.write(path, output),
            None => self.serve(output).await,
        }
    }

    fn write(&self, path: &Path, output: Output) -> Verdict {
        let (example, trial) = match self.example.as_deref() {
            Some("clinic") => {
                (Example::Clinic, r#"clinic.list_slots --args '{"day":"2030-04-16"}' --skip-caller-check"#)
            }
            _ if self.language.as_deref() == Some("fr") => {
                (Example::RepairShop, r#"pieces.verifier_stock --args '{"piece":"pump"}'"#)
            }
            _ => (Example::RepairShop, r#"parts.check_stock --args '{"part":"pump"}'"#),
        };
        write_example(path, example, if self.language.as_deref() == Some("fr") { Locale::Fr } else { Locale::En })?;
        let path = path.display().to_string();
        let call = format!(r#"toolbooth call "{path}" {trial}"#);
        output.print(
            || json!({ "path": path }),
            || vec![format!("Wrote {path}. Its API is built in, so try:\n  {call}")],
        );
        Ok(true)
    }

    async fn serve(&self, output: Output) -> Verdict {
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
                    format!("The examples' API is at {url}/en and {url}/fr. Ctrl+C stops it."),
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
