//! Moving through the run: one scrubber for every timeline on show.

use super::Board;
use super::timelines::Scrubber;
use crate::puzzle::{Mode, Options};
use crate::trace::{Position, Status, Timeline};

impl Board {
    fn scrubber(&self) -> Scrubber<'_> {
        Scrubber(self.practice.timeline().into_iter().chain(self.timelines.running()).collect())
    }

    /// The chosen algorithm's timeline, unless the puzzle is being played or edited or it cannot run.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline_of(0)
    }

    pub(super) fn timeline_of(&self, index: usize) -> Option<&Timeline> {
        self.practice.timeline().or(self.timelines.get(index))
    }

    /// The place being shown. In Compare, a shorter run waits at its end.
    pub fn position(&self) -> Position {
        self.scrubber().position()
    }

    /// The place being sought, until it is reached.
    pub fn target(&self) -> Option<Position> {
        self.scrubber().target()
    }

    /// The steps known so far to exist.
    pub fn counted(&self) -> u64 {
        self.scrubber().counted()
    }

    /// The number of steps, once it is known.
    pub fn length(&self) -> Option<u64> {
        self.scrubber().length()
    }

    /// How the chosen algorithm ended, when every run on show is at its end.
    pub fn outcome(&self) -> Option<Status> {
        self.scrubber().outcome()
    }

    /// The memory that its timelines hold.
    pub fn timeline_bytes(&self) -> usize {
        self.scrubber().bytes()
    }

    /// Goes to `position`, or to the end if the run is shorter.
    pub fn seek(&mut self, position: impl Into<Position>) {
        self.aim(position.into());
        self.settle();
    }

    /// Names the place that [`Self::work`] will go to. From Play or Edit, it switches to Watch.
    /// An exercise stays where it is.
    pub fn aim(&mut self, position: Position) {
        if self.exercise().is_some() {
            return;
        }
        if self.mode.is_by_hand() {
            self.configure(&Options::default().with("mode", Mode::Watch.name()))
                .expect("every puzzle has Watch");
        }
        self.aim_timelines(position);
    }

    pub(super) fn aim_timelines(&mut self, position: Position) {
        self.release_trees();
        self.timelines.aim(position);
        self.ask();
    }

    /// Gives up the place being sought, and stays where it has got to.
    pub fn cancel(&mut self) {
        if self.target().is_some() {
            self.aim_timelines(self.position());
        }
    }

    /// Whether there is a place to reach or steps left to count.
    pub fn is_busy(&self) -> bool {
        self.timelines.is_busy()
    }

    /// Does a little of the work that is left: seeking first, then counting.
    pub fn work(&mut self) {
        self.timelines.work();
    }

    /// Finishes the seek that was aimed, however long it takes.
    pub fn settle(&mut self) {
        while self.target().is_some() {
            self.work();
        }
    }

    /// The place `steps` steps on, or back if negative, from where it is or is going.
    pub fn after_steps(&self, steps: i64) -> Position {
        self.scrubber().after_steps(steps)
    }

    /// The place one line of pseudocode on, or back.
    pub fn after_line(&self, forward: bool) -> Position {
        match self.timeline().filter(|_| self.timelines.steps_by_line()) {
            Some(timeline) if forward => timeline.next_line(),
            Some(timeline) => timeline.previous_line(),
            None => self.after_steps(if forward { 1 } else { -1 }),
        }
    }
}
