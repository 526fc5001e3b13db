//! A game record: set-up stones, then a tree of moves with a cursor in it.

use std::rc::Rc;

use crate::Result;
use crate::gobang::{Outcome, Position, Rule, Stone};
use crate::grid::Cell;

/// A place in a game's tree. The root, before any move, is 0, and a parent precedes its children.
pub(crate) type Node = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub cell: Cell,
    pub side: Stone,
    pub parent: Node,
    pub children: Vec<Node>,
    /// The child that Redo goes to.
    pub chosen: Option<Node>,
    /// The properties of an SGF file that mean nothing to the game, as (name, value), such as comments.
    pub remarks: Vec<(String, String)>,
}

/// A game with its variations. A move made after an undo starts a variation and erases nothing.
///
/// ```
/// use stepboard::gobang::{Game, Position, Rule, Stone};
///
/// let mut game = Game::new(Position::new(15, Rule::Freestyle)?, Stone::Black);
/// game.play_all("e1 h8 d2 h9 c3 j10 b4 k10 a5")?;
/// assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Stone::Black));
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), stepboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Position,
    /// The root's `side` is the one that does not move first, and its `cell` means nothing.
    tree: Rc<Vec<Move>>,
    cursor: Node,
    position: Position,
    outcome: Option<Outcome>,
}

impl Game {
    /// The most moves in a game and its variations together.
    pub const MOST_MOVES: usize = 10_000;

    /// A game that starts from `setup` with `first` to move.
    pub fn new(setup: Position, first: Stone) -> Self {
        let (cell, side) = (Cell::default(), first.other());
        let root =
            Move { cell, side, parent: 0, children: Vec::new(), chosen: None, remarks: Vec::new() };
        let (position, outcome) = (setup.clone(), setup.outcome());
        Self { setup, tree: Rc::new(vec![root]), cursor: 0, position, outcome }
    }

    /// A game from stones with no move order: white is to move if black has more.
    pub fn from_stones(setup: Position) -> Self {
        let black_leads = setup.count(Stone::Black) > setup.count(Stone::White);
        Self::new(setup, if black_leads { Stone::White } else { Stone::Black })
    }

    /// The stones that stood before the first move.
    pub fn setup(&self) -> &Position {
        &self.setup
    }

    /// The board at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The side to move at the cursor.
    pub fn turn(&self) -> Stone {
        self.tree[self.cursor].side.other()
    }

    /// How the game has ended, if it has at the cursor.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The moves that lead to the cursor.
    pub fn moves(&self) -> Vec<Cell> {
        self.path(self.cursor).into_iter().map(|node| self.tree[node].cell).collect()
    }

    /// Makes a move for the side whose turn it is.
    pub fn play(&mut self, cell: Cell) -> Result<()> {
        if self.outcome.is_some() {
            return Err(error!(
                "{point} cannot be played: the game is over.",
                point = self.position.name(cell)
            ));
        }
        let node = self.append(self.cursor, cell, self.turn())?;
        self.advance(node);
        Ok(())
    }

    /// Makes the moves in a list such as `h8 i9`, up to the first that is refused.
    pub fn play_all(&mut self, list: &str) -> Result<()> {
        for (index, name) in super::point::split(list).into_iter().enumerate() {
            let played = self.position.point(name).and_then(|cell| self.play(cell));
            played.map_err(|cause| at_move(index + 1, &cause))?;
        }
        Ok(())
    }

    /// Takes back a move, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let Move { cell, parent, .. } = self.tree[self.cursor];
        if self.cursor == 0 {
            return false;
        }
        self.position.remove(cell);
        (self.cursor, self.outcome) = (parent, None);
        true
    }

    /// Makes the move that was last taken back here, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        self.next().map(|node| self.advance(node)).is_some()
    }

    /// Changes the rule. If that ends the game earlier, the cursor goes back to its end.
    pub fn set_rule(&mut self, rule: Rule) {
        self.setup.set_rule(rule);
        self.go_to(self.cursor);
    }

    /// Changes how many in a row win, in the same way.
    pub(crate) fn set_connect(&mut self, connect: u16) -> Result<()> {
        self.setup = self.setup.clone().with_connect(connect)?;
        self.go_to(self.cursor);
        Ok(())
    }

    pub(crate) fn first(&self) -> Stone {
        self.tree[0].side.other()
    }

    pub(crate) fn cursor(&self) -> Node {
        self.cursor
    }

    pub(crate) fn tree(&self) -> &[Move] {
        &self.tree
    }

    pub(crate) fn last_move(&self) -> Option<Cell> {
        (self.cursor != 0).then(|| self.tree[self.cursor].cell)
    }

    /// Where Redo would go.
    pub(crate) fn next(&self) -> Option<Node> {
        self.tree[self.cursor].chosen.filter(|_| self.outcome.is_none())
    }

    /// The nodes after the root, up to and including `node`.
    pub(crate) fn path(&self, mut node: Node) -> Vec<Node> {
        let mut path = Vec::new();
        while node != 0 {
            path.push(node);
            node = self.tree[node].parent;
        }
        path.reverse();
        path
    }

    /// The same game with its cursor as far on as Redo goes.
    pub(crate) fn at_end(&self) -> Self {
        let mut game = self.clone();
        while game.redo() {}
        game
    }

    /// Adds a move under `parent`, or finds it there. Only a taken point is refused: whether the
    /// game was over depends on the rule, which may yet change.
    pub(crate) fn append(&mut self, parent: Node, cell: Cell, side: Stone) -> Result<Node> {
        let is_same =
            |&&child: &&Node| (self.tree[child].cell, self.tree[child].side) == (cell, side);
        if let Some(&known) = self.tree[parent].children.iter().find(is_same) {
            return Ok(known);
        }
        let mut board = self.setup.clone();
        for node in self.path(parent) {
            board.set(self.tree[node].cell, Some(side));
        }
        board.place(cell, side)?;
        let node = self.tree.len();
        if node > Self::MOST_MOVES {
            return Err(error!(
                "A game holds at most {most} moves, variations included.",
                most = Self::MOST_MOVES
            ));
        }
        let tree = Rc::make_mut(&mut self.tree);
        tree.push(Move {
            cell,
            side,
            parent,
            children: Vec::new(),
            chosen: None,
            remarks: Vec::new(),
        });
        tree[parent].children.push(node);
        tree[parent].chosen.get_or_insert(node);
        Ok(node)
    }

    pub(crate) fn remarks_mut(&mut self, node: Node) -> &mut Vec<(String, String)> {
        &mut Rc::make_mut(&mut self.tree)[node].remarks
    }

    /// Moves the cursor to `target`, or to the end of the game if that comes first.
    pub(crate) fn go_to(&mut self, target: Node) {
        (self.cursor, self.position, self.outcome) = (0, self.setup.clone(), self.setup.outcome());
        for node in self.path(target) {
            if self.outcome.is_none() {
                self.advance(node);
            }
        }
    }

    fn advance(&mut self, node: Node) {
        let Move { cell, side, parent, .. } = self.tree[node];
        if self.tree[parent].chosen != Some(node) {
            Rc::make_mut(&mut self.tree)[parent].chosen = Some(node);
        }
        // `append` has seen that the point is empty.
        self.outcome = self.position.play(cell, side).unwrap_or_default();
        self.cursor = node;
    }

    /// A copy on the empty `board`, with each point moved by `place` and without the branch `pruned`.
    pub(crate) fn rebuilt(
        &self,
        mut board: Position,
        place: &dyn Fn(Cell) -> Result<Cell>,
        pruned: Option<Node>,
    ) -> Result<Self> {
        for (cell, stone) in self.setup.stones() {
            board.place(place(cell)?, stone)?;
        }
        let mut game = Self::new(board, self.first());
        let mut copies = vec![Some(0)];
        for (node, old) in self.tree.iter().enumerate().skip(1) {
            copies.push(match copies[old.parent].filter(|_| pruned != Some(node)) {
                Some(parent) => Some(game.append(parent, place(old.cell)?, old.side)?),
                None => None,
            });
        }
        for (old, copy) in
            self.tree.iter().zip(&copies).filter_map(|(old, copy)| Some((old, (*copy)?)))
        {
            game.remarks_mut(copy).clone_from(&old.remarks);
        }
        for end in [self.at_end().cursor, self.cursor] {
            game.go_to(self.path(end).iter().rev().find_map(|&node| copies[node]).unwrap_or(0));
        }
        Ok(game)
    }
}

/// Says which move an error is about.
pub(crate) fn at_move(number: usize, cause: &crate::Error) -> crate::Error {
    error!("Move {number}: {cause}", number, cause)
}
