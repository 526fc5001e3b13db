//! The numbers, strings and bit fields that link payloads are made of.

use std::ops::RangeInclusive;

use crate::{Error, Result};

/// The error for a payload that breaks its rules.
pub(crate) fn damaged() -> Error {
    error!("The link is damaged or cut short. Ask for it again.")
}

/// The error for a payload whose form this version does not know.
pub(crate) fn too_new() -> Error {
    error!(
        "The link was made by a newer version of stepboard. Reload the page, or get a newer copy."
    )
}

/// Builds a payload.
#[derive(Default)]
pub(crate) struct Packer(Vec<u8>);

impl Packer {
    /// An unsigned LEB128 number: seven bits a byte, lowest first, the top bit set on all but the last.
    pub fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        let mut number = number.into();
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
        self
    }

    /// A length, as a number.
    pub fn count(&mut self, count: usize) -> &mut Self {
        self.number(count as u64)
    }

    /// Their length, then the bytes.
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.count(bytes.len()).raw(bytes)
    }

    /// Its UTF-8, as bytes.
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    /// Values of `width` bits (1, 2, 4 or 8), from each byte's lowest bit up, padded with zeros.
    /// Their count is not written.
    pub fn bits(&mut self, width: usize, values: impl IntoIterator<Item = u8>) -> &mut Self {
        for (index, value) in values.into_iter().enumerate() {
            match (index * width % 8, self.0.last_mut()) {
                (shift @ 1.., Some(last)) => *last |= value << shift,
                _ => self.0.push(value),
            }
        }
        self
    }

    /// What [`Self::bits`] writes of values that are 0 or 1, eight at a time.
    pub fn flags(&mut self, flags: &[u8]) -> &mut Self {
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let (words, rest) = flags.as_chunks();
        for &word in words {
            self.0.push((u64::from_le_bytes(word).wrapping_mul(GATHER) >> 56) as u8);
        }
        self.bits(1, rest.iter().copied())
    }

    /// Bytes whose count is not written.
    pub fn raw(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    /// The payload.
    pub fn finish(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.0)
    }
}

/// Reads what a [`Packer`] wrote, trusting none of it.
pub(crate) struct Unpacker<'a>(pub &'a [u8]);

impl<'a> Unpacker<'a> {
    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0.split_off(..length).ok_or_else(damaged)
    }

    /// A number within `range`.
    pub fn number(&mut self, range: RangeInclusive<u64>) -> Result<u64> {
        let mut number = 0u128;
        for shift in (0..70).step_by(7) {
            let byte = self.take(1)?[0];
            number |= u128::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return u64::try_from(number)
                    .ok()
                    .filter(|n| range.contains(n))
                    .ok_or_else(damaged);
            }
        }
        Err(damaged())
    }

    /// A count of at most `most`.
    pub fn count(&mut self, most: usize) -> Result<usize> {
        Ok(self.number(0..=most as u64)? as usize)
    }

    /// The number that says which form follows, of which this version knows those up to `newest`.
    pub fn form(&mut self, newest: u64) -> Result<u64> {
        Some(self.number(0..=u64::MAX)?).filter(|&form| form <= newest).ok_or_else(too_new)
    }

    pub fn bytes(&mut self) -> Result<&'a [u8]> {
        let length = self.count(self.0.len())?;
        self.take(length)
    }

    pub fn text(&mut self) -> Result<&'a str> {
        str::from_utf8(self.bytes()?).map_err(|_| damaged())
    }

    /// `count` values of `width` bits.
    pub fn bits(
        &mut self,
        width: usize,
        count: usize,
    ) -> Result<impl Iterator<Item = u8> + use<'a>> {
        let bytes = self.take(count.checked_mul(width).ok_or_else(damaged)?.div_ceil(8))?;
        let mask = u8::MAX >> (8 - width);
        Ok((0..count).map(move |index| bytes[index * width / 8] >> (index * width % 8) & mask))
    }

    /// `count` values of one bit, eight at a time.
    pub fn flags(&mut self, count: usize) -> Result<Vec<u8>> {
        let bytes = self.take(count.div_ceil(8))?;
        let spread: [[u8; 8]; 256] =
            std::array::from_fn(|byte| std::array::from_fn(|bit| (byte >> bit & 1) as u8));
        let words: Vec<[u8; 8]> = bytes.iter().map(|&byte| spread[usize::from(byte)]).collect();
        let mut flags = words.into_flattened();
        flags.truncate(count);
        Ok(flags)
    }

    /// Checks that nothing is left over.
    pub fn finish(self) -> Result<()> {
        if self.0.is_empty() { Ok(()) } else { Err(damaged()) }
    }
}
