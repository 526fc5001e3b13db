//! `exercise` sets one on a board, and `mark` turns a class's hand-ins into a CSV.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde_json::{Map, Value, json};
use stepboard::board::Board;
use stepboard::lesson::Lesson;
use stepboard::link::Link;
use stepboard::practice::{Exercise, Homework, Marking};
use stepboard::puzzle::Options;
use stepboard::source::Source;
use stepboard::text::Text;

use crate::input::{self, Input, Named};
use crate::{lesson, output};

#[derive(clap::Args)]
pub struct SetArguments<P: Named> {
    #[command(flatten)]
    input: Input<P>,
    /// Its heading
    #[arg(long, default_value = "", hide_default_value = true)]
    title: String,
    /// What students are told
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    instructions: String,
    /// Predict the algorithm's steps, or solve the puzzle by hand
    #[arg(long, value_parser = ["predict", "solve"], default_value = "predict")]
    task: String,
    /// The step that predicting starts from
    #[arg(long, value_name = "N", default_value = "0")]
    from: String,
    /// How many steps to predict
    #[arg(long, value_name = "N", default_value = "10")]
    questions: String,
    /// Hide the pseudocode, the reasons for wrong answers and the Hint button
    #[arg(long)]
    no_hints: bool,
    /// Give each student id a different board
    #[arg(long)]
    personal: bool,
    /// The address of the page
    #[arg(long, value_name = "URL", default_value = "", hide_default_value = true)]
    base: String,
    /// Also write a worksheet with its key, as HTML
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
    /// A file of student ids for the worksheet, one a line
    #[arg(long, value_name = "FILE", requires = "worksheet")]
    students: Option<String>,
}

pub fn set<P: Named>(arguments: &SetArguments<P>) -> Result<()> {
    let options = Options::default()
        .with("title", &arguments.title)
        .with("instructions", &arguments.instructions)
        .with("task", &arguments.task)
        .with("from", &arguments.from)
        .with("questions", &arguments.questions)
        .with("hints", &(!arguments.no_hints).to_string())
        .with("personal", &arguments.personal.to_string());
    let exercise = arguments.input.open()?.set_exercise(&options)?;
    if let Some(path) = &arguments.worksheet {
        let students = input::students(arguments.students.as_deref())?;
        let students: Vec<&str> = students.iter().map(String::as_str).collect();
        lesson::write(path, exercise.worksheet(&students, output::lang())?.as_bytes())?;
    }
    output::link(&arguments.base, exercise.link(), arguments.input.json)
}

#[derive(clap::Args)]
pub struct MarkArguments {
    /// The exercise: its link, a file of one or more links, its one-file download, or a lesson
    exercise: String,
    /// The hand-ins: files, folders of them, or -
    #[arg(required = true)]
    hand_ins: Vec<PathBuf>,
    /// Print one JSON object a hand-in, in place of the CSV
    #[arg(long)]
    json: bool,
}

pub fn mark(arguments: &MarkArguments) -> Result<()> {
    // Links that follow the first are more exercises, and never the names of files.
    let is_link = |path: &&PathBuf| Link::is_link(&path.to_string_lossy());
    let (links, hand_ins): (Vec<_>, Vec<_>) = arguments.hand_ins.iter().partition(is_link);
    let text = std::fs::read(&arguments.exercise).unwrap_or_default();
    let text = Source::from_bytes(&text).map(|source| source.text).unwrap_or_default();
    let lesson = Lesson::is_lesson(&text).then(|| lesson::open(&arguments.exercise)).transpose()?;
    let mut places =
        if lesson.is_some() { Vec::new() } else { links_in(&text, &arguments.exercise) };
    places.extend(links.iter().map(|link| link.to_string_lossy().into_owned()));
    let open =
        |place: &String| input::open(None, Some(place), &Options::default(), &Default::default());
    let boards = places.iter().map(open).collect::<Result<Vec<_>>>()?;
    // Only a lesson has boards that are there to be watched.
    if !text.contains("<script data-lesson") && boards.iter().any(|it| it.exercise().is_none()) {
        bail!("that link is to a board, not to an exercise");
    }
    let parts: Vec<&Exercise> = lesson
        .iter()
        .flat_map(Lesson::exercises)
        .chain(boards.iter().filter_map(Board::exercise))
        .collect();

    let files = hand_ins.into_iter().flat_map(|path| files_in(path)).map(|path| {
        let name = path.to_string_lossy().into_owned();
        (input::read(&name).map_err(|error| Text::of(format!("{error:#}")).into()), name)
    });
    let lang = output::lang();
    let (summary, table, csv) = match parts[..] {
        [] => bail!("the lesson has no exercise"),
        [exercise] if lesson.is_none() && boards.len() == 1 => {
            let mut marking = Marking::default();
            files.for_each(|(bytes, name)| match bytes {
                Ok(bytes) => marking.add(exercise, &name, &bytes),
                Err(why) => marking.add_unreadable(&name, &why),
            });
            (marking.summary(), marking.table(lang), marking.csv(lang))
        }
        _ => {
            let mut homework = Homework::new(parts);
            files.for_each(|(bytes, name)| match bytes {
                Ok(bytes) => homework.add(&name, &bytes),
                Err(why) => homework.add_unreadable(&name, &why),
            });
            (homework.summary(), homework.table(lang), homework.csv(lang))
        }
    };
    output::note(&summary);
    if !arguments.json {
        return output::bytes(csv.as_bytes());
    }
    table[1..].iter().try_for_each(|row| output::line(object(&table[0], row)))
}

fn object(names: &[String], row: &[String]) -> Value {
    let field = |(name, cell): (&String, &String)| {
        let is_words = ["student", "status", "file", "note"].contains(&name.as_str());
        (name.clone(), if is_words { json!(cell) } else { json!(cell.parse::<u32>().ok()) })
    };
    names.iter().zip(row).map(field).collect::<Map<_, _>>().into()
}

/// The links in a page or in a list of them, or else `place` itself.
fn links_in(text: &str, place: &str) -> Vec<String> {
    let elements = text.split("<step-board ").skip(1);
    let in_page = elements
        .filter_map(|rest| rest.split_once('>')?.0.split_once("link=\"")?.1.split('"').next());
    let in_page: Vec<String> =
        in_page.filter(|link| Link::is_link(link)).map(|link| link.replace("&#38;", "&")).collect();
    // A link may have been wrapped, so each runs up to the next.
    let listed: Vec<String> =
        text.split("#v1/").skip(1).map(|rest| format!("#v1/{rest}")).collect();
    match (in_page.len(), listed.len()) {
        (1.., _) => in_page,
        (_, 2..) => listed.iter().map(|link| whole(link)).collect(),
        _ => vec![place.to_owned()],
    }
}

/// `link` without the line that follows it, if it is whole on its own.
fn whole(link: &str) -> String {
    let first = link.split_whitespace().next().unwrap_or_default();
    if Board::from_link(first).is_ok() { first } else { link }.to_owned()
}

/// `path` itself or, for a folder, the files below it in order. Platforms give a folder a student.
fn files_in(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = std::fs::read_dir(path) else { return vec![path.to_owned()] };
    let mut entries: Vec<_> = entries
        .flatten()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .collect();
    entries.sort_by_key(std::fs::DirEntry::path);
    // A link to a folder is listed as unreadable and not followed, since it could lead in a circle.
    let below = |entry: std::fs::DirEntry| match entry.file_type() {
        Ok(kind) if kind.is_dir() => files_in(&entry.path()),
        _ => vec![entry.path()],
    };
    entries.into_iter().flat_map(below).collect()
}
