//! Prints the snapshot of this commit, which `cargo test --test released` holds later ones to.

#[path = "../observe.rs"]
mod observe;

use std::collections::HashSet;

use observe::{Facts, Sample, Stored};
use stepboard::board::{Board, KINDS, kind};
use stepboard::puzzle::{Next, Options};
use stepboard::source::Source;
use stepboard::trace::Form;

/// A puzzle, one of its examples, algorithms, and the options to run each of them with.
const VARIATIONS: &[(&str, usize, &str, &[&str])] = &[
    ("maze", 3, "dfs ball backtrack bfs bibfs iddfs dead-end-fill", &["order=ULDR&diagonal=true"]),
    ("maze", 0, "dfs ball backtrack bfs bibfs dijkstra astar wall-follower", &["order=DRUL"]),
    ("maze", 0, "dfs bfs bibfs astar biastar idastar jps", &["goal=1,1", "goal=8,1;7,2&start=9,1"]),
    ("maze", 0, "backtrack", &["all-paths=true"]),
    ("maze", 3, "bfs dijkstra astar jps tour", &["diagonal=true", "diagonal=true&corners=cut"]),
    ("maze", 3, "bfs astar jps", &["diagonal=true&corners=squeeze"]),
    ("maze", 3, "greedy astar biastar jps", &["ties=far", "ties=oldest", "ties=newest"]),
    ("maze", 3, "astar biastar idastar jps", &["weight=2.5", "heuristic=euclidean&diagonal=true"]),
    ("maze", 3, "greedy astar", &["heuristic=zero", "heuristic=chebyshev", "heuristic=octile"]),
    ("maze", 0, "bfs", &["visit-all=true&goal=8,1;7,2"]),
    ("maze", 3, "backtracker prim kruskal wilson eller division", &["size=10x12&seed=7&loops=30"]),
    ("sokoban", 0, "walk", &["to=5,7", "to=0,0"]),
    (
        "sokoban",
        3,
        "bfs astar idastar",
        &["prune=none", "prune=dead,repeats", "prune=freeze,matching"],
    ),
    ("gobang", 0, "minimax alphabeta", &["depth=2&breadth=6", "depth=4&breadth=2&rule=renju"]),
    ("gobang", 0, "alphabeta", &["ordering=true", "size=9&moves=e5+d4+e4+e6&rule=standard"]),
    ("gobang", 0, "mcts", &["playouts=12&seed=5&breadth=3"]),
    (
        "gobang",
        0,
        "save load five vcf",
        &["size=9&black=c3+d4+e5+g5+g6&white=b2+a9+c9+e9&turn=black"],
    ),
    (
        "hanoi",
        0,
        "recursive stack iterative binary",
        &["discs=0", "discs=6&goal=BBBBBB", "discs=64"],
    ),
    ("hanoi", 0, "recursive shortest search", &["variant=linear", "variant=cyclic&start=BCA"]),
    ("hanoi", 0, "recursive frame-stewart search", &["pegs=4&discs=5", "pegs=6&discs=5"]),
];

/// Files that no example is like: two with no solution, and small terrain.
const FILES: &[(&str, &str)] = &[
    ("maze", "S..#...\n.#.#.#.\n...#..G\n"),
    ("maze", "S.3..\n.#9#.\n.2.5G\n"),
    ("sokoban", "######\n#$ @.#\n# $ .#\n######\n"),
];

const STUDENTS: [&str; 3] = ["20240001", "Ada  Lovelace", "张伟 01"];

fn main() {
    for stored in runs().into_iter().chain(places()).chain(exercises()) {
        let facts = stored.observe().unwrap_or_else(|error| panic!("{stored:?}: {error}"));
        println!("{}", serde_json::to_string(&Sample { stored, facts }).unwrap());
    }
}

fn link(board: &Board) -> String {
    board.link().to_string()
}

fn options(query: &str) -> Options {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    pairs.fold(Options::default(), |all, (name, value)| all.with(name, &value.replace('+', " ")))
}

fn with(board: &Board, query: &str) -> Board {
    let mut board = Board::from_link(&link(board)).unwrap();
    board.configure(&options(query)).unwrap_or_else(|error| panic!("{query}: {error}"));
    board
}

/// Every example of every puzzle.
fn examples() -> impl Iterator<Item = Board> {
    KINDS.iter().flat_map(|&kind| {
        (0..kind.examples.len()).map(move |index| {
            let mut board = Board::new(kind);
            board.open_example(index).unwrap();
            board
        })
    })
}

/// `board` under each algorithm that can run on it.
fn under_each_algorithm(board: &Board) -> Vec<Board> {
    let algorithms = (board.kind().algorithms)().into_iter();
    let boards = algorithms.map(|about| with(board, &format!("algo={}&mode=watch", about.name)));
    boards.filter(|board| board.run().is_ok()).collect()
}

fn runs() -> Vec<Stored> {
    let files = FILES.iter().map(|(puzzle, text)| {
        let (kind, source) = (kind(puzzle), Source::from_text(text));
        Board::from_source(kind.unwrap(), Some(&source), &Options::default()).unwrap()
    });
    let mut boards: Vec<Board> =
        examples().chain(files).flat_map(|board| under_each_algorithm(&board)).collect();
    for (puzzle, example, algorithms, queries) in VARIATIONS {
        let mut base = Board::new(kind(puzzle).unwrap());
        base.open_example(*example).unwrap();
        for algorithm in algorithms.split(' ') {
            let vary = |query| with(&base, &format!("algo={algorithm}&mode=watch&{query}"));
            boards.extend(queries.iter().map(vary).filter(|board| board.run().is_ok()));
        }
    }
    // Many boards give a generator the same run.
    let mut seen = HashSet::new();
    let runs = boards.iter().map(|board| Stored::Run { link: link(board) });
    runs.filter(|run| seen.insert(run.observe().map(without_board).unwrap())).collect()
}

fn without_board(mut facts: Facts) -> Facts {
    facts.remove("board");
    facts
}

/// `board` with about half of its solution played.
fn half_played(board: &Board) -> Option<Board> {
    let mut puzzle = board.puzzle().duplicate();
    let solution = puzzle.solution()?;
    let mut halves = (solution.len() / 2..solution.len()).filter_map(|end| solution.get(..end));
    halves.find(|moves| puzzle.replay(moves).is_ok())?;
    Some(Board::of(puzzle))
}

fn places() -> Vec<Stored> {
    let mut links = Vec::new();
    for board in examples() {
        links.extend([link(&board), link(&with(&board, "mode=watch&step=7&line=1"))]);
        links.extend(half_played(&board).map(|played| link(&with(&played, "mode=play"))));
    }
    let typed = [
        "#v1/maze?algo=bfs&mode=compare&compare=dfs,astar&step=15",
        "#v1/maze?algo=bfs&mode=edit",
        "#v1/maze?algo=dfs&mode=predict&step=4",
        "#v1/hanoi?discs=64&step=9223372036854775808",
        "#v1/hanoi?algo=frame-stewart&discs=40&pegs=5&step=300",
        "#v1/gobang?moves=h8+i9+h9+h10&rule=renju&mode=play",
    ];
    links.extend(typed.map(str::to_owned));
    links.into_iter().map(|link| Stored::Place { link }).collect()
}

fn exercises() -> Vec<Stored> {
    let mut stored = Vec::new();
    let mut set_already = HashSet::new();
    let predict = "title=第 1 题&instructions=Go on.&from=2&questions=5&personal=true";
    for example in examples() {
        for board in under_each_algorithm(&example) {
            let name = (board.kind().name, board.algorithm());
            let is_wanted =
                board.algorithm() == example.algorithm() || !set_already.contains(&name);
            if is_wanted && set(&board, predict, &mut stored) {
                set_already.insert(name);
            }
        }
        set(&example, "task=solve&hints=false", &mut stored);
    }
    for kind in KINDS {
        set(&Board::new(kind), "task=solve&personal=true", &mut stored);
        set(&Board::new(kind), "questions=12", &mut stored);
    }
    stored
}

/// Sets an exercise on `board`, if it has one to give, and has students do it.
fn set(board: &Board, query: &str, stored: &mut Vec<Stored>) -> bool {
    let Ok(exercise) = board.set_exercise(&options(query)) else { return false };
    let link = exercise.link().to_string();
    let students = if query.contains("personal") { &STUDENTS[..] } else { &STUDENTS[..1] };
    for student in students {
        stored.push(Stored::Exercise { link: link.clone(), student: (*student).to_owned() });
    }

    let mut page = Board::from_link(&link).unwrap();
    let student = students[stored.len() % students.len()];
    page.start_exercise(student, None).unwrap();
    let mut attempt = exercise.attempt(student).unwrap();
    let mut previous = None;
    while let Some(question) = attempt.quiz().and_then(|quiz| quiz.question()).cloned() {
        let careless = match question.form {
            Form::Choice(choices) => Some(choices[0].0.clone()),
            _ => previous.replace(question.answer.clone()),
        };
        let slip = careless.filter(|_| attempt.score().answered % 2 == 1);
        if slip.is_none_or(|answer| attempt.answer(&answer).is_err()) {
            attempt.answer(&question.answer).unwrap();
        }
    }
    if let Some(moves) = attempt.quiz().is_none().then(|| page.puzzle().solution()).flatten() {
        attempt.answer(&moves).unwrap();
    }
    stored.push(Stored::HandIn { link: link.clone(), code: attempt.code() });

    if !query.contains("personal") {
        let mut page = Board::from_link(&link).unwrap();
        page.start_exercise(student, Some(&attempt.code())).unwrap();
        let kept = page.take_requests().into_iter().filter_map(|request| match request {
            Next::Keep(key, Some(value)) => Some((key, value)),
            _ => None,
        });
        stored.push(Stored::Kept { link, kept: kept.collect() });
    }
    true
}
