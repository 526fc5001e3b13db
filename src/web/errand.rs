//! Long work that the page asks for and waits on. Each starts from a link or a file, so that a
//! worker can do it; `www/errands.js` lists them.

use js_sys::{Function, Uint8Array};
use serde::{Deserialize, Serialize};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::practice::Marks;
use super::screen::file;
use super::{thrown, to_js};
use crate::board::{Board, kind};
use crate::link::Link;
use crate::maze::format::{self, Marked, payload};
use crate::maze::{self, MazePuzzle};
use crate::parcel;
use crate::practice::{Exercise, Homework, Marking};
use crate::program::{self, Program};
use crate::puzzle::{Kind, Opened, Options};
use crate::source::Reading;
use crate::text::{Lang, Text};

/// The slow part of opening a file, done.
#[derive(Serialize, Deserialize)]
enum ReadAhead<'a> {
    Maze { payload: &'a [u8], notes: Vec<Text>, digits: Option<Marked>, swapped: bool },
    Program { recording: &'a [u8], evidence: &'a [u8] },
}

fn checked<T>(lang: &str, work: impl FnOnce() -> crate::Result<T>) -> Result<T, JsValue> {
    work().map_err(|error| thrown(&error, Lang::from_tag(lang)))
}

fn open(link: &str) -> crate::Result<Board> {
    Board::aimed_by(&link.parse()?, &Options::default())
}

fn exercise(board: &Board) -> crate::Result<&Exercise> {
    board.exercise().ok_or_else(|| error!("This is not an exercise."))
}

/// Calls the page's `progress` with the share that is done.
pub(super) fn telling(progress: &Function) -> impl Fn(f32) {
    |share| drop(progress.call1(&JsValue::NULL, &share.into()))
}

/// The students that `list` has, one a line.
pub(super) fn students(list: &str) -> Vec<&str> {
    list.lines().filter(|line| !line.trim().is_empty()).collect()
}

/// Does the slow part of opening a file, for `Screen::open_read`, if a board of `puzzle` takes it
/// for a maze or for a program's recording.
#[wasm_bindgen(js_name = readAhead)]
pub fn read_ahead(
    lang: &str,
    puzzle: &str,
    bytes: &[u8],
    width: Option<u32>,
) -> Result<Option<Vec<u8>>, JsValue> {
    checked(lang, || {
        let source = file(bytes, width)?;
        let kind = Board::new(kind(puzzle)?).kind_for(&source);
        Ok(if kind.name == program::KIND.name {
            let evidence = &Program::recorded(&source)?.evidence();
            Some(parcel::wrap(&ReadAhead::Program { recording: bytes, evidence }))
        } else if kind.name == maze::KIND.name && !Link::is_link(&source.text) {
            let format::Reading { maze, mut notes, digits, swapped, how } = format::read(&source)?;
            notes.extend((how != Reading::default()).then(|| how.summary()));
            let payload = &payload::pack(&maze, None);
            Some(parcel::wrap(&ReadAhead::Maze { payload, notes, digits, swapped }))
        } else {
            None
        })
    })
}

/// The file that [`read_ahead`] has made a parcel of.
pub(super) fn finish_reading(parcel: &[u8]) -> crate::Result<(&'static Kind, Opened)> {
    Ok(match parcel::open(parcel) {
        ReadAhead::Maze { payload, notes, digits, swapped } => {
            let (maze, how) = (payload::unpack(payload)?.0, Reading::default());
            (&maze::KIND, MazePuzzle::opened(format::Reading { maze, notes, digits, swapped, how }))
        }
        ReadAhead::Program { recording, evidence } => {
            let program = Program::with_evidence(&file(recording, None)?, evidence)?;
            (&program::KIND, Opened::new(program, Vec::new()))
        }
    })
}

/// The verdict on a trace, for `Screen::check`. There is none if its reading may need correcting,
/// which only the page can offer.
#[wasm_bindgen(js_name = checkTrace)]
pub fn check_trace(link: &str, printed: &[u8]) -> Option<Vec<u8>> {
    let verdict = open(link).ok()?.compare_trace(&file(printed, None).ok()?).ok()?;
    let Reading { legend, choices, .. } = &verdict.reading;
    (legend.is_empty() && choices.is_empty()).then(|| parcel::wrap(&verdict))
}

/// The link to the board of `student` in the exercise at `link`.
#[wasm_bindgen(js_name = personalBoard)]
pub fn personal_board(lang: &str, link: &str, student: &str) -> Result<String, JsValue> {
    checked(lang, || open(link)?.personal_board(student))
}

/// The exercise at `link` on paper, for the students in `list`.
#[wasm_bindgen]
pub fn worksheet(
    lang: &str,
    link: &str,
    list: &str,
    progress: &Function,
) -> Result<String, JsValue> {
    checked(lang, || {
        exercise(&open(link)?)?.print(&students(list), Lang::from_tag(lang), &telling(progress))
    })
}

/// The marking of one exercise, to which files are added.
#[wasm_bindgen]
pub struct Marker {
    board: Board,
    marking: Marking,
}

#[wasm_bindgen]
impl Marker {
    /// For the exercise at `link`.
    #[wasm_bindgen(constructor)]
    pub fn new(lang: &str, link: &str) -> Result<Marker, JsValue> {
        Ok(Self { board: checked(lang, || open(link))?, marking: Marking::default() })
    }

    /// Marks a file of hand-ins.
    pub fn add(&mut self, name: &str, bytes: &[u8], progress: &Function) {
        if let Some(exercise) = self.board.exercise() {
            self.marking.add_telling(exercise, name, bytes, &telling(progress));
        }
    }

    /// The marking so far.
    pub fn marks(&self, lang: &str) -> Ts<Marks> {
        let (marking, lang) = (&self.marking, Lang::from_tag(lang));
        let (summary, table, csv) = (marking.summary(), marking.table(lang), marking.csv(lang));
        to_js(&Marks { summary, table, csv }, lang)
    }
}

/// Marks `files`, which are called `names`, as homework whose parts are the exercises at `links`.
#[wasm_bindgen(js_name = markHomework)]
pub fn mark_homework(
    lang: &str,
    links: Vec<String>,
    names: Vec<String>,
    files: Vec<Uint8Array>,
    progress: &Function,
) -> Result<Ts<Marks>, JsValue> {
    let boards: Vec<Board> = checked(lang, || links.iter().map(|link| open(link)).collect())?;
    let mut homework = Homework::new(boards.iter().filter_map(Board::exercise));
    for (done, (name, file)) in names.iter().zip(files).enumerate() {
        telling(progress)(done as f32 / names.len() as f32);
        homework.add(name, &file.to_vec());
    }
    let lang = Lang::from_tag(lang);
    let (summary, table, csv) = (homework.summary(), homework.table(lang), homework.csv(lang));
    Ok(to_js(&Marks { summary, table, csv }, lang))
}
