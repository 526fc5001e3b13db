use proptest::prelude::*;
use stepboard::gobang::{Outcome, Position, Rule, Stone, renju};
use stepboard::grid::Cell;

use crate::{after, common, names, scattered};

#[test]
fn five_along_the_edge_wins() {
    let (position, outcome) = after(Rule::Freestyle, "e1 h8 d2 h9 c3 j10 b4 k10 a5");
    let Some(Outcome::Five { winner, line }) = &outcome else { panic!("{outcome:?}") };
    assert_eq!((*winner, names(&position, line).as_str()), (Stone::Black, "a5 b4 c3 d2 e1"));
    assert_eq!(position.outcome(), outcome);
}

#[test]
fn an_overline_wins_or_is_nothing_or_loses() {
    let moves = "c8 a1 d8 c1 e8 e1 g8 g1 h8 j1 f8";
    let winners = Rule::ALL.map(|rule| after(rule, moves).1.map(|outcome| outcome.winner()));
    assert_eq!(winners, [Some(Some(Stone::Black)), None, Some(Some(Stone::White))]);
}

#[test]
fn whites_overline_wins_in_renju() {
    let (_, outcome) = after(Rule::Renju, "a1 c8 c1 d8 e1 e8 g1 g8 j1 h8 l1 f8");
    assert!(
        matches!(outcome, Some(Outcome::Five { winner: Stone::White, line }) if line.len() == 6)
    );
}

#[test]
fn a_row_does_not_wrap_round_the_edge() {
    assert_eq!(after(Rule::Freestyle, "m8 a1 n8 c1 o8 e1 a7 g1 b7").1, None);
}

#[test]
fn a_full_board_is_a_draw() {
    let mut position = Position::new(5, Rule::Freestyle).unwrap();
    let side = |cell: Cell| Stone::ALL[usize::from((cell.row / 2 + cell.col) % 2)];
    let outcomes: Vec<_> =
        position.grid().cells().map(|cell| position.play(cell, side(cell)).unwrap()).collect();
    assert_eq!(outcomes.iter().flatten().count(), 1);
    assert_eq!(outcomes.last(), Some(&Some(Outcome::Draw)));
}

#[test]
fn a_taken_point_and_one_off_the_board_are_refused() {
    let (mut position, _) = after(Rule::Freestyle, "h8 h9");
    let before = position.clone();
    let mut refusal = |cell| position.play(cell, Stone::Black).unwrap_err().to_string();
    assert_eq!(refusal(Cell::new(7, 7)), "h8 already holds a stone.");
    assert!(refusal(Cell::new(0, 15)).contains("off the 15×15 board"));
    assert_eq!(position, before);
    assert!([2, 21].iter().all(|&size| Position::new(size, Rule::Renju).is_err()));
}

#[test]
fn points_are_named_from_the_bottom_left() {
    let position = Position::new(15, Rule::Freestyle).unwrap();
    let cells = [Cell::new(14, 0), Cell::new(7, 7), Cell::new(0, 8)];
    for list in ["a1 h8 i15", "A1H8I15", " a1, h8，i15\n"] {
        assert_eq!(position.points(list).unwrap(), cells, "{list}");
    }
    assert_eq!(names(&position, &cells), "a1 h8 i15");
    for name in ["p1", "a0", "a16", "a99999999999"] {
        assert!(position.point(name).unwrap_err().to_string().contains("a1 to o15"), "{name}");
    }
    for name in ["", "h", "8h", "h-1", "天元"] {
        assert!(position.point(name).unwrap_err().to_string().contains("not a point"), "{name}");
    }
}

fn turned(cell: Cell, size: u16, symmetry: u8) -> Cell {
    let flip = |line: u16, bit: u8| if symmetry & bit != 0 { size - 1 - line } else { line };
    let (row, col) = (flip(cell.row, 1), flip(cell.col, 2));
    if symmetry & 4 != 0 { Cell::new(col, row) } else { Cell::new(row, col) }
}

proptest! {
    #![proptest_config(common::seeded(30))]

    #[test]
    fn the_rules_hold_under_all_eight_symmetries(size in 5u16..=20, rule in 0usize..3, seed: u64) {
        let position = scattered(size, Rule::ALL[rule], 30, 15, seed);
        let facts = |position: &Position, cell| (
            Stone::ALL.map(|side| position.makes_five(cell, side)),
            position.winning_line(cell).is_some(),
            renju::foul(position, cell),
        );
        for symmetry in 1..8 {
            let mut image = Position::new(size, position.rule()).unwrap();
            for (cell, stone) in position.stones() {
                image.place(turned(cell, size, symmetry), stone).unwrap();
            }
            for cell in position.grid().cells() {
                prop_assert_eq!(facts(&position, cell), facts(&image, turned(cell, size, symmetry)));
            }
        }
    }
}
