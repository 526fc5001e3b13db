//! The link payload. A task alone travels as options, so a payload matters only once moves are played.

use super::moves::MOST_MOVES;
use crate::Result;
use crate::hanoi::rules::towers::{MOST_DISCS, MOST_PEGS};
use crate::hanoi::{Hanoi, Move, Peg, Task, Towers, Variant};
use crate::pack::{Packer, Unpacker, damaged};
use crate::puzzle::Puzzle;

const UNPLAYED: u64 = 0;
const PLAYED: u64 = 1;

pub(crate) fn pack(task: &Task, moves: &[Move]) -> Vec<u8> {
    let mut packer = Packer::default();
    if moves.is_empty() {
        return packer.number(UNPLAYED).finish();
    }
    packer.number(PLAYED).number(task.pegs).number(task.variant as u8).number(task.discs());
    for towers in [task.start, task.goal] {
        packer.bits(4, towers.pegs().map(|peg| peg.0));
    }
    packer
        .count(moves.len())
        .bits(8, moves.iter().map(|step| step.from.0 | step.to.0 << 4))
        .finish()
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<Box<dyn Puzzle>> {
    let mut unpacker = Unpacker(bytes);
    let hanoi = match unpacker.form(PLAYED)? {
        UNPLAYED => Hanoi::new(Task::default()),
        _ => played(&mut unpacker).ok_or_else(damaged)?,
    };
    unpacker.finish()?;
    Ok(Box::new(hanoi))
}

fn played(unpacker: &mut Unpacker) -> Option<Hanoi> {
    let peg = |index: u8| (index < MOST_PEGS).then_some(Peg(index));
    let pegs = unpacker.count(MOST_PEGS.into()).ok()? as u8;
    let variant = Variant::ALL[unpacker.count(Variant::ALL.len() - 1).ok()?];
    let discs = unpacker.count(MOST_DISCS.into()).ok()?;
    let mut position = || {
        let towers = Towers::from_pegs(&mut unpacker.bits(4, discs).ok()?.map_while(peg));
        (usize::from(towers.discs()) == discs).then_some(towers)
    };
    let task = Task::new(pegs, variant, position()?, position()?).ok()?;
    let count = unpacker.count(MOST_MOVES).ok()?;
    let (mut towers, mut moves) = (task.start, Vec::new());
    for pegs in unpacker.bits(8, count).ok()? {
        let step = task.check(&towers, peg(pegs & 15)?, peg(pegs >> 4)?).ok()?;
        towers.make(step);
        moves.push(step);
    }
    Some(Hanoi::with_moves(task, moves))
}
