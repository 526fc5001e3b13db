//! Principal variation search, below the root.

use super::defence::choices;
use super::evaluation::HOPELESS;
use super::ordering::Queue;
use super::pruning::{BLOCK_EXTENSION, Node, PLY};
use super::search::Search;
use super::spot::Spot;
use super::table::{Bound, Entry};
use super::threat::Threat;
use super::verdict::{Verdict, verdict};
use super::{Score, pruning};

/// The search ends this far from the root, which bounds the stack.
const DEEPEST_PLY: i32 = 120;

/// What is asked of a position.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub node: Node,
}

impl Query {
    /// Only whether the score is above `alpha`.
    fn above(alpha: i32, depth: i32, node: Node) -> Self {
        Self { alpha, beta: alpha + 1, depth, node }
    }
}

impl Search<'_> {
    /// The score of a move on `spot`. `query` is the mover's, with the depth left after the move.
    fn descend(&mut self, spot: Spot, query: Query) -> i32 {
        if self.board.threat(spot, self.board.side()) < Threat::Four {
            self.table.warm(self.board.key_after(spot));
        }
        self.play(spot);
        let score = -self.search(Query { alpha: -query.beta, beta: -query.alpha, ..query });
        self.board.undo();
        score
    }

    /// Searches a move: in full if it is the first, otherwise only as far as it surprises.
    pub(super) fn try_move(&mut self, spot: Spot, query: Query, tried: i32, shortfall: i32) -> i32 {
        let Query { alpha, node, .. } = query;
        let depth = query.depth - PLY;
        if tried == 0 {
            return self.descend(spot, Query { depth, node: node.child(), ..query });
        }
        let reduction = pruning::reduction(query.depth, tried, shortfall, node);
        let reduced = (depth - reduction).max(depth.min(PLY));
        let mut score = self.descend(spot, Query::above(alpha, reduced, Node::Cut));
        if score > alpha && reduced < depth {
            let next = if node == Node::Cut { Node::All } else { Node::Cut };
            score = self.descend(spot, Query::above(alpha, depth, next));
        }
        if score > alpha && node == Node::Principal {
            score = self.descend(spot, Query { depth, ..query });
        }
        score
    }

    fn search(&mut self, mut query: Query) -> i32 {
        if self.is_stopped() || self.board.is_full() {
            return 0;
        }
        let ply = self.board.ply() as i32;
        match verdict(&self.board) {
            Verdict::Win(spot, plies) => {
                self.expect_only(spot);
                return Score::WIN - ply - plies;
            }
            Verdict::Loss => return ply + 2 - Score::WIN,
            Verdict::Block(spot) => {
                let depth = query.depth + BLOCK_EXTENSION;
                let score = self.descend(spot, Query { depth, node: query.node.child(), ..query });
                self.expect(spot);
                return score;
            }
            Verdict::Open => {}
        }
        // No win from here can be quicker than one that is already known.
        if query.alpha >= Score::WIN - ply - 3 {
            return query.alpha;
        }
        query.depth = if ply < DEEPEST_PLY { query.depth.max(0) } else { 0 };
        let is_principal = query.node == Node::Principal;
        let stored = self.table.get(self.board.key(), ply);
        if let Some(entry) = stored
            && !is_principal
            && entry.settles(query.beta)
            && (entry.depth >= query.depth || is_final(&entry, query.beta))
        {
            return entry.score;
        }

        let standing = self.evaluator.evaluate(&mut self.board);
        let estimate = stored.filter(|entry| entry.settles(standing)).map_or(standing, |e| e.score);
        let may_prune = !is_principal && query.beta.abs() < HOPELESS;
        if query.depth == 0 && standing >= query.beta {
            return standing;
        }
        if may_prune && estimate - pruning::futility_margin(query.depth) >= query.beta {
            return estimate;
        }
        // A stored position has had its fours search, but only a new one gives the moves.
        if (stored.is_none() || is_principal)
            && let Some(plies) = self.win_by_fours()
        {
            let score = Score::WIN - ply - plies;
            let best = self.expected().next();
            return self.store(Entry { score, bound: Bound::AtLeast, depth: query.depth, best });
        }
        if query.depth == 0 {
            let leaf = Entry { score: standing, bound: Bound::Exact, depth: 0, best: None };
            return if stored.is_none() { self.store(leaf) } else { estimate };
        }
        let entry = self.expand(query, stored);
        self.store(entry)
    }

    fn store(&mut self, entry: Entry) -> i32 {
        if !self.is_stopped() {
            self.table.put(self.board.key(), self.board.ply() as i32, entry);
        }
        entry.score
    }

    /// Searches the moves of the position just evaluated.
    fn expand(&mut self, query: Query, stored: Option<Entry>) -> Entry {
        let choices = choices(&self.board);
        let mut queue = self.spare_queues.pop().unwrap_or_default();
        self.ordering.rank(&mut queue, choices.moves, &self.board, &self.evaluator);
        let lost = |plies| self.board.ply() as i32 + plies - Score::WIN;
        let floor = choices.others_lose_in.map(lost);
        let entry = self.try_moves(query, &mut queue, stored, floor);
        self.spare_queues.push(queue);
        entry
    }

    /// `floor` is the score of the moves that were left out of `queue`, if they lose.
    fn try_moves(
        &mut self,
        mut query: Query,
        queue: &mut Queue,
        stored: Option<Entry>,
        floor: Option<i32>,
    ) -> Entry {
        let side = self.board.side();
        let top = queue.top();
        let mut first = stored.and_then(|entry| queue.take(entry.best?));
        let score = floor.unwrap_or(-Score::WIN);
        let mut result = Entry { score, bound: Bound::AtMost, depth: query.depth, best: None };
        let mut failed = [Spot::default(); 8];
        let mut tried = 0;
        while let Some(ranked) = first.take().or_else(|| queue.pop()) {
            let (spot, shortfall) = (ranked.spot(), top - ranked.appeal());
            if result.score > -HOPELESS && pruning::is_too_late(query.depth, tried, shortfall) {
                break;
            }
            if tried >= pruning::patience(query.depth) && query.alpha >= -HOPELESS {
                result.score = result.score.max(-HOPELESS);
                break;
            }
            if self.board.is_forbidden(spot, side) {
                continue;
            }
            let score = self.try_move(spot, query, tried, shortfall);
            if self.is_stopped() {
                return result;
            }
            result.score = result.score.max(score);
            if score > query.alpha {
                (result.best, result.bound, query.alpha) = (Some(spot), Bound::Exact, score);
                self.expect(spot);
            }
            if score >= query.beta {
                let failed = &failed[..failed.len().min(tried as usize)];
                self.ordering.reward(side, spot, failed, query.depth / PLY);
                return Entry { bound: Bound::AtLeast, ..result };
            }
            if let Some(slot) = failed.get_mut(tried as usize) {
                *slot = spot;
            }
            tried += 1;
        }
        if tried == 0 && floor.is_none() {
            // Every point near a stone is taken or forbidden, so there is nothing left to play for.
            return Entry { score: 0, bound: Bound::Exact, ..result };
        }
        result
    }
}

/// Whether `entry` is a forced result on the far side of `beta`, which no depth will change.
fn is_final(entry: &Entry, beta: i32) -> bool {
    if entry.score >= beta {
        entry.score >= Score::DECISIVE
    } else {
        entry.score <= -Score::DECISIVE
    }
}
