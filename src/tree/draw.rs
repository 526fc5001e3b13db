//! A tree as a scene. Its nodes are links.

use super::fold::{self, Room, Slot};
use super::node::{Card, Pen, SHORT, TALLEST, THUMBNAIL, WIDEST, width_of};
use super::{Id, Look, State, Tree, Viewer, actions, layout, lineage};
use crate::scene::{Anchor, Area, Point, Role, Scene, View};
use crate::text::Text;
use crate::trace::Position;

/// On the main stage, a tree of more nodes than this folds by itself.
const MOST_NODES: usize = 400;
/// The least room between two levels of cards, in pixels.
const GAP: f32 = 16.0;
const KEY_LINE: f32 = 16.0;
/// The side of the board that is shown beside a node that is pointed at.
const PREVIEW: f32 = 170.0;

/// A tree at one place in its run.
pub(crate) struct Picture<'a> {
    pub tree: &'a dyn Tree,
    pub at: Position,
    pub viewer: &'a Viewer,
    /// Which of the algorithms in Compare it is.
    pub index: usize,
    /// Whether it stands beside the board, where it cannot be zoomed.
    pub is_panel: bool,
    /// Whether it has a button that puts it on the main stage.
    pub can_swap: bool,
}

/// A slot's node, once it has been made.
struct Drawn {
    look: Look,
    card: Card,
}

impl Picture<'_> {
    pub fn draw(&self, view: &View) -> Scene {
        let style = self.tree.style();
        let card_height = TALLEST + if style.has_thumbnails { THUMBNAIL } else { 0.0 };
        let least_height = if self.is_panel { SHORT + 12.0 } else { 0.8 * card_height + GAP };
        let key_height = KEY_LINE * if self.is_panel { 1.0 } else { 2.0 } + 6.0;
        let room = Room {
            whole: if self.is_panel || style.has_thumbnails { 0 } else { MOST_NODES },
            columns: ((view.width / if style.has_thumbnails { 60.0 } else { 38.0 }) as usize)
                .max(4),
            levels: (((view.height - key_height) / least_height) as usize).max(3),
        };
        let slots = fold::slots(self.tree, self.at, self.viewer, room);
        let mut rows = slots.iter().map(|slot| slot.row + 1).max().unwrap_or(1);
        let is_whole =
            slots.iter().all(|slot| slot.hidden.is_none()) && self.tree.depth(slots[0].id) == 0;
        if !is_whole {
            let below_top = self.tree.levels(self.at) - self.tree.depth(slots[0].id);
            rows = rows.max(room.levels.min(below_top));
        }
        let leaves = slots.iter().filter(|slot| slot.children.is_empty()).count();
        let spare_width = view.width / (56.0 * leaves as f32 + 40.0);
        let spare_height = view.height / (rows as f32 * (card_height + 3.0 * GAP) + key_height);
        let magnified = if is_whole { spare_width.min(spare_height).clamp(1.0, 1.35) } else { 1.0 };

        // Zooming stretches the levels only until their cards fit.
        let zoom = view.zoom() / magnified;
        let wanted = rows as f32 * (card_height + GAP) + key_height;
        let size = Point::new(
            view.width * zoom,
            wanted.max(view.height / magnified).min(view.height * zoom),
        );
        let area = Area::new(0.0, 0.0, view.width, size.y / zoom);
        let mut pen = Pen { scene: Scene::new(self.title(), area, view), pixel: 1.0 / zoom };
        let Area { x, y, width, height } = pen.scene.window();
        let window = Area::new(x * zoom, y * zoom, width * zoom, height * zoom);

        let looks: Vec<_> = slots.iter().map(|slot| self.tree.look(slot.id, self.at)).collect();
        let has_levels = looks.iter().flatten().any(|look| !look.level.is_empty());
        let left = if has_levels && view.width >= 480.0 { 36.0 } else { 2.0 };
        let top = if self.tree.parent(slots[0].id).is_some() { 20.0 } else { 6.0 };
        let frame = Area::new(left, top, size.x - left - 2.0, size.y - top - key_height);
        let rooms = rooms(&slots, rows, frame, card_height);
        let fit = |(look, room): (Option<Look>, Area)| {
            let card = Card::new(look.as_ref()?, room, style.has_thumbnails, view.lang);
            Some(Drawn { look: look?, card })
        };
        let mut drawn: Vec<Option<Drawn>> = looks.into_iter().zip(rooms).map(fit).collect();

        self.edges(&mut pen, &slots, &mut drawn);
        name_levels(&mut pen, &slots, &drawn, window.x);
        let pointed =
            slots.iter().zip(&drawn).find(|(slot, _)| Some(slot.id) == self.viewer.pointed);
        let pointed = pointed.and_then(|(slot, drawn)| Some((slot.id, drawn.as_ref()?.card.area)));
        for (slot, drawn) in slots.iter().zip(drawn) {
            drawn.into_iter().for_each(|drawn| self.node(&mut pen, slot, drawn, window));
        }
        self.key(&mut pen, window, key_height);
        if self.can_swap {
            Self::swap_button(&mut pen, window, key_height);
        }
        if let Some((node, beside)) = pointed.filter(|_| !self.is_panel) {
            self.preview(&mut pen, node, beside, window);
        }
        pen.scene
    }

    fn title(&self) -> Text {
        let current = self.tree.look(self.tree.current(self.at), self.at).unwrap_or_default();
        text!("{title}, at {node}.", title = self.tree.style().title, node = current.words())
    }

    fn link(&self, pen: &mut Pen, area: Area, action: &'static str, node: Id, label: Text) {
        pen.scene.add_link(pen.area(area), action, format!("{}/{node}", self.index), label);
    }

    /// Also hands the state of a dropped node down to all below it.
    fn edges(&self, pen: &mut Pen, slots: &[Slot], drawn: &mut [Option<Drawn>]) {
        let (current, top) = (self.tree.current(self.at), self.tree.depth(slots[0].id));
        let levels = (self.tree.depth(current) + 1).saturating_sub(top);
        let way: Vec<Id> = lineage(self.tree, current).take(levels).collect();
        for (index, slot) in slots.iter().enumerate() {
            let Some(Drawn { look, card }) = &drawn[index] else { continue };
            let (from, best, is_dropped) = (card.bottom(), look.best, look.state == State::Dropped);
            for &child in &slot.children {
                let Some(Drawn { look, card }) = &mut drawn[child] else { continue };
                let (to, Slot { id, row, rank, .. }) = (card.top(), &slots[child]);
                let is_on_way = way.len().checked_sub(row + 1).is_some_and(|up| way[up] == *id);
                let is_cut = look.state == State::Dropped;
                match look.state {
                    _ if is_dropped => look.state = State::Dropped,
                    State::Untried if is_on_way => look.state = State::Visited,
                    _ => {}
                }
                pen.scene.add(match look.state {
                    _ if is_on_way => pen.line(from, to, 3.5, Role::Path),
                    State::Dropped => pen.line(from, to, 1.3, Role::Dead).dashed(),
                    State::Untried => pen.line(from, to, 1.2, Role::Line),
                    _ if best == Some(*rank) => pen.line(from, to, 2.6, Role::Goal),
                    _ => pen.line(from, to, 1.0, Role::Muted),
                });
                if is_cut && card.area.width >= 8.0 {
                    let near_end = to.shifted(0.35 * (from.x - to.x), 0.35 * (from.y - to.y));
                    pen.cross(near_end, (card.area.width / 4.0).min(4.0));
                }
            }
        }
    }

    fn node(&self, pen: &mut Pen, slot: &Slot, Drawn { look, card }: Drawn, window: Area) {
        let (node, area, top, bottom) = (slot.id, card.area, card.top(), card.bottom());
        let target = |at| Area::around(at, 24.0, 20.0);
        if slot.is_stub {
            pen.knob(top.shifted(0.0, 6.0), "…");
            return self.link(
                pen,
                target(top.shifted(0.0, 6.0)),
                actions::SHOW,
                node,
                text!("More branches"),
            );
        }
        self.link(pen, area.grown(3.0), actions::GO, node, look.words());
        let reach = Area::around(
            window.centre(),
            window.width + 2.0 * WIDEST,
            window.height + 4.0 * WIDEST,
        );
        if !reach.contains(top) {
            return;
        }
        let thumbnail = card.thumbnail.and_then(|_| self.tree.thumbnail(node));
        pen.card(card, look.state, node == self.tree.current(self.at), thumbnail);
        if look.number.is_some_and(|number| self.viewer.marked.contains(&number)) {
            pen.cross(area.centre(), area.width.min(area.height) * 0.45);
        }
        let is_chosen = [self.viewer.focus, self.viewer.pointed].contains(&Some(node));
        if is_chosen {
            pen.scene.add(pen.plate(area.grown(3.5), Role::Clear, 2.0, Role::Ink));
        }
        if let Some(parent) = self.tree.parent(node).filter(|_| slot.row == 0) {
            let at = top.shifted(0.0, -10.0);
            pen.knob(at, "↑");
            let label = text!("{n} more {n|level|levels} above", n = self.tree.depth(node));
            self.link(pen, target(at), actions::SHOW, parent, label);
        }
        let (at, has_children) = (bottom.shifted(0.0, 6.0), !slot.children.is_empty());
        if slot.hidden.is_some_and(|child| self.tree.look(child, self.at).is_some()) {
            pen.knob(at, "+");
            self.link(pen, target(at.shifted(0.0, 4.0)), actions::UNFOLD, node, text!("Unfold"));
        } else if is_chosen && has_children {
            pen.knob(at, "−");
            self.link(pen, target(at.shifted(0.0, 4.0)), actions::FOLD, node, text!("Fold"));
        }
    }

    /// Along the foot of the window: what the outlines mean, and how to read a node.
    fn key(&self, pen: &mut Pen, window: Area, height: f32) {
        let (style, lang) = (self.tree.style(), pen.scene.lang());
        let foot = Area { y: window.y + window.height - height + 4.0, height, ..window };
        pen.scene.add(pen.plate(foot, Role::Paper, 0.0, Role::Clear));
        let states = style.states.iter().map(|&state| (Some(state), state.label()));
        let entries: Vec<_> =
            std::iter::once((None, phrase!("now" in "tree"))).chain(states).collect();
        let widths = entries.iter().map(|(_, words)| 2.4 + width_of(words.get(lang)));
        let size = ((window.width - 8.0) / widths.clone().sum::<f32>()).min(11.0);
        let (mut x, y) =
            (foot.centre().x - size * widths.clone().sum::<f32>() / 2.0, foot.y + KEY_LINE / 2.0);
        for ((state, words), width) in entries.iter().zip(widths) {
            let swatch = Area::around(Point::new(x + size, y), size * 1.2, size);
            pen.outline(swatch, state.unwrap_or_default(), state.is_none());
            let label =
                pen.label(Point::new(x + 2.0 * size, y), size, words.get(lang).into(), Role::Muted);
            pen.scene.add(label.anchor(Anchor::Start));
            x += size * width;
        }
        let pointed = self.viewer.pointed.and_then(|node| self.tree.look(node, self.at));
        let (caption, y) = match self.tree.limit().filter(|&limit| limit < self.at.step) {
            Some(limit) => {
                let y = if self.is_panel { y - KEY_LINE } else { y + KEY_LINE };
                (text!("The tree is too large to follow after step {limit}.", limit), y)
            }
            None if self.is_panel => return,
            None => (pointed.map_or(style.hint.into(), |look| look.words()), y + KEY_LINE),
        };
        let caption = caption.get(lang);
        let size = ((window.width - 8.0) / width_of(&caption)).min(12.0);
        pen.scene.add(pen.label(Point::new(foot.centre().x, y), size, caption, Role::Ink));
    }

    fn swap_button(pen: &mut Pen, window: Area, key_height: f32) {
        let at = Point::new(
            window.x + window.width - 14.0,
            window.y + window.height - key_height - 10.0,
        );
        let area = Area::around(at, 24.0, 24.0);
        pen.scene.add(pen.plate(area, Role::Paper, 1.0, Role::Muted));
        pen.scene.add(pen.label(at, 15.0, "↖".into(), Role::Ink));
        pen.scene.add_link(
            pen.area(area),
            "view",
            "tree".into(),
            text!("Put the tree on the main stage"),
        );
    }

    /// The position of `node`, in the top corner that is further from it.
    fn preview(&self, pen: &mut Pen, node: Id, beside: Area, window: Area) {
        let side = PREVIEW.min(0.4 * window.width);
        let position = self.tree.position(node, &View::new(pen.scene.lang(), side, side));
        let Some(position) = position.filter(Scene::is_small) else { return };
        let is_left = beside.centre().x > window.centre().x;
        let x = window.x + if is_left { 6.0 } else { window.width - side - 6.0 };
        let area = Area::new(x, window.y + 6.0, side, side);
        pen.scene.add(pen.plate(area.grown(4.0), Role::Paper, 1.0, Role::Line));
        pen.scene.inset(&position, pen.area(area));
    }
}

/// The room that each slot has for its card. All on one level get the same width.
fn rooms(slots: &[Slot], rows: usize, frame: Area, card_height: f32) -> Vec<Area> {
    let columns = layout::columns(slots);
    let span = columns.iter().copied().fold(0.0, f32::max);
    let across = (frame.width / (span + 1.0)).min(1.4 * WIDEST);
    let down = (frame.height / rows as f32).min(card_height + 4.0 * GAP);
    let mut levels = vec![Vec::new(); rows];
    for (slot, column) in slots.iter().zip(&columns) {
        levels[slot.row].push(frame.centre().x + across * (column - span / 2.0));
    }
    let width = |level: &mut Vec<f32>| {
        level.sort_by(f32::total_cmp);
        let gaps = level.windows(2).map(|pair| pair[1] - pair[0]);
        let edges = level.iter().map(|x| 2.0 * (x - frame.x).min(frame.x + frame.width - x));
        let least = gaps.chain(edges).fold(f32::MAX, f32::min);
        (least - (least / 6.0).min(4.0)).min(WIDEST)
    };
    let widths: Vec<f32> = levels.iter_mut().map(width).collect();
    let height = down - (down / 4.0).min(GAP);
    let top = frame.y + (frame.height - down * rows as f32 + (down - card_height).max(0.0)) / 2.0;
    let room = |(slot, column): (&Slot, &f32)| {
        let (x, width) = (frame.centre().x + across * (column - span / 2.0), widths[slot.row]);
        Area::new(x - width / 2.0, top + down * slot.row as f32, width, height)
    };
    slots.iter().zip(&columns).map(room).collect()
}

/// Writes `MAX` or `MIN` at the left of each level, unless a node stands there.
fn name_levels(pen: &mut Pen, slots: &[Slot], drawn: &[Option<Drawn>], left: f32) {
    let mut levels: Vec<Vec<&Drawn>> = Vec::new();
    for (slot, drawn) in slots.iter().zip(drawn) {
        levels.resize_with(levels.len().max(slot.row + 1), Vec::new);
        levels[slot.row].extend(drawn);
    }
    for level in levels {
        let is_in_the_way =
            |it: &&Drawn| (left - it.card.area.width..left + 32.0).contains(&it.card.area.x);
        let named = level.iter().find(|drawn| !drawn.look.level.is_empty());
        if let Some(Drawn { look, card }) = named.filter(|_| !level.iter().any(is_in_the_way)) {
            let at = Point::new(left + 3.0, card.area.y + 6.0);
            let label = pen.label(at, 11.0, look.level.into(), Role::Muted);
            pen.scene.add(label.anchor(Anchor::Start).bold());
        }
    }
}
