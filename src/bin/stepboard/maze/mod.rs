//! `stepboard maze`: solve, scen and generate.

mod scen;

use anyhow::{Context, Result};
use serde_json::json;
use stepboard::maze::search::{self, Solution};
use stepboard::maze::{MazePuzzle, generate};
use stepboard::puzzle::Kind;
use stepboard::text;
use stepboard::text::{Text, decimal};
use stepboard::trace::Status;

use crate::input::{Input, Named};
use crate::output;

impl Named for MazePuzzle {
    const KIND: &'static Kind = &stepboard::maze::KIND;
}

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Find a path from the start to a goal
    Solve(Input<MazePuzzle>),
    /// Answer every query of a Moving AI scenario
    Scen(scen::Arguments),
    /// Print a new maze
    Generate(Input<MazePuzzle>),
}

pub fn run(verb: Verb) -> Result<()> {
    match verb {
        Verb::Solve(input) => solve(&input),
        Verb::Scen(arguments) => scen::run(arguments),
        Verb::Generate(input) => print_generated(input),
    }
}

fn solve(input: &Input<MazePuzzle>) -> Result<()> {
    let board = input.open()?;
    let puzzle = board.puzzle_as::<MazePuzzle>().context("expected a maze")?;
    // A link may show a generator at work; its maze is the one to solve.
    let (maze, algorithm) = match generate::named(board.algorithm()) {
        Some(name) if input.options.get("algo").is_none() => {
            (generate::maze(name, puzzle.plan())?, search::all()[0].name)
        }
        _ => (puzzle.maze().clone(), board.algorithm()),
    };
    let solution = search::solve(algorithm, &maze, puzzle.settings())?;
    search::caveats(algorithm, &maze, puzzle.settings()).iter().for_each(output::note);
    if input.json {
        return output::line(to_json(&solution));
    }
    output::say(&summary(&solution))?;
    if !solution.path.is_empty() {
        let cells: Vec<String> = solution.path.iter().map(ToString::to_string).collect();
        output::line(cells.join(" "))?;
    }
    Ok(())
}

fn to_json(solution: &Solution) -> serde_json::Value {
    let solved = solution.status == Status::Solved;
    let mut object = json!({
        "status": solution.status,
        "moves": solved.then_some(solution.moves()),
        "cost": solved.then(|| number(solution.cost)),
        "path": solution.path,
        "expanded": solution.expanded,
    });
    if let Some(paths) = solution.paths {
        object["paths"] = paths.to_string().into();
    }
    object
}

/// A whole cost is written without a fraction.
fn number(cost: f64) -> serde_json::Value {
    if cost.fract() == 0.0 { (cost as u64).into() } else { cost.into() }
}

fn summary(solution: &Solution) -> Text {
    let outcome = match solution.status {
        Status::Solved => text!(
            "Solved in {moves} {moves|move|moves}, at a cost of {cost}.",
            moves = solution.moves(),
            cost = decimal(solution.cost, 4)
        ),
        Status::Impossible => text!("Impossible: there is no way."),
        Status::GaveUp => text!("Gave up: this search found no path, though there may be one."),
    };
    let counted =
        solution.paths.map(|paths| text!("{paths} {paths|path was|paths were} counted.", paths));
    outcome.then(counted.unwrap_or_default())
}

fn print_generated(mut input: Input<MazePuzzle>) -> Result<()> {
    if input.place.is_none() && input.options.get("algo").is_none() {
        input.options.set("algo", generate::all()[0].name);
    }
    let board = input.open()?;
    let puzzle = board.puzzle_as::<MazePuzzle>().context("expected a maze")?;
    let maze = generate::maze(board.algorithm(), puzzle.plan())?;
    let text = stepboard::puzzle::Puzzle::export(&MazePuzzle::new(maze), "text", "")?;
    match input.json {
        true => output::line(json!({ "maze": String::from_utf8(text)? })),
        false => output::bytes(&text),
    }
}
