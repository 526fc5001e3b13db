//! The buttons, fields and keys of each mode.

use super::Hanoi;
use super::edit::TOOLS;
use crate::puzzle::{Context, Control, Input, Mode};
use crate::text::Phrase;

pub(super) fn all(hanoi: &Hanoi, context: &Context) -> Vec<Control> {
    let game = &hanoi.game;
    let (restart, is_open) = (game.moves.restart_button(), !game.is_solved());
    let mut controls = game.task.controls();
    match context.mode {
        Mode::Play => controls.extend([
            restart,
            Control::button("hint", text!("Hint")).enabled(is_open).with_hints(),
            Control::primary("solve", text!("Solve")).enabled(is_open),
        ]),
        Mode::Edit => controls.push(TOOLS.control(&hanoi.tools, "editing").spread()),
        Mode::Watch | Mode::Compare if restart.enabled && is_open => controls.push(restart),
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

pub(super) fn shortcut(key: &str, mode: Mode) -> Option<Input<'static>> {
    Some(Input::button(match (mode, key) {
        (Mode::Play, "h") => "hint",
        (Mode::Watch, "i") => "into",
        (Mode::Watch, "o") => "over",
        (Mode::Watch, "u") => "out",
        _ => return None,
    }))
}

pub(super) fn keys(mode: Mode) -> &'static [(Phrase, Phrase)] {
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
