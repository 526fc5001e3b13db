//! A lesson as a page with live boards.

use super::Lesson;
use crate::Result;
use crate::practice::scorm;
use crate::scene::escape;
use crate::text::{Lang, Text};

/// Where a page gets `stepboard.js`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Script<'a> {
    /// It holds this text of it, and so works offline as one file.
    Inside(&'a str),
    /// From this address. Such a page is for study alone: its exercises ask for no id, and are not
    /// handed in.
    At(&'a str),
}

const STYLE: &str = include_str!("page.css");

impl Lesson {
    /// The lesson as a page. With exercises it is homework, with one hand-in for them all.
    pub fn page(&self, script: Script, lang: Lang) -> Result<String> {
        let (allowed, script, hand_in) = match script {
            Script::Inside(text) if !is_app(text) => {
                return Err(error!("That is not stepboard.js."));
            }
            Script::Inside(text) => ("'unsafe-inline'", format!(">{text}"), self.hand_in(lang)),
            Script::At(address) => {
                ("'self' file:", format!(" defer src=\"{}\">", escape(address)), String::new())
            }
        };
        let body = self.html(|block| {
            let id = if block.id.is_empty() {
                String::new()
            } else {
                format!(" id=\"{}\"", escape(&block.id))
            };
            let link = escape(&block.link().to_string());
            Ok(format!("<step-board{id} link=\"{link}\"></step-board>\n"))
        })?;
        let (tag, title) = (lang.tag(), escape(self.title()));
        Ok(format!(
            r#"<!doctype html>
<html lang="{tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src {allowed} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:; worker-src blob:">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{STYLE}</style>
</head>
<body>
<main>
{body}{hand_in}</main>
<script data-lesson{script}</script>
</body>
</html>
"#
        ))
    }

    /// The lesson as the zip that a course platform imports. `script` is the text of `stepboard.js`.
    pub fn scorm_package(&self, script: &str, lang: Lang) -> Result<Vec<u8>> {
        let id = crc32fast::hash(self.html(|block| Ok(block.link().to_string()))?.as_bytes());
        Ok(scorm::package(id, self.title(), &self.page(Script::Inside(script), lang)?))
    }

    /// What `www/lesson/homework.js` fills in.
    fn hand_in(&self, lang: Lang) -> String {
        if self.exercises().next().is_none() {
            return String::new();
        }
        let say = |text: Text| escape(&text.get(lang));
        let (heading, label) = (
            say(text!("Hand in")),
            say(text!("One hand-in holds your answers to every exercise above.")),
        );
        let (save, mark) =
            (say(text!("Download as a file")), say(text!("For the teacher: mark hand-ins")));
        format!(
            r#"<section class="hand-in">
<h2>{heading}</h2>
<p role="status"></p>
<div hidden><label>{label}<textarea readonly rows="4"></textarea></label><button type="button">{save}</button></div>
<details><summary>{mark}</summary><input type="file" multiple aria-label="{mark}"><output></output></details>
</section>
"#
        )
    }
}

/// Whether `script` is the element's, and can stand inside a page.
fn is_app(script: &str) -> bool {
    let ends_early =
        ["</script", "<!--"].iter().any(|sign| script.to_ascii_lowercase().contains(sign));
    script.starts_with("(function stepboardScript(") && !ends_early
}
