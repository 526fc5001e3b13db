//! `stepboard gobang …`.

mod best;
mod brain;
mod judge;
mod search;
mod vcf;

use anyhow::Result;
use stepboard::gobang::{Gobang, Position};
use stepboard::grid::Cell;
use stepboard::puzzle::Kind;

use crate::input::{Input, Named};

impl Named for Gobang {
    const KIND: &'static Kind = &stepboard::gobang::KIND;
}

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Say who has won, and which points are forbidden to black
    Judge(Input<Gobang>),
    /// Find the shortest victory by continuous fours
    Vcf(vcf::Arguments),
    /// Run minimax or alpha-beta to its end, on a board or a typed tree
    Search(search::Arguments),
    /// Find the best move, at full strength unless --level is given
    Best(best::Arguments),
    /// Play through a Gomocup manager, on standard input and output
    Brain,
}

pub fn run(verb: Verb) -> Result<()> {
    match verb {
        Verb::Judge(input) => judge::run(&input),
        Verb::Vcf(arguments) => vcf::run(&arguments),
        Verb::Search(arguments) => search::run(&arguments),
        Verb::Best(arguments) => best::run(&arguments),
        Verb::Brain => brain::run(),
    }
}

fn open(input: &Input<Gobang>) -> Result<Gobang> {
    let gobang = input.open()?.puzzle_as::<Gobang>().expect("the input is a gobang board").clone();
    gobang.check_board()?;
    Ok(gobang)
}

fn names(position: &Position, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| position.name(cell).to_string()).collect()
}
