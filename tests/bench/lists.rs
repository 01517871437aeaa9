//! How a call's cost grows with its answer.

use serde_json::{Value, json};
use toolbooth_core::limits;
use toolbooth_tests::crm;

use crate::report::{Comparison, Report, Unit};
use crate::scratch::{PROJECT, Scratch, milliseconds};
use crate::server::Server;

const CALL: [&str; 4] = ["call", PROJECT, "crm.act", "--json"];
/// Every item has the same length.
const ITEM_BYTES: usize = 53;

pub fn measure(report: &mut Report) {
    let mapped = json!({ "mappings": mappings() });
    let (long, short) = (answering(&list(100_000), &mapped), answering(&list(10_000), &mapped));
    let call = |scratch: &Scratch| milliseconds(&mut scratch.toolbooth(&CALL));
    let growth = Comparison::of(7, || call(&long), || call(&short));
    report.ratio("A mapped list of 100,000 items, against 10,000", &growth, Unit::Milliseconds, 13.0);

    let mut memory = Comparison::default();
    let largest = answering(&list_of_bytes(limits::ANSWER_BYTES), &mapped);
    memory.add(
        largest.milliseconds_and_mebibytes(&CALL).1,
        f64::from(u16::try_from(limits::ANSWER_BYTES / limits::MIB).unwrap()),
    );
    report.ratio("Peak memory for the largest such list, against its size", &memory, Unit::Mebibytes, 15.0);
}

fn answering(json: &str, action: &Value) -> Scratch {
    Scratch::with_project(&crm(&Server::start(json).url, &json!({}), action))
}

/// Two fields with clean-ups, and one hidden in every item.
pub fn mappings() -> Value {
    let fields = json!([
        { "path": "$.brand", "label": "brand", "cleanup": "lowercase" },
        { "path": "$.price", "label": "price", "cleanup": "numberFr" },
    ]);
    json!([
        { "path": "$.data[*]", "variable": "parts", "items": fields },
        { "path": "$.data[*].code", "variable": "code", "hideFromModel": true },
    ])
}

pub fn list_of_bytes(bytes: usize) -> String {
    list(bytes / ITEM_BYTES - 1)
}

fn list(items: usize) -> String {
    let item = |index| format!(r#"{{"brand":"BOSCH","price":{},"code":"c{index:08}"}}"#, 1_000_000 + index);
    assert_eq!(item(0).len() + ",".len(), ITEM_BYTES);
    format!(r#"{{"data":[{}]}}"#, (0..items).map(item).collect::<Vec<_>>().join(","))
}
