//! How every search over pushes presents itself.

use crate::grid::Cell;
use crate::panel::{Body, Counter, Entry, Layout, Panel, Tone};
use crate::scene::{Point, Role, Scene, Shape, View};
use crate::sokoban::algorithms::support::pruning::Rule;
use crate::sokoban::algorithms::support::search::{Frontier, Search, Step};
use crate::sokoban::algorithms::support::tree::{Fate, Node, Push, Tree};
use crate::sokoban::algorithms::walk::Walk;
use crate::sokoban::view;
use crate::text::{Phrase, Text};
use crate::trace::{Algorithm, Form, Moment, Pseudocode, Question, Record, Show, Status};

pub(super) const GROUP: Phrase = phrase!("Solving");

/// What each search adds to the presentation that they share.
pub(crate) trait ShowFrontier: Frontier {
    type Line: Pseudocode;

    fn waiting(search: &Search<Self>) -> Waiting;
    /// Whether `line` keeps a push or drops it.
    fn settles_a_push(line: Self::Line) -> bool;
}

/// The positions that a search has yet to take.
pub(crate) struct Waiting {
    pub id: &'static str,
    pub title: Phrase,
    /// Which one comes next, for a student who picked another.
    pub rule: Phrase,
    pub layout: Layout,
    pub count: usize,
    /// The first few nodes, in the order in which they would be taken.
    pub first: Vec<usize>,
    pub bound: Option<u32>,
}

impl Waiting {
    pub const SHOWN: usize = 24;
}

pub(super) fn push_name((from, way): Push) -> String {
    format!("{from} {}", way.arrow())
}

impl Tree {
    fn cost(&self, node: &Node) -> String {
        match self.space.informed {
            true => format!("g {} + h {} = {}", node.g, node.h, node.g + node.h),
            false => format!("g {}", node.g),
        }
    }

    fn say_fate(&self, fate: Fate) -> Text {
        match fate {
            Fate::Kept(number, cost) if self.space.informed => {
                text!("kept as #{number}, g + h = {cost}", number, cost)
            }
            Fate::Kept(number, _) => text!("kept as #{number}", number),
            Fate::Pruned(rule) => text!("dropped: {why}", why = rule.label()),
            Fate::Circular => text!("dropped: it goes in a circle"),
            Fate::Cut(cost) => {
                text!("cut: g + h = {cost} is over the bound", cost)
            }
        }
    }

    fn offers_kept(&self) -> usize {
        self.offers.iter().filter(|(_, fate)| matches!(fate, Fate::Kept(..))).count()
    }

    fn say_offer(&self) -> Option<Text> {
        let &((from, way), fate) = self.offers.last()?;
        let fate = self.say_fate(fate);
        Some(text!("Pushing {from} {way} is {fate}.", from, way, fate))
    }

    fn counters(&self, waiting: &Waiting) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("taken"), self.taken),
            Counter::new(phrase!("waiting" in "sokoban"), waiting.count),
            Counter::new(phrase!("dropped"), self.offered() + 1 - u64::from(self.kept)),
            match waiting.bound {
                Some(bound) => Counter::new(phrase!("bound"), bound),
                None => Counter::new(phrase!("pushes" in "sokoban"), self.nodes[self.current].g),
            },
        ]
    }
}

impl<F: ShowFrontier> Show for Search<F>
where
    Self: Algorithm<Line = F::Line, Step = Step>,
{
    fn intro(&self) -> Text {
        text!("Search for the fewest pushes, starting from this position, [[#1]].")
    }

    fn say(&self, &step: &Step) -> Text {
        let number = match step {
            Step::Take(number) => number,
            Step::Deepen(bound) => {
                return text!(
                    "The stack is empty. [[Raise the bound to {bound}]], the least that was cut, and start again.",
                    bound
                );
            }
        };
        let cost = self.tree.cost(&self.tree.nodes[self.tree.current]);
        let taken = text!("[[Take #{number}]] ({cost}).", number, cost);
        let (offers, kept) = (self.tree.offers.len(), self.tree.offers_kept());
        taken.then(match offers {
            0 if self.tree.is_solved() => text!("Every box is on a goal."),
            0 => text!("No box can be pushed."),
            _ => text!(
                "It offers {offers} {offers|push|pushes}: {kept} kept, {dropped} dropped.",
                offers,
                kept,
                dropped = offers - kept
            ),
        })
    }

    fn say_line(&self, line: Self::Line) -> Option<Text> {
        self.tree.say_offer().filter(|_| F::settles_a_push(line))
    }

    fn conclude(&self, status: Status) -> Text {
        match status {
            Status::Solved => text!(
                "[[Solved in {pushes} {pushes|push|pushes}]], the fewest possible.",
                pushes = self.tree.nodes[self.tree.current].g
            ),
            Status::Impossible => {
                text!("No position is left: there is [[no solution]].")
            }
            Status::GaveUp => text!(
                "[[Gave up]]: the level is too large for this search. Solve uses a stronger one."
            ),
        }
    }

    fn record(&self, &step: &Step) -> Record {
        let node = &self.tree.nodes[self.tree.current];
        match step {
            Step::Deepen(bound) => Record::new("deepen").with("bound", bound as i32),
            Step::Take(number) => {
                let counts = [
                    ("position", number),
                    ("g", node.g),
                    ("h", node.h),
                    ("kept", self.tree.offers_kept() as u32),
                    ("dropped", (self.tree.offers.len() - self.tree.offers_kept()) as u32),
                ];
                let record = Record::new("take")
                    .with("cell", self.tree.position(self.tree.current).worker());
                counts
                    .into_iter()
                    .fold(record, |record, (name, count)| record.with(name, count as i32))
            }
        }
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        let (space, position) = (&*self.tree.space, self.tree.position(self.tree.current));
        let (level, size) = (&space.level, space.level.size());
        let mut tints = vec![Role::Floor; size.area()];
        for (cell, _) in Walk::reach(level, &position) {
            tints[size.index(cell)] = Role::Visited;
        }
        let mut scene = view::ground(level, &position, &|cell| tints[size.index(cell)], view);
        scene.name_tints(&[(Role::Visited, phrase!("within reach" in "key"))]);
        for &cell in space.dead.iter().filter(|_| space.pruning.has(Rule::Dead)) {
            scene.add_mark(
                phrase!("dead square" in "key"),
                Shape::cross(cell.into(), 0.07, Role::Muted).opacity(0.6),
            );
        }
        for (from, way) in self.tree.path() {
            let track = vec![from.into(), from.toward(way).into()];
            scene.add_mark(phrase!("pushes so far" in "key"), Shape::line(track, 0.1, Role::Crate));
        }
        view::standing_pieces(&mut scene, level, &position);
        let pairing = space.distances.pairing(&position).filter(|_| space.informed);
        for (from, goal) in
            pairing.into_iter().flat_map(|it| it.pairs).filter(|(from, goal)| from != goal)
        {
            scene.add(Shape::line(vec![from.into(), goal.into()], 0.05, Role::Other).dashed());
            let pushes = space.distances.pushes(from, goal, position.worker()).unwrap_or(0);
            scene.mark(phrase!("pushes to its goal" in "key"), |scene| {
                scene.add(Shape::circle(from.into(), 0.2, Role::Other));
                scene.add(
                    Shape::label(from.into(), 0.26, pushes.to_string(), Role::OnStrong).bold(),
                );
            });
        }
        for &((from, way), fate) in &self.tree.offers {
            if let Fate::Kept(..) = fate {
                scene.mark(phrase!("push kept" in "key"), |scene| {
                    view::push_arrow(scene, from, way, Role::Goal)
                });
            } else {
                let (down, right) = way.offset();
                let at = Point::from(from).shifted(f32::from(right) * 0.62, f32::from(down) * 0.62);
                scene.mark(phrase!("push dropped" in "key"), |scene| {
                    scene.add(Shape::circle(at, 0.17, Role::Dead).stroke(0.03, Role::Paper));
                    scene.add(Shape::cross(at, 0.07, Role::OnStrong));
                });
            }
        }
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let waiting = F::waiting(self);
        let mut offers = self.tree.offers.iter().map(|&(push, fate)| {
            let tone = if matches!(fate, Fate::Kept(..)) { Tone::Good } else { Tone::Bad };
            Entry::new(push_name(push)).detail(self.tree.say_fate(fate)).tone(tone).cell(push.0)
        });
        let first = match self.tree.solution() {
            Some(solution) => Panel::new(
                "solution",
                text!("Solution"),
                Body::Listing { text: solution.to_string() },
            ),
            None => {
                let body = Body::window(Layout::Rows, self.tree.offers.len(), &mut offers);
                Panel::new("pushes", text!("Pushes offered"), body)
            }
        };
        let mut entries = waiting.first.iter().map(|&node| {
            Entry::new(format!("#{}", self.tree.nodes[node].number))
                .detail(self.tree.cost(&self.tree.nodes[node]))
        });
        let body = Body::window(waiting.layout, waiting.count, &mut entries);
        let row = |rule: Rule| {
            let count = match self.tree.space.pruning.has(rule) {
                true => Text::of(self.tree.pruned[rule as usize]),
                false => text!("off" in "sokoban"),
            };
            vec![Entry::new(rule.label()), Entry::new(count)]
        };
        let head = vec![text!("Reason"), text!("Pushes dropped")];
        let pruned = Body::Table { head, rows: Rule::ALL.map(row).into() };
        vec![
            first,
            Panel::new(waiting.id, waiting.title.into(), body).hint(text!("g: pushes made")),
            Panel::new("pruning", text!("Pruning"), pruned).folded(),
        ]
    }

    fn counters(&self) -> Vec<Counter> {
        self.tree.counters(&F::waiting(self))
    }

    fn summary(&self, _: Option<Status>) -> Vec<Counter> {
        self.tree.counters(&Waiting { bound: None, ..F::waiting(self) })
    }

    fn describe(&self, cell: Cell) -> Text {
        let what =
            view::describe(&self.tree.space.level, &self.tree.position(self.tree.current), cell);
        match self.tree.space.dead.binary_search(&cell) {
            Ok(_) => what.then(text!("Dead.")),
            Err(_) => what,
        }
    }

    fn question(&self, _: &Step) -> Option<Question> {
        let waiting = F::waiting(self);
        let [next, _, ..] = waiting.first[..] else { return None };
        // A spread of those waiting, oldest first, so that the order gives nothing away.
        let mut choices: Vec<&Node> = Vec::new();
        for &node in waiting.first.iter().step_by(waiting.first.len().div_ceil(4)) {
            let node = &self.tree.nodes[node];
            choices.insert(choices.partition_point(|other| other.number < node.number), node);
        }
        let choice = |node: &Node| {
            (
                node.number.to_string(),
                Text::of(format!("#{} ({})", node.number, self.tree.cost(node))),
            )
        };
        Some(Question {
            prompt: text!("Which position is taken next?"),
            form: Form::Choice(choices.into_iter().map(choice).collect()),
            answer: self.tree.nodes[next].number.to_string(),
        })
    }

    fn judge(&self, _: &Step, answer: &str) -> Result<(), Text> {
        let waiting = F::waiting(self);
        let number = answer.trim().trim_start_matches('#').parse().ok();
        let mut nodes = waiting.first.iter().map(|&node| &self.tree.nodes[node]);
        let (next, picked) = (nodes.clone().next(), nodes.find(|node| Some(node.number) == number));
        let Some((next, picked)) = next.zip(picked) else { return Err(waiting.rule.into()) };
        let is_by_cost = waiting.layout == Layout::Rows;
        if picked.number == next.number || (is_by_cost && picked.g + picked.h == next.g + next.h) {
            return Ok(());
        }
        Err(Text::of(waiting.rule).then(text!(
            "That is #{ours} ({cost}), not #{theirs}.",
            ours = next.number,
            cost = self.tree.cost(next),
            theirs = picked.number
        )))
    }
}
