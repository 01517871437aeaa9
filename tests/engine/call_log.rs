//! Every call that left is in the log, and can be found there.

use std::time::Duration;

use serde_json::json;
use toolbooth_core::Message;
use toolbooth_core::project::Outcome;
use toolbooth_engine::RunMode;
use toolbooth_engine::studio::{CallSearch, Move};
use toolbooth_tests::{Api, Reply, SECRET, crm, files_holding, merged};

use crate::Desk;
use crate::rehearsal::{call, values};

#[tokio::test]
async fn a_cancelled_call_is_logged_wherever_it_was_made() {
    let api = Api::start().await;
    api.on("/x", [Reply::new(200, "{}").after(Duration::from_hours(1))]);
    let service = json!({ "auth": { "type": "bearer", "credential": "key" }, "timeoutSeconds": 120 });
    let project = crm(&api.url, &service, &json!({ "dynamicParams": [{ "name": "note" }] }));
    let desk =
        Desk::new(&merged(project, &json!({ "scenarios": [{ "name": "s", "steps": [{ "call": "crm.act" }] }] })));
    let cancel = async |test, count| {
        while api.received().len() < count {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        desk.studio.cancel(test);
    };
    let (studio, draft, input) = (&desk.studio, desk.draft(), values("note", SECRET));
    assert_eq!(tokio::join!(studio.send("pane", &draft, &input, None), cancel("pane", 1)).0, Err(Message::Cancelled));
    assert!(tokio::join!(studio.run_scenarios(RunMode::Live, None, true), cancel("scenarios", 2)).0.is_err());
    studio.rehearse(serde_json::from_str(&call("crm.act", &values("note", "n")).to_string()).unwrap()).await.unwrap();
    let stopped = tokio::join!(studio.rehearse(Move::Continue), cancel("rehearsal", 3)).0.unwrap().stopped;
    assert_eq!(stopped, Some(Message::Cancelled));

    let rows = studio.search_calls("", None).unwrap();
    assert_eq!(rows.len(), 3);
    for detail in rows.iter().map(|row| studio.call_detail(row.id).unwrap()) {
        assert_eq!((detail.error, detail.request.is_some()), (vec![Message::Cancelled], true));
    }
    assert_eq!(files_holding(desk.folder.path(), "canary").len(), 0);
}

#[tokio::test]
async fn the_search_knows_the_names_that_the_window_shows() {
    let api = Api::start().await;
    api.on("/x", [Reply::new(200, "{}"), Reply::new(418, "{}")]);
    let action = json!({ "name": "Chercher les réparations" });
    let desk = Desk::new(&crm(&api.url, &json!({ "name": "L’atelier" }), &action));
    desk.send().await;
    desk.send().await;
    let found =
        |search: CallSearch| desk.studio.search_calls(search, None).unwrap().iter().map(|it| it.id).collect::<Vec<_>>();
    for text in ["les RÉPARATIONS", "reparation", "atelier", "crm.act"] {
        assert_eq!(found(text.into()), [2, 1], "{text}");
    }
    assert_eq!((found("200 OK".into()), found("stock".into()), found("§".into())), (vec![1], vec![], vec![]));
    assert_eq!(found(CallSearch { text: "Échec".into(), outcomes: vec![Outcome::Failed] }), [2]);
}
