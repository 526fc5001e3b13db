//! Positions that can no longer be solved, and why.

mod corral;
mod freeze;
mod sealed;
mod shortage;

pub(crate) use corral::Corrals;
pub(crate) use freeze::Freeze;
pub(crate) use sealed::Sealed;
pub(crate) use shortage::Shortage;

use super::floor::{Course, Floor, State, Way};
use crate::grid::Cell;
use crate::sokoban::{Level, Position};
use crate::text::{Lang, Text, Words};

/// The work that all sealed areas of one position may take: a few milliseconds.
const EFFORT: u64 = 600_000;

/// A proof that a position has no solution.
///
/// ```
/// use stepboard::grid::Cell;
/// use stepboard::sokoban::{Deadlock, Level};
///
/// let level: Level = "#####\n#$@.#\n#####".parse()?;
/// let deadlock = Deadlock::find(&level, level.start());
/// assert_eq!(deadlock, Some(Deadlock::DeadSquare { cell: Cell::new(1, 1) }));
/// # Ok::<(), stepboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deadlock {
    /// A box stands where it could reach no goal even on an empty board.
    DeadSquare {
        /// The box.
        cell: Cell,
    },
    /// Boxes hold each other in place, and not all of them are on goals.
    Frozen {
        /// The boxes.
        boxes: Vec<Cell>,
    },
    /// Some boxes can reach fewer goals than they number.
    TooFewGoals {
        /// The boxes.
        boxes: Vec<Cell>,
        /// All the goals that they can reach.
        goals: Vec<Cell>,
    },
    /// Boxes shut the worker out of an area, and every way to move them ends in a deadlock.
    SealedArea {
        /// The boxes around the area.
        boxes: Vec<Cell>,
        /// The floor that the worker cannot reach.
        area: Vec<Cell>,
    },
}

impl Deadlock {
    /// The simplest deadlock in `position`. `None` does not prove that there is a solution.
    pub fn find(level: &Level, position: &Position) -> Option<Self> {
        let floor = Floor::new(level, position.worker(), &[]);
        let course = Course::new(&floor, Way::Push, &floor.goals);
        let mut state = State::new(&floor);
        state.place(&floor.squares_of(position.boxes()));
        state.walk(&floor, floor.square(position.worker()));

        let on_dead_square = state.boxes().iter().find(|&&square| !course.is_live[square]);
        let on_dead_square = on_dead_square.map(|&square| floor.cell(square));
        if let Some(cell) = on_dead_square.or_else(|| floor.stranded_box(level, position)) {
            return Some(Self::DeadSquare { cell });
        }
        let mut freeze = Freeze::new();
        let frozen = freeze.find(&course, &state, state.boxes()).to_vec();
        if let Some(&lost) = frozen.iter().find(|&&square| !course.is_target[square]) {
            let boxes = floor.cells_of(freeze.find(&course, &state, &[lost]));
            return Some(Self::Frozen { boxes });
        }
        if let Some((boxes, goals)) = Shortage::new(&course).find(&course, &state, &frozen) {
            let (boxes, goals) = (floor.cells_of(boxes), floor.cells_of(&goals));
            return Some(Self::TooFewGoals { boxes, goals });
        }
        Self::find_sealed(&course, &mut state)
    }

    fn find_sealed(course: &Course, state: &mut State) -> Option<Self> {
        let floor = course.floor;
        let regions = state.count_regions(floor) as usize;
        let mut sealed = Sealed::new(course, EFFORT / regions as u64, 1 << 10);
        let deadline = floor.work() + 2 * EFFORT;
        let mut suspects =
            (1..regions).map(Some).chain([None]).take_while(|_| floor.work() < deadline);
        let region = suspects.find(|&region| sealed.is_dead(course, state, region))?;
        let inside = floor.squares.iter().filter(|&&square| {
            state.is_cut_off(square) && region.is_none_or(|it| it == state.region(square))
        });
        let area = inside.map(|&square| floor.cell(square)).collect();
        Some(Self::SealedArea { boxes: floor.cells_of(sealed.fence()), area })
    }

    /// The boxes that are at fault.
    pub fn boxes(&self) -> &[Cell] {
        match self {
            Self::DeadSquare { cell } => std::slice::from_ref(cell),
            Self::Frozen { boxes }
            | Self::TooFewGoals { boxes, .. }
            | Self::SealedArea { boxes, .. } => boxes,
        }
    }

    /// The explanation, in a sentence.
    pub fn text(&self) -> Text {
        let (count, cell) = (self.boxes().len(), self.boxes().first().copied().unwrap_or_default());
        match self {
            Self::DeadSquare { .. } => {
                text!("[[Dead square]]: the box at {cell} can never be pushed to a goal.", cell)
            }
            Self::Frozen { .. } => text!(
                "[[Frozen boxes]]: the box at {cell} is off the goals, and is blocked for good.",
                cell
            ),
            Self::TooFewGoals { goals, .. } if goals.is_empty() => text!(
                "[[Too few goals]]: frozen boxes keep the box at {cell} from every free goal.",
                cell
            ),
            Self::TooFewGoals { goals, .. } => text!(
                "[[Too few goals]]: {count} boxes can reach only {goals} {goals|goal|goals} between them.",
                count,
                goals = goals.len()
            ),
            Self::SealedArea { .. } => text!(
                "[[Sealed area]]: the worker is shut out by {count} {count|box|boxes}, and every way to open the area ends in a deadlock.",
                count
            ),
        }
    }
}

impl Words for Deadlock {
    fn write(&self, lang: Lang, out: &mut String) {
        self.text().write(lang, out);
    }
}
