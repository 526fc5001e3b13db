use stepboard::board::{Board, kind};
use stepboard::panel::Body;
use stepboard::program::{Ending, Program};
use stepboard::puzzle::{Input, Mode, Options};
use stepboard::scene::{Palette, View};
use stepboard::share::Look;
use stepboard::source::Source;
use stepboard::text::Lang;

const HEADER: &str = r#"{"stepboard":"recording","version":1,"language":"c","source":"a\nb\n"}"#;

fn open(recording: &[u8]) -> stepboard::Result<Board> {
    let source = Source::from_bytes(recording)?;
    let kind = Board::new(kind("hanoi")?).kind_for(&source);
    Board::from_source(kind, Some(&source), &Options::default())
}

fn student(text: &str) -> Board {
    open(&crate::record(text, "3", 200_000)).unwrap()
}

fn program(board: &Board) -> &Program {
    board.puzzle_as().unwrap()
}

fn lit(board: &Board) -> Vec<u32> {
    match &board.frame().panels.iter().find(|panel| panel.id == "code").unwrap().body {
        Body::Source { lit, .. } => lit.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn it_steps_by_line_both_ways() {
    let mut board = student("def twice(n):\n    return 2 * n\na = twice(4)\nprint(a)\n");
    let mut seen = Vec::new();
    while board.outcome().is_none() {
        board.seek(board.after_line(true));
        seen.push((lit(&board)[0], board.frame()));
    }
    assert_eq!(seen.iter().map(|it| it.0).collect::<Vec<_>>(), [1, 3, 2, 3, 4]);
    assert_eq!(seen[3].1.sentence.to_string(), "Line 3: the call returns 8, a = 8.");
    for (_, frame) in seen.iter().rev() {
        assert_eq!(&board.frame(), frame);
        board.seek(board.after_line(false));
    }
}

#[test]
fn any_step_of_a_long_run_is_reached() {
    let mut board = student("total = 0\nfor i in range(1, 60001):\n    total += i\n");
    board.seek(u64::MAX);
    assert_eq!(board.length(), Some(120_002));
    board.seek(100_001);
    assert_eq!(board.sentence().to_string(), "Line 3: total = 1250025000.");
}

#[test]
fn every_puzzle_is_drawn_at_every_step() {
    let view = View::new(Lang::Zh, 600.0, 400.0);
    for (text, title) in [
        (include_str!("students/path_stack.py"), "A maze of 6 rows and 7 columns"),
        (include_str!("students/hanoi_lists.py"), "Peg C holds, from the top: 1, 2, 3."),
        (include_str!("students/five.py"), "5 black and 4 white stones"),
        (include_str!("students/boxes.py"), "Boxes on goals: 1 of 2"),
        (include_str!("students/no_puzzle.py"), "The arrays numbers, table"),
    ] {
        let mut board = student(text);
        while board.outcome().is_none() {
            board.seek(board.after_steps(1));
            assert!(!board.frame().sentence.is_empty() && board.scene(&view).area().width > 0.0);
        }
        let drawn = board.scene(&view).title.to_string();
        assert!(drawn.contains(title), "{drawn}");
    }
}

#[test]
fn a_queue_of_triples_is_not_drawn_as_distances_and_every_tint_is_in_the_key() {
    let mut board = student(include_str!("students/steps_in_queue.py"));
    board.seek(30);
    let svg = Look::new(Palette::LIGHT, Lang::En).svg(&board);
    assert!(svg.contains(">waiting<") && svg.contains(">visited<"));
    assert_eq!(svg.matches(">3</text>").count(), 2, "one for a row and one for a column");
}

#[test]
fn it_runs_beside_our_algorithm_on_its_own_board() {
    let mut board = student(include_str!("students/hanoi_printed.py"));
    board.configure(&Options::default().with("mode", "compare")).unwrap();
    board.seek(4);
    assert_eq!(board.algorithms_shown()[1].name, "recursive");
    for side in 0..2 {
        assert!(board.sentence_of(side).to_string().contains("disc 3 from A to C"));
    }
    assert_eq!(student("print(1)").modes(), [Mode::Watch]);
}

#[test]
fn a_binding_is_corrected_and_put_back() {
    let mut board = student(include_str!("students/path_stack.py"));
    for (value, puzzle) in [("-none", None), ("-auto", Some("maze"))] {
        board.handle(&Input::Action { id: "grid", value }).unwrap();
        assert_eq!(program(&board).report(Lang::En).puzzle, puzzle);
    }
}

#[test]
fn a_link_carries_the_source_and_not_the_run() {
    let mut board = student("print(input())\n");
    board.seek(1);
    let shared = Board::from_link(&board.link().to_string()).unwrap();
    let shared = program(&shared);
    assert_eq!(
        (shared.source(), shared.stdin(), shared.has_run()),
        ("print(input())\n", "3", false)
    );
}

#[test]
fn a_recording_that_is_cut_short_gave_up() {
    let board = open(format!("{HEADER}\n[\"line\",1]\n[\"out\",\"a\u{3000}\"]\n[\"li").as_bytes());
    let report = program(&board.unwrap()).report(Lang::En);
    assert_eq!((report.status, report.stdout.as_str()), (Ending::GaveUp, "a\u{3000}"));
}

#[test]
fn a_faulty_recording_is_refused_at_its_line() {
    for event in [r#"["return"]"#, r#"["var",1,"x",0]"#, r#"["jump",2]"#, "oops"] {
        let refusal = open(format!("{HEADER}\n[\"line\",1]\n{event}\n").as_bytes()).err().unwrap();
        assert_eq!(refusal.line(), Some(3), "{event}");
    }
    let newer = open(HEADER.replace(":1,", ":2,").as_bytes()).err().unwrap();
    assert!(newer.to_string().contains("newer version"));
    let endless = format!("{HEADER}\n{}", "[\"line\",1]\n".repeat(3_100_000));
    assert!(open(endless.as_bytes()).err().unwrap().to_string().contains("32 MB"));
}
