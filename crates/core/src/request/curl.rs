//! A request as a command for a POSIX shell. A shell variable stands for each stored secret.

use super::{Blank, Request, Scheme, Source, blanks};
use crate::names;
use crate::project::Method;
use crate::secret::{REDACTED, Redactor};
use crate::wire::encode;

pub fn command(request: &Request, redactor: &Redactor) -> String {
    let of_blank = |blank: &Blank| match blank.typed {
        Some(_) => REDACTED.into(),
        None => format!(r#"'"${}"'"#, names::secret_variable(&blank.credential)),
    };
    let quote = |text: &str| {
        format!("'{}'", blanks::fill(&request.blanks, &redactor.text(text).replace('\'', r"'\''"), of_blank))
    };
    let url = request.url.as_str();
    let method = match request.method {
        Method::Get if request.body.is_none() => String::new(),
        Method::Head => "--head ".into(),
        other => format!("-X {other} "),
    };
    let no_globbing = if url.contains(['[', ']', '{', '}']) { "--globoff " } else { "" };
    let mut lines = vec![format!("curl {no_globbing}{method}{}", quote(url))];
    for header in &request.headers {
        // With a colon and no value, curl would drop the header.
        let rest = if header.value.is_empty() { ";".into() } else { format!(": {}", header.value) };
        lines.push(format!("-H {}", quote(&format!("{}{rest}", header.name))));
    }
    lines.extend(request.body.iter().map(|body| format!("--data-raw {}", quote(body))));
    if let Some(auth) = &request.auth {
        let variable = match &auth.source {
            Source::Credential(id) => names::secret_variable(id),
            Source::Token(_) => "ACCESS_TOKEN".into(),
        };
        let (flag, before) = match &auth.scheme {
            Scheme::Bearer => ("-H", "authorization: Bearer ".into()),
            Scheme::Basic(user) | Scheme::EncodedBasic(user) => ("-u", format!("{user}:")),
            Scheme::Header(name) => ("-H", format!("{name}: ")),
            Scheme::Query(name) => ("--url-query", format!("{}=", encode(name))),
            Scheme::FormField(name) => ("--data-urlencode", format!("{}=", encode(name))),
        };
        lines.push(format!("{flag} {}\"${variable}\"", quote(&before)));
    }
    lines.join(" \\\n  ")
}
