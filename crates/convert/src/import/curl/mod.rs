//! curl commands, as browsers copy them and as manuals print them.

mod bash;
mod cmd;
mod command;
mod cursor;
mod glob;
mod options;
mod script;
mod token;
mod variables;

use toolbooth_core::Result;
use toolbooth_core::secret::Secret;

use super::operation::{self, Operation};
use super::sign_in::SignIn;
use super::{Format, Import};
use command::Command;
use script::Script;

/// What may stand before a command, and changes nothing in it.
const PREFIXES: [&str; 8] = ["$", ">", "%", "sudo", "env", "time", "export", "local"];

/// None when the text does not begin with a curl command, or with the variables for one.
pub fn read(text: &str) -> Option<Result<Import>> {
    let operations = commands(text)?.and_then(|(commands, secrets)| operations(&commands, secrets));
    Some(operations.and_then(|operations| operation::gather(Format::Curl, "", "", operations)?.unless_empty()))
}

/// The sign-in of a text that holds a token request and no other command.
pub fn lone_token_request(text: &str) -> Option<SignIn> {
    let [command] = &commands(text)?.ok()?.0[..] else { return None };
    command.token_sign_in()
}

fn operations(commands: &[Command], mut secrets: Vec<Secret>) -> Result<Vec<Operation>> {
    let mut each = commands.iter().map(Command::operations).collect::<Result<Vec<_>>>()?;
    let token_requests = commands.iter().enumerate().filter_map(|(at, it)| Some((at, it.token_sign_in()?)));
    // Of several token requests, nothing says which one serves which command.
    if let [(at, oauth)] = &token_requests.collect::<Vec<_>>()[..]
        && commands[*at].is_sent_as_sign_in_would()
        && each.iter().flatten().any(token::has_bearer)
    {
        each.remove(*at);
        each.iter_mut().flatten().for_each(|operation| token::lend(oauth, operation));
    }
    let mut operations: Vec<_> = each.into_iter().flatten().collect();
    if let Some(operation) = operations.first_mut() {
        operation.secrets.append(&mut secrets);
    }
    Ok(operations)
}

/// With the secrets that the text assigns to variables.
fn commands(text: &str) -> Option<Result<(Vec<Command>, Vec<Secret>)>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = text.split_inclusive('\n');
    let is_preamble = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
    let preamble: usize = lines.by_ref().take_while(is_preamble).map(str::len).sum();
    let text = text[preamble..].trim();
    let start = text.split_whitespace().find(|word| !PREFIXES.contains(word))?;
    if !(is_curl(start) || bash::assignment(start).is_some() && text.contains("curl")) {
        return None;
    }
    let script = if cmd::is_meant(text) { cmd::read(text) } else { bash::read(text) };
    Some(script.map(|Script { commands, unknowns, secrets }| {
        let of_curl = commands.iter().filter_map(|it| Some((arguments(&it.words)?, it.input.as_deref())));
        (of_curl.flat_map(|(words, input)| Command::read_all(words, input, &unknowns)).collect(), secrets)
    }))
}

/// What follows `curl`.
fn arguments(words: &[String]) -> Option<&[String]> {
    let start = words.iter().position(|word| !PREFIXES.contains(&word.as_str()) && bash::assignment(word).is_none())?;
    is_curl(&words[start]).then(|| &words[start + 1..])
}

fn is_curl(word: &str) -> bool {
    let program = word.trim_end_matches(['\\', '^']).rsplit(['/', '\\']).next().unwrap_or_default();
    ["curl", "curl.exe"].iter().any(|name| program.eq_ignore_ascii_case(name))
}
