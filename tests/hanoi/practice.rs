//! Predicting a move, checking a trace, and boards for exercises.

use stepboard::hanoi::Hanoi;
use stepboard::puzzle::{Puzzle, Verdict};
use stepboard::source::Source;

use crate::{assert_says, board, hanoi};

fn check(options: &str, printed: &str) -> Verdict {
    board(options).puzzle().check("recursive", &Source::from_text(printed)).unwrap()
}

#[test]
fn a_wrong_prediction_gets_the_algorithms_own_reason() {
    for (algorithm, reason) in [
        ("recursive", "hanoi(2, A, B, C) has put disc 1 aside on C"),
        ("iterative", "Only one legal move leaves disc 1 alone"),
        ("binary", "turns bit 2 on"),
    ] {
        let board = board(&format!("algo={algorithm}&step=1"));
        let timeline = board.timeline().unwrap();
        assert_eq!(timeline.judge("a b"), Ok(()));
        assert_says(timeline.judge("C->B").unwrap_err(), reason);
        assert_says(timeline.judge("A->C").unwrap_err(), "larger than disc 1");
    }
}

#[test]
fn every_move_that_is_as_good_is_accepted() {
    let board = board("discs=2&pegs=4");
    let judged =
        ["A->B", "A->C", "A->D"].map(|answer| board.timeline().unwrap().judge(answer).is_ok());
    assert_eq!(judged, [true, true, false]);
}

#[test]
fn a_trace_matches_or_its_first_difference_is_found() {
    let right = check("discs=3", "AC AB CB AC BA BC AC");
    assert_eq!((right.illegal, right.difference, right.variants), (None, None, vec![]));
    let wrong = check("discs=3", "AC AB CA AC");
    let difference = wrong.difference.unwrap();
    assert_eq!((wrong.illegal, difference.index), (None, 3));
    assert_eq!(
        [difference.theirs, difference.ours],
        ["C->A", "C->B"].map(|it| Some(it.to_owned()))
    );
    assert_says(check("discs=3", "AC AC").illegal.unwrap(), "Move 2");
    assert_says(check("discs=3", "AC AB").difference.unwrap().text, "ends after 2 moves");
    assert_says(check("discs=1", "AC CB").difference.unwrap().text, "goes on");
    assert_eq!(check("discs=64", "AB AC").difference.unwrap().index, 3);
}

#[test]
fn the_usual_slips_are_named() {
    for (options, printed, slip) in [
        ("discs=3", "AB AC BC AB CA CB AB", "goal B"),
        ("discs=3", "AB AC BC", "discs 2"),
        ("discs=3", "CA BA BC CA AB CB CA", "from and to swapped"),
        ("discs=3", "AC AB AC CB BC BA AC", "move before both calls"),
        ("discs=3", "AC CB AB BA AC BC AC", "move after both calls"),
        ("discs=2", "disc 0 AB\ndisc 1 AC\ndisc 0 BC", "discs from 0"),
        ("discs=2", "disc 2 AB\ndisc 1 AC\ndisc 2 BC", "discs from the largest"),
        ("discs=2&pegs=4", "AC AD CD", "another shortest"),
    ] {
        let names: Vec<_> =
            check(options, printed).variants.into_iter().map(|(name, _)| name).collect();
        assert_eq!(names, [slip]);
    }
}

#[test]
fn variations_differ_and_are_of_like_length() {
    for options in
        ["discs=4", "start=ABCAB", "variant=cyclic", "variant=linear", "pegs=4&start=ABCD"]
    {
        let board = board(options);
        let length = |hanoi: &Hanoi| hanoi.solve("recursive").unwrap().length();
        let (wanted, mut tasks) = (length(hanoi(&board)), Vec::new());
        for seed in 0..12 {
            let variation: Box<dyn std::any::Any> = hanoi(&board).variation("recursive", seed);
            let variation: &Hanoi = variation.downcast_ref().unwrap();
            assert!(length(variation).abs_diff(wanted) <= wanted / 8, "{options}");
            tasks.push(variation.task());
        }
        assert!(tasks.iter().any(|task| *task != tasks[0]), "{options}");
    }
}

#[test]
fn moves_handed_in_are_replayed() {
    let mut puzzle = board("discs=2").puzzle().duplicate();
    assert_eq!(
        [puzzle.replay("AB AC BC"), puzzle.replay("AB"), puzzle.replay("")],
        [Ok(true), Ok(false), Ok(false)]
    );
    assert!(puzzle.replay("AB AB").is_err());
}

#[test]
fn a_worksheets_key_is_given_unless_it_is_too_long() {
    assert_eq!(board("discs=2").puzzle().solution().as_deref(), Some("AB AC BC"));
    assert_eq!(board("discs=13").puzzle().solution(), None);
}
