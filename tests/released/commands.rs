//! Every released command, flag and JSON field is still there.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use crate::common;

const SNAPSHOTS: [&str; 1] = [include_str!("afcf14d/commands.json")];

#[derive(Deserialize)]
struct Snapshot {
    files: BTreeMap<String, String>,
    commands: Vec<Command>,
    calls: Vec<Call>,
}

#[derive(Deserialize)]
struct Command {
    args: Vec<String>,
    /// As the help starts them: `-o, --output <`, `--diagonal[=` or `--json`.
    flags: Vec<String>,
}

#[derive(Deserialize)]
struct Call {
    args: Vec<String>,
    input: String,
    printed: Value,
}

fn snapshots() -> impl Iterator<Item = Snapshot> {
    SNAPSHOTS.iter().map(|text| serde_json::from_str(text).unwrap())
}

#[test]
fn every_command_has_its_flags() {
    for Command { args, flags } in snapshots().flat_map(|snapshot| snapshot.commands) {
        let asking: Vec<&str> = args.iter().map(String::as_str).chain(["--help"]).collect();
        let help = common::stdout(&asking, "");
        for flag in flags {
            let mut rests = help.lines().filter_map(|line| {
                let line = line.trim_start();
                let without_letter = line.split_once(", ").filter(|(letter, _)| letter.len() == 2);
                line.strip_prefix(&flag).or_else(|| without_letter?.1.strip_prefix(&flag))
            });
            let takes_value = flag.ends_with(['<', '=']);
            let is_whole = |rest: &str| rest.is_empty() || rest.starts_with("  ");
            let is_there =
                rests.any(|rest| takes_value || is_whole(rest) || rest.starts_with("[="));
            assert!(is_there, "{args:?} has lost “{flag}”");
        }
    }
}

/// The first place where `now` lacks a field of `released`, or has another type.
fn lost(released: &Value, now: Option<&Value>) -> Option<String> {
    match (released, now) {
        (Value::Object(fields), Some(Value::Object(now))) => fields
            .iter()
            .find_map(|(name, value)| Some(format!(".{name}{}", lost(value, now.get(name))?))),
        (Value::Array(items), Some(Value::Array(now))) => {
            // A list may be shorter today, as an engine's line may, but not empty.
            let mut items = items.iter().take(now.len().max(1)).enumerate();
            items.find_map(|(at, item)| Some(format!("[{at}]{}", lost(item, now.get(at))?)))
        }
        (_, Some(now)) if std::mem::discriminant(released) == std::mem::discriminant(now) => None,
        (_, Some(now)) => Some(format!(" was {released} and is {now}")),
        (_, None) => Some(" is missing".to_owned()),
    }
}

#[test]
fn every_json_field_keeps_its_name_and_type() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released");
    std::fs::create_dir_all(&folder).unwrap();
    for Snapshot { files, calls, .. } in snapshots() {
        files.iter().for_each(|(name, text)| std::fs::write(folder.join(name), text).unwrap());
        for Call { args, input, printed } in calls {
            let placed = args.iter().map(|arg| {
                let is_file = files.contains_key(arg) || arg.ends_with(".svg");
                if is_file { folder.join(arg).display().to_string() } else { arg.clone() }
            });
            let placed: Vec<String> = placed.collect();
            let now = common::json(&placed.iter().map(String::as_str).collect::<Vec<_>>(), input);
            assert_eq!(lost(&printed, Some(&now.into())), None, "{}", args.join(" "));
        }
    }
}
