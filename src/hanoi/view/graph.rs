//! The graph of positions on three pegs, which is a Sierpinski triangle.

use crate::hanoi::{Move, Peg, Solution, Task, Towers, Variant};
use crate::panel::{Body, Panel};
use crate::scene::{Area, Point, Role, Scene, Shape, View};
use crate::text::{Lang, Text};

const MOST_DISCS: u8 = 7;
/// Up to this many discs, each position is written on its node.
const MOST_NAMED: u8 = 3;
/// How many of the player's latest moves are drawn.
const TRAIL: usize = 4096;
const SIDE: f32 = 300.0;
const CORNERS: [Point; 3] =
    [Point::new(0.0, 260.0), Point::new(150.0, 0.0), Point::new(SIDE, 260.0)];

/// The graph with the route of `solution`, and the `played` moves that led to `now`.
pub(crate) fn panel(
    task: &Task,
    now: &Towers,
    solution: Option<&Solution>,
    played: &[Move],
) -> Option<Panel> {
    let discs = task.discs();
    if task.pegs != 3 || !(1..=MOST_DISCS).contains(&discs) {
        return None;
    }
    let positions = in_linear_order(discs);
    let title = text!(
        "The {count} positions, joined where one move leads between them. The discs are at {now}.",
        count = positions.len(),
        now = now.to_string()
    );
    let area = Area::new(0.0, 0.0, SIDE, CORNERS[0].y).grown(20.0);
    let mut scene = Scene::new(title, area, &View::new(Lang::En, area.width, area.height));
    let gap = SIDE / f32::from((1u8 << discs) - 1);
    draw_edges(&mut scene, task, &positions, (gap / 6.0).min(1.2));

    let width = (gap / 2.0).clamp(1.5, 4.0);
    if let Some(solution) = solution {
        scene.add(Shape::line(
            route(solution.task.start, &mut solution.moves()),
            width,
            Role::Path,
        ));
    }
    if !played.is_empty() {
        let mut back = played.iter().rev().take(TRAIL).map(|step| step.reversed());
        scene.add(Shape::line(route(*now, &mut back), width * 0.8, Role::Other).dashed());
    }
    let radius = if discs <= MOST_NAMED { 15.0 } else { gap * 0.2 };
    scene.add(Shape::circle(place(&task.goal), radius + 3.0, Role::Clear).stroke(2.0, Role::Goal));
    for towers in &positions {
        let (at, name) = (place(towers), towers.to_string());
        if discs <= MOST_NAMED {
            let (fill, ink) =
                if towers == now { (Role::Current, Role::Black) } else { (Role::Paper, Role::Ink) };
            scene.add(Shape::circle(at, radius, fill).stroke(1.0, Role::Muted));
            scene.add(Shape::label(at, 11.0, name.clone(), ink));
        } else if discs <= 5 {
            scene.add(Shape::circle(at, radius, Role::Muted));
        }
        let reach = (gap * 0.86).min(36.0);
        scene.add_link(Area::around(at, reach, reach), "position", name.clone(), Text::of(name));
    }
    if discs > MOST_NAMED {
        scene.add(Shape::circle(place(now), radius + 3.0, Role::Current).stroke(1.0, Role::Ink));
    }
    let panel = Panel::new("graph", text!("Graph"), Body::picture(scene));
    Some(panel.hint(text!("click a position to set it")))
}

/// Every position, in the order in which the linear variant passes through them all.
fn in_linear_order(discs: u8) -> Vec<Towers> {
    let mut positions = vec![Towers::default()];
    for disc in 0..discs {
        let smaller = std::mem::take(&mut positions);
        for peg in 0..3 {
            for index in 0..smaller.len() {
                let mut towers = smaller[if peg == 1 { smaller.len() - 1 - index } else { index }];
                towers.put(1 << disc, Peg(peg));
                positions.push(towers);
            }
        }
    }
    positions
}

/// One line holds every move between neighbouring pegs; only those between A and C are left.
fn draw_edges(scene: &mut Scene, task: &Task, positions: &[Towers], width: f32) {
    // Hairlines need a stronger colour to be seen.
    let role = if width < 1.0 { Role::Muted } else { Role::Line };
    scene.add(Shape::line(positions.iter().map(place).collect(), width, role));
    for towers in positions.iter().filter(|_| task.variant != Variant::Linear) {
        let (from, to) = (Peg(2), Peg(0));
        if let Some(disc) =
            towers.top(from).filter(|&disc| towers.top(to).is_none_or(|top| disc < top))
        {
            let edge = route(*towers, &mut [Move { disc, from, to }].into_iter());
            scene.add(Shape::line(edge, width, role));
        }
    }
}

fn route(mut towers: Towers, moves: &mut dyn Iterator<Item = Move>) -> Vec<Point> {
    let mut points = vec![place(&towers)];
    for step in moves {
        towers.make(step);
        points.push(place(&towers));
    }
    points
}

/// Each disc, largest first, picks a third of the triangle, within which the other two corners swap.
fn place(towers: &Towers) -> Point {
    let (mut corners, mut sum, mut weight) = (CORNERS, Point::default(), 0.0);
    for peg in towers.pegs().rev().map(Peg::index) {
        sum = corners[peg].shifted(2.0 * sum.x, 2.0 * sum.y);
        weight = 2.0 * weight + 1.0;
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    Point::new(sum.x / weight, sum.y / weight)
}
