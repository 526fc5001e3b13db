//! Algorithms that run one visible step at a time, and the timeline that reaches any step.

mod checkpoints;
mod machine;
mod question;
mod record;
mod show;
mod timeline;

use serde::Serialize;

use crate::text::Phrase;

pub use machine::{Run, Trace};
pub use question::{Form, Question};
pub use record::{Field, Record, TraceStep};
pub use show::{Moment, Show};
pub use timeline::{Position, Timeline};

/// How a run or a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// It did what it set out to do.
    Solved,
    /// It proved that there is no solution.
    Impossible,
    /// It stopped without an answer: out of time, memory or steps.
    GaveUp,
}

impl Status {
    /// `solved`, `impossible` or `gave-up`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Impossible => "impossible",
            Self::GaveUp => "gave-up",
        }
    }
}

/// What one call of [`Algorithm::step`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress<S> {
    /// It made one visible change.
    Step(S),
    /// The run is over. This is not a step: the last step shows what this call left behind.
    Done(Status),
}

/// The lines of an algorithm's pseudocode. [`pseudocode!`](crate::pseudocode!) implements it.
pub trait Pseudocode: Copy + 'static {
    /// Every line, indented with spaces, with its keywords in `[[…]]`.
    const CODE: &'static [Phrase];
    /// The name of each line, by which a real program says what it does there.
    const NAMES: &'static [&'static str] = &[];
    /// The place of this line in [`Self::CODE`].
    fn index(self) -> usize;
}

/// Declares an algorithm's pseudocode as an enum with a variant for each line. Another crate,
/// whose lines are not in the catalogue, gives the Chinese after the English.
#[macro_export]
macro_rules! pseudocode {
    (@phrase $en:literal, $zh:literal) => { $crate::text::Phrase($en, $zh) };
    (@phrase $en:literal) => { $crate::phrase!($en) };
    ($visibility:vis enum $name:ident { $($line:ident => $en:literal $(, $zh:literal)?;)+ }) => {
        /// A line of the pseudocode.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(clippy::enum_variant_names, reason = "pseudocode may speak of lines")]
        $visibility enum $name {
            $(
                #[doc = concat!("`", $en, "`")]
                $(
                    #[doc = concat!("`", $zh, "`")]
                    #[allow(dead_code, reason = "another crate may list a line that never runs")]
                )?
                $line,
            )+
        }

        impl $crate::trace::Pseudocode for $name {
            const CODE: &'static [$crate::text::Phrase] =
                &[$($crate::pseudocode!(@phrase $en $(, $zh)?),)+];
            const NAMES: &'static [&'static str] = &[$(stringify!($line),)+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}

/// Is told each line of pseudocode just after it has run.
pub trait Probe<A: Algorithm> {
    /// `line` has run and left the algorithm as `state`.
    fn at(&mut self, line: A::Line, state: &A);
}

/// The probe that does nothing, and compiles to nothing.
#[derive(Clone, Copy, Debug)]
pub struct Idle;

impl<A: Algorithm> Probe<A> for Idle {
    #[inline(always)]
    fn at(&mut self, _: A::Line, _: &A) {}
}

/// An algorithm as a plain state that makes one visible step at a time.
///
/// ```
/// use stepboard::trace::{Algorithm, Probe, Progress, Status};
///
/// stepboard::pseudocode! {
///     enum Line {
///         Test => "[[while]] n > 0", "[[当]] n > 0";
///         Halve => "  n ← n / 2", "  n ← n / 2";
///     }
/// }
///
/// #[derive(Clone)]
/// struct Halving(u32);
///
/// impl Algorithm for Halving {
///     type Line = Line;
///     type Step = u32;
///
///     fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<u32> {
///         probe.at(Line::Test, self);
///         if self.0 == 0 {
///             return Progress::Done(Status::Solved);
///         }
///         self.0 /= 2;
///         probe.at(Line::Halve, self);
///         Progress::Step(self.0)
///     }
///
///     fn bytes(&self) -> usize {
///         size_of::<Self>()
///     }
/// }
///
/// assert_eq!(Halving(9).steps().collect::<Vec<_>>(), [4, 2, 1, 0]);
/// ```
pub trait Algorithm: Clone + 'static {
    /// Its pseudocode.
    type Line: Pseudocode;
    /// What one step did.
    type Step: Clone;

    /// A timeline gives up after this many steps, unless [`Self::length`] is known.
    const CAP: u64 = 50_000_000;

    /// The line that is lit at step 0: the set-up that made the first state, or the first call.
    const START: Option<Self::Line> = None;

    /// Makes one step, telling `probe` each line as it runs. It is not called again after `Done`.
    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<Self::Step>;

    /// The memory that a clone takes, leaving out what clones share.
    fn bytes(&self) -> usize;

    /// The number of steps in the whole run, if the state at step 0 can tell it without running.
    /// An algorithm that gives one also gives [`Self::jump`].
    fn length(&self) -> Option<u64> {
        None
    }

    /// The state after `steps` steps, worked out from the state at step 0 without making them.
    fn jump(&self, _steps: u64) -> Option<Self> {
        None
    }

    /// Its steps, made as they are asked for.
    fn steps(self) -> Steps<Self> {
        Steps { state: self, status: None }
    }
}

/// The lazy iterator over an algorithm's steps.
#[derive(Clone, Debug)]
pub struct Steps<A> {
    state: A,
    status: Option<Status>,
}

impl<A: Algorithm> Steps<A> {
    /// The algorithm after the steps taken so far.
    pub fn state(&self) -> &A {
        &self.state
    }

    /// How the run ended, once it has.
    pub fn status(&self) -> Option<Status> {
        self.status
    }

    /// Runs to the end, or gives up after [`Algorithm::CAP`] more steps.
    pub fn finish(mut self) -> (Status, A) {
        let mut left = A::CAP;
        while self.next().is_some() && left > 0 {
            left -= 1;
        }
        (self.status.unwrap_or(Status::GaveUp), self.state)
    }
}

impl<A: Algorithm> Iterator for Steps<A> {
    type Item = A::Step;

    #[inline]
    fn next(&mut self) -> Option<A::Step> {
        if self.status.is_some() {
            return None;
        }
        match self.state.step(&mut Idle) {
            Progress::Step(step) => Some(step),
            Progress::Done(status) => {
                self.status = Some(status);
                None
            }
        }
    }
}

impl<A: Algorithm> std::iter::FusedIterator for Steps<A> {}
