//! A match between `stepboard gobang brain` and another Gomocup program, on 15×15.
//!
//! Each opening is played with both colours, one game at a time. A late move is counted but still
//! played, and a game that the opponent forfeits is left out, so only play earns points.

mod player;
mod tally;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use stepboard::gobang::{Position, Rule, Stone};
use stepboard::grid::Cell;

use player::Player;
use tally::Tally;

const SIZE: u16 = 15;
const FIGRID: &str = "pbrain-figrid";
const INSTALL_FIGRID: &str = "cargo install figrid-board --version 1.2.0 \
    --features embed-weights,codebook-eval --bin pbrain-figrid";
const NAMES: [&str; 2] = ["stepboard", "opponent"];

#[derive(Parser)]
struct Arguments {
    /// The other program.
    #[arg(long, default_value = FIGRID)]
    opponent: PathBuf,
    /// Another build of stepboard to measure.
    #[arg(long, default_value = env!("CARGO_BIN_EXE_stepboard"))]
    engine: PathBuf,
    /// freestyle, standard or renju.
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// Milliseconds a move.
    #[arg(long, default_value_t = 1000)]
    time: u64,
    /// A file with an opening on each line, such as h8i9g7; otherwise the corpus's.
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Stop after this many games.
    #[arg(long)]
    games: Option<usize>,
    /// Passed by `cargo bench`.
    #[arg(long, hide = true)]
    bench: bool,
}

/// How one program has kept to the clock and the protocol.
#[derive(Default)]
struct Conduct {
    moves: u32,
    time: Duration,
    late: u32,
    slowest: Duration,
    forfeits: u32,
}

enum Ending {
    Won { by: usize },
    Drawn,
    Forfeited { by: usize, why: anyhow::Error },
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let corpus =
        || Some(Path::new(&std::env::var_os("STEPBOARD_CORPUS")?).join("gobang/openings.txt"));
    let Some(path) = arguments.openings.clone().or_else(corpus) else {
        println!("Skipped: the gobang match needs --openings or STEPBOARD_CORPUS.");
        return Ok(());
    };
    let openings = std::fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    let openings = openings.lines().filter(|line| !line.trim().is_empty());
    let games = openings.flat_map(|opening| Stone::ALL.map(|side| (opening, side)));

    let time = Duration::from_millis(arguments.time);
    let board = Position::new(SIZE, arguments.rule)?;
    let (mut tally, mut conduct) = (Tally::default(), <[Conduct; 2]>::default());
    for (number, (opening, side)) in (1..).zip(games.take(arguments.games.unwrap_or(usize::MAX))) {
        let own =
            Player::start(Command::new(&arguments.engine).args(["gobang", "brain"]), &board, time);
        let opponent = Player::start(&mut Command::new(&arguments.opponent), &board, time);
        if arguments.opponent == Path::new(FIGRID) && opponent.as_ref().is_err_and(is_missing) {
            println!("Skipped: the gobang match needs --opponent, or figrid:\n  {INSTALL_FIGRID}");
            return Ok(());
        }
        let cannot_start = |path: &Path| format!("cannot start {}", path.display());
        let players = [
            own.with_context(|| cannot_start(&arguments.engine))?,
            opponent.with_context(|| cannot_start(&arguments.opponent))?,
        ];
        let mut moves = board.points(opening)?;
        let ending = play(players, side, board.clone(), &mut moves, time, &mut conduct)?;
        let result = score(ending, &mut tally, &mut conduct);
        let record: String = moves.iter().map(|&cell| board.name(cell).to_string()).collect();
        println!("{number:3} as {}: {result}; so far {tally}\n      {record}", side.name());
    }
    println!(
        "stepboard against {}, {}, {} ms a move: {tally}",
        arguments.opponent.display(),
        arguments.rule.name(),
        arguments.time
    );
    for (name, Conduct { moves, time, late, slowest, forfeits }) in NAMES.into_iter().zip(conduct) {
        let (mean, slowest) = ((time / moves.max(1)).as_millis(), slowest.as_millis());
        println!(
            "{name}: {moves} moves, mean {mean} ms, slowest {slowest} ms, {late} late, {forfeits} forfeits"
        );
    }
    Ok(())
}

fn is_missing(error: &anyhow::Error) -> bool {
    error.downcast_ref::<std::io::Error>().is_some_and(|io| io.kind() == ErrorKind::NotFound)
}

/// Plays on from the opening in `moves`, the first player as `side`.
fn play(
    mut players: [Player; 2],
    side: Stone,
    mut position: Position,
    moves: &mut Vec<Cell>,
    time: Duration,
    conduct: &mut [Conduct; 2],
) -> Result<Ending> {
    for (index, &cell) in moves.iter().enumerate() {
        position.place(cell, Stone::ALL[index % 2])?;
    }
    loop {
        let mover = Stone::ALL[moves.len() % 2];
        let by = usize::from(mover != side);
        let played = players[by].reply(moves).and_then(|(cell, took)| {
            let conduct = &mut conduct[by];
            conduct.moves += 1;
            conduct.time += took;
            conduct.late += u32::from(took > time);
            conduct.slowest = conduct.slowest.max(took);
            let outcome = position.play(cell, mover)?;
            moves.push(cell);
            Ok(outcome)
        });
        match played.map(|outcome| outcome.map(|outcome| outcome.winner())) {
            Ok(None) => {}
            Ok(Some(Some(winner))) => return Ok(Ending::Won { by: usize::from(winner != side) }),
            Ok(Some(None)) => return Ok(Ending::Drawn),
            Err(why) => return Ok(Ending::Forfeited { by, why }),
        }
    }
}

/// Counts a game, and says how it went.
fn score(ending: Ending, tally: &mut Tally, conduct: &mut [Conduct; 2]) -> String {
    match ending {
        Ending::Won { by } => {
            tally.record(Some(by == 0));
            ["won", "lost"][by].to_owned()
        }
        Ending::Drawn => {
            tally.record(None);
            "drawn".to_owned()
        }
        Ending::Forfeited { by, why } => {
            conduct[by].forfeits += 1;
            if by == 0 {
                tally.record(Some(false));
            }
            format!("forfeited by {}: {why}", NAMES[by])
        }
    }
}
