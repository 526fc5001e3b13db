//! The board's side of the engine: Solve, Shorten, Hint and the editor's check.

use std::rc::Rc;

use super::job::{AIMS, MEMORY, Purpose};
use super::{Game, best};
use crate::Result;
use crate::grid::{Cell, Direction};
use crate::puzzle::{Options, Reply, Storage};
use crate::sokoban::format::lurd;
use crate::sokoban::{Level, Move, Position, Solution, Walk};
use crate::text::Text;

pub(crate) const AIM_NAMES: [&str; AIMS.len()] = ["any", "pushes", "moves"];

#[derive(Clone, Default)]
pub(crate) struct Solver {
    /// The place in [`AIMS`] of what Solve looks for.
    pub aim: usize,
    pub task: Option<Task>,
    /// The push that Hint has pointed out.
    pub hint: Option<(Cell, Direction)>,
    /// The solution behind the last hint, so that the next does not lead another way.
    plan: Option<Rc<(Position, Solution)>>,
    /// What the editor's check found.
    pub finding: Option<(bool, Text)>,
}

#[derive(Clone)]
pub(crate) struct Task {
    pub purpose: Purpose,
    request: Rc<str>,
    /// Positions, seconds, megabytes and the lower bound.
    pub figures: [u64; 4],
    pub best: Option<Position>,
}

impl Solver {
    pub fn aiming(aim: usize) -> Self {
        Self { aim, ..Self::default() }
    }

    pub fn request(&self) -> Option<String> {
        self.task.as_ref().map(|task| task.request.to_string())
    }

    pub fn purpose(&self) -> Option<Purpose> {
        self.task.as_ref().map(|task| task.purpose)
    }

    pub fn begin(&mut self, purpose: Purpose, moves: &[Move], board: &str) {
        let request = purpose.request(self.aim, &lurd::write(moves), board).into();
        self.task = Some(Task { purpose, request, figures: [0; 4], best: None });
    }

    pub fn stop(&mut self) {
        (self.task, self.hint) = (None, None);
    }

    pub fn stop_checking(&mut self) {
        self.task.take_if(|task| task.purpose == Purpose::Check);
    }

    /// The next push of the plan, if `position` lies on it.
    fn planned_push(&self, level: &Level, position: &Position) -> Option<(Cell, Direction)> {
        let (start, solution) = self.plan.as_deref()?;
        let (mut on_plan, mut next) = (start.clone(), None);
        for made in solution.moves() {
            let stand = on_plan.worker();
            if made.push
                && on_plan.boxes() == position.boxes()
                && Walk::between(level, position, stand).is_some()
            {
                next = Some((stand.toward(made.direction), made.direction));
            }
            on_plan.step(level, made.direction).ok()?;
        }
        next
    }
}

impl Game {
    pub(crate) fn solve(&mut self) -> Result<Reply> {
        self.level()?;
        if self.is_won() {
            self.record.go_to(&self.level, 0);
            self.settle();
        }
        self.start_job(Purpose::Solve);
        Ok(Reply::PLAYED)
    }

    fn start_job(&mut self, purpose: Purpose) -> Reply {
        self.record.catch_up(&self.level);
        match purpose {
            Purpose::Shorten => {
                self.solver.begin(purpose, self.record.made(), &self.level.to_string())
            }
            _ => self.solver.begin(purpose, &[], &self.level.xsb(self.record.position())),
        }
        self.hand = Default::default();
        Reply::SHOWN
    }

    pub(crate) fn ask_solver(&mut self, id: &str, value: &str, storage: &Storage) -> Result<Reply> {
        Ok(match (id, self.solver.hint) {
            ("hint", Some(push)) => {
                let steps = Walk::through(&self.level, self.position(), &[push]);
                self.make(&steps.unwrap_or_default(), storage)?
            }
            ("hint", None) if self.position().is_solved(&self.level) => Reply::IGNORED,
            ("hint", None) => self.show_hint().unwrap_or_else(|| self.start_job(Purpose::Hint)),
            ("shorten", _) if self.is_won() => self.start_job(Purpose::Shorten),
            ("stop", _) => {
                self.solver.stop();
                self.remark(text!("Stopped."))
            }
            ("aim", _) => {
                self.solver.aim =
                    Options::default().with(id, value).choice(id, &AIM_NAMES)?.unwrap_or(0);
                Reply::SHOWN
            }
            _ => Reply::IGNORED,
        })
    }

    fn show_hint(&mut self) -> Option<Reply> {
        let (cell, way) = self.solver.planned_push(&self.level, self.position())?;
        self.solver.hint = Some((cell, way));
        Some(self.remark(text!("Hint: [[push the box at {cell} {way}]].", cell, way)))
    }

    pub(crate) fn take_report(&mut self, report: &str, storage: &Storage) -> Result<Reply> {
        let Some(task) = &mut self.solver.task else { return Ok(Reply::IGNORED) };
        let mut parts = report.splitn(3, '\n');
        let [word, detail, board] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let failure = match word {
            "progress" => {
                for (figure, written) in task.figures.iter_mut().zip(detail.split(' ')) {
                    *figure = written.parse().unwrap_or(0);
                }
                let best = Level::from_rows(&board.lines().collect::<Vec<_>>(), 1);
                task.best = best.ok().map(|best| best.start().clone());
                return Ok(Reply::SHOWN);
            }
            "impossible" if self.record.made().is_empty() || task.purpose == Purpose::Check => {
                text!("The solver has proved that this level has [[no solution]].")
            }
            "impossible" => text!(
                "The solver has proved that there is [[no solution from here]]. Undo some pushes."
            ),
            "out-of-memory" => text!(
                "The solver [[gave up]] at its limit of {limit} MB. There may still be a solution.",
                limit = MEMORY >> 20
            ),
            "out-of-time" => text!(
                "The solver [[gave up]] for lack of time. There may still be a solution: Solve has no time limit."
            ),
            _ => return self.take_solution(word, &lurd::read(detail)?, storage),
        };
        if self.solver.task.take().is_some_and(|task| task.purpose == Purpose::Check) {
            self.solver.finding = Some((false, failure));
            return Ok(Reply::SHOWN);
        }
        Ok(self.remark(failure))
    }

    fn take_solution(
        &mut self,
        word: &str,
        steps: &[Direction],
        storage: &Storage,
    ) -> Result<Reply> {
        let Some(task) = self.solver.task.take() else { return Ok(Reply::IGNORED) };
        let is_from_start = matches!(task.purpose, Purpose::Shorten | Purpose::Check);
        let from = if is_from_start { self.level.start() } else { self.position() };
        let solution = Solution::verify(&self.level, from, steps)?;
        let (pushes, moves) = (solution.pushes(), solution.moves().len());
        let proof = match word {
            "fewest-pushes" => text!("No solution has fewer pushes."),
            "fewest-moves" => text!("No solution has fewer moves."),
            _ => Text::default(),
        };
        let found = text!(
            "The solver found a way in {pushes} {pushes|push|pushes} and {moves} {moves|move|moves}.",
            pushes,
            moves
        );
        Ok(match task.purpose {
            Purpose::Solve => self.make(steps, storage)?.noting(found.then(proof)),
            Purpose::Check => {
                self.solver.finding = Some((true, found.then(proof)));
                Reply::SHOWN
            }
            Purpose::Hint => {
                self.solver.plan = Some(Rc::new((from.clone(), solution)));
                self.show_hint().unwrap_or(Reply::SHOWN)
            }
            Purpose::Shorten => {
                let made = self.record.made();
                let is_shorter = (pushes, moves) < (best::count_pushes(made), made.len());
                let reply = if is_shorter {
                    self.play_from_start(solution.moves(), storage)
                } else {
                    Reply::SHOWN
                };
                self.record.catch_up(&self.level);
                self.solver.task = (word == "shorter").then_some(task);
                self.hand.remark = text!(
                    "The shortest solution found has {pushes} {pushes|push|pushes} and {moves} {moves|move|moves}.",
                    pushes,
                    moves
                );
                reply
            }
        })
    }

    pub(crate) fn end_job(&mut self) -> Reply {
        if self.solver.task.take().is_none() {
            return Reply::IGNORED;
        }
        let failure = text!("The solver stopped without an answer.");
        self.solver.finding = Some((false, failure.clone()));
        self.remark(failure)
    }
}
