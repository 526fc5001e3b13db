//! How Monte Carlo tree search shows itself.

use crate::gobang::algorithms::mcts::{Mcts, Node, Phase};
use crate::gobang::algorithms::support::ucb;
use crate::gobang::{Stone, view};
use crate::grid::Cell;
use crate::panel::{Body, Counter, Entry, Panel};
use crate::puzzle::About;
use crate::scene::{Role, Scene, View};
use crate::text::{Text, decimal};
use crate::trace::{Moment, Question, Record, Show, Status};
use crate::tree::{Grows, Growth, Look, Rank, State, Style};

pub(crate) static ABOUT: About = About {
    name: "mcts",
    title: phrase!("Monte Carlo tree search"),
    group: phrase!("Random search"),
    note: phrase!(
        "It needs no evaluation: it plays random games and counts who wins. Each round selects a line by its win rate plus a bonus for being little tried, adds one move to the tree, plays on at random and passes the result up. Watch the visits gather on one move."
    ),
};

fn tally(node: &Node) -> String {
    Note::of(node).tally()
}

fn share(parts: u32) -> String {
    decimal(f64::from(parts) / f64::from(ucb::WIN), 3)
}

impl Show for Mcts {
    fn intro(&self) -> Text {
        text!(
            "{side} chooses a move by playing {rounds} random {rounds|game|games}.",
            side = self.first,
            rounds = self.rounds
        )
    }

    fn say(&self, phase: &Phase) -> Text {
        let (line, tip) = (view::names(&self.position, &self.line()), &self.nodes[self.tip()]);
        let result = match self.winner {
            Some(winner) => text!("a win for {winner}", winner),
            None => text!("a draw"),
        };
        match phase {
            Phase::Select if line.is_empty() => {
                text!("[[Select]]: the root still has untried moves, so stay there.")
            }
            Phase::Select => {
                text!("[[Select]] {line}: the highest win rate plus bonus at each level.", line)
            }
            Phase::Expand => text!(
                "[[Expand]]: add {side}'s {point} to the tree.",
                side = self.turn().other(),
                point = self.position.name(tip.cell)
            ),
            Phase::Simulate if self.playout.is_empty() => {
                text!("[[Simulate]]: the game is over already, {result}.", result)
            }
            Phase::Simulate => text!(
                "[[Simulate]]: {moves} random {moves|move ends|moves end} in {result}.",
                moves = self.playout.len(),
                result
            ),
            Phase::Update => text!("[[Back up]]: count {result} along {line}.", result, line),
        }
    }

    fn conclude(&self, _: Status) -> Text {
        self.most_visited().map_or_else(Text::default, |node| {
            text!(
                "[[{side} plays {point}]], the most visited move, which won {tally}.",
                side = self.first,
                point = self.position.name(node.cell),
                tally = tally(node)
            )
        })
    }

    fn record(&self, phase: &Phase) -> Record {
        let action = ["select", "expand", "simulate", "update"][*phase as usize];
        let record = self
            .line()
            .last()
            .map_or(Record::new(action), |&cell| super::record(action, &self.position, cell));
        let record = record.with("line", view::names(&self.position, &self.line()));
        match phase {
            Phase::Select | Phase::Expand => record,
            _ => record.with("winner", self.winner.map_or("draw", Stone::name)),
        }
    }

    fn draw(&self, moment: &Moment<Self>, view: &View) -> Scene {
        let (mut end, line) = (self.position.clone(), self.line());
        let playout = if self.next == Phase::Update { &self.playout[..] } else { &[] };
        for (ply, &cell) in (line.len()..).zip(playout) {
            end.set(cell, Some(self.side(ply)));
        }
        let mut scene = view::board(&self.position, view::Labels::Points, view);
        let five = playout.last().or(line.last()).and_then(|&last| end.winning_line(last));
        view::band(&mut scene, &five.unwrap_or_default(), Role::Series3);
        view::stones(&mut scene, &self.position);
        for (ply, &cell) in (line.len()..).zip(playout) {
            scene.add_mark(
                phrase!("playout" in "key"),
                view::disc(cell.into(), 0.27, self.side(ply)),
            );
        }
        view::number(&mut scene, &self.position, &line);
        for node in self.nodes[0]
            .children
            .iter()
            .map(|&child| &self.nodes[child])
            .filter(|node| end.is_vacant(node.cell) && playout.is_empty())
        {
            scene.mark(phrase!("games played" in "key"), |scene| {
                view::tag(scene, node.cell, node.games.to_string(), Role::Series1)
            });
        }
        let chosen = self.most_visited().filter(|_| moment.outcome.is_some()).map(|node| node.cell);
        if let Some(cell) = line.last().copied().or(chosen) {
            scene.mark(phrase!("current" in "key"), |scene| view::ring(scene, cell, Role::Current));
        }
        scene
    }

    fn panels(&self, _: &Moment<Self>) -> Vec<Panel> {
        let row = |&child: &usize| {
            let (node, [rate, bonus]) = (&self.nodes[child], self.terms(0, child));
            let figures =
                [self.position.name(node.cell).to_string(), tally(node), share(rate), share(bonus)];
            figures.into_iter().map(|figure| Entry::new(figure).cell(node.cell)).collect()
        };
        let head = vec![text!("move"), text!("won"), text!("rate"), text!("bonus")];
        let table = Body::Table { head, rows: self.nodes[0].children.iter().map(row).collect() };
        vec![Panel::new("moves", text!("First moves"), table).hint(text!("bonus = √(2 ln N / n)"))]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![
            Counter::new(phrase!("random games"), self.nodes[0].games),
            Counter::new(phrase!("positions"), self.nodes.len() - 1),
        ]
    }

    fn describe(&self, cell: Cell) -> Text {
        view::describe(&self.position, cell)
    }

    fn question(&self, next: &Phase) -> Option<Question> {
        let child = self.selected(0).filter(|_| *next == Phase::Select)?;
        Some(Question::cell(
            text!("Which first move does the next round select?"),
            self.nodes[child].cell,
        ))
    }

    fn judge(&self, _: &Phase, answer: &str) -> Result<(), Text> {
        let cell = super::answered(&self.position, answer)?;
        let point = self.position.name(cell);
        let theirs =
            self.nodes[0].children.iter().copied().find(|&child| self.nodes[child].cell == cell);
        let (theirs, ours) = theirs
            .zip(self.selected(0))
            .ok_or_else(|| text!("{point} is not one of the first moves in the tree.", point))?;
        if self.bound(0, theirs) == self.bound(0, ours) {
            return Ok(());
        }
        Err(text!(
            "Rate plus bonus is {low} for {point}, but {high} for {best}.",
            point,
            low = share(self.bound(0, theirs)),
            best = self.position.name(self.nodes[ours].cell),
            high = share(self.bound(0, ours))
        ))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Note {
    /// The move that led here.
    cell: Option<Cell>,
    halves: u32,
    games: u32,
}

impl Note {
    fn of(node: &Node) -> Self {
        Self { cell: Some(node.cell), halves: node.halves, games: node.games }
    }

    fn tally(self) -> String {
        format!("{}/{}", decimal(f64::from(self.halves) / 2.0, 1), self.games)
    }
}

/// Its nodes have the numbers that they have in the search.
impl Grows for Mcts {
    type Note = Note;
    const STYLE: &'static Style = &Style {
        title: phrase!("Game tree"),
        hint: phrase!("the mover's wins / visits"),
        states: &[State::Visited],
        rank: Rank::First,
        has_thumbnails: false,
    };

    fn plant(&self, tree: &mut Growth<Note>) {
        tree.add(None, Note { cell: None, halves: 0, games: 0 });
    }

    fn grow(&self, phase: &Phase, tree: &mut Growth<Note>) {
        if *phase == Phase::Expand {
            tree.add(Some(tree.current()), Note::of(&self.nodes[self.tip()]));
        }
        for &node in &self.path {
            tree.change(node, |note| {
                *note = Note { cell: note.cell, ..Note::of(&self.nodes[node]) }
            });
        }
        tree.visit(self.tip());
    }

    fn look(&self, note: &Note) -> Look {
        let (name, value) = match note.cell {
            Some(cell) => (self.position.name(cell).to_string(), note.tally()),
            None => ("•".into(), note.games.to_string()),
        };
        Look { name, value, state: State::Visited, ..Look::default() }
    }

    fn position(&self, path: &[Note], view: &View) -> Option<Scene> {
        let mut root = self.position.clone();
        self.line().into_iter().for_each(|cell| root.set(cell, None));
        let line: Vec<Cell> = path.iter().filter_map(|note| note.cell).collect();
        Some(view::after(root, self.first, &line, view))
    }
}
