//! How the search for continuous fours shows itself.

use crate::gobang::algorithms::vcf::{Vcf, VcfStep};
use crate::gobang::rules::renju;
use crate::gobang::view;
use crate::grid::Cell;
use crate::panel::{Counter, Panel};
use crate::puzzle::About;
use crate::scene::{Role, Scene, View};
use crate::text::Text;
use crate::trace::{Moment, Question, Record, Show, Status};
use crate::tree::{Grows, Growth, Look, Rank, State, Style};

pub(crate) static ABOUT: About = About {
    name: "vcf",
    title: phrase!("Victory by continuous fours"),
    group: phrase!("Threat search"),
    note: phrase!(
        "A four leaves the defender one reply, so a search of fours alone is narrow and can go very deep. It wins when a four has two ways to five or, in renju, when Black's only block is forbidden; if a block makes a four, the next four must stop it. Allowing one more four each round finds the shortest win."
    ),
};

impl Vcf {
    fn list(&self, cells: &[Cell]) -> Text {
        Text::list(cells.iter().map(|&cell| self.position.name(cell)))
    }

    /// What the attacker can do in the position on the board.
    fn prospects(&self) -> Text {
        let (attack, side) = (self.top(), self.attacker);
        match (attack.moves.len(), &attack.threats[..]) {
            _ if attack.is_repeat => text!("Another order of moves has led here already."),
            (0, []) => text!("{side} has no four to play.", side),
            (0, threats) => text!(
                "{other} threatens five at {points}, which {side} cannot stop with a four.",
                side,
                other = side.other(),
                points = self.list(threats)
            ),
            (count, _) => text!("{side} has {count} {count|move|moves} to try.", side, count),
        }
    }

    fn say_four(&self, cell: Cell) -> Text {
        let (side, point, fives) =
            (self.attacker, self.position.name(cell), self.list(&self.fives));
        let played = text!("{side} makes [[a four at {point}]].", side, point);
        played.then(match self.fives[..] {
            [] => {
                return text!("{side} makes [[five at {point}]].", side, point);
            }
            [five] if self.has_won => text!(
                "The only block, {fives}, is forbidden to Black ({foul}).",
                fives,
                foul = Text::list(renju::foul(&self.position, five))
            ),
            [_] if self.attacks.len() == self.limit => {
                text!("It can be blocked, and this round allows no more fours.")
            }
            [_] => Text::default(),
            _ => text!("Five can be made at {fives}, and only one can be blocked.", fives),
        })
    }
}

impl Show for Vcf {
    fn intro(&self) -> Text {
        text!("Can {side} win by making a four with every move?", side = self.attacker)
    }

    fn say(&self, step: &VcfStep) -> Text {
        match *step {
            VcfStep::Deepen => {
                text!("Look for a win with [[{limit} {limit|four|fours}]].", limit = self.limit)
                    .then(self.prospects())
            }
            VcfStep::Four(cell) => self.say_four(cell),
            VcfStep::Block(cell) => text!(
                "{side} must [[block at {point}]].",
                side = self.attacker.other(),
                point = self.position.name(cell)
            )
            .then(self.prospects()),
            VcfStep::Undo(cell) => text!(
                "No win follows {point} in this round: [[take it back]].",
                point = self.position.name(cell)
            ),
        }
    }

    fn conclude(&self, status: Status) -> Text {
        let (side, fours, line) =
            (self.attacker, self.fours(), view::names(&self.position, &self.line));
        match status {
            Status::Solved if fours == 0 => text!("[[{side} wins]] at once: {line}.", side, line),
            Status::Solved => {
                text!("[[{side} wins]] with {fours} {fours|four|fours}: {line}.", side, fours, line)
            }
            Status::Impossible => text!("{side} has [[no victory by continuous fours]].", side),
            Status::GaveUp => text!(
                "The search gave up: any win needs {limit} or more fours.",
                limit = self.limit
            ),
        }
    }

    fn record(&self, step: &VcfStep) -> Record {
        match *step {
            VcfStep::Deepen => Record::new("deepen").with("limit", self.limit as u16),
            VcfStep::Four(cell) => {
                super::record(if self.has_won { "win" } else { "four" }, &self.position, cell)
            }
            VcfStep::Block(cell) => super::record("block", &self.position, cell),
            VcfStep::Undo(cell) => super::record("undo", &self.position, cell),
        }
    }

    fn draw(&self, _: &Moment<Self>, view: &View) -> Scene {
        let mut scene = view::board(&self.position, view::Labels::Points, view);
        // The fives stay unmarked until the win, since where to block is a question in Predict.
        for &five in self.fives.iter().filter(|_| self.has_won) {
            let mut after = self.position.clone();
            after.set(five, Some(self.attacker));
            view::band(&mut scene, &after.winning_line(five).unwrap_or_default(), Role::Series3);
        }
        view::stones(&mut scene, &self.position);
        view::forbidden::mark_all(&mut scene, &self.position);
        for &five in self.fives.iter().filter(|_| self.has_won && self.fives.len() > 1) {
            scene.mark(phrase!("makes five" in "key"), |scene| {
                view::tag(scene, five, "5".into(), Role::Series4)
            });
        }
        view::number(&mut scene, &self.position, &self.line);
        if let Some(&last) = self.line.last() {
            scene.mark(phrase!("current" in "key"), |scene| view::ring(scene, last, Role::Current));
        }
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        Vec::new()
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("fours allowed"), self.limit),
            Counter::new(phrase!("on the board"), self.fours()),
            Counter::new(phrase!("fours tried"), self.fours_tried),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        view::describe(&self.position, cell)
    }

    fn question(&self, next: &VcfStep) -> Option<Question> {
        let side = self.attacker;
        match *next {
            VcfStep::Four(cell) if !self.position.makes_five(cell, side) => Some(Question::cell(
                text!("Where has {side} a four that is still to be tried here?", side),
                cell,
            )),
            VcfStep::Block(cell) => {
                Some(Question::cell(text!("Where must {side} block?", side = side.other()), cell))
            }
            _ => None,
        }
    }

    fn judge(&self, next: &VcfStep, answer: &str) -> Result<(), Text> {
        let cell = super::answered(&self.position, answer)?;
        let (attack, side, point) = (self.top(), self.attacker, self.position.name(cell));
        Err(match *next {
            VcfStep::Block(block) if cell == block => return Ok(()),
            VcfStep::Block(block) => text!(
                "After {point}, {side} makes five at {five}.",
                point,
                side,
                five = self.position.name(block)
            ),
            _ if attack.moves[attack.tried..].contains(&cell) => return Ok(()),
            _ if attack.moves.contains(&cell) => {
                text!("{point} has been tried here already.", point)
            }
            _ if !self.position.is_vacant(cell) => view::describe(&self.position, cell),
            _ if self.position.five_points_through(cell, side).is_empty() => {
                text!("{point} makes no four: it threatens no five.", point)
            }
            _ if self.position.is_forbidden(cell, side) => {
                text!("{point} is forbidden to Black.", point)
            }
            _ => text!(
                "{point} is too slow: {other} makes five at {points}.",
                point,
                other = side.other(),
                points = self.list(&attack.threats)
            ),
        })
    }
}

/// A four and its block. The root of a round has neither.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Note {
    four: Option<Cell>,
    block: Option<Cell>,
    limit: u16,
    state: State,
}

impl Vcf {
    fn note(&self, four: Option<Cell>) -> Note {
        let state = if self.has_won { State::Goal } else { State::Visited };
        Note { four, block: None, limit: self.limit as u16, state }
    }
}

impl Grows for Vcf {
    type Note = Note;
    const STYLE: &'static Style = &Style {
        title: phrase!("Game tree"),
        hint: phrase!("each four → its block"),
        states: &[State::Visited, State::DeadEnd, State::Goal],
        rank: Rank::First,
        has_thumbnails: false,
    };

    fn plant(&self, tree: &mut Growth<Note>) {
        let root = tree.add(None, self.note(None));
        tree.visit(root);
    }

    fn grow(&self, step: &VcfStep, tree: &mut Growth<Note>) {
        let here = tree.current();
        match *step {
            VcfStep::Deepen => self.plant(tree),
            VcfStep::Four(four) => {
                let node = tree.add(Some(here), self.note(Some(four)));
                tree.visit(node);
            }
            VcfStep::Block(block) => tree.change(here, |note| note.block = Some(block)),
            VcfStep::Undo(_) => {
                tree.change(here, |note| note.state = State::DeadEnd);
                tree.visit(tree.parent(here).unwrap_or(here));
            }
        }
    }

    fn look(&self, &Note { four, block, limit, state }: &Note) -> Look {
        let name = four.map_or(format!("n = {limit}"), |four| self.position.name(four).to_string());
        let detail = block.map(|block| Text::of(format!("→ {}", self.position.name(block))));
        Look { name, detail: detail.unwrap_or_default(), state, ..Look::default() }
    }

    fn position(&self, path: &[Note], view: &View) -> Option<Scene> {
        let mut root = self.position.clone();
        self.line.iter().for_each(|&cell| root.set(cell, None));
        let line: Vec<Cell> =
            path.iter().flat_map(|note| [note.four, note.block]).flatten().collect();
        Some(view::after(root, self.attacker, &line, view))
    }
}
