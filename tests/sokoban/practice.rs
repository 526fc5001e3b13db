use std::collections::HashSet;

use stepboard::board::Board;
use stepboard::puzzle::Verdict;
use stepboard::sokoban::KIND;
use stepboard::source::Source;
use stepboard::trace::Algorithm;

use crate::searches::fewest_pushes;
use crate::{User, board};

const ROOM: &str = "######|#@   #|#    #|# $. #|#    #|######";

fn check(board: &Board, printed: &str) -> Verdict {
    board.puzzle().check(board.algorithm(), &Source::from_text(printed)).unwrap()
}

fn variants(verdict: &Verdict) -> Vec<&str> {
    verdict.variants.iter().map(|(name, _)| name.as_str()).collect()
}

#[test]
fn a_wrong_prediction_gets_its_reason_from_the_labels() {
    let mut board = board(ROOM, "to=2,2");
    for (step, answer, reason) in [
        (0, "1,1", "The labels start at the destination, 2,2."),
        (2, "3,2", "3,2 holds a box."),
        (2, "1,2", "1,2 would do, but east is tried before north."),
        (3, "2,3", "2,3 already has label 2."),
        (5, "1,2", "1,2 is in the queue, but 2,3 joined it earlier: first in, first out."),
    ] {
        board.seek(step);
        assert_eq!(board.timeline().unwrap().judge(answer).unwrap_err().to_string(), reason);
    }
}

#[test]
fn a_star_accepts_any_position_that_ties() {
    let mut board = board("#######|#     #|#@$   #|#     #|#   . #|#     #|#######", "algo=astar");
    board.seek(1);
    let timeline = board.timeline().unwrap();
    assert_eq!(["2", "3"].map(|answer| timeline.judge(answer).is_ok()), [true, true]);
}

#[test]
fn a_walk_is_checked_and_its_variant_named() {
    let board = board(ROOM, "to=2,3");
    assert!(check(&board, "route: d, r, r").matches());
    let other = check(&board, "rrd");
    assert!(variants(&other).contains(&"order RDLU") && !variants(&other).contains(&"order DRUL"));
    let difference = other.difference.unwrap();
    assert_eq!(
        (difference.index, difference.theirs.as_deref(), difference.ours.as_deref()),
        (1, Some("r"), Some("d"))
    );
    let shown = board.run().unwrap().trace(difference.step).next().unwrap();
    assert_eq!(shown.record.field("cell").unwrap().to_string(), "2,1");

    assert_eq!(variants(&check(&board, "llu")), ["backwards"]);
    assert!(check(&board, "duu").illegal.unwrap().to_string().starts_with("Step 3"));
    assert!(check(&board, "drd").illegal.unwrap().to_string().contains("pushes the box at 3,2"));
}

#[test]
fn a_solution_is_compared_by_its_pushes() {
    let board = board(ROOM, "algo=bfs");
    assert!(check(&board, "ddR").matches() && check(&board, "rdldR").matches());
    let longer = check(&board, "dddrUluRurD").difference.unwrap();
    assert!(longer.text.to_string().ends_with("2 more pushes than the fewest."), "{}", longer.text);
    let unfinished = check(&board, "dd").difference.unwrap();
    assert!(unfinished.text.to_string().ends_with("do not solve the level."));
}

#[test]
fn dead_squares_may_be_listed_in_any_order() {
    let board = board("######|#@$ .#|######", "algo=dead-squares");
    assert!(check(&board, "(1, 1)").matches());
    assert!(
        check(&board, "1,1 1,2").difference.unwrap().text.to_string().starts_with("1,2 is live")
    );
}

#[test]
fn variations_differ_but_take_as_many_pushes_and_as_long_a_walk() {
    let mut original = Board::new(&KIND);
    original.open_example(2).unwrap();
    original.act("to", "1,3");
    let mut seen = HashSet::new();
    for seed in 0..6 {
        let variation = Board::of(original.puzzle().variation("walk", seed));
        assert_eq!(variation.puzzle().pack(), original.puzzle().variation("walk", seed).pack());
        let level = variation.game().level().unwrap().to_string();
        assert_eq!(fewest_pushes(&level, "astar", "all"), Some(6));
        assert_eq!(variation.game().walk().unwrap().steps().finish().1.route().len(), 4);
        seen.insert(level);
    }
    assert_eq!(seen.len(), 6);
}

#[test]
fn moves_handed_in_are_marked_by_replay() {
    let mut puzzle = board(ROOM, "").puzzle().duplicate();
    assert_eq!((puzzle.replay("dd"), puzzle.replay("ddr")), (Ok(false), Ok(true)));
    assert!(puzzle.replay("u").is_err());
    assert_eq!((puzzle.played(), puzzle.solution()), ("ddR".into(), Some("ddR".into())));
}

#[test]
fn the_variation_of_a_level_too_large_to_imitate_is_that_level_turned() {
    let original = board("########|#@     #|#$$$$$$#|#......#|########", "algo=bfs");
    let turned = |seed| Board::of(original.puzzle().variation("bfs", seed));
    let levels: HashSet<String> =
        (0..40).map(|seed| turned(seed).game().level().unwrap().to_string()).collect();
    assert_eq!(levels.len(), 8);
    assert!(levels.iter().all(|level| fewest_pushes(level, "astar", "all") == Some(6)));
}
