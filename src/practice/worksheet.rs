//! An exercise on paper: a sheet for each student, then the key.

use std::fmt::Write;

use super::hand_in::student_id;
use super::quiz::shown;
use super::{Exercise, Progress, Quiz};
use crate::Result;
use crate::panel::{Body, Entry, Panel};
use crate::puzzle::{Context, Control, Mode, Place, Puzzle, Storage};
use crate::scene::{Palette, View, escape};
use crate::text::{Lang, Phrase, Text};
use crate::trace::{Form, Question, Timeline};

const MOST_SHEETS: usize = 300;

const STYLE: &str = "body{font:11pt/1.45 system-ui,sans-serif;max-width:46em;margin:2em auto;padding:0 1em;color:#000;background:#fff}\
section+section{break-before:page;margin-top:4em}h1{font-size:1.4em}p{white-space:pre-wrap;overflow-wrap:anywhere}\
.board{display:flex;flex-wrap:wrap;gap:1.5em;align-items:center}svg{max-width:100%;height:auto}pre{font-size:9pt}\
li{margin:.7em 0;break-inside:avoid}u{display:inline-block;width:9em;border-bottom:1px solid}";

/// One student's part of the document, as HTML.
#[derive(Default)]
struct Sheet {
    options: String,
    board: String,
    questions: String,
    key: String,
}

/// What one student is given, and its key, as HTML.
pub(crate) struct Printed {
    pub sheet: String,
    pub key: String,
}

/// The page to print: what `print` gives for each of `students` (or once, with a blank for the
/// name), then the keys. Unless the boards are personal, one key serves all.
pub(crate) fn pages(
    title: &str,
    students: &[&str],
    is_personal: bool,
    lang: Lang,
    progress: Progress,
    print: impl Fn(&str) -> Result<Printed>,
) -> Result<String> {
    if students.len() > MOST_SHEETS {
        return Err(error!("A worksheet is for {limit} students at most.", limit = MOST_SHEETS));
    }
    let [name, heading] = [text!("Student:"), text!("Key")].map(|text| escape(&text.get(lang)));
    let (title, mut sheets, mut keys) = (escape(title), String::new(), String::new());
    let ids = students.iter().map(|student| student_id(student)).collect::<Result<Vec<_>>>()?;
    let ids = if ids.is_empty() { vec![String::new()] } else { ids };
    for (done, student) in ids.iter().enumerate() {
        progress(done as f32 / ids.len() as f32);
        let Printed { sheet, key } = print(student)?;
        let whose = if student.is_empty() { "<u></u>".to_owned() } else { escape(student) };
        let _ = writeln!(sheets, "<section><p>{name} {whose}</p>{sheet}</section>");
        if !key.is_empty() && (is_personal || keys.is_empty()) {
            let whose = if is_personal && !student.is_empty() { &whose } else { &title };
            let _ = writeln!(keys, "<section><h1>{heading} · {whose}</h1>{key}</section>");
        }
    }
    let tag = lang.tag();
    Ok(format!(
        "<!doctype html>\n<html lang={tag}><meta charset=utf-8><meta name=viewport content=\"width=device-width\">\
         <title>{title}</title><style>{STYLE}</style><main>\n{sheets}{keys}</main></html>\n"
    ))
}

impl Exercise {
    /// A page to print: a sheet for each of `students` (or one with a blank for the name), then
    /// the keys. Boards for each student are those that their ids give in the page.
    pub fn worksheet(&self, students: &[&str], lang: Lang) -> Result<String> {
        self.print(students, lang, &|_| {})
    }

    pub(crate) fn print(
        &self,
        students: &[&str],
        lang: Lang,
        progress: Progress,
    ) -> Result<String> {
        if students.is_empty() && self.is_personal() {
            return Err(error!(
                "Each student has a board of their own, so list their ids for the worksheet."
            ));
        }
        let title = self.heading().get(lang);
        pages(&title, students, self.is_personal(), lang, progress, |student| {
            let Printed { sheet, key } = self.printed(student, lang)?;
            Ok(Printed { sheet: format!("<h1>{}</h1>{sheet}", escape(&title)), key })
        })
    }

    /// What `student` is asked, and the answers.
    pub(crate) fn printed(&self, student: &str, lang: Lang) -> Result<Printed> {
        let Sheet { options, board, questions, key } = self.sheet(student, lang)?;
        let instructions = escape(self.instructions());
        Ok(Printed {
            sheet: format!(
                "<p>{instructions}</p><p>{options}</p><div class=board>{board}</div><ol>{questions}</ol>"
            ),
            key: format!("<ol>{key}</ol>"),
        })
    }

    fn sheet(&self, student: &str, lang: Lang) -> Result<Sheet> {
        let (puzzle, total) = self.board_for(student)?;
        let view = View::new(lang, 400.0, 340.0);
        let Some((mut timeline, mut quiz)) = self.quiz_on(&*puzzle, total)? else {
            return Ok(self.solving_sheet(&*puzzle, &view));
        };
        let say = |text: &Text| escape(&text.get(lang));
        let mut sheet = Sheet {
            options: say(&self.conditions(&*puzzle)),
            board: timeline.scene(&view).svg(&Palette::LIGHT, &timeline.sentence()),
            ..Sheet::default()
        };
        if let (true, Body::Code { lines, .. }) = (self.hints(), &timeline.frame().panels[0].body) {
            let line = |&line: &Phrase| say(&Text::fill(line, "", &[])) + "\n";
            let _ =
                write!(sheet.board, "<pre>{}</pre>", lines.iter().map(line).collect::<String>());
        }
        if let Some(structure) = timeline.frame().panels.into_iter().nth(1) {
            sheet.board += &written_out(structure, lang);
        }
        let mut reached = timeline.position().step;
        while let Some(question) = quiz.question().cloned() {
            let later = (timeline.position().step > reached)
                .then(|| text!("Some steps later: {said}", said = timeline.sentence()));
            let right = right_answers(&quiz, &question, &timeline, &view);
            let Some(mark) = quiz.concede(&mut timeline) else { break };
            reached = mark.step;
            let form = match question.form {
                Form::Cell => text!("row,col"),
                Form::Choice(choices) => Text::list(choices.iter().map(|(_, label)| label)),
                Form::Typed(hint) => hint,
                Form::Leaves(_) => super::leaves::shape(),
            };
            let _ = write!(
                sheet.questions,
                "<li>{} <small>({})</small> <u></u>",
                say(&later.unwrap_or_default().then(question.prompt)),
                say(&form)
            );
            let _ = write!(sheet.key, "<li><b>{}</b> · {}", say(&right), say(&mark.said));
        }
        Ok(sheet)
    }

    /// The options that the answers depend on: those that the page offers with the algorithm. A
    /// puzzle solved by hand has only those that Play offers too, which are its rules.
    pub(crate) fn conditions(&self, puzzle: &dyn Puzzle) -> Text {
        let storage = Storage::default();
        let [of_algorithm, of_task] = [Mode::Predict, self.mode()]
            .map(|mode| puzzle.controls(&Context::new(mode, self.algorithm(), &storage)));
        let turns = |id| puzzle.kind().options.iter().any(|it| it.name == id && it.turns);
        let stated: Vec<Text> = of_algorithm
            .iter()
            .filter(|control| {
                control.enabled && control.place != Place::Actions && !turns(control.id)
            })
            .filter(|control| of_task.iter().any(|other| other.id == control.id))
            .filter_map(Control::in_words)
            .collect();
        Text::written(&|lang, out| {
            *out = stated.iter().map(|it| it.get(lang)).collect::<Vec<_>>().join(" · ")
        })
    }

    fn solving_sheet(&self, puzzle: &dyn Puzzle, view: &View) -> Sheet {
        let storage = Storage::default();
        let context = Context::new(Mode::Play, self.algorithm(), &storage);
        let task = text!("Write down moves that solve it.");
        let unknown = || text!("No short solution was found in time.");
        let key = puzzle.solution().map_or_else(unknown, Text::of);
        Sheet {
            options: escape(&self.conditions(puzzle).get(view.lang)),
            board: puzzle.draw(&context, view).svg(&Palette::LIGHT, &task),
            questions: format!("<li>{}", task.get(view.lang)),
            key: format!("<li><p>{}</p>", escape(&key.get(view.lang))),
        }
    }
}

/// Every answer that earns the mark, as far as they can be listed.
fn right_answers(quiz: &Quiz, question: &Question, timeline: &Timeline, view: &View) -> Text {
    const MOST_CELLS: usize = 1024;
    let possible: Vec<String> = match &question.form {
        Form::Choice(choices) => choices.iter().map(|(answer, _)| answer.clone()).collect(),
        Form::Cell => {
            let size = timeline
                .scene(view)
                .lattice
                .map(|lattice| lattice.size)
                .filter(|size| size.area() <= MOST_CELLS);
            size.iter().flat_map(|size| size.cells()).map(|cell| cell.to_string()).collect()
        }
        _ => Vec::new(),
    };
    let others =
        possible.iter().filter(|&it| *it != question.answer && quiz.judge(timeline, it).is_ok());
    let first = shown(&question.form, &question.answer);
    others.fold(first, |all, other| {
        text!("{one} or {other}", one = all, other = shown(&question.form, other))
    })
}

/// The stack, queue, heap or array as it stands before the first question.
fn written_out(mut panel: Panel, lang: Lang) -> String {
    panel.unrank();
    let entry = |entry: &Entry| entry.label.clone().then(entry.detail.clone()).get(lang);
    let lines: Vec<String> = match &panel.body {
        Body::Entries { entries, .. } => entries.iter().map(entry).collect(),
        Body::Table { rows, .. } => {
            rows.iter().map(|row| row.iter().map(entry).collect::<Vec<_>>().join(" ")).collect()
        }
        _ => return String::new(),
    };
    format!("<pre><b>{}</b>\n{}</pre>", escape(&panel.title.get(lang)), escape(&lines.join("\n")))
}
