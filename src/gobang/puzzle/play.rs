//! Playing by hand: placing stones, moving through the game, and the buttons.

use super::Gobang;
use crate::Result;
use crate::gobang::format::sgf;
use crate::gobang::{Game, Position, Stone};
use crate::grid::Cell;
use crate::puzzle::{Context, Input, Next, Options, Reply};
use crate::text::excerpt;

/// Where named saves are in storage. Each is an SGF text.
pub const SAVES: &str = "gobang/save/";

#[derive(Clone, Default)]
pub struct Pointer {
    pub hover: Option<Cell>,
    /// The point that a finger has chosen and not yet confirmed.
    pub aim: Option<Cell>,
    /// The point that is played if the press ends on it.
    pub pressed: Option<Cell>,
    is_finger: bool,
}

impl Pointer {
    /// The point that is being asked about.
    pub fn focus(&self) -> Option<Cell> {
        self.aim.or(self.hover)
    }
}

impl Gobang {
    pub(crate) fn play(&mut self, input: &Input, context: &Context) -> Result<Reply> {
        let pointer = &mut self.pointer;
        match *input {
            Input::Hover(cell) => pointer.hover = cell,
            // A finger hides what it points at, so its first tap only aims.
            Input::Press { cell, touch, .. } => {
                pointer.pressed = (!touch || pointer.aim == Some(cell)).then_some(cell);
                (pointer.aim, pointer.is_finger) = (touch.then_some(cell), touch);
            }
            Input::Drag { cell: Some(cell), .. }
                if pointer.is_finger && pointer.aim != Some(cell) =>
            {
                (pointer.aim, pointer.pressed) = (Some(cell), None);
            }
            Input::Release { cell } => {
                if let Some(cell) = pointer.pressed.take().filter(|&pressed| Some(pressed) == cell)
                {
                    return self.place(cell);
                }
            }
            Input::Undo => {
                let Some(game) = self.taken_back() else { return Ok(Reply::IGNORED) };
                self.game = game;
                return Ok(self.moved(false));
            }
            Input::Redo => {
                if self.game.redo() && self.settings.computer == Some(self.game.turn()) {
                    self.game.redo();
                }
                return Ok(self.moved(false));
            }
            Input::Key("h") => return self.act("hint", "", context),
            Input::Key("[") => {
                self.game.undo();
                return Ok(self.moved(false));
            }
            Input::Key("]") => {
                self.game.redo();
                return Ok(self.moved(false));
            }
            Input::Report(report) => self.hear(report),
            Input::JobEnded => return self.end_job(),
            _ => return Ok(Reply::IGNORED),
        }
        Ok(Reply::SHOWN)
    }

    fn place(&mut self, cell: Cell) -> Result<Reply> {
        if self.computer_is_to_move() {
            return Ok(Reply::SHOWN.noting(text!("It is the computer's turn.")));
        }
        self.game.play(cell)?;
        Ok(self.moved(true))
    }

    /// After the cursor has moved; `by_hand` if a player's new move brought it here.
    pub(crate) fn moved(&mut self, by_hand: bool) -> Reply {
        self.pointer.aim = None;
        self.opponent.must_answer = by_hand;
        Reply::PLAYED
    }

    /// The game after Undo: against the computer, at the player's last turn.
    pub(crate) fn taken_back(&self) -> Option<Game> {
        let mut game = self.game.clone();
        let undone = game.undo() && (self.settings.computer != Some(game.turn()) || game.undo());
        undone.then_some(game)
    }

    pub(crate) fn act(&mut self, id: &str, value: &str, context: &Context) -> Result<Reply> {
        let position = self.game.position();
        let (size, rule) = (position.size(), position.rule());
        match id {
            "place" => return self.pointer.aim.map_or(Ok(Reply::IGNORED), |cell| self.place(cell)),
            "go" => {
                let node = value.parse().ok().filter(|&node| node < self.game.tree().len());
                self.game.go_to(node.unwrap_or(self.game.cursor()));
                return Ok(self.moved(false));
            }
            "prune" if self.game.cursor() != 0 => {
                let pruned = Some(self.game.cursor());
                self.game = self.game.rebuilt(Position::new(size, rule)?, &Ok, pruned)?;
                return Ok(Reply::EDITED);
            }
            "new" | "lines-a-side" => {
                let size = if id == "new" { size } else { board_size(value)? };
                self.replace(Game::new(Position::new(size, rule)?, Stone::Black));
                self.pointer = Pointer::default();
                self.opponent.games = self.opponent.games.wrapping_add(1);
                return Ok(Reply::EDITED);
            }
            "download" => return Ok(Reply::SHOWN.then(Next::Download("sparse"))),
            "shapes" => self.shows_shapes = value == "true",
            "name" => self.name = value.trim().chars().take(40).collect(),
            "keep" => return Ok(self.keep(context)),
            "restore" => {
                let saved = context.storage.get(&format!("{SAVES}{value}")).unwrap_or_default();
                let game = sgf::read(saved)?.games.pop().ok_or_else(|| {
                    error!("The saved game “{name}” is damaged.", name = excerpt(value))
                })?;
                self.replace(game);
                (self.name, self.pointer) = (value.to_owned(), Pointer::default());
                return Ok(Reply::EDITED);
            }
            "forget" => {
                // Its game comes onto the board as it goes, so that deleting loses nothing yet.
                let reply = self.act("restore", value, context).unwrap_or(Reply::SHOWN);
                let note = text!(
                    "“{name}” is deleted. Its game is on the board, and can be kept again.",
                    name = value
                );
                return Ok(reply.noting(note).then(Next::Keep(format!("{SAVES}{value}"), None)));
            }
            "hint" | "review" | "analysis" | "hurry" => return self.ask_engine(id, value),
            _ => return self.use_tool(id, value),
        }
        Ok(Reply::SHOWN)
    }

    /// Saves the game in storage. A name that holds another game gets a number instead of being overwritten.
    fn keep(&mut self, context: &Context) -> Reply {
        let saved = sgf::write(&self.game);
        let stem = if self.name.is_empty() { "gobang" } else { &self.name };
        let names =
            (1u32..).map(|copy| if copy == 1 { stem.to_owned() } else { format!("{stem} {copy}") });
        let mut free = names.filter(|name| {
            context.storage.get(&format!("{SAVES}{name}")).is_none_or(|old| old == saved)
        });
        let name = free.next().unwrap_or_default();
        Reply::SHOWN
            .noting(text!("Kept in this browser as “{name}”.", name))
            .then(Next::Keep(format!("{SAVES}{name}"), Some(saved)))
    }
}

/// The size typed into a field.
pub fn board_size(value: &str) -> Result<u16> {
    let range = Position::MIN_SIZE.into()..=Position::MAX_SIZE.into();
    Ok(Options::default().with("size", value).number("size", range)?.unwrap_or_default() as u16)
}
