//! `stepboard sokoban`: its own verbs.

mod solve;

use anyhow::{Context, Result};
use serde_json::json;
use stepboard::puzzle::Kind;
use stepboard::sokoban::{Game, Recipe};
use stepboard::text;
use stepboard::trace::{Algorithm, Show};

use crate::input::{Input, Named};
use crate::output;

impl Named for Game {
    const KIND: &'static Kind = &stepboard::sokoban::KIND;
}

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Solve one level, or a whole collection, with the engine
    Solve(solve::Arguments),
    /// Find the worker's shortest walk to a square, pushing no box
    Walk(Input<Game>),
    /// List a collection's levels, with their credits and any faults
    List(Input<Game>),
    /// Make a level by reverse play, and print it with its grade
    Generate(Order),
}

#[derive(clap::Args)]
pub struct Order {
    /// How many boxes: 1 to 5
    #[arg(long, value_name = "N", default_value_t = 3)]
    boxes: usize,
    /// The most rows and columns, walls included: 7 to 12
    #[arg(long, value_name = "N", default_value_t = 9)]
    side: u16,
    /// The fewest pushes to aim for: 1 to 60
    #[arg(long, value_name = "N", default_value_t = 16)]
    pushes: usize,
    /// The same seed gives the same level
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(verb: Verb) -> Result<()> {
    match verb {
        Verb::Solve(arguments) => solve::run(&arguments),
        Verb::Walk(input) => walk(&input),
        Verb::List(input) => list(&input),
        Verb::Generate(order) => generate(&order),
    }
}

fn open(input: &Input<Game>) -> Result<Game> {
    input.open()?.puzzle_as::<Game>().cloned().context("expected a Sokoban level")
}

fn walk(input: &Input<Game>) -> Result<()> {
    let (status, walk) = open(input)?.walk()?.steps().finish();
    if input.json {
        let (moves, lurd) = (walk.route().len(), walk.lurd());
        return output::line(json!({ "status": status.name(), "moves": moves, "lurd": lurd }));
    }
    output::say(&walk.conclude(status))?;
    if walk.route().is_empty() { Ok(()) } else { output::line(walk.lurd()) }
}

fn list(input: &Input<Game>) -> Result<()> {
    let game = open(input)?;
    let collection = game.collection();
    let is_wanted = |number| input.options.get("level").is_none() || number == game.number();
    for (number, member) in (1..).zip(collection.members()).filter(|(number, _)| is_wanted(*number))
    {
        let (title, own) = (&member.credits.title, &member.credits.author);
        let author = if own.is_empty() { &collection.credits().author } else { own };
        match (&member.level, input.json) {
            (Ok(level), true) => output::line(json!({
                "level": number,
                "title": title,
                "author": author,
                "rows": level.size().rows,
                "cols": level.size().cols,
                "boxes": level.goals().len(),
            }))?,
            (Err(fault), true) => {
                output::line(
                    json!({ "level": number, "error": fault.text().get(output::lang()) }),
                )?;
            }
            (Ok(level), false) => output::say(&text!(
                "{number}\t{rows}×{cols}\t{boxes} {boxes|box|boxes}\t{title}\t{author}",
                number,
                rows = level.size().rows,
                cols = level.size().cols,
                boxes = level.goals().len(),
                title,
                author
            ))?,
            (Err(fault), false) => output::say(&text!("{number}\t{fault}", number, fault))?,
        }
    }
    Ok(())
}

fn generate(&Order { boxes, side, pushes, seed }: &Order) -> Result<()> {
    let made = Recipe { boxes, side, pushes }.generate(seed)?;
    let (level, fewest) = (made.level, made.solution.pushes());
    if fewest < pushes {
        output::note(&text!(
            "The hardest level found takes {fewest} pushes, not {pushes}. Another seed may give a harder one.",
            fewest,
            pushes
        ));
    }
    output::line(format_args!("{level}Title: Seed {seed}\nFewest pushes: {fewest}"))
}
