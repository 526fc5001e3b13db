//! My boards: what is kept, that it comes back, and the file that holds it.

use stepboard::board::{Board, kind};
use stepboard::grid::Direction;
use stepboard::library::{Card, Library, LibraryEntry, Purpose, Slot};
use stepboard::puzzle::{Input, Options};
use stepboard::source::Source;

const LEVELS: &str =
    "######\n#@ $.#\n######\nTitle: First\n\n#######\n#@ $ .#\n#######\nTitle: Second\n";
const GAME: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju];B[hh]\n(;W[ig];B[jf])\n(;W[gg]))\n";
const MAZE: &str = "#v1/maze?has=board&algo=bfs&step=3&board=Y2BiNmZgYGQFANRXFjU";

/// One of each thing that release afcf14d stored, and two that it could not have opened.
pub fn released() -> Library {
    let stored = [
        ("last/maze", MAZE),
        ("last/hanoi", "#v1/hanoi?has=board&al"),
        ("board/YGQFANRXFjU", "1700000000000 Y2BiNmZgYGQFANRXFjU"),
        ("choice/lang", "zh"),
        ("shelf/gobang/save/张伟 <b>", GAME),
        ("shelf/gobang/save/copy", GAME),
        ("shelf/gobang/save/bad", "?"),
        ("shelf/sokoban/collection", LEVELS),
        ("shelf/sokoban/best/787c2cea/pushes", "rR"),
    ];
    Library::from_released(&stored.map(|(key, value)| (key.into(), value.into())))
}

fn opened(library: &Library, entry: &LibraryEntry) -> Board {
    let file = entry.snapshot.file.as_ref().map(|(key, _)| library.files[key].as_str());
    let mut board = Board::from_snapshot(&entry.snapshot, file).unwrap();
    library.values.iter().for_each(|(key, value)| board.store(key, Some(value.clone())));
    board.settle();
    board
}

fn act(board: &mut Board, id: &str, value: &str) {
    board.handle(&Input::Action { id, value }).unwrap();
}

fn wanted(board: &Board) -> Vec<Purpose> {
    Slot::all_of(board).into_iter().filter(|slot| slot.wanted).map(|slot| slot.purpose).collect()
}

#[test]
fn what_the_release_stored_is_taken_over_whole() {
    let library = released();
    let [last, large, game, copy, levels] = &library.entries[..] else { panic!("{library:?}") };
    assert_eq!(opened(&library, last).link().to_string(), MAZE);
    assert_eq!(opened(&library, large).link().payload, opened(&library, last).link().payload);
    assert_eq!(large.time, 1_700_000_000_000);
    assert_eq!([&game.name, &copy.name], ["张伟 <b>", "copy"]);
    assert_eq!(opened(&library, game).export("sgf").unwrap().1, GAME.as_bytes());
    let card = Card::new(&opened(&library, levels), levels.purpose);
    assert_eq!(card.progress.to_string(), "Level 1 of 2, 1 solved");
    assert_eq!(Vec::from_iter(library.files.values()), [LEVELS]);
    assert_eq!(Vec::from_iter(library.values.keys()), ["sokoban/best/787c2cea/pushes"]);
}

#[test]
fn an_export_reads_back_and_adds_only_what_is_missing() {
    let kept = released();
    let read = Library::read(kept.write().unwrap().as_bytes()).unwrap();
    assert_eq!(read, kept);
    assert_eq!(read.clone().beyond(&kept), Library::default());

    let mut changed = read;
    changed.entries[2].fingerprint = "played on".into();
    changed.values.values_mut().for_each(|moves| moves.push('l'));
    let added = changed.beyond(&kept);
    let [entry] = &added.entries[..] else { panic!("{added:?}") };
    assert!(kept.entries.iter().all(|old| old.id != entry.id) && added.values.is_empty());
}

#[test]
fn a_damaged_export_is_refused_with_its_cause() {
    let file = released().write().unwrap();
    for (damaged, said) in [
        (file[..file.len() - 9].to_owned(), "cut short"),
        (file.replace("\"version\": 1", "\"version\": 2"), "newer version"),
        (file.replacen("Y2BiNmZg", "Y2BiNmZh", 1), "Board 1 is damaged"),
        (file.replace("\"copy\"", &format!("\"{}\"", "x".repeat(101))), "Board 4 is damaged"),
        (file.replace("Second", "Other"), "The collection"),
        (LEVELS.to_owned(), "not a file that My boards exported"),
    ] {
        let refusal = Library::read(damaged.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(said), "{refusal}");
    }
    assert!(Library::check_length((256 << 20) + 1).unwrap_err().to_string().contains("256 MB"));
}

#[test]
fn a_board_is_kept_once_it_is_opened_or_changed() {
    let mut board = Board::new(kind("sokoban").unwrap());
    board.seek(2);
    act(&mut board, "mode", "play");
    assert_eq!(wanted(&board), []);
    board.open(&Source::from_text(LEVELS)).unwrap();
    board.mark_opened();
    assert_eq!(wanted(&board), [Purpose::Collection]);
    act(&mut board, "next", "");
    board.handle(&Input::Arrow(Direction::Right)).unwrap();
    assert_eq!(wanted(&board), [Purpose::Collection, Purpose::Board]);
}

#[test]
fn whatever_does_away_with_a_board_starts_another_and_undo_goes_back() {
    for (link, id, value, is_another) in [
        ("maze?mode=edit", "scramble", "", true),
        ("maze?mode=edit", "clear", "", true),
        ("maze?mode=edit", "rows", "9", false),
        ("sokoban?mode=edit", "clear", "", true),
        ("sokoban?mode=edit", "generate", "", true),
        ("gobang?mode=play&moves=h8", "new", "", true),
        ("gobang?mode=edit&moves=h8", "side", "black", true),
        ("gobang?mode=play&moves=h8i9", "prune", "", false),
    ] {
        let mut board = Board::from_link(&format!("#v1/{link}")).unwrap();
        let first = board.serial();
        act(&mut board, id, value);
        assert_eq!(board.serial() != first, is_another, "{id} on {link}");
        assert_eq!(wanted(&board), [Purpose::Board], "{id} on {link}");
        board.handle(&Input::Undo).unwrap();
        assert_eq!(board.serial(), first, "{id} on {link}");
    }
}

#[test]
fn a_score_in_predict_comes_back_in_every_puzzle() {
    for puzzle in ["maze", "sokoban", "gobang", "hanoi"] {
        let mut board = Board::from_link(&format!("#v1/{puzzle}?mode=predict&step=1")).unwrap();
        for _ in 0..2 {
            let answer = board.quiz().unwrap().question().unwrap().answer.clone();
            board.answer(&answer).unwrap();
        }
        let again = Board::from_snapshot(&board.snapshot(), None).unwrap();
        assert_eq!((again.quiz(), again.frame()), (board.quiz(), board.frame()), "{puzzle}");
        assert_eq!(wanted(&board), [Purpose::Score]);
    }
}

#[test]
fn a_file_of_games_comes_back_at_its_game() {
    let games = "(;SZ[15];B[hh])(;SZ[15];B[aa];W[bb])";
    let second = Options::default().with("game", "2");
    let board =
        Board::from_source(kind("gobang").unwrap(), Some(&Source::from_text(games)), &second);
    let mut again = Board::from_snapshot(&board.unwrap().snapshot(), Some(games)).unwrap();
    assert_eq!(Card::new(&again, Purpose::Collection).progress.to_string(), "Game 2 of 2");
    act(&mut again, "game", "1");
    assert_eq!(again.puzzle().played(), "h8");
}

#[test]
fn the_comments_on_a_game_come_back() {
    let file = Source::from_text("(;SZ[15];B[hh]C[The centre](;W[aa])(;W[ig]C[Better]))");
    let board = Board::from_source(kind("gobang").unwrap(), Some(&file), &Options::default());
    let again = Board::from_snapshot(&board.unwrap().snapshot(), None).unwrap();
    let saved = String::from_utf8(again.export("sgf").unwrap().1).unwrap();
    assert!(saved.contains("B[hh]C[The centre]") && saved.contains("W[ig]C[Better]"), "{saved}");
}
