//! `gobang search`: minimax or alpha-beta, run to its end.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;
use stepboard::gobang::{Gobang, Searched};
use stepboard::text;
use stepboard::text::Text;
use stepboard::trace::Status;

use crate::deadline::{allowance, seconds};
use crate::input::Input;
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input<Gobang>,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time: Duration,
}

pub fn run(Arguments { input, time }: &Arguments) -> Result<()> {
    let (started, board) = (Instant::now(), input.open()?);
    let gobang = board.puzzle_as::<Gobang>().expect("the input is a gobang board");
    // A link may have chosen minimax.
    let usual = if board.algorithm() == "minimax" { "minimax" } else { "alphabeta" };
    let algorithm = input.options.get("algo").unwrap_or(usual);
    let Searched { value, line, nodes, leaves, skipped, .. } =
        gobang.search(algorithm, &mut || started.elapsed() < allowance(*time))?;
    if input.json {
        let status = if value.is_some() { Status::Solved } else { Status::GaveUp }.name();
        let mut answer = json!({ "status": status, "value": value, "line": line, "nodes": nodes, "leaves": leaves });
        if let Some(skipped) = skipped {
            answer["skipped"] = skipped.into();
        }
        return output::line(answer);
    }
    output::say(&match value {
        Some(value) => text!("The value is {value}, by {line}.", value, line = line.join(" ")),
        None => text!("The search gave up. Lower the depth."),
    })?;
    output::say(&text!("Positions visited: {nodes}. Scored: {leaves}.", nodes, leaves))?;
    skipped.filter(|skipped| !skipped.is_empty()).map_or(Ok(()), |skipped| {
        output::say(&text!("Leaves never looked at: {leaves}.", leaves = Text::list(skipped)))
    })
}
