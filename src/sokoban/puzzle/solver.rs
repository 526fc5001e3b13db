//! The board's side of the engine: Solve, Shorten, Hint and the editor's check.

use std::rc::Rc;

use super::controls::TOOLS;
use super::job::{MEMORY, Purpose, Report, Request, read_board};
use super::{Game, best};
use crate::Result;
use crate::grid::{Cell, Direction};
use crate::puzzle::{Mode, Reply, Storage};
use crate::sokoban::engine::Aim;
use crate::sokoban::format::lurd;
use crate::sokoban::{Level, Position, Solution, Walk};
use crate::text::Text;

#[derive(Clone, Default)]
pub(super) struct Solver {
    pub running: Option<Running>,
    /// The push that Hint has pointed out.
    pub hint: Option<(Cell, Direction)>,
    /// The solution behind the last hint, so that the next does not lead another way.
    plan: Option<Rc<(Position, Solution)>>,
    /// What the editor's check found.
    pub finding: Option<(bool, Text)>,
}

#[derive(Clone)]
pub(super) struct Running {
    pub request: Rc<Request>,
    /// Positions, seconds, megabytes and the lower bound.
    pub figures: [u64; 4],
    pub best: Option<Position>,
}

impl Solver {
    pub fn purpose(&self) -> Option<&Purpose> {
        self.running.as_ref().map(|running| &running.request.purpose)
    }

    pub fn begin(&mut self, purpose: Purpose, board: String) {
        let request = Rc::new(Request { purpose, board });
        self.running = Some(Running { request, figures: [0; 4], best: None });
    }

    pub fn stop(&mut self) {
        (self.running, self.hint) = (None, None);
    }

    /// Stops a job that `mode` would not show.
    pub fn enter(&mut self, mode: Mode) {
        let shown_in =
            |purpose: &Purpose| if purpose.is_editors() { Mode::Edit } else { Mode::Play };
        self.running.take_if(|running| shown_in(&running.request.purpose) != mode);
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
    pub(super) fn solve(&mut self) -> Result<Reply> {
        self.level()?;
        if self.is_won() {
            self.document.moves.go_to(0);
            self.settle();
        }
        self.start_job(Purpose::Solve(self.tools.aim));
        Ok(Reply::PLAYED)
    }

    fn start_job(&mut self, purpose: Purpose) -> Reply {
        self.document.moves.catch_up();
        let board = match purpose {
            Purpose::Shorten { .. } => self.document.level.to_string(),
            _ => self.document.level.xsb(self.position()),
        };
        self.solver.begin(purpose, board);
        self.hand = Default::default();
        Reply::SHOWN
    }

    pub(super) fn ask_solver(&mut self, id: &str, value: &str, storage: &Storage) -> Result<Reply> {
        Ok(match (id, self.solver.hint) {
            ("hint", Some(push)) => {
                let steps = Walk::through(&self.document.level, self.position(), &[push]);
                self.make(&steps.unwrap_or_default(), storage)?
            }
            ("hint", None) if self.position().is_solved(&self.document.level) => Reply::IGNORED,
            ("hint", None) => self.show_hint().unwrap_or_else(|| self.start_job(Purpose::Hint)),
            ("shorten", _) if self.is_won() => {
                self.start_job(Purpose::Shorten { moves: lurd::write(self.document.moves.made()) })
            }
            ("stop", _) => {
                self.solver.stop();
                self.remark(text!("Stopped."))
            }
            _ if TOOLS.set(&mut self.tools, id, value)? => Reply::SHOWN,
            _ => Reply::IGNORED,
        })
    }

    fn show_hint(&mut self) -> Option<Reply> {
        let (cell, way) = self.solver.planned_push(&self.document.level, self.position())?;
        self.solver.hint = Some((cell, way));
        Some(self.remark(text!("Hint: [[push the box at {cell} {way}]].", cell, way)))
    }

    pub(super) fn take_report(&mut self, report: Report) -> Result<Reply> {
        let is_check = self.solver.purpose() == Some(&Purpose::Check);
        let failure = match report {
            Report::Progress { figures, best } => {
                if let Some(running) = &mut self.solver.running {
                    (running.figures, running.best) =
                        (figures, read_board(&best).ok().map(|best| best.start().clone()));
                }
                return Ok(Reply::SHOWN);
            }
            Report::Generated { board } => return Ok(self.adopt_generated(&read_board(&board)?)),
            Report::Solved { moves, aim } => return self.take_solution(&moves, aim),
            Report::Shorter { moves } => {
                let running = self.solver.running.clone();
                let reply = self.take_solution(&moves, Aim::Any)?;
                self.solver.running = running;
                return Ok(reply);
            }
            Report::Impossible if self.document.moves.made().is_empty() || is_check => {
                text!("The solver has proved that this level has [[no solution]].")
            }
            Report::Impossible => text!(
                "The solver has proved that there is [[no solution from here]]. Undo some pushes."
            ),
            Report::OutOfMemory => text!(
                "The solver [[gave up]] at its limit of {limit} MB. There may still be a solution.",
                limit = MEMORY >> 20
            ),
            Report::OutOfTime => text!(
                "The solver [[gave up]] for lack of time. There may still be a solution: Solve has no time limit."
            ),
        };
        self.solver.running = None;
        if is_check {
            self.solver.finding = Some((false, failure));
            return Ok(Reply::SHOWN);
        }
        Ok(self.remark(failure))
    }

    fn take_solution(&mut self, moves: &str, aim: Aim) -> Result<Reply> {
        let Some(Running { request, .. }) = self.solver.running.take() else {
            return Ok(Reply::IGNORED);
        };
        let steps = &lurd::read(moves)?;
        let is_from_start = matches!(request.purpose, Purpose::Shorten { .. } | Purpose::Check);
        let from = if is_from_start { self.document.level.start() } else { self.position() };
        let solution = Solution::verify(&self.document.level, from, steps)?;
        let (pushes, moves) = (solution.pushes(), solution.moves().len());
        let proof = match aim {
            Aim::FewestPushes => text!("No solution has fewer pushes."),
            Aim::FewestMoves => text!("No solution has fewer moves."),
            _ => Text::default(),
        };
        let found = text!(
            "The solver found a way in {pushes} {pushes|push|pushes} and {moves} {moves|move|moves}.",
            pushes,
            moves
        );
        Ok(match request.purpose {
            Purpose::Generate { .. } => Reply::IGNORED,
            Purpose::Solve(_) => self
                .demonstrate(self.document.moves.made().len(), solution.moves())
                .noting(found.then(proof)),
            Purpose::Check => {
                self.solver.finding = Some((true, found.then(proof)));
                Reply::SHOWN
            }
            Purpose::Hint => {
                self.solver.plan = Some(Rc::new((from.clone(), solution)));
                self.show_hint().unwrap_or(Reply::SHOWN)
            }
            Purpose::Shorten { .. } => {
                let made = self.document.moves.made();
                let is_shorter = (pushes, moves) < (best::count_pushes(made), made.len());
                let reply =
                    if is_shorter { self.demonstrate(0, solution.moves()) } else { Reply::SHOWN };
                self.document.moves.catch_up();
                self.hand.remark = text!(
                    "The shortest solution found has {pushes} {pushes|push|pushes} and {moves} {moves|move|moves}.",
                    pushes,
                    moves
                );
                reply
            }
        })
    }

    pub(super) fn end_job(&mut self) -> Reply {
        if self.solver.running.take().is_none() {
            return Reply::IGNORED;
        }
        let failure = text!("The solver stopped without an answer.");
        self.solver.finding = Some((false, failure.clone()));
        self.remark(failure)
    }
}
