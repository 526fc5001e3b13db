//! Play and Edit, through the board that the page talks to.

use stepboard::board::Board;
use stepboard::gobang::{KIND, Stone};
use stepboard::panel::Body;
use stepboard::puzzle::{Host, Input, Next};

use crate::{board, export, game, options};

fn playing(pairs: &[(&str, &str)]) -> Board {
    board(&[&[("mode", "play"), ("moves", "")], pairs].concat())
}

fn press(board: &mut Board, points: &str, touch: bool) {
    for cell in game(board).position().points(points).unwrap() {
        board.handle(&Input::Press { cell, at: cell.into(), touch }).unwrap();
        board.handle(&Input::Release { cell: Some(cell) }).unwrap();
    }
}

fn act(board: &mut Board, id: &str, value: &str) {
    board.handle(&Input::Action { id, value }).unwrap();
}

/// A worker whose clock moves on by `tick` whenever it is read, so that no test depends on the machine.
struct Worker {
    now: std::cell::Cell<u32>,
    tick: u32,
    reports: Vec<String>,
}

impl Host for Worker {
    fn elapsed(&self) -> u32 {
        self.now.replace(self.now.get() + self.tick)
    }

    fn report(&mut self, report: &str) {
        self.reports.push(report.to_owned());
    }
}

/// Does the board's job, and tells how long it took by the worker's clock.
fn work(board: &mut Board, tick: u32) -> u32 {
    let (job, request) = board.job().expect("there is a job");
    let mut worker = Worker { now: 0.into(), tick, reports: Vec::new() };
    KIND.work.unwrap()(request, &mut worker).unwrap();
    for report in &worker.reports {
        board.report(job, Some(report)).unwrap();
    }
    board.report(job, None).unwrap();
    worker.now.get()
}

fn panel(board: &Board, id: &str) -> Body {
    board.frame().panels.into_iter().find(|panel| panel.id == id).expect(id).body
}

#[test]
fn a_move_after_undo_is_a_variation_that_can_be_visited_and_deleted() {
    let mut board = playing(&[]);
    press(&mut board, "h8 i9 j10", false);
    board.handle(&Input::Undo).unwrap();
    board.handle(&Input::Undo).unwrap();
    press(&mut board, "g7", false);
    assert!(export(&board, "sgf").ends_with(";B[hh]\n(;W[gi])\n(;W[ig];B[jf]))\n"));
    let Body::Entries { entries, .. } = panel(&board, "variations") else { panic!() };
    let (id, value) = entries[0].action.clone().unwrap();
    act(&mut board, id, &value);
    assert_eq!(board.puzzle().played(), "h8 i9");
    assert_eq!(game(&Board::from_link(&board.link().to_string()).unwrap()), game(&board));
    act(&mut board, "prune", "");
    assert!(export(&board, "sgf").ends_with(";B[hh];W[gi])\n"));
}

#[test]
fn a_finger_aims_first_and_places_on_the_second_tap() {
    let mut board = playing(&[]);
    press(&mut board, "h8 i9", true);
    assert_eq!(board.puzzle().played(), "");
    press(&mut board, "i9 a1", true);
    act(&mut board, "place", "");
    assert_eq!(board.puzzle().played(), "i9 a1");
}

#[test]
fn the_computer_blocks_in_time_and_undo_returns_to_the_players_turn() {
    let mut board = playing(&[
        ("moves", "g7 g8 a1 g9 c1 g10 e1 g11 o15"),
        ("computer", "black"),
        ("level", "8"),
    ]);
    assert_eq!(board.job(), None);
    press(&mut board, "m3", false);
    assert!(work(&mut board, 100) <= 2200);
    assert!(board.puzzle().played().ends_with("m3 g12"));
    board.handle(&Input::Undo).unwrap();
    assert!(board.puzzle().played().ends_with("o15"));
    assert_eq!(board.job(), None);
    press(&mut board, "m3", false);
    assert!(board.job().is_some());
}

#[test]
fn the_computer_moves_even_if_its_worker_fails() {
    let mut board = playing(&[("computer", "black")]);
    press(&mut board, "a1", false);
    board.report(board.job().unwrap().0, None).unwrap();
    assert_eq!(
        game(&board).position().stones().map(|(_, stone)| stone).collect::<Vec<_>>(),
        [Stone::Black]
    );
    assert_eq!(game(&board).position().stone(game(&board).position().point("a1").unwrap()), None);
}

#[test]
fn a_hint_names_a_point_and_analysis_lists_several_lines() {
    let mut board = playing(&[("moves", "g7 g8 a1 g9 c1 g10 e1 g11")]);
    act(&mut board, "hint", "");
    work(&mut board, 100);
    assert!(board.sentence().to_string().ends_with("Hint: try g12."));
    assert_eq!(board.job(), None);

    let mut board = playing(&[("moves", "h8 i9 i7")]);
    act(&mut board, "analysis", "true");
    work(&mut board, 3000);
    let Body::Entries { entries, .. } = panel(&board, "engine") else { panic!() };
    assert_eq!(entries.len(), 3);
}

#[test]
fn the_review_finds_the_move_that_lost() {
    // Black leaves an open three alone with o15.
    let mut board = playing(&[("moves", "h8 h9 g7 i9 f6 e5 j7 j9 o15 g9 f9 k9")]);
    act(&mut board, "review", "");
    work(&mut board, 60);
    let Body::Prose { paragraphs } = panel(&board, "review") else { panic!() };
    assert!(
        paragraphs[0].to_string().starts_with("Black lost the game with move 9, o15."),
        "{}",
        paragraphs[0]
    );
    assert_eq!(board.job(), None);

    let Body::Entries { entries, .. } = panel(&board, "mistakes") else { panic!() };
    let losing = entries.iter().find(|entry| entry.label.to_string() == "9. o15").unwrap();
    let (id, value) = losing.action.clone().unwrap();
    act(&mut board, id, &value);
    let said = board.sentence().to_string();
    let better = said.split_once("Black to move. o15 was played here, but ").expect(&said).1;
    press(&mut board, better.split(' ').next().unwrap(), false);
    assert_eq!(game(&board).moves().len(), 9);
    assert!(board.frame().panels.iter().all(|panel| panel.id != "review"));
}

#[test]
fn pointing_at_a_false_three_says_why_it_is_false() {
    let mut board = playing(&[("rule", "renju"), ("black", "f4 g4 h5 h6 c4 k4")]);
    board.handle(&Input::Hover(game(&board).position().point("h4").ok())).unwrap();
    let Body::Prose { paragraphs } = panel(&board, "forbidden") else { panic!() };
    assert_eq!(paragraphs[0].to_string(), "h4 is allowed: it only looks like a double three.");
    assert!(
        paragraphs[1]
            .to_string()
            .starts_with("f4 g4 h4 is a false three: after e4 one end would make an overline")
    );
}

#[test]
fn a_named_save_comes_back_and_never_overwrites_another() {
    let mut board = playing(&[("moves", "h8 i9"), ("rule", "renju")]);
    let saved = game(&board).clone();
    act(&mut board, "name", "张伟 <b>");
    act(&mut board, "keep", "");
    act(&mut board, "new", "");
    act(&mut board, "keep", "");
    let key = |request| match request {
        Next::Keep(key, Some(_)) => key,
        other => panic!("{other:?}"),
    };
    assert_eq!(
        board.take_requests().into_iter().map(key).collect::<Vec<_>>(),
        ["gobang/save/张伟 <b>", "gobang/save/张伟 <b> 2"]
    );
    act(&mut board, "restore", "张伟 <b>");
    assert_eq!(game(&board), &saved);
    board.store("gobang/save/bad", Some("?".into()));
    assert!(board.handle(&Input::Action { id: "restore", value: "bad" }).is_err());
}

#[test]
fn editing_sets_up_stones_and_can_be_undone() {
    let mut board = playing(&[("moves", "h8 i9")]);
    board.configure(&options(&[("mode", "edit")])).unwrap();
    act(&mut board, "brush", "white");
    press(&mut board, "a1 i9", false);
    assert!(export(&board, "sgf").ends_with("AB[hh]AW[ao]PL[B])\n"));
    board.handle(&Input::Undo).unwrap();
    board.handle(&Input::Undo).unwrap();
    assert_eq!(board.puzzle().played(), "h8 i9");
}
