//! The check for five in a row.

use crate::gobang::{Axis, Game, Position, Stone};
use crate::grid::Cell;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        EachLine => "[[for]] each of the 4 lines through the stone";
        Start => "  count ← 1";
        EachWay => "  [[for]] forwards, [[then]] backwards";
        Look => "    [[while]] the next point has its colour";
        Count => "      count ← count + 1";
        Judge => "  [[if]] count wins under the rule: [[return]] yes";
        No => "[[return]] no";
    }
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    Count(Cell),
    /// The point may be off the board.
    Stop(Cell),
    Judge,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Forwards,
    Backwards,
    Counted,
    Judged,
}

#[derive(Clone)]
pub(super) struct Five {
    pub position: Position,
    /// The stones to check, the current one last.
    pub stones: Vec<(Cell, Stone)>,
    /// For each line of the current stone so far, the steps counted backwards and forwards.
    pub reaches: Vec<(i16, i16)>,
    pub phase: Phase,
    pub looks: u32,
}

impl Five {
    pub fn new(game: &Game) -> crate::Result<Self> {
        let position = game.position().clone();
        let is_new = |&(cell, _): &(Cell, Stone)| game.last_move().is_none_or(|last| last == cell);
        let mut stones: Vec<_> = position.stones().filter(is_new).collect();
        if stones.is_empty() {
            return Err(error!("There is no stone to check. Play a move first."));
        }
        stones.reverse();
        Ok(Self { position, stones, reaches: Vec::new(), phase: Phase::Judged, looks: 0 })
    }

    pub fn stone(&self) -> (Cell, Stone) {
        self.stones[self.stones.len() - 1]
    }

    pub fn axis(&self) -> Axis {
        Axis::ALL[self.reaches.len().saturating_sub(1)]
    }

    pub fn row(&self) -> Vec<Cell> {
        let (back, forward) = self.reaches.last().copied().unwrap_or_default();
        (-back..=forward).map(|steps| self.axis().along(self.stone().0, steps)).collect()
    }

    pub fn wins(&self) -> bool {
        self.position.wins(self.stone().1, self.row().len())
    }
}

impl Algorithm for Five {
    type Line = Line;
    type Step = Step;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Step> {
        match self.phase {
            Phase::Counted => {
                self.phase = Phase::Judged;
                probe.at(Line::Judge, self);
                return Progress::Step(Step::Judge);
            }
            Phase::Judged if self.wins() => return Progress::Done(Status::Solved),
            Phase::Judged => {
                if self.reaches.len() == Axis::ALL.len() {
                    probe.at(Line::No, self);
                    if self.stones.len() == 1 {
                        return Progress::Done(Status::Impossible);
                    }
                    self.stones.pop();
                    self.reaches.clear();
                }
                self.reaches.push((0, 0));
                self.phase = Phase::Forwards;
                probe.at(Line::EachLine, self);
                probe.at(Line::Start, self);
            }
            Phase::Forwards | Phase::Backwards => {}
        }
        let (line, forwards) = (self.reaches.len() - 1, self.phase == Phase::Forwards);
        let (back, forward) = self.reaches[line];
        let steps = if forwards { forward + 1 } else { -back - 1 };
        if steps.abs() == 1 {
            probe.at(Line::EachWay, self);
        }
        let next = self.axis().along(self.stone().0, steps);
        self.looks += 1;
        probe.at(Line::Look, self);
        if self.position.stone(next) != Some(self.stone().1) {
            self.phase = if forwards { Phase::Backwards } else { Phase::Counted };
            return Progress::Step(Step::Stop(next));
        }
        self.reaches[line] = if forwards { (back, forward + 1) } else { (back + 1, forward) };
        probe.at(Line::Count, self);
        Progress::Step(Step::Count(next))
    }

    fn bytes(&self) -> usize {
        self.position.grid().area() + size_of_val(&self.stones[..])
    }
}
