//! A company's network, on loopback: its own certificate authority, client certificates, and a proxy.

use std::fs;
use std::net::SocketAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::server::WebPkiClientVerifier;
use tokio_rustls::rustls::{RootCertStore, ServerConfig};
use toolbooth_engine::Engine;
use toolbooth_engine::studio::Studio;
use toolbooth_runtime::{ClientCertificate, NetworkSettings};
use toolbooth_tests::{Api, binary, crm, reserved_port};

use crate::{Ran, Terminal};

struct Company {
    authority: CertifiedIssuer<'static, KeyPair>,
    api: Api,
    terminal: Terminal,
}

fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, name);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

fn named(name: &str) -> CertificateParams {
    CertificateParams::new([name.to_owned()]).unwrap()
}

async fn listen<F: Future + Send + 'static>(serve: impl Fn(TcpStream) -> F + Send + 'static) -> SocketAddr
where
    F::Output: Send,
{
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(async move {
        while let Ok((socket, _)) = listener.accept().await {
            tokio::spawn(serve(socket));
        }
    });
    address
}

/// Leads every request to `server`, and remembers the heads of the requests that it gets.
async fn proxy(server: String) -> (SocketAddr, Arc<Mutex<String>>) {
    let heads = Arc::<Mutex<String>>::default();
    let seen = heads.clone();
    let relay = move |socket| {
        let (seen, server) = (seen.clone(), server.clone());
        async move {
            let (mut client, mut head) = (BufReader::new(socket), String::new());
            while client.read_line(&mut head).await? > 2 {}
            seen.lock().push_str(&head.to_lowercase());
            let mut server = TcpStream::connect(server).await?;
            if head.starts_with("CONNECT") {
                client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
            } else {
                server.write_all(head.as_bytes()).await?;
            }
            copy_bidirectional(&mut client, &mut server).await
        }
    };
    (listen(relay).await, heads)
}

impl Company {
    /// Its folder has `ca.pem`, as Notepad would save it.
    async fn new() -> Self {
        let company =
            Self { authority: authority("Company"), api: Api::start().await, terminal: Terminal::new(&json!({})) };
        let saved = format!("\u{feff}{}", company.authority.pem().replace('\n', "\r\n"));
        fs::write(company.terminal.path("ca.pem"), saved).unwrap();
        company
    }

    /// The API behind TLS. Gives its port.
    async fn serve(&self, certificate: CertificateParams, wants_client: bool) -> u16 {
        let key = KeyPair::generate().unwrap();
        let chain = vec![certificate.signed_by(&key, &self.authority).unwrap().der().clone()];
        let mut roots = RootCertStore::empty();
        roots.add(self.authority.der().clone()).unwrap();
        let provider = Arc::new(tokio_rustls::rustls::crypto::aws_lc_rs::default_provider());
        let clients = WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone()).build().unwrap();
        let clients = if wants_client { clients } else { WebPkiClientVerifier::no_client_auth() };
        let config = ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions().unwrap();
        let config = config.with_client_cert_verifier(clients).with_single_cert(chain, key.into());
        let (acceptor, api) = (TlsAcceptor::from(Arc::new(config.unwrap())), self.api.url.replace("http://", ""));
        let relay = move |socket| {
            let (handshake, api) = (acceptor.accept(socket).into_fallible(), api.clone());
            async move {
                match handshake.await {
                    Ok(mut client) => {
                        copy_bidirectional(&mut client, &mut TcpStream::connect(api).await?).await.map(drop)
                    }
                    // Closing at once could reset the connection before the alert is read.
                    Err((_, mut socket)) => tokio::io::copy(&mut socket, &mut tokio::io::sink()).await.map(drop),
                }
            }
        };
        listen(relay).await.port()
    }

    /// Writes `NAME.pem` and `NAME.key`.
    fn issue(&self, name: &str, authority: &CertifiedIssuer<'_, KeyPair>) {
        let key = KeyPair::generate().unwrap();
        fs::write(self.terminal.path(&format!("{name}.pem")), named(name).signed_by(&key, authority).unwrap().pem())
            .unwrap();
        fs::write(self.terminal.path(&format!("{name}.key")), key.serialize_pem()).unwrap();
    }

    /// Gives the outcome, then the codes of the causes and of the warnings.
    async fn call(&self, url: &str, variables: &[(&str, &str)]) -> String {
        fs::write(self.terminal.path("p.json"), crm(url, &json!({}), &json!({})).to_string()).unwrap();
        let mut command = self.terminal.command(binary("toolbooth"));
        for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
            command.env_remove(name).env_remove(name.to_uppercase());
        }
        let output = command.envs(variables.iter().copied()).args(["call", "p.json", "crm.act", "--json"]).output();
        let ran = Ran::from(output.await.unwrap());
        assert!(!ran.out.contains("hunter2"), "{}", ran.out);
        let trace = ran.json();
        if let Some(code) = trace["error"]["code"].as_str() {
            return code.into();
        }
        let codes =
            ["causes", "warnings"].into_iter().flat_map(|key| trace[key].as_array().unwrap()).map(|it| &it["code"]);
        let words = [&trace["outcome"]].into_iter().chain(codes).filter_map(Value::as_str);
        words.filter(|word| *word != "http_url").collect::<Vec<_>>().join(" ")
    }

    fn set(&self, settings: &NetworkSettings) -> Result<(), String> {
        let studio = Studio::new(Engine::at(&self.terminal.path("home")).without_keyring(), None);
        studio.save_network_settings(settings).map_err(|refusal| refusal.code())
    }

    fn file(&self, name: &str) -> String {
        self.terminal.path(name).display().to_string()
    }
}

const TRUSTING: (&str, &str) = ("TOOLBOOTH_CA_FILE", "ca.pem");

#[tokio::test]
async fn a_company_authority_is_trusted_once_given_and_each_certificate_fault_is_told_apart() {
    let company = Company::new().await;
    let at = |port| format!("https://localhost:{port}");
    let good = at(company.serve(named("localhost"), false).await);
    assert_eq!(company.call(&good, &[]).await, "failed certificate_refused certificate_not_trusted");
    assert_eq!(company.call(&good, &[TRUSTING]).await, "ok");
    assert_eq!(company.call(&good, &[("TOOLBOOTH_CA_FILE", "p.json")]).await, "not_pem");

    let mut expired = named("localhost");
    expired.not_after = rcgen::date_time_ymd(2020, 1, 1);
    let faults = [
        (at(company.serve(expired, false).await), "certificate_out_of_date"),
        (at(company.serve(named("other.test"), false).await), "certificate_for_another_name"),
        (company.api.url.replace("http", "https"), "not_secure_server"),
    ];
    for (url, advice) in faults {
        assert_eq!(company.call(&url, &[TRUSTING]).await, format!("failed certificate_refused {advice}"));
    }
    company.set(&NetworkSettings { ca_file: company.file("ca.pem"), ..NetworkSettings::default() }).unwrap();
    assert_eq!((company.call(&good, &[]).await.as_str(), company.api.received().len()), ("ok", 2));
}

#[tokio::test]
async fn a_client_certificate_goes_to_its_host_alone() {
    let company = Company::new().await;
    company.issue("desk", &company.authority);
    company.issue("stranger", &authority("Elsewhere"));
    let port = company.serve(named("localhost"), true).await;
    let url = format!("https://localhost:{port}");
    let with = |certificate, key| [TRUSTING, ("TOOLBOOTH_CLIENT_CERT", certificate), ("TOOLBOOTH_CLIENT_KEY", key)];
    assert_eq!(company.call(&url, &with("desk.pem", "desk.key")).await, "ok");
    assert_eq!(company.call(&url, &with("desk.pem", "stranger.key")).await, "unusable_client_certificate");
    let refused = company.call(&url, &with("stranger.pem", "stranger.key")).await;
    assert_eq!(refused, "failed certificate_refused client_certificate_refused");

    let for_host = |host: &str, key_file| NetworkSettings {
        ca_file: company.file("ca.pem"),
        client_certificates: vec![ClientCertificate {
            host: host.into(),
            certificate_file: company.file("desk.pem"),
            key_file,
        }],
        ..NetworkSettings::default()
    };
    assert_eq!(company.set(&for_host("localhost", String::new())), Err("unusable_client_certificate".into()));
    let wanted = "failed certificate_refused client_certificate_wanted";
    for (host, outcome) in
        [("*.example.com", wanted), ("localhost:1", wanted), ("LocalHost", "ok"), (&format!("{url}/v2"), "ok")]
    {
        company.set(&for_host(host, company.file("desk.key"))).unwrap();
        assert_eq!(company.call(&url, &[]).await, outcome, "{host}");
    }
}

#[tokio::test]
async fn the_system_proxy_or_the_chosen_one_carries_all_but_loopback() {
    let company = Company::new().await;
    let (tunnel, heads) = proxy(format!("127.0.0.1:{}", company.serve(named("api.test"), false).await)).await;
    let with_login = format!("http://ann:hunter2@{tunnel}");
    assert_eq!(company.call("https://api.test", &[TRUSTING, ("HTTPS_PROXY", &with_login)]).await, "ok");
    let head = heads.lock().clone();
    assert!(head.starts_with("connect api.test:443") && head.contains("proxy-authorization: basic"), "{head}");
    assert_eq!(company.api.received()[0].header("proxy-authorization"), "");

    let closed = format!("http://ann:hunter2@127.0.0.1:{}", reserved_port());
    assert_eq!(
        company.call("https://api.test", &[("HTTPS_PROXY", &closed)]).await,
        "failed connection_refused through_proxy"
    );
    assert_eq!(company.call(&company.api.url, &[("HTTP_PROXY", &closed)]).await, "ok");

    let (chosen, heads) = proxy(company.api.url.replace("http://", "")).await;
    let through = |proxy: String| company.set(&NetworkSettings { proxy, ..NetworkSettings::default() });
    assert_eq!(through(with_login), Err("invalid_proxy".into()));
    through(chosen.to_string()).unwrap();
    assert_eq!(company.call("http://api.test", &[("HTTP_PROXY", &closed)]).await, "ok");
    assert!(heads.lock().starts_with("get http://api.test/x"));
}

#[tokio::test]
async fn a_name_that_cannot_be_found_is_not_a_refusal() {
    // A label of over 63 letters fails in the resolver, so no name server is asked.
    let url = format!("http://{}.invalid", "a".repeat(70));
    assert_eq!(Company::new().await.call(&url, &[]).await, "failed host_not_found");
}

#[tokio::test]
async fn an_export_warns_of_each_address_that_the_platform_cannot_reach() {
    let private = [
        "localhost:8080",
        "127.0.0.1",
        "10.1.2.3",
        "172.16.0.1",
        "192.168.1.9",
        "100.64.0.1",
        "[::1]",
        "[fd00::1]",
        "crm",
        "crm.internal",
    ];
    for host in private.into_iter().chain(["api.example.com", "172.32.0.1", "local.example.com"]) {
        let auth = json!({ "type": "oauth2", "tokenUrl": format!("https://{host}/token"), "clientId": "c", "credential": "key" });
        let terminal = Terminal::new(&crm(&format!("https://{host}"), &json!({ "auth": auth }), &json!({})));
        let ran = terminal.run(&["export", "p.json", "--to", "dashboard", "--out", "out", "--json"]).await;
        let warnings = ran.out.matches("private_address").count();
        assert_eq!((ran.status, warnings), (0, usize::from(private.contains(&host))), "{host}");
    }
}
