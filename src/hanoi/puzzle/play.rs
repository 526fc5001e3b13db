//! What each input does to the board.

use super::Hanoi;
use super::hand::Outcome;
use crate::Result;
use crate::grid::Cell;
use crate::hanoi::algorithms::recursive;
use crate::hanoi::algorithms::support::calls::debugger::Debugger;
use crate::hanoi::algorithms::support::stage::Stage;
use crate::hanoi::format::moves;
use crate::hanoi::rules::task;
use crate::hanoi::rules::towers::only;
use crate::hanoi::{Peg, Task, Towers, format};
use crate::puzzle::{Context, Input, Mode, Next, Reply};
use crate::text::Text;

/// Of a longer pasted list, only this many moves at the end are shown one by one.
const LONGEST_REPLAY: usize = 63;

impl Hanoi {
    pub(crate) fn act_on(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        self.hand.mode = context.mode;
        match *input {
            Input::Action { id, value } => self.action(id, value, context),
            Input::Paste(source) => Ok(self.paste(&source.text)),
            Input::Tick if self.unshown > 0 => {
                self.unshown -= 1;
                Ok(Reply::SHOWN)
            }
            Input::Enter => {
                let unshown = if context.mode == Mode::Play { self.unshown } else { 0 };
                self.settle();
                self.unshown = unshown;
                Ok(Reply::SHOWN)
            }
            Input::Undo => Ok(self.go_to(self.history.moves().len().saturating_sub(1))),
            Input::Redo => Ok(self.go_to(self.history.moves().len() + 1)),
            Input::Key(key) => self.key(key, context),
            _ if context.mode.is_by_hand() => self.point(input, context.mode),
            _ => Ok(Reply::IGNORED),
        }
    }

    /// Drops all that belonged to the last input.
    fn settle(&mut self) {
        self.hand.open();
        (self.hint, self.remark, self.unshown) = (None, None, 0);
    }

    fn go_to(&mut self, made: usize) -> Reply {
        self.settle();
        self.history.go_to(made);
        Reply::PLAYED
    }

    fn peg_at(&self, cell: Cell) -> Option<Peg> {
        self.history.task.all_pegs().nth(cell.col.into())
    }

    fn point(&mut self, input: &Input, mode: Mode) -> Result<Reply> {
        if matches!(input, Input::Press { .. }) {
            self.unshown = 0;
        }
        let outcome = match *input {
            Input::Press { cell, at, .. } => match self.peg_at(cell) {
                Some(peg) => self.hand.press(&self.shown(mode), peg, Some(at.y)),
                None => Outcome::Nothing,
            },
            Input::Drag { at, .. } => self.hand.drag(at),
            Input::Release { cell } => {
                self.hand.release(&self.shown(mode), cell.and_then(|cell| self.peg_at(cell)))
            }
            _ => Outcome::Nothing,
        };
        self.follow(outcome, mode)
    }

    fn key(&mut self, key: &str, context: &Context) -> Result<Reply> {
        let names = |peg: &Peg| [b'a', b'1'].iter().any(|first| key.as_bytes() == [first + peg.0]);
        match (context.mode, key, self.history.task.all_pegs().find(names)) {
            (Mode::Play | Mode::Edit, _, Some(peg)) => {
                self.unshown = 0;
                let outcome = self.hand.tap(&self.shown(context.mode), peg);
                self.follow(outcome, context.mode)
            }
            (_, "Escape" | "escape", _) if self.hand.held().is_some() => {
                self.settle();
                Ok(Reply::SHOWN)
            }
            (Mode::Play, "h", _) => self.action("hint", "", context),
            (Mode::Watch, "i", _) => self.action("into", "", context),
            (Mode::Watch, "o", _) => self.action("over", "", context),
            (Mode::Watch, "u", _) => self.action("out", "", context),
            _ => Ok(Reply::IGNORED),
        }
    }

    fn follow(&mut self, outcome: Outcome, mode: Mode) -> Result<Reply> {
        self.remark = match outcome {
            Outcome::Nothing => return Ok(Reply::IGNORED),
            Outcome::Shown => None,
            Outcome::Empty(peg) => Some(task::empty(peg)),
            Outcome::Dropped(disc, peg) if mode == Mode::Edit => {
                let mut towers = self.shown(mode);
                towers.put(only(disc), peg);
                return self.place(towers, mode);
            }
            Outcome::Dropped(disc, peg) => return self.play(disc, peg),
        };
        Ok(Reply::SHOWN)
    }

    fn play(&mut self, disc: u8, to: Peg) -> Result<Reply> {
        if self.history.moves().len() >= moves::MOST_MOVES {
            return Err(moves::too_many());
        }
        let now = self.history.now();
        let step = match self.history.task.check(&now, now.peg_of(disc), to) {
            Ok(step) => step,
            Err(why) => {
                self.remark = Some(text!("[[Not allowed.]]").then(why));
                return Ok(Reply::SHOWN);
            }
        };
        let left = |hanoi: &Self| hanoi.history.outlook().ok().map(|outlook| outlook.left());
        let before = left(self);
        self.settle();
        self.history.push(step);
        let mut remark = text!("Moved {step}.", step = step.phrase());
        if before.zip(left(self)).is_some_and(|(before, after)| after >= before) {
            remark = remark.then(text!("[[That move was wasted.]]"));
        }
        self.remark = Some(remark.then(self.standing()));
        Ok(Reply::PLAYED)
    }

    /// Makes `towers` the start, or the goal if that is being edited.
    fn place(&mut self, towers: Towers, mode: Mode) -> Result<Reply> {
        let Task { pegs, variant, start, goal } = self.history.task;
        let (start, goal) =
            if mode == Mode::Edit && self.edits_goal { (start, towers) } else { (towers, goal) };
        self.set_task(Task::new(pegs, variant, start, goal)?);
        Ok(Reply::EDITED)
    }

    fn action(&mut self, id: &str, value: &str, context: &Context) -> Result<Reply> {
        Ok(match id {
            "hint" => {
                let hint = self.history.outlook()?.next();
                self.settle();
                self.hint = hint;
                self.remark =
                    hint.map(|step| text!("Hint: [[move {step}]].", step = step.phrase()));
                Reply::SHOWN
            }
            "solve" => {
                Stage::new(self.solve(recursive::METHOD.about.name)?)?;
                self.settle();
                let reply = self.with_able_algorithm(Reply::SHOWN, context);
                reply.then(Next::Mode(Mode::Watch)).then(Next::Seek(0.into())).then(Next::Play)
            }
            "restart" => {
                self.set_task(self.history.task);
                Reply::EDITED
            }
            "editing" => {
                self.settle();
                self.edits_goal = value == "goal";
                Reply::SHOWN
            }
            "position" => {
                let reply = self.place(value.parse()?, context.mode)?;
                self.with_able_algorithm(reply, context)
            }
            "step" => match value.parse::<u64>() {
                Ok(step) if context.mode == Mode::Play => {
                    self.go_to(step.try_into().unwrap_or(usize::MAX))
                }
                Ok(step) => Reply::SHOWN.then(Next::Seek(step.into())),
                Err(_) => Reply::IGNORED,
            },
            _ => self.debug(id, value, context).unwrap_or(Reply::IGNORED),
        })
    }

    /// Falls back on the algorithm that works from any position, if the chosen one cannot run.
    fn with_able_algorithm(&self, reply: Reply, context: &Context) -> Reply {
        match self.solve(context.algorithm) {
            Ok(_) => reply,
            Err(_) => reply.then(Next::Algorithm(recursive::METHOD.about.name)),
        }
    }

    /// The solution on the timeline, if the algorithm that is shown makes calls.
    pub(crate) fn recursion(&self, context: &Context) -> Option<Stage> {
        let recurses = matches!(context.algorithm, "recursive" | "shortest" | "frame-stewart");
        let task = self.task();
        if context.mode != Mode::Watch || !recurses || task.pegs > 3 && task.carry().is_none() {
            return None;
        }
        Stage::new(self.solve(context.algorithm).ok()?).ok()
    }

    fn debug(&self, id: &str, value: &str, context: &Context) -> Option<Reply> {
        let stage = self.recursion(context)?;
        let debugger = Debugger::new(&stage)?;
        let place = match id {
            "into" => debugger.step_into(context.position),
            "over" => debugger.step_over(context.position),
            "out" => debugger.step_out(context.position),
            "call" => {
                let (begun, depth) = value.split_once('/')?;
                debugger.entry(begun.parse().ok()?, depth.parse().ok()?)
            }
            _ => return None,
        };
        Some(Reply::SHOWN.then(Next::Seek(place)))
    }

    /// Replays a bare list of moves on this board. Anything else is a file to open.
    fn paste(&mut self, text: &str) -> Reply {
        let list =
            if format::has_task(text) { Vec::new() } else { moves::read(text).unwrap_or_default() };
        let task = self.history.task;
        let solves = |task: Task| {
            let (legal, illegal) = moves::play(&task, &list);
            illegal.is_none() && super::History::with_moves(task, legal).is_solved()
        };
        let is_for_another_tower = moves::play(&task, &list).1.is_some()
            && task.carry().is_some()
            && format::implied_task(&list).is_ok_and(solves);
        // Rows of 0 and 1 are a maze or a board, though they could be read as pegs.
        if list.is_empty()
            || is_for_another_tower
            || list.iter().all(|step| step.from.0.max(step.to.0) < 2) && text.contains('0')
        {
            return Reply::IGNORED;
        }
        let report: Text;
        (*self, report) = Self::replaying(task, &list);
        self.unshown = self.history.moves().len().min(LONGEST_REPLAY);
        Reply::EDITED.noting(report).then(Next::Mode(Mode::Play))
    }
}
