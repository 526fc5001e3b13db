//! The moves made by hand, and how they compare with the fewest.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::Result;
use crate::hanoi::{Move, Solution, Task, Towers};
use crate::text::Text;

/// The best way on from some position: a solution, and how many of its moves are behind.
#[derive(Clone)]
pub(crate) struct Outlook {
    pub solution: Solution,
    behind: u128,
}

impl Outlook {
    pub fn left(&self) -> u128 {
        self.solution.length() - self.behind
    }

    pub fn next(&self) -> Option<Move> {
        self.solution.nth(self.behind + 1).map(|(step, _)| step)
    }
}

/// What is worked out from the moves made, once, since on many pegs it takes a search.
#[derive(Default)]
struct Known {
    outlook: OnceCell<Result<Outlook>>,
    first_wasted: OnceCell<Option<usize>>,
}

#[derive(Clone)]
pub(crate) struct History {
    pub task: Task,
    /// The moves made, then those taken back.
    moves: Rc<Vec<Move>>,
    made: usize,
    now: Towers,
    best: Rc<OnceCell<Result<Solution>>>,
    known: Rc<Known>,
}

impl History {
    /// `moves` must be legal from the start.
    pub fn with_moves(task: Task, moves: Vec<Move>) -> Self {
        let (best, known) = (Rc::default(), Rc::default());
        let mut history =
            Self { task, moves: Rc::new(moves), made: 0, now: task.start, best, known };
        history.go_to(usize::MAX);
        history
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.made]
    }

    pub fn now(&self) -> Towers {
        self.now
    }

    pub fn is_solved(&self) -> bool {
        self.now == self.task.goal
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    pub fn position_after(&self, made: usize) -> Towers {
        let mut towers = self.task.start;
        self.moves[..made].iter().for_each(|&step| towers.make(step));
        towers
    }

    /// Takes moves back, or makes them again, until `made` are made.
    pub fn go_to(&mut self, made: usize) {
        self.made = made.min(self.moves.len());
        self.now = self.position_after(self.made);
        self.known = Rc::default();
    }

    pub fn push(&mut self, step: Move) {
        let wasted = self.known.first_wasted.get().copied().flatten();
        let moves = Rc::make_mut(&mut self.moves);
        moves.truncate(self.made);
        moves.push(step);
        self.go_to(self.made + 1);
        if wasted.is_some() {
            self.known.first_wasted.get_or_init(|| wasted);
        }
    }

    /// The best solution from the start.
    pub fn best(&self) -> Result<&Solution> {
        self.best.get_or_init(|| Solution::find(&self.task)).as_ref().map_err(Clone::clone)
    }

    pub fn outlook(&self) -> Result<&Outlook> {
        self.known
            .outlook
            .get_or_init(|| self.outlook_after(self.made))
            .as_ref()
            .map_err(Clone::clone)
    }

    fn outlook_after(&self, made: usize) -> Result<Outlook> {
        let (towers, behind) = (self.position_after(made), made as u128);
        match self.best() {
            // Staying on the best route needs no search, and so works past the search's limit.
            Ok(best) if behind <= best.length() && best.after(behind).0 == towers => {
                Ok(Outlook { solution: best.clone(), behind })
            }
            _ => {
                Ok(Outlook { solution: Solution::find(&self.task.starting_at(towers))?, behind: 0 })
            }
        }
    }

    /// The number of the first move that brought the goal no nearer, if it can be told.
    pub fn first_wasted(&self) -> Option<usize> {
        *self.known.first_wasted.get_or_init(|| {
            let fewest = self.best().ok()?.length();
            if self.made as u128 + self.outlook().ok()?.left() <= fewest {
                return None;
            }
            // A wasted move is never made up for, so the first can be found by halving.
            let (mut clean, mut wasted) = (0, self.made);
            while wasted - clean > 1 {
                let middle = clean.midpoint(wasted);
                match middle as u128 + self.outlook_after(middle).ok()?.left() > fewest {
                    true => wasted = middle,
                    false => clean = middle,
                }
            }
            Some(wasted)
        })
    }

    /// A sentence that points out the first wasted move, if there is one.
    pub fn waste_report(&self) -> Text {
        let Some(number) = self.first_wasted() else { return Text::default() };
        let better = self.outlook_after(number - 1).ok().and_then(|outlook| outlook.next());
        let wasted = text!(
            "[[Move {number}]] ({step}) [[is the first wasted]].",
            number,
            step = self.moves[number - 1].phrase()
        );
        wasted.then(match better {
            Some(step) => text!("The shortest way moves {step}.", step = step.phrase()),
            None => text!("The goal had been reached."),
        })
    }
}
