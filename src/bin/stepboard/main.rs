//! The command line: `stepboard PUZZLE VERB [INPUT] [options]`.

mod check;
mod deadline;
mod input;
mod lesson;
mod output;
mod practice;
mod render;
mod shared;
mod trace;

mod maze;

mod sokoban;

mod gobang;

mod hanoi;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use stepboard::text::Lang;

use input::Named;

/// Step through maze, Sokoban, gobang and Hanoi algorithms.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "TAG", default_value = "en", help = lang_help())]
    lang: String,
}

fn lang_help() -> String {
    let codes: Vec<&str> = Lang::all().filter_map(|lang| lang.tag().split('-').next()).collect();
    format!("The language of messages: {}", codes.join(" or "))
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is one, for the length of the program")]
enum Command {
    /// Mazes: solve, generate, and run benchmark scenarios
    #[command(subcommand)]
    Maze(Verbs<maze::Verb, stepboard::maze::MazePuzzle>),

    /// Walk, solve and make Sokoban levels
    #[command(subcommand)]
    Sokoban(Verbs<sokoban::Verb, stepboard::sokoban::Game>),
    /// Five in a row: judge, search and play
    #[command(subcommand)]
    Gobang(Verbs<gobang::Verb, stepboard::gobang::Gobang>),

    /// The Towers of Hanoi: count, list and find moves
    #[command(subcommand)]
    Hanoi(Verbs<hanoi::Verb, stepboard::hanoi::Hanoi>),

    /// Build a Markdown lesson into a page, a SCORM package or a worksheet
    Lesson(lesson::Arguments),
    /// Mark a class's hand-ins by replaying them, and print a CSV
    Mark(practice::MarkArguments),
}

/// A puzzle's own verbs, then those that all share.
#[derive(Subcommand)]
enum Verbs<Own: Subcommand, P: Named> {
    #[command(flatten)]
    Own(Own),
    #[command(flatten)]
    Shared(Box<shared::Verb<P>>),
}

impl<Own: Subcommand, P: Named> Verbs<Own, P> {
    fn run(self, run_own: fn(Own) -> Result<()>) -> Result<()> {
        match self {
            Self::Own(verb) => run_own(verb),
            Self::Shared(verb) => shared::run(*verb),
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Maze(verbs) => verbs.run(maze::run),
        Command::Sokoban(verbs) => verbs.run(sokoban::run),
        Command::Gobang(verbs) => verbs.run(gobang::run),
        Command::Hanoi(verbs) => verbs.run(hanoi::run),
        Command::Lesson(arguments) => lesson::run(&arguments),
        Command::Mark(arguments) => practice::mark(&arguments),
    }
}

fn main() -> ExitCode {
    let Arguments { command, lang } = Arguments::parse();
    output::set_lang(Lang::from_tag(&lang));
    match run(command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let causes: Vec<String> = error.chain().map(translated).collect();
            eprintln!("stepboard: {}", causes.join(": "));
            ExitCode::from(2)
        }
    }
}

/// A reader such as `head` has all it wants.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let io = error.downcast_ref::<std::io::Error>();
    io.is_some_and(|io| io.kind() == std::io::ErrorKind::BrokenPipe)
}

fn translated(cause: &(dyn std::error::Error + 'static)) -> String {
    match cause.downcast_ref::<stepboard::Error>() {
        Some(error) => error.text().get(output::lang()),
        None => cause.to_string(),
    }
}
