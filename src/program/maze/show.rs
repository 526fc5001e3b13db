//! A program's search, drawn as ours are.

use super::MazeRun;
use super::faults::Judge;
use super::search::{Order, Style};
use crate::grid::{Cell, Size};
use crate::maze::{Maze, MazePuzzle, view};
use crate::panel::{Body, Counter, Entry, Layout, Panel, Tone};
use crate::program::evidence::{Evidence, Holder, Spot};
use crate::program::fault::{EndlessLoop, Fault};
use crate::program::memory::Value;
use crate::program::stage::{Binding, Stage};
use crate::puzzle::Puzzle;
use crate::scene::{Role, Scene, Shape, Tiles, View};
use crate::text::Text;

pub(super) fn spell(spot: Spot) -> String {
    format!("{},{}", spot.0, spot.1)
}

impl MazeRun {
    fn size(&self) -> Size {
        Size::new(self.ground.rows as u16, self.ground.cols as u16)
    }

    fn cell(&self, spot: Spot) -> Option<Cell> {
        self.ground.contains(spot).then(|| Cell::new(spot.0 as u16, spot.1 as u16))
    }

    /// The ground as one of our mazes. With no goal of its own, it has the start as its goal.
    fn maze(&self) -> Option<Maze> {
        let cost = |cell: Cell| match self.ground.is_open((cell.row.into(), cell.col.into())) {
            true => Maze::FLOOR,
            false => Maze::WALL,
        };
        let mut maze = Maze::new(self.size(), self.size().cells().map(cost).collect()).ok()?;
        maze.set_start(self.cell(self.search.start())?).ok()?;
        maze.set_goals(vec![self.cell(self.aim.goal.unwrap_or(self.search.start()))?]).ok()?;
        Some(maze)
    }

    fn held(&self, tick: usize) -> impl DoubleEndedIterator<Item = Spot> {
        self.search
            .visits
            .iter()
            .filter(move |visit| visit.item.is_held(tick))
            .map(|visit| visit.spot)
    }

    fn has_container(&self) -> bool {
        !matches!(self.search.holder, Holder::Walker | Holder::Writes)
    }

    /// The visit that the ball is on. Once the search is over, that is its best arrival.
    fn shown(&self, tick: usize) -> Option<usize> {
        let visits = self.search.visits.iter().enumerate();
        let arrivals =
            visits.filter(|(_, it)| tick >= self.search.end && Some(it.spot) == self.aim.goal);
        arrivals.min_by_key(|(_, visit)| visit.depth).map(|it| it.0).or(self.search.current(tick))
    }

    fn roles(&self, maze: &Maze, tick: usize) -> Vec<Role> {
        let mut roles: Vec<Role> = maze.costs().iter().map(|&it| view::ground_role(it)).collect();
        let mut tint = |spot: Spot, role| {
            if let Some(cell) = self.cell(spot).filter(|_| self.ground.is_open(spot)) {
                roles[self.size().index(cell)] = role;
            }
        };
        let is_path = self.search.style == Style::Path;
        let left = if is_path && self.search.has_takes() { Role::DeadTint } else { Role::Visited };
        match self.marks() {
            Some(marks) => marks
                .changes
                .keys()
                .filter(|&&it| marks.is_on(it, tick))
                .for_each(|&it| tint(it, left)),
            None => {
                let so_far = self.search.visits.iter().take_while(|visit| visit.item.put <= tick);
                so_far.for_each(|visit| tint(visit.spot, left));
            }
        }
        let waiting = if is_path || !self.has_container() { Role::Visited } else { Role::Frontier };
        self.held(tick).for_each(|spot| tint(spot, waiting));
        let way = self.shown(tick).into_iter().flat_map(|visit| self.search.lineage(visit));
        way.filter(|_| is_path)
            .for_each(|visit| tint(self.search.visits[visit].spot, Role::Visited));
        roles
    }

    /// The distances or the order that the program writes on its cells.
    fn add_figures(&self, scene: &mut Scene, tick: usize, ball: Option<Cell>) {
        let Some(figures) = self.layers.iter().find(|layer| !layer.is_flag && layer.covered > 2)
        else {
            return;
        };
        for &spot in figures
            .changes
            .keys()
            .filter(|&&it| it != self.search.start() && Some(it) != self.aim.goal)
        {
            let value = figures.latest(spot, tick).and_then(|change| change.value);
            if let (Some(cell), Some(Value::Whole(figure))) = (self.cell(spot), value) {
                let stress =
                    if ball == Some(cell) { view::Stress::Current } else { view::Stress::Plain };
                view::add_figure(scene, cell, figure.to_string(), stress);
            }
        }
    }
}

impl Stage for MazeRun {
    fn names(&self) -> (&'static str, Option<&'static str>) {
        (crate::maze::KIND.name, self.algorithm())
    }

    fn bindings(&self) -> Vec<Binding> {
        self.taken_for()
    }

    fn changes(&self) -> Vec<usize> {
        let moves =
            self.search.visits.iter().flat_map(|visit| [Some(visit.item.put), visit.item.taken]);
        let marks = self.marks().into_iter().flat_map(|marks| marks.changes.values().flatten());
        moves.flatten().chain(marks.map(|change| change.tick)).collect()
    }

    fn fault(&self, evidence: &Evidence, endless: Option<&EndlessLoop>) -> Option<Fault> {
        Judge::new(self, evidence).first_fault(endless)
    }

    fn ours(&self) -> Option<(Box<dyn Puzzle>, Vec<&'static str>)> {
        let names =
            self.algorithm().into_iter().chain(["bfs", "dfs", "backtrack", "dijkstra", "astar"]);
        Some((Box::new(MazePuzzle::new(self.aim.goal.and(self.maze())?)), names.collect()))
    }

    fn draw(&self, tick: usize, view: &View) -> Scene {
        let mut scene = view::backdrop(self.size(), view);
        let Some(maze) = self.maze() else { return scene };
        scene.add_tiles(Tiles::new(self.size(), self.roles(&maze, tick)));
        scene.name_tints(&view::SEARCH_TINTS);
        let spot = |visit: usize| self.search.visits[visit].spot;
        let way = self.shown(tick).into_iter().flat_map(|visit| self.search.lineage(visit));
        let way: Vec<Option<Cell>> = way.map(|visit| self.cell(spot(visit))).collect();
        for part in way.split(Option::is_none) {
            view::add_path(
                &mut scene,
                &part.iter().flatten().copied().collect::<Vec<_>>(),
                Role::Path,
            );
        }
        match self.aim.goal {
            Some(_) => view::add_ends(&mut scene, &maze),
            None => scene.add(Shape::circle(maze.start().into(), 0.25, Role::Path)),
        }
        let ball = way.iter().flatten().next().copied();
        ball.into_iter().for_each(|cell| view::add_ball(&mut scene, cell));
        if scene.scale() >= view::ROOMY {
            self.add_figures(&mut scene, tick, ball);
        }
        scene
    }

    fn describe(&self, tick: usize, cell: Cell) -> Text {
        let spot = (cell.row.into(), cell.col.into());
        let mut facts: Vec<Text> =
            self.maze().iter().map(|maze| view::describe(maze, cell)).collect();
        facts.extend(
            self.marks().filter(|it| it.is_on(spot, tick)).map(|_| phrase!("visited").into()),
        );
        facts.extend(self.held(tick).find(|&held| held == spot).map(|_| phrase!("waiting").into()));
        Text::list(facts)
    }

    fn say(&self, tick: usize) -> Text {
        let (name, mut said) = (&self.search.name, Vec::new());
        for visit in &self.search.visits {
            let (is_put, is_taken) = (visit.item.put == tick, visit.item.taken == Some(tick));
            let cell = || spell(visit.spot);
            said.extend(match self.search.holder {
                Holder::Calls if is_put => Some(text!("[[Try {cell}]].", cell = cell())),
                Holder::Calls if is_taken => Some(text!("[[Back out of {cell}]].", cell = cell())),
                Holder::Walker if is_put => Some(text!("[[Go to {cell}]].", cell = cell())),
                Holder::Calls | Holder::Walker | Holder::Writes => None,
                _ if is_put => Some(text!("[[Add {cell}]] to {name}.", cell = cell(), name)),
                _ => is_taken.then(|| text!("[[Take {cell}]] from {name}.", cell = cell(), name)),
            });
        }
        for (&spot, history) in self.marks().into_iter().flat_map(|marks| &marks.changes) {
            said.extend(history.iter().find(|change| change.tick == tick).map(|change| {
                match change.value {
                    Some(_) => text!("[[Mark {cell}]].", cell = spell(spot)),
                    None => text!("[[Take back the mark]] on {cell}.", cell = spell(spot)),
                }
            }));
        }
        said.into_iter().take(4).fold(Text::default(), Text::then)
    }

    fn panel(&self, tick: usize) -> Option<Panel> {
        let mut held: Vec<Spot> = self.held(tick).collect();
        let (id, title, layout, end) = match self.search.order {
            Order::Stack => ("stack", text!("Stack"), Layout::Stack, Some(phrase!("top"))),
            Order::Queue => ("queue", text!("Queue"), Layout::Queue, Some(phrase!("front"))),
            Order::Priority => ("heap", text!("Priority queue"), Layout::Queue, None),
        };
        if layout == Layout::Stack {
            held.reverse();
        }
        let mut entries = held.iter().enumerate().map(|(index, &spot)| {
            let entry = self
                .cell(spot)
                .map_or_else(|| Entry::new(spell(spot)).tone(Tone::Bad), Entry::of_cell);
            match end.filter(|_| index == 0) {
                Some(end) => entry.tone(Tone::Current).badge(end),
                None => entry,
            }
        });
        let panel = Panel::new(id, title, Body::window(layout, held.len(), &mut entries));
        self.has_container().then(|| panel.hint(Text::of(&self.search.name)))
    }

    fn counters(&self, tick: usize) -> Vec<Counter> {
        let visits = &self.search.visits;
        let reached =
            visits.iter().filter(|it| it.item.put <= tick && self.ground.is_open(it.spot));
        let reached: std::collections::BTreeSet<Spot> = reached.map(|visit| visit.spot).collect();
        vec![
            Counter::new(phrase!("cells reached"), reached.len()),
            Counter::new(
                phrase!("distance"),
                self.shown(tick).map_or(0, |visit| visits[visit].depth),
            ),
        ]
    }
}
