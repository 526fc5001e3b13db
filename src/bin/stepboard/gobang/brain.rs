//! `gobang brain`: a player for any manager that speaks the Gomocup protocol.
//!
//! Points are `x,y` from 0 at the top left. The protocol asks for its messages in English.

use std::io::{BufRead, Read, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use stepboard::gobang::engine::{Engine, Limits};
use stepboard::gobang::{Position, Rule, Stone};
use stepboard::grid::Cell;
use stepboard::text::excerpt;

use crate::deadline;

/// The rest of a longer line is dropped, as the protocol allows.
const LONGEST_LINE: u64 = 4096;
/// The time for a move when the manager names none.
const DEFAULT_TURN: Duration = Duration::from_secs(5);
/// A move may take one part in this many of the time left for the match.
const MOVES_TO_GO: u32 = 14;
/// What the program needs besides its transposition table.
const BASE_MEMORY: u64 = 12 << 20;
const LARGEST_TABLE: u64 = 256 << 20;

/// Answers the commands on standard input until `END`.
pub fn run() -> Result<()> {
    let (mut input, mut output) = (std::io::stdin().lock(), std::io::stdout().lock());
    let mut brain = Brain::default();
    while let Some(line) = read_line(&mut input)? {
        let (command, argument) = split_word(&line);
        let answer = match command.as_str() {
            "END" => break,
            "INFO" => {
                brain.settings.note(argument);
                continue;
            }
            "BOARD" | "SWAP2BOARD" => {
                let started = Instant::now();
                let Some(lines) = read_block(&mut input)? else { break };
                brain.answer_block(&command, &lines, started)
            }
            _ => brain.answer(&command, argument),
        };
        writeln!(output, "{}", answer.unwrap_or_else(|error| format!("ERROR {error}")))?;
        output.flush()?;
    }
    Ok(())
}

/// The next line that is not blank.
fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    loop {
        let mut bytes = Vec::new();
        if input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            return Ok(Some(line.to_owned()));
        }
    }
}

/// The lines up to `DONE`; `None` if the session ends first.
fn read_block(input: &mut impl BufRead) -> Result<Option<Vec<String>>> {
    let mut lines = Vec::new();
    while let Some(line) = read_line(input)?.filter(|line| !line.eq_ignore_ascii_case("END")) {
        if line.eq_ignore_ascii_case("DONE") {
            return Ok(Some(lines));
        }
        // One more than a board holds is enough to be refused for a repeated point.
        if lines.len() <= usize::from(Position::MAX_SIZE).pow(2) {
            lines.push(line);
        }
    }
    Ok(None)
}

/// The first word in capitals, and the rest.
fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Exactly `N` numbers with commas between them.
fn numbers<const N: usize>(written: &str, form: &str) -> Result<[u16; N]> {
    let numbers: Option<Vec<u16>> =
        written.split(',').map(|part| part.trim().parse().ok()).collect();
    let exact = numbers.and_then(|numbers| numbers.try_into().ok());
    exact.with_context(|| format!("expected {form}, not \"{}\"", excerpt(written)))
}

fn point(written: &str) -> Result<Cell> {
    numbers(written, "x,y").map(|[x, y]| Cell::new(y, x))
}

fn coordinates(cell: Cell) -> String {
    format!("{},{}", cell.col, cell.row)
}

/// What `INFO` has said. A value that cannot be met is refused only when a move is asked for.
#[derive(Default)]
struct Settings {
    turn: Option<Duration>,
    whole_match: Option<Duration>,
    left: Option<Duration>,
    memory: Option<u64>,
    rule: u64,
}

impl Settings {
    fn note(&mut self, info: &str) {
        let (key, value) = split_word(info);
        // The time left is negative once it has run out.
        let Ok(value) = value.parse::<i64>().map(|value| value.max(0).cast_unsigned()) else {
            return;
        };
        let unless_unlimited = Some(value).filter(|&value| value > 0);
        match key.as_str() {
            "TIMEOUT_TURN" => self.turn = Some(Duration::from_millis(value)),
            "TIMEOUT_MATCH" => self.whole_match = unless_unlimited.map(Duration::from_millis),
            "TIME_LEFT" => self.left = Some(Duration::from_millis(value)),
            "MAX_MEMORY" => self.memory = unless_unlimited,
            "RULE" => self.rule = value,
            _ => {}
        }
    }

    fn rule(&self) -> Result<Rule> {
        Ok(match self.rule {
            0 => Rule::Freestyle,
            1 => Rule::Standard,
            4 | 5 => Rule::Renju,
            other => bail!(
                "rule {other} is not supported, only 0 (freestyle), 1 (exactly five) and 4 (renju)"
            ),
        })
    }

    fn table_bytes(&self) -> Result<usize> {
        let spare = self.memory.unwrap_or(u64::MAX).checked_sub(BASE_MEMORY);
        let spare = spare.with_context(|| format!("max_memory must be at least {BASE_MEMORY}"))?;
        // While the table doubles, its old half may be held too.
        Ok((spare / 3 * 2).min(LARGEST_TABLE) as usize)
    }

    /// The time for this move, when `spent` has gone on this game's earlier moves.
    fn time_for_move(&self, spent: Duration) -> Duration {
        let left = self.left.or(self.whole_match.map(|whole| whole.saturating_sub(spent)));
        let share = left.map_or(Duration::MAX, |left| left / MOVES_TO_GO);
        self.turn.unwrap_or(DEFAULT_TURN).min(share)
    }
}

/// The stones in the order they came, each with whether it is the brain's own.
#[derive(Clone)]
struct Game {
    empty: Position,
    stones: Vec<(Cell, bool)>,
}

impl Game {
    fn add(&mut self, cell: Cell, is_own: bool) -> Result<()> {
        ensure!(self.empty.is_vacant(cell), "{} is off the board", coordinates(cell));
        let is_free = self.stones.iter().all(|&(other, _)| other != cell);
        ensure!(is_free, "{} already holds a stone", coordinates(cell));
        self.stones.push((cell, is_own));
        Ok(())
    }

    /// The position and the brain's side. Colour matters only in renju, where stones come in order.
    fn position(&self, rule: Rule) -> Result<(Position, Stone)> {
        let own =
            if let Some((_, false)) = self.stones.first() { Stone::White } else { Stone::Black };
        let mut position = self.empty.clone();
        position.set_rule(rule);
        for &(cell, is_own) in &self.stones {
            position.place(cell, if is_own { own } else { own.other() })?;
        }
        Ok((position, own))
    }
}

#[derive(Default)]
struct Brain {
    settings: Settings,
    game: Option<Game>,
    spent: Duration,
    engine: Engine,
}

impl Brain {
    fn answer(&mut self, command: &str, argument: &str) -> Result<String> {
        let started = Instant::now();
        match command {
            "ABOUT" => Ok(format!("name=\"stepboard\", version=\"{}\"", env!("CARGO_PKG_VERSION"))),
            "START" => self.start(numbers::<1>(argument, "a size")?[0]),
            "RECTSTART" => match numbers(argument, "width,height")? {
                [width, height] if width == height => self.start(width),
                _ => bail!("only square boards are supported"),
            },
            "RESTART" => self.start(self.game()?.empty.size()),
            "BEGIN" => self.reply(self.game()?, started),
            "TURN" => {
                let mut game = self.game()?;
                game.add(point(argument)?, false)?;
                self.reply(game, started)
            }
            "PLAY" => self.play(self.game()?, point(argument)?),
            "TAKEBACK" => {
                let (mut game, cell) = (self.game()?, point(argument)?);
                let index = game.stones.iter().position(|&(other, _)| other == cell);
                game.stones
                    .remove(index.with_context(|| format!("{} is empty", coordinates(cell)))?);
                self.game = Some(game);
                Ok("OK".to_owned())
            }
            _ => Ok(format!("UNKNOWN {} is not supported", excerpt(command))),
        }
    }

    fn answer_block(
        &mut self,
        command: &str,
        lines: &[String],
        started: Instant,
    ) -> Result<String> {
        if command != "BOARD" {
            return self.answer(command, "");
        }
        let mut game = Game { stones: Vec::new(), ..self.game()? };
        for line in lines {
            let [x, y, field] = numbers(line, "x,y,field")?;
            ensure!(matches!(field, 1 | 2), "a field must be 1 or 2, not {field}");
            game.add(Cell::new(y, x), field == 1)?;
        }
        self.reply(game, started)
    }

    /// A copy to work on, so that a command that fails changes nothing.
    fn game(&self) -> Result<Game> {
        self.game.clone().context("START must come first")
    }

    fn start(&mut self, size: u16) -> Result<String> {
        let (least, most) = (Position::FIVE, Position::MAX_SIZE);
        ensure!((least..=most).contains(&size), "the size must be from {least} to {most}");
        let empty = Position::new(size, Rule::default())?;
        if self.game.replace(Game { empty, stones: Vec::new() }).is_some() {
            self.settings.left = None;
        }
        self.spent = Duration::ZERO;
        Ok("OK".to_owned())
    }

    fn reply(&mut self, game: Game, started: Instant) -> Result<String> {
        let (position, side) = game.position(self.settings.rule()?)?;
        let limits = Limits { memory: self.settings.table_bytes()?, ..Limits::default() };
        let mut monitor = deadline::monitor(started, self.settings.time_for_move(self.spent));
        let report = self.engine.think(&position, side, &limits, &mut monitor);
        let answer = self.play(game, report.best().context("the board is full")?)?;
        self.spent += started.elapsed();
        self.settings.left = self.settings.left.map(|left| left.saturating_sub(started.elapsed()));
        let (depth, score, nodes) = (report.depth, report.score().0, report.nodes);
        Ok(format!("MESSAGE depth {depth} score {score} nodes {nodes}\n{answer}"))
    }

    fn play(&mut self, mut game: Game, cell: Cell) -> Result<String> {
        game.add(cell, true)?;
        self.game = Some(game);
        Ok(coordinates(cell))
    }
}
