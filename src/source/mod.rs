//! A file as people really save it, made plain before any reader sees it.

pub(crate) mod clues;
pub(crate) mod code;
pub(crate) mod console;
pub(crate) mod drawn;
pub(crate) mod encoding;
pub(crate) mod grid;
mod reading;

use std::borrow::Cow;

pub use reading::{Legend, Meaning, Reading};

use crate::Result;

/// The largest file that is read: room for the largest maze as an array in source code.
pub const LARGEST_FILE: usize = 80 << 20;

/// The most pixels across or down in a picture.
const LARGEST_SIDE: u32 = 4096;

/// A file's bytes, with its text or its picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Source<'a> {
    /// The file as it came, for binary formats.
    pub bytes: &'a [u8],
    /// Its text, decoded from whatever encoding it was in. Lines end in `\n`, odd spaces are plain
    /// ones, and there is no byte-order mark or trailing NUL. Empty for a picture.
    pub text: Cow<'a, str>,
    /// Its pixels, if it is a picture.
    pub picture: Option<Picture>,
    /// What the user says that its symbols mean.
    pub legend: Legend,
    /// The maze's option `swap`, which is a legend for 0 and 1.
    pub(crate) swap: Option<bool>,
}

/// A picture in shades of grey.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
    /// Each pixel in reading order, from 0 for black to 255 for white or transparent.
    pub shades: Vec<u8>,
}

impl<'a> Source<'a> {
    /// Text that was typed or pasted.
    pub fn from_text(text: &'a str) -> Self {
        Self::of(text.as_bytes(), tidy(Cow::Borrowed(text)))
    }

    fn of(bytes: &'a [u8], text: Cow<'a, str>) -> Self {
        Self { bytes, text, picture: None, legend: Legend::default(), swap: None }
    }

    /// The same file, to be read with `legend`.
    #[must_use]
    pub fn with_legend(self, legend: Legend) -> Self {
        Self { legend, ..self }
    }

    pub(crate) fn with_swap(&self, swap: Option<bool>) -> Source<'_> {
        let (picture, legend) = (self.picture.clone(), self.legend.clone());
        Source { bytes: self.bytes, text: Cow::Borrowed(&self.text), picture, legend, swap }
    }

    /// A text file, whose encoding is told from its bytes; or a PNG.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self> {
        whole_core_only!();
        check_length(bytes.len())?;
        if png_size(bytes)?.is_some() {
            return Ok(Self::from_picture(decode_png(bytes)?));
        }
        Ok(Self::of(bytes, tidy(encoding::decode(bytes))))
    }

    /// A picture that is already decoded.
    pub fn from_picture(picture: Picture) -> Self {
        Self { picture: Some(picture), ..Self::from_text("") }
    }
}

impl Picture {
    /// From pixels of `channels` bytes: grey or RGB, then alpha if the count is even.
    pub(crate) fn from_pixels(width: u32, height: u32, channels: usize, pixels: &[u8]) -> Self {
        let shade = |pixel: &[u8]| {
            let channel = |index: usize| u32::from(pixel[index]);
            let grey = match channels {
                1 | 2 => channel(0),
                _ => (77 * channel(0) + 150 * channel(1) + 29 * channel(2)) >> 8,
            };
            let alpha = if channels.is_multiple_of(2) { channel(channels - 1) } else { 255 };
            (255 - (255 - grey) * alpha / 255) as u8
        };
        Self { width, height, shades: pixels.chunks_exact(channels).map(shade).collect() }
    }
}

/// Refuses a file of more than [`LARGEST_FILE`] bytes.
pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > LARGEST_FILE {
        let limit = LARGEST_FILE >> 20;
        return Err(error!("The file is larger than {limit} MB.", limit));
    }
    Ok(())
}

/// The width and height in a PNG's header, refused if too large; `None` for any other file.
pub(crate) fn png_size(bytes: &[u8]) -> Result<Option<(u32, u32)>> {
    if !bytes.starts_with(b"\x89PNG\r\n\x1a\n") {
        return Ok(None);
    }
    let number = |at: usize| Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?));
    let (width, height) = number(16).zip(number(20)).ok_or_else(damaged_picture)?;
    if width.max(height) > LARGEST_SIDE {
        return Err(error!(
            "The picture is {width}×{height} pixels; the limit is {limit}×{limit}.",
            width,
            height,
            limit = LARGEST_SIDE
        ));
    }
    Ok(Some((width, height)))
}

pub(crate) fn damaged_picture() -> crate::Error {
    error!("The PNG picture is damaged or cut short.")
}

#[cfg(not(target_arch = "wasm32"))]
fn decode_png(bytes: &[u8]) -> Result<Picture> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(|_| damaged_picture())?;
    let mut pixels = vec![0; reader.output_buffer_size().ok_or_else(damaged_picture)?];
    let frame = reader.next_frame(&mut pixels).map_err(|_| damaged_picture())?;
    let pixels = &pixels[..frame.buffer_size()];
    Ok(Picture::from_pixels(frame.width, frame.height, frame.color_type.samples(), pixels))
}

/// A browser decodes pictures itself, so the decoder stays out of the download.
#[cfg(target_arch = "wasm32")]
fn decode_png(_: &[u8]) -> Result<Picture> {
    Err(error!("A picture is read by the page or the command line, not by the module."))
}

/// The text inside an HTML element, without the blank lines around it or the page's indentation.
pub fn unindented(text: &str) -> String {
    let is_blank = |line: &&str| line.trim().is_empty();
    let lines = || text.trim_end().lines().skip_while(is_blank);
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = lines().filter(|line| !is_blank(line)).map(indent).min().unwrap_or(0);
    lines().flat_map(|line| [&line[shared.min(indent(line))..], "\n"]).collect()
}

fn tidy(text: Cow<str>) -> Cow<str> {
    const ODD: [(char, &str); 6] = [
        ('\u{a0}', " "),
        ('\u{202f}', " "),
        ('\u{3000}', " "),
        ('\u{2028}', "\n"),
        ('\u{200b}', ""),
        ('\u{feff}', ""),
    ];
    // Fixed-size buffers leave NULs at the end, and DOS editors a Ctrl-Z.
    let body = text.trim_end_matches(['\0', '\x1a']);
    let is_plain = body.len() == text.len() && !body.contains('\r');
    let mut text = if is_plain { text } else { Cow::Owned(with_line_feeds(body)) };
    for (odd, plain) in ODD {
        if !text.is_ascii() && text.contains(odd) {
            text = Cow::Owned(text.replace(odd, plain));
        }
    }
    text
}

/// Text mode on Windows turns an existing CR LF into CR CR LF, which is still one line's end.
fn with_line_feeds(mut rest: &str) -> String {
    let mut plain = String::with_capacity(rest.len());
    while let Some(at) = rest.bytes().position(|byte| byte == b'\r') {
        plain.push_str(&rest[..at]);
        let run = rest[at..].bytes().take_while(|&byte| byte == b'\r').count();
        rest = &rest[at + run..];
        if !rest.starts_with('\n') {
            plain.extend(std::iter::repeat_n('\n', run));
        }
    }
    plain + rest
}
