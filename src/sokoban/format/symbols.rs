//! Levels in symbols of the author's own: arrays of integers, other letters, glyphs.
//!
//! Every way of giving the symbols meanings is a candidate, within what the user and the file say.
//! The rules choose: one worker, as many boxes as goals, closed walls, and a solution.

use std::ops::ControlFlow;

use super::{Collection, Credits, Member};
use crate::grid::Cell;
use crate::sokoban::Level;
use crate::sokoban::engine::{self, Outcome, Settings};
use crate::source::clues::{self, Clues, Vocabulary};
use crate::source::code;
use crate::source::grid::Grid;
use crate::source::{Legend, Meaning, Reading, Source, drawn};
use crate::{Error, Result};

const WALL: usize = 0;
const FLOOR: usize = 1;
const BOX: usize = 2;
const GOAL: usize = 3;
const WORKER: usize = 4;
const BOX_ON_GOAL: usize = 5;
const WORKER_ON_GOAL: usize = 6;
/// Each meaning in XSB.
const XSB: [char; 7] = ['#', ' ', '$', '.', '@', '*', '+'];

const VOCABULARY: Vocabulary = Vocabulary {
    meanings: &[
        Meaning { name: "wall", title: phrase!("Wall") },
        Meaning { name: "floor", title: phrase!("Floor") },
        Meaning { name: "box", title: phrase!("Box") },
        Meaning { name: "goal", title: phrase!("Goal" in "sokoban") },
        Meaning { name: "worker", title: phrase!("Worker") },
        Meaning { name: "box-on-goal", title: phrase!("Box on a goal") },
        Meaning { name: "worker-on-goal", title: phrase!("Worker on a goal") },
    ],
    words: &[
        "wall brick obstacle qiang 墙 墙壁 墙体 围墙 障碍 砖",
        "floor empty space blank ground road path grass outside none nothing void free 空 空地 \
         空白 空格 地板 地面 路 道路 通道 草地 背景 墙外 外部",
        "box boxes crate cargo xiangzi 箱 箱子 木箱",
        "goal target dest des destination storage dot spot aim end place hole 目的 目的地 目标 \
         目标点 目标位置 终点 星 点位",
        "worker player man person hero people pusher keeper human role character ren 人 小人 \
         人物 玩家 角色 工人 主角 搬运工",
        "hit done placed ok finished success 到位 归位 完成 就位",
    ],
    blends: &[
        ([BOX, GOAL], BOX_ON_GOAL),
        ([BOX, BOX_ON_GOAL], BOX_ON_GOAL),
        ([WORKER, GOAL], WORKER_ON_GOAL),
        ([FLOOR, GOAL], GOAL),
    ],
};

/// The letters and glyphs that are usual for each meaning. They only break ties.
const USUAL: [&str; 7] = ["#Ww1■█", " .-_0", "$Bb□", ".TtGgXx☆", "@PpMmSs♀♂", "*★", "+"];

const MOST_SYMBOLS: usize = 9;
/// How many of a file's levels the candidates are tried on.
const LEVELS_TRIED: usize = 4;
const MOST_CANDIDATES: usize = 400;
/// The most candidates that the solver is asked about, and the positions it may look at for each.
const MOST_SOLVED: usize = 12;
const MOST_POSITIONS: u64 = 5000;

/// For each symbol of the file, the place of its meaning.
type Candidate = Vec<usize>;

/// The grids of a file that could be levels, and what is said of their symbols.
pub(super) struct Boards {
    grids: Vec<Grid>,
    symbols: Vec<String>,
    told: Clues,
    clues: Clues,
    reading: Reading,
    is_code: bool,
}

impl Boards {
    /// `Ok(None)` if the file has no such grid.
    pub fn find(source: &Source) -> Result<Option<Self>> {
        let code = code::scan(&source.text, super::rows::too_large)?;
        let is_board = |grid: &Grid| {
            let symbols = grid.census().symbols().len();
            grid.rows.len().min(grid.width()) > 2 && (3..=MOST_SYMBOLS).contains(&symbols)
        };
        let mut grids: Vec<Grid> = code.arrays.iter().filter(|it| is_board(it)).cloned().collect();
        let is_code = !grids.is_empty();
        if !is_code {
            grids =
                drawn::grids(&source.text).filter(is_board).take(super::MOST_LEVELS + 1).collect();
        }
        let Some(largest) = grids.iter().max_by_key(|grid| grid.cells()) else {
            // A level that is declared and not written out is refused with the reason.
            let array = code.declared.iter().find(|array| array.may_be_a_board());
            return array.map(|array| array.grid()).transpose().map(|_| None);
        };
        if largest.rows.len().max(largest.width()) > Level::MAX_SIDE.into() {
            return Err(super::rows::too_large().on_line(largest.first_line()));
        }
        let shared = clues::symbols(largest);
        grids.retain(|grid| {
            clues::symbols(grid).iter().filter(|it| shared.contains(it)).count() > 2
        });
        // A game keeps a copy of its level, to start again from.
        let cells =
            |grid: &Grid| grid.rows.iter().map(|row| row.symbols.clone()).collect::<Vec<_>>();
        grids.dedup_by(|next, grid| cells(next) == cells(grid));
        let mut lines: Vec<usize> =
            grids.iter().flat_map(|it| &it.rows).map(|it| it.line - 1).collect();
        lines.sort_unstable();
        let (mut symbols, reading) = (Vec::new(), Reading::of_lines(lines));
        symbols.extend(grids.iter().flat_map(clues::symbols));
        symbols.sort_unstable();
        symbols.dedup();
        if symbols.len() > 2 * MOST_SYMBOLS {
            return Ok(None);
        }
        let told = VOCABULARY.told(&source.legend, &symbols);
        let clues = VOCABULARY.clues(&symbols, &code, &clues::prose(&source.text, &code, &reading));
        Ok(Some(Self { grids, symbols, told, clues, reading, is_code }))
    }

    /// Whether the user or the file has said which symbol is a box.
    pub fn names_a_box(&self) -> bool {
        let is_box = |it: &String| [self.told.get(it), self.clues.get(it)].contains(&Some(BOX));
        self.symbols.iter().any(is_box)
    }

    /// Whether these are only XSB's rows, whose faults its own reader reports.
    pub fn is_xsb(&self) -> bool {
        let agrees = |symbol: &String| {
            self.clues.get(symbol).is_none_or(|meaning| symbol.starts_with(XSB[meaning]))
        };
        !self.is_code && self.has_xsb_symbols() && self.symbols.iter().all(agrees)
    }

    fn has_xsb_symbols(&self) -> bool {
        ["#", "$"].iter().all(|own| self.symbols.iter().any(|symbol| symbol == own))
    }

    pub fn read(&self) -> Result<(Collection, Reading)> {
        let told = |symbol: &String| self.told.get(symbol).or((symbol == " ").then_some(FLOOR));
        let in_xsb = |symbol: &String| {
            XSB.iter().position(|&own| self.has_xsb_symbols() && symbol.starts_with(own))
        };
        let said = |symbol: &String| told(symbol).or(self.clues.get(symbol)).or(in_xsb(symbol));
        let said: Vec<Option<usize>> = self.symbols.iter().map(said).collect();
        let told: Vec<Option<usize>> = self.symbols.iter().map(told).collect();
        let mut fitting = self.fitting(&said);
        if fitting.is_empty() {
            // “The box's target” reads like “box on target”.
            let single = said
                .iter()
                .zip(&told)
                .map(|(said, told)| told.or(said.filter(|&it| it < BOX_ON_GOAL)));
            fitting = self.fitting(&single.collect::<Vec<_>>());
        }
        // What the file says in full stands, even with a fault, unless the user has corrected it.
        let is_corrected = self.symbols.iter().any(|symbol| self.told.get(symbol).is_some());
        if fitting.is_empty() && (is_corrected || !self.names_a_box()) {
            fitting = self.fitting(&told);
        }
        let meanings: Candidate = match &fitting[..] {
            [only] => only.clone(),
            [] => {
                let usual = |(symbol, said): (&String, &Option<usize>)| {
                    said.or((symbol == "0").then_some(FLOOR))
                };
                let all = self.symbols.iter().zip(&said).map(usual).collect::<Option<_>>();
                all.ok_or_else(|| {
                    unexplained()
                        .on_line(self.grids[0].first_line())
                        .with_reading(self.shown(&said))
                })?
            }
            [first, ..] => {
                let differs = |at: &usize| fitting.iter().any(|other| other[*at] != first[*at]);
                let open: Vec<usize> = (0..first.len()).filter(differs).collect();
                let legend = |it: &Candidate| -> Legend {
                    let entry =
                        |&at: &usize| (self.symbols[at].clone(), VOCABULARY.meanings[it[at]].name);
                    open.iter().map(entry).collect()
                };
                let sure: Vec<_> =
                    (0..first.len()).map(|at| (!differs(&at)).then(|| first[at])).collect();
                return Err(self.shown(&sure).doubt(fitting.iter().take(6).map(legend).collect()));
            }
        };
        let reading = self.shown(&meanings.iter().copied().map(Some).collect::<Vec<_>>());
        let mut collection = Collection::default();
        for grid in &self.grids {
            collection.add(Member::new(Credits::default(), self.level(grid, &meanings)))?;
        }
        let collection =
            collection.playable().map_err(|fault| fault.with_reading(reading.clone()))?;
        Ok((collection, reading))
    }

    fn shown(&self, meanings: &[Option<usize>]) -> Reading {
        let legend = self.symbols.iter().cloned().zip(meanings.iter().copied());
        VOCABULARY.shown(self.reading.clone(), legend)
    }

    /// The candidates that the rules leave, of those that keep to `fixed`.
    fn fitting(&self, fixed: &[Option<usize>]) -> Vec<Candidate> {
        let tried = &self.grids[..self.grids.len().min(LEVELS_TRIED)];
        let counts: Vec<Vec<usize>> =
            self.grids.iter().take(64).map(|grid| self.counts(grid)).collect();
        let mut candidates = Vec::new();
        if fixed.iter().filter(|meaning| meaning.is_none()).count() <= MOST_SYMBOLS {
            complete(fixed, &mut Vec::new(), &mut |candidate| {
                let is_sound = |counts: &Vec<usize>| adds_up(candidate, counts);
                if counts.iter().take(2).any(is_sound) && candidates.len() < MOST_CANDIDATES {
                    candidates.push(candidate.to_vec());
                }
            });
        }
        let levels = |it: &Candidate| -> Vec<Level> {
            let is_guessed = it.iter().zip(fixed).any(|entry| entry == (&FLOOR, &None));
            let level = |grid: &Grid| {
                let level = self.level(grid, it).ok().filter(is_all_within_reach)?;
                (!is_guessed || self.has_one_floor(grid, it, &level)).then_some(level)
            };
            tried.iter().filter_map(level).collect()
        };
        candidates.retain(|it| !levels(it).is_empty());
        keep_best(&mut candidates, |it| {
            levels(it).len() + counts.iter().filter(|counts| adds_up(it, counts)).count()
        });
        keep_best(&mut candidates, |it| self.likelihood(it));
        if (2..=MOST_SOLVED).contains(&candidates.len()) {
            keep_best(&mut candidates, |it| {
                levels(it).iter().filter(|it| may_be_solved(it)).count()
            });
        }
        candidates
    }

    /// How well a candidate keeps to custom: the usual letters, a single symbol for floor, a worker
    /// who starts off the goals, and of numbers the higher for two things on one square, where
    /// 7 is the sum of the usual 3 and 4.
    fn likelihood(&self, candidate: &Candidate) -> (usize, [bool; 4]) {
        let entries = || self.symbols.iter().zip(candidate.iter().copied());
        let usual = entries().filter(|(symbol, meaning)| USUAL[*meaning].contains(symbol.as_str()));
        let place = |meaning| candidate.iter().position(|&own| own == meaning);
        let is_in_order = [(BOX_ON_GOAL, BOX), (WORKER_ON_GOAL, WORKER)]
            .iter()
            .all(|&(both, one)| place(both).is_none() || place(both) > place(one).max(place(GOAL)));
        let floors = candidate.iter().filter(|&&meaning| meaning == FLOOR).count();
        let has_each = [WORKER, GOAL].iter().all(|meaning| candidate.contains(meaning));
        let is_sum = place(BOX_ON_GOAL).is_some_and(|at| self.symbols[at] == "7");
        (usual.count(), [has_each, floors < 2, is_in_order, is_sum])
    }

    /// Whether a second symbol for floor stays outside the walls. Inside, it is more likely a slip.
    fn has_one_floor(&self, grid: &Grid, candidate: &[usize], level: &Level) -> bool {
        let at = |cell: Cell| grid.rows[usize::from(cell.row)].symbols.get(usize::from(cell.col));
        let mut inside: Vec<u8> = level
            .size()
            .cells()
            .filter(|&cell| level.is_floor(cell))
            .filter_map(at)
            .copied()
            .collect();
        inside.sort_unstable();
        inside.dedup();
        let places = inside.into_iter().filter_map(|symbol| self.place(grid, symbol));
        places.filter(|&at| candidate[at] == FLOOR).count() < 2
    }

    /// How often each of the file's symbols occurs in `grid`.
    fn counts(&self, grid: &Grid) -> Vec<usize> {
        let (census, mut counts) = (grid.census(), vec![0; self.symbols.len()]);
        for symbol in census.symbols() {
            self.place(grid, symbol).into_iter().for_each(|at| counts[at] = census.of(symbol));
        }
        counts
    }

    fn place(&self, grid: &Grid, symbol: u8) -> Option<usize> {
        self.symbols.binary_search(&grid.written(symbol)).ok()
    }

    fn level(&self, grid: &Grid, meanings: &[usize]) -> Result<Level> {
        let mut xsb = [' '; 256];
        for symbol in grid.census().symbols() {
            xsb[usize::from(symbol)] = self.place(grid, symbol).map_or(' ', |at| XSB[meanings[at]]);
        }
        let row =
            |symbols: &[u8]| symbols.iter().map(|&it| xsb[usize::from(it)]).collect::<String>();
        let mut rows: Vec<String> = grid.rows.iter().map(|it| row(&it.symbols)).collect();
        // An array of a fixed size is padded out with floor.
        while rows.pop_if(|row| row.trim().is_empty()).is_some() {}
        Level::from_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>(), 0).map_err(|fault| {
            let row = fault.line().and_then(|row| grid.rows.get(row));
            fault.on_line(row.map_or(grid.first_line(), |row| row.line))
        })
    }
}

/// Visits each way to give the open symbols meanings that are still free. Floor may have two
/// symbols, since the ground outside the walls often has its own.
fn complete(fixed: &[Option<usize>], chosen: &mut Candidate, visit: &mut dyn FnMut(&[usize])) {
    let Some(&next) = fixed.get(chosen.len()) else { return visit(chosen) };
    for meaning in 0..XSB.len() {
        let later = fixed[chosen.len()..].iter().flatten();
        let uses = chosen.iter().chain(later).filter(|&&own| own == meaning).count();
        if next.map_or(uses <= usize::from(meaning == FLOOR), |next| next == meaning) {
            chosen.push(meaning);
            complete(fixed, chosen, visit);
            chosen.pop();
        }
    }
}

/// Whether there is one worker, a wall round him, and a goal for each box with a box still to push.
fn adds_up(candidate: &[usize], counts: &[usize]) -> bool {
    let mut totals = [0; XSB.len()];
    candidate.iter().zip(counts).for_each(|(&meaning, count)| totals[meaning] += count);
    totals[WORKER] + totals[WORKER_ON_GOAL] == 1
        && totals[BOX] == totals[GOAL] + totals[WORKER_ON_GOAL]
        && totals[BOX] > 0
        && totals[WALL] >= 8
}

fn is_all_within_reach(level: &Level) -> bool {
    level.goals().iter().chain(level.start().boxes()).all(|&cell| level.is_floor(cell))
}

/// False only if a short search proves that there is no solution.
fn may_be_solved(level: &Level) -> bool {
    let outcome = engine::solve(level, level.start(), Settings::default(), &mut |progress| {
        if progress.positions < MOST_POSITIONS {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    outcome != Outcome::Impossible
}

fn keep_best<K: Ord>(candidates: &mut Vec<Candidate>, score: impl Fn(&Candidate) -> K) {
    let scores: Vec<K> = candidates.iter().map(score).collect();
    let (best, mut each) = (scores.iter().max(), scores.iter());
    candidates.retain(|_| each.next() == best);
}

fn unexplained() -> Error {
    error!(
        "No meaning for these symbols makes a level, with one worker, as many boxes as goals and closed walls. Say what they mean with a legend, such as “1=wall 0=floor 4=box”."
    )
}
