//! Snippets, pictures, traces and the golden links, for every puzzle.

#[path = "../common/mod.rs"]
mod common;

mod pictures;
mod snippets;
mod traces;

/// Words that break out of an element, an attribute, a script, a Markdown link or a Python string.
const HOSTILE: &str = r#"</script><img src=x onerror=alert(1)> "q" 'r' ](x) \ {{7}} &amp; 迷宫"#;

/// A path for a file that a test writes.
fn scratch(name: &str) -> String {
    format!("{}/share-{name}", env!("CARGO_TARGET_TMPDIR"))
}
