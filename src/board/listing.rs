//! The chosen algorithm as a real program, in place of its pseudocode.

use super::Board;
use crate::Result;
use crate::listing::Language;
use crate::panel::{Body, Panel};
use crate::text::Text;

/// The value of the option `code` that asks for no program.
pub(super) const PSEUDOCODE: &str = "pseudocode";

impl Board {
    /// The chosen algorithm as a whole program for this board and its options, in `python`,
    /// `java`, `cpp` or `c`; or why there is none.
    pub fn code(&self, language: &str) -> Result<String> {
        let language = Language::read("language", language)?;
        let listing = self.puzzle.listing(self.algorithm.name);
        if let Some(program) = listing.and_then(|listing| listing.write(language)) {
            return Ok(program?.text);
        }
        let mut names: Vec<_> = (self.kind().algorithms)().iter().map(|about| about.name).collect();
        names.retain(|name| self.languages_of(name).contains(&language));
        Err(error!(
            "There is no {language} program for “{name}”. These have one: {names}.",
            language = language.title(),
            name = self.algorithm.name,
            names = Text::list(names)
        ))
    }

    /// The languages in which the algorithm called `name` is written.
    pub(crate) fn languages_of(&self, name: &str) -> Vec<Language> {
        self.puzzle.listing(name).map(|listing| listing.languages()).unwrap_or_default()
    }

    /// The language that the option `code` asks for.
    pub(crate) fn language(&self) -> Option<Language> {
        Language::read("code", self.look.get("code")?).ok()
    }

    /// What `panel` shows if it is the pseudocode, and the option `code` asks for a program that
    /// this algorithm has.
    pub(super) fn program_for(&self, panel: &Panel) -> Option<Body> {
        let Body::Code { lit, .. } = panel.body else { return None };
        let language = self.language()?;
        Some(match self.puzzle.listing(self.algorithm.name)?.write(language)? {
            Ok(program) => Body::Source {
                lit: lit.map(|line| program.lines_of(line)).unwrap_or_default(),
                text: program.text,
                faulty: Vec::new(),
            },
            Err(why) => Body::Prose { paragraphs: vec![why.text()] },
        })
    }
}
