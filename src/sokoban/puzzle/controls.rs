//! The buttons, options and keys of each mode.

use super::Game;
use super::draft::Tool;
use super::job::Grade;
use crate::grid::Direction;
use crate::grid::Size;
use crate::puzzle::{Context, Control, Input, Menu, Mode, Number, Place, SettingTable, Typed};
use crate::sokoban::algorithms::Rule;
use crate::sokoban::engine::Aim;
use crate::sokoban::options::{OPTIONS, Stated};
use crate::sokoban::{Credits, Level};
use crate::text::Phrase;

#[derive(Clone, Copy, Default)]
pub(super) struct Tools {
    pub tool: Tool,
    pub grade: Grade,
    /// What Solve looks for.
    pub aim: Aim,
    pub is_editing: bool,
    /// Whether the stroke under way draws, rather than takes away.
    pub draws: bool,
}

const TOOL: Menu<Tool> = Menu(&[
    (Tool::Wall, "wall", phrase!("Wall")),
    (Tool::Box, "box", phrase!("Box")),
    (Tool::Goal, "goal", phrase!("Goal" in "sokoban")),
    (Tool::Worker, "worker", phrase!("Worker")),
    (Tool::Erase, "erase", phrase!("Erase")),
]);

const GRADES: Menu<Grade> = Menu(&[
    (Grade::Easy, "easy", phrase!("Easy: 2 boxes")),
    (Grade::Medium, "medium", phrase!("Medium: 3 boxes")),
    (Grade::Hard, "hard", phrase!("Hard: 4 boxes")),
    (Grade::Harder, "harder", phrase!("Harder: 5 boxes")),
]);

const AIMS: Menu<Aim> = Menu(&[
    (Aim::Any, "any", phrase!("Any solution, quickly")),
    (Aim::FewestPushes, "pushes", phrase!("The fewest pushes")),
    (Aim::FewestMoves, "moves", phrase!("The fewest moves")),
]);

pub(super) const TOOLS: SettingTable<Tools> = SettingTable(&[
    setting!(Tools.tool, "tool", TOOL, phrase!("Tool")),
    setting!(Tools.grade, "grade", GRADES, phrase!("Generate")),
    setting!(Tools.aim, "aim", AIMS, phrase!("Solve finds")),
]);

pub(super) const SIZE: SettingTable<Size> = SettingTable(&[
    setting!(Size.rows, "rows", Number(3, Level::MAX_SIDE), phrase!("Rows")),
    setting!(Size.cols, "cols", Number(3, Level::MAX_SIDE), phrase!("Columns")),
]);

pub(super) const CREDITS: SettingTable<Credits> = SettingTable(&[
    setting!(Credits.title, "title", Typed::WORDS, phrase!("Title")),
    setting!(Credits.author, "author", Typed::WORDS, phrase!("Author")),
]);

pub(super) fn all(game: &Game, context: &Context) -> Vec<Control> {
    let mut controls = Vec::new();
    match context.mode {
        Mode::Edit => return for_editing(game),
        _ if game.document.fault.is_some() => return controls,
        Mode::Play => controls = for_playing(game),
        _ if context.algorithm == "walk" => {
            let stated = Stated { to: Some(game.destination()), ..game.stated() };
            controls.push(OPTIONS.control(&stated, "to"));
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
    controls
}

fn for_playing(game: &Game) -> Vec<Control> {
    let (moves, solver) = (&game.document.moves, &game.solver);
    let restart = moves.restart_button();
    let undo_push = Control::button("undo-push", text!("Undo push")).enabled(restart.enabled);
    let redo_all = Control::button("resume", text!("Redo all")).enabled(!moves.undone().is_empty());
    let mut controls = vec![undo_push.in_exercises(), restart, redo_all];
    if solver.running.is_some() {
        controls.push(Control::primary("stop", text!("Stop")).with_hints());
    } else if game.document.is_replaying() && game.is_won() {
        controls.push(Control::button("pause", text!("Pause")));
        controls.push(Control::button("skip", text!("Skip to the end")));
    } else if game.is_won() {
        controls.push(Control::button("shorten", text!("Shorten")));
        controls
            .extend(game.neighbour(true).map(|_| Control::primary("next", text!("Next level"))));
    } else {
        let hint = if solver.hint.is_some() { text!("Push it") } else { text!("Hint") };
        controls.extend([
            Control::button("hint", hint).with_hints(),
            Control::button("solve", text!("Solve")),
        ]);
    }
    if game.document.collection.members()[game.document.number - 1].solution.is_some() {
        controls.push(Control::button("given", text!("The file’s solution")).at(Place::Toolbar));
    }
    controls.push(TOOLS.control(&game.tools, "aim"));
    controls
}

fn for_editing(game: &Game) -> Vec<Control> {
    let mut controls = vec![
        TOOLS.control(&game.tools, "tool").spread(),
        Control::button("clear", text!("Clear")),
        Control::button("generate", text!("Generate")).at(Place::Toolbar),
        TOOLS.control(&game.tools, "grade"),
    ];
    controls.extend(SIZE.controls(&game.drawn().size()));
    controls.extend(CREDITS.controls(&game.credits()));
    controls
}

pub(super) fn shortcut(key: &str, mode: Mode) -> Option<Input<'static>> {
    Some(match key {
        _ if mode == Mode::Edit => TOOL.shortcut("tool", key)?,
        _ if mode != Mode::Play => return None,
        "w" => Input::Arrow(Direction::Up),
        "a" => Input::Arrow(Direction::Left),
        "s" => Input::Arrow(Direction::Down),
        "d" => Input::Arrow(Direction::Right),
        "z" | "Backspace" => Input::Undo,
        "y" => Input::Redo,
        "u" => Input::button("undo-push"),
        "r" => Input::button("restart"),
        "h" => Input::button("hint"),
        "n" => Input::button("next"),
        "p" => Input::button("previous"),
        _ => return None,
    })
}

pub(super) fn keys(mode: Mode) -> &'static [(Phrase, Phrase)] {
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
