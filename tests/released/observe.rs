//! What a stored thing means, as data: nothing here depends on wording, drawing or layout.
#![allow(deprecated, reason = "this is compiled against each release too")]

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::{Deserialize, Serialize};
use stepboard::Result;
use stepboard::board::Board;
use stepboard::panel::Body;
use stepboard::practice::{Attempt, Mark, Quiz, Task};
use stepboard::text::Lang;
use stepboard::trace::{Form, Position, Record, Timeline};

/// Steps are digested in spans that end here, so that a failure tells roughly where runs part.
const SPANS: [usize; 4] = [5, 25, 100, 400];
const STEPS_WITH_LINES_COUNTED: u64 = 24;
const LINES_WITH_STATE: usize = 24;
const STEPS_WITH_QUESTIONS: u64 = 12;

/// Starts the name of a fact whose label is only for people, and may change.
pub const STATE: &str = "state by line, ";

/// Something that a user may have kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Stored {
    /// A link, with the whole run that it starts.
    Run { link: String },
    /// A link to one place in a run or a game.
    Place { link: String },
    /// An exercise, as one student gets it.
    Exercise { link: String, student: String },
    /// A code handed in for an exercise.
    HandIn { link: String, code: String },
    /// An exercise, with what the browser kept of the work on it.
    Kept { link: String, kept: Vec<(String, String)> },
}

pub type Facts = BTreeMap<String, String>;

/// One line of a snapshot.
#[derive(Serialize, Deserialize)]
pub struct Sample {
    pub stored: Stored,
    pub facts: Facts,
}

impl Stored {
    pub fn link(&self) -> &str {
        let (Self::Run { link }
        | Self::Place { link }
        | Self::Exercise { link, .. }
        | Self::HandIn { link, .. }
        | Self::Kept { link, .. }) = self;
        link
    }

    pub fn observe(&self) -> Result<Facts> {
        let mut board = Board::from_link(self.link())?;
        let mut facts = Facts::new();
        match self {
            Self::Run { .. } => {
                facts.insert("board".into(), contents(&board)?);
                steps(&board, &mut facts)?;
                lines(&mut Timeline::new(board.run()?), &mut facts);
                questions(&mut Timeline::new(board.run()?), &mut facts);
            }
            Self::Place { .. } => {
                facts.insert("place".into(), place(&board)?);
                let again = Board::from_link(&board.link().to_string())?;
                facts.insert("place, shared again".into(), place(&again)?);
            }
            Self::Exercise { student, .. } => {
                board.start_exercise(student, None)?;
                facts.insert("board".into(), contents(&board)?);
                let exercise = board.exercise().expect("it has started");
                let (title, instructions) = (exercise.title(), exercise.instructions());
                facts.insert("set".into(), format!("{title}|{instructions}|{}", exercise.hints()));
                facts.insert("key".into(), key(&board, exercise.task())?);
            }
            Self::HandIn { code, .. } => {
                let exercise = board.exercise().expect("the link holds an exercise");
                facts.insert("marks".into(), marks(&exercise.resume(code)?));
            }
            Self::Kept { kept, .. } => {
                kept.iter().for_each(|(key, value)| board.shelve(key, Some(value.clone())));
                facts.insert("marks".into(), board.attempt().map(marks).unwrap_or_default());
            }
        }
        Ok(facts)
    }
}

fn digest(text: impl AsRef<[u8]>) -> String {
    format!("{:08x}", crc32fast::hash(text.as_ref()))
}

/// The board's usual file, and the moves played on it.
fn contents(board: &Board) -> Result<String> {
    let (_, file) = board.export(board.kind().formats[0].name)?;
    Ok(format!("{} {}", digest(file), board.puzzle().played()).trim_end().to_owned())
}

fn spelt(record: &Record) -> String {
    let fields = record.fields.iter().map(|(name, value)| format!(" {name}={value}"));
    record.action.to_owned() + &fields.collect::<String>()
}

fn place(board: &Board) -> Result<String> {
    let shown: Vec<&str> = board.algorithms_shown().iter().map(|about| about.name).collect();
    let did = board.timeline().and_then(Timeline::record).as_ref().map(spelt).unwrap_or_default();
    let (mode, Position { step, line }) = (board.mode().name(), board.position());
    Ok(format!("{} {mode} {step}.{line} ({did}) {}", shown.join(","), contents(board)?))
}

fn steps(board: &Board, facts: &mut Facts) -> Result<()> {
    let mut trace = board.run()?.trace(1);
    let (mut made, mut last) = (0, String::new());
    for end in SPANS {
        let span: Vec<String> =
            trace.by_ref().take(end - made).map(|step| spelt(&step.record)).collect();
        let Some(latest) = span.last() else { break };
        facts.insert(format!("steps {}-{end}", made + 1), digest(span.join("\n")));
        (made, last) = (made + span.len(), latest.clone());
    }
    let status = trace.status().map_or("goes on", |status| status.name());
    facts.insert("last step".into(), format!("{made}: {last}; {status}"));
    Ok(())
}

/// What `line` in a link means: how many lines each step has, and the state after each.
fn lines(timeline: &mut Timeline, facts: &mut Facts) {
    let mut counts = Vec::new();
    for step in 0..STEPS_WITH_LINES_COUNTED {
        timeline.seek(Position { step, line: u32::MAX });
        if timeline.outcome().is_some() {
            break;
        }
        counts.push((timeline.position().line + 1).to_string());
    }
    facts.insert("lines in each step".into(), counts.join(" "));

    let mut series = Facts::new();
    timeline.seek(0);
    for _ in 0..LINES_WITH_STATE {
        for (name, value) in state(timeline) {
            write!(series.entry(name).or_default(), "{value};").unwrap();
        }
        timeline.seek(timeline.next_line());
    }
    facts.extend(series.iter().map(|(name, values)| (format!("{STATE}{name}"), digest(values))));
}

/// The figures in each counter, and the size and the cells of each data structure.
fn state(timeline: &Timeline) -> Vec<(String, String)> {
    let frame = timeline.frame();
    let counters = frame.counters.iter().map(|counter| {
        let digits = counter.value.get(Lang::En).replace(|c: char| !c.is_ascii_digit(), "");
        (counter.label.get(Lang::En).to_owned(), digits)
    });
    let structures = frame.panels.iter().filter_map(|panel| {
        let Body::Entries { entries, before, after, .. } = &panel.body else { return None };
        let cells = entries.iter().filter_map(|entry| entry.cell).map(|cell| format!(" {cell}"));
        let size = before + entries.len() as u64 + after;
        Some((format!("#{}", panel.id), size.to_string() + &cells.collect::<String>()))
    });
    counters.chain(structures).collect()
}

/// The right answer at each early step, and which other answers count as right too.
fn questions(timeline: &mut Timeline, facts: &mut Facts) {
    let mut asked = Vec::new();
    for step in 0..STEPS_WITH_QUESTIONS {
        timeline.seek(step);
        asked.extend(timeline.question().map(|question| (step, question)));
    }
    let mut accepted = String::new();
    for (index, (step, question)) in asked.iter().enumerate() {
        timeline.seek(*step);
        // An answer that ties with the right one is usually the right one soon after.
        let mut candidates: Vec<&String> = match &question.form {
            Form::Choice(choices) => choices.iter().map(|(answer, _)| answer).collect(),
            _ => asked[index + 1..].iter().take(3).map(|(_, later)| &later.answer).collect(),
        };
        candidates.sort();
        write!(accepted, "\n{step} {}", question.answer).unwrap();
        for candidate in candidates {
            write!(accepted, " {candidate}={}", timeline.judge(candidate).is_ok()).unwrap();
        }
    }
    facts.insert("questions".into(), digest(accepted));
}

/// The marks to be had on a student's board, and each step asked about with its right answer.
fn key(board: &Board, task: Task) -> Result<String> {
    let total = board.attempt().expect("it has started").score().total;
    let Task::Predict { from, .. } = task else { return Ok(format!("{total}")) };
    let mut timeline = Timeline::new(board.run()?);
    timeline.seek(from);
    let mut quiz = Quiz::new(&mut timeline, total as usize);
    while let Some(question) = quiz.question().cloned() {
        quiz.answer(&mut timeline, &question.answer)?;
    }
    Ok(format!("{total}{}", answers(&quiz)))
}

fn marks(attempt: &Attempt) -> String {
    let (score, answers) = (attempt.score(), attempt.quiz().map(answers).unwrap_or_default());
    format!("{} {}/{}{answers}", attempt.student(), score.right, score.total)
}

fn answers(quiz: &Quiz) -> String {
    let spell = |mark: &Mark| {
        let sign = if mark.fault.is_none() { '=' } else { '≠' };
        format!(" {}{sign}{}", mark.step, mark.answer)
    };
    quiz.marks().iter().map(spell).collect()
}
