//! Check reads a program's output as it is really printed, and still finds what is wrong in it.

mod gobang;
mod hanoi;
mod maze;
mod sokoban;

use stepboard::board::{Board, kind};
use stepboard::puzzle::{Options, Verdict};
use stepboard::source::Source;

/// What consoles and programs put before and after an answer.
const SURROUNDINGS: [(&str, &str); 5] = [
    ("", ""),
    ("请输入规模：3\n结果如下：\n", "\n一共 7 步\n\n进程已结束，退出代码为 0"),
    (
        "D:\\jdk1.8\\bin\\java.exe -Dfile.encoding=UTF-8 Main\nHow many?\n3\n",
        "\nTook 0.52 s\nProcess returned 0 (0x0)   execution time : 1.2 s\nPress any key to continue.",
    ),
    ("$ python3 lab2.py\n=====\nIt was a hard one (2 tries, 3 hints)\n", "\n[Finished in 0.1s]"),
    ("Run on 2024-05-06\nEnter n: ", "\n0.003"),
];

fn surrounded(answer: &str) -> impl Iterator<Item = String> {
    SURROUNDINGS.into_iter().map(move |(before, after)| format!("{before}{answer}{after}"))
}

/// One way in which a program prints a `T`.
type Printer<'a, T> = &'a dyn Fn(&T) -> String;

fn board(puzzle: &str, file: Option<&str>, options: &[(&str, &str)]) -> Board {
    let options = options.iter().fold(Options::default(), |all, (name, it)| all.with(name, it));
    Board::from_source(kind(puzzle).unwrap(), file.map(Source::from_text).as_ref(), &options)
        .unwrap()
}

#[track_caller]
fn check(board: &Board, printed: &str) -> Verdict {
    let verdict = board.compare_trace(&Source::from_text(printed));
    verdict.unwrap_or_else(|error| panic!("{error}\n{printed}"))
}

fn refusal(board: &Board, printed: &str) -> String {
    board.compare_trace(&Source::from_text(printed)).unwrap_err().to_string()
}

#[track_caller]
fn assert_matches(board: &Board, answer: &str) {
    for printed in surrounded(answer) {
        let verdict = check(board, &printed);
        assert!(verdict.matches(), "{printed}\n{verdict:?}");
    }
}

fn variants(verdict: &Verdict) -> Vec<&str> {
    verdict.variants.iter().map(|(name, _)| name.as_str()).collect()
}

fn joined<T>(items: &[T], between: &str, spell: impl Fn(usize, &T) -> String) -> String {
    let spelt: Vec<_> = items.iter().enumerate().map(|(index, item)| spell(index, item)).collect();
    spelt.join(between)
}

/// `items` with one of them lost, doubled, or swapped with the next, if that changes them.
fn mutations<T: Clone + PartialEq>(items: &[T], seed: u64) -> Vec<Vec<T>> {
    let mut rng = stepboard::rng::Rng::new(seed);
    let mut changed = Vec::new();
    for kind in 0..6 {
        let (mut items, at) = (items.to_vec(), 1 + rng.below(items.len() as u32 - 2) as usize);
        match kind % 3 {
            0 => drop(items.remove(at)),
            1 => items.insert(at, items[at].clone()),
            _ => items.swap(at, at + 1),
        }
        changed.push(items);
    }
    changed.retain(|it| it != items);
    changed
}
