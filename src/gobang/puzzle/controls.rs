//! The buttons, options and keys of each mode.

use super::Gobang;
use crate::gobang::options::SETTINGS;
use crate::gobang::{Position, Rule, Stone};
use crate::puzzle::{Context, Control, Mode, Place};
use crate::text::{Phrase, Text};

pub fn list(gobang: &Gobang, context: &Context) -> Vec<Control> {
    let mut controls = match context.mode {
        Mode::Play => for_play(gobang),
        Mode::Edit => for_edit(gobang),
        _ => for_algorithm(gobang, context),
    };
    let rules = Rule::ALL.map(|rule| (rule.name(), rule.label()));
    controls.push(Control::choice(
        "rule",
        text!("Rule"),
        gobang.game.position().rule().name(),
        &rules,
    ));
    if gobang.file.len() > 1 {
        let game = Control::number(
            "game",
            text!("Game"),
            gobang.chosen as i32 + 1,
            1,
            gobang.file.len() as i32,
        );
        controls.push(game.at(Place::Toolbar));
    }
    controls
}

fn size(gobang: &Gobang, id: &'static str, label: Text) -> Control {
    let size = gobang.game.position().size();
    Control::number(id, label, size.into(), Position::MIN_SIZE.into(), Position::MAX_SIZE.into())
}

fn save() -> Control {
    Control::button("download", text!("Save"))
}

fn for_algorithm(gobang: &Gobang, context: &Context) -> Vec<Control> {
    let settings = &gobang.settings;
    let dials = |dials: &[&str]| {
        dials.iter().map(|&dial| SETTINGS.control(settings, dial)).collect::<Vec<_>>()
    };
    match context.algorithm {
        "save" | "load" if context.mode == Mode::Watch => vec![save().at(Place::Toolbar)],
        "minimax" | "alphabeta" => {
            let mut controls = dials(&["depth", "breadth"]);
            if context.algorithm == "alphabeta" || context.mode == Mode::Compare {
                let ordering =
                    Control::toggle("ordering", text!("Move ordering"), settings.ordering);
                controls.push(if context.mode == Mode::Watch {
                    ordering.at(Place::Toolbar)
                } else {
                    ordering
                });
            }
            controls
        }
        "mcts" => dials(&["playouts", "breadth", "seed"]),
        _ => Vec::new(),
    }
}

fn for_play(gobang: &Gobang) -> Vec<Control> {
    const PLAYERS: [(&str, Phrase); 3] =
        [("none", phrase!("off")), ("white", phrase!("as white")), ("black", phrase!("as black"))];
    let Gobang { game, settings, .. } = gobang;
    let is_over = game.outcome().is_some();
    let computer = settings.computer.map_or("none", Stone::name);
    let mut controls =
        vec![Control::choice("computer", text!("Computer"), computer, &PLAYERS).at(Place::Toolbar)];
    if settings.computer.is_some() {
        controls.push(SETTINGS.control(settings, "level").at(Place::Toolbar));
    }
    if let Some(cell) =
        gobang.pointer.aim.filter(|&cell| !is_over && game.position().is_vacant(cell))
    {
        controls.push(Control::primary(
            "place",
            text!("Place at {point}", point = game.position().name(cell)),
        ));
    }
    let review = text!("Review");
    controls.extend([
        match gobang.computer_is_to_move() {
            true => Control::button("hurry", text!("Move now")),
            false => Control::button("hint", text!("Hint")).enabled(!is_over),
        },
        if is_over {
            Control::primary("review", review)
        } else {
            Control::button("review", review)
        }
        .enabled(game.tree().len() > 2),
        Control::button("new", text!("New game")),
        save(),
        Control::toggle("analysis", text!("Analysis"), gobang.opponent.analyses).at(Place::Actions),
        Control::toggle("shapes", text!("Light the shapes"), gobang.shows_shapes),
        Control::toggle("numbers", text!("Move numbers"), settings.numbers),
        SETTINGS.control(settings, "seconds"),
        SETTINGS.control(settings, "lines"),
        size(gobang, "lines-a-side", text!("Size of a new game")),
        Control::field("name", text!("Name of this game"), gobang.name.clone()),
        Control::button("keep", text!("Keep in this browser")).at(Place::Options),
        Control::button("prune", text!("Delete from this move"))
            .at(Place::Options)
            .enabled(game.cursor() != 0),
    ]);
    controls
}

fn for_edit(gobang: &Gobang) -> Vec<Control> {
    const BRUSHES: [(&str, Phrase); 3] =
        [("black", phrase!("Black")), ("white", phrase!("White")), ("erase", phrase!("Erase"))];
    const SIDES: [(&str, Phrase); 2] =
        [("black", phrase!("Black to move")), ("white", phrase!("White to move"))];
    vec![
        Control::choice(
            "brush",
            text!("Tool"),
            gobang.brush.map_or("erase", Stone::name),
            &BRUSHES,
        )
        .spread(),
        Control::choice("side", text!("Turn"), gobang.game.turn().name(), &SIDES)
            .at(Place::Actions),
        Control::button("new", text!("Clear")),
        save(),
        size(gobang, "resize", text!("Size" in "gobang")),
    ]
}

pub fn keys(mode: Mode) -> &'static [(Phrase, Phrase)] {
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
