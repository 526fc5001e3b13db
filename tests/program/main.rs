//! Students' programs: how a recording is read, played, bound to a board and judged.

mod playing;
mod students;

use std::io::Write;
use std::process::{Command, Stdio};

/// The recording of a Python program, made by the page's own tracer under `python3`.
fn record(source: &str, stdin: &str, most_lines: u32) -> Vec<u8> {
    let mut python = Command::new("python3")
        .args(["-B", "tests/program/record.py", &most_lines.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("python3 is on the path");
    let program = serde_json::json!({ "source": source, "stdin": stdin }).to_string();
    python.stdin.take().unwrap().write_all(program.as_bytes()).unwrap();
    python.wait_with_output().unwrap().stdout
}
