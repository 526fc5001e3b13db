//! The algorithm's tree on the board: on the main stage or beside it, and what is done to it.

use super::Board;
use crate::grid::Direction;
use crate::panel::{Body, Frame, Panel};
use crate::puzzle::{Change, Control, Form, Input, Menu, Mode};
use crate::scene::{Scene, View};
use crate::text::{self, Text};
use crate::trace::{self, Position, Timeline};
use crate::tree::{Id, Picture, Rank, Tree, Viewer, actions};

/// The option that chooses what the main stage shows.
pub(super) const VIEW_OPTION: &str = "view";

/// Whether it is the tree.
pub(super) const VIEWS: Menu<bool> =
    Menu(&[(false, "board", phrase!("Board" in "view")), (true, "tree", phrase!("Tree"))]);

/// A viewer for each algorithm that Compare can show.
pub(super) type Viewers = [Viewer; 4];

impl Board {
    fn rank(&self, index: usize) -> Option<Rank> {
        self.timeline_of(index)?.tree_style().map(|style| style.rank)
    }

    /// In Predict the board stays, since answers are picked on it and a tree could give them away.
    fn is_tree_staged(&self, index: usize) -> bool {
        let is_wanted =
            self.look.get(VIEW_OPTION).is_some_and(|view| view.eq_ignore_ascii_case("tree"));
        self.rank(index)
            .is_some_and(|rank| rank == Rank::Alone || (is_wanted && self.mode != Mode::Predict))
    }

    /// Whether the first canvas shows a tree, which the keyboard's cursor then walks.
    pub(crate) fn shows_tree(&self) -> bool {
        self.is_tree_staged(0)
    }

    fn with_tree<T>(
        &self,
        index: usize,
        look: impl FnOnce(&dyn Tree, Position) -> Option<T>,
    ) -> Option<T> {
        let timeline = self.timeline_of(index)?;
        look(&*timeline.tree()?, timeline.position())
    }

    fn draw_tree(&self, index: usize, is_panel: bool, view: &View) -> Option<Scene> {
        let viewer = self.viewers.get(index)?;
        let can_swap = is_panel && self.mode != Mode::Predict;
        self.with_tree(index, |tree, at| {
            Some(Picture { tree, at, viewer, index, is_panel, can_swap }.draw(view))
        })
    }

    /// What takes the board's place: the tree, or the position of the node pointed at beside it.
    pub(super) fn tree_scene(&self, index: usize, view: &View) -> Option<Scene> {
        if self.is_tree_staged(index) {
            return self.draw_tree(index, false, view);
        }
        let pointed = self.viewers.get(index)?.pointed?;
        self.with_tree(index, |tree, _| tree.position(pointed, view))
    }

    /// Adds whichever of the tree and the board is not on the stage.
    pub(super) fn add_tree_panel(&self, timeline: &Timeline, frame: &mut Frame) {
        let Some(style) = timeline.tree_style().filter(|style| style.rank != Rank::Alone) else {
            return;
        };
        let view = View::new(text::spoken(), 360.0, 200.0);
        let panel = if self.shows_tree() {
            let board = Some(timeline.scene(&view)).filter(Scene::is_small);
            board.map(|board| Panel::new("board", text!("Board" in "view"), Body::picture(board)))
        } else {
            self.draw_tree(0, true, &view).map(|tree| {
                let panel = Panel::new("tree", style.title.into(), Body::picture(tree))
                    .hint(style.hint.into());
                if style.rank == Rank::Folded { panel.folded() } else { panel }
            })
        };
        // The pseudocode is first.
        let place = frame.panels.len().min(if style.rank == Rank::First { 1 } else { 2 });
        frame.panels.splice(place..place, panel);
    }

    pub(super) fn view_control(&self) -> Option<Control> {
        let has_both = (0..=self.rivals.len())
            .any(|index| self.rank(index).is_some_and(|rank| rank != Rank::Alone));
        let widget = VIEWS.widget(&(0..=self.rivals.len()).any(|index| self.is_tree_staged(index)));
        let control = Control::new(VIEW_OPTION, text!("Show" in "view"), widget);
        (has_both && self.mode != Mode::Predict).then_some(control)
    }

    pub(super) fn describe_node(&self) -> Option<Text> {
        self.shows_tree()
            .then(|| self.with_tree(0, |tree, at| Some(self.viewers[0].describe(tree, at))))?
    }

    /// The words for the node that is pointed at.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn pointed_node(&self, index: usize) -> Option<Text> {
        let node = self.viewers.get(index)?.pointed?;
        self.with_tree(index, |tree, at| Some(tree.look(node, at)?.words()))
    }

    /// The node in focus, as the value of an action.
    pub(crate) fn focused_node(&self) -> Option<String> {
        self.viewers[0].focus.map(|node| format!("0/{node}"))
    }

    /// The numbers of the nodes that are marked as an answer.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn marked_nodes(&self) -> impl Iterator<Item = usize> {
        self.viewers[0].marked.iter().copied()
    }

    /// Lets the pictures follow the algorithm again.
    pub(super) fn release_trees(&mut self) {
        for viewer in &mut self.viewers {
            (viewer.focus, viewer.pointed) = (None, None);
            viewer.marked.clear();
        }
    }

    /// Acts on `input` if it is meant for a tree.
    pub(super) fn handle_for_tree(&mut self, input: &Input) -> Option<Change> {
        let before = (self.viewers.clone(), self.target());
        match *input {
            _ if self.mode.is_by_hand() => return None,
            Input::Key("f") if self.shows_tree() => {
                let node = self.viewers[0].focus?;
                self.viewers[0]
                    .is_open
                    .entry(node)
                    .and_modify(|is_open| *is_open ^= true)
                    .or_insert(false);
            }
            Input::Action { id: actions::WALK, value } => {
                let (way, mut viewer) = (
                    value.chars().next().and_then(Direction::from_letter),
                    self.viewers[0].clone(),
                );
                self.viewers[0] = self.with_tree(0, |tree, at| {
                    viewer.walk(tree, at, way);
                    Some(viewer)
                })?;
            }
            Input::Action { id: actions::POINT, value: "" } => {
                self.viewers.iter_mut().for_each(|viewer| viewer.pointed = None);
            }
            Input::Action { id: actions::GO, value: "" } => {
                return self.handle_for_tree(&Input::Action {
                    id: actions::GO,
                    value: &self.focused_node()?,
                });
            }
            Input::Action { id, value } if id.starts_with("tree-") => {
                let (index, node) = actions::target(value)?;
                self.act_on_node(id, index, node)?;
            }
            _ => return None,
        }
        let is_same = before == (self.viewers.clone(), self.target());
        Some(if is_same { Change::Ignored } else { Change::Shown })
    }

    fn act_on_node(&mut self, action: &str, index: usize, node: Id) -> Option<()> {
        self.viewers.get(index)?;
        let (look, place) =
            self.with_tree(index, |tree, at| Some((tree.look(node, at)?, tree.place(node))))?;
        let question = self.quiz().and_then(|quiz| quiz.question());
        let is_marking = question.is_some_and(|it| matches!(it.form, trace::Form::Leaves(_)));
        if action == actions::GO && self.mode != Mode::Predict {
            self.aim(place);
        }
        let viewer = &mut self.viewers[index];
        match (action, look.number) {
            (actions::POINT, _) => {
                viewer.pointed = Some(node);
                return Some(());
            }
            (actions::FOLD | actions::UNFOLD, _) => {
                viewer.is_open.insert(node, action == actions::UNFOLD);
            }
            (actions::GO, Some(number)) if is_marking => {
                viewer.marked = &viewer.marked ^ &[number].into()
            }
            _ => {}
        }
        viewer.focus = Some(node);
        Some(())
    }
}
