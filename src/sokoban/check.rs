//! Compares what a student's program printed with what ours does.

use std::collections::VecDeque;

use super::algorithms::Finding;
use super::algorithms::dead_squares::DeadSquares;
use super::algorithms::walk::ORDER;
use super::format::lurd;
use super::{Level, Move, Position, Walk, WalkStep};
use crate::Result;
use crate::grid::{Cell, Direction};
use crate::puzzle::{Difference, Verdict};
use crate::text::Text;
use crate::trace::{Algorithm, Status};

/// Reads LURD that may follow a label, such as `Solution:`, or be a quoted list.
pub(crate) fn read_moves(printed: &str) -> Result<Vec<Direction>> {
    let is_label = |line: &str| {
        let start = line.trim_start().get(..8);
        line.trim_start().starts_with(';')
            || start.is_some_and(|it| it.eq_ignore_ascii_case("solution"))
    };
    let mut plain = String::new();
    for line in printed.lines() {
        let start = match line.rfind(':') {
            Some(colon) => colon + 1,
            None if is_label(line) => line.len(),
            None => 0,
        };
        // Spaces in place of what is left out keep the columns in an error true.
        plain.extend(line[..start].chars().map(|_| ' '));
        plain.extend(line[start..].chars().map(|it| if ",[]\"'".contains(it) { ' ' } else { it }));
        plain.push('\n');
    }
    lurd::read(&plain)
}

/// The cells that `steps` visit and the moves that they are, as far as the rules allow.
fn follow(level: &Level, start: &Position, steps: &[Direction]) -> (Verdict, Vec<Move>, Position) {
    let mut position = start.clone();
    let mut route = vec![start.worker()];
    let mut step = |&way: &Direction| {
        let made = position.step(level, way).ok()?;
        route.push(position.worker());
        Some(made)
    };
    let moves = steps.iter().map_while(&mut step).collect();
    let illegal = lurd::replay(level, start, steps).err().map(|error| error.text());
    (Verdict { illegal, route, ..Verdict::default() }, moves, position)
}

/// The first place where two lists differ, with what each has there.
fn first_difference<T: Copy + PartialEq>(
    theirs: &[T],
    ours: &[T],
) -> Option<(usize, Option<T>, Option<T>)> {
    let index = theirs.iter().zip(ours).take_while(|(theirs, ours)| theirs == ours).count();
    (theirs != ours).then(|| (index, theirs.get(index).copied(), ours.get(index).copied()))
}

fn contrast(what: Text, theirs: &Option<String>, ours: &Option<String>) -> Text {
    match (theirs, ours) {
        (Some(theirs), Some(ours)) => {
            text!("{what}: you have {theirs}, and we have {ours}.", what, theirs, ours)
        }
        (None, Some(ours)) => text!("{what}: yours has ended, and we have {ours}.", what, ours),
        _ => text!("{what}: ours has ended, and yours goes on.", what),
    }
}

pub(crate) fn walk(level: &Level, start: &Position, to: Cell, printed: &str) -> Result<Verdict> {
    let theirs = read_moves(printed)?;
    let (mut verdict, moves, end) = follow(level, start, &theirs);
    if let Some(index) = moves.iter().position(|made| made.push) {
        verdict.illegal = Some(text!(
            "Step {step} pushes the box at {cell}, which a walk may not do.",
            step = index + 1,
            cell = verdict.route[index + 1]
        ));
    }
    let ours = Walk::between(level, start, to).unwrap_or_default();
    let Some((index, their_way, our_way)) = first_difference(&theirs, &ours) else {
        return Ok(verdict);
    };

    let at = ours[..index].iter().fold(start.worker(), |cell, &way| cell.toward(way));
    let letter =
        |way: Option<Direction>| way.map(|way| way.letter().to_ascii_lowercase().to_string());
    let mut text = contrast(text!("Move {n}", n = index + 1), &letter(their_way), &letter(our_way));
    if verdict.illegal.is_none() {
        text = text.then(match theirs.len().saturating_sub(ours.len()) {
            _ if end.worker() != to => {
                text!("Your walk ends at {end}, not {to}.", end = end.worker(), to)
            }
            0 => {
                text!("Yours is as short, but ties go to south, east, north, west, in that order.")
            }
            extra => text!("Yours is {extra} moves longer than the shortest.", extra),
        });
    }
    let labelling = Walk::new(level, start, to)
        .steps()
        .take_while(|it| matches!(it, WalkStep::Label(_) | WalkStep::Dequeue(_)));
    verdict.difference = Some(Difference {
        index: index as u64 + 1,
        step: (labelling.count() + index + 1) as u64,
        theirs: letter(their_way),
        ours: letter(our_way),
        their_cell: their_way.map(|way| at.toward(way)),
        our_cell: our_way.map(|way| at.toward(way)),
        text,
    });
    if theirs.len() == ours.len() {
        verdict.variants = walk_variants(level, start, to, &theirs, &ours);
    }
    Ok(verdict)
}

fn walk_variants(
    level: &Level,
    start: &Position,
    to: Cell,
    theirs: &[Direction],
    ours: &[Direction],
) -> Vec<(String, Text)> {
    let mut variants = Vec::new();
    let reversed =
        |route: &[Direction]| -> Vec<_> { route.iter().rev().map(|way| way.opposite()).collect() };
    let from = |cell| Position::new(cell, start.boxes().iter().copied());
    let mut distance = vec![u16::MAX; level.size().area()];
    for (cell, moves) in Walk::reach(level, &from(to)) {
        distance[level.size().index(cell)] = moves;
    }
    let is_descent = |order: [Direction; 4]| {
        let mut cell = start.worker();
        theirs.iter().all(|&way| {
            let far = |cell| distance[level.size().index(cell)];
            let first = order.into_iter().find(|&next| far(cell.toward(next)) < far(cell));
            cell = cell.toward(way);
            first == Some(way)
        })
    };
    for code in 0..24 {
        let mut left: VecDeque<Direction> = Direction::ALL.into();
        let order = [code / 6, code / 2 % 3, code % 2, 0]
            .map(|place| left.remove(place).unwrap_or(ORDER[0]));
        if is_descent(order) {
            let name: String = order.iter().map(|way| way.letter()).collect();
            let text =
                text!("Neighbours are tried in the order {order}.", order = Text::list(order));
            variants.push((format!("order {name}"), text));
        }
    }
    let swap = |way: &Direction| Direction::ALL[*way as usize ^ 1];
    let others = [
        (
            "from the worker",
            Walk::between(level, &from(to), start.worker()).map(|back| reversed(&back)),
            text!("The labels spread from the worker, not from the destination."),
        ),
        (
            "reversed",
            Some(ours.iter().rev().copied().collect()),
            text!("The moves are printed last first."),
        ),
        (
            "backwards",
            Some(reversed(ours)),
            text!("It is the walk from the destination to the worker."),
        ),
        ("swapped", Some(ours.iter().map(swap).collect()), text!("Rows and columns are swapped.")),
    ];
    let fitting = others.into_iter().filter(|(_, route, _)| route.as_deref() == Some(theirs));
    variants.extend(fitting.map(|(name, _, text)| (name.to_owned(), text)));
    variants
}

/// A search is over pushes, so the walks between them may differ.
pub(crate) fn solution(
    level: &Level,
    start: &Position,
    found: &Finding,
    printed: &str,
) -> Result<Verdict> {
    let steps = read_moves(printed)?;
    if found.status == Status::GaveUp {
        return Err(error!(
            "This search gives up on this level, so there is no solution to compare with. Paste the moves on the board to replay them."
        ));
    }
    let pushes = |moves: &[Move]| {
        let mut cell = start.worker();
        let push = |made: &Move| {
            cell = cell.toward(made.direction);
            made.push.then_some((cell, made.direction))
        };
        moves.iter().filter_map(push).collect::<Vec<_>>()
    };
    let (mut verdict, moves, end) = follow(level, start, &steps);
    let (theirs, ours) =
        (pushes(&moves), pushes(found.solution.as_ref().map_or(&[], |it| it.moves())));
    let Some((index, their_push, our_push)) = first_difference(&theirs, &ours) else {
        return Ok(verdict);
    };

    let name = |push: Option<(Cell, Direction)>| {
        push.map(|(cell, way)| format!("{cell} {}", way.letter()))
    };
    let reason = match theirs.len().saturating_sub(ours.len()) {
        _ if !end.is_solved(level) => {
            text!("Your moves do not solve the level.")
        }
        0 => {
            let text = text!("It is another solution with the fewest pushes.");
            verdict.variants.push(("fewest pushes".into(), text));
            text!("We try the boxes in reading order, each right, down, left, up.")
        }
        extra => {
            text!("Yours solves it, with {extra} more {extra|push|pushes} than the fewest.", extra)
        }
    };
    let what = text!("Push {n}", n = index + 1);
    verdict.difference = Some(Difference {
        index: index as u64 + 1,
        step: found.steps,
        text: contrast(what, &name(their_push), &name(our_push)).then(reason),
        theirs: name(their_push),
        ours: name(our_push),
        their_cell: their_push.map(|push| push.0),
        our_cell: our_push.map(|push| push.0),
    });
    Ok(verdict)
}

/// The dead squares may be listed in any order.
pub(crate) fn dead_squares(level: &Level, printed: &str) -> Result<Verdict> {
    let numbers = printed.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    let numbers: Vec<u16> = numbers.map(|it| it.parse().unwrap_or(u16::MAX)).collect();
    let (pairs @ [_, ..], []) = numbers.as_chunks::<2>() else {
        return Err(error!("List the dead squares as row,col, such as 1,7."));
    };
    let theirs: Vec<Cell> = pairs.iter().map(|&[row, col]| Cell::new(row, col)).collect();
    let ours = DeadSquares::of(level);
    let extra = theirs.iter().position(|cell| ours.binary_search(cell).is_err());
    let mut listed = vec![false; ours.len()];
    theirs.iter().filter_map(|cell| ours.binary_search(cell).ok()).for_each(|at| listed[at] = true);
    let missing = listed.iter().position(|&is| !is).map(|at| ours[at]).filter(|_| extra.is_none());
    let their_cell = extra.map(|index| theirs[index]);
    let text = match (their_cell, missing) {
        (Some(cell), _) if level.is_floor(cell) => {
            text!("{cell} is live: a box can be pulled there from a goal.", cell)
        }
        (Some(cell), _) => {
            text!("{cell} is not floor inside the walls.", cell)
        }
        (_, Some(cell)) => text!("{cell} is missing: no pull from a goal reaches it.", cell),
        _ => return Ok(Verdict::default()),
    };
    let difference = Difference {
        index: extra.unwrap_or(theirs.len()) as u64 + 1,
        step: DeadSquares::new(level, level.start()).steps().count() as u64,
        theirs: their_cell.map(|cell| cell.to_string()),
        ours: missing.map(|cell| cell.to_string()),
        their_cell,
        our_cell: missing,
        text,
    };
    let illegal = their_cell.filter(|&cell| !level.is_floor(cell)).map(|_| difference.text.clone());
    Ok(Verdict { illegal, difference: Some(difference), ..Verdict::default() })
}
