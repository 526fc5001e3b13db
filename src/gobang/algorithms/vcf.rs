//! The shortest victory by continuous fours.

use std::collections::HashSet;

use super::support::fours::Attack;
use super::support::zobrist;
use crate::gobang::{Game, Position, Stone};
use crate::grid::Cell;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub enum Line {
        Deepen => "[[for]] limit = 1, 2, …: attack(limit)";
        Attack => "attack(n):";
        Four => "  [[for]] each playable four: play it";
        Win => "    [[if]] it cannot be blocked: [[win]]";
        Block => "    [[if]] n > 1: the defender blocks";
        Recurse => "      [[if]] the position is new: attack(n − 1)";
        Undo => "    undo";
    }
}

/// One step of the search for a victory by continuous fours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VcfStep {
    /// A new round allows one more four.
    Deepen,
    /// The attacker made a four, or a five that was there to be made.
    Four(Cell),
    /// The defender blocked.
    Block(Cell),
    /// This four was taken back, with its block.
    Undo(Cell),
}

/// The search for the shortest win in which every move of the side to move makes a four.
///
/// ```
/// use stepboard::gobang::{Game, Position, Rule, Stone, Vcf};
/// use stepboard::trace::{Algorithm, Status};
///
/// let mut game = Game::new(Position::new(15, Rule::Freestyle)?, Stone::Black);
/// game.play_all("h8 a1 i8 a3 j8 a5")?;
/// let (status, search) = Vcf::new(&game)?.steps().finish();
/// assert_eq!(status, Status::Solved);
/// assert_eq!(search.line(), [game.position().point("g8")?]);
/// # Ok::<(), stepboard::Error>(())
/// ```
#[derive(Clone)]
pub struct Vcf {
    pub(super) position: Position,
    pub(super) attacker: Stone,
    pub(super) limit: usize,
    pub(super) attacks: Vec<Attack>,
    pub(super) line: Vec<Cell>,
    /// Where the last four could become five.
    pub(super) fives: Vec<Cell>,
    pub(super) has_won: bool,
    pub(super) fours_tried: u64,
    /// Whether this round has left a line unfinished.
    met_limit: bool,
    /// The hashes of the positions that this round has reached.
    seen: HashSet<u64>,
}

impl Vcf {
    /// A search for the side to move, unless the game is over.
    pub fn new(game: &Game) -> crate::Result<Self> {
        super::check_unfinished(game)?;
        if game.position().connect() < Position::FIVE {
            return Err(error!("A victory by fours needs a game of five in a row."));
        }
        Ok(Self {
            position: game.position().clone(),
            attacker: game.turn(),
            limit: 0,
            attacks: vec![Attack::first(game.position(), game.turn())],
            line: Vec::new(),
            fives: Vec::new(),
            has_won: false,
            fours_tried: 0,
            met_limit: true,
            seen: HashSet::new(),
        })
    }

    /// The moves of both sides since the start. In a win it ends with the last four, or is the
    /// five itself if that could be made at once.
    pub fn line(&self) -> &[Cell] {
        &self.line
    }

    /// How many fours the line holds.
    pub fn fours(&self) -> usize {
        if self.has_won && self.fives.is_empty() { 0 } else { self.line.len().div_ceil(2) }
    }

    pub(super) fn top(&self) -> &Attack {
        &self.attacks[self.attacks.len() - 1]
    }

    fn play_four(&mut self, four: Cell, probe: &mut impl Probe<Self>) -> VcfStep {
        let is_five = self.position.makes_five(four, self.attacker);
        let depth = self.attacks.len();
        self.attacks[depth - 1].tried += 1;
        self.fours_tried += 1;
        self.play(four, self.attacker);
        if !is_five {
            self.fives = self.position.five_points_through(four, self.attacker);
        }
        probe.at(Line::Four, self);
        self.has_won = match self.fives[..] {
            [block] => self.position.is_forbidden(block, self.attacker.other()),
            _ => true,
        };
        if self.has_won {
            probe.at(Line::Win, self);
        }
        VcfStep::Four(four)
    }

    fn block(&mut self, probe: &mut impl Probe<Self>) -> VcfStep {
        let (four, block) = (self.line[self.line.len() - 1], self.fives[0]);
        self.play(block, self.attacker.other());
        self.fives.clear();
        probe.at(Line::Block, self);
        let is_new = self.seen.insert(zobrist::hash(&self.line));
        self.attacks.push(if is_new {
            self.top().after(&self.position, self.attacker, [four, block])
        } else {
            Attack::repeat()
        });
        probe.at(Line::Recurse, self);
        VcfStep::Block(block)
    }

    fn play(&mut self, cell: Cell, side: Stone) {
        self.position.set(cell, Some(side));
        self.line.push(cell);
    }

    /// Takes back the last four, and its block if that was played.
    fn undo(&mut self) -> Cell {
        if self.line.len().is_multiple_of(2) {
            self.attacks.pop();
        }
        let kept = 2 * (self.attacks.len() - 1);
        let four = self.line[kept];
        for cell in self.line.drain(kept..) {
            self.position.remove(cell);
        }
        self.fives.clear();
        four
    }
}

impl Algorithm for Vcf {
    type Line = Line;
    type Step = VcfStep;
    const CAP: u64 = 3_000_000;
    const START: Option<Line> = Some(Line::Deepen);

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<VcfStep> {
        if self.has_won {
            return Progress::Done(Status::Solved);
        }
        let awaits_block = !self.line.len().is_multiple_of(2);
        if awaits_block {
            if self.attacks.len() < self.limit {
                return Progress::Step(self.block(probe));
            }
            self.met_limit = true;
        } else if self.limit > 0
            && let Some(&four) = self.top().moves.get(self.top().tried)
        {
            return Progress::Step(self.play_four(four, probe));
        }
        if !self.line.is_empty() {
            let four = self.undo();
            probe.at(Line::Undo, self);
            return Progress::Step(VcfStep::Undo(four));
        }
        if !self.met_limit {
            return Progress::Done(Status::Impossible);
        }
        self.limit += 1;
        self.met_limit = false;
        self.attacks[0].tried = 0;
        self.seen.clear();
        probe.at(Line::Attack, self);
        Progress::Step(VcfStep::Deepen)
    }

    fn bytes(&self) -> usize {
        let seen = self.seen.capacity() * 10;
        self.position.grid().area() + 256 * self.attacks.len() + seen
    }
}
