//! New levels by reverse play: start solved, pull the boxes away, and let the solver grade it.

use std::collections::HashSet;
use std::ops::{ControlFlow, RangeInclusive};

use super::{Aim, Outcome, Settings};
use crate::Result;
use crate::grid::{Cell, Direction, Size};
use crate::rng::Rng;
use crate::sokoban::rules::floor::{Floor, Square, State, Way};
use crate::sokoban::{Level, Position, Solution, engine};

/// Rooms tried before the nearest miss is accepted.
const ROOMS: usize = 40;
/// Positions kept after each round of pulls.
const BREADTH: usize = 300;

/// What kind of level to make.
///
/// ```
/// use stepboard::sokoban::Recipe;
///
/// let made = Recipe { boxes: 2, side: 7, pushes: 8 }.generate(1)?;
/// assert_eq!((made.level.goals().len(), made.solution.pushes()), (2, 8));
/// # Ok::<(), stepboard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// How many boxes it has.
    pub boxes: usize,
    /// The most rows and columns, walls included.
    pub side: u16,
    /// The fewest pushes that it should take. The level comes as near as the rooms tried allow.
    pub pushes: usize,
}

/// A new level, with a solution proved to have the fewest pushes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The level.
    pub level: Level,
    /// Its grade.
    pub solution: Solution,
}

impl Recipe {
    /// What [`Self::boxes`] may be.
    pub(crate) const BOXES: RangeInclusive<usize> = 1..=5;
    /// What [`Self::side`] may be.
    pub(crate) const SIDES: RangeInclusive<u16> = 7..=12;
    /// What [`Self::pushes`] may be.
    pub(crate) const PUSHES: RangeInclusive<usize> = 1..=60;

    /// Makes a level, the same one for the same seed.
    pub fn generate(self, seed: u64) -> Result<Generated> {
        if !(Self::BOXES.contains(&self.boxes)
            && Self::SIDES.contains(&self.side)
            && Self::PUSHES.contains(&self.pushes))
        {
            return Err(error!(
                "The generator takes 1 to 5 boxes, a side of 7 to 12, and 1 to 60 pushes."
            ));
        }
        let mut rng = Rng::new(seed);
        let mut best: Option<Generated> = None;
        let pushes = |made: &Option<Generated>| made.as_ref().map_or(0, |it| it.solution.pushes());
        for _ in 0..ROOMS {
            let room = self.room(&mut rng);
            let pulled = room.and_then(|solved| self.pull_apart(&solved, &mut rng));
            let made =
                pulled.filter(|(_, pulls)| *pulls > pushes(&best)).and_then(|it| grade(it.0));
            if pushes(&made) > pushes(&best) {
                best = made;
            }
            if pushes(&best) == self.pushes {
                break;
            }
        }
        best.ok_or_else(|| error!("No level was found. Try a larger side."))
    }

    /// A solved level, dug out as small overlapping patches.
    fn room(self, rng: &mut Rng) -> Option<Level> {
        let inside =
            |cell: &Cell| [cell.row, cell.col].iter().all(|it| (1..self.side - 1).contains(it));
        let mut floor = vec![Cell::new(self.side / 2, self.side / 2)];
        let wanted = usize::from(self.side - 2).pow(2) * (55 + rng.below(15) as usize) / 100;
        while floor.len() < wanted {
            let (from, way) = (*rng.choose(&floor)?, *rng.choose(&Direction::ALL)?);
            let (next, side) = (from.toward(way), way.clockwise());
            let patch = match rng.below(3) {
                0 => [next, next.toward(side), from.toward(side)],
                _ => [next, next.toward(way), next.toward(way).toward(way)],
            };
            for cell in patch.into_iter().take_while(inside) {
                if !floor.contains(&cell) {
                    floor.push(cell);
                }
            }
        }
        rng.shuffle(&mut floor);
        let top = floor.iter().map(|cell| cell.row).min()? - 1;
        let left = floor.iter().map(|cell| cell.col).min()? - 1;
        let symbol = |at: Cell| {
            let cell = Cell::new(at.row + top, at.col + left);
            let touches =
                |it: &Cell| it.row.abs_diff(cell.row) <= 1 && it.col.abs_diff(cell.col) <= 1;
            match floor.iter().position(|&it| it == cell) {
                Some(index) if index < self.boxes => '*',
                Some(index) if index == self.boxes => '@',
                None if floor.iter().any(touches) => '#',
                _ => ' ',
            }
        };
        written(Size::new(self.side, self.side), &symbol).parse().ok()
    }

    /// The level as it stands after the most rounds of pulls, up to the pushes wanted, and how many.
    fn pull_apart(self, solved: &Level, rng: &mut Rng) -> Option<(Level, usize)> {
        let floor = Floor::new(solved, solved.start().worker(), &[]);
        let (mut state, mut seen) = (State::new(&floor), HashSet::new());
        let mut keep = |state: &mut State, boxes: Vec<Square>, worker, round: &mut Vec<_>| {
            state.place(&boxes);
            state.walk(&floor, worker);
            if seen.insert(state.position_hash()) {
                round.push((boxes, worker));
            }
        };
        let goals = floor.squares_of(solved.goals());
        let mut round = Vec::new();
        for worker in floor.squares_of(&solved.size().cells().collect::<Vec<_>>()) {
            if !goals.contains(&worker) {
                keep(&mut state, goals.clone(), worker, &mut round);
            }
        }
        let mut deepest = None;
        for pulls in 1..=self.pushes {
            for (boxes, worker) in std::mem::take(&mut round) {
                state.place(&boxes);
                state.walk(&floor, worker);
                let mut legal = Vec::new();
                for (&from, side) in
                    boxes.iter().flat_map(|from| (0..4).map(move |side| (from, side)))
                {
                    let (to, worker) = floor.shift(Way::Pull, from, side);
                    if state.reaches(to) && state.is_free(worker) {
                        legal.push((from, to, worker));
                    }
                }
                for (from, to, worker) in legal {
                    let mut moved: Vec<Square> =
                        boxes.iter().copied().filter(|&it| it != from).collect();
                    moved.insert(moved.partition_point(|&it| it < to), to);
                    keep(&mut state, moved, worker, &mut round);
                }
            }
            rng.shuffle(&mut round);
            round.truncate(BREADTH);
            let at_home = |boxes: &[Square]| boxes.iter().filter(|it| goals.contains(it)).count();
            let Some(freshest) = round.iter().min_by_key(|(boxes, _)| at_home(boxes)) else {
                break;
            };
            deepest = Some((freshest.clone(), pulls));
        }
        let ((boxes, worker), pulls) = deepest?;
        let start = Position::new(floor.cell(worker), floor.cells_of(&boxes));
        Some((solved.xsb(&start).parse().ok()?, pulls))
    }
}

fn grade(level: Level) -> Option<Generated> {
    let settings = Settings { aim: Aim::FewestPushes, ..Settings::default() };
    match engine::solve(&level, level.start(), settings, &mut |_| ControlFlow::Continue(())) {
        Outcome::Solved(solution) => Some(Generated { level, solution }),
        _ => None,
    }
}

fn written(size: Size, symbol: &dyn Fn(Cell) -> char) -> String {
    let row = |row| (0..size.cols).map(move |col| symbol(Cell::new(row, col))).chain(['\n']);
    (0..size.rows).flat_map(row).collect()
}

/// `level` in one of its eight orientations, which are all exactly as hard.
pub(crate) fn turned(level: &Level, orientation: u32) -> Option<Level> {
    let (board, size) = (level.to_string(), level.size());
    let rows: Vec<&[u8]> = board.lines().map(str::as_bytes).collect();
    let has = |bit: u32| orientation >> bit & 1 == 1;
    let symbol = |at: Cell| {
        let (row, col) = if has(2) { (at.col, at.row) } else { (at.row, at.col) };
        let row = if has(1) { size.rows - 1 - row } else { row };
        let col = if has(0) { size.cols - 1 - col } else { col };
        rows[usize::from(row)].get(usize::from(col)).map_or(' ', |&symbol| symbol.into())
    };
    written(if has(2) { Size::new(size.cols, size.rows) } else { size }, &symbol).parse().ok()
}
