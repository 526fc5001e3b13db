use std::panic::catch_unwind;

use stepboard::board::{Board, KINDS};
use stepboard::puzzle::Options;
use stepboard::rng::Rng;

use crate::harness;

fn examples() -> impl Iterator<Item = (usize, Board)> {
    KINDS.iter().enumerate().flat_map(|(index, &kind)| {
        (0..kind.examples.len()).map(move |example| {
            let mut board = Board::new(kind);
            board.open_example(example).unwrap();
            (index, board)
        })
    })
}

fn mutated(sample: &[u8], rng: &mut Rng) -> Vec<u8> {
    let splinters: [&[u8]; 12] = [
        b"\n",
        b"\r",
        b"0",
        b"99999999999",
        b"-1",
        b"(",
        b"]",
        b"#",
        b"@",
        b"\xff",
        b"\0",
        "张".as_bytes(),
    ];
    let mut bytes = sample.to_vec();
    for _ in 0..=rng.below(3) {
        let at = rng.below(bytes.len() as u32 + 1) as usize;
        let end = bytes.len().min(at + 1 + rng.below(4) as usize);
        match rng.below(5) {
            0 => bytes.truncate(at),
            1 => drop(bytes.drain(at..end)),
            2 => drop(bytes.splice(at..end, [rng.next_u32() as u8])),
            3 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
            _ => drop(bytes.splice(at..at, rng.choose(&splinters).unwrap().to_vec())),
        }
    }
    bytes
}

fn survives(sample: &[u8], rng: &mut Rng, read: impl Fn(&[u8]) + std::panic::RefUnwindSafe) {
    for _ in 0..25 {
        let bytes = mutated(sample, rng);
        assert!(catch_unwind(|| read(&bytes)).is_ok(), "on b\"{}\"", bytes.escape_ascii());
    }
}

#[test]
fn damaged_files_are_read_or_refused() {
    let mut rng = Rng::new(1);
    for (_, board) in examples() {
        let kind = board.kind();
        for (_, file) in kind.formats.iter().filter_map(|format| board.export(format.name).ok()) {
            survives(&file, &mut rng, |bytes| harness::file(kind.name, bytes));
        }
    }
}

#[test]
fn damaged_links_and_payloads_are_read_or_refused() {
    let mut rng = Rng::new(2);
    for (index, board) in examples() {
        survives(board.link().to_string().as_bytes(), &mut rng, harness::link);
        survives(&[vec![index as u8], board.puzzle().pack()].concat(), &mut rng, harness::payload);
    }
}

#[test]
fn damaged_hand_ins_get_a_row() {
    let exercise = Board::new(KINDS[0]).set_exercise(&Options::default()).unwrap();
    let code = exercise.attempt("ada").unwrap().code();
    survives(code.as_bytes(), &mut Rng::new(3), harness::hand_in);
}

#[test]
fn damaged_libraries_are_read_or_refused() {
    let file = crate::library::released().write().unwrap();
    let mut rng = Rng::new(4);
    (0..8).for_each(|_| survives(file.as_bytes(), &mut rng, harness::library));
}
