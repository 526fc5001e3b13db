//! The programs in `students/`, which are model-written and model-labelled. Each is correct, and
//! ends in comments that say what it is and how to vary it:
//!
//! ```text
//! is: PUZZLE ALGORITHM              with - for none
//! stdin: TEXT
//! fine: OLD => NEW                  a change that leaves it correct
//! bug: OLD => NEW | WORDS [| CODE]  one that is found with these words, on the line of CODE or OLD
//! ```

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use stepboard::program::{Program, Report};
use stepboard::source::Source;
use stepboard::text::Lang;

fn run(file: &Path, source: &str, stdin: &str) -> Report {
    let recording = match file.extension().unwrap() == "py" {
        true => crate::record(source, stdin, 8000),
        false => record_with_node(file, source, stdin),
    };
    Program::recorded(&Source::from_bytes(&recording).unwrap()).unwrap().report(Lang::En)
}

fn record_with_node(file: &Path, source: &str, stdin: &str) -> Vec<u8> {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file.file_name().unwrap());
    let (input, recording) = (program.with_extension("in"), program.with_extension("jsonl"));
    fs::write(&program, source).unwrap();
    fs::write(&input, stdin).unwrap();
    let mut node = Command::new("node");
    node.args(["scripts/serve.js", "run"]).arg(program).arg("--stdin").arg(input);
    assert!(node.arg("-o").arg(&recording).output().unwrap().status.success());
    fs::read(recording).unwrap()
}

/// What is not as the comments of `file` say.
fn surprises(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let (source, notes) = text.split_at(text.find("# is: ").or(text.find("// is: ")).unwrap());
    let notes = notes.lines().map(|note| note.split_once(' ').unwrap().1.split_once(": ").unwrap());
    let notes: Vec<(&str, String)> =
        notes.map(|(key, it)| (key, it.replace("\\n", "\n"))).collect();
    let stdin = notes.iter().find(|note| note.0 == "stdin").map_or("", |note| &note.1);
    let mut surprises = Vec::new();
    for (key, note) in notes.iter().filter(|note| note.0 != "stdin") {
        let parts: Vec<&str> = note.split(" | ").collect();
        let (old, new) = parts[0].split_once(" => ").unwrap_or_default();
        let line = source[..source.find(parts.get(2).unwrap_or(&old)).unwrap()].split('\n').count();
        let report = run(file, &source.replacen(old, new, 1), stdin);
        let names = [report.puzzle, report.algorithm].map(|name| name.unwrap_or("-")).join(" ");
        let is_as_said = match report.findings.first() {
            Some(first) => *key == "bug" && first.line == line && first.text.contains(parts[1]),
            None => *key != "bug" && names == notes[0].1,
        };
        if !is_as_said {
            surprises.push(format!("{}, {note}: {names} {:?}", file.display(), report.findings));
        }
    }
    surprises
}

fn check_all(are_python: bool) {
    let files = fs::read_dir("tests/program/students").unwrap().map(|file| file.unwrap().path());
    let files: Vec<PathBuf> =
        files.filter(|it| (it.extension().unwrap() == "py") == are_python).collect();
    assert!(!files.is_empty());
    let surprises: Vec<String> = files.iter().flat_map(|file| surprises(file)).collect();
    assert!(surprises.is_empty(), "{surprises:#?}");
}

#[test]
fn python_programs_are_bound_and_their_bugs_placed() {
    check_all(true);
}

#[test]
#[ignore = "takes minutes, and needs `npm run build` and a JDK"]
fn programs_in_other_languages_are_bound_and_their_bugs_placed() {
    check_all(false);
}
