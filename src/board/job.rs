//! The job that the puzzle wants a worker to be running.

use super::Board;
use crate::Result;
use crate::puzzle::{Change, Input};

#[derive(Default)]
pub(super) struct Jobs {
    request: Option<String>,
    /// Goes up whenever the request changes, so that an old job's reports can be told apart.
    pub id: u32,
    pub has_worker: bool,
}

impl Board {
    /// Promises that every [`Self::job`] will be run. Work that would otherwise hold up an input,
    /// such as generating a level, then becomes a job too, or is left to ticks. A slow personal
    /// board is asked for by [`Self::awaited_student`].
    pub fn use_worker(&mut self) {
        self.jobs.has_worker = true;
        self.refresh_job();
    }

    /// The job that should be running for [`Kind::work`](crate::puzzle::Kind::work): its id and
    /// its request.
    pub fn job(&self) -> Option<(u32, &str)> {
        self.jobs.request.as_deref().map(|request| (self.jobs.id, request))
    }

    /// Delivers a job's report, or with `None` its end. An old job's is dropped.
    pub fn report(&mut self, job: u32, report: Option<&str>) -> Result<Change> {
        if self.job().is_none_or(|(current, _)| current != job) {
            return Ok(Change::Ignored);
        }
        if report.is_none() {
            self.jobs.request = None;
        }
        self.send(&report.map_or(Input::JobEnded, Input::Report))
    }

    pub(super) fn refresh_job(&mut self) {
        let wanted = self.puzzle.job(&self.context());
        if wanted != self.jobs.request {
            self.jobs.request = wanted;
            self.jobs.id += 1;
        }
    }
}
