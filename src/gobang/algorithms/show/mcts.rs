//! How Monte Carlo tree search shows itself.

use crate::gobang::algorithms::mcts::{Mcts, Node, Phase};
use crate::gobang::algorithms::support::ucb;
use crate::gobang::view::tree;
use crate::gobang::view::tree::{Level, Twig};
use crate::gobang::{Stone, view};
use crate::grid::Cell;
use crate::panel::{Body, Counter, Entry, Panel, Tone};
use crate::puzzle::About;
use crate::scene::{Role, Scene, View};
use crate::text::{Text, decimal};
use crate::trace::{Moment, Question, Record, Show, Status};

pub(crate) static ABOUT: About = About {
    name: "mcts",
    title: phrase!("Monte Carlo tree search"),
    group: phrase!("Random search"),
    note: phrase!(
        "It needs no evaluation: it plays random games and counts who wins. Each round selects a line by its win rate plus a bonus for being little tried, adds one move to the tree, plays on at random and passes the result up. Watch the visits gather on one move."
    ),
};

fn tally(node: &Node) -> String {
    format!("{}/{}", decimal(f64::from(node.halves) / 2.0, 1), node.games)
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
        let level = |(ply, &parent): (usize, &usize)| {
            let Node { children, untried, .. } = &self.nodes[parent];
            let followed = children.iter().position(|child| self.path.get(ply + 1) == Some(child));
            let tried = children.iter().enumerate().map(|(index, &child)| {
                let tone = if followed == Some(index) { Tone::Current } else { Tone::Plain };
                Twig { cell: self.nodes[child].cell, figure: tally(&self.nodes[child]), tone }
            });
            let waiting = untried.iter().rev().map(|&cell| Twig {
                cell,
                figure: String::new(),
                tone: Tone::Muted,
            });
            Level {
                side: self.side(ply),
                margin: Vec::new(),
                twigs: tried.chain(waiting).collect(),
                followed,
            }
        };
        let levels: Vec<Level> = self.path.iter().enumerate().map(level).collect();
        let row = |&child: &usize| {
            let (node, [rate, bonus]) = (&self.nodes[child], self.terms(0, child));
            let figures =
                [self.position.name(node.cell).to_string(), tally(node), share(rate), share(bonus)];
            figures.into_iter().map(|figure| Entry::new(figure).cell(node.cell)).collect()
        };
        let head = vec![text!("move"), text!("won"), text!("rate"), text!("bonus")];
        let table = Body::Table { head, rows: self.nodes[0].children.iter().map(row).collect() };
        vec![
            tree::panel(
                &self.position,
                self.nodes[0].games.to_string(),
                &levels,
                text!("the mover's wins / visits"),
            ),
            Panel::new("moves", text!("First moves"), table).hint(text!("bonus = √(2 ln N / n)")),
        ]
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
