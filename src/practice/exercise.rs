//! What a lecturer sets: a board, instructions and a task, all in one link.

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
/// Form 0 asks every step in turn. Form 1 asks the questions of [`plan`].
const FORM: u64 = 1;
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
}

impl Exercise {
    /// Sets an exercise on a board. The options are `title`, `instructions`, `task` (`predict` or
    /// `solve`), `from`, `questions`, `hints` and `personal`.
    pub fn new(puzzle: &dyn Puzzle, algorithm: &'static str, options: &Options) -> Result<Self> {
        let words = |name, longest: usize| match options.get(name).unwrap_or_default() {
            words if words.chars().count() <= longest => Ok(words),
            _ => Err(error!("“{name}” is longer than {longest} characters.", name, longest)),
        };
        let solving = options.choice("task", &["predict", "solve"])? == Some(1);
        let hints = options.switch("hints")?.unwrap_or(true);
        let personal = options.switch("personal")?.unwrap_or(false);
        let mut packer = Packer::default();
        packer.number(FORM).text(words("title", LONGEST_TITLE)?);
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
        if exercise.total_on(&*exercise.puzzle)? == 0 {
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
        let form = unpacker.form(FORM)?;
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
        Ok(Self { form, title, instructions, task, hints, personal, link, puzzle, algorithm })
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
    pub(crate) fn revised(&self, changes: &Options) -> Result<Self> {
        let settings = self.settings();
        let revised = settings.clone().and(changes);
        match settings.iter().all(|(name, _)| revised.get(name) == settings.get(name)) {
            true => Self::read(self.link.clone(), self.puzzle.duplicate(), self.algorithm),
            false => Self::new(&*self.puzzle, self.algorithm, &revised),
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
        if !self.personal {
            return Ok((self.puzzle.duplicate(), self.total_on(&*self.puzzle)?));
        }
        let wanted = self.total_on(&*self.puzzle)?;
        let student = match self.form {
            0 => student.to_ascii_lowercase(),
            _ => student.to_uppercase().to_lowercase(),
        };
        let seed = u64::from(self.id()) << 32 | u64::from(checksum("", student.as_bytes()));
        for draw in 0..DRAWS {
            let variation = self.puzzle.variation(self.algorithm, seed.wrapping_add(draw));
            if self.total_on(&*variation).is_ok_and(|total| total >= wanted) {
                return Ok((variation, wanted));
            }
        }
        Ok((self.puzzle.duplicate(), wanted))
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
        self.total_on(&*self.puzzle).unwrap_or(0) as u32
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
