//! Undo takes back the last thing done to the board or the game, and nothing else.

use stepboard::board::Board;
use stepboard::grid::{Cell, Direction};
use stepboard::puzzle::{Change, Host, Input};
use stepboard::source::Source;

/// A board, with each word of `script` done to it: `id=value` is an action, `2,3` a click, `>R` an
/// arrow, and anything else a key.
pub fn after(link: &str, script: &str) -> Board {
    let mut board = Board::from_link(&format!("#v1/{link}")).unwrap();
    act(&mut board, script);
    board
}

pub fn act(board: &mut Board, script: &str) {
    for word in script.split_whitespace() {
        let inputs = match (word.split_once('='), word.parse::<Cell>(), word.strip_prefix('>')) {
            (Some((id, value)), ..) => vec![Input::Action { id, value }],
            (_, Ok(cell), _) => vec![
                Input::Press { cell, at: cell.into(), touch: false },
                Input::Release { cell: Some(cell) },
            ],
            (.., Some(way)) => {
                vec![Input::Arrow(Direction::from_letter(way.parse().unwrap()).unwrap())]
            }
            _ if word == "undo" => vec![Input::Undo],
            _ if word == "redo" => vec![Input::Redo],
            _ => vec![Input::Key(word)],
        };
        for input in inputs {
            board.handle(&input).unwrap();
        }
    }
}

/// All that a user could tell two boards apart by.
fn state(board: &Board) -> (String, String, Vec<String>) {
    let controls = board.controls().into_iter().filter(|control| control.id != "resume");
    let controls = controls.map(|control| format!("{} {:?}", control.id, control.widget));
    let file = board.export(board.kind().formats[0].name).map(|(_, file)| String::from_utf8(file));
    (format!("{:?} {file:?}", board.link().options), board.puzzle().played(), controls.collect())
}

#[test]
fn it_leaves_tools_settings_and_the_mode_as_they_are() {
    // A board, what is done first, the one thing to be undone, and what is set after it.
    for (link, first, last, settings) in [
        ("maze?mode=edit", "", "1,2", "tool=terrain cost=7 brush=3 algo=astar diagonal=true"),
        ("maze?mode=edit", "1,2", "clear=", "algo=astar mode=watch ties=far seed=5"),
        ("maze?algo=bfs", "", "start=2,1", "order=ULDR"),
        ("sokoban?mode=edit", "", "1,1", "tool=box grade=hard prune=none algo=bfs"),
        ("sokoban?mode=play", ">U", ">U", "aim=moves mode=watch algo=astar dead=false"),
        ("sokoban?mode=play", ">U >U", "restart=", "aim=pushes"),
        ("gobang?mode=play&moves=", "7,7 7,8", "8,8", "numbers=true analysis=true mode=watch"),
        ("gobang?mode=play&moves=", "7,7 7,8 8,8 [", "prune=", "depth=2"),
        ("gobang?mode=edit", "", "5,5", "brush=white level=5"),
        ("hanoi?mode=play", "a c", "a b", "mode=watch algo=shortest"),
        ("hanoi?mode=play", "a c a b", "discs=5", "mode=edit editing=goal"),
    ] {
        let mut board = after(link, &format!("{first} {last} {settings}"));
        let done = state(&board);
        act(&mut board, "undo");
        assert_ne!(state(&board), done, "{link}: {last}");
        assert_eq!(state(&board), state(&after(link, &format!("{first} {settings}"))), "{link}");
        act(&mut board, "redo");
        assert_eq!(state(&board), done, "{link}: {last}");
    }
}

#[test]
fn moves_and_edits_are_taken_back_in_the_order_they_were_made() {
    for (link, deeds) in [
        ("hanoi?mode=play", &["a c", "a b", "restart=", "a b", "discs=4", "a c"][..]),
        ("sokoban?mode=play", &[">U", ">U", "restart=", ">D", ">D"]),
        ("gobang?mode=play&moves=", &["7,7", "7,8", "rule=renju", "8,8", "prune=", "9,9", "new="]),
    ] {
        let mut board = after(link, "");
        let mut links = vec![board.link()];
        for deed in deeds {
            act(&mut board, deed);
            links.push(board.link());
        }
        let played = |link: &stepboard::link::Link| {
            let board = Board::from_link(&link.to_string()).unwrap();
            (board.puzzle().played(), board.puzzle().options())
        };
        for earlier in links.iter().rev().skip(1) {
            act(&mut board, "undo");
            assert_eq!(played(&board.link()), played(earlier), "{link}");
        }
        assert!(!board.history().0, "{link}");
        for later in &links[1..] {
            act(&mut board, "redo");
            assert_eq!(played(&board.link()), played(later), "{link}");
        }
        assert_eq!(board.link(), links[deeds.len()]);
    }
}

#[test]
fn a_setting_does_not_bring_back_moves_that_were_taken_back() {
    let board = after("gobang?mode=play&moves=", "7,7 7,8 undo undo numbers=true undo");
    assert_eq!(board.puzzle().played(), "");
}

#[test]
fn it_never_turns_to_another_board_of_a_file() {
    let mut games = Board::from_link("#v1/gobang?mode=play").unwrap();
    games.open(&Source::from_text("(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15])")).unwrap();
    act(&mut games, "game=2");
    let levels = ["pick=3", "pick=3 >U n", "pick=3 level=4"];
    for mut board in
        levels.map(|script| after("sokoban?mode=play", script)).into_iter().chain([games])
    {
        assert!(!board.history().0);
        assert_eq!(board.handle(&Input::Undo), Ok(Change::Ignored));
    }
}

struct Worker(Vec<String>);

impl Host for Worker {
    fn elapsed(&self) -> u32 {
        0
    }

    fn report(&mut self, report: &str) {
        self.0.push(report.to_owned());
    }
}

/// Does the board's job, and delivers its result and its end.
pub fn work(board: &mut Board) {
    let ((job, request), mut worker) = (board.job().unwrap(), Worker(Vec::new()));
    board.kind().work.unwrap()(request, &mut worker).unwrap();
    board.report(job, worker.0.last().map(String::as_str)).unwrap();
    board.report(job, None).unwrap();
}

#[test]
fn slow_work_gives_the_same_board_in_a_worker_as_in_place() {
    for (link, script, waiting) in [
        ("sokoban?mode=edit", "generate=", "Making a level…"),
        ("hanoi?mode=play&pegs=4&start=BADA", "b c c b", "Moved disc 1 from C to B."),
        ("hanoi?mode=play&pegs=4&start=BADA", "h", "Looking for a hint…"),
    ] {
        let (in_place, mut board) = (after(link, script), after(link, ""));
        board.use_worker();
        act(&mut board, script);
        assert_eq!(board.sentence().to_string(), waiting);
        work(&mut board);
        assert_eq!(board.link(), in_place.link());
        assert_eq!(board.frame().counters, in_place.frame().counters);
        assert_ne!(board.sentence().to_string(), waiting);
    }
}
