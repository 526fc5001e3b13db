//! The call stack, the call tree and the debugger's steps.

use stepboard::board::Board;
use stepboard::panel::Body;
use stepboard::scene::Scene;
use stepboard::trace::Position;

use crate::common::tree::{links, nodes};
use crate::{act, assert_says, board, entries, panel};

const TASKS: [&str; 5] =
    ["discs=1", "discs=4", "start=CCCA&goal=AAAC", "variant=cyclic", "discs=5&pegs=4"];

fn calls(board: &Board) -> Vec<String> {
    entries(board, "calls").iter().map(|entry| entry.label.to_string()).collect()
}

/// Every place of the run, found by stepping line by line, with the depth of the stack there.
fn every_line(board: &mut Board) -> Vec<(Position, usize)> {
    let mut places = vec![(Position::default(), 0)];
    while board.outcome().is_none() {
        board.seek(board.after_line(true));
        places.push((board.position(), calls(board).len()));
    }
    places
}

#[test]
fn the_stack_shows_each_call_with_its_arguments() {
    assert_eq!(
        calls(&board("step=3")),
        ["hanoi(1, C, B, A)", "hanoi(2, A, B, C)", "hanoi(3, A, C, B)"]
    );
}

fn tree(board: &Board) -> Scene {
    let Some(Body::Picture { scene }) = panel(board, "tree") else { panic!("there is no tree") };
    *scene
}

#[test]
fn the_tree_lights_the_running_call_and_tells_the_finished_from_those_to_come() {
    let tree = tree(&board("step=4"));
    assert_says(&tree.title, "at n=3, A→C");
    assert_eq!(nodes(&tree)[..3], ["n=3, A→C, visited", "n=2, A→B, visited", "n=2, B→C, not yet"]);
}

#[test]
fn into_over_and_out_stop_where_stepping_by_line_would() {
    for task in TASKS {
        let mut board = board(task);
        let places = every_line(&mut board);
        for (index, &(place, depth)) in places.iter().enumerate().rev().skip(1) {
            let first =
                |most: usize| places[index + 1..].iter().find(|line| line.1 <= most).unwrap().0;
            let stops = [
                ("into", places[index + 1].0),
                ("over", first(depth.max(1))),
                ("out", first(depth.saturating_sub(1))),
            ];
            for (action, stop) in stops {
                board.seek(place);
                act(&mut board, action, "");
                assert_eq!(board.position(), stop, "{task}: {action} from {place:?}");
            }
        }
    }
}

#[test]
fn a_click_on_a_call_goes_to_it() {
    for task in TASKS.into_iter().chain(["discs=64"]) {
        let mut board = board(task);
        let length = board.length().unwrap();
        for step in [0, 1, length / 3, length - 1, length] {
            board.seek(step);
            let nodes = links(&tree(&board));
            assert!((1..30).contains(&nodes.len()));
            for node in nodes {
                act(&mut board, "tree-go", &node.value);
                assert_says(board.sentence(), "Call ");
                assert_says(&tree(&board).title, node.label.rsplit_once(',').unwrap().0);
            }
        }
    }
}

#[test]
fn stepping_over_at_64_discs_passes_half_the_run() {
    let mut board = board("discs=64");
    act(&mut board, "into", "");
    act(&mut board, "over", "");
    assert_eq!(board.position().step, (1 << 63) - 1);
    assert_eq!(calls(&board), ["hanoi(64, A, C, B)"]);
}
