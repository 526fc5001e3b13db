//! A seeded user who presses everything.

use std::collections::BTreeMap;

use stepboard::board::{Board, KINDS};
use stepboard::grid::{Cell, Direction};
use stepboard::panel::Body;
use stepboard::puzzle::{Input, Kind, Mode, Widget};
use stepboard::rng::Rng;
use stepboard::scene::View;

/// Every (id, value) that the page would offer now.
fn offered(board: &Board, rng: &mut Rng) -> Vec<(&'static str, String)> {
    let mut actions = vec![
        ("mode", rng.choose(&board.modes()).unwrap().name().to_owned()),
        ("algo", rng.choose(&(board.kind().algorithms)()).unwrap().name.to_owned()),
    ];
    for control in board.controls().into_iter().filter(|control| control.enabled) {
        let value = match control.widget {
            Widget::Toggle { on } => (!on).to_string(),
            Widget::Choice { choices, .. } => rng.choose(&choices).unwrap().0.clone(),
            Widget::Number { min, .. } => (min - 1 + rng.below(12) as i32).to_string(),
            Widget::Field { .. } => {
                (*rng.choose(&["", "1,1", "ABC", "DRUL", "7", "张"]).unwrap()).to_owned()
            }
            _ => String::new(),
        };
        actions.push((control.id, value));
    }
    for panel in board.frame().panels {
        if let Body::Entries { entries, .. } = panel.body {
            actions.extend(rng.choose(&entries).and_then(|entry| entry.action.clone()));
        }
    }
    actions
}

/// Handles `input`, and checks that a refusal changes nothing.
fn give(board: &mut Board, input: Input, log: &mut Vec<String>) {
    log.push(format!("{input:?}"));
    let before = board.puzzle().pack();
    if board.handle(&input).is_err() {
        assert_eq!(board.puzzle().pack(), before);
    }
}

fn bare_link(board: &Board) -> (Vec<u8>, stepboard::puzzle::Options) {
    (board.puzzle().pack(), board.puzzle().options())
}

/// The mode, the algorithm, and every tool and setting on show.
fn outside_the_document(board: &Board) -> BTreeMap<&'static str, String> {
    const OF_THE_DOCUMENT: &str = "start goal swap rows cols side to pick title author discs pegs variant rule connect tree game resize lines-a-side";
    let is_setting = |id| !OF_THE_DOCUMENT.split(' ').any(|own| own == id);
    let controls = board.controls().into_iter().filter(|control| is_setting(control.id));
    let settings = controls.filter(|control| !matches!(control.widget, Widget::Button { .. }));
    let settings = settings.map(|control| (control.id, format!("{:?}", control.widget)));
    settings.chain([("mode", format!("{:?} {}", board.mode(), board.algorithm()))]).collect()
}

fn use_a_control(board: &mut Board, rng: &mut Rng, log: &mut Vec<String>) {
    let (id, value) = rng.choose(&offered(board, &mut rng.clone())).unwrap().clone();
    give(board, Input::Action { id, value: &value }, log);
}

fn act(board: &mut Board, rng: &mut Rng, log: &mut Vec<String>) {
    // A tree has no cells to press.
    let Some(lattice) = board.scene(&View::default()).lattice else {
        use_a_control(board, rng, log);
        return board.settle();
    };
    let mut cell = || {
        Cell::new(
            rng.below(lattice.size.rows.into()) as u16,
            rng.below(lattice.size.cols.into()) as u16,
        )
    };
    let (from, to) = (cell(), cell());
    let at = |cell| lattice.area_of(cell).centre();
    board.describe_cell(from);
    let was_settled = board.puzzle().next_tick().is_none();
    match rng.below(20) {
        0..=5 => use_a_control(board, rng, log),
        choice @ 6..=10 => {
            let to = if choice < 9 { from } else { to };
            give(board, Input::Press { cell: from, at: at(from), touch: choice == 6 }, log);
            give(board, Input::Drag { cell: Some(to), at: at(to) }, log);
            give(board, Input::Release { cell: Some(to) }, log);
        }
        11 => give(board, Input::Hover(Some(from)), log),
        12 | 13 => give(board, Input::Arrow(*rng.choose(&Direction::ALL).unwrap()), log),
        14 => give(
            board,
            Input::Key(rng.choose(&["a", "c", "1", "h", "u", "r", "Escape"]).unwrap()),
            log,
        ),
        15 if board.history().0 && board.mode() != Mode::Predict => {
            let (link, outside) = (bare_link(board), outside_the_document(board));
            give(board, Input::Undo, log);
            // A board that cannot be searched shows fewer of them.
            for (id, now) in outside_the_document(board) {
                assert_eq!(&now, outside.get(id).unwrap_or(&now), "{id}");
            }
            // Undo during a replay also takes back the moves that had not been shown.
            if was_settled && rng.below(2) == 0 {
                give(board, Input::Redo, log);
                assert_eq!(bare_link(board), link);
            }
        }
        16 => give(board, Input::Redo, log),
        17 => give(board, Input::Tick, log),
        18 if rng.below(4) == 0 => {
            let example = rng.below(board.kind().examples.len() as u32) as usize;
            log.push(format!("example {example}"));
            board.open_example(example).unwrap();
        }
        _ => {
            log.push("seek".to_owned());
            board.aim(u64::from(rng.below(60)).into());
        }
    }
    board.settle();
}

fn wander(kind: &'static Kind, seed: u64) {
    let (mut board, mut rng, mut log) = (Board::new(kind), Rng::new(seed), Vec::new());
    let run = std::panic::AssertUnwindSafe(|| {
        for _ in 0..2500 {
            act(&mut board, &mut rng, &mut log);
            board.frame();
            let link = board.link();
            let mut again =
                Board::aimed_by(&link, &Default::default()).expect("its own link opens");
            again.settle();
            assert_eq!(again.link(), link);
        }
    });
    let failed = std::panic::catch_unwind(run).is_err();
    assert!(
        !failed,
        "{} with seed {seed}, after {:#?}",
        kind.name,
        &log[log.len().saturating_sub(12)..]
    );
}

macro_rules! wander_in {
    ($($name:ident = $index:literal),*) => {$(
        #[test]
        fn $name() {
            wander(KINDS[$index], 1);
        }
    )*};
}
wander_in!(maze = 0, sokoban = 1, gobang = 2, hanoi = 3);
