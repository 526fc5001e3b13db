//! The buttons, options and keys of each mode.

use super::edit::{GRADES, SMALLEST_SIDE, TOOLS};
use super::solver::AIM_NAMES;
use super::{Game, levels};
use crate::puzzle::{Context, Control, Mode, Place};
use crate::sokoban::Level;
use crate::sokoban::algorithms::Rule;
use crate::text::Phrase;

pub(crate) fn all(game: &Game, context: &Context) -> Vec<Control> {
    let mut controls = Vec::new();
    match context.mode {
        Mode::Edit => return for_editing(game),
        _ if game.fault.is_some() => return controls,
        Mode::Play => controls = for_playing(game),
        _ if context.algorithm == "walk" => {
            controls.push(Control::field("to", text!("Walk to"), game.destination().to_string()));
        }
        _ if context.algorithm == "dead-squares" => {}
        _ => controls.extend(Rule::ALL.map(|rule| {
            let label = text!("Drop: {why}", why = rule.label());
            Control::toggle(rule.name(), label, game.pruning.has(rule))
        })),
    }
    if matches!(context.mode, Mode::Watch | Mode::Compare) {
        controls.push(Control::button("solve", text!("Solve")).at(Place::Toolbar));
    }
    if let (collection, Some(number)) = game.offered()
        && context.mode != Mode::Predict
    {
        let count = collection.members().len() as i32;
        let place = if context.mode == Mode::Play { Place::Toolbar } else { Place::Options };
        controls.push(
            Control::number("pick", text!("Level" in "sokoban"), number as i32, 1, count).at(place),
        );
    }
    if context.mode == Mode::Play
        && game.collection.members().len() == 1
        && context.storage.get(levels::STORAGE_KEY).is_some()
    {
        controls.push(Control::button("reopen", text!("Last collection")).at(Place::Toolbar));
    }
    controls
}

fn for_playing(game: &Game) -> Vec<Control> {
    let (record, solver) = (&game.record, &game.solver);
    let is_begun = !record.made().is_empty();
    let mut controls = vec![
        Control::button("undo-push", text!("Undo push")).enabled(is_begun),
        Control::button("restart", text!("Restart")).enabled(is_begun),
    ];
    if solver.task.is_some() {
        controls.push(Control::primary("stop", text!("Stop")));
    } else if record.is_behind() && game.is_won() {
        controls.push(Control::button("pause", text!("Pause")));
        controls.push(Control::button("skip", text!("Skip to the end")));
    } else if game.is_won() {
        controls.push(Control::button("shorten", text!("Shorten")));
        controls
            .extend(game.neighbour(true).map(|_| Control::primary("next", text!("Next level"))));
    } else {
        let hint = if solver.hint.is_some() { text!("Push it") } else { text!("Hint") };
        controls.extend([Control::button("hint", hint), Control::button("solve", text!("Solve"))]);
    }
    controls
        .push(Control::button("resume", text!("Redo all")).enabled(!record.undone().is_empty()));
    if game.collection.members()[game.number - 1].solution.is_some() {
        controls.push(Control::button("given", text!("The file’s solution")).at(Place::Toolbar));
    }
    let aims = [
        (AIM_NAMES[0], phrase!("Any solution, quickly")),
        (AIM_NAMES[1], phrase!("The fewest pushes")),
        (AIM_NAMES[2], phrase!("The fewest moves")),
    ];
    controls.push(Control::choice("aim", text!("Solve finds"), AIM_NAMES[solver.aim], &aims));
    controls
}

fn for_editing(game: &Game) -> Vec<Control> {
    let (size, credits, editor) = (game.drawn().size(), game.credits(), game.editor);
    let side = |id, label, value: u16| {
        Control::number(id, label, value.into(), SMALLEST_SIDE.into(), Level::MAX_SIDE.into())
    };
    vec![
        Control::choice("tool", text!("Tool"), TOOLS[editor.tool as usize].0, &TOOLS).spread(),
        Control::button("clear", text!("Clear")),
        Control::button("generate", text!("Generate")).at(Place::Toolbar),
        Control::choice("grade", text!("Generate"), GRADES[editor.grade].0, &GRADES),
        side("rows", text!("Rows"), size.rows),
        side("cols", text!("Columns"), size.cols),
        Control::field("title", text!("Title"), credits.title),
        Control::field("author", text!("Author"), credits.author),
    ]
}

pub(crate) fn keys(mode: Mode) -> &'static [(Phrase, Phrase)] {
    match mode {
        Mode::Play => &[
            (phrase!("Arrows, W A S D, swipe"), phrase!("Walk or push")),
            (phrase!("Click a square"), phrase!("Walk there")),
            (phrase!("Click or drag a box"), phrase!("Push it to a marked square")),
            (phrase!("Z, Y"), phrase!("Undo or redo a move")),
            (phrase!("U"), phrase!("Undo a push")),
            (phrase!("R"), phrase!("Restart")),
            (phrase!("H"), phrase!("Hint; again to make the push")),
            (phrase!("N, P"), phrase!("Next or previous level")),
        ],
        Mode::Edit => &[
            (phrase!("1 to 5"), phrase!("Wall, box, goal, worker, erase")),
            (phrase!("Click or drag"), phrase!("Draw, or take away what is there")),
        ],
        _ => &[],
    }
}
