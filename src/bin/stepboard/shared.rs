//! The verbs that every puzzle has.

use anyhow::Result;
use serde_json::json;
use stepboard::puzzle::Options;

use crate::input::{Input, Named};
use crate::{check, output, practice, render, trace};

#[derive(clap::Subcommand)]
pub enum Verb<P: Named> {
    /// Print an algorithm's steps, one a line
    Trace(trace::Arguments<P>),
    /// Print the link to a step
    Link {
        #[command(flatten)]
        input: Input<P>,
        /// The step that it opens at
        #[arg(long, value_name = "N")]
        step: Option<String>,
        /// The address of the page; without it, only the part from the # on is printed
        #[arg(long, value_name = "URL", default_value = "", hide_default_value = true)]
        base: String,
    },
    /// Print the board in another format
    Convert {
        #[command(flatten)]
        input: Input<P>,
        #[arg(long, value_name = "NAME", help = format_help::<P>())]
        format: String,
    },
    /// Print the algorithm as a whole program for the board
    Code {
        #[command(flatten)]
        input: Input<P>,
        /// python, java, cpp or c
        #[arg(long, value_name = "NAME", default_value = "python")]
        language: String,
    },
    /// Draw a step as a picture
    Render(render::Arguments<P>),
    /// Compare what your own program printed with the algorithm's steps
    Check(check::Arguments<P>),
    /// Set an exercise on the board, and print its link
    Exercise(practice::SetArguments<P>),
}

fn format_help<P: Named>() -> String {
    let names: Vec<&str> = P::KIND.formats.iter().map(|format| format.name).collect();
    format!("The format: {}", names.join(", "))
}

/// The board that `input` names, at `step` or else at its link's step.
pub fn open_at<P: Named>(input: &Input<P>, step: Option<&str>) -> Result<stepboard::board::Board> {
    let mut board = input.open()?;
    if let Some(step) = step {
        board.configure(&Options::default().with("step", step))?;
    }
    board.settle();
    Ok(board)
}

pub fn run<P: Named>(verb: Verb<P>) -> Result<()> {
    match verb {
        Verb::Trace(arguments) => trace::run(&arguments),
        Verb::Render(arguments) => render::run(&arguments),
        Verb::Check(arguments) => check::run(&arguments),
        Verb::Exercise(arguments) => practice::set(&arguments),
        Verb::Link { input, step, base } => {
            output::link(&base, &open_at(&input, step.as_deref())?.link(), input.json)
        }
        Verb::Code { input, language } => {
            let text = input.open()?.code(&language)?;
            if input.json {
                return output::line(json!({ "language": language, "text": text }));
            }
            output::bytes(text.as_bytes())
        }
        Verb::Convert { input, format } => {
            let (_, bytes) = input.open()?.export(&format)?;
            if input.json {
                return output::line(
                    json!({ "format": format, "text": String::from_utf8_lossy(&bytes) }),
                );
            }
            output::bytes(&bytes)
        }
    }
}
