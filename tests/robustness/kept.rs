//! Nothing made or chosen is lost, and what is shown is true.

use stepboard::board::Board;
use stepboard::link::Link;
use stepboard::panel::Body;
use stepboard::practice::Marking;
use stepboard::puzzle::{Next, Options};
use stepboard::scene::View;
use stepboard::share::{Embed, Snippet};
use stepboard::source::Source;
use stepboard::text::Lang;

use crate::undo::{act, after, work};

fn saved(board: &Board, format: &str) -> String {
    String::from_utf8(board.export(format).unwrap().1).unwrap()
}

fn opened(link: &str, file: &str) -> Board {
    let mut board = after(link, "");
    board.open(&Source::from_text(file)).unwrap();
    board
}

#[test]
fn a_generated_maze_stays_when_a_search_or_the_editor_is_chosen() {
    let generated = saved(&after("maze?algo=prim&seed=7", ""), "text");
    let classroom = saved(&after("maze?algo=dfs", ""), "text");
    for script in ["algo=bfs", "mode=edit", "solve=", "algo=wilson algo=prim algo=astar"] {
        let mut board = after("maze?algo=prim&seed=7", script);
        assert_eq!(saved(&board, "text"), generated, "{script}");
        act(&mut board, "undo");
        assert_eq!(saved(&board, "text"), classroom, "{script}");
    }
}

#[test]
fn opening_a_file_keeps_the_settings() {
    let maze = opened("maze?algo=astar&order=ULDR&diagonal", "S..\n##.\nG..");
    assert_eq!(maze.puzzle().options(), after("maze?order=ULDR&diagonal", "").puzzle().options());
    let level = opened("sokoban?prune=none&to=1,1", "#####\n#@$.#\n#####");
    assert_eq!(level.puzzle().options(), Options::default().with("prune", "none"));
    for (file, rule) in [("h8 i9", Some("renju")), ("(;SZ[15]RU[Freestyle];B[hh])", None)] {
        let options = opened("gobang?computer=white&level=6&rule=renju", file).puzzle().options();
        let kept = ["computer", "level", "rule"].map(|name| options.get(name));
        assert_eq!(kept, [Some("white"), Some("6"), rule], "{file}");
    }
}

#[test]
fn compare_remembers_its_algorithms() {
    let mut board = after("maze?mode=compare&compare=astar,greedy", "mode=watch");
    assert_eq!(board.link().options.get("compare"), None);
    act(&mut board, "mode=compare");
    assert_eq!(board.link().options.get("compare"), Some("astar,greedy"));
}

#[test]
fn the_solver_never_replaces_the_players_best_nor_runs_unseen() {
    let mut board = opened("sokoban?mode=play", "######\n#@ $.#\n######");
    act(&mut board, ">R >L >R >R");
    let is_kept = |next: &Next| matches!(next, Next::Keep(..));
    assert!(board.take_requests().iter().any(is_kept));
    act(&mut board, "solve=");
    work(&mut board);
    act(&mut board, "skip= undo redo");
    assert_eq!(board.puzzle().played(), "rR");
    assert!(!board.take_requests().iter().any(is_kept));
    act(&mut board, "restart= >R >R");
    assert!(board.take_requests().iter().any(is_kept));

    act(&mut board, "solve= mode=watch");
    assert_eq!(board.job(), None);
}

#[test]
fn editing_a_level_keeps_its_credits() {
    for script in ["3,1", "clear= tool=worker 1,1 tool=box 1,2 tool=goal 1,3"] {
        let board = after("sokoban?mode=edit", &format!("pick=3 title=Mine author=Li {script}"));
        let file = saved(&board, "xsb");
        assert!(file.contains("Mine") && file.contains("Author: Li"), "{file}");
    }
}

#[test]
fn the_size_of_a_new_game_waits_for_one() {
    let mut board = after("gobang?mode=play&moves=h8", "lines-a-side=9");
    assert_eq!(board.puzzle().played(), "h8");
    act(&mut board, "new=");
    assert!(saved(&board, "sgf").contains("SZ[9]"));
}

#[test]
fn a_goal_of_another_length_leaves_the_discs_of_the_start_where_they_are() {
    for (goal, start) in [("CCCCC", "BCBAA"), ("CC", "BC")] {
        let board = after("hanoi?start=BCB", &format!("goal={goal}"));
        assert_eq!(board.puzzle().options().get("start"), Some(start));
    }
}

#[test]
fn comments_in_sgf_are_saved_again() {
    let file = r"(;SZ[15]PB[Li]C[a \] b];C[first]B[hh](;W[ii]LB[aa:1][bb:2])(;W[jj]C[or]))";
    let again = saved(&opened("gobang?mode=play", file), "sgf");
    for part in [r"C[a \] b]PB[Li];B[hh]C[first]", ";W[ii]LB[aa:1][bb:2])", ";W[jj]C[or])"] {
        assert!(again.contains(part), "{again}");
    }
}

#[test]
fn the_computer_moves_when_it_is_given_the_turn() {
    let mut board = after("gobang?mode=play&moves=h8+i9", "[ computer=white");
    assert!(board.job().is_some());
    act(&mut board, "] [");
    assert!(board.job().is_none() && board.sentence().to_string().contains("computer waits"));
    act(&mut board, "hurry=");
    assert!(board.job().is_some());
}

#[test]
fn no_search_shows_a_path_where_there_is_none() {
    for about in stepboard::maze::search::all() {
        let mut board = opened(&format!("maze?algo={}", about.name), "S..#..G\n...#...\n...#...");
        board.seek(u64::MAX);
        let scene = format!("{:?}", board.scene(&View::default()));
        assert!(!scene.contains("stroke: Path"), "{}", about.name);
        for panel in board.frame().panels.into_iter().filter(|panel| panel.id == "grids") {
            let Body::Listing { text } = panel.body else { panic!() };
            assert!(!text.split_once("\n\n").unwrap().1.contains('1'), "{}", about.name);
        }
    }
    let mut solved = after("maze?algo=bfs", "");
    solved.seek(u64::MAX);
    assert!(format!("{:?}", solved.scene(&View::default())).contains("stroke: Path"));
}

#[test]
fn the_tour_runs_under_its_own_name() {
    let board = after("maze?algo=ball&visit-all", "");
    assert_eq!(board.algorithms_shown()[0].name, "tour");
}

#[test]
fn the_counter_of_depth_first_search_agrees_with_its_stack() {
    let mut board = after("maze?algo=dfs", "");
    while board.outcome().is_none() {
        board.seek(board.after_line(true));
        let frame = board.frame();
        let stack = frame.panels.into_iter().find(|panel| panel.id == "stack").unwrap();
        let Body::Entries { entries, before, after, .. } = stack.body else { panic!() };
        let depth = (entries.len() as u64 + before + after).to_string();
        let counter = frame.counters.iter().find(|counter| counter.label.0.contains("stack"));
        assert_eq!(counter.unwrap().value.to_string(), depth);
    }
}

#[test]
fn a_dot_in_a_folders_name_does_not_make_it_a_page() {
    let link: Link = "#v1/maze?algo=bfs".parse().unwrap();
    for base in ["https://example.edu/~j.smith", "https://example.edu/~j.smith/index.html"] {
        let snippet = Embed::new(base, &link, "").unwrap().snippet(Snippet::Element);
        assert!(snippet.contains("\"https://example.edu/~j.smith/stepboard.js\""), "{snippet}");
    }
}

#[test]
fn marks_keep_ids_as_text_and_refuse_a_flood_of_codes() {
    let exercise = after("maze?algo=bfs", "").set_exercise(&Options::default()).unwrap();
    let mut marking = Marking::default();
    for id in ["1e5", "3-4", "2024001"] {
        marking.add(&exercise, "", exercise.attempt(id).unwrap().code().as_bytes());
    }
    marking.add(&exercise, "flood", "SB1- ".repeat(800_000).as_bytes());
    let csv = marking.csv(Lang::En);
    let ids: Vec<&str> = csv.lines().skip(1).map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(ids, ["'1e5", "'3-4", "2024001", ""]);
    assert!(csv.contains("up to 10,000"), "{csv}");
}
