//! The one tree view, for every algorithm that has a tree.

use std::collections::BTreeSet;

use stepboard::board::Board;
use stepboard::puzzle::{Input, Options};
use stepboard::scene::View;

use crate::common::tree::{act, links, nodes, walk};

fn board(link: &str) -> Board {
    Board::from_link(&format!("#v1/{link}")).unwrap()
}

fn stage(board: &Board) -> stepboard::scene::Scene {
    board.scene(&View::default())
}

/// The label and the action's value of the one node on the stage whose label starts so.
fn node(board: &Board, start: &str) -> (String, String) {
    let link = links(&stage(board)).into_iter().find(|link| link.label.starts_with(start));
    link.map(|link| (link.label, link.value)).unwrap_or_else(|| panic!("no node {start}"))
}

#[test]
fn a_tree_is_the_same_however_its_step_was_reached_and_comes_back_from_its_link() {
    let mut names = BTreeSet::new();
    for (name, mut board) in crate::boards() {
        let is_first = !names.contains(&format!("{} {}", board.kind().name, board.algorithm()));
        if !is_first || !board.frame().panels.iter().any(|panel| panel.id == "tree") {
            continue;
        }
        names.insert(format!("{} {}", board.kind().name, board.algorithm()));
        board.configure(&Options::default().with("view", "tree")).unwrap();
        for step in [2500, 0, 40, 3] {
            board.seek(step);
            assert!(!nodes(&stage(&board)).is_empty(), "{name} at {step}");
            let shared = Board::from_link(&board.link().to_string()).unwrap();
            assert_eq!(stage(&shared), stage(&board), "{name} at {step}");
        }
    }
    assert_eq!(names.len(), 12 + 3 + 4 + 3, "{names:?}");
}

#[test]
fn a_node_stays_where_it_is_as_the_tree_grows() {
    for link in ["maze?algo=bfs", "maze?algo=dfs", "gobang?algo=alphabeta", "gobang?algo=mcts"] {
        let mut board = board(&format!("{link}&view=tree&step=9"));
        let early = links(&stage(&board));
        board.seek(u64::MAX);
        let late = links(&stage(&board));
        assert!((2..late.len()).contains(&early.len()), "{link}");
        for before in early {
            let after = late.iter().find(|link| link.value == before.value).unwrap();
            assert!(
                (after.x - before.x).abs() < 0.01 && after.y == before.y,
                "{link}: {}",
                after.label
            );
        }
    }
}

#[test]
fn depth_first_is_deeper_than_breadth_first_beside_it() {
    let mut board = Board::new(stepboard::board::kind("maze").unwrap());
    board
        .open(&stepboard::source::Source::from_bytes(b"S....\n.....\n.....\n....#\nG...#").unwrap())
        .unwrap();
    let options = Options::default().with("mode", "compare").with("compare", "bfs");
    board.configure(&options.with("algo", "dfs").with("view", "tree")).unwrap();
    board.seek(10);
    let levels = |index| {
        let tops =
            links(&board.scene_of(index, &View::default())).into_iter().map(|link| link.y as i32);
        tops.collect::<BTreeSet<_>>().len()
    };
    assert_eq!([levels(0), levels(1)], [10, 5]);
}

#[test]
fn nodes_carry_their_values_and_cut_branches_their_reason() {
    let mut sheet = board("gobang?algo=alphabeta&tree=((3,12,8),(2,4,6),(14,5,2))&step=99");
    let labels = nodes(&stage(&sheet));
    for label in
        ["A, MAX, 3, visited, α 3 β ∞", "C, MIN, ≤2, visited, α 3 β 2", "L5, 4, cut off, α ≥ β"]
    {
        assert!(labels.contains(&label.into()), "{labels:?}");
    }
    sheet.seek(0);
    assert_eq!(node(&sheet, "L5").0, "L5, 4, not yet");
    for (link, words) in [
        ("maze?algo=astar&step=3", ", waiting, g "),
        ("maze?algo=iddfs&step=2", "g 1, cut off, > bound"),
        ("sokoban?algo=bfs&step=2", "cut off, "),
        ("gobang?algo=mcts&step=4", "/1, visited"),
    ] {
        let labels = nodes(&stage(&board(&format!("{link}&view=tree"))));
        assert!(labels.iter().any(|label| label.contains(words)), "{link}: {labels:?}");
    }
}

#[test]
fn a_click_goes_to_a_nodes_step_and_pointing_shows_its_position() {
    let mut board = board("gobang?algo=minimax&size=3&connect=3&moves=b2a1&view=tree&step=999");
    let first =
        board.run().unwrap().trace(1).next().unwrap().record.field("point").unwrap().to_string();
    let (_, value) = node(&board, &first);
    board.configure(&Options::default().with("view", "board")).unwrap();
    act(&mut board, "tree-point", &value);
    assert!(stage(&board).title.to_string().contains("2 black and 1 white"));
    act(&mut board, "tree-point", "");
    assert!(stage(&board).title.to_string().contains("1 black and 1 white"));
    act(&mut board, "tree-go", &value);
    assert_eq!(board.position().step, 1);
}

#[test]
fn the_keys_walk_fold_and_speak() {
    let mut board = board("gobang?algo=minimax&tree=((1,2),3)");
    assert_eq!(walk(&mut board, "D"), "B, MIN, not yet. Depth 1, 2 branches.");
    board.handle(&Input::Key("f")).unwrap();
    assert!(walk(&mut board, "").ends_with("Folded."));
    assert_eq!(nodes(&stage(&board)).len(), 3);
    assert_eq!(walk(&mut board, "DRR"), "L2, 2, not yet. Depth 2, 0 branches.");
    assert_eq!(nodes(&stage(&board)).len(), 5);
    assert!(walk(&mut board, "UR").starts_with("L3"));
    act(&mut board, "tree-go", "");
    assert!(board.sentence().to_string().starts_with("MAX tries L3"));
}

#[test]
fn a_large_tree_folds_by_itself_around_the_node_in_hand() {
    let wide = format!("gobang?algo=minimax&tree=({}7)&step=9001", "1,".repeat(9999));
    let deep = "gobang?algo=minimax&size=3&connect=3&depth=all&breadth=all&step=20000";
    for link in [&wide, deep, "hanoi?discs=64&step=123456789012345"] {
        let scene = stage(&board(&format!("{link}&view=tree")));
        let (labels, title) = (nodes(&scene), scene.title.to_string());
        assert!((9..100).contains(&labels.len()), "{}", labels.len());
        assert!(labels.iter().any(|label| title.contains(label)), "{title}");
    }
}
