//! The editor, in which any disc of the start or of the goal can be put on any peg.

use super::Hanoi;
use crate::Result;
use crate::hanoi::{Task, Towers};
use crate::puzzle::{Menu, Mode, Reply, SettingTable};

#[derive(Clone, Copy, Default)]
pub(super) struct Tools {
    /// Whether the editor shows the goal rather than the start.
    pub edits_goal: bool,
}

const ENDS: Menu<bool> = Menu(&[
    (false, "start", phrase!("Start" in "hanoi")),
    (true, "goal", phrase!("Goal" in "hanoi")),
]);

pub(super) const TOOLS: SettingTable<Tools> =
    SettingTable(&[setting!(Tools.edits_goal, "editing", ENDS, phrase!("Position to edit"))]);

impl Hanoi {
    /// Makes `towers` the start, or the goal if that is being edited.
    pub(super) fn place(&mut self, towers: Towers, mode: Mode) -> Result<Reply> {
        let Task { pegs, variant, start, goal } = self.game.task;
        let (start, goal) = if mode == Mode::Edit && self.tools.edits_goal {
            (start, towers)
        } else {
            (towers, goal)
        };
        self.set_task(Task::new(pegs, variant, start, goal)?);
        Ok(Reply::EDITED)
    }
}
