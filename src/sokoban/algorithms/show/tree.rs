//! The tree of a search over pushes, with a small board for each position.

use crate::scene::{Role, Scene, View};
use crate::sokoban::algorithms::support::search::{Search, Step};
use crate::sokoban::algorithms::support::tree::{Fate, Push};
use crate::sokoban::{Position, view};
use crate::text::Text;
use crate::trace::Algorithm;
use crate::tree::{Grows, Growth, Look, Rank, State, Style};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Note {
    push: Option<Push>,
    fate: Fate,
    g: u32,
    state: State,
}

impl<F> Search<F> {
    fn position_after(&self, path: &[Note]) -> Position {
        let pushed = |position: Position, (from, way): Push| {
            let moved = |&cell| if cell == from { from.toward(way) } else { cell };
            Position::new(from, position.boxes().iter().map(moved))
        };
        path.iter().filter_map(|note| note.push).fold(self.tree.space.start.clone(), pushed)
    }
}

impl<F> Grows for Search<F>
where
    Self: Algorithm<Step = Step>,
{
    type Note = Note;
    const STYLE: &'static Style = &Style {
        title: phrase!("Search tree"),
        hint: phrase!("g: pushes made"),
        states: &[State::Waiting, State::Visited, State::Dropped, State::Goal],
        rank: Rank::Folded,
        has_thumbnails: true,
    };

    fn plant(&self, tree: &mut Growth<Note>) {
        let fate = Fate::Kept(1, self.tree.nodes[0].h);
        let root = tree.add(None, Note { push: None, fate, g: 0, state: State::Waiting });
        tree.keys.insert(1, root as u32);
        tree.visit(root);
    }

    fn grow(&self, &step: &Step, tree: &mut Growth<Note>) {
        let Step::Take(number) = step else { return self.plant(tree) };
        let node = tree.keys.remove(&number).expect("only a waiting position is taken") as usize;
        let state = if self.tree.is_solved() { State::Goal } else { State::Visited };
        tree.change(node, |note| note.state = state);
        tree.visit(node);
        for &(push, fate) in &self.tree.offers {
            let state =
                if matches!(fate, Fate::Kept(..)) { State::Waiting } else { State::Dropped };
            let child = tree
                .add(Some(node), Note { push: Some(push), fate, g: tree.note(node).g + 1, state });
            if let Fate::Kept(number, _) = fate {
                tree.keys.insert(number, child as u32);
            }
        }
    }

    fn look(&self, &Note { push, fate, g, state }: &Note) -> Look {
        let push = push.map(super::search::push_name).unwrap_or_default();
        let (name, value, detail) = match fate {
            Fate::Kept(number, f) if self.tree.space.informed => {
                (format!("#{number}"), format!("f {f}"), Text::of(format!("g {g} h {}", f - g)))
            }
            Fate::Kept(number, _) => (format!("#{number}"), format!("g {g}"), Text::default()),
            Fate::Pruned(rule) => (push, String::new(), rule.label().into()),
            Fate::Circular => (push, String::new(), text!("a circle")),
            Fate::Cut(f) => (push, format!("f {f}"), text!("> bound")),
        };
        Look { name, value, detail, state, ..Look::default() }
    }

    fn position(&self, path: &[Note], view: &View) -> Option<Scene> {
        let (level, position) = (&self.tree.space.level, self.position_after(path));
        let mut scene = view::ground(level, &position, &|_| Role::Floor, view);
        view::standing_pieces(&mut scene, level, &position);
        Some(scene)
    }

    fn thumbnail(&self, path: &[Note]) -> Option<Scene> {
        Some(view::thumbnail(&self.tree.space.level, &self.position_after(path)))
    }
}
