//! Lists of moves, as people type them and as their programs print them.

use super::line::{Content, Unsettled, read_line};
use crate::Result;
use crate::hanoi::rules::towers::MOST_PEGS;
use crate::hanoi::{Move, Peg, Task, Towers};
use crate::source::console::{self, Line};
use crate::text::{Text, excerpt};

/// The longest list that is read, written or played: enough for 20 discs.
pub(crate) const MOST_MOVES: usize = 1 << 20;

/// A move as it was written, which may not be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub from: Peg,
    pub to: Peg,
    /// The disc, if it was named.
    pub disc: Option<u8>,
    pub line: u32,
}

impl Written {
    /// The move that this is from `towers`, or why it is illegal.
    pub fn check(self, task: &Task, towers: &Towers) -> std::result::Result<Move, Text> {
        let step = task.check(towers, self.from, self.to)?;
        match self.disc {
            Some(named) if named != step.disc => Err(text!(
                "The top disc of {from} is {disc}, not {named}.",
                from = step.from,
                disc = step.disc,
                named
            )),
            _ => Ok(step),
        }
    }
}

pub(crate) fn spell(from: Peg, to: Peg) -> String {
    format!("{}->{}", from.letter(), to.letter())
}

/// Moves as `AC AB CB`.
pub(crate) fn spell_briefly(moves: &mut dyn Iterator<Item = Move>) -> String {
    moves.flat_map(|step| [' ', step.from.letter(), step.to.letter()]).skip(1).collect()
}

/// The moves of `list` as far as they are legal, and what is wrong with the next.
pub(crate) fn play(task: &Task, list: &[Written]) -> (Vec<Move>, Option<Text>) {
    let (mut towers, mut moves) = (task.start, Vec::new());
    for written in list {
        match written.check(task, &towers) {
            Ok(step) => {
                towers.make(step);
                moves.push(step);
            }
            Err(why) => {
                let fault = text!(
                    "[[Move {number}]] ({from} → {to}, line {line}) [[is illegal]].",
                    number = moves.len() + 1,
                    from = written.from,
                    to = written.to,
                    line = written.line
                );
                return (moves, Some(fault.then(why)));
            }
        }
    }
    (moves, None)
}

pub(crate) fn too_many() -> crate::Error {
    error!("A list can have at most {most} moves.", most = MOST_MOVES)
}

pub(crate) fn read(text: &str) -> Result<Vec<Written>> {
    read_lines(&mut console::lines(text))
}

/// Reads a list strictly, for want of a task to judge it by. Words before the first move and after
/// the last are a title or a total; between moves they are an error, since a move may have been lost.
pub(crate) fn read_lines(lines: &mut dyn Iterator<Item = Line>) -> Result<Vec<Written>> {
    let (mut list, mut stray, mut swapped) = (Vec::<Unsettled>::new(), None, false);
    for Line { index, text: line, .. } in lines {
        let before = list.len();
        match read_line(&line, index as u32 + 1, &mut list) {
            None => return Err(not_a_move(&line).on_line(index + 1)),
            Some(Content::Words) if before > 0 => stray = stray.or(Some((index, line))),
            Some(Content::Words) => swapped = heads_target_first(&line),
            Some(_) => {}
        }
        if list.len() > MOST_MOVES {
            return Err(too_many().on_line(index + 1));
        }
        if let Some((index, line)) = stray.as_ref().filter(|_| list.len() > before) {
            return Err(not_a_move(line).on_line(index + 1));
        }
    }
    if swapped {
        list.iter_mut().for_each(|step| step.pegs.reverse());
    }
    number_pegs(list)
}

/// Whether `line` heads a table whose column `to` stands before its column `from`.
pub(crate) fn heads_target_first(line: &str) -> bool {
    let place = |name| {
        let is_named = |cell: &str| cell.trim_matches(['"', ' ']).eq_ignore_ascii_case(name);
        line.split([',', ';', '\t']).position(is_named)
    };
    place("to").zip(place("from")).is_some_and(|(to, from)| to < from)
}

pub(crate) fn not_a_move(line: &str) -> crate::Error {
    error!(
        "“{line}” is not a move. Write a move as A->C, A C, 1 3 or “move disc 1 from A to C”.",
        line = excerpt(line.trim())
    )
}

/// Pegs are counted from 1, unless one of them is 0.
fn number_pegs(list: Vec<Unsettled>) -> Result<Vec<Written>> {
    let first = u8::from(!list.iter().any(|step| step.numbered && step.pegs.contains(&0)));
    let settle = |&Unsettled { pegs, numbered, disc, line }: &Unsettled| {
        let [from, to] = pegs.map(|peg| Peg(if numbered { peg - first } else { peg }));
        if from.0.max(to.0) >= MOST_PEGS {
            let error = error!("There are at most {most} pegs.", most = MOST_PEGS);
            return Err(error.on_line(line as usize));
        }
        Ok(Written { from, to, disc, line })
    };
    list.iter().map(settle).collect()
}
