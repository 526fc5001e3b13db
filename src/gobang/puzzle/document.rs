//! The document: the game, and the file that it came from. Some options choose it.

use std::rc::Rc;

use crate::Result;
use crate::gobang::format::{cell_on, tree};
use crate::gobang::options::{GAME, Stated};
use crate::gobang::rules::typed_tree::TypedTree;
use crate::gobang::{Game, Position, Rule, Stone};
use crate::grid::Cell;
use crate::puzzle::{BoardFile, Options};

/// The board for play, where no size is given.
const USUAL_SIZE: u16 = 15;

/// The options that start a game anew.
const STONES: [&str; 3] = ["black", "white", "moves"];

/// Where a game came from, which decides what another size does to its stones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// The untouched classroom example: they go.
    Example,
    /// They keep their names.
    Named,
    /// They keep their offsets from the centre.
    Centred,
}

#[derive(Clone)]
pub(super) struct Document {
    pub game: Game,
    /// What stands in place of the game, if anything.
    pub tree: Option<TypedTree>,
    pub origin: Origin,
    /// The games of the file that was opened, and which of them this is.
    pub file: Rc<Vec<Game>>,
    pub chosen: usize,
    /// Whether the file said which rule it is played by.
    pub names_rule: bool,
    /// That file, if it has several.
    pub source: Option<Rc<BoardFile>>,
}

impl Document {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            tree: None,
            origin: Origin::Named,
            file: Rc::default(),
            chosen: 0,
            names_rule: false,
            source: None,
        }
    }

    pub fn stated(&self) -> Stated {
        let (position, (moves, black, white)) = (self.game.position(), Default::default());
        let (size, connect, rule) = (position.size(), position.connect(), position.rule());
        let turn = self.tree.as_ref().map_or(self.game.turn(), |tree| tree.first);
        let tree = self.tree.as_ref().map(tree::write).unwrap_or_default();
        Stated {
            size,
            connect,
            rule,
            tree,
            moves,
            black,
            white,
            turn,
            game: self.chosen as u32 + 1,
        }
    }

    pub fn configure(&mut self, options: &Options, seed: u32) -> Result<()> {
        let has_stones = STONES.into_iter().any(|name| options.get(name).is_some());
        let tree = match options.get("tree") {
            Some("") => None,
            Some(_) if has_stones => {
                return Err(error!(
                    "A tree takes the place of the board, so it cannot have stones or moves."
                ));
            }
            Some(written) => Some(tree::read_or_make(written, seed)?),
            None => self.tree.clone().filter(|_| !has_stones),
        };
        let Some(mut tree) = tree else {
            self.tree = None;
            return self.configure_game(options);
        };
        let turn = self.tree.as_ref().map_or(Stone::Black, |old| old.first);
        tree.first = GAME.read(&Stated { turn, ..self.stated() }, options)?.turn;
        self.tree = Some(tree);
        Ok(())
    }

    fn configure_game(&mut self, options: &Options) -> Result<()> {
        if let Some(number) = options.number("game", 1..=self.file.len().max(1) as u64)?
            && number as usize - 1 != self.chosen
        {
            self.chosen = number as usize - 1;
            self.game = self.file[self.chosen].clone();
        }
        let Stated { size, connect, rule, moves, black, white, turn, .. } =
            GAME.read(&self.stated(), options)?;
        let is_given = |name| options.get(name).is_some();
        let is_resized = size != self.game.position().size();
        if rule == Rule::Renju && connect < Position::FIVE {
            return Err(error!("Renju is a game of five in a row. Choose another rule."));
        }

        if STONES.into_iter().any(is_given) || (self.origin == Origin::Example && is_resized) {
            let keeps_size = is_given("size") || self.game.position().connect() < Position::FIVE;
            let size = if keeps_size { size } else { USUAL_SIZE };
            let mut setup = Position::new(size, rule)?.with_connect(connect)?;
            for (side, stones) in [(Stone::Black, black), (Stone::White, white)] {
                for cell in setup.points(&stones)? {
                    setup.place(cell, side)?;
                }
            }
            let mut game =
                if is_given("turn") { Game::new(setup, turn) } else { Game::from_stones(setup) };
            game.play_all(&moves)?;
            *self = Self::new(game);
            return Ok(());
        }
        if is_resized {
            self.resize(size)?;
        }
        self.game.set_connect(connect)?;
        self.game.set_rule(rule);
        if is_given("turn") && turn != self.game.turn() {
            self.game = Game::new(self.game.position().clone(), turn);
        }
        Ok(())
    }

    /// Changes the size and keeps the stones.
    pub fn resize(&mut self, size: u16) -> Result<()> {
        let old = self.game.position();
        let board = old.cleared(size)?;
        let (new_size, old_size) = (i64::from(size), i64::from(old.size()));
        let (down, right) = match self.origin {
            Origin::Centred => (new_size / 2 - old_size / 2, new_size / 2 - old_size / 2),
            _ => (new_size - old_size, 0),
        };
        let place = |cell: Cell| {
            cell_on(&board, i64::from(cell.row) + down, i64::from(cell.col) + right).ok_or_else(
                || {
                    error!(
                        "The stone at {point} does not fit on a {size}×{size} board.",
                        point = old.name(cell),
                        size
                    )
                },
            )
        };
        self.game = self.game.rebuilt(board.clone(), &place, None)?;
        Ok(())
    }
}
