//! The buttons, options and keys of each mode.

use super::Gobang;
use crate::gobang::Stone;
use crate::gobang::options::{CHANGES, GAME, SETTINGS, Stated};
use crate::puzzle::{Context, Control, Input, Menu, Mode, Place, SettingTable, Switch, Widget};
use crate::text::Phrase;

#[derive(Clone)]
pub(super) struct Tools {
    /// What a click puts down in Edit; `None` erases.
    pub brush: Option<Stone>,
    pub analyses: bool,
    /// Whether the evaluation's shapes are lit.
    pub shows_shapes: bool,
    /// What the released action `keep` calls its save.
    pub name: String,
    /// The size of the next new game, if it has been chosen.
    pub new_size: Option<u16>,
    pub is_playing: bool,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            brush: Some(Stone::Black),
            analyses: false,
            shows_shapes: false,
            name: String::new(),
            new_size: None,
            is_playing: false,
        }
    }
}

const BRUSHES: Menu<Option<Stone>> = Menu(&[
    (Some(Stone::Black), "black", phrase!("Black")),
    (Some(Stone::White), "white", phrase!("White")),
    (None, "erase", phrase!("Erase")),
]);

pub(super) const TOOLS: SettingTable<Tools> = SettingTable(&[
    setting!(Tools.brush, "brush", BRUSHES, phrase!("Tool")),
    setting!(Tools.analyses, "analysis", Switch, phrase!("Analysis")),
    setting!(Tools.shows_shapes, "shapes", Switch, phrase!("Light the shapes")),
]);

pub(super) fn all(gobang: &Gobang, context: &Context) -> Vec<Control> {
    if let Some(tree) = &gobang.document.tree {
        return gobang.tree_controls(tree, context);
    }
    let mut controls = match context.mode {
        Mode::Play => for_play(gobang),
        Mode::Edit => for_edit(gobang),
        _ => for_algorithm(gobang, context),
    };
    let (stated, games) = (gobang.document.stated(), gobang.document.file.len());
    controls.extend(["rule", "connect"].map(|name| GAME.control(&stated, name)));
    if context.mode == Mode::Watch && matches!(context.algorithm, "minimax" | "alphabeta") {
        controls.push(GAME.control(&stated, "tree"));
    }
    if games > 1 {
        let widget = Widget::Number { value: stated.game as i32, min: 1, max: games as i32 };
        controls.push(Control { widget, ..GAME.control(&stated, "game").at(Place::Toolbar) });
    }
    controls
}

fn save() -> Control {
    Control::button("download", text!("Save"))
}

fn for_algorithm(gobang: &Gobang, context: &Context) -> Vec<Control> {
    let control = |name| SETTINGS.control(&gobang.settings, name);
    match (context.algorithm, context.mode) {
        ("save" | "load", Mode::Watch) => vec![save().at(Place::Toolbar)],
        ("alphabeta", Mode::Watch) => {
            vec![control("depth"), control("breadth"), control("ordering").at(Place::Toolbar)]
        }
        ("alphabeta", _) | ("minimax", Mode::Compare) => {
            ["depth", "breadth", "ordering"].map(control).into()
        }
        ("minimax", _) => ["depth", "breadth"].map(control).into(),
        ("mcts", _) => ["playouts", "breadth", "seed"].map(control).into(),
        _ => Vec::new(),
    }
}

fn for_play(gobang: &Gobang) -> Vec<Control> {
    let (game, is_over) = (gobang.game(), gobang.game().outcome().is_some());
    let setting = |name| SETTINGS.control(&gobang.settings, name);
    let tool = |name| TOOLS.control(&gobang.tools, name);
    let mut controls = vec![setting("computer").at(Place::Toolbar)];
    if gobang.settings.computer.is_some() {
        controls.push(setting("level").at(Place::Toolbar));
    }
    if let Some(cell) =
        gobang.pointer.aim.filter(|&cell| !is_over && game.position().is_vacant(cell))
    {
        let label = text!("Place at {point}", point = game.position().name(cell));
        controls.push(Control::primary("place", label).in_exercises());
    }
    let review = text!("Review");
    controls.extend([
        match gobang.is_computers_turn() {
            true => Control::button("hurry", text!("Move now")),
            false => Control::button("hint", text!("Hint")).enabled(!is_over).with_hints(),
        },
        if is_over {
            Control::primary("review", review)
        } else {
            Control::button("review", review)
        }
        .enabled(game.tree().len() > 2),
        Control::button("new", text!("New game")),
        save(),
        tool("analysis").at(Place::Actions),
        tool("shapes"),
        setting("numbers"),
        setting("seconds"),
        setting("lines"),
        CHANGES.control(
            &Stated { size: gobang.new_size(), ..gobang.document.stated() },
            "lines-a-side",
        ),
        Control::button("prune", text!("Delete from this move"))
            .at(Place::Options)
            .enabled(game.cursor() != 0),
    ]);
    controls
}

fn for_edit(gobang: &Gobang) -> Vec<Control> {
    let stated = gobang.document.stated();
    vec![
        TOOLS.control(&gobang.tools, "brush").spread(),
        CHANGES.control(&stated, "side").at(Place::Actions),
        Control::button("new", text!("Clear")),
        save(),
        CHANGES.control(&stated, "resize"),
    ]
}

pub(super) fn shortcut(key: &str, mode: Mode) -> Option<Input<'static>> {
    let (id, value) = match (mode, key) {
        (Mode::Play, "h") => ("hint", ""),
        (Mode::Play, "[") => ("back", ""),
        (Mode::Play, "]") => ("forward", ""),
        (Mode::Edit, "b") => ("brush", "black"),
        (Mode::Edit, "w") => ("brush", "white"),
        (Mode::Edit, "e") => ("brush", "erase"),
        _ => return None,
    };
    Some(Input::Action { id, value })
}

pub(super) fn keys(mode: Mode) -> &'static [(Phrase, Phrase)] {
    match mode {
        Mode::Play => &[
            (phrase!("Enter, click"), phrase!("Place a stone")),
            (phrase!("Tap, then tap again"), phrase!("Aim, then place")),
            (phrase!("[ and ]"), phrase!("One move back or forward")),
            (phrase!("H"), phrase!("Hint")),
        ],
        Mode::Edit => &[(phrase!("B, W, E"), phrase!("Black, white, erase"))],
        _ => &[],
    }
}
