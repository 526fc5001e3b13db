//! `maze scen`: the queries of a Moving AI scenario, each beside its published length.

use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::json;
use stepboard::maze::format::Query;
use stepboard::maze::{Maze, MazePuzzle, search};
use stepboard::source::Source;
use stepboard::trace::Status;
use stepboard::{Error, text};

use crate::input::{self, Input};
use crate::output;

/// Published lengths are rounded.
const TOLERANCE: f64 = 0.01;

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
pub struct Arguments {
    #[command(flatten)]
    map: Input<MazePuzzle>,
    /// The .scen file, or -. Moves are diagonal and the search is astar unless said otherwise
    #[arg(value_name = "SCEN")]
    scenario: String,
}

pub fn run(Arguments { mut map, scenario }: Arguments) -> Result<()> {
    map.place.as_ref().context("expected a map and a scenario: stepboard maze scen MAP SCEN")?;
    for (name, usual) in [("diagonal", "true"), ("algo", "astar")] {
        if map.options.get(name).is_none() {
            map.options.set(name, usual);
        }
    }
    // What the map leaves unmarked does not matter here, so its notes are not printed.
    let board =
        input::open(Some(&stepboard::maze::KIND), map.place.as_deref(), &map.options, &map.legend)?;
    let puzzle = board.puzzle_as::<MazePuzzle>().context("expected a maze")?;
    let (algorithm, settings, mut maze) =
        (board.algorithm(), puzzle.settings(), puzzle.maze().clone());
    let bytes = input::read(&scenario)?;
    let queries = Source::from_bytes(&bytes)
        .and_then(|source| Query::read_all(&source))
        .and_then(|queries| queries.iter().try_for_each(|it| aim(&mut maze, it)).map(|()| queries))
        .with_context(|| input::name_of(&scenario).to_owned())?;
    search::caveats(algorithm, &maze, settings).iter().for_each(output::note);
    if !map.json {
        output::line("start\tgoal\tcost\texpected\tmicros")?;
    }
    let mut right = 0usize;
    for query @ &Query { start, goal, expected, .. } in &queries {
        aim(&mut maze, query)?;
        let began = Instant::now();
        let solution = search::solve(algorithm, &maze, settings)?;
        let micros = began.elapsed().as_micros() as u64;
        let (status, cost) = (solution.status, solution.cost);
        let cost = (status == Status::Solved).then_some(cost);
        right += usize::from(cost.is_some_and(|cost| (cost - expected).abs() <= TOLERANCE));
        if map.json {
            output::line(
                json!({ "status": status, "cost": cost, "expected": expected, "micros": micros }),
            )?;
        } else {
            let cost = cost.map_or(status.name().to_owned(), |cost| format!("{cost:.4}"));
            output::line(format_args!("{start}\t{goal}\t{cost}\t{expected}\t{micros}"))?;
        }
    }
    output::note(&text!(
        "{right} of {all} {all|cost is|costs are} within 0.01 of the published length.",
        right,
        all = queries.len()
    ));
    Ok(())
}

/// Moves the maze's start and goal to the query's.
fn aim(maze: &mut Maze, query: &Query) -> stepboard::Result<()> {
    let aimed = if query.size == maze.size() {
        maze.set_start(query.start).and_then(|()| maze.set_goals(vec![query.goal]))
    } else {
        Err(Error::new(text!(
            "The query is for a map {width} wide and {height} high, but this one is {cols} wide and {rows} high.",
            width = query.size.cols,
            height = query.size.rows,
            cols = maze.size().cols,
            rows = maze.size().rows
        )))
    };
    aimed.map_err(|error| error.on_line(query.line))
}
