//! What minimax and alpha-beta share: their view of a game, and their stack of calls.

/// Above every score.
pub(crate) const INFINITY: i32 = 100_000_001;

/// All that a search knows of a game. The sides take turns, and one wants a high score.
pub(crate) trait GameTree: Clone + 'static {
    type Move: Copy + PartialEq;

    /// Whether the side to move, where the search starts, is the one that wants a high score.
    fn root_maximises(&self) -> bool;

    /// The moves to try, in order. There are none once the game is over.
    fn moves(&self) -> Vec<Self::Move>;

    fn make(&mut self, next: Self::Move);

    fn take_back(&mut self, last: Self::Move);

    /// What the position is worth to the maximiser, strictly within ±[`INFINITY`].
    fn score(&self) -> i32;
}

#[derive(Clone, Copy)]
pub(crate) enum Step<M> {
    /// A move was made, and scored if the search ends there.
    Try(M),
    /// A move was taken back, and its value passed up.
    Back { undone: M, value: i32, is_best: bool },
    /// The position's remaining moves were skipped.
    Cut,
}

/// How a value that was passed up stands to the true one, which a cut-off can hide.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bound {
    Exact,
    AtMost,
    AtLeast,
}

/// One call of the search that has not returned yet.
#[derive(Clone)]
pub(crate) struct Call<M> {
    pub is_maximising: bool,
    pub moves: Vec<M>,
    /// The value of each move searched.
    pub values: Vec<(i32, Bound)>,
    /// The best value so far, which starts as the worst there is, and the play that leads to it.
    pub best: i32,
    pub best_line: Vec<M>,
    /// Minimax leaves these at ±[`INFINITY`].
    pub alpha: i32,
    pub beta: i32,
    pub is_cut: bool,
    /// Whether anything below it was skipped.
    is_partial: bool,
}

impl<M: Copy> Call<M> {
    fn new(is_maximising: bool, moves: Vec<M>, alpha: i32, beta: i32) -> Self {
        Self {
            is_maximising,
            moves,
            values: Vec::new(),
            best: if is_maximising { -INFINITY } else { INFINITY },
            best_line: Vec::new(),
            alpha,
            beta,
            is_cut: false,
            is_partial: false,
        }
    }

    pub fn untried(&self) -> &[M] {
        &self.moves[self.values.len()..]
    }
}

/// A search, some way down the tree of `game`.
#[derive(Clone)]
pub(crate) struct Lookahead<G: GameTree> {
    pub game: G,
    pub depth: usize,
    pub calls: Vec<Call<G::Move>>,
    /// The moves made since the root.
    pub line: Vec<G::Move>,
    /// The score of the position, if the search ends there.
    pub leaf: Option<i32>,
    pub positions: u64,
    pub scored: u64,
    pub cuts: u64,
}

impl<G: GameTree> Lookahead<G> {
    /// The first call, for a game in which there is a move to make.
    pub fn new(game: G, depth: usize) -> Self {
        let calls = vec![Call::new(game.root_maximises(), game.moves(), -INFINITY, INFINITY)];
        Self { game, depth, calls, line: Vec::new(), leaf: None, positions: 0, scored: 0, cuts: 0 }
    }

    pub fn top(&self) -> &Call<G::Move> {
        self.calls.last().expect("the first call stays")
    }

    pub fn top_mut(&mut self) -> &mut Call<G::Move> {
        self.calls.last_mut().expect("the first call stays")
    }

    /// The value of the position, once nothing is left to try there.
    pub fn value(&self) -> Option<i32> {
        let call = self.top();
        self.leaf.or((call.is_cut || call.untried().is_empty()).then_some(call.best))
    }

    /// Makes the next move, and calls the search for the other side with the same α and β. At the
    /// depth, or if the game is over, that call only scores the position.
    pub fn try_next_move(&mut self) -> G::Move {
        let &Call { is_maximising, alpha, beta, .. } = self.top();
        let next = self.top().untried()[0];
        self.game.make(next);
        self.line.push(next);
        self.positions += 1;
        let replies = if self.line.len() < self.depth { self.game.moves() } else { Vec::new() };
        if replies.is_empty() {
            self.leaf = Some(self.game.score());
            self.scored += 1;
        } else {
            self.calls.push(Call::new(!is_maximising, replies, alpha, beta));
        }
        next
    }

    /// Returns `value` to the caller, and takes its move back. Gives the play that has that value,
    /// starting with the move.
    pub fn take_back(&mut self, value: i32) -> Vec<G::Move> {
        let last = self.line.pop().expect("the first call has no caller");
        self.game.take_back(last);
        let (mut play, mut is_partial) = (vec![last], false);
        if self.leaf.take().is_none()
            && let Some(returned) = self.calls.pop()
        {
            play.extend(returned.best_line);
            is_partial = returned.is_cut || returned.is_partial;
        }
        let caller = self.top_mut();
        let bound = match is_partial {
            true if value <= caller.alpha => Bound::AtMost,
            true if value >= caller.beta => Bound::AtLeast,
            _ => Bound::Exact,
        };
        caller.values.push((value, bound));
        caller.is_partial |= is_partial;
        play
    }

    /// Roughly: a board, and a few moves a call.
    pub fn bytes(&self) -> usize {
        512 * (1 + self.calls.len())
    }
}
