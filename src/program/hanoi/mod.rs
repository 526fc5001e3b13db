//! A run bound to the Towers of Hanoi, by its stacks, its printed moves or its calls.

mod moves;
mod recursion;

use std::collections::BTreeMap;
use std::rc::Rc;

use super::evidence::{Evidence, Holder, Track};
use super::fault::{self, EndlessLoop, Fault};
use super::recording::Ending;
use super::stage::{Binding, CALLS, NONE, OUTPUT, Stage, allows};
use crate::grid::Cell;
use crate::hanoi::{Hanoi, Move, Peg, Task, Towers, Variant, view};
use crate::panel::{Counter, Panel};
use crate::puzzle::{Options, Puzzle};
use crate::scene::{Scene, View};
use crate::text::Text;
use moves::{Account, Made};
use recursion::Recursion;

/// An account played out on a tower.
struct Game {
    account: Account,
    start: Towers,
    /// The moves as far as they are legal.
    legal: Vec<Move>,
    /// What is wrong with the next.
    objection: Option<Text>,
    end: Towers,
}

struct HanoiRun {
    game: Game,
    task: Task,
    recursion: Option<Recursion>,
    sources: Vec<&'static str>,
    algorithm: &'static str,
}

pub(super) fn bind(evidence: &Rc<Evidence>, choices: &Options) -> Option<Box<dyn Stage>> {
    let recursion = Recursion::find(evidence);
    let mut accounts: Vec<Account> = moves::of_stacks(evidence).into_iter().collect();
    accounts.extend(moves::of_output(&evidence.recording, recursion.as_ref()));
    let is_shown = !accounts.is_empty();
    let recursion = recursion.filter(|it| is_shown || !it.has_own_stack);
    accounts.extend(recursion.iter().filter(|it| !it.has_own_stack).map(|recursion| Account {
        source: CALLS,
        pegs: ["A", "B", "C"].map(String::from).into(),
        moves: recursion.implied_moves(),
        tower: None,
    }));
    let sources = accounts.iter().map(|account| account.source).collect();
    let is_chosen = choices.get("moves").is_some();
    accounts.retain(|it| {
        allows(choices, "moves", it.source) && (is_chosen || !is_shown || it.source != CALLS)
    });

    // Any reading under which the program is right is taken to be the right reading.
    let games = || accounts.iter().flat_map(|account| Game::all(account, recursion.as_ref()));
    let game = games().find(Game::is_solved).or_else(|| games().next())?;

    let is_hanoi = recursion.is_some()
        || game.account.tower.is_some()
        || (game.is_solved() && game.legal.len() > 2)
        || moves::speaks_of_discs(&evidence.recording);
    let first = game.start.whole_on()?;
    let goal = game.end.whole_on().filter(|&peg| peg != first).unwrap_or(Peg(if first.0 == 2 {
        0
    } else {
        2
    }));
    let task =
        Task::new(3, Variant::Classic, game.start, Towers::tower(game.start.discs(), goal)).ok()?;
    let algorithm = algorithm(evidence, &game.account.moves);
    is_hanoi.then(|| Box::new(HanoiRun { game, task, recursion, sources, algorithm }) as _)
}

fn algorithm(evidence: &Evidence, moves: &[Made]) -> &'static str {
    let last = moves.last().map_or(usize::MAX, |made| made.tick);
    let holds_tasks = |track: &Track| {
        let tasks = track.items.iter().filter(|it| it.taken.is_some() && it.parts.all().len() > 2);
        track.holder != Holder::Calls && tasks.count() > 2
    };
    if evidence.calls.iter().any(|call| call.outer.is_some() && call.tick <= last) {
        "recursive"
    } else if evidence.tracks.iter().any(holds_tasks) {
        "stack"
    } else {
        "iterative"
    }
}

impl Game {
    /// `account` on each tower that it may be meant for, the likeliest first.
    fn all(account: &Account, recursion: Option<&Recursion>) -> impl Iterator<Item = Self> {
        let (first, count) =
            (account.moves.first().map_or(0, |made| made.from), account.moves.len());
        let labels = account.moves.iter().filter_map(|made| made.label);
        let towers = match (account.tower, recursion) {
            (Some(tower), _) => vec![tower],
            (None, Some(recursion)) => {
                let discs = recursion.discs().clamp(0, 64) as usize;
                vec![(recursion.first_peg(), discs), (first, discs), (first, discs + 1)]
            }
            (None, None) => {
                // Between neighbouring pegs only, it takes 3ⁿ − 1 moves.
                let linear =
                    Some((count + 1).ilog(3)).filter(|&discs| 3usize.pow(discs) == count + 1);
                let by_count =
                    std::iter::once((count + 1).next_power_of_two().ilog2()).chain(linear);
                let heights =
                    labels.max().map(|most| most.clamp(0, 99) as u32).into_iter().chain(by_count);
                heights.map(|discs| (first, discs as usize)).collect()
            }
        };
        let towers = towers.into_iter().filter(|tower| (1..=64).contains(&tower.1));
        towers.map(|(peg, discs)| Self::play(account, Towers::tower(discs as u8, Peg(peg as u8))))
    }

    fn play(account: &Account, start: Towers) -> Self {
        let mut game = Self {
            account: account.clone(),
            start,
            legal: Vec::new(),
            objection: None,
            end: start,
        };
        let mut labels = BTreeMap::new();
        for &made in &account.moves {
            match game.check(made, &mut labels) {
                Ok(step) => {
                    game.end.make(step);
                    game.legal.push(step);
                }
                // What follows a finished tower may be a second run.
                Err(_) if game.is_solved() => break,
                Err(objection) => return Self { objection: Some(objection), ..game },
            }
            if game.is_solved() && account.source == OUTPUT && game.legal.len() > 1 {
                break;
            }
        }
        game.account.moves.truncate(game.legal.len());
        game
    }

    /// A program may number its discs as it likes, so long as each keeps its own number.
    fn check(&self, made: Made, labels: &mut BTreeMap<u8, i64>) -> Result<Move, Text> {
        let (from, to) = (Peg(made.from as u8), Peg(made.to as u8));
        let (source, target) = (&self.account.pegs[made.from], &self.account.pegs[made.to]);
        let disc = self
            .end
            .top(from)
            .ok_or_else(|| text!("It moves a disc [[from {source}, which is empty]].", source))?;
        if let Some(label) = made.label {
            let is_anothers = labels.iter().any(|(&other, &its)| other != disc && its == label);
            if is_anothers || *labels.entry(disc).or_insert(label) != label {
                return Err(text!(
                    "It moves [[disc {label}, which is not the top disc]] of {source}.",
                    label,
                    source
                ));
            }
        }
        match self.end.top(to) {
            _ if from == to => {
                Err(text!("It moves a disc [[from {source} to the same peg]].", source))
            }
            Some(under) if under < disc => Err(text!(
                "It puts [[a larger disc on a smaller]]: disc {disc} from {source} on disc {under} of {target}.",
                disc,
                source,
                under,
                target
            )),
            _ => Ok(Move { disc, from, to }),
        }
    }

    fn is_solved(&self) -> bool {
        self.objection.is_none() && self.end.whole_on().is_some() && self.end != self.start
    }
}

impl HanoiRun {
    /// How many moves the program has made once `tick` has run.
    fn made(&self, tick: usize) -> usize {
        self.game.account.moves.partition_point(|made| made.tick <= tick)
    }

    /// The board stays as it was before the first illegal move.
    fn towers(&self, tick: usize) -> Towers {
        let mut towers = self.game.start;
        self.game.legal.iter().take(self.made(tick)).for_each(|&step| towers.make(step));
        towers
    }
}

impl Stage for HanoiRun {
    fn names(&self) -> (&'static str, Option<&'static str>) {
        (crate::hanoi::KIND.name, Some(self.algorithm))
    }

    fn bindings(&self) -> Vec<Binding> {
        let sources = self.sources.iter().copied().chain([NONE]);
        vec![Binding::new("moves", phrase!("Moves" in "hanoi"), self.game.account.source, sources)]
    }

    fn changes(&self) -> Vec<usize> {
        self.game.account.moves.iter().map(|made| made.tick).collect()
    }

    fn fault(&self, evidence: &Evidence, endless: Option<&EndlessLoop>) -> Option<Fault> {
        let (Game { account, legal, objection, .. }, recording) = (&self.game, &evidence.recording);
        if self.game.is_solved() || fault::runaway(evidence).is_some() {
            return None;
        }
        let shown = if account.source == CALLS { &[][..] } else { &account.moves };
        let blame = self.recursion.as_ref().and_then(|it| it.blame(evidence, shown, &account.pegs));
        let (tick, what) = match objection {
            Some(objection) => (account.moves[legal.len()].tick, objection.clone()),
            None if recording.ending == Ending::Crashed && blame.is_some() => {
                (recording.last_tick(), Text::default())
            }
            None => {
                // It may print only some moves, or be a game that its player has left.
                let is_nearly_whole = account.moves.len() as u128 + 3 >= 1 << self.task.discs();
                let is_game = recording.stdin.split_whitespace().count() > 4;
                let is_meant =
                    blame.is_some() || ((is_nearly_whole || account.tower.is_some()) && !is_game);
                if recording.ending != Ending::Finished || endless.is_some() || !is_meant {
                    return None;
                }
                let moves = legal.len();
                (
                    account.moves.last()?.tick,
                    text!(
                        "After its {moves} {moves|move|moves} [[the tower has not arrived]] whole on another peg.",
                        moves
                    ),
                )
            }
        };
        let own_line = || {
            let span = account.moves[0].tick..=account.moves[account.moves.len() - 1].tick;
            let depth = span.clone().map(|tick| recording.depth(tick)).min().unwrap_or(0);
            let lines = span
                .filter(|&tick| recording.depth(tick) == depth)
                .map(|tick| recording.line(tick));
            let outer_loop = lines.filter(|&line| evidence.flow.is_loop(line)).min();
            let since =
                legal.len().checked_sub(1).map_or(tick, |last| account.moves[last].tick + 1);
            let choice =
                (since..tick).rev().find_map(|at| evidence.flow.tests(recording, at..=at).pop());
            if objection.is_some() {
                choice.filter(|_| self.recursion.is_none())
            } else {
                outer_loop
            }
            .unwrap_or(recording.line(tick))
        };
        let (line, why) = blame.unwrap_or_else(|| (own_line(), Text::default()));
        Some(Fault { tick, line, text: what.then(why) })
    }

    fn ours(&self) -> Option<(Box<dyn Puzzle>, Vec<&'static str>)> {
        Some((
            Box::new(Hanoi::new(self.task)),
            vec![self.algorithm, "recursive", "stack", "iterative"],
        ))
    }

    fn draw(&self, tick: usize, view: &View) -> Scene {
        let last = self.made(tick).min(self.game.legal.len() + 1).checked_sub(1);
        let arrow =
            last.map(|last| self.game.account.moves[last]).filter(|made| made.from != made.to);
        let arrow =
            arrow.map(|made| Move { disc: 1, from: Peg(made.from as u8), to: Peg(made.to as u8) });
        view::Picture { arrow, ..view::Picture::new(&self.task, self.towers(tick)) }.draw(view)
    }

    fn describe(&self, tick: usize, cell: Cell) -> Text {
        view::describe(&self.task, &self.towers(tick), cell)
    }

    fn say(&self, tick: usize) -> Text {
        let last = self
            .made(tick)
            .checked_sub(1)
            .filter(|&last| self.game.account.moves[last].tick == tick);
        match last.map(|last| self.game.legal.get(last)) {
            Some(Some(step)) => text!("[[Move]] {step}.", step = step.phrase()),
            Some(None) => text!("The board stays as it was before the illegal move."),
            None => Text::default(),
        }
    }

    fn panel(&self, tick: usize) -> Option<Panel> {
        self.game.account.tower.map(|_| view::panels::stacks(&self.task, &self.towers(tick)))
    }

    fn counters(&self, tick: usize) -> Vec<Counter> {
        vec![Counter::new(phrase!("moves"), self.made(tick))]
    }
}
