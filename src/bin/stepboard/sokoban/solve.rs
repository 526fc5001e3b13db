//! `sokoban solve`: the engine on one level, or on a collection spread over the cores.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use stepboard::sokoban::engine::{self, Aim, Limit, Outcome, Settings};
use stepboard::sokoban::{Game, Level};
use stepboard::text;
use stepboard::text::Text;

use crate::deadline::{allowance, seconds};
use crate::input::Input;
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input<Game>,
    /// Prove that no solution has fewer of these
    #[arg(long, value_name = "WHAT")]
    optimal: Option<Optimal>,
    /// Spend the time that is left on shortening the solution
    #[arg(long)]
    shorten: bool,
    /// The deadline for each level
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    time: Duration,
    /// The most memory for each level
    #[arg(long, value_name = "MB", default_value_t = Settings::default().memory >> 20)]
    memory: usize,
    /// How many levels to solve at once [default: one a core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Optimal {
    Pushes,
    Moves,
}

/// What became of a level, or what is wrong with it.
type Answer = stepboard::Result<Outcome>;

pub fn run(arguments: &Arguments) -> Result<()> {
    let game = super::open(&arguments.input)?;
    let collection = game.collection();
    let levels: Vec<_> = match arguments.input.options.get("level") {
        Some(_) => vec![(game.number(), Ok(game.level()?))],
        None => (1..=collection.members().len()).map(|it| (it, collection.level(it))).collect(),
    };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed}")?;
    let bar = ProgressBar::new(levels.len() as u64).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(250));
    let mut solved = 0;
    let printed = solve_all(arguments, &levels, &bar, |number, answer| {
        solved += usize::from(matches!(answer, Ok(Outcome::Solved(_))));
        bar.suspend(|| match arguments.input.json {
            true => output::line(to_json(number, answer)),
            false => output::say(&describe(number, answer, arguments.optimal)),
        })
    });
    bar.finish_and_clear();
    printed?;
    let total = levels.len();
    if total > 1 && !arguments.input.json {
        output::say(&text!("Solved {solved} of {total} levels.", solved, total))?;
    }
    Ok(())
}

/// Solves `levels` side by side, and passes their answers to `print` in order.
fn solve_all(
    arguments: &Arguments,
    levels: &[(usize, stepboard::Result<&Level>)],
    bar: &ProgressBar,
    mut print: impl FnMut(usize, &Answer) -> Result<()>,
) -> Result<()> {
    let jobs = arguments.jobs.or_else(|| std::thread::available_parallelism().ok());
    let (taken, is_abandoned) = (&AtomicUsize::new(0), &AtomicBool::new(false));
    let (sender, receiver) = mpsc::channel();
    std::thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, jobs.map_or(1, NonZero::get).min(levels.len())) {
            scope.spawn(move || {
                while !is_abandoned.load(Ordering::Relaxed) {
                    let index = taken.fetch_add(1, Ordering::Relaxed);
                    let Some((_, level)) = levels.get(index) else { break };
                    let answer = level.clone().map(|level| solve(arguments, level, is_abandoned));
                    bar.inc(1);
                    // The receiver has gone only if printing failed, and that is reported.
                    let _ = sender.send((index, answer));
                }
            });
        }
        let mut answers = vec![None; levels.len()];
        let mut next = 0;
        for (index, answer) in receiver {
            answers[index] = Some(answer);
            while let Some(answer) = answers.get_mut(next).and_then(Option::take) {
                print(levels[next].0, &answer)
                    .inspect_err(|_| is_abandoned.store(true, Ordering::Relaxed))?;
                next += 1;
            }
        }
        Ok(())
    })
}

fn solve(arguments: &Arguments, level: &Level, is_abandoned: &AtomicBool) -> Outcome {
    let aim = match arguments.optimal {
        None => Aim::Any,
        Some(Optimal::Pushes) => Aim::FewestPushes,
        Some(Optimal::Moves) => Aim::FewestMoves,
    };
    let memory = arguments.memory.saturating_mul(1 << 20);
    let settings = Settings { aim, shorten: arguments.shorten, memory };
    let (started, allowance) = (Instant::now(), allowance(arguments.time));
    engine::solve(level, level.start(), settings, &mut |_| {
        if started.elapsed() >= allowance || is_abandoned.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })
}

fn to_json(number: usize, answer: &Answer) -> Value {
    let mut line =
        json!({ "level": number, "status": null, "lurd": null, "pushes": null, "moves": null });
    match answer {
        Ok(Outcome::Solved(solution)) => {
            line["status"] = "solved".into();
            line["lurd"] = solution.to_string().into();
            line["pushes"] = solution.pushes().into();
            line["moves"] = solution.moves().len().into();
        }
        Ok(Outcome::Impossible) => line["status"] = "impossible".into(),
        Ok(Outcome::GaveUp(limit)) => {
            line["status"] = "gave-up".into();
            line["limit"] = if *limit == Limit::Memory { "memory" } else { "time" }.into();
        }
        Err(fault) => line["error"] = fault.text().get(output::lang()).into(),
    }
    line
}

fn describe(number: usize, answer: &Answer, optimal: Option<Optimal>) -> Text {
    let result = match answer {
        Ok(Outcome::Solved(solution)) => {
            let proof = match optimal {
                Some(Optimal::Pushes) => {
                    text!("No solution has fewer pushes.")
                }
                Some(Optimal::Moves) => text!("No solution has fewer moves."),
                None => Text::default(),
            };
            let solved = text!(
                "solved in {pushes} {pushes|push|pushes} and {moves} {moves|move|moves}.",
                pushes = solution.pushes(),
                moves = solution.moves().len()
            );
            text!("{head}\n{lurd}", head = solved.then(proof), lurd = solution.to_string())
        }
        Ok(Outcome::Impossible) => text!("there is no solution."),
        Ok(Outcome::GaveUp(Limit::Stopped)) => text!("gave up, out of time. Try a longer --time."),
        Ok(Outcome::GaveUp(Limit::Memory)) => {
            text!("gave up, out of memory. Try a larger --memory.")
        }
        Err(fault) => return fault.text(),
    };
    text!("Level {number}: {result}", number, result)
}
