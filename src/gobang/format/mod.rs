//! Gobang files: telling their format from their content, reading them and writing them.

mod binary;
mod c5;
pub(crate) mod grid;
mod lists;
pub(crate) mod numbers;
pub(crate) mod payload;
mod psq;
pub(crate) mod sgf;
pub(crate) mod sparse;
mod symbols;
pub(crate) mod tree;

use super::rules::game::at_move;
use super::{Game, Outcome, Position, Rule, Stone};
use crate::Result;
use crate::grid::Cell;
use crate::puzzle::Format;
use crate::source::{Reading, Source, code};
use crate::text::{Text, excerpt};

const MOST_GAMES: usize = 5000;

pub(crate) const FORMATS: &[Format] = &[
    Format { name: "sparse", title: phrase!("Sparse array"), file: "save.txt" },
    Format { name: "grid", title: phrase!("Dense array"), file: "board.txt" },
    Format { name: "pos", title: phrase!("Moves (pos)"), file: "game.pos" },
    Format { name: "psq", title: phrase!("Piskvork (psq)"), file: "game.psq" },
    Format { name: "sgf", title: phrase!("SGF, with variations"), file: "game.sgf" },
];

/// What a file held.
#[derive(Default)]
pub(crate) struct File {
    /// At least one, each at the end of its main line.
    pub games: Vec<Game>,
    pub notes: Vec<Text>,
    /// Whether its points are counted from the centre, and so stay there on a board of another size.
    pub centred: bool,
    pub reading: Reading,
}

impl File {
    /// Adds a game. One that plays on past its end under its rule gets a rule that allows it.
    fn add(&mut self, mut game: Game) -> Result<()> {
        if self.games.len() == MOST_GAMES {
            let most = MOST_GAMES;
            return Err(error!("A file holds at most {most} games.", most));
        }
        let stated = game.setup().rule();
        for rule in [stated, Rule::Standard, Rule::Freestyle] {
            game.set_rule(rule);
            game = game.at_end();
            if game.tree()[game.cursor()].chosen.is_none() {
                if rule != stated && self.games.is_empty() {
                    self.notes.push(text!(
                        "The game would have ended earlier under {stated} rules, so it is read as {rule}.",
                        stated,
                        rule
                    ));
                }
                self.games.push(game);
                return Ok(());
            }
        }
        game.set_rule(stated);
        let cause = error!("the game was already over.");
        Err(at_move(game.at_end().moves().len() + 1, &cause))
    }

    fn of_stones((position, reading): (Position, Reading)) -> Self {
        let [black, white] = Stone::ALL.map(|side| position.count(side));
        let game = Game::from_stones(position);
        let note = game.outcome().is_none().then(|| text!(
            "The file holds no move order. With {black} black and {white} white {white|stone|stones}, {side} is taken to move next.",
            black,
            white,
            side = game.turn()
        ));
        Self { games: vec![game], notes: note.into_iter().collect(), centred: false, reading }
    }
}

pub(crate) fn recognises(source: &Source) -> bool {
    let text = &*source.text;
    let is_array = || {
        let rows = numbers::rows(text).unwrap_or_default();
        sparse::recognises(&rows) || grid::has_both_colours(&rows)
    };
    let is_program = || {
        let code = code::scan(text, too_large).ok()?;
        let (position, _) = symbols::read(symbols::in_code(&code)?.ok()?, source, &code).ok()?;
        Some(grid::is_a_game(&position))
    };
    matches!(binary::rows(source), Ok(Some(_)))
        || c5::recognises(text)
        || (sgf::start(text).is_some() && !is_loop(text))
        || psq::recognises(text)
        || lists::is_pos(text)
        || lists::is_offsets(text)
        || is_array()
        || is_program() == Some(true)
}

/// Whether what looks like the start of SGF is C's `for (;`.
fn is_loop(text: &str) -> bool {
    sgf::start(text).is_some_and(|at| text[..at].trim_end().ends_with("for"))
}

fn too_large() -> crate::Error {
    error!("The array is too large for a gobang board.")
}

/// The rows of numbers in a text or a binary file.
pub(crate) fn rows(source: &Source) -> Result<Vec<numbers::Row>> {
    binary::rows(source)?.map_or_else(|| numbers::rows(&source.text), Ok)
}

pub(crate) fn read(source: &Source) -> Result<File> {
    let text = &*source.text;
    if let Some(rows) = binary::rows(source)? {
        return Ok(File::of_stones((of_numbers(&rows)?.0, Reading::default())));
    } else if c5::recognises(text) {
        return c5::read(text);
    } else if sgf::start(text).is_some() && !is_loop(text) {
        return sgf::read(text);
    } else if psq::recognises(text) {
        return psq::read(text);
    }
    let code = code::scan(text, too_large).unwrap_or_default();
    let numbered = numbers::rows(text).and_then(|rows| of_numbers(&rows));
    let is_printed = |line: &str| line.starts_with(|first: char| first.is_ascii_digit());
    let found = match (symbols::in_code(&code), numbered) {
        // A printout may show a dense array beside the sparse one, and it is the sparse that counts.
        (_, Ok((position, rows))) if sparse::recognises(&rows) && code.declared.is_empty() => {
            symbols::of_position(&position, &rows)
        }
        (Some(found), _) => found?,
        _ if lists::is_pos(text) => return lists::read_pos(text),
        _ if lists::is_offsets(text) => return lists::read_offsets(text),
        (None, numbered) => match symbols::in_drawing(text) {
            Some(found) => found,
            None if numbered.is_err() && code.is_program && !text.lines().any(is_printed) => {
                return Err(code::no_board());
            }
            None => numbered.map(|(position, rows)| symbols::of_position(&position, &rows))?,
        },
    };
    symbols::read(found, source, &code).map(File::of_stones)
}

/// The position in a sparse or a dense array of 0, 1 and 2, with the rows that gave it.
fn of_numbers(rows: &[numbers::Row]) -> Result<(Position, Vec<numbers::Row>)> {
    if rows.is_empty() {
        return Err(error!(
            "No gobang board was found. Open a sparse array, a grid of 0, 1 and 2, moves such as h8 i9, or a psq or SGF file."
        ));
    }
    Ok(match sparse::without_grids(rows).filter(|_| !grid::is_small(rows)) {
        Some(rows) => (sparse::read(&rows)?, rows),
        None => (grid::read(rows)?, rows.to_vec()),
    })
}

pub(crate) fn write(game: &Game, format: &str) -> Result<String> {
    let position = game.position();
    Ok(match format {
        "sparse" => sparse::text(&sparse::triples(position)),
        "grid" => grid::text(position),
        "pos" => lists::write_pos(position, &alternating(game)?),
        "psq" => psq::write(position, &alternating(game)?),
        "sgf" => sgf::write(game),
        _ => {
            return Err(error!(
                "“{format}” is not a gobang format. Choose sparse, grid, pos, psq or sgf.",
                format = excerpt(format)
            ));
        }
    })
}

/// Moves by turns, black first, that reach the game's position: the set-up stones, then its own.
fn alternating(game: &Game) -> Result<Vec<Cell>> {
    let position = game.position();
    let mut stones: Vec<Cell> = game.setup().stones().map(|(cell, _)| cell).collect();
    if let Some(Outcome::Five { line, .. }) = game.setup().outcome() {
        // The stone that ends the game must come last.
        stones.retain(|&cell| cell != line[2]);
        stones.push(line[2]);
    }
    stones.extend(game.moves());
    let mut sides = Stone::ALL
        .map(|side| stones.iter().filter(move |&&cell| position.stone(cell) == Some(side)));
    let mut replayed = Game::new(position.cleared(position.size())?, Stone::Black);
    while sides[replayed.turn() as usize].next().is_some_and(|&cell| replayed.play(cell).is_ok()) {}
    if replayed.position() != position
        || (game.outcome().is_none() && replayed.turn() != game.turn())
    {
        return Err(error!(
            "This format lists moves by turns, black first, which cannot give this position. Use SGF or a sparse array."
        ));
    }
    Ok(replayed.moves())
}

/// An empty board for a file that states its rows and columns.
fn board(rows: i64, cols: i64) -> Result<Position> {
    match u16::try_from(rows) {
        Ok(size) if rows == cols => Position::new(size, Rule::default()),
        _ => Err(error!(
            "A gobang board is square, from 3×3 to 20×20, but this one is {rows}×{cols}.",
            rows, cols
        )),
    }
}

/// The cell in row `row` and column `col`, counted from 0, if the board has it.
pub(crate) fn cell_on(position: &Position, row: i64, col: i64) -> Option<Cell> {
    let cell = Cell::new(row.try_into().ok()?, col.try_into().ok()?);
    position.grid().contains(cell).then_some(cell)
}

fn off_board(written: &str, position: &Position) -> crate::Error {
    error!(
        "The point {point} is off the {size}×{size} board.",
        point = excerpt(written),
        size = position.size()
    )
}

fn stone_of(value: i64) -> Result<Stone> {
    match value {
        1 => Ok(Stone::Black),
        2 => Ok(Stone::White),
        _ => Err(symbols::no_stone(&value.to_string())),
    }
}
