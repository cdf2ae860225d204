//! Holds the API to its OpenAPI document. Every answer in these tests passes through [`check`].

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::client::{Answer, Server};

/// As it is served, with the games' options in it.
static DOCUMENT: LazyLock<Value> = LazyLock::new(|| Server::start(&[]).get(PATH).json());
const PATH: &str = "/api/openapi.json";

fn resolve(value: &Value) -> &Value {
    value["$ref"].as_str().map_or(value, |path| DOCUMENT.pointer(&path[1..]).expect(path))
}

/// Whether `value` fits. A keyword that this does not know is a failure, never passed over.
fn fits(schema: &Value, value: &Value) -> bool {
    let schema = resolve(schema);
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    };
    let each = |list: &Value| list.as_array().cloned().unwrap_or_else(|| vec![list.clone()]);
    let members = || value.as_object().into_iter().flatten();
    schema.as_object().unwrap().iter().all(|(keyword, rule)| match keyword.as_str() {
        "type" => each(rule).contains(&kind.into()),
        "enum" => each(rule).contains(value),
        "minimum" => value.as_f64() >= rule.as_f64(),
        "maximum" => value.as_f64() <= rule.as_f64(),
        "anyOf" => each(rule).iter().any(|option| fits(option, value)),
        "oneOf" => each(rule).iter().filter(|option| fits(option, value)).count() == 1,
        "items" => each(value).iter().all(|item| fits(rule, item)),
        "required" => each(rule).iter().all(|key| value.get(key.as_str().unwrap()).is_some()),
        "properties" => {
            members().all(|(key, member)| rule.get(key).is_none_or(|own| fits(own, member)))
        }
        "additionalProperties" => members().all(|(key, _)| schema["properties"].get(key).is_some()),
        "description" | "examples" | "format" => true,
        unknown => panic!("the checker does not know {unknown}"),
    })
}

pub fn check_schema(schema: &str, value: &Value) {
    assert!(fits(&DOCUMENT["components"]["schemas"][schema], value), "{value}");
}

pub fn check(request: &str, answer: &Answer) {
    let (method, path) = request.split_once(' ').unwrap();
    if !path.starts_with("/api/") || path == PATH {
        return;
    }
    let mut parts: Vec<&str> = path.split('/').collect();
    parts.iter_mut().skip(3).take(1).for_each(|id| *id = "{id}");
    let operation = &DOCUMENT["paths"][parts.join("/")][method.to_lowercase()];
    if operation.is_null() {
        return assert!([404, 405].contains(&answer.status), "{request} is not in the document");
    }
    let response = resolve(&operation["responses"][answer.status.to_string()]);
    assert!(!response.is_null(), "{request} is not said to give {}", answer.status);
    let Some(content) = response.get("content") else { return assert_eq!(answer.body, "") };
    let body = answer.json();
    assert!(
        fits(&content[answer.headers("content-type")[0]]["schema"], &body),
        "{request}: {body}"
    );
    if let Some(code) = body["code"].as_str() {
        let listed = response["description"].as_str().unwrap().contains(&format!("`{code}`"));
        assert!(listed, "{request} is not said to give {code}");
    }
}

#[test]
fn the_server_serves_the_document_and_every_operation_in_it() {
    let server = Server::start(&["--max-streams", "0"]);
    let members = &DOCUMENT["components"]["schemas"]["NewMatch"]["properties"];
    for game in server.get("/api/games").json()["games"].as_array().unwrap() {
        for key in game["options"].as_array().unwrap() {
            assert!(members[key.as_str().unwrap()]["description"].is_string(), "{key}");
        }
    }
    assert!(fits(&members["width"], &15.into()) && !fits(&members["width"], &16.into()));
    let game = server.open(json!({ "game": "hangman" }));
    for (path, methods) in DOCUMENT["paths"].as_object().unwrap() {
        for method in ["get", "post", "put", "delete"] {
            let path = path.replace("/api/matches/{id}", &game.path);
            let status = server.send(&format!("{} {path}", method.to_uppercase()), &[], "").status;
            let operation = &methods[method];
            assert_eq!(status == 405, operation.is_null(), "{method} {path}");
            let needs_token = operation["security"][0].get("token").is_some();
            assert_eq!(status == 401, needs_token, "{method} {path}");
            assert_ne!(status, 404, "{method} {path}");
        }
    }
}

#[test]
fn the_checker_refuses_what_the_document_does_not_allow() {
    let cell = &DOCUMENT["components"]["schemas"]["Cell"];
    assert!(fits(cell, &json!({ "text": "X", "tone": "first" })));
    for wrong in [
        json!({ "text": "X" }),
        json!({ "text": 1, "tone": "first" }),
        json!({ "text": "X", "tone": "purple" }),
        json!({ "text": "X", "tone": "first", "secret": "crane" }),
    ] {
        assert!(!fits(cell, &wrong), "{wrong}");
    }
}
