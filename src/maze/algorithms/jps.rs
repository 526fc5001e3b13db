//! Jump point search: A* that puts only the cells where a path may turn in its heap.

use std::rc::Rc;

use super::support::estimate::length;
use super::support::frontier::{Expansion, Front, Key};
pub(crate) use super::support::lanes::Lanes;
use super::support::prelude::*;
use crate::maze::view;
use crate::scene::Shape;

const ABOUT: About = About {
    name: "jps",
    title: phrase!("Jump point search"),
    group: GROUP,
    note: phrase!(
        "On plain floor many paths tie, and A* explores them all. This search follows just one of them, running straight on until a wall’s corner opens a new way or the goal is met, and only such jump points enter the heap. The path is as cheap as A*’s, but every open cell must cost the same."
    ),
};
pub(crate) const SEARCH: Listing =
    Listing::of::<Jps>(ABOUT, Promise::LeastCost, &["heuristic", "weight", "ties"]);

pseudocode! {
    enum Line {
        Start => "put the start in the heap with g = 0";
        Loop => "[[while]] the heap is not empty";
        Take => "  cell ← take the one with least f";
        Goal => "  [[if]] cell is a goal: done";
        Each => "  [[for]] each way its parent can’t match";
        Jump => "    next ← jump to a corner or a goal";
        Put => "    [[if]] cheaper: put next in at g + h";
    }
}

#[derive(Clone)]
struct Jps {
    front: Front,
    lanes: Rc<Lanes>,
    /// For each row, and each column, the ways in which a scan along it must look for a goal.
    goal_lanes: [Rc<[u8]>; 2],
    /// The ways jumped so far from the current cell.
    jumped: u8,
}

/// Right and left, as a set of ways. Down and up each follow one of them.
const ACROSS: u8 = 0b0101;

/// Where a jump ends: how many moves on, and whether that is a jump point or a dead end.
type Landing = (u16, bool);

impl Jps {
    /// The ways worth jumping from a cell that has left the heap.
    #[inline(always)]
    fn ways(&self, cell: Cell) -> u8 {
        let survey = &self.front.survey;
        if cell == survey.maze.start() {
            return survey.exits(cell);
        }
        let before = survey.exits(survey.parent(cell));
        self.lanes.onward(survey.note(cell).way(), before, survey.exits(cell))
    }

    #[inline(always)]
    fn jump(&self, cell: Cell, way: Way) -> Landing {
        match self.lanes.branches(way) {
            0 => self.scan(cell, way),
            branches => self.sweep(cell, way, branches),
        }
    }

    /// A straight jump, 64 cells at a time.
    #[inline(always)]
    fn scan(&self, cell: Cell, way: Way) -> Landing {
        let landing = self.lanes.scan(cell, way);
        let [rows, cols] = &self.goal_lanes;
        if way.is_in(rows[usize::from(cell.row)] | cols[usize::from(cell.col)]) {
            return self.goal_within(cell, way, landing.0).map_or(landing, |moves| (moves, true));
        }
        landing
    }

    #[inline(never)]
    fn goal_within(&self, cell: Cell, way: Way, reach: u16) -> Option<u16> {
        (1..=reach).find(|&moves| self.front.survey.is_goal(way.times(moves, cell)))
    }

    /// A jump that scans along `branches` from each cell that it passes.
    fn sweep(&self, mut cell: Cell, way: Way, branches: u8) -> Landing {
        let survey = &self.front.survey;
        let sides = [branches.trailing_zeros(), branches.ilog2()].map(|bit| Way::new(bit as u8));
        let (mut before, mut moves) = (survey.exits(cell), 0);
        while way.is_in(before) {
            cell = way.from(cell);
            moves += 1;
            let here = survey.exits(cell);
            let finds = |side: Way| side.is_in(here) && self.scan(cell, side).1;
            let turns = self.lanes.forced(way, before, here) != 0 || survey.is_goal(cell);
            if turns || finds(sides[0]) || finds(sides[1]) {
                return (moves, true);
            }
            before = here;
        }
        (moves, false)
    }

    /// The jump point from which `cell` was reached: back along its way, at the cost between them.
    fn origin(&self, cell: Cell) -> Option<Cell> {
        let way = self.front.survey.note(cell).way();
        let (mut origin, mut cost) = (cell, self.front.cost(cell));
        loop {
            (cost, origin) = (cost.checked_sub(length(way))?, way.opposite().from(origin));
            if self.front.survey.mark(origin) == Mark::Expanded && self.front.cost(origin) == cost {
                return Some(origin);
            }
        }
    }
}

impl Algorithm for Jps {
    type Line = Line;
    type Step = Expansion;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Expansion> {
        if self.front.has_arrived() {
            return Progress::Done(Status::Solved);
        }
        probe.at(Line::Loop, self);
        let Some(cell) = self.front.take() else { return Progress::Done(Status::Impossible) };
        self.jumped = 0;
        probe.at(Line::Take, self);
        let mut step = Expansion::of(cell);
        probe.at(Line::Goal, self);
        if self.front.has_arrived() {
            return Progress::Step(step);
        }
        let so_far = self.front.cost(cell);
        for way in Way::all_in(self.ways(cell)) {
            probe.at(Line::Each, self);
            let (moves, is_jump_point) = self.jump(cell, way);
            self.jumped |= way.bit();
            probe.at(Line::Jump, self);
            let cost = so_far + u64::from(moves) * length(way);
            if is_jump_point && self.front.offer(way.times(moves, cell), way, cost, &mut step) {
                probe.at(Line::Put, self);
            }
        }
        Progress::Step(step)
    }

    fn bytes(&self) -> usize {
        self.front.bytes()
    }
}

impl Search for Jps {
    fn new(survey: Survey) -> Result<Self> {
        if survey.maze.has_terrain() {
            return Err(error!(
                "Jump point search needs every open cell to cost the same, and this maze has terrain. A* can solve it."
            ));
        }
        let (mut rows, mut cols) =
            (vec![0; survey.size.rows.into()], vec![0; survey.size.cols.into()]);
        for goal in survey.maze.goals() {
            (rows[usize::from(goal.row)], cols[usize::from(goal.col)]) = (ACROSS, ACROSS << 1);
        }
        Ok(Self {
            lanes: Rc::clone(survey.maze.lanes(survey.settings.movement())),
            goal_lanes: [rows.into(), cols.into()],
            front: Front::from_start(survey, Key::Sum),
            jumped: 0,
        })
    }

    fn survey(&self) -> &Survey {
        &self.front.survey
    }

    fn path(&self) -> Vec<Cell> {
        let Some(mut cell) = self.front.current else { return Vec::new() };
        let mut path = vec![cell];
        while let Some(origin) = self.origin(cell) {
            let back = self.front.survey.note(cell).way().opposite();
            while cell != origin {
                cell = back.from(cell);
                path.push(cell);
            }
        }
        path.reverse();
        path
    }
}

impl Show for Jps {
    front_presentation!();

    fn say(&self, step: &Expansion) -> Text {
        let (cell, opened) = (step.cell, step.added | step.lowered);
        if self.front.has_arrived() {
            return self.front.say(step);
        }
        let jumps = Text::list(Way::all_in(opened).map(|way| {
            let to = way.times(self.jump(cell, way).0, cell);
            text!("{way} to {to}", way, to)
        }));
        self.front.say_taken(cell).then(match opened {
            0 => text!("No jump finds anything new."),
            _ => text!("Jump {jumps}.", jumps),
        })
    }

    fn say_line(&self, line: Line) -> Option<Text> {
        let cell = self.front.current?;
        if line != Line::Jump {
            return (line == Line::Put).then(|| self.front.say_next());
        }
        let way = Way::new(self.jumped.checked_ilog2()? as u8);
        let (moves, is_jump_point) = self.jump(cell, way);
        let to = way.times(moves, cell);
        Some(match is_jump_point {
            true => {
                text!("Going {way}, {to} is a jump point.", way, to)
            }
            false => text!("Going {way} ends at {to} with nothing found.", way, to),
        })
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        let survey = &self.front.survey;
        let mut scene = survey.draw(&self.path(), None, view);
        let width = 0.06_f32.max(1.5 / scene.scale());
        for cell in survey.roomy_cells(&scene, view::ROOMY / 2.0) {
            let reached = Some(cell).filter(|&cell| survey.mark(cell) != Mark::Unseen);
            if let Some(origin) = reached.and_then(|cell| self.origin(cell)) {
                let jump = Shape::line(vec![origin.into(), cell.into()], width, Role::Path);
                scene.add(jump.opacity(0.45));
            }
        }
        if let Some(cell) = self.front.current {
            for way in Way::all_in(self.jumped) {
                let (moves, is_jump_point) = self.jump(cell, way);
                let (from, to) = (cell.into(), way.times(moves, cell).into());
                scene.add(match is_jump_point {
                    true => Shape::arrow(from, to, 1.5 * width, Role::Other),
                    false => Shape::line(vec![from, to], width, Role::Dead).dashed(),
                });
            }
            view::add_ball(&mut scene, cell);
        }
        self.front.label(&mut scene, self.front.current, &|_| true);
        scene
    }
}
