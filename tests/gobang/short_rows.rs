//! Tic-tac-toe, and the games between it and gobang.

use std::ops::ControlFlow;

use serde_json::json;
use stepboard::gobang::engine::{Limits, think};

use super::*;

const TIC_TAC_TOE: [(&str, &str); 2] = [("size", "3"), ("connect", "3")];

fn search(algorithm: &str, more: &[&str]) -> serde_json::Value {
    let all = "gobang search --size 3 --connect 3 --depth all --breadth all --algo";
    let words: Vec<&str> = all.split(' ').chain([algorithm]).chain(more.iter().copied()).collect();
    common::json(&words, "").remove(0)
}

#[test]
fn tic_tac_toe_is_a_draw_after_the_known_number_of_games() {
    let (all, pruned) = (search("minimax", &[]), search("alphabeta", &[]));
    assert_eq!(json!([all["value"], all["nodes"], all["leaves"]]), json!([0, 549_946, 255_168]));
    assert_eq!(json!([pruned["value"], pruned["status"]]), json!([0, "solved"]));
    assert!(pruned["nodes"].as_u64() < Some(25_000));
    assert!(search("alphabeta", &["--moves", "b2 b3"])["value"].as_i64() > Some(0));
    assert!(search("alphabeta", &["--moves", "b2 b3 a3"])["value"].as_i64() < Some(0));
}

#[test]
fn a_row_wins_at_its_length_and_under_the_standard_rule_no_later() {
    let winner = |connect, rule, moves| {
        let board = board(&[("size", "7"), ("connect", connect), ("rule", rule), ("moves", moves)]);
        game(&board).outcome().and_then(|outcome| outcome.winner())
    };
    assert_eq!(winner("3", "freestyle", "a1 a7 b1 b7 c1"), Some(Stone::Black));
    assert_eq!(winner("4", "freestyle", "a1 a7 b1 b7 c1"), None);
    assert_eq!(winner("3", "freestyle", "a1 a7 b1 b7 d1 e7 c1"), Some(Stone::Black));
    assert_eq!(winner("3", "standard", "a1 a7 b1 b7 d1 e7 c1"), None);
}

#[test]
fn a_game_that_cannot_be_played_is_refused() {
    for (pairs, cause) in [
        (&[("size", "3")][..], "Set “connect” to 3."),
        (&[("size", "2"), ("connect", "3")], "from 3 to 20"),
        (&[("connect", "6")], "from 3 to 5"),
        (&[("connect", "4"), ("rule", "renju")], "Renju is a game of five"),
        (&[("depth", "most")], "6, all"),
    ] {
        let refusal = Board::from_source(&KIND, None, &options(pairs)).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_short_game_comes_back_from_its_link_and_its_files() {
    let small = board(&[&TIC_TAC_TOE[..], &[("moves", "b2 a1 c3")]].concat());
    for format in ["sparse", "grid", "psq", "sgf"] {
        assert_eq!(game(&open(export(&small, format))).position(), game(&small).position());
    }
    let four = board(&[("size", "6"), ("connect", "4"), ("moves", "c3 d4")]);
    assert_eq!(game(&Board::from_link(&four.link().to_string()).unwrap()), game(&four));
    assert_eq!(game(&open(export(&four, "sgf"))), game(&four));
}

#[test]
fn at_full_strength_the_computer_loses_no_game_of_tic_tac_toe() {
    fn play_on(game: &Game, computer: Stone) {
        if let Some(outcome) = game.outcome() {
            return assert_ne!(outcome.winner(), Some(computer.other()), "{:?}", game.moves());
        }
        let (position, go_on) = (game.position(), &mut |_: &_| ControlFlow::Continue(()));
        let moves: Vec<_> = match game.turn() == computer {
            true => vec![think(position, computer, &Limits::default(), go_on).best().unwrap()],
            false => position.vacant().collect(),
        };
        for cell in moves {
            let mut next = game.clone();
            next.play(cell).unwrap();
            play_on(&next, computer);
        }
    }
    Stone::ALL.into_iter().for_each(|computer| play_on(game(&board(&TIC_TAC_TOE)), computer));
}
