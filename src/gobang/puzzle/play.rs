//! Playing by hand: placing stones, moving through the game, and the buttons.

use super::Gobang;
use super::controls::TOOLS;
use super::job::Request;
use crate::Result;
use crate::gobang::options::CHANGES;
use crate::gobang::{Game, Stone};
use crate::grid::Cell;
use crate::puzzle::{Context, Input, Job, Mode, Next, Reply};

#[derive(Clone, Default)]
pub struct Pointer {
    pub hover: Option<Cell>,
    /// The point that a finger has chosen and not yet confirmed.
    pub aim: Option<Cell>,
    /// Whether the stroke under way places a stone, rather than aims or takes one off.
    pub places: bool,
}

impl Pointer {
    /// The point that is being asked about.
    pub fn focus(&self) -> Option<Cell> {
        self.aim.or(self.hover)
    }
}

impl Gobang {
    pub(super) fn play(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        let pointer = &mut self.pointer;
        let is_touch = context.stroke.is_some_and(|stroke| stroke.is_touch);
        match *input {
            Input::Hover(cell) => pointer.hover = cell,
            // A finger hides what it points at, so its first tap only aims.
            Input::Press { cell, .. } => {
                pointer.places = !is_touch || pointer.aim == Some(cell);
                pointer.aim = is_touch.then_some(cell);
            }
            Input::Drag { cell: Some(cell), .. } if is_touch && pointer.aim != Some(cell) => {
                (pointer.aim, pointer.places) = (Some(cell), false);
            }
            Input::Release { .. } => {
                if let Some(stroke) = context.stroke.filter(|it| pointer.places && it.is_click()) {
                    return self.place(stroke.from);
                }
            }
            Input::Undo => {
                let Some(game) = self.taken_back() else { return Ok(Reply::IGNORED) };
                self.document.game = game;
                return Ok(self.moved(false));
            }
            Input::Redo => {
                if self.document.game.redo() && self.settings.computer == Some(self.game().turn()) {
                    self.document.game.redo();
                }
                return Ok(self.moved(false));
            }
            Input::Report(report) => self.hear(Request::report(report)?.into()),
            Input::JobEnded => return self.end_job(),
            _ => return Ok(Reply::IGNORED),
        }
        Ok(Reply::SHOWN)
    }

    fn place(&mut self, cell: Cell) -> Result<Reply> {
        if self.computer_is_to_move() {
            return Ok(Reply::SHOWN.noting(text!("It is the computer's turn.")));
        }
        self.document.game.play(cell)?;
        Ok(self.moved(true))
    }

    pub(super) fn new_size(&self) -> u16 {
        self.tools.new_size.unwrap_or(self.game().position().size())
    }

    /// After the cursor has moved; `by_hand` if a player's new move brought it here.
    pub(super) fn moved(&mut self, by_hand: bool) -> Reply {
        self.pointer.aim = None;
        self.opponent.must_answer = by_hand;
        Reply::PLAYED
    }

    /// The game after Undo: against the computer, at the player's last turn.
    pub(super) fn taken_back(&self) -> Option<Game> {
        let mut game = self.document.game.clone();
        let undone = game.undo() && (self.settings.computer != Some(game.turn()) || game.undo());
        undone.then_some(game)
    }

    pub(super) fn act(&mut self, id: &str, value: &str, context: &Context) -> Result<Reply> {
        let mut stated = self.document.stated();
        CHANGES.set(&mut stated, id, value)?;
        if id == "new" && context.mode == Mode::Play {
            stated.size = self.new_size();
        }
        let (size, empty) = (stated.size, self.game().position().cleared(stated.size)?);
        match id {
            "place" => return self.pointer.aim.map_or(Ok(Reply::IGNORED), |cell| self.place(cell)),
            "back" | "forward" => {
                let _ = if id == "back" {
                    self.document.game.undo()
                } else {
                    self.document.game.redo()
                };
                return Ok(self.moved(false));
            }
            "move" if let Ok(count) = value.parse::<usize>() => {
                let game = &mut self.document.game;
                while game.moves().len() > count && game.undo() {}
                while game.moves().len() < count && game.redo() {}
                return Ok(self.moved(false));
            }
            "side" if stated.turn != self.game().turn() => {
                return Ok(self.start_from(Game::new(self.game().position().clone(), stated.turn)));
            }
            "resize" => {
                self.document.resize(size)?;
                self.pointer = Pointer::default();
                return Ok(Reply::EDITED);
            }
            "go" => {
                let node = value.parse().ok().filter(|&node| node < self.game().tree().len());
                self.document.game.go_to(node.unwrap_or(self.game().cursor()));
                return Ok(self.moved(false));
            }
            "prune" if self.game().cursor() != 0 => {
                let pruned = Some(self.game().cursor());
                self.document.game = self.document.game.rebuilt(empty, &Ok, pruned)?;
                return Ok(Reply::EDITED);
            }
            "lines-a-side"
                if self.game().tree().len() > 1
                    || self.game().position().stones().next().is_some() =>
            {
                self.tools.new_size = Some(size);
                return Ok(Reply::SHOWN);
            }
            "new" | "lines-a-side" => {
                self.tools.new_size = None;
                self.replace(Game::new(empty, Stone::Black));
                self.pointer = Pointer::default();
                self.opponent.games = self.opponent.games.wrapping_add(1);
                return Ok(Reply::REPLACED);
            }
            "download" => return Ok(Reply::SHOWN.then(Next::Download("sparse"))),
            "name" | "keep" | "restore" | "forget" => {
                return self.use_saves(id, value, context.storage);
            }
            "hint" | "review" | "hurry" => return self.ask_engine(id),
            _ => {}
        }
        Ok(if TOOLS.set(&mut self.tools, id, value)? { Reply::SHOWN } else { Reply::IGNORED })
    }
}
