//! The arguments that name a board: a file, `-` or a link, with the puzzle's options.

use std::io::Read;
use std::marker::PhantomData;

use anyhow::{Context, Result, bail};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use stepboard::board::Board;
use stepboard::link::Link;
use stepboard::puzzle::{Kind, Options};
use stepboard::source::{LARGEST_FILE, Legend, Source};

use crate::output;

/// Ties a command's arguments to one of the puzzles.
pub trait Named {
    const KIND: &'static Kind;
}

/// INPUT, `--algo`, and a flag for each of puzzle `P`'s options.
pub struct Input<P> {
    /// A path, `-` or a link.
    pub place: Option<String>,
    /// The flags that were given.
    pub options: Options,
    pub legend: Legend,
    pub json: bool,
    puzzle: PhantomData<fn() -> P>,
}

impl<P: Named> Input<P> {
    /// Reads the board, and prints what was assumed on standard error. A link's step is only aimed at.
    pub fn open(&self) -> Result<Board> {
        let board = self.open_for_a_trace()?;
        self.legend.check(&[board.reading()])?;
        Ok(board)
    }

    /// As [`Self::open`], where part of the legend may be meant for a trace.
    pub fn open_for_a_trace(&self) -> Result<Board> {
        let mut board = open(Some(P::KIND), self.place.as_deref(), &self.options, &self.legend)?;
        board.take_notes().iter().for_each(output::note);
        output::reading(self.place.as_deref().map_or("", name_of), board.reading());
        Ok(board)
    }
}

/// The board at `place`. Without a `kind`, it must be a link.
pub fn open(
    kind: Option<&'static Kind>,
    place: Option<&str>,
    options: &Options,
    legend: &Legend,
) -> Result<Board> {
    let from_link = |text: &str| {
        let board = Board::aimed_by(&text.parse()?, options)?;
        match kind {
            Some(kind) if kind.name != board.kind().name => {
                bail!("the link is for `stepboard {}`, not {}", board.kind().name, kind.name)
            }
            _ => Ok(board),
        }
    };
    let known = || kind.context("expected a link");
    match place {
        None => Ok(Board::from_source(known()?, None, options)?),
        Some(link) if is_address(link) => from_link(link),
        Some(path) => {
            let bytes = read(path)?;
            let opened = Source::from_bytes(&bytes).map_err(Into::into).and_then(|source| {
                if Link::is_link(&source.text) {
                    return from_link(&source.text);
                }
                let source = source.with_legend(legend.clone());
                let board = Board::from_source(known()?, Some(&source), options);
                Ok(board.inspect_err(|error| output::refused_reading(name_of(path), error))?)
            });
            opened.with_context(|| name_of(path).to_owned())
        }
    }
}

fn is_address(place: &str) -> bool {
    let looks_so = Link::is_link(place) || place.contains("://") || place.starts_with(['#', '%']);
    looks_so && !std::path::Path::new(place).exists()
}

/// How a path is named in a message.
pub fn name_of(path: &str) -> &str {
    if path == "-" { "standard input" } else { path }
}

/// The bytes of a file or of `-`, refused at once if there are too many.
pub fn read(path: &str) -> Result<Vec<u8>> {
    let attempt = || -> Result<Vec<u8>> {
        let reader: Box<dyn Read> = match path {
            "-" => Box::new(std::io::stdin()),
            _ => Box::new(std::fs::File::open(path)?),
        };
        let mut bytes = Vec::new();
        reader.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
        stepboard::source::check_length(bytes.len())?;
        Ok(bytes)
    };
    attempt().with_context(|| format!("cannot read {}", name_of(path)))
}

impl<P: Named> Args for Input<P> {
    fn augment_args(command: Command) -> Command {
        let names: Vec<&str> = (P::KIND.algorithms)().iter().map(|about| about.name).collect();
        let flags = P::KIND.options.iter().map(|info| {
            let flag = Arg::new(info.name).long(info.name).help(info.help).help_heading("Puzzle");
            match info.value {
                "" => flag
                    .num_args(0..=1)
                    .require_equals(true)
                    .default_missing_value("true")
                    .value_name("BOOL"),
                value => flag.value_name(value).allow_negative_numbers(true),
            }
        });
        let algorithms = format!("The algorithm: {}", names.join(", "));
        command
            .arg(Arg::new("INPUT").help("A file, - or a link; without it, the classroom example"))
            .arg(Arg::new("algo").long("algo").value_name("NAME").help(algorithms))
            .arg(
                Arg::new("legend")
                    .long("legend")
                    .value_name("SYMBOLS")
                    .allow_hyphen_values(true)
                    .value_parser(str::parse::<Legend>)
                    .help("What a file's symbols mean, such as \"1=wall 0=floor\""),
            )
            .arg(
                Arg::new("view")
                    .long("view")
                    .value_name("VIEW")
                    .help("What a picture or a link shows: board or tree"),
            )
            .arg(
                Arg::new("json")
                    .long("json")
                    .action(ArgAction::SetTrue)
                    .help("Print one JSON object a line"),
            )
            .args(flags)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<P: Named> FromArgMatches for Input<P> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut options = Options::default();
        for name in P::KIND.options.iter().map(|info| info.name).chain(["algo", "view"]) {
            if let Some(value) = matches.get_one::<String>(name) {
                options.set(name, value);
            }
        }
        let (place, json) = (matches.get_one("INPUT").cloned(), matches.get_flag("json"));
        let legend = matches.get_one("legend").cloned().unwrap_or_default();
        Ok(Self { place, options, legend, json, puzzle: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// The ids in a file of them, one a line.
pub fn students(path: Option<&str>) -> Result<Vec<String>> {
    let list = path.map(read).transpose()?.unwrap_or_default();
    let list = Source::from_bytes(&list)?.text;
    Ok(list.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned).collect())
}
