//! Costs in whole units, so that equal paths tie exactly, and estimates of the cost left.

use std::rc::Rc;

use crate::grid::Cell;
use crate::maze::rules::moves::Way;
use crate::maze::{Heuristic, Settings};
use crate::text::decimal;

/// A straight move on plain floor. `DIAGONAL / STRAIGHT` is √2 to seven places, rounded up, which
/// keeps the Euclidean estimate from ever being too high.
pub(crate) const STRAIGHT: u64 = 2378;
pub(crate) const DIAGONAL: u64 = 3363;

/// Goals beyond this many are boxed together, so that an estimate stays quick.
pub(crate) const MOST_TARGETS: usize = 32;

/// The cost of moving `way` on plain floor.
#[inline]
pub(crate) fn length(way: Way) -> u64 {
    STRAIGHT + (DIAGONAL - STRAIGHT) * u64::from(way.is_diagonal())
}

/// A cost as people read it.
pub(crate) fn shown(cost: u64, places: u32) -> String {
    decimal(cost as f64 / STRAIGHT as f64, places)
}

/// A rectangle that holds goals.
#[derive(Clone, Copy)]
struct Target {
    first: Cell,
    last: Cell,
}

#[derive(Clone)]
pub(crate) struct Estimate {
    target: Target,
    others: Rc<[Target]>,
    /// What the longer and the shorter side each cost; `None` for the straight line.
    rates: Option<(u64, u64)>,
    weight: u16,
}

impl Estimate {
    /// The estimate of the cost to the nearest of `goals`.
    pub fn new(goals: &[Cell], settings: &Settings) -> Self {
        let targets: Vec<Target> =
            goals.chunks(goals.len().div_ceil(MOST_TARGETS)).map(Target::around).collect();
        let rates = match settings.heuristic {
            Heuristic::Auto if !settings.diagonal => Some((STRAIGHT, STRAIGHT)),
            Heuristic::Manhattan => Some((STRAIGHT, STRAIGHT)),
            Heuristic::Auto | Heuristic::Octile => Some((STRAIGHT, DIAGONAL - STRAIGHT)),
            Heuristic::Chebyshev => Some((STRAIGHT, 0)),
            Heuristic::Zero => Some((0, 0)),
            Heuristic::Euclidean => None,
        };
        Self { target: targets[0], others: targets[1..].into(), rates, weight: settings.weight }
    }

    /// The estimate that is 0 everywhere.
    pub fn zero() -> Self {
        let settings = Settings { heuristic: Heuristic::Zero, ..Settings::default() };
        Self::new(&[Cell::default()], &settings)
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> u64 {
        match self.rates {
            Some(rates) if self.others.is_empty() && self.weight == Settings::UNWEIGHTED => {
                self.target.priced(cell, rates)
            }
            _ => self.in_general(cell),
        }
    }

    fn in_general(&self, cell: Cell) -> u64 {
        let to = |target: &Target| match self.rates {
            Some(rates) => target.priced(cell, rates),
            None => {
                let (long, short) = target.sides(cell);
                (((long * long + short * short) * STRAIGHT * STRAIGHT) as f64).sqrt() as u64
            }
        };
        let nearest = self.others.iter().map(to).fold(to(&self.target), u64::min);
        nearest * u64::from(self.weight) / u64::from(Settings::UNWEIGHTED)
    }
}

impl Target {
    fn around(cells: &[Cell]) -> Self {
        cells.iter().fold(Self { first: cells[0], last: cells[0] }, |Self { first, last }, cell| {
            Self {
                first: Cell::new(first.row.min(cell.row), first.col.min(cell.col)),
                last: Cell::new(last.row.max(cell.row), last.col.max(cell.col)),
            }
        })
    }

    /// The rows and the columns between it and `cell`, the larger number first.
    #[inline]
    fn sides(self, cell: Cell) -> (u64, u64) {
        let gap = |at: u16, first: u16, last: u16| {
            (i32::from(first) - i32::from(at)).max(i32::from(at) - i32::from(last)).max(0) as u64
        };
        let rows = gap(cell.row, self.first.row, self.last.row);
        let cols = gap(cell.col, self.first.col, self.last.col);
        (rows.max(cols), rows.min(cols))
    }

    #[inline]
    fn priced(self, cell: Cell, rates: (u64, u64)) -> u64 {
        let (long, short) = self.sides(cell);
        long * rates.0 + short * rates.1
    }
}
