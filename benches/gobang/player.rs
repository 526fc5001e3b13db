//! A Gomocup program, run as a child process for one game.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use stepboard::gobang::{Position, Rule};
use stepboard::grid::Cell;

/// How long past its limit a program may stay silent before it is taken to have hung.
const PATIENCE: Duration = Duration::from_secs(30);

/// Rapfi prints its move a moment before it takes commands again.
const BREATH: Duration = Duration::from_millis(10);

pub struct Player {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    time: Duration,
    has_moved: bool,
}

impl Player {
    /// Starts a game of the size and rule of `board`, with `time` for each move.
    pub fn start(command: &mut Command, board: &Position, time: Duration) -> Result<Self> {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let input = child.stdin.take().context("no input pipe")?;
        let output = BufReader::new(child.stdout.take().context("no output pipe")?);
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            let mut lines = output.split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        let mut player = Self { child, input, lines, time, has_moved: false };
        player.send(&format!("START {}", board.size()))?;
        player.wait_for(|line| line.starts_with("OK").then_some(()))?;
        player.send(&format!("INFO timeout_turn {}", time.as_millis()))?;
        // Some programs take a limit of 0 at its word, so the match gets one that is never reached.
        player.send(&format!("INFO timeout_match {}", i32::MAX))?;
        player.send("INFO max_memory 350000000")?;
        player.send(match board.rule() {
            Rule::Freestyle => "INFO rule 0",
            Rule::Standard => "INFO rule 1",
            Rule::Renju => "INFO rule 4",
            other => bail!("the protocol has no number for {}", other.name()),
        })?;
        Ok(player)
    }

    /// Its reply to `moves`, and how long that took.
    pub fn reply(&mut self, moves: &[Cell]) -> Result<(Cell, Duration)> {
        std::thread::sleep(BREATH);
        self.send(&format!("INFO time_left {}", i32::MAX))?;
        let started = Instant::now();
        match moves.last() {
            Some(last) if self.has_moved => {
                self.send(&format!("TURN {},{}", last.col, last.row))?
            }
            _ => {
                self.send("BOARD")?;
                for (index, cell) in moves.iter().enumerate() {
                    let field = 1 + (moves.len() - index) % 2;
                    self.send(&format!("{},{},{field}", cell.col, cell.row))?;
                }
                self.send("DONE")?;
            }
        }
        self.has_moved = true;
        let cell = self.wait_for(|line| {
            let (x, y) = line.split_once(',')?;
            Some(Cell::new(y.trim().parse().ok()?, x.trim().parse().ok()?))
        })?;
        Ok((cell, started.elapsed()))
    }

    fn send(&mut self, line: &str) -> Result<()> {
        self.input.write_all(format!("{line}\r\n").as_bytes()).context("it stopped reading")
    }

    fn wait_for<T>(&self, read: impl Fn(&str) -> Option<T>) -> Result<T> {
        let deadline = Instant::now() + self.time + PATIENCE;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            let line = self.lines.recv_timeout(left).ok().filter(|_| !left.is_zero());
            let line = line.context("it gave no answer")?;
            if let Some(answer) = read(&line) {
                return Ok(answer);
            }
            if line.starts_with("ERROR") {
                bail!("it said “{line}”");
            }
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // It may be gone already, and nothing more is wanted of it.
        let _ = self.send("END");
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
