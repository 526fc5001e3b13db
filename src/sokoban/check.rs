//! Compares what a student's program printed with what ours does.

use super::algorithms::dead_squares::DeadSquares;
use super::algorithms::{Finding, Task};
use super::format::lurd;
use super::{Level, Move, Position, Walk, WalkStep, printed};
use crate::Result;
use crate::grid::{Cell, Direction};
use crate::puzzle::{Difference, MOST_VARIANTS, Verdict};
use crate::source::Reading;
use crate::source::console::choice::Fit;
use crate::source::console::directions::Route;
use crate::source::console::{self, Role};
use crate::text::Text;
use crate::trace::{Algorithm, Status};

/// The moves that `steps` are as far as the rules allow, and where they lead.
fn play(level: &Level, start: &Position, steps: &[Direction]) -> (Vec<Move>, Position) {
    let mut position = start.clone();
    (steps.iter().map_while(|&way| position.step(level, way).ok()).collect(), position)
}

/// The moves in `printed`, read so that they solve the level if they can.
pub(crate) fn read_solution(level: &Level, start: &Position, printed: &str) -> Result<Route> {
    printed::moves(printed, false, |steps| {
        let (moves, end) = play(level, start, steps);
        Fit { length: steps.len(), legal: moves.len(), agreed: 0, arrives: end.is_solved(level) }
    })
}

/// The verdict on whether `route` is legal, with what [`play`] gives.
fn follow(
    level: &Level,
    start: &Position,
    route: &Route,
    printed: &str,
) -> (Verdict, Vec<Move>, Position) {
    let (moves, end) = play(level, start, &route.steps);
    let mut cells = vec![start.worker()];
    moves.iter().for_each(|made| cells.push(cells[cells.len() - 1].toward(made.direction)));
    let verdict = Verdict {
        illegal: lurd::replay(level, start, &route.steps).err().map(|error| error.text()),
        route: cells,
        reading: Reading::of_lines(route.lines.iter().map(|line| line.index)),
        ..Verdict::default()
    };
    (verdict.quoting(printed, route.line_of(moves.len())), moves, end)
}

/// The walk is what is chosen when nothing is, so moves may be meant to solve the level instead.
pub(crate) fn walk_or_solution(task: Task, is_asked: bool, printed: &str) -> Result<Verdict> {
    let as_walk = || walk(task.level, task.start, task.to, printed);
    match read_solution(task.level, task.start, printed) {
        Ok(route) => bare_solution(task, is_asked, &route, printed).map_or_else(as_walk, Ok),
        Err(error) => as_walk().ok().filter(|verdict| verdict.illegal.is_none()).ok_or(error),
    }
}

/// The verdict on moves as a solution, if they are one, or if they push a box and there is no
/// sign of a walk: no destination `is_asked` for, and they do not end at ours.
fn bare_solution(task: Task, is_asked: bool, route: &Route, printed: &str) -> Option<Verdict> {
    let (mut verdict, moves, end) = follow(task.level, task.start, route, printed);
    let pushes = moves.iter().filter(|made| made.push).count();
    let left = end.boxes().iter().filter(|&&cell| !task.level.is_goal(cell)).count();
    if pushes == 0 || left > 0 && (is_asked || end.worker() == task.to) {
        return None;
    }
    verdict.praise = Some(text!(
        "[[It solves the level]], in {moves} {moves|move|moves} with {pushes} {pushes|push|pushes}. To compare it with the fewest pushes, choose a search.",
        moves = moves.len(),
        pushes
    ));
    verdict.difference = (left > 0 && verdict.illegal.is_none()).then(|| Difference {
        index: moves.len() as u64 + 1,
        text: text!("The moves are legal, but leave {left} {left|box|boxes} off the goals.", left),
        ..Difference::default()
    });
    Some(verdict)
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
    let ours = Walk::between(level, start, to).unwrap_or_default();
    let route = printed::moves(printed, ours.is_empty(), |steps| {
        let (moves, end) = play(level, start, steps);
        Fit {
            length: steps.len(),
            legal: moves.iter().take_while(|made| !made.push).count(),
            agreed: steps.iter().zip(&ours).take_while(|(theirs, ours)| theirs == ours).count(),
            arrives: end.worker() == to,
        }
    })?;
    let (mut verdict, moves, end) = follow(level, start, &route, printed);
    let theirs = &route.steps;
    if let Some(index) = moves.iter().position(|made| made.push) {
        verdict.illegal = Some(text!(
            "Step {step} pushes the box at {cell}, which a walk may not do.",
            step = index + 1,
            cell = verdict.route[index + 1]
        ));
        verdict = verdict.quoting(printed, route.line_of(index));
    }
    let Some((index, their_way, our_way)) = first_difference(theirs, &ours) else {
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
        verdict.variants = walk_variants(level, start, to, theirs, &ours);
    }
    // Our own walk, printed from its other end or on its side, breaks no rule.
    if !verdict.variants.is_empty() {
        (verdict.illegal, verdict.quote) = (None, None);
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
    for order in Direction::orders() {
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
    // An order is the likeliest cause, but a dozen of them may fit.
    variants.truncate(MOST_VARIANTS - fitting.clone().count().min(1));
    variants.extend(fitting.map(|(name, _, text)| (name.to_owned(), text)));
    variants.truncate(MOST_VARIANTS);
    variants
}

/// A search is over pushes, so the walks between them may differ.
pub(crate) fn solution(
    level: &Level,
    start: &Position,
    found: &Finding,
    printed: &str,
) -> Result<Verdict> {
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
    let ours = pushes(found.solution.as_ref().map_or(&[], |it| it.moves()));
    let route = printed::moves(printed, ours.is_empty(), |steps| {
        let (moves, end) = play(level, start, steps);
        let agreed = if pushes(&moves) == ours { steps.len() } else { 0 };
        Fit { length: steps.len(), legal: moves.len(), agreed, arrives: end.is_solved(level) }
    })?;
    let (mut verdict, moves, end) = follow(level, start, &route, printed);
    let theirs = pushes(&moves);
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
    let (mut theirs, mut lines) = (Vec::new(), Vec::new());
    let malformed = || error!("List the dead squares as row,col, such as 1,7.");
    for line in console::lines(printed) {
        if let Some((_, error)) = line.hole() {
            return Err(error);
        }
        // A label may count them, as in "3 dead squares: …".
        let listed = line.text.rsplit(':').next().unwrap_or_default();
        let numbers = listed.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        let numbers: Vec<u16> = numbers.map(|it| it.parse().unwrap_or(u16::MAX)).collect();
        if numbers.len() < 2 || line.role != Role::Output && !listed.contains([',', '(']) {
            continue;
        }
        let (pairs, []) = numbers.as_chunks() else {
            return Err(malformed().on_line(line.index + 1));
        };
        theirs.extend(pairs.iter().map(|&[row, col]| Cell::new(row, col)));
        lines.resize(theirs.len(), line.index);
    }
    if theirs.is_empty() {
        return Err(malformed());
    }
    let reading = Reading::of_lines(lines.iter().copied());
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
        _ => return Ok(Verdict { reading, ..Verdict::default() }),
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
    let verdict = Verdict { illegal, difference: Some(difference), reading, ..Verdict::default() };
    Ok(verdict.quoting(printed, lines[extra.unwrap_or(0)]))
}
