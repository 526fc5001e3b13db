//! What stands beside the board in Play.

use super::Gobang;
use crate::gobang::rules::game::Node;
use crate::gobang::rules::shapes;
use crate::gobang::{Rule, Stone, view};
use crate::panel::{Body, Counter, Entry, Frame, Layout, Panel, Tone, WINDOW};
use crate::text::Text;

impl Gobang {
    pub(super) fn play_frame(&self) -> Frame {
        let position = self.game().position();
        let mut panels = self.engine_panels();
        panels.push(self.moves_panel());
        panels.extend(self.variations_panel());
        panels.extend(self.forbidden_panel());
        let evaluation = view::evaluation::panel(&shapes::find(position), Stone::Black);
        panels.push(if self.tools.shows_shapes { evaluation } else { evaluation.folded() });
        let counters = vec![
            Counter::new(phrase!("moves" in "gobang"), self.game().moves().len()),
            Counter::new(phrase!("board"), format!("{0}×{0}", position.size())),
            Counter::new(phrase!("rule"), position.rule()),
        ];
        Frame {
            sentence: self.forbidden_verdict().unwrap_or_else(|| self.sentence()),
            panels,
            counters,
        }
    }

    fn sentence(&self) -> Text {
        let (game, position) = (self.game(), self.game().position());
        let last = game.last_move().map_or_else(Text::default, |cell| {
            text!("{side} played {point}.", side = game.turn().other(), point = position.name(cell))
        });
        match self.pointer.aim {
            _ if game.outcome().is_some() => self.status(),
            _ if self.computer_is_to_move() => last.then(text!("The computer is thinking…")),
            _ if self.is_computers_turn() => last
                .then(text!("The computer waits while you look back. Move now lets it play on."))
                .then(self.hint_sentence()),
            Some(cell) if position.is_vacant(cell) => {
                text!("Tap [[{point}]] again to place the stone.", point = position.name(cell))
            }
            _ => last.then(self.status()).then(self.hint_sentence()),
        }
    }

    pub(super) fn forbidden_verdict(&self) -> Option<Text> {
        self.reason()?.sentences(self.game().position()).into_iter().next()
    }

    pub(super) fn forbidden_panel(&self) -> Option<Panel> {
        let position = self.game().position();
        if position.rule() != Rule::Renju || self.game().outcome().is_some() {
            return None;
        }
        let paragraphs = match (self.reason(), position.forbidden_points()) {
            (Some(reason), _) => reason.sentences(position),
            (None, points) if points.is_empty() => {
                vec![text!("No point is forbidden to Black.")]
            }
            (None, points) => vec![text!(
                "Black may not play {points}. Point at one to see why.",
                points = Text::list(points.iter().map(|&cell| position.name(cell)))
            )],
        };
        Some(Panel::new("forbidden", text!("Forbidden points"), Body::Prose { paragraphs }))
    }

    /// A move that can be clicked to go to it.
    pub(super) fn move_entry(&self, number: usize, node: Node) -> Entry {
        let cell = self.game().tree()[node].cell;
        let entry = Entry::new(format!("{number}. {}", self.game().position().name(cell)));
        entry.cell(cell).action("go", node.to_string())
    }

    fn moves_panel(&self) -> Panel {
        let (game, tree) = (self.game(), self.game().tree());
        let (line, made) = (game.path(game.at_end().cursor()), game.moves().len());
        let first = made.saturating_sub(WINDOW / 2).min(line.len().saturating_sub(WINDOW));
        let entry = |(index, &node): (usize, &Node)| {
            let tone = match index + 1 {
                number if number == made => Tone::Current,
                number if number > made => Tone::Muted,
                _ => Tone::Plain,
            };
            let entry = self.move_entry(index + 1, node).tone(tone);
            match tree[tree[node].parent].children.len() - 1 {
                0 => entry,
                others => entry.detail(format!("+{others}")),
            }
        };
        let entries: Vec<Entry> =
            line.iter().enumerate().skip(first).take(WINDOW).map(entry).collect();
        let (before, after) = (first as u64, (line.len() - first - entries.len()) as u64);
        Panel::new(
            "moves",
            text!("Moves"),
            Body::Entries { layout: Layout::Queue, entries, before, after },
        )
        .hint(text!("click one to go there"))
    }

    /// The other moves tried in place of the last one, and those tried next.
    fn variations_panel(&self) -> Option<Panel> {
        let (tree, cursor, made) =
            (self.game().tree(), self.game().cursor(), self.game().moves().len());
        let mut entries = Vec::new();
        if cursor != 0 {
            let others = tree[tree[cursor].parent].children.iter().filter(|&&node| node != cursor);
            entries
                .extend(others.map(|&node| self.move_entry(made, node).detail(text!("instead"))));
        }
        let next = tree[cursor].children.iter().filter(|_| tree[cursor].children.len() > 1);
        entries.extend(next.map(|&node| self.move_entry(made + 1, node).detail(text!("next"))));
        let count = entries.len();
        let body = Body::window(Layout::Queue, count, &mut entries.into_iter());
        (count > 0).then(|| Panel::new("variations", text!("Variations"), body))
    }
}
