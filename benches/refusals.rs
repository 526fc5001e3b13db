//! How long the command line takes to refuse input past each limit, with its memory capped at 1 GB.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

const SLOWEST_SECONDS: f64 = 1.0;
const MB: usize = 1 << 20;

/// What is too much; the arguments, which the file follows; the file; what the refusal must say.
type Case = (&'static str, &'static str, fn() -> String, &'static str);

/// As many copies of `piece` as make `megabytes`.
fn filled(piece: &str, megabytes: usize) -> String {
    piece.repeat(megabytes * MB / piece.len())
}

fn rows(row: &str, count: usize) -> String {
    format!("{row}\n").repeat(count)
}

fn array(count: usize, cols: usize) -> String {
    format!("int[][] maze = {{\n{}}};", rows(&format!("{{{}}},", "0, ".repeat(cols)), count))
}

const LEVEL: &str = "#####\n#@$.#\n#####\n\n";

#[rustfmt::skip]
const CASES: &[Case] = &[
    ("any file", "maze solve", || filled("#", 81), "80 MB"),
    ("maze, one long line", "maze solve", || filled("#.", 79), "4096"),
    ("maze, one long line of fields", "maze solve", || filled("0,1,", 79), "4096"),
    ("maze, one long line of code", "maze solve", || format!("[{}]", filled("0, ", 79)), "4096"),
    ("maze, many short lines", "maze solve", || filled("#.\r\n", 79), "4096"),
    ("maze, a row too many", "maze solve", || rows(&".".repeat(4096), 4097), "4096"),
    ("maze, a column too many", "maze solve", || rows(&".".repeat(4097), 4096), "4096"),
    ("maze as CSV, a row too many", "maze solve", || rows(&format!("{}0\r", "0,".repeat(4095)), 4097), "4096"),
    ("maze as code, a row too many", "maze solve", || array(4097, 4096), "4096"),
    ("maze with thin walls", "maze solve", || rows(&format!("{}+\n|", "+-".repeat(4096)), 4099), "4096"),
    ("maze, a Moving AI header", "maze solve", || "type octile\nheight 60000\nwidth 60000\nmap\n.".into(), "4096"),
    ("maze trace", "maze check --trace", || filled("(1, 2)\n", 79), "100,000"),
    ("source code, nested", "maze solve", || format!("int m[][] = {}", filled("{", 79)), "too deeply"),
    ("Sokoban file", "sokoban list", || filled(LEVEL, 79), "16 MB"),
    ("Sokoban levels", "sokoban list", || filled(LEVEL, 15), "50,000"),
    ("Sokoban board", "sokoban list", || format!("#@$.#\n{}", filled("#  ##\n", 15)), "128"),
    ("Sokoban run length", "sokoban list", || "999999999(999999999#)|#@$.#|5#".into(), "128"),
    ("Sokoban moves", "sokoban check --trace", || filled("lr", 15), "1,000,000"),
    ("Sokoban moves, run-length", "sokoban check --trace", || "99999(99999(lr))".into(), "1,000,000"),
    ("Sokoban moves in words", "sokoban check --trace", || filled("up down\n", 15), "1,000,000"),
    ("gobang file", "gobang judge", || filled("h8i9\n", 79), "2 MB"),
    ("gobang games", "gobang judge", || rows("h8i9j10", 200_000), "5000"),
    ("gobang board", "gobang judge", || "60000 60000 1\n1 1 1\n".into(), "20"),
    ("gobang search, printed", "gobang check --algo alphabeta --trace", || filled("h8 3\n", 79), "2 MB"),
    ("Hanoi file", "hanoi solve", || filled("a word ", 79), "32 MB"),
    ("Hanoi moves", "hanoi solve", || filled("A->B\nB->A\n", 31), "1,048,576"),
    ("Hanoi moves in words", "hanoi solve", || filled("move disc 1 from A to C\r\n", 31), "1,048,576"),
    ("Hanoi moves on one line", "hanoi solve", || filled("AB BA ", 31), "1,048,576"),
    ("Hanoi printout", "hanoi check --trace", || filled("move disc 1 from A to C\n", 31), "1,048,576"),
    ("Hanoi discs", "hanoi solve", || "discs: 65".into(), "64"),
    ("link", "maze solve", || format!("#v1/maze?has=board&board={}", filled("A", 79)), "28 MB"),
    ("lesson", "lesson --worksheet /dev/null", || filled("A word.\n", 79), "1 MB"),
    ("lesson's boards", "lesson --worksheet /dev/null", || rows("```stepboard\npuzzle=\"maze\"\n```", 20_000), "100 boards"),
];

fn main() -> std::io::Result<ExitCode> {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("too-much.txt");
    let mut all_met = true;
    for &(name, arguments, make, limit) in CASES {
        std::fs::write(&file, make())?;
        let began = Instant::now();
        let output = Command::new("sh")
            .args(["-c", "ulimit -v 1048576; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_stepboard")])
            .args(arguments.split(' '))
            .arg(&file)
            .output()?;
        let seconds = began.elapsed().as_secs_f64();
        let said = String::from_utf8_lossy(&output.stderr);
        let is_refused = output.status.code() == Some(2) && said.contains(limit);
        let verdict = match (is_refused, seconds < SLOWEST_SECONDS) {
            (true, true) => "ok".into(),
            (true, false) => "MISSED".into(),
            (false, _) => format!("NOT REFUSED with “{limit}”: {said:.200}"),
        };
        all_met &= verdict == "ok";
        println!("{name:<32} {seconds:.2} s (target {SLOWEST_SECONDS} s) {verdict}");
    }
    std::fs::remove_file(&file)?;
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
