//! The buttons, fields and keys of each mode.

use super::Hanoi;
use crate::hanoi::Variant;
use crate::hanoi::rules::towers::{MOST_DISCS, MOST_PEGS};
use crate::puzzle::{Context, Control, Mode, Place};
use crate::text::Phrase;

const RULES: [(&str, Phrase); 3] = [
    ("classic", phrase!("Classic: any peg")),
    ("linear", phrase!("Linear: neighbours only")),
    ("cyclic", phrase!("Cyclic: A → B → C → A")),
];

pub(crate) fn all(hanoi: &Hanoi, context: &Context) -> Vec<Control> {
    let task = &hanoi.history.task;
    let mut controls = vec![
        Control::number("discs", text!("Discs"), task.discs().into(), 0, MOST_DISCS.into())
            .at(Place::Toolbar),
        Control::number("pegs", text!("Pegs"), task.pegs.into(), 3, MOST_PEGS.into())
            .enabled(task.variant == Variant::Classic),
        Control::choice("variant", text!("Rules"), task.variant.name(), &RULES)
            .enabled(task.pegs == 3),
        Control::field("start", text!("Start, smallest disc first"), task.start.to_string()),
        Control::field("goal", text!("Goal, smallest disc first"), task.goal.to_string()),
    ];
    let (has_played, is_open) = (!hanoi.history.moves().is_empty(), !hanoi.history.is_solved());
    let reset = Control::button("restart", text!("Reset")).enabled(has_played);
    match context.mode {
        Mode::Play => controls.extend([
            reset,
            Control::button("hint", text!("Hint")).enabled(is_open),
            Control::primary("solve", text!("Solve")).enabled(is_open),
        ]),
        Mode::Edit => {
            let ends =
                [("start", phrase!("Start" in "hanoi")), ("goal", phrase!("Goal" in "hanoi"))];
            let editing = ends[usize::from(hanoi.edits_goal)].0;
            controls.push(
                Control::choice("editing", text!("Position to edit"), editing, &ends).spread(),
            );
        }
        Mode::Watch | Mode::Compare if has_played && is_open => controls.push(reset),
        _ => {}
    }
    if let Some(stage) = hanoi.recursion(context) {
        let steps = [
            ("into", text!("Step into")),
            ("over", text!("Step over")),
            ("out", text!("Step out")),
        ];
        controls
            .extend(steps.map(|(id, label)| Control::button(id, label).enabled(stage.length > 0)));
    }
    controls
}

pub(crate) fn keys(mode: Mode) -> &'static [(Phrase, Phrase)] {
    const PEGS: Phrase = phrase!("A–F or 1–6");
    const PUT_BACK: (Phrase, Phrase) = (phrase!("Esc"), phrase!("Put the disc back"));
    match mode {
        Mode::Play => &[
            (PEGS, phrase!("Take a peg’s top disc, or put it on that peg")),
            PUT_BACK,
            (phrase!("H"), phrase!("Hint")),
        ],
        Mode::Edit => &[
            (PEGS, phrase!("Take a disc (again for the one below), or put it on that peg")),
            PUT_BACK,
        ],
        Mode::Watch => &[
            (phrase!("I"), phrase!("Step into a call")),
            (phrase!("O"), phrase!("Step over a call")),
            (phrase!("U"), phrase!("Step out of the running call")),
        ],
        _ => &[],
    }
}
