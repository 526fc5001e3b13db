//! The guide that fills the goals in a planned order.

use super::features::{FARTHEST, Features, Guide};
use super::plan::NEVER;
use super::{Hotspots, Plan};
use crate::sokoban::engine::route::Walks;
use crate::sokoban::rules::floor::{Floor, Landing, SUNK, Square, State, Table};

/// What a search by a plan cares for most.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// Packing a box comes before all else, and the others are kept far from the goals.
    Eager,
    /// Clearing an obstacle counts as much as packing a box, and the others are brought near.
    Thorough,
}

pub struct Pack<'a> {
    plan: &'a Plan,
    hotspots: &'a Hotspots,
    is_first: Table<bool>,
    /// For each stage, the stage whose cut-off squares should be cleared now.
    horizons: Vec<u16>,
    /// For each stage reached, the walking distances from the square to fill next.
    approaches: Vec<Vec<u16>>,
    stage: usize,
    /// For each square, how many boxes a box there would clash with.
    clashes: Vec<u16>,
    total_clashes: u16,
    lifted: Square,
    /// What is left to do without the lifted box, and with it on each square that would help.
    left_without: u16,
    left_with: Vec<(Square, u16)>,
    astray_without: u16,
    /// Packing further than this would cut off one of the other boxes.
    least_left: u16,
    manner: Manner,
}

impl<'a> Pack<'a> {
    pub fn new(floor: &Floor, plan: &'a Plan, hotspots: &'a Hotspots, manner: Manner) -> Self {
        let stages = plan.steps.len() + 1;
        let mut horizons = vec![NEVER - 1; stages];
        for &square in &floor.squares {
            let stage = plan.cut_off_at[square];
            if stage != NEVER && stage > 0 {
                horizons[usize::from(stage) - 1] = stage;
            }
        }
        (1..stages)
            .rev()
            .for_each(|stage| horizons[stage - 1] = horizons[stage - 1].min(horizons[stage]));
        Self {
            plan,
            hotspots,
            is_first: Table::of(&plan.first),
            horizons,
            approaches: vec![Vec::new(); stages],
            stage: 0,
            clashes: vec![0; floor.area()],
            total_clashes: 0,
            lifted: 0,
            left_without: 0,
            left_with: Vec::new(),
            astray_without: 0,
            manner,
            least_left: 0,
        }
    }

    /// Finds the last stage whose squares all have boxes, and the later ones that lack only one.
    fn survey(&mut self, state: &State, lifted: Square) {
        let is_bare = |square| square == lifted || !state.has_box(square);
        let (mut bare, mut bare_squares) = (0, 0);
        for &square in self.plan.first.iter().filter(|&&square| is_bare(square)) {
            (bare, bare_squares) = (bare + 1, bare_squares ^ square);
        }
        let steps = self.plan.steps.len() as u16;
        self.lifted = lifted;
        self.left_without = steps + bare;
        self.left_with.clear();
        for (left, step) in (0..steps).rev().zip(&self.plan.steps) {
            if step.from < SUNK && is_bare(step.from) {
                (bare, bare_squares) = (bare - 1, bare_squares ^ step.from);
            }
            if is_bare(step.to) {
                (bare, bare_squares) = (bare + 1, bare_squares ^ step.to);
            }
            match bare {
                0 => self.left_without = left,
                1 => self.left_with.push((bare_squares, left)),
                _ => {}
            }
        }
        let others = state.boxes().iter().filter(|&&square| square != lifted);
        self.least_left = others.map(|&square| self.least_left_for(square)).max().unwrap_or(0);
        self.astray_without = self.count_astray(state, self.left_without.max(self.least_left));
    }

    /// Packing further than this would cut off a box on `square`.
    fn least_left_for(&self, square: Square) -> u16 {
        let stage = self.plan.cut_off_at[square];
        if stage == 0 { 0 } else { (self.plan.steps.len() as u16 + 1).saturating_sub(stage) }
    }

    fn stage_of(&self, left: u16) -> usize {
        self.plan.steps.len().saturating_sub(left.into())
    }

    fn is_astray(&self, square: Square, left: u16) -> bool {
        self.plan.cut_off_at[square] <= self.horizons[self.stage_of(left)]
    }

    fn count_astray(&self, state: &State, left: u16) -> u16 {
        let others = state.boxes().iter().filter(|&&square| square != self.lifted);
        others.filter(|&&square| self.is_astray(square, left)).count() as u16
    }

    fn add_clashes(&mut self, square: Square, change: i16) {
        for &other in self.hotspots.clashes(square) {
            let clashes = &mut self.clashes[usize::from(other)];
            *clashes = clashes.wrapping_add_signed(change);
        }
    }

    fn distance(&self, shifts_left: u32) -> u32 {
        match self.manner {
            Manner::Eager => FARTHEST.saturating_sub(shifts_left),
            Manner::Thorough => shifts_left,
        }
    }
}

impl Guide for Pack<'_> {
    fn enter(&mut self, floor: &Floor, state: &State, shifts_left: u32) -> Features {
        self.clashes.fill(0);
        self.total_clashes = 0;
        for &square in state.boxes() {
            self.total_clashes += self.clashes[usize::from(square)];
            self.add_clashes(square, 1);
        }
        self.survey(state, 0);
        self.left_without = self.left_without.max(self.least_left);
        self.stage = self.stage_of(self.left_without);
        if let Some(step) = self.plan.steps.get(self.stage)
            && self.approaches[self.stage].is_empty()
        {
            let (mut empty, mut walks) = (State::new(floor), Walks::new());
            empty.walk(floor, step.to);
            walks.measure(floor, &empty);
            self.approaches[self.stage] =
                (0..floor.area() as Square).map(|it| walks.to(it)).collect();
        }
        Features {
            left: self.left_without,
            astray: self.astray_without,
            hotspots: self.total_clashes,
            distance: self.distance(shifts_left),
            ..Features::default()
        }
    }

    fn lift(&mut self, floor: &Floor, state: &State, index: usize) {
        let square = state.boxes()[index];
        self.add_clashes(self.lifted, 1);
        self.add_clashes(square, -1);
        self.survey(state, square);
        floor.spend(self.plan.steps.len() + state.boxes().len());
    }

    fn rate(&mut self, state: &State, landing: &Landing, shifts_left: u32) -> Features {
        let square = landing.square;
        let fills_first =
            self.is_first[square] && usize::from(self.left_without) > self.plan.steps.len();
        let mut left = self.left_without - u16::from(fills_first);
        for &(wanted, then_left) in &self.left_with {
            if wanted == square {
                left = left.min(then_left);
            }
        }
        left = left.max(self.least_left).max(self.least_left_for(square));
        let others = if left == self.left_without.max(self.least_left) {
            self.astray_without
        } else {
            self.count_astray(state, left)
        };
        let clashes = |square: Square| self.clashes[usize::from(square)];
        Features {
            left,
            astray: others + u16::from(self.is_astray(square, left)),
            hotspots: self.total_clashes - clashes(self.lifted) + clashes(square),
            distance: self.distance(shifts_left),
            ..Features::default()
        }
    }

    fn rank(&self, it: Features) -> u64 {
        let Features { left, regions, blocked, astray, hotspots, .. } = it;
        it.rank_by(match self.manner {
            Manner::Eager => [left, regions, blocked, astray],
            Manner::Thorough => [left + regions + blocked + hotspots, left, regions, astray],
        })
    }

    fn streak(&self) -> u64 {
        if self.manner == Manner::Thorough { 3 } else { 1 }
    }

    fn focus(&self) -> Option<&[u16]> {
        Some(&self.approaches[self.stage][..]).filter(|distances| !distances.is_empty())
    }
}
