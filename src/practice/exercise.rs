//! What a lecturer sets: a board, instructions and a task, all in one link.

use std::cell::{OnceCell, RefCell};

use super::{Quiz, plan};
use crate::Result;
use crate::link::{Link, checksum, seal, unseal};
use crate::pack::{Packer, Unpacker, damaged};
use crate::puzzle::{Mode, Options, Puzzle};
use crate::text::Text;
use crate::trace::Timeline;

/// The link option that holds the task.
pub(crate) const TASK_OPTION: &str = "task";

pub(super) const MOST_QUESTIONS: usize = 100;
const LONGEST_TITLE: usize = 200;
const LONGEST_INSTRUCTIONS: usize = 2000;
/// Marking runs to the first question once for each student.
const LATEST_START: u64 = 100_000;
/// How many boards are tried for a student, to find one with enough to ask about.
const DRAWS: u64 = 12;

/// What the student is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// Predict the algorithm's steps.
    Predict {
        /// The step on show at the start.
        from: u64,
        /// How many questions, if the run has that many.
        questions: usize,
    },
    /// Solve the puzzle by hand.
    Solve,
}

/// An exercise, as its link holds it.
pub struct Exercise {
    form: u64,
    title: String,
    instructions: String,
    task: Task,
    hints: bool,
    personal: bool,
    /// Kept as it was given, since its text is the exercise's identity.
    link: Link,
    puzzle: Box<dyn Puzzle>,
    algorithm: &'static str,
    total: OnceCell<Result<usize>>,
    /// The personal board that was last made, and whose it is.
    drawn: RefCell<Option<(String, Box<dyn Puzzle>)>>,
}

impl Exercise {
    /// Form 0 asks every step in turn. Form 1 asks the questions of [`plan`]. Form 2 is form 1 with
    /// [quick variations](Puzzle::quick_variation), and is written only where those are called for.
    pub(crate) const FORM: u64 = 2;

    /// Sets an exercise on a board. The options are `title`, `instructions`, `task` (`predict` or
    /// `solve`), `from`, `questions`, `hints` and `personal`.
    pub fn new(puzzle: &dyn Puzzle, algorithm: &'static str, options: &Options) -> Result<Self> {
        Self::up_to_form(Self::FORM, puzzle, algorithm, options)
    }

    /// As [`Self::new`], in no later form than `newest`.
    pub(crate) fn up_to_form(
        newest: u64,
        puzzle: &dyn Puzzle,
        algorithm: &'static str,
        options: &Options,
    ) -> Result<Self> {
        let words = |name, longest: usize| match options.get(name).unwrap_or_default() {
            words if words.chars().count() <= longest => Ok(words),
            _ => Err(error!("“{name}” is longer than {longest} characters.", name, longest)),
        };
        let solving = options.choice("task", &["predict", "solve"])? == Some(1);
        let hints = options.switch("hints")?.unwrap_or(true);
        let personal = options.switch("personal")?.unwrap_or(false);
        let mut packer = Packer::default();
        let form = if personal && puzzle.is_slow_to_vary() { newest } else { 1 };
        packer.number(form).text(words("title", LONGEST_TITLE)?);
        packer.text(words("instructions", LONGEST_INSTRUCTIONS)?);
        packer.number(hints).number(personal).number(solving);
        let mut puzzle = puzzle.duplicate();
        if solving {
            if puzzle.pose()? {
                return Err(error!("This board is solved already."));
            }
        } else {
            packer.number(options.number("from", 0..=LATEST_START)?.unwrap_or(0));
            packer.number(options.number("questions", 1..=MOST_QUESTIONS as u64)?.unwrap_or(10));
        }
        let mut link = Link::to(&*puzzle, algorithm);
        link.options.set(TASK_OPTION, &seal(TASK_OPTION, &packer.finish()));
        let exercise = Self::read(link, puzzle, algorithm)?;
        if exercise.checked_total()? == 0 {
            return Err(error!(
                "There is nothing to predict from that step on. Start earlier, or pick another algorithm."
            ));
        }
        Ok(exercise)
    }

    /// The exercise in `link`, whose board and algorithm have been read already.
    pub(crate) fn read(
        link: Link,
        puzzle: Box<dyn Puzzle>,
        algorithm: &'static str,
    ) -> Result<Self> {
        let bytes = unseal(TASK_OPTION, link.options.get(TASK_OPTION).ok_or_else(damaged)?)?;
        let mut unpacker = Unpacker(&bytes);
        let form = unpacker.form(Self::FORM)?;
        let (title, instructions) = (unpacker.text()?, unpacker.text()?);
        let (hints, personal) = (unpacker.count(1)? == 1, unpacker.count(1)? == 1);
        let task = match unpacker.form(1)? {
            0 => Task::Predict {
                from: unpacker.number(0..=LATEST_START)?,
                questions: unpacker.count(MOST_QUESTIONS)?,
            },
            _ => Task::Solve,
        };
        unpacker.finish()?;
        let too_long = title.chars().count() > LONGEST_TITLE
            || instructions.chars().count() > LONGEST_INSTRUCTIONS;
        if too_long || (task == Task::Solve && puzzle.duplicate().replay("").is_err()) {
            return Err(damaged());
        }
        let (title, instructions) = (title.to_owned(), instructions.to_owned());
        let (total, drawn) = Default::default();
        Ok(Self {
            form,
            title,
            instructions,
            task,
            hints,
            personal,
            link,
            puzzle,
            algorithm,
            total,
            drawn,
        })
    }

    /// The options of [`Self::new`] that set it.
    pub(crate) fn settings(&self) -> Options {
        let settings = Options::default()
            .with("title", &self.title)
            .with("instructions", &self.instructions)
            .with("hints", &self.hints.to_string())
            .with("personal", &self.personal.to_string());
        match self.task {
            Task::Solve => settings.with("task", "solve"),
            Task::Predict { from, questions } => settings
                .with("task", "predict")
                .with("from", &from.to_string())
                .with("questions", &questions.to_string()),
        }
    }

    /// This exercise with `changes` to its settings. If they change nothing it keeps its link, so
    /// that it still marks the answers given to it.
    pub(crate) fn revised(&self, newest: u64, changes: &Options) -> Result<Self> {
        let settings = self.settings();
        let revised = settings.clone().and(changes);
        match settings.iter().all(|(name, _)| revised.get(name) == settings.get(name)) {
            true => Self::read(self.link.clone(), self.puzzle.duplicate(), self.algorithm),
            false => Self::up_to_form(newest, &*self.puzzle, self.algorithm, &revised),
        }
    }

    /// The link that students are given.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// The lecturer's title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The lecturer's instructions, which may be empty.
    pub fn instructions(&self) -> &str {
        &self.instructions
    }

    /// What is to be done.
    pub fn task(&self) -> Task {
        self.task
    }

    /// Whether students get the pseudocode, the reason for a wrong answer and the Hint button.
    pub fn hints(&self) -> bool {
        self.hints
    }

    /// The mode that it is done in.
    pub(crate) fn mode(&self) -> Mode {
        if self.task == Task::Solve { Mode::Play } else { Mode::Predict }
    }

    /// The title, or the algorithm's name if there is none.
    pub fn heading(&self) -> Text {
        let kind = self.puzzle.kind();
        let about = (kind.algorithms)().into_iter().find(|about| about.name == self.algorithm);
        match about {
            _ if !self.title.is_empty() => Text::of(&self.title),
            Some(about) if self.task != Task::Solve => about.title.into(),
            _ => kind.title.into(),
        }
    }

    /// Tells exercises apart, so that answers to one are not marked against another.
    pub(crate) fn id(&self) -> u32 {
        let Link { puzzle, options, payload, .. } = &self.link;
        let named = options.iter().map(|(name, value)| checksum(name, value.as_bytes()));
        named.fold(
            checksum(puzzle, payload.as_deref().unwrap_or_default().as_bytes()),
            u32::wrapping_add,
        )
    }

    /// The board that `student` gets, and how many marks it carries.
    pub(super) fn board_for(&self, student: &str) -> Result<(Box<dyn Puzzle>, usize)> {
        let total = self.checked_total()?;
        if self.personal && !self.has_drawn(student) {
            self.keep_drawn(student, self.draw(student, total));
        }
        let drawn = self.drawn.borrow();
        Ok((drawn.as_ref().map_or(&self.puzzle, |(_, puzzle)| puzzle).duplicate(), total))
    }

    fn has_drawn(&self, student: &str) -> bool {
        self.drawn.borrow().as_ref().is_some_and(|(whose, _)| whose == student)
    }

    /// Whether an attempt by `student` would have to wait for their board.
    pub(crate) fn is_slow_to_start(&self, student: &str) -> bool {
        self.personal && self.puzzle.is_slow_to_vary() && !self.has_drawn(student)
    }

    /// Takes `puzzle` for the personal board of `student`.
    pub(crate) fn keep_drawn(&self, student: &str, puzzle: Box<dyn Puzzle>) {
        self.drawn.replace(Some((student.to_owned(), puzzle)));
    }

    /// A personal board with `wanted` marks to be had.
    fn draw(&self, student: &str, wanted: usize) -> Box<dyn Puzzle> {
        let student = match self.form {
            0 => student.to_ascii_lowercase(),
            _ => student.to_uppercase().to_lowercase(),
        };
        let seed = u64::from(self.id()) << 32 | u64::from(checksum("", student.as_bytes()));
        for draw in 0..DRAWS {
            let variation = match self.form {
                0 | 1 => self.puzzle.variation(self.algorithm, seed.wrapping_add(draw)),
                _ => self.puzzle.quick_variation(self.algorithm, seed.wrapping_add(draw)),
            };
            if self.total_on(&*variation).is_ok_and(|total| total >= wanted) {
                return variation;
            }
        }
        self.puzzle.duplicate()
    }

    /// The run on `puzzle` at the first of `total` questions, unless it is to be solved by hand.
    pub(super) fn quiz_on(
        &self,
        puzzle: &dyn Puzzle,
        total: usize,
    ) -> Result<Option<(Timeline, Quiz)>> {
        let Task::Predict { from, questions } = self.task else { return Ok(None) };
        let mut timeline = Timeline::new(puzzle.start(self.algorithm)?);
        timeline.seek(from);
        let quiz = if self.form == 0 {
            Quiz::new(&mut timeline, total)
        } else {
            let mut plan = plan::plan(&mut timeline, puzzle, self.algorithm, questions);
            plan.truncate(total);
            Quiz::planned(&mut timeline, plan)
        };
        Ok(Some((timeline, quiz)))
    }

    /// The marks that it carries.
    pub(super) fn total(&self) -> u32 {
        self.checked_total().unwrap_or(0) as u32
    }

    fn checked_total(&self) -> Result<usize> {
        self.total.get_or_init(|| self.total_on(&*self.puzzle)).clone()
    }

    fn total_on(&self, puzzle: &dyn Puzzle) -> Result<usize> {
        let most = if let Task::Predict { questions, .. } = self.task { questions } else { 1 };
        let Some((mut timeline, mut quiz)) = self.quiz_on(puzzle, most)? else { return Ok(1) };
        while quiz.concede(&mut timeline).is_some() {}
        Ok(quiz.marks().len())
    }

    pub(super) fn algorithm(&self) -> &'static str {
        self.algorithm
    }

    pub(crate) fn is_personal(&self) -> bool {
        self.personal
    }
}
