use std::collections::HashSet;

use stepboard::board::{Board, KINDS, kind};
use stepboard::gobang::Gobang;
use stepboard::grid::Direction;
use stepboard::puzzle::{Input, Next};
use stepboard::text::Lang;

use crate::{exercise, hand_in, options};

fn opened(exercise: &stepboard::practice::Exercise) -> Board {
    Board::from_link(&exercise.link().to_string()).unwrap()
}

#[test]
fn one_slip_costs_one_mark_and_a_typo_costs_none() {
    let mut board = Board::from_link("#v1/maze?mode=predict&step=6").unwrap();
    assert!(board.answer("right").unwrap_err().to_string().contains("not a cell"));
    board.answer("(4, 4)").unwrap();
    assert!(
        board.frame().sentence.to_string().contains("4,4 is open, but right is tried before down")
    );
    board.answer("3 6").unwrap();
    let quiz = board.quiz().unwrap();
    assert_eq!((quiz.right(), quiz.marks().len(), board.position().step), (1, 2, 8));
}

#[test]
fn every_algorithm_can_be_set_and_answered_in_full_on_a_personal_board() {
    for &kind in KINDS {
        for about in (kind.algorithms)() {
            let set_on = |example| {
                let mut board = Board::new(kind);
                board.open_example(example).unwrap();
                board.configure(&options(&[("algo", about.name)])).unwrap();
                board.set_exercise(&options(&[("personal", "true"), ("questions", "6")])).ok()
            };
            let exercise = (0..kind.examples.len()).find_map(set_on);
            let exercise =
                exercise.unwrap_or_else(|| panic!("{} {} asks nothing", kind.name, about.name));
            let score = exercise.resume(&hand_in(&exercise, "s1", 0)).unwrap().score();
            assert!(
                score.finished && score.percent == 100,
                "{} {}: {score:?}",
                kind.name,
                about.name
            );
        }
    }
}

#[test]
fn a_students_board_follows_their_id_however_it_is_typed() {
    for kind in KINDS {
        let mut board = opened(&exercise(kind.name, &[("personal", "true"), ("questions", "3")]));
        let mut board_of = |student: &str| {
            board.start_exercise(student, None).unwrap();
            assert_eq!(board.attempt().unwrap().score().total, 3);
            (board.puzzle().pack(), format!("{:?}", board.puzzle().options()))
        };
        assert_eq!(board_of("Ab 12"), board_of(" ab\u{3000}12\n"), "{}", kind.name);
        let boards: HashSet<_> = (0..8).map(|id| board_of(&format!("s{id}"))).collect();
        assert!(boards.len() >= 4, "{}: only {} boards", kind.name, boards.len());
    }
}

#[test]
fn a_reload_keeps_the_answers() {
    let exercise = exercise("maze", &[]);
    let mut board = opened(&exercise);
    board.start_exercise("ada", None).unwrap();
    board.answer("2,1").unwrap();
    board.answer("9,9").unwrap();
    let mut reloaded = opened(&exercise);
    for request in board.take_requests() {
        let Next::Keep(key, value) = request else { panic!("{request:?}") };
        reloaded.store(&key, value);
    }
    assert_eq!(reloaded.frame(), board.frame());
    reloaded.change_student();
    reloaded.start_exercise("bo", None).unwrap();
    assert_eq!(reloaded.attempt().unwrap().score().answered, 0);
    reloaded.start_exercise("ADA", None).unwrap();
    assert_eq!(reloaded.attempt().unwrap().score().answered, 2);
}

#[test]
fn an_exercise_cannot_be_skipped_through_or_changed() {
    let mut board = opened(&exercise("maze", &[("from", "4"), ("hints", "false")]));
    board.start_exercise("ada", None).unwrap();
    board.seek(30);
    assert_eq!(board.position().step, 4);
    assert!(board.configure(&options(&[("mode", "watch")])).is_err());
    board.answer("0,0").unwrap();
    let frame = board.frame();
    assert!(frame.panels.iter().all(|panel| panel.id != "code"));
    assert!(frame.sentence.to_string().starts_with("Not quite. From 2,3"), "{}", frame.sentence);
}

#[test]
fn a_puzzle_solved_by_hand_is_marked_by_replaying_its_moves() {
    let source = stepboard::source::Source::from_text("#####\n#@$.#\n#####");
    let level = Board::from_source(kind("sokoban").unwrap(), Some(&source), &options(&[])).unwrap();
    let exercise = level.set_exercise(&options(&[("task", "solve"), ("hints", "false")])).unwrap();
    let mut board = opened(&exercise);
    board.start_exercise("ada", None).unwrap();
    assert!(board.controls().iter().all(|control| !["hint", "solve"].contains(&control.id)));
    assert_eq!(exercise.resume(&board.attempt().unwrap().code()).unwrap().score().percent, 0);
    board.handle(&Input::Arrow(Direction::Right)).unwrap();
    assert_eq!(exercise.resume(&board.attempt().unwrap().code()).unwrap().score().percent, 100);
    assert!(exercise.worksheet(&[], Lang::En).unwrap().contains("<li><p>R</p>"));
}

#[test]
fn a_gobang_problem_starts_from_the_position_on_show_and_the_computer_defends() {
    let solve = options(&[("task", "solve")]);
    let played = Board::from_link("#v1/gobang?mode=play&moves=h8a1i8a3j8a5").unwrap();
    let exercise = played.set_exercise(&solve).unwrap();
    let mut board = opened(&exercise);
    board.start_exercise("ada", None).unwrap();
    let stones =
        |board: &Board| board.puzzle_as::<Gobang>().unwrap().game().position().stones().count();
    let play = |board: &mut Board, point: &str| {
        let cell = board.puzzle_as::<Gobang>().unwrap().game().position().point(point).unwrap();
        board.handle(&Input::Press { cell, at: cell.into(), touch: false }).unwrap();
        board.handle(&Input::Release { cell: Some(cell) }).unwrap();
    };
    assert_eq!(stones(&board), 6);
    play(&mut board, "k8");
    let (job, _) = board.job().expect("the computer is asked for its defence");
    board.report(job, None).unwrap();
    assert_eq!(stones(&board), 8);
    let position = board.puzzle_as::<Gobang>().unwrap().game().position();
    let open_end = ["g8", "l8"].map(|point| position.is_vacant(position.point(point).unwrap()));
    assert_ne!(open_end[0], open_end[1], "it blocks one end");
    play(&mut board, if open_end[0] { "g8" } else { "l8" });
    assert_eq!(exercise.resume(&board.attempt().unwrap().code()).unwrap().score().percent, 100);

    let won = Board::from_link("#v1/gobang?moves=h8a1i8a3j8a5k8a7l8").unwrap();
    assert!(won.set_exercise(&solve).err().unwrap().to_string().contains("solved already"));
}

#[test]
fn an_exercise_with_nothing_to_ask_is_refused() {
    let refusal = |link, settings: &[_]| {
        Board::from_link(link).unwrap().set_exercise(&options(settings)).err().unwrap().to_string()
    };
    assert!(refusal("#v1/maze?algo=dfs", &[("from", "48")]).contains("nothing to predict"));
    assert!(refusal("#v1/hanoi?discs=0", &[]).contains("nothing to predict"));
    assert!(refusal("#v1/maze?algo=dfs", &[("task", "solve")]).contains("not played by hand"));
    assert!(refusal("#v1/maze?algo=dfs", &[("questions", "101")]).contains("1 to 100"));
}

#[test]
fn a_worksheet_has_its_key_and_keeps_text_as_text() {
    let words = "<script>\"&</script>";
    let exercise =
        exercise("maze", &[("title", words), ("instructions", words), ("questions", "3")]);
    let page = exercise.worksheet(&["<b>", "张伟"], Lang::En).unwrap();
    assert!(!page.contains("<script") && page.contains("Student: &lt;b&gt;"));
    let key = page.split_once("<h1>Key").unwrap().1;
    let answers: Vec<&str> = key.split("<li><b>").skip(1).map(|item| &item[..3]).collect();
    assert_eq!(answers, ["2,2", "2,4", "3,4"]);
}

#[test]
fn a_worksheet_states_the_options_that_its_answers_depend_on() {
    let sheet = |link: &str, task, lang| {
        let exercise = Board::from_link(link).unwrap().set_exercise(&options(&[("task", task)]));
        let page = exercise.unwrap().worksheet(&[], lang).unwrap();
        page.split_once("<div class=board>").unwrap().0.to_owned()
    };
    for (link, task, stated, left_out) in [
        ("#v1/maze?algo=bfs&order=RDLU", "predict", "Direction order: RDLU", "Heuristic"),
        ("#v1/maze?algo=bfs&order=ULDR", "predict", "Direction order: ULDR", "RDLU"),
        ("#v1/maze?algo=astar&diagonal=true", "predict", "Diagonal moves: yes", "true"),
        ("#v1/maze?algo=astar", "predict", "Diagonal moves: no", "Corners"),
        ("#v1/sokoban?algo=bfs", "predict", ": yes", "Level:"),
        ("#v1/gobang?algo=alphabeta&depth=3", "predict", "Depth: 3", "Playouts"),
        ("#v1/hanoi?discs=4", "solve", "Discs: 4", "Hint"),
    ] {
        let sheet = sheet(link, task, Lang::En);
        assert!(sheet.contains(stated) && !sheet.contains(left_out), "{link}: {sheet}");
    }
    assert!(sheet("#v1/maze?algo=bfs&order=ULDR", "predict", Lang::Zh).contains("：ULDR"));
}

#[test]
fn a_scorm_package_holds_its_manifest_and_page_and_is_always_the_same() {
    let package = || exercise("hanoi", &[]).scorm_package("<p>汉诺塔", Lang::En);
    assert_eq!(package(), package());
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(package())).unwrap();
    let mut file = |name| std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
    assert_eq!(file("index.html"), "<p>汉诺塔");
    assert!(file("imsmanifest.xml").contains(r#"href="index.html""#));
}

#[test]
fn an_exercise_set_on_an_open_one_is_that_exercise() {
    let set = exercise("maze", &[("title", "Week 3"), ("questions", "4"), ("personal", "true")]);
    let mut board = Board::from_link(&set.link().to_string()).unwrap();
    board.start_exercise("ada", None).unwrap();
    assert_eq!(board.set_exercise(&options(&[("questions", "4")])).unwrap().link(), set.link());
    let shorter = board.set_exercise(&options(&[("questions", "3")])).unwrap();
    assert_ne!(shorter.link(), set.link());
    assert_eq!((shorter.title(), &shorter.link().payload), ("Week 3", &set.link().payload));
}
