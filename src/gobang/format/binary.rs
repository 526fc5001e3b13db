//! Arrays saved as bytes: a byte or an `int` a number, or Java's serialised `int[][]`.

use super::numbers::Row;
use crate::Result;
use crate::source::Source;
use crate::text::Phrase;

/// Other binary files that get opened by mistake.
const OTHERS: [(&[u8], Phrase); 5] = [
    (b"PK\x03\x04", phrase!("a zip or Office file")),
    (b"\xd0\xcf\x11\xe0", phrase!("an Office file")),
    (b"\xffRenLib", phrase!("a RenLib library")),
    (b"\x93NUMPY", phrase!("a NumPy array")),
    (b"\x80", phrase!("a Python pickle")),
];

/// The array's rows, numbered as lines; `None` if the file is text.
pub fn rows(source: &Source) -> Result<Option<Vec<Row>>> {
    let bytes = source.bytes;
    let ints = |read: fn([u8; 4]) -> i32| {
        let numbers: Vec<i64> = bytes.as_chunks().0.iter().map(|&int| read(int).into()).collect();
        let width = if numbers[0] < 5 { numbers.len() } else { 3 };
        numbers.chunks(width).map(<[i64]>::to_vec).collect()
    };
    let is_control = |byte: &u8| matches!(byte, 0..=8 | 14..=25);
    let rows = match bytes {
        [0xac, 0xed, 0, 5, stream @ ..] => java_array(stream)
            .ok_or_else(|| refusal(phrase!("a serialised Java object, but not a whole int[][]")))?,
        [0, 0, 0, 0..=20, 0, 0, 0, 0..=20, ..]
            if bytes.len().is_multiple_of(4) && bytes[3] != 0 =>
        {
            ints(i32::from_be_bytes)
        }
        [0..=20, 0, 0, 0, 0..=20, 0, 0, 0, ..] if bytes.len().is_multiple_of(4) => {
            ints(i32::from_le_bytes)
        }
        [rows @ 5..=20, cols, rest @ ..] if rows == cols && rest.iter().take(6).any(is_control) => {
            byte_rows(bytes)
        }
        _ if source.picture.is_some() => return Err(refusal(phrase!("a picture"))),
        _ if source.text.as_bytes().iter().any(is_control) => {
            let known = OTHERS.iter().find(|(magic, _)| bytes.starts_with(magic));
            return Err(refusal(
                known.map_or(phrase!("binary, in an unknown layout"), |&(_, name)| name),
            ));
        }
        _ => return Ok(None),
    };
    Ok(Some((1..).zip(rows).map(|(line, numbers)| Row { line, numbers }).collect()))
}

fn refusal(what: Phrase) -> crate::Error {
    error!(
        "This file is {what}. Save the board as text: rows, columns and a count, then a row, a column and a value for each stone.",
        what
    )
}

/// A byte a number, as `Writer.write(int)` leaves them, perhaps with tabs or line ends between.
///
/// 9, 10 and 13 are rows and columns too, so a separator counts only where every record has it.
fn byte_rows(bytes: &[u8]) -> Vec<Vec<i64>> {
    const LAYOUTS: [&[u8]; 7] = [
        b"#\t#\t#\t\r\n",
        b"#\t#\t#\t\n",
        b"#\t#\t#\r\n",
        b"#\t#\t#\n",
        b"###\r\n",
        b"###\n",
        b"###",
    ];
    let fits = |layout: &&[u8]| {
        let matches = |(&byte, &wanted): (&u8, &u8)| wanted == b'#' || byte == wanted;
        let left_over = bytes.len() % layout.len();
        bytes.iter().zip(layout.iter().cycle()).all(matches)
            && (left_over == 0 || !layout[left_over..].contains(&b'#'))
    };
    let layout = LAYOUTS.into_iter().find(fits).unwrap_or(b"###");
    let numbers = |record: &[u8]| {
        let places = record.iter().zip(layout).filter(|(_, wanted)| **wanted == b'#');
        places.map(|(&byte, _)| byte.into()).collect()
    };
    bytes.chunks(layout.len()).map(numbers).collect()
}

/// An `int[][]` in the Java Object Serialization Stream Protocol, after its magic number.
fn java_array(mut stream: &[u8]) -> Option<Vec<Vec<i64>>> {
    let row = |stream: &mut &[u8]| {
        let length = java_array_start(stream, b"[I")?;
        (0..length).map(|_| java_int(stream).map(i64::from)).collect::<Option<Vec<_>>>()
    };
    let rows = (0..java_array_start(&mut stream, b"[[I")?).map(|_| row(&mut stream));
    rows.collect::<Option<Vec<_>>>().filter(|rows| rows.iter().all(|row| !row.is_empty()))
}

/// Reads TC_ARRAY, a class or a reference to one, and the length.
fn java_array_start(stream: &mut &[u8], class: &[u8]) -> Option<i32> {
    /// The version number, flags, field count, end of annotations and null superclass.
    const AFTER_NAME: usize = 8 + 1 + 2 + 1 + 1;
    *stream = match *stream {
        [0x75, 0x72, 0, _, rest @ ..] => rest.strip_prefix(class)?.get(AFTER_NAME..)?,
        [0x75, 0x71, _, _, _, _, rest @ ..] => rest,
        _ => return None,
    };
    java_int(stream)
}

fn java_int(stream: &mut &[u8]) -> Option<i32> {
    Some(i32::from_be_bytes(stream.split_off(..4)?.try_into().ok()?))
}
