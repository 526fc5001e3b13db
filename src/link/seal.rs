//! Bytes as checked, URL-safe text: deflated, followed by a CRC-32, in base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::Result;
use crate::pack::damaged;

/// The most that sealed text may inflate to: the largest maze at a byte a cell, and some room.
const LARGEST_PAYLOAD: usize = 20 << 20;

/// The CRC-32 of `label` followed by `bytes`.
pub(crate) fn checksum(label: &str, bytes: &[u8]) -> u32 {
    crc32fast::hash(&[label.as_bytes(), bytes].concat())
}

/// `label` goes into the checksum, so that one kind of payload is never read as another.
pub(crate) fn seal(label: &str, bytes: &[u8]) -> String {
    let effort = match bytes.len() {
        ..0x1_0000 => 9,
        0x1_0000..0x8_0000 => 3,
        _ => 1,
    };
    let mut sealed = miniz_oxide::deflate::compress_to_vec(bytes, effort);
    sealed.extend(checksum(label, bytes).to_le_bytes());
    URL_SAFE_NO_PAD.encode(sealed)
}

pub(crate) fn unseal(label: &str, text: &str) -> Result<Vec<u8>> {
    let sealed = URL_SAFE_NO_PAD.decode(text).map_err(|_| damaged())?;
    let (deflated, sum) = sealed.split_last_chunk().ok_or_else(damaged)?;
    match decompress_to_vec_with_limit(deflated, LARGEST_PAYLOAD) {
        Ok(bytes) if checksum(label, &bytes) == u32::from_le_bytes(*sum) => Ok(bytes),
        Err(fault) if fault.status == TINFLStatus::HasMoreOutput => Err(error!(
            "The link unpacks to more than {limit} MB, which no board needs.",
            limit = LARGEST_PAYLOAD >> 20
        )),
        _ => Err(damaged()),
    }
}

pub(crate) fn is_sealed_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_payload_that_inflates_past_the_limit_is_refused() {
        let bomb = seal("maze", &vec![0; LARGEST_PAYLOAD + 1]);
        assert!(unseal("maze", &bomb).unwrap_err().to_string().contains("more than 20 MB"));
    }

    #[test]
    fn one_puzzles_payload_is_not_anothers() {
        assert_eq!(unseal("maze", &seal("maze", b"walls")).unwrap(), b"walls");
        assert_eq!(unseal("hanoi", &seal("maze", b"walls")), Err(damaged()));
    }
}
