//! The engine at the board: the computer's moves, hints, analysis and the review.

use std::ops::ControlFlow;

use super::Gobang;
use super::job::{Request, Task};
use super::review::Review;
use crate::Result;
use crate::gobang::engine::{Limits, Report, Score};
use crate::gobang::format::payload;
use crate::gobang::options::Settings;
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
    request: Request,
    position: Position,
    side: Stone,
    report: Report,
    is_final: bool,
}

#[derive(Clone, Default)]
pub struct Opponent {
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
    pub(super) fn is_computers_turn(&self) -> bool {
        self.settings.computer == Some(self.game().turn()) && self.game().outcome().is_none()
    }

    /// It waits while the player looks back through the game.
    pub(super) fn computer_is_to_move(&self) -> bool {
        self.is_computers_turn() && (self.opponent.must_answer || self.game().next().is_none())
    }

    fn review(&self) -> Option<&Review> {
        self.opponent.review.as_ref().filter(|review| review.is_of(self.game()))
    }

    fn wants_hint(&self) -> bool {
        self.opponent.hinted.as_ref() == Some(self.game().position())
    }

    fn request(&self) -> Option<Request> {
        let Settings { seconds, level, lines, seed, .. } = self.settings;
        let here = Request {
            task: Task::Hint,
            game: payload::pack(&Game::new(self.game().position().clone(), self.game().turn())),
            millis: HINT_MILLIS,
            level: Limits::FULL_STRENGTH,
            lines: 1,
            seed: seed.wrapping_add(self.opponent.games),
        };
        if self.computer_is_to_move() {
            Some(Request { task: Task::Move, millis: 1000 * seconds, level, ..here })
        } else if let Some(review) = self.review().filter(|review| !review.is_final) {
            let game = payload::pack(&review.game);
            Some(Request { task: Task::Review, game, millis: review.millis(), seed: 0, ..here })
        } else if self.game().outcome().is_some() {
            None
        } else if self.tools.analyses {
            Some(Request { task: Task::Analysis, millis: ANALYSIS_MILLIS, lines, ..here })
        } else {
            self.wants_hint().then_some(here)
        }
    }

    pub(super) fn wanted_job(&self) -> Option<Request> {
        let answered = self.opponent.thought.as_ref().filter(|thought| thought.is_final);
        let is_answered = |request: &Request| answered.is_some_and(|it| it.request == *request);
        self.request().filter(|request| request.task == Task::Move || !is_answered(request))
    }

    pub(super) fn hear(&mut self, report: Report) {
        let Some(request) = self.request() else { return };
        match &mut self.opponent.review {
            Some(review) if request.task == Task::Review => review.hear(&report),
            _ => self.remember(request, report, false),
        }
    }

    fn remember(&mut self, request: Request, report: Report, is_final: bool) {
        let (position, side) = (self.game().position().clone(), self.game().turn());
        self.opponent.thought = Some(Thought { request, position, side, report, is_final });
    }

    pub(super) fn end_job(&mut self) -> Result<Reply> {
        let Some(request @ Request { task, .. }) = self.request() else {
            return Ok(Reply::IGNORED);
        };
        if let Some(review) = self.opponent.review.as_mut().filter(|_| task == Task::Review) {
            review.is_final = true;
            return Ok(Reply::SHOWN);
        }
        let heard = self.opponent.thought.take().filter(|thought| thought.request == request);
        let position = self.game().position();
        let heard = heard
            .map(|thought| thought.report)
            .filter(|report| report.best().is_some_and(|cell| position.is_vacant(cell)));
        // A worker that failed or was hurried has said nothing, and a glance must do.
        let report = heard.unwrap_or_else(|| {
            let level = if task == Task::Move { self.level() } else { Limits::FULL_STRENGTH };
            let limits = Limits { nodes: 2000, memory: 1 << 16, level, ..Limits::default() };
            engine::think(position, self.game().turn(), &limits, &mut |_| ControlFlow::Continue(()))
        });
        let best = report.best();
        self.remember(request, report, true);
        match best.filter(|_| task == Task::Move) {
            Some(cell) => self.document.game.play(cell).map(|()| self.moved(false)),
            None => Ok(Reply::SHOWN),
        }
    }

    pub(super) fn ask_engine(&mut self, id: &str) -> Result<Reply> {
        match id {
            "hurry" if self.computer_is_to_move() => return self.end_job(),
            "hurry" => self.opponent.must_answer = true,
            "hint" => self.opponent.hinted = Some(self.game().position().clone()),
            "review" => self.opponent.review = Some(Review::new(self.game().at_end())),
            _ => {}
        }
        Ok(Reply::SHOWN)
    }

    /// The hint or the analysis of the position that is shown.
    fn advice(&self) -> Option<&Report> {
        let thought =
            self.opponent.thought.as_ref().filter(|thought| thought.request.task != Task::Move)?;
        let is_current =
            (&thought.position, thought.side) == (self.game().position(), self.game().turn());
        (is_current && (self.tools.analyses || self.wants_hint())).then_some(&thought.report)
    }

    pub(super) fn hint_sentence(&self) -> Text {
        // Only the final answer is said, so that a screen reader is not interrupted at every depth.
        let is_final = self.opponent.thought.as_ref().is_some_and(|thought| thought.is_final);
        match self.advice().and_then(Report::best) {
            _ if !self.wants_hint() => {
                self.review().map_or_else(Text::default, |review| review.remark(self.game()))
            }
            Some(cell) if is_final || self.tools.analyses => {
                text!("Hint: try [[{point}]].", point = self.game().position().name(cell))
            }
            _ => text!("Looking for a hint…"),
        }
    }

    pub(super) fn draw_advice(&self, scene: &mut Scene) {
        if let Some(better) = self.review().and_then(|review| review.better_move(self.game())) {
            scene.mark(phrase!("better move" in "key"), |scene| {
                view::tag(scene, better, "!".into(), Role::Series3)
            });
        }
        for (letter, line) in ('A'..).zip(self.advice().map_or(&[][..], |report| &report.lines)) {
            if let Some(&cell) = line.moves.first() {
                scene.mark(phrase!("suggested move" in "key"), |scene| {
                    view::tag(
                        scene,
                        cell,
                        letter.into(),
                        if letter == 'A' { Role::Series3 } else { Role::Series1 },
                    )
                });
            }
        }
    }

    pub(super) fn engine_panels(&self) -> Vec<Panel> {
        let mut panels = self.review().map_or_else(Vec::new, |review| review.panels(self));
        // The computer's own thinking stays up until the player has answered it.
        let is_recent = |thought: &&Thought| {
            let mut after = thought.position.clone();
            let is_unanswered =
                thought.report.best().is_some_and(|cell| after.place(cell, thought.side).is_ok())
                    && after == *self.game().position();
            self.advice().is_some()
                || (thought.request.task == Task::Move
                    && (is_unanswered || thought.position == *self.game().position()))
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
        } else if self.request().is_some_and(|request| request.task != Task::Review) {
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
