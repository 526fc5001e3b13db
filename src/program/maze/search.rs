//! A track read as a search: which cell each item is, and from which it was reached.

use std::collections::{BTreeMap, BTreeSet};

use crate::program::evidence::{End, Holder, Item, Parts, Spot, Track};

/// Where an item's cell lies among its numbers.
#[derive(Clone, Copy)]
pub(super) enum Projection {
    Pair(u32, u32),
    /// As `row * width + col`.
    Flat(u32, i32),
}

/// Which item a search is working on while it puts others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// The one at the back: the container is the path.
    Path,
    /// The one that it took last.
    Taken,
    /// The one at the front, which it takes afterwards.
    Front,
}

/// The order in which items come out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Stack,
    Queue,
    Priority,
}

#[derive(Clone)]
pub(super) struct Visit {
    pub spot: Spot,
    pub item: Item,
    pub parent: Option<usize>,
    pub depth: usize,
    /// Itself, or the visit that it puts back to go on with.
    pub origin: usize,
    /// When it first led to another, which shows that its cell was really entered.
    pub expanded: Option<usize>,
}

#[derive(Clone)]
pub(super) struct Search {
    pub name: String,
    pub holder: Holder,
    pub style: Style,
    pub order: Order,
    /// The start first.
    pub visits: Vec<Visit>,
    /// How many were not reached from the item being worked on.
    pub strays: usize,
    /// Whether the track holds nothing but this search.
    pub is_whole: bool,
    /// The last tick in which anything was put or taken.
    pub end: usize,
    /// From each tick on, the visit being worked on.
    focus: Vec<(usize, Option<usize>)>,
}

impl Projection {
    pub fn all(track: &Track, widths: &BTreeSet<i32>) -> Vec<Self> {
        let keys = track.items.get(track.items.len() / 2).map_or(&[][..], |item| item.parts.all());
        let pairs = keys.array_windows().map(|[row, col]| Self::Pair(row.0, col.0));
        let flat =
            keys.iter().take(2).flat_map(|key| widths.iter().map(|&it| Self::Flat(key.0, it)));
        pairs.chain(flat).collect()
    }

    fn spot(self, parts: &Parts) -> Option<Spot> {
        match self {
            Self::Pair(row, col) => parts.get(row).zip(parts.get(col)),
            Self::Flat(key, width) => {
                parts.get(key).map(|at| (at.div_euclid(width), at.rem_euclid(width)))
            }
        }
    }
}

pub(super) const STRAIGHT: [Spot; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub(super) fn offset(from: Spot, to: Spot) -> Spot {
    (to.0 - from.0, to.1 - from.1)
}

pub(super) fn shifted(spot: Spot, by: Spot) -> Spot {
    (spot.0 + by.0, spot.1 + by.1)
}

/// 2 for cells that share a side, 1 for a corner, and otherwise 0.
pub(super) fn nearness(one: Spot, other: Spot) -> usize {
    match offset(one, other) {
        step if STRAIGHT.contains(&step) => 2,
        (down, right) => usize::from(down.abs() == 1 && right.abs() == 1),
    }
}

impl Style {
    const ALL: [Self; 3] = [Self::Front, Self::Taken, Self::Path];

    fn worked_on(self, item: &Item) -> Option<usize> {
        match self {
            Self::Path => item.back,
            Self::Taken => item.last_taken,
            Self::Front => item.front,
        }
    }
}

impl Search {
    /// The first search in `track`, if its items spread from cell to neighbouring cell.
    pub fn of(track: &Track, projection: Projection) -> Option<Self> {
        let spots: Vec<Option<Spot>> =
            track.items.iter().map(|item| projection.spot(&item.parts)).collect();
        let near = |index: usize, style: Style| {
            let from = style.worked_on(&track.items[index]).and_then(|from| spots[from]);
            from.zip(spots[index]).map_or(0, |(from, to)| nearness(from, to))
        };
        let fit = |&style: &Style| (0..spots.len()).map(|index| near(index, style)).sum::<usize>();
        let style = Style::ALL.into_iter().max_by_key(fit)?;
        // An array counted from 1 seems to begin with an item that was never put.
        let second = (1..spots.len().min(4)).find(|&index| near(index, style) > 0);
        let first = second.and_then(|second| style.worked_on(&track.items[second])).unwrap_or(0);

        let mut search = Self {
            name: track.name.clone(),
            holder: track.holder,
            style,
            order: Order::Stack,
            visits: Vec::new(),
            strays: 0,
            is_whole: !track.is_cut,
            end: 0,
            focus: Vec::new(),
        };
        let mut earliest = BTreeMap::new();
        for (item, spot) in track.items.iter().zip(&spots).skip(first) {
            let own = |index: Option<usize>| index?.checked_sub(first);
            let (back, front, last_taken) = (own(item.back), own(item.front), own(item.last_taken));
            let item = Item { back, front, last_taken, ..item.clone() };
            if !spot.is_some_and(|spot| search.add(spot, item, &mut earliest)) {
                // A run that is stopped may leave its last item half written.
                if search.visits.len() + first + 1 == spots.len() && back.is_some() {
                    break;
                }
                // Another search may begin once the container is empty. Anything else is no maze.
                if back.is_some() && track.holder != Holder::Writes && search.has_takes() {
                    return None;
                }
                search.is_whole = false;
                break;
            }
        }
        search.finish();
        let is_wide_enough = match projection {
            Projection::Flat(..) => {
                search.turns() && earliest.len() > 5 && (search.strays == 0 || !search.has_takes())
            }
            Projection::Pair(..) => earliest.len() > if search.is_whole { 1 } else { 3 },
        };
        let is_orderly = 3 * search.strays < search.visits.len() || !search.has_takes();
        let goes_straight = search.moves().iter().any(|step| STRAIGHT.contains(step));
        (is_wide_enough && is_orderly && goes_straight).then_some(search)
    }

    /// Whether it has been in more than one row and more than one column.
    pub fn turns(&self) -> bool {
        let offsets = || self.visits.iter().map(|visit| offset(self.start(), visit.spot));
        offsets().any(|by| by.0 != 0) && offsets().any(|by| by.1 != 0)
    }

    /// Tells whether `item` belongs to this search.
    fn add(&mut self, spot: Spot, item: Item, earliest: &mut BTreeMap<Spot, usize>) -> bool {
        let index = self.visits.len();
        let mut visit = Visit { spot, item, parent: None, depth: 0, origin: index, expanded: None };
        let item = &visit.item;
        let is_near = |from: &usize| nearness(self.visits[*from].spot, spot) > 0;
        let just_taken = item.last_taken.map(|taken| &self.visits[taken]);
        let just_taken =
            just_taken.filter(|it| it.item.taken > self.visits.last().map(|it| it.item.put));
        if let Some(resumed) = just_taken.filter(|taken| taken.spot == spot) {
            (visit.parent, visit.depth, visit.origin) =
                (resumed.parent, resumed.depth, resumed.origin);
        } else if index > 0 {
            let mut parent = self.style.worked_on(item).filter(is_near);
            if parent.is_none() {
                if item.back.is_none() && self.holder != Holder::Writes {
                    return false;
                }
                self.strays += 1;
                parent = STRAIGHT
                    .iter()
                    .filter_map(|&by| earliest.get(&shifted(spot, by)))
                    .min()
                    .copied();
            }
            let Some(parent) = parent.map(|parent| self.visits[parent].origin) else {
                return false;
            };
            self.visits[parent].expanded.get_or_insert(item.put);
            (visit.parent, visit.depth) = (Some(parent), self.visits[parent].depth + 1);
        }
        earliest.entry(spot).or_insert(index);
        self.visits.push(visit);
        true
    }

    fn finish(&mut self) {
        let items = || self.visits.iter().map(|visit| &visit.item);
        let count =
            |end| items().filter(|item| item.taken.is_some() && item.taken_at == end).count();
        let put = |end| items().filter(|item| item.put_at == end).count();
        let is_mirrored = put(End::Front) > put(End::Back);
        let (front, back) = (count(End::Front), count(End::Back));
        let is_mixed = count(End::Within) + put(End::Within) > 0 || (front > 0 && back > 0);
        self.order = match self.style {
            Style::Path => Order::Stack,
            _ if is_mixed || (put(End::Front) > 0 && put(End::Back) > 0) => Order::Priority,
            _ if (back > 0 && !is_mirrored) || (front > 0 && is_mirrored) => Order::Stack,
            _ => Order::Queue,
        };
        self.end = items().map(|item| item.taken.unwrap_or(item.put)).max().unwrap_or(0);
        let follows_puts =
            self.style == Style::Path || !self.has_takes() || self.holder == Holder::Walker;
        let mut focus = Vec::new();
        for (index, item) in items().enumerate() {
            if follows_puts {
                focus.extend(item.taken.map(|taken| (taken, item.back)));
                focus.push((item.put, Some(index)));
            } else if self.style == Style::Taken {
                focus.extend(item.taken.map(|taken| (taken, Some(index))));
            } else {
                let ahead = item.back.map_or(Some(item.put), |ahead| self.visits[ahead].item.taken);
                focus.extend(ahead.map(|reached| (reached, Some(index))));
            }
        }
        focus.sort_by_key(|change| change.0);
        self.focus = focus;
    }

    pub fn start(&self) -> Spot {
        self.visits[0].spot
    }

    /// The tick in which the first neighbour is put. By then everything is set up.
    pub fn first_move(&self) -> usize {
        self.visits[0].expanded.unwrap_or(self.visits[0].item.put)
    }

    pub fn has_takes(&self) -> bool {
        self.visits.iter().any(|visit| visit.item.taken.is_some())
    }

    pub fn entered(&self) -> BTreeSet<Spot> {
        self.visits
            .iter()
            .filter(|visit| visit.expanded.is_some())
            .map(|visit| visit.spot)
            .collect()
    }

    /// The visit being worked on once `tick` has run.
    pub fn current(&self, tick: usize) -> Option<usize> {
        self.focus[self.focus.partition_point(|change| change.0 <= tick).checked_sub(1)?].1
    }

    /// A visit, its parent, and so on to the start.
    pub fn lineage(&self, visit: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(visit), |&visit| self.visits[visit].parent)
    }

    /// The steps that it has been seen to take.
    pub fn moves(&self) -> BTreeSet<Spot> {
        let step = |visit: &Visit| Some(offset(self.visits[visit.parent?].spot, visit.spot));
        self.visits.iter().filter_map(step).collect()
    }
}
