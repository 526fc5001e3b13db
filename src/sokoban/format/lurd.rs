//! LURD, the notation for moves: a letter a step, with capitals for pushes.

use std::fmt;

use crate::grid::Direction;
use crate::sokoban::{Level, Move, Position};
use crate::{Error, Result};

/// The most moves that [`read`] accepts, once counts and groups are written out.
pub const MAX_MOVES: usize = 1_000_000;

/// Moves that the rules have replayed to a solved board.
///
/// ```
/// use stepboard::sokoban::{Level, Solution, lurd};
///
/// let level: Level = "#######\n#@ $ .#\n#######".parse()?;
/// let solution = Solution::verify(&level, level.start(), &lurd::read("3r")?)?;
/// assert_eq!((solution.to_string().as_str(), solution.pushes()), ("rRR", 2));
/// # Ok::<(), stepboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Vec<Move>);

impl Solution {
    /// Replays `steps` from `start`, and accepts them if they leave every box on a goal.
    pub fn verify(level: &Level, start: &Position, steps: &[Direction]) -> Result<Self> {
        let (moves, end) = replay(level, start, steps)?;
        match end.boxes().iter().filter(|&&cell| !level.is_goal(cell)).count() {
            0 => Ok(Self(moves)),
            left => Err(error!(
                "The moves are legal, but leave {left} {left|box|boxes} off the goals.",
                left
            )),
        }
    }

    /// Every move, pushes included.
    pub fn moves(&self) -> &[Move] {
        &self.0
    }

    /// How many of the moves are pushes.
    pub fn pushes(&self) -> usize {
        self.0.iter().filter(|made| made.push).count()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&write(&self.0))
    }
}

/// Reads plain or run-length LURD, such as `rrUU`, `2r2U` or `2(rU)`.
///
/// Case is ignored, since the board decides what is a push, and so is white space.
pub fn read(written: &str) -> Result<Vec<Direction>> {
    let mut reader = Reader::default();
    let mut place = (1, 1);
    for (line, letters) in (1..).zip(written.trim_start_matches('\u{feff}').lines()) {
        for (column, letter) in (1..).zip(letters.chars()) {
            if !letter.is_whitespace() {
                place = (line, column);
                reader.take(letter).map_err(|error| error.at(line, column))?;
            }
        }
    }
    reader.finish().map_err(|error| error.at(place.0, place.1))
}

/// Writes plain LURD.
pub fn write(moves: &[Move]) -> String {
    moves.iter().map(|made| made.letter()).collect()
}

/// Plays `steps` from `start`: the moves that they are, and the position that they lead to.
pub fn replay(
    level: &Level,
    start: &Position,
    steps: &[Direction],
) -> Result<(Vec<Move>, Position)> {
    let mut position = start.clone();
    let mut moves = Vec::with_capacity(steps.len());
    for &direction in steps {
        moves.push(position.step(level, direction).map_err(|refusal| {
            error!(
                "Step {step} ({direction} from {cell}) is illegal. {refusal}",
                step = moves.len() + 1,
                direction,
                cell = position.worker(),
                refusal
            )
        })?);
    }
    Ok((moves, position))
}

#[derive(Default)]
struct Reader {
    steps: Vec<Direction>,
    count: Option<usize>,
    /// For each open bracket, where its steps start and how often they are played.
    groups: Vec<(usize, usize)>,
}

impl Reader {
    fn take(&mut self, letter: char) -> Result<()> {
        if let Some(digit) = letter.to_digit(10) {
            let count = self.count.unwrap_or(0) * 10 + digit as usize;
            self.count = Some(count);
            return if count > MAX_MOVES { Err(too_long()) } else { Ok(()) };
        }
        let count = self.count.take();
        let times = count.unwrap_or(1);
        if times == 0 {
            return Err(error!("A count must be 1 or more."));
        }
        match (letter, Direction::from_letter(letter)) {
            (_, Some(direction)) => {
                self.steps.push(direction);
                self.repeat(self.steps.len() - 1, times)
            }
            ('(', _) => {
                self.groups.push((self.steps.len(), times));
                Ok(())
            }
            (')', _) if count.is_some() => Err(idle_count()),
            (')', _) => {
                let unopened = || error!("This “)” closes no “(”.");
                let (first, times) = self.groups.pop().ok_or_else(unopened)?;
                self.repeat(first, times)
            }
            _ => Err(error!(
                "“{letter}” is not a move. Use l, u, r and d.",
                letter = if letter.is_control() { '\u{fffd}' } else { letter }
            )),
        }
    }

    /// Makes the steps from `first` on happen `times` times in all.
    fn repeat(&mut self, first: usize, times: usize) -> Result<()> {
        let end = self.steps.len();
        let total = (end - first).saturating_mul(times).saturating_add(first);
        if total > MAX_MOVES {
            return Err(too_long());
        }
        while self.steps.len() < total {
            self.steps.extend_from_within(first..end);
        }
        Ok(())
    }

    fn finish(self) -> Result<Vec<Direction>> {
        if self.count.is_some() {
            Err(idle_count())
        } else if self.groups.is_empty() {
            Ok(self.steps)
        } else {
            Err(error!("A “(” is never closed."))
        }
    }
}

fn idle_count() -> Error {
    error!("A count has no move after it.")
}

fn too_long() -> Error {
    error!("There are more than {most} moves, which is the limit.", most = MAX_MOVES)
}
