//! Boards to start from.

use super::puzzle::Gobang;
use super::{Game, Position, Rule, Stone};
use crate::grid::Cell;
use crate::puzzle::{Example, Mode, Options, Puzzle};
use crate::text::Phrase;

const OPENING: &str = "h8 i9 i7 g9 h9 h7 j8 g8";
const TIC_TAC_TOE: &[(&str, &str)] =
    &[("size", "3"), ("connect", "3"), ("depth", "all"), ("breadth", "all")];

const fn example(
    title: Phrase,
    algorithm: &'static str,
    mode: Mode,
    make: fn() -> Box<dyn Puzzle>,
) -> Example {
    Example { title, algorithm, mode, make }
}

pub const EXAMPLES: &[Example] = &[
    example(phrase!("Classroom: two stones"), "save", Mode::Watch, || Box::new(classroom())),
    example(phrase!("Play the computer"), "alphabeta", Mode::Play, || {
        with(&[("moves", ""), ("computer", "white")])
    }),
    example(phrase!("Two players"), "five", Mode::Play, || with(&[("moves", "")])),
    example(phrase!("Is it five?"), "five", Mode::Watch, || {
        with(&[("size", "11"), ("moves", "f6 f7 e5 e7 g7 d7 c7 g6 d4 c3 g5 f5 h8")])
    }),
    example(phrase!("Looking three moves ahead"), "alphabeta", Mode::Watch, || {
        with(&[("moves", OPENING)])
    }),
    example(phrase!("Choosing by random games"), "mcts", Mode::Watch, || {
        with(&[("size", "9"), ("moves", "e5 e6 d4 f6 d6 f4")])
    }),
    example(phrase!("Black wins by fours"), "vcf", Mode::Watch, || {
        with(&[
            ("black", "e6 e10 f5 f8 g7 g10 g11 h9 j11 k6"),
            ("white", "e7 f7 i6 i8 i9 j7 j9 k5 k8 k9"),
        ])
    }),
    example(phrase!("Renju: forbidden or not?"), "vcf", Mode::Play, || {
        with(&[
            ("rule", "renju"),
            ("black", "c12 d12 e11 e10 j13 k13 l13 m12 m11 m10 f4 g4 h5 h6 c4 k4"),
            ("white", "i13 m9 c9 d8 g10 h10 i9 j7 k8 l6 m5 e6 d6 g12 j2 n7"),
        ])
    }),
    example(phrase!("Tic-tac-toe"), "alphabeta", Mode::Play, || {
        with(&[TIC_TAC_TOE, &[("moves", ""), ("computer", "white")]].concat())
    }),
    example(phrase!("Tic-tac-toe, searched to the end"), "minimax", Mode::Watch, || {
        with(&[TIC_TAC_TOE, &[("moves", "b2 b3 a3 c1 c3 a1")]].concat())
    }),
    example(phrase!("A tree from an exercise sheet"), "alphabeta", Mode::Watch, || {
        with(&[("tree", "((3,12,8),(2,4,6),(14,5,2))")])
    }),
];

pub(super) fn classroom() -> Gobang {
    let mut board = Position::new(11, Rule::default()).expect("11 is a board size");
    board.set(Cell::new(1, 2), Some(Stone::Black));
    board.set(Cell::new(2, 3), Some(Stone::White));
    Gobang::example(Game::from_stones(board))
}

fn with(options: &[(&str, &str)]) -> Box<dyn Puzzle> {
    let options =
        options.iter().fold(Options::default(), |all, (name, value)| all.with(name, value));
    let mut gobang = classroom();
    gobang.configure(&options).expect("the examples are legal");
    Box::new(gobang)
}
