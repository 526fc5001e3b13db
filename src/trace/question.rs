//! What a student is asked about the next step.

use crate::grid::Cell;
use crate::text::Text;

/// A question whose answer is the next step. Answers are short strings, so that they can be stored.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// What is asked. It must not give the answer away.
    pub prompt: Text,
    /// How it is answered.
    pub form: Form,
    /// A right answer, spelt as a student's would be.
    pub answer: String,
}

/// The way a question is answered.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Form {
    /// By picking a cell of the board, or typing it. The answer is `row,col`.
    Cell,
    /// By picking one of these (answer, label) pairs.
    Choice(Vec<(String, Text)>),
    /// By typing, in the shape of this hint.
    Typed(Text),
    /// By marking some of this many leaves of a tree. The answer is like `5-6 9`, or `0` for none.
    Leaves(usize),
}

impl Question {
    /// A question answered by a cell.
    pub(crate) fn cell(prompt: Text, answer: Cell) -> Self {
        Self { prompt, form: Form::Cell, answer: answer.to_string() }
    }
}
