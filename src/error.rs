//! What went wrong with a user's input, and where.

use std::fmt;

use crate::source::Reading;
use crate::text::{Lang, Text, Words};

/// The result of reading or acting on a user's input.
pub type Result<T> = std::result::Result<T, Error>;

/// Input that cannot be used: its cause in every language, and its place when it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Detail>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Detail {
    cause: Text,
    line: Option<usize>,
    column: Option<usize>,
    reading: Option<Reading>,
}

impl Error {
    /// An error with no place.
    pub fn new(cause: Text) -> Self {
        Self(Box::new(Detail { cause, line: None, column: None, reading: None }))
    }

    /// Places the error on a line, counted from 1.
    #[must_use]
    pub fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    /// Places the error at a line and a column, both counted from 1.
    #[must_use]
    pub fn at(mut self, line: usize, column: usize) -> Self {
        self.0.column = Some(column);
        self.on_line(line)
    }

    /// Adds how the text was being read, so that the user can correct it.
    #[must_use]
    pub(crate) fn with_reading(mut self, reading: Reading) -> Self {
        self.0.reading = Some(reading);
        self
    }

    /// How the text was being read, if another legend might mend it.
    pub fn reading(&self) -> Option<&Reading> {
        self.0.reading.as_ref()
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The place and the cause, as one message.
    pub fn text(&self) -> Text {
        let Detail { cause, line, column, .. } = &*self.0;
        match (line, column) {
            (Some(line), Some(column)) => {
                text!("Line {line}, column {column}: {cause}", line, column, cause)
            }
            (Some(line), None) => {
                text!("Line {line}: {cause}", line, cause)
            }
            _ => cause.clone(),
        }
    }
}

impl From<Text> for Error {
    fn from(cause: Text) -> Self {
        Self::new(cause)
    }
}

impl Words for Error {
    fn write(&self, lang: Lang, out: &mut String) {
        self.text().write(lang, out);
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(formatter)
    }
}

impl std::error::Error for Error {}

/// An [`Error`] from the arguments of `text!`.
macro_rules! error {
    ($($message:tt)*) => { $crate::Error::new(text!($($message)*)) };
}
