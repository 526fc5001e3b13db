//! One node: a card where there is room, else a strip with its value, else a dot.

use super::{Look, State};
use crate::scene::{Anchor, Area, Point, Role, Scene, Shape};
use crate::text::Lang;

pub(super) const WIDEST: f32 = 84.0;
/// A card with its three lines.
pub(super) const TALLEST: f32 = 3.0 * LINE + 5.0;
/// With two.
pub(super) const SHORT: f32 = 2.0 * LINE + 4.0;
pub(super) const THUMBNAIL: f32 = 56.0;
const LINE: f32 = 13.5;
const SMALLEST_TYPE: f32 = 8.5;

/// Draws in pixels of the screen, so that zooming makes room between nodes and not larger ones.
pub(super) struct Pen {
    pub scene: Scene,
    /// A pixel, in the scene's units.
    pub pixel: f32,
}

/// About how wide `text` is in type of size 1.
pub(super) fn width_of(text: &str) -> f32 {
    let width = |letter| match letter {
        ' ' | ',' | '.' | 'i' | 'l' => 0.33,
        '\u{2e80}'.. => 1.0,
        '\u{2190}'.. => 0.85,
        _ => 0.62,
    };
    text.chars().map(width).sum()
}

/// The size of type, up to `size`, at which `text` fits in `width` and can still be read.
fn fitted(text: &str, size: f32, width: f32) -> Option<f32> {
    Some(size.min(width / width_of(text))).filter(|&size| !text.is_empty() && size >= SMALLEST_TYPE)
}

/// A node, fitted to its room.
pub(super) struct Card {
    pub area: Area,
    /// Each with its size of type, and whether it is bold.
    lines: Vec<(String, f32, bool)>,
    aside: Option<(String, f32)>,
    /// The side of its thumbnail, if it has room for one.
    pub thumbnail: Option<f32>,
}

impl Card {
    /// The card for `look`, hanging from the middle of the top of `room`.
    pub fn new(look: &Look, room: Area, has_thumbnail: bool, lang: Lang) -> Self {
        let line = |text: &str, size, is_bold| {
            Some((text.to_owned(), fitted(text, size, room.width - 4.0)?, is_bold))
        };
        let is_narrow = room.width < 26.0;
        let mut lines = Vec::new();
        let (detail, joined) = (look.detail.get(lang), format!("{}  {}", look.name, look.value));
        if room.height >= SHORT && !is_narrow {
            lines.extend(line(&look.name, 11.0, false));
            lines.extend(line(&look.value, 13.0, true));
            lines.extend(line(&detail, 10.5, false));
            if lines.len() == 3 && room.height < TALLEST {
                match line(&joined, 12.0, true) {
                    Some(both) => drop(lines.splice(..2, [both])),
                    None => lines.truncate(2),
                }
            }
        } else if room.height >= 12.0 && room.width >= 12.0 {
            let size = (room.height - 2.0).min(12.0);
            let least = if look.value.is_empty() { &look.name } else { &look.value };
            lines.extend(line(joined.trim(), size, false).or_else(|| line(least, size, false)));
        }
        // In a deep, thin tree the words fit beside the dot.
        let aside = fitted(&joined, (1.25 * room.height).min(11.0), room.width - 14.0);
        let aside = aside.filter(|_| lines.is_empty()).map(|size| (joined, size));
        let side = (room.width - 6.0).min(room.height - TALLEST).min(THUMBNAIL);
        let thumbnail = Some(side).filter(|&side| has_thumbnail && side >= 20.0);
        let widths = lines.iter().map(|(text, size, _)| size * width_of(text) + 10.0);
        let (width, height) = match lines.len() {
            0 => [room.width.min(room.height).clamp(3.0, 12.0); 2].into(),
            count => (
                widths.fold(thumbnail.map_or(38.0, |side| side + 6.0), f32::max).min(room.width),
                (count as f32 * LINE + 5.0 + thumbnail.unwrap_or(0.0)).min(room.height),
            ),
        };
        let area = Area::new(room.centre().x - width / 2.0, room.y, width, height);
        Self { area, lines, aside, thumbnail }
    }

    pub fn top(&self) -> Point {
        Point::new(self.area.centre().x, self.area.y)
    }

    pub fn bottom(&self) -> Point {
        self.top().shifted(0.0, self.area.height)
    }
}

impl Pen {
    pub fn point(&self, at: Point) -> Point {
        Point::new(at.x * self.pixel, at.y * self.pixel)
    }

    pub fn area(&self, Area { x, y, width, height }: Area) -> Area {
        Area::new(x * self.pixel, y * self.pixel, width * self.pixel, height * self.pixel)
    }

    pub fn label(&self, at: Point, size: f32, text: String, role: Role) -> Shape {
        Shape::label(self.point(at), size * self.pixel, text, role)
    }

    pub fn line(&self, from: Point, to: Point, width: f32, role: Role) -> Shape {
        Shape::line(vec![self.point(from), self.point(to)], width * self.pixel, role)
    }

    pub fn plate(&self, area: Area, fill: Role, width: f32, edge: Role) -> Shape {
        Shape::rect(self.area(area), 6.0 * self.pixel, fill).stroke(width * self.pixel, edge)
    }

    pub fn cross(&mut self, at: Point, reach: f32) {
        self.scene.add(Shape::cross(self.point(at), reach * self.pixel, Role::Dead));
    }

    /// The outline of a node. States differ in their edge as well as in their colour.
    pub fn outline(&mut self, area: Area, state: State, is_current: bool) {
        let thin = (area.width / 8.0).min(1.0);
        let plate = |fill, width: f32, edge| self.plate(area, fill, width * thin, edge);
        self.scene.add(match state {
            _ if is_current => plate(Role::Current, 2.5, Role::Ink),
            State::Untried => plate(Role::Paper, 1.0, Role::Muted).dashed(),
            State::Waiting => plate(Role::Frontier, 1.6, Role::Ink),
            State::Visited => plate(Role::Visited, 1.0, Role::Muted),
            State::DeadEnd => plate(Role::DeadTint, 0.0, Role::Clear),
            State::Dropped => plate(Role::Paper, 1.6, Role::Dead).dashed(),
            State::Goal => plate(Role::GoodTint, 3.0, Role::Goal),
        });
    }

    pub fn card(&mut self, card: Card, state: State, is_current: bool, thumbnail: Option<Scene>) {
        self.outline(card.area, state, is_current);
        let side = card.thumbnail.unwrap_or(0.0);
        if let Some(thumbnail) = thumbnail {
            let area = Area::around(card.top().shifted(0.0, 3.0 + side / 2.0), side, side);
            self.scene.inset(&thumbnail, self.area(area));
        }
        if let Some((text, size)) = card.aside.clone() {
            let at = card.area.centre().shifted(card.area.width / 2.0 + 3.0, 0.0);
            // Branches are drawn first, and would strike the words through.
            let under = Area::new(at.x, at.y - size / 2.0, size * width_of(&text), size);
            self.scene.add(self.plate(under, Role::Paper, 0.0, Role::Clear).opacity(0.8));
            self.scene.add(self.label(at, size, text, Role::Ink).anchor(Anchor::Start));
        }
        let ink = if is_current { Role::Black } else { Role::Ink };
        let margin = (card.area.height - side - LINE * card.lines.len() as f32) / 2.0;
        let mut at = card.top().shifted(0.0, side + margin + LINE / 2.0);
        for (text, size, is_bold) in card.lines {
            let label = self.label(at, size, text, ink);
            self.scene.add(if is_bold { label.bold() } else { label });
            at.y += LINE;
        }
    }

    /// A small round button with a sign on it.
    pub fn knob(&mut self, at: Point, sign: &str) {
        self.scene.add(self.plate(Area::around(at, 12.0, 12.0), Role::Paper, 1.0, Role::Muted));
        self.scene.add(self.label(at, 11.0, sign.into(), Role::Ink));
    }
}
