//! How a maze looks: walls, floor, terrain, paths, the start, the goals and the ball.

use super::Maze;
use crate::grid::{Cell, Direction, Size};
use crate::scene::{Area, Point, Role, Scene, Shape, Sprite, Tiles, View};
use crate::text::{Phrase, Text};

/// From this many pixels a cell, there is room for a mark or a label on each.
pub(crate) const ROOMY: f32 = 14.0;

/// Below this many pixels a cell, a long path colours its cells: as a line it would be slow.
const CRAMPED: f32 = 4.0;
const LONG_PATH: usize = 2000;

/// Below this many pixels a cell, fences would run together, and are too many to draw one by one.
const FENCES_BLUR: f32 = 3.0;

/// The role of a cell that costs `cost` to enter.
pub(crate) fn ground_role(cost: u8) -> Role {
    match cost {
        Maze::WALL => Role::Clear,
        Maze::FLOOR => Role::Floor,
        2 => Role::Terrain1,
        3..=4 => Role::Terrain2,
        5..=7 => Role::Terrain3,
        _ => Role::Terrain4,
    }
}

/// What the tints of a search mean, in the key.
pub(crate) const SEARCH_TINTS: [(Role, Phrase); 4] = [
    (Role::Frontier, phrase!("waiting" in "key")),
    (Role::Visited, phrase!("visited" in "key")),
    (Role::Second, phrase!("visited from the goal" in "key")),
    (Role::DeadTint, phrase!("dead end" in "key")),
];

/// The tiles that `view` shows of a maze of `size`. `role` is given a cell's place in reading order.
pub(crate) fn tiles(size: Size, view: &View, role: impl Fn(usize) -> Role) -> Tiles {
    Tiles::in_view(&backdrop(size, view), size, role)
}

/// The tiles before anything has happened. Walls are `Role::Clear`.
pub(crate) fn ground(maze: &Maze, view: &View) -> Tiles {
    let roles: [Role; 256] = std::array::from_fn(|cost| ground_role(cost as u8));
    let costs = maze.costs();
    tiles(maze.size(), view, |place| roles[usize::from(costs[place])])
}

/// The maze with these tiles, these paths on it, and its start and goals on top.
pub(crate) fn draw(maze: &Maze, mut tiles: Tiles, paths: &[(&[Cell], Role)], view: &View) -> Scene {
    let mut scene = backdrop(maze.size(), view);
    let cramped = scene.scale() < CRAMPED;
    let is_painted = |path: &[Cell]| cramped && path.len() > LONG_PATH;
    for &(path, role) in paths.iter().filter(|(path, _)| is_painted(path)) {
        path.iter().for_each(|&cell| tiles.set(cell, role));
    }
    let blurred = scene.scale() < FENCES_BLUR;
    if let Some(fences) = maze.fences().filter(|_| blurred) {
        shade_corners(&mut tiles, maze.size(), fences);
    }
    let insets =
        if maze.has_terrain() { bare_terrain(&scene, maze, &mut tiles) } else { Vec::new() };
    scene.add_tiles(tiles);
    scene.name_tints(&[
        (Role::Terrain1, phrase!("costs 2" in "key")),
        (Role::Terrain2, phrase!("costs 3–4" in "key")),
        (Role::Terrain3, phrase!("costs 5–7" in "key")),
        (Role::Terrain4, phrase!("costs 8 or more" in "key")),
    ]);
    insets.into_iter().for_each(|inset| scene.add(inset));
    if maze.is_thin() && !blurred {
        add_fences(&mut scene, maze);
    }
    if maze.has_terrain() && scene.scale() >= 1.5 * ROOMY {
        add_costs(&mut scene, maze);
    }
    for &(path, role) in paths.iter().filter(|(path, _)| !is_painted(path)) {
        add_path(&mut scene, path, role);
    }
    add_ends(&mut scene, maze);
    scene
}

/// Gives tinted terrain its own colour back, since it is the reason for the path, and returns the
/// tints as smaller squares to lay on it. Where cells are too small for that, the two are chequered.
fn bare_terrain(scene: &Scene, maze: &Maze, tiles: &mut Tiles) -> Vec<Shape> {
    let has_room = scene.scale() >= ROOMY / 2.0;
    let mut insets = Vec::new();
    tiles.recolour(|cell, role| {
        let cost = maze.cost(cell);
        if cost <= Maze::FLOOR {
            return role;
        }
        let ground = ground_role(cost);
        if has_room && role != ground {
            insets.push(Shape::rect(Area::around(cell.into(), 0.62, 0.62), 0.12, role));
        }
        let is_path = matches!(role, Role::Path | Role::Other);
        if has_room || (cell.row % 2 == cell.col % 2 && !is_path) { ground } else { role }
    });
    insets
}

/// A numbered board that is all wall, for tiles to be laid on.
pub(crate) fn backdrop(size: Size, view: &View) -> Scene {
    let Size { rows, cols } = size;
    let title = text!("A maze of {rows} rows and {cols} columns", rows, cols);
    let mut scene = Scene::board(title, size, view);
    let pixel = 1.0 / scene.scale();
    let area = Area::new(0.0, 0.0, cols.into(), rows.into()).grown(2.0 * pixel);
    scene.add(Shape::rect(area, (0.16 + 2.0 * pixel).min(12.0 * pixel), Role::Wall));
    scene
}

/// Darkens the bare cells that are fenced on the right and below, which gives the maze's texture.
fn shade_corners(tiles: &mut Tiles, size: Size, fences: &[u8]) {
    const CORNER: u8 = 1 << Direction::Right as u8 | 1 << Direction::Down as u8;
    tiles.recolour(|cell, role| {
        let is_corner = fences[size.index(cell)] & CORNER == CORNER;
        if role == Role::Floor && is_corner { Role::Clear } else { role }
    });
}

/// Each straight run of fences in view, as one line.
fn add_fences(scene: &mut Scene, maze: &Maze) {
    let width = 0.14_f32.max(1.0 / scene.scale()).min(0.4);
    for cell in scene.visible_cells(maze.size()) {
        for side in Direction::ALL {
            let (along, x, y) = match side {
                Direction::Right => (Direction::Down, 0.5, -0.5),
                Direction::Down => (Direction::Right, -0.5, 0.5),
                Direction::Left if cell.col == 0 => (Direction::Down, -0.5, -0.5),
                Direction::Up if cell.row == 0 => (Direction::Right, -0.5, -0.5),
                _ => continue,
            };
            let before = cell.toward(along.opposite());
            let continues = maze.has_fence(before, side) && touches(scene.window(), before);
            if continues || !maze.has_fence(cell, side) {
                continue;
            }
            let run = std::iter::successors(Some(cell), |cell| Some(cell.toward(along)));
            let length = run.take_while(|&cell| maze.has_fence(cell, side)).count() as f32;
            let (from, (down, right)) = (Point::from(cell).shifted(x, y), along.offset());
            let to = from.shifted(length * f32::from(right), length * f32::from(down));
            scene.add(Shape::line(vec![from, to], width, Role::Wall));
        }
    }
}

fn add_costs(scene: &mut Scene, maze: &Maze) {
    for cell in scene.visible_cells(maze.size()).filter(|&cell| maze.cost(cell) > Maze::FLOOR) {
        let (at, cost) = (Point::from(cell).shifted(0.24, 0.32), maze.cost(cell));
        scene.add(Shape::rect(Area::around(at, 0.46, 0.3), 0.1, ground_role(cost)));
        scene.add(Shape::label(at, 0.27, format!("×{cost}"), Role::Ink));
    }
}

fn touches(window: Area, cell: Cell) -> bool {
    let (centre, middle) = (Point::from(cell), window.centre());
    (centre.x - middle.x).abs() < window.width / 2.0 + 0.5
        && (centre.y - middle.y).abs() < window.height / 2.0 + 0.5
}

/// A line through the cells of `path` that are in view.
pub(crate) fn add_path(scene: &mut Scene, path: &[Cell], role: Role) {
    let (window, width) = (scene.window().grown(1.0), 0.18_f32.max(2.0 / scene.scale()));
    let heading = |from: Cell, to: Cell| (to.row.cmp(&from.row), to.col.cmp(&from.col));
    for run in path.split(|&cell| !touches(window, cell)).filter(|run| run.len() > 1) {
        let turns = run.windows(3).filter(|at| heading(at[0], at[1]) != heading(at[1], at[2]));
        let mut points = vec![Point::from(run[0])];
        points.extend(turns.map(|at| Point::from(at[1])));
        points.push(run[run.len() - 1].into());
        let meaning = if role == Role::Path {
            phrase!("path" in "key")
        } else {
            phrase!("path from the goal" in "key")
        };
        scene.add_mark(meaning, Shape::line(points, width, role));
    }
}

/// The radius of a marker, which stays visible however small the cells are.
fn marker_radius(scene: &Scene) -> f32 {
    0.34_f32.max(5.0 / scene.scale())
}

/// The start and the goals.
pub(crate) fn add_ends(scene: &mut Scene, maze: &Maze) {
    const MOST_GOALS_SHOWN: usize = 2000;
    let (radius, window) = (marker_radius(scene), scene.window());
    let lettered = scene.scale() >= ROOMY;
    let mut add = |shape: Shape, at: Point, letter: &str, meaning| {
        scene.mark(meaning, |scene| {
            if lettered {
                scene.add(shape);
                scene.add(Shape::label(at, radius * 1.15, letter.into(), Role::OnStrong).bold());
            } else {
                scene.add(shape.stroke(radius * 0.25, Role::White));
            }
        });
    };
    let in_view = || maze.goals().iter().filter(|&&goal| touches(window, goal));
    for &goal in in_view().step_by(in_view().count().div_ceil(MOST_GOALS_SHOWN).max(1)) {
        let side = if goal == maze.start() { 2.6 } else { 2.0 } * radius;
        let square = Area::around(goal.into(), side, side);
        add(
            Shape::rect(square, radius * 0.45, Role::Goal),
            goal.into(),
            "G",
            phrase!("goal" in "key"),
        );
    }
    add(
        Shape::circle(maze.start().into(), radius, Role::Path),
        maze.start().into(),
        "S",
        phrase!("start" in "key"),
    );
}

/// How a cell's number stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stress {
    /// The search has finished with the cell.
    Plain,
    /// The cell is waiting. Its number is bold and framed, which shows in grey as well.
    Waiting,
    /// The ball is on it.
    Current,
}

/// A number in the middle of `cell`, on a plate that keeps it clear of a path.
pub(crate) fn add_figure(scene: &mut Scene, cell: Cell, figure: String, stress: Stress) {
    let size = (1.15 / figure.len() as f32).min(0.38).min(17.0 / scene.scale());
    let area = Area::around(cell.into(), size * (0.6 * figure.len() as f32 + 0.4), size * 1.15);
    let plate = |role| Shape::rect(area, size * 0.3, role);
    let (plate, ink) = match stress {
        Stress::Plain => (plate(Role::Paper).opacity(0.85), Role::Ink),
        Stress::Waiting => (plate(Role::Paper).stroke(0.025, Role::Ink), Role::Ink),
        Stress::Current => (plate(Role::Current), Role::Black),
    };
    let label = Shape::label(cell.into(), size, figure, ink);
    scene.add(plate);
    scene.add(if stress == Stress::Plain { label } else { label.bold() });
}

/// The ball, which glides from where it was in the last scene.
pub(crate) fn add_ball(scene: &mut Scene, cell: Cell) {
    let (radius, centre) = (marker_radius(scene), Point::default());
    let shapes = vec![
        Shape::circle(centre, radius, Role::Current).stroke(radius * 0.2, Role::White),
        Shape::circle(centre.shifted(-0.3 * radius, -0.3 * radius), radius * 0.3, Role::Shine),
    ];
    scene.mark(phrase!("current" in "key"), |scene| {
        scene.add_sprite(Sprite { id: 0, at: cell.into(), lift: None, shapes })
    });
}

/// What is on `cell`, for someone who cannot see the board.
pub(crate) fn describe(maze: &Maze, cell: Cell) -> Text {
    let mut facts = vec![match maze.cost(cell) {
        Maze::WALL => text!("wall"),
        Maze::FLOOR => text!("open" in "a cell"),
        cost => text!("terrain of cost {cost}", cost),
    }];
    facts.extend((cell == maze.start()).then(|| text!("the start")));
    facts.extend(maze.is_goal(cell).then(|| text!("a goal")));
    for side in Direction::ALL.into_iter().filter(|&side| maze.has_fence(cell, side)) {
        facts.push(text!("no way {side}", side));
    }
    text!("{cell}: {facts}", cell, facts = Text::list(facts))
}
