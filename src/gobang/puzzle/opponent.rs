//! The engine at the board: the computer's moves, hints, analysis and the review.

use std::ops::ControlFlow;

use super::job::{Request, Task};
use super::review::Review;
use super::{Gobang, job};
use crate::Result;
use crate::gobang::engine::{Limits, Report, Score};
use crate::gobang::{Game, Position, Stone, engine, view};
use crate::panel::{Body, Entry, Layout, Panel, Tone};
use crate::puzzle::Reply;
use crate::scene::{Role, Scene};
use crate::text::Text;

const HINT_MILLIS: u32 = 1000;
const ANALYSIS_MILLIS: u32 = 30_000;

/// What the engine has said of one position.
#[derive(Clone)]
struct Thought {
    request: String,
    task: Task,
    position: Position,
    side: Stone,
    report: Report,
    is_final: bool,
}

#[derive(Clone, Default)]
pub struct Opponent {
    pub analyses: bool,
    /// Whether the player has just moved, so that the computer answers even where it has before.
    pub must_answer: bool,
    /// Varies the lower levels' slips from game to game.
    pub games: u32,
    /// The position that a hint was asked for.
    hinted: Option<Position>,
    thought: Option<Thought>,
    review: Option<Review>,
}

impl Gobang {
    /// It waits while the player looks back through the game.
    pub(crate) fn computer_is_to_move(&self) -> bool {
        self.settings.computer == Some(self.game.turn())
            && self.game.outcome().is_none()
            && (self.opponent.must_answer || self.game.next().is_none())
    }

    fn review(&self) -> Option<&Review> {
        self.opponent.review.as_ref().filter(|review| review.is_of(&self.game))
    }

    fn wants_hint(&self) -> bool {
        self.opponent.hinted.as_ref() == Some(self.game.position())
    }

    fn request(&self) -> Option<(Task, String)> {
        let full = Limits::FULL_STRENGTH.into();
        let (task, millis, level, lines) = if self.computer_is_to_move() {
            (Task::Move, 1000 * self.settings.seconds, self.settings.level.into(), 1)
        } else if let Some(review) = self.review().filter(|review| !review.is_final) {
            let (task, game) = (Task::Review, &review.game);
            return Some((
                task,
                Request { task, game, millis: review.millis(), level: full, lines: 1, seed: 0 }
                    .text(),
            ));
        } else if self.game.outcome().is_some() {
            return None;
        } else if self.opponent.analyses {
            (Task::Analysis, ANALYSIS_MILLIS, full, self.settings.lines)
        } else if self.wants_hint() {
            (Task::Hint, HINT_MILLIS, full, 1)
        } else {
            return None;
        };
        let game = &Game::new(self.game.position().clone(), self.game.turn());
        let seed = self.settings.seed.wrapping_add(self.opponent.games);
        Some((task, Request { task, game, millis, level, lines, seed }.text()))
    }

    pub(crate) fn wanted_job(&self) -> Option<String> {
        let (task, request) = self.request()?;
        let is_answered = self
            .opponent
            .thought
            .as_ref()
            .is_some_and(|thought| thought.is_final && thought.request == request);
        (task == Task::Move || !is_answered).then_some(request)
    }

    pub(crate) fn hear(&mut self, report: &str) {
        if let Some(((task, request), report)) = self.request().zip(job::read(report)) {
            match &mut self.opponent.review {
                Some(review) if task == Task::Review => review.hear(&report),
                _ => self.remember(task, request, report, false),
            }
        }
    }

    fn remember(&mut self, task: Task, request: String, report: Report, is_final: bool) {
        let (position, side) = (self.game.position().clone(), self.game.turn());
        self.opponent.thought = Some(Thought { request, task, position, side, report, is_final });
    }

    pub(crate) fn end_job(&mut self) -> Result<Reply> {
        let Some((task, request)) = self.request() else { return Ok(Reply::IGNORED) };
        if let Some(review) = self.opponent.review.as_mut().filter(|_| task == Task::Review) {
            review.is_final = true;
            return Ok(Reply::SHOWN);
        }
        let position = self.game.position();
        let heard = self.opponent.thought.take().filter(|thought| thought.request == request);
        let heard = heard
            .map(|thought| thought.report)
            .filter(|report| report.best().is_some_and(|cell| position.is_vacant(cell)));
        // A worker that failed or was hurried has said nothing, and a glance must do.
        let report = heard.unwrap_or_else(|| {
            let level = if task == Task::Move { self.level() } else { Limits::FULL_STRENGTH };
            let limits = Limits { nodes: 2000, memory: 1 << 16, level, ..Limits::default() };
            engine::think(position, self.game.turn(), &limits, &mut |_| ControlFlow::Continue(()))
        });
        let best = report.best();
        self.remember(task, request, report, true);
        match best.filter(|_| task == Task::Move) {
            Some(cell) => self.game.play(cell).map(|()| self.moved(false)),
            None => Ok(Reply::SHOWN),
        }
    }

    pub(crate) fn ask_engine(&mut self, id: &str, value: &str) -> Result<Reply> {
        match id {
            "hurry" if self.computer_is_to_move() => return self.end_job(),
            "hint" => self.opponent.hinted = Some(self.game.position().clone()),
            "analysis" => self.opponent.analyses = value == "true",
            "review" => self.opponent.review = Some(Review::new(self.game.at_end())),
            _ => {}
        }
        Ok(Reply::SHOWN)
    }

    /// The hint or the analysis of the position that is shown.
    fn advice(&self) -> Option<&Report> {
        let thought =
            self.opponent.thought.as_ref().filter(|thought| thought.task != Task::Move)?;
        let is_current =
            (&thought.position, thought.side) == (self.game.position(), self.game.turn());
        (is_current && (self.opponent.analyses || self.wants_hint())).then_some(&thought.report)
    }

    pub(crate) fn hint_sentence(&self) -> Text {
        // Only the final answer is said, so that a screen reader is not interrupted at every depth.
        let is_final = self.opponent.thought.as_ref().is_some_and(|thought| thought.is_final);
        match self.advice().and_then(Report::best) {
            _ if !self.wants_hint() => {
                self.review().map_or_else(Text::default, |review| review.remark(&self.game))
            }
            Some(cell) if is_final || self.opponent.analyses => {
                text!("Hint: try [[{point}]].", point = self.game.position().name(cell))
            }
            _ => text!("Looking for a hint…"),
        }
    }

    pub(crate) fn draw_advice(&self, scene: &mut Scene) {
        if let Some(better) = self.review().and_then(|review| review.better_move(&self.game)) {
            view::tag(scene, better, "!".into(), Role::Series3);
        }
        for (letter, line) in ('A'..).zip(self.advice().map_or(&[][..], |report| &report.lines)) {
            if let Some(&cell) = line.moves.first() {
                view::tag(
                    scene,
                    cell,
                    letter.into(),
                    if letter == 'A' { Role::Series3 } else { Role::Series1 },
                );
            }
        }
    }

    pub(crate) fn engine_panels(&self) -> Vec<Panel> {
        let mut panels = self.review().map_or_else(Vec::new, |review| review.panels(self));
        // The computer's own thinking stays up until the player has answered it.
        let is_recent = |thought: &&Thought| {
            let mut after = thought.position.clone();
            let is_unanswered =
                thought.report.best().is_some_and(|cell| after.place(cell, thought.side).is_ok())
                    && after == *self.game.position();
            self.advice().is_some()
                || (thought.task == Task::Move
                    && (is_unanswered || thought.position == *self.game.position()))
        };
        let thought = self.opponent.thought.as_ref().filter(is_recent);
        let title = text!("Engine");
        if let Some(Thought { position, side, report, .. }) = thought {
            let entries = ('A'..).zip(&report.lines).map(|(letter, line)| {
                let moves = view::names(position, &line.moves[..line.moves.len().min(10)]);
                let mut entry =
                    Entry::new(say_score(line.score, *side)).detail(moves).badge(letter);
                entry.cell = line.moves.first().copied();
                entry.tone(if letter == 'A' { Tone::Good } else { Tone::Plain })
            });
            let body = Body::window(Layout::Rows, report.lines.len(), &mut { entries });
            let hint = text!(
                "depth {depth}, {nodes} positions",
                depth = report.depth,
                nodes = report.nodes
            );
            panels.push(Panel::new("engine", title, body).hint(hint));
        } else if self.request().is_some_and(|(task, _)| task != Task::Review) {
            panels.push(Panel::new(
                "engine",
                title,
                Body::Prose { paragraphs: vec![text!("Thinking…")] },
            ));
        }
        panels
    }
}

/// A score for `side` to move, as who leads and by how much.
pub fn say_score(score: Score, side: Stone) -> Text {
    let leader = if score.0 < 0 { side.other() } else { side };
    match score.win_in().or(score.loss_in()) {
        Some(plies) => text!("{leader} wins in {moves}", leader, moves = plies.div_ceil(2)),
        None if score.0 == 0 => text!("Even"),
        None => {
            text!("{leader} +{lead}", leader, lead = score.0.unsigned_abs())
        }
    }
}
