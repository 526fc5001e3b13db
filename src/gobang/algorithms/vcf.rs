//! The shortest victory by continuous fours.

use super::support::seen;
use super::support::seen::Seen;
use crate::gobang::{Axis, Game, Position, Stone};
use crate::grid::Cell;
use crate::puzzle::About;
use crate::trace::{Algorithm, Probe, Progress, Status};

pub const ABOUT: About = About {
    name: "vcf",
    title: phrase!("Victory by continuous fours"),
    group: phrase!("Threat search"),
    note: phrase!(
        "A four leaves the defender one reply, so a search of fours alone is narrow and can go very deep. It wins when a four has two ways to five or, in renju, when Black's only block is forbidden; if a block makes a four, the next four must stop it. Allowing one more four each round finds the shortest win."
    ),
};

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

/// A position in which the attacker is to move.
#[derive(Clone)]
pub(crate) struct Attack {
    /// Every point that makes a four, in reading order.
    fours: Vec<Cell>,
    /// Where the defender could make five.
    pub threats: Vec<Cell>,
    /// The fours that may be played.
    pub moves: Vec<Cell>,
    pub tried: usize,
    /// Whether another order of moves has led here already.
    pub is_repeat: bool,
    hash: u64,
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
    pub(crate) position: Position,
    pub(crate) attacker: Stone,
    pub(crate) limit: usize,
    pub(crate) attacks: Vec<Attack>,
    pub(crate) line: Vec<Cell>,
    /// Where the last four could become five.
    pub(crate) fives: Vec<Cell>,
    pub(crate) has_won: bool,
    pub(crate) fours_tried: u64,
    /// Whether this round has left a line unfinished.
    met_limit: bool,
    seen: Seen,
}

impl Vcf {
    /// A search for the side to move, unless the game is over.
    pub fn new(game: &Game) -> crate::Result<Self> {
        super::check_unfinished(game)?;
        let (position, attacker) = (game.position().clone(), game.turn());
        let mut search = Self {
            position,
            attacker,
            limit: 0,
            attacks: Vec::new(),
            line: Vec::new(),
            fives: Vec::new(),
            has_won: false,
            fours_tried: 0,
            met_limit: true,
            seen: Seen::default(),
        };
        let position = game.position();
        let mut root =
            search.attack(position.vacant().collect(), position.five_points(attacker.other()), 0);
        if let Some(&five) = position.five_points(attacker).first() {
            root.moves = vec![five];
        }
        search.attacks.push(root);
        Ok(search)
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

    pub(crate) fn top(&self) -> &Attack {
        &self.attacks[self.attacks.len() - 1]
    }

    /// Finds the fours among `candidates`.
    fn attack(&self, mut candidates: Vec<Cell>, threats: Vec<Cell>, hash: u64) -> Attack {
        let (position, side) = (&self.position, self.attacker);
        candidates.retain(|&cell| {
            position.is_vacant(cell) && !position.five_points_through(cell, side).is_empty()
        });
        let is_allowed = |&cell: &Cell| {
            threats.iter().all(|&threat| threat == cell) && !position.is_forbidden(cell, side)
        };
        let moves = candidates.iter().copied().filter(is_allowed).collect();
        Attack { fours: candidates, threats, moves, tried: 0, is_repeat: false, hash }
    }

    /// The position after a four and its block. New fours can only lie in line with the new stone.
    fn follow_up(&mut self, four: Cell, block: Cell) -> Attack {
        let defender = self.attacker.other();
        let hash = self.top().hash ^ seen::key(four, self.attacker) ^ seen::key(block, defender);
        if !self.seen.insert(hash) {
            return Attack { is_repeat: true, ..self.attack(Vec::new(), Vec::new(), hash) };
        }
        let mut candidates = self.top().fours.clone();
        for axis in Axis::ALL {
            let line = (-4..=4).map(|steps| axis.along(four, steps));
            if line.clone().filter(|&cell| self.position.stone(cell) == Some(self.attacker)).count()
                < 3
            {
                continue;
            }
            for cell in line.filter(|&cell| self.position.is_vacant(cell)) {
                if let Err(index) = candidates.binary_search(&cell) {
                    candidates.insert(index, cell);
                }
            }
        }
        self.attack(candidates, self.position.five_points_through(block, defender), hash)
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

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<VcfStep> {
        if self.has_won {
            return Progress::Done(Status::Solved);
        }
        let (attacker, depth) = (self.attacker, self.attacks.len());
        let awaits_block = !self.line.len().is_multiple_of(2);
        if awaits_block && depth < self.limit {
            let (four, block) = (self.line[self.line.len() - 1], self.fives[0]);
            self.play(block, attacker.other());
            self.fives.clear();
            probe.at(Line::Block, self);
            let attack = self.follow_up(four, block);
            self.attacks.push(attack);
            probe.at(Line::Recurse, self);
            return Progress::Step(VcfStep::Block(block));
        }
        let untried = self.top().moves.get(self.top().tried).copied();
        if let Some(four) = untried.filter(|_| !awaits_block && self.limit > 0) {
            let is_five = self.position.makes_five(four, attacker);
            self.attacks[depth - 1].tried += 1;
            self.fours_tried += 1;
            self.play(four, attacker);
            self.fives = if is_five {
                Vec::new()
            } else {
                self.position.five_points_through(four, attacker)
            };
            probe.at(Line::Four, self);
            self.has_won = self.fives.len() != 1
                || self.position.is_forbidden(self.fives[0], attacker.other());
            if self.has_won {
                probe.at(Line::Win, self);
            }
            return Progress::Step(VcfStep::Four(four));
        }
        if !self.line.is_empty() {
            self.met_limit |= awaits_block;
            let four = self.undo();
            probe.at(Line::Undo, self);
            return Progress::Step(VcfStep::Undo(four));
        }
        if !std::mem::take(&mut self.met_limit) {
            return Progress::Done(Status::Impossible);
        }
        self.limit += 1;
        (self.attacks[0].tried, self.seen) = (0, Seen::default());
        probe.at(Line::Deepen, self);
        Progress::Step(VcfStep::Deepen)
    }

    fn bytes(&self) -> usize {
        self.position.grid().area() + 256 * self.attacks.len() + self.seen.bytes()
    }
}
