use std::collections::HashSet;

use proptest::prelude::*;
use stepboard::board::Board;
use stepboard::grid::{Cell, Direction};
use stepboard::puzzle::{Change, Input, Next};
use stepboard::sokoban::{Collection, Level};
use stepboard::source::Source;

use crate::{User, board, common, searches};

const ROOM: &str = "#######|#     #|# $   #|#@   .#|#     #|#######";

fn playing(file: &str) -> Board {
    board(file, "mode=play")
}

#[test]
#[ignore = "needs STEPBOARD_CORPUS"]
fn every_corpus_case_plays_as_it_should() {
    for row in common::table("sokoban/cases.tsv") {
        let file = &row["board"];
        if row["pushes"] == "invalid" {
            let fault = Collection::read(&Source::from_text(file)).unwrap_err();
            assert!(fault.to_string().contains("2 boxes and 1 goal"));
            continue;
        }
        for algorithm in searches::ALL {
            assert_eq!(
                searches::fewest_pushes(file, algorithm, "all"),
                row["pushes"].parse().ok(),
                "{row:?}"
            );
        }
        let mut board = playing(file);
        board.keys(&row["move_optimal_solution"]);
        assert_eq!(board.played(), row["move_optimal_solution"]);
        assert_eq!(board.said().starts_with("Solved"), row["pushes"] != "none", "{row:?}");
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    for (file, why) in [
        ("########|#------#|#@$*-.-#|#------#|########", "Another box is behind the box."),
        ("#######|#-----#|#@#$--#|#--.--#|#######", "A wall is in the way."),
    ] {
        let mut board = playing(file);
        board.keys("r");
        assert_eq!(
            (board.played(), board.said()),
            (String::new(), format!("Cannot go right. {why}"))
        );
    }
}

#[test]
fn keys_faster_than_the_animation_all_count_in_order() {
    let mut board = playing(ROOM);
    board.click((1, 2));
    assert!(board.puzzle().next_tick().is_some());
    board.keys("dlurrrr");
    assert!(board.played().ends_with("Dlurrrr"), "{}", board.played());
    assert_eq!(board.game().position().worker(), Cell::new(1, 5));

    let mut board = playing("######|#@-$.#|######");
    board.keys("rrrrr");
    assert_eq!(
        (board.played().as_str(), board.game().position().worker()),
        ("rR", Cell::new(1, 3))
    );
}

#[test]
fn undo_goes_by_move_or_by_push_and_restart_can_be_redone() {
    let mut board = playing(ROOM);
    board.keys("urrur");
    board.handle(&Input::Undo).unwrap();
    assert_eq!(board.played(), "uRRu");
    board.act("undo-push", "");
    assert_eq!(board.played(), "uR");
    board.handle(&Input::Redo).unwrap();
    assert_eq!(board.played(), "uRR");
    board.act("restart", "");
    assert_eq!(board.game().position(), board.game().level().unwrap().start());
    board.act("resume", "");
    assert_eq!(board.played(), "uRRur");
}

#[test]
fn a_box_is_dragged_or_clicked_to_its_place_and_a_swipe_is_left_alone() {
    let (mut dragged, mut clicked) = (playing(ROOM), playing(ROOM));
    dragged.drag((2, 2), (3, 5));
    clicked.click((2, 2));
    clicked.click((3, 5));
    dragged.wait();
    assert_eq!(dragged.played(), clicked.played());
    assert!(dragged.said().ends_with("and 4 pushes."), "{}", dragged.said());

    let mut board = playing(ROOM);
    assert_eq!(board.drag((4, 1), (4, 4)), Change::Ignored);
    board.drag((2, 2), (0, 0));
    assert_eq!(
        (board.played().as_str(), board.said().as_str()),
        ("", "That box cannot be pushed to 0,0.")
    );
}

#[test]
fn a_deadlock_is_explained_when_it_happens_and_goes_with_undo() {
    let mut board = playing("########|#.    .#|#  $$  #|#  @   #|########");
    board.keys("udr");
    assert!(board.said().starts_with("Walked"));
    board.keys("u");
    assert!(board.said().starts_with("Frozen boxes"), "{}", board.said());
    board.handle(&Input::Undo).unwrap();
    assert!(board.said().starts_with("Walked"));
}

#[test]
fn pasted_moves_are_replayed_by_the_rules() {
    let corridor = "#######|#@$--.#|#######";
    for solution in ["3R", "3r", "Solution\nRRR\n", "Solution (3 moves): R R R", "['r', 'r', 'r']"]
    {
        let mut board = board(corridor, "");
        board.paste(solution).unwrap();
        board.wait();
        assert_eq!(board.said(), "Solved in 3 moves and 3 pushes.", "{solution}");
    }
    let mut board = playing(corridor);
    board.paste("2R").unwrap();
    assert!(board.take_notes()[0].to_string().contains("do not solve"));
    assert!(board.paste("4R").unwrap_err().to_string().starts_with("Step 4"));
    assert!(board.paste("rrrrx").unwrap_err().to_string().contains("column 5"));
    assert_eq!(board.played(), "RR");
    board.paste("r").unwrap();
    assert_eq!(board.played(), "RRR");
}

#[test]
fn only_a_better_solution_replaces_the_one_kept() {
    let mut board = playing("######|#@ $.#|#    #|######");
    let mut kept_after = |keys| {
        board.act("restart", "");
        board.keys(keys);
        let kept = board.take_requests().into_iter().filter_map(|request| match request {
            Next::Keep(_, moves) => moves,
            _ => None,
        });
        kept.collect::<Vec<_>>()
    };
    assert_eq!(kept_after("drur"), ["druR", "druR"]);
    assert_eq!(kept_after("dudrur"), [""; 0]);
    assert_eq!(kept_after("rr"), ["rR", "rR"]);
    board.act("restart", "");
    board.act("best", "moves");
    assert_eq!(board.played(), "rR");
}

#[test]
fn a_snapshot_holds_the_moves_and_the_place_in_the_collection() {
    let mut board = board(&format!("5#|#@$.#|5#\n{ROOM}"), "mode=play level=2");
    board.keys("ur");
    let (file, _) = board.puzzle().file().unwrap();
    let reloaded = Board::from_snapshot(&board.snapshot(), Some(file.text())).unwrap();
    assert_eq!((reloaded.game().number(), reloaded.played().as_str()), (2, "uR"));
}

/// Where the box on `from` can get to, by trying every move that pushes no other box.
fn reachable(level: &Level, from: Cell) -> HashSet<Cell> {
    let mut seen = HashSet::from([(level.start().clone(), from)]);
    let mut pending: Vec<_> = seen.iter().cloned().collect();
    while let Some((position, at)) = pending.pop() {
        for way in Direction::ALL {
            let mut next = position.clone();
            let Ok(made) = next.step(level, way) else { continue };
            let state = (next.clone(), if made.push { at.toward(way) } else { at });
            if (!made.push || next.worker() == at) && seen.insert(state.clone()) {
                pending.push(state);
            }
        }
    }
    seen.into_iter().map(|(_, at)| at).collect()
}

proptest! {
    #![proptest_config(common::seeded(40))]

    #[test]
    fn a_dragged_box_goes_to_exactly_the_squares_that_it_can_be_pushed_to(level in searches::small_level()) {
        let from = level.start().boxes()[0];
        let expected = reachable(&level, from);
        for to in level.size().cells().filter(|&to| level.is_floor(to) && !level.start().has_box(to)) {
            let mut board = playing(&level.to_string());
            board.drag((from.row, from.col), (to.row, to.col));
            prop_assert_eq!(board.game().position().has_box(to), expected.contains(&to), "{}to {}", level, to);
        }
    }
}
