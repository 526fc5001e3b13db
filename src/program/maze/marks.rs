//! A layer read as a search's marks.

use std::collections::{BTreeMap, BTreeSet};

use super::ground::{Ground, Indexing, tally};
use super::search::Search;
use crate::program::evidence::{Holder, Layer, Spot};
use crate::program::memory::Value;

pub(super) struct Change {
    pub tick: usize,
    /// `None` when the mark is taken back.
    pub value: Option<Value>,
}

pub(super) struct Marks {
    pub name: String,
    pub born: usize,

    pub changes: BTreeMap<Spot, Vec<Change>>,
    /// How many of the cells that were entered it marks while the search runs.
    pub covered: usize,
    /// Whether it only says yes or no, unlike distances or parents.
    pub is_flag: bool,
}

/// Whether a grid has a place for most cells that were entered. A list of triples, such as the
/// queue itself, is a grid too.
fn has_room(grid: &Layer, indexing: Indexing, search: &Search, ground: &Ground) -> bool {
    let places: BTreeSet<Spot> = grid.writes.iter().map(|it| indexing.apply(it.spot)).collect();
    let mut entered = search.entered();
    entered.retain(|&spot| ground.contains(spot));
    let is_container = grid.name == search.name && search.holder != Holder::Writes;
    !is_container && 4 * entered.intersection(&places).count() >= 3 * entered.len()
}

impl Marks {
    /// `layer` as the marks of `search`, whose cells are those of `ground`, if it has any on them.
    pub fn of(layer: &Layer, search: &Search, ground: &Ground) -> Option<Self> {
        let spot_of = |indexing: Indexing, spot: Spot| match layer.key_length {
            Some(1) => (spot.0.div_euclid(ground.cols), spot.0.rem_euclid(ground.cols)),
            _ => indexing.apply(spot),
        };
        let indexings =
            if layer.name == ground.name { &Indexing::ALL[..1] } else { &Indexing::ALL[..] };
        let readings = indexings
            .iter()
            .filter(|&&it| !layer.is_grid() || has_room(layer, it, search, ground))
            .map(|&it| Self::read(layer, search, ground, &|spot| spot_of(it, spot)));
        readings.rev().max_by_key(|marks| marks.covered).filter(|marks| marks.covered > 0)
    }

    fn read(
        layer: &Layer,
        search: &Search,
        ground: &Ground,
        spot_of: &dyn Fn(Spot) -> Spot,
    ) -> Self {
        let (entered, begun) = (search.entered(), search.first_move());
        let visited: BTreeSet<Spot> = search.visits.iter().map(|visit| visit.spot).collect();
        let early: Vec<Spot> = search.visits.iter().take(2).map(|visit| visit.spot).collect();
        let before = layer.at(begun.saturating_sub(1));
        let unvisited = before.iter().filter(|(spot, _)| !early.contains(&spot_of(**spot)));
        let (on_way, off_way): (Vec<_>, Vec<_>) =
            unvisited.partition(|(spot, _)| visited.contains(&spot_of(**spot)));
        let usual =
            |cells: Vec<(&Spot, &Value)>| Some(tally(cells.into_iter().map(|it| *it.1)).first()?.0);
        let blank = usual(on_way).or_else(|| usual(off_way));
        let is_ground = layer.name == ground.name;

        let mut changes: BTreeMap<Spot, Vec<Change>> = BTreeMap::new();
        for write in &layer.writes {
            let spot = spot_of(write.spot);
            let is_restored =
                is_ground && ground.cells.get(&spot) == write.value.as_ref() && spot != early[0];
            let value = write
                .value
                .filter(|&it| Some(it) != blank && it != Value::Bool(false) && !is_restored);
            let is_first_content = is_ground && write.tick == layer.born;
            if write.tick >= begun {
                let history = changes.entry(spot).or_default();
                history.extend(
                    (value.is_some() || !history.is_empty())
                        .then_some(Change { tick: write.tick, value }),
                );
            } else if early.contains(&spot) && !is_first_content {
                changes.insert(
                    spot,
                    value.map(|_| Change { tick: write.tick, value }).into_iter().collect(),
                );
            }
        }
        changes.retain(|_, history| !history.is_empty());
        let during = || changes.iter().filter(|(_, history)| history[0].tick <= search.end);
        let values: BTreeSet<Option<Value>> =
            during().map(|(_, history)| history[0].value).collect();
        Self {
            name: layer.name.clone(),
            born: layer.born,

            covered: during().filter(|(spot, _)| entered.contains(spot)).count(),
            is_flag: values.len() <= 2,
            changes,
        }
    }

    pub fn history(&self, spot: Spot) -> &[Change] {
        self.changes.get(&spot).map_or(&[], Vec::as_slice)
    }

    /// The last change to `spot` by the end of `tick`.
    pub fn latest(&self, spot: Spot, tick: usize) -> Option<&Change> {
        let history = self.history(spot);
        history[..history.partition_point(|change| change.tick <= tick)].last()
    }

    pub fn is_on(&self, spot: Spot, tick: usize) -> bool {
        self.latest(spot, tick).is_some_and(|change| change.value.is_some())
    }

    /// The changes to `spot` after `from`, up to `to`.
    pub fn between(&self, spot: Spot, from: usize, to: usize) -> impl Iterator<Item = &Change> {
        let history = self.history(spot);
        let later = &history[history.partition_point(|change| change.tick <= from)..];
        later.iter().take_while(move |change| change.tick <= to)
    }

    /// Whether it ever lowers a number, as a search does that has found a better way to a cell.
    pub fn relaxes(&self) -> bool {
        let lowers = |[old, new]: &[Change; 2]| match (old.value, new.value) {
            (Some(old @ Value::Whole(_)), Some(new @ Value::Whole(0..))) => new < old,
            (Some(old @ Value::Real(_)), Some(new @ Value::Real(_))) => new < old,
            _ => false,
        };
        !self.is_flag && self.changes.values().any(|history| history.array_windows().any(lowers))
    }
}
