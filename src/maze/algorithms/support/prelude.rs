//! The names that every search's file uses.

pub(crate) use super::survey::{Mark, Survey};
pub(crate) use crate::Result;
pub(crate) use crate::grid::Cell;
pub(crate) use crate::maze::algorithms::search::{GROUP, Listing, Promise, Search};
pub(crate) use crate::maze::algorithms::show::search::Judgement;
pub(crate) use crate::maze::rules::moves::Way;
pub(crate) use crate::panel::{Body, Counter, Entry, Layout, Panel, Tone};
pub(crate) use crate::puzzle::About;
pub(crate) use crate::scene::{Role, Scene, View};
pub(crate) use crate::text::{Phrase, Text};
pub(crate) use crate::trace::{Algorithm, Moment, Probe, Progress, Question, Record, Show, Status};
