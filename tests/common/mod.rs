//! What the integration tests share.
#![allow(dead_code, reason = "each test binary uses its own part of this module")]

pub mod tree;

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use proptest::test_runner::{Config, RngSeed};

/// A path in the corpus. Tests that call this are marked `#[ignore = "needs STEPBOARD_CORPUS"]`.
pub fn corpus(path: &str) -> PathBuf {
    let root = std::env::var_os("STEPBOARD_CORPUS").expect("STEPBOARD_CORPUS names the corpus");
    Path::new(&root).join(path)
}

/// The rows of a tab-separated corpus table, keyed by its header.
pub fn table(path: &str) -> Vec<HashMap<String, String>> {
    let text = std::fs::read_to_string(corpus(path)).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<String> = lines.next().unwrap().collect();
    let rows: Vec<_> = lines.map(|line| header.iter().cloned().zip(line).collect()).collect();
    assert!(!rows.is_empty(), "{path} has no rows");
    rows
}

/// Settings for a property test that tries the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Runs the command line with `input` on standard input.
pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_stepboard"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that needs no input may exit before reading it.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

/// What a command that must succeed prints.
pub fn stdout(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = run(args, input);
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The objects that a command prints with `--json`.
pub fn json(args: &[&str], input: impl AsRef<[u8]>) -> Vec<serde_json::Value> {
    let printed = stdout(&[args, &["--json"]].concat(), input);
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The message of a command that must refuse its input.
pub fn refusal(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = run(args, input);
    assert_eq!(output.status.code(), Some(2), "{args:?} was not refused");
    String::from_utf8(output.stderr).unwrap()
}
