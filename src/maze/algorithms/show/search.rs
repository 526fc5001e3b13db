//! The presentation that all searches share: the board, the last sentence and the Compare row.

use crate::grid::Cell;
use crate::maze::algorithms::search::{cost, solve};
use crate::maze::algorithms::support::marks::{Mark, MarkedMaze};
use crate::maze::{Settings, view};
use crate::panel::{Body, Counter, Panel};
use crate::scene::{Role, Scene, Shape, Tiles, View};
use crate::text::{Phrase, Text, decimal};
use crate::trace::Status;

/// `Ok` for a right answer, or else the reason why it is wrong.
pub(crate) type Judgement = Result<(), Text>;

/// The heading that the searches are listed under.
pub(crate) const GROUP: Phrase = phrase!("Find a path");
pub(crate) const EXPANDED: Phrase = phrase!("cells expanded");

/// The answer to a question about a cell, or why it is not a cell where a search could be.
pub(crate) fn read_cell(maze: &MarkedMaze, answer: &str) -> Result<Cell, Text> {
    let cell: Cell = answer.parse().map_err(|error: crate::Error| error.text())?;
    if !maze.size.contains(cell) {
        Err(text!("{cell} is outside the maze.", cell))
    } else if !maze.layout.is_open(cell) {
        Err(text!("{cell} is a wall.", cell))
    } else {
        Ok(cell)
    }
}

impl Mark {
    /// The tint of a cell with this mark; `Role::Clear` leaves its ground showing.
    fn tint(self) -> Role {
        match self {
            Self::Unseen => Role::Clear,
            Self::Waiting | Self::WaitingBack => Role::Frontier,
            Self::Expanded | Self::OnPath => Role::Visited,
            Self::ExpandedBack => Role::Second,
            Self::DeadEnd | Self::Filled => Role::DeadTint,
        }
    }

    fn words(self) -> Option<Phrase> {
        Some(match self {
            Self::Unseen => return None,
            Self::Waiting => phrase!("waiting"),
            Self::Expanded => phrase!("visited"),
            Self::OnPath => phrase!("on the path"),
            Self::DeadEnd => phrase!("a dead end"),
            Self::WaitingBack => phrase!("waiting, from the goal"),
            Self::ExpandedBack => phrase!("visited from the goal"),
            Self::Filled => phrase!("filled"),
        })
    }
}

impl MarkedMaze {
    /// `opening`, followed by anything that a user should know of this search here.
    pub fn intro(&self, opening: Text) -> Text {
        self.method.caveats(&self.layout, &self.settings).into_iter().fold(opening, Text::then)
    }

    /// The role of each cell in view: its mark's tint, or else its ground.
    pub fn tiles(&self, view: &View) -> Tiles {
        let over =
            |ground, mark: Mark| if mark.tint() == Role::Clear { ground } else { mark.tint() };
        // Looked up in a table: on a maze, a branch for each cell is mispredicted half the time.
        let table: [[Role; 8]; 256] = std::array::from_fn(|cost| {
            let mut roles = [Role::Clear; 8];
            for mark in Mark::ALL {
                roles[mark as usize] = over(view::ground_role(cost as u8), mark);
            }
            roles
        });
        let costs = self.layout.costs();
        view::tiles(self.size, view, |at| table[usize::from(costs[at])][self.mark_at(at) as usize])
    }

    /// The cells that lie in `ways` from `cell`, in order.
    pub fn list_cells(&self, cell: Cell, ways: u8) -> Text {
        Text::list(self.order().iter().filter(|way| way.is_in(ways)).map(|way| way.from(cell)))
    }

    /// The board with its marks, `path`, and the ball if there is one.
    pub fn draw(&self, path: &[Cell], ball: Option<Cell>, view: &View) -> Scene {
        self.draw_on(self.tiles(view), &[(path, Role::Path)], ball, view)
    }

    /// As [`Self::draw`], with these tiles and any number of paths.
    pub fn draw_on(
        &self,
        tiles: Tiles,
        paths: &[(&[Cell], Role)],
        ball: Option<Cell>,
        view: &View,
    ) -> Scene {
        let mut scene = view::draw(&self.layout, tiles, paths, view);
        scene.name_tints(&view::SEARCH_TINTS);
        for cell in self.roomy_cells(&scene, view::ROOMY) {
            if matches!(self.mark(cell), Mark::DeadEnd | Mark::Filled) {
                scene.add(Shape::cross(cell.into(), 0.16, Role::Dead));
            }
        }
        if let Some(cell) = ball {
            view::add_ball(&mut scene, cell);
        }
        scene
    }

    /// The open cells in view that bear no marker, if a cell has `pixels` to be written on.
    pub fn roomy_cells(&self, scene: &Scene, pixels: f32) -> Vec<Cell> {
        if scene.scale() < pixels {
            return Vec::new();
        }
        let is_bare = |&cell: &Cell| {
            self.layout.is_open(cell) && cell != self.layout.start() && !self.is_goal(cell)
        };
        scene.visible_cells(self.size).filter(is_bare).collect()
    }

    /// Writes a number on `cell`, in the style of its mark or, if it is `current`, of the ball.
    pub fn write(
        &self,
        scene: &mut Scene,
        cell: Cell,
        (figure, meaning): (String, Phrase),
        current: Option<Cell>,
    ) {
        let stress = match self.mark(cell) {
            _ if current == Some(cell) => view::Stress::Current,
            Mark::Waiting | Mark::WaitingBack => view::Stress::Waiting,
            _ => view::Stress::Plain,
        };
        scene.mark(meaning, |scene| view::add_figure(scene, cell, figure, stress));
    }

    pub fn describe(&self, cell: Cell) -> Text {
        let ground = view::describe(&self.layout, cell);
        match self.size.contains(cell).then(|| self.mark(cell).words()).flatten() {
            Some(mark) => Text::list([ground, mark.into()]),
            None => ground,
        }
    }

    /// The last sentence of a search that ended with `path`.
    pub fn conclude(&self, status: Status, path: &[Cell]) -> Text {
        match status {
            Status::Solved => self.solved(path),
            Status::Impossible => text!("Nothing is left to try: [[there is no path]]."),
            Status::GaveUp => text!("[[Gave up]] without an answer."),
        }
    }

    fn solved(&self, path: &[Cell]) -> Text {
        let (moves, cost) = (path.len().saturating_sub(1), cost(&self.layout, path));
        let solved = text!("[[Solved]] in {moves} {moves|move|moves}", moves);
        if cost == moves as f64 {
            return text!("{solved}.", solved);
        }
        let cost = decimal(cost, 4);
        text!("{solved}, at a cost of {cost}.", solved, cost)
    }

    pub fn summary(&self, outcome: Option<Status>, path: &[Cell]) -> Vec<Counter> {
        let (cost, least) = match outcome {
            Some(Status::Solved) => {
                let cost = cost(&self.layout, path);
                (Text::of(decimal(cost, 2)), self.compare_with_least(cost))
            }
            Some(Status::Impossible) => (text!("no path"), Text::of("–")),
            Some(Status::GaveUp) => (text!("gave up"), Text::of("–")),
            None => (Text::of("…"), Text::of("…")),
        };
        vec![
            Counter::new(EXPANDED, self.expanded),
            Counter::new(phrase!("peak memory (entries)"), self.peak),
            Counter::new(phrase!("path cost"), cost),
            Counter::new(phrase!("least cost?"), least),
        ]
    }

    fn compare_with_least(&self, cost: f64) -> Text {
        let least = *self.least.get_or_init(|| {
            if self.method.is_optimal(&self.layout, &self.settings) {
                return cost;
            }
            let Settings { diagonal, corners, .. } = self.settings;
            let plain = Settings { diagonal, corners, ..Settings::default() };
            solve("astar", &self.layout, &plain).map_or(cost, |best| best.cost)
        });
        if cost <= least + 1e-6 {
            text!("yes")
        } else {
            text!("no: {least}", least = decimal(least, 2))
        }
    }

    /// The maze and `path` as grids of 0 and 1, as the classroom program prints them.
    pub fn grids(&self, path: &dyn Fn() -> Vec<Cell>) -> Panel {
        const MOST_CELLS: usize = 128 * 128;
        let title = text!("Maze and path as 0/1");
        if self.size.area() > MOST_CELLS || self.layout.is_thin() {
            let why = text!(
                "These are shown for mazes of up to {most} cells whose walls are whole cells.",
                most = MOST_CELLS
            );
            return Panel::new("grids", title, Body::Prose { paragraphs: vec![why] }).folded();
        }
        let walls: Vec<bool> = self.size.cells().map(|cell| !self.layout.is_open(cell)).collect();
        let mut walked = vec![false; walls.len()];
        path().iter().for_each(|&cell| walked[self.size.index(cell)] = true);
        let mut text = String::new();
        for grid in [walls, walked] {
            for row in grid.chunks(self.size.cols.into()) {
                text.extend(row.iter().map(|&set| if set { '1' } else { '0' }).chain(['\n']));
            }
            text.push('\n');
        }
        text.pop();
        Panel::new("grids", title, Body::Listing { text }).folded()
    }
}

/// The side of a bidirectional search: 0 from the start, 1 from the goal.
pub(crate) fn side_name(side: usize) -> Phrase {
    [phrase!("From the start"), phrase!("From the goal")][side]
}
