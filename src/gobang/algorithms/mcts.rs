//! Monte Carlo tree search.

use super::support::{playout, ucb};
use crate::gobang::options::Settings;
use crate::gobang::rules::shapes;
use crate::gobang::{Game, Position, Stone};
use crate::grid::Cell;
use crate::rng::Rng;
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Repeat => "[[repeat]]";
        Select => "  [[select]]: follow the best rate + bonus down";
        Expand => "  [[expand]]: add an untried move";
        Simulate => "  [[simulate]]: play on at random to the end";
        Update => "  [[back up]]: count the result along the line";
        Choose => "play the most visited move";
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Select,
    Expand,
    Simulate,
    Update,
}

#[derive(Clone, Default)]
pub(super) struct Node {
    pub cell: Cell,
    pub children: Vec<usize>,
    /// The most promising last.
    pub untried: Vec<Cell>,
    pub games: u32,
    /// Half-wins for the side that played `cell`.
    pub halves: u32,
    /// The winner, if the game is over here.
    result: Option<Option<Stone>>,
}

#[derive(Clone)]
pub(super) struct Mcts {
    /// With the moves of `path` on it.
    pub position: Position,
    pub first: Stone,
    breadth: usize,
    pub rounds: u32,
    rng: Rng,
    pub nodes: Vec<Node>,
    /// From the root.
    pub path: Vec<usize>,
    pub playout: Vec<Cell>,
    pub winner: Option<Stone>,
    pub next: Phase,
}

impl Mcts {
    pub fn new(game: &Game, settings: &Settings) -> crate::Result<Self> {
        super::check_open(game)?;
        let mut search = Self {
            position: game.position().clone(),
            first: game.turn(),
            breadth: settings.breadth as usize,
            rounds: settings.playouts,
            rng: Rng::new(settings.seed.into()),
            nodes: Vec::new(),
            path: vec![0],
            playout: Vec::new(),
            winner: None,
            next: Phase::Select,
        };
        search.nodes.push(Node { untried: search.moves(), ..Node::default() });
        Ok(search)
    }

    pub fn side(&self, ply: usize) -> Stone {
        if ply.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    pub fn turn(&self) -> Stone {
        self.side(self.path.len() - 1)
    }

    pub fn tip(&self) -> usize {
        self.path[self.path.len() - 1]
    }

    pub fn line(&self) -> Vec<Cell> {
        self.path[1..].iter().map(|&node| self.nodes[node].cell).collect()
    }

    fn moves(&self) -> Vec<Cell> {
        shapes::promising(&self.position, self.turn(), self.breadth).into_iter().rev().collect()
    }

    /// The win rate and the bonus of a child of `parent`.
    pub fn terms(&self, parent: usize, child: usize) -> [u32; 2] {
        let Node { halves, games, .. } = self.nodes[child];
        [ucb::mean(halves, games), ucb::bonus(games, self.nodes[parent].games)]
    }

    pub fn bound(&self, parent: usize, child: usize) -> u32 {
        self.terms(parent, child).iter().sum()
    }

    /// The child to go on to, once every move has been tried. Ties go to the first.
    pub fn selected(&self, parent: usize) -> Option<usize> {
        let node = Some(&self.nodes[parent]).filter(|node| node.untried.is_empty())?;
        node.children.iter().rev().copied().max_by_key(|&child| self.bound(parent, child))
    }

    pub fn most_visited(&self) -> Option<&Node> {
        self.nodes[0]
            .children
            .iter()
            .rev()
            .map(|&child| &self.nodes[child])
            .max_by_key(|node| node.games)
    }

    fn rewind(&mut self) {
        for node in self.path.drain(1..) {
            self.position.remove(self.nodes[node].cell);
        }
        self.playout.clear();
    }

    fn select(&mut self) {
        while let Some(child) = self.selected(self.tip()) {
            self.position.set(self.nodes[child].cell, Some(self.turn()));
            self.path.push(child);
        }
    }

    fn expand(&mut self) {
        let (parent, child) = (self.tip(), self.nodes.len());
        let Some(cell) = self.nodes[parent].untried.pop() else { return };
        let outcome = self.position.play(cell, self.turn()).expect("only empty points are listed");
        self.nodes[parent].children.push(child);
        self.path.push(child);
        let untried = if outcome.is_none() { self.moves() } else { Vec::new() };
        self.nodes.push(Node {
            cell,
            untried,
            result: outcome.map(|outcome| outcome.winner()),
            ..Node::default()
        });
    }

    fn simulate(&mut self) {
        (self.playout, self.winner) = match self.nodes[self.tip()].result {
            Some(winner) => (Vec::new(), winner),
            None => playout::play(self.position.clone(), self.turn(), &mut self.rng),
        };
    }

    /// Counts the game in the node `ply` moves down the path, for the side that moved to it.
    fn count_result(&mut self, ply: usize) {
        let halves = match self.winner {
            Some(winner) if winner == self.side(ply) => 0,
            Some(_) => 2,
            None => 1,
        };
        let node = &mut self.nodes[self.path[ply]];
        node.games += 1;
        node.halves += halves;
    }
}

impl Algorithm for Mcts {
    type Line = Line;
    type Step = Phase;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Phase> {
        let phase = self.next;
        match phase {
            Phase::Select => {
                self.rewind();
                if self.nodes[0].games == self.rounds {
                    probe.at(Line::Choose, self);
                    return Progress::Done(Status::Solved);
                }
                probe.at(Line::Repeat, self);
                self.select();
                let can_grow = !self.nodes[self.tip()].untried.is_empty();
                self.next = if can_grow { Phase::Expand } else { Phase::Simulate };
                probe.at(Line::Select, self);
            }
            Phase::Expand => {
                self.expand();
                self.next = Phase::Simulate;
                probe.at(Line::Expand, self);
            }
            Phase::Simulate => {
                self.simulate();
                self.next = Phase::Update;
                probe.at(Line::Simulate, self);
            }
            Phase::Update => {
                for ply in (0..self.path.len()).rev() {
                    self.count_result(ply);
                    probe.at(Line::Update, self);
                }
                self.next = Phase::Select;
            }
        }
        Progress::Step(phase)
    }

    fn bytes(&self) -> usize {
        self.position.grid().area() + self.nodes.len() * (size_of::<Node>() + 8 * self.breadth)
    }
}
