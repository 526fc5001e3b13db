//! The review of a game: each position's score, and the move that lost it.

use super::Gobang;
use super::opponent::say_score;
use crate::gobang::engine::{Report, Score};
use crate::gobang::rules::game::Node;
use crate::gobang::{Game, Outcome, Stone, view};
use crate::grid::Cell;
use crate::panel::{Body, Layout, Panel, Tone};
use crate::scene::{Area, Point, Role, Scene, Shape, View};
use crate::text::{Lang, Text};

/// A side that trails by this much is taken to have lost.
const LOST: i32 = 2 * Score::SCALE;
/// A move that gives up this share of the expected result is a mistake.
const MISTAKE: f64 = 0.2;

#[derive(Clone, Copy)]
struct Rating {
    /// For black.
    score: i32,
    best: Option<Cell>,
}

#[derive(Clone)]
pub struct Review {
    /// With its cursor at the end.
    pub game: Game,
    pub is_final: bool,
    /// Its moves.
    line: Vec<Node>,
    /// For the position after each number of moves. They arrive from the last to the first.
    ratings: Vec<Option<Rating>>,
}

impl Review {
    pub fn new(game: Game) -> Self {
        let line = game.path(game.cursor());
        Self { ratings: vec![None; line.len() + 1], line, game, is_final: false }
    }

    pub fn millis(&self) -> u32 {
        (300 * self.ratings.len() as u32).min(20_000)
    }

    /// Whether `game` still holds the line that was reviewed, and is on it.
    pub fn is_of(&self, game: &Game) -> bool {
        let is_same = |&node: &Node| {
            let old = &self.game.tree()[node];
            game.tree()
                .get(node)
                .is_some_and(|new| (new.cell, new.parent) == (old.cell, old.parent))
        };
        game.setup() == self.game.setup()
            && game.first() == self.game.first()
            && self.line.iter().all(is_same)
            && self.made(game).is_some()
    }

    /// The side to move after `made` moves.
    fn side(&self, made: usize) -> Stone {
        let last = made.checked_sub(1).map_or(0, |index| self.line[index]);
        self.game.tree()[last].side.other()
    }

    fn played(&self, index: usize) -> Cell {
        self.game.tree()[self.line[index]].cell
    }

    fn for_side(score: i32, side: Stone) -> i32 {
        if side == Stone::Black { score } else { -score }
    }

    pub fn hear(&mut self, report: &Report) {
        for (made, line) in (0..self.ratings.len()).rev().zip(&report.lines) {
            let side = self.side(made);
            let (mut score, mut best) = (line.score.0, line.moves.first().copied());
            // The search after the move played saw further than this one, so it has the last word on that move.
            if let Some(after) = self.ratings.get(made + 1).copied().flatten() {
                let played = Self::for_side(after.score, side);
                let played = played - played.signum() * i32::from(played.abs() >= Score::DECISIVE);
                if best == Some(self.played(made)) || played > score {
                    (score, best) = (played, Some(self.played(made)));
                }
            }
            self.ratings[made] = Some(Rating { score: Self::for_side(score, side), best });
        }
    }

    /// The share of the expected result that a move gave up.
    fn cost(&self, index: usize) -> f64 {
        let expectation = |made: usize| {
            Some(Score(Self::for_side(self.ratings[made]?.score, self.side(index))).expectation())
        };
        expectation(index).zip(expectation(index + 1)).map_or(0.0, |(before, after)| before - after)
    }

    /// The loser's last move from a position that could still be held.
    fn losing_move(&self) -> Option<usize> {
        let loser = self.game.outcome().and_then(Outcome::winner)?.other();
        let was_open = |index: usize| {
            self.ratings[index].is_some_and(|rating| Self::for_side(rating.score, loser) > -LOST)
        };
        let last = (0..self.line.len()).rev().find(|&index| was_open(index))?;
        (0..=last).rev().find(|&index| self.side(index) == loser)
    }

    fn is_mistake(&self, index: usize) -> bool {
        self.cost(index) >= MISTAKE || self.losing_move() == Some(index)
    }

    /// How many of the reviewed moves `game` has made, unless it has left them.
    fn made(&self, game: &Game) -> Option<usize> {
        let made = game.moves().len();
        (made == 0 || self.line.get(made - 1) == Some(&game.cursor())).then_some(made)
    }

    fn better_than(&self, index: usize) -> Option<Cell> {
        self.ratings[index]?.best.filter(|&best| best != self.played(index))
    }

    fn correction(&self, index: usize) -> Option<Cell> {
        (index < self.line.len() && self.is_mistake(index)).then(|| self.better_than(index))?
    }

    /// What the side to move should have played, if its next move was a mistake.
    pub fn better_move(&self, game: &Game) -> Option<Cell> {
        self.correction(self.made(game)?)
    }

    pub fn remark(&self, game: &Game) -> Text {
        let (made, name) = (game.moves().len(), |cell| game.position().name(cell));
        match (self.better_move(game), made.checked_sub(1).and_then(|last| self.correction(last))) {
            (Some(cell), _) => text!(
                "{played} was played here, but {point} was better.",
                played = name(self.played(made)),
                point = name(cell)
            ),
            (_, Some(cell)) => {
                text!("The last move was a mistake: {point} was better.", point = name(cell))
            }
            _ => Text::default(),
        }
    }

    fn summary(&self) -> Text {
        let name = |cell| self.game.position().name(cell);
        let done = self.ratings.iter().flatten().count();
        match self.losing_move() {
            _ if !self.is_final => {
                text!("Reviewing: {done} of {all} positions…", done, all = self.ratings.len())
            }
            _ if done < self.ratings.len() => text!("The review was cut short."),
            Some(index) => {
                let lost = text!(
                    "{side} lost the game with [[move {number}, {point}]].",
                    side = self.side(index),
                    number = index + 1,
                    point = name(self.played(index))
                );
                lost.then(self.better_than(index).map_or_else(Text::default, |cell| {
                    text!("{point} was better.", point = name(cell))
                }))
            }
            None if self.game.outcome().and_then(Outcome::winner).is_some() => {
                text!("The game was decided before the loser's first move.")
            }
            None => text!("Nobody has lost this game."),
        }
    }

    /// Black's expected result after each move, as the height of the dark area.
    fn graph(&self, shown: Option<usize>) -> Scene {
        let (width, height) = (360.0, 110.0);
        let title = text!("Black's chances after each move.").then(self.summary());
        let mut scene = Scene::new(
            title,
            Area::new(0.0, 0.0, width, height),
            &View::new(Lang::En, width, height),
        );
        let plot = Area::new(6.0, 6.0, width - 12.0, height - 24.0);
        let at = |made: usize, share: f32| {
            Point::new(
                plot.x + plot.width * made as f32 / self.line.len().max(1) as f32,
                plot.y + plot.height * (1.0 - share),
            )
        };
        let rated =
            |made: usize| Some(at(made, Score(self.ratings[made]?.score).expectation() as f32));
        scene.add(Shape::rect(plot, 0.0, Role::White).stroke(1.0, Role::Line));
        let mut outline: Vec<Point> = (0..self.ratings.len()).filter_map(rated).collect();
        if let Some(&first) = outline.first() {
            outline.extend([at(self.line.len(), 0.0), Point::new(first.x, plot.y + plot.height)]);
            scene.add(Shape::polygon(outline, Role::Black).opacity(0.85));
        }
        scene.add(
            Shape::line(vec![at(0, 0.5), at(self.line.len(), 0.5)], 1.0, Role::Series1).dashed(),
        );
        if let Some(made) = shown {
            scene.add(Shape::line(vec![at(made, 0.0), at(made, 1.0)], 2.0, Role::Current));
        }
        let every = 5 * self.line.len().div_ceil(50).max(1);
        for made in (0..self.ratings.len()).step_by(every) {
            scene.add(Shape::label(
                at(made, 0.0).shifted(0.0, 10.0),
                10.0,
                made.to_string(),
                Role::Muted,
            ));
        }
        if let Some(point) = self.losing_move().and_then(|index| rated(index + 1)) {
            scene.add(view::disc(point, 5.5, Stone::White).stroke(3.0, Role::Series6));
        }
        scene
    }

    pub fn panels(&self, gobang: &Gobang) -> Vec<Panel> {
        let graph = Body::picture(self.graph(self.made(gobang.game())));
        let mistakes: Vec<usize> =
            (0..self.line.len()).filter(|&index| self.is_mistake(index)).collect();
        let entry = |&index: &usize| {
            let after = Score(self.ratings[index + 1].map_or(0, |rating| rating.score));
            let entry = gobang
                .move_entry(index + 1, self.line[index])
                .detail(say_score(after, Stone::Black))
                // It leads to the position before, where the better move can be tried.
                .action("go", self.game.tree()[self.line[index]].parent.to_string());
            if self.losing_move() == Some(index) {
                entry.tone(Tone::Bad).badge(text!("lost it"))
            } else {
                entry
            }
        };
        let mut panels = vec![
            Panel::new("review", text!("Review"), Body::Prose { paragraphs: vec![self.summary()] })
                .awaited(),
            Panel::new("graph", text!("Chances"), graph)
                .hint(text!("more dark is better for Black")),
        ];
        if !mistakes.is_empty() {
            let body = Body::window(Layout::Rows, mistakes.len(), &mut mistakes.iter().map(entry));
            panels.push(Panel::new("mistakes", text!("Mistakes"), body));
        }
        panels
    }
}
