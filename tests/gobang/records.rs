//! Files with a move order: SGF, psq, pos and offsets.

use stepboard::board::Board;
use stepboard::gobang::{Rule, Stone};
use stepboard::grid::Cell;

use crate::{board, common, export, game, open, open_with, refusal};

#[test]
fn sgf_and_psq_count_rows_from_the_top() {
    for file in ["(;SZ[15];B[ba])", "Piskvorky 15x15, 8:8, 0\r\n2,1,0\r\n-1\r\n"] {
        assert_eq!(game(&open(file)).moves(), [Cell::new(0, 1)]);
        assert_eq!(export(&open(file), "pos"), "b15\n");
    }
}

#[test]
fn variations_and_set_up_stones_survive_sgf_and_links() {
    let written = "(;FF[4]GM[4]CA[UTF-8]SZ[9]RU[Renju]AB[aa][ba]AW[ii]PL[W];W[ee]\n(;B[ff]\n(;W[dd])\n(;W[cc];B[gg]))\n(;B[fe]))\n";
    let board = open(written);
    assert_eq!(export(&board, "sgf"), written);
    assert_eq!(board.puzzle().played(), "e5 f4 d6");
    assert_eq!(game(&Board::from_link(&board.link().to_string()).unwrap()), game(&board));
}

#[test]
fn sgf_is_read_as_its_specification_allows() {
    let board = open(
        "From: a mail (with brackets)\n( ;SiZe[9:9] C[a \\] ( ; B[aa\\] \\\\] AB[aa:bb] AE[ba];Black[ee];W[];B[ff];W[tt])",
    );
    assert_eq!(
        export(&board, "sparse").replace("\t\r\n", ";").replace('\t', " "),
        "9 9 5;0 0 1;1 0 1;1 1 1;4 4 1;5 5 1;"
    );
}

#[test]
fn deep_nesting_needs_no_stack() {
    let file = format!("(;SZ[15]{}B[hh]{})", "(;".repeat(300_000), ")".repeat(300_000));
    assert_eq!(open(file).puzzle().played(), "h8");
}

#[test]
fn faults_in_records_are_placed() {
    for (file, message) in [
        ("(;SZ[15]\n;B[hh]\n;W[hh])", "Line 3: h8 already holds a stone."),
        ("(;SZ[9]\n;B[jj])", "Line 2: The point jj is off the 9×9 board."),
        ("(;SZ[15];B[h8])", "Line 1: [h8] is not a point."),
        ("(;SZ[15];B[hh]", "Line 1: The file ends before a ( is closed."),
        ("(;SZ[15]\nC[oops)", "Line 2: This [ is never closed."),
        ("(;SZ[25])", "Line 1: A gobang board has 3 to 20 lines"),
        ("(;B[hh];AB[aa])", "Line 1: AB adds or removes stones after the first move"),
        ("Piskvorky 15x15, 8:8, 0\n8,8,0\n0,3,0", "Line 3: The point 0,3 is off"),
        ("Piskvorky 15x15, 8:8, 0\n8,8,0\noops\n9,9,0", "Line 3: “oops” is not a move."),
        ("h8i9\nh8h9h8", "Line 2: Move 3: h8 already holds a stone."),
        ("h8 i9 z1", "Line 1: Move 3: z1 is off the board"),
        ("k1h8l1h9m1h10n1h11o1h12", "Line 1: Move 10: the game was already over."),
        ("0,0, 1,0, 30,0", "Line 1: Move 3: The point 30,0 is off"),
    ] {
        assert!(refusal(file).starts_with(message), "{file:?}: {}", refusal(file));
    }
}

#[test]
fn a_game_that_plays_past_an_overline_is_read_as_standard() {
    let board = open("c8a1d8c1e8e1g8g1h8j1f8m1");
    assert_eq!((game(&board).position().rule(), game(&board).moves().len()), (Rule::Standard, 12));
}

#[test]
fn lists_are_read_as_people_type_them() {
    for file in [
        "h8i9j10",
        "H8, I9, J10",
        "h8\ni9\nj10\n",
        "My game\n1. h8 i9\n2. j10",
        "0,0, 1,-1, 2,-2",
        "0,0 1,-1 2,-2",
    ] {
        assert_eq!(open(file).puzzle().played(), "h8 i9 j10", "{file}");
    }
    assert_eq!(open_with("0,0, 1,-1", &[("size", "20")]).unwrap().puzzle().played(), "k10 l11");
    assert_eq!(open_with("h8i9\na1b2c3", &[("game", "2")]).unwrap().puzzle().played(), "a1 b2 c3");
}

#[test]
fn a_position_that_turns_cannot_reach_is_not_written_as_moves() {
    let uneven = board(&[("black", "a1 b1 c1")]);
    assert!(uneven.export("pos").unwrap_err().to_string().contains("Use SGF"));
    let won = board(&[("black", "a15 b15 c15 d15 e15 h8"), ("white", "a1 c1 e1 g1 i1")]);
    assert_eq!(game(&open(export(&won, "psq"))).position(), game(&won).position());
}

#[test]
#[ignore = "needs STEPBOARD_CORPUS"]
fn real_records_give_their_main_lines_and_results() {
    let read = |name: &str| std::fs::read(common::corpus(&format!("gobang/{name}"))).unwrap();
    for row in common::table("gobang/formats/expected.tsv") {
        let board = open_with(read(&format!("formats/{}", row["file"])), &[("game", &row["game"])])
            .unwrap();
        let game = game(&board);
        let as_in_file =
            |cell: &Cell| format!("{}{}", game.position().name(*cell).letter(), cell.row + 1);
        let result = match game.outcome().map(|outcome| outcome.winner()) {
            Some(Some(Stone::Black)) => "black_win",
            Some(Some(Stone::White)) => "white_win",
            Some(None) => "draw",
            None => "ongoing",
        };
        assert_eq!(
            game.moves().iter().map(as_in_file).collect::<Vec<_>>().join(" "),
            row["main_line"]
        );
        assert_eq!(
            (game.position().size().to_string(), result),
            (row["size"].clone(), &*row["board_result"])
        );
    }
    for (name, size) in [
        ("formats/pos-20x20.txt", 20),
        ("formats/offset-20x20.txt", 20),
        ("formats/piskvork-openings.txt", 20),
        ("openings.txt", 15),
    ] {
        let file = String::from_utf8(read(name)).unwrap();
        for (number, line) in (1..).zip(file.lines()) {
            let board = open_with(&file, &[("game", &format!("{number}"))]).unwrap();
            let moves =
                line.matches(char::is_alphabetic).count() + line.matches(',').count().div_ceil(2);
            assert_eq!(
                (game(&board).moves().len(), game(&board).position().size()),
                (moves, size),
                "{name} {number}"
            );
        }
    }
}
