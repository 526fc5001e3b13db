use std::collections::{BTreeSet, HashMap};

use super::{
    Printer, assert_matches, board, check, joined, mutations, refusal, surrounded, variants,
};

type Cell = (usize, usize);

const MAZE: &str = "########\n#S..#..#\n#.#.#.##\n#.#....#\n#.##.#.#\n#..#.#G#\n########";
const PATH: [Cell; 10] =
    [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4), (3, 5), (3, 6), (4, 6), (5, 6)];
const THROUGH_A_WALL: [Cell; 10] =
    [(1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (3, 4), (3, 5), (3, 6), (4, 6), (5, 6)];

fn list(cells: &[Cell]) -> String {
    joined(cells, " ", |_, (row, col)| format!("({row},{col})"))
}

fn grid(path: &[Cell], wall: &str, floor: &str, mark: impl Fn(usize) -> String) -> String {
    let rows: Vec<Vec<char>> = MAZE.lines().map(|row| row.chars().collect()).collect();
    let cell = |at: Cell, drawn: char| match path.iter().position(|&cell| cell == at) {
        Some(index) => mark(index),
        None => if drawn == '#' { wall } else { floor }.to_owned(),
    };
    format!("\n{}", joined(&rows, "\n", |row, it| joined(it, "", |col, &it| cell((row, col), it))))
}

#[test]
fn a_path_may_be_listed_in_any_usual_way() {
    let board = board("maze", Some(MAZE), &[("algo", "bfs")]);
    let forms: [Printer<[Cell]>; 6] = [
        &|path| format!("Maze (7 x 8), from (1,1) to (5,6)\nPath: {}\nReached (5,6)", list(path)),
        &|path| list(&Vec::from_iter(path.iter().rev().copied())).replace(' ', "<-"),
        &|path| {
            joined(path, "\n", |step, (row, col)| format!("第{}步：（{row}，{col}，东）", step + 1))
        },
        &|path| {
            format!("7 8\n1 1 5 6\n{}", joined(path, "\n", |_, (row, col)| format!("{row} {col}")))
        },
        &|path| joined(&path[1..], "\n", |at, &to| list(&[path[at], to]).replace(' ', " -> ")),
        &|path| format!("{}\n{path:?}", grid(&[], "1 ", "0 ", |_| String::new())),
    ];
    for (seed, form) in (0..).zip(forms) {
        assert_matches(&board, &form(&PATH));
        for printed in surrounded(&form(&THROUGH_A_WALL)) {
            let illegal = check(&board, &printed).illegal.expect(&printed);
            assert!(illegal.to_string().ends_with("3,2 is a wall."), "{illegal}\n{printed}");
        }
        for printed in mutations(&PATH, seed).iter().map(|wrong| form(wrong)) {
            assert!(!check(&board, &printed).matches(), "{printed}");
        }
    }
}

#[test]
fn a_path_may_be_marked_or_numbered_in_a_grid() {
    let board = board("maze", Some(MAZE), &[("algo", "bfs")]);
    let forms: [Printer<[Cell]>; 7] = [
        &|path| grid(&[], "1 ", "0 ", |_| String::new()) + &grid(path, "1 ", "0 ", |_| "2 ".into()),
        &|path| grid(path, "0", "1", |_| "8".into()),
        &|path| grid(path, "■", "  ", |_| "☆".into()),
        &|path| grid(path, "* ", "  ", |_| ". ".into()),
        &|path| grid(path, "0,", "0,", |_| "1,".into()),
        &|path| grid(path, "  1", "  0", |step| format!("{:3}", step + 1)),
        &|path| grid(path, "#  ", "   ", |step| format!("{:<3}", step + 1)),
    ];
    for (seed, form) in (0..).zip(forms) {
        assert_matches(&board, &form(&PATH));
        assert!(
            check(&board, &form(&THROUGH_A_WALL)).illegal.is_some(),
            "{}",
            form(&THROUGH_A_WALL)
        );
        for gapped in mutations(&PATH, seed).iter().filter(|it| it.len() < PATH.len()) {
            assert!(!check(&board, &form(gapped)).matches(), "{}", form(gapped));
        }
    }
    let arrows = |all: &str| grid(&PATH, "#", ".", |step| all[step..=step].to_owned());
    assert_matches(&board, &arrows(">>vv>>>vvG"));
    assert!(
        check(&board, &arrows("S>vv>^>vvG")).illegal.unwrap().to_string().contains("arrow at 3,4")
    );
}

#[test]
fn several_paths_must_all_be_legal() {
    let (room, ours, other) = ("S.\n.G", "(0,0) (0,1) (1,1)", "(0,0) (1,0) (1,1)");
    let bfs = board("maze", Some(room), &[("algo", "bfs")]);
    assert!(check(&bfs, &format!("Path 1: {other}\nPath 2: {ours}")).matches());
    let wrong = check(&bfs, &format!("Path 1: {ours}\nPath 2: (0,0) (1,0) (2,0) (1,1)"));
    assert_eq!(wrong.quote.unwrap().0, 2);

    let all = board("maze", Some("S..\n..G"), &[("algo", "backtrack"), ("all-paths", "true")]);
    let paths = [
        "(0,0) (0,1) (0,2) (1,2)",
        "(0,0) (0,1) (1,1) (1,2)",
        "(0,0) (1,0) (1,1) (1,2)",
        "(0,0) (1,0) (1,1) (0,1) (0,2) (1,2)",
    ];
    assert!(check(&all, &paths.join("\n")).matches());
    let difference = check(&all, &paths[..3].join("\n")).difference.unwrap();
    assert_eq!(difference.text.to_string(), "You print 3 different paths, and there are 4.");
}

#[test]
fn a_detour_counted_from_one_is_legal_and_a_hole_is_refused() {
    let board = board("maze", Some(MAZE), &[("algo", "bfs")]);
    let detour = [&PATH[..6], &[(4, 4)], &PATH[5..]].concat();
    let from_one: Vec<_> = detour.iter().map(|(row, col)| (row + 1, col + 1)).collect();
    let verdict = check(&board, &list(&from_one));
    assert_eq!((verdict.illegal, verdict.difference.unwrap().index), (None, 7));
    assert!(refusal(&board, "[1, 1]\n[1, null]\n[1, 3]").starts_with("Line 2, column 5: “null”"));
}

#[test]
fn the_tie_rule_of_a_correct_a_star_is_named() {
    // What Python's heapq does with (f, cell), on open floor.
    let (start, goal) = ((3usize, 0usize), (0, 3));
    let f = |g: usize, (row, col): Cell| (g + row + 3 - col, (row, col));
    let (mut open, mut costs) = (BTreeSet::from([f(0, start)]), HashMap::from([(start, 0)]));
    let mut taken = Vec::new();
    while let Some((_, (row, col))) = open.pop_first().filter(|_| taken.last() != Some(&goal)) {
        taken.push((row, col));
        let g = costs[&(row, col)] + 1;
        for next in [(row.wrapping_sub(1), col), (row, col + 1)] {
            if next.0 < 4 && next.1 < 4 && costs.insert(next, g).is_none() {
                open.insert(f(g, next));
            }
        }
    }
    let room = "...G\n....\n....\nS...";
    let oldest = board("maze", Some(room), &[("algo", "astar"), ("ties", "oldest")]);
    assert!(variants(&check(&oldest, &list(&taken))).iter().any(|it| it.starts_with("ties")));

    let steps = oldest.run().unwrap().trace(1);
    let printed: String =
        steps.map(|it| format!("{}\n", it.record.field("cell").unwrap())).collect();
    let near = board("maze", Some(room), &[("algo", "astar")]);
    assert_eq!(variants(&check(&near, &printed))[0], "ties oldest");
    let by_columns = "(3,0) (2,0) (3,1) (1,0) (3,2) (0,0) (0,1) (0,2) (0,3)";
    assert_eq!(variants(&check(&near, by_columns)), ["ties arbitrary"]);
}
