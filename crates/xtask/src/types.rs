//! The page's TypeScript types, from the schemas by which the operations describe themselves.
//!
//! The generators on npm either need an older TypeScript than the page's, or lose the types' names.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::{Context, Result, bail};
use kogoma_api::app::{Error, Operation};
use serde_json::Value;
use utoipa::{PartialSchema, ToSchema};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../kogoma-web/api.d.ts");

/// Write the page's types to crates/kogoma-web/api.d.ts
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<()> {
        std::fs::write(FILE, declarations()?).with_context(|| format!("cannot write {FILE}"))
    }
}

fn declarations() -> Result<String> {
    let mut text = String::from("// Made from kogoma-api's types by `cargo xtask types`.\n\n");
    let (mut schemas, mut requests) = (vec![(Error::name().into(), Error::schema())], Vec::new());
    Error::schemas(&mut schemas);
    text += "export type Operations = {\n";
    for operation in Operation::all() {
        let [request, answer] = operation.describe(&mut schemas);
        writeln!(text, "  /** {} */", operation.summary())?;
        writeln!(text, "  {:?}: {{ request: {request}; answer: {answer} }};", operation.name())?;
        requests.push(request);
    }
    text += "};\n";
    requests.extend(kogoma_club::schemas(&mut schemas));

    let mut named = BTreeMap::new();
    for (name, schema) in schemas {
        let schema = serde_json::to_value(schema)?;
        if named.insert(name.clone(), schema.clone()).is_some_and(|other| other != schema) {
            bail!("two types are called {name}; rename one");
        }
    }
    let mut asked = BTreeSet::new();
    while let Some(name) = requests.pop() {
        if let Some(schema) = named.get(&name).filter(|_| asked.insert(name)) {
            requests.extend(references(schema));
        }
    }
    for (name, schema) in &named {
        let writer = Writer { is_answer: !asked.contains(name), indent: String::new() };
        let body = writer.type_of(schema).with_context(|| format!("in the schema of {name}"))?;
        write!(text, "\n{}export type {name} = {body};\n", writer.comment(schema))?;
    }
    Ok(text)
}

fn reference(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

fn references(schema: &Value) -> Vec<String> {
    let within: Vec<_> = match schema {
        Value::Array(items) => items.iter().collect(),
        Value::Object(fields) => fields.values().collect(),
        _ => Vec::new(),
    };
    reference(schema)
        .map(Into::into)
        .into_iter()
        .chain(within.into_iter().flat_map(references))
        .collect()
}

struct Writer {
    /// What is only ever answered has all of its nullable fields, which a request may leave out.
    is_answer: bool,
    indent: String,
}

impl Writer {
    fn comment(&self, schema: &Value) -> String {
        let comment = |text: &str| format!("{}/** {} */\n", self.indent, text.replace('\n', " "));
        schema["description"].as_str().map(comment).unwrap_or_default()
    }

    fn type_of(&self, schema: &Value) -> Result<String> {
        let list = |key: &str| schema[key].as_array();
        if let Some(name) = reference(schema) {
            Ok(name.into())
        } else if let Some(words) = list("enum") {
            Ok(words.iter().map(Value::to_string).collect::<Vec<_>>().join(" | "))
        } else if let Some(parts) = list("allOf") {
            join(parts, " & ", |part| self.operand(part))
        } else if let Some(choices) = list("oneOf").or(list("anyOf")) {
            join(choices, " | ", |choice| self.type_of(choice))
        } else if let Some(kinds) = list("type") {
            join(kinds, " | ", |kind| self.of_kind(kind, schema))
        } else {
            self.of_kind(&schema["type"], schema)
        }
    }

    /// The type, in brackets unless it binds tightly.
    fn operand(&self, schema: &Value) -> Result<String> {
        let is_loose =
            ["enum", "allOf", "oneOf", "anyOf", "type"].iter().any(|&key| schema[key].is_array());
        self.type_of(schema).map(|text| if is_loose { format!("({text})") } else { text })
    }

    fn of_kind(&self, kind: &Value, schema: &Value) -> Result<String> {
        Ok(match kind.as_str() {
            None => "unknown".into(),
            Some("integer") => "number".into(),
            Some(plain @ ("number" | "string" | "boolean" | "null")) => plain.into(),
            Some("array") => match schema["prefixItems"].as_array() {
                Some(items) => format!("[{}]", join(items, ", ", |item| self.type_of(item))?),
                None => format!("{}[]", self.operand(&schema["items"])?),
            },
            Some("object") => self.object(schema)?,
            Some(other) => bail!("JSON has no type {other}"),
        })
    }

    fn object(&self, schema: &Value) -> Result<String> {
        let Some(fields) = schema["properties"].as_object() else {
            let key =
                schema.get("propertyNames").map_or(Ok("string".into()), |it| self.type_of(it));
            return Ok(format!(
                "Record<{}, {}>",
                key?,
                self.type_of(&schema["additionalProperties"])?
            ));
        };
        let inner = Self { indent: format!("{}  ", self.indent), ..*self };
        let mut text = String::from("{\n");
        for (name, field) in fields {
            let is_required = schema["required"]
                .as_array()
                .is_some_and(|all| all.contains(&name.as_str().into()));
            let mark = if is_required || self.is_answer && is_nullable(field) { "" } else { "?" };
            let (comment, indent) = (inner.comment(field), &inner.indent);
            writeln!(text, "{comment}{indent}{name}{mark}: {};", inner.type_of(field)?)?;
        }
        Ok(text + &self.indent + "}")
    }
}

fn is_nullable(schema: &Value) -> bool {
    let any = |key: &str, test: fn(&Value) -> bool| {
        schema[key].as_array().is_some_and(|all| all.iter().any(test))
    };
    any("type", |kind| kind == "null") || any("oneOf", |choice| choice["type"] == "null")
}

fn join(
    parts: &[Value],
    between: &str,
    write: impl Fn(&Value) -> Result<String>,
) -> Result<String> {
    Ok(parts.iter().map(write).collect::<Result<Vec<_>>>()?.join(between))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_page_has_the_types_of_the_operations() {
        let (committed, made) = (std::fs::read_to_string(FILE).unwrap(), declarations().unwrap());
        assert!(committed.lines().eq(made.lines()), "api.d.ts is stale; run `cargo xtask types`");
    }

    #[test]
    fn a_request_may_leave_out_what_an_answer_gives_as_null() {
        let sides = json!({"type": "array", "items": {"enum": ["sente", "gote"]}});
        let fields = json!({"plies": {"type": ["integer", "null"]}, "sides": sides});
        let schema = json!({"type": "object", "properties": fields});
        let written =
            |is_answer| Writer { is_answer, indent: String::new() }.type_of(&schema).unwrap();
        assert_eq!(
            written(true),
            "{\n  plies: number | null;\n  sides?: (\"sente\" | \"gote\")[];\n}"
        );
        assert!(written(false).contains("plies?: number | null;"));
    }
}
