//! The upper confidence bound, in whole numbers so that every machine makes the same choice.

/// Bounds are counted in these parts of a win.
pub const WIN: u32 = 1000;

/// The share of games won, where a win scores two `halves` and a draw one.
pub fn mean(halves: u32, games: u32) -> u32 {
    WIN * halves / (2 * games.max(1))
}

/// √(2 ln N / n), for a move tried `games` times out of `total`.
pub fn bonus(games: u32, total: u32) -> u32 {
    (2 * ln_millionths(total.max(1)) / u64::from(games.max(1))).isqrt() as u32
}

/// Squaring a number doubles its logarithm, which brings the next binary digit before the point.
fn ln_millionths(number: u32) -> u64 {
    const PLACES: u32 = 30;
    const LN_2_MILLIONTHS: u64 = 693_147;
    let mut log2 = u64::from(number.ilog2());
    let mut rest = (u64::from(number) << PLACES) >> log2;
    for _ in 0..20 {
        rest = (rest * rest) >> PLACES;
        let digit = rest >> (PLACES + 1);
        rest >>= digit;
        log2 = log2 << 1 | digit;
    }
    (log2 * LN_2_MILLIONTHS) >> 20
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_bonus_is_the_formula_to_a_thousandth() {
        for total in 1..=5000u32 {
            for games in [1, total.div_ceil(3), total] {
                let exact = 1000.0 * (2.0 * f64::from(total).ln() / f64::from(games)).sqrt();
                assert!(
                    (f64::from(super::bonus(games, total)) - exact).abs() < 1.01,
                    "{games} of {total}"
                );
            }
        }
    }
}
