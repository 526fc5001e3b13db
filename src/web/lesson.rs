//! Building a lesson.

use wasm_bindgen::prelude::*;

use super::{errand, thrown};
use crate::lesson::{self, Script};
use crate::source::Source;
use crate::text::Lang;

/// A lesson that has been read.
#[wasm_bindgen]
pub struct Lesson {
    lesson: lesson::Lesson,
    lang: Lang,
}

impl Lesson {
    fn checked<T>(&self, result: crate::Result<T>) -> Result<T, JsValue> {
        result.map_err(|error| thrown(&error, self.lang))
    }
}

#[wasm_bindgen]
impl Lesson {
    /// Reads a file's bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], lang: &str) -> Result<Lesson, JsValue> {
        let lang = Lang::from_tag(lang);
        let lesson = Source::from_bytes(bytes).and_then(|file| lesson::Lesson::read(&file.text));
        Ok(Self { lesson: lesson.map_err(|error| thrown(&error, lang))?, lang })
    }

    /// Its first heading.
    pub fn title(&self) -> String {
        self.lesson.title().to_owned()
    }

    /// One offline page, which holds `script`, the text of `stepboard.js`.
    pub fn page(&self, script: &str) -> Result<String, JsValue> {
        self.checked(self.lesson.page(Script::Inside(script), self.lang))
    }

    /// A page for study alone, which loads `stepboard.js` from `address`.
    #[wasm_bindgen(js_name = studyPage)]
    pub fn study_page(&self, address: &str) -> Result<String, JsValue> {
        self.checked(self.lesson.page(Script::At(address), self.lang))
    }

    /// The offline page as a SCORM zip.
    #[wasm_bindgen(js_name = scormPackage)]
    pub fn scorm_package(&self, script: &str) -> Result<Vec<u8>, JsValue> {
        self.checked(self.lesson.scorm_package(script, self.lang))
    }

    /// The lesson on paper, for the students whom a file lists one a line.
    pub fn worksheet(
        &self,
        students: &[u8],
        progress: Option<js_sys::Function>,
    ) -> Result<String, JsValue> {
        let list = self.checked(Source::from_bytes(students))?.text;
        let tell = |share| progress.iter().for_each(|progress| errand::telling(progress)(share));
        self.checked(self.lesson.print(&errand::students(&list), self.lang, &tell))
    }
}
