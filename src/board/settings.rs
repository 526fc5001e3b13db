//! Options: the board's own, and those it passes on to its puzzle.

use super::edits::ends_game;
use super::listing::PSEUDOCODE;
use super::tree::{VIEW_OPTION, VIEWS};
use super::{Board, Edits, kinds};
use crate::Result;
use crate::listing::Language;
use crate::program::Program;
use crate::puzzle::{About, Form, Input, Mode, Options, Puzzle};
use crate::text::{Text, excerpt};
use crate::trace::Position;

/// The options that every puzzle has, in links and as attributes, but for `code` and `view`: the
/// length of this array is released. [`is_board_option`] knows them all.
pub const BOARD_OPTIONS: [&str; 9] =
    ["algo", "mode", "compare", "step", "line", "panels", "theme", "lang", "autoplay"];

pub(super) const LOOK_OPTIONS: [&str; 6] =
    [VIEW_OPTION, "panels", "code", "theme", "lang", "autoplay"];

/// Whether `name` is an option that every puzzle has.
pub fn is_board_option(name: &str) -> bool {
    BOARD_OPTIONS.contains(&name) || LOOK_OPTIONS.contains(&name)
}

/// Compare shows the chosen algorithm and at most this many more.
const MOST_RIVALS: usize = 3;

impl Board {
    /// Applies any of [`BOARD_OPTIONS`] and of the puzzle's own. A far `step` is only aimed at:
    /// [`Self::work`] or [`Self::settle`] gets there.
    pub fn configure(&mut self, options: &Options) -> Result<()> {
        if self.exercise().is_some()
            && options.iter().any(|(name, _)| !LOOK_OPTIONS.contains(&name))
        {
            return Err(error!("An exercise's board cannot be changed."));
        }
        let (before, watched) = (self.puzzle.duplicate(), (self.algorithm, self.mode));
        // With the old document it is the same puzzle if only settings have changed.
        if self.apply(options)? && differ(&*self.puzzle.with_document_of(&*before), &*self.puzzle) {
            if self.kind().options.iter().any(|it| it.turns && options.get(it.name).is_some()) {
                self.edits = Edits::default();
                return Ok(());
            }
            // A board that an algorithm leaves behind is no edit of the one before.
            let is_another =
                watched != (self.algorithm, self.mode) || ends_game(&*before, &*self.puzzle);
            self.edits.record(before, self.puzzle.moves_made());
            if is_another {
                self.edits.start_another();
            }
        }
        Ok(())
    }

    /// Whether `name` is one of its options.
    pub fn has_option(&self, name: &str) -> bool {
        is_board_option(name) || self.kind().options.iter().any(|info| info.name == name)
    }

    /// Tells whether the puzzle itself changed.
    pub(super) fn apply(&mut self, options: &Options) -> Result<bool> {
        let own = self.puzzle_options(options)?;
        let named = |name| kinds::algorithm(self.kind(), name);
        let algorithm = options.get("algo").map(named).transpose()?.unwrap_or(self.algorithm);
        let rivals = options.get("compare").map(|list| self.read_rivals(list)).transpose()?;
        let modes = self.modes_for(algorithm);
        let names: Vec<&str> = modes.iter().map(|mode| mode.name()).collect();
        let kept = if modes.contains(&self.mode) { self.mode } else { Mode::Watch };
        let mode = options.choice("mode", &names)?.map_or(kept, |index| modes[index]);
        let step = read_count(options, "step")?;
        let line = read_count(options, "line")?.map(|line| line.min(u32::MAX.into()) as u32);
        options.choice("theme", &["auto", "light", "dark"])?;
        options.switch("autoplay")?;
        options.get(VIEW_OPTION).map(|view| VIEWS.read(VIEW_OPTION, view)).transpose()?;
        let language = options.get("code").filter(|&code| code != PSEUDOCODE);
        language.map(|language| Language::read("code", language)).transpose()?;

        let mut edited = false;
        let leaves =
            self.timeline().is_some() && (algorithm != self.algorithm || mode.is_by_hand());
        if leaves || own != Options::default() {
            let mut puzzle = self.puzzle.duplicate();
            if leaves {
                puzzle
                    .leave(self.algorithm.name, (!mode.is_by_hand()).then_some(algorithm.name))?;
            }
            puzzle.configure(&own)?;
            edited = differ(&*puzzle, &*self.puzzle);
            self.puzzle = puzzle;
        }
        if let Some(other) = self.puzzle.substitute(algorithm.name).filter(|_| leaves) {
            let title = other.title;
            self.notes.push(text!("With these options, “{title}” runs in its place.", title));
        }
        for (name, value) in options.iter().filter(|(name, _)| LOOK_OPTIONS.contains(name)) {
            self.look.set(name, value);
        }
        if self.look.get("code") == Some(PSEUDOCODE) {
            self.look.take("code");
        }
        let entered = mode != self.mode;
        // A run that has been watched to its end is predicted from its start.
        let is_spent = entered && mode == Mode::Predict && self.outcome().is_some();
        let was_at = if is_spent { Position::default() } else { self.position() };
        let same_run = !edited && algorithm == self.algorithm;
        let is_alone = |mode| matches!(mode, Mode::Watch | Mode::Predict);
        let is_turned = entered && same_run && is_alone(mode) && is_alone(self.mode);
        (self.algorithm, self.mode) = (algorithm, mode);
        if is_turned && rivals.is_none() && self.timelines.get(0).is_some() {
            // Running to a far step again would take seconds.
            self.timelines.aim(was_at);
            self.look_afresh();
        } else if !same_run || entered || rivals.is_some() || self.timeline().is_none() {
            self.rivals = rivals.unwrap_or_else(|| std::mem::take(&mut self.rivals));
            self.restart();
        }
        if entered {
            self.enter();
        }
        match (step, line) {
            (None, None) if same_run && self.position() != was_at => self.aim_timelines(was_at),
            (None, None) => {}
            _ => self.aim_timelines(Position {
                step: step.unwrap_or(was_at.step),
                line: line.unwrap_or(0),
            }),
        }
        Ok(edited)
    }

    /// Lets the puzzle prepare for the mode. If it cannot, that is said, and the mode stands.
    pub(super) fn enter(&mut self) {
        self.edits.break_stroke();
        if let Err(error) = self.send(&Input::Enter) {
            self.notes.push(error.text());
        }
    }

    fn puzzle_options(&self, options: &Options) -> Result<Options> {
        let mut own = Options::default();
        for (name, value) in options.iter().filter(|(name, _)| !is_board_option(name)) {
            if !self.has_option(name) {
                return Err(error!(
                    "{puzzle} has no option “{name}”. It has {known}. A link with it may be damaged, or from a newer version.",
                    puzzle = self.kind().title,
                    name = excerpt(name),
                    known = Text::list(self.kind().options.iter().map(|info| info.name))
                ));
            }
            own.set(name, value);
        }
        Ok(own)
    }

    fn read_rivals(&self, list: &str) -> Result<Vec<&'static About>> {
        let mut rivals = Vec::new();
        for name in list.split([',', ' ']).filter(|name| !name.is_empty()) {
            let rival = kinds::algorithm(self.kind(), name)?;
            if !rivals.contains(&rival) {
                rivals.push(rival);
            }
        }
        if rivals.len() > MOST_RIVALS {
            return Err(error!(
                "Compare shows four algorithms at most: the chosen one and three more."
            ));
        }
        Ok(rivals)
    }

    /// The algorithms that can stand beside the chosen one in Compare.
    pub fn comparable(&self) -> Vec<&'static About> {
        self.comparable_with(self.algorithm)
    }

    fn comparable_with(&self, chosen: &About) -> Vec<&'static About> {
        if let Some(program) = self.puzzle_as::<Program>() {
            return program.rivals();
        }
        let mut others = (self.kind().algorithms)();
        others.retain(|&other| other.group == chosen.group && other != chosen);
        others
    }

    pub(super) fn choose_rivals(&mut self) {
        self.rivals.retain(|&rival| rival != self.algorithm);
        if self.mode != Mode::Compare {
            // They are remembered for the next time, while they can still be compared.
            self.rivals.retain(|rival| rival.group == self.algorithm.group);
        } else if self.rivals.is_empty() {
            self.rivals.extend(self.comparable().first());
        }
    }

    /// The modes that it offers.
    pub fn modes(&self) -> Vec<Mode> {
        self.modes_for(self.algorithm)
    }

    fn modes_for(&self, algorithm: &About) -> Vec<Mode> {
        let offered = |mode: &Mode| match mode {
            Mode::Compare => !self.comparable_with(algorithm).is_empty(),
            Mode::Play | Mode::Edit => self.puzzle.modes().contains(mode),
            Mode::Predict => self.puzzle_as::<Program>().is_none(),
            Mode::Watch => true,
        };
        Mode::ALL.into_iter().filter(offered).collect()
    }
}

/// Whether two puzzles of one kind would have different links.
pub(super) fn differ(one: &dyn Puzzle, other: &dyn Puzzle) -> bool {
    one.options() != other.options() || one.pack() != other.pack()
}

/// Like `seek`, a step is clamped: one too large for any run means the end.
fn read_count(options: &Options, name: &str) -> Result<Option<u64>> {
    let all_digits =
        |value: &str| !value.is_empty() && value.bytes().all(|byte| byte.is_ascii_digit());
    match options.get(name) {
        Some(value) if value.strip_prefix('-').is_some_and(all_digits) => Ok(Some(0)),
        Some(value) if all_digits(value) => Ok(Some(value.parse().unwrap_or(u64::MAX))),
        _ => options.number(name, 0..=u64::MAX),
    }
}
