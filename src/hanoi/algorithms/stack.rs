//! The recursion with its calls kept on a stack of our own.

use super::support::stage::Solver;
use crate::hanoi::{Move, Peg, Task};
use crate::trace::{Algorithm, Probe, Progress, Status};

pseudocode! {
    pub(super) enum Line {
        Begin => "push (all discs, from, to)";
        While => "[[while]] the stack is not empty";
        Pop => "  pop (discs, from, to)";
        Move => "  [[if]] it is one disc: move it";
        Cover => "  [[else]]: push (the smaller, spare, to)";
        Largest => "    push (the largest, from, to)";
        Clear => "    push (the smaller, from, spare)";
    }
}

/// To move the discs from `smallest` to `largest` to another peg.
#[derive(Clone, Copy)]
pub(super) struct Job {
    pub smallest: u8,
    pub largest: u8,
    pub from: Peg,
    pub to: Peg,
}

impl Job {
    fn all_discs(task: &Task) -> Option<Self> {
        let (from, to) = task.textbook()?;
        (task.discs() > 0).then_some(Self { smallest: 1, largest: task.discs(), from, to })
    }

    /// The move that does it, if it is one disc.
    pub fn as_move(self) -> Option<Move> {
        let Self { smallest, largest, from, to } = self;
        (smallest == largest).then_some(Move { disc: largest, from, to })
    }

    /// The three jobs that do it, last first, each with the line that pushes it.
    fn split(self) -> [(Line, Self); 3] {
        let spare = self.from.third(self.to);
        let smaller = Self { largest: self.largest - 1, ..self };
        [
            (Line::Cover, Self { from: spare, ..smaller }),
            (Line::Largest, Self { smallest: self.largest, ..self }),
            (Line::Clear, Self { to: spare, ..smaller }),
        ]
    }

    fn length(self) -> u128 {
        (2 << (self.largest - self.smallest)) - 1
    }
}

#[derive(Clone, Default)]
pub(super) struct Jobs {
    pub stack: Vec<Job>,
    pub popped: Option<Job>,
}

impl Algorithm for Solver<Jobs> {
    type Line = Line;
    type Step = Move;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Move> {
        if self.stage.made == 0 {
            self.memory.stack.extend(Job::all_discs(self.stage.task()));
            probe.at(Line::Begin, self);
        }
        while let Some(job) = self.memory.stack.pop() {
            self.memory.popped = Some(job);
            probe.at(Line::Pop, self);
            if let Some(step) = job.as_move() {
                self.stage.make(step);
                probe.at(Line::Move, self);
                return Progress::Step(step);
            }
            for (line, part) in job.split() {
                self.memory.stack.push(part);
                probe.at(line, self);
            }
        }
        self.memory.popped = None;
        probe.at(Line::While, self);
        Progress::Done(Status::Solved)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.memory.stack[..])
    }

    fn length(&self) -> Option<u64> {
        Some(self.stage.length)
    }

    /// The same loop, which drops unsplit each job that is over before move `steps`.
    fn jump(&self, steps: u64) -> Option<Self> {
        let (stage, mut jobs) = (self.stage.after(steps), Jobs::default());
        let mut left = u128::from(stage.made);
        if left > 0 {
            jobs.stack.extend(Job::all_discs(stage.task()));
        }
        while left > 0 {
            let job = jobs.stack.pop()?;
            if job.as_move().is_some() || job.length() < left {
                left -= job.length();
                jobs.popped = Some(job);
            } else {
                jobs.stack.extend(job.split().map(|(_, part)| part));
            }
        }
        Some(Self { stage, memory: jobs })
    }
}
