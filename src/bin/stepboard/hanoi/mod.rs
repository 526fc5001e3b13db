//! `stepboard hanoi …`.

use anyhow::Result;
use serde_json::json;
use stepboard::hanoi::{Hanoi, Move, Solution, Task, Towers};
use stepboard::puzzle::Kind;
use stepboard::text::excerpt;
use stepboard::trace::Status;
use stepboard::{Error, text};

use crate::input::{Input, Named};
use crate::output;

/// `solve` lists the moves of a solution up to this long: ten discs on three pegs.
const LONGEST_LISTED: u128 = 1023;

impl Named for Hanoi {
    const KIND: &'static Kind = &stepboard::hanoi::KIND;
}

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Count the fewest moves, and list them if they are few
    Solve(Input<Hanoi>),
    /// Give one move of the solution and the position after it, however far in it is
    Move {
        #[command(flatten)]
        input: Input<Hanoi>,
        /// Which move, counted from 1
        #[arg(long, value_name = "K", allow_negative_numbers = true)]
        index: String,
    },
}

pub fn run(verb: Verb) -> Result<()> {
    match verb {
        Verb::Solve(input) => solve(&input),
        Verb::Move { input, index } => one_move(&input, &index),
    }
}

fn open(input: &Input<Hanoi>) -> Result<(Hanoi, &'static str)> {
    let board = input.open()?;
    let hanoi = board.puzzle_as::<Hanoi>().expect("the input is a Hanoi board");
    Ok((hanoi.clone(), board.algorithm()))
}

fn solve(input: &Input<Hanoi>) -> Result<()> {
    let (hanoi, algorithm) = open(input)?;
    match hanoi.solve(algorithm) {
        Ok(solution) if input.json => output::line(json!({
            "status": Status::Solved,
            "moves": solution.length().to_string(),
            "optimal": solution.is_proved_least(),
        })),
        Ok(solution) => list(&hanoi.task(), &solution),
        // These two take any task, so only the limit of the search stops them.
        Err(limit) if matches!(algorithm, "recursive" | "search") => {
            let reason = limit.text();
            if input.json {
                let reason = reason.get(output::lang());
                output::line(json!({ "status": Status::GaveUp, "moves": null, "reason": reason }))
            } else {
                output::say(&text!("Gave up.").then(reason))
            }
        }
        Err(unfit) => Err(unfit.into()),
    }
}

fn list(task: &Task, solution: &Solution) -> Result<()> {
    print_stacks(task, &task.start())?;
    if solution.length() <= LONGEST_LISTED {
        solution.moves().try_for_each(output::line)?;
    } else {
        output::say(&text!(
            "(Too many moves to list here: `trace` prints them, and `move` any one.)"
        ))?;
    }
    print_stacks(task, &task.goal())?;
    output::say(&solution.verdict())
}

fn print_stacks(task: &Task, towers: &Towers) -> Result<()> {
    task.all_pegs()
        .try_for_each(|peg| output::line(format!("{}: {:?}", peg.letter(), towers.stack(peg))))
}

fn one_move(input: &Input<Hanoi>, index: &str) -> Result<()> {
    let (hanoi, algorithm) = open(input)?;
    let solution = hanoi.solve(algorithm)?;
    let number = index.trim().replace([',', '_'], "").parse().ok();
    let (step, towers) = number.and_then(|number| solution.nth(number)).ok_or_else(|| {
        Error::new(text!(
            "There is no move “{index}”: the solution has {moves} {moves|move|moves}, counted from 1.",
            index = excerpt(index),
            moves = solution.length()
        ))
    })?;
    let (Move { disc, from, to }, position) = (step, towers.to_string());
    if input.json {
        let (from, to) = (from.letter(), to.letter());
        return output::line(json!({ "disc": disc, "from": from, "to": to, "position": position }));
    }
    let said = text!(
        "Disc {disc} moves from {from} to {to}, which leaves {position}.",
        disc,
        from,
        to,
        position
    );
    output::say(&said)
}
