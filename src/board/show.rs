//! What the board looks like now, in pictures and in words.

use super::Board;
use crate::grid::Cell;
use crate::panel::{Body, Entry, Frame, Panel, Tone};
use crate::puzzle::{Control, Mode};
use crate::scene::{Scene, View};
use crate::text::{Phrase, Text};
use crate::trace::{Status, Timeline};

impl Board {
    /// The board as the chosen algorithm, or the player, has left it.
    pub fn scene(&self, view: &View) -> Scene {
        self.scene_of(0, view)
    }

    /// The board of one of [`Self::algorithms_shown`].
    pub fn scene_of(&self, index: usize, view: &View) -> Scene {
        if let Some(scene) = self.tree_scene(index, view) {
            return scene;
        }
        let mut scene = match self.timeline_of(index) {
            Some(timeline) => timeline.scene(view),
            None => self.puzzle.draw(&self.context(), view),
        };
        self.draw_verdict(&mut scene);
        scene
    }

    /// What one of [`Self::algorithms_shown`] has just done, or why it cannot run.
    pub fn sentence_of(&self, index: usize) -> Text {
        match (self.timeline_of(index), self.timelines.refusal(index)) {
            (Some(timeline), _) => timeline.sentence(),
            (None, Some(error)) => error.text(),
            (None, None) => self.puzzle.frame(&self.context()).sentence,
        }
    }

    /// What has just happened, and why.
    pub fn sentence(&self) -> Text {
        if self.mode != Mode::Compare {
            return self.sentence_of(0);
        }
        let said = self.algorithms_shown().into_iter().enumerate().map(|(index, about)| {
            text!("{name}: {said}", name = about.title, said = self.sentence_of(index))
        });
        said.fold(Text::default(), Text::then)
    }

    /// Everything beside the board.
    pub fn frame(&self) -> Frame {
        let mut frame = match self.timeline() {
            _ if self.mode.is_by_hand() => self.puzzle.frame(&self.context()),
            _ if self.mode == Mode::Compare => Frame {
                sentence: self.sentence(),
                panels: vec![self.comparison()],
                counters: Vec::new(),
            },
            Some(timeline) => {
                let mut frame = timeline.frame();
                for panel in &mut frame.panels {
                    if let Some(program) = self.program_for(panel) {
                        panel.body = program;
                    }
                }
                self.add_tree_panel(timeline, &mut frame);
                let note = Body::Prose { paragraphs: vec![self.algorithms_shown()[0].note.into()] };
                frame.panels.push(Panel::new("note", text!("The idea"), note).folded());
                frame.panels.splice(..0, self.verdict_panel());
                frame
            }
            None => Frame { sentence: self.sentence(), ..Frame::default() },
        };
        self.frame_for_practice(&mut frame);
        frame
    }

    /// A column for each algorithm, and a row for each figure that any of them gives.
    fn comparison(&self) -> Panel {
        const STEPS: Phrase = phrase!("steps");
        const RESULT: Phrase = phrase!("result");
        let timelines: Vec<Option<&Timeline>> =
            (0..=self.rivals.len()).map(|index| self.timelines.get(index)).collect();
        let row = |label: Phrase, cell: &dyn Fn(usize) -> Option<Entry>| {
            let cells =
                (0..timelines.len()).map(|index| cell(index).unwrap_or_else(|| Entry::new('–')));
            std::iter::once(Entry::new(label)).chain(cells).collect::<Vec<_>>()
        };
        let mut rows = vec![
            row(RESULT, &|index| Some(outcome_entry(timelines[index]?.outcome()))),
            row(STEPS, &|index| Some(Entry::new(timelines[index]?.position().step))),
        ];
        let summaries: Vec<_> =
            timelines.iter().map(|it| it.map(Timeline::summary).unwrap_or_default()).collect();
        let mut labels = vec![STEPS, RESULT];
        for label in summaries.iter().flatten().map(|counter| counter.label) {
            if !labels.contains(&label) {
                labels.push(label);
                rows.push(row(label, &|index| {
                    Some(Entry::new(
                        &summaries[index].iter().find(|counter| counter.label == label)?.value,
                    ))
                }));
            }
        }
        let names = self.algorithms_shown().into_iter().map(|about| Text::of(about.title));
        let head = std::iter::once(text!("algorithm")).chain(names).collect();
        Panel::new("compare", text!("Side by side"), Body::Table { head, rows })
    }

    /// What is on `cell`, for someone who cannot see the board. Of a tree, the node in focus.
    pub fn describe_cell(&self, cell: Cell) -> Text {
        match self.timeline() {
            Some(timeline) => self.describe_node().unwrap_or_else(|| timeline.describe(cell)),
            None => self.puzzle.describe(cell),
        }
    }

    /// The puzzle's tools and options in this mode.
    pub fn controls(&self) -> Vec<Control> {
        let mut controls = self.puzzle.controls(&self.context());
        controls.retain(|control| match self.exercise() {
            Some(_) => self.is_solving() && self.practice.permits(control),
            None => self.mode != Mode::Predict || self.has_option(control.id),
        });
        controls.splice(..0, self.view_control());
        controls
    }
}

fn outcome_entry(outcome: Option<Status>) -> Entry {
    match outcome {
        None => Entry::new(phrase!("running")).tone(Tone::Muted),
        Some(Status::Solved) => Entry::new(phrase!("solved")).tone(Tone::Good),
        Some(Status::Impossible) => Entry::new(phrase!("impossible")),
        Some(Status::GaveUp) => Entry::new(phrase!("gave up")),
    }
}
