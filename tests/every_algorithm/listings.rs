//! Each real program is compiled and run, and must print what our own algorithm does.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use stepboard::board::{Board, KINDS, kind};
use stepboard::panel::Body;
use stepboard::puzzle::Options;
use stepboard::source::Source;
use stepboard::trace::{Field, Record};

use crate::common;

const LANGUAGES: [&str; 4] = ["python", "java", "cpp", "c"];

const MARSH: &str = "S..9....\n.#.93.#.\n.#..5#..\n..#...9.\n#..2#..G\nG#......";
const SEALED: &str = "S..#.\n.#.#.\n...#G";
const ROOM: &str = "S..\n.#.\n...\n..G";
const STORE: &str = "#######\n#@ $ .#\n# ### #\n#  $ .#\n#######";
const ATTACK: &str = "size=7 black=b4,c4,d4,c3,e5 white=a4,d3,d5,c5";
const NOUGHTS: &str = "size=3 connect=3 moves=a1,b2,c3 depth=all breadth=all";

/// The puzzle, its board (or none for the classroom's), and its options.
fn cases() -> Vec<(&'static str, &'static str, String)> {
    let mut cases = Vec::new();
    let mut add = |puzzle, algorithms: &str, board, options: &str| {
        let named = |name| (puzzle, board, format!("algo={name} {options}"));
        cases.extend(algorithms.split(' ').map(named));
    };
    add("maze", "dfs ball backtrack bfs dijkstra astar", "", "");
    add("maze", "dfs ball backtrack bfs dijkstra", SEALED, "order=ULDR diagonal=true");
    add("maze", "backtrack", ROOM, "all-paths=true");
    add("maze", "bfs", MARSH, "diagonal=true corners=squeeze");
    add("maze", "dijkstra astar", MARSH, "diagonal=true corners=cut order=DRUL");
    add("maze", "astar", MARSH, "heuristic=euclidean weight=1.25 ties=newest");
    add("maze", "astar", MARSH, "heuristic=chebyshev ties=far");
    add("sokoban", "walk", "", "");
    add("sokoban", "walk", STORE, "to=3,2");
    add("sokoban", "walk", STORE, "to=1,5");
    add("gobang", "save load", "", "");
    add("gobang", "save load alphabeta", "", ATTACK);
    add("gobang", "minimax", "", "depth=2");
    add("gobang", "alphabeta", "", "size=5 connect=4 moves=c3,b2 ordering=true");
    add("gobang", "minimax alphabeta", "", NOUGHTS);
    add("gobang", "alphabeta", "", "tree=((3,12,8),(2,(4,-1),6),(14,5,2)) turn=white");
    add("hanoi", "recursive stack", "", "");
    add("hanoi", "recursive stack", "", "start=BBBB goal=AAAA");
    cases
}

fn open(puzzle: &str, board: &str, options: &str) -> Board {
    let pairs = options.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    let options = pairs.fold(Options::default(), |all, (name, value)| all.with(name, value));
    let source = (!board.is_empty()).then(|| Source::from_bytes(board.as_bytes()).unwrap());
    Board::from_source(kind(puzzle).unwrap(), source.as_ref(), &options).unwrap()
}

struct Program {
    name: String,
    board: Board,
    text: String,
}

/// The program of each case that has one in `language`; none if `tool` is not installed.
fn programs(language: &str, tool: &str) -> Vec<Program> {
    if Command::new(tool).arg("--version").output().is_err() {
        // The harness hides `eprintln!` of a test that passes.
        let note = format!("skipped the {language} listings: {tool} is not installed\n");
        std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes()).unwrap();
        return Vec::new();
    }
    let in_c = ["dfs", "ball", "walk", "save", "load", "recursive"];
    let program = |(puzzle, board, options): (_, _, String)| {
        let (name, board) =
            (format!("{language} {puzzle} {options}"), open(puzzle, board, &options));
        let is_written = language != "c" || in_c.contains(&board.algorithm());
        is_written.then(|| Program { text: board.code(language).unwrap(), name, board })
    };
    cases().into_iter().filter_map(program).collect()
}

fn folder(language: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("listings").join(language);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

fn write(path: PathBuf, text: &str) -> PathBuf {
    std::fs::write(&path, text).unwrap();
    path
}

fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The line that a program prints for this step of ours, if it prints one.
fn line_of(puzzle: &str, record: &Record) -> Option<String> {
    let field = |name| match record.field(name)? {
        Field::Cell(cell) => Some(format!("({}, {})", cell.row, cell.col)),
        Field::Integer(number) => Some(number.to_string()),
        Field::Word(word) => Some(word.clone()),
        _ => None,
    };
    Some(match (puzzle, record.action) {
        ("maze", action) => format!("{action} {}", field("cell")?),
        ("hanoi", _) => {
            format!("Move disc {} from {} to {}", field("disc")?, field("from")?, field("to")?)
        }
        ("gobang", "return") => {
            format!("{} {}", field("point").or(field("node"))?, field("value")?)
        }
        _ => return None,
    })
}

impl Program {
    /// Check accepts several printouts, so where a program prints its steps they are compared too.
    fn must_match(&self, output: &str) {
        let Self { name, board, .. } = self;
        let puzzle = board.kind().name;
        let records = board.run().unwrap().trace(1).map(|step| step.record);
        let ours: Vec<_> = records.filter_map(|record| line_of(puzzle, &record)).collect();
        if !["walk", "save", "load"].contains(&board.algorithm()) {
            let mut theirs: Vec<_> = output.lines().map(str::trim).collect();
            let total = (puzzle != "hanoi").then(|| theirs.pop().unwrap());
            assert_eq!(theirs, ours, "{name}");
            if let Some(maze) = board.puzzle_as::<stepboard::maze::MazePuzzle>() {
                let found =
                    stepboard::maze::search::solve(board.algorithm(), maze.maze(), maze.settings());
                let found = found.unwrap();
                let expected = match found.paths {
                    Some(paths) => format!("Total paths: {paths}"),
                    None if found.path.is_empty() => "No path".into(),
                    None => format!("Path length: {}", found.moves()),
                };
                assert_eq!(total, Some(&*expected), "{name}");
            }
        }
        let verdict = board.compare_trace(&Source::from_bytes(output.as_bytes()).unwrap());
        assert!(verdict.as_ref().is_ok_and(|it| it.matches()), "{name}: {verdict:?}\n{output}");
    }
}

#[test]
fn python_programs_print_our_steps() {
    for program in programs("python", "python3") {
        let file = write(folder("python").join("main.py"), &program.text);
        program.must_match(&printed(Command::new("python3").arg(file)));
    }
}

#[test]
fn java_programs_print_our_steps() {
    let (programs, folder) = (programs("java", "javac"), folder("java"));
    if programs.is_empty() {
        return;
    }
    // Each gets a package, so that one compiler and one machine do for them all.
    let (mut files, mut calls) = (Vec::new(), String::new());
    for (index, program) in programs.iter().enumerate() {
        let package = folder.join(format!("p{index}"));
        std::fs::create_dir_all(&package).unwrap();
        files.push(write(package.join("Main.java"), &format!("package p{index};{}", program.text)));
        calls += &format!("p{index}.Main.main(args); System.out.print('~');");
    }
    let all = format!("class All {{ public static void main(String[] args) {{ {calls} }} }}");
    files.push(write(folder.join("All.java"), &all));
    printed(Command::new("javac").args(["--release", "8", "-d"]).arg(&folder).args(files));
    let output = printed(Command::new("java").arg("-cp").arg(&folder).arg("All"));
    assert_eq!(output.matches('~').count(), programs.len());
    for (program, output) in programs.iter().zip(output.split('~')) {
        program.must_match(output);
    }
}

#[test]
fn cpp_programs_print_our_steps() {
    let (programs, folder) = (programs("cpp", "g++"), folder("cpp"));
    if programs.is_empty() {
        return;
    }
    // Most of the time would go on the headers, so each gets a namespace in one file.
    let (mut headers, mut bodies, mut calls) = (String::new(), String::new(), String::new());
    for (index, program) in programs.iter().enumerate() {
        let (includes, body) = program.text.split_once("using namespace std;").unwrap();
        headers += includes;
        bodies += &format!("namespace p{index} {{ {} }}\n", body.replace("int main", "void run"));
        calls += &format!("p{index}::run(); cout << '~';");
    }
    let all = format!("{headers}using namespace std;\n{bodies}int main() {{ {calls} }}");
    let output = compiled("g++", "-std=c++11", write(folder.join("all.cpp"), &all));
    assert_eq!(output.matches('~').count(), programs.len());
    for (program, output) in programs.iter().zip(output.split('~')) {
        program.must_match(output);
    }
}

/// That one file would hide a header that a program lacks, or a name that clashes with one in `std`.
#[test]
fn each_cpp_program_compiles_alone() {
    let mut seen = BTreeSet::new();
    for program in programs("cpp", "g++") {
        if seen.insert(program.board.algorithm()) {
            let file = write(folder("cpp").join("alone.cpp"), &program.text);
            printed(Command::new("g++").args(["-std=c++17", "-fsyntax-only"]).arg(file));
        }
    }
}

#[test]
fn c_programs_print_our_steps() {
    for program in programs("c", "gcc") {
        let file = write(folder("c").join("main.c"), &program.text);
        program.must_match(&compiled("gcc", "-std=c99", file));
    }
}

fn compiled(compiler: &str, standard: &str, file: PathBuf) -> String {
    let binary = file.with_extension("exe");
    let flags = [standard, "-O0", "-Wall", "-Werror", "-o"];
    printed(Command::new(compiler).args(flags).arg(&binary).arg(file));
    printed(&mut Command::new(binary))
}

#[test]
fn every_program_has_two_cases_and_lights_with_its_pseudocode() {
    let boards: Vec<_> =
        cases().iter().map(|(puzzle, board, it)| open(puzzle, board, it)).collect();
    for kind in KINDS {
        for about in (kind.algorithms)() {
            let open = |more: &str| open(kind.name, "", &format!("algo={} {more}", about.name));
            let is_case = |it: &&Board| it.kind().name == kind.name && it.algorithm() == about.name;
            for language in LANGUAGES.into_iter().filter(|language| open("").code(language).is_ok())
            {
                assert!(boards.iter().filter(is_case).count() > 1, "{} is not run", about.name);
                lights_in_step(open(""), open(&format!("code={language}")), language);
            }
        }
    }
}

/// Each line of pseudocode that runs lights lines of the program that no other lights.
fn lights_in_step(plain: Board, mut real: Board, language: &str) {
    let name = format!("{} in {language}", plain.algorithm());
    let mut timeline = stepboard::trace::Timeline::new(plain.run().unwrap());
    let (mut seen, mut lit_so_far) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..1000 {
        if let Body::Code { lit: Some(line), .. } = timeline.frame().panels[0].body
            && seen.insert(line)
        {
            real.seek(timeline.position());
            let Body::Source { text, lit, .. } = real.frame().panels.swap_remove(0).body else {
                panic!("{name}: no program is shown");
            };
            assert_eq!(text, plain.code(language).unwrap(), "{name}");
            assert!(!lit.is_empty(), "{name}: line {} lights nothing", line + 1);
            assert!(lit.into_iter().all(|line| lit_so_far.insert(line)), "{name}");
        }
        if timeline.outcome().is_some() {
            break;
        }
        timeline.seek(timeline.next_line());
    }
    assert!(seen.len() > 2, "{name}");
}

#[test]
fn what_is_beyond_a_program_is_said() {
    let wide = format!("S{}G\n{}", ".".repeat(63), ".".repeat(65));
    for (puzzle, board, options, why) in [
        ("maze", "", "visit-all=true", "first goal"),
        ("maze", "+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+", "", "thin walls"),
        ("maze", &wide, "", "up to 64 rows"),
        ("gobang", "", "algo=minimax rule=renju", "freestyle"),
        ("hanoi", "", "pegs=4", "three pegs"),
    ] {
        let board = open(puzzle, board, &format!("{options} code=java"));
        let error = board.code("java").unwrap_err();
        assert!(error.to_string().contains(why), "{error}");
        assert_eq!(board.frame().panels[0].body, Body::Prose { paragraphs: vec![error.text()] });
    }
}

#[test]
fn the_option_travels_in_a_link_and_is_dropped_for_the_pseudocode() {
    let mut board = Board::from_link(&open("maze", "", "code=c").link().to_string()).unwrap();
    assert!(matches!(board.frame().panels[0].body, Body::Source { .. }));
    board.configure(&Options::default().with("algo", "bfs")).unwrap();
    assert!(matches!(board.frame().panels[0].body, Body::Code { .. }), "bfs is not written in C");
    assert!(board.configure(&Options::default().with("code", "cobol")).is_err());
    board.configure(&Options::default().with("code", "pseudocode")).unwrap();
    assert!(!board.link().to_string().contains("code="));
}

#[test]
fn an_exercise_without_hints_shows_no_program() {
    for (more, is_shown) in [(&[][..], true), (&["--no-hints"][..], false)] {
        let link = common::stdout(&[&["maze", "exercise"], more].concat(), "");
        let mut board = Board::from_link(&format!("{}&code=python", link.trim())).unwrap();
        board.start_exercise("Ada", None).unwrap();
        let is_program =
            |panel: &stepboard::panel::Panel| matches!(panel.body, Body::Source { .. });
        assert_eq!(board.frame().panels.iter().any(is_program), is_shown);
    }
}

#[test]
fn the_command_prints_a_program_or_names_those_that_have_one() {
    let program = common::stdout(&["hanoi", "code", "--discs", "5", "--language", "java"], "");
    assert!(program.contains("public class Main") && program.contains("DISCS = 5;"));
    let refusal = common::refusal(&["maze", "code", "--algo", "bfs", "--language", "c"], "");
    assert!(refusal.contains("no C program") && refusal.contains("ball"), "{refusal}");
}

#[test]
fn check_finds_where_a_search_of_a_tree_differs() {
    let board = open("gobang", "", "algo=alphabeta tree=((3,12),(2,4))");
    let differs = |printed: &str| {
        let verdict = board.compare_trace(&Source::from_bytes(printed.as_bytes()).unwrap());
        verdict.unwrap().difference.map(|it| (it.index, it.ours.unwrap_or_default()))
    };
    assert_eq!(differs("The best value is 3"), None);
    assert_eq!(differs("Value: 4"), Some((1, "3".into())));
    assert_eq!(differs("L1 3\nL2 12\nB 3\nL3 2\nC 2"), None);
    assert_eq!(differs("L1 3\nL2 12\nB 3\nL3 2\nL4 4\nC 2"), Some((5, "C 2".into())));
}
