//! The text that puts a board into a course page, a slide or a notebook.

use std::fmt::Write;

use crate::Result;
use crate::link::Link;
use crate::text::excerpt;

/// What an iframe needs for Present and for the Copy buttons.
const ALLOW: &str = r#"allow="fullscreen; clipboard-write""#;

/// A kind of host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Snippet {
    /// Any page or learning platform, and Markdown that goes through pandoc.
    Iframe,
    /// A page that may run scripts.
    Element,
    /// A plain link.
    Markdown,
    /// A whole reveal.js slide.
    Reveal,
    /// A Python cell.
    Jupyter,
}

impl Snippet {
    /// Every kind, with its name.
    pub const ALL: [(Self, &str); 5] = [
        (Self::Iframe, "iframe"),
        (Self::Element, "element"),
        (Self::Markdown, "markdown"),
        (Self::Reveal, "reveal"),
        (Self::Jupyter, "jupyter"),
    ];
}

/// A board at an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Embed {
    page: String,
    fragment: String,
    title: String,
}

impl Embed {
    /// `link` on the stepboard page at `base`, which may be relative. `title` may be any text.
    pub fn new(base: &str, link: &Link, title: &str) -> Result<Self> {
        Ok(Self { page: page_address(base)?, fragment: link.to_string(), title: inert(title) })
    }

    /// The whole link.
    pub fn address(&self) -> String {
        format!("{}{}", self.page, self.fragment)
    }

    /// The text to paste.
    pub fn snippet(&self, host: Snippet) -> String {
        let Self { title, .. } = self;
        let address = self.address();
        // Without `data-external`, pandoc's --embed-resources drops the fragment.
        let iframe = |size: &str| {
            let source = address.replace('&', "&amp;");
            format!(
                r#"<iframe src="{source}" title="{title}" {size} style="border:0" {ALLOW} data-external="1"></iframe>"#
            )
        };
        match host {
            Snippet::Iframe => iframe(r#"width="100%" height="640""#),
            Snippet::Reveal => {
                format!("<section>\n  {}\n</section>", iframe(r#"width="960" height="640""#))
            }
            Snippet::Markdown => format!("[{title}]({address})"),
            Snippet::Element => format!(
                "<script src=\"{}stepboard.js\"></script>\n<step-board link=\"{}\" role=\"group\" aria-label=\"{title}\"></step-board>",
                self.folder().replace('&', "&amp;"),
                self.fragment.replace('&', "&amp;")
            ),
            Snippet::Jupyter => format!(
                "from IPython.display import IFrame\nIFrame(\"{address}\", \"100%\", 640,\n       extras=['title=\"{title}\"', '{ALLOW}'])"
            ),
        }
    }

    fn folder(&self) -> &str {
        let path = self.page.split('?').next().unwrap_or_default();
        &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
    }
}

/// `base` without its fragment, with every sign that could end it in some host percent-encoded.
fn page_address(base: &str) -> Result<String> {
    let base = base.trim().split('#').next().unwrap_or_default();
    let start = base.split(['/', '?']).next().unwrap_or_default();
    let known = ["http:", "https:", "file:"].iter().any(|name| name.eq_ignore_ascii_case(start));
    // A first word such as `example.edu` is a host whose scheme was left out, not a folder.
    let is_host = start.trim_matches('.').contains('.') && !start.ends_with(".html");
    if !known && (start.contains(':') || is_host) {
        return Err(error!(
            "“{base}” is not the address of a page: it should start with https://.",
            base = excerpt(base)
        ));
    }
    let mut page = String::new();
    for byte in base.bytes() {
        if byte.is_ascii_alphanumeric() || b"-._~:/?@!&+,;=%[]".contains(&byte) {
            page.push(byte.into());
        } else {
            let _ = write!(page, "%{byte:02X}");
        }
    }
    let last = page.rsplit('/').next().unwrap_or_default();
    // A folder's name may have a dot too, as in ~j.smith.
    let endings = [".html", ".htm", ".xhtml", ".shtml", ".php", ".asp", ".aspx", ".jsp"];
    let is_page = endings.iter().any(|ending| last.to_ascii_lowercase().ends_with(ending));
    let is_bare_host = known && page.matches('/').count() == 2;
    if !page.contains('?') && !last.is_empty() && (is_bare_host || !is_page) {
        page.push('/');
    }
    Ok(page)
}

/// One line of `text` that HTML, Markdown, a Python string and a site's templates all leave as it is.
fn inert(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.trim().chars() {
        if "&<>\"'\\`*_[]{}$|~^@".contains(letter) {
            let _ = write!(safe, "&#{};", u32::from(letter));
        } else {
            safe.push(if letter.is_control() { ' ' } else { letter });
        }
    }
    safe
}
