//! Bytes as text, by `chardetng` and `encoding_rs`. The rest is for files that the detector cannot
//! read alone: UTF-16 with no mark, XML that names its encoding, and boards with few words.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How much the detector reads, from the first byte past ASCII. It is too slow for the largest files.
const SAMPLE: usize = 64 << 10;

/// How many different bytes past ASCII make prose, rather than a name or the signs of a board.
const PROSE: usize = 16;

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = unmarked_utf16(bytes)
        // Valid UTF-8 is rarely an accident, while declarations are often out of date.
        .or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8))
        .or_else(|| declared(bytes))
        .unwrap_or_else(|| detected(bytes));
    // A byte-order mark overrules the choice.
    encoding.decode(bytes).0
}

/// The detector is made for prose. Unaided, it takes a title such as 迷宫 for Korean, and misreads a
/// board drawn with ┼ in GBK or with · in Latin-1.
fn detected(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let country = looks_like_gbk(bytes).then_some(&b"cn"[..]);
    if country.is_none() && (0x80..=0xff).filter(|byte| sample.contains(byte)).count() < PROSE {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(country, Utf8Detection::Deny)
}

/// In GBK the high bytes come in pairs, mostly both high. An accent in Latin-1 stands alone.
fn looks_like_gbk(bytes: &[u8]) -> bool {
    let (mut pairs, mut both_high) = (0, 0);
    let mut rest = bytes.iter();
    while let Some(&lead) = rest.next() {
        if lead.is_ascii() {
            continue;
        }
        match (lead, rest.next()) {
            (0x81..=0xfe, Some(0xa1..=0xfe)) => both_high += 1,
            (0x81..=0xfe, Some(0x40..=0x7e | 0x80..=0xa0)) => {}
            _ => return false,
        }
        pairs += 1;
    }
    both_high * 2 > pairs
}

/// The detector never guesses UTF-16. With no mark, it is mostly ASCII with every other byte zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(256)].as_chunks::<2>();
    let mostly = |zero: usize| {
        let is_ascii =
            |pair: &&[u8; 2]| pair[zero] == 0 && matches!(pair[1 - zero], 9..=13 | 32..=126);
        pairs.len() > 1 && pairs.iter().filter(is_ascii).count() * 4 >= pairs.len() * 3
    };
    mostly(1).then_some(UTF_16LE).or(mostly(0).then_some(UTF_16BE))
}

/// The encoding that an XML declaration names, which the detector does not read.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = bytes.trim_ascii_start().strip_prefix(b"<?xml")?;
    let declaration = str::from_utf8(&head[..head.iter().position(|&byte| byte == b'>')?]).ok()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // A declaration that could be read a byte at a time is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(label.as_bytes())
        .filter(|named| ![UTF_16LE, UTF_16BE].contains(named))
}
