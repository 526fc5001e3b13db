//! Getting a puzzle on and off the board: files, examples and links.

use super::settings::LOOK_OPTIONS;
use super::settings::differ;
use super::{Board, Practice, every_kind, kind};
use crate::Result;
use crate::link::{Link, seal, unseal};
use crate::practice::{Exercise, TASK_OPTION};
use crate::program::Program;
use crate::puzzle::options::read_choice;
use crate::puzzle::{Change, Input, Kind, Mode, Opened, Options};
use crate::source::{Reading, Source};

impl Board {
    /// The board that a link holds, at the link's step.
    pub fn from_link(text: &str) -> Result<Self> {
        let mut board = Self::aimed_by(&text.parse()?, &Options::default())?;
        board.settle();
        Ok(board)
    }

    /// The board that a link holds, with `overrides` in place of the link's own options. Its step
    /// is only aimed at.
    pub fn aimed_by(link: &Link, overrides: &Options) -> Result<Self> {
        let kind = kind(&link.puzzle)?;
        let mut board = Self::unstarted(match &link.payload {
            Some(payload) => (kind.unpack)(&unseal(kind.name, payload)?)?,
            None => (kind.examples[0].make)(),
        });
        let mut options = link.options.clone();
        if options.take(TASK_OPTION).is_some() {
            return board.assigned(link, &options, overrides);
        }
        let appended = link.appended.iter().filter(|(name, _)| board.has_option(name));
        appended.chain(overrides.iter()).for_each(|(name, value)| options.set(name, value));
        board.apply(&options)?;
        Ok(board)
    }

    /// As [`Self::aimed_by`], for the text in an address bar. People type `#v1/maze` there, so that
    /// is the classroom example, with a warning, and not an error.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn addressed_by(text: &str, overrides: &dyn Fn(&str) -> Options) -> Result<Self> {
        let Some(kind) = text.split_once("#v1/").and_then(|(_, name)| kind(name).ok()) else {
            let link: Link = text.parse()?;
            return Self::aimed_by(&link, &overrides(&link.puzzle));
        };
        let mut board = Self::from_source(kind, None, &overrides(kind.name))?;
        board.notes.push(text!(
            "This link holds no board, so this is the classroom example. If you were sent it, it may be cut short."
        ));
        Ok(board)
    }

    /// Of the options, only those of the look can be changed without making it another exercise.
    fn assigned(mut self, link: &Link, options: &Options, overrides: &Options) -> Result<Self> {
        self.apply(options)?;
        let mut link = link.clone();
        for name in LOOK_OPTIONS {
            link.options.take(name);
            if let Some(value) = overrides.get(name).or(link.appended.get(name)) {
                self.look.set(name, value);
            }
        }
        link.appended = Options::default();
        let exercise = Exercise::read(link, self.puzzle.duplicate(), self.algorithm.name)?;
        self.mode = exercise.mode();
        self.practice = Practice::assigned(exercise);
        self.restart();
        self.enter();
        Ok(self)
    }

    /// The board in a file of puzzle `kind`, or without one its classroom example, with `options`.
    /// Its step is only aimed at.
    pub fn from_source(
        kind: &'static Kind,
        source: Option<&Source>,
        options: &Options,
    ) -> Result<Self> {
        let opened = match source {
            Some(source) => read(kind, &source.with_swap(options.switch("swap")?))?,
            None => {
                let puzzle = (kind.examples[0].make)();
                Opened { puzzle, notes: Vec::new(), reading: Reading::default() }
            }
        };
        Self::from_opened(opened, options)
    }

    /// The board in a file that has been read.
    pub(crate) fn from_opened(opened: Opened, options: &Options) -> Result<Self> {
        let Opened { puzzle, notes, reading } = opened;
        let mut board = Self { notes, ..Self::unstarted(puzzle) };
        board.apply(options)?;
        board.reading = reading;
        Ok(board)
    }

    /// How its file was read, until the board or the algorithm changes.
    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// The link to what is being shown.
    pub fn link(&self) -> Link {
        let mut link = match self.exercise() {
            Some(exercise) => exercise.link().clone(),
            None => self.link_to_step(),
        };
        self.look.iter().for_each(|(name, value)| link.options.set(name, value));
        link
    }

    /// The link to step 0 in Watch.
    pub(super) fn bare_link(&self) -> &Link {
        self.bare_link.get_or_init(|| {
            let packed = self.puzzle.pack();
            let known = self.sealed.take().filter(|(earlier, _)| *earlier == packed);
            let payload = known.map_or_else(|| seal(self.kind().name, &packed), |(_, it)| it);
            self.sealed.set(Some((packed, payload.clone())));
            Link::with_payload(&*self.puzzle, self.algorithm.name, payload)
        })
    }

    fn link_to_step(&self) -> Link {
        let mut link = self.bare_link().clone();
        // A program's link has no recording, and so no run to find a place in.
        if self.puzzle_as::<Program>().is_some() {
            return link;
        }
        let options = &mut link.options;
        if self.mode != Mode::Watch {
            options.set("mode", self.mode.name());
        }
        if self.mode == Mode::Compare && !self.rivals.is_empty() {
            let names: Vec<&str> = self.rivals.iter().map(|rival| rival.name).collect();
            options.set("compare", &names.join(","));
        }
        let position = self.position();
        if position.step > 0 {
            options.set("step", &position.step.to_string());
        }
        if position.line > 0 {
            options.set("line", &position.line.to_string());
        }
        link
    }

    /// Shows what `other` holds, in a way that Undo takes back.
    ///
    /// # Panics
    /// If `other` is another kind of puzzle.
    pub fn adopt(&mut self, mut other: Self) {
        assert_eq!(self.kind().name, other.kind().name, "a board keeps to one kind of puzzle");
        if differ(&*other.puzzle, &*self.puzzle) {
            // The moves that came with it can be taken back first.
            self.edits.record(self.puzzle.duplicate(), 0);
        }
        if other.exercise().is_none() {
            self.edits.identity = other.edits.identity;
            other.edits = std::mem::take(&mut self.edits);
            other.edits.break_stroke();
        }
        other.storage = std::mem::take(&mut self.storage);
        other.jobs.id += self.jobs.id;
        if self.jobs.has_worker {
            other.use_worker();
        }
        *self = other;
    }

    /// Opens a file of this puzzle: either something that adds to the board, such as a list of
    /// moves, or a new board, which keeps the algorithm.
    pub fn open(&mut self, source: &Source) -> Result<()> {
        self.kind().admit(source)?;
        let takes_moves = self.mode != Mode::Predict && self.exercise().is_none();
        if takes_moves && self.send(&Input::Paste(source))? != Change::Ignored {
            self.reading = Reading::default();
            return Ok(());
        }
        self.show_opened(read(self.kind(), &source.with_swap(None))?)
    }

    /// Shows a file of this puzzle that has been read, with the same algorithm and mode.
    pub(crate) fn show_opened(&mut self, opened: Opened) -> Result<()> {
        // Another run of a program may be of another puzzle, with nothing to compare.
        if self.puzzle_as::<Program>().is_some() {
            self.adopt(Self::from_opened(opened, &self.look)?);
            return Ok(());
        }
        let mut options = self.look.clone().with("algo", self.algorithm.name);
        options.set("mode", self.mode.name());
        let Opened { puzzle, notes, reading } = opened;
        let (puzzle, rivals) = (puzzle.opened_over(&*self.puzzle), self.rivals.clone());
        let mut opened = Self { notes, rivals, ..Self::unstarted(puzzle) };
        opened.apply(&options)?;
        opened.reading = reading;
        self.adopt(opened);
        Ok(())
    }

    /// The puzzle that a file is for: this one, unless only another recognises it.
    pub fn kind_for(&self, source: &Source) -> &'static Kind {
        let candidates = [&crate::program::KIND, self.kind()].into_iter().chain(every_kind());
        let claims = |kind: &&Kind| kind.admit(source).is_ok() && (kind.recognises)(source);
        candidates.into_iter().find(claims).unwrap_or(self.kind())
    }

    /// Opens one of its puzzle's examples.
    pub fn open_example(&mut self, index: usize) -> Result<()> {
        let missing = || error!("There is no such example.");
        let example = self.kind().examples.get(index).ok_or_else(missing)?;
        let mut board = Self::unstarted((example.make)());
        board.apply(
            &self.look.clone().with("algo", example.algorithm).with("mode", example.mode.name()),
        )?;
        self.adopt(board);
        Ok(())
    }

    /// The board as a file in one of its puzzle's formats, with that file's name.
    pub fn export(&self, format: &str) -> Result<(&'static str, Vec<u8>)> {
        let formats = self.kind().formats;
        let names: Vec<&str> = formats.iter().map(|format| format.name).collect();
        let format = &formats[read_choice("format", format, &names)?];
        Ok((format.file, self.puzzle.export(format.name, self.algorithm.name)?))
    }
}

fn read(kind: &Kind, source: &Source) -> Result<Opened> {
    kind.admit(source)?;
    if source.picture.is_none() && source.bytes.trim_ascii().is_empty() {
        return Err(error!("The file is empty."));
    }
    (kind.read)(source)
}
