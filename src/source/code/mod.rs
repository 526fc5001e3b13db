//! What a program's source says of a board. No language is parsed and nothing is run: one pass
//! over the tokens finds arrays that are written out, constants, and simple assignments.

mod declared;
mod literals;
mod statements;
mod tokens;

use super::grid::Grid;
use crate::{Error, Result};
use literals::Literals;
use statements::Statements;
use tokens::Token;

pub(crate) use declared::Declared;

/// The most comments and strings, and the most constants, that are kept as evidence.
const MOST_CLUES: usize = 5000;

/// What was found in source code.
#[derive(Default)]
pub(crate) struct Code<'a> {
    /// The arrays that are written out, in order. Those of three dimensions come apart.
    pub arrays: Vec<Grid>,
    /// The arrays that are made empty, with what is then assigned to their cells.
    pub declared: Vec<Declared<'a>>,
    /// Strings of many lines, each with its first line.
    pub blocks: Vec<(usize, &'a str)>,
    /// The first value of each variable, and whether it is declared never to change.
    pub values: Vec<(&'a str, String, bool)>,
    /// Comments and other words for people.
    pub remarks: Vec<&'a str>,
    /// The words beside a `case 1:` or an `a[i][j] == 1`, with the value tested.
    pub branches: Vec<(String, &'a str)>,
    /// Whether it has words that only a program would.
    pub is_program: bool,
}

/// Whether a text has the brackets or quotes that any array needs.
pub(crate) fn has_syntax(text: &str) -> bool {
    text.contains(['[', '{', '(', '"', '\'', '`', '“'])
}

/// Scans `text`. An array of more than 4,096 rows or columns ends it at once, with `too_large`.
pub(crate) fn scan(text: &str, too_large: fn() -> Error) -> Result<Code<'_>> {
    let mut code = Code::default();
    if !has_syntax(text) {
        return Ok(code);
    }
    let (mut statements, mut literals) = (Statements::default(), Literals::new(too_large));
    for (line, token) in tokens::tokens(text) {
        statements.take(line, token, &mut code);
        literals.take(line, token, &statements)?;
        match token {
            Token::Word("main" | "def" | "class" | "function" | "import") => code.is_program = true,
            _ if code.remarks.len() > MOST_CLUES => {}
            Token::Comment(words) => code.remarks.push(words),
            Token::Quoted(words) if words.contains(char::is_alphabetic) => code.remarks.push(words),
            Token::Block(words) => {
                code.remarks.push(words);
                code.blocks.push((line, words));
            }
            _ => {}
        }
    }
    statements.end(&mut code);
    code.arrays = literals.finish()?;
    for array in code.declared.iter_mut().filter(|array| array.rows == 0) {
        if let Some(grid) = code.arrays.iter().find(|grid| grid.name == array.name) {
            array.start_as(grid);
        }
    }
    Ok(code)
}

/// The refusal of a program in which nothing could be a board.
pub(crate) fn no_board() -> Error {
    error!(
        "No board is written out in this source code. Run the program, and paste the board that it prints."
    )
}
