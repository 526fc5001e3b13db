//! Showing how a student's own trace differs from the algorithm's.

use super::Board;
use crate::Result;
use crate::grid::Cell;
use crate::panel::{Body, Panel};
use crate::puzzle::{Mode, Options, Verdict};
use crate::scene::{Role, Scene, Shape};
use crate::source::Source;

impl Board {
    /// Compares what a student's program printed with the chosen algorithm, goes to the first
    /// difference, and shows both on the board until the board changes.
    pub fn check(&mut self, printed: &Source) -> Result<&Verdict> {
        self.show_verdict(self.compare_trace(printed)?)
    }

    pub(crate) fn show_verdict(&mut self, verdict: Verdict) -> Result<&Verdict> {
        self.configure(&Options::default().with("mode", Mode::Watch.name()))?;
        self.aim(verdict.difference.as_ref().map_or(u64::MAX, |difference| difference.step).into());
        Ok(self.verdict.insert(verdict))
    }

    /// The verdict of [`Self::check`], leaving the board as it is.
    pub fn compare_trace(&self, printed: &Source) -> Result<Verdict> {
        self.kind().admit(printed)?;
        self.puzzle.check(self.algorithm.name, printed)
    }

    /// What [`Self::check`] last found, while it is on show.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// Takes the verdict off the board.
    pub fn dismiss_verdict(&mut self) {
        self.verdict = None;
    }

    /// Draws the student's route dashed, their entry as a square and ours as a ring.
    pub(super) fn draw_verdict(&self, scene: &mut Scene) {
        let (Some(verdict), Some(lattice)) = (&self.verdict, scene.lattice) else { return };
        let place = |cell: Cell| lattice.size.contains(cell).then(|| lattice.area_of(cell));
        let width = (3.0 / scene.scale()).max(0.08);
        let route = verdict
            .route
            .iter()
            .filter_map(|&cell| Some(place(cell)?.centre().shifted(0.16, 0.16)));
        scene.add_mark(
            phrase!("your route"),
            Shape::line(route.take(20_000).collect(), width, Role::Other).dashed(),
        );
        let Some(difference) = &verdict.difference else { return };
        if let Some(area) = difference.our_cell.and_then(place) {
            scene.add_mark(
                phrase!("our step"),
                Shape::rect(area, f32::MAX, Role::Clear).stroke(width, Role::Goal),
            );
        }
        if let Some(area) = difference.their_cell.and_then(place) {
            scene.add_mark(
                phrase!("your step"),
                Shape::rect(area.grown(-width), 0.0, Role::Clear).stroke(width, Role::Other),
            );
        }
    }

    pub(super) fn verdict_panel(&self) -> Option<Panel> {
        let paragraphs = self.verdict.as_ref()?.paragraphs();
        let panel = Panel::new("check", text!("Your trace"), Body::Prose { paragraphs });
        Some(panel.awaited())
    }
}
