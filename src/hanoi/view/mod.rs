//! The pegs and discs as a picture.

pub(crate) mod graph;
pub(crate) mod panels;

use super::rules::towers::only;
use super::{Move, Peg, Task, Towers, Variant};
use crate::grid::{Cell, Size};
use crate::scene::{Anchor, Area, Lattice, Point, Role, Scene, Shape, Sprite, View};
use crate::text::Text;

// The top of the base is at y = 0. Heights depend on the discs alone; widths suit the window.
const TALLEST_TOWER: f32 = 5.6;
const THICKEST_DISC: f32 = 0.56;
const BASE: f32 = 0.24;
/// The room over the pegs, for a lifted disc and the arrow of a move.
const SKY: f32 = 1.3;
/// The room under the base, for the pegs' letters.
const FOOT: f32 = 1.0;
/// The room around it all, for a bit or a number beside the widest disc.
const MARGIN: f32 = 0.15;
/// The pixels that a disc must be thick to carry its number.
const LEGIBLE: f32 = 11.0;

fn thickness(discs: u8) -> f32 {
    THICKEST_DISC.min(TALLEST_TOWER / f32::from(discs.max(1)))
}

/// The disc of `peg` that is drawn at height `y`.
pub(crate) fn disc_at(towers: &Towers, peg: Peg, y: f32) -> Option<u8> {
    towers.stack(peg).get((-y / thickness(towers.discs())) as usize).copied().filter(|_| y <= 0.0)
}

/// What is on the peg at `cell`.
pub(crate) fn describe(task: &Task, towers: &Towers, cell: Cell) -> Text {
    let peg = Peg(cell.col.min(u16::from(task.pegs) - 1) as u8);
    let holds = match towers.stack(peg) {
        stack if stack.is_empty() => super::rules::task::empty(peg),
        stack => text!(
            "Peg {peg} holds, from the top: {discs}.",
            peg,
            discs = Text::list(stack.iter().rev())
        ),
    };
    let wanted = task.goal.stack(peg);
    if wanted.is_empty() || task.goal.whole_on().is_some() {
        return holds;
    }
    let discs = Text::list(wanted.iter().rev());
    holds.then(text!("Its goal is: {discs}.", discs))
}

/// What is to be drawn.
pub(crate) struct Picture<'a> {
    pub task: &'a Task,
    pub towers: Towers,
    /// The move just made.
    pub arrow: Option<Move>,
    /// The move that is suggested.
    pub hint: Option<Move>,
    /// The set of discs being worked on.
    pub tinted: u64,
    /// A bit to show beside each disc.
    pub bits: Option<u64>,
    /// The disc in the hand, and where it is being dragged.
    pub held: Option<(u8, Option<Point>)>,
}

#[derive(Clone, Copy)]
struct Measures {
    discs: u8,
    /// From one peg to the next.
    pitch: f32,
    thickness: f32,
    /// The `y` of the pegs' tips.
    tip: f32,
    /// The length of a pixel.
    pixel: f32,
}

impl Measures {
    fn x(self, peg: Peg) -> f32 {
        (f32::from(peg.0) + 0.5) * self.pitch
    }

    fn width(self, disc: u8) -> f32 {
        let least = if self.discs > 12 { 0.14 } else { 0.26 };
        let share = f32::from(disc - 1) / f32::from(self.discs.max(4) - 1);
        self.pitch * (least + (0.84 - least) * share)
    }

    fn place(self, towers: &Towers, disc: u8) -> Point {
        let level = f32::from(towers.level(disc));
        Point::new(self.x(towers.peg_of(disc)), -(level + 0.5) * self.thickness)
    }

    fn is_legible(self) -> bool {
        self.thickness >= LEGIBLE * self.pixel
    }

    fn type_size(self) -> f32 {
        (self.thickness * 0.58).max(10.0 * self.pixel)
    }
}

impl<'a> Picture<'a> {
    pub fn new(task: &'a Task, towers: Towers) -> Self {
        Self { task, towers, arrow: None, hint: None, tinted: 0, bits: None, held: None }
    }

    #[inline(never)]
    pub fn draw(&self, view: &View) -> Scene {
        let (discs, pegs) = (self.task.discs(), f32::from(self.task.pegs));
        let thickness = thickness(discs);
        let tip = -(f32::from(discs) * thickness + 0.45).max(2.3);
        let height = SKY - tip + FOOT;
        let pitch = (height * view.width / view.height / pegs).clamp(2.9, 5.0);
        let area = Area::new(0.0, tip - SKY, pitch * pegs, height);
        let title = self.task.all_pegs().map(|peg| describe(self.task, &self.towers, peg.cell()));
        let mut scene =
            Scene::new(title.fold(Text::default(), Text::then), area.grown(MARGIN), view);
        scene.lattice = Some(Lattice { area, size: Size { rows: 1, cols: self.task.pegs.into() } });
        let measures = Measures { discs, pitch, thickness, tip, pixel: 1.0 / scene.scale() };

        self.draw_tint(&mut scene, measures);
        self.draw_pegs(&mut scene, measures);
        if self.task.goal.whole_on().is_none() {
            self.draw_goal(&mut scene, measures);
        }
        match (self.hint, self.arrow) {
            (Some(hint), _) => scene.mark(phrase!("hint" in "key"), |scene| {
                draw_arrow(scene, measures, hint, Role::Goal)
            }),
            (_, Some(step)) if self.held.is_none() => scene
                .mark(phrase!("last move" in "key"), |scene| {
                    draw_arrow(scene, measures, step, Role::Path)
                }),
            _ => {}
        }
        for disc in (1..=discs).rev() {
            scene.add_sprite(self.disc(measures, disc));
        }
        scene
    }

    /// A halo around the tinted discs of each peg.
    fn draw_tint(&self, scene: &mut Scene, measures: Measures) {
        for peg in self.task.all_pegs() {
            let mut tinted = self.towers.stack(peg);
            tinted.retain(|&disc| self.tinted & only(disc) != 0);
            let edge = |disc, side: f32, up: f32| {
                let reach = (measures.width(disc) + measures.pitch * 0.06) / 2.0;
                measures
                    .place(&self.towers, disc)
                    .shifted(side * reach, -up * measures.thickness / 2.0)
            };
            let mut outline = Vec::new();
            for &disc in &tinted {
                outline.extend([edge(disc, -1.0, -1.0), edge(disc, -1.0, 1.0)]);
            }
            for &disc in tinted.iter().rev() {
                outline.extend([edge(disc, 1.0, 1.0), edge(disc, 1.0, -1.0)]);
            }
            if !outline.is_empty() {
                scene.add_mark(
                    phrase!("discs of this call" in "key"),
                    Shape::polygon(outline, Role::Frontier).stroke(0.2, Role::Frontier),
                );
            }
        }
    }

    fn draw_pegs(&self, scene: &mut Scene, measures: Measures) {
        let Measures { pitch, tip, pixel, .. } = measures;
        let wood = |area| Shape::rect(area, 0.08, Role::Wood).stroke(pixel, Role::WoodLine);
        let size = (13.0 * pixel).clamp(0.3, 0.6);
        for peg in self.task.all_pegs() {
            let x = measures.x(peg);
            scene.add(wood(Area::new(x - 0.08, tip, 0.16, BASE / 2.0 - tip)));
            let at = Point::new(x, (BASE + FOOT) / 2.0);
            scene.add(Shape::label(at, size, peg.letter().into(), Role::Ink).bold());
            if self.task.goal.whole_on() == Some(peg) {
                let goal = text!("goal").get(scene.lang());
                let label = Shape::label(at.shifted(size * 0.7, 0.0), size * 0.8, goal, Role::Goal);
                scene.add(label.anchor(Anchor::Start));
            }
            if self.task.variant != Variant::Classic && peg.0 > 0 {
                let way = if self.task.variant == Variant::Linear { "↔" } else { "→" };
                scene.add(Shape::label(
                    at.shifted(-pitch / 2.0, 0.0),
                    size,
                    way.into(),
                    Role::Muted,
                ));
            }
        }
        scene.add(wood(Area::new(
            pitch * 0.03,
            0.0,
            pitch * (f32::from(self.task.pegs) - 0.06),
            BASE,
        )));
    }

    fn draw_goal(&self, scene: &mut Scene, measures: Measures) {
        for disc in 1..=measures.discs {
            let centre = measures.place(&self.task.goal, disc);
            let area = Area::around(centre, measures.width(disc) + 0.14, measures.thickness);
            let outline = Shape::rect(area, measures.thickness * 0.4, Role::Clear);
            scene.add_mark(
                phrase!("goal" in "key"),
                outline.stroke(1.5 * measures.pixel, Role::Goal).dashed(),
            );
            if measures.is_legible() {
                let at = Point::new(area.x - 0.06, centre.y);
                let size = measures.type_size() * 0.8;
                scene.add(Shape::label(at, size, disc.to_string(), Role::Goal).anchor(Anchor::End));
            }
        }
    }

    fn disc(&self, measures: Measures, disc: u8) -> Sprite {
        let Measures { thickness, pixel, .. } = measures;
        let (width, origin) = (measures.width(disc), Point::default());
        let held = self.held.filter(|&(held, _)| held == disc);
        let is_active =
            held.is_some() || self.hint.or(self.arrow).is_some_and(|step| step.disc == disc);
        let area = Area::around(origin, width, thickness - pixel.min(thickness * 0.15));
        let body = Shape::rect(area, thickness * 0.4, Role::series(usize::from(disc - 1)));
        let mut shapes = vec![match is_active {
            true => body.stroke((2.0 * pixel).min(thickness * 0.3), Role::Ink),
            false if measures.is_legible() => body.stroke(pixel, Role::Shadow),
            false => body,
        }];
        let size = measures.type_size();
        if measures.is_legible() {
            let shine = Area::around(
                origin.shifted(0.0, -thickness * 0.27),
                width - thickness * 0.7,
                thickness * 0.16,
            );
            shapes.push(Shape::rect(shine, thickness, Role::Shine));
            shapes.push(Shape::label(origin, size, disc.to_string(), Role::Black).bold());
        } else if is_active || self.towers.top(self.towers.peg_of(disc)) == Some(disc) {
            let beside = origin.shifted(-width / 2.0 - 3.0 * pixel, (thickness - size) / 2.0);
            shapes
                .push(Shape::label(beside, size, disc.to_string(), Role::Ink).anchor(Anchor::End));
        }
        if let Some(bits) = self.bits {
            let (is_on, at) =
                (bits & only(disc) != 0, origin.shifted(width / 2.0 + size * 0.55, 0.0));
            shapes.push(match (measures.is_legible(), is_on) {
                (true, true) => Shape::label(at, size, "1".into(), Role::Ink).bold(),
                (true, false) => Shape::label(at, size, "0".into(), Role::Muted),
                (false, true) => Shape::circle(at, thickness * 0.45, Role::Ink),
                (false, false) => Shape::circle(at, thickness * 0.2, Role::Line),
            });
        }
        let (rest, lift) = (measures.place(&self.towers, disc), measures.tip - 0.45);
        let (at, lift) = match held {
            Some((_, Some(dragged))) => (dragged, None),
            Some((_, None)) => (Point::new(rest.x, lift), None),
            None => (rest, Some(lift)),
        };
        Sprite { id: disc.into(), at, lift, shapes }
    }
}

/// An arch from one peg's tip to another's, with the disc's number.
fn draw_arrow(scene: &mut Scene, measures: Measures, step: Move, role: Role) {
    const PIECES: u8 = 24;
    let (from, to) = (measures.x(step.from), measures.x(step.to));
    let point = |piece: u8| {
        let share = f32::from(piece) / f32::from(PIECES);
        let rise = 2.0 * share * (1.0 - share);
        Point::new(from + (to - from) * share, measures.tip - 0.18 - rise)
    };
    let width = (2.0 * measures.pixel).max(0.04);
    scene.add(Shape::line((0..=PIECES).map(point).collect(), width, role));
    scene.add(Shape::arrow(point(PIECES - 1), point(PIECES), width * 1.3, role));
    let label = text!("disc {disc}", disc = step.disc).get(scene.lang());
    let size = (12.0 * measures.pixel).clamp(0.22, 0.5);
    scene.add(Shape::label(point(PIECES / 2).shifted(0.0, -0.1 - size / 2.0), size, label, role));
}
