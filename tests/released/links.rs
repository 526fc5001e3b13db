//! Links once given out must show the same board for good.
//!
//! golden-links.tsv only grows: never change or remove a line. To add one, append a link alone
//! and run this test, which prints the line in full.

use stepboard::board::{Board, KINDS};

const GOLDEN: &str = include_str!("golden-links.tsv");

/// The frame as data, so that wording and drawing are free to improve: the algorithm and the mode,
/// the step and the line, what that step did, and a CRC-32 of the board's usual file followed by
/// the moves played.
fn shown(board: &Board) -> String {
    let record = board.timeline().and_then(|timeline| timeline.record());
    let did = record.map_or("-".to_owned(), |record| {
        let fields = record.fields.iter().map(|(name, value)| format!(" {name}={value}"));
        record.action.to_owned() + &fields.collect::<String>()
    });
    let (_, mut file) = board.export(board.kind().formats[0].name).unwrap();
    file.extend(board.puzzle().played().bytes());
    let (algorithm, mode, at) = (board.algorithm(), board.mode().name(), board.position());
    format!("{algorithm}\t{mode}\t{}.{}\t{did}\t{:08x}", at.step, at.line, crc32fast::hash(&file))
}

fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    GOLDEN.lines().skip(1).map(|line| line.split_once('\t').unwrap_or((line, "")))
}

#[test]
fn every_golden_link_shows_its_frame() {
    let wrong: Vec<String> = rows()
        .filter_map(|(link, frame)| {
            let now = Board::from_link(link)
                .map_or_else(|error| error.to_string(), |board| shown(&board));
            (now != frame).then(|| format!("{link}\t{now}"))
        })
        .collect();
    assert!(wrong.is_empty(), "these links now show:\n{}", wrong.join("\n"));
}

#[test]
fn every_puzzle_has_golden_links() {
    for kind in KINDS {
        let start = format!("#v1/{}?has=board", kind.name);
        assert!(rows().any(|(link, _)| link.starts_with(&start)), "{}", kind.name);
    }
}
