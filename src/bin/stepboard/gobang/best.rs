//! `gobang best`: the engine's move, with its score and the play that it expects.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::{Value, json};
use stepboard::gobang::engine::{self, Limits, Line, Score};
use stepboard::gobang::{Gobang, Position};
use stepboard::puzzle::Options;
use stepboard::text::Text;
use stepboard::{Error, text};

use super::names;
use crate::deadline::{self, seconds};
use crate::input::Input;
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input<Gobang>,
    /// The deadline
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    time: Duration,
    /// Stop after so many positions, which gives the same answer on any machine
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

pub fn run(Arguments { input, time, nodes }: &Arguments) -> Result<()> {
    let started = Instant::now();
    let gobang = super::open(input)?;
    let (game, position) = (gobang.game(), gobang.game().position());
    if game.outcome().is_some() {
        let over = text!("There is no move to find.");
        return Err(Error::new(gobang.status().then(over)).into());
    }
    let limits = Limits { nodes: nodes.unwrap_or(u64::MAX), ..limits(&input.options)? };
    let report =
        engine::think(position, game.turn(), &limits, &mut deadline::monitor(started, *time));
    if input.json {
        let mut answer = to_json(position, &report.lines[0]);
        answer["depth"] = report.depth.into();
        answer["nodes"] = report.nodes.into();
        answer["lines"] = report.lines.iter().map(|line| to_json(position, line)).collect();
        return output::line(answer);
    }
    output::say(&text!(
        "{side} plays {point} (depth {depth}, {nodes} {nodes|position|positions}).",
        side = game.turn(),
        point = position.name(report.lines[0].moves[0]),
        depth = report.depth,
        nodes = report.nodes
    ))?;
    report.lines.iter().try_for_each(|line| {
        let (score, moves) = (describe(line.score), names(position, &line.moves).join(" "));
        output::say(&text!("{score}: {moves}", score, moves))
    })
}

/// Full strength and one line, unless the flags say otherwise; the page's defaults are gentler.
fn limits(options: &Options) -> Result<Limits> {
    let default = Limits::default();
    let given = |name| options.number(name, 0..=u64::MAX);
    Ok(Limits {
        depth: match options.get("depth") {
            Some(depth) if depth.eq_ignore_ascii_case("all") => default.depth,
            _ => given("depth")?.map_or(Ok(default.depth), u8::try_from)?,
        },
        level: given("level")?.map_or(Ok(default.level), u8::try_from)?,
        lines: given("lines")?.map_or(Ok(default.lines), usize::try_from)?,
        seed: given("seed")?.unwrap_or(default.seed),
        ..default
    })
}

fn to_json(position: &Position, line: &Line) -> Value {
    let moves = names(position, &line.moves);
    json!({ "move": moves[0], "score": line.score.0, "line": moves })
}

fn describe(score: Score) -> Text {
    match (score.win_in(), score.loss_in()) {
        (Some(plies), _) => text!("wins in {n} {n|move|moves}", n = plies.div_ceil(2)),
        (_, Some(plies)) => text!("loses in {n} {n|move|moves}", n = plies.div_ceil(2)),
        _ => Text::of(format!("{:+}", score.0)),
    }
}
