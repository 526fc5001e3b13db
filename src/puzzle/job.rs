//! Work for a worker. A puzzle gives a request type and a report type, and they travel as JSON.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Result;

/// The least milliseconds between two reports of progress.
const PROGRESS_EVERY: u32 = 200;

/// Takes a job's request, and reports to its host.
pub type Work = fn(&str, &mut dyn Host) -> Result<()>;

/// What a job can ask of the worker it runs in.
pub trait Host {
    /// Milliseconds since the job began.
    fn elapsed(&self) -> u32;

    /// Sends the puzzle an [`Input::Report`](super::Input::Report). A few a second are plenty; the
    /// last is the result.
    fn report(&mut self, report: &str);
}

/// A request for long work. It holds all that the work needs, the position included.
pub(crate) trait Job: Serialize + DeserializeOwned {
    type Report: Serialize + DeserializeOwned;

    /// Does the work. It need not look for a signal to stop: its worker is ended.
    fn run(self, worker: &mut Worker<Self::Report>) -> Result<()>;

    /// For [`Puzzle::job`](super::Puzzle::job).
    fn request(&self) -> String {
        write(self)
    }

    /// For [`Kind::work`](super::Kind::work).
    fn work(request: &str, host: &mut dyn Host) -> Result<()> {
        read::<Self>(request)?.run(&mut Worker { host, reported: 0, report: PhantomData })
    }

    /// What an [`Input::Report`](super::Input::Report) says.
    fn report(sent: &str) -> Result<Self::Report> {
        read(sent)
    }
}

/// The host, for a job whose reports are `R`.
pub(crate) struct Worker<'a, R> {
    host: &'a mut dyn Host,
    reported: u32,
    report: PhantomData<R>,
}

impl<R: Serialize> Worker<'_, R> {
    /// Milliseconds since the job began.
    pub fn elapsed(&self) -> u32 {
        self.host.elapsed()
    }

    pub fn report(&mut self, report: &R) {
        self.reported = self.elapsed();
        self.host.report(&write(report));
    }

    /// Whether it has been silent for long enough to report its progress.
    pub fn is_progress_due(&self) -> bool {
        self.elapsed().saturating_sub(self.reported) >= PROGRESS_EVERY
    }
}

fn write(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("requests and reports are plain data")
}

fn read<T: DeserializeOwned>(message: &str) -> Result<T> {
    serde_json::from_str(message).map_err(|cause| {
        error!("A message to or from the solver cannot be read: {cause}", cause = cause.to_string())
    })
}
