use serde_json::json;
use toolbooth_convert::import::Destination;
use toolbooth_core::project::{Auth, Project};

use crate::{Imported, import, import_into};

pub fn document(rest: &str) -> Imported {
    import(&format!("openapi: 3.0.3\ninfo: {{title: Shop}}\nservers: [{{url: 'https://shop.test/v1/'}}]\n{rest}"))
}

#[test]
fn swagger_has_no_doubled_slash_and_its_body_is_spread() {
    let imported = import(
        "
swagger: 2.0
host: shop.test
basePath: /
paths:
  /bikes:
    post:
      parameters:
        - {in: body, name: bike, schema: {$ref: '#/definitions/Bike'}}
        - {in: query, name: tags, type: array, items: {type: string}}
    put:
      parameters:
        - {in: formData, name: sizes, type: array, collectionFormat: multi, required: true}
        - {in: formData, name: photo, type: file}
definitions:
  Bike: {required: [brand], properties: {brand: {type: string, enum: [a, b], description: Maker}}}",
    );
    let expected = r#"POST https://shop.test/bikes?tags=x,y | content-type: application/json | {"brand":"a"}"#;
    assert_eq!(imported.sent(0, json!({ "brand": "a", "tags": ["x", "y"] })), expected);
    assert_eq!(imported.schema(0)["required"], json!(["brand"]));
    assert_eq!(
        imported.schema(0)["properties"]["brand"],
        json!({ "type": "string", "description": "Maker", "enum": ["a", "b"] })
    );
    assert!(imported.sent(1, json!({ "sizes": [1, 2] })).ends_with("urlencoded | sizes=1&sizes=2"));
    assert_eq!(imported.notes(1), ["file_upload"]);
}

#[test]
fn each_operation_gets_its_own_server_and_sign_in() {
    let imported = document(
        "
security: [{key: []}]
paths:
  /a: {get: {}, post: {security: []}, put: {parameters: [{in: header, name: x-key}]}}
  /b:
    servers: [{url: 'https://{tenant}.example.com', variables: {tenant: {default: acme}}}]
    get: {security: [{login: []}, {machine: [read]}]}
    put: {security: [{machine: [write]}]}
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
    login: {type: http, scheme: basic}
    machine: {type: oauth2, flows: {clientCredentials: {tokenUrl: /token}}}",
    );
    assert_eq!(imported.sent(0, json!({})), "GET https://shop.test/v1/a | x-key: SECRET");
    assert_eq!(imported.sent(1, json!({})), "POST https://shop.test/v1/a | content-type: application/json | {}");
    assert_eq!(imported.action(2).dynamic_params, []);
    let service = imported.project.service("shop_acme_example_com").unwrap();
    let Auth::OAuth(oauth) = &service.auth else { panic!("{service:?}") };
    assert_eq!(service.base_url, "https://acme.example.com");
    assert_eq!((&*oauth.token_url, &*oauth.scope), ("https://acme.example.com/token", "read write"));
}

#[test]
fn a_relative_server_asks_for_the_base_url() {
    let source = "openapi: 3.1.0\nservers: [{url: /api/v3}]\npaths: {/a: {get: {}}}";
    assert_eq!(import(source).notes(0), ["no_base_url"]);
    for base_url in ["https://shop.test", "https://shop.test/api/v3/"] {
        let destination = Destination { base_url: base_url.into(), ..Destination::default() };
        let imported = import_into(Project { format_version: 1, ..Project::default() }, source, &destination);
        assert_eq!(imported.sent(0, json!({})), "GET https://shop.test/api/v3/a");
    }
}

#[test]
fn parameters_keep_their_place_and_their_style() {
    let imported = document(
        "
paths:
  /a/{id}/{undeclared}:
    parameters: [{$ref: '#/components/parameters/an%20id'}, {in: query, name: id, schema: {type: boolean}}]
    get:
      parameters:
        - {in: query, name: id, schema: {type: string}}
        - {in: query, name: csv, explode: false, schema: {type: array}}
        - {in: query, name: pipes, style: pipeDelimited, schema: {type: array}}
        - {in: query, name: deep, style: deepObject, schema: {type: object}}
        - {in: query, name: spread, schema: {properties: {limit: {type: integer}}}}
        - {in: query, name: 'page[size]', schema: {type: integer}}
        - {in: cookie, name: lang}
components:
  parameters:
    an id: {in: path, name: id, style: matrix, schema: {type: integer}}",
    );
    let arguments = json!({
        "id": 7, "undeclared": "u", "id_query": "q", "csv": [1, 2], "pipes": "1|2", "deep": { "a": 1 },
        "limit": 3, "page_size": 4, "Cookie": "lang=fr",
    });
    let query = "id=q&csv=1,2&pipes=1%7C2&deep%5Ba%5D=1&limit=3&page%5Bsize%5D=4";
    assert_eq!(imported.sent(0, arguments), format!("GET https://shop.test/v1/a/;id=7/u?{query} | cookie: lang=fr"));
}

#[test]
fn ids_are_distinct_and_stable() {
    let long = "x".repeat(79);
    let (a, b) =
        (format!("  /a: {{get: {{operationId: {long}a}}}}\n"), format!("  /b: {{get: {{operationId: {long}b}}}}\n"));
    let (both, alone) =
        (document(&format!("paths:\n{a}{b}  /c/{{id}}: {{get: {{}}}}")), document(&format!("paths:\n{b}")));
    assert_ne!(both.action(0).id, both.action(1).id);
    assert_eq!((&both.action(1).id, both.action(1).id.len()), (&alone.action(0).id, 64));
    assert_eq!(both.action(2).id, "get_c_id");
}

#[test]
fn example_answers_become_saved_responses() {
    let imported = document(
        "
paths:
  /a:
    get:
      responses:
        404: {content: {application/json: {examples: {gone: {value: {error: gone}}}}}}
        200: {content: {application/json: {example: {price: 19.90, zip: 0612, access_token: canary}}}}
        201: {content: {application/json: {schema: {items: {properties: {n: {example: 812345678901234567901234}}}}}}}",
    );
    let saved: Vec<_> =
        imported.action(0).shared.saved_responses.iter().map(|each| (&*each.name, each.status, &*each.body)).collect();
    let expected = [
        ("200", 200, r#"{"price":19.90,"zip":"0612","access_token":"[redacted]"}"#),
        ("201", 201, r#"[{"n":812345678901234567901234}]"#),
        ("gone", 404, r#"{"error":"gone"}"#),
    ];
    assert_eq!(saved, expected);
}
