//! What each input does to the board.

use super::edit::TOOLS;
use super::hand::Outcome;
use super::job::Appraise;
use super::{Game, Hanoi};
use crate::Result;
use crate::grid::Cell;
use crate::hanoi::algorithms::Route;
use crate::hanoi::format::{self, moves};
use crate::hanoi::rules::task;
use crate::hanoi::rules::towers::only;
use crate::hanoi::{Peg, Task};
use crate::puzzle::{Context, Input, Job, Mode, Next, Reply};

/// Of a longer pasted list, only this many moves at the end are shown one by one.
const LONGEST_REPLAY: usize = 63;

impl Hanoi {
    pub(super) fn act_on(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        self.hand.mode = context.mode;
        match *input {
            // Outside Play, the log lists the algorithm's moves.
            Input::Action { id: "move", value } if context.mode != Mode::Play => {
                let seek = |step: u64| Reply::SHOWN.then(Next::Seek(step.into()));
                Ok(value.parse().map_or(Reply::IGNORED, seek))
            }
            _ if let Some(reply) = self.game.handle(input) => {
                self.settle();
                Ok(reply)
            }
            Input::Report(report) => {
                self.game.hear(Appraise::report(report)?);
                Ok(Reply::SHOWN)
            }
            Input::JobEnded => {
                self.game.appraise();
                Ok(Reply::SHOWN)
            }
            Input::Action { id, value } => self.action(id, value, context),
            Input::Paste(source) => Ok(self.paste(&source.text)),
            Input::Enter => {
                self.settle();
                if context.mode != Mode::Play {
                    self.game.moves.catch_up();
                }
                Ok(Reply::SHOWN)
            }
            Input::Key("Escape" | "escape") if self.hand.held().is_some() => {
                self.settle();
                Ok(Reply::SHOWN)
            }
            _ if context.mode.is_by_hand() => {
                let outcome = self.move_hand(input, context.mode);
                self.follow(outcome, context)
            }
            _ => Ok(Reply::IGNORED),
        }
    }

    fn move_hand(&mut self, input: &Input, mode: Mode) -> Outcome {
        let pegs = self.game.task.all_pegs().collect::<Vec<_>>();
        let under = |cell: Cell| pegs.get(usize::from(cell.col)).copied();
        let is_named = |peg: &&Peg, key: &str| {
            [b'a', b'1'].iter().any(|first| key.as_bytes() == [first + peg.0])
        };
        match *input {
            Input::Press { cell, at, .. } if let Some(peg) = under(cell) => {
                self.game.moves.catch_up();
                self.hand.press(&self.shown(mode), peg, Some(at.y))
            }
            Input::Key(key) if let Some(&peg) = pegs.iter().find(|peg| is_named(peg, key)) => {
                self.game.moves.catch_up();
                self.hand.tap(&self.shown(mode), peg)
            }
            Input::Drag { at, .. } => self.hand.drag(at),
            Input::Release { cell } => self.hand.release(&self.shown(mode), cell.and_then(under)),
            _ => Outcome::Nothing,
        }
    }

    fn follow(&mut self, outcome: Outcome, context: &Context) -> Result<Reply> {
        self.remark = match outcome {
            Outcome::Nothing => return Ok(Reply::IGNORED),
            Outcome::Shown => None,
            Outcome::Empty(peg) => Some(task::empty(peg)),
            Outcome::Dropped(disc, peg) if context.mode == Mode::Edit => {
                let mut towers = self.shown(Mode::Edit);
                towers.put(only(disc), peg);
                return self.place(towers, Mode::Edit);
            }
            Outcome::Dropped(disc, peg) => return self.play(disc, peg, context),
        };
        Ok(Reply::SHOWN)
    }

    fn play(&mut self, disc: u8, to: Peg, context: &Context) -> Result<Reply> {
        if self.game.moves.made().len() >= moves::MOST_MOVES {
            return Err(moves::too_many());
        }
        let now = self.game.moves.position();
        match self.game.task.check(now, now.peg_of(disc), to) {
            Ok(step) => {
                self.settle();
                self.game.play(step, context);
                Ok(Reply::PLAYED)
            }
            Err(why) => {
                self.remark = Some(text!("[[Not allowed.]]").then(why));
                Ok(Reply::SHOWN)
            }
        }
    }

    fn action(&mut self, id: &str, value: &str, context: &Context) -> Result<Reply> {
        match id {
            "hint" => {
                if self.game.appraisal(context).is_some_and(|known| known.outlook.is_none()) {
                    Route::discs_involved(&self.task())?;
                }
                self.settle();
                self.game.moves.catch_up();
                self.wants_hint = true;
                Ok(Reply::SHOWN)
            }
            "solve" => self.watch_solution(context),
            "position" => {
                let reply = self.place(value.parse()?, context.mode)?;
                Ok(self.with_able_algorithm(reply, context))
            }
            _ if TOOLS.set(&mut self.tools, id, value)? => {
                self.settle();
                Ok(Reply::SHOWN)
            }
            _ => Ok(self.debug(id, value, context).unwrap_or(Reply::IGNORED)),
        }
    }

    /// Replays a bare list of moves on this board. Anything else is a file to open.
    fn paste(&mut self, text: &str) -> Reply {
        let list =
            if format::has_task(text) { Vec::new() } else { moves::read(text).unwrap_or_default() };
        let task = self.game.task;
        let solves = |task: Task| {
            let (legal, illegal) = moves::play(&task, &list);
            illegal.is_none() && Game::new(task, legal).is_solved()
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
        let (replayed, report) = Self::replaying(task, &list);
        self.set_game(replayed.game);
        self.game.moves.show(self.game.moves.made().len().saturating_sub(LONGEST_REPLAY));
        Reply::EDITED.noting(report).then(Next::Mode(Mode::Play))
    }
}
