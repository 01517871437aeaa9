//! The API of the examples, a repair shop and a clinic. It keeps no state, so any copy of it serves any client.

mod clinic;
mod oauth;
mod shop;
mod tickets;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};

use axum::http::{HeaderMap, StatusCode};
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpListener;

/// The port that the example project names.
pub const PORT: u16 = 18417;
pub const ORIGIN: &str = "http://127.0.0.1:18417";

pub const CLIENT_ID: &str = "phone-agent";
pub const CLIENT_SECRET: &str = "workshop-demo-secret";
pub const TICKETS_TOKEN: &str = "tickets-demo-token";
pub const PARTS_KEY: &str = "parts-demo-key";
pub const CLINIC_KEY: &str = "clinic-demo-key";

/// The example's credentials. Their values are public, and open nothing but this API.
pub const SECRETS: [(&str, &str); 4] = [
    ("demo_workshop", CLIENT_SECRET),
    ("demo_tickets", TICKETS_TOKEN),
    ("demo_parts", PARTS_KEY),
    ("demo_clinic", CLINIC_KEY),
];

pub struct Server(TcpListener);

impl Server {
    /// Listens on loopback only. Port 0 takes any free one.
    pub async fn bind(port: u16) -> io::Result<Self> {
        TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map(Self)
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }

    pub async fn run(self) -> io::Result<()> {
        let routes = Router::new()
            .route("/oauth/token", post(oauth::token))
            .route("/{language}/tickets", post(tickets::create))
            .route("/{language}/estimates", post(tickets::estimate))
            .route("/{language}/workshop/repairs", get(shop::repairs))
            .route("/{language}/workshop/slots", get(shop::slots))
            .route("/{language}/workshop/visits", post(shop::book))
            .route("/{language}/workshop/visits/{reference}", delete(shop::cancel))
            .route("/{language}/parts", get(shop::catalogue))
            .route("/{language}/parts/stock", get(shop::stock))
            .route("/{language}/clinic/patients", get(clinic::patient))
            .route("/{language}/clinic/slots", get(clinic::slots))
            .route("/{language}/clinic/appointments", post(clinic::book))
            .route("/{language}/clinic/appointments/{reference}", delete(clinic::cancel))
            .fallback(async || refusal(StatusCode::NOT_FOUND, "no such route"));
        axum::serve(self.0, routes).await
    }
}

type Reply = (StatusCode, Json<Value>);

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Language {
    En,
    Fr,
}

impl Language {
    fn pick<T: Copy>(self, [english, french]: [T; 2]) -> T {
        match self {
            Self::En => english,
            Self::Fr => french,
        }
    }
}

fn refusal(status: StatusCode, error: &str) -> Reply {
    (status, Json(json!({ "error": error })))
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}
