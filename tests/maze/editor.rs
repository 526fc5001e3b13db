//! The editor's tools, through the board as the page drives it.

use stepboard::board::Board;
use stepboard::grid::{Cell, Direction};
use stepboard::puzzle::Input;
use stepboard::scene::Point;

use crate::{maze_of, shown};

fn editing(text: &str) -> Board {
    crate::board(Some(text), &[("mode", "edit")])
}

fn stroke(board: &mut Board, cells: &[(u16, u16)]) {
    let cells: Vec<Cell> = cells.iter().map(|&(row, col)| Cell::new(row, col)).collect();
    board.handle(&Input::Press { cell: cells[0], at: cells[0].into(), touch: false }).unwrap();
    for &cell in &cells[1..] {
        board.handle(&Input::Drag { cell: Some(cell), at: cell.into() }).unwrap();
    }
    board.handle(&Input::Release { cell: cells.last().copied() }).unwrap();
}

pub fn click(board: &mut Board, row: u16, col: u16) {
    stroke(board, &[(row, col)]);
}

fn set(board: &mut Board, id: &str, value: &str) {
    board.handle(&Input::Action { id, value }).unwrap();
}

#[track_caller]
fn assert_shows(board: &Board, expected: &str) {
    assert_eq!(shown(maze_of(board)), expected);
}

#[test]
fn a_quick_stroke_leaves_no_gap_spares_the_ends_and_is_one_edit() {
    let mut board = editing("S..../...../....G");
    stroke(&mut board, &[(0, 4), (0, 0), (2, 0)]);
    assert_shows(&board, "S####/#..../#...G");
    stroke(&mut board, &[(0, 1), (0, 2)]);
    assert_shows(&board, "S..##/#..../#...G");
    board.handle(&Input::Undo).unwrap();
    board.handle(&Input::Undo).unwrap();
    assert_shows(&board, "S..../...../....G");
}

#[test]
fn the_result_follows_a_dragged_goal() {
    let mut board = editing("S.#.G");
    let goal = Cell::new(0, 4);
    board.handle(&Input::Press { cell: goal, at: goal.into(), touch: false }).unwrap();
    for (col, said) in [(3, "no way"), (2, "no way"), (1, "1 move"), (0, "0 moves")] {
        let cell = Cell::new(0, col);
        board.handle(&Input::Drag { cell: Some(cell), at: cell.into() }).unwrap();
        assert!(board.sentence().to_string().contains(said), "{col}: {}", board.sentence());
    }
}

#[test]
fn a_line_is_dragged_or_clicked() {
    let (mut dragged, mut clicked) = (editing("S.../..../...G"), editing("S.../..../...G"));
    set(&mut dragged, "tool", "line");
    stroke(&mut dragged, &[(2, 0), (2, 2), (0, 3)]);
    clicked.handle(&Input::Key("3")).unwrap();
    click(&mut clicked, 2, 0);
    click(&mut clicked, 0, 3);
    assert_shows(&dragged, "S.##/.##./##.G");
    assert_shows(&clicked, "S.##/.##./##.G");
}

#[test]
fn the_ends_move_without_dragging() {
    let mut board = editing("S.#/..G");
    for (tool, row, col, expected) in [
        ("start", 0, 2, "..S/..G"),
        ("goal", 1, 0, "..S/G.."),
        ("goals", 0, 0, "G.S/G.."),
        ("goals", 1, 0, "G.S/..."),
    ] {
        set(&mut board, "tool", tool);
        click(&mut board, row, col);
        assert_shows(&board, expected);
    }
    let cell = Cell::new(0, 0);
    let refused = board.handle(&Input::Press { cell, at: cell.into(), touch: false });
    assert!(refused.unwrap_err().to_string().contains("at least one goal"));
}

#[test]
fn terrain_is_laid_with_a_wide_brush_and_erased() {
    let mut board = editing("S..../..#../....G");
    for (id, value) in [("tool", "terrain"), ("cost", "7"), ("brush", "3")] {
        set(&mut board, id, value);
    }
    click(&mut board, 0, 2);
    assert_shows(&board, "S777./.7#7./....G");
    set(&mut board, "tool", "erase");
    click(&mut board, 2, 1);
    assert_shows(&board, "S777./...7./....G");
}

#[test]
fn resizing_keeps_what_fits_and_both_ends() {
    let mut board = editing("S.#/.#./..G");
    set(&mut board, "cols", "4");
    assert_shows(&board, "S.#./.#../..G.");
    set(&mut board, "rows", "1");
    assert_shows(&board, "S.G.");
    assert!(board.handle(&Input::Action { id: "rows", value: "4097" }).is_err());
    assert_shows(&board, "S.G.");
}

#[test]
fn a_thin_wall_is_set_by_its_edge_or_by_the_chosen_side() {
    let mut board = editing("+--+--+\n|S    |\n+  +  +\n|    G|\n+--+--+");
    let cell = Cell::new(0, 0);
    board.handle(&Input::Press { cell, at: Point::new(0.5, 0.95), touch: false }).unwrap();
    board.handle(&Input::Release { cell: Some(cell) }).unwrap();
    assert!(maze_of(&board).has_fence(cell, Direction::Down));
    set(&mut board, "side", "left");
    click(&mut board, 0, 1);
    assert!(board.sentence().to_string().contains("no way"));
}

#[test]
fn the_swap_is_offered_for_digits_and_can_be_taken_back() {
    let offers = |board: &Board| board.controls().iter().any(|control| control.id == "swap");
    let mut board = editing("10\n11");
    assert!(offers(&board) && !offers(&editing("S#G")));
    set(&mut board, "swap", "true");
    assert_shows(&board, "S#/.G");
    set(&mut board, "swap", "false");
    assert_shows(&board, "#S/##");
}

#[test]
fn on_a_page_a_long_search_goes_on_in_ticks_to_the_same_result() {
    let field = (".".repeat(600) + "\n").repeat(600);
    let [mut alone, mut on_page] =
        [(); 2].map(|()| crate::board(Some(&field), &[("mode", "edit"), ("algo", "bfs")]));
    on_page.use_worker();
    for board in [&mut alone, &mut on_page] {
        click(board, 5, 5);
    }
    assert_eq!(on_page.sentence().to_string(), "Searching…");
    while on_page.puzzle().next_tick().is_some() {
        on_page.handle(&Input::Tick).unwrap();
    }
    assert!(alone.sentence().to_string().contains("1198 moves"));
    assert_eq!(on_page.frame(), alone.frame());
}
