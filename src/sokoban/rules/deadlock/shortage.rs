//! Boxes that compete for too few goals.

use crate::sokoban::rules::floor::{Course, Square, State, Table, for_each_side};

/// No box is ever on square 0, a corner of the board.
const NONE: Square = 0;

/// The work after which the remaining boxes get the benefit of the doubt. Only huge levels need it.
const EFFORT: u64 = 500_000;

/// Gives boxes goals one by one, displacing earlier ones if need be, with frozen boxes as walls.
pub struct Shortage {
    is_open: Table<bool>,
    /// The box that has been given each goal.
    owner: Table<Square>,
    /// For each square found, the box that can get there.
    finder: Table<Square>,
    /// For each box, the goal that it has been given.
    goal_of: Table<Square>,
    found: Vec<Square>,
    rivals: Vec<Square>,
}

impl Shortage {
    pub fn new(course: &Course) -> Self {
        Self {
            is_open: Table::of(&course.floor.squares),
            owner: Table::filled(NONE),
            finder: Table::filled(NONE),
            goal_of: Table::filled(NONE),
            found: Vec::new(),
            rivals: Vec::new(),
        }
    }

    /// Some boxes that can reach fewer goals than they number, and those goals.
    pub fn find(
        &mut self,
        course: &Course,
        state: &State,
        frozen: &[Square],
    ) -> Option<(&[Square], Vec<Square>)> {
        frozen.iter().for_each(|&square| self.is_open[square] = false);
        for &goal in &course.floor.goals {
            self.owner[goal] = if state.has_box(goal) { goal } else { NONE };
        }
        for &square in state.boxes() {
            self.goal_of[square] = if course.is_target[square] { square } else { NONE };
        }
        let deadline = course.floor.work() + EFFORT;
        let loose = state.boxes().iter().filter(|&&square| !course.is_target[square]);
        let mut loose = loose.take_while(|_| course.floor.work() < deadline);
        let is_short = loose.any(|&square| !self.give_goal(course, square));
        frozen.iter().for_each(|&square| self.is_open[square] = true);
        is_short.then(|| {
            let goals = self.rivals[1..].iter().map(|&rival| self.goal_of[rival]);
            (&self.rivals[..], goals.collect())
        })
    }

    fn give_goal(&mut self, course: &Course, first: Square) -> bool {
        self.found.drain(..).for_each(|square| self.finder[square] = NONE);
        self.rivals.clear();
        self.rivals.push(first);
        let (mut tried, mut taken) = (0, 0);
        while let Some(&rival) = self.rivals.get(tried) {
            tried += 1;
            self.note(rival, rival);
            while let Some(&square) = self.found.get(taken) {
                taken += 1;
                course.floor.spend(2);
                if course.is_target[square] {
                    match self.owner[square] {
                        NONE => {
                            self.hand_over(square);
                            return true;
                        }
                        owner => self.rivals.push(owner),
                    }
                }
                let around = course.floor.around(square);
                for_each_side(
                    #[inline(always)]
                    |side| {
                        let (worker, to) = (around[side], around[(side + 2) % 4]);
                        if self.is_open[worker]
                            & self.is_open[to]
                            & course.is_live[to]
                            & (self.finder[to] == NONE)
                        {
                            self.note(to, rival);
                        }
                    },
                );
            }
        }
        false
    }

    fn note(&mut self, square: Square, finder: Square) {
        if self.finder[square] == NONE {
            self.finder[square] = finder;
            self.found.push(square);
        }
    }

    /// Gives `goal` to the box that found it, that box's old goal to its finder, and so on.
    fn hand_over(&mut self, mut goal: Square) {
        while goal != NONE {
            let finder = self.finder[goal];
            self.owner[goal] = finder;
            goal = std::mem::replace(&mut self.goal_of[finder], goal);
        }
    }
}
