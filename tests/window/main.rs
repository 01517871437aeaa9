//! A user's tasks in the real window, with a real keyring and the demo API.
#![cfg(target_os = "linux")]

mod actions;
mod checks;
mod clinic;
mod design;
mod driver;
mod export;
mod flow;
mod go_live;
mod identity;
mod import;
mod integrator;
mod keyboard;
mod no_loss;
mod personal;
mod phone_call;
mod real_apis;
mod recovery;
mod rehearsal;
mod safeguards;
mod script;
mod scripts;
mod secrets;
mod start;
mod tour;
