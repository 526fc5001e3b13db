//! An algorithm as a whole program in a real language, for the board on show.
//!
//! The programs are files in each puzzle's `algorithms/code/`, written as `template.rs` describes.

mod template;

use crate::Result;
use crate::puzzle::options::read_choice;
use crate::trace::Pseudocode;

pub(crate) use template::{Blanks, Filled};

/// The most rows, and the most columns, that a program holds. Java compiles not many more.
const LONGEST_SIDE: u16 = 64;

/// One text in several languages, each under its file's extension.
pub(crate) type Files = &'static [(&'static str, &'static str)];

/// The [`Files`] with this name, beside the file that asks for them.
macro_rules! files {
    ($name:literal: $($extension:literal)+) => {
        &[$(($extension, include_str!(concat!($name, ".", $extension)))),+]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Python,
    Java,
    Cpp,
    C,
}

impl Language {
    const ALL: [Self; 4] = [Self::Python, Self::Java, Self::Cpp, Self::C];

    /// Reads the value of the option called `option`.
    pub fn read(option: &str, written: &str) -> Result<Self> {
        Ok(Self::ALL[read_choice(option, written, &Self::ALL.map(Self::name))?])
    }

    pub fn name(self) -> &'static str {
        ["python", "java", "cpp", "c"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Python", "Java", "C++", "C"][self as usize]
    }

    fn among(self, files: Files) -> Option<&'static str> {
        let extension = ["py", "java", "cpp", "c"][self as usize];
        files.iter().find(|file| file.0 == extension).map(|file| file.1)
    }
}

/// Puts a board and its options in, or says why they are beyond the program.
type Fill<'a> = dyn Fn(&mut Blanks) -> Result<()> + 'a;

/// An algorithm's programs. Nothing is worked out until one is written.
pub struct Listing<'a> {
    files: Files,
    /// The names of the lines of its pseudocode.
    lines: &'static [&'static str],
    fill: Box<Fill<'a>>,
}

impl<'a> Listing<'a> {
    pub(crate) fn new<Line: Pseudocode>(
        files: Files,
        fill: impl Fn(&mut Blanks) -> Result<()> + 'a,
    ) -> Self {
        Self { files, lines: Line::NAMES, fill: Box::new(fill) }
    }

    pub(crate) fn languages(&self) -> Vec<Language> {
        Language::ALL.into_iter().filter(|language| language.among(self.files).is_some()).collect()
    }

    /// The program in `language`, if there is one.
    pub(crate) fn write(&self, language: Language) -> Option<Result<Filled>> {
        let template = language.among(self.files)?;
        let mut blanks = Blanks::new(language);
        Some((self.fill)(&mut blanks).map(|()| blanks.fill(template, self.lines)))
    }
}
