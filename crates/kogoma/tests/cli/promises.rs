//! What programs rely on. The help and the JSON may gain names, and must never lose one.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{kogoma, output, stdout};

fn commands() -> Vec<String> {
    let help = output(&["-h"]);
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let entries =
        listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names = entries.filter_map(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").map(str::to_owned).collect()
}

#[test]
fn every_command_has_examples_and_completions() {
    let completions = output(&["completions", "bash"]);
    assert!(commands().contains(&"perft".to_owned()));
    for command in commands() {
        assert!(output(&[&command, "--help"]).contains("Examples:"), "{command}");
        assert!(completions.contains(&command), "{command}");
    }
}

/// Each argument's names, its default and each of its values.
fn promised(help: &str) -> BTreeSet<String> {
    let (_, listed) = help.split_once("Usage:").unwrap();
    let mut entries = Vec::<String>::new();
    for line in listed.lines().take_while(|line| *line != "Examples:") {
        let is_start = ["  -", "      --", "  [", "  <"].iter().any(|it| line.starts_with(it));
        match entries.last_mut() {
            _ if is_start => entries.push(line.trim().into()),
            Some(entry) => *entry += &format!(" {}", line.trim()),
            None => {}
        }
    }
    let mut promised = BTreeSet::new();
    for entry in &entries {
        let names = entry.split("  ").next().unwrap().split([' ', ',']);
        let names: Vec<_> = names.filter(|name| name.starts_with('-')).collect();
        let within = |label| entry.split_once(label).and_then(|it| it.1.split(']').next());
        let default =
            within("[default: ").filter(|it| !it.contains(' ')).map(|it| format!("={it}"));
        let values = within("[possible values: ").into_iter().flat_map(|it| it.split(", "));
        let facts = names.iter().copied().chain(values).chain(default.as_deref());
        promised.extend(facts.map(|fact| format!("{} {fact}", names.last().unwrap_or(&""))));
    }
    promised
}

#[test]
fn every_released_flag_stands_with_its_default_and_its_values() {
    let mut count = 0;
    for section in include_str!("released-help.txt").split("$ kogoma ").skip(1) {
        let (line, released) = section.split_once('\n').unwrap();
        let lost = &promised(released) - &promised(&output(&Vec::from_iter(line.split(' '))));
        assert!(lost.is_empty(), "{line}: {lost:?}");
        count += promised(released).len();
    }
    assert!(count > 250, "{count}");
}

/// Adds the path and type of every value. The keys of a tally are data, and are left out.
fn add_fields(value: &Value, path: &str, fields: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(object) if !path.ends_with(".endings") => {
            let add = |(key, value)| add_fields(value, &format!("{path}.{key}"), fields);
            return object.iter().for_each(add);
        }
        Value::Array(items) if !items.is_empty() => {
            return items.iter().for_each(|item| add_fields(item, &format!("{path}[]"), fields));
        }
        Value::Object(_) => "object",
        Value::Array(_) => "array",
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    fields.insert(format!("  {path}: {kind}\n"));
}

#[test]
fn the_json_fields_are_as_released() {
    const LESSON: &str = "k2/3/3/2K_b_RP";
    const MATE: &str = "4k4/9/4P4/9/9/9/9/9/4K4_b_G";
    const GAME: &str = "position startpos moves 2c2b 2a2b 2d2c 2b2c";
    let (home, study) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut text = String::new();
    for line in [
        "variants",
        "show startpos_moves_2c2b_2a2b_2d2c_2b2c",
        "probe",
        "inspect -",
        "review -",
        "puzzles --count 1 --seed 1",
        &format!("analyse {MATE} --depth 1"),
        &format!("mate {MATE}"),
        "bench --variant minishogi --depth 1",
        "match level:1 random --games 2 --seed 1 --sprt",
        &format!("solve {LESSON}"),
        &format!("verify {LESSON}"),
        "tables",
        "census --variant heian-8x8 --rule bare-king=off --material KGvK",
        "study --variant minishogi --games 8 --nodes 1 --seed 1 --output STUDY",
        "study report STUDY",
    ] {
        let word =
            |word: &str| word.replace('_', " ").replace("STUDY", study.path().to_str().unwrap());
        let mut command = kogoma(&[]);
        command.args(line.split(' ').map(word)).arg("--json").write_stdin(GAME);
        if ["solve", "verify", "tables", "census"].iter().any(|name| line.starts_with(name)) {
            command.env("KOGOMA_HOME", home.path());
        }
        let mut fields = BTreeSet::new();
        add_fields(&stdout(&command.assert().success()).parse().unwrap(), "", &mut fields);
        text += &format!("{}\n{}", line.replace('_', " "), String::from_iter(fields));
    }
    insta::assert_snapshot!("json", text);
}
