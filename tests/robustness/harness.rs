//! What the fuzz targets and the seeded tests do with arbitrary bytes. Any panic is a finding.
#![allow(dead_code, reason = "each fuzz target uses one of these")]

use stepboard::board::{Board, KINDS, kind};
use stepboard::library::{Card, Library};
use stepboard::link::Link;
use stepboard::practice::Marking;
use stepboard::puzzle::{Mode, Options};
use stepboard::scene::View;
use stepboard::source::Source;
use stepboard::text::Lang;

/// Shows a board in each mode, and checks that its link gives the same board back.
fn use_board(mut board: Board) {
    let link = board.link();
    let again = Board::aimed_by(&link, &Options::default()).expect("a board's own link opens");
    assert_eq!(again.link().payload, link.payload);
    for mode in [Mode::Watch, Mode::Play, Mode::Edit] {
        if board.configure(&Options::default().with("mode", mode.name())).is_ok() {
            board.frame();
            board.controls();
            board.scene(&View::default());
        }
    }
    board.seek(3);
    board.frame();
}

/// Reads `bytes` as a puzzle's file, as something pasted on its board, and as a student's trace.
pub fn file(puzzle: &str, bytes: &[u8]) {
    let Ok(source) = Source::from_bytes(bytes) else { return };
    let mut board = Board::new(kind(puzzle).unwrap());
    board.kind_for(&source);
    // Each algorithm has its own reader of traces, and trying them all on every input is slow.
    let algorithms = (board.kind().algorithms)();
    let _ = board.puzzle().check(algorithms[bytes.len() % algorithms.len()].name, &source);
    if board.open(&source).is_ok() {
        for format in board.kind().formats {
            let _ = board.export(format.name);
        }
        use_board(board);
    }
}

/// Reads `bytes` as the text of a link.
pub fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    Link::is_link(&text);
    let opened = text.parse().and_then(|link| Board::aimed_by(&link, &Options::default()));
    opened.into_iter().for_each(use_board);
}

/// Reads `bytes` as what a link's checksum would otherwise keep a fuzzer from: its unpacked board.
pub fn payload(bytes: &[u8]) {
    let [first, rest @ ..] = bytes else { return };
    let kind = KINDS[usize::from(*first) % KINDS.len()];
    (kind.unpack)(rest).map(Board::of).into_iter().for_each(use_board);
}

/// Reads `bytes` as a typed game tree.
pub fn tree(bytes: &[u8]) {
    let options = Options::default().with("tree", &String::from_utf8_lossy(bytes));
    let opened =
        Board::from_source(kind("gobang").unwrap(), None, &options.with("algo", "alphabeta"));
    opened.into_iter().for_each(use_board);
}

/// Marks `bytes` as a hand-in.
pub fn hand_in(bytes: &[u8]) {
    let exercise = Board::new(KINDS[0]).set_exercise(&Options::default()).unwrap();
    let mut marking = Marking::default();
    marking.add(&exercise, "file", bytes);
    assert!(marking.table(Lang::En).len() > 1, "every file gets a row");
}

/// Reads `bytes` as a lesson, and builds its page.
pub fn lesson(bytes: &[u8]) {
    use stepboard::lesson::{Lesson, Script};
    if let Ok(lesson) = Source::from_bytes(bytes).and_then(|source| Lesson::read(&source.text)) {
        let page = lesson.page(Script::At("stepboard.js"), Lang::En).unwrap();
        assert_eq!(page.matches("<script").count(), 1);
    }
}

/// Reads `bytes` as an exported library, and lists its boards.
pub fn library(bytes: &[u8]) {
    let Ok(library) = Library::read(bytes) else { return };
    for entry in &library.entries {
        let file = entry.snapshot.file.as_ref().and_then(|(key, _)| library.files.get(key));
        if let Ok(board) = Board::from_snapshot(&entry.snapshot, file.map(String::as_str)) {
            Card::new(&board, entry.purpose);
            use_board(board);
        }
    }
}
