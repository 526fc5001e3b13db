//! The boards of one element: opening them, and passing input to the one on show.

use wasm_bindgen::prelude::*;

use super::reading::Pasted;
use super::stage::Stage;
use super::thrown;
use crate::board::{Board, KINDS, every_kind, is_board_option, kind};
use crate::grid::Direction;
use crate::link::Link;
use crate::panel::Body;
use crate::puzzle::{Change, Input, Kind, Options};
use crate::source::{self, Picture, Source};
use crate::text::Lang;

/// What one `<step-board>` shows.
#[wasm_bindgen]
pub struct Screen {
    pub(super) board: Board,
    /// The other puzzles' boards, as they were left.
    others: Vec<Board>,
    pub(super) lang: Lang,
    pub(super) stage: Stage,
    /// The content of each panel that `display` last listed.
    pub(super) bodies: Vec<Body>,
    pub(super) pasted: Option<Pasted>,
}

impl Screen {
    pub(super) fn checked<T>(&self, result: crate::Result<T>) -> Result<T, JsValue> {
        result.map_err(|error| thrown(&error, self.lang))
    }

    /// Changes the board, and forgets what was drawn of it.
    pub(super) fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Board) -> crate::Result<T>,
    ) -> Result<T, JsValue> {
        self.stage.invalidate();
        let result = change(&mut self.board);
        self.checked(result)
    }

    /// Whether the input meant anything.
    pub(super) fn handle(&mut self, input: &Input) -> Result<bool, JsValue> {
        let result = self.board.handle(input);
        if result != Ok(Change::Ignored) {
            self.stage.invalidate();
        }
        Ok(self.checked(result)? != Change::Ignored)
    }

    fn show(&mut self, board: Board) {
        self.show_by(board, Board::adopt);
    }

    /// Shows `board`. If its puzzle has had one, `replace` puts it in that one's place.
    pub(super) fn show_by(&mut self, mut board: Board, replace: impl FnOnce(&mut Board, Board)) {
        board.use_worker();
        self.stage.reset();
        if self.return_to(board.kind().name) {
            replace(&mut self.board, board);
        } else {
            self.others.push(std::mem::replace(&mut self.board, board));
        }
    }

    fn open_source(&mut self, source: &Source) -> Result<(), JsValue> {
        if Link::is_link(&source.text) {
            return self.open_link(&source.text);
        }
        self.open_as(self.board.kind_for(source), source)
    }

    pub(super) fn open_as(&mut self, kind: &'static Kind, source: &Source) -> Result<(), JsValue> {
        let result = if kind.name == self.board.kind().name {
            self.board.open(source).map(|()| self.stage.reset())
        } else {
            Board::from_source(kind, Some(source), self.board.look()).map(|board| self.show(board))
        };
        let result = result.map(|()| self.board.mark_opened());
        self.keep_reading(source, Some(kind), result)
    }
}

/// The attributes that are options of `puzzle`; a page may have others of its own.
fn options_among(attributes: &[String], puzzle: &str) -> Options {
    let own = kind(puzzle).map_or(&[][..], |kind| kind.options);
    let mut options = Options::default();
    for [name, value] in attributes.as_chunks().0 {
        if is_board_option(name) || own.iter().any(|info| info.name == name) {
            options.set(name, value);
        }
    }
    options
}

fn first_board(
    puzzle: &str,
    source: Option<&Source>,
    attributes: &[String],
) -> crate::Result<Board> {
    if let Some(source) = source.filter(|source| Link::is_link(&source.text)) {
        let link: Link = source.text.parse()?;
        return Board::aimed_by(&link, &options_among(attributes, &link.puzzle));
    }
    let recognised = || every_kind().find(|kind| source.is_some_and(kind.recognises));
    let kind = if puzzle.is_empty() { recognised().unwrap_or(KINDS[0]) } else { kind(puzzle)? };
    Board::from_source(kind, source, &options_among(attributes, kind.name))
}

/// A file as the page hands it over: its bytes, or a decoded picture's RGBA and width.
pub(super) fn file(bytes: &[u8], width: Option<u32>) -> crate::Result<Source<'_>> {
    match width {
        Some(width) => {
            let height = (bytes.len() / 4) as u32 / width.max(1);
            Ok(Source::from_picture(Picture::from_pixels(width, height, 4, bytes)))
        }
        None => Source::from_bytes(bytes),
    }
}

#[wasm_bindgen]
impl Screen {
    /// Shows a link, a file, or the element's own text, or with none of them the classroom example.
    /// `attributes` alternates names and values.
    #[wasm_bindgen(constructor)]
    pub fn new(
        lang: &str,
        puzzle: &str,
        attributes: Vec<String>,
        link: Option<String>,
        bytes: Option<Vec<u8>>,
        width: Option<u32>,
        content: &str,
    ) -> Result<Screen, JsValue> {
        let lang = Lang::from_tag(lang);
        let open = || {
            if let Some(link) = &link {
                return Board::addressed_by(link, &|puzzle| options_among(&attributes, puzzle));
            }
            let content = source::unindented(content);
            let source = match &bytes {
                Some(bytes) => Some(file(bytes, width)?),
                None => (!content.is_empty()).then(|| Source::from_text(&content)),
            };
            first_board(puzzle, source.as_ref(), &attributes)
        };
        let mut board = open().map_err(|error| thrown(&error, lang))?;
        board.use_worker();
        Ok(Self {
            board,
            others: Vec::new(),
            lang,
            stage: Stage::default(),
            bodies: Vec::new(),
            pasted: None,
        })
    }

    /// Refuses a file that is too large, from its length and its first bytes. Tells whether it is
    /// a picture, for the page to decode.
    pub fn inspect(lang: &str, length: f64, head: &[u8]) -> Result<bool, JsValue> {
        let size = source::check_length(length as usize).and_then(|()| source::png_size(head));
        Ok(size.map_err(|error| thrown(&error, Lang::from_tag(lang)))?.is_some())
    }

    /// Sets the language of everything that it says.
    #[wasm_bindgen(js_name = setLang)]
    pub fn set_lang(&mut self, tag: &str) {
        self.lang = Lang::from_tag(tag);
        self.stage.invalidate();
    }

    /// Opens a link.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: &str) -> Result<(), JsValue> {
        let board = self.checked(Board::addressed_by(link, &|_| Options::default()))?;
        self.show(board);
        self.board.mark_opened();
        Ok(())
    }

    /// Opens a file's bytes, or with `width` a picture's RGBA.
    #[cfg(not(first_core))]
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, bytes: &[u8], width: Option<u32>) -> Result<(), JsValue> {
        let source = self.checked(file(bytes, width))?;
        self.open_source(&source)
    }

    /// Opens what `readAhead` has made of a file.
    #[cfg(not(first_core))]
    #[wasm_bindgen(js_name = openRead)]
    pub fn open_read(&mut self, read: &[u8]) -> Result<(), JsValue> {
        let (kind, opened) = self.checked(super::errand::finish_reading(read))?;
        let result = if self.board.kind().name == kind.name {
            self.board.show_opened(opened).map(|()| self.stage.reset())
        } else {
            Board::from_opened(opened, self.board.look()).map(|board| self.show(board))
        };
        self.pasted = None;
        self.checked(result).map(|()| self.board.mark_opened())
    }

    /// Opens one of the puzzle's examples.
    #[wasm_bindgen(js_name = openExample)]
    pub fn open_example(&mut self, index: usize) -> Result<(), JsValue> {
        self.stage.reset();
        self.change(|board| board.open_example(index))
    }

    /// Goes back to the board of `puzzle` as it was left, if it has had one.
    #[wasm_bindgen(js_name = returnTo)]
    pub fn return_to(&mut self, puzzle: &str) -> bool {
        if let Some(other) = self.others.iter_mut().find(|board| board.kind().name == puzzle) {
            std::mem::swap(other, &mut self.board);
            self.stage.reset();
        }
        self.board.kind().name == puzzle
    }

    /// Opens the classroom example of `puzzle`.
    #[wasm_bindgen(js_name = openPuzzle)]
    pub fn open_puzzle(&mut self, puzzle: &str) -> Result<(), JsValue> {
        let board = self.checked(
            kind(puzzle).and_then(|kind| Board::from_source(kind, None, self.board.look())),
        )?;
        self.show(board);
        Ok(())
    }

    /// Applies those of the attributes, alternating names and values, that are options.
    pub fn configure(&mut self, attributes: Vec<String>) -> Result<(), JsValue> {
        self.change(|board| board.configure(&options_among(&attributes, board.kind().name)))
    }

    /// Whether `name` is an option of the puzzle on show.
    #[wasm_bindgen(js_name = hasOption)]
    pub fn has_option(&self, name: &str) -> bool {
        self.board.has_option(name)
    }

    /// A control was used.
    pub fn act(&mut self, id: &str, value: &str) -> Result<bool, JsValue> {
        self.handle(&Input::Action { id, value })
    }

    /// A key was pressed. Tells whether the puzzle used it.
    pub fn key(&mut self, key: &str) -> Result<bool, JsValue> {
        self.handle(&Input::Key(key))
    }

    /// An arrow key or a swipe: `R`, `D`, `L` or `U`.
    pub fn arrow(&mut self, letter: char) -> Result<bool, JsValue> {
        Direction::from_letter(letter)
            .map_or(Ok(false), |direction| self.handle(&Input::Arrow(direction)))
    }

    /// Takes back a move or an edit.
    pub fn undo(&mut self) -> Result<bool, JsValue> {
        self.handle(&Input::Undo)
    }

    /// Makes it again.
    pub fn redo(&mut self) -> Result<bool, JsValue> {
        self.handle(&Input::Redo)
    }

    /// The milliseconds until the puzzle wants a tick, if it does.
    #[wasm_bindgen(js_name = nextTick)]
    pub fn next_tick(&self) -> Option<u32> {
        self.board.puzzle().next_tick()
    }

    /// Lets the picture catch up with the moves.
    pub fn tick(&mut self) -> Result<bool, JsValue> {
        self.handle(&Input::Tick)
    }

    /// Delivers a report of a job of `puzzle`, or without one its end.
    pub fn report(
        &mut self,
        puzzle: &str,
        job: u32,
        report: Option<String>,
    ) -> Result<(), JsValue> {
        if self.board.kind().name == puzzle {
            self.change(|board| board.report(job, report.as_deref()))?;
        }
        Ok(())
    }

    /// Tells the board on show what the browser has under a key in storage.
    pub fn store(&mut self, key: &str, value: Option<String>) {
        self.stage.invalidate();
        self.board.store(key, value);
    }

    /// The fragment of the link to what is being shown.
    pub fn link(&self) -> String {
        self.board.link().to_string()
    }

    /// A name for the board.
    pub fn name(&self) -> String {
        crate::share::title(&self.board).get(self.lang)
    }

    /// The current step in words.
    pub fn describe(&self) -> String {
        self.board.sentence().get(self.lang)
    }

    /// The board as a file.
    pub fn export(&self, format: &str) -> Result<Vec<u8>, JsValue> {
        Ok(self.checked(self.board.export(format))?.1)
    }
}
