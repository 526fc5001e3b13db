//! Printing: in the chosen language, and without a panic when the reader has gone.

use std::fmt::Display;
use std::io::Write;
use std::sync::OnceLock;

use anyhow::Result;
use stepboard::link::Link;
use stepboard::source::Reading;
use stepboard::text::{Lang, Text};

static LANG: OnceLock<Lang> = OnceLock::new();

pub fn set_lang(lang: Lang) {
    LANG.get_or_init(|| lang);
}

/// The language of `--lang`.
pub fn lang() -> Lang {
    LANG.get().copied().unwrap_or_default()
}

/// Prints a line, or a `serde_json::Value` on one line.
pub fn line(line: impl Display) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{line}")?)
}

/// Prints a message.
pub fn say(text: &Text) -> Result<()> {
    line(printable(text))
}

/// Prints a message on standard error, where it does not disturb a script.
pub fn note(text: &Text) {
    eprintln!("{}", printable(text));
}

/// Says on standard error how the file called `name` was read, if anything was guessed.
pub fn reading(name: &str, reading: &Reading) {
    if !reading.used.is_empty() {
        note(&reading.report(name));
    }
}

/// The same for a file that was refused, where another legend might mend it.
pub fn refused_reading(name: &str, error: &stepboard::Error) {
    error.reading().into_iter().for_each(|it| reading(name, it));
}

/// A title from a file must not be able to steer the terminal.
fn printable(text: &Text) -> String {
    text.get(lang())
        .replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "")
}

/// Prints a link to the page at `base`.
pub fn link(base: &str, link: &Link, json: bool) -> Result<()> {
    let address = format!("{}{link}", base.split('#').next().unwrap_or_default());
    if json { line(serde_json::json!({ "link": address })) } else { line(address) }
}

/// Prints a file as it is.
pub fn bytes(bytes: &[u8]) -> Result<()> {
    let mut out = std::io::stdout();
    out.write_all(bytes)?;
    Ok(out.flush()?)
}
