//! An exercise on paper: a sheet for each student, then the key.

use std::fmt::Write;

use super::hand_in::student_id;
use super::{Exercise, Quiz, Task};
use crate::Result;
use crate::panel::Body;
use crate::puzzle::{Context, Mode, Place, Puzzle, Storage};
use crate::scene::{Palette, View, escape};
use crate::text::{Lang, Phrase, Text};
use crate::trace::Form;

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
    print: impl Fn(&str) -> Result<Printed>,
) -> Result<String> {
    if students.len() > MOST_SHEETS {
        return Err(error!("A worksheet is for {limit} students at most.", limit = MOST_SHEETS));
    }
    let [name, heading] = [text!("Student:"), text!("Key")].map(|text| escape(&text.get(lang)));
    let (title, mut sheets, mut keys) = (escape(title), String::new(), String::new());
    let ids = students.iter().map(|student| student_id(student)).collect::<Result<Vec<_>>>()?;
    for student in if ids.is_empty() { vec![String::new()] } else { ids } {
        let Printed { sheet, key } = print(&student)?;
        let whose = if student.is_empty() { "<u></u>".to_owned() } else { escape(&student) };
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
        if students.is_empty() && self.is_personal() {
            return Err(error!(
                "Each student has a board of their own, so list their ids for the worksheet."
            ));
        }
        let title = self.heading().get(lang);
        pages(&title, students, self.is_personal(), lang, |student| {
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
        if self.task() == Task::Solve {
            return Ok(self.solving_sheet(&*puzzle, &view));
        }
        let say = |text: &Text| escape(&text.get(lang));
        let mut timeline = self.timeline_on(&*puzzle)?;
        Quiz::new(&mut timeline, total);
        let mut sheet = Sheet {
            options: self.options_on(&*puzzle, lang),
            board: timeline.scene(&view).svg(&Palette::LIGHT, &timeline.sentence()),
            ..Sheet::default()
        };
        if let (true, Body::Code { lines, .. }) = (self.hints(), &timeline.frame().panels[0].body) {
            let line = |&line: &Phrase| say(&Text::fill(line, "", &[])) + "\n";
            let _ =
                write!(sheet.board, "<pre>{}</pre>", lines.iter().map(line).collect::<String>());
        }
        for (question, mark) in Quiz::key(&mut timeline, total) {
            let form = match question.form {
                Form::Cell => text!("row,col"),
                Form::Choice(choices) => Text::list(choices.iter().map(|(_, label)| label)),
                Form::Typed(hint) => hint,
            };
            let _ = write!(
                sheet.questions,
                "<li>{} <small>({})</small> <u></u>",
                say(&question.prompt),
                say(&form)
            );
            let _ = write!(sheet.key, "<li><b>{}</b> · {}", say(&mark.expected), say(&mark.said));
        }
        Ok(sheet)
    }

    /// The options that the answers depend on: those that the page offers with the algorithm. A
    /// puzzle solved by hand has only those that Play offers too, which are its rules.
    fn options_on(&self, puzzle: &dyn Puzzle, lang: Lang) -> String {
        let storage = Storage::default();
        let [of_algorithm, of_task] = [Mode::Predict, self.mode()]
            .map(|mode| puzzle.controls(&Context::new(mode, self.algorithm(), &storage)));
        let turns = |id| puzzle.kind().options.iter().any(|it| it.name == id && it.turns);
        let stated: Vec<String> = of_algorithm
            .iter()
            .filter(|control| {
                control.enabled && control.place != Place::Actions && !turns(control.id)
            })
            .filter(|control| of_task.iter().any(|other| other.id == control.id))
            .filter_map(|control| Some(escape(&control.in_words()?.get(lang))))
            .collect();
        stated.join(" · ")
    }

    fn solving_sheet(&self, puzzle: &dyn Puzzle, view: &View) -> Sheet {
        let storage = Storage::default();
        let context = Context::new(Mode::Play, self.algorithm(), &storage);
        let task = text!("Write down moves that solve it.");
        let unknown = || text!("No short solution was found in time.");
        let key = puzzle.solution().map_or_else(unknown, Text::of);
        Sheet {
            options: self.options_on(puzzle, view.lang),
            board: puzzle.draw(&context, view).svg(&Palette::LIGHT, &task),
            questions: format!("<li>{}", task.get(view.lang)),
            key: format!("<li><p>{}</p>", escape(&key.get(view.lang))),
        }
    }
}
