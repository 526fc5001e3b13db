//! Questions need thought, nothing gives their answers away, and guessing does not pay.

use stepboard::board::{Board, KINDS};
use stepboard::panel::Body;
use stepboard::practice::Exercise;
use stepboard::text::Lang;
use stepboard::trace::{Form, Question};

use crate::options;

fn set_on(link: &str, settings: &[(&str, &str)]) -> Exercise {
    Board::from_link(link).unwrap().set_exercise(&options(settings)).unwrap()
}

fn started(exercise: &Exercise) -> Board {
    let mut board = Board::from_link(&exercise.link().to_string()).unwrap();
    board.start_exercise("li", None).unwrap();
    board
}

/// The per cent earned by `guess`, which is told the last right answer. A guess that is refused
/// gives way to an answer that is merely wrong.
fn guessed(exercise: &Exercise, guess: fn(&Question, &str) -> Option<String>) -> u32 {
    let (mut attempt, mut last, mut right) = (exercise.attempt("li").unwrap(), String::new(), 0);
    while let Some(question) = attempt.quiz().unwrap().question().cloned() {
        match guess(&question, &last).filter(|guess| attempt.answer(guess).is_ok()) {
            Some(_) => {
                right += u32::from(attempt.quiz().unwrap().marks().last().unwrap().fault.is_none())
            }
            None => attempt.answer(&question.answer).unwrap(),
        }
        last = question.answer;
    }
    100 * right / attempt.score().total
}

#[test]
fn guessing_earns_three_marks_in_five_at_most() {
    fn choice(question: &Question, wanted: fn(&str) -> bool) -> Option<String> {
        let Form::Choice(choices) = &question.form else { return None };
        Some(choices.iter().find(|(_, label)| wanted(&label.to_string()))?.0.clone())
    }
    let mut lucky = Vec::new();
    for &kind in KINDS {
        for about in (kind.algorithms)() {
            let set = |example| {
                let mut board = Board::new(kind);
                board.open_example(example).unwrap();
                board.configure(&options(&[("algo", about.name)])).unwrap();
                board.set_exercise(&options(&[])).ok()
            };
            let exercise = (0..kind.examples.len()).find_map(set).unwrap();
            let scores = [
                guessed(&exercise, |question, _| choice(question, |_| true)),
                guessed(&exercise, |question, _| {
                    choice(question, |label| label.starts_with("Yes"))
                }),
                guessed(&exercise, |_, last| Some(last.to_owned())),
            ];
            lucky.extend(
                scores.iter().any(|&score| score > 60).then_some((kind.name, about.name, scores)),
            );
        }
    }
    assert_eq!(lucky, []);
}

#[test]
fn a_maze_exercise_asks_at_forks_then_of_the_hidden_stack_and_the_outcome() {
    let mut board = started(&set_on("#v1/maze?algo=dfs", &[("questions", "5")]));
    let mut asked = Vec::new();
    while let Some(question) = board.quiz().unwrap().question().cloned() {
        let has_stack = board.frame().panels.iter().any(|panel| panel.id == "stack");
        board.answer(&question.answer).unwrap();
        asked.push((question.answer, has_stack));
    }
    let expected = [("2,2", true), ("2,4", true), ("2,2", false), ("3,4", true), ("1,3", false)];
    assert_eq!(asked, expected.map(|(answer, has_stack)| (answer.to_owned(), has_stack)));
}

#[test]
fn neither_a_heap_nor_a_queue_shows_the_answer_first() {
    for algorithm in ["bfs", "dijkstra", "astar"] {
        let mut board = started(&set_on(&format!("#v1/maze?algo={algorithm}"), &[]));
        while let Some(question) = board.quiz().unwrap().question().cloned() {
            if let Some(Body::Entries { entries, .. }) = board
                .frame()
                .panels
                .iter()
                .find(|it| ["queue", "heap"].contains(&it.id))
                .map(|it| &it.body)
            {
                let cells: Vec<_> = entries.iter().map(|entry| entry.cell.unwrap()).collect();
                match algorithm {
                    "bfs" => assert!(!cells.contains(&question.answer.parse().unwrap())),
                    _ => assert!(cells.is_sorted() && entries.iter().all(|it| it.badge.is_empty())),
                }
            }
            board.answer(&question.answer).unwrap();
        }
        assert_eq!(board.attempt().unwrap().score().percent, 100);
    }
}

#[test]
fn gobang_takes_a_points_name_and_a_typo_costs_no_mark() {
    let mut load = started(&set_on("#v1/gobang?algo=load", &[]));
    let mut save = started(&set_on("#v1/gobang?algo=save", &[]));
    assert!(
        load.answer("1,22").is_err()
            && load.answer("c100").is_err()
            && save.answer("11 11").is_err()
    );
    load.answer("c10").unwrap();
    save.answer("11 11 2").unwrap();
    for board in [load, save] {
        assert_eq!((board.quiz().unwrap().right(), board.quiz().unwrap().marks().len()), (1, 1));
    }
}

#[test]
fn a_worksheet_gives_the_structure_so_far_and_every_right_answer() {
    let sheet = |link| set_on(link, &[("from", "3")]).worksheet(&[], Lang::En).unwrap();
    assert!(sheet("#v1/gobang?algo=load").contains("2 3 2</pre>"));
    let ties = sheet("#v1/maze?algo=dijkstra");
    assert!(
        ties.contains("<pre><b>Heap") && ties.split_once("<h1>Key").unwrap().1.contains(" or "),
        "{ties}"
    );
}
