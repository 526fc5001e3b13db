//! Breadth-first search: visit cells in the order in which they were found.

use std::hint::select_unpredictable;

use super::show::search::EXPANDED;
use super::support::flood;
use super::support::flood::Visit;
use super::support::prelude::*;
use super::support::queue::Queue;

const ABOUT: About = About {
    name: "bfs",
    title: phrase!("Breadth-first search"),
    group: GROUP,
    note: phrase!(
        "A queue hands cells back in the order in which they were found, so the search spreads like a ripple: all cells one move away, then two, then three. The first path to reach a goal therefore has the fewest moves. The number on a cell is its distance from the start."
    ),
};
pub(crate) const SEARCH: Listing = Listing::of::<Bfs>(ABOUT, Promise::FewestMoves, &["order"]);

pseudocode! {
    pub(crate) enum Line {
        Start => "mark and enqueue the start";
        Loop => "[[while]] the queue is not empty";
        Dequeue => "  cell ← dequeue";
        Goal => "  [[if]] cell is a goal: done";
        Each => "  [[for]] each unmarked neighbour";
        Enqueue => "    mark it, from cell; enqueue it";
    }
}

#[derive(Clone)]
pub(crate) struct Bfs {
    survey: Survey,
    queue: Queue,
    /// The place of the cell dequeued last; before any, of the start.
    current: usize,
    arrived: bool,
}

impl Bfs {
    fn current(&self) -> Option<Cell> {
        (self.survey.expanded > 0).then(|| self.survey.size.cell(self.current))
    }

    /// Whether a way leads anywhere new is too irregular to predict, so this does not branch on it.
    /// A blocked way looks at the cell itself, which is marked.
    #[inline(always)]
    fn try_way(&mut self, way: Way, exits: u8, visit: &mut Visit, probe: &mut impl Probe<Self>) {
        let place = visit.place as usize;
        let next = select_unpredictable(way.is_in(exits), self.survey.beside(place, way), place);
        let is_new = self.survey.notes[next].reach_if_unseen(Mark::Waiting, way);
        self.queue.push_if(is_new, next as u32);
        visit.added |= u8::from(is_new) << way.index();
        if is_new {
            probe.at(Line::Enqueue, self);
        }
    }
}

impl Algorithm for Bfs {
    type Line = Line;
    type Step = Visit;

    #[inline(always)]
    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Visit> {
        if self.arrived {
            return Progress::Done(Status::Solved);
        }
        probe.at(Line::Loop, self);
        self.survey.hold(self.queue.len());
        let Some(place) = self.queue.pop_front() else { return Progress::Done(Status::Impossible) };
        let mut visit = Visit { place, added: 0 };
        self.current = place as usize;
        self.survey.expanded += 1;
        let note = &mut self.survey.notes[self.current];
        note.set(Mark::Expanded);
        self.arrived = note.is_goal();
        probe.at(Line::Dequeue, self);
        probe.at(Line::Goal, self);
        if self.arrived {
            return Progress::Step(visit);
        }
        probe.at(Line::Each, self);
        let exits = self.survey.exits[place as usize];
        for rank in 0..4 {
            self.try_way(self.survey.order[rank], exits, &mut visit, probe);
        }
        if self.survey.settings.diagonal {
            for way in self.survey.in_order(exits & 0xf0) {
                self.try_way(way, exits, &mut visit, probe);
            }
        }
        Progress::Step(visit)
    }

    fn bytes(&self) -> usize {
        self.survey.bytes() + self.queue.bytes()
    }
}

impl Search for Bfs {
    fn new(mut survey: Survey) -> Result<Self> {
        let current = survey.size.index(survey.maze.start());
        survey.notes[current].set(Mark::Waiting);
        let mut queue = Queue::new();
        queue.push_back(current as u32);
        Ok(Self { survey, queue, current, arrived: false })
    }

    fn survey(&self) -> &Survey {
        &self.survey
    }

    fn path(&self) -> Vec<Cell> {
        self.current().map(|cell| self.survey.path_to(cell)).unwrap_or_default()
    }
}

impl Show for Bfs {
    shared_presentation!();

    fn intro(&self) -> Text {
        let start = self.survey.maze.start();
        self.survey.intro(text!("The queue holds the start, {start}.", start))
    }

    fn say(&self, visit: &Visit) -> Text {
        let taken = text!("[[Dequeue {cell}]].", cell = visit.cell(&self.survey));
        taken.then(match self.arrived {
            true => text!("It is a goal."),
            false => visit.say_added(&self.survey),
        })
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let cell = self.current()?;
        let fresh = self.survey.ways(cell).filter(|&way| self.survey.fresh(cell, way).is_some());
        match (line, fresh.map(Way::bit).sum()) {
            (Line::Dequeue, _) => Some(text!("[[Dequeue {cell}]].", cell)),
            (Line::Each, ways @ 1..) => Some(text!(
                "Unmarked beside {cell}: {cells}.",
                cell,
                cells = self.survey.neighbours(cell, ways)
            )),
            (Line::Enqueue, _) => {
                let next = self.survey.size.cell(*self.queue.cells().last()? as usize);
                Some(text!("Mark {next} and [[enqueue it]].", next))
            }
            _ => None,
        }
    }

    fn conclude(&self, status: Status) -> Text {
        self.survey.conclude(status, &self.path())
    }

    fn record(&self, visit: &Visit) -> Record {
        visit.record(&self.survey)
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        let mut scene = self.survey.draw(&self.path(), self.current(), view);
        flood::label(&self.survey, &mut scene, self.current(), &|cell| {
            cell == self.survey.maze.start()
        });
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let queue = flood::panel("queue", text!("Queue"), &self.survey, &self.queue);
        vec![queue, self.survey.grids(&|| self.path())]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(EXPANDED, self.survey.expanded),
            Counter::new(phrase!("in the queue"), self.queue.len()),
            Counter::new(phrase!("distance"), self.path().len().saturating_sub(1)),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        let facts = self.survey.describe(cell);
        if !self.survey.size.contains(cell) || self.survey.mark(cell) == Mark::Unseen {
            return facts;
        }
        let moves = self.survey.path_to(cell).len() - 1;
        Text::list([facts, text!("distance {moves}", moves)])
    }

    fn question(&self, next: &Visit) -> Option<Question> {
        let prompt = text!("Which cell is dequeued next?");
        self.current().map(|_| Question::cell(prompt, next.cell(&self.survey)))
    }

    fn judge(&self, _: &Visit, answer: &str) -> Judgement {
        flood::judge(&self.survey, &self.queue, answer)
    }
}
