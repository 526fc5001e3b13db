//! A student's trace is read in its usual spellings, and a known variant is named.

use std::collections::{HashSet, VecDeque};

use stepboard::board::Board;
use stepboard::grid::{Cell, Direction, Size};
use stepboard::maze::generate::{self, Plan};
use stepboard::maze::{Maze, MazePuzzle};
use stepboard::puzzle::Verdict;
use stepboard::source::Source;

use crate::{board, maze_of, written};

fn directions(order: &str) -> Vec<Direction> {
    order.chars().map(|letter| Direction::from_letter(letter).unwrap()).collect()
}

/// What the classroom program does, written as it is there.
#[derive(Default)]
struct Classroom {
    entered: Vec<Cell>,
    /// Every push, those that only turn an entry included.
    pushed: Vec<Cell>,
    path: Vec<Cell>,
}

fn classroom(maze: &Maze, order: &str) -> Classroom {
    let (order, mut run) = (directions(order), Classroom::default());
    let (mut stack, mut next) = (Vec::new(), maze.start());
    loop {
        let mut entry = (next, 0);
        if maze.is_open(next) && !run.entered.contains(&next) {
            run.entered.push(next);
        } else {
            while stack.pop_if(|&mut (_, turn)| turn == 3).is_some() {}
            let Some((cell, turn)) = stack.pop() else { return run };
            entry = (cell, turn + 1);
        }
        stack.push(entry);
        run.pushed.push(entry.0);
        if maze.is_goal(entry.0) {
            run.path = stack.iter().map(|&(cell, _)| cell).collect();
            return run;
        }
        next = entry.0.toward(order[entry.1]);
    }
}

/// The cells put in and the cells taken out, by a search that adds all neighbours at once.
fn flood(maze: &Maze, is_stack: bool, marks_late: bool) -> [Vec<Cell>; 2] {
    let (mut waiting, mut marked) = (VecDeque::from([maze.start()]), HashSet::new());
    let (mut put, mut taken) = (vec![maze.start()], Vec::new());
    while let Some(cell) = if is_stack { waiting.pop_back() } else { waiting.pop_front() } {
        if !marked.insert(cell) && marks_late {
            continue;
        }
        taken.push(cell);
        if maze.is_goal(cell) {
            break;
        }
        for next in Direction::ALL.map(|side| cell.toward(side)) {
            if maze.is_open(next) && !marked.contains(&next) && (marks_late || marked.insert(next))
            {
                put.push(next);
                waiting.push_back(next);
            }
        }
    }
    [put, taken]
}

fn spelt(cells: &[Cell], spell: impl Fn(usize, u16, u16) -> String) -> String {
    cells.iter().enumerate().map(|(index, cell)| spell(index + 1, cell.row, cell.col)).collect()
}

fn plain(cells: &[Cell]) -> String {
    spelt(cells, |_, row, col| format!("{row},{col}\n"))
}

fn verdict(board: &Board, printed: &str) -> Verdict {
    board.puzzle().check(board.algorithm(), &Source::from_text(printed)).unwrap()
}

#[track_caller]
fn assert_names(board: &Board, printed: &str, name: &str) {
    let verdict = verdict(board, printed);
    let names: Vec<&str> = verdict.variants.iter().map(|(name, _)| name.as_str()).collect();
    assert!(names.contains(&name), "{name} is not among {names:?}");
    assert!(verdict.illegal.is_none() && !verdict.matches());
}

#[test]
fn a_right_trace_matches_however_it_is_spelt() {
    let board = board(None, &[]);
    let Classroom { entered, path, .. } = classroom(maze_of(&board), "RDLU");
    let moves = path.windows(2).map(|pair| Direction::between(pair[0], pair[1]).unwrap());
    let backwards: Vec<Cell> = path.iter().rev().copied().collect();
    let printed = written(maze_of(&board), "printed");
    for text in [
        plain(&entered),
        plain(&entered[1..]),
        plain(&backwards),
        spelt(&entered, |_, row, col| format!("{row} {col}\r\n")),
        spelt(&entered, |_, row, col| format!("{row},{col} ")),
        spelt(&entered, |_, row, col| format!("[{row}][{col}] ")),
        spelt(&entered, |_, row, col| format!("({row},{col},1)")),
        spelt(&entered, |_, row, col| format!("row={row}, col={col}\n")),
        spelt(&entered, |_, row, col| format!("入栈：（{row}，{col}）\n")),
        spelt(&entered, |step, row, col| format!("Step {step}: push ({row}, {col})\n")),
        spelt(&entered, |step, row, col| format!("{step}\t{row}\t{col}\n")),
        spelt(&entered, |step, row, col| format!("{step},{row},{col}\n")),
        format!(
            "Maze 14x17\n{}\nLength: 38",
            spelt(&path, |_, row, col| format!("({row},{col})->"))
        ),
        format!("[{}]", spelt(&path, |_, row, col| format!("({row}, {col}), "))),
        format!("Start: (1,1)\nGoal: (12,15)\n{}Found the goal at 12,15", plain(&entered)),
        format!("Maze 14x17\npath {}", String::from_iter(moves.clone().map(Direction::letter))),
        moves.clone().map(Direction::letter).collect(),
        moves.map(|way| format!("{way:?}, ")).collect(),
        printed.split("\n\n").nth(1).unwrap().replace('0', "0 ").replace('1', "1 "),
        printed,
        spelt(&entered, |_, row, col| format!("{row}.0, {col}.00\n")),
        format!("Run on 2020-03-01\n{}", plain(&entered).replace('1', "１")),
        crate::common::stdout(&["maze", "trace"], ""),
        crate::common::stdout(&["maze", "solve", "--json"], ""),
        crate::common::stdout(&["maze", "trace", "--json"], ""),
        include_str!("../maze_search/classroom/maze.dfs.tsv").to_owned(),
    ] {
        let verdict = verdict(&board, &text);
        assert!(verdict.matches() && verdict.variants.is_empty(), "{text}\n{verdict:?}");
    }
}

#[test]
fn down_first_differs_at_the_third_push() {
    let board = board(None, &[]);
    let printed = plain(&classroom(maze_of(&board), "DRUL").entered);
    assert_names(&board, &printed, "order DRUL");
    let difference = verdict(&board, &printed).difference.unwrap();
    assert_eq!((difference.index, difference.step), (3, 3));
    assert_eq!(
        (difference.theirs.unwrap(), difference.ours.unwrap()),
        ("3,1".into(), "2,2".into())
    );
}

#[test]
fn every_order_is_recognised_on_random_mazes() {
    let letters = |code: usize| (0..4).map(move |place| b"RDLU"[code >> (2 * place) & 3] as char);
    let orders = (0..256).map(|code| letters(code).collect::<String>());
    let orders: Vec<_> =
        orders.filter(|order| "RDLU".chars().all(|it| order.contains(it))).collect();
    assert_eq!(orders.len(), 24);
    for (seed, name) in [(1, "prim"), (2, "kruskal"), (3, "division")] {
        let maze = generate::maze(name, Plan::new(Size::new(11, 11), seed, 25).unwrap()).unwrap();
        let ours = classroom(&maze, "RDLU").entered;
        let board = Board::of(Box::new(MazePuzzle::new(maze.clone())));
        for order in &orders {
            let theirs = classroom(&maze, order).entered;
            let verdict = verdict(&board, &plain(&theirs));
            // Several orders may print the same, and only three are named.
            let named = verdict.variants.iter().filter_map(|(name, _)| name.strip_prefix("order "));
            let named: Vec<_> = named.filter(|order| order.len() == 4).collect();
            for Classroom { entered, path, .. } in named.iter().map(|it| classroom(&maze, it)) {
                assert!(entered == theirs || path == theirs, "{name} {order}");
            }
            let is_crowded = verdict.variants.len() == 3 && !named.is_empty();
            let is_named = named.contains(&order.as_str()) || is_crowded;
            assert!(if theirs == ours { verdict.matches() } else { is_named }, "{name} {order}");
            assert!(verdict.variants.len() <= 3);
        }
    }
}

#[test]
fn the_known_slips_are_named() {
    let board = board(None, &[]);
    let maze = maze_of(&board);
    let Classroom { entered, pushed, .. } = classroom(maze, "RDLU");
    let swapped = spelt(&entered, |_, row, col| format!("{col},{row} "));
    let from_one = |cells| spelt(cells, |_, row, col| format!("{},{} ", row + 1, col + 1));
    let down_first = classroom(maze, "DRUL").entered;
    assert_names(&board, &swapped, "row and column swapped");
    assert_names(&board, &from_one(&entered), "counted from 1");
    assert_names(&board, &from_one(&down_first), "order DRUL, counted from 1");
    assert_names(&board, &plain(&pushed), "printed again on each turn");
    for printed in flood(maze, false, false) {
        assert_names(&board, &plain(&printed), "queue in place of a stack");
    }
    assert_names(&board, &plain(&flood(maze, true, true)[0]), "marking on pop");
}

#[test]
fn breadth_first_search_may_print_either_end_of_its_queue() {
    let board = board(Some("S..../.#.../..G../....."), &[("algo", "bfs")]);
    let maze = maze_of(&board);
    for printed in flood(maze, false, false) {
        assert!(verdict(&board, &plain(&printed)).matches());
    }
    assert_names(&board, &plain(&flood(maze, false, true)[0]), "marking on pop");
    assert_names(&board, &plain(&flood(maze, true, false)[1]), "stack in place of a queue");
}

#[test]
fn a_broken_rule_is_located() {
    let (classroom, thin) = (board(None, &[]), board(Some("+-+-+\n|S|G|\n+-+-+"), &[]));
    for (board, printed, expected) in [
        (&classroom, "1,1 2,1 2,2 3,2 4,2", "Entry 4: 3,2 is a wall."),
        (&classroom, "1,1 1,3", "Entry 2: no move leads from 1,1 to 1,3."),
        (&classroom, "1,1 2,2", "Entry 2: the move from 1,1 to 2,2 is diagonal."),
        (&classroom, "(1, 1) (-1, 1)", "Entry 2: -1,1 is outside this 14×17 maze."),
        (&classroom, "DRU", "Entry 4: 1,2 is a wall."),
        (&thin, "0,0 0,1", "Entry 2: the move from 0,0 to 0,1 passes through a wall."),
    ] {
        let verdict = verdict(board, printed);
        assert!(!verdict.matches());
        assert_eq!(verdict.illegal.unwrap().to_string(), expected);
    }
}

#[test]
fn a_trace_that_stops_early_or_takes_another_path_differs_there() {
    let early = verdict(&board(None, &[]), "1,1 2,1 2,2").difference.unwrap();
    assert_eq!((early.index, early.theirs, early.our_cell), (4, None, Some(Cell::new(2, 3))));
    let square = board(Some("S../.../..G"), &[]);
    for printed in ["100\n100\n111", "DDRR"] {
        assert_names(&square, printed, "order DRUL");
        assert_eq!(verdict(&square, printed).difference.unwrap().their_cell, Some(Cell::new(1, 0)));
    }
}
