//! A link holds the maze itself, in few characters.

use stepboard::board::Board;
use stepboard::maze::{KIND, generate};
use stepboard::puzzle::Input;

use crate::{board, maze_of, options, shown};

fn generated(algorithm: &str, size: &str) -> Board {
    let mut board = board(None, &[("algo", algorithm), ("size", size), ("loops", "5")]);
    board.handle(&Input::Action { id: "solve", value: "" }).unwrap();
    board
}

/// The length of the board's link, which must open to the same maze and options.
#[track_caller]
fn round_trip(board: &Board) -> usize {
    let link = board.link().to_string();
    let opened = Board::from_link(&link).unwrap();
    assert!(maze_of(&opened) == maze_of(board));
    assert_eq!(opened.link().to_string(), link);
    link.len()
}

#[test]
fn links_are_short() {
    for about in generate::all() {
        assert!(round_trip(&generated(about.name, "51x51")) <= 370, "{}", about.name);
        assert!(round_trip(&generated(about.name, "101x101")) <= 1200, "{}", about.name);
        assert!(round_trip(&generated(about.name, "143x143")) <= 2000, "{}", about.name);
        assert!(round_trip(&generated(about.name, "147x147")) <= 120, "{}", about.name);
    }
}

#[test]
fn a_large_generated_maze_is_stored_once_it_is_edited() {
    let mut board = generated("eller", "201x201");
    board.configure(&options(&[("start", "3,3"), ("mode", "edit")])).unwrap();
    assert!(round_trip(&board) < 140);
    crate::editor::click(&mut board, 0, 0);
    assert!(round_trip(&board) > 2000);
}

#[test]
fn everything_about_a_maze_survives() {
    let settings = [("order", "ULDR"), ("diagonal", ""), ("goal", "0,0; 1,1"), ("start", "1,1")];
    for text in ["S9#/2.G", "..#/#.#", "+--+--+\n|S  5 |\n+--+  +\n    G |\n+--+--+"] {
        round_trip(&board(Some(text), &settings));
    }
    round_trip(&board(Some("10\n11"), &[("swap", "")]));
}

/// Payloads spelt out from the documented rules.
#[test]
fn each_form_is_frozen() {
    for (payload, text) in [
        (&[0, 2, 3, 0b11_1011, 0, 0, 1, 5][..], "S.#/..G"),
        (&[1, 3, 5, 0b000_1000, 0, 6, 1, 8], "#####/#S.G#/#####"),
        (&[2, 1, 4, 1, 7, 1, 1, 0, 0, 2, 2, 1], "S7GG"),
        (&[0, 1, 2, 0b11, 1, 0b111_1110, 0, 1, 1], "+---+---+/| S   G |/+---+---+"),
    ] {
        let board = Board::of((KIND.unpack)(payload).unwrap());
        assert_eq!((shown(maze_of(&board)), board.puzzle().pack()), (text.into(), payload.into()));
    }
    let named = (KIND.unpack)(b"\x03\x03\x05\x04prim\x09\x00\x00\x06\x01\x08").unwrap();
    assert_eq!(shown(maze_of(&Board::of(named))), "#####/#S.G#/#####");
    assert!((KIND.unpack)(&[4]).err().unwrap().to_string().contains("newer version"));
}

#[test]
fn predict_goes_on_from_the_run_that_was_being_watched() {
    let mut board = generated("prim", "301x301");
    board.configure(&options(&[("algo", "bfs")])).unwrap();
    board.seek(u64::MAX);
    let length = board.length().unwrap();
    board.seek(length / 2);
    board.configure(&options(&[("mode", "predict")])).unwrap();
    assert_eq!((board.position().step, board.length()), (length / 2, Some(length)));
    let opened = Board::from_link(&board.link().to_string()).unwrap();
    assert_eq!(board.quiz().unwrap().question(), opened.quiz().unwrap().question());
}
