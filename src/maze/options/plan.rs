//! What a generator is asked for, and the options that say so.

use crate::Result;
use crate::grid::Size;
use crate::maze::Maze;
use crate::puzzle::{Number, SettingTable, Typed};
use crate::text::excerpt;

/// What a generator is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(crate) size: Size,
    pub(crate) seed: u64,
    pub(crate) loops: u8,
}

pub(crate) const PLAN: SettingTable<Plan> = SettingTable(&[
    setting!(Plan.size, "size", Typed(read_size, spell), phrase!("Size (rows x columns)"))
        .help("ROWSxCOLS", "The size to generate, walls included"),
    setting!(Plan.seed, "seed", Number(0, u64::MAX), phrase!("Seed" in "maze"))
        .help("N", "Fixes a generator's random choices"),
    setting!(Plan.loops, "loops", Number(0, 100), phrase!("Loops (%)"))
        .help("PERCENT", "The share of inner walls to open as loops"),
]);

impl Default for Plan {
    fn default() -> Self {
        Self { size: Size::new(15, 21), seed: 1, loops: 0 }
    }
}

impl Plan {
    /// A maze of `size` cells, walls included, with `loops` per cent of the walls that are left
    /// between its rooms opened. An even number of rows or columns leaves a double wall at the end.
    pub fn new(size: Size, seed: u64, loops: u8) -> Result<Self> {
        let fits = |side| (3..=Maze::MAX_SIDE).contains(&side);
        if !fits(size.rows) || !fits(size.cols) {
            return Err(bad_size(&spell(&size)));
        }
        if loops > 100 {
            return Err(error!("The share of loops is at most 100."));
        }
        Ok(Self { size, seed, loops })
    }

    /// The seed.
    pub fn seed(self) -> u64 {
        self.seed
    }

    /// The share of loops, in per cent.
    pub fn loops(self) -> u8 {
        self.loops
    }

    /// The same plan with another seed.
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

fn spell(size: &Size) -> String {
    format!("{}x{}", size.rows, size.cols)
}

/// Reads `21x31`, or `21` for a square.
fn read_size(written: &str) -> Result<Size> {
    let (rows, cols) = written.split_once(['x', 'X', '×', '*', ',']).unwrap_or((written, written));
    let side = |side: &str| side.trim().parse().map_err(|_| bad_size(written));
    Ok(Plan::new(Size::new(side(rows)?, side(cols)?), 0, 0)?.size)
}

fn bad_size(written: &str) -> crate::Error {
    error!(
        "“size” cannot be “{written}”: it takes ROWSxCOLS, each from 3 to {most}, such as 21x31.",
        written = excerpt(written),
        most = Maze::MAX_SIDE
    )
}
