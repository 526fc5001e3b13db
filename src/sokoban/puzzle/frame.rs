//! How a game in play looks, and what is said about it.

use super::job::Purpose;
use super::{Game, Warehouse, best};
use crate::grid::Direction;
use crate::panel::{Body, Counter, Entry, Frame, Layout, Panel};
use crate::puzzle::Storage;
use crate::scene::{Area, Point, Role, Scene, Shape, View};
use crate::sokoban::engine::Aim;
use crate::sokoban::format::lurd;
use crate::sokoban::{Deadlock, Position, view};
use crate::text::Text;

/// Longer lists of moves are left to Download.
const LONGEST_LISTING: usize = 20_000;

impl Game {
    fn shown_deadlock(&self) -> Option<&Deadlock> {
        self.document.deadlock.as_deref().filter(|_| !self.document.is_replaying())
    }

    /// While Solve runs, the position that it has brought nearest to solved.
    fn solvers_best(&self) -> Option<&Position> {
        let is_solving = matches!(self.solver.purpose(), Some(Purpose::Solve(_)));
        self.solver.running.as_ref().filter(|_| is_solving)?.best.as_ref()
    }

    pub(super) fn draw_play(&self, view: &View) -> Scene {
        let (level, (_, Warehouse { position, crates })) =
            (&*self.document.level, self.document.moves.shown());
        let size = level.size();
        let is_won = self.is_won() && !self.document.is_replaying();
        let mut tints = vec![if is_won { Role::GoodTint } else { Role::Floor }; size.area()];
        let lost = match self.shown_deadlock() {
            Some(
                Deadlock::SealedArea { area: cells, .. }
                | Deadlock::TooFewGoals { goals: cells, .. },
            ) => cells.as_slice(),
            Some(deadlock) => deadlock.boxes(),
            None => &[],
        };
        lost.iter().for_each(|&cell| tints[size.index(cell)] = Role::DeadTint);
        let reach = || self.hand.picked.iter().flat_map(|picked| picked.reach());
        for (cell, is_dead) in reach() {
            tints[size.index(cell)] = if is_dead { Role::DeadTint } else { Role::GoodTint };
        }
        let mut scene = view::ground(level, position, &|cell| tints[size.index(cell)], view);
        let crossed = lost.iter().map(|&cell| (cell, true));
        for (cell, is_dead) in reach().chain(crossed) {
            let meaning = if is_dead {
                phrase!("deadlock" in "key")
            } else {
                phrase!("the box can go here" in "key")
            };
            scene.add_mark(
                meaning,
                match is_dead {
                    true => Shape::cross(cell.into(), 0.1, Role::Dead),
                    false => Shape::circle(cell.into(), 0.08, Role::Goal),
                },
            );
        }
        self.draw_drag(&mut scene);
        view::pieces(&mut scene, level, crates, position.worker(), self.document.facing());
        for &cell in self.shown_deadlock().into_iter().flat_map(Deadlock::boxes) {
            view::alarm(&mut scene, cell);
        }
        if let Some(picked) = &self.hand.picked {
            scene.add_mark(phrase!("picked" in "key"), view::frame(picked.cell, Role::Path));
        }
        if let Some((cell, way)) = self.solver.hint {
            scene.add(view::frame(cell, Role::Path));
            scene.mark(phrase!("hint" in "key"), |scene| {
                view::push_arrow(scene, cell, way, Role::Path)
            });
        }
        scene
    }

    /// The way that the picked box would go to the square under the pointer.
    fn draw_drag(&self, scene: &mut Scene) {
        let Some((picked, to)) = self.hand.picked.as_ref().zip(self.hand.over) else { return };
        let Some(pushes) = picked.pushes_to(to) else { return };
        let way = pushes.into_iter().map(|(cell, _): (_, Direction)| cell).chain([to]);
        scene.add(Shape::line(way.map(Point::from).collect(), 0.1, Role::Path));
        let ghost = Shape::rect(Area::around(to.into(), 0.8, 0.8), 0.07, Role::Crate);
        scene.add(ghost.stroke(0.05, Role::CrateEdge).opacity(0.7));
    }

    fn sentence(&self) -> Text {
        let (made, worker) = (self.document.moves.made(), self.position().worker());
        match (self.solver.purpose(), &self.document.deadlock, made.last()) {
            (Some(Purpose::Shorten { .. }), ..) => {
                text!("Looking for a shorter solution…")
            }
            (Some(_), ..) => text!("Searching for a solution…"),
            _ if !self.hand.remark.is_empty() => self.hand.remark.clone(),
            _ if self.document.is_replaying() => text!("On the way…"),
            _ if self.is_won() => text!(
                "[[Solved]] in {moves} {moves|move|moves} and {pushes} {pushes|push|pushes}.",
                moves = made.len(),
                pushes = best::count_pushes(made)
            ),
            (_, Some(deadlock), _) if !self.document.has_push() => deadlock.text(),
            (_, Some(deadlock), _) => deadlock.text().then(text!("Undo to go back.")),
            (.., Some(last)) if last.push => {
                let (way, to) = (last.direction, worker.toward(last.direction));
                let pushed = text!("Pushed the box {way} to {to}.", way, to);
                match self.document.level.is_goal(to) {
                    true => pushed.then(text!("It is on a goal.")),
                    false => pushed,
                }
            }
            (.., Some(_)) => text!("Walked to {worker}.", worker),
            _ => text!("Push every box onto a goal. Swipe, use the arrow keys, or drag a box."),
        }
    }

    fn solver_panels(&self) -> Vec<Panel> {
        // Most jobs end before their first report, and should not make the panels jump.
        let Some(running) = self.solver.running.as_ref().filter(|running| running.best.is_some())
        else {
            return Vec::new();
        };
        let bound = match running.request.purpose {
            Purpose::Solve(Aim::FewestMoves) => phrase!("Moves, at least"),
            _ => phrase!("Pushes, at least"),
        };
        let labels = [phrase!("Positions"), phrase!("Seconds"), phrase!("Memory, MB"), bound];
        let mut rows = labels
            .into_iter()
            .zip(running.figures)
            .map(|(label, figure)| Entry::new(label).detail(figure));
        let mut panels =
            vec![Panel::new("solver", text!("Solver"), Body::window(Layout::Rows, 0, &mut rows))];
        panels.extend(self.solvers_best().map(|best| {
            let picture = Body::picture(view::thumbnail(&self.document.level, best));
            let (home, boxes) = (view::boxes_home(&self.document.level, best), best.boxes().len());
            Panel::new("nearest", text!("Best position so far"), picture).hint(text!(
                "{home} of {boxes} on goals",
                home,
                boxes
            ))
        }));
        panels
    }

    fn best_panel(&self, storage: &Storage) -> Option<Panel> {
        let labels = [phrase!("Fewest moves"), phrase!("Fewest pushes")];
        let mut entries = best::MEASURES
            .into_iter()
            .zip(labels)
            .filter_map(|(measure, label)| {
                let kept = best::kept(storage, &self.document.level, measure)?;
                let (moves, pushes) = (kept.moves().len(), kept.pushes());
                let counts = text!(
                    "{moves} {moves|move|moves}, {pushes} {pushes|push|pushes}",
                    moves,
                    pushes
                );
                Some(Entry::new(label).detail(counts).action("best", measure.into()))
            })
            .peekable();
        entries.peek()?;
        let panel = Panel::new(
            "best",
            text!("Best solutions"),
            Body::window(Layout::Rows, 0, &mut entries),
        );
        Some(panel.hint(text!("click to replay")))
    }

    pub(super) fn play_frame(&self, storage: &Storage) -> Frame {
        let (shown, Warehouse { position, .. }) = self.document.moves.shown();
        let mut panels = self.solver_panels();
        panels.extend(self.credits_panel());
        panels.extend(self.best_panel(storage));
        panels.push(self.picker(storage));
        if self.document.moves.made().len() <= LONGEST_LISTING {
            let listing = Body::Listing { text: lurd::write(self.document.moves.made()) };
            panels.push(
                Panel::new("lurd", text!("Moves" in "sokoban"), listing)
                    .hint(text!("LURD"))
                    .folded(),
            );
        }
        let home = format!(
            "{}/{}",
            view::boxes_home(&self.document.level, position),
            position.boxes().len()
        );
        let counters = vec![
            Counter::new(phrase!("moves"), shown.len()),
            Counter::new(phrase!("pushes" in "sokoban"), best::count_pushes(shown)),
            Counter::new(phrase!("on goals"), home),
        ];
        Frame { sentence: self.sentence(), panels, counters }
    }
}
