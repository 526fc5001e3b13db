//! An animated GIF, from frames that the front has turned into pixels.

use std::borrow::Cow;

use crate::Result;

/// The index that lets the frame before show through. The others are colours.
const UNCHANGED: u8 = 255;

/// How long the last frame stays before the loop starts again, in hundredths of a second.
const FINAL_PAUSE: u16 = 200;

type Pixel = [u8; 4];

/// A GIF being written. Each frame holds only what changed, in its own colours.
pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    width: usize,
    /// Hundredths of a second a frame.
    delay: u16,
    shown: Vec<Pixel>,
    /// Held back, since the last frame has a delay of its own.
    latest: Option<gif::Frame<'static>>,
}

impl Animation {
    /// The most frames that the fronts offer.
    pub const MOST_FRAMES: usize = 500;

    /// A looping GIF of this size, with `millis` between frames.
    pub fn new(width: u16, height: u16, millis: u16) -> Result<Self> {
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(unwritable)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(unwritable)?;
        // No frame is transparent, so every pixel of the first counts as changed.
        let shown = vec![[0; 4]; usize::from(width) * usize::from(height)];
        // Browsers slow a delay under 20 ms down to 100.
        Ok(Self { encoder, width: width.into(), delay: (millis / 10).max(2), shown, latest: None })
    }

    /// Adds a frame of opaque RGBA pixels, row by row.
    pub fn add(&mut self, rgba: &[u8]) -> Result<()> {
        let pixels: &[Pixel] = rgba.as_chunks().0;
        if pixels.len() != self.shown.len() || pixels.is_empty() {
            return Err(error!("The frames differ in size."));
        }
        let frame = self.difference(pixels);
        self.shown.copy_from_slice(pixels);
        match self.latest.replace(frame) {
            Some(earlier) => self.encoder.write_frame(&earlier).map_err(unwritable),
            None => Ok(()),
        }
    }

    /// The file.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        if let Some(mut last) = self.latest.take() {
            last.delay = last.delay.max(FINAL_PAUSE);
            self.encoder.write_frame(&last).map_err(unwritable)?;
        }
        self.encoder.into_inner().map_err(unwritable)
    }

    /// The rows in which `pixels` differ from what is shown, or the first row if none does.
    fn difference(&self, pixels: &[Pixel]) -> gif::Frame<'static> {
        let differs = |index: &usize| pixels[*index] != self.shown[*index];
        let top = (0..pixels.len()).find(differs).unwrap_or(0) / self.width;
        let bottom = (0..pixels.len()).rfind(differs).unwrap_or(0) / self.width + 1;
        let span = top * self.width..bottom * self.width;

        let mut colours = Colours::default();
        span.clone().filter(differs).for_each(|index| colours.count(pixels[index]));
        let (palette, places) = colours.choose();
        let place = |index| if differs(&index) { places[bucket(pixels[index])] } else { UNCHANGED };
        gif::Frame {
            top: top as u16,
            width: self.width as u16,
            height: (bottom - top) as u16,
            delay: self.delay,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(palette),
            buffer: Cow::Owned(span.map(place).collect()),
            ..gif::Frame::default()
        }
    }
}

fn unwritable<Cause>(_: Cause) -> crate::Error {
    error!("The GIF could not be written.")
}

const BUCKETS: usize = 1 << 18;

/// Colours that agree in six bits a channel count as one.
fn bucket([red, green, blue, _]: Pixel) -> usize {
    usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)
}

/// A board is a few flat colours and the blends at their edges. Taking the commonest keeps the flat
/// ones exact, so that nothing flickers or needs dithering. `color_quant` is made for photographs:
/// on boards it is slower and strays further.
struct Colours {
    /// For each bucket, its place in `seen` from 1.
    places: Vec<u32>,
    seen: Vec<Seen>,
}

struct Seen {
    /// The colour of most pixels in the bucket, by Boyer and Moore's majority vote.
    colour: Pixel,
    lead: u32,
    pixels: u32,
}

impl Default for Colours {
    fn default() -> Self {
        Self { places: vec![0; BUCKETS], seen: Vec::new() }
    }
}

impl Colours {
    fn count(&mut self, colour: Pixel) {
        let place = &mut self.places[bucket(colour)];
        if *place == 0 {
            self.seen.push(Seen { colour, lead: 0, pixels: 0 });
            *place = self.seen.len() as u32;
        }
        let seen = &mut self.seen[*place as usize - 1];
        seen.pixels += 1;
        if seen.lead == 0 {
            seen.colour = colour;
        }
        seen.lead = if seen.colour == colour { seen.lead + 1 } else { seen.lead - 1 };
    }

    /// A palette of 256 RGB colours, and for each bucket the index of the nearest.
    fn choose(mut self) -> (Vec<u8>, Vec<u8>) {
        let mut chosen = Vec::new();
        while chosen.len() < UNCHANGED.into() {
            let commonest = self.seen.iter_mut().max_by_key(|seen| seen.pixels);
            let Some(commonest) = commonest.filter(|seen| seen.pixels > 0) else { break };
            chosen.push(commonest.colour);
            commonest.pixels = 0;
        }
        let mut places = vec![0; BUCKETS];
        for Seen { colour, .. } in self.seen {
            let nearest = (0..chosen.len()).min_by_key(|&index| distance(chosen[index], colour));
            places[bucket(colour)] = nearest.unwrap_or(0) as u8;
        }
        let mut palette = vec![0; 256 * 3];
        for (entry, colour) in palette.chunks_mut(3).zip(chosen) {
            entry.copy_from_slice(&colour[..3]);
        }
        (palette, places)
    }
}

fn distance(one: Pixel, other: Pixel) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel])).pow(2)).sum()
}
