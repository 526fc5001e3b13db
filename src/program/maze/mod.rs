//! A run bound to a maze: its grid, its marks, and the stack or queue that moves through it.

mod aim;
mod faults;
mod ground;
mod marks;
mod search;
mod show;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::evidence::{Evidence, Holder};
use super::recording::Ending;
use super::stage::{Binding, NONE, Stage, allows};
use crate::puzzle::Options;
use aim::Aim;
use ground::{Ground, Indexing};
use marks::Marks;
use search::{Order, Projection, Search, Style};

pub(super) use ground::tally;

/// Only the largest searches are tried against every grid.
const MOST_SEARCHES: usize = 8;

struct MazeRun {
    /// Its cells are those of the ground.
    search: Search,
    ground: Ground,
    /// Every layer that it writes to as it goes.
    layers: Vec<Marks>,
    /// Which of them keeps it from entering a cell again.
    marks: Option<usize>,
    aim: Aim,
    grid_names: Vec<String>,
    track_names: Vec<String>,
}

pub(super) fn bind(evidence: &Rc<Evidence>, choices: &Options) -> Option<Box<dyn Stage>> {
    let grids = || evidence.layers.iter().filter(|layer| layer.is_grid());
    let widths: BTreeSet<i32> =
        grids().filter_map(|it| it.writes.iter().map(|it| it.spot.1 + 1).max()).collect();
    let mut searches: Vec<Search> = Vec::new();
    for track in evidence.tracks.iter().filter(|_| !widths.is_empty()) {
        searches.extend(
            Projection::all(track, &widths).into_iter().filter_map(|it| Search::of(track, it)),
        );
    }
    // Along one line it is more likely a count, unless it has run off the board.
    let has_failed = evidence.recording.ending != Ending::Finished;
    searches.retain(|search| search.turns() || (has_failed && search.holder != Holder::Writes));
    searches.sort_by_cached_key(|search| Reverse(weight(search)));
    let mut fitted: Vec<(Search, Ground)> = Vec::new();
    for search in searches.into_iter().take(MOST_SEARCHES) {
        fitted.extend(ground_for(evidence, &search, choices).map(|ground| (search, ground)));
    }
    let track_names = fitted.iter().map(|(search, _)| search.name.clone()).collect();
    let chosen = choose(&fitted, choices)?;
    let (mut search, ground) = fitted.swap_remove(chosen);
    let is_rival = |other: &Search| {
        let is_apart = other.first_move() > search.end || other.end < search.first_move();
        is_apart && other.has_takes() && other.holder != Holder::Walker && has_forks(other)
    };
    let (_, keeps_to_the_floor, _) = ground.fit(&search);
    let is_alone = search.is_whole && !fitted.iter().any(|(other, _)| is_rival(other));
    search.visits.iter_mut().for_each(|visit| visit.spot = ground.indexing.apply(visit.spot));

    let layers: Vec<Marks> =
        evidence.layers.iter().filter_map(|it| Marks::of(it, &search, &ground)).collect();
    let entered = search.entered().len();
    let is_wanted = |marks: &Marks| match choices.get("marks") {
        Some(name) => name == marks.name,
        None => 5 * marks.covered >= 3 * entered,
    };
    let wanted = layers.iter().enumerate().filter(|(_, marks)| is_wanted(marks));
    let marks = wanted.rev().max_by_key(|(_, marks)| (marks.is_flag, marks.covered)).map(|it| it.0);
    // With no walls to go by, only marks of its own show that it is a search at all.
    let is_own = |marks: &Marks| marks.name != ground.name || (marks.is_flag && ground.is_level());
    if !ground.has_walls() && (entered < 4 || !marks.is_some_and(|marks| is_own(&layers[marks]))) {
        return None;
    }
    // Nor is a count of two numbers a search just because some grid lies near.
    if !keeps_to_the_floor && layers.is_empty() && !has_failed {
        return None;
    }
    let aim = Aim::of(evidence, &search, &ground, is_alone);
    let grid_names = grids().map(|layer| layer.name.clone()).collect();
    Some(Box::new(MazeRun { search, ground, layers, marks, aim, grid_names, track_names }))
}

/// How much of a search it is. One that only grows may be just the answer being written down.
fn weight(search: &Search) -> usize {
    let mut cells = BTreeSet::new();
    let fresh = search.visits.iter().filter(|visit| cells.insert(visit.spot));
    let reach =
        fresh.filter_map(|it| Some(search::nearness(search.visits[it.parent?].spot, it.spot)));
    let share = match search.holder {
        Holder::Walker => 3,
        Holder::Writes => 2,
        _ if search.has_takes() || search.holder == Holder::Calls => 10,
        _ => 4,
    };
    let sure = search.visits.len() - if share == 10 { search.strays } else { 0 };
    (reach.sum::<usize>() + 2) * share * sure / search.visits.len()
}

fn has_forks(search: &Search) -> bool {
    let parents: BTreeSet<_> = search.visits.iter().map(|visit| visit.parent).collect();
    parents.len() < search.visits.len()
}

/// The grid that best explains where `search` went.
fn ground_for(evidence: &Evidence, search: &Search, choices: &Options) -> Option<Ground> {
    let mut grounds = Vec::new();
    for layer in
        evidence.layers.iter().filter(|it| it.is_grid() && allows(choices, "grid", &it.name))
    {
        let begun = search.visits[0].item.put;
        let cells = layer.at(if layer.born < begun {
            begun - 1
        } else {
            search.first_move().saturating_sub(1)
        });
        let is_of_numbers = cells.values().all(|cell| cell.id().is_none());
        let indexings = Indexing::ALL.into_iter().filter(|_| is_of_numbers);
        grounds
            .extend(indexings.filter_map(|indexing| Ground::of(layer, &cells, search, indexing)));
    }
    let entered = search.entered();
    let best = grounds.into_iter().rev().max_by_key(|ground| ground.fit(search))?;
    let (meets_walls, is_clean, _) = best.fit(search);
    let inside = entered.iter().filter(|&&spot| best.contains(best.indexing.apply(spot))).count();
    // As far as Python lets a negative index go.
    let wraps = entered.iter().all(|spot| spot.0.abs() <= best.rows && spot.1.abs() <= best.cols);
    let is_kept =
        search.has_takes() && search.holder != Holder::Walker || search.holder == Holder::Calls;
    let is_maze = match is_kept {
        true => {
            meets_walls
                || (inside > 2 && 2 * inside >= entered.len())
                || (wraps && best.has_walls())
        }
        false => meets_walls && is_clean && entered.len() > 3,
    };
    let is_its_own_row = search.name.contains(&format!("{}[", best.name));
    (is_maze && !is_its_own_row).then_some(best)
}

/// Of the weightiest searches, the first to begin, or the recursion that runs with it.
fn choose(fitted: &[(Search, Ground)], choices: &Options) -> Option<usize> {
    let allowed =
        || fitted.iter().enumerate().filter(|(_, it)| allows(choices, "frontier", &it.0.name));
    let merit = |(search, ground): &(Search, Ground)| {
        weight(search) * (1 + usize::from(ground.fit(search).1))
    };
    let most = allowed().map(|(_, it)| merit(it)).max()?;
    let good =
        || allowed().filter(|(_, it)| 10 * merit(it) >= 7 * most).map(|(index, it)| (index, &it.0));
    let (first, earliest) =
        good().min_by_key(|(_, search)| (search.strays > 0, search.first_move()))?;
    let recursion =
        good().find(|(_, it)| it.holder == Holder::Calls && it.first_move() < earliest.end);
    Some(recursion.map_or(first, |it| it.0))
}

impl MazeRun {
    fn marks(&self) -> Option<&Marks> {
        Some(&self.layers[self.marks?])
    }

    fn algorithm(&self) -> Option<&'static str> {
        let search = &self.search;
        Some(match (search.holder, search.order) {
            (Holder::Calls, _) => "backtrack",
            (Holder::Walker, _) if self.marks.is_none() => "wall-follower",
            (Holder::Walker, _) => return None,
            _ if !search.has_takes() => {
                let ripples =
                    has_forks(search) && search.visits.is_sorted_by_key(|visit| visit.depth);
                let piles_up = search.style == Style::Path
                    && search.holder != Holder::Writes
                    && search.strays == 0;
                return ripples.then_some("bfs").or(piles_up.then_some("dfs"));
            }
            (_, Order::Stack) if self.is_meant_as_queue() => "bfs",
            (_, Order::Stack) => "dfs",
            (_, Order::Queue) => "bfs",
            (_, Order::Priority) => self.priority(),
        })
    }

    fn is_meant_as_queue(&self) -> bool {
        let is_relaxing = self.layers.iter().any(Marks::relaxes);
        let is_marked_for_good = self.marks().is_some() && !is_relaxing;
        self.search.style != Style::Path
            && (self.aim.says_queue || self.aim.says_shortest)
            && is_marked_for_good
    }

    /// Tells the best-first searches apart by a number in their items that is, or holds, the
    /// distance to the goal.
    fn priority(&self) -> &'static str {
        let visits = &self.search.visits[1..];
        let goal = self.aim.goal.unwrap_or_default();
        let keys = visits.first().map_or(&[][..], |visit| visit.item.parts.all());
        let holds = |with_depth: usize| {
            keys.iter().any(|&(key, _)| {
                visits.iter().all(|visit| {
                    let left = (goal.0 - visit.spot.0).abs() + (goal.1 - visit.spot.1).abs();
                    visit.item.parts.get(key) == Some(left + (with_depth * visit.depth) as i32)
                })
            })
        };
        let mut taken: Vec<_> =
            visits.iter().filter_map(|it| Some((it.item.taken?, it.depth))).collect();
        taken.sort_unstable();
        match self.ground.is_level() && !taken.is_sorted_by_key(|it| it.1) {
            _ if holds(1) => "astar",
            _ if holds(0) => "greedy",
            true => "astar",
            false => "dijkstra",
        }
    }

    fn taken_for(&self) -> Vec<Binding> {
        let (grids, tracks) = (&self.grid_names, &self.track_names);
        let marks = self.layers.iter().map(|marks| marks.name.as_str());
        vec![
            Binding::new(
                "grid",
                phrase!("Maze"),
                &self.ground.name,
                grids.iter().map(String::as_str).chain([NONE]),
            ),
            Binding::new(
                "marks",
                phrase!("Marks" in "of a search"),
                self.marks().map_or(NONE, |it| &it.name),
                marks.chain([NONE]),
            ),
            Binding::new(
                "frontier",
                phrase!("Stack or queue"),
                &self.search.name,
                tracks.iter().map(String::as_str),
            ),
        ]
    }
}
