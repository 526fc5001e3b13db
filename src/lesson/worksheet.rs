//! A lesson on paper: its text, a picture of each board and the questions, then the key.

use super::Lesson;
use crate::Result;
use crate::board::Board;
use crate::practice::Progress;
use crate::practice::worksheet::{self, Printed};
use crate::scene::{Palette, View, escape};
use crate::text::Lang;

impl Lesson {
    /// A page to print: a copy for each of `students` (or one with a blank for the name), then the keys.
    pub fn worksheet(&self, students: &[&str], lang: Lang) -> Result<String> {
        self.print(students, lang, &|_| {})
    }

    pub(crate) fn print(
        &self,
        students: &[&str],
        lang: Lang,
        progress: Progress,
    ) -> Result<String> {
        let is_personal = self.exercises().any(|exercise| exercise.is_personal());
        let mut pictures = Vec::new();
        for block in &self.blocks {
            let board = Board::from_link(&block.link().to_string())?;
            pictures.push(if board.exercise().is_none() {
                picture(&board, lang)
            } else {
                String::new()
            });
        }
        worksheet::pages(self.title(), students, is_personal, lang, progress, |student| {
            let (mut key, mut part, mut pictures) = (String::new(), 0, pictures.iter());
            let sheet = self.html(|block| {
                let picture = pictures.next().cloned().unwrap_or_default();
                let Some(exercise) = block.board.exercise() else { return Ok(picture) };
                part += 1;
                let name = text!("Part {part}: {title}", part, title = exercise.heading());
                let heading = format!("<h3>{}</h3>", escape(&name.get(lang)));
                let printed = exercise.printed(student, lang)?;
                key.extend([&heading[..], &printed.key]);
                Ok(heading + &printed.sheet)
            })?;
            Ok(Printed { sheet, key })
        })
    }
}

fn picture(board: &Board, lang: Lang) -> String {
    let (view, sentence) = (View::new(lang, 340.0, 300.0), board.sentence());
    let scenes = (0..board.algorithms_shown().len()).map(|index| board.scene_of(index, &view));
    let pictures: String = scenes.map(|scene| scene.svg(&Palette::LIGHT, &sentence)).collect();
    format!(
        "<div class=board>{pictures}</div><p><small>{}</small></p>\n",
        escape(&sentence.get(lang))
    )
}
