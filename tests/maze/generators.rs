//! Generators make the same maze for the same seed, for good, and it is a maze.

use proptest::prelude::*;
use stepboard::grid::{Cell, Direction, Size};
use stepboard::maze::generate::{self, Plan};
use stepboard::maze::{Maze, Settings, search};
use stepboard::puzzle::Input;

use crate::{board, common, maze_of, written};

/// Links in use hold these generators' names. A digest may never change.
#[test]
fn each_generator_is_frozen() {
    let digests = generate::all().into_iter().map(|about| {
        let plans = [(21, 31, 1, 0), (8, 50, u64::MAX, 15), (161, 161, 2024, 3)];
        let mazes = plans.map(|(rows, cols, seed, loops)| {
            let plan = Plan::new(Size::new(rows, cols), seed, loops).unwrap();
            written(&generate::maze(about.name, plan).unwrap(), "grid")
        });
        format!("{} {:08x}", about.name, crc32fast::hash(mazes.concat().as_bytes()))
    });
    assert_eq!(
        digests.collect::<Vec<_>>(),
        [
            "backtracker 7231e74f",
            "prim 457f8e20",
            "kruskal 46c63e6d",
            "wilson 526e9c62",
            "eller 3be8a0f4",
            "division 74c094e8"
        ]
    );
}

fn reachable(maze: &Maze) -> usize {
    let (mut seen, mut stack) =
        (std::collections::HashSet::from([maze.start()]), vec![maze.start()]);
    while let Some(cell) = stack.pop() {
        let beside = Direction::ALL.map(|side| cell.toward(side));
        stack.extend(beside.into_iter().filter(|&next| maze.is_open(next) && seen.insert(next)));
    }
    seen.len()
}

proptest! {
    #![proptest_config(common::seeded(60))]

    #[test]
    fn rooms_form_a_tree_with_the_share_of_loops(
        rows in 3u16..24, cols in 3u16..24, seed: u64, share in prop::sample::select(&[0u8, 0, 10, 100][..]),
    ) {
        let (down, across) = (usize::from(rows - 1) / 2, usize::from(cols - 1) / 2);
        let (rooms, spare_walls) = (down * across, (down - 1) * (across - 1));
        let loops = (spare_walls * usize::from(share)).div_ceil(100);
        for about in generate::all() {
            let size = Size::new(rows, cols);
            let maze = generate::maze(about.name, Plan::new(size, seed, share).unwrap()).unwrap();
            let open: Vec<Cell> = size.cells().filter(|&cell| maze.is_open(cell)).collect();
            prop_assert_eq!(open.len(), rooms + (rooms - 1) + loops, "{}", about.name);
            prop_assert_eq!(reachable(&maze), open.len(), "{}", about.name);
            prop_assert!(open.iter().all(|cell| cell.row % 2 == 1 || cell.col % 2 == 1));
        }
    }
}

/// Two rooms by three have 15 spanning trees.
#[test]
fn wilson_makes_every_maze_about_equally_often() {
    let mut counts = std::collections::HashMap::new();
    for seed in 0..3000 {
        let maze = generate::maze("wilson", Plan::new(Size::new(5, 7), seed, 0).unwrap()).unwrap();
        *counts.entry(maze.costs().to_vec()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 15);
    assert!(counts.values().all(|count| (150..250).contains(count)), "{counts:?}");
}

#[test]
fn the_maze_that_was_watched_is_the_one_that_is_solved() {
    let mut board = board(None, &[("algo", "prim"), ("size", "9x13"), ("seed", "5")]);
    board.handle(&Input::Action { id: "solve", value: "" }).unwrap();
    let expected = generate::maze("prim", Plan::new(Size::new(9, 13), 5, 0).unwrap()).unwrap();
    assert_eq!((board.algorithm(), maze_of(&board)), ("dfs", &expected));
    assert!(search::solve("dfs", &expected, &Settings::default()).unwrap().moves() >= 16);
}

#[test]
fn any_room_that_chance_could_pick_is_a_right_prediction() {
    let board = board(None, &[("algo", "prim"), ("size", "9x9")]);
    let timeline = board.timeline().unwrap();
    let rooms = || Size::new(9, 9).cells().filter(|cell| cell.row % 2 == 1 && cell.col % 2 == 1);
    let first = rooms().find(|&room| timeline.describe(room).to_string().contains("open")).unwrap();
    for room in rooms() {
        let is_beside = room.row.abs_diff(first.row) + room.col.abs_diff(first.col) == 2;
        assert_eq!(timeline.judge(&room.to_string()).is_ok(), is_beside, "{room}");
    }
}

#[test]
fn variations_differ_and_take_about_as_long() {
    let (board, settings) = (board(None, &[]), Settings::default());
    let work = |maze: &Maze| search::solve("dfs", maze, &settings).unwrap();
    let mut payloads = Vec::new();
    for seed in 0..12 {
        let variation = stepboard::board::Board::of(board.puzzle().variation("dfs", seed));
        let (ours, theirs) = (work(maze_of(&board)), work(maze_of(&variation)));
        assert_eq!((theirs.status, maze_of(&variation).size()), (ours.status, Size::new(14, 17)));
        assert!(theirs.expanded.abs_diff(ours.expanded) * 4 <= ours.expanded, "seed {seed}");
        assert!(!payloads.contains(&variation.puzzle().pack()));
        payloads.push(variation.puzzle().pack());
    }
    assert_eq!(
        crc32fast::hash(&payloads.concat()),
        2_826_288_330,
        "an exercise's boards may never change"
    );
}
