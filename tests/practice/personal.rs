//! Personal Sokoban levels, which are slow to make.

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;

use stepboard::board::{Board, kind};
use stepboard::practice::Exercise;
use stepboard::sokoban::Game;
use stepboard::sokoban::engine::{self, Aim, Outcome, Settings};
use stepboard::trace::Algorithm;

use crate::options;

/// What each form gave a student when it was new. Rows are only ever added.
const PINNED: &str = include_str!("personal-boards.tsv");

fn level(board: &Board) -> String {
    let rows = String::from_utf8(board.export("position").unwrap().1).unwrap();
    rows.trim_end().replace('\n', "|")
}

fn hardest_level(algorithm: &str) -> Board {
    let mut board = Board::new(kind("sokoban").unwrap());
    board.open_example(1).unwrap();
    board.configure(&options(&[("level", "30")])).unwrap();
    board.configure(&options(&[("algo", algorithm), ("mode", "watch")])).unwrap();
    board
}

fn personal(board: &Board) -> Exercise {
    board.set_exercise(&options(&[("personal", "true")])).unwrap()
}

/// Does what the page's worker does.
fn send_board(board: &mut Board) {
    let worker = Board::from_link(&board.link().to_string()).unwrap();
    let link = worker.personal_board(board.awaited_student().unwrap()).unwrap();
    board.take_personal_board(Some(&link)).unwrap();
}

#[test]
fn every_form_keeps_its_boards_questions_and_marks_with_or_without_a_worker() {
    for row in PINNED.lines().skip(1) {
        let [link, student, rows, answers, code, score] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        for has_worker in [false, true] {
            let mut board = Board::from_link(link).unwrap();
            if has_worker {
                board.use_worker();
            }
            board.start_exercise(student, Some(code)).unwrap();
            if has_worker {
                assert!(board.attempt().is_none());
                send_board(&mut board);
            }
            let attempt = board.attempt().unwrap();
            let marks = attempt.quiz().unwrap().marks().iter();
            let right: Vec<_> = marks.map(|it| format!("{}: {}", it.step, it.expected)).collect();
            let got = attempt.score();
            let got = format!("{}/{}/{}", got.right, got.answered, got.total);
            assert_eq!([level(&board), right.join(" | "), got], [rows, answers, score], "{link}");
        }
    }
}

#[test]
fn stored_answers_wait_for_the_board_and_stopping_keeps_them() {
    let link = personal(&hardest_level("walk")).link().to_string();
    let mut first = Board::from_link(&link).unwrap();
    first.start_exercise("ada", None).unwrap();
    first.answer("1,1").unwrap();

    let mut reloaded = Board::from_link(&link).unwrap();
    reloaded.use_worker();
    for request in first.take_requests() {
        if let stepboard::puzzle::Next::Keep(key, value) = request {
            reloaded.store(&key, value);
        }
    }
    assert_eq!(reloaded.awaited_student(), Some("ada"));
    reloaded.take_personal_board(None).unwrap();
    assert!(reloaded.awaited_student().is_none() && reloaded.attempt().is_none());
    reloaded.start_exercise("ada", None).unwrap();
    send_board(&mut reloaded);
    assert_eq!(reloaded.attempt().unwrap().code(), first.attempt().unwrap().code());
}

#[test]
fn a_large_level_gives_a_class_many_boards_of_like_difficulty() {
    let work = |board: &Board| {
        let game = board.puzzle_as::<Game>().unwrap();
        let (level, mut settings) = (game.level().unwrap(), Settings::default());
        settings.aim = Aim::FewestPushes;
        let found = engine::solve(level, level.start(), settings, &mut |_| Continue(()));
        let Outcome::Solved(solution) = found else { panic!("{level}") };
        (solution.pushes(), game.walk().unwrap().steps().finish().1.route().len())
    };
    let original = hardest_level("walk");
    let (pushes, walk) = work(&original);
    let exercise = Board::from_link(&personal(&original).link().to_string()).unwrap();
    let mut levels = HashSet::new();
    for student in 0..30 {
        let link = exercise.personal_board(&format!("s{student}")).unwrap();
        let board = Board::from_link(&link).unwrap();
        let theirs = work(&board);
        assert!(theirs.0.abs_diff(pushes) <= 2 && theirs.1 == walk, "{}", level(&board));
        levels.insert(level(&board));
    }
    assert!(levels.len() >= 28, "{}", levels.len());
}

#[test]
fn a_lesson_goes_on_making_the_exercise_that_it_always_made() {
    let (link, _) = PINNED.lines().nth(2).unwrap().split_once('\t').unwrap();
    let (before, after) = link.split_once("&task=").unwrap();
    let board = format!("{before}&{}", after.split_once('&').unwrap().1);
    let text = format!("```stepboard\ntask=predict personal questions=6\n{board}\n```");
    let lesson = stepboard::lesson::Lesson::read(&text).unwrap();
    assert_eq!(lesson.exercises().next().unwrap().link().to_string(), link);
}
