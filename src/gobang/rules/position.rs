//! Stones on a board, and what the rule makes of them.

use std::ops::RangeInclusive;

use super::{point, renju};
use crate::Result;
use crate::gobang::{Axis, Outcome, Point, Rule, Stone};
use crate::grid::{Cell, Size};
use crate::text::Text;

/// A square board with its stones and its rule. It knows neither move order nor whose turn it is.
///
/// ```
/// use stepboard::gobang::{Position, Rule, Stone};
///
/// let mut position = Position::new(15, Rule::Freestyle)?;
/// for cell in position.points("a1 b2 c3 d4")? {
///     position.place(cell, Stone::Black)?;
/// }
/// assert_eq!(position.five_points(Stone::Black), [position.point("e5")?]);
/// # Ok::<(), stepboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: u16,
    rule: Rule,
    connect: u16,
    stones: Vec<Option<Stone>>,
}

impl Position {
    /// The fewest lines that a board may have.
    pub const MIN_SIZE: u16 = 3;
    /// The most lines that a board may have.
    pub const MAX_SIZE: u16 = 20;

    /// How many in a row win in gobang proper, and so its smallest board.
    pub const FIVE: u16 = 5;

    /// An empty board of `size` by `size`, on which five in a row win, or a whole line if it is shorter.
    pub fn new(size: u16, rule: Rule) -> Result<Self> {
        if !(Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size) {
            return Err(error!(
                "A gobang board has {least} to {most} lines a side, not {size}.",
                least = Self::MIN_SIZE,
                most = Self::MAX_SIZE,
                size
            ));
        }
        let stones = vec![None; Size::new(size, size).area()];
        let mut position = Self { size, rule, connect: size.min(Self::FIVE), stones };
        position.set_rule(rule);
        Ok(position)
    }

    /// The same board, on which `connect` in a row win: 3 to 5. Tic-tac-toe is 3 on a board of 3.
    pub fn with_connect(mut self, connect: u16) -> Result<Self> {
        let (size, most) = (self.size, self.size.min(Self::FIVE));
        if !(Self::MIN_SIZE..=most).contains(&connect) {
            return Err(error!(
                "A {size}×{size} board cannot be played to {connect} in a row. Set “connect” to {choices}.",
                size,
                connect,
                choices = Text::list(Self::MIN_SIZE..=most)
            ));
        }
        self.connect = connect;
        self.set_rule(self.rule);
        Ok(self)
    }

    /// An empty board of `size` for the same game, as far as that fits.
    pub(crate) fn cleared(&self, size: u16) -> Result<Self> {
        Self::new(size, self.rule)?.with_connect(self.connect.min(size))
    }

    /// How many in a row win.
    pub fn connect(&self) -> u16 {
        self.connect
    }

    /// Whether an unbroken row of `length` stones wins for `side`.
    pub(crate) fn wins(&self, side: Stone, length: usize) -> bool {
        self.rule.wins(side, length + usize::from(Self::FIVE - self.connect))
    }

    /// The number of lines on each side.
    pub fn size(&self) -> u16 {
        self.size
    }

    /// The board's rows and columns, to list or index its cells.
    pub fn grid(&self) -> Size {
        Size::new(self.size, self.size)
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Changes the rule and keeps the stones. Renju needs five in a row, and is otherwise standard.
    pub fn set_rule(&mut self, rule: Rule) {
        let fits = rule != Rule::Renju || self.connect == Self::FIVE;
        self.rule = if fits { rule } else { Rule::Standard };
    }

    /// The middle point.
    pub fn centre(&self) -> Cell {
        Cell::new(self.size / 2, self.size / 2)
    }

    /// The name of `cell`, such as `h8`.
    pub fn name(&self, cell: Cell) -> Point {
        Point::of(cell, self.size)
    }

    /// The cell with a name such as `h8`.
    pub fn point(&self, name: &str) -> Result<Cell> {
        point::parse(name, self.size)
    }

    /// The cells in a list such as `h8 i9`, `h8,i9` or `h8i9`.
    pub fn points(&self, list: &str) -> Result<Vec<Cell>> {
        point::split(list).into_iter().map(|name| self.point(name)).collect()
    }

    /// The stone on `cell`; `None` if it is empty or off the board.
    pub fn stone(&self, cell: Cell) -> Option<Stone> {
        if self.grid().contains(cell) { self.stones[self.grid().index(cell)] } else { None }
    }

    /// Whether `cell` is on the board and empty.
    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.grid().contains(cell) && self.stone(cell).is_none()
    }

    /// Every stone, in reading order.
    pub fn stones(&self) -> impl Iterator<Item = (Cell, Stone)> {
        self.grid().cells().zip(&self.stones).filter_map(|(cell, &stone)| Some((cell, stone?)))
    }

    /// Every empty point, in reading order.
    pub fn vacant(&self) -> impl Iterator<Item = Cell> {
        self.grid().cells().filter(|&cell| self.is_vacant(cell))
    }

    /// How many stones `side` has.
    pub fn count(&self, side: Stone) -> usize {
        self.stones.iter().filter(|&&stone| stone == Some(side)).count()
    }

    /// Whether no point is empty.
    pub fn is_full(&self) -> bool {
        !self.stones.contains(&None)
    }

    /// Puts a stone on an empty point, whatever the rule says of it.
    pub fn place(&mut self, cell: Cell, stone: Stone) -> Result<()> {
        self.check_vacant(cell)?;
        self.set(cell, Some(stone));
        Ok(())
    }

    /// Takes the stone off `cell`, if there is one.
    pub fn remove(&mut self, cell: Cell) -> Option<Stone> {
        let stone = self.stone(cell)?;
        self.set(cell, None);
        Some(stone)
    }

    /// Overwrites a point that is known to be on the board.
    pub(crate) fn set(&mut self, cell: Cell, stone: Option<Stone>) {
        let index = self.grid().index(cell);
        self.stones[index] = stone;
    }

    /// Makes a move and says whether it ends the game. A forbidden move is made, and loses.
    pub fn play(&mut self, cell: Cell, side: Stone) -> Result<Option<Outcome>> {
        self.check_vacant(cell)?;
        let foul = if self.rule.restricts(side) { renju::foul(self, cell) } else { None };
        self.set(cell, Some(side));
        Ok(match (self.winning_line(cell), foul) {
            (Some(line), _) => Some(Outcome::Five { winner: side, line }),
            (None, Some(foul)) => Some(Outcome::Forbidden { cell, foul }),
            (None, None) => self.is_full().then_some(Outcome::Draw),
        })
    }

    /// The result that the stones alone show: the first winning row, or a full board.
    ///
    /// A loss by a forbidden move depends on the move order, so only [`Self::play`] reports it.
    pub fn outcome(&self) -> Option<Outcome> {
        let five = |(cell, winner)| Some(Outcome::Five { winner, line: self.winning_line(cell)? });
        self.stones().find_map(five).or_else(|| self.is_full().then_some(Outcome::Draw))
    }

    /// The winning row that the stone on `cell` is part of.
    pub fn winning_line(&self, cell: Cell) -> Option<Vec<Cell>> {
        let side = self.stone(cell)?;
        let axis = Axis::ALL.into_iter().find(|&axis| self.wins_along(cell, axis, side))?;
        Some(self.run(cell, axis, side).map(|steps| axis.along(cell, steps)).collect())
    }

    /// The unbroken row that a stone of `side` on `cell` would be in, as steps along `axis`.
    pub fn run(&self, cell: Cell, axis: Axis, side: Stone) -> RangeInclusive<i16> {
        let reach = |sign: i16| {
            let mut steps = 0;
            while self.stone(axis.along(cell, steps + sign)) == Some(side) {
                steps += sign;
            }
            steps
        };
        reach(-1)..=reach(1)
    }

    /// Whether `cell` is empty and `side` would win by playing there.
    pub fn makes_five(&self, cell: Cell, side: Stone) -> bool {
        self.is_vacant(cell) && Axis::ALL.into_iter().any(|axis| self.wins_along(cell, axis, side))
    }

    /// The points where `side` makes five, in reading order.
    pub fn five_points(&self, side: Stone) -> Vec<Cell> {
        self.grid().cells().filter(|&cell| self.makes_five(cell, side)).collect()
    }

    /// The points where `side` could next make a five through `cell`, given a stone there.
    ///
    /// One point means that `cell` makes a four; two, a four that cannot be blocked.
    pub fn five_points_through(&self, cell: Cell, side: Stone) -> Vec<Cell> {
        let ends = |axis| self.completions(cell, axis, side).into_iter().flatten();
        Axis::ALL
            .into_iter()
            .flat_map(|axis| ends(axis).map(move |s| axis.along(cell, s)))
            .collect()
    }

    /// Whether `cell` is empty and the rule forbids it to `side`.
    pub fn is_forbidden(&self, cell: Cell, side: Stone) -> bool {
        self.rule.restricts(side) && renju::foul(self, cell).is_some()
    }

    /// The points that are forbidden to black, in reading order. There are none outside renju.
    pub fn forbidden_points(&self) -> Vec<Cell> {
        self.grid().cells().filter(|&cell| self.is_forbidden(cell, Stone::Black)).collect()
    }

    /// The gaps before and after the row through `cell` that would make it a five, as steps.
    pub(crate) fn completions(&self, cell: Cell, axis: Axis, side: Stone) -> [Option<i16>; 2] {
        let (first, last) = self.run(cell, axis, side).into_inner();
        [first - 1, last + 1].map(|steps| {
            let gap = Some(axis.along(cell, steps)).filter(|&gap| self.is_vacant(gap))?;
            let around = self.run(gap, axis, side);
            let beyond = if steps < 0 { -around.start() } else { *around.end() };
            self.wins(side, (last - first + 2 + beyond) as usize).then_some(steps)
        })
    }

    fn wins_along(&self, cell: Cell, axis: Axis, side: Stone) -> bool {
        self.wins(side, self.run(cell, axis, side).len())
    }

    fn check_vacant(&self, cell: Cell) -> Result<()> {
        if !self.grid().contains(cell) {
            return Err(error!(
                "The point {cell} is off the {size}×{size} board.",
                cell,
                size = self.size
            ));
        }
        if self.stone(cell).is_some() {
            let point = self.name(cell);
            return Err(error!("{point} already holds a stone.", point));
        }
        Ok(())
    }
}
