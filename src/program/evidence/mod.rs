//! What a run did to its data, with no puzzle in mind: what went into and out of each container,
//! what was written to each grid, and who called whom.

mod layer;
mod parts;
mod shape;
mod survey;
mod track;

use super::flow::Flow;
use super::memory::Memory;
use super::recording::Recording;
use survey::Survey;

pub(super) use layer::{Layer, Spot};
pub(super) use parts::Parts;
pub(super) use survey::Call;
pub(super) use track::{End, Holder, Item, Track};

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Evidence {
    /// A worker sends neither of these, which are quickly had again.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub recording: Recording,
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub flow: Flow,
    pub calls: Vec<Call>,
    pub tracks: Vec<Track>,
    pub layers: Vec<Layer>,
    /// Whether it marks in three dimensions, as a search over more than cells does.
    pub has_deep_marks: bool,
    /// The tick that made its table of directions.
    pub directions: Option<usize>,
}

impl Evidence {
    /// What a worker has sent, made whole.
    #[cfg(target_arch = "wasm32")]
    pub fn rejoined(self, recording: Recording) -> Self {
        Self { flow: Flow::of(&recording), recording, ..self }
    }

    /// One pass finds the structures, and a second follows them.
    pub fn gather(recording: Recording) -> Self {
        let survey = Survey::of(&recording);
        let mut tracks = shape::followers(&survey);
        let mut layers = layer::followers(&survey);
        let mut memory = Memory::new();
        for tick in 0..recording.ticks.len() {
            memory.run(&recording, tick);
            let touched = survey.touched(tick);
            tracks.iter_mut().for_each(|track| track.follow(&recording, &memory, tick, &touched));
            layers.iter_mut().for_each(|layer| layer.follow(&recording, &memory, tick, &touched));
        }
        let layers: Vec<Layer> = layers.into_iter().map(|follower| follower.layer).collect();
        let mut tracks: Vec<Track> = tracks.into_iter().map(|follower| follower.track).collect();
        tracks.extend(track::of_recursions(&survey));
        tracks.extend(track::of_walkers(&survey));
        tracks.extend(layers.iter().flat_map(|layer| track::of_writes(&recording, layer)));
        let directions = survey.directions();
        let Survey { calls, has_deep_marks, .. } = survey;
        let flow = Flow::of(&recording);
        Self { recording, flow, calls, tracks, layers, has_deep_marks, directions }
    }
}
