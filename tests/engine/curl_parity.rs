//! Real curl, and then the first Send of the tool imported from the same command, against one recording server.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use toolbooth_convert::import::Destination;
use toolbooth_editor::draft::Draft;
use toolbooth_tests::{Api, Received, crm};

use crate::Desk;

/// Each client writes these for itself, unless the command names them.
const CLIENTS_OWN: [&str; 4] = ["user-agent", "accept", "accept-encoding", "content-length"];
const KEY: &str = "x9Qm2LkP7vRt4ZcW8nBy5HdJ3sFg6UaE";

/// What a server reads in a request: escapes decoded, and differently named fields in any order.
fn meaning(request: &Received, command: &str) -> Value {
    let fields = |text: &str| {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for (name, value) in url::form_urlencoded::parse(text.as_bytes()).into_owned() {
            by_name.entry(name).or_default().push(value);
        }
        json!(by_name)
    };
    let is_named = |name: &str| command.to_lowercase().contains(&format!("{name}:"));
    let is_empty_form = request.body.is_empty() && request.header("content-type").ends_with("urlencoded");
    let headers = request.headers.keys().map(|name| (name.as_str(), request.header(name.as_str())));
    let headers: BTreeMap<_, _> = headers
        .filter(|(name, _)| !CLIENTS_OWN.contains(name) || is_named(name))
        .filter(|(name, _)| !(name.starts_with("sec-fetch-") || *name == "content-type" && is_empty_form))
        .collect();
    let body = match serde_json::from_str::<Value>(&request.body) {
        Ok(json) => json,
        Err(_) if !request.body.is_empty() && request.header("content-type").ends_with("urlencoded") => {
            fields(&request.body)
        }
        Err(_) => request.body.clone().into(),
    };
    let path: Vec<_> = request.uri.path().split('/').map(toolbooth_core::wire::decode).collect();
    let query = fields(request.uri.query().unwrap_or_default());
    json!({ "method": request.method.as_str(), "path": path, "query": query, "headers": headers, "body": body })
}

async fn by_curl(api: &Api, command: &str) -> Vec<Value> {
    let (before, folder) = (api.received().len(), tempfile::tempdir().unwrap());
    let mut shell = tokio::process::Command::new("bash");
    shell.current_dir(&folder).envs([("NO_PROXY", "*"), ("no_proxy", "*"), ("LC_ALL", "C.UTF-8")]);
    let ran = shell.env("CURL_HOME", folder.path()).args(["-c", command]).output().await.unwrap();
    assert!(ran.status.success(), "{command}: {}", String::from_utf8_lossy(&ran.stderr));
    api.received()[before..].iter().map(|request| meaning(request, command)).collect()
}

async fn by_studio(api: &Api, pasted: &str, command: &str) -> Vec<Value> {
    let (before, desk) = (api.received().len(), Desk::new(&crm("https://crm.test", &json!({}), &json!({}))));
    let studio = &desk.studio;
    studio.read_import_text(pasted).unwrap_or_else(|refusal| panic!("{pasted}: {refusal}"));
    let rows: Vec<_> = (0..studio.plan_import(&Destination::default()).unwrap().rows.len()).collect();
    for reference in studio.apply_import(&Destination::default(), rows).unwrap().report.added {
        let (service, id) = reference.split_once('.').unwrap();
        let form = studio.action_forms(service).unwrap().into_iter().find(|form| form.id == id).unwrap();
        let draft = Draft::Action { service: service.into(), form, removed: Vec::new(), edited: Vec::new() };
        studio.send("pane", &draft, &studio.starting_input(&draft).unwrap(), None).await.unwrap();
    }
    let saved = desk.saved().to_string();
    assert!(["canary", KEY, "1984-03-12", "771234567"].iter().all(|text| !saved.contains(text)), "{saved}");
    api.received()[before..].iter().map(|request| meaning(request, command)).collect()
}

/// Each `pasted` is another spelling of its `command`, in which `API` is the server and `HOST` its host.
async fn compare_spellings(pairs: &[(&str, &str)]) {
    let (api, mut differences) = (Api::start().await, Vec::new());
    let host = api.url.trim_start_matches("http://");
    for pair in pairs {
        let [pasted, command] = <[_; 2]>::from(*pair)
            .map(|text| text.replace("API/", &format!("{}/", api.url)).replace("HOST", host).replace("KEY", KEY));
        let (wanted, got) = (by_curl(&api, &command).await, by_studio(&api, &pasted, &command).await);
        assert!(!wanted.is_empty(), "{command}");
        if got != wanted {
            differences.push(format!("{pasted}\n  curl: {}\n  tool: {}", json!(wanted), json!(got)));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

async fn compare(commands: &[&str]) {
    compare_spellings(&commands.iter().map(|command| (*command, *command)).collect::<Vec<_>>()).await;
}

#[tokio::test]
async fn addresses() {
    compare(&[
        "curl 'API/t?city=Le%20Port&q=red+bike&p=%2541'",
        "curl -G 'API/t?a=1&a=2' --data-urlencode 'q=R&D'",
        r"curl 'API/t?filter\[state\]=open&where=\{%22a%22:1\}'",
        "curl -g 'API/t?ids[]=1&ids[]=2&page[size]=5'",
        "curl 'API/t?flag&empty=&n=007'",
        "curl 'API/a%2Fb/caf%C3%A9/#part'",
        "curl --url API/t -X DELETE",
        "curl -I API/t",
        "curl API/first API/second",
        "curl API/first --next -d n=1 API/second",
        "curl API/people/+221771234567?born=1984-03-12",
    ])
    .await;
}

#[tokio::test]
async fn bodies() {
    compare(&[
        r#"curl API/t -H 'Content-Type: application/json' -d '{"note":"","assignee":null,"n":19.90,"on":false}'"#,
        r#"curl API/t --json '{"text":"Hi {{name}}","card":{"token":"pm_1"},"tags":[],"more":{}}'"#,
        r#"curl API/t --json '{"lines":"one\ntwo","padded":" a ","digits":"12","yes":"true"}'"#,
        r#"curl API/t --json '{"phone":"+221771234567","birth_date":"1984-03-12"}'"#,
        r#"curl -X PUT API/t -d '{"n":1}'"#,
        "curl -sXPATCH API/t --json '[19.90]'",
        "curl API/t -X PUT --data-raw 'size=XL&code=a%3Db&none='",
        "curl API/t -d a=1 -d a=2 --data-urlencode 'b=x y+z'",
        "curl API/t -g -d 'lines[][id]=1&lines[][n]=2&lines[][id]=3'",
        "curl -X POST API/t",
        "curl -X POST API/t --json '{}'",
        r#"curl -X DELETE API/t --json '{"why":"moved"}'"#,
        r#"curl API/t -H 'Content-Type: text/xml' -d '<a b="c"/>'"#,
        r#"curl API/t -H 'Content-Type: application/vnd.api+json' -d '{"data":{"type":"bike"}}'"#,
        r#"curl API/t --json $'{"m":"l\'h\u00f4tel","e":"\xc3\xa9"}'"#,
        "curl API/t --json @- <<'END'\n{\"price\": \"$5\"}\nEND",
    ])
    .await;
}

#[tokio::test]
async fn headers() {
    compare(&[
        "curl API/t -r 0-99",
        "curl API/t -H 'Host: shop.test'",
        "curl API/t -H 'Accept: text/csv' -H 'User-Agent: till/2' -e https://shop.test/",
        "curl API/t -H 'X-Greeting: Hi {{name}}' -H 'X-Empty;'",
        "SIZE=XL; curl \"API/t?size=$SIZE\" -H \"X-Size: ${SIZE}\"",
    ])
    .await;
}

#[tokio::test]
async fn secrets() {
    compare(&[
        "curl API/t -H 'Authorization: Bearer canary'",
        "curl API/t -H 'Authorization: Token canary'",
        "curl API/t -H 'X-Shop-Access-Token: canary'",
        "curl API/t -u ann:canary",
        "curl http://ann:canary@HOST/t",
        "curl API/t -u canary:",
        "curl API/t -u KEY:canary",
        "curl API/t -b 'sid=canary'",
        "curl 'API/t?api_key=canary&page_token=2'",
        "curl 'API/t?key=canary-1&token=canary-2'",
        "curl 'API/run?code=KEY&n=1'",
        "curl API/bot123:canary-1/getMe",
        "curl API/t -H 'apikey: canary-2' -H 'Authorization: Bearer canary-1'",
        "curl API/t -b s=canary-2 -H 'Authorization: Bearer canary-1'",
        "curl 'API/t?key=canary%2F2' -H 'Authorization: Bearer canary-1'",
        "curl API/t -u ann:canary-2 -H 'Authorization: Bearer canary-1'",
        "curl API/t -d token=canary -d n=1",
        r#"curl API/t --json '{"auth":{"password":"canary"},"n":1}'"#,
    ])
    .await;
}

#[tokio::test]
async fn commands_as_browsers_manuals_and_word_processors_write_them() {
    let copied = r#"curl 'API/t?q=a%20b' -H 'accept: */*' -H 'sec-fetch-mode: cors' --data-raw '{"m":"5\" & \n"}'"#;
    let for_cmd = [
        r#"curl ^"API/t?q=a^%^20b^""#,
        r#"-H ^"accept: */*^""#,
        r#"--data-raw ^"^{^\^"m^\^":^\^"5^\^\^\^" ^& ^\^\n^\^"^}^""#,
    ];
    let plain = r#"curl -X PUT API/t --header 'X-Shop: a b' --json '{"n":"l’été"}'"#;
    let variables = "curl --variable size=XL --expand-data 'size={{size}}' API/t";
    compare_spellings(&[
        (&format!("{copied} \\\r\n  --compressed"), copied),
        (&for_cmd.join(" ^\r\n  "), copied),
        ("curl –X PUT API/t —header ‘X-Shop: a b’ --json ‘{“n”:“l’été”}’", plain),
        (r#"curl ‑X PUT API/t –-header “X-Shop: a b” --json '{"n":"l’été"}'"#, plain),
        (&format!("```sh\n$ {plain} | jq .\n```"), plain),
        // curl has had variables since 8.3, which not every system has.
        (variables, "curl -d size=XL API/t"),
    ])
    .await;
}
