//! Why a point is forbidden to black, or only seems to be.

use super::{band, ghost, names};
use crate::gobang::rules::renju;
use crate::gobang::rules::renju::{Explanation, Flaw, Three};
use crate::gobang::{Position, Stone};
use crate::grid::Cell;
use crate::scene::{Role, Scene, Shape};
use crate::text::Text;

/// The rows through one point that the renju rule looks at.
pub struct Reason {
    cell: Cell,
    rows: Explanation,
}

impl Reason {
    /// `None` unless the point is forbidden or looks it.
    pub fn at(position: &Position, cell: Cell) -> Option<Self> {
        let rows = renju::explain(position, cell);
        (!rows.overlines.is_empty() || rows.fours.len() > 1 || rows.threes.len() > 1)
            .then_some(Self { cell, rows })
    }

    fn shows_threes(&self) -> bool {
        self.rows.threes.len() > 1
    }

    fn shows_fours(&self) -> bool {
        self.rows.fours.len() > 1
    }

    /// The rows, to go under the stones. A false three is a dashed line instead of a band.
    pub fn draw_rows(&self, scene: &mut Scene) {
        for three in self.rows.threes.iter().filter(|_| self.shows_threes()) {
            if three.is_true() {
                band(scene, &three.stones, Role::Series1);
            } else {
                for &stone in &three.stones {
                    scene.add_mark(
                        phrase!("false three" in "key"),
                        Shape::circle(stone.into(), 0.55, Role::Clear)
                            .stroke(0.07, Role::Black)
                            .dashed(),
                    );
                }
            }
        }
        for four in self.rows.fours.iter().filter(|_| self.shows_fours()) {
            band(scene, &four.stones, Role::Series4);
        }
        for row in &self.rows.overlines {
            band(scene, row, Role::Series6);
        }
        if let Some(five) = &self.rows.five {
            band(scene, five, Role::Series3);
        }
        ghost(scene, self.cell, Stone::Black);
    }

    /// Where each row would go on: 4 for a straight four, 5 for a five, a cross where it cannot.
    pub fn draw_points(&self, scene: &mut Scene) {
        for three in self.rows.threes.iter().filter(|_| self.shows_threes()) {
            for &(cell, flaw) in &three.extensions {
                match flaw {
                    None => scene.mark(phrase!("makes an open four" in "key"), |scene| {
                        super::tag(scene, cell, "4".into(), Role::Series1)
                    }),
                    Some(_) => scene.mark(phrase!("cannot go on" in "key"), |scene| {
                        super::tag(scene, cell, "×".into(), Role::White)
                    }),
                }
            }
        }
        for four in self.rows.fours.iter().filter(|_| self.shows_fours()) {
            for &cell in &four.fives {
                scene.mark(phrase!("makes five" in "key"), |scene| {
                    super::tag(scene, cell, "5".into(), Role::Series4)
                });
            }
        }
    }

    /// The verdict, then a sentence for each row.
    pub fn sentences(&self, position: &Position) -> Vec<Text> {
        let (point, fouls) = (position.name(self.cell), self.rows.fouls());
        let mut sentences = vec![if self.rows.five.is_some() {
            text!("{point} is [[allowed]]: it makes exactly five, which wins first.", point)
        } else if fouls.is_empty() {
            text!("{point} is [[allowed]]: it only looks like a double three.", point)
        } else {
            text!("{point} is [[forbidden]] to Black: {fouls}.", point, fouls = Text::list(fouls))
        }];
        for row in &self.rows.overlines {
            let (stones, count) = (names(position, row), row.len());
            sentences.push(text!("{stones} would be {count} in a row.", stones, count));
        }
        for four in self.rows.fours.iter().filter(|_| self.shows_fours()) {
            let (stones, five) = (names(position, &four.stones), position.name(four.fives[0]));
            sentences.push(text!("{stones} is a four: {five} makes it five.", stones, five));
        }
        let threes = self.rows.threes.iter().filter(|_| self.shows_threes());
        sentences.extend(threes.map(|three| say_three(position, three)));
        sentences
    }
}

fn say_three(position: &Position, three: &Three) -> Text {
    let stones = names(position, &three.stones);
    let mut flaws = Vec::new();
    for &(cell, flaw) in &three.extensions {
        let point = position.name(cell);
        flaws.push(match flaw {
            None => {
                return text!(
                    "{stones} is a three: {point} makes it a straight four.",
                    stones,
                    point
                );
            }
            Some(Flaw::EndsInOverline) => {
                text!("after {point} one end would make an overline", point)
            }
            Some(Flaw::MakesFive) => {
                text!("{point} makes five on another line", point)
            }
            Some(Flaw::Forbidden(foul)) => {
                text!("{point} would itself be forbidden ({foul})", point, foul)
            }
        });
    }
    text!("{stones} is a false three: {flaws}.", stones, flaws = Text::list(flaws))
}

/// Crosses out every forbidden point.
pub fn mark_all(scene: &mut Scene, position: &Position) {
    for cell in position.forbidden_points() {
        scene.mark(phrase!("forbidden" in "key"), |scene| {
            scene.add(Shape::circle(cell.into(), 0.3, Role::Series6).stroke(0.03, Role::Black));
            scene.add(Shape::cross(cell.into(), 0.14, Role::Black));
        });
    }
}
