//! Tiles too small to draw one by one, as pixels.

use super::{Palette, Role, Tiles};

/// RGBA pixels, row by row.
pub(super) struct Bitmap {
    pub pixels: Vec<[u8; 4]>,
    pub width: u32,
    pub height: u32,
}

impl Tiles {
    /// Its [area](Self::area) at no more than `scale` pixels a cell. Each pixel is the mean of a
    /// block of cells, since dropping single ones would lose walls and make moiré.
    pub(super) fn bitmap(&self, scale: f32, palette: &Palette) -> Bitmap {
        // Four 16-bit sums side by side hold at most 256 cells.
        let block = ((2.0 / (scale * self.cols.stride as f32)).ceil() as usize).clamp(1, 16);
        let mut lanes = [0u64; 256];
        for &role in Role::ALL {
            let [red, green, blue, alpha] = palette.rgba(role).to_be_bytes().map(u64::from);
            lanes[role as usize] = red | green << 16 | blue << 32 | alpha << 48;
        }
        let (rows, cols) = (self.rows.count(), self.cols.count());
        let (width, height) = (cols.div_ceil(block), rows.div_ceil(block));
        let mut pixels = Vec::with_capacity(width * height);
        let mut sums = vec![0u64; width];
        // Few mixtures of cells occur, so each is worked out once and then looked up.
        let mut mixtures = [(0u64, [0u8; 4]); 256];
        for top in (0..rows).step_by(block) {
            sums.fill(0);
            for row in top..rows.min(top + block) {
                add_cells(&mut sums, &self.cells[row * cols..][..cols], block, &lanes);
            }
            pixels.extend(sums.iter().map(|&sum| {
                let known = &mut mixtures[(sum.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as usize];
                if known.0 != sum {
                    *known = (sum, mean(sum, block * block));
                }
                known.1
            }));
        }
        Bitmap { pixels, width: width as u32, height: height as u32 }
    }
}

impl Bitmap {
    /// As a PNG file.
    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        // A maze is a few flat colours, which a filter only scatters.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
        let written = encoder
            .write_header()
            .and_then(|mut it| it.write_image_data(self.pixels.as_flattened()));
        written.expect("the pixels fill the picture");
        file
    }
}

/// The colour of `cells` cells whose channels add up to the four 16-bit parts of `sum`.
#[cold]
fn mean(sum: u64, cells: usize) -> [u8; 4] {
    let lane = |index: u32| usize::from((sum >> (16 * index)) as u16);
    // Clear cells add nothing, so colours are averaged over the solid ones alone.
    let solid = lane(3).div_ceil(255).max(1);
    let mean = |index, count: usize| ((lane(index) + count / 2) / count).min(255) as u8;
    [mean(0, solid), mean(1, solid), mean(2, solid), mean(3, cells)]
}

/// Adds the colours of each `block` cells of a row to one of the `sums`.
fn add_cells(sums: &mut [u64], row: &[Role], block: usize, lanes: &[u64; 256]) {
    let lane = |role: Role| lanes[role as usize];
    // Small blocks are written out, since a loop over so few cells costs more than its body.
    let whole = match block {
        2 => add_blocks(sums, row, |[a, b]| lane(a) + lane(b)),
        3 => add_blocks(sums, row, |[a, b, c]| lane(a) + lane(b) + lane(c)),
        _ => 0,
    };
    for (sum, cells) in sums[whole..].iter_mut().zip(row[whole * block..].chunks(block)) {
        *sum += cells.iter().map(|&role| lane(role)).sum::<u64>();
    }
}

/// Adds the `colour` of each whole block, and tells how many there were.
fn add_blocks<const N: usize>(
    sums: &mut [u64],
    row: &[Role],
    colour: impl Fn([Role; N]) -> u64,
) -> usize {
    sums.iter_mut().zip(row.as_chunks().0).for_each(|(sum, &cells)| *sum += colour(cells));
    row.len() / N
}
