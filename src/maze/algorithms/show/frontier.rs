//! A best-first search in words, on the board and in a panel.

use super::search::{EXPANDED, Judgement, read_cell};
use crate::grid::Cell;
use crate::maze::algorithms::support::estimate::{STRAIGHT, shown};
use crate::maze::algorithms::support::frontier::{Frontier, Priority, cell_of};
use crate::maze::algorithms::support::heap::Heap;
use crate::maze::algorithms::support::marks::Mark;
use crate::maze::algorithms::support::steps::Expansion;
use crate::maze::view;
use crate::panel::{Body, Counter, Entry, Layout, Panel, Tone, WINDOW};
use crate::scene::{Anchor, Point, Role, Scene, Shape, View};
use crate::text::Text;
use crate::trace::{Question, Record};

/// From this many pixels a cell, g and h are written beside f.
const SPACIOUS: f32 = 34.0;

impl<H: Heap> Frontier<H> {
    fn letter(&self) -> char {
        ['g', 'h', 'f'][self.order_by as usize]
    }

    /// The priority of `cell`, with how it is made up.
    pub fn figures(&self, cell: Cell) -> String {
        let (letter, priority) = (self.letter(), shown(self.priority(cell), 2));
        if self.order_by != Priority::Sum {
            return format!("{letter} = {priority}");
        }
        let (cost, estimate) = (shown(self.cost(cell), 2), shown(self.estimate.at(cell), 2));
        format!("f = {cost} + {estimate} = {priority}")
    }

    pub fn intro(&self) -> Text {
        let start = self.maze.start();
        self.maze.intro(text!(
            "The heap holds the start, {start}, with {figures}.",
            start,
            figures = self.figures(start)
        ))
    }

    pub fn say_taken(&self, cell: Cell) -> Text {
        text!(
            "[[Take {cell}]], the lowest in the heap at {figures}.",
            cell,
            figures = self.figures(cell)
        )
    }

    /// What came of `step`, after [`Self::say_taken`].
    pub fn say_opened(&self, step: &Expansion) -> Text {
        let cells = |ways| self.maze.list_cells(step.cell, ways);
        let added = match step.added {
            0 if step.lowered == 0 => text!("Nothing new is reached."),
            0 => Text::default(),
            ways => text!("Add {cells}.", cells = cells(ways)),
        };
        added.then(match step.lowered {
            0 => Text::default(),
            ways => text!("This way to {cells} is cheaper.", cells = cells(ways)),
        })
    }

    pub fn say(&self, step: &Expansion) -> Text {
        self.say_taken(step.cell).then(match self.maze.is_goal(step.cell) {
            true => text!("It is a goal."),
            false => self.say_opened(step),
        })
    }

    /// Which neighbours of the current cell are about to be put in the heap.
    pub fn say_improving(&self) -> Option<Text> {
        let cell = self.current?;
        let cost = |way, next| self.cost(cell) + self.move_cost(way, next);
        let gaining =
            self.maze.neighbours(cell).filter(|&(way, next)| self.gains(next, cost(way, next)));
        Some(match gaining.map(|(way, _)| way.bit()).sum() {
            0 => text!("No neighbour gains by a way through {cell}.", cell),
            ways => text!(
                "Through {cell} is the cheapest way yet to {cells}.",
                cell,
                cells = self.maze.list_cells(cell, ways)
            ),
        })
    }

    /// How the cell being considered stands, for stepping by line.
    pub fn say_next(&self) -> Text {
        let cell = self.next;
        match self.maze.mark(cell) {
            Mark::Unseen => {
                text!("{cell} has not been reached before.", cell)
            }
            Mark::Waiting => {
                text!("{cell} is in the heap at {figures}.", cell, figures = self.figures(cell))
            }
            _ => text!("{cell} has been expanded already.", cell),
        }
    }

    pub fn record(&self, step: &Expansion) -> Record {
        let real = |cost: u64| cost as f64 / STRAIGHT as f64;
        let record = Record::new("expand").with("cell", step.cell);
        let record = record.with("g", real(self.cost(step.cell)));
        match self.order_by {
            Priority::Cost => record,
            _ => record.with("h", real(self.estimate.at(step.cell))),
        }
    }

    pub fn draw(&self, path: &[Cell], view: &View) -> Scene {
        let mut scene = self.maze.draw(path, self.current, view);
        self.label(&mut scene, self.current, &|_| true);
        scene
    }

    /// Writes each reached cell's priority on it, and g and h too where there is room.
    pub fn label(&self, scene: &mut Scene, ball: Option<Cell>, wanted: &dyn Fn(Cell) -> bool) {
        let meaning = match self.order_by {
            Priority::Cost => phrase!("cost so far, g" in "key"),
            Priority::Sum => phrase!("f = g + h" in "key"),
            _ => phrase!("estimate, h" in "key"),
        };
        let itemised = self.order_by == Priority::Sum && scene.scale() >= SPACIOUS;
        for cell in self.maze.roomy_cells(scene, 1.4 * view::ROOMY) {
            if self.maze.mark(cell) == Mark::Unseen || !wanted(cell) {
                continue;
            }
            if itemised {
                let parts = [
                    (self.cost(cell), -0.4, Anchor::Start),
                    (self.estimate.at(cell), 0.4, Anchor::End),
                ];
                for (cost, x, anchor) in parts {
                    let text = shown(cost, u32::from(scene.scale() >= 1.6 * SPACIOUS));
                    let size = 0.66 / text.len().max(3) as f32;
                    let at = Point::from(cell).shifted(x, -0.34);
                    scene.add(Shape::label(at, size, text, Role::Ink).anchor(anchor));
                }
            }
            self.maze.write(scene, cell, (shown(self.priority(cell), 1), meaning), ball);
        }
    }

    pub fn panel(&self, id: &'static str, title: Text) -> Panel {
        let first = self.heap.first(WINDOW, &|item| self.is_live(item));
        let mut entries = first.iter().enumerate().map(|(place, &item)| {
            let entry = Entry::of_cell(cell_of(item)).detail(self.figures(cell_of(item)));
            if place == 0 { entry.tone(Tone::Current).badge(phrase!("least")) } else { entry }
        });
        let hint = match self.order_by {
            Priority::Cost => text!("g: the cost so far"),
            Priority::Estimate => text!("h: the estimate left"),
            Priority::Sum => text!("f = g so far + h left"),
        };
        Panel::new(id, title, Body::window(Layout::Rows, self.waiting, &mut entries)).hint(hint)
    }

    pub fn counters(&self) -> Vec<Counter> {
        let cost = self.current.map_or(0, |cell| self.cost(cell));
        vec![
            Counter::new(EXPANDED, self.maze.expanded),
            Counter::new(phrase!("in the heap"), self.waiting),
            Counter::new(phrase!("cost so far"), shown(cost, 2)),
        ]
    }

    pub fn describe(&self, cell: Cell) -> Text {
        let facts = self.maze.describe(cell);
        if !self.maze.size.contains(cell) || self.maze.mark(cell) == Mark::Unseen {
            return facts;
        }
        Text::list([facts, Text::of(self.figures(cell))])
    }

    pub fn question(&self, next: &Expansion) -> Option<Question> {
        let prompt = text!("Which cell leaves the heap next?");
        self.current.map(|_| Question::cell(prompt, next.cell))
    }

    /// Any cell that ties for the lowest priority is right.
    pub fn judge(&self, next: &Expansion, answer: &str) -> Judgement {
        let cell = read_cell(&self.maze, answer)?;
        Err(match self.maze.mark(cell) {
            Mark::Waiting if self.priority(cell) == self.priority(next.cell) => return Ok(()),
            Mark::Waiting => text!(
                "{cell} has {theirs}, but {best} is lower at {ours}.",
                cell,
                theirs = self.figures(cell),
                best = next.cell,
                ours = self.figures(next.cell)
            ),
            Mark::Unseen => text!("{cell} is not in the heap.", cell),
            _ => text!("{cell} has been expanded already.", cell),
        })
    }
}
