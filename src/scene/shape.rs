//! The things that a scene is made of. Lengths are in board units: a cell is 1 across.

use super::Role;
use crate::grid::Cell;

/// A place on the board: `x` to the right, `y` down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightwards.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The point `x` to the right and `y` down from this one.
    #[must_use]
    pub(crate) const fn shifted(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y)
    }
}

impl From<Cell> for Point {
    /// The centre of the cell.
    fn from(cell: Cell) -> Self {
        Self::new(f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

impl Area {
    /// The rectangle with its top left at `x`, `y`.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// The rectangle centred on `centre`.
    pub(crate) const fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// Its centre.
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(crate) fn contains(self, Point { x, y }: Point) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }

    /// The rectangle with `margin` added on every side.
    #[must_use]
    pub(crate) const fn grown(self, margin: f32) -> Self {
        Self::around(self.centre(), self.width + 2.0 * margin, self.height + 2.0 * margin)
    }
}

/// Which part of a label stands at its point. Labels are always centred vertically.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Outline {
    Rect { area: Area, radius: f32 },
    Circle { centre: Point, radius: f32 },
    Path { points: Vec<Point>, closed: bool },
    Label { at: Point, size: f32, text: String, anchor: Anchor, bold: bool },
}

/// A figure or a label, with its colours. Lines have round ends and joins.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub(super) outline: Outline,
    pub(super) fill: Role,
    pub(super) stroke: Role,
    pub(super) stroke_width: f32,
    pub(super) dashed: bool,
    pub(super) opacity: f32,
}

impl Shape {
    fn filled(outline: Outline, fill: Role) -> Self {
        Self { outline, fill, stroke: Role::Clear, stroke_width: 0.0, dashed: false, opacity: 1.0 }
    }

    /// A rectangle with rounded corners.
    pub(crate) fn rect(area: Area, radius: f32, fill: Role) -> Self {
        let radius = radius.min(area.width / 2.0).min(area.height / 2.0).max(0.0);
        Self::filled(Outline::Rect { area, radius }, fill)
    }

    /// A disc. Fill it with `Role::Clear` and add a stroke for a ring.
    pub(crate) fn circle(centre: Point, radius: f32, fill: Role) -> Self {
        Self::filled(Outline::Circle { centre, radius: radius.max(0.0) }, fill)
    }

    /// A line through `points`.
    pub(crate) fn line(points: Vec<Point>, width: f32, stroke: Role) -> Self {
        Self::filled(Outline::Path { points, closed: false }, Role::Clear).stroke(width, stroke)
    }

    /// A filled figure with these corners.
    pub(crate) fn polygon(points: Vec<Point>, fill: Role) -> Self {
        Self::filled(Outline::Path { points, closed: true }, fill)
    }

    /// One line of text, `size` high, centred on `at`.
    pub(crate) fn label(at: Point, size: f32, text: String, fill: Role) -> Self {
        Self::filled(Outline::Label { at, size, text, anchor: Anchor::Middle, bold: false }, fill)
    }

    /// An ×, reaching `reach` from its centre each way.
    pub(crate) fn cross(centre: Point, reach: f32, stroke: Role) -> Self {
        let corner = |x: f32, y: f32| centre.shifted(x * reach, y * reach);
        let points =
            vec![corner(-1., -1.), corner(1., 1.), centre, corner(1., -1.), corner(-1., 1.)];
        Self::line(points, reach * 0.45, stroke)
    }

    /// A line from `from` to `to` with an open head.
    pub(crate) fn arrow(from: Point, to: Point, width: f32, stroke: Role) -> Self {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let head = 2.4 * width / (dx * dx + dy * dy).sqrt().max(f32::EPSILON);
        let barb = |side: f32| to.shifted((side * dy - dx) * head, (-side * dx - dy) * head);
        Self::line(vec![from, to, barb(0.75), to, barb(-0.75)], width, stroke)
    }

    /// Outlines a figure.
    #[must_use]
    pub(crate) fn stroke(mut self, width: f32, stroke: Role) -> Self {
        (self.stroke, self.stroke_width) = (stroke, width);
        self
    }

    /// Breaks its stroke into dashes.
    #[must_use]
    pub(crate) fn dashed(mut self) -> Self {
        self.dashed = true;
        self
    }

    /// Makes it translucent: 0 is invisible, 1 solid.
    #[must_use]
    pub(crate) fn opacity(mut self, opacity: f32) -> Self {
        self.opacity = opacity;
        self
    }

    /// Makes a label bold.
    #[must_use]
    pub(crate) fn bold(mut self) -> Self {
        if let Outline::Label { bold, .. } = &mut self.outline {
            *bold = true;
        }
        self
    }

    /// Moves a label so that another part of it stands at its point.
    #[must_use]
    pub(crate) fn anchor(mut self, to: Anchor) -> Self {
        if let Outline::Label { anchor, .. } = &mut self.outline {
            *anchor = to;
        }
        self
    }

    /// The lengths of a dash and of a gap.
    pub(super) fn dashes(&self) -> Option<[f32; 2]> {
        self.dashed.then_some([self.stroke_width * 1.5, self.stroke_width * 2.5])
    }
}
