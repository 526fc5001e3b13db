//! `check`: how a student's trace compares with the algorithm's.

use anyhow::{Context, Result, ensure};
use serde_json::json;
use stepboard::source::Source;

use crate::input::{self, Input, Named};
use crate::output;

#[derive(clap::Args)]
pub struct Arguments<P: Named> {
    #[command(flatten)]
    input: Input<P>,
    /// What the program printed: a file, or -
    #[arg(long, value_name = "FILE")]
    trace: String,
}

pub fn run<P: Named>(Arguments { input, trace }: &Arguments<P>) -> Result<()> {
    let both_piped = trace == "-" && input.place.as_deref() == Some("-");
    ensure!(!both_piped, "the board and the trace cannot both come from standard input");
    let board = input.open_for_a_trace()?;
    let bytes = input::read(trace)?;
    let verdict = Source::from_bytes(&bytes)
        .and_then(|printed| board.compare_trace(&printed.with_legend(input.legend.clone())))
        .inspect_err(|error| output::refused_reading(input::name_of(trace), error))
        .with_context(|| input::name_of(trace).to_owned())?;
    input.legend.check(&[board.reading(), &verdict.reading])?;
    output::reading(input::name_of(trace), &verdict.reading);
    if !input.json {
        return verdict.paragraphs().iter().try_for_each(output::say);
    }
    let lang = output::lang();
    let difference = verdict.difference.as_ref().map(|difference| {
        json!({
            "index": difference.index,
            "step": difference.step.to_string(),
            "theirs": difference.theirs,
            "ours": difference.ours,
            "text": difference.text.get(lang),
        })
    });
    output::line(json!({
        "matches": verdict.matches(),
        "legal": verdict.illegal.is_none(),
        "illegal": verdict.illegal.as_ref().map(|why| why.get(lang)),
        "line": verdict.quote.as_ref().map(|(line, _)| line),
        "quote": verdict.quote.as_ref().map(|(_, words)| words),
        "variant": verdict.variants.iter().map(|(name, _)| name).collect::<Vec<_>>(),
        "first_difference": difference,
    }))
}
