//! Comparing a student's list of moves with an algorithm's, and naming the usual slips.

mod names;
mod printed;
mod stacks;

use super::algorithms::support::stage::Stage;
use super::format::moves;
use super::format::moves::Written;
use super::puzzle::Game;
use super::{Move, Peg, Solution, Task, Towers, Variant};
use crate::Result;
use crate::puzzle::{Difference, MOST_VARIANTS, Verdict};
use crate::source::Reading;
use crate::text::Text;
use crate::trace::Run;
use printed::Printed;

/// Judges what a program printed against `solution`, whose steps `run` explains.
pub(crate) fn check(solution: &Solution, run: fn(Stage) -> Run, text: &str) -> Result<Verdict> {
    let Printed { list, lines, fault } = printed::read(text, solution)?;
    if lines.is_empty() && solution.length() > 0 {
        return Err(error!("No move was found. Write one a line, such as A->C."));
    }
    let (legal, illegal) = play(&solution.task, &list);
    let illegal = illegal.map(|why| (list[legal.len()].line as usize - 1, why));
    let (line, illegal) = illegal.or(fault).unzip();
    let verdict = compare(solution, run, &list, legal, illegal);
    Ok(Verdict { reading: Reading::of_lines(lines), ..verdict }.quoting(text, line.unwrap_or(0)))
}

/// As [`moves::play`], with the discs counted from 1, from 0 or from the largest: whichever goes
/// furthest.
fn play(task: &Task, list: &[Written]) -> (Vec<Move>, Option<Text>) {
    let mut best = moves::play(task, list);
    let from_largest = |disc| (task.discs() + 1).wrapping_sub(disc);
    for ours in [&from_largest as &dyn Fn(u8) -> u8, &|disc| disc.saturating_add(1)] {
        if best.1.is_some() {
            let renumber = |step: &Written| Written { disc: step.disc.map(ours), ..*step };
            let other = moves::play(task, &list.iter().map(renumber).collect::<Vec<_>>());
            // A first move alone does not show how discs are counted.
            best = if other.0.len() > best.0.len().max(1) { other } else { best };
        }
    }
    best
}

fn compare(
    solution: &Solution,
    run: fn(Stage) -> Run,
    list: &[Written],
    legal: Vec<Move>,
    illegal: Option<Text>,
) -> Verdict {
    let mut verdict = Verdict { illegal, ..Verdict::default() };
    let same = list
        .iter()
        .zip(solution.moves())
        .take_while(|&(theirs, ours)| agrees(theirs, ours))
        .count();
    let (theirs, ours) = (list.get(same), solution.nth(same as u128 + 1).map(|(step, _)| step));
    if theirs.is_none() && ours.is_none() {
        return verdict;
    }
    let index = same as u64 + 1;
    let spelt = theirs.map(|step| moves::spell(step.from, step.to));
    let mut text = match (&spelt, ours) {
        (Some(theirs), Some(ours)) => text!(
            "[[Move {index} differs]]: you have {theirs}, and we move {ours}.",
            index,
            theirs,
            ours = ours.phrase()
        ),
        (None, _) => {
            text!("Your list [[ends after {same} {same|move|moves}]], before the goal.", same)
        }
        (_, None) => text!(
            "The goal is reached after {same} {same|move|moves}, but your list [[goes on]].",
            same
        ),
    };
    if let Some(step) =
        Stage::new(solution.clone()).ok().and_then(|stage| run(stage).trace(index).next())
    {
        text = text.then(step.text);
    }
    verdict.variants = slips(solution, list);
    if verdict.illegal.is_none() {
        let game = Game::new(solution.task, legal);
        if verdict.variants.is_empty()
            && game.is_solved()
            && list.len() as u128 <= solution.length()
        {
            let why = text!("It is another solution, just as short.");
            verdict.variants.push(("another shortest".to_owned(), why));
        }
        text = text.then(game.waste_report());
    }
    // The right moves for another tower break no rule of theirs.
    if verdict
        .variants
        .iter()
        .any(|(name, _)| name.starts_with("tower") || name.starts_with("discs"))
    {
        verdict.illegal = None;
    }
    verdict.variants.truncate(MOST_VARIANTS);
    verdict.difference = Some(Difference {
        index,
        step: index - u64::from(ours.is_none()),
        theirs: spelt,
        ours: ours.map(|step| moves::spell(step.from, step.to)),
        their_cell: theirs
            .map(|step| step.to)
            .filter(|to| to.0 < solution.task.pegs)
            .map(Peg::cell),
        our_cell: ours.map(|step| step.to.cell()),
        text,
    });
    verdict
}

fn agrees(theirs: &Written, ours: Move) -> bool {
    (theirs.from, theirs.to) == (ours.from, ours.to)
        && theirs.disc.is_none_or(|disc| disc == ours.disc)
}

fn fits(list: &[Written], moves: &mut dyn Iterator<Item = Move>) -> bool {
    list.iter().all(|theirs| moves.next().is_some_and(|ours| agrees(theirs, ours)))
        && moves.next().is_none()
}

/// Each known slip that would print exactly `list`.
fn slips(solution: &Solution, list: &[Written]) -> Vec<(String, Text)> {
    let (task, discs) = (&solution.task, solution.task.discs());
    let mut found = Vec::new();
    let mut consider = |name: &str, moves: &mut dyn Iterator<Item = Move>, why: Text| {
        if fits(list, moves) {
            found.push((name.to_owned(), why));
        }
    };
    consider(
        "from and to swapped",
        &mut solution.moves().map(Move::reversed),
        text!("Each move is printed with its two pegs swapped."),
    );
    consider(
        "discs from 0",
        &mut solution.moves().map(|step| Move { disc: step.disc - 1, ..step }),
        text!("The discs are counted from 0."),
    );
    consider(
        "discs from the largest",
        &mut solution.moves().map(|step| Move { disc: discs + 1 - step.disc, ..step }),
        text!("Disc 1 is your largest, and our smallest."),
    );
    let Some((from, to)) = task.textbook().filter(|_| !list.is_empty()) else { return found };
    // Only a tower of this size makes as many moves as the list has.
    let size = (list.len() + 1).ilog2() as u8;
    for (start, goal) in (0..9).map(|pair| (Peg(pair / 3), Peg(pair % 3))) {
        let name = match (size == discs, start == from, goal == to) {
            _ if start == goal => continue,
            (false, true, true) => format!("discs {size}"),
            (true, true, false) => format!("goal {}", goal.letter()),
            (true, false, _) => format!("tower {}", moves::spell(start, goal)),
            _ => continue,
        };
        let other =
            Task::new(3, Variant::Classic, Towers::tower(size, start), Towers::tower(size, goal));
        if let Ok(other) = other.and_then(|other| Solution::find(&other)) {
            let why = text!("It solves another task:").then(other.task.aim());
            consider(&name, &mut other.moves(), why);
        }
    }
    if size == discs {
        let whole = Move { disc: discs, from, to };
        consider(
            "move before both calls",
            &mut misplaced(whole, true).into_iter(),
            text!("The move is printed before both calls, not between them."),
        );
        consider(
            "move after both calls",
            &mut misplaced(whole, false).into_iter(),
            text!("The move is printed after both calls, not between them."),
        );
    }
    found
}

/// What the recursion prints with its move `early` or late, for a tower whose largest disc makes `step`.
fn misplaced(step: Move, early: bool) -> Vec<Move> {
    let Move { disc, from, to } = step;
    let mut printed = Vec::new();
    if disc > 1 {
        let spare = from.third(to);
        printed = misplaced(Move { disc: disc - 1, from, to: spare }, early);
        printed.extend(misplaced(Move { disc: disc - 1, from: spare, to }, early));
    }
    printed.insert(if early { 0 } else { printed.len() }, step);
    printed
}
