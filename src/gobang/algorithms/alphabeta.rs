//! Alpha-beta: minimax that skips what cannot change the result.

use super::support::lookahead::{GameTree, Lookahead, Step};
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(crate) enum Line {
        Search => "search(depth, α, β):";
        Score => "  [[if]] depth = 0 or game over: [[return]] score";
        EachMove => "  [[for]] each move";
        Try => "    play; v ← search(depth − 1, α, β); undo";
        Max => "    [[if]] maximising: best ← max(best, v); α ← max(α, v)";
        Min => "    [[else]]: best ← min(best, v); β ← min(β, v)";
        Cut => "    [[if]] α ≥ β: [[break]] (a cut-off)";
        Return => "  [[return]] best";
    }
}

#[derive(Clone)]
pub(crate) struct AlphaBeta<G: GameTree> {
    pub search: Lookahead<G>,
}

impl<G: GameTree> AlphaBeta<G> {
    pub fn new(game: G, depth: usize) -> Self {
        Self { search: Lookahead::new(game, depth) }
    }

    /// Down the tree: the next turn of the loop, as far as its call.
    fn try_move(&mut self, probe: &mut impl Probe<Self>) -> Step<G::Move> {
        let call = self.search.top_mut();
        if call.alpha >= call.beta {
            call.is_cut = true;
            self.search.cuts += 1;
            probe.at(Line::Cut, self);
            return Step::Cut;
        }
        probe.at(Line::EachMove, self);
        let tried = self.search.try_next_move();
        probe.at(Line::Try, self);
        if self.search.leaf.is_some() {
            probe.at(Line::Score, self);
        }
        Step::Try(tried)
    }

    /// Back up: the rest of that turn, once the call has returned `value`.
    fn receive(&mut self, value: i32, probe: &mut impl Probe<Self>) -> Step<G::Move> {
        let play = self.search.take_back(value);
        let (undone, call) = (play[0], self.search.top_mut());
        let is_best = if call.is_maximising { value > call.best } else { value < call.best };
        if is_best {
            call.best = value;
            call.best_line = play;
        }
        if call.is_maximising {
            call.alpha = call.alpha.max(value);
            probe.at(Line::Max, self);
        } else {
            call.beta = call.beta.min(value);
            probe.at(Line::Min, self);
        }
        Step::Back { undone, value, is_best }
    }
}

impl<G: GameTree> Algorithm for AlphaBeta<G> {
    type Line = Line;
    type Step = Step<G::Move>;
    const CAP: u64 = 2_000_000;
    const START: Option<Line> = Some(Line::Search);

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Self::Step> {
        let Some(value) = self.search.value() else {
            return Progress::Step(self.try_move(probe));
        };
        if self.search.leaf.is_none() {
            probe.at(Line::Return, self);
        }
        if self.search.line.is_empty() {
            return Progress::Done(Status::Solved);
        }
        Progress::Step(self.receive(value, probe))
    }

    fn bytes(&self) -> usize {
        self.search.bytes()
    }
}
