use std::fs;

use serde_json::json;
use toolbooth_tests::{binary, repository, reserved_port, serve_demo};

use crate::{Ran, Terminal};

#[tokio::test]
async fn the_tutorial_works_as_written() {
    let page = fs::read_to_string(repository().join("docs/tutorial.md")).unwrap();
    let page = page.replace(toolbooth_demo::ORIGIN, &serve_demo().await).replace("8787", &reserved_port().to_string());
    let blocks: Vec<_> = page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap().1).collect();
    let [first, keys, second] = blocks[..] else { panic!("{blocks:?}") };
    let terminal = Terminal::new(&json!({}));
    let path = format!("{}:{}", binary("toolbooth").parent().unwrap().display(), std::env::var("PATH").unwrap());
    let run = async |script: &str| {
        let script = format!("trap 'kill $(jobs -p) 2>/dev/null || true' EXIT\n{script}");
        let ran = Ran::from(terminal.command("bash").args(["-ec", &script]).env("PATH", &path).output().await.unwrap());
        assert_eq!(ran.status, 0, "{}{}", ran.out, ran.errors);
        ran.out
    };

    assert!(run(first).await.contains("DRAIN PUMP"));
    let project = fs::read_to_string(terminal.path("shop.json")).unwrap();
    fs::write(terminal.path("shop.json"), project.replacen("\"method\"", &format!("{keys}\"method\""), 1)).unwrap();
    let out = run(&format!("{}\n{second}", first.lines().next().unwrap())).await;
    assert!(out.contains(r#"{"result":{"name":"DRAIN PUMP","in_stock":14},"say":"We have 14 in stock."}"#), "{out}");
    assert!(
        out.contains("1 passed, 0 failed")
            && fs::read_to_string(terminal.path("script.html")).unwrap().contains("in stock")
    );
}
