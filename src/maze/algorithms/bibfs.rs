//! Bidirectional breadth-first search: a layer from the start, a layer from the goal, until they meet.

use super::show::search::{EXPANDED, side_name};
use super::support::flood;
use super::support::flood::Visit;
use super::support::prelude::*;
use super::support::queue::Queue;

const ABOUT: About = About {
    name: "bibfs",
    title: phrase!("Bidirectional BFS"),
    group: GROUP,
    note: phrase!(
        "Two ripples, one from the start and one from the goal, take turns to grow by a whole layer. Because a layer is always finished before the other side moves, the first meeting gives the fewest moves. Two small ripples cover fewer cells than one large one."
    ),
};
pub(crate) const SEARCH: Listing = Listing::of::<BiBfs>(ABOUT, Promise::FewestMoves, &["order"]);

pseudocode! {
    enum Line {
        Start => "enqueue the start; apart, the goal";
        Loop => "[[while]] neither queue is empty";
        Layer => "  [[for]] one side’s layer, in turn";
        Dequeue => "    cell ← dequeue";
        Each => "    [[for]] each neighbour next";
        Meet => "      [[if]] the other side has it: done";
        Enqueue => "      [[if]] unmarked: mark it; enqueue it";
    }
}

/// The marks of a waiting and of an expanded cell, from the start and from the goal.
const MARKS: [[Mark; 2]; 2] =
    [[Mark::Waiting, Mark::Expanded], [Mark::WaitingBack, Mark::ExpandedBack]];

#[derive(Clone)]
struct BiBfs {
    survey: Survey,
    queues: [Queue; 2],
    /// Whose layer it is: 0 for the start's side, 1 for the goal's.
    side: usize,
    left_in_layer: usize,
    current: Option<Cell>,
    /// The neighbours where the sides met, the start's first; one cell twice if it is both ends.
    meeting: Option<[Cell; 2]>,
}

impl BiBfs {
    fn is_root(&self, cell: Cell) -> bool {
        cell == self.survey.maze.start() || self.survey.is_goal(cell)
    }

    fn side_to_move(&self) -> usize {
        if self.left_in_layer == 0 { 1 - self.side } else { self.side }
    }

    fn back_to_root(&self, cell: Cell) -> Vec<Cell> {
        self.survey.ancestry(cell, |cell| self.is_root(cell))
    }
}

impl Algorithm for BiBfs {
    type Line = Line;
    type Step = Visit;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Visit> {
        if self.meeting.is_some() {
            return Progress::Done(Status::Solved);
        }
        if self.left_in_layer == 0 {
            probe.at(Line::Loop, self);
            if self.queues.iter().any(Queue::is_empty) {
                return Progress::Done(Status::Impossible);
            }
            self.side = 1 - self.side;
            self.left_in_layer = self.queues[self.side].len();
            probe.at(Line::Layer, self);
        }
        let [waiting, expanded] = MARKS[self.side];
        self.survey.hold(self.queues[0].len() + self.queues[1].len());
        let place = self.queues[self.side].pop_front().expect("the layer has a cell left");
        let cell = self.survey.size.cell(place as usize);
        self.left_in_layer -= 1;
        self.current = Some(cell);
        self.survey.expanded += 1;
        self.survey.note_mut(cell).set(expanded);
        probe.at(Line::Dequeue, self);
        let mut visit = Visit { place, added: 0 };
        if self.side == 0 && self.survey.is_goal(cell) {
            self.meeting = Some([cell; 2]);
            return Progress::Step(visit);
        }
        for way in self.survey.ways(cell) {
            let next = way.from(cell);
            probe.at(Line::Each, self);
            let mark = self.survey.mark(next);
            if MARKS[1 - self.side].contains(&mark) {
                self.meeting = Some(if self.side == 0 { [cell, next] } else { [next, cell] });
                probe.at(Line::Meet, self);
                break;
            }
            if mark == Mark::Unseen {
                self.survey.note_mut(next).reach(waiting, way);
                self.queues[self.side].push_back(self.survey.size.index(next) as u32);
                visit.added |= way.bit();
                probe.at(Line::Enqueue, self);
            }
        }
        Progress::Step(visit)
    }

    fn bytes(&self) -> usize {
        self.survey.bytes() + self.queues[0].bytes() + self.queues[1].bytes()
    }
}

impl Search for BiBfs {
    fn new(mut survey: Survey) -> Result<Self> {
        let (maze, mut queues) = (survey.maze.clone(), [Queue::new(), Queue::new()]);
        for (side, ends) in [&[maze.start()], maze.goals()].into_iter().enumerate() {
            for &cell in ends {
                survey.note_mut(cell).set(MARKS[side][0]);
                queues[side].push_back(maze.size().index(cell) as u32);
            }
        }
        Ok(Self { survey, queues, side: 1, left_in_layer: 0, current: None, meeting: None })
    }

    fn survey(&self) -> &Survey {
        &self.survey
    }

    fn path(&self) -> Vec<Cell> {
        let Some([near, far]) = self.meeting else { return Vec::new() };
        let mut path = self.survey.path_to(near);
        path.extend(self.back_to_root(far));
        path.dedup();
        path
    }
}

impl Show for BiBfs {
    shared_presentation!();

    fn intro(&self) -> Text {
        self.survey.intro(text!("One queue holds the start, and the other every goal."))
    }

    fn say(&self, visit: &Visit) -> Text {
        let (cell, side) = (visit.cell(&self.survey), side_name(self.side));
        let taken = text!("{side}: [[dequeue {cell}]].", side, cell);
        taken.then(match self.meeting.map(|meeting| meeting[1 - self.side]) {
            Some(met) => text!("The other side has marked {met}.", met),
            None => visit.say_added(&self.survey),
        })
    }

    fn conclude(&self, status: Status) -> Text {
        self.survey.conclude(status, &self.path())
    }

    fn record(&self, visit: &Visit) -> Record {
        visit.record(&self.survey).with("side", ["start", "goal"][self.side])
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        let (path, role) = match (self.meeting, self.current) {
            (None, Some(cell)) => (self.back_to_root(cell), [Role::Path, Role::Other][self.side]),
            _ => (self.path(), Role::Path),
        };
        let mut scene =
            self.survey.draw_on(self.survey.roles(), &[(&path, role)], self.current, view);
        flood::label(&self.survey, &mut scene, self.current, &|cell| self.is_root(cell));
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        vec![
            flood::panel("queue", text!("Queue from the start"), &self.survey, &self.queues[0]),
            flood::panel("back", text!("Queue from the goal"), &self.survey, &self.queues[1]),
        ]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(EXPANDED, self.survey.expanded),
            Counter::new(phrase!("in the queues"), self.queues[0].len() + self.queues[1].len()),
            Counter::new(phrase!("left in the layer"), self.left_in_layer),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        self.survey.describe(cell)
    }

    fn question(&self, next: &Visit) -> Option<Question> {
        let prompt = text!("Which cell is dequeued next?");
        self.current.map(|_| Question::cell(prompt, next.cell(&self.survey)))
    }

    fn judge(&self, _: &Visit, answer: &str) -> Judgement {
        flood::judge(&self.survey, &self.queues[self.side_to_move()], answer)
    }
}
