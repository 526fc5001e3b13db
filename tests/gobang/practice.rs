//! Checking a student's array, and boards for exercises.

use stepboard::board::Board;
use stepboard::gobang::{Gobang, KIND, Vcf};
use stepboard::puzzle::{Puzzle, Verdict};
use stepboard::source::Source;
use stepboard::trace::{Algorithm, Timeline};

use crate::{board, export, open, steps};

const BOARD: &str = "11 11 3\n1 5 1\n2 3 2\n7 0 1";

fn check(printed: &str) -> Verdict {
    open(BOARD).puzzle().check("save", &Source::from_text(printed)).unwrap()
}

fn as_gobang(puzzle: &dyn Puzzle) -> &Gobang {
    (puzzle as &dyn std::any::Any).downcast_ref().unwrap()
}

#[test]
fn a_right_array_matches_whether_sparse_or_dense() {
    for printed in [BOARD.into(), export(&open(BOARD), "grid")] {
        let verdict = check(&printed);
        assert_eq!((verdict.illegal, verdict.difference), (None, None));
    }
}

#[test]
fn known_slips_are_named() {
    for (printed, variant) in [
        ("11 11 3\n5 1 1\n3 2 2\n0 7 1", "swapped"),
        ("11 11 3\n2 6 1\n3 4 2\n8 1 1", "from 1"),
        ("11 11 3\n7 0 1\n2 3 2\n1 5 1", "column by column"),
        ("11 11 3\n1 5 2\n2 3 1\n7 0 2", "colours swapped"),
        ("1 5 1\n2 3 2\n7 0 1", "no header"),
        ("11 11 4\n1 5 1\n2 3 2\n7 0 1", "count includes header"),
        ("11 11 3\n6 2 1\n4 3 2\n1 8 1", "swapped, from 1"),
        ("11 11 3\n2 3 2\n1 5 1\n7 0 1", "another order"),
    ] {
        let names: Vec<String> =
            check(printed).variants.into_iter().map(|(name, _)| name).collect();
        assert_eq!(names, [variant]);
    }
}

#[test]
fn the_first_difference_points_at_our_step() {
    for algorithm in ["save", "load"] {
        let board = open(BOARD);
        let verdict = board
            .puzzle()
            .check(algorithm, &Source::from_text("11 11 3\n1 5 1\n2 11 2\n7 0 1"))
            .unwrap();
        assert!(verdict.illegal.unwrap().to_string().starts_with("Line 3: The point 2,11 is off"));
        let difference = verdict.difference.unwrap();
        assert_eq!((difference.index, difference.ours.as_deref()), (3, Some("2 3 2")));
        assert!(
            steps(&board, algorithm)[difference.step as usize - 1]
                .text
                .to_string()
                .contains("2 3 2")
        );
    }
}

#[test]
fn a_wrong_row_gets_its_reason() {
    let mut timeline = Timeline::new(open(BOARD).run_of("save").unwrap());
    timeline.seek(4);
    assert_eq!(timeline.judge("(1, 5, 1)"), Ok(()));
    for (answer, reason) in [
        ("5 1 1", "The row comes first"),
        ("2 6 1", "counted from 0"),
        ("1 5 2", "1,5 holds 1"),
        ("0 0 0", "zeros are left out"),
        ("7 0 1", "reaches 1,5 first"),
        ("1 5", "three numbers"),
    ] {
        assert!(timeline.judge(answer).unwrap_err().to_string().contains(reason), "{answer}");
    }
}

#[test]
fn variations_differ_but_are_as_hard() {
    let example = KIND.examples.iter().find(|example| example.algorithm == "vcf").unwrap();
    let original = (example.make)();
    let fours = |puzzle: &dyn Puzzle| {
        Vcf::new(as_gobang(puzzle).game()).unwrap().steps().finish().1.fours()
    };
    assert!(fours(&*original) >= 3);
    assert_eq!(original.duplicate().replay(&original.solution().unwrap()), Ok(true));
    let scattered =
        |seed| export(&Board::of(open(BOARD).puzzle().variation("save", seed)), "sparse");
    assert!(scattered(1) != scattered(2) && scattered(1).starts_with("11\t11\t3\t"));
    let mut payloads = Vec::new();
    for seed in 0..20 {
        let turned = original.variation("vcf", seed);
        assert_eq!(fours(&*turned), fours(&*original));
        assert_eq!(original.variation("save", seed).pack(), turned.pack());
        assert_eq!(turned.pack(), original.variation("vcf", seed).pack());
        payloads.push(turned.pack());
    }
    payloads.sort();
    payloads.dedup();
    assert!(payloads.len() >= 8);
}

#[test]
fn a_replay_solves_the_puzzle_only_if_the_first_player_wins() {
    let mut puzzle = board(&[("black", "h8 i8 j8"), ("white", "a1 a2 a3 a4"), ("turn", "black")])
        .puzzle()
        .duplicate();
    assert_eq!(puzzle.replay("a5 o1 k8 l8 g8"), Ok(true));
    assert_eq!(puzzle.replay("k8 a5"), Ok(false));
    assert!(puzzle.replay("h8").is_err());
}
