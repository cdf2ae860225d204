//! The games and their options, as JSON.

use parlour_engine::setting::{Kind, Setting};
use parlour_engine::{Catalog, GameInfo};
use serde_json::{Map, Value, json};

/// Each game of the catalog, with a description of each of its options.
pub fn list(catalog: &Catalog) -> Vec<Value> {
    let described = |game: GameInfo| {
        let mut json = json!(game);
        json["settings"] = game.settings().map(|setting| describe(&setting)).collect();
        json
    };
    catalog.games().map(described).collect()
}

fn describe(setting: &Setting) -> Value {
    let Setting { key, label, help, secret, .. } = setting;
    let mut json = json!({ "key": key, "label": label, "help": help, "secret": secret });
    json["default"] = default(setting);
    json["kind"] = match setting.kind {
        Kind::Flag => "flag",
        Kind::Number { min, max } => {
            (json["min"], json["max"]) = (min.into(), (max < usize::MAX).then_some(max).into());
            "number"
        }
        Kind::Choice(choices) => {
            json["choices"] = choices.into();
            "choice"
        }
        Kind::Word => "word",
        Kind::Date => "date",
        Kind::List => "list",
        Kind::Grid => "grid",
        _ => "text",
    }
    .into();
    json
}

fn default(setting: &Setting) -> Value {
    match setting.kind {
        Kind::Flag => false.into(),
        Kind::Number { .. } => setting.default.and_then(|text| text.parse::<usize>().ok()).into(),
        _ => setting.default.into(),
    }
}

/// A JSON Schema for each option of any game, by its key.
pub fn schemas(catalog: &Catalog) -> Map<String, Value> {
    let merged = |(key, uses): (&str, Vec<(GameInfo, Setting)>)| {
        let mut schemas: Vec<Value> = Vec::new();
        for schema in uses.iter().map(|(_, setting)| schema(setting)) {
            schemas.extend(Some(schema).filter(|schema| !schemas.contains(schema)));
        }
        let mut schema =
            if schemas.len() == 1 { schemas.remove(0) } else { json!({ "anyOf": schemas }) };
        schema["description"] = parlour_play::options::describe(&uses).into();
        (key.to_owned(), schema)
    };
    parlour_play::options::all(catalog).into_iter().map(merged).collect()
}

fn schema(setting: &Setting) -> Value {
    match setting.kind {
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Number { min, max: usize::MAX } => json!({ "type": "integer", "minimum": min }),
        Kind::Number { min, max } => json!({ "type": "integer", "minimum": min, "maximum": max }),
        Kind::Choice(choices) => json!({ "type": "string", "enum": choices }),
        Kind::Date => json!({ "type": "string", "format": "date" }),
        Kind::List => json!({ "type": "array", "items": { "type": "string" } }),
        Kind::Word | Kind::Grid => json!({ "type": "string" }),
        _ => json!({ "type": ["string", "number", "boolean"] }),
    }
}
