//! Finds the moves in what a student's program printed. The rules choose which lines they are
//! on, and which name is which peg.

use std::collections::HashSet;

use super::{names, stacks};
use crate::Result;
use crate::hanoi::format::is_setting;
use crate::hanoi::format::line::{Content, Unsettled, read_line};
use crate::hanoi::format::moves::{MOST_MOVES, Written, heads_target_first, not_a_move, too_many};
use crate::hanoi::format::token::is_peg;
use crate::hanoi::rules::towers::MOST_PEGS;
use crate::hanoi::{Peg, Solution};
use crate::source::console::choice::{self, Fit, Listed};
use crate::source::console::{self, Line, Role};
use crate::text::Text;

/// The moves that a printout was taken to tell.
#[derive(Default)]
pub(super) struct Printed {
    pub list: Vec<Written>,
    /// The lines that tell them.
    pub lines: Vec<usize>,
    /// What follows the list but is no move at all, and its line.
    pub fault: Option<(usize, Text)>,
}

/// Everything that looks like a move, under one set of names.
#[derive(Default)]
struct Sheet {
    /// Empty for the usual letters and numbers.
    names: Vec<String>,
    moves: Vec<Unsettled>,
    lines: Vec<Listed>,
    /// Lines that may be damaged moves, each after so many of `moves`.
    doubts: Vec<(usize, usize)>,
}

/// Some lines of a sheet, and the peg that each letter or number stands for.
struct Reading<'a> {
    sheet: &'a Sheet,
    passage: &'a [Listed],
    pegs: Vec<Peg>,
    /// The first peg that the board does not have.
    lacking: u8,
}

pub(super) fn read(text: &str, solution: &Solution) -> Result<Printed> {
    let task = &solution.task;
    let mut lines: Vec<Line> = console::lines(text).filter(|it| !is_setting(&it.text)).collect();
    if let Some((_, error)) = lines.iter().find_map(Line::hole) {
        return Err(error);
    }
    let states = stacks::states(&lines, task)?;
    let shown: HashSet<usize> = states.iter().flat_map(|it| it.lines.iter().copied()).collect();
    lines.retain(|line| !shown.contains(&line.index));
    let mut sheets = vec![Sheet::new(&lines, Vec::new())?];
    sheets.extend(names::find(&lines, task.pegs).map(|it| Sheet::new(&lines, it)).transpose()?);

    let readings = sheets.iter().flat_map(|sheet| sheet.readings(solution));
    let readings = readings.map(|reading| {
        let fit = fit(reading.moves(), solution);
        (reading, fit)
    });
    let differ = |one: &Reading, other: &Reading| {
        let pegs = |step: Written| (step.from, step.to);
        one.moves().map(pegs).ne(other.moves().map(pegs))
    };
    let best = choice::best(readings.collect(), differ, Reading::name)?;
    // Stacks beside the moves only illustrate them.
    let length = best.as_ref().map_or(0, |(_, fit)| fit.length);
    let is_told = best.as_ref().is_some_and(|(_, fit)| fit.is_solution());
    if !is_told && states.len() > (2 * length).max(usize::from(task.discs() > 1) * 2) {
        return Ok(stacks::read(&states, solution)?.unwrap_or_default());
    }
    let Some((reading, fit)) = best else { return Ok(Printed::default()) };
    let first = choice::entries(reading.passage).start;
    let mut doubts = reading.sheet.doubts.iter().filter(|_| !fit.is_solution());
    if let Some(&(_, line)) = doubts.find(|(at, _)| (first..=first + fit.legal).contains(at)) {
        return Err(not_a_move(text.lines().nth(line).unwrap_or_default()).on_line(line + 1));
    }
    let lines = reading.passage.iter().map(|line| line.index).collect();
    Ok(Printed { list: reading.moves().collect(), lines, fault: None })
}

/// How a list fares, whatever it calls its discs.
pub(super) fn fit(
    list: impl ExactSizeIterator<Item = Written> + Clone,
    solution: &Solution,
) -> Fit {
    let (task, mut towers) = (&solution.task, solution.task.start);
    let make =
        |step: Written| task.check(&towers, step.from, step.to).map(|it| towers.make(it)).ok();
    let legal = list.clone().map_while(make).count();
    let pairs = list.clone().zip(solution.moves());
    let agreed = pairs.take_while(|(it, own)| (it.from, it.to) == (own.from, own.to)).count();
    Fit { length: list.len(), legal, agreed, arrives: towers == task.goal }
}

impl Sheet {
    fn new(lines: &[Line], names: Vec<String>) -> Result<Self> {
        let mut sheet = Self { names, ..Self::default() };
        let (mut strays, mut is_headed, mut is_swapped) = (Vec::new(), false, false);
        for line in lines {
            let mut line = line.clone();
            if !sheet.names.is_empty() {
                line.text = names::lettered(&line.text, &sheet.names).into();
            }
            let (first, wording) = (sheet.moves.len(), line.wording(is_peg));
            let content = read_line(&line.text, line.index as u32 + 1, &mut sheet.moves);
            if sheet.moves.len() > MOST_MOVES {
                return Err(too_many().on_line(line.index + 1));
            } else if sheet.moves.len() > first {
                let (entries, is_headed) =
                    (first..sheet.moves.len(), std::mem::take(&mut is_headed));
                sheet.lines.push(Listed { index: line.index, wording, is_headed, entries });
            } else if !matches!(content, Some(Content::Understood)) {
                is_headed = true;
                is_swapped |= first == 0 && heads_target_first(&line.text);
                let is_title = line.role != Role::Output || line.text.trim_end().ends_with(':');
                strays.extend((!is_title).then_some((line.index, wording, content.is_none())));
            }
        }
        if is_swapped {
            sheet.moves.iter_mut().for_each(|step| step.pegs.reverse());
        }
        sheet.drop_stray_numbers();
        let told = choice::tally(sheet.lines.iter().map(|line| line.wording));
        let counts = choice::tally(strays.iter().map(|stray| stray.1));
        for (index, wording, is_half) in strays {
            let place = sheet.lines.partition_point(|line| line.index < index);
            let is_among = (1..sheet.lines.len()).contains(&place) && counts[&wording] == 1;
            if is_among || told.contains_key(&wording) && (is_half || wording.is_some()) {
                let before = sheet.lines[..place].last().map_or(0, |line| line.entries.end);
                sheet.doubts.push((before, index));
            }
        }
        Ok(sheet)
    }

    /// Where pegs have letters or names, two numbers on a line are no move.
    fn drop_stray_numbers(&mut self) {
        let lettered = self.moves.iter().filter(|step| !step.numbered).count();
        let keeps_numbers =
            self.names.is_empty() && lettered < 3 && 2 * lettered < self.moves.len();
        self.lines.retain(|line| self.moves[line.entries.start].numbered == keeps_numbers);
        self.moves.retain(|step| step.numbered == keeps_numbers);
        let mut end = 0;
        for line in &mut self.lines {
            line.entries = end..end + line.entries.len();
            end = line.entries.end;
        }
    }

    fn readings(&self, solution: &Solution) -> Vec<Reading<'_>> {
        let mut readings = Vec::new();
        let named = names::assignments(&self.names, &solution.task);
        for passage in choice::passages(&self.lines) {
            let moves = &self.moves[choice::entries(passage)];
            let count = |peg| moves.iter().filter(|step| step.pegs.contains(&peg)).count();
            let last = solution.task.pegs;
            let assignments = match moves[0].numbered && count(0) <= count(last) {
                _ if !self.names.is_empty() => named.clone(),
                true => vec![[last].into_iter().chain(0..last).map(Peg).collect()],
                false => vec![(0..MOST_PEGS).map(Peg).collect()],
            };
            readings.extend(assignments.into_iter().map(|pegs| Reading {
                sheet: self,
                passage,
                pegs,
                lacking: last,
            }));
        }
        readings
    }
}

impl Reading<'_> {
    fn moves(&self) -> impl ExactSizeIterator<Item = Written> + Clone {
        self.sheet.moves[choice::entries(self.passage)].iter().map(|step| {
            // One that the board lacks is left for the rules to refuse.
            let lacking = Peg(self.lacking);
            let peg = |written: u8| self.pegs.get(usize::from(written)).copied().unwrap_or(lacking);
            let [from, to] = step.pegs.map(peg);
            Written { from, to, disc: step.disc, line: step.line }
        })
    }

    fn name(&self) -> Text {
        let place =
            choice::place(self.passage[0].index, self.passage[self.passage.len() - 1].index);
        let pairs = self.sheet.names.iter().zip(&self.pegs);
        let pegs = Text::list(pairs.map(|(name, peg)| format!("{name} = {}", peg.letter())));
        if pegs.is_empty() { place } else { text!("{place} with {pegs}", place, pegs) }
    }
}
