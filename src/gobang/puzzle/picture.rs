//! The board in Play and Edit.

use super::Gobang;
use crate::gobang::rules::shapes;
use crate::gobang::view::forbidden::Reason;
use crate::gobang::view::{Labels, forbidden};
use crate::gobang::{Stone, view};
use crate::grid::Cell;
use crate::puzzle::Mode;
use crate::scene::{Point, Role, Scene, Shape, View};

impl Gobang {
    /// Why the point under the pointer is forbidden, or only looks it.
    pub(super) fn reason(&self) -> Option<Reason> {
        Reason::at(
            self.game().position(),
            self.pointer.focus().filter(|_| self.game().outcome().is_none())?,
        )
    }

    pub(super) fn picture(&self, mode: Mode, view: &View) -> Scene {
        let (game, position) = (self.game(), self.game().position());
        let reason = self.reason();
        let mut scene = match &reason {
            Some(reason) => {
                let mut scene = view::board(position, Labels::Points, view);
                reason.draw_rows(&mut scene);
                view::stones(&mut scene, position);
                scene
            }
            None => view::finished(position, game.outcome(), view),
        };
        if self.tools.shows_shapes && mode == Mode::Play {
            view::evaluation::light(&mut scene, &shapes::find(position));
        }
        if self.settings.numbers {
            view::number(&mut scene, position, &game.moves());
        }
        match game.last_move() {
            Some(last) if self.settings.numbers => scene
                .mark(phrase!("last move" in "key"), |scene| {
                    view::ring(scene, last, Role::Current)
                }),
            Some(last) => scene.add_mark(
                phrase!("last move" in "key"),
                Shape::circle(last.into(), 0.13, Role::Current).stroke(0.03, Role::Black),
            ),
            None => {}
        }
        if game.outcome().is_none() {
            forbidden::mark_all(&mut scene, position);
        }
        if mode == Mode::Play && game.outcome().is_none() {
            self.draw_variations(&mut scene);
            self.draw_advice(&mut scene);
        }
        let held = match mode {
            Mode::Edit => self.tools.brush,
            Mode::Play if game.outcome().is_none() && !self.computer_is_to_move() => {
                Some(game.turn())
            }
            _ => None,
        };
        if let Some(reason) = reason {
            reason.draw_points(&mut scene);
        } else if let Some((cell, side)) = self.pointer.focus().zip(held) {
            self.draw_held(&mut scene, cell, side);
        }
        scene
    }

    fn draw_variations(&self, scene: &mut Scene) {
        let tree = self.game().tree();
        let children = &tree[self.game().cursor()].children;
        for &child in children.iter().filter(|_| children.len() > 1) {
            scene.add_mark(
                phrase!("variation" in "key"),
                view::disc(tree[child].cell.into(), 0.18, tree[child].side),
            );
        }
    }

    /// The stone about to be placed. Under a finger, guides reach out to the labels.
    fn draw_held(&self, scene: &mut Scene, cell: Cell, side: Stone) {
        if !self.game().position().is_vacant(cell) {
            return;
        }
        if self.pointer.aim.is_some() {
            let (Point { x, y }, end) = (cell.into(), f32::from(self.game().position().size()));
            for ends in
                [[Point::new(0.0, y), Point::new(end, y)], [Point::new(x, 0.0), Point::new(x, end)]]
            {
                scene.add(Shape::line(ends.to_vec(), 0.12, Role::Series1));
            }
            view::ring(scene, cell, Role::Series1);
        }
        view::ghost(scene, cell, side);
    }
}
